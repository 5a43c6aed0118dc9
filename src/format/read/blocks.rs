//! Finds the runs of lines that are rows.
//!
//! A line of the usual symbols is a row by itself, and so are two lines of one length. From those a
//! run grows over each neighbour that resembles it. So a row with a slip in it is kept, and the slip
//! is reported, where a judgement of each line alone would skip it as prose.

use super::{
    line::{QUOTES, words},
    phrases::is_one_of,
    text::Text,
};

/// Headings under which a text gives answers, not boards.
const ANSWER_WORDS: &str = "output outputs answer answers solved solution";
/// How many lines on each side a line is compared with.
const NEARBY: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Row,
    /// Symbols that may be a row, if the lines around it agree.
    Strange,
    /// The same, inside code or after a label.
    Wrapped,
    /// A line such as `-----` or `|---|---|`.
    Rule,
    /// It has words, which may yet be a slip in a row.
    Prose,
    Code,
}

#[derive(Clone, Copy)]
struct Line<'a> {
    whole: &'a str,
    row: &'a str,
    look: Look,
}

/// `part_of` gives the part of each line to look at, if any.
pub(super) fn find<'a>(
    text: &Text<'a>,
    part_of: &dyn Fn(&'a str) -> Option<&'a str>,
) -> Vec<Vec<&'a str>> {
    let look = |whole| match part_of(whole) {
        Some(part) => look_at(text, part),
        None => Some(Line { whole, row: whole, look: Look::Code }),
    };
    let mut lines: Vec<_> = text.lines().filter_map(look).collect();
    for at in 1..lines.len() {
        if are_twins(text, lines[at - 1], lines[at]) {
            (lines[at - 1].look, lines[at].look) = (Look::Row, Look::Row);
        }
    }
    let down = (1..lines.len()).map(|at| (at, at - 1));
    for (at, beside) in down.clone().chain(down.rev().map(|(at, above)| (above, at))) {
        if lines[at].look != Look::Row && lines[beside].look == Look::Row {
            let nearby = &lines[at.saturating_sub(NEARBY)..lines.len().min(at + NEARBY)];
            if resembles(text, lines[at], lines[beside].row, nearby) {
                lines[at].look = Look::Row;
            }
        }
    }
    // The rules of a table do not end it.
    lines.retain(|line| line.look != Look::Rule || !line.row.contains(['|', '+', '─', '═']));

    let (mut blocks, mut has_grid, mut is_answer) = (vec![], false, false);
    for run in lines.chunk_by(|a, b| (a.look == Look::Row) == (b.look == Look::Row)) {
        if run[0].look != Look::Row {
            is_answer = has_grid && heads_an_answer(run[run.len() - 1].whole);
        } else if !is_answer {
            has_grid |= run.len() > 1;
            blocks.push(run.iter().map(|line| line.row).collect());
        }
    }
    blocks
}

fn heads_an_answer(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    let is_short = words.clone().count() <= 5;
    line.contains("输出") || is_short && words.any(|word| is_one_of(ANSWER_WORDS, word))
}

/// Whether a line that belongs to no board should be mentioned, lest a row be lost in silence.
pub(super) fn is_like_a_row<'a>(text: &Text<'a>, line: &'a str) -> bool {
    let line = without_comment_mark(line).unwrap_or(line);
    look_at(text, line).is_some_and(|Line { row, look, .. }| {
        matches!(look, Look::Row | Look::Wrapped) && text.glance(row).len() > 2
    })
}

/// What follows the mark of a comment, a quotation or a prompt.
pub(super) fn without_comment_mark(line: &str) -> Option<&str> {
    let line = line.trim_start();
    ["///", "//!", "//", "/**", "/*", "-- "].iter().find_map(|mark| line.strip_prefix(mark))
}

/// `None` for a line that counts as blank.
fn look_at<'a>(text: &Text<'a>, whole: &'a str) -> Option<Line<'a>> {
    let unquoted = ["> ", ">>> "].iter().find_map(|mark| whole.trim_start().strip_prefix(mark));
    let line = text.uncommented(unquoted.unwrap_or(whole));
    let inner = text.unwrapped(line);
    let row = inner.unwrap_or(line);
    let is_stroke = |c: char| "-=~+:| ".contains(c) || ('─'..='╿').contains(&c);
    let opens_string =
        inner.is_some() && line.ends_with(row) && line[..line.len() - row.len()].ends_with(QUOTES);
    let is_fence = line.trim_start().starts_with("```");
    let closes_string = opens_string && !is_fence && words(line).all(|word| word == "+");
    let look = if inner.is_none() && words(line).next().is_none() || closes_string {
        return None;
    } else if row.is_empty() || is_fence {
        Look::Code
    } else if text.is_prose(row) {
        Look::Prose
    } else if inner.is_some() && (text.is_prose(line) && !opens_string || !text.is_familiar(row)) {
        // Directions, colours and coordinates stand in code just as rows do.
        let cells = text.glance(row);
        let is_data = |cell: &&str| {
            cell.parse()
                .is_ok_and(|n: i32| n < 0 || n > 9 && cells.len() == 3 && line.contains('('))
        };
        let is_pair = words(row).count() == 2 && !row.contains('#');
        if row.len() < 3 || is_pair || cells.iter().any(is_data) {
            Look::Code
        } else {
            Look::Wrapped
        }
    } else if text.is_familiar(row) {
        Look::Row
    } else if row.chars().all(is_stroke) {
        Look::Rule
    } else {
        Look::Strange
    };
    Some(Line { whole, row, look })
}

fn have_one_length(a: &str, b: &str) -> bool {
    let cells = words(a).count();
    a.trim().chars().count() == b.trim().chars().count() || cells > 2 && cells == words(b).count()
}

fn are_twins(text: &Text, a: Line, b: Line) -> bool {
    let share_a_symbol = || text.glance(a.row).iter().any(|cell| b.row.contains(cell));
    let are_alike = match (a.look, b.look) {
        (Look::Wrapped, Look::Wrapped) => text.is_familiar(a.row) || share_a_symbol(),
        (Look::Strange | Look::Wrapped, Look::Strange | Look::Wrapped) => share_a_symbol(),
        (Look::Strange, Look::Rule) | (Look::Rule, Look::Strange) => share_a_symbol(),
        // A short row of letters can spell anything.
        (Look::Strange, Look::Prose) | (Look::Prose, Look::Strange) => {
            let is_capitals = |row: &str| row.trim().chars().all(|c| c.is_ascii_uppercase());
            is_capitals(a.row) && is_capitals(b.row) && share_a_symbol()
        }
        _ => false,
    };
    are_alike && a.row.trim().len() > 2 && have_one_length(a.row, b.row)
}

fn resembles(text: &Text, line: Line, beside: &str, nearby: &[Line]) -> bool {
    let cells = text.glance(line.row);
    let rows = nearby.iter().filter(|line| line.look == Look::Row);
    let known: Vec<_> = rows.flat_map(|line| text.glance(line.row)).collect();
    let shared = cells.iter().filter(|cell| known.contains(cell)).count();
    let has_same_symbols = 2 * shared > cells.len();
    let is_about_as_long = cells.len().abs_diff(text.glance(beside).len()) <= 1
        || line.look == Look::Wrapped && line.row.len().abs_diff(beside.len()) <= 1;
    // Three Chinese characters with spaces between are more likely a title.
    let is_title = || line.row.contains(|c: char| c.is_alphabetic() && !c.is_ascii());
    match line.look {
        Look::Strange => has_same_symbols || !is_title() && have_one_length(line.row, beside),
        Look::Wrapped => {
            have_one_length(line.row, beside) && shared > 0
                || is_about_as_long
                    && (has_same_symbols || text.is_familiar(line.row) || cells.is_empty())
        }
        Look::Prose => {
            // A short row of letters can spell anything.
            let is_one_word = words(line.row).count() == 1 && have_one_length(line.row, beside);
            cells.len() > 2
                && (is_about_as_long && has_same_symbols
                    || is_one_word && shared + 2 >= cells.len())
        }
        Look::Rule | Look::Row => {
            has_same_symbols
                || !line.row.contains(['-', '=', '~', '─', '═'])
                    && have_one_length(line.row, beside)
        }
        Look::Code => false,
    }
}
