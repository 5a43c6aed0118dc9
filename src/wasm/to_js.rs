//! Turns results and errors into plain JavaScript values.

use js_sys::{Array, Float64Array, JsString, Object, Reflect, Uint32Array};
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

use crate::{
    error::{Error, Place},
    format::{Link, Listing, Settings},
    grid::{Cell, Draft, Heading, Kind, Puzzle, Shape},
};

pub type Returned = Result<JsValue, JsValue>;

/// `None` becomes `null` and a map a plain object, but bytes stay a `Uint8Array`.
pub fn to_js(value: &impl Serialize) -> Returned {
    let serializer = serde_wasm_bindgen::Serializer::new()
        .serialize_missing_as_null(true)
        .serialize_maps_as_objects(true);
    Ok(value.serialize(&serializer)?)
}

/// A plain object, written like a struct without its name: `object! { status, lower_bound: 3 }`.
///
/// It declares that struct on the spot, with a type parameter for each field, and so costs no more
/// than one written out. The names cross in camel case.
macro_rules! object {
    ($($(#[$attribute:meta])* $field:ident $(: $value:expr)?),+ $(,)?) => {{
        #[derive(serde::Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Object<$($field),+> { $($(#[$attribute])* $field: $field),+ }
        Object { $($field $(: $value)?),+ }
    }};
}

pub(super) use object;

/// An array with the name of each move, made without a crossing for each.
pub fn letters(moves: &[Heading]) -> Array {
    /// A crossing costs about as much as splitting this many letters off a string.
    const LONG_STRETCH: usize = 32;
    let stretches = moves.chunk_by(PartialEq::eq);
    if stretches.clone().nth(moves.len() / LONG_STRETCH).is_some() {
        let gap = if moves.iter().any(|heading| heading.is_diagonal()) { " " } else { "" };
        return JsString::from(names(moves, gap)).split(gap);
    }
    let letters = Heading::ALL.map(|heading| JsValue::from(heading.name()));
    let (array, mut start) = (Array::new_with_length(moves.len() as u32), 0);
    for stretch in stretches {
        let end = start + stretch.len() as u32;
        array.fill(&letters[stretch[0] as usize], start, end);
        start = end;
    }
    array
}

/// Of at least one move. A general join would add a kilobyte to the smallest module.
fn names(moves: &[Heading], gap: &str) -> String {
    let mut text = Vec::with_capacity(moves.len());
    for heading in moves {
        heading.name().bytes().chain(gap.bytes()).for_each(|byte| text.push(byte));
    }
    text.truncate(text.len() - gap.len());
    String::from_utf8(text).unwrap_or_default()
}

/// The fields of an error's cause or a note's assumption, as an object even if there are none.
pub fn details(value: &impl Serialize) -> JsValue {
    to_js(value).ok().filter(JsValue::is_object).unwrap_or_else(|| Object::new().into())
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let (facts, advice) = (details(&error.cause), "");
        #[cfg(feature = "js")]
        let advice = add_doubt(&error, &facts).unwrap_or(advice.into());
        let thrown = js_sys::Error::new(&format!("{error}{advice}"));
        let set = |name: &str, value: JsValue| _ = Reflect::set(&thrown, &name.into(), &value);
        set("code", error.code().into());
        set("details", facts);
        match error.place() {
            Some(Place::Cell(cell)) => set("cell", details(&cell)),
            Some(Place::Text { line, column }) => {
                set("line", line.into());
                set("column", column.into());
            }
            None => {}
        }
        thrown.into()
    }
}

/// Adds the grid that was being read to an error's `facts`, and returns the advice for its message.
/// Only the reader's errors have one, so the smaller modules go without this.
#[cfg(feature = "js")]
fn add_doubt(error: &Error, facts: &JsValue) -> Option<String> {
    let crate::Sketch { width, height, cells, symbols, lines, start, goal } = error.sketch()?;
    let (answer, grid) =
        (error.answer().map(details), object! { width, height, cells: Bytes(cells), start, goal });
    let found = details(
        &object! { symbols, grid, lines, options: Js(answer.clone().unwrap_or(JsValue::NULL)) },
    );
    Object::assign(facts.unchecked_ref::<Object>(), found.unchecked_ref::<Object>());
    Some(format!(
        ". One answer is the options {}",
        js_sys::JSON::stringify(&answer?).ok()?.as_string()?
    ))
}

/// Crosses the boundary as one `Uint8Array`.
pub struct Bytes<'a>(pub &'a [u8]);

impl Serialize for Bytes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

/// A value that is already on the JavaScript side.
#[derive(Serialize)]
pub struct Js(#[serde(with = "serde_wasm_bindgen::preserve")] pub JsValue);

impl Js {
    pub fn numbers(numbers: &[u32]) -> Self {
        Self(Uint32Array::from(numbers).into())
    }

    pub fn fractions(numbers: &[f64]) -> Self {
        Self(Float64Array::from(numbers).into())
    }
}

#[derive(Serialize)]
pub struct FlatBoard<'a> {
    width: usize,
    height: usize,
    cells: Bytes<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    costs: Option<Bytes<'a>>,
    start: Option<Cell>,
    goal: Option<Cell>,
}

impl<'a> From<&'a Draft> for FlatBoard<'a> {
    fn from(Draft { grid, start, goal }: &'a Draft) -> Self {
        let Shape { width, height } = grid.shape;
        let (cells, costs) = (Bytes(grid.cells()), grid.costs().map(Bytes));
        Self { width, height, cells, costs, start: *start, goal: *goal }
    }
}

#[derive(Serialize)]
pub struct JsPuzzle<'a> {
    kind: Kind,
    board: FlatBoard<'a>,
    #[serde(skip_serializing_if = "str::is_empty")]
    title: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    note: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    settings: Option<&'a Settings>,
    #[serde(skip_serializing_if = "Option::is_none")]
    program: Option<&'a Listing>,
}

impl<'a> JsPuzzle<'a> {
    pub fn new(Puzzle { kind, draft, label }: &'a Puzzle, settings: Option<&'a Settings>) -> Self {
        let program = settings.and_then(|settings| settings.program.as_ref());
        let program_alone = Settings { program: program.cloned(), ..Settings::default() };
        let settings = settings.filter(|&settings| *settings != program_alone);
        let (title, note) = (label.title(), label.note());
        Self { kind: *kind, board: draft.into(), title, note, settings, program }
    }

    pub fn of_link(link: &'a Link) -> Self {
        Self::new(&link.puzzle, Some(&link.settings))
    }
}
