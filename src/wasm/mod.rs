//! The JavaScript exports: a thin shell that checks values coming in and converts those going out.
//!
//! The TypeScript types are in `types.d.ts` and `unions`, and a test checks real results against them.

mod checking;
mod describing;
mod formats;
mod from_js;
mod generating;
mod links;
mod options;
mod playing;
mod routes;
mod solving;
mod stressing;
mod to_js;
mod tracing;
mod unions;

use wasm_bindgen::prelude::*;

/// The contract's functions, for the tests in a browser. They are not part of the Rust interface.
pub mod exports {
    pub use super::{
        formats::parse_puzzles,
        generating::{generate_curling, generate_maze},
        links::{decode_link, encode_link},
        solving::{find_maze_path, solve_curling},
    };
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// Sends a panic's message to the console. None is known; this is so that one can be reported.
#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
