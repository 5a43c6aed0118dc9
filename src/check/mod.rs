//! Finds out why someone's Curling 2.0 program is wrong.

mod answers;
mod mistake;
mod model;
mod report;
mod route;
mod suite;

pub use answers::Remark;
pub use mistake::Mistake;
pub use report::{Report, Row, check_output};
pub use route::{Verdict, check_route};
pub use suite::{random_boards, test_boards};

use crate::curling::{Options, Rink, solve};

/// The judge's limit on throws.
const LIMIT: usize = 10;

/// What the judge expects under a limit: the fewest throws, or -1. `None` if it was not proved.
fn true_answer(rink: &Rink, limit: Option<usize>) -> Option<i64> {
    let solution = solve(rink, Options::with_limit(limit));
    (solution.status != crate::Status::Stopped).then(|| solution.par().map_or(-1, |par| par as i64))
}
