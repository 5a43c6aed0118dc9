//! The usual mistakes, by name.

use std::fmt;

use serde::Serialize;
use strum::{EnumMessage, VariantArray, VariantNames};

/// A way to get a problem wrong: first those of Curling 2.0, then those of mazes. `Display` describes it.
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
    #[strum(
        message = "blocks are not put back when the search returns, or a shallow copy of the board shares its rows"
    )]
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
    #[strum(
        message = "the first route found is taken as the best, or each overwrites the last; go on, and keep the smallest"
    )]
    FirstRoute,
    #[strum(message = "the answer is not reset between boards")]
    NotReset,
    #[strum(
        message = "cells left over from an earlier board are read; test the bounds first, or clear the array"
    )]
    LeftoverCells,
    #[strum(
        message = "cells outside the array are read, at index -1 or past the end of a row; test the bounds first"
    )]
    ReadsOutside,
    #[strum(
        message = "rows are shared, as after a shallow copy or [[0] * w] * h, so a change to one shows in all"
    )]
    SharedRows,
    #[strum(
        message = "a goal right beside the stone is not thrown at; only a block there bars a throw"
    )]
    AdjacentGoal,
    #[strum(message = "the call returns at a direction that fails; it must go on to the next one")]
    GivesUpEarly,
    #[strum(message = "dead ends are never marked 3, and stay 2; look for == in place of =")]
    DeadEndsNotMarked,
    #[strum(
        message = "dead ends are un-marked to 0; this search must mark them 3, and never enter them again"
    )]
    Unmarks,
    #[strum(
        message = "cells are never un-marked when a call returns, so other routes cannot use them"
    )]
    NeverUnmarks,
    #[strum(message = "the start is not marked before the search begins")]
    StartNotMarked,
    #[strum(message = "the goal is not marked 2; it is part of the route")]
    GoalNotMarked,
    #[strum(
        message = "the search goes on after it has reached the goal; return as soon as a call succeeds"
    )]
    KeepsSearching,
    #[strum(
        message = "a direction is missing; all four are needed, so look for a repeated entry in their table"
    )]
    DirectionMissing,
    #[strum(message = "the directions are tried in another order than the one asked for")]
    WrongOrder,
    #[strum(
        message = "rows and columns are swapped in reading the size; the input gives the rows first"
    )]
    SizeSwapped,
    #[strum(
        message = "rows and columns are swapped in reading a cell; the input gives the row first"
    )]
    EndsSwapped,
    #[strum(message = "rows and columns are swapped in the bounds test, which a square maze hides")]
    BoundsSwapped,
    #[strum(message = "rows and columns are swapped in the output")]
    PrintedSwapped,
    #[strum(message = "counting from 0 and from 1 are mixed up in reading the cells")]
    InputBase,
    #[strum(message = "counting from 0 and from 1 are mixed up in printing the cells")]
    OutputBase,
    #[strum(
        message = "the bounds test is off by one, as when counting from 0 and from 1 are mixed up"
    )]
    BoundsOffByOne,
    #[strum(message = "cells are counted in place of steps, which gives one too many")]
    CountsCells,
    #[strum(message = "steps are counted in place of cells, which gives one too few")]
    CountsSteps,
    #[strum(
        message = "the first route found is taken as the shortest; depth-first search, by recursion or on a stack, does not find that one first"
    )]
    FirstAsShortest,
    #[strum(message = "the search stops at the first route; it must go on to find the others")]
    StopsAtFirst,
    #[strum(message = "a stack is used in place of a queue, so cells are not taken nearest first")]
    StackForQueue,
    #[strum(message = "a goal on a wall counts as reached; test for the wall first")]
    GoalOnWall,
    #[strum(message = "a maze with no route is not handled")]
    NoRouteUnhandled,
    #[strum(message = "the route is printed backwards")]
    RouteBackwards,
    #[strum(message = "the start or the goal is left out of the printed route")]
    EndNotPrinted,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.get_message().unwrap_or_default())
    }
}
