//! The two solvers, a slice at a time.

use wasm_bindgen::prelude::*;

use super::{
    from_js,
    options::Options,
    playing::CurlingAnalyser,
    solving::{curling_result, maze_options, maze_problem},
    to_js::{Bytes, Js, Returned, object, to_js},
    ts,
};
use crate::{Board, curling, error::Result, format::write_moves, maze};

/// A curling search that runs a slice at a time, so that a worker can report and be cancelled.
#[wasm_bindgen]
pub struct CurlingSearch(curling::Search);

#[wasm_bindgen]
impl CurlingSearch {
    /// Checks the board and the options.
    #[wasm_bindgen(constructor)]
    pub fn new(
        board: &ts::Board,
        #[wasm_bindgen(unchecked_optional_param_type = "Omit<CurlingOptions, \"maxNodes\">")]
        options: &JsValue,
    ) -> Result<Self> {
        let options = Options::new(options, &["maxThrows", "algorithm"])?.curling()?;
        Ok(Self(curling::Search::new(&from_js::rink(board)?, options)))
    }

    /// Searches this many more nodes, and returns whether the answer is proved.
    pub fn advance(&mut self, nodes: &ts::Number) -> Result<bool> {
        Ok(self.0.advance(from_js::whole(nodes, "nodes")?))
    }

    /// What is known so far.
    #[wasm_bindgen(unchecked_return_type = "CurlingResult")]
    pub fn result(&self) -> JsValue {
        curling_result(&self.0.solution())
    }

    /// An analysis of the same board, which does not search again for what this has proved.
    pub fn analyser(&self) -> CurlingAnalyser {
        CurlingAnalyser(curling::Analyser::after(&self.0))
    }
}

/// A maze search that runs a slice at a time.
#[wasm_bindgen]
pub struct MazeSearch {
    search: maze::Search,
    board: Board,
    is_exact: bool,
}

#[wasm_bindgen]
impl MazeSearch {
    /// Checks the board and the options.
    #[wasm_bindgen(constructor)]
    pub fn new(
        board: &ts::Board,
        #[wasm_bindgen(
            unchecked_optional_param_type = "Omit<MazeOptions, \"maxNodes\" | \"path\">"
        )]
        options: &JsValue,
    ) -> Result<Self> {
        let (board, options) = maze_problem(board, maze_options(options, &["start", "goal"])?)?;
        Ok(Self {
            search: maze::Search::new(&board, options),
            is_exact: options.is_exact(&board),
            board,
        })
    }

    /// Makes about this many more steps, and returns whether the search is over.
    pub fn advance(&mut self, steps: &ts::Number) -> Result<bool> {
        Ok(self.search.advance(from_js::whole(steps, "steps")?))
    }

    /// What is known so far, in a form that is cheap to pass between threads.
    #[wasm_bindgen(unchecked_return_type = "PackedMazeResult")]
    pub fn result(&self) -> Returned {
        let (solution, shape) = (self.search.solution(), self.board.grid.shape);
        let route: Vec<_> =
            solution.path(&self.board).map(|cell| shape.index(cell) as u32).collect();
        to_js(&object! {
            status: solution.status,
            moves: write_moves(&solution.moves),
            cost: solution.cost,
            is_exact: self.is_exact,
            marks: solution.marks.as_deref().map(Bytes),
            visited: solution.visited,
            route: Js::numbers(&route),
        })
    }
}
