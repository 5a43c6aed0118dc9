//! The result of `curlmaze stress`, for a person. Only the failing input goes to standard output.

use std::time::Duration;

use curlmaze::check::{
    Crash, Finding, Flaw, Grade, JudgeTiming, Judgement, Measure, Problem, Speed, StressOptions,
    StressReport,
};

use super::process::{MOST_MEMORY_MIB, MOST_OUTPUT_MIB};
use crate::{
    judging::{Judging, name_mistakes, ruling_to_show, tell_remarks},
    output::{Outcome, print_regardless, quote, tell},
};

pub fn tell_report(
    judging: &Judging,
    options: &StressOptions,
    report: &StressReport,
) -> Outcome<()> {
    if let Some(finding) = &report.finding {
        tell_finding(judging, options, finding)?;
        if !names_a_mistake(&finding.judgement)
            && report.passed == 0
            && judging.problem == Problem::default()
        {
            tell(
                "It was tested on Curling 2.0. If it solves a maze problem, name that with --problem.",
            );
        }
        return Ok(());
    }
    tell(format_args!("All {} {}s were answered right.", report.passed, judging.noun()));
    tell_remarks(&report.remarks);
    report.speed.iter().for_each(|speed| tell_speed(judging, speed));
    Ok(())
}

fn names_a_mistake(judgement: &Judgement) -> bool {
    !(judgement.mistakes.is_empty() && judgement.pairs.is_empty())
}

fn describe_time(input: &str, time: Duration, measure: Measure) -> String {
    let seconds = time.as_secs_f64();
    match measure {
        Measure::Whole if seconds < 0.01 => format!("{input} took under 0.01 s."),
        Measure::Whole => format!("{input} took {seconds:.2} s."),
        Measure::Estimated => format!("{input} would take an estimated {seconds:.1} s or more."),
        Measure::OutOfMemory => format!("{input} made it run out of memory."),
        _ => format!("{input} takes over {seconds:.1} s."),
    }
}

fn tell_speed(judging: &Judging, speed: &Speed) {
    let heaviest = describe_time("The heaviest legal input", speed.time, speed.measure);
    let heading = if speed.is_too_slow { "Too slow. " } else { "" };
    match speed.judged {
        None => tell(format_args!("{heading}{heaviest}")),
        Some(JudgeTiming { judge, time, measure, is_lighter, .. }) => {
            let limit = format!("{} allows {} s.", judge.name, judge.time_limit.as_secs());
            if is_lighter {
                let lighter =
                    describe_time("An input about as heavy as the judge's own", time, measure);
                tell(format_args!("{heading}{lighter} {limit}"));
                tell(format_args!("{heaviest} The judge has nothing so heavy."));
            } else {
                tell(format_args!("{heading}{heaviest} {limit}"));
            }
        }
    }
    if speed.has_stalled {
        tell("It had to be stopped on a lighter input, and was then given only small ones.");
    }
    let heading = if speed.is_too_slow { "Likely cause" } else { "That is slow. Likely cause" };
    speed.cause.iter().for_each(|cause| tell(format_args!("{heading}: {cause}.")));
    if speed.is_too_slow {
        tell(format_args!(
            "To get the heaviest input: curlmaze check --problem {} --heaviest-input",
            judging.problem
        ));
    }
}

fn tell_finding(judging: &Judging, options: &StressOptions, finding: &Finding) -> Outcome<()> {
    let Finding { grade, crash, input, output, judgement, repeats, .. } = finding;
    let (noun, count) = (judging.noun(), judgement.rulings.len());
    let this =
        if count == 1 { format!("this {noun}") } else { format!("these {count} {noun}s together") };
    let limit = options.time_limit;
    let what_happened = match (grade, crash) {
        (_, Some(crash)) => format!("The program crashed ({})", crash.status),
        (Grade::WrongFormat, _) => "The output is not in the judge's format".into(),
        (Grade::TimeLimit, _) => format!("The program hung, passing the time limit of {limit:?},"),
        (Grade::MemoryLimit, _) => {
            format!("The program ran out of memory, or passed {MOST_MEMORY_MIB} MiB,")
        }
        (Grade::OutputLimit, _) => {
            format!("The program wrote endless output, over {MOST_OUTPUT_MIB} MiB,")
        }
        _ => "Wrong answer".into(),
    };
    tell(format_args!("{what_happened} on {this}:"));
    print_regardless(input)?;

    let Some(ruling) = ruling_to_show(judgement) else { return Ok(()) };
    tell_remarks(&judgement.remarks);
    let may_be_misread = !judgement.remarks.is_empty()
        || ruling.actual.is_none()
        || matches!(ruling.flaw, Some(Flaw::GridSize { .. }));
    if may_be_misread && !output.trim().is_empty() {
        tell("It printed:");
        quote(output);
    }
    if count > 1 {
        tell(format_args!("On {noun} {}:", judgement.smallest_wrong.unwrap_or(count - 1) + 1));
    }
    judging.explain(ruling);
    if let Some(Crash { errors, symptom, .. }) = crash {
        quote(errors);
        symptom.iter().for_each(|symptom| tell(format_args!("The error says that {symptom}.")));
    }
    if !repeats.is_steady() {
        tell(format_args!(
            "The program fails at random: on this same input it failed in {} of {} runs, so the {noun} may not be to blame. Look for a variable that is never set, a read outside an array, or the order of a hash set.",
            repeats.failures, repeats.runs
        ));
    } else if *grade == Grade::WrongAnswer || names_a_mistake(judgement) {
        name_mistakes(judgement);
    }
    Ok(())
}
