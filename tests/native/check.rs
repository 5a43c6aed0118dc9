use std::sync::LazyLock;

use curlmaze::{
    Puzzle,
    check::{
        Mistake, Remark, Report, Verdict, check_output, check_route, random_boards, test_boards,
    },
    curling::Rink,
    format::{Format, parse_moves, write_puzzles},
};

use crate::{boards::rink, wrong_program};

pub const MISTAKES: [(&str, Mistake); 15] = [
    ("sides_swapped", Mistake::SidesSwapped),
    ("edge_stops", Mistake::EdgeStops),
    ("adjacent_throw", Mistake::AdjacentThrow),
    ("slides_over_goal", Mistake::SlidesOverGoal),
    ("start_blocks", Mistake::StartBlocks),
    ("blocks_never_break", Mistake::BlocksNeverBreak),
    ("blocks_not_restored", Mistake::BlocksNotRestored),
    ("stops_on_block", Mistake::StopsOnBlock),
    ("must_turn", Mistake::MustTurn),
    ("visited_marks", Mistake::VisitedMarks),
    ("limit_nine", Mistake::LimitNine),
    ("limit_eleven", Mistake::LimitEleven),
    ("no_limit", Mistake::NoLimit),
    ("first_route", Mistake::FirstRoute),
    ("not_reset", Mistake::NotReset),
];
pub const UNLISTED: [&str; 3] = ["last_column", "first_row", "twenty_wide"];

static BOARDS: LazyLock<Vec<Rink>> = LazyLock::new(test_boards);

fn report(fault: &str) -> Report {
    let input =
        write_puzzles(&BOARDS.iter().cloned().map(Puzzle::from).collect::<Vec<_>>(), Format::Judge)
            .unwrap();
    check_output(&BOARDS, wrong_program::answers(&input, fault)).unwrap()
}

fn area(rink: &Rink) -> usize {
    rink.board().grid().cells().len()
}

#[test]
fn the_boards_are_legal_at_the_judge_and_small_first() {
    assert_eq!(BOARDS.len(), 100);
    assert!(BOARDS.is_sorted_by_key(area));
    for rink in BOARDS.iter().cloned().chain(random_boards(1).take(2000)) {
        assert!(
            (2..=20).contains(&rink.board().grid().width()) && rink.board().grid().height() <= 20
        );
    }
}

#[test]
fn each_listed_mistake_is_caught_on_a_small_board_and_named_alone() {
    for (fault, mistake) in MISTAKES {
        let report = report(fault);
        assert_eq!(report.mistakes, [mistake]);
        assert!(area(&BOARDS[report.smallest_wrong.unwrap()]) <= 30, "{fault}");
    }
}

#[test]
fn returning_at_the_goal_hides_no_mistake_and_is_none() {
    assert!(report("none+return").is_accepted());
    for (fault, mistake) in MISTAKES {
        assert_eq!(report(&format!("{fault}+return")).mistakes, [mistake]);
    }
}

#[test]
fn other_mistakes_are_caught_and_not_misnamed() {
    for report in UNLISTED.map(report) {
        assert!(report.smallest_wrong.is_some() && report.mistakes.is_empty());
    }
}

#[test]
fn a_right_program_is_not_accused() {
    assert!(report("none").is_accepted() && report("none").mistakes.is_empty());
}

#[test]
fn several_mistakes_are_listed_when_several_fit() {
    let report = check_output(&[rink("2011111111113")], "11").unwrap();
    assert_eq!(report.mistakes, [Mistake::LimitEleven, Mistake::NoLimit]);
}

#[test]
fn faults_of_form_are_pointed_out() {
    let remarks = |output| {
        let report = check_output(&[rink("23"), rink("213")], output).unwrap();
        assert_eq!(report.smallest_wrong, None);
        report.remarks
    };
    assert_eq!(remarks("\u{feff}1\r\n\r\n-1 \r\n"), []);
    assert_eq!(remarks("1"), [Remark::TooFew { expected: 2, found: 1 }]);
    assert_eq!(remarks("1\n-1\n-1"), [Remark::TooMany { expected: 2, found: 3 }]);
    assert_eq!(remarks("Case 1: 1\nCase #2 -1"), [Remark::Labelled { line: 1 }]);
    assert_eq!(
        remarks("1 -1\nPress any key"),
        [Remark::Crowded { line: 1 }, Remark::NotANumber { line: 2 }]
    );
}

#[test]
fn a_route_is_followed_to_the_first_broken_rule() {
    let verdict =
        |route, limit| check_route(&rink("102113"), &parse_moves(route).unwrap(), Some(limit));
    assert_eq!(verdict("LRRR", 10), Verdict::Wins(4));
    assert_eq!(verdict("RRR", 10), Verdict::Blocked(1));
    assert_eq!(verdict("LLR", 10), Verdict::OffBoard(2));
    assert_eq!(verdict("LRRR", 3), Verdict::OverLimit(4));
    assert_eq!(verdict("LRRRR", 10), Verdict::AfterGoal(5));
    assert_eq!(verdict("LR", 10), Verdict::StopsShort(2));
}
