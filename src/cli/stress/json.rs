//! The result of `curlmaze stress --json`. Every field is always there, null where it does not apply.

use curlmaze::check::{Fault, StressReport};
use itertools::Itertools;
use serde_json::{Value, json};

use super::Args;
use crate::judging::in_words;

pub fn of(
    args: &Args,
    StressReport { passed, remarks, finding, speed, .. }: &StressReport,
) -> Value {
    let (finding, fault) = (finding.as_ref(), finding.as_ref().map(|finding| &finding.fault));
    let verdict = match fault {
        None => "accepted",
        Some(Fault::Misprinted) => "wrong_format",
        Some(Fault::Crashed { .. }) => "runtime_error",
        Some(Fault::Hung) => "time_limit",
        Some(Fault::OutOfMemory) => "memory_limit",
        Some(Fault::Flooded) => "output_limit",
        Some(_) => "wrong_answer",
    };
    let (judgement, input) =
        finding.map(|finding| (&finding.judgement, &finding.input[..])).unzip();
    let mut json = args.judging.to_json(verdict, judgement, input);
    if finding.is_none() {
        json["remarks"] = remarks.iter().map(in_words).collect();
    }
    json["program"] = json!(args.program.iter().map(|word| word.to_string_lossy()).collect_vec());
    json["passed"] = json!(passed);
    json["repeats"] = json!(finding.map(|finding| finding.repeats));
    json["crash"] = match fault {
        Some(Fault::Crashed { status, errors, symptom }) => {
            json!({ "status": status, "errors": errors, "symptom": symptom.map(in_words) })
        }
        _ => Value::Null,
    };
    json["speed"] = json!(speed.map(|speed| json!({
        "seconds": speed.time.as_millis() as f64 / 1000.0,
        "measure": speed.measure,
        "tooSlow": speed.is_too_slow,
        "cause": speed.cause.map(in_words),
    })));
    json
}
