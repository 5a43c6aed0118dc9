//! The wrong programs: each way to make a mistake, crossed with the usual ways to write the rest.

use itertools::iproduct;

use super::array::{Heeds, Layout};
use crate::{
    check::Mistake::{self, *},
    grid::Order,
};

pub(super) const MISTAKES: &[Mistake] = &[
    SidesSwapped,
    EdgeStops,
    AdjacentThrow,
    SlidesOverGoal,
    StartBlocks,
    BlocksNeverBreak,
    BlocksNotRestored,
    StopsOnBlock,
    MustTurn,
    VisitedMarks,
    LimitNine,
    LimitEleven,
    NoLimit,
    FirstRoute,
    NotReset,
    LeftoverCells,
    ReadsOutside,
    SharedRows,
    AdjacentGoal,
    GivesUpEarly,
];

/// What the start does to a stone that comes back to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Start {
    Ice,
    Breaks,
    /// The test for a block beside the stone misses it.
    BreaksFromBeside,
    NeverBreaks,
    LosesTheStone,
}

/// For how long a cell where the stone has stopped is avoided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Marks {
    ForEver,
    UntilReturn,
    /// It is entered again only after fewer throws.
    UnlessSooner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Search {
    Recursive,
    /// Recursive, with a limit of 1, then 2, and so on.
    Deepening,
    /// Each entry has a board of its own.
    Queue,
    /// All entries share one board.
    SharedQueue,
    SharedStack,
}

/// The failed throws after which a call returns.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct GivesUp {
    pub beside_block: bool,
    pub beside_edge: bool,
    pub over_edge: bool,
}

/// What a call does about its other directions when one reaches the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AtGoal {
    GoesOn,
    Returns,
    /// It looks for the goal in all four before it breaks any block.
    LooksFirst,
}

/// `if (made + ahead > best) return`: 0 is `step > ans`, 1 is `step >= ans`, 2 is `step + 1 >= ans`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prune {
    pub ahead: usize,
    /// Or only as the call begins.
    pub at_each_throw: bool,
}

/// Choices that are harmless in a right program, and change what a wrong one leaves behind.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub order: Order,
    pub at_goal: AtGoal,
    /// Throws past the limit that are made and then not counted, as after `if (step > 10) return`.
    pub spare_throws: usize,
    pub prune: Option<Prune>,
}

/// A program with one mistake or two. The other fields say how it makes them.
#[derive(Clone, Copy, Debug)]
pub(in crate::check) struct Program {
    /// The same one twice, if it has only one.
    pub(super) mistakes: [Mistake; 2],
    pub(super) layout: Layout,
    pub(super) heeds: Heeds,
    /// Whether it does test the bounds for the cell beside the stone.
    pub(super) tests_first_cell: bool,
    /// Every row is one list, which holds the row that was read last.
    pub(super) has_one_row: bool,
    pub(super) start: Start,
    pub(super) never_goes_back: bool,
    pub(super) marks: Option<Marks>,
    pub(super) marks_start: bool,
    /// The last route in one order is the first in the opposite order, so they are one mistake.
    pub(super) keeps_last_route: bool,
    pub(super) gives_up: GivesUp,
    pub(super) search: Search,
    pub(super) style: Style,
}

impl Program {
    pub fn has(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    pub fn all_with(mistakes: &[Mistake]) -> impl Iterator<Item = Self> + use<> {
        let is_single = mistakes.len() == 1;
        Self::plainly_with(mistakes).into_iter().flat_map(move |program| {
            program.styles(is_single).into_iter().map(move |style| Self { style, ..program })
        })
    }

    /// Each way to make one mistake on one small board, in each order that matters.
    pub fn to_aim_at() -> impl Iterator<Item = Self> {
        let shows_on_one_board = |mistake: &&Mistake| {
            ![LimitNine, LimitEleven, NoLimit, NotReset, LeftoverCells].contains(mistake)
        };
        let programs = MISTAKES.iter().filter(shows_on_one_board);
        let programs = programs.flat_map(|&mistake| Self::plainly_with(&[mistake]));
        programs.filter(|program| program.layout != Layout::Twenty).flat_map(|program| {
            let orders = Order::all().take(if program.depends_on_style() { 24 } else { 1 });
            orders.map(move |order| Self { style: Style { order, ..program.style }, ..program })
        })
    }

    fn plainly_with(mistakes: &[Mistake]) -> Vec<Self> {
        let plain = Self {
            mistakes: [mistakes[0], mistakes[mistakes.len() - 1]],
            layout: Layout::Flat,
            heeds: Heeds::Nothing,
            tests_first_cell: false,
            has_one_row: false,
            start: Start::Ice,
            never_goes_back: false,
            marks: None,
            marks_start: false,
            keeps_last_route: false,
            gives_up: GivesUp::default(),
            search: Search::Recursive,
            style: Style {
                order: Order::default(),
                at_goal: AtGoal::GoesOn,
                spare_throws: 0,
                prune: None,
            },
        };
        mistakes.iter().fold(vec![plain], |programs, &mistake| {
            programs.into_iter().flat_map(|program| program.ways_to_make(mistake)).collect()
        })
    }

    fn ways_to_make(self, mistake: Mistake) -> Vec<Self> {
        let outside = |layouts: &[Layout]| {
            let heeds = [Heeds::Goal, Heeds::Block, Heeds::GoalAndBlock, Heeds::Everything];
            iproduct!(layouts, heeds, [false, true])
                .map(|(&layout, heeds, tests_first_cell)| Self {
                    layout,
                    heeds,
                    tests_first_cell,
                    ..self
                })
                .collect()
        };
        match mistake {
            StartBlocks => {
                [Start::Breaks, Start::BreaksFromBeside, Start::NeverBreaks, Start::LosesTheStone]
                    .map(|start| Self { start, ..self })
                    .into()
            }
            MustTurn => vec![self, Self { never_goes_back: true, ..self }],
            BlocksNotRestored => vec![self, Self { search: Search::Deepening, ..self }],
            VisitedMarks => {
                let ways = [
                    (Marks::ForEver, Search::Recursive),
                    (Marks::UntilReturn, Search::Recursive),
                    (Marks::UnlessSooner, Search::Recursive),
                    (Marks::ForEver, Search::Queue),
                ];
                iproduct!(ways, [true, false])
                    .map(|((marks, search), marks_start)| Self {
                        marks: Some(marks),
                        marks_start,
                        search,
                        ..self
                    })
                    .collect()
            }
            LeftoverCells => outside(&[Layout::Roomy, Layout::Twenty]),
            ReadsOutside if self.has(LeftoverCells) => vec![],
            ReadsOutside => outside(&[Layout::Wrapping, Layout::Flat, Layout::Twenty]),
            SharedRows => vec![
                Self { search: Search::SharedQueue, ..self },
                Self { search: Search::SharedStack, ..self },
                Self { has_one_row: true, ..self },
            ],
            FirstRoute => vec![self, Self { keeps_last_route: true, ..self }],
            GivesUpEarly => iproduct!([false, true], [false, true], [false, true])
                .skip(1)
                .map(|(beside_block, beside_edge, over_edge)| Self {
                    gives_up: GivesUp { beside_block, beside_edge, over_edge },
                    ..self
                })
                .collect(),
            _ => vec![self],
        }
    }

    /// Whether what it does in one branch can change what it finds in another.
    pub fn depends_on_style(&self) -> bool {
        let lasting = [BlocksNotRestored, VisitedMarks, FirstRoute, GivesUpEarly];
        self.search != Search::Recursive || lasting.into_iter().any(|mistake| self.has(mistake))
    }

    /// Two mistakes are crossed with only the commonest styles, or there would be millions.
    fn styles(&self, is_thorough: bool) -> Vec<Style> {
        if !self.depends_on_style() {
            return vec![self.style];
        }
        let most = if is_thorough { 3 } else { 2 };
        let at_goal = [AtGoal::GoesOn, AtGoal::Returns, AtGoal::LooksFirst].into_iter().take(most);
        let prunes = iproduct!([false, true], 0..3)
            .take(if is_thorough { 6 } else { 3 })
            .map(|(at_each_throw, ahead)| Some(Prune { ahead, at_each_throw }));
        // A queue, and each round of deepening, end at their first route.
        let can_prune = matches!(self.search, Search::Recursive | Search::SharedStack);
        let prunes = [None].into_iter().chain(prunes.filter(|_| can_prune));
        iproduct!(prunes, 0..most, at_goal, Order::all().collect::<Vec<_>>())
            .map(|(prune, spare_throws, at_goal, order)| Style {
                order,
                at_goal,
                spare_throws,
                prune,
            })
            .collect()
    }
}
