//! Backtracking in full: a call un-marks its cell when it returns, so every route is met.
//!
//! The shortest route that it meets is therefore the shortest there is. Branch and bound adds one
//! test: a call whose depth is no less than the best length so far cannot better it, and is not made.

use super::{
    marks::{DONE, OPEN, ROUTE, WALL},
    solution::{Resumable, Solution},
    walk::Walk,
};
use crate::{
    grid::{Board, Cell, Direction, Order},
    motion::Status,
    trace::{Event, Snapshot, Step, Stepwise},
};

#[derive(Clone, Copy, PartialEq)]
enum Variant {
    Plain,
    Bounded,
    /// The mistake of leaving a cell marked, which loses every later route through it.
    NeverUnmarks,
}

#[derive(Clone)]
pub(super) struct AllRoutes {
    variant: Variant,
    walk: Walk,
    goal: Cell,
    best: Option<Vec<Direction>>,
    /// How many moves the present route is known to share with the best, which need no copying.
    shared: usize,
    routes: u64,
    over: bool,
}

impl AllRoutes {
    pub fn new(board: &Board, order: Order) -> Self {
        let (variant, walk) = (Variant::Plain, Walk::new(board, order));
        Self { variant, walk, goal: board.goal, best: None, shared: 0, routes: 0, over: false }
    }

    pub fn bounded(board: &Board, order: Order) -> Self {
        Self { variant: Variant::Bounded, ..Self::new(board, order) }
    }

    pub fn never_unmarking(board: &Board, order: Order) -> Self {
        Self { variant: Variant::NeverUnmarks, ..Self::new(board, order) }
    }

    fn begin(&mut self) -> Step {
        let start = self.walk.here;
        if start == self.goal {
            self.over = true;
            return Step::at(self.arrive(), start, 0);
        }
        self.walk.begin();
        Step::at(Event::Enter, start, 1)
    }

    fn arrive(&mut self) -> Event {
        self.routes += 1;
        if self.is_no_better() {
            return Event::GoalAgain;
        }
        let best = self.best.get_or_insert_default();
        best.truncate(self.shared);
        best.extend(self.walk.moves(self.shared..self.walk.depth()));
        self.shared = self.walk.depth().saturating_sub(1);
        Event::Goal
    }

    fn is_about_to_enter(&self) -> bool {
        let Walk { shape, here, ref marks, .. } = self.walk;
        if self.walk.depth() == 0 {
            return here != self.goal;
        }
        let next = self.walk.next_direction().and_then(|way| shape.neighbour(here, way));
        let is_cut = self.variant == Variant::Bounded && self.is_no_better();
        !is_cut
            && next.is_some_and(|next| next != self.goal && marks.get(shape.index(next)) == OPEN)
    }

    /// Whether one more move makes the present route at least as long as the best.
    fn is_no_better(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.len() <= self.walk.depth())
    }

    #[inline]
    fn give_up(&mut self) -> Step {
        let step =
            self.walk.give_up(if self.variant == Variant::NeverUnmarks { DONE } else { OPEN });
        self.shared = self.shared.min(self.walk.depth().saturating_sub(1));
        self.over = self.walk.depth() == 0;
        step
    }

    #[inline]
    fn try_direction(&mut self, direction: Direction) -> Step {
        let (from, moves) = (self.walk.here, self.walk.depth());
        let Some(next) = self.walk.shape.neighbour(from, direction) else {
            return Step::at(Event::OffBoard, from, moves).towards(direction, from);
        };
        let event = match self.walk.marks.get(self.walk.shape.index(next)) {
            WALL => Event::Blocked,
            ROUTE => Event::OnRoute,
            DONE => Event::Seen,
            _ if self.variant == Variant::Bounded && self.is_no_better() => Event::Cut,
            _ if next == self.goal => self.arrive(),
            _ => {
                self.walk.enter(next, direction);
                Event::Enter
            }
        };
        Step::at(event, from, self.walk.depth()).towards(direction, next).with_value(moves)
    }
}

impl Stepwise for AllRoutes {
    #[inline(always)]
    fn step(&mut self) -> Option<Step> {
        if self.over {
            None
        } else if self.walk.depth() == 0 {
            Some(self.begin())
        } else if let Some(direction) = self.walk.take_direction() {
            Some(self.try_direction(direction))
        } else {
            Some(self.give_up())
        }
    }

    fn snapshot(&self) -> Snapshot {
        let mut walk = self.walk.clone();
        // By the end no call is running and no cell is on the route, so only `entered` has the answer.
        if let Some(best) = self.best.as_ref().filter(|_| self.over) {
            let mut cell = walk.here;
            for &direction in best {
                cell = cell.step(direction);
                let index = walk.shape.index(cell);
                walk.marks.enter(index, walk.marks.get(index), direction);
            }
        }
        let best = self.best.as_ref().map(Vec::len);
        Snapshot { best, routes: Some(self.routes), ..walk.snapshot() }
    }

    fn bytes(&self) -> usize {
        self.walk.shape.area() + self.walk.depth() + self.best.as_ref().map_or(0, Vec::len)
    }
}

impl Resumable for AllRoutes {
    /// Counts calls and not steps, so that a budget of nodes is exact.
    fn resume(&mut self, calls: u64) -> bool {
        let until = self.walk.visited.saturating_add(calls);
        while (self.walk.visited < until || !self.is_about_to_enter()) && self.step().is_some() {}
        self.over
    }

    fn solution(&self) -> Solution {
        let solution = Solution::new(self.best.clone(), self.walk.visited, self.over);
        if self.over { solution } else { Solution { status: Status::Stopped, ..solution } }
    }
}
