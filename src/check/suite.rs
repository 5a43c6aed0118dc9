//! Test boards that are legal at the judge: 2 to 20 wide and 1 to 20 high.

use super::{LIMIT, model::Model, true_answer};
use crate::{
    curling::{Algorithm, Options, Rink, solve},
    grid::{Board, Cell, Grid, Shape},
    motion::Status,
    random::Random,
};

const BOARDS: usize = 100;
const LARGE_BOARDS: usize = 16;
const MOST_SIDE: usize = 20;
/// The boards aimed at mistakes are small enough to work through on paper.
const SMALL_AREA: usize = 30;
const POOL: usize = 6000;
/// Each model is caught this many times, so that a program written a little differently is too.
const CATCHES: usize = 3;

/// The same 100 boards every time, chosen to tell mistakes apart, with the small ones first.
pub fn test_boards() -> Vec<Rink> {
    let random = &mut Random::new(3009);
    let pool = by_area(&(0..POOL).map(|_| small_board(random)).collect::<Vec<_>>());

    let mut boards: Vec<_> =
        (LIMIT - 1..=LIMIT + 2).flat_map(|throws| tunnels(throws + 2, throws)).collect();
    boards.extend(tunnels(MOST_SIDE, 1));
    for model in Model::all() {
        let catches = |rink: &&Rink| model.answer(rink, None) != true_answer(rink, Some(LIMIT));
        let missing = CATCHES.saturating_sub(boards.iter().filter(catches).take(CATCHES).count());
        // The mistakes about limits and about several boards are caught by the tunnels.
        for _ in 0..missing {
            let found = pool.iter().find(|rink| catches(rink) && !boards.contains(rink));
            boards.extend(found.cloned());
        }
    }
    // The rest are for mistakes that have no model, so they have routes that go somewhere.
    boards.truncate(BOARDS - LARGE_BOARDS);
    while boards.len() < BOARDS {
        let rink = if boards.len() < BOARDS - LARGE_BOARDS {
            small_board(random)
        } else {
            large_board(random)
        };
        if true_answer(&rink, Some(LIMIT)) >= Some(3) && is_quick(&rink) && !boards.contains(&rink)
        {
            boards.push(rink);
        }
    }
    by_area(&boards)
}

/// Random boards of every size and density. The same seed gives the same boards.
pub fn random_boards(seed: u64) -> impl Iterator<Item = Rink> {
    let mut random = Random::new(seed);
    std::iter::repeat_with(move || {
        let most = [5, 8, 12, MOST_SIDE][random.below(4)];
        let shape = Shape { width: random.between(2, most), height: random.between(1, most) };
        if random.percent(10) { large_board(&mut random) } else { board(shape, &mut random) }
    })
}

/// Whether even a program with no limit and no pruning gets through the board at once.
fn is_quick(rink: &Rink) -> bool {
    let options = Options { max_throws: None, max_nodes: 20_000, algorithm: Algorithm::Exhaustive };
    solve(rink, options).status != Status::Stopped
}

fn by_area(boards: &[Rink]) -> Vec<Rink> {
    let mut boards = boards.to_vec();
    boards.sort_by_key(|rink| rink.board.grid.shape.area());
    boards
}

fn small_board(random: &mut Random) -> Rink {
    let width = random.between(2, 8);
    board(Shape { width, height: random.between(1, (SMALL_AREA / width).min(8)) }, random)
}

/// At least one side is the judge's largest, where arrays overflow.
fn large_board(random: &mut Random) -> Rink {
    let other = if random.percent(50) { MOST_SIDE } else { random.between(2, MOST_SIDE) };
    let (width, height) = if random.percent(50) { (MOST_SIDE, other) } else { (other, MOST_SIDE) };
    board(Shape { width, height }, random)
}

fn board(shape: Shape, random: &mut Random) -> Rink {
    let density = random.between(15, 60);
    let mut grid = Grid::filled(shape, false);
    let start = random.below(shape.area());
    let goal = (start + random.between(1, shape.area() - 1)) % shape.area();
    for index in (0..shape.area()).filter(|&index| index != start && index != goal) {
        grid.set_blocked(shape.cell(index), random.percent(density));
    }
    Rink { board: Board { grid, start: shape.cell(start), goal: shape.cell(goal) } }
}

/// Straight lanes of this length that take this many throws: one rightwards and one upwards.
fn tunnels(length: usize, throws: usize) -> [Rink; 2] {
    let lane = |shape: Shape, cell: &dyn Fn(usize) -> Cell| {
        let mut grid = Grid::filled(shape, false);
        (2..=throws).for_each(|along| grid.set_blocked(cell(along), true));
        Rink { board: Board { grid, start: cell(0), goal: cell(length - 1) } }
    };
    [
        lane(Shape { width: length, height: 1 }, &|along| Cell::new(0, along)),
        lane(Shape { width: 2, height: length }, &|along| Cell::new(length - 1 - along, 1)),
    ]
}
