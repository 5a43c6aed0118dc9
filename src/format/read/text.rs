//! Any encoding, width of character or line ending becomes one plain text.
//!
//! Each visible character stays one character, so a slice of the text still has a line and column.

use std::{borrow::Cow, cell::Cell, ops::Range};

use itertools::Either;

use super::{BLANK, MAX_TEXT_BYTES, MOST_LINES, ReadOptions, head, tail, too_large};
use crate::error::{Cause, Error, Place, Result};
use crate::grid::{Kind, Meaning, Shape};

const LOOK_BACK: usize = 400;
const SEPARATORS: &str = " \t,;|[]{}()\"'`";

/// The text of a file: UTF-8, unless a byte-order mark says UTF-16. What is neither becomes U+FFFD.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>> {
    decode(bytes).map(|(text, _)| text)
}

/// The text, and whether any bytes could not be decoded.
pub(super) fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, bool)> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(too_large());
    }
    let (text, _, is_lossy) = encoding_rs::UTF_8.decode(bytes);
    Ok((text, is_lossy))
}

/// Drops what is invisible or only restyles an emoji, and gives look-alikes their ASCII form.
pub(super) fn clean(source: Cow<str>) -> Cow<str> {
    // The fold has no early exit, so it is vectorised.
    let is_plain = |byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t');
    if source.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        return source;
    }
    let mut previous = '\0';
    let plain = |c: char| match (std::mem::replace(&mut previous, c), c) {
        ('\r', '\n') | ('\u{200d}', '\u{2100}'..) | ('\u{fffd}', '\u{fffd}') => None,
        (_, ' '..='~' | '\n' | '\t') => Some(c),
        (_, '\r' | '\u{85}' | '\u{2028}' | '\u{2029}') => Some('\n'),
        (_, '\0' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}') => None,
        (_, '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{1f3fb}'..='\u{1f3ff}') => None,
        (_, '！'..='～') => char::from_u32(c as u32 - 0xfee0),
        (_, '。') => Some('.'),
        (_, '、') => Some(','),
        (_, '“' | '”') => Some('"'),
        (_, '‘' | '’') => Some('\''),
        _ => Some(if c.is_whitespace() { ' ' } else { c }),
    };
    source.chars().filter_map(plain).collect()
}

/// A text, and what the person has said about it.
pub(super) struct Text<'a> {
    pub body: &'a str,
    /// The lines that were pointed at, or else the whole body.
    pub part: &'a str,
    pub options: ReadOptions<'a>,
    /// Whether some of its bytes could not be decoded.
    pub is_lossy: bool,
    told: Vec<(String, Meaning)>,
    /// For each ASCII character, whether it parts cells. One that was given a meaning is a cell.
    separators: [bool; 128],
    /// The offset last asked about and its line, so that going through a text counts it once.
    counted: Cell<(usize, usize)>,
}

impl<'a> Text<'a> {
    pub fn new(body: &'a str, options: ReadOptions<'a>, is_lossy: bool) -> Result<Self> {
        let name = |symbol: &'a str| match clean(symbol.into()).trim_matches(' ') {
            "" => BLANK.to_owned(),
            name => name.to_owned(),
        };
        let told = options.symbols.iter().map(|&(symbol, is)| (name(symbol), is)).collect();
        let (part, separators, counted) = (body, [false; 128], Cell::new((0, 1)));
        let mut text = Self { body, part, options, is_lossy, told, separators, counted };
        for c in SEPARATORS.chars() {
            text.separators[c as usize] = c == ' ' || !text.is_told_char(c);
        }
        if text.lines().nth(MOST_LINES).is_some() {
            return Err(too_large());
        }
        if let Some([first, last]) = options.columns.filter(|it| it[0] == 0 || it[0] > it[1]) {
            let found = format!("{first} and {last}");
            return Err(Cause::bad_value("columns", "a first and a last, from 1", found).into());
        } else if let Some([first, last]) = options.lines {
            let line = |number: usize| body.lines().nth(number.checked_sub(1)?);
            let lines = line(first).zip(line(last)).filter(|_| first <= last).ok_or_else(|| {
                let all = format!("a first and a last line from 1 to {}", body.lines().count());
                Cause::bad_value("lines", &all, format_args!("{first} and {last}"))
            })?;
            text.part = &body[text.stretch(lines.0, lines.1)];
        }
        Ok(text)
    }

    /// The meaning that the person gave to a symbol, or else to its other case.
    pub fn told(&self, symbol: &str) -> Option<Meaning> {
        let symbol = if symbol.len() > 1 { symbol.trim_matches(' ') } else { symbol };
        let exact = self.told.iter().find(|(name, _)| name == symbol);
        let alike = || self.told.iter().find(|(name, _)| name.eq_ignore_ascii_case(symbol));
        exact.or_else(alike).map(|&(_, meaning)| meaning)
    }

    pub fn is_told_char(&self, c: char) -> bool {
        !self.told.is_empty() && self.told(c.encode_utf8(&mut [0; 4])).is_some()
    }

    /// Whether a mark of code, such as `//`, may be taken for one and not for cells.
    pub fn is_free(&self, mark: &str) -> bool {
        !mark.trim().contains(|c| self.is_told_char(c))
    }

    #[inline]
    pub fn is_separator(&self, c: char) -> bool {
        let other = || matches!(c, '│' | '┃' | '║') && !self.is_told_char(c);
        self.separators.get(c as usize).copied().unwrap_or_else(other)
    }

    /// The lines that are not empty, without trailing space. A string's `\n` ends one too.
    pub fn lines(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let has_escapes = self.is_free("\\");
        let lines = self.part.split('\n').filter(|line| !line.is_empty());
        // A search for two characters is slow to set up, and most lines need none.
        let parts = move |line: &'a str| match has_escapes && line.contains('\\') {
            true => Either::Left(line.split("\\n")),
            false => Either::Right(std::iter::once(line)),
        };
        lines.flat_map(parts).map(str::trim_end).filter(|line| !line.is_empty())
    }

    /// Where a slice of the body lies in it.
    pub fn span(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.body.as_ptr().addr();
        start..start + part.len()
    }

    /// From the start of one part to the end of another.
    pub fn stretch(&self, first: &str, last: &str) -> Range<usize> {
        self.span(first).start..self.span(last).end
    }

    /// The text just before a part. Looking no further back keeps a pass over many parts linear.
    pub fn before(&self, part: &str) -> &'a str {
        tail(&self.body[..self.span(part).start], LOOK_BACK)
    }

    /// The text just after a part, as far as `before` looks the other way.
    pub fn after(&self, part: &str) -> &'a str {
        head(&self.body[self.span(part).end..], LOOK_BACK)
    }

    pub fn between(&self, first: &str, second: &str) -> &'a str {
        self.body.get(self.span(first).end..self.span(second).start).unwrap_or_default()
    }

    pub fn first_lost(&self) -> &'a str {
        self.body.matches(char::REPLACEMENT_CHARACTER).next().unwrap_or(self.body)
    }

    pub fn shape(&self, width: u64, height: u64, at: &str) -> Result<Shape> {
        Kind::Maze.shape(width, height).map_err(|error| error.or_at(|| self.place(at)))
    }

    pub fn line_at(&self, to: usize) -> usize {
        let (from, line) = self.counted.get();
        let breaks = self.body[from.min(to)..from.max(to)].matches('\n').count();
        let line = if from < to { line + breaks } else { line - breaks };
        self.counted.set((to, line));
        line
    }

    /// The first and the last line on which a part has anything.
    pub fn lines_of(&self, part: &str) -> [usize; 2] {
        let span = self.span(if self.options.lines.is_some() { part } else { part.trim() });
        [span.start, span.end].map(|offset| self.line_at(offset))
    }

    pub fn place(&self, part: &str) -> Place {
        let start = self.span(part).start;
        let before = self.body[..start].chars().rev().take_while(|&c| c != '\n');
        Place::Text { line: self.line_at(start), column: before.count() + 1 }
    }

    pub fn error(&self, cause: Cause, at: &str) -> Error {
        cause.at(self.place(at))
    }
}

/// The empty slice that follows a part, to point at.
pub(super) fn end_of(part: &str) -> &str {
    &part[part.len()..]
}

pub(super) fn characters(part: &str) -> impl Iterator<Item = &str> + Clone {
    part.char_indices().map(|(at, c)| &part[at..at + c.len_utf8()])
}
