//! How many throws a board has room for, so that more can be refused without a search.

use crate::grid::Shape;

/// The most throws that are worth searching for. For one row, and up to 25 cells, no board takes more.
pub(super) fn most_throws(shape: Shape) -> usize {
    // Found by trying every board, as the tests do again.
    match (shape.width.min(shape.height), shape.width.max(shape.height)) {
        (2, length @ ..=12) => length - 1,
        (3, 3) => 3,
        (3, 4) => 4,
        (3, 5) => 7,
        (3, 6) => 9,
        (3, 7) => 11,
        (3, 8) | (5, 5) => 13,
        (4, 4) => 6,
        (4, 5) => 10,
        (4, 6) => 12,
        // Each throw but the last breaks a block, and the two ends and the first slide need ice.
        (1, length) => length.saturating_sub(2).max(1),
        // This is not proved. The hardest boards above, and the generator's, stay well below it.
        _ => shape.area() * 2 / 3,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Cell, Direction};

    /// Notes the fewest throws that enter each cell, which is par if that cell is the goal.
    fn explore(shape: Shape, blocks: u32, stone: Cell, made: usize, fewest: &mut [usize]) {
        for direction in Direction::ALL {
            let mut at = stone;
            while let Some(next) = shape.neighbour(at, direction) {
                let index = shape.index(next);
                if blocks >> index & 1 == 1 {
                    if at != stone {
                        explore(shape, blocks ^ 1 << index, at, made + 1, fewest);
                    }
                    break;
                }
                (at, fewest[index]) = (next, fewest[index].min(made + 1));
            }
        }
    }

    fn most_of_every_board(shape: Shape) -> usize {
        let mut most = 0;
        let is_in_first_quarter =
            |cell: &Cell| 2 * cell.row < shape.height && 2 * cell.col < shape.width;
        for start in shape.cells().filter(is_in_first_quarter) {
            let start_bit = 1 << shape.index(start);
            for blocks in (0..1 << shape.area()).filter(|blocks| blocks & start_bit == 0) {
                let mut fewest = [usize::MAX; 32];
                explore(shape, blocks, start, 0, &mut fewest);
                let goals = (0..shape.area()).filter(|goal| (blocks | start_bit) >> goal & 1 == 0);
                let pars = goals.map(|goal| fewest[goal]).filter(|&par| par < usize::MAX);
                most = pars.fold(most, usize::max);
            }
        }
        most
    }

    /// `CURLMAZE_ROOM=25` checks the whole table, which takes many minutes.
    #[test]
    fn the_most_throws_are_those_of_the_hardest_board() {
        let cells = std::env::var("CURLMAZE_ROOM").map_or(20, |cells| cells.parse().unwrap());
        for height in 1..=5 {
            for width in height.max(2)..=12.min(cells / height) {
                let shape = Shape { width, height };
                assert_eq!(most_throws(shape), most_of_every_board(shape), "{width} by {height}");
            }
        }
    }
}
