//! What a move did, in the same terms for both puzzles, so that one page can draw either.

use serde::Serialize;
use strum::VariantNames;

use crate::{
    cost::Cost,
    grid::{Cell, Direction},
};

/// How a move ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// The stone or the walker came to rest.
    Moved,
    /// It entered the goal.
    Goal,
    /// The move was refused, because a block or wall is directly in the way.
    Blocked,
    /// The stone left the board.
    OffBoard,
}

/// One move and its effect. In a maze it goes by a [`Heading`](crate::Heading).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Motion<Way = Direction> {
    /// The way it went.
    pub direction: Way,
    /// Where it began.
    pub from: Cell,
    /// The last cell of the board that it reached.
    pub to: Cell,
    /// The block that vanished.
    pub broke: Option<Cell>,
    /// How it ended.
    pub outcome: Outcome,
}

/// Applies moves until they run out or one does not end at rest. That one is the last returned.
pub(crate) fn play_out<Way: Copy>(
    moves: &[Way],
    mut apply: impl FnMut(Way) -> Motion<Way>,
) -> Vec<Motion<Way>> {
    let mut motions = Vec::with_capacity(moves.len());
    for &direction in moves {
        let motion = apply(direction);
        motions.push(motion);
        if motion.outcome != Outcome::Moved {
            break;
        }
    }
    motions
}

/// What a search has established.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// There is a route. In curling it is proved to have the fewest throws.
    Solved,
    /// It is proved that no route exists, within the throw limit if there is one.
    Unsolvable,
    /// The search has not ended.
    Stopped,
}

/// Advice for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Hint<Way = Direction> {
    /// A best move.
    Move {
        /// The way to go.
        direction: Way,
        /// The moves still needed, this one included.
        remaining: usize,
        /// What they cost, in a maze with costs or diagonals.
        #[serde(skip_serializing_if = "Option::is_none")]
        cost: Option<Cost>,
    },
    /// The goal has been reached.
    Won,
    /// No win is left.
    Lost {
        /// The move, counted from 1, that gave the win away; 0 if there never was one.
        since: usize,
    },
    /// The search ran out of nodes.
    Unknown,
}
