//! Array literals in source code: C, C#, Java, Python, NumPy, JavaScript and JSON.
//!
//! Accepts lists of rows, lists of strings, lists of boards, and one flat list whose size is
//! declared before it. Code around them is skipped, and so are much smaller lists, which are
//! tables of directions and the like.

use std::ops::Range;

use super::{
    Shelf,
    clean::Text,
    row::without_zero_fraction,
    table::{BLANK, Table},
    tokens::{Token, Tokens},
};
use crate::error::{Cause, Result};

const DEEPEST: usize = 3;
/// A list with fewer cells than this is only a board if there is no larger one.
const FEW_CELLS: usize = 25;

/// What a first pass learns about a list.
#[derive(Default)]
pub(super) struct List {
    span: Range<usize>,
    /// How deep its cells lie. A quoted row counts as a list.
    pub depth: usize,
    cells: usize,
    rows: usize,
    is_closed: bool,
    /// Whether all its cells are single symbols, as a board's are.
    is_plain: bool,
}

impl List {
    pub fn measure(text: &Text, from: usize) -> Self {
        let mut tokens = Tokens { bytes: &text.bytes, at: from };
        let (mut list, mut depth) = (Self { is_plain: true, ..Self::default() }, 0);
        for token in tokens.by_ref() {
            match token {
                Token::Open if depth < DEEPEST => depth += 1,
                Token::Close => (depth, list.rows) = (depth - 1, list.rows + 1),
                Token::Cell(cell) => {
                    (list.depth, list.cells) = (list.depth.max(depth), list.cells + 1);
                    list.is_plain &= without_zero_fraction(&text.bytes[cell]).len() <= 1;
                }
                Token::Row(row) => {
                    (list.depth, list.cells) = (list.depth.max(depth + 1), list.cells + row.len());
                    list.rows += 1;
                    list.is_plain &=
                        !super::clean::Line { offset: 0, bytes: &text.bytes[row] }.is_prose();
                }
                Token::Open | Token::Code => break,
            }
            list.is_closed = depth == 0;
            if list.is_closed {
                break;
            }
        }
        Self { span: from..tokens.at, ..list }
    }

    /// Reads each board of a nested list. A flat list is cut into rows of `flat_width`.
    pub fn read(
        &self,
        text: &Text,
        flat_width: Option<usize>,
        take: &mut dyn FnMut(Table) -> Result<()>,
    ) -> Result<()> {
        let mut tokens = Tokens { bytes: &text.bytes[..self.span.end], at: self.span.start };
        let (mut table, mut depth) = (Table::at(self.span.start), 0);
        let board_depth = self.depth.saturating_sub(2);
        while let Some(token) = tokens.next() {
            let at = tokens.at - 1;
            match token {
                Token::Open => depth += 1,
                Token::Close => {
                    let is_row_open = table.symbols.len() > table.width * table.height;
                    if depth == self.depth.max(2) || is_row_open {
                        table.end_row(text, at)?;
                    }
                    depth -= 1;
                    if depth == board_depth {
                        take(std::mem::replace(&mut table, Table::at(at)))?;
                    }
                }
                Token::Cell(cell) => {
                    match without_zero_fraction(&text.bytes[cell.clone()]) {
                        [] => table.push(BLANK, cell.start),
                        &[symbol] => table.push(symbol, cell.start),
                        _ => return Err(text.unknown_cell(cell.start, cell.len())),
                    }
                    if flat_width
                        .is_some_and(|width| table.symbols.len() == width * (table.height + 1))
                    {
                        table.end_row(text, at)?;
                    }
                }
                Token::Row(row) => {
                    row.for_each(|offset| table.push(text.bytes[offset], offset));
                    table.end_row(text, at)?;
                }
                Token::Code => return Err(text.unknown_cell(at, 1)),
            }
        }
        if self.is_closed { Ok(()) } else { Err(text.error(Cause::TextCut, self.span.end)) }
    }
}

pub(super) fn read(text: &Text, shelf: &mut Shelf) -> Result<()> {
    let is_board = |(list, width): &(List, Option<usize>)| list.depth > 1 || width.is_some();
    let boards: Vec<_> = lists(text).filter(is_board).take(super::MOST_BOARDS + 1).collect();
    let most = boards.iter().map(|(list, _)| (list.cells, list.is_plain)).max();
    let mut skipped = None;
    for (list, flat_width) in boards {
        if Some((list.cells, list.is_plain)) == most || list.cells >= FEW_CELLS && list.is_plain {
            list.read(text, flat_width, &mut |table| shelf.add(table))?;
        } else {
            skipped = skipped.or(Some(list.span.start));
        }
    }
    shelf.note_skipped(skipped);
    Ok(())
}

/// The outermost lists of the text, each flat one with the width declared for it, if any.
fn lists(text: &Text) -> impl Iterator<Item = (List, Option<usize>)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let from = at + text.bytes[at..].iter().position(|byte| b"[{(".contains(byte))?;
            // The parenthesis of a call is no list, but that of a tuple of rows is.
            let follows_name = from > 0 && text.bytes[from - 1].is_ascii_alphanumeric();
            at = from + 1;
            if text.bytes[from] == b'(' && follows_name {
                continue;
            }
            let list = List::measure(text, from);
            // An unclosed list of several rows was cut off or has a slip in it, and must be reported.
            let is_broken_board =
                list.depth > 1 && list.rows > 1 && list.cells > 2 * list.rows && list.is_plain;
            if list.is_closed && (list.is_plain || list.rows > 2) || is_broken_board {
                at = list.span.end;
                let width = declared_width(&text.bytes[from.saturating_sub(80)..from], list.cells);
                let width = width.filter(|_| list.depth == 1);
                return Some((list, width));
            }
            // Only lists within this one are worth a look, and none begins inside a comment.
            let mut tokens = Tokens { bytes: &text.bytes[..list.span.end], at };
            at = if tokens.any(|token| token == Token::Open) {
                tokens.at - 1
            } else {
                list.span.end
            };
        }
    })
}

/// The last side in a declaration such as `int grid[6][10] =`, if the sides make this many cells.
fn declared_width(before: &[u8], cells: usize) -> Option<usize> {
    let line = before.trim_ascii_end().rsplit(|&byte| byte == b'\n').next()?;
    let mut numbers =
        line.rsplit(|byte| !byte.is_ascii_digit()).filter_map(super::row::whole_number);
    let (width, height) = (numbers.next()?, numbers.next()?);
    (cells > 0 && width.checked_mul(height)? == cells as u64).then_some(width as usize)
}
