//! Compares a program's answers with the true ones, and names the mistakes that explain them.

use serde::Serialize;

use super::{LIMIT, Mistake, Remark, answers::read_answers, model::Model, true_answer};
use crate::{
    curling::Rink,
    error::{Cause, Result},
    format::decode,
};

/// The answers for one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Row {
    /// What the judge expects.
    pub expected: i64,
    /// What the program printed, if it got that far.
    pub actual: Option<i64>,
}

impl Row {
    /// Whether the program printed another number. A missing answer is a [`Remark`].
    pub fn is_wrong(&self) -> bool {
        self.actual.is_some_and(|actual| actual != self.expected)
    }
}

/// The verdict on one output.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Report {
    /// One for each board.
    pub rows: Vec<Row>,
    /// The index of the wrong board that has the fewest cells.
    pub smallest_wrong: Option<usize>,
    /// Each mistake that gives every one of the program's answers. Empty if all are right.
    pub mistakes: Vec<Mistake>,
    /// Faults in the form of the output.
    pub remarks: Vec<Remark>,
}

impl Report {
    /// Whether the judge would accept the output.
    pub fn is_accepted(&self) -> bool {
        self.smallest_wrong.is_none() && self.remarks.is_empty()
    }
}

/// Judges what a program printed for these boards.
///
/// ```
/// use curlmaze::{check, curling::Rink};
///
/// let boards = [Rink::from_rows(&[[2, 1, 3]])?];
/// assert_eq!(check::check_output(&boards, "2\n")?.mistakes, [check::Mistake::AdjacentThrow]);
/// # Ok::<(), curlmaze::Error>(())
/// ```
pub fn check_output(boards: &[Rink], output: impl AsRef<[u8]>) -> Result<Report> {
    let (answers, remarks) = read_answers(&decode(output.as_ref())?, boards.len());
    let row = |(index, rink)| {
        let expected = true_answer(rink, Some(LIMIT)).ok_or(Cause::TooHard { board: index + 1 })?;
        Ok(Row { expected, actual: answers.get(index).copied() })
    };
    let rows: Vec<_> = boards.iter().enumerate().map(row).collect::<Result<_>>()?;

    // Small wrong boards come first, since they rule a model out soonest.
    let mut answered: Vec<_> = (0..answers.len()).collect();
    answered.sort_by_key(|&index| (!rows[index].is_wrong(), boards[index].board.grid.shape.area()));
    let smallest_wrong = answered.first().copied().filter(|&index| rows[index].is_wrong());

    let mut mistakes = vec![];
    for model in Model::all().filter(|_| smallest_wrong.is_some()) {
        let agrees = |&index: &usize| {
            let before = index.checked_sub(1).map(|before| answers[before]);
            model.answer(&boards[index], before) == Some(answers[index])
        };
        if !mistakes.contains(&model.mistake) && answered.iter().all(agrees) {
            mistakes.push(model.mistake);
        }
    }
    Ok(Report { rows, smallest_wrong, mistakes, remarks })
}
