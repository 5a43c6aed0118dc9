//! Where a game stands after some moves, in the same terms for both puzzles.

use serde::Serialize;
use strum::VariantNames;

use crate::{
    cost::Cost,
    grid::Direction,
    motion::{Motion, Outcome},
};

/// Whether a game goes on, and if not, how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum GameStatus {
    /// Another move may be made.
    Playing,
    /// The goal was reached within the limit.
    Won,
    /// The stone left the board.
    OffBoard,
    /// The limit allows no more throws.
    OutOfThrows,
}

/// A game after some moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Game<Way = Direction> {
    /// The moves that were made.
    pub motions: Vec<Motion<Way>>,
    /// The move after those, if it was refused. It costs nothing.
    pub refused: Option<Motion<Way>>,
    /// Whether the game goes on.
    pub status: GameStatus,
    /// The moves that the limit still allows, if there is a limit.
    pub moves_left: Option<usize>,
    /// What the moves cost, in a maze with costs or diagonals.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<Cost>,
}

impl<Way> Game<Way> {
    /// Judges a replay. Moves past the limit are not made.
    ///
    /// ```
    /// use curlmaze::{Direction::Right, Game, GameStatus, curling::Rink};
    ///
    /// let replay = Rink::from_rows(&[[2, 0, 1, 3]])?.replay(&[Right, Right]);
    /// assert_eq!(Game::new(replay.clone(), Some(2)).status, GameStatus::Won);
    /// assert_eq!(Game::new(replay, Some(1)).status, GameStatus::OutOfThrows);
    /// # Ok::<(), curlmaze::Error>(())
    /// ```
    pub fn new(mut motions: Vec<Motion<Way>>, limit: Option<usize>) -> Self {
        motions.truncate(limit.unwrap_or(usize::MAX));
        let refused = motions.pop_if(|motion| motion.outcome == Outcome::Blocked);
        let moves_left = limit.map(|limit| limit - motions.len());
        let status = match motions.last().map(|motion| motion.outcome) {
            Some(Outcome::Goal) => GameStatus::Won,
            Some(Outcome::OffBoard) => GameStatus::OffBoard,
            _ if moves_left == Some(0) => GameStatus::OutOfThrows,
            _ => GameStatus::Playing,
        };
        Self { motions, refused, status, moves_left, cost: None }
    }
}
