//! Finds where the cells of a picture lie, or finds that it has no regular grid.

use std::ops::Range;

use super::pixels::{Area, Pixels, is_marking};

/// The pixels that each row of cells takes, and each column.
pub(super) type Lattice = [Vec<Range<usize>>; 2];
/// A picture this small is not a drawing or a text, whatever its pixels are.
const TINY: usize = 64;

pub(super) fn find(pixels: &Pixels, area: &Area) -> Option<Lattice> {
    // A marking may cover wall or floor, so it agrees with both.
    let agree = |a: u8, b: u8| a == b || is_marking(a) || is_marking(b);
    let row = |row| pixels.row(row, &area[1]);
    let rows = bands(&area[0], |a, b| {
        row(a) == row(b) || row(a).iter().zip(row(b)).all(|(&a, &b)| agree(a, b))
    });
    let middles = || rows.iter().flat_map(|band| [band.start, middle(band)]);
    let cols =
        bands(&area[1], |a, b| middles().all(|row| agree(pixels.at(row, a), pixels.at(row, b))));
    let bands = [rows, cols];
    if bands.iter().all(|bands| bands.len() == 1) {
        return None;
    } else if bands.iter().all(|bands| has_thin_walls(bands)) {
        return Some(bands);
    }

    let lengths = || bands.iter().flatten().map(Range::len);
    let cell = lengths().fold(0, gcd);
    // Any picture is a grid of its pixels. A maze of that scale is sharp, walled or without a
    // margin, and changes from nearly every line to the next.
    let is_tiny = area.iter().all(|side| side.len() <= TINY * cell);
    let is_dense =
        2 * lengths().filter(|&length| length <= 2 * cell).sum::<usize>() > lengths().sum();
    let is_fine = pixels.is_sharp
        && (is_tiny || is_dense)
        && (pixels.is_walled(area) || *area == pixels.whole());
    let counts = if lengths().any(|length| length == cell) && (cell > 2 || is_fine) {
        area.clone().map(|side| side.len() / cell)
    } else {
        [count_scaled(&bands[0])?, count_scaled(&bands[1])?]
    };
    let cut = |side: &Range<usize>, count: usize| {
        let edge = |index: usize| side.start + (index * side.len() + count / 2) / count;
        (0..count).map(|index| edge(index)..edge(index + 1)).collect::<Vec<_>>()
    };
    let [high, wide] = [0, 1].map(|axis| area[axis].len() * counts[1 - axis]);
    (high.max(wide) <= 2 * high.min(wide))
        .then(|| [cut(&area[0], counts[0]), cut(&area[1], counts[1])])
}

pub(super) fn middle(band: &Range<usize>) -> usize {
    band.start + band.len() / 2
}

/// The runs of equal lines.
fn bands(lines: &Range<usize>, are_equal: impl Fn(usize, usize) -> bool) -> Vec<Range<usize>> {
    let mut bands: Vec<Range<usize>> = vec![];
    for line in lines.clone() {
        match bands.last_mut() {
            Some(band) if are_equal(band.start, line) && are_equal(line - 1, line) => band.end += 1,
            _ => bands.push(line..line + 1),
        }
    }
    bands
}

/// Whether walls and wider corridors alternate, each band being one cell whatever its length.
fn has_thin_walls(bands: &[Range<usize>]) -> bool {
    let lengths = |skipped| bands.iter().skip(skipped).step_by(2).map(Range::len);
    bands.len() % 2 == 1 && lengths(0).max() < lengths(1).min()
}

/// The number of cells along a side that was scaled unevenly or smoothed, if every edge lies near
/// where cells of one size would put it.
fn count_scaled(bands: &[Range<usize>]) -> Option<usize> {
    let (from, total) = (bands[0].start, bands.iter().map(Range::len).sum::<usize>());
    let mut lengths: Vec<_> = bands.iter().map(Range::len).collect();
    lengths.sort_unstable();
    // Smoothing leaves slivers, which hold few of the pixels; the next shortest bands are one cell.
    let mut passed = 0;
    let single = lengths.iter().find(|&&length| {
        passed += length;
        4 * passed >= total
    })?;
    let rough: usize = lengths.iter().map(|length| (length + single / 2) / single).sum();
    let is_regular = |&count: &usize| {
        let pitch = total as f64 / count as f64;
        let is_near = |band: &Range<usize>| {
            let cells = (band.start - from) as f64 / pitch;
            (cells - cells.round()).abs() * pitch <= (pitch / 5.0).max(1.0)
        };
        pitch >= 2.9 && bands.iter().all(is_near)
    };
    Some(rough).filter(is_regular)
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
