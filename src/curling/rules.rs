//! The rules of Curling 2.0. Every route that leaves this crate has been through [`Rink::throw`].

use crate::{
    error::{Error, Result},
    grid::{Board, Cell, Direction, Kind, Label, Puzzle},
    motion::{Motion, Outcome, play_out},
    trace::{Event, Step},
};

/// A board that is legal for curling. Throwing moves its start, which is where the stone lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rink {
    pub(crate) board: Board,
}

impl Rink {
    /// Checks that the board is at most 64 by 64 and that its start is not its goal.
    pub fn new(board: Board) -> Result<Self> {
        Kind::Curling.check(&board.grid, Some(board.start), Some(board.goal))?;
        Ok(Self { board })
    }

    /// Reads rows of 0 ice, 1 block, 2 start and 3 goal.
    pub fn from_rows(rows: &[impl AsRef<[u8]>]) -> Result<Self> {
        Self::new(Board::from_rows(rows)?)
    }

    /// The blocks, the stone and the goal as they stand.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn stone(&self) -> Cell {
        self.board.start
    }

    /// Throws the stone. The rink changes only if the stone comes to rest against a block.
    pub fn throw(&mut self, direction: Direction) -> Motion {
        let Board { grid, start: stone, goal } = &mut self.board;
        let (from, mut to) = (*stone, *stone);
        while to != *goal && grid.is_open(to.step(direction)) {
            to = to.step(direction);
        }
        let ahead = to.step(direction);
        let (outcome, broke) = if to == *goal {
            (Outcome::Goal, None)
        } else if !grid.is_blocked(ahead) {
            (Outcome::OffBoard, None)
        } else if to == from {
            (Outcome::Blocked, None)
        } else {
            grid.set_blocked(ahead, false);
            *stone = to;
            (Outcome::Moved, Some(ahead))
        };
        Motion { direction, from, to, broke, outcome }
    }

    /// Takes back the latest throw.
    pub(crate) fn take_back(&mut self, motion: &Motion) {
        self.board.start = motion.from;
        if let Some(block) = motion.broke {
            self.board.grid.set_blocked(block, true);
        }
    }

    /// Plays throws on a copy, up to and including the first that wins, loses or is refused.
    pub fn replay(&self, moves: &[Direction]) -> Vec<Motion> {
        let mut rink = self.clone();
        play_out(moves, |direction| rink.throw(direction))
    }
}

impl From<Rink> for Puzzle {
    fn from(rink: Rink) -> Self {
        Self { kind: Kind::Curling, draft: rink.board.into(), label: Label::default() }
    }
}

impl TryFrom<Puzzle> for Rink {
    type Error = Error;

    fn try_from(puzzle: Puzzle) -> Result<Self> {
        Self::new(puzzle.into_board()?)
    }
}

/// The block that a step of a search puts back: the one that had stopped the throw now undone.
pub fn restored_block(step: &Step) -> Option<Cell> {
    let direction = step.direction.filter(|_| step.event == Event::Return)?;
    Some(step.from.step(direction))
}

/// The cells that a throw slides into, in order.
pub(super) fn cells_entered(motion: &Motion) -> impl Iterator<Item = Cell> + use<> {
    let Motion { from, to, direction, .. } = *motion;
    std::iter::successors(Some(from), move |&cell| (cell != to).then(|| cell.step(direction)))
        .skip(1)
}
