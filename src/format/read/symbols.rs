//! The third stage: what each symbol of a table means.

use super::{
    Ones, ReadOptions,
    clean::Text,
    ends::{ends_of_marks, guess_ends, ones_may_be_open},
    table::{BLANK, Table},
};
use crate::{
    error::{Cause, Result},
    format::note::Assumption,
    grid::{Draft, End, EndFinder, Grid, Kind, Puzzle, Shape},
};

const WALLS: &[u8] = b"#*%X@W";
/// Each start with the goals that go with it. Pacman's goal is his one dot.
const END_PAIRS: [(u8, &[u8]); 3] = [(b'S', b"GETF"), (b'A', b"B"), (b'P', b"GE.")];
const UNKNOWN: u8 = u8::MAX;

/// Whether a symbol can be a cell in some grid.
pub(super) fn is_cell_symbol(symbol: u8) -> bool {
    let symbol = symbol.to_ascii_uppercase();
    let is_end = END_PAIRS.iter().any(|(start, goals)| *start == symbol || goals.contains(&symbol));
    symbol.is_ascii_digit() || symbol == b'_' || WALLS.contains(&symbol) || is_end
}

pub(super) fn is_wall_symbol(symbol: u8) -> bool {
    WALLS.contains(&symbol.to_ascii_uppercase())
}

/// For each ASCII symbol: 0 open, 1 blocked, 2 start, 3 goal, or `UNKNOWN`.
struct Legend([u8; 128]);

impl Legend {
    fn new(table: &Table, text: &Text, ones: Option<Ones>, has_marks: bool) -> Result<Self> {
        let mut meanings = [UNKNOWN; 128];
        let mut define = |symbol: u8, meaning: u8| meanings[usize::from(symbol)] = meaning;

        let mut walls = table.sightings().filter(|&(symbol, _)| is_wall_symbol(symbol));
        if let Some((wall, _)) = walls.next() {
            if let Some((other, offset)) = walls.find(|&(symbol, _)| symbol != wall) {
                let cause = Cause::AmbiguousWalls { first: wall.into(), second: other.into() };
                return Err(text.error(cause, offset));
            }
            define(wall, 1);
        } else {
            let one = u8::from(ones != Some(Ones::Open));
            let ends = if has_marks { [0, 0] } else { [2, 3] };
            (b'0'..)
                .zip([1 - one, one, ends[0], ends[1]])
                .for_each(|(digit, meaning)| define(digit, meaning));
        }
        // With two symbols for floor, one of them would surely mean something else.
        let is_pacman = table.has(b'P') && !table.has(b'G') && !table.has(b'E');
        let floors =
            [b'0', b'.', b'_', BLANK].into_iter().filter(|&floor| floor != b'.' || !is_pacman);
        if let Some(floor) = floors.into_iter().find(|&floor| table.has(floor)) {
            define(floor, u8::from(floor == b'0' && ones == Some(Ones::Open)));
        }

        let is_used = |&&(start, _): &&(u8, &[u8])| table.has(start);
        let has_goal =
            |(_, goals): &&(u8, &[u8])| goals.iter().any(|&goal| goal != b'.' && table.has(goal));
        if let Some(&(start, goals)) =
            END_PAIRS.iter().find(is_used).or(END_PAIRS.iter().find(has_goal))
        {
            define(start, 2);
            goals
                .iter()
                .find(|&&goal| table.has(goal))
                .into_iter()
                .for_each(|&goal| define(goal, 3));
        }
        Ok(Self(meanings))
    }

    fn meaning(&self, symbol: u8) -> u8 {
        self.0[usize::from(symbol)]
    }

    /// Points at the first symbol that means nothing, or that marks an end again.
    fn check(&self, table: &Table, text: &Text) -> Result<()> {
        let mut ends_met = [false; 2];
        for (symbol, offset) in table.sightings() {
            let (met, end) = match self.meaning(symbol) {
                UNKNOWN if symbol == BLANK => {
                    return Err(text.error(Cause::UnknownCell { found: " ".into() }, offset));
                }
                UNKNOWN => return Err(text.unknown_cell(offset, 1)),
                2 => (&mut ends_met[0], End::Start),
                3 => (&mut ends_met[1], End::Goal),
                _ => continue,
            };
            if std::mem::replace(met, true) {
                return Err(text.error(Cause::DoubledEnd { end }, offset));
            }
        }
        Ok(())
    }
}

/// Turns a table into a puzzle, and lists what was assumed on the way.
pub(super) fn interpret(
    mut table: Table,
    text: &Text,
    options: ReadOptions,
) -> Result<(Puzzle, Vec<Assumption>)> {
    let mut assumptions = std::mem::take(&mut table.assumptions);
    let shape = Shape { width: table.width, height: table.height };
    let stated_kind = options.kind.or(table.kind);
    let has_marks = has_marks(&table, text, stated_kind, options.marks)?;
    let legend = Legend::new(&table, text, options.ones, has_marks)?;
    legend.check(&table, text)?;

    let mut ends = EndFinder::default();
    let mut cells = Vec::with_capacity(shape.area());
    for (cell, &symbol) in shape.cells().zip(&table.symbols) {
        cells.push(ends.read(legend.meaning(symbol), cell)?);
    }
    let grid = Grid::new(shape.width, shape.height, cells)?;
    let (mut start, mut goal) = (table.start.or(ends.start), table.goal.or(ends.goal));

    let has_digit_ends = !has_marks && (table.has(b'2') || table.has(b'3'));
    let kind = stated_kind.unwrap_or_else(|| {
        let fits = shape.width.max(shape.height) <= Kind::Curling.max_side();
        if !has_digit_ends || !fits {
            return Kind::Maze;
        }
        let is_judge_format = table.height_first == Some(false);
        let kind = text.kind_named.filter(|_| !is_judge_format).unwrap_or(Kind::Curling);
        assumptions.extend((!is_judge_format).then_some(Assumption::KindAssumed { kind }));
        kind
    });
    if kind == Kind::Curling && table.height_first == Some(true) {
        assumptions.push(Assumption::HeightFirst);
    }
    if has_marks {
        assumptions.push(Assumption::MarksCleared);
    }

    if !table.is_complete && kind == Kind::Maze && start.or(goal).is_none() {
        if table.has(b'1') && options.ones.is_none() && !has_marks {
            if ones_may_be_open(&grid) {
                return Err(Cause::AmbiguousOnes.into());
            }
            assumptions.push(Assumption::OnesAreWalls);
        }
        let (from, to, assumption) =
            if has_marks { ends_of_marks(&grid, &table.symbols)? } else { guess_ends(&grid)? };
        (start, goal) = (Some(from), Some(to));
        assumptions.push(assumption);
    }
    let draft = Draft::new(grid, start, goal)?;
    let puzzle = if table.is_complete {
        Puzzle::new(kind, draft)
    } else {
        Puzzle::new(kind, draft.finish()?)
    };
    Ok((puzzle?, assumptions))
}

/// Whether 2 and 3 are marks. A repeated one in what may be a maze is for the person to settle.
fn has_marks(table: &Table, text: &Text, kind: Option<Kind>, told: Option<bool>) -> Result<bool> {
    let may_be_maze = kind.map_or(table.height_first != Some(false), |kind| kind == Kind::Maze);
    let repeated = [b'2', b'3'].into_iter().filter_map(|digit| table.sighting(digit, 1)).min();
    match (told, repeated) {
        (None, Some(offset)) if may_be_maze => Err(text.error(Cause::AmbiguousMarks, offset)),
        _ => Ok(told == Some(true) && (table.has(b'2') || table.has(b'3'))),
    }
}
