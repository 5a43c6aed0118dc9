//! Hill climbing: change a cell or move an end, solve again, and keep the change unless par falls.

use super::workshop::{Stage, Workshop};
use crate::{
    curling::rules::cells_entered,
    grid::{Board, Cell},
};

pub(super) struct Climber {
    stage: Stage,
}

impl Climber {
    /// Starts from a crowded copy of `longest`, since long routes need crowded boards.
    pub fn new(longest: &Stage, shop: &mut Workshop) -> Self {
        let mut stage = longest.clone();
        for cell in shop.shape.cells().filter(longest.spare_cells()) {
            stage.rink.board.grid.set_blocked(cell, true);
        }
        Self { stage }
    }

    /// Tries one change, and returns the new stage if it is kept and the recipe accepts it.
    pub fn try_change(&mut self, shop: &mut Workshop) -> Option<&Stage> {
        let mut rink = self.stage.rink.clone();
        for _ in 0..shop.random.between(1, 2) {
            let cell = self.pick_cell(shop);
            change(&mut rink.board, cell, shop);
        }
        let (route, is_accepted) = shop.judge(&rink, shop.recipe.throws);
        // A rare step down lets the search leave a local peak. A large board has to climb
        // further between two of them.
        let allowed_fall = usize::from(shop.random.below(shop.shape.area()) == 0);
        let is_kept = !route.is_empty() && route.len() + allowed_fall >= self.stage.route.len();
        if is_kept {
            self.stage = Stage { rink, route };
        }
        (is_kept && is_accepted).then_some(&self.stage)
    }

    /// Any cell, or more often one beside the best route, since only such a change can raise par.
    fn pick_cell(&self, shop: &mut Workshop) -> Cell {
        let anywhere = shop.random.cell(shop.shape);
        if shop.random.percent(30) {
            return anywhere;
        }
        let motions = self.stage.rink.replay(&self.stage.route);
        let on_route: Vec<_> = motions.iter().flat_map(cells_entered).collect();
        let cell = shop.random.pick(&on_route).unwrap_or(anywhere);
        let mut nudge = |at: usize, length: usize| {
            (at + shop.random.below(5)).saturating_sub(2).min(length - 1)
        };
        Cell::new(nudge(cell.row, shop.shape.height), nudge(cell.col, shop.shape.width))
    }
}

fn change(board: &mut Board, cell: Cell, shop: &mut Workshop) {
    if cell == board.start || cell == board.goal {
        return;
    }
    let end = match shop.random.below(8) {
        0 => &mut board.start,
        1 => &mut board.goal,
        _ => return board.grid.set_blocked(cell, board.grid.is_open(cell)),
    };
    board.grid.set_blocked(std::mem::replace(end, cell), shop.random.percent(50));
    board.grid.set_blocked(cell, false);
}
