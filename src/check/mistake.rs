//! The usual mistakes, by name.

use serde::Serialize;
use strum::{Display, VariantArray};

/// A way to get Curling 2.0 wrong. `Display` describes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's description is its documentation")]
pub enum Mistake {
    #[strum(to_string = "width and height are swapped; the input gives the width first")]
    SidesSwapped,
    #[strum(to_string = "the edge stops the stone; a stone that leaves the board is lost")]
    EdgeStops,
    #[strum(to_string = "a throw at an adjacent block is allowed; the stone needs room to move")]
    AdjacentThrow,
    #[strum(to_string = "the stone slides over the goal; entering it wins, even in mid-slide")]
    SlidesOverGoal,
    #[strum(to_string = "the start counts as a block; it is ordinary ice")]
    StartBlocks,
    #[strum(to_string = "blocks never break; the block that stops the stone vanishes")]
    BlocksNeverBreak,
    #[strum(to_string = "blocks are not put back when the search returns")]
    BlocksNotRestored,
    #[strum(to_string = "the stone stops on the block's cell; it stops in the cell before")]
    StopsOnBlock,
    #[strum(to_string = "the stone must turn after a hit; it may be thrown the same way again")]
    MustTurn,
    #[strum(
        to_string = "cells are marked as visited; a cell is worth revisiting once blocks have broken"
    )]
    VisitedMarks,
    #[strum(to_string = "the limit is 9 throws; exactly 10 is allowed")]
    LimitNine,
    #[strum(to_string = "the limit is 11 throws; more than 10 must give -1")]
    LimitEleven,
    #[strum(to_string = "there is no limit on throws; more than 10 must give -1")]
    NoLimit,
    #[strum(
        to_string = "the first route found is taken as the best; depth-first search must go on"
    )]
    FirstRoute,
    #[strum(to_string = "the answer is not reset between boards")]
    NotReset,
}
