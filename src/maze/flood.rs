//! Breadth-first search from both ends at once. It has no sense of direction, but a cell costs it little.
//!
//! A half always ends its turn with a whole distance done. So when it first touches the other, that
//! is at the other's front, and no route is shorter.

use super::field::{Bridge, DIRECTION_SHIFT, Field, MARKS, Turn, WALL, whose_turn};
use crate::grid::Direction::{self, Down, Left, Right, Up};

/// A turn takes at least this many cells, so that a corridor is not walked one cell a turn.
const TURN: usize = 256;

struct Half {
    mark: u8,
    /// The cells at the farthest distance reached.
    front: Vec<u32>,
    entered: u64,
}

pub(super) struct Flood {
    halves: [Half; 2],
    /// Room for the queue of one turn.
    queue: Vec<u32>,
}

impl Flood {
    pub fn new(field: &Field) -> Self {
        let half =
            |end: usize| Half { mark: MARKS[end], front: vec![field.ends[end] as u32], entered: 0 };
        Self { halves: [half(0), half(1)], queue: vec![] }
    }

    pub fn entered(&self) -> u64 {
        self.halves[0].entered + self.halves[1].entered
    }

    #[inline(never)]
    pub fn take_turn(&mut self, field: &mut Field) -> Turn {
        let [first, second] = &self.halves;
        let turn =
            whose_turn([first.entered, second.entered], [first.front.len(), second.front.len()]);
        let Half { mark, front, entered } = &mut self.halves[turn];
        // The cells before the last distance queue at most three each, and so does that distance.
        let room = 16 * TURN + 4 * front.len();
        if self.queue.len() < room {
            self.queue.resize(room, 0);
        }
        let (steps, bytes, queue) = (field.steps(), &mut field.bytes[..], &mut self.queue[..]);
        queue[..front.len()].copy_from_slice(front);
        let (mut head, mut distance_end, mut tail) = (0, front.len(), front.len());
        let (mark, closed) = (*mark, *mark | WALL);
        loop {
            let at = queue[head] as usize;
            // Steps into an open neighbour, and says whether the other half has it.
            let mut meets = |direction: Direction| {
                let next = at.wrapping_add(steps[direction as usize]);
                let byte = bytes[next];
                if byte & closed != 0 {
                    return None;
                } else if byte != 0 {
                    return Some(direction);
                }
                bytes[next] = mark | (direction as u8) << DIRECTION_SHIFT;
                queue[tail] = next as u32;
                tail += 1;
                None
            };
            // Spelt out, since a loop that the compiler does not unroll takes three times as long.
            let vertical = meets(Up).or_else(|| meets(Down));
            if let Some(direction) = vertical.or_else(|| meets(Left)).or_else(|| meets(Right)) {
                *entered += head as u64;
                return Turn::Met(Bridge { from: at, direction });
            }
            head += 1;
            if head == distance_end {
                if head >= TURN || head == tail {
                    break;
                }
                distance_end = tail;
            }
        }
        *entered += head as u64;
        front.clear();
        front.extend_from_slice(&queue[head..tail]);
        if front.is_empty() { Turn::ShutIn } else { Turn::GoesOn }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;

    use super::{Field, Flood, Turn};
    use crate::{
        Board,
        format::write_moves,
        naive,
        test_boards::{any_rows, cases},
    };

    proptest! {
        #![proptest_config(cases(500))]

        #[test]
        fn the_flood_alone_finds_a_shortest_route(rows in any_rows(1..=70, 1..=70, 0.45)) {
            let mut field = Field::new(&Board::from_rows(&rows).unwrap());
            let mut flood = Flood::new(&field);
            let route = loop {
                match flood.take_turn(&mut field) {
                    Turn::GoesOn => {}
                    Turn::Met(bridge) => break Some(write_moves(&field.route(bridge))),
                    Turn::ShutIn => break None,
                }
            };
            prop_assert_eq!(route.as_ref().map(String::len), naive::fewest_steps(&rows));
            prop_assert!(route.is_none_or(|route| naive::walks_to_goal(&rows, &route)));
        }
    }
}
