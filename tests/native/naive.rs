//! Solvers that are too simple to be wrong, and share no code with the crate.

use std::collections::VecDeque;

pub type Rows = Vec<Vec<u8>>;
pub type At = (i32, i32);

pub fn delta(letter: char) -> At {
    match letter {
        'U' => (-1, 0),
        'D' => (1, 0),
        'L' => (0, -1),
        _ => (0, 1),
    }
}

fn get(rows: &Rows, (row, col): At) -> Option<u8> {
    rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
}

pub fn find(rows: &Rows, digit: u8) -> At {
    let row = rows.iter().position(|row| row.contains(&digit)).unwrap();
    (row as i32, rows[row].iter().position(|&cell| cell == digit).unwrap() as i32)
}

pub enum Throw {
    Wins,
    Fails,
    Rests(Rows, At),
}

pub fn throw(rows: &Rows, from: At, letter: char) -> Throw {
    let (dr, dc) = delta(letter);
    let mut at = from;
    loop {
        let next = (at.0 + dr, at.1 + dc);
        match get(rows, next) {
            Some(3) => return Throw::Wins,
            Some(1) if at != from => {
                let mut rows = rows.clone();
                rows[next.0 as usize][next.1 as usize] = 0;
                return Throw::Rests(rows, at);
            }
            None | Some(1) => return Throw::Fails,
            _ => at = next,
        }
    }
}

/// The fewest throws within the limit, and how many routes have that many.
pub fn fewest_from(rows: &Rows, stone: At, limit: usize) -> Option<(usize, usize)> {
    let mut layer = vec![(rows.clone(), stone)];
    for throws in 1..=limit {
        let (mut next, mut wins) = (vec![], 0);
        for (rows, stone) in &layer {
            for letter in "UDLR".chars() {
                match throw(rows, *stone, letter) {
                    Throw::Wins => wins += 1,
                    Throw::Rests(rows, stone) => next.push((rows, stone)),
                    Throw::Fails => {}
                }
            }
        }
        if wins > 0 || next.is_empty() {
            return (wins > 0).then_some((throws, wins));
        }
        layer = next;
    }
    None
}

pub fn fewest_throws(rows: &Rows, limit: usize) -> Option<usize> {
    fewest_from(rows, find(rows, 2), limit).map(|(throws, _)| throws)
}

/// Whether exactly the last of these throws wins.
pub fn wins(rows: &Rows, route: &str) -> bool {
    let (mut rows, mut stone) = (rows.clone(), find(rows, 2));
    for (made, letter) in (1..).zip(route.chars()) {
        match throw(&rows, stone, letter) {
            Throw::Rests(after, at) => (rows, stone) = (after, at),
            outcome => return matches!(outcome, Throw::Wins) && made == route.len(),
        }
    }
    false
}

pub fn fewest_steps(rows: &Rows) -> Option<usize> {
    let (mut queue, mut rows) = (VecDeque::from([(find(rows, 2), 0)]), rows.clone());
    while let Some((at, steps)) = queue.pop_front() {
        match get(&rows, at) {
            Some(3) => return Some(steps),
            None | Some(1) => continue,
            _ => rows[at.0 as usize][at.1 as usize] = 1,
        }
        queue.extend("UDLR".chars().map(delta).map(|(dr, dc)| ((at.0 + dr, at.1 + dc), steps + 1)));
    }
    None
}

pub fn walks_to_goal(rows: &Rows, route: &str) -> bool {
    let step = |at: At, (dr, dc): At| {
        Some((at.0 + dr, at.1 + dc)).filter(|&next| get(rows, next).is_some_and(|cell| cell != 1))
    };
    route.chars().map(delta).try_fold(find(rows, 2), step) == Some(find(rows, 3))
}

pub fn backtracking_marks(rows: &Rows, order: &str) -> Vec<u8> {
    fn visit(marks: &mut Rows, at: At, goal: At, order: &str) -> bool {
        if get(marks, at) != Some(0) {
            return false;
        }
        marks[at.0 as usize][at.1 as usize] = 2;
        let arrives = at == goal
            || order
                .chars()
                .map(delta)
                .any(|(dr, dc)| visit(marks, (at.0 + dr, at.1 + dc), goal, order));
        marks[at.0 as usize][at.1 as usize] = if arrives { 2 } else { 3 };
        arrives
    }
    let mut marks =
        rows.iter().map(|row| row.iter().map(|&cell| u8::from(cell == 1)).collect()).collect();
    visit(&mut marks, find(rows, 2), find(rows, 3), order);
    marks.concat()
}

/// Every route that enters no cell twice, in the order found. Without `unmarks`, those that a
/// search which never un-marks a cell still finds.
pub fn all_routes(rows: &Rows, order: &str, unmarks: bool) -> Vec<String> {
    fn go(rows: &mut Rows, at: At, route: String, how: (&str, bool), found: &mut Vec<String>) {
        let cell = rows.get_mut(at.0 as usize).and_then(|row| row.get_mut(at.1 as usize));
        match cell {
            Some(3) => found.push(route),
            Some(cell @ (0 | 2)) => {
                *cell = 1;
                for letter in how.0.chars() {
                    let (down, across) = delta(letter);
                    go(rows, (at.0 + down, at.1 + across), format!("{route}{letter}"), how, found);
                }
                rows[at.0 as usize][at.1 as usize] = u8::from(!how.1);
            }
            _ => {}
        }
    }
    let mut found = vec![];
    go(&mut rows.clone(), find(rows, 2), String::new(), (order, unmarks), &mut found);
    found
}

/// What a search of every throw answers if it marks where it has stopped, or else leaves blocks broken.
pub fn mistaken_throws(rows: &Rows, limit: usize, marks_visits: bool) -> Option<usize> {
    fn go(rows: &mut Rows, stone: At, left: usize, visited: &mut Option<Vec<At>>) -> Option<usize> {
        let letters = "RLUD".chars().filter(|_| left > 0);
        let answers =
            letters.filter_map(|letter| match (throw(rows, stone, letter), &mut *visited) {
                (Throw::Wins, _) => Some(1),
                (Throw::Rests(mut after, stop), Some(cells)) if !cells.contains(&stop) => {
                    cells.push(stop);
                    Some(go(&mut after, stop, left - 1, visited)? + 1)
                }
                (Throw::Rests(after, stop), None) => {
                    *rows = after;
                    Some(go(rows, stop, left - 1, visited)? + 1)
                }
                _ => None,
            });
        answers.min()
    }
    let start = find(rows, 2);
    go(&mut rows.clone(), start, limit, &mut marks_visits.then(|| vec![start]))
}
