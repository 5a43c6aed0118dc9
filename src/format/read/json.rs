//! JSON objects: a puzzle as this crate writes it, a bare board, or a list of either.
//!
//! The cells may be called `cells`, `grid`, `maze`, `map`, `rows` or `board`, and be flat (with
//! `width` and `height`), nested or strings. An end is `{"row", "col"}`, `{"x", "y"}` or
//! `[row, col]`; the goal may be called `end`. Other keys are skipped.
//!
//! It is read with the tokens of source code, so that an object pasted from Python or JavaScript,
//! with comments, single quotes or bare keys, opens too.

use super::{
    Shelf,
    clean::Text,
    literal::List,
    row::whole_number,
    tokens::{Token, Tokens},
};
use crate::{
    error::{Cause, Error, Result},
    grid::{Cell, Kind},
};

#[derive(Default)]
struct Object {
    kind: Option<Kind>,
    width: Option<u64>,
    height: Option<u64>,
    /// Where the list of cells begins.
    cells: Option<usize>,
    start: Option<Cell>,
    goal: Option<Cell>,
    /// Whether the board was an object of its own, as in the puzzles that this crate writes.
    is_wrapped: bool,
}

pub(super) fn read(text: &Text, shelf: &mut Shelf) -> Result<()> {
    let Some(brace) = text.bytes.iter().position(|&byte| byte == b'{') else { return Ok(()) };
    let reader_at = |at| Reader { text, tokens: Tokens { bytes: &text.bytes, at } };
    // Source code has braces and keys too, but no key that holds a board.
    let mut first = Object::default();
    let begins_json = text.bytes[brace + 1..].trim_ascii_start().starts_with(b"\"")
        && reader_at(brace + 1).key().is_ok();
    let is_read = reader_at(brace + 1).members(&mut first).is_ok();
    if first.cells.is_none() && (is_read || !begins_json) {
        return Ok(());
    }

    let mut reader = reader_at(brace);
    while reader.take(b'{') {
        let (mut object, offset) = (Object::default(), reader.tokens.at - 1);
        reader.members(&mut object)?;
        let cells = object.cells.ok_or_else(|| text.error(Cause::NoGrid, offset))?;
        add_board(text, &object, cells, shelf)?;
    }
    let is_list = text.bytes[..brace].trim_ascii_end().ends_with(b"[");
    if is_list && !reader.take(b']') { Err(reader.expected("]")) } else { Ok(()) }
}

struct Reader<'a> {
    text: &'a Text<'a>,
    tokens: Tokens<'a>,
}

impl<'a> Reader<'a> {
    /// Passes this bracket or colon if it comes next.
    fn take(&mut self, mark: u8) -> bool {
        self.tokens.skip_gap();
        let is_next = self.tokens.bytes.get(self.tokens.at) == Some(&mark);
        self.tokens.at += usize::from(is_next);
        is_next
    }

    fn expected(&self, expected: &'static str) -> Error {
        let is_cut = self.tokens.at == self.text.bytes.len();
        let cause = if is_cut { Cause::TextCut } else { Cause::BadJson { expected } };
        self.text.error(cause, self.tokens.at)
    }

    /// The next number, word or string, as `read` understands it.
    fn word<T>(&mut self, expected: &'static str, read: fn(&'a [u8]) -> Option<T>) -> Result<T> {
        self.tokens.skip_gap();
        let mut tokens = self.tokens;
        let value = match tokens.next() {
            Some(Token::Cell(span) | Token::Row(span)) => read(&self.text.bytes[span]),
            _ => None,
        };
        let value = value.ok_or_else(|| self.expected(expected))?;
        self.tokens = tokens;
        Ok(value)
    }

    fn number(&mut self) -> Result<u64> {
        self.word("0, 1, 2, …", whole_number)
    }

    fn key(&mut self) -> Result<&'a [u8]> {
        let key = self.word("\"…\":", Some)?;
        if self.take(b':') { Ok(key) } else { Err(self.expected(":")) }
    }

    fn members(&mut self, object: &mut Object) -> Result<()> {
        let read_kind = |word| std::str::from_utf8(word).ok()?.parse().ok();
        while !self.take(b'}') {
            match self.key()? {
                b"kind" => object.kind = Some(self.word("\"curling\" / \"maze\"", read_kind)?),
                b"width" => object.width = Some(self.number()?),
                b"height" => object.height = Some(self.number()?),
                b"start" => object.start = self.point()?,
                b"goal" | b"end" => object.goal = self.point()?,
                b"board" if !object.is_wrapped && self.take(b'{') => {
                    object.is_wrapped = true;
                    self.members(object)?;
                }
                b"cells" | b"grid" | b"maze" | b"map" | b"rows" | b"board" if self.take(b'[') => {
                    self.tokens.at -= 1;
                    object.cells = Some(self.tokens.at);
                    self.skip_value()?;
                }
                _ => self.skip_value()?,
            }
        }
        Ok(())
    }

    fn point(&mut self) -> Result<Option<Cell>> {
        let (mut row, mut col) = (None, None);
        if self.take(b'[') {
            (row, col) = (Some(self.number()?), Some(self.number()?));
            self.take(b']');
        } else if self.take(b'{') {
            while !self.take(b'}') {
                match self.key()? {
                    b"row" | b"y" => row = Some(self.number()?),
                    b"col" | b"column" | b"x" => col = Some(self.number()?),
                    _ => self.skip_value()?,
                }
            }
        } else {
            return self.word("[row, col]", |word| (word == b"null").then_some(None));
        }
        let (row, col) = row.zip(col).ok_or_else(|| self.expected("\"row\", \"col\""))?;
        let [row, col] = [row, col].map(|number| number.min(u32::MAX.into()) as usize);
        Ok(Some(Cell::new(row, col)))
    }

    fn skip_value(&mut self) -> Result<()> {
        let mut depth = 0;
        loop {
            match self.tokens.next() {
                Some(Token::Open) => depth += 1,
                Some(Token::Close) if depth > 0 => depth -= 1,
                Some(Token::Close) | None => return Err(self.expected("…")),
                Some(_) => {}
            }
            if depth == 0 {
                return Ok(());
            }
        }
    }
}

fn add_board(text: &Text, object: &Object, offset: usize, shelf: &mut Shelf) -> Result<()> {
    let size =
        object.width.zip(object.height).map(|(width, height)| Kind::Maze.shape(width, height));
    let size = size.transpose().map_err(|error| error.or_at(|| text.place(offset)))?;
    let list = List::measure(text, offset);
    let flat_width = size.filter(|_| list.depth == 1).map(|shape| shape.width);
    list.read(text, flat_width, &mut |mut table| {
        let (width, height) = (table.width, table.height);
        if let Some(shape) = size.filter(|shape| (shape.width, shape.height) != (width, height)) {
            let claimed = format!("{}×{}", shape.width, shape.height);
            return Err(text.error(Cause::SizeMismatch { claimed, width, height }, offset));
        }
        (table.kind, table.start, table.goal) = (object.kind, object.start, object.goal);
        table.is_complete = object.is_wrapped && flat_width.is_some();
        shelf.add(table)
    })
}
