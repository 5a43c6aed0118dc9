//! Breadth-first search: the frontier is a queue.
//!
//! Cells come out in order of distance, so the first route to reach the goal is a shortest one.

use std::collections::VecDeque;

use super::explore::{Frontier, Packed};
use crate::grid::Cell;

#[derive(Clone, Default)]
pub(super) struct Queue(VecDeque<Packed>);

impl Frontier for Queue {
    fn estimate(_: Cell, _: Cell) -> usize {
        0
    }

    #[inline]
    fn push(&mut self, cell: Cell, _: usize) {
        self.0.push_back(cell.into());
    }

    #[inline]
    fn pop(&mut self) -> Option<Cell> {
        self.0.pop_front().map(Cell::from)
    }

    fn waiting(&self) -> impl Iterator<Item = (Cell, Option<usize>)> {
        self.0.iter().map(|&cell| (cell.into(), None))
    }
}
