//! Counts the best routes. As in the solver, IDA* goes first, since it needs no preparation. If that
//! takes long, the prover takes over, which seldom searches a position that leads to none again.

use super::{
    Rink, ida_star::IdaStar, lanes::Lanes, prover::Prover, thresholds::Thresholds, work::Work,
};

pub(super) struct Count {
    rink: Rink,
    limit: usize,
    most: usize,
    thresholds: Thresholds,
    opening: IdaStar,
    /// It begins the opening's last round again.
    long: Option<(Lanes, Prover)>,
    work: Work,
    /// The nodes granted so far.
    budget: u64,
}

impl Count {
    /// Counts up to `most` routes with the fewest throws, if that is at most `limit`.
    pub fn new(rink: &Rink, limit: usize, most: usize, thresholds: Thresholds) -> Self {
        Self {
            rink: rink.clone(),
            limit,
            most,
            thresholds,
            opening: IdaStar::new(rink, Some(limit)).with_thresholds(thresholds).finding_all(),
            long: None,
            work: Work::default(),
            budget: 0,
        }
    }

    /// Searches this many more nodes, and returns whether the count has ended.
    pub fn advance(&mut self, nodes: u64) -> bool {
        self.budget = self.budget.saturating_add(nodes);
        self.opening.run(self.budget.min(self.thresholds.opening_nodes), self.most);
        if !self.has_ended() && self.budget > self.thresholds.opening_nodes {
            let (lanes, prover) = self.long.get_or_insert_with(|| {
                let (lanes, rounds) = (Lanes::new(&self.rink), self.opening.round..=self.limit);
                let prover = Prover::new(&lanes, rounds, self.most, self.thresholds);
                (lanes, prover)
            });
            let until = Work::default().after(self.budget - self.opening.nodes);
            prover.run(lanes, &mut self.work, until);
        }
        self.has_ended()
    }

    pub fn routes(&self) -> usize {
        self.opening.routes.max(self.prover().map_or(0, |prover| prover.routes))
    }

    /// The throws of each route, if there are any.
    pub fn throws(&self) -> usize {
        self.prover().map_or(self.opening.round, |prover| prover.round)
    }

    /// Whether there are no more routes than these.
    pub fn is_complete(&self) -> bool {
        self.has_ended() && self.routes() < self.most
    }

    pub fn nodes(&self) -> u64 {
        self.opening.nodes + self.work.nodes()
    }

    fn prover(&self) -> Option<&Prover> {
        self.long.as_ref().map(|(_, prover)| prover)
    }

    fn has_ended(&self) -> bool {
        self.routes() >= self.most || self.prover().map_or(self.opening.over, |prover| prover.over)
    }
}
