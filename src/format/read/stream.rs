//! The judge's format as `scanf` reads it: width, height and cells, with line breaks anywhere.

use super::{
    Shelf,
    clean::{Line, Text},
    row::whole_number,
    table::Table,
};
use crate::{
    error::{Cause, Result},
    grid::Kind,
};

fn data_lines<'a>(text: &'a Text) -> impl Iterator<Item = Line<'a>> {
    text.lines().skip_while(|line| line.is_prose()).take_while(|line| !line.is_prose())
}

/// Whether all is on one line that begins with a size, so that this layout's errors are the apt ones.
pub(super) fn is_likely(text: &Text) -> bool {
    let mut lines = data_lines(text);
    let (Some(only), None) = (lines.next(), lines.next()) else { return false };
    only.words().nth(2).is_some()
        && only.words().take(2).all(|word| whole_number(word).is_some_and(|side| side > 0))
}

/// False when the text plainly has a row on each line. Two rows of wrong lengths that make up for
/// each other are then a mistake to report, though `scanf` would not notice.
pub(super) fn is_possible(text: &Text) -> bool {
    let mut lines = data_lines(text);
    let Some([width, height]) =
        lines.next().and_then(|line| <[u64; 2]>::try_from(line.numbers()?).ok())
    else {
        return data_lines(text).next().is_some();
    };
    let is_row = |line: Line| line.words().count() as u64 == width;
    !lines.take(height.min(4096) as usize).any(is_row)
}

pub(super) fn read(text: &Text, shelf: &mut Shelf) -> Result<()> {
    let mut words = data_lines(text).flat_map(Line::words).peekable();
    let cut = || text.error(Cause::TextCut, text.bytes.trim_ascii_end().len());
    let number = |word: &[u8]| {
        whole_number(word).ok_or_else(|| text.unknown_cell(text.offset_of(word), word.len()))
    };
    while let Some(first) = words.next() {
        let mut table = Table::at(text.offset_of(first));
        let (width, height) = (number(first)?, number(words.next().ok_or_else(cut)?)?);
        if (width, height) == (0, 0) {
            break;
        }
        let shape = Kind::Maze
            .shape(width, height)
            .map_err(|error| error.or_at(|| text.place(table.offset)))?;
        for _ in 0..shape.area() {
            match words.next().ok_or_else(cut)? {
                word @ [symbol] => table.push(*symbol, text.offset_of(word)),
                word => return Err(text.unknown_cell(text.offset_of(word), word.len())),
            }
        }
        // Without rows to go by, only the judge's own boards say which side comes first.
        if !table.has(b'2') && shape.width != shape.height {
            return Err(
                text.error(Cause::MissingEnd { end: crate::grid::End::Start }, table.offset)
            );
        }
        (table.width, table.height, table.height_first) = (shape.width, shape.height, Some(false));
        shelf.add(table)?;
    }
    shelf.note_skipped(words.peek().map(|word| text.offset_of(word)));
    Ok(())
}
