//! Finds the runs of bracketed or quoted rows in source code, in any language.
//!
//! Only the depth of brackets is followed, and no tree is built. So the rows on both sides of a
//! missing or doubled bracket are in one run, where the slip is seen and reported.

use super::{
    text::Text,
    tokens::{Token, Tokens},
};

/// No program nests this deep, so such a text is read no further.
const DEEPEST: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wrapping {
    Brackets,
    /// The parentheses of a call, as in `listOf(0, 1)`.
    Call,
    Quotes,
    /// Cells that stand among rows, with a bracket missing.
    Nothing,
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub inside: &'a str,
    pub wrapping: Wrapping,
    pub cells: usize,
    /// The brackets around it, other than its own and those of calls.
    pub depth: usize,
    /// Whether the list that held the row before has closed.
    pub begins_board: bool,
}

#[derive(Default)]
pub(super) struct Run<'a> {
    pub rows: Vec<Row<'a>>,
    /// Whether the rows are in a list of their own, and not just one after another.
    pub is_enclosed: bool,
    /// Whether that list is in brackets, and is not the arguments of a call.
    pub is_nested: bool,
    /// Where a list of it should have closed, if none did.
    pub cut_at: Option<&'a str>,
}

#[derive(Default)]
struct Scanner<'a> {
    runs: Vec<Run<'a>>,
    run: Run<'a>,
    /// The open brackets, each with whether it is a call's.
    stack: Vec<(&'a str, bool)>,
    depth: usize,
    /// The least depth since the last row.
    lowest: usize,
    /// How many of the open brackets are around other code, and so are no list's.
    blocks: usize,
}

pub(super) fn find<'a>(text: &Text<'a>, part: &'a str) -> Vec<Run<'a>> {
    let mut scanner = Scanner::default();
    // Since the last bracket: that bracket, whether it opened, and the cells and other words met.
    let (mut last, mut has_opened, mut cells, mut others) = (&part[..0], false, 0, 0);
    for token in Tokens::new(text, part, false) {
        let is_in_list = scanner.stack.len() > scanner.blocks || matches!(token, Token::Close(_));
        let mut add_loose = |end| {
            if cells > 1 && cells > others && is_in_list {
                scanner.add(text, text.between(last, end), Wrapping::Nothing, cells);
            }
        };
        match token {
            Token::Cell(word) => {
                *if text.is_cell(word) { &mut cells } else { &mut others } += 1;
                continue;
            }
            Token::Semicolon(_) if has_opened && cells > 0 => continue,
            Token::Open { bracket, is_call } => {
                add_loose(bracket);
                if scanner.stack.len() == DEEPEST {
                    break;
                }
                scanner.stack.push((bracket, is_call));
                scanner.depth += usize::from(!is_call);
                last = bracket;
            }
            Token::Close(bracket) => {
                if !has_opened {
                    add_loose(bracket);
                }
                let is_call = scanner.stack.pop().is_none_or(|(_, is_call)| is_call);
                scanner.depth -= usize::from(!is_call);
                scanner.blocks = scanner.blocks.min(scanner.stack.len());
                if has_opened && cells + others > 0 {
                    let wrapping = if is_call { Wrapping::Call } else { Wrapping::Brackets };
                    scanner.add(text, text.between(last, bracket), wrapping, cells + others);
                } else {
                    scanner.lowest = scanner.lowest.min(scanner.depth);
                    scanner.run.is_enclosed |= scanner.run.rows.len() > 1;
                }
                last = bracket;
            }
            Token::Row(inside) => {
                scanner.add(text, inside, Wrapping::Quotes, inside.chars().count());
                last = inside;
            }
            Token::Semicolon(mark) => scanner.end_statement(Some(mark)),
            Token::Code => scanner.end_statement(None),
        }
        (has_opened, cells, others) = (matches!(token, Token::Open { .. }), 0, 0);
    }
    let is_cut = scanner.stack.last().is_some_and(|&(bracket, _)| bracket == "[");
    let end = &part[part.len()..];
    scanner.run.cut_at = Some(end).filter(|_| is_cut);
    scanner.end_run(Some(end));
    scanner.runs
}

impl<'a> Scanner<'a> {
    fn add(&mut self, text: &Text, inside: &'a str, wrapping: Wrapping, cells: usize) {
        let mut row = Row { inside, wrapping, cells, depth: self.depth, begins_board: true };
        if let Some(before) = self.run.rows.last() {
            let gap = text.between(before.inside, inside);
            let is_alike = cells == before.cells && (cells > 2 || gap.contains(','))
                || cells > 2
                    && cells.abs_diff(before.cells) == 1
                    && (gap.contains(',') || wrapping == Wrapping::Nothing);
            if (before.depth, before.wrapping) == (row.depth, wrapping)
                || is_alike && !(wrapping == Wrapping::Quotes && text.is_prose(inside))
            {
                row.begins_board = self.lowest < row.depth;
            } else {
                self.end_run(None);
            }
        }
        let lists = if wrapping == Wrapping::Nothing { &[] } else { &self.stack[self.blocks..] };
        self.run.is_enclosed |= !lists.is_empty();
        self.run.is_nested |= lists.last().is_some_and(|&(_, is_call)| !is_call);
        self.run.rows.push(row);
        self.lowest = self.depth;
    }

    fn end_statement(&mut self, at: Option<&'a str>) {
        self.end_run(at);
        self.blocks = self.stack.len();
    }

    /// `at` is where a statement or the text ends, which no list should outlast.
    fn end_run(&mut self, at: Option<&'a str>) {
        let mut run = std::mem::take(&mut self.run);
        let Some(last) = run.rows.last() else { return };
        let is_open = run.is_nested && self.lowest >= last.depth;
        run.cut_at = run.cut_at.or(at.filter(|_| is_open));
        // One short row is a call or an index, of which code is full.
        let fewest = if last.wrapping == Wrapping::Call { 4 } else { 2 };
        if run.rows.len() > 1
            || (last.cells >= fewest || run.is_nested) && last.wrapping != Wrapping::Nothing
        {
            self.runs.push(run);
        }
    }
}
