//! A transposition table: positions that the present round has already searched.
//!
//! Each throw breaks one block, so a position is always reached after the same number of throws,
//! and meeting it again can give nothing new. Positions are known by 64-bit Zobrist keys.

/// 32 MiB.
const MOST_SLOTS: usize = 1 << 22;
const FIRST_SLOTS: usize = 1 << 6;

/// The table starts empty and grows with the search, so a small one has nothing to clear.
#[derive(Clone, Default)]
pub(super) struct Seen {
    slots: Vec<u64>,
    stored: usize,
}

impl Seen {
    /// Remembers the key, perhaps in place of another, and returns whether it was there already.
    #[inline]
    pub fn check_in(&mut self, key: u64) -> bool {
        if self.stored >= self.slots.len() && self.slots.len() < MOST_SLOTS {
            self.grow();
        }
        let slot = key as usize & (self.slots.len() - 1);
        self.stored = self.stored.saturating_add(1);
        std::mem::replace(&mut self.slots[slot], key) == key
    }

    #[inline]
    pub fn contains(&self, key: u64) -> bool {
        self.slots.get(key as usize & self.slots.len().wrapping_sub(1)) == Some(&key)
    }

    fn grow(&mut self) {
        let mut slots = vec![0; (self.slots.len() * 4).max(FIRST_SLOTS)];
        let mask = slots.len() - 1;
        for &key in self.slots.iter().filter(|&&key| key != 0) {
            slots[key as usize & mask] = key;
        }
        self.slots = slots;
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }
}

/// The things that make up a key. Each number of each part has its own random-looking word.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Broken,
    Stone,
    Round,
    Situation,
}

/// SplitMix64's finaliser, which saves filling a table of random words for every board.
#[inline]
pub(super) fn zobrist(part: Part, number: usize) -> u64 {
    let mut x = (number as u64 * 4 + part as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}
