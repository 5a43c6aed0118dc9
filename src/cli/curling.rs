//! `curlmaze curling`

use std::process::ExitCode;

use curlmaze::{
    Kind, Status,
    curling::{Algorithm, Options, Rink, Search, Solution},
    format::{Reading, decode_text, write_moves},
};
use serde_json::json;

use crate::{
    input::{Input, each, read_bytes},
    options::{Limit, curling_options, limit_of, one_of},
    output::{Outcome, Progress, print_line, tell},
};

const NODES_PER_SLICE: u64 = 100_000;

/// Print the fewest throws for each curling board, or -1, as the judge expects
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  curlmaze curling boards.txt\n  curlmaze curling --limit none --moves < boards.txt"
)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The most throws allowed, or none [default: that of a link, or else 10]
    #[arg(long, value_name = "THROWS", help_heading = None)]
    limit: Option<Limit>,
    /// The search to use; all are exact
    #[arg(long, default_value = "pruning", value_parser = one_of::<Algorithm>())]
    algorithm: Algorithm,
    /// Give up on a board after this many positions, print ? for it and exit 1
    #[arg(long, default_value_t = 10 * Options::default().max_nodes, value_name = "NODES")]
    max_nodes: u64,
    /// Print the route after each answer
    #[arg(long)]
    moves: bool,
    /// Print a JSON object for each board
    #[arg(long, conflicts_with = "moves")]
    json: bool,
}

pub fn run(args: &Args) -> Outcome {
    let bytes = read_bytes(args.input.file.as_deref())?;
    // The judge's terminator alone is an input of no boards.
    if decode_text(&bytes)?.split_whitespace().eq(["0", "0"]) {
        return Ok(ExitCode::SUCCESS);
    }
    let mut code = ExitCode::SUCCESS;
    let Reading { puzzles, link_settings, .. } = args.input.parse(&bytes, Some(Kind::Curling))?;
    for (number, rink) in (1..).zip(each(puzzles, Rink::try_from)?) {
        let mut options = curling_options(limit_of(args.limit, link_settings.get(number - 1)));
        options.algorithm = args.algorithm;
        let solution = solve(&rink, options, number, args.max_nodes);
        if solution.status == Status::Stopped {
            let Solution { nodes, lower_bound, .. } = solution;
            tell(format_args!(
                "board {number}: stopped after {nodes} nodes; it needs at least {lower_bound} throws"
            ));
            code = ExitCode::FAILURE;
        }
        print_line(describe(&solution, args))?;
    }
    Ok(code)
}

fn solve(rink: &Rink, options: Options, number: usize, max_nodes: u64) -> Solution {
    let (mut search, mut progress, mut left) =
        (Search::new(rink, options), Progress::new(), max_nodes);
    while left > 0 && !search.advance(left.min(NODES_PER_SLICE)) {
        left = left.saturating_sub(NODES_PER_SLICE);
        progress.show(|| {
            let Solution { nodes, lower_bound, .. } = search.solution();
            format!("board {number}: at least {lower_bound} throws, {nodes} nodes")
        });
    }
    search.solution()
}

fn describe(solution: &Solution, args: &Args) -> String {
    let moves = solution.moves();
    if args.json {
        let throws =
            solution.throws.iter().map(|t| json!({ "from": t.from, "to": t.to, "broke": t.broke }));
        let (throws, Solution { status, lower_bound, nodes, .. }): (Vec<_>, _) =
            (throws.collect(), solution);
        return json!({ "status": status, "moves": moves, "throws": throws, "lowerBound": lower_bound, "nodes": nodes })
            .to_string();
    }
    let answer = match solution.status {
        Status::Solved => moves.len().to_string(),
        Status::Unsolvable => "-1".into(),
        _ => "?".into(),
    };
    if args.moves && !moves.is_empty() {
        format!("{answer} {}", write_moves(&moves))
    } else {
        answer
    }
}
