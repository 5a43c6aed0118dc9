//! How much thought a board asks of a player.
//!
//! Length says little: a long route is easy if every other throw leaves the board. So the rating
//! rests on the tree of safe throws, which are those that win or stay on the board.

mod ideas;
mod tree;

pub use ideas::Idea;
use serde::Serialize;
use strum::{Display, EnumString, VariantNames};
use tree::Tree;

use super::{Options, Rink, pruning::Pruning, solve};
use crate::grid::Direction;

/// The judge's limit. Random throws are given this many, or par if that is more.
const USUAL_LIMIT: usize = 10;

/// A board is as difficult as the highest bar that it clears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, EnumString, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// Staying on the board is most of the task.
    Easy,
    /// Half of the throws, or five, are a choice.
    Medium,
    /// One best route, which needs an idea, and three in four of its throws are a choice.
    Hard,
}

/// A board's difficulty, and the measures that it rests on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Rating {
    /// The verdict.
    pub difficulty: Difficulty,
    /// The fewest throws.
    pub par: usize,
    /// Whether only one route has that many.
    pub unique: bool,
    /// How many throws of a best route, the last aside, are one of several safe throws.
    pub choices: usize,
    /// The positions that fewer than par throws lead to, up to [`Rating::MOST_POSITIONS`].
    pub positions: usize,
    /// The most throws that can be made after leaving the route, before par is used up.
    pub longest_detour: usize,
    /// Random safe throws win about one game in this many. `None` if there are too many games to weigh.
    pub odds: Option<u32>,
    /// What the route asks a player to think of.
    pub ideas: Vec<Idea>,
}

/// The least of each measure that a difficulty asks for.
#[derive(Default)]
pub(super) struct Bar {
    pub par: usize,
    choices: usize,
    /// The odds against random throws must be as long as this too.
    positions: usize,
    detour: usize,
    needs_one_route_with_an_idea: bool,
}

impl Difficulty {
    pub(super) fn bar(self, par: usize) -> Bar {
        // Past this length, a board needs no more to be medium, and no larger a tree to be hard.
        let length = par.min(USUAL_LIMIT);
        match self {
            Self::Easy => Bar { par: 1, ..Bar::default() },
            Self::Medium => Bar {
                par: 3,
                choices: length / 2,
                positions: length * length / 2,
                detour: 2,
                needs_one_route_with_an_idea: false,
            },
            Self::Hard => Bar {
                par: 4,
                choices: (3 * (par - 1)).div_ceil(4),
                positions: 5 * length * length / 4,
                detour: length * 2 / 3,
                needs_one_route_with_an_idea: true,
            },
        }
    }
}

impl Rating {
    /// Positions are counted this far.
    pub const MOST_POSITIONS: usize = tree::MOST_POSITIONS;

    /// Rates a board whose best route is known. Also returns the work done, in nodes.
    pub(super) fn of_route(rink: &Rink, route: &[Direction], unique: bool) -> (Self, u64) {
        let par = route.len();
        let mut tree = Tree::new(rink);
        let forks = tree.forks_along(route);
        let mut rating = Self {
            difficulty: Difficulty::Easy,
            par,
            unique,
            choices: forks.count,
            positions: tree.count_positions(par - 1),
            longest_detour: forks.longest_detour,
            odds: tree.luck(par.max(USUAL_LIMIT)).map(|luck| luck.recip().round() as u32),
            ideas: ideas::of_route(rink, route),
        };
        let mut harder = [Difficulty::Hard, Difficulty::Medium].into_iter();
        rating.difficulty =
            harder.find(|&wanted| rating.shortfall(wanted) == 0).unwrap_or(Difficulty::Easy);
        (rating, tree.nodes)
    }

    /// How far the board is from a difficulty's bar: the missing share of each measure, in thousandths.
    pub(super) fn shortfall(&self, wanted: Difficulty) -> usize {
        let bar = wanted.bar(self.par);
        let odds = self.odds.map_or(bar.positions, |odds| odds as usize);
        let has_one_route_with_an_idea = self.unique && !self.ideas.is_empty();
        let measures = [
            (self.par, bar.par),
            (self.choices, bar.choices),
            (self.positions, bar.positions),
            (odds, bar.positions),
            (self.longest_detour, bar.detour),
            (has_one_route_with_an_idea.into(), bar.needs_one_route_with_an_idea.into()),
        ];
        let missing = measures.into_iter().filter(|(has, needs)| has < needs);
        missing.map(|(has, needs)| (1000 * (needs - has)).div_ceil(needs)).sum()
    }
}

/// Rates a board, whatever the limit. `None` if it has no route, or `options.max_nodes` proves none best.
///
/// ```
/// use curlmaze::curling::{Difficulty, Options, Rink, rate};
///
/// let rating = rate(&Rink::from_rows(&[[1, 0, 2, 1, 1, 3]])?, Options::default()).unwrap();
/// assert_eq!((rating.difficulty, rating.par, rating.choices), (Difficulty::Easy, 4, 0));
/// # Ok::<(), curlmaze::Error>(())
/// ```
pub fn rate(rink: &Rink, options: Options) -> Option<Rating> {
    let solution = solve(rink, Options { max_throws: None, ..options });
    let mut count = Pruning::counting(rink, solution.par()?, 2);
    count.advance(options.max_nodes);
    Some(Rating::of_route(rink, &solution.moves(), count.has_one_route()).0)
}
