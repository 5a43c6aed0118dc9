//! What a program with each mistake would answer. The true solver knows nothing of these.

use std::collections::VecDeque;

use strum::VariantArray;

use super::{LIMIT, Mistake, true_answer};
use crate::{
    curling::Rink,
    grid::{Cell, Direction, Order, Shape},
};

const ICE: u8 = 0;
const BLOCK: u8 = 1;
const START: u8 = 2;
const GOAL: u8 = 3;

/// People write the same mistake in ways that give different answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    Plain,
    /// Branches that cannot beat, or cannot equal, the best answer are skipped.
    Prunes {
        ties: bool,
    },
    /// Running into the start loses the stone, where plainly it breaks like a block.
    StartLoses,
    StartNeverBreaks,
    /// The test for a block beside the stone misses the start.
    StartBreaksFromBeside,
    /// The stone may not go back either.
    RightAnglesOnly,
    Marks {
        kept: Marks,
        on_start: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Marks {
    ForEver,
    UntilReturn,
    /// A cell is entered again only after fewer throws.
    UnlessSooner,
    BreadthFirst,
}

/// One program that has one mistake.
#[derive(Clone, Copy, Debug)]
pub(super) struct Model {
    pub mistake: Mistake,
    style: Style,
    order: Order,
    /// Whether a call that reaches the goal skips its other directions. That is harmless by
    /// itself, but changes what a search with lasting side effects leaves behind.
    returns_at_goal: bool,
}

impl Model {
    pub fn all() -> impl Iterator<Item = Self> {
        Mistake::VARIANTS.iter().flat_map(|&mistake| {
            let marks =
                [Marks::ForEver, Marks::UntilReturn, Marks::UnlessSooner, Marks::BreadthFirst];
            let (styles, orders) = match mistake {
                Mistake::StartBlocks => (
                    vec![
                        Style::Plain,
                        Style::StartLoses,
                        Style::StartNeverBreaks,
                        Style::StartBreaksFromBeside,
                    ],
                    1,
                ),
                Mistake::MustTurn => (vec![Style::Plain, Style::RightAnglesOnly], 1),
                Mistake::FirstRoute => (vec![Style::Plain], 24),
                Mistake::BlocksNotRestored => (
                    vec![Style::Plain, Style::Prunes { ties: true }, Style::Prunes { ties: false }],
                    24,
                ),
                Mistake::VisitedMarks => {
                    let styles = marks
                        .map(|kept| [true, false].map(|on_start| Style::Marks { kept, on_start }));
                    (styles.concat(), 24)
                }
                _ => (vec![Style::Plain], 1),
            };
            let has_side_effects =
                matches!(mistake, Mistake::BlocksNotRestored | Mistake::VisitedMarks);
            let mut models = vec![];
            for style in styles {
                for order in Order::all().take(orders) {
                    let model = Self { mistake, style, order, returns_at_goal: false };
                    models.push(model);
                    models.extend(
                        has_side_effects.then_some(Self { returns_at_goal: true, ..model }),
                    );
                }
            }
            models
        })
    }

    /// The answer for a board. `before` is what the program answered for the board before it.
    pub fn answer(self, rink: &Rink, before: Option<i64>) -> Option<i64> {
        match self.mistake {
            Mistake::LimitNine => true_answer(rink, Some(LIMIT - 1)),
            Mistake::LimitEleven => true_answer(rink, Some(LIMIT + 1)),
            Mistake::NoLimit => true_answer(rink, None),
            Mistake::NotReset => {
                let answers = [true_answer(rink, Some(LIMIT))?, before.unwrap_or(-1)];
                Some(answers.into_iter().filter(|&answer| answer > 0).min().unwrap_or(-1))
            }
            _ => Some(Run::new(self, rink).answer().map_or(-1, |throws| throws as i64)),
        }
    }
}

enum Landing {
    Goal,
    Nowhere,
    Rests { stone: Cell, broke: Option<Cell> },
}

#[derive(Clone)]
struct Run {
    model: Model,
    shape: Shape,
    cells: Vec<u8>,
    start: Cell,
    /// The throws after which each cell was marked.
    marks: Vec<Option<usize>>,
    best: Option<usize>,
}

impl Run {
    fn new(model: Model, rink: &Rink) -> Self {
        let board = rink.board();
        let (mut shape, mut cells) = (board.grid.shape, board.digits());
        let start = shape.index(board.start);
        if model.mistake == Mistake::SidesSwapped {
            shape = Shape { width: shape.height, height: shape.width };
        }
        if model.mistake != Mistake::StartBlocks {
            cells[start] = ICE;
        }
        let mut marks = vec![None; cells.len()];
        marks[start] = matches!(model.style, Style::Marks { on_start: true, .. }).then_some(0);
        Self { model, shape, cells, start: shape.cell(start), marks, best: None }
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.model.mistake == mistake
    }

    fn answer(mut self) -> Option<usize> {
        if matches!(self.model.style, Style::Marks { kept: Marks::BreadthFirst, .. }) {
            return self.breadth_first();
        }
        self.depth_first(self.start, None, 1);
        self.best
    }

    fn throw(&self, from: Cell, direction: Direction) -> Landing {
        let at = |cell| self.cells[self.shape.index(cell)];
        let mut stone = from;
        let obstacle = loop {
            match self.shape.neighbour(stone, direction) {
                Some(next) if at(next) == GOAL && !self.has(Mistake::SlidesOverGoal) => {
                    return Landing::Goal;
                }
                Some(next) if at(next) == ICE || at(next) == GOAL => stone = next,
                obstacle => break obstacle,
            }
        };
        let has_moved = stone != from;
        let may_hit_beside = self.has(Mistake::AdjacentThrow)
            || self.model.style == Style::StartBreaksFromBeside
                && obstacle.is_some_and(|cell| at(cell) == START);
        match obstacle {
            None if has_moved && self.has(Mistake::EdgeStops) => {
                Landing::Rests { stone, broke: None }
            }
            None => Landing::Nowhere,
            Some(_) if !has_moved && !may_hit_beside => Landing::Nowhere,
            Some(_) if at(stone) == GOAL => Landing::Goal,
            Some(block) if at(block) == START && self.model.style == Style::StartLoses => {
                Landing::Nowhere
            }
            Some(block) if self.has(Mistake::StopsOnBlock) => {
                Landing::Rests { stone: block, broke: obstacle }
            }
            Some(block) => {
                let stands = at(block) == START && self.model.style == Style::StartNeverBreaks;
                Landing::Rests {
                    stone,
                    broke: obstacle.filter(|_| !stands && !self.has(Mistake::BlocksNeverBreak)),
                }
            }
        }
    }

    /// Tries each direction as throw number `throws`.
    fn depth_first(&mut self, from: Cell, last: Option<Direction>, throws: usize) {
        let is_pruned = match (self.model.style, self.best) {
            (Style::Prunes { ties }, Some(best)) => throws + usize::from(ties) > best,
            // Where the order of visits changes nothing, pruning only saves us time.
            (Style::Marks { .. }, _) | (_, None) => false,
            (_, Some(best)) => throws >= best && !self.has(Mistake::BlocksNotRestored),
        };
        if throws > LIMIT || is_pruned {
            return;
        }
        for direction in self.model.order.0 {
            let goes_back =
                self.model.style == Style::RightAnglesOnly && last == Some(direction.opposite());
            let must_turn = self.has(Mistake::MustTurn) && last == Some(direction) || goes_back;
            if must_turn || self.has(Mistake::FirstRoute) && self.best.is_some() {
                continue;
            }
            match self.throw(from, direction) {
                Landing::Goal => {
                    self.best = Some(self.best.map_or(throws, |best| best.min(throws)));
                    if self.model.returns_at_goal {
                        return;
                    }
                }
                Landing::Rests { stone, broke } if self.mark(stone, throws) => {
                    let broke = broke.map(|block| self.shape.index(block));
                    let was =
                        broke.map_or(BLOCK, |block| std::mem::replace(&mut self.cells[block], ICE));
                    self.depth_first(stone, Some(direction), throws + 1);
                    if let Some(block) = broke.filter(|_| !self.has(Mistake::BlocksNotRestored)) {
                        self.cells[block] = was;
                    }
                    if matches!(self.model.style, Style::Marks { kept: Marks::UntilReturn, .. }) {
                        self.marks[self.shape.index(stone)] = None;
                    }
                }
                _ => {}
            }
        }
    }

    /// Marks a cell if this program keeps marks, and returns whether the search may go on from it.
    fn mark(&mut self, cell: Cell, throws: usize) -> bool {
        let Style::Marks { kept, .. } = self.model.style else { return true };
        let mark = &mut self.marks[self.shape.index(cell)];
        let is_new = mark.is_none_or(|earlier| kept == Marks::UnlessSooner && throws < earlier);
        if is_new {
            *mark = Some(throws);
        }
        is_new
    }

    fn breadth_first(mut self) -> Option<usize> {
        let mut queue = VecDeque::from([(self.start, self.cells.clone(), 1)]);
        while let Some((from, cells, throws)) =
            queue.pop_front().filter(|&(_, _, throws)| throws <= LIMIT)
        {
            self.cells = cells;
            for direction in self.model.order.0 {
                match self.throw(from, direction) {
                    Landing::Goal => return Some(throws),
                    Landing::Rests { stone, broke: Some(block) } if self.mark(stone, throws) => {
                        let mut cells = self.cells.clone();
                        cells[self.shape.index(block)] = ICE;
                        queue.push_back((stone, cells, throws + 1));
                    }
                    _ => {}
                }
            }
        }
        None
    }
}
