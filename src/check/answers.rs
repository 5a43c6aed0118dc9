//! Reads a program's output: a whole number on each line, with remarks on anything else.

use serde::Serialize;
use strum::VariantNames;

/// Something about the form of an output that the judge would reject. `Display` says it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error, VariantNames)]
#[serde(tag = "code", content = "details", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its documentation")]
pub enum Remark {
    #[error("there are {found} answers for {expected} boards; some are missing")]
    TooFew { expected: usize, found: usize },
    #[error("there are {found} answers for {expected} boards; the closing 0 0 is not a board")]
    TooMany { expected: usize, found: usize },
    #[error("line {line} has a label such as \"Case 1:\"; the judge wants the number alone")]
    Labelled { line: usize },
    #[error("line {line} has several numbers; the judge wants one on each line")]
    Crowded { line: usize },
    #[error("line {line} is not a number, and was left out")]
    NotANumber { line: usize },
}

/// At most `expected` answers, and each kind of remark once.
pub(super) fn read_answers(output: &str, expected: usize) -> (Vec<i64>, Vec<Remark>) {
    let (mut answers, mut remarks, mut found) = (vec![], Vec::<Remark>::new(), 0);
    let mut remark = |remark: Remark| {
        if remarks
            .iter()
            .all(|other| std::mem::discriminant(other) != std::mem::discriminant(&remark))
        {
            remarks.push(remark);
        }
    };
    for (line, text) in (1..).zip(output.trim_start_matches('\u{feff}').lines()) {
        let (text, has_label) = without_label(text.trim());
        let numbers = || text.split_whitespace().map(|word| word.replace('−', "-").parse::<i64>());
        if numbers().any(|number| number.is_err()) {
            remark(Remark::NotANumber { line });
            continue;
        }
        let count = numbers().count();
        if has_label {
            remark(Remark::Labelled { line });
        }
        if count > 1 {
            remark(Remark::Crowded { line });
        }
        answers.extend(numbers().flatten().take(expected - answers.len()));
        found += count;
    }
    if found < expected {
        remark(Remark::TooFew { expected, found });
    } else if found > expected {
        remark(Remark::TooMany { expected, found });
    }
    (answers, remarks)
}

/// Drops `Case 1:`, `#1:`, `ans =` or `Case #1`.
fn without_label(line: &str) -> (&str, bool) {
    let is_case = line.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("case"));
    let parts =
        line.rsplit_once([':', '：', '=']).or_else(|| line.rsplit_once(' ').filter(|_| is_case));
    parts.map_or((line, false), |(_, answer)| (answer, true))
}
