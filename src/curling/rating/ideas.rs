//! The throws of a route that a player would not try without a reason.

use serde::Serialize;
use strum::VariantNames;

use crate::{
    curling::{Rink, rules::cells_entered},
    grid::Direction,
    motion::Motion,
};

/// Something that a route asks a player to think of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Idea {
    /// The first throw heads away from the goal.
    GoingAway,
    /// The stone backs off from a block beside it, and is then thrown at that block.
    RunUp,
    /// The stone comes back, later, to pass where it has broken a block.
    Gap,
}

pub(super) fn of_route(rink: &Rink, route: &[Direction]) -> Vec<Idea> {
    let throws = rink.replay(route);
    let (start, goal) = (rink.stone(), rink.board.goal);
    let goes_away = |first: &Motion| {
        let (down, right) = first.direction.delta();
        let offset = |from: usize, to: usize| to as isize - from as isize;
        down * offset(start.row, goal.row) + right * offset(start.col, goal.col) < 0
    };
    let is_run_up =
        |pair: &[Motion]| pair[1].broke == Some(pair[0].from.step(pair[0].direction.opposite()));
    let leaves_a_gap = |index: usize| {
        let mut later = throws.iter().skip(index + 2).flat_map(cells_entered);
        // Going straight on through the block just broken takes no foresight.
        let goes_on = route.get(index + 1) == Some(&route[index]);
        !goes_on && later.any(|cell| Some(cell) == throws[index].broke)
    };
    let found = [
        (Idea::GoingAway, throws.first().is_some_and(goes_away)),
        (Idea::RunUp, throws.windows(2).any(is_run_up)),
        (Idea::Gap, (0..throws.len()).any(leaves_a_gap)),
    ];
    found.into_iter().filter_map(|(idea, is_there)| is_there.then_some(idea)).collect()
}
