//! `curlmaze maze`

use std::process::ExitCode;

use curlmaze::{
    Board, Kind, Order, Status,
    format::{Reading, write_marks, write_moves},
    maze::{self, Algorithm, Diagonals, Options, Solution},
};
use serde_json::json;

use crate::{
    input::{Input, each},
    options::{GuideFlags, Rule, one_of},
    output::{Outcome, print, print_line, tell},
};

/// Search each maze and print its marked grid: 0 never entered, 1 wall, 2 route, 3 given up
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  curlmaze maze maze.txt --order URDL\n  curlmaze maze maze.txt --algorithm shortest --moves\n  curlmaze maze risks.txt --costs --algorithm dijkstra --diagonals if_clear --moves"
)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The search to use; all but backtrack mark only their route, and shortest is the fastest that finds a cheapest one
    #[arg(long, default_value = "backtrack", value_parser = one_of::<Algorithm>(), help_heading = None)]
    algorithm: Algorithm,
    /// The order in which directions are tried
    #[arg(long, default_value = "DRUL")]
    order: Order,
    #[command(flatten)]
    rule: Rule,
    #[command(flatten)]
    guide: GuideFlags,
    /// Stop all_routes or branch_and_bound after entering this many cells, print ? and exit 1
    #[arg(long, default_value_t = 10 * Options::default().max_nodes, value_name = "NODES")]
    max_nodes: u64,
    /// Print the cost and the route, or -1, in place of the grid; with no costs and no diagonals, the cost is the number of steps
    #[arg(long)]
    moves: bool,
    /// Print a JSON object for each maze
    #[arg(long, conflicts_with = "moves")]
    json: bool,
    /// Put the cells of the route into the JSON too
    #[arg(long, requires = "json")]
    path: bool,
}

pub fn run(args: &Args) -> Outcome {
    let Reading { puzzles, link_settings, .. } = args.input.read(Some(Kind::Maze))?;
    let mut options = Options::new(args.algorithm, args.order);
    (options.max_nodes, options.guide) = (args.max_nodes, args.guide.guide());
    let boards = each(puzzles, |puzzle| {
        let board = puzzle.into_board()?;
        options.check(&board).map(|_| board)
    })?;
    let mut code = ExitCode::SUCCESS;
    for (number, board) in (1..).zip(&boards) {
        options.diagonals = args.rule.or_own(link_settings.get(number - 1)).unwrap_or_default();
        let solution = maze::solve(board, options);
        let Solution { status, moves, cost, marks, visited, .. } = &solution;
        if *status == Status::Stopped {
            let best = match moves.len() {
                0 => "no route".into(),
                steps => format!("{steps} steps at best"),
            };
            tell(format_args!("maze {number}: stopped after {visited} cells, with {best} so far"));
            code = ExitCode::FAILURE;
        }
        let is_priced = board.grid().costs().is_some() || options.diagonals != Diagonals::Never;
        if is_priced && *status == Status::Solved && !options.is_exact(board) {
            let least = maze::solve(board, Options::shortest(options.diagonals)).cost;
            if least < *cost {
                tell(format_args!(
                    "maze {number}: this search is not exact; it pays {cost}, and --algorithm shortest {least}"
                ));
            }
        }
        if args.json {
            let mut result = json!({ "status": status, "moves": moves, "cost": cost, "marks": marks, "visited": visited });
            if args.path {
                result["path"] = json!(solution.path(board).collect::<Vec<_>>());
            }
            print_line(result)?;
        } else if *status == Status::Stopped {
            print_line("?")?;
        } else if args.moves {
            let route = format!("{cost} {}", write_moves(moves));
            print_line(if *status == Status::Solved { route.trim_end() } else { "-1" })?;
        } else {
            let gap = if number > 1 { "\n" } else { "" };
            print(format_args!("{gap}{}", marked_grid(board, &solution)))?;
            if *status != Status::Solved {
                tell(format_args!("maze {number}: there is no route"));
            }
        }
    }
    Ok(code)
}

fn marked_grid(board: &Board, solution: &Solution) -> String {
    let width = board.grid().width();
    let mut marks = solution.marks.clone().unwrap_or_else(|| board.grid().cells().to_vec());
    solution.path(board).for_each(|cell| marks[cell.row * width + cell.col] = 2);
    write_marks(&marks, width)
}
