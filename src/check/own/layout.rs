//! Parts an input into its cases, and each case into its grid and the lines around that.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::{
    Cases, Field, Form,
    form::{LARGEST_NUMBER, LONGEST_SIDE, cells_of},
};

const MOST_LINES_AROUND: usize = 4;
/// With no sizes to confirm it, anything smaller may be a list.
const SMALLEST_UNSIZED: usize = 3;

/// Where a case's sizes are, as places among the words before its grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sizes {
    Both {
        height: usize,
        width: usize,
    },
    Side(usize),
    Height(usize),
    /// The number of rows.
    Fixed(usize),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub cases: Cases,
    pub sizes: Sizes,
    pub is_spaced: bool,
    before: usize,
    /// `None` for all that is left.
    after: Option<usize>,
}

/// One case, as it is written.
#[derive(Clone, Debug)]
pub(super) struct Written<'a> {
    pub before: Vec<Vec<&'a str>>,
    pub rows: Vec<Vec<&'a str>>,
    pub after: Vec<Vec<&'a str>>,
}

impl<'a> Written<'a> {
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn width(&self) -> usize {
        self.rows[0].len()
    }

    pub fn lines(&self) -> impl Iterator<Item = &Vec<&'a str>> + Clone {
        self.before.iter().chain(&self.after)
    }

    pub fn cells(&self) -> impl Iterator<Item = &'a str> {
        self.rows.iter().flatten().copied()
    }
}

pub(super) fn lines_of(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty()).collect()
}

/// `007` is a row of cells, and no number.
pub(super) fn number(word: &str) -> Option<i64> {
    word.parse()
        .ok()
        .filter(|it: &i64| it.unsigned_abs() <= LARGEST_NUMBER as u64 && it.to_string() == word)
}

/// The line after the last case has zeros, or -1, in place of the first line's numbers.
fn is_closing(line: &str, first: &str) -> bool {
    let count = line.split_whitespace().count();
    line.split_whitespace().all(|word| word == "0" || word == "-1")
        && [1, first.split_whitespace().count()].contains(&count)
}

impl Layout {
    /// The likeliest that fits. Sizes that agree with the grid are the best evidence, so they go first.
    pub fn find<'a>(lines: &[&'a str]) -> Option<(Self, Vec<Written<'a>>)> {
        let places = || 0..2 * MOST_LINES_AROUND;
        let both = places().flat_map(|at| {
            [Sizes::Both { height: at, width: at + 1 }, Sizes::Both { height: at + 1, width: at }]
        });
        let sized = both.chain(places().map(Sizes::Side)).chain(places().map(Sizes::Height));
        let fixed = (SMALLEST_UNSIZED..=lines.len().min(LONGEST_SIDE)).rev();
        let kinds = [Cases::Counted, Cases::Closed, Cases::ToEnd, Cases::One];
        let groups = [sized.collect_vec(), fixed.map(Sizes::Fixed).collect()];
        iproduct!(&groups, kinds).find_map(|(group, cases)| {
            let most_after = if cases == Cases::One { 0 } else { MOST_LINES_AROUND };
            let layouts = iproduct!(0..=MOST_LINES_AROUND, group, [true, false], 0..=most_after);
            let fits = layouts.filter_map(|(before, &sizes, is_spaced, after)| {
                let after = (cases != Cases::One).then_some(after);
                let layout = Self { cases, sizes, is_spaced, before, after };
                Some((layout, layout.read(lines).filter(|cases| layout.is_likely(lines, cases))?))
            });
            // A line of numbers beside the grid may be as long as a row. Taken for one, it brings in other symbols.
            fits.min_by_key(|(layout, cases)| {
                let Written { before, after, .. } = &cases[0];
                let texts = before.iter().flatten().filter(|word| number(word).is_none());
                let cells = || cases.iter().flat_map(Written::cells);
                // A grid's width could pass for the side of a square, if lines like rows follow it.
                let is_weak = matches!(layout.sizes, Sizes::Side(1..) | Sizes::Height(_));
                let area = Reverse(cells().count());
                (texts.count(), is_weak, area, cells().unique().count(), after.len())
            })
        })
    }

    fn is_likely(&self, lines: &[&str], cases: &[Written]) -> bool {
        let first = &cases[0];
        let lengths = |case: &Written| case.lines().map(Vec::len).collect_vec();
        // Numbers with spaces between them are not characters, of which some are spaces.
        let is_of_numbers = first.cells().all(|cell| " -0123456789".contains(cell));
        let is_misparted = !self.is_spaced && is_of_numbers && first.cells().contains(&" ");
        let before = first.before.iter().enumerate();
        let line_of = before.flat_map(|(index, line)| vec![index; line.len()]).collect_vec();
        let is_alone = |place: usize| first.before[line_of[place]].len() == 1;
        // Among lines that are all alike, such as a graph's edges, a later one may fit by chance.
        let is_list = self.is_spaced && first.lines().all(|line| line.len() == first.width());
        let is_grid = match self.sizes {
            Sizes::Both { height: at, .. } | Sizes::Side(at) if is_list && line_of[at] > 0 => false,
            Sizes::Both { height, width } => {
                line_of[height] == line_of[width] || is_alone(height) && is_alone(width)
            }
            Sizes::Side(_) => true,
            // A count and so many lines of numbers is a list.
            Sizes::Height(_) => {
                !self.is_spaced && first.height() > 1 && first.width() >= SMALLEST_UNSIZED
            }
            Sizes::Fixed(_) => {
                first.width() >= SMALLEST_UNSIZED
                    && cases.iter().map(Written::width).all_equal()
                    && (!self.is_spaced || first.lines().all(Vec::is_empty))
            }
        };
        let has_an_end = match self.cases {
            // One grid with no sizes could be cut into several, or lose a last row of zeros.
            Cases::Closed | Cases::ToEnd if matches!(self.sizes, Sizes::Fixed(_)) => false,
            Cases::Closed => is_closing(lines[lines.len() - 1], lines[0]),
            Cases::ToEnd => cases.len() > 1,
            Cases::One | Cases::Counted => true,
        };
        // A single column of numbers is a list too.
        let is_wide = cases.iter().any(|case| case.width() > 1);
        is_grid && !is_misparted && has_an_end && is_wide && cases.iter().map(lengths).all_equal()
    }

    /// For an input of so many lines.
    pub fn of(form: &Form, lines: usize) -> Self {
        // A text may stand for several words.
        let words = form.before.iter().flatten().flat_map(|field| match field {
            Field::Text { text } => vec![field; text.split_whitespace().count()],
            _ => vec![field],
        });
        let place = |role: Field| words.clone().position(|field| *field == role);
        let (before, after) = (form.before.len(), form.after.len());
        let sizes = match (place(Field::Side), place(Field::Height), place(Field::Width)) {
            (Some(side), ..) => Sizes::Side(side),
            (_, Some(height), Some(width)) => Sizes::Both { height, width },
            (_, Some(height), _) => Sizes::Height(height),
            _ if form.cases == Cases::One => Sizes::Fixed(lines.saturating_sub(before + after)),
            _ => Sizes::Fixed(form.heights[0]),
        };
        Self { cases: form.cases, sizes, is_spaced: form.is_spaced, before, after: Some(after) }
    }

    /// `None` unless it fits every line. There is then at least one case.
    pub fn read<'a>(&self, mut lines: &[&'a str]) -> Option<Vec<Written<'a>>> {
        let count = match self.cases {
            Cases::One => Some(1),
            Cases::Counted => Some(lines.split_off_first()?.trim().parse().ok()?),
            Cases::Closed => lines.split_off_last().and(None),
            Cases::ToEnd => None,
        };
        let mut cases = vec![];
        while !lines.is_empty() && Some(cases.len()) != count {
            cases.push(self.take_case(&mut lines)?);
        }
        let is_whole = lines.is_empty() && count.is_none_or(|count| count == cases.len());
        (is_whole && !cases.is_empty()).then_some(cases)
    }

    fn take_case<'a>(&self, lines: &mut &[&'a str]) -> Option<Written<'a>> {
        let words = |lines: &[&'a str]| lines.iter().map(|line| cells_of(line, true)).collect_vec();
        let before = words(lines.split_off(..self.before)?);
        let size = |place| before.iter().flatten().nth(place)?.parse::<usize>().ok();
        let (height, width) = match self.sizes {
            Sizes::Both { height, width } => (size(height)?, Some(size(width)?)),
            Sizes::Side(side) => (size(side)?, size(side)),
            Sizes::Height(height) => (size(height)?, None),
            Sizes::Fixed(height) => (height, None),
        };
        let grid = lines.split_off(..height)?;
        let width = width.unwrap_or(cells_of(grid.first()?, self.is_spaced).len());
        let row = |line| Some(cells_of(line, self.is_spaced)).filter(|row| row.len() == width);
        let rows = grid.iter().copied().map(row).collect::<Option<Vec<_>>>()?;
        // The blank line after the last case has been trimmed away.
        let wanted = self.after.unwrap_or(lines.len());
        let mut after = words(lines.split_off(..wanted.min(lines.len()))?);
        after.resize(wanted, vec![]);
        (height > 0 && width > 0).then_some(Written { before, rows, after })
    }
}
