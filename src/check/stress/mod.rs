//! Runs someone's program until it fails, and then looks for a small input on which it does.
//!
//! The program gets the problem's fixed cases, then random ones, and last the heaviest input. The
//! caller runs it and keeps the time, and a run is a future, so that a page can wait for one.

mod report;
mod session;
mod shrink;
mod speed;
mod symptom;

use std::time::Duration;

pub use report::{Fault, Finding, Repeats, StressReport};
use session::Session;
pub(super) use speed::Probe;
pub use speed::{Measure, SlowCause, Speed};
pub use symptom::Symptom;

use super::Checker;
use crate::error::Error;

/// Someone's program, as the checker needs it.
pub trait Program {
    /// Why it could not be run, or why the testing must stop.
    type Error: From<Error>;

    /// Runs it once on this input, for at most so long.
    fn run(
        &mut self,
        input: &str,
        time_limit: Duration,
    ) -> impl Future<Output = Result<Ending, Self::Error>>;

    /// The time since any fixed moment.
    fn clock(&self) -> Duration;

    /// Hears how the testing is getting on.
    fn show(&mut self, _stage: Stage) {}
}

/// How one run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It exited well, and had printed this.
    Finished(Vec<u8>),
    /// It exited badly.
    Crashed {
        /// Its exit code or signal, in words.
        status: String,
        /// The end of its standard error.
        errors: String,
    },
    /// It was stopped at the time limit.
    TimedOut,
    /// It was stopped for the memory that it took.
    OutOfMemory,
    /// It was stopped for printing far more than any answer.
    Flooded,
}

/// What the checker is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Looking for a fault, with so many cases answered right.
    Testing(usize),
    /// Looking for a smaller input with the fault that it has found.
    Shrinking,
    /// Timing the program on heavy inputs.
    Timing,
}

/// How long to test. Start from `StressOptions::default()` and set fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StressOptions {
    /// For the random cases, once the fixed ones are done.
    pub duration: Duration,
    /// For one run.
    pub time_limit: Duration,
    /// For the run on the heaviest input.
    pub heavy_time_limit: Duration,
    /// Of the random cases.
    pub seed: u64,
}

impl Default for StressOptions {
    fn default() -> Self {
        Self {
            duration: Duration::from_secs(5),
            time_limit: Duration::from_secs(4),
            heavy_time_limit: Duration::from_secs(10),
            seed: 1,
        }
    }
}

impl Checker {
    /// Tests a program on many inputs.
    pub async fn stress<P: Program>(
        &self,
        program: &mut P,
        options: StressOptions,
    ) -> Result<StressReport, P::Error> {
        let mut session = Session::new(self, program, options);
        let mut speed = None;
        let mut failure = session.try_fixed_cases().await?;
        if failure.is_none() {
            failure = session.try_random_cases().await?;
        }
        if failure.is_none() {
            (speed, failure) = session.try_heaviest().await?;
        }
        let finding = match failure {
            Some(failure) => Some(session.investigate(failure).await?),
            None => None,
        };
        Ok(StressReport { passed: session.passed, remarks: session.remarks, finding, speed })
    }
}
