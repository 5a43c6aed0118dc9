//! Bidirectional A*, the fastest exact search here. It prepares nothing but a copy of the grid.
//!
//! Both halves are guided by the rectangle that has the two ends as its corners. Inside it, a step
//! towards the far end costs 0 and a step back costs 2; along an axis on which the step is outside
//! the rectangle, it costs 1. Every route's length is the ends' Manhattan distance plus its cost,
//! and a step costs the same from either half, so Dijkstra's algorithm run from both ends is
//! exact. The costs make it dive across open ground; meeting halfway shortens it in corridors.

use std::ops::Range;

use super::{Solution, algorithms::Resumable};
use crate::grid::{Board, Cell, Direction, Shape};

// A cell's byte. A wall is closed to both halves; any other cell is closed to the half that
// settled it, and then also holds the way it was entered and its cost modulo 4.
const CLOSED_TO: [u8; 2] = [1, 2];
const WALL: u8 = 3;
const DIRECTION_SHIFT: u8 = 2;
const COST_SHIFT: u8 = 4;

/// Cells that one half settles before the other has its turn.
const TURN: u64 = 64;
const CACHE_LINE: usize = 64;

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

    fn direction(self) -> Direction {
        Direction::ALL[self.0 as usize & 3]
    }

    #[inline]
    fn step(self, direction: Direction) -> Self {
        let change = [Self::ROW.wrapping_neg(), Self::ROW, Self::COL.wrapping_neg(), Self::COL];
        Self((self.0 & !3).wrapping_add(change[direction as usize]) | direction as u32)
    }
}

/// The grid with a wall round it.
struct Field {
    bytes: Vec<u8>,
    stride: usize,
}

impl Field {
    fn new(board: &Board) -> Self {
        let Shape { width, height } = board.grid.shape;
        // An odd number of cache lines, or the cells of a column would all compete for a few.
        let stride = ((width + 2).div_ceil(CACHE_LINE) | 1) * CACHE_LINE;
        let mut bytes = Vec::with_capacity(stride * (height + 2));
        for (row, cells) in (1..).zip(board.grid.rows()) {
            bytes.resize(row * stride + 1, WALL);
            bytes.extend(cells.iter().map(|&cell| cell.wrapping_neg() & WALL));
        }
        bytes.resize(stride * (height + 2), WALL);
        Self { bytes, stride }
    }

    #[inline]
    fn index(&self, entry: Entry) -> usize {
        entry.row() * self.stride + entry.col()
    }

    fn byte(&self, entry: Entry) -> u8 {
        self.bytes[self.index(entry)]
    }
}

/// The search from one end.
struct Half {
    origin: Entry,
    closed: u8,
    /// Left or right, whichever leads towards the other end.
    ahead: Direction,
    /// The columns from which a step ahead costs 0, and the step back to them 2. Others cost 1.
    free_columns: Range<usize>,
    /// What a step down from each row costs. The same step upwards costs 2 less this.
    cost_down: Vec<u8>,
    cost: usize,
    visited: u64,
    /// Steps that end at the present cost, at one more, and at two more.
    stacks: [Vec<Entry>; 3],
}

impl Half {
    fn new(shape: Shape, from: Cell, to: Cell, closed: u8) -> Self {
        // Rows and columns count from 1 here, so line `at` steps from cell `at - 1` to cell `at`.
        let cost_down = |at: usize| 1 + u8::from(at > to.row) - u8::from(at > from.row);
        let (ahead, free_columns) = match from.col <= to.col {
            true => (Direction::Right, from.col + 1..to.col + 1),
            false => (Direction::Left, to.col + 2..from.col + 2),
        };
        Self {
            origin: Entry::new(from),
            closed,
            ahead,
            cost_down: (0..=shape.height).map(cost_down).collect(),
            free_columns,
            cost: 0,
            visited: 0,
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
            let byte = field.byte(entry);
            if byte == 0 {
                settled += self.settle(entry, field);
            } else if byte & self.closed == 0 {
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
        run
    }

    /// Settles a cell and the run of cells that follow it in its row at no cost, as a scanline
    /// fill does. Returns how many that makes.
    #[inline(always)]
    fn settle_run<const RIGHTWARDS: bool>(&mut self, first: Entry, field: &mut Field) -> u64 {
        let (ahead, forwards) =
            if RIGHTWARDS { (Direction::Right, 1) } else { (Direction::Left, usize::MAX) };
        let (row, mut col, closed, stride) = (first.row(), first.col(), self.closed, field.stride);
        let (above, rest) = field.bytes[(row - 1) * stride..].split_at_mut(stride);
        let (here, below) = rest.split_at_mut(stride);
        let below = &below[..stride];
        let settled = closed | (self.cost as u8 & 3) << COST_SHIFT;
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
        steps.filter(|&(_, entry)| field.byte(entry) & other.closed != 0).map(|(cost, entry)| {
            // That cell is on the edge of the other half, so within 2 of its present cost.
            let behind = other.cost.wrapping_sub(usize::from(field.byte(entry) >> COST_SHIFT)) & 3;
            (cost + other.cost - behind, entry)
        })
    }

    /// The moves from a settled cell back to this half's end.
    fn way_back(&self, field: &Field, mut at: Entry) -> Vec<Direction> {
        let mut moves = vec![];
        while field.index(at) != field.index(self.origin) {
            let entered = Direction::ALL[usize::from(field.byte(at) >> DIRECTION_SHIFT & 3)];
            moves.push(entered.opposite());
            at = at.step(entered.opposite());
        }
        moves
    }
}

pub(super) struct Bidirectional {
    field: Field,
    halves: [Half; 2],
    route: Option<Vec<Direction>>,
    over: bool,
}

impl Bidirectional {
    pub fn new(board: &Board) -> Self {
        let Board { start, goal, .. } = *board;
        let half = |from, to, closed| Half::new(board.grid.shape, from, to, closed);
        let mut halves = [half(start, goal, CLOSED_TO[0]), half(goal, start, CLOSED_TO[1])];
        let mut field = Field::new(board);
        // With both ends marked first, neither half's opening run can pass over the other's end.
        for half in &halves {
            let index = field.index(half.origin);
            field.bytes[index] = half.closed;
        }
        for half in &mut halves {
            half.settle(half.origin, &mut field);
        }
        let over = start == goal;
        Self { field, halves, route: over.then(Vec::new), over }
    }

    fn visited(&self) -> u64 {
        let [forward, backward] = &self.halves;
        forward.visited + backward.visited - u64::from(forward.origin.0 == backward.origin.0)
    }

    /// Once the halves touch, some shortest route lies wholly in them and crosses by one step.
    fn join(&self) -> Option<Vec<Direction>> {
        let [forward, backward] = &self.halves;
        let reversed = |entry: Entry| entry.step(entry.direction().opposite());
        let from_start = forward.bridges(backward, &self.field);
        let from_goal = backward.bridges(forward, &self.field).map(|(cost, e)| (cost, reversed(e)));
        let (_, bridge) = from_start.chain(from_goal).min_by_key(|&(cost, _)| cost)?;
        let mut moves = forward.way_back(&self.field, reversed(bridge));
        moves.reverse();
        moves.iter_mut().for_each(|direction| *direction = direction.opposite());
        moves.push(bridge.direction());
        moves.extend(backward.way_back(&self.field, bridge));
        Some(moves)
    }
}

impl Resumable for Bidirectional {
    fn resume(&mut self, cells: u64) -> bool {
        let until = self.visited().saturating_add(cells);
        while !self.over && self.visited() < until {
            // The half with the narrower front gains more cost for the same work.
            let waiting = |half: &Half| half.stacks.iter().map(Vec::len).sum::<usize>();
            let turn = usize::from(waiting(&self.halves[1]) < waiting(&self.halves[0]));
            self.over = !self.halves[turn].take_turn(&mut self.field);
            if self.over {
                self.route = self.join();
            }
        }
        self.over
    }

    fn solution(&self) -> Solution {
        Solution::new(self.route.clone(), self.visited(), self.over)
    }
}
