//! What every layout produces: a rectangle of symbols whose meaning is still open.

use super::clean::Text;
use crate::{
    error::{Cause, Result},
    format::note::Assumption,
    grid::{Cell, Kind},
};

/// A cell left empty, which is open floor in a grid that has no other symbol for it.
pub(super) const BLANK: u8 = b' ';

#[derive(Default)]
pub(super) struct Table {
    /// Where it begins in the text.
    pub offset: usize,
    pub width: usize,
    pub height: usize,
    /// Row after row, with letters in upper case.
    pub symbols: Vec<u8>,
    /// Where each symbol was met first and second: all that an error ever points at.
    sightings: Vec<(u8, usize)>,
    met: [u128; 2],

    /// The kind that the layout states.
    pub kind: Option<Kind>,
    /// Whether a size line stood above it, and if so whether it gave the height first.
    pub height_first: Option<bool>,
    /// Ends that the layout states apart from the cells.
    pub start: Option<Cell>,
    pub goal: Option<Cell>,
    /// Whether the layout says all there is to say, so that a missing end stays missing.
    pub is_complete: bool,
    pub assumptions: Vec<Assumption>,
}

impl Table {
    pub fn at(offset: usize) -> Self {
        Self { offset, ..Self::default() }
    }

    /// Adds an ASCII symbol to the row being read.
    #[inline]
    pub fn push(&mut self, symbol: u8, offset: usize) {
        let symbol = symbol.to_ascii_uppercase();
        self.symbols.push(symbol);
        let bit = 1 << symbol;
        if self.met[1] & bit == 0 {
            self.met = [self.met[0] | bit, self.met[1] | self.met[0] & bit];
            self.sightings.push((symbol, offset));
        }
    }

    /// Ends the row being read, which must be as long as those before. `offset` is its end.
    pub fn end_row(&mut self, text: &Text, offset: usize) -> Result<()> {
        let found = self.symbols.len() - self.width * self.height;
        if self.height == 0 {
            self.width = found;
        }
        if found != self.width {
            return Err(text.error(Cause::RaggedRow { expected: self.width, found }, offset));
        }
        self.height += 1;
        Kind::Maze
            .shape(self.width as u64, self.height as u64)
            .map_err(|e| e.or_at(|| text.place(offset)))?;
        Ok(())
    }

    pub fn has(&self, symbol: u8) -> bool {
        self.met[0] >> symbol & 1 == 1
    }

    /// The offset of a symbol's first (0) or second (1) appearance.
    pub fn sighting(&self, symbol: u8, which: usize) -> Option<usize> {
        self.sightings().filter(|&(other, _)| other == symbol).nth(which).map(|(_, offset)| offset)
    }

    /// Symbols and offsets in the order met.
    pub fn sightings(&self) -> impl Iterator<Item = (u8, usize)> {
        self.sightings.iter().copied()
    }
}
