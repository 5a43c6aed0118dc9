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
mod rules;
mod search;

pub use algorithms::Algorithm;
pub use generate::{Method, Recipe, generate};
pub use rules::{hint, replay, route_cells};
pub use search::{Options, Search, Solution, solve, trace};
