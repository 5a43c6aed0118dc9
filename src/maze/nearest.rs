//! The nearest of several goals.

use std::collections::VecDeque;

use crate::grid::{Cell, Direction, Grid};

/// The goal that takes the fewest moves to reach, if any can be reached. `goals` are in reading order.
pub(crate) fn nearest(grid: &Grid, start: Cell, goals: &[Cell]) -> Option<Cell> {
    let shape = grid.shape;
    let mut unvisited = grid.clone();
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        if goals.binary_search_by_key(&shape.index(cell), |&goal| shape.index(goal)).is_ok() {
            return Some(cell);
        }
        for next in Direction::ALL.map(|direction| cell.step(direction)) {
            if unvisited.is_open(next) {
                unvisited.set_blocked(next, true);
                queue.push_back(next);
            }
        }
    }
    None
}
