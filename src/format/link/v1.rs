//! The payload of a version 1 link. It is frozen: a change of layout needs a new version.
//!
//! Numbers are unsigned LEB128. In order: flags (1 maze, 2 deflated); width; height; start and
//! goal, each 0 or its cell's index plus 1; a mask of the settings present; a number for each of
//! those; then a bit for each cell, lowest bit first, as raw deflate if that is shorter.

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use strum::VariantArray;

use super::{Link, Mode, Settings};
use crate::{
    Bug, curling,
    error::{Cause, Result},
    grid::{Cell, Draft, Grid, Kind, Order, Puzzle},
    maze::{self, Algorithm},
};

const MAZE: u64 = 1;
const DEFLATED: u64 = 2;
pub(super) const COMPRESSION_LEVEL: u8 = 6;

/// A mode's number is its position here. Each algorithm knows its own number.
const MODES: [Mode; 4] = [Mode::Edit, Mode::Play, Mode::Watch, Mode::Code];

/// Limit, algorithm, order, mode, step, comparison and turn, in the order of their bits in the mask.
type SettingNumbers = [Option<u64>; 7];

pub(super) fn write(Puzzle { kind, draft, .. }: &Puzzle, settings: &Settings) -> Vec<u8> {
    let pack = |cells: &[u8]| cells.iter().rev().fold(0, |byte, cell| byte << 1 | cell);
    let bits: Vec<u8> = draft.grid.cells().chunks(8).map(pack).collect();
    let deflated = compress_to_vec(&bits, COMPRESSION_LEVEL);
    let (packing, cells) =
        if deflated.len() < bits.len() { (DEFLATED, deflated) } else { (0, bits) };

    let shape = draft.grid.shape;
    let end = |cell: Option<Cell>| cell.map_or(0, |cell| shape.index(cell) as u64 + 1);
    let numbers = to_numbers(*kind, settings);
    let mask = numbers.iter().rev().fold(0, |mask, number| mask << 1 | u64::from(number.is_some()));
    let flags = packing | if *kind == Kind::Maze { MAZE } else { 0 };
    let header =
        [flags, shape.width as u64, shape.height as u64, end(draft.start), end(draft.goal), mask];

    let mut bytes = vec![];
    for number in header.into_iter().chain(numbers.into_iter().flatten()) {
        put_number(&mut bytes, number);
    }
    bytes.extend(cells);
    bytes
}

pub(super) fn read(mut bytes: &[u8]) -> Result<Link> {
    let mut number = || take_number(&mut bytes).ok_or(Cause::LinkDamaged);
    let [flags, width, height, start, goal, mask] =
        [number()?, number()?, number()?, number()?, number()?, number()?];
    let mut numbers = SettingNumbers::default();
    // Later releases may add settings under higher bits, which this one reads past.
    for bit in (0..u64::BITS as usize).filter(|bit| mask >> bit & 1 == 1) {
        let value = number()?;
        numbers.get_mut(bit).into_iter().for_each(|slot| *slot = Some(value));
    }
    let kind = if flags & MAZE == 0 { Kind::Curling } else { Kind::Maze };
    let shape = kind.shape(width, height)?;

    let length = shape.area().div_ceil(8);
    let bits = match flags & !MAZE {
        0 => Some(bytes.to_vec()),
        DEFLATED => decompress_to_vec_with_limit(bytes, length).ok(),
        _ => None,
    };
    let is_in_grid = start.max(goal) <= shape.area() as u64;
    let bits = bits.filter(|bits| bits.len() == length && is_in_grid).ok_or(Cause::LinkDamaged)?;
    let cells = (0..shape.area()).map(|index| bits[index / 8] >> (index % 8) & 1).collect();
    let end = |number: u64| number.checked_sub(1).map(|index| shape.cell(index as usize));
    let draft = Draft::new(Grid::new(shape.width, shape.height, cells)?, end(start), end(goal))?;
    let settings = from_numbers(kind, numbers)?;
    Ok(Link { puzzle: Puzzle::new(kind, draft)?, settings, program: None })
}

pub(super) fn put_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

pub(super) fn take_number(bytes: &mut &[u8]) -> Option<u64> {
    let length = bytes.iter().take(8).position(|byte| byte & 0x80 == 0)? + 1;
    let digits = bytes.split_off(..length)?;
    Some(digits.iter().rev().fold(0, |number, byte| number << 7 | u64::from(byte & 0x7f)))
}

fn to_numbers(kind: Kind, settings: &Settings) -> SettingNumbers {
    let mode = MODES.iter().position(|&mode| Some(mode) == settings.mode).map(|index| index as u64);
    let (step, turn) = (settings.step.map(u64::from), settings.is_your_turn.then_some(1));
    let bug = settings.compare_bug.filter(|bug| bug.kind() == kind).map(Bug::link_number);
    if kind == Kind::Curling {
        let limit = settings.max_throws.map(|limit| limit.map_or(0, |limit| u64::from(limit) + 1));
        let [algorithm, compare] = [settings.curling_algorithm, settings.curling_compare]
            .map(|algorithm| algorithm.map(curling::Algorithm::link_number));
        return [limit, algorithm, None, mode, step, bug.or(compare), turn];
    }
    let other = settings.compare.unwrap_or_default();
    let compare = bug.or(settings.compare.map(|other| other.algorithm.link_number()));
    let compare = compare.map(|number| u64::from(other.order.to_byte()) << 4 | number);
    let order = settings.order.map(|order| order.to_byte().into());
    [None, settings.algorithm.map(Algorithm::link_number), order, mode, step, compare, turn]
}

/// The checksum has held, so a number that names nothing here must name something in a later release.
fn named<T: Copy>(all: &[T], number: u64, number_of: impl Fn(T) -> u64) -> Result<T> {
    let found = all.iter().copied().find(|&one| number_of(one) == number);
    Ok(found.ok_or(Cause::LinkTooNew { version: 1 })?)
}

fn from_numbers(
    kind: Kind,
    [limit, algorithm, order, mode, step, compare, turn]: SettingNumbers,
) -> Result<Settings> {
    let small = |number: u64| u32::try_from(number).map_err(|_| Cause::LinkDamaged);
    let read_order =
        |number: u64| number.try_into().ok().and_then(Order::from_byte).ok_or(Cause::LinkDamaged);
    let place = |mode| MODES.iter().take_while(|&&other| other != mode).count() as u64;
    let second = compare.map(|number| if kind == Kind::Maze { number & 15 } else { number });
    let bug = Bug::VARIANTS
        .iter()
        .copied()
        .find(|bug| bug.kind() == kind && Some(bug.link_number()) == second);
    let mut settings = Settings {
        mode: mode.map(|number| named(&MODES, number, place)).transpose()?,
        step: step.map(small).transpose()?,
        compare_bug: bug,
        is_your_turn: turn == Some(1),
        ..Settings::default()
    };
    if kind == Kind::Curling {
        let read =
            |number| named(curling::Algorithm::VARIANTS, number, curling::Algorithm::link_number);
        let read_second =
            |number| if bug.is_some() { Ok(curling::Algorithm::Exhaustive) } else { read(number) };
        settings.max_throws =
            limit.map(|number| number.checked_sub(1).map(small).transpose()).transpose()?;
        settings.curling_algorithm = algorithm.map(read).transpose()?;
        settings.curling_compare = second.map(read_second).transpose()?;
    } else {
        let read = |number| named(Algorithm::VARIANTS, number, Algorithm::link_number);
        settings.algorithm = algorithm.map(read).transpose()?;
        settings.order = order.map(read_order).transpose()?;
        if let Some(number) = compare {
            let algorithm = if bug.is_some() { Algorithm::AllRoutes } else { read(number & 15)? };
            settings.compare = Some(maze::Options::new(algorithm, read_order(number >> 4)?));
        }
    }
    Ok(settings)
}
