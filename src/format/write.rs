//! Writes boards as text. [`super::parse_puzzles`] reads each form back.

use itertools::Itertools;
use strum::{Display, EnumString, VariantNames};

use super::{
    limits::{MAX_TEXT_BYTES, too_large},
    link::{Settings, encode_link},
};
use crate::{
    error::{Cause, Result},
    grid::{Board, Cell, Puzzle, Shape},
    maze::Diagonals,
};

const JUDGE_ENDING: &str = "0 0\n";

/// A way to write boards. Only `Json` and `Link` hold costs, a label, settings, or a board that is half drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// The judge's input: width and height, rows of digits, and `0 0` after the last board.
    Judge,
    /// Rows of `#`, `.`, `S` and `G`.
    Chars,
    /// Nested lists of digits, valid in Python, JavaScript and JSON.
    Array,
    /// An object with the kind, size, cells and ends, and any costs and settings of the search; a list of them if there are several.
    Json,
    /// A link fragment on each line.
    Link,
}

/// Writes any number of puzzles.
pub fn write_puzzles(puzzles: &[Puzzle], format: Format) -> Result<String> {
    write_with_settings(puzzles, &[], format)
}

/// The same with each puzzle's settings, as far as there are any and the format holds them.
pub fn write_with_settings(
    puzzles: &[Puzzle],
    settings: &[Settings],
    format: Format,
) -> Result<String> {
    let (mut writer, none) = (Writer::new(format, puzzles.len() != 1), Settings::default());
    let settings = settings.iter().chain(std::iter::repeat(&none));
    let parts = puzzles.iter().zip(settings).map(|(puzzle, own)| writer.add_with(puzzle, own));
    Ok(parts.collect::<Result<String>>()? + writer.ending())
}

/// Writes puzzles one at a time, so that they need not all be in memory.
///
/// ```
/// use curlmaze::{Puzzle, curling::Rink, format::{Format, Writer}};
///
/// let mut writer = Writer::new(Format::Judge, true);
/// assert_eq!(writer.add(&Puzzle::from(Rink::from_rows(&[[2, 3]])?))?, "2 1\n2 3\n");
/// assert_eq!(writer.ending(), "0 0\n");
/// # Ok::<(), curlmaze::Error>(())
/// ```
pub struct Writer {
    format: Format,
    is_list: bool,
    has_begun: bool,
}

impl Writer {
    /// Unless `is_list`, it is for exactly one puzzle, which arrays and JSON then leave unwrapped.
    pub fn new(format: Format, is_list: bool) -> Self {
        Self { format, is_list, has_begun: false }
    }

    /// The text of the next puzzle, with whatever goes before it.
    pub fn add(&mut self, puzzle: &Puzzle) -> Result<String> {
        self.add_with(puzzle, &Settings::default())
    }

    fn add_with(&mut self, puzzle: &Puzzle, settings: &Settings) -> Result<String> {
        let before = match self.format {
            Format::Chars if self.has_begun => "\n",
            Format::Array | Format::Json if self.has_begun => ",\n",
            Format::Array | Format::Json if self.is_list => "[\n",
            _ => "",
        };
        let text = match self.format {
            Format::Judge => judge_case(&as_symbols(puzzle, settings)?),
            Format::Chars => chars(&as_symbols(puzzle, settings)?),
            Format::Array => array(&as_symbols(puzzle, settings)?),
            Format::Json => json(puzzle, settings),
            Format::Link => format!("#{}\n", encode_link(puzzle, settings)),
        };
        // Only JSON with costs can be too long to be read back.
        if text.len() > MAX_TEXT_BYTES {
            return Err(too_large());
        }
        self.has_begun = true;
        Ok(before.to_owned() + &text)
    }

    /// What follows the last puzzle.
    pub fn ending(&self) -> &'static str {
        match self.format {
            Format::Judge => JUDGE_ENDING,
            Format::Chars | Format::Link => "",
            _ if !self.is_list => "\n",
            _ if self.has_begun => "\n]\n",
            _ => "[\n\n]\n",
        }
    }
}

/// Writes the marks of backtracking as digits, a row a line.
pub fn write_marks(marks: &[u8], width: usize) -> String {
    marks.chunks(width.max(1)).map(|row| digits(row, " ") + "\n").collect()
}

pub(crate) fn judge_input(boards: &[Board]) -> String {
    boards.iter().map(judge_case).collect::<String>() + JUDGE_ENDING
}

fn judge_case(board: &Board) -> String {
    let (width, height) = (board.grid.width(), board.grid.height());
    format!("{width} {height}\n{}", write_marks(&board.digits(), width))
}

/// A cell holds one symbol, so these formats cannot show costs or diagonals, or a start that is also the goal.
fn as_symbols(puzzle: &Puzzle, settings: &Settings) -> Result<Board> {
    let board = puzzle.clone().into_board()?;
    if board.grid.costs.is_some() || settings.diagonals.unwrap_or_default() != Diagonals::Never {
        return Err(Cause::CostsNotWritten.into());
    }
    if board.start == board.goal { Err(Cause::StartOnGoal.at(board.start)) } else { Ok(board) }
}

fn digits(row: &[u8], separator: &str) -> String {
    let mut text = String::with_capacity(row.len() * (separator.len() + 1));
    for (col, &digit) in row.iter().enumerate() {
        text += if col == 0 { "" } else { separator };
        text.push(char::from(b'0' + digit % 10));
    }
    text
}

fn chars(board: &Board) -> String {
    let symbol = |&digit: &u8| char::from(b".#SG"[usize::from(digit)]);
    let digits = board.digits();
    digits.chunks(board.grid.width()).flat_map(|row| row.iter().map(symbol).chain(['\n'])).collect()
}

fn array(board: &Board) -> String {
    let row = |row| format!("  [{}]", digits(row, ", "));
    let cells = board.digits();
    format!("[\n{}\n]", cells.chunks(board.grid.width()).map(row).collect::<Vec<_>>().join(",\n"))
}

fn json(Puzzle { kind, draft, label }: &Puzzle, settings: &Settings) -> String {
    let texts = [("title", label.title()), ("note", label.note())];
    let quoted = |text: &str| serde_json::to_string(text).unwrap_or_default();
    let line = |(name, text)| format!("  \"{name}\": {},\n", quoted(text));
    let label: String = texts.into_iter().filter(|(_, text)| !text.is_empty()).map(line).collect();
    let rules = match serde_json::to_string(&settings.of_the_search()) {
        Ok(rules) if rules != "{}" => format!("  \"settings\": {rules},\n"),
        _ => String::new(),
    };
    let point = |Cell { row, col }| format!(r#"{{ "row": {row}, "col": {col} }}"#);
    let [start, goal] = [draft.start, draft.goal].map(|end| end.map_or("null".into(), point));
    let Shape { width, height } = draft.grid.shape;
    let rows: Vec<_> = draft.grid.rows().map(|row| digits(row, ",")).collect();
    let cells = rows.join(",\n      ");
    let costs = draft.grid.costs().map_or(String::new(), |costs| {
        let rows = costs.chunks(width).map(|row| row.iter().join(",")).join(",\n      ");
        format!(",\n    \"costs\": [\n      {rows}\n    ]")
    });
    format!(
        r#"{{
  "kind": "{kind}",
{label}{rules}  "board": {{
    "width": {width},
    "height": {height},
    "start": {start},
    "goal": {goal},
    "cells": [
      {cells}
    ]{costs}
  }}
}}"#
    )
}
