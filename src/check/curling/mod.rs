//! Curling 2.0 as a problem: POJ 3009 and AOJ 1144.

mod array;
mod heavy;
mod models;
mod program;
mod run;
mod suite;

pub(super) use models::Program;
pub use suite::{random_boards, test_boards};

use super::{
    Flaw, Mistake, Remark, Ruling, answer::Answer, case::Case, diagnosis::AnyModel,
    numbers::read_numbers, problem::Rules, stress::Probe,
};
use crate::{
    curling::{Algorithm, Options, Rink, solve},
    error::{Cause, Result},
    format::{Note, ReadOptions, judge_input, parse_puzzles},
    grid::Kind,
    motion::{Motion, Outcome, Status},
    random::Random,
};

/// The judge's limit on throws.
const LIMIT: usize = 10;
/// The most boards in one of the judge's inputs.
const BOARDS: usize = 100;
const MOST_SIDE: usize = 20;
/// Python gets through so many positions within a second, even if it copies the board for each.
const LIGHT_POSITIONS: u64 = 2000;

pub(super) struct Curling;

impl Rules for Curling {
    fn cases_per_run(&self) -> usize {
        BOARDS
    }

    fn read_input(&self, text: &str) -> Result<(Vec<Case>, Vec<Note>)> {
        let reading = parse_puzzles(text, ReadOptions::of_kind(Kind::Curling))?;
        let cases =
            reading.puzzles.into_iter().map(|puzzle| Rink::try_from(puzzle).map(Case::from));
        Ok((cases.collect::<Result<_>>()?, reading.notes))
    }

    fn write_input(&self, cases: &[Case]) -> String {
        judge_input(&cases.iter().map(Case::unchecked_board).collect::<Vec<_>>())
    }

    fn is_legal(&self, case: &Case) -> bool {
        let (width, height) = (case.grid.width(), case.grid.height());
        (2..=MOST_SIDE).contains(&width) && height <= MOST_SIDE && self.can_ask(case)
    }

    fn can_ask(&self, case: &Case) -> bool {
        case.board().is_some_and(|board| Rink::new(board).is_ok())
    }

    fn is_light(&self, case: &Case) -> bool {
        ends_within(&rink(case), Some(LIMIT), LIGHT_POSITIONS)
    }

    fn test_cases(&self) -> Vec<Case> {
        test_boards().into_iter().map(Case::from).collect()
    }

    fn random_case(&self, random: &mut Random) -> Case {
        suite::random_board(random).into()
    }

    fn heaviest(&self) -> Vec<Case> {
        heavy::heaviest()
    }

    fn probes(&self) -> Vec<Probe> {
        vec![heavy::copying_probe()]
    }

    fn read_output(&self, cases: &[Case], text: &str) -> (Vec<Answer>, Vec<Remark>) {
        let (numbers, mut remarks) = read_numbers(text, cases.len());
        let (expected, found) = (cases.len(), numbers.len());
        remarks.extend((found < expected).then_some(Remark::TooFew { expected, found }));
        remarks.extend((found > expected).then_some(Remark::TooMany { expected, found }));
        let answers = numbers.into_iter().map(Answer::Number);
        (answers.chain(std::iter::repeat(Answer::Nothing)).take(expected).collect(), remarks)
    }

    fn judge(&self, case: &Case, answer: &Answer) -> Option<Ruling> {
        let expected = Answer::Number(true_answer(&rink(case), Some(LIMIT))?);
        let mut ruling = Ruling::new(case.puzzle(Kind::Curling), &expected, answer);
        // Nothing tells which of many boards an answer is missing for, so that is only a remark.
        ruling.is_wrong &= answer.is_given();
        Some(ruling)
    }

    fn too_hard(&self, board: usize) -> Cause {
        Cause::TooHard { board }
    }

    fn mistakes(&self) -> Vec<Mistake> {
        models::MISTAKES.into()
    }

    fn models(&self, mistakes: &[Mistake]) -> Vec<AnyModel> {
        Program::all_with(mistakes).map(AnyModel::from).collect()
    }
}

/// Every case of this problem is read from a rink, or has passed [`Rules::can_ask`].
fn rink(case: &Case) -> Rink {
    Rink { board: case.unchecked_board() }
}

/// Whether a search with no pruning gets through the board within so many positions.
fn ends_within(rink: &Rink, max_throws: Option<usize>, max_nodes: u64) -> bool {
    let options = Options { max_throws, max_nodes, algorithm: Algorithm::Exhaustive };
    solve(rink, options).status != Status::Stopped
}

/// What the judge expects under a limit: the fewest throws, or -1. `None` if it was not proved.
fn true_answer(rink: &Rink, limit: Option<usize>) -> Option<i64> {
    let solution = solve(rink, Options::with_limit(limit));
    (solution.status != Status::Stopped).then(|| solution.par().map_or(-1, |par| par as i64))
}

/// The first throw of a model's route that the true rules play otherwise.
fn flaw_of(route: &[Motion], case: &Case, loses_blocks: bool) -> Option<Flaw> {
    let mut rink = rink(case);
    let best = true_answer(&rink, Some(LIMIT))?;
    for (number, claimed) in (1..).zip(route) {
        let real = rink.throw(claimed.direction);
        let goes_further = claimed.from.distance(claimed.to) > real.from.distance(real.to);
        return Some(match real.outcome {
            _ if number > LIMIT => Flaw::ThrowOverLimit { number },
            outcome if (outcome, real.to) == (claimed.outcome, claimed.to) => continue,
            Outcome::Blocked | Outcome::Moved if loses_blocks && goes_further => {
                Flaw::ThrowThroughBlock { number, cell: real.to.step(real.direction) }
            }
            Outcome::Blocked => Flaw::ThrowAtBlock { number },
            Outcome::OffBoard => Flaw::ThrowOffBoard { number },
            Outcome::Goal => Flaw::ThrowEntersGoal { number },
            Outcome::Moved => Flaw::ThrowStopsElsewhere { number, cell: real.to },
        });
    }
    let best = usize::try_from(best).ok().filter(|&best| best < route.len())?;
    Some(Flaw::NotShortest { length: route.len(), best })
}
