//! Reads boards from text, in three steps.
//!
//! 1. **Find** each rectangle of symbols, whatever stands around it, or take the one pointed at.
//! 2. Give each symbol a **meaning**, with what the text around says, and make the puzzle.
//! 3. **Doubt** the result. A reading that is in doubt is an error, which holds the grid and the
//!    options that settle it. So the first two steps need know only the common cases.

mod doubt;
mod find;
mod links;
mod meaning;
mod options;
mod phrases;
mod reader;
mod table;
mod text;
mod words;

use doubt::Topic;
use find::Finder;
pub(crate) use meaning::guess_ends;
pub use options::{Ones, ReadOptions};
use phrases::{head, is_one_of, tail, tokens};
use reader::Reader;
use table::{BLANK, Extras, Form, Table, commonest};
pub use text::decode_text;
use text::{Text, characters, end_of};
use words::{LONGEST_ROW, QUOTES, SAMPLE, whole_number, without_zero_fraction};

use super::{
    file_types,
    limits::{MAX_TEXT_BYTES, MOST_BOARDS, MOST_LINES, too_large},
    reading::Reading,
};
use crate::error::{Cause, Result};

/// Reads every board in a text or in a file's bytes.
///
/// ```
/// use curlmaze::format::{ReadOptions, parse_puzzles};
///
/// let reading = parse_puzzles("int maze[2][3] = {{0, 0, 1}, {1, 0, 0}};", ReadOptions::default())?;
/// assert_eq!(reading.puzzles[0].draft().grid().cells(), [0, 0, 1, 1, 0, 0]);
/// assert!(reading.notes.iter().any(|note| note.code() == "ends_at_corners"));
/// # Ok::<(), curlmaze::Error>(())
/// ```
pub fn parse_puzzles(text: impl AsRef<[u8]>, options: ReadOptions) -> Result<Reading> {
    let (source, is_lossy) = text::decode(file_types::text_of(text.as_ref())?)?;
    let body = text::clean(find::with_labels_escaped(source));
    let text = Text::new(&body, options, is_lossy)?;
    read(&text).map_err(|error| match error.code() {
        "text_too_large" | "not_text" | "not_utf8" => error,
        // With no grid to show for it, any other cause may be a false one.
        _ if is_lossy && error.sketch().is_none() => text.error(Cause::NotUtf8, text.first_lost()),
        _ => error.for_kind(options.kind),
    })
}

fn read(text: &Text) -> Result<Reading> {
    let ReadOptions { lines, columns, separator, .. } = text.options;
    let first_of =
        |finders: &[Finder]| finders.iter().find_map(|&it| Reader::read(text, it).transpose());
    let pointed = || lines.or(columns).and_then(|_| first_of(&[find::every_line]));
    let found = match (separator, columns) {
        (None, None) => {
            first_of(&[find::json]).or_else(|| links::read(text).transpose()).or_else(|| {
                file_types::refuse_markup(text.body)
                    .err()
                    .map(Err)
                    .or_else(|| first_of(&find::FINDERS))
            })
        }
        (_, None) if lines.is_none() => first_of(&[find::runs_of_lines, find::one_line]),
        _ => None,
    };
    match found {
        // Whoever points at lines is answered with those lines, if nothing better fits them.
        Some(Err(error)) if error.sketch().is_none() || error.code() == "ambiguous_lines" => {
            let is_grid = |it: &Result<_>| it.as_ref().err().is_none_or(|it| it.sketch().is_some());
            pointed().filter(is_grid).unwrap_or(Err(error))
        }
        found => found.or_else(pointed).unwrap_or(Err(Cause::NoGrid.into())),
    }
}
