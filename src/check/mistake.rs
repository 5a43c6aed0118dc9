//! The usual mistakes, by name.

use serde::Serialize;
use strum::{VariantArray, VariantNames};

/// A way to get Curling 2.0 wrong. `Display` describes it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error, VariantArray, VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's description is its documentation")]
pub enum Mistake {
    #[error("width and height are swapped; the input gives the width first")]
    SidesSwapped,
    #[error("the edge stops the stone; a stone that leaves the board is lost")]
    EdgeStops,
    #[error("a throw at an adjacent block is allowed; the stone needs room to move")]
    AdjacentThrow,
    #[error("the stone slides over the goal; entering it wins, even in mid-slide")]
    SlidesOverGoal,
    #[error("the start counts as a block; it is ordinary ice")]
    StartBlocks,
    #[error("blocks never break; the block that stops the stone vanishes")]
    BlocksNeverBreak,
    #[error("blocks are not put back when the search returns")]
    BlocksNotRestored,
    #[error("the stone stops on the block's cell; it stops in the cell before")]
    StopsOnBlock,
    #[error("the stone must turn after a hit; it may be thrown the same way again")]
    MustTurn,
    #[error("cells are marked as visited; a cell is worth revisiting once blocks have broken")]
    VisitedMarks,
    #[error("the limit is 9 throws; exactly 10 is allowed")]
    LimitNine,
    #[error("the limit is 11 throws; more than 10 must give -1")]
    LimitEleven,
    #[error("there is no limit on throws; more than 10 must give -1")]
    NoLimit,
    #[error("the first route found is taken as the best; depth-first search must go on")]
    FirstRoute,
    #[error("the answer is not reset between boards")]
    NotReset,
}
