//! Runs one of the wrong programs on a board.

use std::collections::VecDeque;

use super::{
    LIMIT,
    array::{Array, BLOCK, GOAL, ICE, START},
    flaw_of,
    models::{AtGoal, Marks, Program, Search, Start},
    rink,
};
use crate::{
    check::{
        Mistake::*,
        Ruling,
        answer::{Answer, Point},
        case::Case,
        diagnosis::{Budget, Fit, Model, Observation},
    },
    curling::{Options, solve},
    grid::{Cell, Direction, Shape},
    motion::{Motion, Outcome, Status},
};

/// Stands for no limit, where a stone that breaks nothing could go on for ever.
const DEEPEST: usize = 60;

/// The throws that a program answers, and the route that it found on this board, if any.
struct Found {
    throws: Option<usize>,
    route: Vec<Motion>,
}

impl Found {
    fn answer(&self) -> i64 {
        self.throws.map_or(-1, |throws| throws as i64)
    }
}

impl Model for Program {
    fn fit(&self, seen: &Observation, budget: &mut Budget) -> Fit {
        let found = self.run_after(seen, budget);
        found.is_some_and(|found| *seen.answer() == Answer::Number(found.answer())).into()
    }

    fn illustrate(&self, seen: &Observation, ruling: &mut Ruling) {
        // The throws on a misread board mean nothing on the true one.
        if self.has(SidesSwapped) || self.has_one_row {
            return;
        }
        if let Some(Found { route, .. }) = self.run_after(seen, &mut Budget::for_one_case()) {
            ruling.flaw =
                flaw_of(&route, seen.case(), self.has(BlocksNotRestored) || self.has(SharedRows));
            ruling.route = route;
        }
    }
}

impl Program {
    /// What it prints for an input of this one board.
    pub fn answer_alone(&self, case: &Case) -> Option<i64> {
        Some(self.run(case, &[], None, &mut Budget::for_one_case())?.answer())
    }

    fn run_after(&self, seen: &Observation, budget: &mut Budget) -> Option<Found> {
        let earlier = if self.has(LeftoverCells) { &seen.cases[..seen.index] } else { &[] };
        let carried = match seen.answers[..seen.index] {
            [.., Answer::Number(before)] if self.has(NotReset) => before.try_into().ok(),
            _ => None,
        };
        self.run(seen.case(), earlier, carried, budget)
    }

    fn limit(&self) -> Option<usize> {
        let limit = LIMIT + usize::from(self.has(LimitEleven)) - usize::from(self.has(LimitNine));
        (!self.has(NoLimit)).then_some(limit)
    }

    /// `carried` is the best answer that it begins with.
    fn run(
        &self,
        case: &Case,
        earlier: &[Case],
        carried: Option<usize>,
        budget: &mut Budget,
    ) -> Option<Found> {
        budget.spend(case.area() + earlier.iter().map(Case::area).sum::<usize>() / 8)?;
        let keeps_the_rules =
            |mistake| [LimitNine, LimitEleven, NoLimit, NotReset].contains(mistake);
        if !self.mistakes.iter().all(keeps_the_rules) {
            return Run::new(self, case, earlier, carried, budget).finish();
        }
        // Without a limit, only the true solver is fast enough.
        let solution = solve(&rink(case), Options::with_limit(self.limit()));
        budget.spend(solution.nodes as usize)?;
        let found = match solution.par() {
            Some(par) if carried.is_none_or(|best| par <= best) => {
                Found { throws: Some(par), route: solution.throws }
            }
            _ => Found { throws: carried, route: vec![] },
        };
        (solution.status != Status::Stopped).then_some(found)
    }
}

#[derive(Clone, Copy)]
struct Throw {
    direction: Direction,
    from: Point,
    to: Point,
    broke: Option<Point>,
}

enum Landing {
    Goal(Throw),
    Rests(Throw),
    /// The program does not make this throw, and goes on to the next.
    Skipped,
    /// It does not make this throw or the ones after it.
    GivesUp,
}

struct Run<'a> {
    program: &'a Program,
    budget: &'a mut Budget,
    array: Array,
    start: Point,
    limit: usize,
    /// The throws after which each cell was marked.
    marks: Vec<Option<usize>>,
    branch: Vec<Throw>,
    best: Option<usize>,
    best_route: Vec<Throw>,
}

impl<'a> Run<'a> {
    fn new(
        program: &'a Program,
        case: &Case,
        earlier: &[Case],
        carried: Option<usize>,
        budget: &'a mut Budget,
    ) -> Self {
        let (mut shape, mut digits) = (case.grid.shape, case.grid.cells().to_vec());
        let start = shape.index(case.start);
        digits[start] = if program.start == Start::Ice { ICE } else { START };
        digits[shape.index(case.goal)] = GOAL;
        if program.has(SidesSwapped) {
            shape = Shape { width: shape.height, height: shape.width };
        }
        if program.has_one_row {
            digits = digits[shape.area() - shape.width..].repeat(shape.height);
        }
        let mut marks = vec![None; program.marks.map_or(0, |_| shape.area())];
        if program.marks_start {
            marks[start] = Some(0);
        }
        Self {
            program,
            budget,
            array: Array::new(program.layout, program.heeds, shape, &digits, earlier),
            start: shape.cell(start).into(),
            limit: program.limit().unwrap_or(DEEPEST),
            marks,
            branch: vec![],
            best: carried,
            best_route: vec![],
        }
    }

    /// `None` if the budget ran out, as for all the searches below.
    fn finish(mut self) -> Option<Found> {
        let limit = self.limit;
        match self.program.search {
            Search::Recursive => self.call(self.start)?,
            Search::Deepening => {
                for round in 1..=limit {
                    self.limit = round;
                    self.call(self.start)?;
                    if self.best.is_some() {
                        break;
                    }
                }
            }
            Search::Queue | Search::SharedQueue | Search::SharedStack => self.work_through()?,
        }
        let throws = self.best.filter(|&best| best <= limit);
        let route = if throws.is_some() { self.motions() } else { vec![] };
        Some(Found { throws, route })
    }

    /// A point outside the board is drawn at the edge.
    fn motions(&self) -> Vec<Motion> {
        let Shape { width, height } = self.array.shape;
        let cell = |Point { row, col }| {
            let within = |at: i64, side: usize| at.clamp(0, side as i64 - 1) as usize;
            Cell::new(within(row, height), within(col, width))
        };
        let motion = |(number, throw): (usize, &Throw)| Motion {
            direction: throw.direction,
            from: cell(throw.from),
            to: cell(throw.to),
            broke: throw.broke.and_then(|block| block.cell(self.array.shape)),
            outcome: if number == self.best_route.len() { Outcome::Goal } else { Outcome::Moved },
        };
        (1..).zip(&self.best_route).map(motion).collect()
    }

    fn throw(&self, from: Point, direction: Direction) -> Landing {
        let program = self.program;
        let last = self.branch.last().map(|throw| throw.direction);
        if program.has(MustTurn) && last == Some(direction)
            || program.never_goes_back && last == Some(direction.opposite())
            || program.tests_first_cell && from.step(direction).cell(self.array.shape).is_none()
        {
            return Landing::Skipped;
        }
        let mut stone = from;
        let obstacle = loop {
            match self.array.look(stone.step(direction)) {
                Some(GOAL) if !program.has(SlidesOverGoal) => break Some(GOAL),
                Some(ICE | GOAL) => stone = stone.step(direction),
                obstacle => break obstacle,
            }
        };
        let (ahead, has_moved) = (stone.step(direction), stone != from);
        let throw = |to, broke| Throw { direction, from, to, broke };
        let fails = |gives_up| if gives_up { Landing::GivesUp } else { Landing::Skipped };
        let may_hit_beside = program.has(AdjacentThrow)
            || obstacle == Some(START) && program.start == Start::BreaksFromBeside;
        match obstacle {
            Some(GOAL) if !has_moved && program.has(AdjacentGoal) => Landing::Skipped,
            Some(GOAL) => Landing::Goal(throw(ahead, None)),
            None if has_moved && program.has(EdgeStops) => Landing::Rests(throw(stone, None)),
            None if has_moved => fails(program.gives_up.over_edge),
            None => fails(program.gives_up.beside_edge),
            Some(_) if !has_moved && !may_hit_beside => fails(program.gives_up.beside_block),
            Some(_) if self.array.look(stone) == Some(GOAL) => Landing::Goal(throw(stone, None)),
            Some(START) if program.start == Start::LosesTheStone => Landing::Skipped,
            Some(START) if program.start == Start::NeverBreaks => {
                Landing::Rests(throw(stone, None))
            }
            Some(_) => {
                let to = if program.has(StopsOnBlock) { ahead } else { stone };
                Landing::Rests(throw(to, Some(ahead).filter(|_| !program.has(BlocksNeverBreak))))
            }
        }
    }

    /// Whether the present branch is given up before its next throw.
    fn is_cut(&self, is_first_throw: bool) -> bool {
        let (program, made) = (self.program, self.branch.len());
        let is_pruned = self.best.is_some_and(|best| match program.style.prune {
            _ if program.has(FirstRoute) && !program.keeps_last_route => true,
            Some(prune) => (is_first_throw || prune.at_each_throw) && made + prune.ahead > best,
            // Where the style changes nothing, pruning only saves us time.
            None => !program.depends_on_style() && made + 1 >= best,
        });
        is_pruned || made >= self.limit + program.style.spare_throws
    }

    fn arrive(&mut self, throw: Throw) {
        let throws = self.branch.len() + 1;
        if self.program.keeps_last_route || self.best.is_none_or(|best| throws < best) {
            self.best = Some(throws);
            self.best_route = [&self.branch[..], &[throw]].concat();
        }
    }

    /// Makes each throw from the end of the branch, and hands on those that come to rest.
    fn try_throws(
        &mut self,
        from: Point,
        mut go_on: impl FnMut(&mut Self, Throw) -> Option<()>,
    ) -> Option<()> {
        let style = self.program.style;
        if style.at_goal == AtGoal::LooksFirst && !self.is_cut(true) {
            for direction in style.order.0 {
                if let Landing::Goal(throw) = self.throw(from, direction) {
                    self.arrive(throw);
                    return Some(());
                }
            }
        }
        for (tried, direction) in style.order.0.into_iter().enumerate() {
            self.budget.spend(1)?;
            if self.is_cut(tried == 0) {
                break;
            }
            match self.throw(from, direction) {
                Landing::Goal(throw) => {
                    self.arrive(throw);
                    if style.at_goal == AtGoal::Returns {
                        break;
                    }
                }
                Landing::Rests(throw) if self.mark(throw.to) => go_on(self, throw)?,
                Landing::GivesUp => break,
                _ => {}
            }
        }
        Some(())
    }

    fn call(&mut self, from: Point) -> Option<()> {
        self.try_throws(from, |run, throw| {
            let broken = throw.broke.map(|block| (block, run.array.replace(block, ICE)));
            run.branch.push(throw);
            run.call(throw.to)?;
            run.branch.pop();
            if let Some((block, was)) = broken.filter(|_| !run.program.has(BlocksNotRestored)) {
                run.array.replace(block, was);
            }
            if run.program.marks == Some(Marks::UntilReturn) {
                run.mark_at(throw.to).map(Option::take);
            }
            Some(())
        })
    }

    /// The searches that keep their branches in a queue or on a stack.
    fn work_through(&mut self) -> Option<()> {
        let search = self.program.search;
        let is_shared = search != Search::Queue || self.program.has(BlocksNotRestored);
        let mut waiting = VecDeque::from([vec![]]);
        loop {
            let next = match search {
                Search::SharedStack => waiting.pop_back(),
                _ => waiting.pop_front().filter(|_| self.best_route.is_empty()),
            };
            let Some(branch): Option<Vec<Throw>> = next else { return Some(()) };
            self.budget.spend(branch.len() * 4)?;
            let own_blocks =
                || branch.iter().filter(|_| !is_shared).filter_map(|throw| throw.broke);
            own_blocks().for_each(|block| _ = self.array.replace(block, ICE));
            self.branch.clone_from(&branch);
            self.try_throws(branch.last().map_or(self.start, |throw| throw.to), |run, throw| {
                if let Some(block) = throw.broke.filter(|_| is_shared) {
                    run.array.replace(block, ICE);
                }
                waiting.push_back([&branch[..], &[throw]].concat());
                Some(())
            })?;
            own_blocks().for_each(|block| _ = self.array.replace(block, BLOCK));
        }
    }

    fn mark_at(&mut self, point: Point) -> Option<&mut Option<usize>> {
        let shape = self.array.shape;
        self.marks.get_mut(shape.index(point.cell(shape)?))
    }

    /// Marks a cell if this program keeps marks, and returns whether the search may go on from it.
    fn mark(&mut self, point: Point) -> bool {
        let (kept, throws) = (self.program.marks, self.branch.len() + 1);
        let Some(mark) = self.mark_at(point) else { return true };
        let is_new = mark.is_none_or(|then| kept == Some(Marks::UnlessSooner) && throws < then);
        if is_new {
            *mark = Some(throws);
        }
        is_new
    }
}
