//! Beam search: a quick, inexact look for some route, to offer when the proof takes too long.
//!
//! Each layer holds the most promising positions after one more throw, and forgets the rest.

use super::{
    chain_bound::{ChainBound, NEVER},
    seen::{Part, zobrist},
    sheet::{Sheet, Tile},
};
use crate::grid::Direction;

/// With 8 bytes kept for each, this caps the memory of all the layers together.
const MOST_POSITIONS: usize = 4 << 20;

/// How a position was reached.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    broke: u16,
    direction: Direction,
}

#[derive(Clone, Copy)]
struct Position {
    link: Link,
    stone: usize,
    key: u64,
    estimate: u16,
}

pub(super) struct Beam {
    sheet: Sheet,
    width: usize,
    /// A route must be shorter than this to be of use.
    shorter_than: usize,
    throws: usize,
    /// The first stands for the start.
    links: Vec<Link>,
    /// The positions of this layer that are still to be expanded, each with its index in `links`.
    layer: Vec<(u32, Position)>,
    next_layer: Vec<Position>,
    /// Whether any position was forgotten. If none was, the search was exhaustive.
    pub forgot_any: bool,
    pub route: Option<Vec<Direction>>,
}

impl Beam {
    pub fn new(sheet: Sheet, width: usize, shorter_than: usize) -> Self {
        let link = Link { parent: 0, broke: 0, direction: Direction::Up };
        let layer = vec![(0, Position { link, stone: sheet.start, key: 0, estimate: 0 })];
        let (links, next_layer) = (vec![link], vec![]);
        Self {
            sheet,
            width,
            shorter_than,
            throws: 1,
            links,
            layer,
            next_layer,
            forgot_any: false,
            route: None,
        }
    }

    /// Expands one position. Returns false, having done nothing, once the search is over.
    pub fn step(&mut self, chain: &ChainBound, stops: &[u16]) -> bool {
        if self.layer.is_empty() {
            self.choose_layer();
        }
        let Some((index, position)) = self.layer.pop().filter(|_| self.route.is_none()) else {
            return false;
        };
        self.set_broken(index, Tile::Ice);
        for direction in Direction::ALL {
            let (stone, ahead) = self.sheet.slide(position.stone, direction);
            if ahead == self.sheet.goal {
                let mut route = vec![direction];
                route.extend(ancestry(&self.links, index).map(|link| link.direction));
                route.reverse();
                self.route = Some(route);
            } else if self.sheet.tiles[ahead] == Tile::Block
                && stone != position.stone
                && stops[stone] != NEVER
                && self.throws + usize::from(stops[stone]) < self.shorter_than
            {
                let after = |place: usize| chain.after(self.sheet.cell(place), direction);
                self.next_layer.push(Position {
                    link: Link { parent: index, broke: ahead as u16, direction },
                    stone,
                    key: position.key ^ zobrist(Part::Broken, ahead),
                    estimate: after(stone).min(after(ahead)).max(stops[stone]),
                });
            }
        }
        self.set_broken(index, Tile::Block);
        true
    }

    fn set_broken(&mut self, index: u32, tile: Tile) {
        for link in ancestry(&self.links, index) {
            self.sheet.tiles[usize::from(link.broke)] = tile;
        }
    }

    fn choose_layer(&mut self) {
        let mut candidates = std::mem::take(&mut self.next_layer);
        // The hash breaks ties evenly, and brings copies of a position together.
        candidates.sort_by_cached_key(|position| {
            (position.estimate, (position.key ^ zobrist(Part::Stone, position.stone)) >> 16)
        });
        candidates.dedup_by_key(|position| (position.key, position.stone));
        // Without a share for each cell, the beam fills with one stop that only looks good.
        let share = if candidates.len() <= self.width { self.width } else { self.width / 16 + 1 };
        let mut taken = vec![0; self.sheet.tiles.len()];
        for position in candidates {
            taken[position.stone] += 1;
            let is_full = self.layer.len() == self.width || self.links.len() == MOST_POSITIONS;
            if is_full || taken[position.stone] > share {
                self.forgot_any = true;
            } else {
                self.layer.push((self.links.len() as u32, position));
                self.links.push(position.link);
            }
        }
        self.throws += 1;
    }
}

/// The throws that led to a position, the latest first.
fn ancestry(links: &[Link], mut index: u32) -> impl Iterator<Item = Link> {
    std::iter::from_fn(move || {
        let link = (index != 0).then(|| links[index as usize])?;
        index = link.parent;
        Some(link)
    })
}
