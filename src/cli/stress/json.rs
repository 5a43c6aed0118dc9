//! The result of `curlmaze stress --json`. A field that does not apply is null.

use curlmaze::check::{Fault, StressReport};
use serde_json::{Value, json};

use super::Args;
use crate::judging::in_words;

pub fn of(args: &Args, report: &StressReport) -> Value {
    let StressReport { passed, remarks, speed, .. } = report;
    let finding = report.finding.as_ref();
    let (judgement, input) =
        finding.map(|finding| (&finding.judgement, &finding.input[..])).unzip();
    let mut json = args.judging.to_json(report.grade(), judgement, input);
    if finding.is_none() {
        json["remarks"] = remarks.iter().map(in_words).collect();
    }
    json["program"] = words_of(args);
    json["passed"] = json!(passed);
    json["repeats"] = json!(finding.map(|finding| finding.repeats));
    json["crash"] = match finding.map(|finding| &finding.fault) {
        Some(Fault::Crashed { status, errors, symptom }) => {
            json!({ "status": status, "errors": errors, "symptom": symptom.map(in_words) })
        }
        _ => Value::Null,
    };
    json["speed"] = json!(speed.map(|speed| json!({
        "seconds": speed.time.as_millis() as f64 / 1000.0,
        "measure": speed.measure,
        "stalled": speed.has_stalled,
        "tooSlow": speed.is_too_slow,
        "cause": speed.cause.map(in_words),
    })));
    json
}

pub fn of_failure(args: &Args, message: &str) -> Value {
    json!({ "problem": args.judging.problem, "program": words_of(args), "verdict": null, "error": message })
}

fn words_of(args: &Args) -> Value {
    args.program.iter().map(|word| word.to_string_lossy()).collect()
}
