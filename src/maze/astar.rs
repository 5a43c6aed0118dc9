//! A*: the frontier gives up the cell with the least distance plus Manhattan estimate.
//!
//! A step changes the estimate by exactly one, so it never overestimates and the route is a
//! shortest one. For the same reason the sum only ever rises by 0 or 2, and two stacks do the work
//! of a heap. Taking the newest of equal cells also heads straight for the goal over open ground.

use super::explore::{Frontier, Packed};
use crate::grid::Cell;

#[derive(Clone, Default)]
pub(super) struct TwoStacks {
    /// The priority of the cells in `now`, once there has been one. Those in `later` have 2 more.
    priority: Option<usize>,
    now: Vec<Packed>,
    later: Vec<Packed>,
}

impl Frontier for TwoStacks {
    fn estimate(cell: Cell, goal: Cell) -> usize {
        cell.distance(goal)
    }

    #[inline]
    fn push(&mut self, cell: Cell, priority: usize) {
        let is_now = *self.priority.get_or_insert(priority) == priority;
        if is_now { &mut self.now } else { &mut self.later }.push(cell.into());
    }

    #[inline]
    fn pop(&mut self) -> Option<Cell> {
        if self.now.is_empty() {
            std::mem::swap(&mut self.now, &mut self.later);
            self.priority = self.priority.map(|priority| priority + 2);
        }
        self.now.pop().map(Cell::from)
    }

    fn waiting(&self) -> impl Iterator<Item = (Cell, Option<usize>)> {
        [(&self.now, 0), (&self.later, 2)].into_iter().flat_map(|(stack, rise)| {
            let priority = self.priority.map(|priority| priority + rise);
            stack.iter().rev().map(move |&cell| (cell.into(), priority))
        })
    }
}
