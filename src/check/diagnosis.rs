//! Finds the mistakes that explain a program's answers: those with a model that gives every one.

use enum_dispatch::enum_dispatch;
use itertools::Itertools;

use super::{Mistake, Ruling, answer::Answer, case::Case, curling, maze, problem::Rules};

/// Moves that all the models together may make: a few seconds' work.
const MOST_MOVES: usize = 300_000_000;
/// Enough for the heaviest legal case. A model that never ends leaves the rest to the others.
const MOST_MOVES_ON_A_CASE: usize = 8_000_000;
/// So many numbers fit no model by chance, though there are a great many models of pairs.
pub(super) const BEYOND_CHANCE: usize = 12;
const MOST_PAIRS: usize = 3;

/// One answer of a program, with the run that it was given in.
#[derive(Clone, Copy)]
pub(super) struct Observation<'a> {
    pub cases: &'a [Case],
    pub answers: &'a [Answer],
    pub index: usize,
    pub is_wrong: bool,
}

impl Observation<'_> {
    pub fn case(&self) -> &Case {
        &self.cases[self.index]
    }

    pub fn answer(&self) -> &Answer {
        &self.answers[self.index]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fit {
    No,
    /// The model is lost here, as when it finds no route where one is promised, and so is the program.
    Loosely,
    Exactly,
}

impl From<bool> for Fit {
    fn from(is_same: bool) -> Self {
        if is_same { Self::Exactly } else { Self::No }
    }
}

/// The moves that models may still make. A model that runs out of them explains nothing.
pub(super) struct Budget(usize);

impl Budget {
    pub fn for_one_case() -> Self {
        Self(MOST_MOVES_ON_A_CASE)
    }

    /// `None` once it is used up.
    pub fn spend(&mut self, moves: usize) -> Option<()> {
        self.0 = self.0.saturating_sub(moves);
        (self.0 > 0).then_some(())
    }

    /// Lets some work have its share for one case.
    fn lend<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let lent = self.0.min(MOST_MOVES_ON_A_CASE);
        let mut share = Self(lent);
        let result = work(&mut share);
        self.0 -= lent - share.0;
        result
    }
}

/// A small program with known mistakes.
#[enum_dispatch]
pub(super) trait Model {
    fn fit(&self, observation: &Observation, budget: &mut Budget) -> Fit;

    /// Adds how it comes to this wrong answer.
    fn illustrate(&self, observation: &Observation, ruling: &mut Ruling);
}

#[enum_dispatch(Model)]
pub(super) enum AnyModel {
    Curling(curling::Program),
    Maze(maze::Program),
}

#[derive(Default)]
pub(super) struct Diagnosis {
    pub mistakes: Vec<Mistake>,
    pub pairs: Vec<[Mistake; 2]>,
    /// Of the first mistake or pair.
    pub model: Option<AnyModel>,
    pub has_given_up: bool,
}

pub(super) fn diagnose(rules: &impl Rules, mut evidence: Vec<Observation>) -> Diagnosis {
    let mut found = Diagnosis::default();
    // Small wrong cases come first, since they rule a model out soonest.
    evidence.sort_by_key(|seen| (!seen.is_wrong, seen.case().area()));
    if !evidence.first().is_some_and(|seen| seen.is_wrong) {
        return found;
    }
    let size: usize = evidence.iter().map(|seen| seen.answer().size()).sum();
    // Two mistakes can so cripple a search that it always gives the same answer.
    let is_constant = evidence.len() > 1 && evidence.iter().map(Observation::answer).all_equal();
    let budget = &mut Budget(MOST_MOVES);
    let mut model_of = |mistakes: &[Mistake]| {
        budget.spend(1)?;
        rules.models(mistakes).into_iter().find(|model| explains(model, &mut evidence, budget))
    };

    for mistake in rules.mistakes() {
        if let Some(model) = model_of(&[mistake]) {
            found.mistakes.push(mistake);
            found.model.get_or_insert(model);
        }
    }
    if found.mistakes.is_empty() && size >= BEYOND_CHANCE && !is_constant {
        for pair in rules.mistakes().into_iter().array_combinations() {
            if let Some(model) = model_of(&pair) {
                found.pairs.push(pair);
                found.model.get_or_insert(model);
            }
        }
    }
    let has_given_up = found.mistakes.is_empty() && budget.spend(0).is_none();
    if has_given_up || found.pairs.len() > MOST_PAIRS {
        return Diagnosis { has_given_up, ..Diagnosis::default() };
    }
    found
}

fn explains(model: &AnyModel, evidence: &mut [Observation], budget: &mut Budget) -> bool {
    // A model that is always lost would explain any program that always fails.
    let mut is_telling = false;
    for at in 0..evidence.len() {
        match budget.lend(|share| model.fit(&evidence[at], share)) {
            Fit::Exactly => is_telling = true,
            Fit::Loosely => {}
            Fit::No => {
                // The next model is much like this one, and is likely to fail at the same place.
                evidence.swap(at, at / 2);
                return false;
            }
        }
    }
    is_telling
}
