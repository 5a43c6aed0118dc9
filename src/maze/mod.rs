//! Mazes: steps up, down, left and right between walls.

mod algorithms;
mod astar;
mod backtrack;
mod bfs;
mod bidirectional;
mod carve;
mod explore;
mod generate;
mod marks;
mod nearest;
mod retrace;
mod rules;
mod search;

pub use algorithms::Algorithm;
pub use generate::{Method, Recipe, generate};
pub(crate) use nearest::nearest;
pub(crate) use retrace::retrace;
pub use rules::{hint, replay, route_cells};
pub use search::{Options, Search, Solution, solve, trace};
