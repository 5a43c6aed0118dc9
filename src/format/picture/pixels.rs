//! A picture reduced to dark, light and markings in colour, and the part of it that is the maze.

use std::ops::Range;

/// A light pixel is 0.
pub(super) const DARK: u8 = 1;
/// A marking's shade is 8 plus a bit for each strong channel: 4 red, 2 green and 1 blue.
const MARKING: u8 = 8;
pub(super) const GREEN: u8 = MARKING + 2;
/// A pixel whose channels differ by less has no colour.
const LEAST_CHROMA: u32 = 56;

/// Rows, then columns.
pub(super) type Area = [Range<usize>; 2];

pub(super) struct Pixels {
    width: usize,
    shades: Vec<u8>,
    /// Whether it has hardly any grey, as a picture that was never smoothed.
    pub is_sharp: bool,
}

pub(super) fn is_marking(shade: u8) -> bool {
    shade >= MARKING
}

impl Pixels {
    pub fn new(width: usize, rgba: &[u8]) -> Self {
        let (mut counts, mut greys) = ([[0_usize; 8]; 2], 0);
        let read = |pixel: &[u8]| {
            let on_white = |channel| 255 - (255 - u32::from(channel)) * u32::from(pixel[3]) / 255;
            let [red, green, blue] = [pixel[0], pixel[1], pixel[2]].map(on_white);
            let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
            let strong =
                |channel: u32| u8::from(most - least >= LEAST_CHROMA && 2 * channel > most + least);
            let hue = strong(red) << 2 | strong(green) << 1 | strong(blue);
            let light = (3 * red + 6 * green + blue) / 10;
            greys += usize::from(hue == 0 && (80..176).contains(&light));
            counts[usize::from(light < 128)][usize::from(hue)] += 1;
            hue << 1 | u8::from(light < 128)
        };
        let mut shades: Vec<u8> = rgba.chunks_exact(4).map(read).collect();
        // Walls and floor may have a colour too. Any other colour is a marking.
        let grounds = counts.map(|hues| (0..8_u8).rev().max_by_key(|&hue| hues[usize::from(hue)]));
        for shade in &mut shades {
            let is_ground = *shade >> 1 == 0 || grounds.contains(&Some(*shade >> 1));
            *shade = if is_ground { *shade & DARK } else { MARKING + (*shade >> 1) };
        }
        Self { width, is_sharp: greys * 500 <= shades.len(), shades }
    }

    pub fn whole(&self) -> Area {
        [0..self.shades.len() / self.width, 0..self.width]
    }

    pub fn at(&self, row: usize, col: usize) -> u8 {
        self.shades[row * self.width + col]
    }

    pub fn row(&self, row: usize, cols: &Range<usize>) -> &[u8] {
        &self.shades[row * self.width..][cols.clone()]
    }

    /// The dark pixels in each row of an area, and in each column.
    fn profiles(&self, [rows, cols]: &Area) -> [Vec<usize>; 2] {
        let (mut in_rows, mut in_cols) = (vec![0; rows.len()], vec![0; cols.len()]);
        for (row, in_row) in rows.clone().zip(&mut in_rows) {
            for (&shade, in_col) in self.row(row, cols).iter().zip(&mut in_cols) {
                *in_row += usize::from(shade == DARK);
                *in_col += usize::from(shade == DARK);
            }
        }
        [in_rows, in_cols]
    }

    /// An area without its light margin, if anything is left.
    pub fn trimmed(&self, area: &Area) -> Option<Area> {
        let profiles = self.profiles(area);
        let [rows, cols] = [0, 1].map(|axis| {
            let (has_dark, from) = (|&dark: &usize| dark > 0, area[axis].start);
            let (first, last) = (
                profiles[axis].iter().position(has_dark)?,
                profiles[axis].iter().rposition(has_dark)?,
            );
            Some(from + first..from + last + 1)
        });
        Some([rows?, cols?])
    }

    /// Whether an area is mostly dark along its edge, and is not dark throughout.
    pub fn is_walled(&self, area: &Area) -> bool {
        let [in_rows, in_cols] = self.profiles(area);
        let edge: usize =
            [&in_rows, &in_cols].iter().map(|dark| dark[0] + dark[dark.len() - 1]).sum();
        let is_solid = in_rows.iter().all(|&dark| dark == in_cols.len());
        10 * edge >= 7 * 2 * (in_rows.len() + in_cols.len()) && !is_solid
    }

    /// What lies inside a closed line with a light margin all round it, if that can be the maze.
    pub fn inside_frame(&self, area: &Area) -> Option<Area> {
        let profiles = self.profiles(area);
        let [rows, cols] = [0, 1].map(|axis| {
            let is_full = |&&dark: &&usize| dark == area[1 - axis].len();
            let before = profiles[axis].iter().take_while(is_full).count();
            let after = profiles[axis].iter().rev().take_while(is_full).count();
            let inside = area[axis].start + before..area[axis].end - after;
            Some(inside).filter(|inside| before.min(after) > 0 && !inside.is_empty())
        });
        let inside = [rows?, cols?];
        let content = self.trimmed(&inside)?;
        let is_apart = (0..2).all(|axis| {
            inside[axis].start < content[axis].start && content[axis].end < inside[axis].end
        });
        let holds_maze = || {
            self.is_walled(&content)
                || self.main_part(&content).is_some_and(|part| self.is_walled(&part))
        };
        (is_apart && holds_maze()).then_some(content)
    }

    /// Of the parts that light lines cut an area into, the one that has most of the ink.
    pub fn main_part(&self, area: &Area) -> Option<Area> {
        self.profiles(area).iter().enumerate().find_map(|(axis, profile)| {
            let (total, mut from): (usize, _) = (profile.iter().sum(), area[axis].start);
            let lines = profile.chunk_by(|&a, &b| (a > 0) == (b > 0)).find_map(|part| {
                from += part.len();
                (3 * part.iter().sum::<usize>() > 2 * total).then(|| from - part.len()..from)
            });
            let mut part = area.clone();
            part[axis] = lines.filter(|lines| *lines != area[axis])?;
            self.trimmed(&part)
        })
    }
}
