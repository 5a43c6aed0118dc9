//! One line of text as a row of cells: whether it is one, and which cells it holds.

use super::{
    clean::{FOREIGN, Line, Text},
    symbols::{is_cell_symbol, is_wall_symbol},
    table::{BLANK, Table},
};
use crate::error::{Cause, Result};

const DELIMITERS: &[u8] = b"\t,;|";
const TRIPLE_QUOTES: [&[u8]; 2] = [b"\"\"\"", b"'''"];

fn is_decoration(byte: u8) -> bool {
    matches!(byte, b' ' | b'"' | b'\'' | b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

pub(super) fn is_separator(byte: u8) -> bool {
    is_decoration(byte) || DELIMITERS.contains(&byte)
}

impl<'a> Line<'a> {
    pub fn without_comment(self) -> Self {
        let end = self.bytes.windows(2).position(|pair| pair == b"//").unwrap_or(self.bytes.len());
        Self { bytes: self.bytes[..end].trim_ascii_end(), ..self }
    }

    /// The part of a line that is inside a Python string, if one opens or closes on it.
    pub fn without_triple_quotes(self) -> Self {
        match self.bytes.windows(3).position(|part| TRIPLE_QUOTES.contains(&part)) {
            Some(at) if self.bytes[..at].contains(&b'=') => {
                Self { offset: self.offset + at + 3, bytes: &self.bytes[at + 3..] }
            }
            Some(at) => Self { bytes: self.bytes[..at].trim_ascii_end(), ..self },
            None => self,
        }
    }

    /// A title too short to look like prose, such as `Ex 2`, `3.` or the column names `A,B,C`. It
    /// is told by the row below, which has floor and a width or symbols of another sort.
    pub fn is_label_above(self, row: Self) -> bool {
        let has = |line: Self, symbols: &[u8]| line.bytes.iter().any(|byte| symbols.contains(byte));
        let is_numbering = matches!(self.bytes.trim_ascii_start(), [b'1'..=b'9', b'.']);
        let is_name = self.bytes.iter().any(u8::is_ascii_alphabetic) && !has(self, b"0.#*%SsGg");
        let differs = self.width() != row.width() || has(row, b"0") && !has(self, b"123");
        (is_numbering || is_name) && has(row, b"0.") && differs
    }

    pub fn end(self) -> usize {
        self.offset + self.bytes.len()
    }

    pub fn words(self) -> impl Iterator<Item = &'a [u8]> {
        self.bytes.split(|&byte| is_separator(byte)).filter(|word| !word.is_empty())
    }

    /// A title, a caption or a rule. A row with a slip in it must not pass for one, or the slip
    /// would be skipped and not reported.
    pub fn is_prose(self) -> bool {
        let is_cell = |word: &&[u8]| matches!(word, [symbol] if is_cell_symbol(*symbol));
        let (words, lone_cells) = (self.words().count(), self.words().filter(is_cell).count());
        let is_all_symbols = self.words().all(|word| word.len() == 1 && word[0] != FOREIGN);
        let is_mostly_cells =
            3 * lone_cells > 2 * words || is_all_symbols && 2 * lone_cells > words;
        if is_mostly_cells && !self.bytes.contains(&b':') {
            return false;
        }
        let (mut cells, mut others) = (0, 0);
        for run in self.bytes.chunk_by(|a, b| a.is_ascii_alphabetic() && b.is_ascii_alphabetic()) {
            let is_word = run.iter().filter(|&&byte| !is_wall_symbol(byte)).count() > 2;
            if is_word || run == b":" {
                return true;
            }
            for &byte in run.iter().filter(|&&byte| !is_separator(byte)) {
                // A Chinese character says as much as a short word.
                let weight = if byte == FOREIGN { 2 } else { 1 };
                if is_cell_symbol(byte) { cells += 1 } else { others += weight }
            }
        }
        let is_date =
            matches!(self.bytes, [b'0'..=b'9', _, _, _, b'-' | b'/', _, _, b'-' | b'/', _, _]);
        2 * others >= cells || is_date
    }

    /// The line's numbers, if it holds from one to six whole numbers and nothing else.
    pub fn numbers(self) -> Option<Vec<u64>> {
        let is_size = |word: &[u8]| matches!(word, [b'1'..=b'9', .., b'0'..=b'9']);
        let words =
            self.words().flat_map(|word| word.split(move |&byte| byte == b'x' && is_size(word)));
        let numbers: Vec<_> = words.take(7).map(whole_number).collect::<Option<_>>()?;
        (numbers.len() <= 6).then_some(numbers)
    }

    /// The cells of a row that has no blank ones.
    pub fn width(self) -> usize {
        self.words().map(|word| without_zero_fraction(word).len()).sum()
    }

    /// What stands between the quotes of a quoted row, or else the whole line.
    fn unquoted(self) -> Self {
        let mut quotes = (0..self.bytes.len()).filter(|&at| matches!(self.bytes[at], b'"' | b'\''));
        match (quotes.next(), quotes.next(), quotes.next()) {
            (Some(open), Some(close), None) => {
                Self { offset: self.offset + open + 1, bytes: &self.bytes[open + 1..close] }
            }
            _ => self,
        }
    }
}

/// A number without a leading zero, which would make it a row of digits.
pub(super) fn whole_number(word: &[u8]) -> Option<u64> {
    let digits = Some(word).filter(|word| matches!(word, [b'0'] | [b'1'..=b'9', ..]))?;
    std::str::from_utf8(digits).ok()?.parse().ok()
}

/// `1.0`, NumPy's `1.` and a spreadsheet's `1E+00` are the cell `1`.
pub(super) fn without_zero_fraction(word: &[u8]) -> &[u8] {
    let number = word.strip_suffix(b"e+00").or(word.strip_suffix(b"E+00")).unwrap_or(word);
    match number {
        [b'0'..=b'9'] => number,
        [b'0'..=b'9', b'.', zeros @ ..] if zeros.iter().all(|&byte| byte == b'0') => &word[..1],
        _ => word,
    }
}

/// Reads lines as the rows of one table. `width` is the width that a size line gave.
pub(super) fn read_rows(text: &Text, rows: &[Line], width: Option<usize>) -> Result<Table> {
    let has =
        |wanted: fn(u8) -> bool| rows.iter().any(|row| row.bytes.iter().any(|&byte| wanted(byte)));
    let is_pacman = has(|b| b == b'P' || b == b'p') && !has(|b| b"GgEe".contains(&b));
    let has_floor = has(|b| b == b'0' || b == b'_') || has(|b| b == b'.') && !is_pacman;
    let delimiter = DELIMITERS.iter().copied().find(|delimiter| {
        rows.iter().all(|row| row.unquoted().bytes.trim_ascii_start().contains(delimiter))
    });
    let mut table = Table::at(rows[0].offset);
    match delimiter {
        Some(delimiter) if !has_floor => read_fields(text, rows, delimiter, &mut table)?,
        None if !has_floor && has(is_wall_symbol) => read_columns(text, rows, width, &mut table)?,
        _ => read_words(text, rows, width, &mut table)?,
    }
    Ok(table)
}

/// Every symbol is a cell, and what stands between them does not matter.
fn read_words(text: &Text, rows: &[Line], width: Option<usize>, table: &mut Table) -> Result<()> {
    for &row in rows {
        let is_spaced = row.words().take(8).filter(|word| word.len() == 1).count() > 1;
        for word in row.words().map(without_zero_fraction) {
            let offset = text.offset_of(word);
            if is_spaced && word.len() > 1 {
                return Err(text.unknown_cell(offset, word.len()));
            }
            (offset..).zip(word).for_each(|(offset, &symbol)| table.push(symbol, offset));
        }
        if let Some(expected) =
            width.filter(|&width| table.height == 0 && table.symbols.len() != width)
        {
            return Err(
                text.error(Cause::RaggedRow { expected, found: table.symbols.len() }, row.end())
            );
        }
        table.end_row(text, row.end())?;
    }
    Ok(())
}

/// Blanks are floor, so a cell's column is its place in the line, less the common indentation.
fn read_columns(text: &Text, rows: &[Line], width: Option<usize>, table: &mut Table) -> Result<()> {
    let unquoted = || rows.iter().map(|row| row.unquoted());
    let indentation = |row: Line| row.bytes.len() - row.bytes.trim_ascii_start().len();
    // A row on the line that opens a Python string is not indented with the others.
    let is_indented = |row: &Line| {
        !TRIPLE_QUOTES.iter().any(|&quotes| text.bytes[..row.offset].ends_with(quotes))
    };
    let margin = unquoted().filter(is_indented).map(indentation).min().unwrap_or(0);
    let rows = || {
        unquoted().map(|row| {
            let cut = if is_indented(&row) { margin } else { 0 };
            Line { offset: row.offset + cut, bytes: &row.bytes[cut..] }
        })
    };
    // Some drawings put a space after every cell, to look square.
    let is_spread =
        rows().all(|row| row.bytes.iter().skip(1).step_by(2).all(|&byte| byte == BLANK));
    let stride = 1 + usize::from(is_spread);
    let width = rows().map(|row| row.bytes.len().div_ceil(stride)).chain(width).max().unwrap_or(0);

    // A row that is all floor looks like a blank line, but for its length.
    let mut end = table.offset;
    let rows = rows().flat_map(|row| {
        let gap = &text.bytes[std::mem::replace(&mut end, row.end()).min(row.offset)..row.offset];
        let is_row =
            |line: &&[u8]| line.len() >= margin + width.max(2) && line.trim_ascii().is_empty();
        let between = gap.split(|&byte| byte == b'\n').skip(1).filter(is_row).count();
        std::iter::repeat_n(Line { bytes: &[], ..row }, between).chain([row])
    });
    for row in rows {
        for at in (0..width).map(|col| col * stride) {
            table.push(
                row.bytes.get(at).copied().unwrap_or(BLANK),
                (row.offset + at).min(row.end()),
            );
        }
        table.end_row(text, row.end())?;
    }
    Ok(())
}

/// A spreadsheet in which empty cells are floor. Columns that are empty in every row are margin.
fn read_fields(text: &Text, rows: &[Line], delimiter: u8, table: &mut Table) -> Result<()> {
    let filled = |row: &Line| {
        let fields =
            row.bytes.split(move |&byte| byte == delimiter).map(|bytes| Line { offset: 0, bytes });
        fields
            .enumerate()
            .flat_map(|(col, field)| {
                field.words().map(move |word| (col, text.offset_of(word), word.len()))
            })
            .take(1 << 16)
            .collect::<Vec<_>>()
    };
    let columns = rows.iter().flat_map(filled).map(|(col, ..)| col);
    let (first, last) =
        columns.fold((usize::MAX, 0), |(first, last), col| (first.min(col), last.max(col)));
    for row in rows {
        let mut cells = filled(row).into_iter().peekable();
        for col in first..=last {
            match cells.next_if(|&(other, ..)| other <= col) {
                Some((other, offset, length))
                    if other == col
                        && without_zero_fraction(&text.bytes[offset..offset + length]).len()
                            == 1 =>
                {
                    table.push(text.bytes[offset], offset);
                }
                Some((_, offset, length)) => return Err(text.unknown_cell(offset, length)),
                None => table.push(BLANK, row.end()),
            }
        }
        table.end_row(text, row.end())?;
    }
    Ok(())
}
