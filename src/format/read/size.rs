//! The size that source code gives a list.

use std::ops::Range;

use super::{
    phrases::{head, is_one_of, tail, tokens},
    text::Text,
};
use crate::grid::Sketch;

/// A size stands within this many bytes of its list.
const SIZE_REACH: usize = 200;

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

    /// Code often declares far more room than it fills, so only a near miss on one side is a slip.
    pub fn rules_out(self, sketch: &Sketch, is_quoted: bool, is_flat: bool) -> bool {
        let ([rows, cols], [height, width]) =
            (self.sides, [sketch.height as u64, sketch.width as u64]);
        let is_near = |given: u64, found: u64| {
            given != found && (given.abs_diff(found) <= 2 || self.is_declared && given <= 2 * found)
        };
        // A C string takes one place more than it has characters, and is often given more.
        let has_width = cols == width || is_quoted && cols == width + 1;
        let lacks_rows = has_width && is_near(rows, height);
        let lacks_columns = rows == height && !is_quoted && is_near(cols, width);
        lacks_rows || lacks_columns || self.is_declared && is_flat && height == 1 && rows > 1
    }
}

/// The size given for the list that has this span.
pub(super) fn of_list<'a>(text: &Text<'a>, span: Range<usize>) -> Option<Size<'a>> {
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
