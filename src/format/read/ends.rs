//! The last stage: where the start and the goal are, in a maze that does not mark them.

use crate::{
    error::{Cause, Result},
    format::note::Assumption,
    grid::{Board, Cell, Direction, End, Grid, Order, Shape},
    maze::{self, Algorithm},
    motion::Status,
};

type Ends = (Cell, Cell, Assumption);

fn border_gaps(grid: &Grid) -> Vec<Cell> {
    let Shape { width, height } = grid.shape;
    let border = (0..height).flat_map(|row| {
        let stride = if row == 0 || row == height - 1 { 1 } else { (width - 1).max(1) };
        (0..width).step_by(stride).map(move |col| Cell::new(row, col))
    });
    border.filter(|&cell| grid.is_open(cell)).take(3).collect()
}

fn corners(shape: Shape) -> (Cell, Cell) {
    (Cell::default(), shape.cell(shape.area() - 1))
}

/// The two gaps in the border, else the inner corners of a walled maze, else the corners.
pub(in crate::format) fn guess_ends(grid: &Grid) -> Result<Ends> {
    let gaps = border_gaps(grid);
    if let [start, goal] = gaps[..] {
        return Ok((start, goal, Assumption::EndsAtGaps { start, goal }));
    }
    let (first, last) = corners(grid.shape);
    let inner = (Cell::new(1, 1), last.step(Direction::Up).step(Direction::Left));
    let (start, goal) = if gaps.is_empty() { inner } else { (first, last) };
    if grid.is_open(start) && grid.is_open(goal) {
        let assumption = match gaps[..] {
            [] => Assumption::EndsAtInnerCorners { start, goal },
            _ => Assumption::EndsAtCorners { start, goal },
        };
        return Ok((start, goal, assumption));
    }
    let nearest = |corner| {
        grid.shape
            .cells()
            .filter(|&cell| grid.is_open(cell))
            .min_by_key(|cell| cell.distance(corner))
    };
    let (start, goal) =
        nearest(first).zip(nearest(last)).ok_or(Cause::MissingEnd { end: End::Start })?;
    Ok((start, goal, Assumption::EndsNearCorners { start, goal }))
}

/// The usual ends if the marked route touches them, or else the route's own two tips.
pub(super) fn ends_of_marks(grid: &Grid, symbols: &[u8]) -> Result<Ends> {
    let shape = grid.shape;
    let on_route = |cell: &Cell| symbols[shape.index(*cell)] == b'2';
    let usual = guess_ends(grid)?;
    if on_route(&usual.0) && on_route(&usual.1) {
        return Ok(usual);
    }
    let neighbours =
        |cell| Direction::ALL.into_iter().filter_map(move |d| shape.neighbour(cell, d));
    let tips = shape
        .cells()
        .filter(on_route)
        .filter(|&cell| neighbours(cell).filter(on_route).count() == 1);
    Ok(match tips.take(3).collect::<Vec<_>>()[..] {
        [start, goal] => (start, goal, Assumption::EndsFromMarks { start, goal }),
        _ => usual,
    })
}

/// Whether a grid read with 1 as wall makes as much sense the other way round: both corners are 1,
/// and it is neither walled in nor a maze with a route between two gaps.
pub(super) fn ones_may_be_open(grid: &Grid) -> bool {
    let (first, last) = corners(grid.shape);
    if grid.is_open(first) || grid.is_open(last) {
        return false;
    }
    match border_gaps(grid)[..] {
        [] => !grid.cells().contains(&0),
        [start, goal] => {
            let options = maze::Options::new(Algorithm::Shortest, Order::default());
            maze::solve(&Board { grid: grid.clone(), start, goal }, options).status
                != Status::Solved
        }
        _ => true,
    }
}
