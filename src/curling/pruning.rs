//! The fast exact search. IDA* goes first, since it needs no preparation and settles nearly every
//! board. If it takes long, it hands over to the long search, which begins its last round again.

use super::{Rink, ida_star::IdaStar, long::LongSearch, thresholds::Thresholds};
use crate::motion::Motion;

pub(super) struct Pruning {
    most_routes: usize,
    opening: IdaStar,
    long: Option<LongSearch>,
    /// The nodes granted so far.
    budget: u64,
    /// The nodes that count as used. A turn of the long search may run past the budget, so the rest
    /// of it is taken from the next, and the turn that ends the search counts as one node.
    pub nodes: u64,
}

impl Pruning {
    /// Looks for up to `most_routes` routes with the fewest throws, if that is within the limit.
    pub fn new(
        rink: &Rink,
        limit: Option<usize>,
        most_routes: usize,
        thresholds: Thresholds,
    ) -> Self {
        let mut opening = IdaStar::new(rink, limit);
        (opening.thresholds, opening.finds_all) = (thresholds, most_routes > 1);
        Self { most_routes, opening, long: None, budget: 0, nodes: 0 }
    }

    /// Counts up to `most_routes` best routes on a board whose par is known.
    pub fn counting(rink: &Rink, par: usize, most_routes: usize) -> Self {
        Self::new(rink, Some(par), most_routes, Thresholds::USUAL).starting_at(par)
    }

    /// Leaves out the rounds for shorter routes, which another search has ruled out.
    pub fn starting_at(mut self, lower_bound: usize) -> Self {
        self.opening.round = lower_bound.saturating_sub(1);
        self
    }

    /// Searches this many more nodes, and returns whether the search has ended.
    pub fn advance(&mut self, nodes: u64) -> bool {
        self.budget = self.budget.saturating_add(nodes);
        let opening_nodes = self.opening.thresholds.opening_nodes;
        self.opening.run(self.budget.min(opening_nodes), self.most_routes);
        self.nodes = self.nodes.max(self.opening.nodes);
        if !self.has_ended() && self.budget > opening_nodes {
            self.advance_long_search();
        }
        self.has_ended()
    }

    fn advance_long_search(&mut self) {
        let IdaStar { ref rink, round, max_throws, thresholds, nodes, .. } = self.opening;
        let begin = || LongSearch::new(rink, round..=max_throws, self.most_routes, thresholds);
        let long = self.long.get_or_insert_with(begin);
        while !long.is_proved() && nodes + long.nodes() < self.budget {
            self.nodes = nodes + long.nodes() + 1;
            long.take_turn();
        }
        if !long.is_proved() {
            self.nodes = self.budget;
        }
    }

    pub fn has_ended(&self) -> bool {
        self.routes() >= self.most_routes
            || self.long.as_ref().map_or(self.opening.over, LongSearch::is_proved)
    }

    /// No route is shorter, and those that have been counted are this long.
    pub fn lower_bound(&self) -> usize {
        self.long.as_ref().map_or(self.opening.round, LongSearch::lower_bound)
    }

    /// The shortest route found, played by the rules. It is empty if there is none.
    pub fn best(&self) -> Vec<Motion> {
        let route = self.long.as_ref().map_or(&self.opening.route, |long| &long.best);
        route.as_ref().map(|route| self.opening.rink.replay(route)).unwrap_or_default()
    }

    pub fn routes(&self) -> usize {
        self.opening.routes.max(self.long.as_ref().map_or(0, LongSearch::routes))
    }

    /// Whether there are no more routes than it has counted.
    pub fn has_counted_all(&self) -> bool {
        self.has_ended() && self.routes() < self.most_routes
    }

    pub fn has_one_route(&self) -> bool {
        self.has_counted_all() && self.routes() == 1
    }
}
