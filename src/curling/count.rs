//! Counts the best routes. A position that leads to none is searched once, however it is reached.

use std::ops::RangeInclusive;

use super::{Rink, lanes::Lanes, prover::Prover, work::Work};

pub(super) struct Count {
    lanes: Lanes,
    prover: Prover,
    most: usize,
    work: Work,
}

impl Count {
    /// Counts up to `most` routes with the fewest throws, which must not be below the range.
    pub fn new(rink: &Rink, throws: RangeInclusive<usize>, most: usize) -> Self {
        let lanes = Lanes::new(rink);
        Self { prover: Prover::new(&lanes, throws, most), lanes, most, work: Work::default() }
    }

    /// Searches this many more nodes, and returns whether the count has ended.
    pub fn advance(&mut self, nodes: u64) -> bool {
        self.prover.run(&self.lanes, &mut self.work, nodes);
        self.prover.over
    }

    pub fn routes(&self) -> usize {
        self.prover.routes
    }

    /// The throws of each route, if there are any.
    pub fn throws(&self) -> usize {
        self.prover.round
    }

    /// Whether there are no more routes than these.
    pub fn is_complete(&self) -> bool {
        self.prover.over && self.routes() < self.most
    }

    pub fn nodes(&self) -> u64 {
        self.work.nodes()
    }
}
