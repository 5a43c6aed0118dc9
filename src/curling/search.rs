//! The solver: an exact search that can be resumed.

use strum::{Display, EnumString, VariantArray, VariantNames};

use super::{
    Rink,
    exhaustive::{Exhaustive, Variant},
    ida_star::IdaStar,
    pruning::Pruning,
    thresholds::Thresholds,
};
use crate::{
    grid::Direction,
    motion::{Motion, Status},
    trace::{Stepwise, Trace},
};

/// How to search. Every way is exact.
// A discriminant is the number in a link, and so never changes.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantArray, VariantNames, Display,
)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Algorithm {
    /// Iterative deepening under lower bounds.
    #[default]
    Pruning = 0,
    /// Depth-first search through every sequence of throws.
    Exhaustive = 1,
    /// The same, but a branch is cut once it cannot win sooner than the best so far.
    BranchAndBound = 2,
}

/// What to search for, and how. Start from `Options::default()` and set fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The most throws allowed: 10 by default, as at the judge, or `None` for no limit.
    pub max_throws: Option<usize>,
    /// The work that [`solve`] may do before it stops. A node is a position, or in a long search as
    /// much work as an ordinary position takes.
    pub max_nodes: u64,
    /// The search to use.
    pub algorithm: Algorithm,
}

impl Options {
    /// The defaults, with another throw limit.
    pub fn with_limit(max_throws: Option<usize>) -> Self {
        Self { max_throws, ..Self::default() }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self { max_throws: Some(10), max_nodes: 10_000_000, algorithm: Algorithm::default() }
    }
}

/// What a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What is proved.
    pub status: Status,
    /// The route; when stopped, the best one found, if any.
    pub throws: Vec<Motion>,
    /// No route is shorter than this.
    pub lower_bound: usize,
    /// The work done, as [`Options::max_nodes`] counts it.
    pub nodes: u64,
}

impl Solution {
    /// The direction of each throw.
    pub fn moves(&self) -> Vec<Direction> {
        self.throws.iter().map(|motion| motion.direction).collect()
    }

    /// The fewest throws, if the board is solved.
    pub fn par(&self) -> Option<usize> {
        (self.status == Status::Solved).then_some(self.throws.len())
    }
}

/// Finds the fewest throws.
///
/// ```
/// use curlmaze::curling::{Options, Rink, solve};
///
/// let rink = Rink::from_rows(&[[2, 0, 1, 1, 3]])?;
/// assert_eq!(solve(&rink, Options::default()).par(), Some(3));
/// # Ok::<(), curlmaze::Error>(())
/// ```
pub fn solve(rink: &Rink, options: Options) -> Solution {
    let mut search = Search::new(rink, options);
    search.advance(options.max_nodes);
    search.solution()
}

/// Records the search step by step. What only serves long runs is left out.
pub fn trace(rink: &Rink, options: Options) -> Trace {
    match options.algorithm {
        Algorithm::Exhaustive => trace_variant(rink, options.max_throws, Variant::Plain),
        Algorithm::BranchAndBound => trace_variant(rink, options.max_throws, Variant::Bounded),
        Algorithm::Pruning => {
            let mut search = IdaStar::new(rink, options.max_throws);
            search.complete_bounds();
            Trace::record(search, rink.stone())
        }
    }
}

pub(crate) fn trace_variant(rink: &Rink, max_throws: Option<usize>, variant: Variant) -> Trace {
    Trace::record(Exhaustive::new(rink, max_throws, variant), rink.stone())
}

/// A search that runs a budget of nodes at a time. How the budget is sliced changes no result.
pub struct Search {
    pub(super) rink: Rink,
    pub(super) max_throws: Option<usize>,
    engine: Engine,
}

enum Engine {
    Exhaustive(Box<Exhaustive>),
    Pruning(Box<Pruning>),
}

impl Search {
    /// Prepares a search. `options.max_nodes` plays no part: the caller sets each budget.
    pub fn new(rink: &Rink, options: Options) -> Self {
        Self::with_thresholds(rink, options, Thresholds::USUAL)
    }

    pub(super) fn with_thresholds(rink: &Rink, options: Options, thresholds: Thresholds) -> Self {
        let Options { max_throws, algorithm, .. } = options;
        let exhaustive =
            |variant| Engine::Exhaustive(Box::new(Exhaustive::new(rink, max_throws, variant)));
        let engine = match algorithm {
            Algorithm::Exhaustive => exhaustive(Variant::Plain),
            Algorithm::BranchAndBound => exhaustive(Variant::Bounded),
            Algorithm::Pruning => {
                Engine::Pruning(Box::new(Pruning::new(rink, max_throws, 1, thresholds)))
            }
        };
        Self { rink: rink.clone(), max_throws, engine }
    }

    /// A search with no limit, for a board on which no route is shorter than `lower_bound`.
    pub(super) fn beyond(rink: &Rink, lower_bound: usize) -> Self {
        let search = Pruning::new(rink, None, 1, Thresholds::USUAL).starting_at(lower_bound);
        Self { rink: rink.clone(), max_throws: None, engine: Engine::Pruning(Box::new(search)) }
    }

    /// Searches up to `nodes` more positions, and returns whether the answer is proved.
    pub fn advance(&mut self, nodes: u64) -> bool {
        match &mut self.engine {
            Engine::Exhaustive(search) => {
                let until = search.nodes.saturating_add(nodes);
                while search.nodes < until && search.step().is_some() {}
                search.is_over()
            }
            Engine::Pruning(search) => search.advance(nodes),
        }
    }

    /// What is known so far.
    pub fn solution(&self) -> Solution {
        let (proved, throws, lower_bound, nodes) = match &self.engine {
            Engine::Exhaustive(search) => {
                (search.is_over(), search.best.clone().unwrap_or_default(), 1, search.nodes)
            }
            Engine::Pruning(search) => {
                (search.has_ended(), search.best(), search.lower_bound().max(1), search.nodes)
            }
        };
        let (status, lower_bound) = match (proved, self.max_throws) {
            (false, _) => (Status::Stopped, lower_bound),
            _ if !throws.is_empty() => (Status::Solved, throws.len()),
            (_, Some(limit)) => (Status::Unsolvable, limit.saturating_add(1)),
            (_, None) => (Status::Unsolvable, lower_bound),
        };
        Solution { status, throws, lower_bound, nodes }
    }
}
