//! Grids with a row on each line, among titles, size lines and blank lines.

use super::{
    Shelf,
    clean::{Line, Text},
    header::{explain_misfit, is_size_line, read_with_header},
    row::read_rows,
    table::Table,
};
use crate::{error::Result, format::note::Assumption};

/// Headings under which a statement gives answers, not boards.
const OUTPUT_WORDS: [&[u8]; 2] = [b"output", b"answer"];

pub(super) fn read(text: &Text, shelf: &mut Shelf) -> Result<()> {
    let (lines, groups, mut skipped) = find_groups(text);
    let is_stray = |group: &[Line]| {
        let are_numbers = group.iter().all(|&line| is_size_line(line) && line.width() <= 3);
        group.len() == 1 || are_numbers && read_with_header(text, group).is_none()
    };
    let groups = || groups.windows(2).map(|ends| &lines[ends[0]..ends[1]]);
    let has_grid = groups().any(|group| !is_stray(group));
    for mut group in groups() {
        if let [label, row, _, ..] = *group
            && label.is_label_above(row)
        {
            skipped = skipped.into_iter().chain([label.offset]).min();
            group = &group[1..];
        }
        let mut rest = group;
        if !(has_grid && is_stray(group)) {
            rest = read_group(text, group, shelf)?;
        }
        skipped = skipped.into_iter().chain(rest.first().map(|line| line.offset)).min();
    }
    shelf.note_skipped(skipped);
    Ok(())
}

/// The lines that may be rows, where each run of them begins and ends, and the first other line.
fn find_groups<'a>(text: &'a Text) -> (Vec<Line<'a>>, Vec<usize>, Option<usize>) {
    let (mut lines, mut bounds, mut skipped) = (vec![], vec![0], None);
    let mut is_output = false;
    let cleaned = text.lines().map(|line| line.without_comment().without_triple_quotes());
    for line in cleaned.filter(|line| line.words().next().is_some()) {
        let is_rule = line.words().all(|word| word.iter().all(|byte| b"-:".contains(byte)));
        if line.is_prose() {
            let mentions = |word: &&[u8]| {
                line.bytes.windows(word.len()).any(|part| part.eq_ignore_ascii_case(word))
            };
            is_output = !lines.is_empty() && OUTPUT_WORDS.iter().any(mentions);
            // The rule under the first row of a Markdown table does not end the grid.
            let is_inside_table = is_rule && line.bytes.contains(&b'|');
            bounds.extend(
                (bounds.last() != Some(&lines.len()) && !is_inside_table).then_some(lines.len()),
            );
        } else if !is_output {
            lines.push(line);
            continue;
        }
        skipped = skipped.or(Some(line.offset));
    }
    bounds.extend((bounds.last() != Some(&lines.len())).then_some(lines.len()));
    (lines, bounds, skipped)
}

/// Reads the boards of one group, and returns the lines that follow the judge's closing `0 0`.
fn read_group<'a>(text: &Text, group: &'a [Line<'a>], shelf: &mut Shelf) -> Result<&'a [Line<'a>]> {
    if is_one_narrow_board(group) {
        return read_bare(text, group, shelf).map(|()| &[][..]);
    }
    let mut rest = group;
    while let Some(&first) = rest.first() {
        if rest.len() < group.len()
            && first.numbers().is_some_and(|numbers| numbers == [0, 0] || numbers == [0])
        {
            return Ok(&rest[1..]);
        }
        if let Some((table, taken)) = read_with_header(text, rest) {
            shelf.add(table)?;
            rest = &rest[taken..];
        } else if let Some(error) = explain_misfit(text, rest) {
            return Err(error);
        } else {
            return read_bare(text, rest, shelf).map(|()| &[][..]);
        }
    }
    Ok(rest)
}

/// A board one or two cells wide begins with what looks like a header. If its lines are all
/// alike and hold one start and one goal between them, it has none.
fn is_one_narrow_board(group: &[Line]) -> bool {
    let digits = || group.iter().flat_map(|line| line.words().flatten());
    let count = |wanted: u8| digits().filter(|&&digit| digit == wanted).count();
    group.iter().all(|line| line.width() == group[0].width() && line.width() <= 2)
        && digits().all(|digit| (b'0'..=b'3').contains(digit))
        && (count(b'2'), count(b'3')) == (1, 1)
}

/// Reads rows that have no header. Blank lines part them only if each part is a board by itself.
fn read_bare(text: &Text, rows: &[Line], shelf: &mut Shelf) -> Result<()> {
    let gap = |a: &Line, b: &Line| {
        text.bytes[a.end()..b.offset].iter().filter(|&&byte| byte == b'\n').count()
    };
    let usual_gap = rows.windows(2).map(|pair| gap(&pair[0], &pair[1])).min().unwrap_or(1);
    let parts_at = |most_gap: usize| rows.chunk_by(move |a, b| gap(a, b) <= most_gap);
    let read = |part| read_rows(text, part, None);

    for most_gap in [usual_gap, 1] {
        let is_whole = |part| read(part).is_ok_and(|table| stands_alone(&table));
        let widths = || {
            parts_at(most_gap)
                .map(|part| (part.len() > 1).then(|| read(part).ok()).flatten().map(|t| t.width))
        };
        let has_floor = rows[0].bytes.iter().any(|byte| b"0.".contains(byte));
        let differ = || {
            has_floor && widths().all(|width| width.is_some()) && widths().min() != widths().max()
        };
        if parts_at(most_gap).nth(1).is_some() && (parts_at(most_gap).all(is_whole) || differ()) {
            return parts_at(most_gap).try_for_each(|part| shelf.add(read(part)?));
        }
    }
    let mut table = read(rows)?;
    if let Some(second) = parts_at(usual_gap).nth(1) {
        table.assumptions.push(Assumption::RowsJoined { line: text.line_number(second[0].offset) });
    }
    shelf.add(table)
}

/// Whether a table has its own start, or a solid wall along its top and bottom.
fn stands_alone(table: &Table) -> bool {
    let is_wall =
        |row: &[u8]| b"1#%*".contains(&row[0]) && row.iter().all(|&symbol| symbol == row[0]);
    let mut rows = table.symbols.chunks(table.width);
    let is_walled = table.height > 2
        && rows.next().is_some_and(is_wall)
        && rows.next_back().is_some_and(is_wall);
    is_walled || b"2SAP".iter().any(|&start| table.has(start))
}
