//! The search for a fault. Every run is kept as evidence for naming the mistake.

use std::time::Duration;

use itertools::Itertools;

use super::{Ending, Fault, Finding, Program, Repeats, Stage, StressOptions, Symptom};
use crate::{
    check::{Checker, Remark, answer::Answer, case::Case, checker::Trial, problem::Rules},
    format::decode,
    random::Random,
};

/// Small cases go in a run of their own, so that a program that is both wrong and slow is shown as wrong.
const SMALL_AREA: usize = 30;
const FIRST_BATCH: usize = 10;
/// A mistake is named on about so many answers, if they can be had in this time.
const ENOUGH_ANSWERS: usize = 60;
const GATHERING_TIME: Duration = Duration::from_secs(8);
/// A failing input is run again at least twice, and then for as long as both of these allow.
const MOST_REPEATS: usize = 20;
const REPEATING_TIME: Duration = Duration::from_secs(1);

/// One run of the program, judged.
#[derive(Clone)]
pub(super) struct Attempt {
    pub trial: Trial,
    pub fault: Option<Fault>,
    pub time: Duration,
    output: Vec<u8>,
}

impl Attempt {
    pub fn is_exhausted(&self) -> bool {
        self.fault.as_ref().is_some_and(Fault::is_exhaustion)
    }
}

pub(super) struct Session<'a, P> {
    pub checker: &'a Checker,
    pub program: &'a mut P,
    pub options: StressOptions,
    pub passed: usize,
    /// The time of the quickest run, which is about that of starting the program.
    pub start_up: Duration,
    evidence: Vec<Trial>,
    /// The fixed cases that are still to be run, the next batch last.
    fixed: Vec<Vec<Case>>,
    /// Once a case has proved too heavy for the program, it is given only light ones.
    is_slow: bool,
}

impl<'a, P: Program> Session<'a, P> {
    pub fn new(checker: &'a Checker, program: &'a mut P, options: StressOptions) -> Self {
        let cases = checker.rules.test_cases().into_iter().sorted_by_key(Case::area);
        let (small, large): (Vec<_>, _) = cases.partition(|case| case.area() <= SMALL_AREA);
        let size = checker.rules.cases_per_run();
        let fixed = small.chunks(size).chain(large.chunks(size)).map(Vec::from).rev().collect();
        let (start_up, evidence) = (Duration::MAX, vec![]);
        Self { checker, program, options, passed: 0, start_up, evidence, fixed, is_slow: false }
    }

    pub fn try_fixed_cases(&mut self) -> Result<Option<Attempt>, P::Error> {
        while let Some(cases) = self.fixed.pop() {
            if let Some(failure) = self.find_failure(cases)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    pub fn try_random_cases(&mut self) -> Result<Option<Attempt>, P::Error> {
        let (rules, random) = (&self.checker.rules, &mut Random::new(self.options.seed));
        let (deadline, mut size) = (self.program.clock() + self.options.duration, FIRST_BATCH);
        loop {
            size = size.min(rules.cases_per_run());
            let began = self.program.clock();
            let failure =
                self.find_failure((0..size).map(|_| rules.random_case(random)).collect())?;
            let now = self.program.clock();
            if failure.is_some() || now >= deadline {
                return Ok(failure);
            } else if now - began < self.options.time_limit / 8 {
                size *= 2;
            }
        }
    }

    /// Gathers more answers, shrinks the input, and sees whether it fails every time.
    pub fn investigate(&mut self, failure: Attempt) -> Result<Finding, P::Error> {
        self.program.show(Stage::Shrinking);
        let failure = self.gather_evidence(failure)?;
        let Attempt { trial, fault, output, .. } = self.shrink(failure)?;
        let fault = fault.unwrap_or(Fault::Wrong);
        let repeats = self.repeat(&trial.cases, &fault)?;
        let evidence = if repeats.is_steady() { &self.evidence[..] } else { &[] };
        Ok(Finding {
            fault,
            input: self.checker.rules.write_input(&trial.cases),
            output: decode(&output)?.into(),
            judgement: self.checker.explain(&trial, evidence),
            repeats,
        })
    }

    /// What was said of accepted outputs, each kind once.
    pub fn remarks(&self) -> Vec<Remark> {
        let (all, mut remarks) = (self.evidence.iter().flat_map(|trial| &trial.remarks), vec![]);
        all.filter(|remark| !remark.is_fault()).for_each(|remark| remark.add_to(&mut remarks));
        remarks
    }

    pub fn attempt(&mut self, cases: Vec<Case>, time_limit: Duration) -> Result<Attempt, P::Error> {
        let (input, began) = (self.checker.rules.write_input(&cases), self.program.clock());
        let ending = self.program.run(&input, time_limit)?;
        let time = self.program.clock() - began;
        self.start_up = self.start_up.min(time);
        let fault = match ending {
            Ending::Finished(output) => {
                let trial = self.checker.try_output(cases, &output)?;
                self.evidence.push(trial.clone());
                return Ok(Attempt { fault: fault_in(&trial), trial, time, output });
            }
            Ending::Crashed { status, errors } => match Symptom::of(&errors) {
                Some(Symptom::OutOfMemory) => Fault::OutOfMemory,
                symptom => Fault::Crashed { status, errors, symptom },
            },
            Ending::TimedOut => Fault::Hung,
            Ending::OutOfMemory => Fault::OutOfMemory,
            Ending::Flooded => Fault::Flooded,
        };
        let answer = match fault {
            Fault::Crashed { symptom: Some(Symptom::OutsideArray), .. } => Answer::IndexError,
            _ => Answer::Failure,
        };
        let answers = vec![answer; cases.len()];
        let trial = self.checker.try_answers(cases, answers, vec![])?;
        // Being slow says nothing about the answer.
        if !fault.is_exhaustion() || self.are_light(&trial.cases) {
            self.evidence.push(trial.clone());
        }
        Ok(Attempt { trial, fault: Some(fault), time, output: vec![] })
    }

    pub fn are_light(&self, cases: &[Case]) -> bool {
        cases.iter().all(|case| self.checker.rules.is_light(case))
    }

    /// A program that runs out of time may only be slow. It has hung if it does so on one light case,
    /// or on cases that take it no time one by one.
    fn find_failure(&mut self, mut cases: Vec<Case>) -> Result<Option<Attempt>, P::Error> {
        cases.retain(|case| !self.is_slow || self.checker.rules.is_light(case));
        if cases.is_empty() {
            return Ok(None);
        }
        let attempt = self.attempt(cases.clone(), self.options.time_limit)?;
        if attempt.fault.is_none() {
            self.passed += cases.len();
            self.program.show(Stage::Testing(self.passed));
            return Ok(None);
        } else if !attempt.is_exhausted() {
            return Ok(Some(attempt));
        } else if cases.len() == 1 {
            self.is_slow |= !self.are_light(&cases);
            return Ok(self.are_light(&cases).then_some(attempt));
        }
        let began = self.program.clock();
        for case in cases {
            if let Some(failure) = self.find_failure(vec![case])? {
                return Ok(Some(failure));
            }
        }
        let was_quick = self.program.clock() - began <= self.options.time_limit / 2;
        Ok((was_quick && !self.is_slow).then_some(attempt))
    }

    /// One maze tells few mistakes apart, so the other fixed cases are run too. A wrong answer
    /// among them shows more than a hang does, and is returned in its place.
    fn gather_evidence(&mut self, mut failure: Attempt) -> Result<Attempt, P::Error> {
        let deadline = self.program.clock() + GATHERING_TIME;
        let answers =
            |evidence: &[Trial]| evidence.iter().map(|trial| trial.cases.len()).sum::<usize>();
        while answers(&self.evidence) < ENOUGH_ANSWERS && self.program.clock() < deadline {
            let Some(cases) = self.fixed.pop() else { break };
            if self.are_light(&cases) {
                let attempt = self.attempt(cases, self.options.time_limit)?;
                if failure.is_exhausted() && attempt.fault == Some(Fault::Wrong) {
                    failure = attempt;
                }
            }
        }
        Ok(failure)
    }

    fn repeat(&mut self, cases: &[Case], fault: &Fault) -> Result<Repeats, P::Error> {
        let deadline = self.program.clock() + REPEATING_TIME;
        // Each repeat of a hang costs the whole time limit.
        let least = if fault.is_exhaustion() { 2 } else { 3 };
        let mut repeats = Repeats { runs: 1, failures: 1 };
        while repeats.runs < least || repeats.runs < MOST_REPEATS && self.program.clock() < deadline
        {
            let again = self.attempt(cases.to_vec(), self.options.time_limit)?;
            repeats.runs += 1;
            repeats.failures += usize::from(again.fault.is_some());
        }
        Ok(repeats)
    }
}

fn fault_in(trial: &Trial) -> Option<Fault> {
    if trial.is_wrong() && !trial.remarks.iter().any(Remark::casts_doubt) {
        Some(Fault::Wrong)
    } else {
        trial.remarks.iter().any(Remark::is_fault).then_some(Fault::Misprinted)
    }
}
