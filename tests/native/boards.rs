//! Seeded random boards, and other things that several tests need.

use std::ops::RangeInclusive;

use curlmaze::{
    Board, Puzzle,
    curling::Rink,
    format::{ReadOptions, parse_puzzles},
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::naive::Rows;

/// `PROPTEST_SCALE=100` runs a hundred times as many cases.
pub fn cases(count: u32) -> ProptestConfig {
    let scale = std::env::var("PROPTEST_SCALE").map_or(1, |scale| scale.parse().unwrap());
    ProptestConfig {
        cases: count * scale,
        rng_seed: RngSeed::Fixed(3009),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Rows with one start and one goal, of any proportions and density.
pub fn any_rows(
    widths: RangeInclusive<usize>,
    heights: RangeInclusive<usize>,
    densest: f64,
) -> impl Strategy<Value = Rows> {
    let sizes = (widths, heights, 0.0..densest).prop_filter("two cells", |(w, h, _)| w * h > 1);
    sizes.prop_flat_map(|(width, height, density)| {
        let area = width * height;
        let cells = prop::collection::vec(prop::bool::weighted(density).prop_map(u8::from), area);
        (cells, 0..area, 1..area).prop_map(move |(mut cells, start, gap)| {
            (cells[start], cells[(start + gap) % area]) = (2, 3);
            cells.chunks(width).map(<[u8]>::to_vec).collect()
        })
    })
}

pub fn any_order() -> impl Strategy<Value = String> {
    Just(vec!['U', 'D', 'L', 'R']).prop_shuffle().prop_map(String::from_iter)
}

/// Rows such as `"2010/0003"`.
pub fn rows(text: &str) -> Rows {
    text.split('/').map(|row| row.bytes().map(|digit| digit - b'0').collect()).collect()
}

pub fn rink(text: &str) -> Rink {
    Rink::from_rows(&rows(text)).unwrap()
}

pub fn rows_of(board: &Board) -> Rows {
    let mut rows: Rows =
        board.grid().cells().chunks(board.grid().width()).map(<[u8]>::to_vec).collect();
    rows[board.start().row][board.start().col] = 2;
    rows[board.goal().row][board.goal().col] = 3;
    rows
}

pub fn puzzles(text: impl AsRef<[u8]>) -> Vec<Puzzle> {
    parse_puzzles(text, ReadOptions::default()).unwrap().puzzles
}

pub fn rinks(text: impl AsRef<[u8]>) -> Vec<Rink> {
    puzzles(text).into_iter().map(|puzzle| puzzle.try_into().unwrap()).collect()
}

pub fn tutorial_maze() -> Board {
    puzzles(include_str!("../data/tutorial-maze.in")).remove(0).into_board().unwrap()
}
