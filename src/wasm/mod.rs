//! The JavaScript exports: a thin shell that checks values coming in and converts those going out.
//!
//! The TypeScript types are in `types.d.ts`, and a test checks real results against them.

mod checking;
mod formats;
mod from_js;
mod generating;
mod options;
mod playing;
mod solving;
mod to_js;
mod tracing;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// Sends a panic's message to the console. None is known; this is so that one can be reported.
#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
