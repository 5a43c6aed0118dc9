//! The problems by name, and the seam that each of them stands behind.

use enum_dispatch::enum_dispatch;
use serde::Serialize;
use strum::{Display, EnumString, VariantArray, VariantNames};

use super::{
    Mistake, Remark, Ruling,
    answer::Answer,
    case::Case,
    curling::Curling,
    diagnosis::AnyModel,
    maze::judges::{self, Judge},
    stress::Probe,
};
use crate::{
    error::{Cause, Result},
    format::Note,
    grid::{Kind, Order},
    random::Random,
};

/// An exercise that a program can be checked against.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Problem {
    /// Curling 2.0: POJ 3009 and AOJ 1144.
    #[default]
    Curling,
    /// The grid as backtracking leaves it: 2 on the route and 3 in dead ends.
    Marks,
    /// POJ 3984: the cells of the shortest route through 5 by 5.
    Poj3984,
    /// Luogu P1605: the number of routes.
    LuoguP1605,
    /// Luogu P1238: every route.
    LuoguP1238,
    /// AtCoder ABC 007 C: the fewest steps.
    Abc007c,
    /// Baekjoon 2178: the fewest cells on a route.
    Boj2178,
    /// CSES 1193: a shortest route in letters.
    Cses1193,
}

impl Problem {
    /// The puzzle that its cases are boards of.
    pub fn kind(self) -> Kind {
        if self == Self::Curling { Kind::Curling } else { Kind::Maze }
    }

    /// `order` is the one order of directions that is right, for `Marks`.
    pub(super) fn rules(self, order: Option<Order>) -> AnyRules {
        match self {
            Self::Curling => Curling.into(),
            Self::Marks => judges::marks(order).into(),
            Self::Poj3984 => judges::POJ_3984.into(),
            Self::LuoguP1605 => judges::LUOGU_P1605.into(),
            Self::LuoguP1238 => judges::LUOGU_P1238.into(),
            Self::Abc007c => judges::ABC_007_C.into(),
            Self::Boj2178 => judges::BOJ_2178.into(),
            Self::Cses1193 => judges::CSES_1193.into(),
        }
    }
}

/// Not a `dyn`, because whatever a wasm function table points to is kept in the page's core module.
#[enum_dispatch(Rules)]
pub(super) enum AnyRules {
    Curling(Curling),
    Maze(Judge),
}

/// All that the checker knows of a problem.
#[enum_dispatch]
pub(super) trait Rules {
    /// The most cases in one input.
    fn cases_per_run(&self) -> usize;

    /// The cases, and what was assumed to read them.
    fn read_input(&self, text: &str) -> Result<(Vec<Case>, Vec<Note>)>;

    fn write_input(&self, cases: &[Case]) -> String;

    /// Whether the case keeps every promise of the problem. No other may accuse a program.
    fn is_legal(&self, case: &Case) -> bool;

    /// Whether the input has room for the case and it has an answer, though it may not be legal.
    fn can_ask(&self, case: &Case) -> bool;

    /// Whether the most wasteful right search ends at once. Running out of time on such a case is
    /// a hang, and on any other only slowness.
    fn is_light(&self, case: &Case) -> bool;

    /// The same cases every time, which tell the mistakes apart. The most telling input comes first.
    fn test_cases(&self) -> Vec<Case>;

    fn random_case(&self, random: &mut Random) -> Case;

    /// The legal input that takes a usual program longest.
    fn heaviest(&self) -> Vec<Case>;

    /// Inputs that tell why a program is slow, to be tried in this order.
    fn probes(&self) -> Vec<Probe>;

    /// One answer for each case.
    fn read_output(&self, cases: &[Case], text: &str) -> (Vec<Answer>, Vec<Remark>);

    /// `None` if the right answer could not be found in time.
    fn judge(&self, case: &Case, answer: &Answer) -> Option<Ruling>;

    /// Why the case with this number has no ruling.
    fn too_hard(&self, number: usize) -> Cause;

    /// The mistakes that it has models of.
    fn mistakes(&self) -> Vec<Mistake>;

    /// Small programs that make just these mistakes, in the usual ways of writing the rest.
    fn models(&self, mistakes: &[Mistake]) -> Vec<AnyModel>;
}
