//! What a search reports about itself: each step, and on request its whole state.

use serde::Serialize;
use strum::{EnumString, VariantNames};

use crate::{
    cost::Cost,
    grid::{Cell, Heading},
    motion::Motion,
};

/// What happened in one step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, EnumString, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// Nothing has happened yet.
    Ready,
    /// A call begins: a maze cell is entered, or the stone stops and breaks a block.
    Enter,
    /// A call has tried everything and returns: the cell becomes 3 or is un-marked, or the block comes back.
    Return,
    /// The direction is barred by a wall, or by a block directly beside the stone.
    Blocked,
    /// The direction leads off the board.
    OffBoard,
    /// The next cell is already on the route.
    OnRoute,
    /// The next cell, or the position, has been seen before.
    Seen,
    /// No throw is left within the limit.
    OverLimit,
    /// A branch is cut. In IDA*, a bound shows that the `value` throws left after this one cannot
    /// reach the goal; in branch and bound, its depth or cost `value` is no less than the best.
    Cut,
    /// A round of iterative deepening begins, with the limit in `value`.
    Deepen,
    /// A cell is taken from the frontier; `value` is its distance.
    Take,
    /// A cell is put on the frontier; `value` is its distance.
    Add,
    /// The goal is reached by the best route so far; `value` is its length.
    Goal,
    /// The goal is reached again, by a route of length `value` that is no better.
    GoalAgain,
    /// Everything has been tried.
    Finished,
    /// The cell is open, but the rule for diagonals does not let the move pass the walls beside it.
    Corner,
    /// A run in this direction ends at `to`, and has met no jump point.
    NoJumpPoint,
}

/// One step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// What happened.
    pub event: Event,
    /// Where the search stood when it happened.
    pub from: Cell,
    /// The cell that it reached or looked at; `from` if there is none.
    pub to: Cell,
    /// The direction tried.
    pub direction: Option<Heading>,
    /// The calls on the stack afterwards; 0 in a search that has no calls.
    pub depth: usize,
    /// A number whose meaning depends on the event. Only a cost with diagonals has a fraction.
    pub value: f64,
}

impl Step {
    pub(crate) fn at(event: Event, cell: Cell, depth: usize) -> Self {
        Self { event, from: cell, to: cell, direction: None, depth, value: 0.0 }
    }

    pub(crate) fn towards(self, heading: impl Into<Heading>, to: Cell) -> Self {
        Self { direction: Some(heading.into()), to, ..self }
    }

    pub(crate) fn with_value(self, count: usize) -> Self {
        self.with_number(count as f64)
    }

    pub(crate) fn with_number(self, value: f64) -> Self {
        Self { value, ..self }
    }
}

/// A call on the stack, or a cell on the frontier.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Pending {
    /// Its cell.
    pub cell: Cell,
    /// For a call, the direction that it tried last.
    pub direction: Option<Heading>,
    /// For a call, the moves made before it; on a frontier, the number that orders the cells.
    pub value: f64,
    /// In a search that makes estimates, its distance from the start: g.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distance: Option<f64>,
    /// And the estimate of what is left, with its weight: h.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub estimate: Option<f64>,
}

impl Pending {
    pub(crate) fn call(cell: Cell, last_tried: Option<Heading>, depth: usize) -> Self {
        Self { cell, direction: last_tried, value: depth as f64, distance: None, estimate: None }
    }
}

/// The state of a search between two steps.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Snapshot {
    /// For each cell: 0 untouched, 1 blocked, 2 on the route, 3 done with, 4 on the frontier.
    pub marks: Vec<u8>,
    /// For each maze cell, 0 or the way it was entered, as 1 more than its place in [`Heading::ALL`]. After the
    /// last step of a search that has a route, these lead back along it from the goal.
    pub entered: Vec<u8>,
    /// For each cell, its distance or bound, or `u32::MAX`. Empty if the search has none to show.
    pub numbers: Vec<u32>,
    /// In place of those, from a search that goes by cost: each cell's cost from the start, or infinity.
    pub costs: Vec<f64>,
    /// For each cell, the estimate of what is left. Empty if the search makes none.
    pub estimates: Vec<f64>,
    /// The throws of the branch being searched; after the last step, those of the answer.
    pub throws: Vec<Motion>,
    /// The top of the stack or the head of the frontier, the next one first.
    pub pending: Vec<Pending>,
    /// The whole length of the stack or the frontier.
    pub pending_count: usize,
    /// Cells entered, or positions searched.
    pub visited: u64,
    /// The length of the best route found so far.
    pub best: Option<usize>,
    /// In a maze, what that route costs.
    pub cost: Option<Cost>,
    /// If the cell last added to a frontier was there already, the distance that it had.
    pub replaced: Option<f64>,
    /// The most throws that a branch may use at present.
    pub limit: Option<usize>,
    /// The routes met so far, in a search that goes on after the first.
    pub routes: Option<u64>,
    /// If IDA* has just cut a throw, the fewest more that it would need: the number that exceeded
    /// the throws left. It is `u32::MAX` if no number would do.
    pub bound: Option<u32>,
}

/// How many entries of a stack or frontier a snapshot lists.
pub(crate) const PENDING_SHOWN: usize = 12;

/// A search that can be observed.
///
/// Solvers call the same `step` and drop what it returns. It is inlined there, so a report that
/// nobody observes is never built.
pub(crate) trait Stepwise: Clone {
    /// Makes one step, or returns `None` once the search is over.
    fn step(&mut self) -> Option<Step>;

    fn snapshot(&self) -> Snapshot;

    /// Roughly the memory that a copy takes.
    fn bytes(&self) -> usize;

    /// Makes up to `budget` steps, and returns whether the search is over.
    fn advance(&mut self, budget: u64) -> bool {
        (0..budget).any(|_| self.step().is_none())
    }
}
