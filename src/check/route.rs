//! Checks a route that someone has typed, and finds the first throw that breaks a rule.

use serde::Serialize;
use strum::VariantNames;

use crate::{curling::Rink, grid::Direction, motion::Outcome};

/// What became of a route. Throws are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(tag = "verdict", content = "throw", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// It reaches the goal with its last throw, which is this one.
    Wins(usize),
    /// This throw is at a block directly beside the stone.
    Blocked(usize),
    /// This throw leaves the board.
    OffBoard(usize),
    /// This throw is past the limit.
    OverLimit(usize),
    /// This throw comes after the goal was reached.
    AfterGoal(usize),
    /// It breaks no rule, but after this throw the stone is not at the goal.
    StopsShort(usize),
}

/// Plays a route under a throw limit.
pub fn check_route(rink: &Rink, moves: &[Direction], max_throws: Option<usize>) -> Verdict {
    let motions = rink.replay(moves);
    let played = motions.len();
    match (motions.last().map(|motion| motion.outcome), max_throws) {
        (_, Some(limit)) if played > limit => Verdict::OverLimit(limit + 1),
        (Some(Outcome::Blocked), _) => Verdict::Blocked(played),
        (Some(Outcome::OffBoard), _) => Verdict::OffBoard(played),
        (Some(Outcome::Goal), _) if played < moves.len() => Verdict::AfterGoal(played + 1),
        (Some(Outcome::Goal), _) => Verdict::Wins(played),
        _ => Verdict::StopsShort(played),
    }
}
