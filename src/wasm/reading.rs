//! Reading boards from text and pictures.

use js_sys::{ArrayBuffer, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{
    from_js::{self, bad, field},
    options::{self, Options},
    to_js::{Js, JsPuzzle, Returned, details, object, to_js},
    ts,
};
use crate::{
    Symbol,
    error::{Cause, Error, Result},
    format::{self, ReadOptions, Reading},
};

const MOST_PIXELS: u64 = 1 << 26;
const READ_OPTIONS: [&str; 11] = [
    "kind",
    "prefer",
    "symbols",
    "ones",
    "marks",
    "costs",
    "lines",
    "columns",
    "separator",
    "start",
    "goal",
];

fn range(value: &JsValue, name: &str) -> Result<[usize; 2]> {
    let numbers = from_js::items(value, name)?.take(3).map(|line| from_js::count(&line, name));
    numbers.collect::<Result<Vec<_>>>()?.try_into().map_err(|_| bad(name, "[first, last]", value))
}

fn reading(reading: &Reading) -> Returned {
    #[derive(Serialize)]
    struct JsReading<'a, Note> {
        puzzles: Vec<JsPuzzle<'a>>,
        notes: Vec<Note>,
        symbols: &'a [Symbol],
        #[serde(rename = "packTitle", skip_serializing_if = "Option::is_none")]
        pack_title: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        lines: Option<[usize; 2]>,
    }
    let notes = reading.notes.iter().map(|note| {
        object! {
            code: note.code(),
            message: note.to_string(),
            puzzle: note.puzzle(),
            details: Js(details(&note.assumption)),
        }
    });
    let mut settings = reading.link_settings.iter();
    let puzzle = |puzzle| JsPuzzle::new(puzzle, settings.next());
    to_js(&JsReading {
        puzzles: reading.puzzles.iter().map(puzzle).collect(),
        notes: notes.collect(),
        symbols: &reading.symbols,
        pack_title: reading.pack_title.as_deref(),
        lines: reading.lines,
    })
}

/// Reads every board in a text or in a file's bytes, and reports what it assumed.
#[wasm_bindgen(unchecked_return_type = "Reading")]
pub fn parse_puzzles(
    text: &ts::Text,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: &JsValue,
) -> Returned {
    let options = Options::new(options, &READ_OPTIONS)?;
    let separator = options.get("separator", from_js::string)?;
    let symbols = options.get("symbols", options::symbols)?.unwrap_or_default();
    let symbols: Vec<_> = symbols.iter().map(|(name, meaning)| (&name[..], *meaning)).collect();
    let options = ReadOptions {
        symbols: &symbols,
        kind: options.get("kind", from_js::choice)?,
        prefer: options.get("prefer", from_js::choice)?,
        ones: options.get("ones", from_js::choice)?,
        marks: options.get("marks", from_js::boolean)?,
        costs: options.get("costs", from_js::boolean)? == Some(true),
        lines: options.get("lines", range)?,
        columns: options.get("columns", range)?,
        separator: separator.as_deref(),
        start: options.get("start", from_js::cell)?,
        goal: options.get("goal", from_js::cell)?,
    };
    reading(&format::parse_puzzles(from_js::text(text, "text")?, options)?)
}

/// The text of a file, exactly as the reader and the checker take it.
#[wasm_bindgen]
pub fn decode_text(bytes: &ts::Bytes) -> Result<String> {
    Ok(format::decode_text(&from_js::text(bytes, "bytes")?)?.into())
}

/// Reads a maze from pixels, such as a canvas's `ImageData`.
#[wasm_bindgen(unchecked_return_type = "Reading")]
pub fn read_picture(picture: &ts::Picture) -> Returned {
    let (width, data) =
        (from_js::count(&field(picture, "width"), "picture.width")?, field(picture, "data"));
    let bytes = from_js::list_length(&data, "picture.data")?;
    if !ArrayBuffer::is_view(&data) || bytes == 0 {
        return Err(bad("picture.data", "a typed array of pixels", &data).into());
    } else if u64::from(bytes) > 4 * MOST_PIXELS {
        let most = format!("at most {MOST_PIXELS} pixels in all");
        return Err(Error::from(Cause::bad_value("the picture", &most, bytes / 4)).into());
    }
    reading(&format::read_picture(width, &from_js::copy(&Uint8Array::new(&data)))?)
}
