//! Links, to one puzzle or to a pack.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{
    from_js::{self, bad, field},
    options::{self, Options},
    to_js::{JsPuzzle, Returned, to_js},
};
use crate::{
    Kind, Label,
    error::Result,
    format::{self, Link, Listing, Pack, Settings},
};

/// Writes a puzzle, with any `title`, `note`, `settings` and `program`, as a fragment without the `#`.
#[wasm_bindgen]
pub fn encode_link(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: &JsValue,
) -> Result<String> {
    let Link { puzzle, settings, program } = read_link(puzzle)?;
    Ok(format::encode(&puzzle, &settings, program.as_ref()))
}

/// Opens a whole address or a fragment. A pack is refused, with the code `link_is_pack`.
#[wasm_bindgen(unchecked_return_type = "Puzzle")]
pub fn decode_link(#[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue) -> Returned {
    to_js(&JsPuzzle::of_link(&format::decode_link(&from_js::string(link, "link")?)?))
}

/// Writes up to 100 puzzles, as one fragment without the `#`. It refuses a title or a note that is too long.
#[wasm_bindgen]
pub fn encode_pack(
    #[wasm_bindgen(unchecked_param_type = "Pack")] pack: &JsValue,
) -> Result<String> {
    if !pack.is_object() {
        return Err(bad("pack", "{ title, puzzles }", pack));
    }
    let puzzles = field(pack, "puzzles");
    let indices = 0..from_js::list_length(&puzzles, "pack.puzzles")?;
    let links = indices.map(|index| {
        let value = from_js::item(&puzzles, index);
        Label::new(&optional_text(&value, "title")?, &optional_text(&value, "note")?)?;
        read_link(&value)
    });
    Ok(format::encode_pack(&Pack::gather(&optional_text(pack, "title")?, links)?))
}

/// Opens the address or the fragment of a pack.
#[wasm_bindgen(unchecked_return_type = "Pack")]
pub fn decode_pack(#[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue) -> Returned {
    #[derive(Serialize)]
    struct JsPack<'a> {
        title: &'a str,
        puzzles: Vec<JsPuzzle<'a>>,
    }
    let pack = format::decode_pack(&from_js::string(link, "link")?)?;
    let puzzles = pack.links().iter().map(JsPuzzle::of_link).collect();
    to_js(&JsPack { title: pack.title(), puzzles })
}

/// Empty if the object has no such field.
fn optional_text(object: &JsValue, name: &str) -> Result<String> {
    let value = field(object, name);
    if value.is_null_or_undefined() { Ok(String::new()) } else { from_js::string(&value, name) }
}

fn read_link(value: &JsValue) -> Result<Link> {
    let puzzle = from_js::labelled_puzzle(value)?;
    let settings = read_settings(&field(value, "settings"), puzzle.kind())?;
    let program = Some(field(value, "program")).filter(|program| !program.is_null_or_undefined());
    Ok(Link { puzzle, settings, program: program.as_ref().map(read_listing).transpose()? })
}

fn read_listing(value: &JsValue) -> Result<Listing> {
    let given = Options::new(value, &["language", "problem", "source"])?;
    let text = |name| given.require(name, from_js::string);
    Listing::new(&text("language")?, &text("problem")?, &text("source")?)
}

fn read_settings(value: &JsValue, kind: Kind) -> Result<Settings> {
    let own = if kind == Kind::Curling { "maxThrows" } else { "order" };
    let options = Options::new(value, &[own, "algorithm", "mode", "step", "compare", "yourTurn"])?;
    let mut settings = Settings {
        max_throws: options
            .get("maxThrows", options::limit)?
            .map(|limit| limit.map(|limit| limit as u32)),
        order: options.get("order", options::order)?,
        mode: options.get("mode", from_js::choice)?,
        step: options.get("step", from_js::count)?.map(|step| step as u32),
        is_your_turn: options.get("yourTurn", from_js::boolean)? == Some(true),
        ..Settings::default()
    };
    let known: &[_] = if kind == Kind::Curling { &["algorithm"] } else { &["algorithm", "order"] };
    let second = options.get("compare", |value, _| Ok(value.clone()))?;
    let mut second = second.map(|value| Options::new(&value, known)).transpose()?;
    settings.compare_bug = second.as_mut().and_then(Options::take_bug);
    settings.compare_bug.map_or(Ok(()), |bug| bug.check(kind))?;
    if kind == Kind::Curling {
        settings.curling_algorithm = options.get("algorithm", from_js::choice)?;
        settings.curling_compare =
            second.map(|second| second.curling()).transpose()?.map(|second| second.algorithm);
    } else {
        settings.algorithm = options.get("algorithm", from_js::choice)?;
        settings.compare = second.map(|second| second.maze()).transpose()?;
    }
    Ok(settings)
}
