//! The limits, defaults and algorithms of each puzzle, so that a page need not repeat them.

use serde::Serialize;
use strum::VariantArray;
use wasm_bindgen::prelude::*;

use super::{
    from_js,
    to_js::{Returned, to_js},
};
use crate::{Bug, Kind, Order, curling, maze};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Description {
    max_side: usize,
    max_throws: Option<usize>,
    order: Order,
    algorithms: Vec<Algorithm>,
    bugs: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Algorithm {
    name: String,
    is_exact: bool,
    has_trace: bool,
}

/// The limits, defaults and algorithms of a kind of puzzle.
#[wasm_bindgen(unchecked_return_type = "PuzzleDescription")]
pub fn describe_puzzle(#[wasm_bindgen(unchecked_param_type = "Kind")] kind: &JsValue) -> Returned {
    let kind: Kind = from_js::choice(kind, "kind")?;
    let max_side = kind.max_side();
    let bugs = Bug::VARIANTS.iter().filter(|bug| bug.kind() == kind).map(Bug::to_string).collect();
    to_js(&match kind {
        Kind::Curling => Description {
            max_side,
            max_throws: curling::Options::default().max_throws,
            order: curling::ORDER,
            algorithms: curling::Algorithm::VARIANTS.iter().map(of_curling).collect(),
            bugs,
        },
        Kind::Maze => Description {
            max_side,
            max_throws: None,
            order: Order::default(),
            algorithms: maze::Algorithm::VARIANTS.iter().map(of_maze).collect(),
            bugs,
        },
    })
}

fn of_curling(algorithm: &curling::Algorithm) -> Algorithm {
    Algorithm { name: algorithm.to_string(), is_exact: true, has_trace: true }
}

fn of_maze(algorithm: &maze::Algorithm) -> Algorithm {
    Algorithm {
        name: algorithm.to_string(),
        is_exact: algorithm.is_exact(),
        has_trace: algorithm.has_trace(),
    }
}
