//! Exact solvers for two classic search exercises: Curling 2.0 (POJ 3009) and grid mazes.
//!
//! ```
//! use curlmaze::{curling, format};
//!
//! let reading = format::parse_puzzles("6 1\n1 0 2 1 1 3\n0 0", format::ReadOptions::default())?;
//! let rink = curling::Rink::try_from(reading.puzzles[0].clone())?;
//! let solution = curling::solve(&rink, curling::Options::default());
//! assert_eq!(format::write_moves(&solution.moves()), "LRRR");
//! # Ok::<(), curlmaze::Error>(())
//! ```
//!
//! The library reads no clock and no file, and bad input gives an [`Error`], never a panic.
//! With `default-features = false` it comes without the program and the JavaScript exports.

mod algorithm;
mod bug;
pub mod check;
mod cost;
pub mod curling;
mod error;
pub mod format;
mod game;
mod grid;
pub mod maze;
mod motion;
mod random;
pub mod trace;
#[cfg(all(target_arch = "wasm32", feature = "js-solve"))]
mod wasm;
#[cfg(all(target_arch = "wasm32", feature = "js"))]
#[doc(hidden)]
pub use wasm::exports;

// The tests of private parts share their helpers with the others, which know the crate by its name.
#[cfg(all(test, not(target_arch = "wasm32")))]
extern crate self as curlmaze;
#[cfg(all(test, not(target_arch = "wasm32")))]
#[allow(dead_code)]
#[path = "../tests/native/naive.rs"]
mod naive;
#[cfg(all(test, not(target_arch = "wasm32")))]
#[allow(dead_code)]
#[path = "../tests/native/boards.rs"]
mod test_boards;

pub use algorithm::Algorithm;
pub use bug::Bug;
pub use error::{Error, Place, Result};
pub use game::{Game, GameStatus};
pub use grid::{
    Answer, Board, Cell, Direction, Draft, Grid, Heading, Kind, Label, Meaning, Order, Puzzle,
    Sketch, Symbol,
};
pub use motion::{Hint, Motion, Outcome, Status};
