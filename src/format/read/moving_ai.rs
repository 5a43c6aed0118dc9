//! Moving AI benchmark maps: `type`, `height`, `width` and `map` lines, then rows of terrain.
//!
//! `.`, `G` (ground) and `S` (swamp) are open; `@`, `O`, `T` and `W` are blocked.

use super::{Shelf, clean::Text, row::whole_number, table::Table};
use crate::{
    error::{Cause, Result},
    grid::Kind,
};

pub(super) fn read(text: &Text, shelf: &mut Shelf) -> Result<()> {
    let mut lines = text.lines();
    let (mut width, mut height, mut offset) = (None, None, 0);
    let has_header = lines.by_ref().take(20).any(|line| {
        let mut words = line.words();
        let (key, value) = (words.next().unwrap_or_default(), words.next());
        if key.eq_ignore_ascii_case(b"width") {
            (width, offset) = (value.and_then(whole_number), line.offset);
        } else if key.eq_ignore_ascii_case(b"height") {
            height = value.and_then(whole_number);
        }
        key.eq_ignore_ascii_case(b"map") && value.is_none()
    });
    let (true, Some(width), Some(height)) = (has_header, width, height) else { return Ok(()) };
    let shape =
        Kind::Maze.shape(width, height).map_err(|error| error.or_at(|| text.place(offset)))?;

    let mut table = Table::at(offset);
    for line in lines.take_while(|line| !line.bytes.trim_ascii_start().starts_with(b"```")) {
        let row = line.bytes.trim_ascii_start();
        for (offset, terrain) in (text.offset_of(row)..).zip(row) {
            match terrain.to_ascii_uppercase() {
                b'.' | b'G' | b'S' => table.push(b'.', offset),
                b'@' | b'O' | b'T' | b'W' => table.push(b'#', offset),
                _ => return Err(text.unknown_cell(offset, 1)),
            }
        }
        table.end_row(text, line.end())?;
    }
    if (table.width, table.height) != (shape.width, shape.height) {
        let claimed = format!("{width}×{height}");
        return Err(text.error(
            Cause::SizeMismatch { claimed, width: table.width, height: table.height },
            offset,
        ));
    }
    shelf.add(table)
}
