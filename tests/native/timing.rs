//! Programs that are slow, hang or fail at random. They run on a clock of their own, so nothing is timed.

use std::time::Duration;

use curlmaze::{
    Board, Cell,
    check::{Grade, Measure, Mistake, SlowCause, Speed},
    maze,
};

use crate::{
    boards::rinks,
    maze_check::{checker, stress},
    maze_program::answer,
};

#[test]
fn slow_starts_do_not_use_up_the_time_for_random_cases() {
    let fixed = checker("boj2178").test_inputs().len();
    let report = stress("boj2178", |input| (answer("boj2178", input, "none", "DRUL"), 1000));
    assert_eq!(report.passed, fixed + 5);
}

#[test]
fn a_program_that_is_wrong_at_random_is_called_so_and_given_no_mistake() {
    let mut runs = 0;
    let report = stress("boj2178", |input| {
        runs += 1;
        (answer("boj2178", input, if runs % 3 == 0 { "counts_steps" } else { "none" }, "DRUL"), 25)
    });
    let finding = report.finding.unwrap();
    assert!(!finding.repeats.is_steady() && finding.judgement.mistakes.is_empty());
}

#[test]
fn a_hang_where_there_is_no_route_is_a_fault_and_is_named() {
    let report = stress("cses1193", |input| {
        let output = answer("cses1193", input, "none", "DRUL");
        let millis = if output.starts_with("NO") { u64::MAX } else { 25 };
        (output, millis)
    });
    let finding = report.finding.unwrap();
    assert_eq!(
        (finding.grade, finding.judgement.mistakes),
        (Grade::TimeLimit, vec![Mistake::NoRouteUnhandled])
    );
}

#[test]
fn trying_every_route_is_slow_and_not_wrong() {
    let report = stress("boj2178", |input| {
        let rows: Vec<Vec<u8>> =
            input.lines().skip(1).map(|row| row.bytes().map(|b| b'1' - b).collect()).collect();
        let grid = curlmaze::Grid::new(rows[0].len(), rows.len(), rows.concat()).unwrap();
        let board = Board::new(grid, Cell::new(0, 0), Cell::new(rows.len() - 1, rows[0].len() - 1))
            .unwrap();
        let mut options = maze::Options::new(maze::Algorithm::BranchAndBound, Default::default());
        options.max_nodes = 2_000_000;
        (answer("boj2178", input, "none", "DRUL"), 25 + maze::solve(&board, options).visited / 100)
    });
    let speed = report.speed.unwrap();
    assert!(report.finding.is_none() && speed.is_too_slow);
    assert_eq!((speed.measure, speed.cause), (Measure::Stopped, Some(SlowCause::TriesEveryRoute)));
}

fn speed_at_curling(nanos_for_each_cell: u64, nanos: u64) -> Speed {
    let report = stress("curling", |input| {
        let (mut output, mut time) = (String::new(), 400_000_000);
        let mut options = curlmaze::curling::Options::default();
        options.algorithm = curlmaze::curling::Algorithm::Exhaustive;
        for rink in rinks(input) {
            let solution = curlmaze::curling::solve(&rink, options);
            output += &format!("{}\n", solution.par().map_or(-1, |par| par as i64));
            time += solution.nodes
                * (nanos + nanos_for_each_cell * rink.board().grid().cells().len() as u64);
        }
        (output, time / 1_000_000)
    });
    report.speed.unwrap()
}

#[test]
fn copying_the_board_is_told_from_being_slow_at_everything() {
    let speed = |for_each_cell, nanos| {
        let speed = speed_at_curling(for_each_cell, nanos);
        (speed.measure, speed.cause)
    };
    assert_eq!(speed(2, 30), (Measure::Estimated, Some(SlowCause::CopiesBoard)));
    assert_eq!(speed(0, 800), (Measure::Estimated, None));
    // One board of the heaviest input is stopped, and the time of all 100 is still an estimate.
    assert_eq!(speed(400, 1000), (Measure::Estimated, Some(SlowCause::CopiesBoard)));
}

#[test]
fn the_heaviest_curling_input_is_run_whole_only_if_that_is_quick() {
    assert_eq!(speed_at_curling(0, 10).measure, Measure::Whole);
    // Its hundred boards have 98 million positions.
    let Speed { measure, time, is_too_slow, .. } = speed_at_curling(0, 50);
    assert_eq!((measure, time.as_secs(), is_too_slow), (Measure::Estimated, 5, false));
}

#[test]
fn a_spell_of_load_names_no_cause_wherever_it_falls() {
    let checker = checker("curling");
    for (from, length) in [(0, 1), (2, 1), (2, 2), (2, 7), (2, 99), (5, 1)] {
        let mut probes = 0;
        let report = stress("curling", |input| {
            let is_probe = input.lines().nth(1).unwrap().starts_with("3 1 1 1 1 1 1 1 1 ")
                && input.lines().nth(1).unwrap().contains('2');
            let is_loaded = is_probe && (from..from + length).contains(&probes);
            probes += usize::from(is_probe);
            let rulings = checker.judge(input, "").unwrap().rulings;
            let output = rulings.iter().map(|ruling| ruling.expected.clone() + "\n").collect();
            (output, if is_loaded { 3900 } else { 1200 })
        });
        let speed = report.speed.unwrap();
        assert!(probes > from && speed.is_too_slow && speed.cause.is_none(), "{from} {length}");
    }
}

#[test]
fn the_judges_limit_decides_on_an_input_as_heavy_as_its_own() {
    let on_cses = |millis| {
        let time = |input: &str| if input.starts_with("1000 1000") { millis } else { 200 };
        let report = stress("cses1193", |it| (answer("cses1193", it, "none", "DRUL"), time(it)));
        report.speed.unwrap()
    };
    assert!(on_cses(2400).is_too_slow && !on_cses(900).is_too_slow);
    let judged = on_cses(900).judged.unwrap();
    assert_eq!((judged.judge.name, judged.judge.time_limit.as_secs()), ("CSES", 1));

    // Plain Python takes under a microsecond for a position.
    assert_eq!([1000, 30_000].map(|nanos| speed_at_curling(0, nanos).is_too_slow), [false, true]);
}

#[test]
fn a_hang_on_one_heavy_maze_is_a_fault_if_the_heaviest_is_quick_and_else_slowness() {
    let report = |millis_on_heaviest| {
        let heaviest = checker("boj2178").heaviest_input();
        stress("boj2178", |input| {
            let is_large_room = input.len() > 400 && input.matches('0').count() < input.len() / 6;
            let millis = if input == heaviest {
                millis_on_heaviest
            } else if is_large_room {
                u64::MAX
            } else {
                25
            };
            (answer("boj2178", input, "none", "DRUL"), millis)
        })
    };
    assert_eq!(report(30).finding.unwrap().grade, Grade::TimeLimit);
    let speed = report(3000).speed.unwrap();
    assert!(speed.has_stalled && speed.is_too_slow && speed.measure == Measure::Whole);
}

#[test]
fn a_wrong_answer_while_timing_is_a_fault() {
    let report = stress("boj2178", |input| {
        let is_open_room = input.starts_with("24 24") && !input.contains('0');
        let millis = if input.starts_with("100 100") { 3000 } else { 25 };
        (
            answer("boj2178", input, if is_open_room { "counts_steps" } else { "none" }, "DRUL"),
            millis,
        )
    });
    assert_eq!(report.finding.unwrap().grade, Grade::WrongAnswer);
}

#[test]
fn the_time_of_warming_up_is_not_multiplied() {
    let report = stress("curling", |input| {
        let answers = checker("curling").judge(input, "").unwrap().rulings;
        let millis = if input.starts_with("20 20\n3 1 1 1 1 1") { 1000 } else { 400 };
        (answers.iter().map(|ruling| ruling.expected.clone() + "\n").collect(), millis)
    });
    let speed = report.speed.unwrap();
    assert_eq!((speed.measure, speed.time), (Measure::Whole, Duration::from_secs(1)));
}
