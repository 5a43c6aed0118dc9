//! Chooses a maze search, and runs it whole, in slices, or as a trace.

use serde::Serialize;
use strum::{Display, EnumString, VariantNames};

use super::{
    astar::TwoStacks, backtrack::Backtrack, bfs::Queue, bidirectional::Bidirectional,
    explore::Explore,
};
use crate::{
    error::{Cause, Result},
    grid::{Board, Direction, Order},
    motion::Status,
    trace::{Stepwise, Trace},
};

/// How to search a maze.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Display, EnumString, VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Algorithm {
    /// The tutorial's depth-first search. Its route is seldom the shortest.
    #[default]
    Backtrack,
    /// Breadth-first search.
    Bfs,
    /// A* with the Manhattan distance.
    Astar,
    /// The fastest exact search. It ignores the order of directions.
    Shortest,
}

/// How to search. Start from `Options::default()` and set fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The search to use.
    pub algorithm: Algorithm,
    /// The order in which it tries the directions.
    pub order: Order,
}

impl Options {
    /// An algorithm and an order.
    pub fn new(algorithm: Algorithm, order: Order) -> Self {
        Self { algorithm, order }
    }
}

/// What a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// `Stopped` only comes from a [`Search`] that has not ended.
    pub status: Status,
    /// The route. It is empty when there is none, and when the start is the goal.
    pub moves: Vec<Direction>,
    /// From backtracking only, for each cell: 0 never entered, 1 wall, 2 route, 3 given up.
    pub marks: Option<Vec<u8>>,
    /// The cells entered.
    pub visited: u64,
}

impl Solution {
    pub(super) fn new(moves: Option<Vec<Direction>>, visited: u64, over: bool) -> Self {
        let status = match moves {
            Some(_) => Status::Solved,
            None if over => Status::Unsolvable,
            None => Status::Stopped,
        };
        Self { status, moves: moves.unwrap_or_default(), marks: None, visited }
    }
}

/// Finds a route from the start to the goal.
///
/// ```
/// use curlmaze::{Board, maze};
///
/// let board = Board::from_rows(&[[2, 0, 3], [0, 1, 1]])?;
/// let solution = maze::solve(&board, maze::Options::default());
/// assert_eq!(solution.marks, Some(vec![2, 2, 2, 3, 1, 1]));
/// # Ok::<(), curlmaze::Error>(())
/// ```
pub fn solve(board: &Board, options: Options) -> Solution {
    let mut search = Search::new(board, options);
    search.advance(u64::MAX);
    search.solution()
}

/// Records a search step by step. `Shortest` works from both ends at once and has no trace.
pub fn trace(board: &Board, Options { algorithm, order }: Options) -> Result<Trace> {
    match algorithm {
        Algorithm::Backtrack => Ok(Trace::record(Backtrack::new(board, order), board.start)),
        Algorithm::Bfs => Ok(Trace::record(Explore::<Queue>::new(board, order), board.start)),
        Algorithm::Astar => Ok(Trace::record(Explore::<TwoStacks>::new(board, order), board.start)),
        Algorithm::Shortest => {
            Err(Cause::bad_value("algorithm", "backtrack, bfs or astar", algorithm).into())
        }
    }
}

/// A search that runs a budget of steps at a time.
pub struct Search(Engine);

enum Engine {
    Backtrack(Backtrack),
    Bfs(Explore<Queue>),
    Astar(Explore<TwoStacks>),
    Shortest(Box<Bidirectional>),
}

impl Search {
    /// Prepares a search.
    pub fn new(board: &Board, Options { algorithm, order }: Options) -> Self {
        Self(match algorithm {
            Algorithm::Backtrack => Engine::Backtrack(Backtrack::new(board, order)),
            Algorithm::Bfs => Engine::Bfs(Explore::new(board, order)),
            Algorithm::Astar => Engine::Astar(Explore::new(board, order)),
            Algorithm::Shortest => Engine::Shortest(Box::new(Bidirectional::new(board))),
        })
    }

    /// Makes about this many more steps, and returns whether the search is over.
    pub fn advance(&mut self, steps: u64) -> bool {
        match &mut self.0 {
            Engine::Backtrack(search) => search.advance(steps),
            Engine::Bfs(search) => search.advance(steps),
            Engine::Astar(search) => search.advance(steps),
            Engine::Shortest(search) => search.advance(steps),
        }
    }

    /// What is known so far.
    pub fn solution(&self) -> Solution {
        match &self.0 {
            Engine::Backtrack(search) => search.solution(),
            Engine::Bfs(search) => search.solution(),
            Engine::Astar(search) => search.solution(),
            Engine::Shortest(search) => search.solution(),
        }
    }
}
