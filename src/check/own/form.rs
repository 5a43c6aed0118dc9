//! What the inputs of a problem look like, and what they promise.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::error::{Cause, Result};

pub(super) const LONGEST_SIDE: usize = 100;
const MOST_MARKED: usize = 256;
pub(super) const LARGEST_NUMBER: i64 = 1_000_000_000;

/// The form of an input. [`Form::of_sample`] works it out, and its fields may then be corrected.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Form {
    /// How many grids an input has.
    pub cases: Cases,
    /// For [`Cases::Closed`], such as `0 0`.
    pub closing_line: String,
    /// The lines of a case that come before its grid.
    pub before: Vec<Vec<Field>>,
    /// Those that come after it.
    pub after: Vec<Vec<Field>>,
    /// Whether spaces part the cells.
    pub is_spaced: bool,
    /// The fewest rows, and the most.
    pub heights: [usize; 2],
    /// The same for columns. With a [`Field::Side`], the heights count for both.
    pub widths: [usize; 2],
    /// What any number of cells may hold, the plainest first.
    pub symbols: Vec<String>,
    /// In place of symbols, the lowest and the highest number in a cell.
    pub values: Option<[i64; 2]>,
    /// What exactly one cell holds. The first two are a route's ends.
    pub once: Vec<String>,
    /// What every cell on the edge holds.
    pub border: Option<String>,
    /// What the top left cell holds, inside any border.
    pub first_cell: Option<String>,
    /// The same for the bottom right.
    pub last_cell: Option<String>,
    /// What a cell holds that a row and a column name.
    pub named_cell: Option<String>,
    /// The number of the first row and column: 0 or 1.
    pub counts_from: u8,
    /// How many cells in a hundred hold another symbol than the plainest. If not given, it varies.
    pub density: Option<u8>,
    /// The symbol that a route cannot enter.
    pub wall: Option<String>,
    /// Whether a route always joins the ends.
    pub has_route: bool,
}

/// How an input tells where its cases end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cases {
    /// It has one.
    #[default]
    One,
    /// Its first line says how many.
    Counted,
    /// A closing line follows them.
    Closed,
    /// They go on to the end.
    ToEnd,
}

/// A word of a line that is not the grid's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "role", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Field {
    /// The number of rows.
    Height,
    /// The number of columns.
    Width,
    /// Both, of a square.
    Side,
    /// Each row names a cell together with the column that is as many in turn.
    Row,
    /// See [`Field::Row`].
    Column,
    /// Any other whole number.
    Number {
        /// The lowest and the highest.
        range: [i64; 2],
        /// Whether it is also at most the grid's shorter side.
        is_within_size: bool,
    },
    /// What is not understood stays as the sample has it.
    Text {
        /// Perhaps several words.
        text: String,
    },
}

impl Form {
    /// Those before the grid, and then those after it.
    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        self.before.iter().chain(&self.after).flatten()
    }

    pub(super) fn count(&self, role: &Field) -> usize {
        self.fields().filter(|&field| field == role).count()
    }

    pub(super) fn is_square(&self) -> bool {
        self.count(&Field::Side) > 0
    }

    fn symbols_in(&self, text: &str) -> Vec<String> {
        let symbols = cells_of(text, self.is_spaced).into_iter();
        // Spaces between packed symbols only part them, unless a space is a cell here.
        symbols
            .filter(|&it| it != " " || self.symbols.iter().any(|old| old == it))
            .unique()
            .map_into()
            .collect()
    }

    /// Takes symbols that are written as in a row. None of them stands only once from then on.
    pub fn set_symbols(&mut self, text: &str) {
        (self.symbols, self.values) = (self.symbols_in(text), None);
        self.once.retain(|symbol| !self.symbols.contains(symbol));
    }

    /// The same for those that stand once. One that no longer does may stand anywhere.
    pub fn set_once(&mut self, text: &str) {
        let once = self.symbols_in(text);
        self.symbols.append(&mut self.once);
        self.symbols.retain(|symbol| !once.contains(symbol));
        self.once = once;
    }

    /// If the cells held symbols, nothing stays that was guessed from those.
    pub fn set_values(&mut self, range: [i64; 2]) {
        if self.values.replace(range).is_none() {
            (self.symbols, self.once) = Default::default();
            (self.border, self.wall, self.first_cell, self.last_cell, self.named_cell) =
                Default::default();
        }
    }

    /// Says what is wrong with a form that has been corrected.
    pub fn check(&self) -> Result<()> {
        let demand = |holds: bool, name, expected, found: &dyn std::fmt::Display| {
            if holds { Ok(()) } else { Err(Cause::bad_value(name, expected, found)) }
        };
        for [least, most] in [self.heights, self.widths] {
            let is_sound = 1 <= least && least <= most && most <= LONGEST_SIDE;
            demand(
                is_sound,
                "the sizes",
                "in order, from 1 to 100",
                &format!("{least} to {most}"),
            )?;
        }
        let numbers = self.fields().filter_map(|field| match field {
            Field::Number { range, .. } => Some(range),
            _ => None,
        });
        for &[low, high] in numbers.chain(&self.values) {
            let is_sound = -LARGEST_NUMBER <= low && low <= high && high <= LARGEST_NUMBER;
            demand(
                is_sound,
                "a range",
                "in order, and within a billion",
                &format!("{low} to {high}"),
            )?;
        }
        let fixed = [&self.border, &self.first_cell, &self.last_cell, &self.named_cell];
        let marked = self.symbols.len() + self.once.len() + self.count(&Field::Row);
        demand(marked <= MOST_MARKED, "the symbols and named cells", "at most 256", &marked)?;
        for symbol in self.symbols.iter().chain(&self.once).chain(fixed.into_iter().flatten()) {
            let is_word =
                !symbol.is_empty() && symbol.len() <= 20 && !symbol.contains(char::is_whitespace);
            let is_character = symbol.chars().count() == 1 && !symbol.contains(char::is_control);
            let (is_sound, expected) = if self.is_spaced {
                (is_word, "a short word")
            } else {
                (is_character, "one character")
            };
            demand(is_sound, "a symbol", expected, &format!("\"{symbol}\""))?;
        }
        if let Some([low, high]) = self.values.filter(|_| !self.is_spaced) {
            demand(
                0 <= low && high <= 9,
                "packed cells",
                "from 0 to 9",
                &format!("{low} to {high}"),
            )?;
        }
        demand(
            self.values.is_some() || !self.symbols.is_empty(),
            "the symbols",
            "at least one",
            &"none",
        )?;
        let elsewhere = self.symbols.iter().chain(fixed.into_iter().flatten()).unique();
        let is_value = |symbol: &&String| {
            let both = self.values.zip(symbol.parse::<i64>().ok());
            both.is_some_and(|([low, high], number)| (low..=high).contains(&number))
        };
        let twice = self.once.iter().chain(elsewhere).duplicates().next();
        let twice = twice.or(self.once.iter().find(is_value));
        demand(
            twice.is_none(),
            "a symbol that stands once",
            "given nowhere else, such as for a corner or the border",
            &twice.map_or("", |it| it),
        )?;
        let (rows, columns) = (self.count(&Field::Row), self.count(&Field::Column));
        demand(
            rows == columns,
            "the rows and columns",
            "in pairs",
            &format!("{rows} and {columns}"),
        )?;
        let sides = [Field::Height, Field::Width, Field::Side].map(|role| self.count(&role));
        let is_sound = matches!(sides, [0 | 1, 0, 0] | [1, 1, 0] | [0, 0, 1]);
        demand(
            is_sound,
            "the numbers for the sizes",
            "a height and a width, or one side",
            &"these",
        )?;
        let density = self.density.unwrap_or(0);
        demand(density <= 100, "the density", "from 0 to 100", &density)?;
        Ok(demand(self.counts_from <= 1, "the first row's number", "0 or 1", &self.counts_from)?)
    }
}

pub(super) fn cells_of(line: &str, is_spaced: bool) -> Vec<&str> {
    if is_spaced {
        line.split_whitespace().collect()
    } else {
        line.split_inclusive(|_| true).collect()
    }
}
