//! Lists routes in the order that backtracking finds them, without its hopeless calls.
//!
//! A cell from which the goal was not reached stays marked for as long as the route that shut it in
//! stands, as in Johnson's algorithm for cycles. So each route costs at most one pass over the maze,
//! where plain backtracking can spend years in a room that has no way on.

use super::marks::{DONE, Marks, OPEN, ROUTE};
use crate::grid::{Board, Cell, Direction, Order, Shape};

/// The cells that may be entered, and moves written, before the list is given up as it stands.
const MOST_WORK: usize = 100_000_000;

/// Some routes, none of which enters a cell twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RouteList {
    /// In the order found.
    pub routes: Vec<Vec<Direction>>,
    /// Whether there are no others.
    pub is_complete: bool,
}

/// Lists up to `limit` routes.
///
/// ```
/// use curlmaze::{Board, Order, format::write_moves, maze::list_routes};
///
/// let list = list_routes(&Board::from_rows(&[[2, 0], [0, 3]])?, Order::default(), 10);
/// assert_eq!(list.routes.iter().map(|route| write_moves(route)).collect::<Vec<_>>(), ["DR", "RD"]);
/// # Ok::<(), curlmaze::Error>(())
/// ```
pub fn list_routes(board: &Board, order: Order, limit: usize) -> RouteList {
    let (shape, mut routes) = (board.grid.shape, vec![]);
    if board.start == board.goal {
        return RouteList { routes: vec![vec![]; limit.min(1)], is_complete: limit > 0 };
    }
    let mut marks = Marks::new(board.grid.cells());
    marks.set(shape.index(board.start), ROUTE);
    // For each call, how many directions it has tried; and how many calls, from the first, have led to the goal.
    let (mut calls, mut fruitful) = (vec![0_u8], 0);
    let (mut here, mut work) = (board.start, 0);
    while let Some(tried) = calls.last_mut().filter(|_| work < MOST_WORK) {
        let Some(&direction) = order.0.get(usize::from(*tried)) else {
            marks.set(shape.index(here), DONE);
            if calls.len() <= fruitful {
                reopen(&mut marks, shape, here);
                fruitful -= 1;
            }
            calls.pop();
            here = marks.way_back(shape, here).nth(1).unwrap_or(here);
            continue;
        };
        *tried += 1;
        match shape.neighbour(here, direction) {
            Some(next) if next == board.goal && routes.len() == limit => break,
            Some(next) if next == board.goal => {
                routes.push(calls.iter().map(|&tried| order.0[usize::from(tried) - 1]).collect());
                fruitful = calls.len();
                work += calls.len() + size_of::<Vec<Direction>>();
            }
            Some(next) if marks.get(shape.index(next)) == OPEN => {
                marks.enter(shape.index(next), ROUTE, direction);
                calls.push(0);
                (here, work) = (next, work + 1);
            }
            _ => {}
        }
    }
    RouteList { routes, is_complete: calls.is_empty() }
}

/// Un-marks a cell that leads to the goal, and all the given-up cells that can now reach it.
fn reopen(marks: &mut Marks, shape: Shape, cell: Cell) {
    marks.set(shape.index(cell), OPEN);
    let mut waiting = std::collections::VecDeque::from([cell]);
    while let Some(cell) = waiting.pop_front() {
        for next in Direction::ALL.into_iter().filter_map(|d| shape.neighbour(cell, d)) {
            if marks.get(shape.index(next)) == DONE {
                marks.set(shape.index(next), OPEN);
                waiting.push_back(next);
            }
        }
    }
}
