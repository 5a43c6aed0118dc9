//! Times a right program: on the heaviest input, and against the limit of the problem's judge.

use std::time::Duration;

use super::{
    JudgeTiming, Measure, Program, Speed, Stage,
    session::{Attempt, Session},
};
use crate::check::{Grade, case::Case};

/// Causes are sought for a program that takes this share of the time limit.
const NOTABLE_SHARE: f64 = 0.25;
/// A program is quick if the heaviest input takes less than this share of the limit for any run.
const QUICK_SHARE: f64 = 0.1;
/// Of an input whose cases are all alike, so many are timed first.
const SAMPLE: usize = 3;
/// Where a lighter input gives the verdict, the heaviest is run whole only within this share of the limit.
const PATIENT_SHARE: f64 = 0.2;

/// What the timing has found, or else a run in which the program has turned out to be wrong.
pub(super) type Timed<T> = Result<T, Box<Attempt>>;

/// `None` if the run has shown a fault, and not a time.
fn measure_of(attempt: &Attempt) -> Option<Measure> {
    match attempt.grade {
        _ if attempt.is_too_deep => Some(Measure::TooDeep),
        Grade::Accepted => Some(Measure::Whole),
        Grade::TimeLimit => Some(Measure::Stopped),
        Grade::MemoryLimit => Some(Measure::OutOfMemory),
        _ => None,
    }
}

impl<P: Program> Session<'_, P> {
    /// The heavy inputs are tests like any other.
    pub(super) async fn try_heaviest(&mut self) -> Result<Timed<Speed>, P::Error> {
        self.program.show(Stage::Timing);
        let limit = self.options.heavy_time_limit;
        let lighter = self.checker.rules.as_heavy_as_the_judges();
        let heaviest = self.checker.rules.heaviest();
        let (attempt, estimate) = if lighter.is_some() && heaviest.len() >= SAMPLE {
            self.time_or_estimate(heaviest).await?
        } else {
            (self.attempt(heaviest, limit).await?, None)
        };
        let (time, measure) = match (measure_of(&attempt), estimate) {
            (None, _) => return Ok(Err(attempt.into())),
            (Some(Measure::Whole | Measure::Stopped), Some(time)) => (time, Measure::Estimated),
            (Some(measure), _) => (attempt.time, measure),
        };
        let is_quick =
            measure == Measure::Whole && time < self.options.time_limit.mul_f64(QUICK_SHARE);
        // If it is quick on the heaviest input, then on the lighter one it was not slow, but hung.
        if let Some(hang) = self.stall.take_if(|_| is_quick) {
            return Ok(Err(hang.into()));
        }

        let lighter = match lighter {
            Some(cases) => Some(self.attempt(cases, limit).await?),
            None => None,
        };
        let deciding = lighter.as_ref().unwrap_or(&attempt);
        let Some(its_measure) = measure_of(deciding) else {
            return Ok(Err(deciding.clone().into()));
        };
        let judged = self.checker.problem().online_judge().map(|judge| JudgeTiming {
            judge,
            time: deciding.time,
            measure: its_measure,
            is_lighter: lighter.is_some(),
        });
        let is_over_judges = judged.is_some_and(|judged| judged.time > judged.judge.time_limit);
        let has_stalled = self.stall.is_some();
        let is_too_slow =
            has_stalled || deciding.is_exhausted() || self.options.follows_judge && is_over_judges;

        let is_notable = is_too_slow || time > limit.mul_f64(NOTABLE_SHARE);
        let cause = if is_notable { self.find_cause().await? } else { Ok(None) };
        Ok(cause.map(|cause| Speed { time, measure, judged, has_stalled, is_too_slow, cause }))
    }

    /// The run on the whole input, or the last run on a sample of its cases with the whole time estimated.
    async fn time_or_estimate(
        &mut self,
        cases: Vec<Case>,
    ) -> Result<(Attempt, Option<Duration>), P::Error> {
        let (limit, start_up, count) =
            (self.options.heavy_time_limit, self.start_up, cases.len() as u32);
        let (patience, whole) =
            (limit.mul_f64(PATIENT_SHARE), |each: Duration| start_up + each * count);
        let one = self.attempt(cases[..1].to_vec(), self.options.time_limit.min(limit)).await?;
        let each = one.time.saturating_sub(start_up);
        if one.has_failed() || each * SAMPLE as u32 > patience {
            return Ok((one, Some(whole(each))));
        } else if whole(each) > patience {
            // So short a case may have paid for warming up, and the next ones must agree.
            let more = self.attempt(cases[..SAMPLE].to_vec(), limit).await?;
            let each = each.min(more.time.saturating_sub(one.time) / (SAMPLE as u32 - 1));
            if more.has_failed() {
                return Ok((more, Some(whole(each).max(limit))));
            } else if whole(each) > patience {
                return Ok((more, Some(whole(each))));
            }
        }
        Ok((self.attempt(cases, limit).await?, None))
    }
}
