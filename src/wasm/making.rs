//! Boards made on request: mazes, and curling boards a slice at a time.

use wasm_bindgen::prelude::*;

use super::{
    from_js::{self, bad},
    generating::{curling_recipe, flat},
    options::Options,
    to_js::Returned,
    ts,
};
use crate::{curling, error::Result, maze};

/// Makes a maze that has a route.
#[wasm_bindgen(unchecked_return_type = "FlatBoard")]
pub fn generate_maze(options: &ts::MazeRecipe) -> Returned {
    let options = Options::new(options, &["width", "height", "method", "loops", "seed"])?;
    let share = |value: &JsValue, name: &str| {
        value.as_f64().ok_or_else(|| bad(name, "a number from 0 to 1", value))
    };
    flat(maze::generate(maze::Recipe {
        width: options.require("width", from_js::count)?,
        height: options.require("height", from_js::count)?,
        method: options.get("method", from_js::choice)?.unwrap_or_default(),
        loops: options.get("loops", share)?.unwrap_or(0.0),
        seed: options.require("seed", from_js::whole)?,
    })?)
}

/// `generate_curling` a slice at a time, so that a worker can report and be cancelled.
#[wasm_bindgen]
pub struct CurlingGenerator(curling::Generator);

#[wasm_bindgen]
impl CurlingGenerator {
    /// Checks the options.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &ts::CurlingRecipe) -> Result<Self> {
        curling::Generator::new(curling_recipe(options)?).map(Self)
    }

    /// Works for about this many nodes, and returns the board once there is one.
    #[wasm_bindgen(unchecked_return_type = "FlatBoard | null")]
    pub fn advance(&mut self, nodes: &ts::Number) -> Returned {
        self.0
            .advance(from_js::whole(nodes, "nodes")?)?
            .map_or(Ok(JsValue::NULL), |rink| flat(rink.board))
    }

    /// The most throws of any board made so far.
    #[wasm_bindgen(getter)]
    pub fn nearest(&self) -> usize {
        self.0.nearest()
    }

    /// The share of its budget that it has used, from 0 to 1. At 1 it gives up.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}
