use std::{process::Command, sync::LazyLock};

use crate::{
    boards::rinks,
    check::{MISTAKES, UNLISTED},
    cli::{Ran, curlmaze},
    wrong_program::answers,
};

static PROGRAM: LazyLock<String> = LazyLock::new(|| {
    let path = format!("{}/contestant", env!("CARGO_TARGET_TMPDIR"));
    let source = "tests/native/wrong_program.rs";
    assert!(
        Command::new("rustc")
            .args(["-O", "--edition", "2024", source, "-o", &path])
            .status()
            .unwrap()
            .success()
    );
    path
});

fn stress(fault: &str) -> Ran {
    curlmaze(&["stress", "--duration", "0.5", "--time-limit", "60", "--", &PROGRAM, fault], "")
}

#[test]
fn each_listed_mistake_is_shrunk_and_named() {
    for (fault, mistake) in MISTAKES {
        let ran = stress(fault);
        assert!(
            ran.code == 1 && ran.err.contains(&format!("Likely mistake: {mistake}.")),
            "{fault}: {}",
            ran.err
        );
        assert_ne!(answers(&ran.out, fault), answers(&ran.out, "none"));
        let boards = rinks(&ran.out);
        assert_eq!(boards.len(), if fault == "not_reset" { 2 } else { 1 });
        assert!(boards.iter().map(|rink| rink.board().grid().cells().len()).sum::<usize>() <= 30);
    }
}

#[test]
fn other_mistakes_are_shown_and_not_misnamed() {
    for fault in UNLISTED {
        let ran = stress(fault);
        assert!(
            ran.code == 1 && ran.err.contains("None of the usual mistakes"),
            "{fault}: {}",
            ran.err
        );
        assert_ne!(answers(&ran.out, fault), answers(&ran.out, "none"));
    }
}

#[test]
fn a_right_program_passes() {
    let ran = stress("none");
    assert!(ran.code == 0 && ran.out.is_empty(), "{}", ran.err);
}

#[test]
fn a_crash_and_a_label_are_reported_as_such() {
    let ran = stress("crash");
    assert!(
        ran.err.contains("crashed") && ran.err.contains("too tall") && ran.out.starts_with("2 4\n"),
        "{}",
        ran.err
    );
    assert!(stress("labels").err.contains("has a label"));
}

#[test]
fn the_program_is_not_given_to_a_shell() {
    let ran = curlmaze(&["stress", "--", "echo 1; echo 2"], "");
    assert!(ran.code == 2 && ran.err.contains("cannot run echo 1; echo 2"));
}

#[cfg(unix)]
#[test]
fn a_hang_and_a_flood_are_reported_and_leave_no_process() {
    let pids = format!("{}/stress-pids", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&pids, "").unwrap();
    for (time_limit, script, report) in [("0.5", "wait", "hung"), ("60", "yes 1", "endless output")]
    {
        let script = format!("sleep 100 & echo $! >> \"$0\"; {script}");
        let ran =
            curlmaze(&["stress", "--time-limit", time_limit, "--", "sh", "-c", &script, &pids], "");
        assert!(ran.code == 1 && ran.err.contains(report), "{}", ran.err);
    }
    let pids = std::fs::read_to_string(pids).unwrap();
    assert!(pids.lines().count() >= 2);
    for pid in pids.lines() {
        let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
        assert!(matches!(state.trim_ascii(), [] | [b'Z', ..]), "{pid} is alive");
    }
}
