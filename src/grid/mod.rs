//! Cells, directions and boards: what both puzzles are made of.

mod board;
mod cells;
mod direction;
mod label;
mod sketch;

pub(crate) use board::End;
pub use board::{Board, Draft, Kind, Puzzle};
pub(crate) use cells::Shape;
pub use cells::{Cell, Grid};
pub use direction::{Direction, Order};
pub use label::Label;
pub use sketch::{Meaning, Sketch, Symbol};
