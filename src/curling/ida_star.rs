//! Iterative-deepening A*: depth-first rounds with a rising limit, cut short by lower bounds.
//!
//! A round finds a route if one fits its limit, because a throw is only cut when a bound shows
//! that it cannot fit. So the first route found has the fewest throws, and a round that cuts
//! nothing and finds nothing proves that there is none.
//!
//! # Why a position may be skipped, although its bound depends on the path
//!
//! `Call::through` comes from the cells that the throws so far have touched, so two paths to one
//! position can be cut in different places. Suppose that the second is skipped, and that some
//! throws from there would win within the round. The same throws win after the first path too,
//! which is as long, since both broke the same blocks. No bound cuts any part of a route that wins
//! in time, so the search after the first path would have won, and the round would have ended.

use super::{
    Rink,
    chain_bound::{ChainBound, NEVER, Stretch},
    exhaustive::{ORDER, call_stack},
    seen::{Part, Seen, zobrist},
    sheet::{Sheet, Tile},
    stop_bound::stop_bound,
    thresholds::Thresholds,
};
use crate::{
    grid::{Cell, Direction},
    trace::{Event, Snapshot, Step, Stepwise},
};

#[derive(Clone, Copy)]
struct Call {
    stone: usize,
    /// The block that broke on the way here.
    broke: usize,
    /// The key of all the blocks broken, and of the round.
    key: u64,
    /// The least `through` cost of any cell touched so far.
    through: u16,
    tried: u8,
}

#[derive(Clone)]
pub(super) struct IdaStar {
    pub rink: Rink,
    sheet: Sheet,
    chain: ChainBound,
    /// Empty until it is worth computing.
    stops: Vec<u16>,
    seen: Seen,
    calls: Vec<Call>,
    pub max_throws: usize,
    pub thresholds: Thresholds,
    /// The present round's limit. No route is shorter.
    pub round: usize,
    /// Whether a higher limit might find what this round has not.
    cut_any: bool,
    /// Whether to go on through the round, to meet every best route.
    pub finds_all: bool,
    pub over: bool,
    pub route: Option<Vec<Direction>>,
    /// How many have been found.
    pub routes: usize,
    pub nodes: u64,
}

impl IdaStar {
    pub fn new(rink: &Rink, max_throws: Option<usize>) -> Self {
        let sheet = Sheet::new(rink);
        Self {
            rink: rink.clone(),
            chain: ChainBound::new(&sheet),
            sheet,
            stops: vec![],
            seen: Seen::default(),
            calls: Vec::with_capacity(16),
            max_throws: max_throws.unwrap_or(usize::MAX),
            thresholds: Thresholds::USUAL,
            round: 0,
            cut_any: true,
            finds_all: false,
            over: false,
            route: None,
            routes: 0,
            nodes: 0,
        }
    }

    /// Searches until it is over, or has reached this many nodes or routes in all.
    #[inline(never)]
    pub fn run(&mut self, most_nodes: u64, most_routes: usize) {
        while self.nodes < most_nodes && self.routes < most_routes && self.step().is_some() {}
    }

    /// Computes both bounds for the whole board at once.
    pub fn complete_bounds(&mut self) {
        self.chain.extend_to(usize::MAX);
        if self.stops.is_empty() {
            self.stops = stop_bound(&Sheet::new(&self.rink));
        }
    }

    fn begin_round(&mut self) -> Step {
        let (start, cell) = (self.sheet.start, self.rink.stone());
        self.cut_any &= self.stops.get(start) != Some(&NEVER);
        // No round is needed for a limit that the bound at the start already rules out.
        while self.cut_any && self.route.is_none() && self.round < self.max_throws {
            self.round += 1;
            self.chain.extend_to(self.round);
            let through = self.chain.through(cell);
            if usize::from(through) <= self.round {
                self.cut_any = false;
                let key = zobrist(Part::Round, self.round);
                self.calls.push(Call { stone: start, broke: start, key, through, tried: 0 });
                return Step::at(Event::Deepen, cell, 1).with_value(self.round);
            }
            self.cut_any = through != NEVER || !self.chain.is_complete();
        }
        self.over = true;
        Step::at(Event::Finished, cell, 0)
    }

    #[inline]
    fn give_up(&mut self, call: Call) -> Step {
        self.calls.pop();
        let step = Step::at(Event::Return, self.sheet.cell(call.stone), self.calls.len());
        let Some(caller) = self.calls.last() else { return step };
        self.sheet.tiles[call.broke] = Tile::Block;
        step.towards(ORDER.0[usize::from(caller.tried) - 1], self.sheet.cell(caller.stone))
    }

    #[inline(always)]
    fn try_throw(&mut self, call: Call, direction: Direction) -> Step {
        let (mut stone, ahead) = self.sheet.slide(call.stone, direction);
        let mut value = self.calls.len();
        let event = match self.sheet.tiles[ahead] {
            Tile::Goal => {
                stone = ahead;
                self.reach_goal()
            }
            Tile::Block if stone == call.stone => Event::Blocked,
            Tile::Block => {
                let left = self.round - self.calls.len();
                let needed = self.stops.get(stone).copied().unwrap_or(1);
                let through = (usize::from(needed) <= left)
                    .then(|| self.chain_within(left, call, direction, ahead));
                let key = call.key ^ zobrist(Part::Broken, ahead);
                match through.flatten() {
                    None => {
                        self.cut_any |= needed != NEVER;
                        value = left;
                        Event::Cut
                    }
                    _ if left > self.thresholds.searched_again
                        && !self.finds_all
                        && self.seen.check_in(key ^ zobrist(Part::Stone, stone)) =>
                    {
                        Event::Seen
                    }
                    Some(through) => {
                        self.enter(Call { stone, broke: ahead, key, through, tried: 0 });
                        Event::Enter
                    }
                }
            }
            _ => Event::OffBoard,
        };
        let step = Step::at(event, self.sheet.cell(call.stone), self.calls.len());
        step.towards(direction, self.sheet.cell(stone)).with_value(value)
    }

    /// If the chain bound allows a win with `left` throws after the one that breaks `block`,
    /// returns the new least `through` cost.
    ///
    /// Either that throw is in the chain, and a cell that it touches is an anchor, or the chain
    /// goes on later from a cell that was touched before.
    #[inline(always)]
    fn chain_within(
        &self,
        left: usize,
        call: Call,
        direction: Direction,
        block: usize,
    ) -> Option<u16> {
        let first = self.sheet.cell(self.sheet.next(call.stone, direction));
        let touched = Stretch::between(first, self.sheet.cell(block));
        let mut through = usize::from(call.through);
        if through > left && !self.chain.any(touched, left, |row| row.after[direction as usize]) {
            return None;
        }
        // No cell is in level 0, so this ends.
        while self.chain.any(touched, through - 1, |row| row.through) {
            through -= 1;
        }
        Some(through as u16)
    }

    #[inline]
    fn enter(&mut self, call: Call) {
        debug_assert_eq!(
            self.sheet.tiles[call.broke],
            Tile::Block,
            "each throw breaks a new block"
        );
        self.sheet.tiles[call.broke] = Tile::Ice;
        self.calls.push(call);
        self.nodes += 1;
        if self.nodes == self.thresholds.nodes_before_stop_bound {
            self.complete_bounds();
        }
    }

    fn reach_goal(&mut self) -> Event {
        self.routes += 1;
        if self.route.is_some() {
            return Event::GoalAgain;
        }
        debug_assert_eq!(self.calls.len(), self.round, "an earlier round missed this route");
        self.route = Some(self.directions_tried());
        self.over = !self.finds_all;
        Event::Goal
    }

    /// If the latest step cut a throw: where it would stop, and the fewest throws that the bounds allow from there.
    fn latest_cut(&self) -> Option<(Cell, u32)> {
        let call = *self.calls.last()?;
        let direction = *ORDER.0.get(usize::from(call.tried).checked_sub(1)?)?;
        let (stone, ahead) = self.sheet.slide(call.stone, direction);
        if self.sheet.tiles[ahead] != Tile::Block || stone == call.stone {
            return None;
        }
        let needed = self.stops.get(stone).copied().unwrap_or(1);
        let fits = |&left: &u16| self.chain_within(left.into(), call, direction, ahead).is_some();
        // The chain of the calls before is always there to fall back on, so the search is short.
        let bound = (needed..NEVER).find(fits).map_or(u32::MAX, u32::from);
        (bound as usize > self.round - self.calls.len()).then_some((self.sheet.cell(stone), bound))
    }

    fn directions_tried(&self) -> Vec<Direction> {
        let tried = self.calls.iter().filter_map(|call| call.tried.checked_sub(1));
        tried.map(|index| ORDER.0[usize::from(index)]).collect()
    }
}

impl Stepwise for IdaStar {
    #[inline(always)]
    fn step(&mut self) -> Option<Step> {
        if self.over {
            return None;
        }
        let Some(top) = self.calls.last_mut() else { return Some(self.begin_round()) };
        let call = *top;
        top.tried += 1;
        Some(match ORDER.0.get(usize::from(call.tried)) {
            Some(&direction) => self.try_throw(call, direction),
            None => self.give_up(call),
        })
    }

    fn snapshot(&self) -> Snapshot {
        let mut rink = self.rink.clone();
        let made = self.directions_tried().into_iter().take(self.calls.len().saturating_sub(1));
        let branch: Vec<_> = made.map(|direction| rink.throw(direction)).collect();
        let tried: Vec<_> = self.calls.iter().map(|call| call.tried).collect();
        let bound = |cell| match self.chain.through(cell) {
            NEVER => u32::MAX,
            through => through.into(),
        };
        let cut = self.latest_cut();
        let number = |cell| {
            cut.filter(|&(stop, _)| stop == cell).map_or_else(|| bound(cell), |(_, bound)| bound)
        };
        Snapshot {
            marks: rink.board.grid.cells().to_vec(),
            numbers: self.sheet.shape.cells().map(number).collect(),
            bound: cut.map(|(_, bound)| bound),
            pending: call_stack(&rink, &branch, &tried),
            pending_count: tried.len(),
            throws: self.route.as_ref().map_or(branch, |route| self.rink.replay(route)),
            visited: self.nodes,
            best: self.route.as_ref().map(Vec::len),
            limit: (self.round > 0).then_some(self.round),
            ..Snapshot::default()
        }
    }

    fn bytes(&self) -> usize {
        self.seen.bytes()
            + self.chain.bytes()
            + 3 * self.sheet.tiles.len()
            + size_of_val(&self.calls[..])
    }
}
