//! What a puzzle maker wants to know: par, the number of best routes, and the blocks that idle.

use serde::Serialize;
use strum::VariantNames;

use super::{Options, Rink, ida_star::IdaStar, solve};
use crate::{
    grid::{Cell, Direction},
    motion::{Outcome, Status},
    trace::{Event, Stepwise},
};

/// Why a board has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Obstacle {
    /// Every first throw is refused or leaves the board.
    CannotMove,
    /// No cell where the stone could stop lines up with the goal.
    NothingLinesUp,
    /// Every sequence of throws comes to an end short of the goal.
    RunsOut,
    /// There is a route, but it takes more throws than the limit.
    OverLimit,
}

/// A board as its maker sees it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Analysis {
    /// The fewest throws, whatever the limit, if that was proved.
    pub par: Option<usize>,
    /// The routes of that length, up to [`Analysis::MOST_ROUTES`].
    pub best_routes: usize,
    /// Whether the count stopped early, so that there may be more.
    pub capped: bool,
    /// Why there is no answer within the limit, if there is none and the reason is known.
    pub obstacle: Option<Obstacle>,
}

impl Analysis {
    /// Best routes are counted this far.
    pub const MOST_ROUTES: usize = 1000;
}

/// Finds par and counts the best routes, or says why there are none.
pub fn analyse(rink: &Rink, options: Options) -> Analysis {
    let solution = solve(rink, Options { max_throws: None, ..options });
    let mut analysis = Analysis { par: solution.par(), ..Analysis::default() };
    if solution.status == Status::Unsolvable {
        analysis.obstacle = Some(obstacle(rink));
    } else if !solution.throws.is_empty()
        && options.max_throws.is_some_and(|limit| solution.lower_bound > limit)
    {
        analysis.obstacle = Some(Obstacle::OverLimit);
    }
    if let Some(par) = analysis.par {
        let count = count_best_routes(rink, par, Analysis::MOST_ROUTES, options.max_nodes);
        (analysis.best_routes, analysis.capped) = (count.routes.max(1), !count.complete);
    }
    analysis
}

fn obstacle(rink: &Rink) -> Obstacle {
    let moves = |direction| rink.clone().throw(direction).outcome == Outcome::Moved;
    if !Direction::ALL.into_iter().any(moves) {
        Obstacle::CannotMove
    } else if IdaStar::new(rink, None).start_is_cut_off() {
        Obstacle::NothingLinesUp
    } else {
        Obstacle::RunsOut
    }
}

/// The blocks that could each be taken away without changing par or the number of best routes.
///
/// Returns `None` if the board has no proved par, its routes are too many to count, or
/// `options.max_nodes` runs out.
pub fn idle_blocks(rink: &Rink, options: Options) -> Option<Vec<Cell>> {
    let analysis = analyse(rink, options);
    let par = analysis.par.filter(|_| !analysis.capped)?;
    let (mut idle, mut nodes) = (vec![], options.max_nodes);
    for block in rink.board.grid.blocks() {
        let mut without = rink.clone();
        without.board.grid.set_blocked(block, false);
        let count = count_best_routes(&without, par, analysis.best_routes + 1, nodes);
        nodes = nodes.checked_sub(count.nodes).filter(|&left| left > 0)?;
        if count.routes == analysis.best_routes && count.first.len() == par {
            idle.push(block);
        }
    }
    Some(idle)
}

pub(super) struct Count {
    /// The first best route met; empty if there is none.
    pub first: Vec<Direction>,
    pub routes: usize,
    /// False if the count stopped at its cap or ran out of nodes.
    pub complete: bool,
    pub nodes: u64,
}

/// Counts the routes with the fewest throws, if that is at most `limit`.
pub(super) fn count_best_routes(rink: &Rink, limit: usize, most: usize, max_nodes: u64) -> Count {
    let mut search = IdaStar::new(rink, Some(limit)).finding_all();
    let mut routes = 0;
    while routes < most && search.nodes < max_nodes {
        let Some(step) = search.step() else { break };
        routes += usize::from(matches!(step.event, Event::Goal | Event::GoalAgain));
    }
    Count {
        routes,
        complete: search.over,
        nodes: search.nodes,
        first: search.route.unwrap_or_default(),
    }
}
