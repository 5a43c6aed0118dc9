use curlmaze::{
    Board, Order, Status,
    curling::{self, Rink},
    maze::{self, Algorithm, Method, Recipe},
    trace::{Event, Trace},
};
use proptest::prelude::*;

use crate::boards::{any_order, any_rows, cases, rinks, tutorial_maze};

const TRACED: [Algorithm; 3] = [Algorithm::Backtrack, Algorithm::Bfs, Algorithm::Astar];

/// Visits some steps forwards, then backwards, then by jumps.
fn assert_any_way_is_the_same(trace: &mut Trace) {
    let indices: Vec<_> = (0..=12).map(|part| trace.steps() * part / 12).collect();
    let mut state = |index| (trace.step(index), trace.snapshot(index));
    let forwards: Vec<_> = indices.iter().map(|&index| state(index)).collect();
    for part in (0..=12).rev().chain((0..13).map(|part| part * 5 % 13)) {
        assert!(state(indices[part]) == forwards[part]);
        state(indices[part] + 1);
        assert!(state(indices[part]) == forwards[part]);
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_maze_trace_ends_as_the_solver_does(rows in any_rows(1..=12, 1..=9, 0.5), order in any_order()) {
        let board = Board::from_rows(&rows).unwrap();
        for options in TRACED.map(|algorithm| maze::Options::new(algorithm, order.parse().unwrap())) {
            let (mut trace, solution) = (maze::trace(&board, options).unwrap(), maze::solve(&board, options));
            assert_any_way_is_the_same(&mut trace);
            let last = trace.snapshot(usize::MAX);
            let is_solved = solution.status == Status::Solved;
            prop_assert_eq!((last.best, last.visited), (is_solved.then_some(solution.moves.len()), solution.visited));
            let route: Vec<_> = maze::route_cells(&board, &solution.moves).filter(|_| is_solved).collect();
            prop_assert_eq!(last.marks.iter().filter(|&&mark| mark == 2).count(), route.len());
            prop_assert!(route.iter().all(|cell| last.marks[cell.row * rows[0].len() + cell.col] == 2));
            prop_assert!(solution.marks.is_none_or(|marks| marks == last.marks));
        }
    }

    #[test]
    fn a_curling_trace_ends_as_the_solver_does(rows in any_rows(1..=8, 1..=6, 0.6)) {
        let (rink, mut options) = (Rink::from_rows(&rows).unwrap(), curling::Options::default());
        for algorithm in [curling::Algorithm::Exhaustive, curling::Algorithm::Pruning] {
            options.algorithm = algorithm;
            let (mut trace, solution) = (curling::trace(&rink, options), curling::solve(&rink, options));
            assert_any_way_is_the_same(&mut trace);
            let last = trace.snapshot(usize::MAX);
            prop_assert_eq!((last.best, last.throws), (solution.par(), solution.throws));
        }
    }
}

#[test]
fn checkpoints_give_the_states_of_a_run_from_the_start() {
    let mut recipe = Recipe::new(601, 501, 2);
    recipe.method = Method::Wilson;
    let board = maze::generate(recipe).unwrap();
    for algorithm in TRACED {
        let mut trace =
            maze::trace(&board, maze::Options::new(algorithm, Order::default())).unwrap();
        assert!(trace.steps() > 100_000);
        let mut steps = vec![trace.step(0)];
        trace.find(0, |&step| {
            steps.push(step);
            false
        });
        assert!(
            (0..steps.len())
                .rev()
                .step_by(16_384 - 1)
                .all(|index| trace.step(index) == steps[index])
        );
        assert_any_way_is_the_same(&mut trace);
    }
}

#[test]
fn a_very_long_search_is_cut() {
    let mut options = curling::Options::with_limit(None);
    options.algorithm = curling::Algorithm::Exhaustive;
    let trace = curling::trace(&rinks(include_str!("../data/hard.in"))[0], options);
    assert_eq!((trace.steps(), trace.is_cut()), (Trace::MAX_STEPS, true));
}

/// Each event says something about the marks just before it, and that must be so.
#[test]
fn every_step_through_the_tutorials_maze_is_true() {
    let mut trace = maze::trace(&tutorial_maze(), maze::Options::default()).unwrap();
    let mut returns = 0;
    for index in 1..=trace.steps() {
        let (before, step, after) =
            (trace.snapshot(index - 1).marks, trace.step(index), trace.snapshot(index).marks);
        let cell = if step.event == Event::Return { step.from } else { step.to };
        let expected = match step.event {
            Event::Enter | Event::Goal => (0, 2),
            Event::Blocked => (1, 1),
            Event::OnRoute => (2, 2),
            Event::Seen => (3, 3),
            Event::Return => (2, 3),
            event => panic!("{event:?}"),
        };
        assert_eq!((before[cell.row * 16 + cell.col], after[cell.row * 16 + cell.col]), expected);
        returns += usize::from(step.event == Event::Return);
    }
    assert_eq!(returns, 52);
}
