//! Parsers for flags that several commands share.

use std::{fmt::Debug, str::FromStr};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use curlmaze::{
    Cell, Kind, Meaning,
    format::Settings,
    maze::{Diagonals, Guide, Heuristic, Weight},
};
use strum::VariantNames;

use crate::output::Outcome;

/// Accepts the names of an enum's variants, and lists them in the help.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}

/// The rule for diagonal moves.
#[derive(clap::Args)]
pub struct Rule {
    /// When a move in a maze may be diagonal, by the two cells beside it [default: that of a link or of JSON, or else never]
    #[arg(long, value_parser = one_of::<Diagonals>(), help_heading = None)]
    diagonals: Option<Diagonals>,
}

impl Rule {
    /// The rule changes what a maze means, so the maze's own holds unless the flag is given.
    pub fn or_own(&self, own: Option<&Settings>) -> Option<Diagonals> {
        self.diagonals.or(own.and_then(|own| own.diagonals))
    }

    /// The same, for a command that also takes curling boards.
    pub fn for_kind(&self, kind: Kind, own: Option<&Settings>) -> Outcome<Option<Diagonals>> {
        match self.or_own(own).filter(|&rule| rule != Diagonals::Never) {
            Some(_) if kind == Kind::Curling => Err("curling has no diagonals".to_owned().into()),
            rule => Ok(rule),
        }
    }
}

#[derive(clap::Args)]
pub struct GuideFlags {
    /// How astar or greedy estimates what is left [default: manhattan, or octile with diagonals]
    #[arg(long, value_parser = one_of::<Heuristic>())]
    heuristic: Option<Heuristic>,
    /// What that estimate is multiplied by; over 1, astar may miss the cheapest route [default: 1]
    #[arg(long, allow_hyphen_values = true)]
    weight: Option<Weight>,
}

impl GuideFlags {
    pub fn guide(&self) -> Guide {
        Guide { heuristic: self.heuristic, weight: self.weight }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limit(pub Option<u32>);

impl FromStr for Limit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let throws = (text != "none").then(|| text.parse()).transpose();
        throws.map(Self).or(Err("expected a number of throws, or none"))
    }
}

pub fn cell(text: &str) -> Result<Cell, &'static str> {
    let read = |(row, col): (&str, &str)| {
        Some(Cell::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
    };
    text.split_once(',').and_then(read).ok_or("expected ROW,COL counted from 0, such as 1,1")
}

pub fn range(text: &str) -> Result<[usize; 2], &'static str> {
    let (first, last) = text.split_once(['-', ',', ':']).unwrap_or((text, text));
    let numbers = first.trim().parse().ok().zip(last.trim().parse().ok());
    numbers.map(<[_; 2]>::from).ok_or("expected FIRST-LAST counted from 1, such as 3-9")
}

pub fn symbol(text: &str) -> Result<(String, Meaning), &'static str> {
    let advice = "expected a symbol, = and one of wall, open, start and goal, such as X=wall";
    let (symbol, meaning) = text.rsplit_once('=').ok_or(advice)?;
    let meaning =
        if meaning == "floor" { Meaning::Open } else { meaning.parse().or(Err(advice))? };
    Ok((symbol.into(), meaning))
}

pub fn seconds(text: &str) -> Result<std::time::Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(std::time::Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 86400")
}

/// The limit that was asked for, or else a link's own, if either names one.
pub fn limit_of(given: Option<Limit>, own: Option<&Settings>) -> Option<Option<u32>> {
    given.map(|limit| limit.0).or(own.and_then(|own| own.max_throws))
}

pub fn curling_options(limit: Option<Option<u32>>) -> curlmaze::curling::Options {
    let with_limit = |limit: Option<u32>| {
        curlmaze::curling::Options::with_limit(limit.map(|limit| limit as usize))
    };
    limit.map(with_limit).unwrap_or_default()
}
