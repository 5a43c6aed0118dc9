//! Times a right program on the heaviest input, and finds why it is slow where that can be told.

use std::time::Duration;

use serde::Serialize;

use super::{
    Fault, Program, Stage,
    session::{Attempt, Session},
};
use crate::check::{case::Case, problem::Rules};

/// Causes are sought for a program that takes this share of the time limit.
const NOTABLE_SHARE: f64 = 0.25;
/// A program that would pass the limit so many times over is not waited for.
const HOPELESS: u32 = 3;
/// A suspect input must take so many times as long as its controls, and this much longer still.
const CLEAR_RATIO: f64 = 2.5;
const NOISE: Duration = Duration::from_millis(25);
/// A run that is quicker than this is timed three times, and the best time counts.
const BRIEF: Duration = Duration::from_millis(500);

/// A program's time on the heaviest input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Speed {
    /// From its start to its exit.
    pub time: Duration,
    /// How that time was found.
    pub measure: Measure,
    /// Whether it is over the limit.
    pub is_too_slow: bool,
    /// What takes the time, if other inputs have shown it.
    pub cause: Option<SlowCause>,
}

/// How a time was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Measure {
    /// The program ran to its end.
    Whole,
    /// It was timed on one of the input's cases, which are all alike.
    Estimated,
    /// It was stopped, and would have taken longer.
    Stopped,
    /// It ran out of memory.
    OutOfMemory,
}

/// Why a right program is slow. `Display` says it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its documentation")]
pub enum SlowCause {
    #[error("the board is copied in every call; change one cell, and put it back on return")]
    CopiesBoard,
    #[error(
        "cells are un-marked on return, so every route is tried; breadth-first search enters each cell once"
    )]
    TriesEveryRoute,
    #[error("a cell goes on the queue many times; mark it when it is added, not when it is taken")]
    MarksLate,
    #[error("the route is copied at every step; keep for each cell the way that it was entered")]
    CopiesRoute,
}

/// An input that only one cause makes slow, beside `controls` that are the same work otherwise.
/// With no controls it is trivial for other programs, and this one must run out of time on it.
pub(in crate::check) struct Probe {
    pub cause: SlowCause,
    pub suspect: Vec<Case>,
    pub controls: Vec<Vec<Case>>,
}

impl<P: Program> Session<'_, P> {
    /// Gives the speed, or else a failure: the heaviest input is a test like any other.
    pub(super) fn try_heaviest(&mut self) -> Result<(Option<Speed>, Option<Attempt>), P::Error> {
        self.program.show(Stage::Timing);
        let (cases, limit) = (self.checker.rules.heaviest(), self.options.heavy_time_limit);
        let (count, start_up) = (cases.len() as u32, self.start_up);
        let sample_limit = if count > 1 { self.options.time_limit.min(limit) } else { limit };
        let mut attempt = self.attempt(cases[..1].to_vec(), sample_limit)?;
        let mut time = start_up + attempt.time.saturating_sub(start_up) * count;
        let is_estimate = count > 1 && (attempt.fault.is_some() || time > limit * HOPELESS);
        if count > 1 && !is_estimate {
            attempt = self.attempt(cases, limit)?;
            time = attempt.time;
        }
        let measure = match attempt.fault {
            None if is_estimate => Measure::Estimated,
            None => Measure::Whole,
            Some(Fault::Hung) => Measure::Stopped,
            Some(Fault::OutOfMemory) => Measure::OutOfMemory,
            Some(_) => return Ok((None, Some(attempt))),
        };
        let is_too_slow = measure != Measure::Whole;
        let is_notable = is_too_slow || time > limit.mul_f64(NOTABLE_SHARE);
        let cause = if is_notable { self.find_cause()? } else { None };
        Ok((Some(Speed { time, measure, is_too_slow, cause }), None))
    }

    fn find_cause(&mut self) -> Result<Option<SlowCause>, P::Error> {
        for Probe { cause, suspect, controls } in self.checker.rules.probes() {
            let (work, is_exhausted) = self.work_on(&suspect)?;
            let mut usual = Duration::ZERO;
            for control in &controls {
                usual += self.work_on(control)?.0;
            }
            let stands_out = work > usual.mul_f64(CLEAR_RATIO) + NOISE;
            if stands_out && (is_exhausted || !controls.is_empty()) {
                return Ok(Some(cause));
            }
        }
        Ok(None)
    }

    /// The time on an input less that of starting, and whether the program had to be stopped.
    fn work_on(&mut self, cases: &[Case]) -> Result<(Duration, bool), P::Error> {
        let first = self.attempt(cases.to_vec(), self.options.time_limit)?;
        let mut time = first.time;
        for _ in 0..if time < BRIEF { 2 } else { 0 } {
            time = time.min(self.attempt(cases.to_vec(), self.options.time_limit)?.time);
        }
        Ok((time.saturating_sub(self.start_up), first.is_exhausted()))
    }
}
