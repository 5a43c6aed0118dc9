//! Reads a maze from a picture: dark squares are walls, light or transparent ones are open.
//!
//! A cell may be one pixel or many, and walls may be thinner than the corridors. A margin, a frame
//! and a caption are cut off, and coloured spots are the ends. What has no regular grid is refused.

mod lattice;
mod pixels;

use lattice::{Lattice, middle};
use pixels::{DARK, GREEN, Pixels, is_marking};

use super::{
    Reading,
    note::{Assumption, Note},
    read::guess_ends,
};
use crate::{
    error::{Cause, Result},
    grid::{Cell, Direction, Draft, End, Grid, Kind, Puzzle, Shape},
};

/// A marking that touches more cells is a drawn route.
const MOST_SPOT_CELLS: usize = 9;
/// A frame, a title, a caption and a key at each side.
const MOST_CUTS: usize = 6;

/// Reads pixels given row after row, four bytes each: red, green, blue and alpha.
pub fn read_picture(width: usize, rgba: &[u8]) -> Result<Reading> {
    if width == 0 || rgba.is_empty() || !rgba.len().is_multiple_of(width.saturating_mul(4)) {
        return Err(Cause::bad_value("the picture", "whole rows of pixels", rgba.len()).into());
    }
    let pixels = Pixels::new(width, rgba);
    let (lattice, is_cropped) = find_maze(&pixels).ok_or(Cause::NotAMazePicture)?;
    let shape = Kind::Maze.shape(lattice[1].len() as u64, lattice[0].len() as u64)?;
    let cells = shape.cells().map(|cell| is_wall(&pixels, &lattice, cell).into()).collect();
    let grid = Grid::new(shape.width, shape.height, cells)?;

    let mut spots = spots(&pixels, &lattice, &grid);
    spots.sort_by_key(|&(_, shade)| shade != GREEN);
    let (start, goal, ends) = match spots[..] {
        [(start, _), (goal, _)] => (start, Some(goal), Assumption::EndsAtSpots { start, goal }),
        [(start, _)] => (start, None, Assumption::HalfDrawn { end: End::Goal }),
        _ => guess_ends(&grid).map(|(start, goal, note)| (start, Some(goal), note))?,
    };
    let size = Assumption::PictureRead { width: shape.width, height: shape.height };
    let notes = [size, ends].into_iter().chain(is_cropped.then_some(Assumption::PictureCropped));
    Ok(Reading {
        puzzles: vec![Puzzle::new(Kind::Maze, Draft::new(grid, Some(start), goal)?)?],
        notes: notes.map(|assumption| Note { assumption, puzzle: 0 }).collect(),
        symbols: vec![],
    })
}

/// The cells, and whether anything but a margin had to be cut off to find them. Only an outer wall
/// shows that a cut took no part of the maze.
fn find_maze(pixels: &Pixels) -> Option<(Lattice, bool)> {
    let mut area = pixels.trimmed(&pixels.whole())?;
    for cuts in 0..=MOST_CUTS {
        let inside = pixels.inside_frame(&area);
        // A frame may fit the grid by chance. A walled room with a hut in it looks much the same,
        // but there the hut is small.
        let is_framed = inside
            .as_ref()
            .is_some_and(|inside| (0..2).any(|axis| 3 * inside[axis].len() > 2 * area[axis].len()));
        if !is_framed
            && (cuts == 0 || pixels.is_walled(&area))
            && let Some(lattice) = lattice::find(pixels, &area)
        {
            return Some((lattice, cuts > 0));
        }
        area = inside.or_else(|| pixels.main_part(&area))?;
    }
    None
}

fn shades<'a>(
    pixels: &'a Pixels,
    [rows, cols]: &'a Lattice,
    cell: Cell,
) -> impl Iterator<Item = u8> + Clone + 'a {
    rows[cell.row].clone().flat_map(move |row| pixels.row(row, &cols[cell.col])).copied()
}

/// The middle of a cell tells, or the rest of it where a marking covers the middle.
fn is_wall(pixels: &Pixels, lattice: &Lattice, cell: Cell) -> bool {
    let shade = pixels.at(middle(&lattice[0][cell.row]), middle(&lattice[1][cell.col]));
    let cell = shades(pixels, lattice, cell);
    let is_partly_dark =
        || 3 * cell.clone().filter(|&shade| shade == DARK).count() > cell.clone().count();
    shade == DARK || is_marking(shade) && is_partly_dark()
}

/// Each small patch of one colour, as the open cell that has most of it.
fn spots(pixels: &Pixels, lattice: &Lattice, grid: &Grid) -> Vec<(Cell, u8)> {
    let shape: Shape = grid.shape;
    let amount =
        |cell, wanted| shades(pixels, lattice, cell).filter(|&shade| shade == wanted).count();
    // A sliver of colour is the fringe of something else.
    let marking = |cell: Cell| {
        let area = lattice[0][cell.row].len() * lattice[1][cell.col].len();
        let mut markings = shades(pixels, lattice, cell).filter(|&shade| is_marking(shade));
        let typical = markings.clone().count() / 2;
        markings.nth(typical).filter(|&shade| 20 * amount(cell, shade) >= area)
    };
    let mut colours: Vec<_> = shape.cells().map(marking).collect();
    let mut spots = vec![];
    for first in shape.cells() {
        let Some(shade) = colours[shape.index(first)].take() else { continue };
        let (mut patch, mut done) = (vec![first], 0);
        while let Some(&cell) = patch.get(done) {
            let neighbours = Direction::ALL.into_iter().filter_map(|d| shape.neighbour(cell, d));
            patch.extend(neighbours.filter(|&next| {
                colours[shape.index(next)].take_if(|other| *other == shade).is_some()
            }));
            done += 1;
        }
        if patch.len() <= MOST_SPOT_CELLS {
            let open = patch.into_iter().filter(|&cell| grid.is_open(cell));
            spots.extend(open.max_by_key(|&cell| amount(cell, shade)).map(|cell| (cell, shade)));
        }
    }
    spots
}
