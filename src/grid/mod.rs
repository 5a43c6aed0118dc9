//! Cells, directions and boards: what both puzzles are made of.

mod board;
mod cells;
mod direction;

pub use board::{Board, Draft, Kind, Puzzle};
pub(crate) use board::{End, EndFinder};
pub(crate) use cells::Shape;
pub use cells::{Cell, Grid};
pub use direction::{Direction, Order};
