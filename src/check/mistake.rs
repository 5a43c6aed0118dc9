//! The usual mistakes, by name.

use std::fmt;

use serde::Serialize;
use strum::{EnumMessage, VariantArray, VariantNames};

/// A way to get Curling 2.0 wrong. `Display` describes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, EnumMessage, VariantArray, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's description is its documentation")]
pub enum Mistake {
    #[strum(message = "width and height are swapped; the input gives the width first")]
    SidesSwapped,
    #[strum(message = "the edge stops the stone; a stone that leaves the board is lost")]
    EdgeStops,
    #[strum(message = "a throw at an adjacent block is allowed; the stone needs room to move")]
    AdjacentThrow,
    #[strum(message = "the stone slides over the goal; entering it wins, even in mid-slide")]
    SlidesOverGoal,
    #[strum(message = "the start counts as a block; it is ordinary ice")]
    StartBlocks,
    #[strum(message = "blocks never break; the block that stops the stone vanishes")]
    BlocksNeverBreak,
    #[strum(message = "blocks are not put back when the search returns")]
    BlocksNotRestored,
    #[strum(message = "the stone stops on the block's cell; it stops in the cell before")]
    StopsOnBlock,
    #[strum(message = "the stone must turn after a hit; it may be thrown the same way again")]
    MustTurn,
    #[strum(
        message = "cells are marked as visited; a cell is worth revisiting once blocks have broken"
    )]
    VisitedMarks,
    #[strum(message = "the limit is 9 throws; exactly 10 is allowed")]
    LimitNine,
    #[strum(message = "the limit is 11 throws; more than 10 must give -1")]
    LimitEleven,
    #[strum(message = "there is no limit on throws; more than 10 must give -1")]
    NoLimit,
    #[strum(message = "the first route found is taken as the best; depth-first search must go on")]
    FirstRoute,
    #[strum(message = "the answer is not reset between boards")]
    NotReset,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.get_message().unwrap_or_default())
    }
}
