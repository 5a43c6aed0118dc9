//! The two solvers.

use wasm_bindgen::prelude::*;

use super::{
    from_js,
    options::{OF_MAZE_SEARCH, Options},
    to_js::{Bytes, Js, Returned, letters, object, to_js},
    ts,
};
use crate::{Board, Cell, Kind, Motion, curling, error::Result, maze};

/// Finds the fewest throws on a curling board.
#[wasm_bindgen(unchecked_return_type = "CurlingResult")]
pub fn solve_curling(
    board: &ts::Board,
    #[wasm_bindgen(unchecked_optional_param_type = "CurlingOptions")] options: &JsValue,
) -> Returned {
    let options = Options::new(options, &["maxThrows", "maxNodes", "algorithm"])?.curling()?;
    Ok(curling_result(&curling::solve(&from_js::rink(board)?, options)))
}

/// Finds a route through a maze.
#[wasm_bindgen(unchecked_return_type = "MazeResult")]
pub fn find_maze_path(
    board: &ts::Board,
    #[wasm_bindgen(unchecked_optional_param_type = "MazeOptions")] options: &JsValue,
) -> Returned {
    let options = maze_options(options, &["start", "goal", "maxNodes", "path"])?;
    let wants_path = options.get("path", from_js::boolean)? == Some(true);
    let (board, options) = maze_problem(board, options)?;
    let solution = maze::solve(&board, options);
    let maze::Solution { status, moves, cost, marks, visited } = &solution;
    let (moves, marks) = (Js(letters(moves).into()), marks.as_deref().map(Bytes));
    let result = to_js(&object! { status, moves, cost, marks, visited })?;
    if wants_path {
        add_path(&result, &solution.path(&board).flat_map(numbers_of).collect::<Vec<_>>());
    }
    Ok(result)
}

pub fn maze_options(options: &JsValue, more: &[&'static str]) -> Result<Options> {
    Options::new(options, &[&OF_MAZE_SEARCH, more].concat())
}

pub fn maze_problem(board: &JsValue, options: Options) -> Result<(Board, maze::Options)> {
    let (start, goal) = (options.get("start", from_js::cell)?, options.get("goal", from_js::cell)?);
    let board = from_js::draft(board, Kind::Maze, start, goal)?.finish()?;
    options.maze()?.check(&board).map(|options| (board, options))
}

#[wasm_bindgen(module = "/src/wasm/results.js")]
extern "C" {
    #[wasm_bindgen(js_name = curlingResult)]
    fn build_curling_result(status: u8, throws: &[i32], lower_bound: f64, nodes: f64) -> JsValue;
    #[wasm_bindgen(js_name = addPath)]
    fn add_path(result: &JsValue, cells: &[i32]);
}

/// As results.js reads them: a direction and three cells.
const NUMBERS_PER_THROW: usize = 7;

fn numbers_of(Cell { row, col }: Cell) -> [i32; 2] {
    [row as i32, col as i32]
}

pub fn curling_result(solution: &curling::Solution) -> JsValue {
    let mut throws = Vec::with_capacity(NUMBERS_PER_THROW * solution.throws.len());
    for &Motion { direction, from, to, broke, .. } in &solution.throws {
        throws.push(direction as i32);
        throws.extend(
            [numbers_of(from), numbers_of(to), broke.map_or([-1; 2], numbers_of)].as_flattened(),
        );
    }
    let (lower_bound, nodes) = (solution.lower_bound as f64, solution.nodes as f64);
    build_curling_result(solution.status as u8, &throws, lower_bound, nodes)
}
