//! The four directions, and orders in which to try them.

use std::{fmt, str::FromStr};

use serde::Serialize;

use crate::error::{Cause, Error};

/// One of the four ways to move. It prints and serialises as its first letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Direction {
    /// Towards row 0.
    #[serde(rename = "U")]
    Up,
    /// Away from row 0.
    #[serde(rename = "D")]
    Down,
    /// Towards column 0.
    #[serde(rename = "L")]
    Left,
    /// Away from column 0.
    #[serde(rename = "R")]
    Right,
}

impl Direction {
    /// All four, such that `ALL[d as usize] == d`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// `U`, `D`, `L` or `R`.
    pub fn letter(self) -> char {
        b"UDLR"[self as usize] as char
    }

    /// The direction with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|d| d.letter() == letter.to_ascii_uppercase())
    }

    /// The way back.
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The two directions at right angles to this one.
    pub(crate) fn turns(self) -> [Self; 2] {
        [Self::ALL[self as usize ^ 2], Self::ALL[self as usize ^ 3]]
    }

    /// The change of row and of column.
    pub(crate) fn delta(self) -> (isize, isize) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// The four directions in the order tried, parsed from letters. The default is `DRUL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order(pub(crate) [Direction; 4]);

impl Order {
    /// All 24 orders.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).filter_map(Self::from_byte)
    }

    /// Two bits for each direction, the first one lowest.
    pub(crate) fn to_byte(self) -> u8 {
        self.0.iter().rev().fold(0, |byte, &d| byte << 2 | d as u8)
    }

    pub(crate) fn from_byte(byte: u8) -> Option<Self> {
        Self::new([0, 2, 4, 6].map(|shift| Direction::ALL[usize::from(byte >> shift & 3)]))
    }

    fn new(directions: [Direction; 4]) -> Option<Self> {
        Direction::ALL.iter().all(|d| directions.contains(d)).then_some(Self(directions))
    }
}

impl Default for Order {
    fn default() -> Self {
        Self([Direction::Down, Direction::Right, Direction::Up, Direction::Left])
    }
}

impl FromStr for Order {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let letters: Option<Vec<_>> = text.chars().take(5).map(Direction::from_letter).collect();
        letters.and_then(|letters| Self::new(letters.try_into().ok()?)).ok_or_else(|| {
            let expected = "the letters U, D, L and R, once each";
            Cause::bad_value("order", expected, format_args!("\"{text}\"")).into()
        })
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|direction| direction.fmt(f))
    }
}

impl Serialize for Order {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
