//! A contestant's solution with a switch for each fault, written apart from the crate's models.
//!
//! The tests call it in place, and also compile this file alone to get a program to stress.

use std::io::Read;

struct Contestant<'a> {
    fault: &'a str,
    map: Vec<Vec<i32>>,
    seen: Vec<Vec<bool>>,
    best: i32,
    returns_early: bool,
}

const NONE: i32 = 1000;
const WAYS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

impl Contestant<'_> {
    fn at(&self, y: i32, x: i32) -> Option<i32> {
        let skips_last_column = self.fault == "last_column" && x + 1 == self.map[0].len() as i32;
        let skips_first_row = self.fault == "first_row" && y == 0;
        self.map
            .get(y as usize)?
            .get(x as usize)
            .copied()
            .filter(|_| !skips_last_column && !skips_first_row)
    }

    fn go(&mut self, y: i32, x: i32, used: i32, last: usize) {
        let limit = match self.fault {
            "limit_nine" => 9,
            "limit_eleven" => 11,
            "no_limit" => NONE,
            _ => 10,
        };
        if used >= limit || used >= self.best {
            return;
        }
        for (way, (dy, dx)) in WAYS.into_iter().enumerate() {
            let is_adjacent = self.at(y + dy, x + dx) == Some(1) && self.fault != "adjacent_throw";
            if is_adjacent
                || self.fault == "must_turn" && way == last
                || self.fault == "first_route" && self.best < NONE
            {
                continue;
            }
            let (mut ny, mut nx) = (y + dy, x + dx);
            while self.at(ny, nx) == Some(0)
                || self.fault == "slides_over_goal" && self.at(ny, nx) == Some(3)
            {
                (ny, nx) = (ny + dy, nx + dx);
            }
            let (sy, sx) =
                if self.fault == "stops_on_block" { (ny, nx) } else { (ny - dy, nx - dx) };
            let hit = self.at(ny, nx);
            if hit == Some(3) || hit == Some(1) && self.at(sy, sx) == Some(3) {
                self.best = self.best.min(used + 1);
                if self.returns_early {
                    return;
                }
            } else if hit.is_none() && self.fault == "edge_stops" && (sy, sx) != (y, x) {
                self.go(sy, sx, used + 1, way);
            } else if hit == Some(1) {
                if self.fault == "visited_marks"
                    && std::mem::replace(&mut self.seen[sy as usize][sx as usize], true)
                {
                    continue;
                }
                self.map[ny as usize][nx as usize] = i32::from(self.fault == "blocks_never_break");
                self.go(sy, sx, used + 1, way);
                self.map[ny as usize][nx as usize] = i32::from(self.fault != "blocks_not_restored");
            }
        }
    }
}

/// A fault's name may end in `+return`, for a search that returns as soon as it meets the goal.
pub fn answers(input: &str, fault: &str) -> String {
    let (returns_early, fault) = (fault.ends_with("+return"), fault.trim_end_matches("+return"));
    let mut numbers = input.split_whitespace().map(|word| word.parse::<i32>().unwrap());
    let (mut output, mut best) = (String::new(), NONE);
    for case in 1.. {
        let (mut width, mut height) =
            (numbers.next().unwrap() as usize, numbers.next().unwrap() as usize);
        if width == 0 {
            break;
        } else if fault == "sides_swapped" {
            (width, height) = (height, width);
        }
        let mut cells: Vec<_> = numbers.by_ref().take(width * height).collect();
        assert!(fault != "crash" || height < 4, "too tall");
        let start = cells.iter().position(|&cell| cell == 2).unwrap();
        cells[start] = i32::from(fault == "start_blocks");
        if fault == "twenty_wide" && width == 20 {
            cells.iter_mut().skip(19).step_by(20).for_each(|cell| *cell = 0);
        }
        let (map, seen) =
            (cells.chunks(width).map(<[i32]>::to_vec).collect(), vec![vec![false; width]; height]);
        let mut contestant = Contestant {
            fault,
            map,
            seen,
            returns_early,
            best: if fault == "not_reset" { best } else { NONE },
        };
        contestant.go((start / width) as i32, (start % width) as i32, 0, 4);
        best = contestant.best;
        let label = if fault == "labels" { format!("Case {case}: ") } else { String::new() };
        output += &format!("{label}{}\n", if best == NONE { -1 } else { best });
    }
    output
}

#[allow(dead_code, reason = "only the compiled copy runs it")]
fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    print!("{}", answers(&input, &std::env::args().nth(1).unwrap()));
}
