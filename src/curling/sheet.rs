//! The rink as the fast searches see it: one array with a rim, so a slide needs no edge test.

use super::Rink;
use crate::grid::{Cell, Direction, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tile {
    Ice,
    Block,
    Goal,
    Rim,
}

/// A place is an index into `tiles`.
#[derive(Clone)]
pub(super) struct Sheet {
    pub tiles: Vec<Tile>,
    pub shape: Shape,
    /// Rows are a power of two apart, so that a place gives its cell without a division.
    row_shift: u32,
    pub start: usize,
    pub goal: usize,
}

impl Sheet {
    pub fn new(rink: &Rink) -> Self {
        let board = &rink.board;
        let shape = board.grid.shape;
        // The rim between two rows serves as both the right of a row and the left of the next.
        let row_shift = shape.width.ilog2() + 1;
        let tiles = vec![Tile::Rim; (shape.height + 2) << row_shift];
        let mut sheet = Self { tiles, shape, row_shift, start: 0, goal: 0 };
        for (row, cells) in board.grid.rows().enumerate() {
            let first = sheet.place(Cell::new(row, 0));
            for (tile, &cell) in sheet.tiles[first..].iter_mut().zip(cells) {
                *tile = if cell == 0 { Tile::Ice } else { Tile::Block };
            }
        }
        sheet.goal = sheet.place(board.goal);
        sheet.tiles[sheet.goal] = Tile::Goal;
        sheet.start = sheet.place(board.start);
        sheet
    }

    pub fn place(&self, cell: Cell) -> usize {
        (cell.row + 1) << self.row_shift | cell.col
    }

    pub fn cell(&self, place: usize) -> Cell {
        Cell::new((place >> self.row_shift).wrapping_sub(1), place & ((1 << self.row_shift) - 1))
    }

    #[inline]
    pub fn next(&self, place: usize, direction: Direction) -> usize {
        let (rows, cols) = direction.delta();
        place.wrapping_add_signed((rows << self.row_shift) + cols)
    }

    /// The last ice cell of a slide from `place` (or `place` itself), and the place after it.
    #[inline]
    pub fn slide(&self, place: usize, direction: Direction) -> (usize, usize) {
        let (mut last, mut ahead) = (place, self.next(place, direction));
        while self.tiles[ahead] == Tile::Ice {
            (last, ahead) = (ahead, self.next(ahead, direction));
        }
        (last, ahead)
    }
}
