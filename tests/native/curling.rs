use curlmaze::{
    Cell, Hint, Status,
    curling::{
        self, Algorithm, Analyser, Obstacle, Options, Rink, Search, analyse, hint, idle_blocks,
        solve,
    },
    format::{parse_moves, write_moves},
    trace::Event,
};
use proptest::prelude::*;

use crate::{
    boards::{any_rows, cases, rink, rinks, rows_of},
    naive::{self, Throw},
};

const UNLIMITED: usize = 99;

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn both_searches_agree_with_the_naive_one(rows in any_rows(1..=9, 1..=7, 0.7), limit in 0..=11usize) {
        let expected = naive::fewest_throws(&rows, limit);
        for algorithm in [Algorithm::Pruning, Algorithm::Exhaustive, Algorithm::BranchAndBound] {
            let mut options = Options::with_limit(Some(limit));
            options.algorithm = algorithm;
            let solution = solve(&Rink::from_rows(&rows).unwrap(), options);
            prop_assert_eq!(solution.par(), expected);
            prop_assert_eq!(solution.lower_bound, expected.unwrap_or(limit + 1));
            prop_assert_eq!(naive::wins(&rows, &write_moves(&solution.moves())), expected.is_some());
        }
    }

    #[test]
    fn without_a_limit_the_answer_is_exact(rows in any_rows(1..=7, 1..=5, 0.7)) {
        let solution = solve(&Rink::from_rows(&rows).unwrap(), Options::with_limit(None));
        prop_assert_ne!(solution.status, Status::Stopped);
        prop_assert_eq!(solution.par(), naive::fewest_throws(&rows, UNLIMITED));
    }

    #[test]
    fn the_widest_boards_use_every_bit_of_a_row(rows in any_rows(62..=64, 1..=3, 0.3)) {
        prop_assert_eq!(solve(&Rink::from_rows(&rows).unwrap(), Options::default()).par(), naive::fewest_throws(&rows, 10));
    }

    #[test]
    fn an_analysis_after_a_search_ends_as_a_fresh_one(
        rows in any_rows(1..=7, 1..=5, 0.7),
        limit in proptest::option::of(0..=6usize),
        nodes in prop_oneof![0..8u64, Just(u64::MAX)],
    ) {
        let (rink, options) = (Rink::from_rows(&rows).unwrap(), Options::with_limit(limit));
        let mut search = Search::new(&rink, options);
        search.advance(nodes);
        let mut analyser = Analyser::after(&search);
        while !analyser.advance(1) {
            prop_assert!(analyser.rating().is_none_or(|early| Some(early) == curling::rate(&rink, options)));
        }
        prop_assert_eq!(analyser.analysis(), analyse(&rink, options));
        prop_assert_eq!(analyser.analysis().par, naive::fewest_throws(&rows, UNLIMITED));
        prop_assert_eq!(analyser.rating(), curling::rate(&rink, options));
    }

    /// Tests the chain bound and the stop bound wherever the search applies them.
    #[test]
    fn no_bound_ever_cuts_a_throw_that_could_win(rows in any_rows(3..=9, 3..=8, 0.7)) {
        let mut trace = curling::trace(&Rink::from_rows(&rows).unwrap(), Options::default());
        let mut branch = vec![(rows.clone(), naive::find(&rows, 2))];
        for index in 1..=trace.steps().min(400) {
            let step = trace.step(index);
            if matches!(step.event, Event::Enter | Event::Cut) {
                branch.truncate(step.depth - usize::from(step.event == Event::Enter));
                let (rows, stone) = branch.last().unwrap();
                let Throw::Rests(rows, stone) = naive::throw(rows, *stone, step.direction.unwrap().sign()) else { panic!() };
                prop_assert!(step.event == Event::Enter || naive::fewest_from(&rows, stone, step.value as usize).is_none());
                branch.push((rows, stone));
            }
        }
    }

    #[test]
    fn best_routes_and_idle_blocks_are_counted_exactly(rows in any_rows(2..=6, 1..=5, 0.6)) {
        let rink = Rink::from_rows(&rows).unwrap();
        let count = |rows: &naive::Rows| naive::fewest_from(rows, naive::find(rows, 2), UNLIMITED);
        let analysis = analyse(&rink, Options::default());
        prop_assert_eq!(analysis.par.map(|par| (par, analysis.best_routes)), count(&rows));

        let is_idle = |cell: &Cell| {
            let mut without = rows.clone();
            std::mem::take(&mut without[cell.row][cell.col]) == 1 && count(&without) == count(&rows)
        };
        let cells = (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |col| Cell::new(row, col)));
        prop_assert_eq!(idle_blocks(&rink, Options::default()), analysis.par.map(|_| cells.filter(is_idle).collect()));
    }
}

fn deep_boards() -> impl Iterator<Item = (Rink, Option<usize>)> {
    let answers = include_str!("../data/deep.out").lines().map(|answer| answer.parse().ok());
    rinks(include_str!("../data/deep.in")).into_iter().zip(answers)
}

#[test]
fn boards_far_past_ten_throws_are_proved() {
    for (rink, answer) in deep_boards() {
        let solution = solve(&rink, Options::with_limit(None));
        assert_eq!((solution.par(), solution.status == Status::Stopped), (answer, false));
        assert_eq!(
            naive::wins(&rows_of(rink.board()), &write_moves(&solution.moves())),
            answer.is_some()
        );
    }
}

#[test]
fn a_stopped_search_claims_nothing_false_and_resumes_to_the_same_end() {
    let hard = rinks(include_str!("../data/hard.in")).into_iter();
    let mut offered_a_route = false;
    for rink in deep_boards().map(|(rink, _)| rink).chain(hard.take(1)) {
        let options = Options::with_limit(None);
        let whole = solve(&rink, options);
        let (mut search, mut budget) = (Search::new(&rink, options), 0);
        while !search.advance(7 + budget / 4) {
            budget += 7 + budget / 4;
            let solution = search.solution();
            assert_eq!((solution.status, solution.nodes), (Status::Stopped, budget));
            assert!(whole.par().is_none_or(|par| solution.lower_bound <= par));
            if !solution.throws.is_empty() {
                offered_a_route = true;
                assert!(naive::wins(&rows_of(rink.board()), &write_moves(&solution.moves())));
            }
        }
        assert_eq!(search.solution(), whole);
    }
    assert!(offered_a_route);
}

#[test]
fn each_throw_reports_its_ends_and_its_block() {
    let throws = solve(&rink("102113"), Options::default()).throws;
    let columns: Vec<_> =
        throws.iter().map(|t| (t.from.col, t.to.col, t.broke.map(|cell| cell.col))).collect();
    assert_eq!(columns, [(2, 1, Some(0)), (1, 2, Some(3)), (2, 3, Some(4)), (3, 5, None)]);
}

#[test]
fn a_hint_gives_a_move_or_the_throw_that_lost() {
    let advice = |board, moves, limit| {
        hint(&rink(board), &parse_moves(moves).unwrap(), Options::with_limit(limit))
    };
    let right =
        |remaining| Hint::Move { direction: curlmaze::Direction::Right, remaining, cost: None };
    assert_eq!(advice("10020103", "", Some(10)), right(2));
    assert_eq!(advice("10020103", "L", Some(10)), right(2));
    assert_eq!(advice("102113", "LRU", Some(10)), Hint::Lost { since: 3 });
    assert_eq!(advice("10020103", "LR", Some(2)), Hint::Lost { since: 1 });
    assert_eq!(advice("10020103", "LRR", Some(2)), Hint::Lost { since: 1 });
    assert_eq!(advice("10020103", "RR", None), Hint::Won);
    assert_eq!(advice("112113", "", None), Hint::Lost { since: 0 });
}

#[test]
fn a_board_without_an_answer_has_a_reason() {
    let reason = |board| analyse(&rink(board), Options::default()).obstacle;
    assert_eq!(reason("112113"), Some(Obstacle::CannotMove));
    assert_eq!(reason("2010/0003"), Some(Obstacle::NothingLinesUp));
    // The stone stops right above the goal, behind a block that it cannot break.
    assert_eq!(reason("2001/0010/0030"), Some(Obstacle::RunsOut));
    assert_eq!(reason("2011111111113"), Some(Obstacle::OverLimit));
    assert_eq!(reason("201111111113"), None);
}

#[test]
fn boards_with_millions_of_positions_and_no_route_are_proved_in_a_fraction_of_them() {
    for rink in rinks(include_str!("../data/hopeless.in")) {
        let mut options = Options::with_limit(None);
        options.max_nodes = 200_000;
        assert_eq!(solve(&rink, options).status, Status::Unsolvable);
    }
}

#[test]
fn best_routes_are_counted_over_positions() {
    let rink = rinks(include_str!("../data/two-best-routes.in")).remove(0);
    let mut options = Options::with_limit(None);
    options.max_nodes = 100_000;
    let analysis = analyse(&rink, options);
    assert_eq!((analysis.par, analysis.best_routes, analysis.capped), (Some(29), 2, false));
}

#[test]
fn an_analysis_in_slices_knows_the_limit_first_and_ends_as_the_whole_one() {
    let far = rinks(include_str!("../data/two-best-routes.in")).remove(0);
    for rink in [far, rinks(include_str!("../data/hopeless.in")).remove(0)] {
        let mut analyser = Analyser::new(&rink, Options::default());
        assert_eq!(analyser.status(), Status::Stopped);
        assert!(!analyser.advance(1000));
        assert_eq!((analyser.status(), analyser.analysis().obstacle), (Status::Unsolvable, None));
        while !analyser.advance(333) {}
        assert_eq!(analyser.analysis(), analyse(&rink, Options::default()));
        assert!(analyser.analysis().obstacle.is_some());
    }
}

#[test]
fn an_analyser_says_solved_as_soon_as_it_has_a_route_within_the_limit() {
    let rink = rinks(include_str!("../data/slow.in")).remove(0);
    let mut analyser = Analyser::new(&rink, Options::with_limit(Some(500)));
    assert!(!analyser.advance(300_000));
    assert_eq!((analyser.status(), analyser.analysis().par), (Status::Solved, None));
}

#[test]
fn an_analysis_after_a_search_has_its_par_without_searching() {
    let rink = rinks(include_str!("../data/slow.in")).remove(0);
    let mut search = Search::new(&rink, Options::with_limit(None));
    assert!(search.advance(u64::MAX));
    assert_eq!(Analyser::after(&search).analysis().par, Some(23));
}
