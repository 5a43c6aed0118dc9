//! A second lower bound, which also proves that many boards have no route at all.
//!
//! First it finds every cell where the stone might ever stop and every block that might ever
//! break, letting a throw pass any block already known to be breakable. Then it counts throws to
//! the goal as if each breakable block could be there or gone, whichever suits the throw. Every
//! real throw is also a throw of this easier game, so the count never overestimates.

use std::collections::VecDeque;

use super::{
    chain_bound::NEVER,
    sheet::{Sheet, Tile},
};
use crate::grid::Direction;

/// For each place, the fewest throws that a stone resting there could need, or `NEVER`.
pub(super) fn stop_bound(sheet: &Sheet) -> Vec<u16> {
    let (stops, passable) = stops_and_passable(sheet);
    let mut throws = vec![NEVER; sheet.tiles.len()];
    throws[sheet.goal] = 0;
    // A lane that has been followed back from a place leads only to places that are counted already.
    let mut is_followed = vec![[false; 4]; sheet.tiles.len()];
    let mut queue = VecDeque::from([sheet.goal]);
    while let Some(end) = queue.pop_front() {
        for direction in Direction::ALL {
            if end != sheet.goal && sheet.tiles[sheet.next(end, direction)] != Tile::Block {
                continue;
            }
            let mut from = sheet.next(end, direction.opposite());
            while passable[from]
                && !std::mem::replace(&mut is_followed[from][direction as usize], true)
            {
                if stops[from] && throws[from] == NEVER {
                    throws[from] = throws[end] + 1;
                    queue.push_back(from);
                }
                from = sheet.next(from, direction.opposite());
            }
        }
    }
    throws
}

/// Whether the stone might ever rest in the goal's row or column, whatever stands between them.
pub(super) fn may_stop_in_line_with_goal(sheet: &Sheet) -> bool {
    let (stops, _) = stops_and_passable(sheet);
    let goal = sheet.cell(sheet.goal);
    let mut cells = (0..stops.len()).filter(|&place| stops[place]).map(|place| sheet.cell(place));
    cells.any(|cell| cell.row == goal.row || cell.col == goal.col)
}

/// For each place: whether the stone might stop there, and whether it is ice or a block that might break.
fn stops_and_passable(sheet: &Sheet) -> (Vec<bool>, Vec<bool>) {
    let mut stops = vec![false; sheet.tiles.len()];
    let mut passable: Vec<_> = sheet.tiles.iter().map(|&tile| tile == Tile::Ice).collect();
    // The directions in which the stone might be heading out of each place.
    let mut leaving = vec![[false; 4]; sheet.tiles.len()];
    let mut work = Vec::from(Direction::ALL.map(|direction| (sheet.start, direction)));
    stops[sheet.start] = true;
    while let Some((place, direction)) = work.pop() {
        leaving[place][direction as usize] = true;
        let next = sheet.next(place, direction);
        if !passable[next] {
            continue;
        }
        let ahead = sheet.next(next, direction);
        let may_stop = sheet.tiles[ahead] == Tile::Block;
        stops[next] |= may_stop;
        if may_stop && !std::mem::replace(&mut passable[ahead], true) {
            // Throws that this block used to bar can now go on.
            let sides = Direction::ALL.map(|d| (sheet.next(ahead, d.opposite()), d));
            work.extend(sides.into_iter().filter(|&(side, d)| leaving[side][d as usize]));
        }
        for way in Direction::ALL.into_iter().filter(|&way| may_stop || way == direction) {
            if !std::mem::replace(&mut leaving[next][way as usize], true) {
                work.push((next, way));
            }
        }
    }
    (stops, passable)
}
