//! Checking someone's Curling 2.0 program.

use wasm_bindgen::prelude::*;

use super::{
    from_js,
    options::Options,
    to_js::{Returned, to_js},
};
use crate::{
    Kind, Puzzle, check,
    curling::Rink,
    error::Result,
    format::{self, Format, ReadOptions},
};

/// The judge's input for 100 boards that tell the usual mistakes apart.
#[wasm_bindgen]
pub fn test_input() -> Result<String> {
    let puzzles: Vec<_> = check::test_boards().into_iter().map(Puzzle::from).collect();
    format::write_puzzles(&puzzles, Format::Judge)
}

/// Judges what a program printed for an input, and names the mistakes that explain it.
#[wasm_bindgen(unchecked_return_type = "Report")]
pub fn check_output(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] output: &JsValue,
) -> Returned {
    let reading =
        format::parse_puzzles(from_js::text(input, "input")?, ReadOptions::of_kind(Kind::Curling))?;
    let boards: Vec<_> = reading.puzzles.into_iter().map(Rink::try_from).collect::<Result<_>>()?;
    to_js(&check::check_output(&boards, from_js::text(output, "output")?)?)
}

/// Plays a route, and finds the first throw that breaks a rule.
#[wasm_bindgen(unchecked_return_type = "RouteVerdict")]
pub fn check_route(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Moves")] moves: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Pick<SearchLimits, \"maxThrows\">")]
    options: &JsValue,
) -> Returned {
    let limit = Options::new(options, &["maxThrows"])?.curling()?.max_throws;
    to_js(&check::check_route(&from_js::rink(board)?, &from_js::moves(moves)?, limit))
}
