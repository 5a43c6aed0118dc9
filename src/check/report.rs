//! A short way to check Curling 2.0 boards that are already in hand, with the answers as numbers.

use serde::Serialize;

use super::{Checker, Judgement, Mistake, Problem, Remark, Ruling, case::Case};
use crate::{
    curling::Rink,
    error::{Cause, Result},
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
    let checker = Checker::new(Problem::Curling);
    let cases = boards.iter().cloned().map(Case::from).collect();
    let trial = checker.try_output(cases, output.as_ref())?;
    let Judgement { rulings, smallest_wrong, mistakes, remarks, .. } =
        checker.explain(&trial, [&trial]);
    let number =
        |answer: String| answer.parse().map_err(|_| Cause::bad_value("answer", "a number", answer));
    let row = |Ruling { expected, actual, .. }| {
        Ok(Row { expected: number(expected)?, actual: actual.map(number).transpose()? })
    };
    let rows = rulings.into_iter().map(row).collect::<Result<_>>()?;
    Ok(Report { rows, smallest_wrong, mistakes, remarks })
}
