//! Drawings with posts and thin walls, such as `+---+` or `o---o`.
//!
//! Each post, wall and room becomes a cell, so `r` by `c` rooms give `2r + 1` by `2c + 1` cells.
//! A letter in a room marks an end.

use super::{
    Shelf,
    clean::{Line, Text},
    table::Table,
};
use crate::{
    error::{Cause, Result},
    format::note::Assumption,
};

fn is_post(byte: u8) -> bool {
    matches!(byte, b'+' | b'o' | b'O')
}

fn is_post_line(line: Line) -> bool {
    let bytes = line.bytes.trim_ascii_start();
    is_post(bytes[0])
        && bytes.len() > 2
        && bytes.iter().all(|&byte| is_post(byte) || b"- ".contains(&byte))
}

pub(super) fn read(text: &Text, shelf: &mut Shelf) -> Result<()> {
    let mut lines = text.lines().skip_while(|&line| !is_post_line(line));
    let Some(top) = lines.next().filter(|top| top.bytes.contains(&b'-')) else { return Ok(()) };
    let posts: Vec<_> =
        (0..top.bytes.len()).filter(|&at| is_post(top.bytes[at])).take(1 << 12).collect();
    let (mut table, mut goals) = (Table::at(top.offset), 0);
    read_line(text, top, &posts, &mut table, &mut goals)?;

    let mut rooms = None;
    for line in lines {
        if is_post_line(line) {
            // A row of rooms without any wall is a blank line.
            let rooms = rooms.take().unwrap_or(Line { offset: line.offset, bytes: &[] });
            read_line(text, rooms, &posts, &mut table, &mut goals)?;
            read_line(text, line, &posts, &mut table, &mut goals)?;
        } else if !line.bytes.contains(&b'|') && line.is_prose() {
            break;
        } else if rooms.is_none_or(|rooms: Line| {
            rooms.bytes.len() != line.bytes.len() || line.bytes.iter().any(u8::is_ascii_alphabetic)
        }) {
            // Tall rooms repeat their line; the one with a letter in it counts.
            rooms = Some(line);
        }
    }
    if let Some(line) = rooms {
        return Err(text.error(Cause::TextCut, line.end()));
    }
    if table.height == 1 {
        return Ok(());
    }
    table.assumptions.push(Assumption::ThinWalls);
    table.assumptions.extend((goals > 1).then_some(Assumption::FirstGoalTaken));
    shelf.add(table)
}

fn read_line(
    text: &Text,
    line: Line,
    posts: &[usize],
    table: &mut Table,
    goals: &mut usize,
) -> Result<()> {
    let last = posts[posts.len() - 1];
    if line.bytes.len() > last + 1 {
        return Err(text.unknown_cell(line.offset + last + 1, line.bytes.len() - last - 1));
    }
    let has_posts = table.height.is_multiple_of(2);
    let edges = posts.iter().flat_map(|&post| [post, post + 1]).collect::<Vec<_>>();
    for (col, span) in edges.windows(2).enumerate() {
        let at = (span[0]..span[1].min(line.bytes.len())).find(|&at| line.bytes[at] != b' ');
        let offset = line.offset + at.unwrap_or(0);
        let symbol = match (
            has_posts,
            col.is_multiple_of(2),
            at.map(|at| line.bytes[at].to_ascii_uppercase()),
        ) {
            (true, true, _) | (true, false, Some(b'-')) | (false, true, Some(b'|')) => b'#',
            (_, _, None) => b'.',
            // A micromouse maze marks all four rooms of its centre.
            (false, false, Some(b'G')) => {
                *goals += 1;
                if *goals == 1 { b'G' } else { b'.' }
            }
            (false, _, Some(letter)) if letter.is_ascii_alphabetic() => letter,
            _ => return Err(text.unknown_cell(offset, 1)),
        };
        table.push(symbol, offset);
    }
    table.end_row(text, line.end())
}
