//! A rectangle of symbols, which becomes a board once each symbol has a meaning.

use serde::Serialize;
use strum::{Display, EnumString, VariantNames};

/// What a symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, EnumString, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Meaning {
    /// A blocked cell.
    Wall,
    /// An open cell.
    Open,
    /// The start.
    Start,
    /// The goal.
    Goal,
}

/// One of the distinct symbols of a grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Symbol {
    /// As it is written. An empty cell is one space.
    #[serde(rename = "symbol")]
    pub name: String,
    /// How many cells hold it.
    pub count: usize,
    /// `None` if nothing tells.
    pub meaning: Option<Meaning>,
}

/// A grid as it was found in a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sketch {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// An index into `symbols` for each cell, row after row.
    pub cells: Vec<u8>,
    /// In the order met.
    pub symbols: Vec<Symbol>,
}
