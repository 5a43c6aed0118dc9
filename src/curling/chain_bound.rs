//! The main lower bound. It counts the blocks that a route must cross *and* the turns it must make.
//!
//! # Why it never overestimates
//!
//! Say a throw *touches* the cells that it slides into and the block that it breaks. Take any
//! winning route and pick some of its throws, backwards from the goal. From the current cell, go
//! back along the throw that first touched it, as far as that throw's start or the first cell
//! that once held a block. Of the cells in that stretch, the one touched earliest is the next
//! current cell: an *anchor*. Repeat until the start.
//!
//! Read forwards, this is a chain of different throws. Each runs from one anchor to the next over
//! cells that were always ice, and is the first to touch the anchor that it reaches. Between two
//! throws of the chain, the stone needs *extra* throws to line up:
//!
//! | The anchor is | The chain goes | Extra throws, at least |
//! |---|---|---|
//! | a block | straight on | 0 |
//! | ice, with a block behind it | sideways, onto ice | 0 |
//! | ice, with a block behind it | sideways, at a block, with ice on the other side | 1, a run-up |
//! | a block, with a block behind it | sideways, onto ice | 1, to stop on the anchor |
//! | anything else | sideways | 2 |
//!
//! A run-up cannot cross a block broken earlier, or that block would have been the anchor. For the
//! same reason the chain never turns back, and never goes straight on from ice. So the cheapest
//! chain on the untouched board, extras included, is no longer than any route.
//!
//! # An example
//!
//! ```text
//! S . . # .        S > a # .
//! . . . . .        . . v . .
//! . . # . G        . . b > G
//! . . # . .        . . # . .
//! ```
//!
//! The cheapest chain has three throws, and the anchors `a` and `b`. Work back from the goal:
//!
//! - From `b`, one throw to the right reaches the goal. So the `through` cost of `b` is 1.
//! - The throw from `a` only breaks `b`, and stops above it. By the table's fourth row, one extra
//!   throw is needed to stop on `b`. So the `after` cost of `b`, coming down, is 1 + 1, and the
//!   `through` cost of `a` is 3.
//! - The throw from the start stops on `a`, and by the second row can turn at once. That makes 4.
//!
//! Here the bound is exact: right, down, down, right. It is too low where the extra throws that it
//! allows for cannot be made, as in the middle of a corridor.
//!
//! Costs are found level by level from the goal, a row of cells in each machine word.

use super::sheet::{Sheet, Tile};
use crate::grid::{Cell, Direction};
use Direction::{Down, Left, Right, Up};

/// The cost of a cell from which no chain reaches the goal.
pub(super) const NEVER: u16 = u16::MAX / 2;

/// For one row, a set of columns for each direction.
type Sets = [u64; 4];

/// The anchors of one row whose costs are within one level.
#[derive(Clone, Copy, Default)]
pub(super) struct Within {
    /// By the throws needed after the one that first touches the anchor, for its direction.
    pub after: Sets,
    /// By the throws needed from the chain's throw out of the anchor, that one included.
    pub through: u64,
}

#[derive(Clone, Copy, Default)]
struct Row {
    /// The goal counts as ice.
    ice: u64,
    blocks: u64,
    /// Cells whose neighbour in each direction is ice, and is a block.
    ice_beside: Sets,
    block_beside: Sets,
    /// Cells with `after` at most the present level.
    after: Sets,
    /// Cells that a chain can leave in each direction within the present level, and the two before.
    through: [Sets; 3],
    /// False only while those are all empty.
    is_reached: bool,
}

/// Cells in a line.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    first_row: usize,
    last_row: usize,
    columns: u64,
}

impl Stretch {
    #[inline]
    pub fn between(a: Cell, b: Cell) -> Self {
        let columns = u64::MAX << a.col.min(b.col) & u64::MAX >> (63 - a.col.max(b.col));
        Self { first_row: a.row.min(b.row), last_row: a.row.max(b.row), columns }
    }
}

/// The costs of every cell, as far as they have been computed.
#[derive(Clone)]
pub(super) struct ChainBound {
    /// Each level in turn, with all its rows.
    levels: Vec<Within>,
    /// With an empty row above and below.
    rows: Vec<Row>,
    level: usize,
    /// Levels in a row that added nothing. After three, none ever will.
    idle_levels: usize,
}

impl ChainBound {
    pub fn new(sheet: &Sheet) -> Self {
        let mut rows = vec![Row::default(); sheet.shape.height + 2];
        let columns = u64::MAX >> (64 - sheet.shape.width);
        for (index, row) in rows[1..=sheet.shape.height].iter_mut().enumerate() {
            let first = sheet.place(Cell::new(index, 0));
            let tiles = &sheet.tiles[first..first + sheet.shape.width];
            row.blocks =
                tiles.iter().rev().fold(0, |bits, &t| bits << 1 | u64::from(t == Tile::Block));
            row.ice = columns & !row.blocks;
        }
        let goal = sheet.cell(sheet.goal);
        (rows[goal.row + 1].after, rows[goal.row + 1].is_reached) = ([1 << goal.col; 4], true);

        for index in 1..=sheet.shape.height {
            let beside = |set: fn(&Row) -> u64| {
                let here = set(&rows[index]);
                [set(&rows[index - 1]), set(&rows[index + 1]), here << 1, here >> 1]
            };
            let sets = (beside(|row| row.ice), beside(|row| row.blocks));
            (rows[index].ice_beside, rows[index].block_beside) = sets;
        }
        let mut levels = Vec::with_capacity(12 * sheet.shape.height);
        levels.extend(rows[1..=sheet.shape.height].iter().map(Row::within));
        Self { levels, rows, level: 0, idle_levels: 0 }
    }

    /// Whether every finite cost is known.
    pub fn is_complete(&self) -> bool {
        self.idle_levels >= 3
    }

    /// Computes the levels up to this one. A short search never pays for the far cells.
    pub fn extend_to(&mut self, level: usize) {
        while self.level < level && !self.is_complete() {
            self.level += 1;
            self.spread_throws();
            self.idle_levels = if self.record_level() { 0 } else { self.idle_levels + 1 };
        }
    }

    /// Whether any of the cells is in a set of this level, which must have been computed.
    #[inline(always)]
    pub fn any(&self, cells: Stretch, level: usize, set: impl Fn(&Within) -> u64) -> bool {
        debug_assert!(level <= self.level || self.is_complete());
        let top = level.min(self.level) * (self.rows.len() - 2);
        let rows = &self.levels[top + cells.first_row..top + cells.last_row + 1];
        rows.iter().fold(0, |all, row| all | set(row)) & cells.columns != 0
    }

    /// The throws needed after the one that first touches this anchor, or `NEVER`.
    pub fn after(&self, cell: Cell, arrival: Direction) -> u16 {
        self.first_level(cell, &|within| within.after[arrival as usize])
    }

    /// The throws needed from the chain's throw out of this anchor on, or `NEVER`.
    pub fn through(&self, cell: Cell) -> u16 {
        self.first_level(cell, &|within| within.through)
    }

    /// A binary search, since each level includes those before it.
    fn first_level(&self, cell: Cell, set: &dyn Fn(&Within) -> u64) -> u16 {
        let (mut low, mut high) = (0, self.level + 1);
        while low < high {
            let middle = low.midpoint(high);
            if self.any(Stretch::between(cell, cell), middle, set) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        if low > self.level { NEVER } else { low as u16 }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.levels[..]) + size_of_val(&self.rows[..])
    }

    /// Finds the cells from which one throw over ice reaches an anchor of the level before.
    fn spread_throws(&mut self) {
        let mut from_above = 0;
        for row in &mut self.rows {
            // In the first levels, most rows are out of reach.
            if !row.is_reached && from_above == 0 {
                continue;
            }
            row.is_reached = true;
            let cells = row.ice | row.blocks;
            let mut through = [0; 4];
            through[Up as usize] = from_above & cells;
            from_above = row.after[Up as usize] | from_above & row.ice;
            through[Left as usize] = sliding_left_to(row.after[Left as usize], row.ice) & cells;
            through[Right as usize] = sliding_right_to(row.after[Right as usize], row.ice) & cells;
            row.through = [through, row.through[0], row.through[1]];
        }
        let mut from_below = 0;
        for row in self.rows.iter_mut().rev() {
            row.is_reached |= from_below != 0;
            row.through[0][Down as usize] = from_below & (row.ice | row.blocks);
            from_below = row.after[Down as usize] | from_below & row.ice;
        }
    }

    /// Adds the anchors of this level, and returns whether anything was new.
    fn record_level(&mut self) -> bool {
        let (mut changes, height) = (0, self.rows.len() - 2);
        for row in &mut self.rows[1..=height] {
            if !row.is_reached {
                self.levels.push(Within::default());
                continue;
            }
            let [now, before, _] = row.through;
            debug_assert!(
                (0..4).all(|way| before[way] & !now[way] == 0),
                "a level includes the last"
            );
            let after = [row.anchors(Up), row.anchors(Down), row.anchors(Left), row.anchors(Right)];
            for (way, anchors) in after.into_iter().enumerate() {
                changes |= anchors & !row.after[way] | row.through[0][way] ^ row.through[1][way];
                row.after[way] |= anchors;
            }
            self.levels.push(row.within());
        }
        changes != 0
    }
}

impl Row {
    fn within(&self) -> Within {
        let [up, down, left, right] = self.through[0];
        Within { after: self.after, through: up | down | left | right }
    }

    /// The table in this module's comment: anchors whose cost is within the present level.
    #[inline(always)]
    fn anchors(&self, arrival: Direction) -> u64 {
        let [no_extra, one_extra, two_extra] = &self.through;
        let mut anchors = self.blocks & no_extra[arrival as usize];
        for turn in arrival.turns() {
            let onto_ice = self.ice_beside[turn as usize];
            let run_up = self.ice_beside[turn.opposite() as usize];
            let stopped = self.ice & onto_ice & no_extra[turn as usize]
                | (self.ice & run_up | onto_ice) & one_extra[turn as usize];
            anchors |= self.block_beside[arrival as usize] & stopped | two_extra[turn as usize];
        }
        anchors
    }
}

/// The cells from which a slide to the left over `ice` reaches `targets`. Adding a bit to a run of
/// ice carries to the end of the run.
#[inline]
fn sliding_left_to(targets: u64, ice: u64) -> u64 {
    let beside = targets << 1;
    beside | (beside & ice).wrapping_add(ice) ^ ice
}

/// The same to the right, where no carry helps, by doubling the distance.
#[inline]
fn sliding_right_to(targets: u64, ice: u64) -> u64 {
    let (mut reached, mut passable) = (targets, ice);
    for distance in [1, 2, 4, 8, 16, 32] {
        reached |= passable & reached >> distance;
        passable &= passable >> distance;
    }
    reached >> 1
}
