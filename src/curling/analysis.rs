//! What a puzzle maker wants to know: par, the number of best routes, and the blocks that idle.

use serde::Serialize;
use strum::VariantNames;

use super::{
    Options, Rating, Rink, Search, Solution, pruning::Pruning, sheet::Sheet,
    stop_bound::may_stop_in_line_with_goal, thresholds::Thresholds,
};
use crate::{
    grid::{Cell, Direction},
    motion::{Outcome, Status},
};

/// Why a board has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Obstacle {
    /// Every first throw is refused or leaves the board.
    CannotMove,
    /// No cell where the stone could stop is in the goal's row or column.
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

/// Finds par and counts the best routes, or says why there are none. Each of the two may take
/// `options.max_nodes`.
pub fn analyse(rink: &Rink, options: Options) -> Analysis {
    let mut analyser = Analyser::new(rink, options);
    if analyser.seek_par(options.max_nodes) {
        analyser.advance(options.max_nodes);
    }
    analyser.analysis()
}

/// An analysis that runs a budget of nodes at a time. Short routes are ruled out first, so whether
/// there is one within the limit is known long before the rest.
///
/// ```
/// use curlmaze::{Status, curling::{Analyser, Options, Rink}};
///
/// let rink = Rink::from_rows(&[[2, 0, 1, 1, 3]])?;
/// let mut analyser = Analyser::new(&rink, Options::with_limit(Some(2)));
/// while !analyser.advance(1000) {}
/// assert_eq!((analyser.status(), analyser.analysis().par), (Status::Unsolvable, Some(3)));
/// # Ok::<(), curlmaze::Error>(())
/// ```
pub struct Analyser {
    rink: Rink,
    max_throws: usize,
    /// Has no limit, and is not needed if an earlier search has proved par, or that there is no route.
    search: Option<Search>,
    solution: Solution,
    /// Begun once par is proved.
    count: Option<Pruning>,
}

impl Analyser {
    /// Prepares an analysis. `options.max_nodes` plays no part: the caller sets each budget.
    pub fn new(rink: &Rink, options: Options) -> Self {
        Self::with_search(
            Search::new(rink, Options { max_throws: None, ..options }),
            options.max_throws,
        )
    }

    /// Prepares an analysis of a search's board that does not look again for what it has proved.
    pub fn after(earlier: &Search) -> Self {
        let (solution, limit) = (earlier.solution(), earlier.max_throws);
        let is_settled = match solution.status {
            Status::Unsolvable => limit.is_none(),
            status => status == Status::Solved,
        };
        if !is_settled {
            return Self::with_search(Search::beyond(&earlier.rink, solution.lower_bound), limit);
        }
        let (rink, max_throws) = (earlier.rink.clone(), limit.unwrap_or(usize::MAX));
        Self { rink, max_throws, search: None, solution, count: None }
    }

    fn with_search(search: Search, max_throws: Option<usize>) -> Self {
        Self {
            rink: search.rink.clone(),
            max_throws: max_throws.unwrap_or(usize::MAX),
            solution: search.solution(),
            search: Some(search),
            count: None,
        }
    }

    /// Searches up to `nodes` more positions, and returns whether the analysis is complete.
    pub fn advance(&mut self, nodes: u64) -> bool {
        let before = self.solution.nodes;
        if !self.seek_par(nodes) {
            return false;
        }
        let Some(par) = self.solution.par() else { return true };
        let begin = || Pruning::counting(&self.rink, par, Analysis::MOST_ROUTES);
        let left = nodes.saturating_sub(self.solution.nodes - before);
        self.count.get_or_insert_with(begin).advance(left)
    }

    /// Returns whether it has proved par, or that there is no route.
    fn seek_par(&mut self, nodes: u64) -> bool {
        if let Some(search) = &mut self.search {
            search.advance(nodes);
            self.solution = search.solution();
        }
        self.solution.status != Status::Stopped
    }

    /// The board's rating, whatever the limit, once it is known whether there is one best route or more.
    pub fn rating(&self) -> Option<Rating> {
        let count = self.count.as_ref().filter(|count| count.has_ended() || count.routes() > 1)?;
        Some(Rating::of_route(&self.rink, &self.solution.moves(), count.has_one_route()).0)
    }

    /// `Solved` once there is a route within the limit, though it may not yet be proved best.
    /// `Stopped` while par could be on either side of the limit.
    pub fn status(&self) -> Status {
        let solution = &self.solution;
        if solution.lower_bound > self.max_throws {
            Status::Unsolvable
        } else if (1..=self.max_throws).contains(&solution.throws.len()) {
            Status::Solved
        } else {
            solution.status
        }
    }

    /// What is known so far.
    pub fn analysis(&self) -> Analysis {
        let solution = &self.solution;
        let mut analysis = Analysis { par: solution.par(), ..Analysis::default() };
        if solution.status == Status::Unsolvable {
            analysis.obstacle = Some(obstacle(&self.rink));
        } else if !solution.throws.is_empty() && solution.lower_bound > self.max_throws {
            analysis.obstacle = Some(Obstacle::OverLimit);
        }
        if let Some(count) = &self.count {
            (analysis.best_routes, analysis.capped) =
                (count.routes().max(1), !count.has_counted_all());
        }
        analysis
    }
}

fn obstacle(rink: &Rink) -> Obstacle {
    let moves = |direction| rink.clone().throw(direction).outcome == Outcome::Moved;
    if !Direction::ALL.into_iter().any(moves) {
        Obstacle::CannotMove
    } else if !may_stop_in_line_with_goal(&Sheet::new(rink)) {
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
        let mut count =
            Pruning::new(&without, Some(par), analysis.best_routes + 1, Thresholds::USUAL);
        if !count.advance(nodes) {
            return None;
        }
        nodes = nodes.saturating_sub(count.nodes);
        if (count.lower_bound(), count.routes()) == (par, analysis.best_routes) {
            idle.push(block);
        }
    }
    Some(idle)
}
