//! The first stage: any encoding, width of character or line ending becomes plain ASCII.
//!
//! Each visible character becomes exactly one byte, so an offset still gives a line and column.

use std::{borrow::Cow, cell::Cell};

use super::MOST_BOARDS;
use crate::{
    error::{Cause, Error, Place, Result},
    grid::Kind,
};

/// The longest text that is read.
pub const MAX_TEXT_BYTES: usize = 64 << 20;
const MOST_LINES: usize = 4_000_000;

/// Stands for every character that has no ASCII likeness.
pub(super) const FOREIGN: u8 = 0x7f;

const KIND_WORDS: [(Kind, &[&str]); 2] =
    [(Kind::Curling, &["curling", "Curling", "冰壶"]), (Kind::Maze, &["maze", "Maze", "迷宫"])];

pub(crate) fn too_large() -> Error {
    Cause::TextTooLarge { mebibytes: MAX_TEXT_BYTES >> 20, lines: MOST_LINES, boards: MOST_BOARDS }
        .into()
}

/// Reads UTF-8 or UTF-16. Other encodings agree with UTF-8 on everything that a grid is made of.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(too_large());
    }
    let zeros =
        |skipped| bytes.iter().take(400).skip(skipped).step_by(2).filter(|&&b| b == 0).count();
    let many = bytes.len().min(400) / 4;
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ if zeros(1) > many => u16::from_le_bytes,
        _ if zeros(0) > many => u16::from_be_bytes,
        _ => return Ok(from_utf8_or_legacy(bytes)),
    };
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    Ok(char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}

/// Bytes that are not UTF-8 are taken as Latin-1, which keeps a non-breaking space a space.
fn from_utf8_or_legacy(bytes: &[u8]) -> Cow<'_, str> {
    std::str::from_utf8(bytes).map(Cow::Borrowed).unwrap_or_else(|_| {
        let chunks = bytes.utf8_chunks();
        chunks
            .flat_map(|chunk| {
                chunk.valid().chars().chain(chunk.invalid().iter().map(|&b| b.into()))
            })
            .collect()
    })
}

/// The characters that count, with every line ending as one `\n`.
fn visible(source: &str) -> impl Iterator<Item = char> {
    let mut previous = '\0';
    source.chars().filter_map(move |c| match (std::mem::replace(&mut previous, c), c) {
        ('\r', '\n') => None,
        (_, '\r' | '\u{85}' | '\u{2028}' | '\u{2029}') => Some('\n'),
        (_, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{1a}') => None,
        _ => Some(c),
    })
}

fn to_ascii(c: char) -> u8 {
    match c {
        ' '..='~' | '\n' | '\t' => c as u8,
        '！'..='～' => (c as u32 - 0xfee0) as u8,
        '█' | '■' | '▓' | '⬛' => b'#',
        '□' | '·' | '⬜' | '。' => b'.',
        '、' => b',',
        '“' | '”' => b'"',
        '‘' | '’' => b'\'',
        _ if c.is_whitespace() => b' ',
        _ => FOREIGN,
    }
}

/// A line that is not blank, without its trailing white space.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub offset: usize,
    pub bytes: &'a [u8],
}

pub(super) struct Text<'a> {
    source: &'a str,
    pub bytes: Vec<u8>,
    /// The puzzle that the words of the text speak of, if they speak of just one.
    pub kind_named: Option<Kind>,
    /// The offset last asked about and its line, so that going through a text counts it once.
    counted: Cell<(usize, usize)>,
}

impl<'a> Text<'a> {
    pub fn clean(source: &'a str) -> Result<Self> {
        let mut bytes = Vec::with_capacity(source.len());
        bytes.extend(visible(source).map(to_ascii));
        let is_named =
            |(_, words): &&(Kind, &[&str])| words.iter().any(|word| source.contains(word));
        let mut named = KIND_WORDS.iter().filter(is_named).map(|&(kind, _)| kind);
        let kind_named = named.next().filter(|_| named.next().is_none());
        let text = Self { source, bytes, kind_named, counted: Cell::new((0, 1)) };
        if text.lines().nth(MOST_LINES).is_some() { Err(too_large()) } else { Ok(text) }
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let mut next = 0;
        self.bytes.split(|&byte| byte == b'\n').filter_map(move |line| {
            let offset = next;
            next += line.len() + 1;
            let bytes = line.trim_ascii_end();
            (!bytes.is_empty()).then_some(Line { offset, bytes })
        })
    }

    /// The offset of a slice of `bytes`.
    pub fn offset_of(&self, part: &[u8]) -> usize {
        part.as_ptr().addr() - self.bytes.as_ptr().addr()
    }

    pub fn line_number(&self, offset: usize) -> usize {
        let (from, line) =
            Some(self.counted.get()).filter(|&(from, _)| from <= offset).unwrap_or((0, 1));
        let line = line + self.bytes[from..offset].iter().filter(|&&byte| byte == b'\n').count();
        self.counted.set((offset, line));
        line
    }

    pub fn place(&self, offset: usize) -> Place {
        let column =
            self.bytes[..offset].iter().rev().take_while(|&&byte| byte != b'\n').count() + 1;
        Place::Text { line: self.line_number(offset), column }
    }

    pub fn error(&self, cause: Cause, offset: usize) -> Error {
        cause.at(self.place(offset))
    }

    /// An error that quotes these characters as the person wrote them.
    pub fn unknown_cell(&self, offset: usize, length: usize) -> Error {
        let found: String = visible(self.source).skip(offset).take(length.min(41)).collect();
        self.error(Cause::UnknownCell { found: crate::error::excerpt(&found) }, offset)
    }
}
