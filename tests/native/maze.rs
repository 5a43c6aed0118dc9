use curlmaze::{
    Board, Cell, Grid, Order, Status,
    format::{write_marks, write_moves},
    maze::{Algorithm, Options, Search, solve},
};
use proptest::prelude::*;

use crate::{
    boards::{any_order, any_rows, cases, tutorial_maze},
    naive,
};

const EXACT: [Algorithm; 3] = [Algorithm::Bfs, Algorithm::Astar, Algorithm::Shortest];
const ALL: [Algorithm; 4] =
    [Algorithm::Backtrack, Algorithm::Bfs, Algorithm::Astar, Algorithm::Shortest];

fn using(algorithm: Algorithm) -> Options {
    Options::new(algorithm, Order::default())
}

proptest! {
    #![proptest_config(cases(1000))]

    #[test]
    fn backtracking_leaves_the_marks_of_plain_recursion(rows in any_rows(1..=14, 1..=9, 0.5), order in any_order()) {
        let solution = solve(&Board::from_rows(&rows).unwrap(), Options::new(Algorithm::Backtrack, order.parse().unwrap()));
        prop_assert_eq!(naive::walks_to_goal(&rows, &write_moves(&solution.moves)), solution.status == Status::Solved);
        prop_assert_eq!(solution.marks, Some(naive::backtracking_marks(&rows, &order)));
    }

    #[test]
    fn the_exact_searches_find_a_shortest_route(rows in any_rows(1..=70, 1..=40, 0.45), order in any_order()) {
        let (board, expected) = (Board::from_rows(&rows).unwrap(), naive::fewest_steps(&rows));
        for algorithm in EXACT {
            let solution = solve(&board, Options::new(algorithm, order.parse().unwrap()));
            prop_assert_eq!((solution.status == Status::Solved).then_some(solution.moves.len()), expected, "{}", algorithm);
            prop_assert_eq!(naive::walks_to_goal(&rows, &write_moves(&solution.moves)), expected.is_some());
        }
    }

    /// A long way round makes `shortest` give up its guide for the flood.
    #[test]
    fn shortest_finds_the_way_round_a_long_wall(
        mut rows in any_rows(30..=90, 30..=90, 0.35), gap in prop::option::of(0..30usize), is_level in any::<bool>(),
    ) {
        let (height, width) = (rows.len(), rows[0].len());
        for (row, cells) in rows.iter_mut().enumerate() {
            for (col, cell) in cells.iter_mut().enumerate() {
                let (along, across) = if is_level { (width - 1 - col, row) } else { (height - 1 - row, col) };
                *cell = match (along, across) {
                    (25, 14) => 2,
                    (27, 17) => 3,
                    (_, 15) => u8::from(Some(along / 3) != gap),
                    _ => u8::from(*cell == 1),
                };
            }
        }
        let solution = solve(&Board::from_rows(&rows).unwrap(), using(Algorithm::Shortest));
        let expected = naive::fewest_steps(&rows);
        prop_assert_eq!((solution.status == Status::Solved).then_some(solution.moves.len()), expected);
        prop_assert_eq!(naive::walks_to_goal(&rows, &write_moves(&solution.moves)), expected.is_some());
        prop_assert!(solution.visited as usize <= rows.concat().iter().filter(|&&cell| cell != 1).count());
    }
}

#[test]
fn shortest_soon_sees_that_one_end_is_shut_in() {
    // The start is in a small room, and the goal at the end of a long corridor.
    let mut rows = vec![vec![1; 4000]; 40];
    rows[..30].iter_mut().for_each(|row| row[..30].fill(0));
    rows[39].fill(0);
    (rows[15][15], rows[39][3999]) = (2, 3);
    rows[36].fill(0);
    rows[37..39].iter_mut().for_each(|row| row[0] = 0);
    let solution = solve(&Board::from_rows(&rows).unwrap(), using(Algorithm::Shortest));
    assert_eq!(solution.status, Status::Unsolvable);
    assert!(solution.visited < 8000, "{}", solution.visited);
}

#[test]
fn the_tutorials_maze_gives_its_marks() {
    let solution = solve(&tutorial_maze(), Options::default());
    assert_eq!(
        write_marks(&solution.marks.unwrap(), 16),
        include_str!("../data/tutorial-maze.out")
    );
    assert_eq!(solution.moves.len(), 70);
    assert_eq!(solve(&tutorial_maze(), using(Algorithm::Shortest)).moves.len(), 48);
}

#[test]
fn a_start_on_the_goal_needs_no_moves() {
    let board =
        Board::new(Grid::new(3, 2, vec![0; 6]).unwrap(), Cell::new(1, 1), Cell::new(1, 1)).unwrap();
    for solution in ALL.map(|algorithm| solve(&board, using(algorithm))) {
        assert_eq!(
            (solution.status, solution.moves.len(), solution.visited),
            (Status::Solved, 0, 1)
        );
    }
}

#[test]
fn slicing_a_search_changes_nothing() {
    for options in ALL.map(using) {
        let mut search = Search::new(&tutorial_maze(), options);
        assert_eq!(search.solution().status, Status::Stopped);
        while !search.advance(3) {}
        assert_eq!(search.solution(), solve(&tutorial_maze(), options));
    }
}

#[test]
fn the_largest_spiral_does_not_overflow_the_stack() {
    const SIDE: usize = 4096;
    let mut cells = vec![1; SIDE * SIDE];
    let (mut at, mut steps) = (0, 0);
    cells[0] = 0;
    let lengths =
        [SIDE - 1].into_iter().chain((1..SIDE).rev().step_by(2).flat_map(|length| [length; 2]));
    for (length, stride) in lengths
        .zip([1, SIDE as isize, -1, -(SIDE as isize)].into_iter().cycle())
        .filter(|&(length, _)| length > 1)
    {
        for _ in 0..length {
            (at, steps) = (at + stride, steps + 1);
            cells[at as usize] = 0;
        }
    }
    let goal = Cell::new(at as usize / SIDE, at as usize % SIDE);
    let board = Board::new(Grid::new(SIDE, SIDE, cells).unwrap(), Cell::new(0, 0), goal).unwrap();
    assert!(steps > 8_000_000);
    for algorithm in ALL {
        assert_eq!(solve(&board, using(algorithm)).moves.len(), steps, "{algorithm}");
    }
}
