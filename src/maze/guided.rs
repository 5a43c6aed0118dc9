//! A* from both ends at once.
//!
//! Both halves are guided by the rectangle that has the two ends as its corners. Inside it, a step
//! towards the far end costs 0 and a step back costs 2; along an axis on which the step is outside
//! the rectangle, it costs 1. Every route's length is the ends' Manhattan distance plus its cost,
//! and a step costs the same from either half, so Dijkstra's algorithm run from both ends is
//! exact. The costs make it dive across open ground; meeting halfway shortens it in corridors.

use std::ops::Range;

use super::field::{Bridge, DIRECTION_SHIFT, Field, MARKS, Turn, WALL, whose_turn};
use crate::grid::{Board, Cell, Direction, Shape};

/// A settled cell's byte also holds its cost, modulo 4.
const COST_SHIFT: u8 = 5;

/// Cells that one half settles before the other has its turn.
const TURN: u64 = 64;

/// A step waiting to be taken: its direction, then the row and column it leads to, counted from 1.
#[derive(Clone, Copy)]
struct Entry(u32);

impl Entry {
    const ROW: u32 = 1 << 16;
    const COL: u32 = 1 << 2;

    fn new(cell: Cell) -> Self {
        Self((cell.row as u32 + 1) * Self::ROW + (cell.col as u32 + 1) * Self::COL)
    }

    fn row(self) -> usize {
        (self.0 / Self::ROW) as usize
    }

    fn col(self) -> usize {
        (self.0 % Self::ROW / Self::COL) as usize
    }

    #[inline]
    fn index(self, field: &Field) -> usize {
        self.row() * field.stride + self.col()
    }

    fn byte(self, field: &Field) -> u8 {
        field.bytes[self.index(field)]
    }

    fn direction(self) -> Direction {
        Direction::ALL[self.0 as usize & 3]
    }

    #[inline]
    fn step(self, direction: Direction) -> Self {
        let change = [Self::ROW.wrapping_neg(), Self::ROW, Self::COL.wrapping_neg(), Self::COL];
        Self((self.0 & !3).wrapping_add(change[direction as usize]) | direction as u32)
    }
}

/// The search from one end.
struct Half {
    origin: Entry,
    mark: u8,
    /// Left or right, whichever leads towards the other end.
    ahead: Direction,
    /// The columns from which a step ahead costs 0, and the step back to them 2. Others cost 1.
    free_columns: Range<usize>,
    /// What a step down from each row costs. The same step upwards costs 2 less this.
    cost_down: Vec<u8>,
    cost: usize,
    visited: u64,
    runs: u64,
    /// Steps that end at the present cost, at one more, and at two more.
    stacks: [Vec<Entry>; 3],
}

impl Half {
    fn new(shape: Shape, from: Cell, to: Cell, mark: u8) -> Self {
        // Rows and columns count from 1 here, so line `at` steps from cell `at - 1` to cell `at`.
        let cost_down = |at: usize| 1 + u8::from(at > to.row) - u8::from(at > from.row);
        let (ahead, free_columns) = match from.col <= to.col {
            true => (Direction::Right, from.col + 1..to.col + 1),
            false => (Direction::Left, to.col + 2..from.col + 2),
        };
        Self {
            origin: Entry::new(from),
            mark,
            ahead,
            cost_down: (0..=shape.height).map(cost_down).collect(),
            free_columns,
            cost: 0,
            visited: 0,
            runs: 0,
            stacks: Default::default(),
        }
    }

    /// Returns false once this half has met the other, or has nowhere left to go.
    #[inline(never)]
    fn take_turn(&mut self, field: &mut Field) -> bool {
        let mut settled = 0;
        while settled < TURN {
            let Some(entry) = self.stacks[0].pop() else {
                if self.stacks.iter().all(Vec::is_empty) {
                    return false;
                }
                self.stacks.swap(0, 1);
                self.stacks.swap(1, 2);
                self.cost += 1;
                continue;
            };
            let byte = entry.byte(field);
            if byte == 0 {
                settled += self.settle(entry, field);
            } else if byte & (self.mark | WALL) == 0 {
                self.stacks[0].push(entry);
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn settle(&mut self, entry: Entry, field: &mut Field) -> u64 {
        let run = match self.ahead {
            Direction::Right => self.settle_run::<true>(entry, field),
            _ => self.settle_run::<false>(entry, field),
        };
        self.visited += run;
        self.runs += 1;
        run
    }

    /// Settles a cell and the run of cells that follow it in its row at no cost, as a scanline
    /// fill does. Returns how many that makes.
    #[inline(always)]
    fn settle_run<const RIGHTWARDS: bool>(&mut self, first: Entry, field: &mut Field) -> u64 {
        let (ahead, forwards) =
            if RIGHTWARDS { (Direction::Right, 1) } else { (Direction::Left, usize::MAX) };
        let (row, mut col, closed, stride) =
            (first.row(), first.col(), self.mark | WALL, field.stride);
        let (above, rest) = field.bytes[(row - 1) * stride..].split_at_mut(stride);
        let (here, below) = rest.split_at_mut(stride);
        let below = &below[..stride];
        let settled = self.mark | (self.cost as u8 & 3) << COST_SHIFT;
        let (cost_up, cost_down) = (2 - self.cost_down[row - 1], self.cost_down[row]);

        let behind = col.wrapping_sub(forwards);
        if here[behind] & closed == 0 {
            let cost = 1 + usize::from(self.free_columns.contains(&behind));
            self.stacks[cost].push(first.step(ahead.opposite()));
        }
        // An untouched neighbour needs no entry if the one before it has one: that run covers it.
        let (mut at, mut last_over, mut last_under) = (first, WALL, WALL);
        loop {
            here[col] = settled | (at.direction() as u8) << DIRECTION_SHIFT;
            let (over, under) = (above[col], below[col]);
            if (over & closed == 0) & (over | last_over != 0) {
                self.stacks[usize::from(cost_up)].push(at.step(Direction::Up));
            }
            if (under & closed == 0) & (under | last_under != 0) {
                self.stacks[usize::from(cost_down)].push(at.step(Direction::Down));
            }
            let is_free = self.free_columns.contains(&col);
            (at, col) = (at.step(ahead), col.wrapping_add(forwards));
            if here[col] != 0 || !is_free {
                if here[col] & closed == 0 {
                    self.stacks[usize::from(!is_free)].push(at);
                }
                return col.abs_diff(first.col()) as u64;
            }
            (last_over, last_under) = (over, under);
        }
    }

    /// Waiting steps that land on a cell settled by `other`, each with its whole route's cost.
    fn bridges(&self, other: &Self, field: &Field) -> impl Iterator<Item = (usize, Entry)> {
        let steps = (self.cost..).zip(&self.stacks);
        let steps = steps.flat_map(|(cost, stack)| stack.iter().map(move |&entry| (cost, entry)));
        steps.filter(|&(_, entry)| entry.byte(field) & other.mark != 0).map(|(cost, entry)| {
            // That cell is on the edge of the other half, so within 2 of its present cost.
            let behind = other.cost.wrapping_sub(usize::from(entry.byte(field) >> COST_SHIFT)) & 3;
            (cost + other.cost - behind, entry)
        })
    }
}

pub(super) struct Guided {
    halves: [Half; 2],
}

impl Guided {
    pub fn new(board: &Board, field: &mut Field) -> Self {
        let Board { start, goal, .. } = *board;
        let half = |from, to, mark| Half::new(board.grid.shape, from, to, mark);
        let mut halves = [half(start, goal, MARKS[0]), half(goal, start, MARKS[1])];
        // Both ends are marked already, so neither half's opening run can pass over the other's end.
        for half in &mut halves {
            half.settle(half.origin, field);
        }
        Self { halves }
    }

    pub fn entered(&self) -> u64 {
        let [forward, backward] = &self.halves;
        forward.visited + backward.visited - u64::from(forward.origin.0 == backward.origin.0)
    }

    /// The runs of cells settled, which is what its time depends on.
    pub fn runs(&self) -> u64 {
        self.halves[0].runs + self.halves[1].runs
    }

    /// About how much longer than the Manhattan distance any route must be.
    pub fn detour(&self) -> usize {
        self.halves[0].cost + self.halves[1].cost
    }

    pub fn take_turn(&mut self, field: &mut Field) -> Turn {
        let [forward, backward] = &self.halves;
        let waiting = |half: &Half| half.stacks.iter().map(Vec::len).sum();
        let turn =
            whose_turn([forward.visited, backward.visited], [waiting(forward), waiting(backward)]);
        if self.halves[turn].take_turn(field) {
            return Turn::GoesOn;
        }
        self.join(field).map_or(Turn::ShutIn, Turn::Met)
    }

    /// Once the halves touch, some shortest route lies wholly in them and crosses by one step.
    fn join(&self, field: &Field) -> Option<Bridge> {
        let [forward, backward] = &self.halves;
        let bridges = forward.bridges(backward, field).chain(backward.bridges(forward, field));
        let (_, entry) = bridges.min_by_key(|&(cost, _)| cost)?;
        let direction = entry.direction();
        Some(Bridge { from: entry.step(direction.opposite()).index(field), direction })
    }
}
