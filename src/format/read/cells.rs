//! Cuts rows of text into cells: at delimiters, between words, or character by character.

use super::{
    line::{QUOTES, is_separator, without_zero_fraction, words},
    symbols::is_floor,
    table::{BLANK, Table},
    text::{Text, characters, end_of},
};
use crate::{
    error::{Cause, Result},
    format::note::Assumption,
    grid::{Kind, Meaning},
};

/// How many rows, and words of each, decide how all are cut.
const SAMPLE: usize = 64;

/// `width` is the width that the text gave, if it gave one.
pub(super) fn split<'a>(
    text: &Text<'a>,
    rows: &[&'a str],
    width: Option<usize>,
) -> Result<Table<'a>> {
    let sample = rows.iter().take(SAMPLE).flat_map(|row| words(row).take(SAMPLE));
    let (cells, others): (Vec<_>, Vec<_>) = sample.partition(|word| text.is_cell(word));
    let letters = |words: &[&str]| words.iter().map(|word| word.len()).sum::<usize>();
    let is_spaced = letters(&cells) > 2 * letters(&others)
        && 2 * cells.len() > 3 * rows.len().min(SAMPLE)
        || cells.iter().any(|word| without_zero_fraction(word) != *word);

    let is_told_floor = |(name, meaning): &(String, Meaning)| {
        *meaning == Meaning::Open && name != BLANK && rows.iter().any(|row| row.contains(name))
    };
    let has_floor =
        rows.iter().any(|row| row.contains(is_floor)) || text.told.iter().any(is_told_floor);
    let has_names = cells.iter().any(|word| word.chars().nth(1).is_some());
    let are_even = |count: fn(&str) -> usize| rows.iter().all(|row| count(row) == count(rows[0]));

    let mut table = Table::default();
    if let Some(delimiter) = delimiter_of_fields(rows, has_floor) {
        by_fields(text, rows, delimiter, has_floor, &mut table)?;
    } else if is_spaced
        && (has_floor
            || has_names
            || (has_two_symbols(rows) || cells.contains(&"1"))
                && are_even(|row| words(row).count()))
    {
        for row in rows {
            words(row).for_each(|word| table.push(without_zero_fraction(word), word));
            table.end_row(end_of(row));
        }
    } else if (has_floor || has_two_symbols(rows))
        && (rows.iter().all(|row| !row.trim().contains(' ')) && !has_indented_row(rows, has_floor)
            || has_floor && are_even(|row| row.chars().filter(|&c| !is_separator(c)).count()))
    {
        for row in rows {
            words(row).flat_map(characters).for_each(|cell| table.push(cell, cell));
            table.end_row(end_of(row));
        }
    } else {
        by_columns(text, rows, width, &mut table)?;
    }
    table.finish(text, text.span(rows[0]).start..text.span(rows[rows.len() - 1]).end, width)
}

fn indentation(row: &str) -> usize {
    row.len() - row.trim_ascii_start().len()
}

fn has_indented_row(rows: &[&str], has_floor: bool) -> bool {
    !has_floor && rows.iter().skip(2).any(|row| indentation(row) != indentation(rows[1]))
}

/// Whether two symbols are each repeated, so that neither wall nor floor needs to be a blank.
fn has_two_symbols(rows: &[&str]) -> bool {
    let sample = rows.iter().take(SAMPLE).flat_map(|row| row.chars().take(SAMPLE));
    let mut symbols: Vec<_> = sample.filter(|&c| !is_separator(c)).collect();
    symbols.sort_unstable();
    symbols.chunk_by(PartialEq::eq).filter(|same| same.len() > 1).count() > 1
}

/// The delimiter of a spreadsheet in which some cells are empty.
fn delimiter_of_fields<'a>(rows: &[&'a str], has_floor: bool) -> Option<char> {
    let delimiter = ['\t', ',', ';', '|', '│'].into_iter().find(|&delimiter| {
        let splits = |row: &&str| row.trim_ascii_start().contains(delimiter);
        rows.iter().all(|row| row.contains(delimiter) || delimiter == '\t')
            && rows.iter().any(splits)
    })?;
    let fields = |row: &'a str| row.split(delimiter).map(|field| words(field).count());
    let has_hole = |row: &&'a str| fields(row.trim_matches(is_separator)).any(|words| words == 0);
    let is_uneven = || rows.iter().any(|row| words(row).count() != words(rows[0]).count());
    // With a symbol for floor, an empty field is only meant if the delimiters are all there.
    let is_full = || rows.iter().all(|row| fields(row).count() == fields(rows[0]).count());
    let needs_fields = !has_floor || (rows.iter().any(has_hole) || is_uneven()) && is_full();
    let has_one_word_each = || rows.iter().all(|row| fields(row).all(|words| words <= 1));
    (needs_fields && has_one_word_each()).then_some(delimiter)
}

/// Each row, after one that is empty for every line before it that `is_row` takes for all floor.
fn with_empty_rows<'a>(
    text: &Text<'a>,
    rows: &[&'a str],
    is_row: impl Fn(&str) -> bool,
) -> Vec<&'a str> {
    let mut all = vec![rows[0]];
    for pair in rows.windows(2) {
        let lines = text.between(pair[0], pair[1]).split('\n').skip(1);
        all.extend(lines.filter(|line| words(line).next().is_none() && is_row(line)).map(end_of));
        all.push(pair[1]);
    }
    all
}

/// Columns at either side that are empty in every row are margin.
fn by_fields<'a>(
    text: &Text<'a>,
    rows: &[&'a str],
    delimiter: char,
    has_floor: bool,
    table: &mut Table<'a>,
) -> Result<()> {
    let fields = |row: &'a str| row.split(delimiter).map(|field| words(field).next());
    let filled = rows
        .iter()
        .flat_map(|row| fields(row).zip(0..).filter_map(|(word, col)| word.and(Some(col))));
    let (first, last) =
        filled.fold((usize::MAX, 0), |(first, last), col| (first.min(col), last.max(col)));
    let width = (last + 1).saturating_sub(first);
    let rows = with_empty_rows(text, rows, |line| {
        !has_floor && line.matches(delimiter).count() >= last.max(1)
    });
    Kind::Maze
        .shape(width as u64, rows.len() as u64)
        .map_err(|e| e.or_at(|| text.place(rows[0])))?;
    // A spreadsheet writes every comma, but tabs at the end of a line are easily lost.
    let is_padded = delimiter == '\t';
    for row in rows {
        let padding =
            std::iter::repeat_n(None, if is_padded || row.is_empty() { last + 1 } else { 0 });
        for word in fields(row).chain(padding).skip(first).take(width) {
            table.push(word.map_or(BLANK, without_zero_fraction), word.unwrap_or(end_of(row)));
        }
        table.end_row(end_of(row));
    }
    table.assumptions.extend((has_floor && table.has(BLANK)).then_some(Assumption::BlanksAreOpen));
    Ok(())
}

/// Blanks are cells, so a cell's column is its place in the line, less the common indentation.
fn by_columns<'a>(
    text: &Text<'a>,
    rows: &[&'a str],
    width: Option<usize>,
    table: &mut Table<'a>,
) -> Result<()> {
    // A row on the line that opens a string is not indented with the others.
    let is_quoted = |row: &str| text.body[..text.span(row).start].ends_with(QUOTES);
    let is_flush = rows.len() > 1 && is_quoted(rows[0]) && !is_quoted(rows[1]);
    let (flush, indented) = rows.split_at(usize::from(is_flush));
    let margin = indented
        .iter()
        .map(|row| if is_quoted(row) { 0 } else { indentation(row) })
        .min()
        .unwrap_or(0);
    let rows: Vec<_> =
        flush.iter().copied().chain(indented.iter().map(|row| &row[margin..])).collect();

    // Some drawings put a space after every cell, to look square.
    let is_spread = rows.iter().all(|row| row.chars().skip(1).step_by(2).all(|c| c == ' '));
    let cells = |row| characters(row).step_by(1 + usize::from(is_spread));
    let lengths: Vec<_> = rows.iter().map(|row| cells(row).count()).collect();
    let longest = lengths.iter().copied().max().unwrap_or(0);
    if let Some((row, expected)) = slipped_row(text, &rows, &lengths) {
        let cause = Cause::RaggedRow { expected, found: lengths[row] };
        return Err(text.error(cause, end_of(rows[row])));
    }
    let width = width.map_or(longest, |width| width.max(longest));
    let rows = with_empty_rows(text, &rows, |line| {
        line.trim().is_empty() && line.len() >= margin + width.max(2)
    });
    Kind::Maze
        .shape(width as u64, rows.len() as u64)
        .map_err(|e| e.or_at(|| text.place(rows[0])))?;
    let is_padded =
        !has_two_symbols(&rows) || rows.iter().any(|row| cells(row).any(|c| c == BLANK));
    for row in rows {
        let padding = if is_padded { width - cells(row).count() } else { 0 };
        cells(row).for_each(|cell| table.push(cell, cell));
        (0..padding).for_each(|_| table.push(BLANK, end_of(row)));
        table.end_row(end_of(row));
    }
    Ok(())
}

/// Lines lose their trailing blanks, so any length is right, except against an outer wall: there,
/// one row that sticks out is a slip, and so is one that stops a cell short with no way to the gap.
fn slipped_row(text: &Text, rows: &[&str], lengths: &[usize]) -> Option<(usize, usize)> {
    let wall = rows[0].chars().next().filter(|&c| c != ' ')?;
    let width = lengths.iter().copied().filter(|length| {
        2 * lengths.iter().take(SAMPLE).filter(|&other| other == length).count()
            >= lengths.len().min(5) - 1
    });
    let longest = lengths.iter().copied().max()?;
    let is_unique = lengths.iter().filter(|&&length| length == longest).count() == 1;
    let width = width.filter(|&length| length < longest || !is_unique).max()?;
    let is_walled = rows.len() > 2
        && [0, rows.len() - 1].iter().all(|&at| rows[at].matches(wall).count() + 2 >= width.max(4))
        && rows.iter().filter(|row| !row.starts_with(wall)).count() <= 2.min(rows.len() / 3);
    let is_slip = |&at: &usize| {
        let after = &text.body[text.span(rows[at]).end..];
        let (is_trimmed, is_quoted) = (!after.starts_with(' '), after.starts_with(QUOTES));
        let is_sealed = lengths[at.saturating_sub(1)..lengths.len().min(at + 2)]
            .iter()
            .filter(|&&length| length < width)
            .count()
            == 1;
        let ends_in_wall = rows[at].trim_end().ends_with(wall);
        is_unique && lengths[at] == longest && (ends_in_wall || lengths[at] > width + 1)
            || lengths[at] + 1 == width && is_sealed && (ends_in_wall && is_trimmed || is_quoted)
    };
    (0..rows.len()).find(is_slip).filter(|_| is_walled).map(|at| (at, width))
}
