//! What the usual runtimes say when they stop a program.

use serde::Serialize;

/// What a crash's own message says. `Display` puts it in plain words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantNames, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its documentation")]
pub enum Symptom {
    #[error("it reads outside an array; test the bounds before reading a cell")]
    OutsideArray,
    #[error("its recursion is endless, or deeper than its runtime allows")]
    DeepRecursion,
    #[error("it ran out of memory")]
    OutOfMemory,
}

/// From Python, Java, C#, JavaScript, C++, Go and Rust.
const SIGNS: [(Symptom, &[&str]); 3] = [
    (
        Symptom::DeepRecursion,
        &["RecursionError", "StackOverflow", "call stack size", "stack overflow", "Stack overflow"],
    ),
    (Symptom::OutOfMemory, &["MemoryError", "OutOfMemory", "bad_alloc", "out of memory"]),
    (
        Symptom::OutsideArray,
        &[
            "IndexError",
            "IndexOutOfBounds",
            "IndexOutOfRange",
            "properties of undefined",
            "out_of_range",
            "index out of",
        ],
    ),
];

impl Symptom {
    pub(super) fn of(errors: &str) -> Option<Self> {
        let shows = |signs: &[&str]| signs.iter().any(|sign| errors.contains(sign));
        SIGNS.into_iter().find_map(|(symptom, signs)| shows(signs).then_some(symptom))
    }
}
