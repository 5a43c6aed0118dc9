//! A rectangle of open and blocked cells.

use std::fmt;

use serde::Serialize;

use super::{Direction, Kind};
use crate::error::{Cause, Result};

/// A place on a board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Cell {
    /// Row 0 is the top.
    pub row: usize,
    /// Column 0 is the left.
    pub col: usize,
}

impl Cell {
    /// The cell at this row and column.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The next cell. Past the top or left edge it wraps to one that no grid contains.
    pub(crate) fn step(self, direction: Direction) -> Self {
        let (rows, cols) = direction.delta();
        Self::new(self.row.wrapping_add_signed(rows), self.col.wrapping_add_signed(cols))
    }

    /// The Manhattan distance.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.col)
    }
}

/// The size of a grid, and the arithmetic that follows from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub width: usize,
    pub height: usize,
}

impl Shape {
    pub fn area(self) -> usize {
        self.width * self.height
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.col < self.width
    }

    pub fn index(self, cell: Cell) -> usize {
        cell.row * self.width + cell.col
    }

    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.width, index % self.width)
    }

    pub fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        Some(cell.step(direction)).filter(|&next| self.contains(next))
    }

    /// Every cell, row after row.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Cell::new(row, col)))
    }
}

/// Open and blocked cells: at least one, and at most 4096 a side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(crate) shape: Shape,
    cells: Vec<u8>,
}

impl Grid {
    /// Takes the cells row after row, 0 for open and 1 for blocked.
    pub fn new(width: usize, height: usize, cells: Vec<u8>) -> Result<Self> {
        let shape = Kind::Maze.shape(width as u64, height as u64)?;
        if cells.len() != shape.area() {
            return Err(Cause::CellCount { expected: shape.area(), found: cells.len() }.into());
        }
        // The fold has no early exit, so it is vectorised; the slow scan only runs to report.
        if cells.iter().fold(0, |all, cell| all | cell) > 1
            && let Some(index) = cells.iter().position(|&cell| cell > 1)
        {
            let found = cells[index].to_string();
            return Err(Cause::UnknownCell { found }.at(shape.cell(index)));
        }
        Ok(Self { shape, cells })
    }

    pub(crate) fn filled(shape: Shape, blocked: bool) -> Self {
        Self { shape, cells: vec![blocked.into(); shape.area()] }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.shape.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.shape.height
    }

    /// The cells row after row, 0 for open and 1 for blocked.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// Whether the cell is on the grid and open.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.shape.contains(cell) && self.cells[self.shape.index(cell)] == 0
    }

    /// Whether the cell is on the grid and blocked.
    pub fn is_blocked(&self, cell: Cell) -> bool {
        self.shape.contains(cell) && self.cells[self.shape.index(cell)] == 1
    }

    pub(crate) fn set_blocked(&mut self, cell: Cell, blocked: bool) {
        self.cells[self.shape.index(cell)] = blocked.into();
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks_exact(self.shape.width)
    }

    pub(crate) fn blocks(&self) -> impl Iterator<Item = Cell> {
        self.shape.cells().filter(|&cell| self.is_blocked(cell))
    }
}
