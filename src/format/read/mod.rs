//! Reads boards from text, in four stages.
//!
//! 1. `clean` decodes the bytes and reduces every character to one ASCII byte.
//! 2. A layout finds the rows and gives [`Table`]s: `json`, `moving_ai`, `thin_walls`, `literal`
//!    for source code, `lines` for a row on each line, `stream` for the judge's free layout.
//! 3. `symbols` decides what each symbol means.
//! 4. `ends` finds the start and the goal where none is marked.

mod clean;
mod ends;
mod header;
mod json;
mod lines;
mod literal;
mod moving_ai;
mod row;
mod stream;
mod symbols;
mod table;
mod thin_walls;
mod tokens;

pub use clean::MAX_TEXT_BYTES;
use clean::Text;
pub(crate) use clean::decode;
#[cfg(all(target_arch = "wasm32", feature = "js"))]
pub(crate) use clean::too_large;
pub(super) use ends::guess_ends;
use strum::{Display, EnumString, VariantNames};
use table::Table;

use super::{
    link::{decode_link, link_in},
    note::{Assumption, Note},
};
use crate::{
    error::{Cause, Place, Result},
    grid::{Kind, Puzzle},
};

const MOST_BOARDS: usize = 1_000_000;
/// Links are small and boards need not be, so one text's links share this many cells.
const MOST_LINKED_CELLS: usize = MAX_TEXT_BYTES;

/// What 1 stands for in a grid of digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Ones {
    /// 1 is a wall and 0 is open.
    Wall,
    /// 1 is open and 0 is a wall.
    Open,
}

/// Answers to what a text can leave open. Start from `ReadOptions::default()` and set fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Which puzzle the boards are for.
    pub kind: Option<Kind>,
    /// What 1 stands for.
    pub ones: Option<Ones>,
    /// Whether 2 and 3 are the marks of backtracking, and not a start and a goal.
    pub marks: Option<bool>,
}

impl ReadOptions {
    /// Reads every board as this kind.
    pub fn of_kind(kind: Kind) -> Self {
        Self { kind: Some(kind), ..Self::default() }
    }
}

/// The puzzles in a text, and what was assumed to read them.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// At least one.
    pub puzzles: Vec<Puzzle>,
    /// Each assumption.
    pub notes: Vec<Note>,
}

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
    let source = decode(text.as_ref())?;
    let text = Text::clean(&source)?;
    let cleaned = String::from_utf8_lossy(&text.bytes);
    if cleaned.lines().any(|line| link_in(line).is_some()) {
        return read_links(&cleaned, options);
    }
    let read = |layout: Layout| {
        let mut shelf = Shelf { text: &text, options, reading: Reading::default() };
        layout(&text, &mut shelf)?;
        Ok((!shelf.reading.puzzles.is_empty()).then_some(shelf.reading))
    };
    for layout in [json::read, moving_ai::read, thin_walls::read, literal::read] {
        if let Some(reading) = read(layout)? {
            return Ok(reading);
        }
    }
    let by_lines: Result<_> = read(lines::read);
    let reading = match by_lines {
        Ok(Some(_)) => by_lines,
        _ if stream::is_likely(&text) => read(stream::read),
        _ if stream::is_possible(&text) => {
            read(stream::read).ok().flatten().map_or(by_lines, |reading| Ok(Some(reading)))
        }
        _ => by_lines,
    };
    reading?.ok_or_else(|| Cause::NoGrid.into())
}

fn read_links(source: &str, options: ReadOptions) -> Result<Reading> {
    let (mut reading, mut cells) = (Reading::default(), 0);
    let mut rest = source;
    for (index, line) in source.split_inclusive('\n').enumerate() {
        if let Some(start) = link_in(line) {
            let link = decode_link(&rest[start..])
                .map_err(|error| error.or_at(|| Place::Text { line: index + 1, column: 1 }))?;
            let Puzzle { kind, draft } = link.puzzle;
            cells += draft.grid.cells().len();
            if cells > MOST_LINKED_CELLS || reading.puzzles.len() == MOST_BOARDS {
                return Err(clean::too_large());
            }
            reading.puzzles.push(Puzzle::new(options.kind.unwrap_or(kind), draft)?);
        }
        rest = &rest[line.len()..];
    }
    Ok(reading)
}

/// Puts each table of its layout on the shelf, or none if the text has another layout.
type Layout = fn(&Text, &mut Shelf) -> Result<()>;

/// Takes tables one at a time through the last two stages, and keeps the puzzles.
struct Shelf<'a> {
    text: &'a Text<'a>,
    options: ReadOptions,
    reading: Reading,
}

impl Shelf<'_> {
    fn add(&mut self, table: Table) -> Result<()> {
        let index = self.reading.puzzles.len();
        if index == MOST_BOARDS {
            return Err(clean::too_large());
        }
        let first = table.offset;
        let (puzzle, assumptions) = symbols::interpret(table, self.text, self.options)
            .map_err(|error| error.or_at(|| self.text.place(first)))?;
        self.reading.puzzles.push(puzzle);
        self.reading
            .notes
            .extend(assumptions.into_iter().map(|assumption| Note { assumption, puzzle: index }));
        Ok(())
    }

    /// Says, once, that text from this offset was left out.
    fn note_skipped(&mut self, offset: Option<usize>) {
        if let Some(offset) = offset {
            let assumption = Assumption::TextSkipped { line: self.text.line_number(offset) };
            self.reading.notes.push(Note { assumption, puzzle: 0 });
        }
    }
}
