//! What the words around a grid say of it: its size, its ends, and what its symbols mean.

use std::ops::Range;

use super::{symbols::meaning_of_word, text::Text};
use crate::grid::{Kind, Meaning, Sketch};

/// How many bytes of other text are read on each side of a grid.
const REACH: usize = 16 << 10;
/// A size stands close to its list.
const SIZE_REACH: usize = 200;

/// Words that may stand between a name and its coordinates.
const TYPE_WORDS: &str =
    "pos position point cell node coord location new make pair tuple int vec c is at std";
/// Words that tie a symbol to its meaning, and words that are passed over on the way.
const LINK_WORDS: &str = "= - > → is are means mean represents represent represented denotes denote indicates marks marked for as by";
const SMALL_WORDS: &str = "a an the s stands ( )";
const CHINESE: [(&str, &str); 5] = [
    ("means", "表示 代表 为 是"),
    ("wall", "墙壁 障碍物 障碍 墙 不可以走 不能走 不可走 不通"),
    ("open", "可以走 可走 通路 空地 通道 路"),
    ("start", "起点 入口"),
    ("goal", "终点 出口"),
];

/// Names split at `_` and at capitals, numbers, and single marks. Quotes and commas are dropped,
/// every kind of bracket is a parenthesis, and a colon is `=`.
fn tokens(part: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (vec![], part);
    while let Some(first) = rest.chars().next() {
        let run = |is_more: fn(&u8) -> bool| 1 + rest.bytes().skip(1).take_while(is_more).count();
        let phrases = CHINESE
            .iter()
            .flat_map(|(english, all)| all.split(' ').map(move |phrase| (*english, phrase)));
        let translated =
            phrases.filter(|_| !first.is_ascii()).find(|(_, phrase)| rest.starts_with(phrase));
        let length = match first {
            '0'..='9' => run(u8::is_ascii_digit),
            'A'..='Z' if run(u8::is_ascii_uppercase) > 1 => run(u8::is_ascii_uppercase),
            'A'..='Z' | 'a'..='z' => run(u8::is_ascii_lowercase),
            _ => translated.map_or(first.len_utf8(), |(_, phrase)| phrase.len()),
        };
        let is_suffix = first.is_ascii_digit()
            && part[..part.len() - rest.len()].ends_with(|c: char| c.is_ascii_alphabetic());
        match first {
            ' ' | '\t' | '_' | '"' | '\'' | '`' => {}
            '[' | '{' => tokens.push("("),
            ']' | '}' => tokens.push(")"),
            ':' => tokens.push("="),
            _ if is_suffix => {}
            _ => tokens.push(translated.map_or(&rest[..length], |(english, _)| english)),
        }
        rest = &rest[length..];
    }
    tokens
}

fn is_one_of(words: &str, token: &str) -> bool {
    words.split(' ').any(|word| word.eq_ignore_ascii_case(token))
}

fn tail(part: &str, most: usize) -> &str {
    let from = (part.len().saturating_sub(most)..=part.len()).find(|&at| part.is_char_boundary(at));
    &part[from.unwrap_or(0)..]
}

fn head(part: &str, most: usize) -> &str {
    &part[..(0..=most.min(part.len())).rfind(|&at| part.is_char_boundary(at)).unwrap_or(0)]
}

#[derive(Clone, Copy)]
pub(super) struct Size<'a> {
    /// Rows, then columns.
    pub sides: [u64; 2],
    pub at: &'a str,
    /// Whether it is the list's own, as in `int maze[5][6]`. A `width` nearby may be of something else.
    pub is_declared: bool,
}

impl Size<'_> {
    pub fn area(self) -> u64 {
        self.sides[0].saturating_mul(self.sides[1])
    }

    pub fn is_that_of(self, sketch: &Sketch) -> bool {
        self.sides == [sketch.height as u64, sketch.width as u64]
    }

    /// Code often declares more room than it fills, so only a size that is right on one side counts.
    pub fn rules_out(self, sketch: &Sketch, is_quoted: bool, is_flat: bool) -> bool {
        let ([rows, cols], [height, width]) =
            (self.sides, [sketch.height as u64, sketch.width as u64]);
        // A C string takes one place more than it has characters.
        let has_width = cols == width || is_quoted && cols == width + 1;
        let is_near = self.is_declared || rows.abs_diff(height) + cols.abs_diff(width) <= 2;
        let is_half_right = has_width != (rows == height) && (has_width || !is_quoted);
        is_near && is_half_right || self.is_declared && is_flat && height == 1 && rows > 1
    }
}

/// The size given for the list that has this span.
pub(super) fn size<'a>(text: &Text<'a>, span: Range<usize>) -> Option<Size<'a>> {
    let before = tail(&text.body[..span.start], SIZE_REACH);
    let statement = before.trim_end_matches(|c: char| c.is_whitespace() || "[{(\"'=".contains(c));
    let statement = statement.rsplit(['\n', ';']).next()?.trim_start();
    let near = [tokens(before), tokens(head(&text.body[span.end..], SIZE_REACH))];
    // The nearest value that a name is given, as in `width: 6` or `#define N 5`.
    let value_of = |names: &str| {
        let value = |three: &[&str]| match three {
            [name, "=", number] | [_, name, number] if is_one_of(names, name) => {
                number.parse().ok()
            }
            _ => None,
        };
        near[0].windows(3).rev().chain(near[1].windows(3)).find_map(value)
    };
    let side = |token: &str| token.parse::<u64>().ok().or_else(|| value_of(token));
    let declared = tokens(statement).windows(5).rev().find_map(|five| match *five {
        [rows, ")", "(", cols, ")"] | ["(", rows, ",", cols, ")"] if statement.contains('[') => {
            side(rows).zip(side(cols))
        }
        _ => None,
    });
    let reshaped = near[1].windows(9).next().and_then(|after| {
        match after[after.iter().position(|&word| word == "reshape")? + 1..] {
            ["(", "(", rows, ",", cols, ..] | ["(", rows, ",", cols, ..] => {
                side(rows).zip(side(cols))
            }
            _ => None,
        }
    });
    let named = || value_of("height rows nrow").zip(value_of("width cols columns ncol"));
    let (rows, cols) = declared.or(reshaped).or_else(named)?;
    let size =
        Size { sides: [rows, cols], at: statement, is_declared: declared.or(reshaped).is_some() };
    (size.area() > 0).then_some(size)
}

/// The text between two grids, or before the first or after the last.
pub(super) struct Gap<'a>(Vec<&'a str>);

impl<'a> Gap<'a> {
    pub fn new(part: &'a str) -> Self {
        let start = head(part, REACH);
        Self([tokens(start), tokens(tail(&part[start.len()..], REACH))].concat())
    }

    /// The coordinates given for the start and the goal, row first where the text tells.
    pub fn ends(&self) -> [Option<[u64; 2]>; 2] {
        let is_kept = |token: &&str| !is_one_of(TYPE_WORDS, token) && !",.<>\n".contains(token);
        let mut tokens: Vec<_> = self.0.iter().copied().filter(is_kept).collect();
        tokens.dedup_by(|a, b| *a == "=" && a == b);
        [Meaning::Start, Meaning::Goal].map(|end| {
            let mut sides = [None; 2];
            let mentions = (0..tokens.len()).filter(|&at| meaning_of_word(tokens[at]) == Some(end));
            for rest in mentions.map(|at| &tokens[at + 1..]) {
                let rest = rest
                    .strip_prefix(&["(", ")"])
                    .or(rest.strip_prefix(&["(", "2", ")"]))
                    .unwrap_or(rest);
                let rest = rest.strip_prefix(&["-"]).unwrap_or(rest);
                let mut give = |axis: &str, number: &str| {
                    let axis = ["row r y i", "col column x j"]
                        .iter()
                        .position(|names| is_one_of(names, axis));
                    axis.into_iter()
                        .for_each(|axis| sides[axis] = sides[axis].or(number.parse().ok()));
                };
                let pair = match *rest.strip_prefix(&["="]).unwrap_or(rest) {
                    ["(", first, "=", a, second, "=", b, ..]
                    | [first, _, second, "=", a, b, ..]
                        if meaning_of_word(rest[1]).is_some()
                            || rest.contains(&"(")
                                && first.parse::<u64>().is_err()
                                && b.parse::<u64>().is_ok() =>
                    {
                        [(first, a), (second, b)]
                    }
                    ["(", a, b, ")", ..] | ["(", ")", "(", a, b, ")", ..] => {
                        [("row", a), ("col", b)]
                    }
                    [axis, "=", number, ..] => [(axis, number); 2],
                    [a, b, ..] if rest[0] == "=" => [("row", a), ("col", b)],
                    _ => continue,
                };
                if pair.iter().all(|(_, number)| number.parse::<u64>().is_ok()) {
                    pair.into_iter().for_each(|(axis, number)| give(axis, number));
                }
            }
            sides[0].zip(sides[1]).map(<[u64; 2]>::from)
        })
    }

    /// Statements such as `0 is a wall` or `WALL = '#'`. One without a linking word, such as `1 path`,
    /// counts only among others.
    pub fn legend(&self) -> Vec<(&'a str, Meaning)> {
        let is_kept = |token: &&str| !SMALL_WORDS.split(' ').any(|word| word == *token);
        let tokens: Vec<_> = self.0.iter().copied().filter(is_kept).collect();
        let is_symbol = |token: &str| {
            token.parse::<u8>().is_ok() || token.chars().count() == 1 && !"\n,;".contains(token)
        };
        let (mut found, mut is_linked, mut rest) = (vec![], false, &tokens[..]);
        while let [first, after @ ..] = rest {
            let links = after.iter().take_while(|token| is_one_of(LINK_WORDS, token)).count();
            // In `FLOOR = '-'` the last link is the symbol.
            let ends_there = after.get(links).is_none_or(|next| "\n,;".contains(next));
            let links = links - usize::from(links > 1 && ends_there);
            let statement = after.get(links).and_then(|second| {
                let forward = meaning_of_word(second).map(|meaning| (*first, meaning));
                forward.or(meaning_of_word(first).map(|meaning| (*second, meaning)))
            });
            let is_whole = after.get(links + 1..links + 3).is_none_or(|next| {
                !matches!(next, [",", number] if number.parse::<u64>().is_ok())
                    || meaning_of_word(first).is_none()
            });
            rest = after;
            if let Some(statement) = statement.filter(|(symbol, _)| {
                is_whole && is_symbol(symbol) && (links > 0 || symbol.parse::<u8>().is_ok())
            }) {
                found.push(statement);
                is_linked |= links > 0;
                rest = &after[links + 1..];
            }
        }
        if is_linked || found.len() > 1 { found } else { vec![] }
    }
}

/// The puzzle that the words of a text speak of, if they speak of just one.
pub(super) fn kind_named(body: &str) -> Option<Kind> {
    let names =
        [(Kind::Curling, ["curling", "Curling", "冰壶"]), (Kind::Maze, ["maze", "Maze", "迷宫"])];
    let mut named =
        names.into_iter().filter(|(_, words)| words.iter().any(|word| body.contains(word)));
    named.next().filter(|_| named.next().is_none()).map(|(kind, _)| kind)
}
