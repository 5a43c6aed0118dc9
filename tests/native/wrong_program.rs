//! A contestant's solution with a switch for each fault, written apart from the crate's models.
//!
//! The tests call it in place, and also compile this file alone to get a program to stress.

use std::{collections::VecDeque, io::Read};

const NONE: i32 = 1000;
const SIDE: usize = 24;

/// Switches joined by `+`: faults, and the harmless `return`, `eleventh`, `loose`, `unpruned` and
/// an order of directions such as `ULDR`.
#[derive(Clone, Copy)]
struct Switches<'a>(&'a str);

impl Switches<'_> {
    fn has(self, switch: &str) -> bool {
        self.0.split('+').any(|given| given == switch)
    }

    fn ways(self) -> Vec<(i32, i32)> {
        let order = self.0.split('+').find(|word| word.starts_with(char::is_uppercase));
        let way = |letter| [(-1, 0), (1, 0), (0, -1), (0, 1)]["UDLR".find(letter).unwrap()];
        order.unwrap_or("RDLU").chars().map(way).collect()
    }
}

struct Contestant<'a> {
    switches: Switches<'a>,
    width: i32,
    height: i32,
    /// Never cleared between boards.
    map: [[i32; SIDE]; SIDE],
    seen: [[bool; SIDE]; SIDE],
    best: i32,
}

impl Contestant<'_> {
    fn has(&self, switch: &str) -> bool {
        self.switches.has(switch)
    }

    fn cell(&mut self, y: i32, x: i32) -> &mut i32 {
        let wrap = |at: i32, side| if at < 0 { at + side } else { at } as usize;
        &mut self.map[wrap(y, self.height)][wrap(x, self.width)]
    }

    fn at(&mut self, y: i32, x: i32) -> Option<i32> {
        let (mut top, mut left, mut right) = (0, 0, self.width);
        if self.has("reads_outside") {
            (top, left) = (-self.height, -self.width);
        }
        right -= i32::from(self.has("last_column"));
        top += i32::from(self.has("first_row"));
        if (top..self.height).contains(&y) && (left..right).contains(&x) {
            return Some(*self.cell(y, x));
        }
        let sees_old_goal = self.has("leftover_cells") && y >= 0 && x >= 0 && *self.cell(y, x) == 3;
        sees_old_goal.then_some(3)
    }

    fn limit(&self) -> i32 {
        let limits = [("limit_nine", 9), ("limit_eleven", 11), ("no_limit", NONE - 1)];
        limits.into_iter().find(|(fault, _)| self.has(fault)).map_or(10, |(_, limit)| limit)
    }

    fn slide(&mut self, y: i32, x: i32, (dy, dx): (i32, i32)) -> (i32, i32) {
        let (mut ny, mut nx) = (y + dy, x + dx);
        while self.at(ny, nx) == Some(0)
            || self.has("slides_over_goal") && self.at(ny, nx) == Some(3)
        {
            (ny, nx) = (ny + dy, nx + dx);
        }
        (ny, nx)
    }

    fn go(&mut self, y: i32, x: i32, used: i32, last: usize) {
        let is_pruned = !self.has("unpruned") && used >= self.best + i32::from(self.has("loose"));
        if used >= self.limit() + i32::from(self.has("eleventh")) || is_pruned {
            return;
        }
        for (way, (dy, dx)) in self.switches.ways().into_iter().enumerate() {
            let beside = self.at(y + dy, x + dx);
            if beside == Some(1) && !self.has("adjacent_throw")
                || beside == Some(3) && self.has("adjacent_goal")
                || self.has("must_turn") && way == last
                || self.has("first_route") && self.best < NONE
            {
                continue;
            }
            let (ny, nx) = self.slide(y, x, (dy, dx));
            let (sy, sx) = if self.has("stops_on_block") { (ny, nx) } else { (ny - dy, nx - dx) };
            let hit = self.at(ny, nx);
            if hit == Some(3) || hit == Some(1) && self.at(sy, sx) == Some(3) {
                self.best = self.best.min(used + 1);
                if self.has("return") {
                    return;
                }
            } else if hit.is_none() && self.has("gives_up_early") {
                return;
            } else if hit.is_none() && self.has("edge_stops") && (sy, sx) != (y, x) {
                self.go(sy, sx, used + 1, way);
            } else if hit == Some(1) {
                if self.has("visited_marks")
                    && std::mem::replace(&mut self.seen[sy as usize][sx as usize], true)
                {
                    continue;
                }
                *self.cell(ny, nx) = i32::from(self.has("blocks_never_break"));
                self.go(sy, sx, used + 1, way);
                *self.cell(ny, nx) = i32::from(!self.has("blocks_not_restored"));
            }
        }
    }

    /// Breadth first, where every entry's copy of the board has turned out to be the same board.
    fn go_with_shared_rows(&mut self, y: i32, x: i32) {
        let mut queue = VecDeque::from([(y, x, 1)]);
        while let Some((y, x, throws)) = queue.pop_front() {
            for (dy, dx) in self.switches.ways() {
                let (ny, nx) = self.slide(y, x, (dy, dx));
                if self.at(ny, nx) == Some(3) {
                    self.best = throws;
                    return;
                } else if self.at(ny, nx) == Some(1) && (ny - dy, nx - dx) != (y, x) {
                    *self.cell(ny, nx) = 0;
                    queue.push_back((ny - dy, nx - dx, throws + 1));
                }
            }
        }
    }
}

pub fn answers(input: &str, switches: &str) -> String {
    let switches = Switches(switches);
    let mut numbers = input.split_whitespace().map(|word| word.parse::<i32>().unwrap());
    let (map, seen) = ([[0; SIDE]; SIDE], [[false; SIDE]; SIDE]);
    let mut me = Contestant { switches, width: 0, height: 0, map, seen, best: NONE };
    let mut output = String::new();
    for case in 1.. {
        (me.width, me.height) = (numbers.next().unwrap(), numbers.next().unwrap());
        if me.width == 0 {
            break;
        } else if switches.has("sides_swapped") {
            (me.width, me.height) = (me.height, me.width);
        }
        assert!(!switches.has("crash") || me.height < 4, "too tall");
        let mut start = (0, 0);
        for (y, x) in
            (0..me.width * me.height).map(|at| (at / me.width, at % me.width)).collect::<Vec<_>>()
        {
            let digit = numbers.next().unwrap();
            let is_lost = switches.has("twenty_wide") && x == 19;
            *me.cell(y, x) = if is_lost { 0 } else { digit };
            if digit == 2 {
                (start, *me.cell(y, x)) = ((y, x), i32::from(switches.has("start_blocks")));
            }
        }
        me.seen = seen;
        if !switches.has("not_reset") {
            me.best = NONE;
        }
        if switches.has("shared_rows") {
            me.go_with_shared_rows(start.0, start.1);
        } else {
            me.go(start.0, start.1, 0, 4);
        }
        let label = if switches.has("labels") { format!("Case {case}: ") } else { String::new() };
        output += &format!("{label}{}\n", if me.best > me.limit() { -1 } else { me.best });
    }
    output
}

#[allow(dead_code, reason = "only the compiled copy runs it")]
fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    print!("{}", answers(&input, &std::env::args().nth(1).unwrap()));
}
