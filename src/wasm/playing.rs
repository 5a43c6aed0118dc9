//! Moves, hints and a maker's analysis.

use wasm_bindgen::prelude::*;

use super::{
    from_js,
    options::Options,
    to_js::{Returned, to_js},
    ts,
};
use crate::{
    Board, Game, Kind,
    curling::{self, Rink},
    error::{Cause, Result},
    maze::{self, Diagonals},
};

/// Plays moves as a game: says which were made, and whether it is won, lost or still going on.
#[wasm_bindgen(unchecked_return_type = "Game")]
pub fn play_game(
    puzzle: &ts::Puzzle,
    moves: &ts::Moves,
    #[wasm_bindgen(unchecked_optional_param_type = "GameRules")] options: &JsValue,
) -> Returned {
    let options = Options::new(options, &["maxThrows", "diagonals"])?;
    let max_throws = options.max_throws()?;
    match ground(puzzle, &options)? {
        Ground::Rink(rink) => to_js(&Game::new(rink.replay(&from_js::moves(moves)?), max_throws)),
        Ground::Maze(board, rule) => to_js(&maze::play(&board, &from_js::headings(moves)?, rule)),
    }
}

/// Gives one best move after `moves`, or says since which move no win is left.
#[wasm_bindgen(unchecked_return_type = "Hint")]
pub fn find_hint(
    puzzle: &ts::Puzzle,
    moves: &ts::Moves,
    #[wasm_bindgen(unchecked_optional_param_type = "GameRules & SearchLimits")] options: &JsValue,
) -> Returned {
    let options = Options::new(options, &["maxThrows", "maxNodes", "diagonals"])?;
    let limits = options.curling()?;
    match ground(puzzle, &options)? {
        Ground::Rink(rink) => to_js(&curling::hint(&rink, &from_js::moves(moves)?, limits)),
        Ground::Maze(board, rule) => to_js(&maze::hint(&board, &from_js::headings(moves)?, rule)),
    }
}

/// What a game is played on.
enum Ground {
    Rink(Rink),
    Maze(Board, Diagonals),
}

fn ground(given: &JsValue, options: &Options) -> Result<Ground> {
    let puzzle = from_js::puzzle(given)?;
    match (puzzle.kind(), options.diagonals_for(given)?) {
        (Kind::Maze, rule) => Ok(Ground::Maze(puzzle.into_board()?, rule)),
        (Kind::Curling, Diagonals::Never) => Ok(Ground::Rink(puzzle.try_into()?)),
        (Kind::Curling, rule) => {
            Err(Cause::bad_value("diagonals", "never in curling", rule).into())
        }
    }
}

/// Finds par and counts the best routes, or says why a curling board has no answer.
#[wasm_bindgen(unchecked_return_type = "Analysis")]
pub fn analyse_curling(
    board: &ts::Board,
    #[wasm_bindgen(unchecked_optional_param_type = "SearchLimits")] options: &JsValue,
) -> Returned {
    to_js(&curling::analyse(&from_js::rink(board)?, search_limits(options)?))
}

/// An analysis that runs a slice at a time. It knows whether there is a route within the limit
/// long before it knows the rest.
#[wasm_bindgen]
pub struct CurlingAnalyser(pub(super) curling::Analyser);

#[wasm_bindgen]
impl CurlingAnalyser {
    /// Checks the board and the options.
    #[wasm_bindgen(constructor)]
    pub fn new(
        board: &ts::Board,
        #[wasm_bindgen(unchecked_optional_param_type = "Pick<SearchLimits, \"maxThrows\">")]
        options: &JsValue,
    ) -> Result<Self> {
        let options = Options::new(options, &["maxThrows"])?.curling()?;
        Ok(Self(curling::Analyser::new(&from_js::rink(board)?, options)))
    }

    /// Searches this many more nodes, and returns whether the analysis is complete.
    pub fn advance(&mut self, nodes: &ts::Number) -> Result<bool> {
        Ok(self.0.advance(from_js::whole(nodes, "nodes")?))
    }

    /// Whether there is a route within the limit, even one not yet proved best, or `"stopped"` while that is unknown.
    #[wasm_bindgen(getter, unchecked_return_type = "Status")]
    pub fn status(&self) -> Returned {
        to_js(&self.0.status())
    }

    /// What is known so far.
    #[wasm_bindgen(unchecked_return_type = "Analysis")]
    pub fn result(&self) -> Returned {
        to_js(&self.0.analysis())
    }

    /// The board's rating, or null until it is known whether there is one best route or more.
    #[wasm_bindgen(unchecked_return_type = "Rating | null")]
    pub fn rating(&self) -> Returned {
        to_js(&self.0.rating())
    }
}

/// Rates a curling board, whatever the limit. Null if it has no route, or none was proved best.
#[wasm_bindgen(unchecked_return_type = "Rating | null")]
pub fn rate_curling(
    board: &ts::Board,
    #[wasm_bindgen(unchecked_optional_param_type = "Pick<SearchLimits, \"maxNodes\">")]
    options: &JsValue,
) -> Returned {
    let options = Options::new(options, &["maxNodes"])?.curling()?;
    to_js(&curling::rate(&from_js::rink(board)?, options))
}

/// The idle blocks, or null if they cannot be worked out. A block is idle if the board has the same
/// par and as many best routes without it.
#[wasm_bindgen(unchecked_return_type = "Cell[] | null")]
pub fn find_idle_blocks(
    board: &ts::Board,
    #[wasm_bindgen(unchecked_optional_param_type = "Pick<SearchLimits, \"maxNodes\">")]
    options: &JsValue,
) -> Returned {
    let rink = from_js::rink(board)?;
    to_js(&curling::idle_blocks(&rink, Options::new(options, &["maxNodes"])?.curling()?))
}

fn search_limits(options: &JsValue) -> Result<curling::Options> {
    Options::new(options, &["maxThrows", "maxNodes"])?.curling()
}
