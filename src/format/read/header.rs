//! The numbers that judges put above a grid.
//!
//! Accepts, on up to four lines: a side; two sides in either order; a count of boards and two
//! sides; or two sides, a start and a goal, each as row then column.

use super::{
    clean::{Line, Text},
    row::read_rows,
    table::Table,
};
use crate::{
    error::{Cause, Error, Result},
    format::note::Assumption,
    grid::{Cell, Kind},
};

struct Header {
    lines: usize,
    sides: [u64; 2],
    ends: Option<[u64; 4]>,
}

/// Every way to read the first lines as a header, the likeliest first.
fn candidates(lines: &[Line]) -> Vec<Header> {
    let (mut numbers, mut found, mut square) = (vec![], vec![], None);
    for (lines, more) in (1..=4).zip(lines.iter().map_while(|line| line.numbers())) {
        numbers.extend(more);
        // A lone number comes first when it is a side or a count, and never before ends.
        let begins_alone = square.is_some();
        match numbers[..] {
            [side] => square = Some(Header { lines, sides: [side; 2], ends: None }),
            [a, b] => found.push(Header { lines, sides: [a, b], ends: None }),
            [_, a, b] if begins_alone => found.push(Header { lines, sides: [a, b], ends: None }),
            [a, b, r1, c1, r2, c2] if !begins_alone => {
                found.push(Header { lines, sides: [a, b], ends: Some([r1, c1, r2, c2]) });
            }
            _ => {}
        }
    }
    found.extend(square);
    found
}

pub(super) fn is_size_line(line: Line) -> bool {
    line.numbers().is_some_and(|numbers| numbers.len() <= 2)
}

/// Reads a header and the grid that fits it, and returns how many lines they took.
pub(super) fn read_with_header(text: &Text, lines: &[Line]) -> Option<(Table, usize)> {
    candidates(lines).into_iter().find_map(|header| {
        let body = &lines[header.lines..];
        let [a, b] = header.sides;
        [(a, b), (b, a)].into_iter().find_map(|(width, height)| {
            let shape = Kind::Maze.shape(width, height).ok()?;
            let (rows, rest) = body.split_at_checked(shape.height)?;
            let may_fit = rest.first().is_none_or(|&next| is_size_line(next))
                && rows.iter().all(|row| row.width() <= shape.width);
            let has_blanks = rows.iter().any(|row| row.width() < shape.width);
            let fills_width = rows.iter().any(|row| row.bytes.len() >= shape.width);
            if !may_fit
                || has_blanks
                    && (!fills_width
                        || rows[0].numbers().is_some()
                        || rows[0].bytes.contains(&b'0'))
            {
                return None;
            }
            let mut table =
                read_rows(text, rows, Some(shape.width)).ok().filter(|t| t.width == shape.width)?;
            table.height_first = Some(width != a);
            if let Some(numbers) = header.ends {
                let base = u64::from(!numbers.contains(&0));
                let [r1, c1, r2, c2] =
                    numbers.map(|number| (number - base).min(u32::MAX.into()) as usize);
                let (start, goal) = (Cell::new(r1, c1), Cell::new(r2, c2));
                (table.start, table.goal) = (Some(start), Some(goal));
                table.assumptions.push(Assumption::EndsFromHeader { start, goal });
            }
            Some((table, header.lines + shape.height))
        })
    })
}

/// If the first line can only be a header, the reason why no grid fits it.
pub(super) fn explain_misfit(text: &Text, lines: &[Line]) -> Option<Error> {
    let is_cell = |word: &[u8]| word.iter().all(|digit| (b'0'..=b'3').contains(digit));
    let is_like_a_row = lines[0].words().all(is_cell)
        && lines.get(1).is_none_or(|next| next.width() == lines[0].width());
    let header = candidates(lines)
        .into_iter()
        .find(|header| header.lines == 1)
        .filter(|_| is_size_line(lines[0]))?;
    let is_packed_row =
        lines[0].words().count() == 1 && lines[0].words().all(is_cell) && lines[0].width() > 2;
    if is_like_a_row || is_packed_row {
        return None;
    }
    let misfit = || -> Result<Cause> {
        let [a, b] = header.sides;
        let claimed = Kind::Maze.shape(a, b)?;
        let is_row = |&(index, line): &(usize, &Line)| {
            let is_closing = index + 1 == lines.len() && line.numbers() == Some(vec![0, 0]);
            !is_closing && (index <= claimed.height || !is_size_line(*line))
        };
        let height = lines.iter().enumerate().skip(1).take_while(is_row).count();
        let rows = &lines[1..=height];
        let Some(first) = rows.first() else { return Ok(Cause::TextCut) };
        let fits_second = rows.get(1).is_some_and(|row| row.width() == claimed.width)
            && first.width() != claimed.height;
        let table = read_rows(text, rows, fits_second.then_some(claimed.width))?;
        Ok(Cause::SizeMismatch {
            claimed: format!("{a}×{b}"),
            width: table.width,
            height: table.height,
        })
    };
    Some(misfit().map_or_else(|error| error, Error::from).or_at(|| text.place(lines[0].offset)))
}
