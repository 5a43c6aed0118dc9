//! Reads a maze from a picture: dark squares are walls, light or transparent ones are open.
//!
//! A cell may be one pixel or many. A light margin is cut off, and walls may be thinner than the
//! corridors. Coloured or blurred pictures are refused, since any reading of them would be a guess.

use super::{
    Reading,
    note::{Assumption, Note},
    read::guess_ends,
};
use crate::{
    error::{Cause, Result},
    grid::{Draft, Grid, Kind, Puzzle},
};

/// The share of pixels that may be neither plainly dark nor plainly light.
const MOST_UNCLEAR_PERCENT: usize = 2;

/// Reads pixels given row after row, four bytes each: red, green, blue and alpha.
pub fn read_picture(width: usize, rgba: &[u8]) -> Result<Reading> {
    if width == 0 || rgba.is_empty() || !rgba.len().is_multiple_of(width.saturating_mul(4)) {
        return Err(Cause::bad_value("the picture", "whole rows of pixels", rgba.len()).into());
    }
    let pixels = threshold(rgba)?;
    let all_rows: Vec<_> = pixels.chunks(width).collect();
    let rows =
        bands(all_rows.len(), |row| all_rows[row].contains(&1), |a, b| all_rows[a] == all_rows[b]);
    let distinct = || rows.iter().map(|&(row, _)| all_rows[row]);
    let cols = bands(
        width,
        |col| distinct().any(|row| row[col] == 1),
        |a, b| distinct().all(|row| row[a] == row[b]),
    );
    if rows.is_empty() {
        return Err(Cause::NotAMazePicture.into());
    }

    let cell = rows.iter().chain(&cols).fold(0, |divisor, &(_, length)| gcd(divisor, length));
    let is_thin_walled = has_thin_walls(&rows, cell) && has_thin_walls(&cols, cell);
    let samples = |bands: &[(usize, usize)]| -> Vec<usize> {
        let repeats = |length: usize| if is_thin_walled { 1 } else { length / cell };
        bands
            .iter()
            .flat_map(|&(first, length)| std::iter::repeat_n(first, repeats(length)))
            .collect()
    };
    let (rows, cols) = (samples(&rows), samples(&cols));
    let shape = Kind::Maze.shape(cols.len() as u64, rows.len() as u64)?;
    let cells = rows.iter().flat_map(|&row| cols.iter().map(move |&col| (row, col)));
    let grid =
        Grid::new(shape.width, shape.height, cells.map(|(row, col)| all_rows[row][col]).collect())?;

    let (start, goal, ends) = guess_ends(&grid)?;
    let size = Assumption::PictureRead { width: shape.width, height: shape.height };
    Ok(Reading {
        puzzles: vec![Puzzle::new(Kind::Maze, Draft::new(grid, Some(start), Some(goal))?)?],
        notes: [size, ends].map(|assumption| Note { assumption, puzzle: 0 }).into(),
    })
}

/// 1 for each dark pixel and 0 for each light one.
fn threshold(rgba: &[u8]) -> Result<Vec<u8>> {
    let mut unclear = 0;
    let pixels: Vec<u8> = (rgba.chunks_exact(4))
        .map(|pixel| {
            let on_white = |channel: usize| {
                255 - (255 - u32::from(pixel[channel])) * u32::from(pixel[3]) / 255
            };
            let light = (3 * on_white(0) + 6 * on_white(1) + on_white(2)) / 10;
            unclear += usize::from((64..216).contains(&light));
            u8::from(light < 128)
        })
        .collect();
    let is_clear = unclear as u64 * 100 <= (pixels.len() * MOST_UNCLEAR_PERCENT) as u64;
    if is_clear { Ok(pixels) } else { Err(Cause::NotAMazePicture.into()) }
}

/// Runs of equal lines, as first line and length, without the light margin at either end.
fn bands(
    lines: usize,
    has_dark: impl Fn(usize) -> bool,
    equal: impl Fn(usize, usize) -> bool,
) -> Vec<(usize, usize)> {
    let first = (0..lines).find(|&line| has_dark(line)).unwrap_or(lines);
    let last = (0..lines).rfind(|&line| has_dark(line)).unwrap_or(0);
    let mut bands: Vec<(usize, usize)> = vec![];
    for line in first..=last {
        match bands.last_mut() {
            Some((first, length)) if equal(*first, line) => *length += 1,
            _ => bands.push((line, 1)),
        }
    }
    bands
}

/// Whether walls and corridors alternate, each band being one cell whatever its length. That is so
/// when every wall is thinner than every corridor, or when uneven scaling left no common length.
fn has_thin_walls(bands: &[(usize, usize)], cell: usize) -> bool {
    let lengths = |skipped| bands.iter().skip(skipped).step_by(2).map(|&(_, length)| length);
    let alternates = bands.len() % 2 == 1 && lengths(0).max() < lengths(1).min();
    alternates || bands.iter().all(|&(_, length)| length > cell)
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
