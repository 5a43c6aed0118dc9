//! The maze problems, which each take one maze a run. `judges` says how they differ.

mod cases;
mod heavy;
mod input;
pub(super) mod judges;
mod marks;
mod models;
mod output;
mod printout;
mod program;
mod ruling;
mod search;
mod world;

use judges::{Cells, Ends, Judge, Task};
pub(super) use models::Program;
pub use printout::{printed_grids, printed_maze};

use super::{
    Mistake, Remark, Ruling, answer::Answer, case::Case, diagnosis::AnyModel, problem::Rules,
    stress::Probe,
};
use crate::{
    error::{Cause, Result},
    format::Note,
    grid::{Cell, Direction, Order, Shape},
    maze::{self, Algorithm, Options},
    motion::Status,
    random::Random,
};

/// What we take "few enough routes to print" to mean.
const MOST_PRINTED_ROUTES: usize = 2000;
/// Python makes so many calls within a second, even if it copies the route for each.
const LIGHT_CALLS: u64 = 20_000;

impl Rules for Judge {
    fn cases_per_run(&self) -> usize {
        1
    }

    fn read_input(&self, text: &str) -> Result<(Vec<Case>, Vec<Note>)> {
        Ok((vec![input::read(self, text)?], vec![]))
    }

    fn write_input(&self, cases: &[Case]) -> String {
        cases.iter().map(|case| input::write(self, case)).collect()
    }

    fn is_legal(&self, case: &Case) -> bool {
        let (Shape { width, height }, (fewest, most)) = (case.grid.shape, self.sides);
        let is_on_border = |Cell { row, col }: &Cell| {
            [0, height - 1].contains(row) || [0, width - 1].contains(col)
        };
        let mut border = case.grid.shape.cells().filter(is_on_border);
        let has_legal_walls = match self.cells {
            Cells::WallList { most } => (1..=most).contains(&case.grid.blocks().count()),
            Cells::Rows { .. } => !self.is_walled || border.all(|cell| case.grid.is_blocked(cell)),
        };
        let has_legal_routes = || match (self.task, case.board()) {
            (Task::ShortestRoute, _) => has_one_shortest_route(case),
            (Task::EveryRoute(order), Some(board)) => {
                maze::list_routes(&board, order, MOST_PRINTED_ROUTES).is_complete
            }
            _ => true,
        };
        width.min(height) >= fewest
            && width.max(height) <= most
            && has_legal_walls
            && self.can_ask(case)
            && has_legal_routes()
    }

    fn can_ask(&self, case: &Case) -> bool {
        let shape = case.grid.shape;
        let corners = (Cell::default(), shape.cell(shape.area() - 1));
        case.start != case.goal
            && (case.grid.is_open(case.goal) || matches!(self.cells, Cells::WallList { .. }))
            && (self.ends != Ends::Corners || (case.start, case.goal) == corners)
            && self.fixed_side().is_none_or(|side| shape == Shape { width: side, height: side })
            && (!self.task.promises_route() || shortest_route(case).is_some())
    }

    fn is_light(&self, case: &Case) -> bool {
        case.area() as u64 <= LIGHT_CALLS && calls_for_every_route(case, LIGHT_CALLS).is_some()
    }

    fn test_cases(&self) -> Vec<Case> {
        cases::test_cases(self)
    }

    fn random_case(&self, random: &mut Random) -> Case {
        cases::random_case(self, random)
    }

    fn heaviest(&self) -> Vec<Case> {
        vec![heavy::heaviest(self)]
    }

    fn probes(&self) -> Vec<Probe> {
        heavy::probes(self)
    }

    fn read_output(&self, cases: &[Case], text: &str) -> (Vec<Answer>, Vec<Remark>) {
        let mut remarks = vec![];
        let read = |case| output::read(self.task, case, text, &mut remarks);
        (cases.iter().map(read).collect(), remarks)
    }

    fn judge(&self, case: &Case, answer: &Answer) -> Option<Ruling> {
        ruling::rule(self, case, answer)
    }

    fn too_hard(&self, _: usize) -> Cause {
        Cause::TooManyRoutes
    }

    fn mistakes(&self) -> Vec<Mistake> {
        models::mistakes_in(self)
    }

    fn models(&self, mistakes: &[Mistake]) -> Vec<AnyModel> {
        Program::all_with(self, mistakes).map(AnyModel::from).collect()
    }
}

fn shortest_route(case: &Case) -> Option<Vec<Direction>> {
    let solution = maze::solve(&case.board()?, Options::new(Algorithm::Shortest, Order::default()));
    (solution.status == Status::Solved).then_some(solution.moves)
}

/// There is a second shortest route just if one survives a wall on some cell of the first.
fn has_one_shortest_route(case: &Case) -> bool {
    let (Some(board), Some(route)) = (case.board(), shortest_route(case)) else { return false };
    let mut between = maze::route_cells(&board, &route).take(route.len()).skip(1);
    between.all(|cell| {
        let mut barred = case.clone();
        barred.grid.set_blocked(cell, true);
        shortest_route(&barred).is_none_or(|other| other.len() > route.len())
    })
}

/// The calls of a search that tries every route, even on past the goal, unless there are over `most`.
fn calls_for_every_route(case: &Case, most: u64) -> Option<u64> {
    let (mut grid, mut count) = (case.grid.clone(), 1);
    let mut calls = vec![(case.start, Direction::ALL.into_iter())];
    grid.set_blocked(case.start, true);
    while let Some((here, directions)) = calls.last_mut() {
        match directions.map(|direction| here.step(direction)).find(|&next| grid.is_open(next)) {
            Some(_) if count == most => return None,
            Some(next) => {
                grid.set_blocked(next, true);
                calls.push((next, Direction::ALL.into_iter()));
                count += 1;
            }
            None => {
                grid.set_blocked(*here, false);
                calls.pop();
            }
        }
    }
    Some(count)
}

/// Every order, with the tutorial's first, since it is the likeliest where several fit.
fn orders() -> impl Iterator<Item = Order> {
    [Order::default()].into_iter().chain(Order::all().filter(|&order| order != Order::default()))
}
