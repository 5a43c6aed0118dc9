//! `curlmaze check`, and the explanation that it shares with `curlmaze stress`.

use std::{path::PathBuf, process::ExitCode};

use curlmaze::{
    Kind, Puzzle,
    check::{Mistake, Row, check_output, test_boards},
    curling::{Options, Rink, solve},
    format::{
        Format, ReadOptions, Settings, encode_link, parse_puzzles, write_moves, write_puzzles,
    },
};

use crate::{
    input::{read_bytes, rinks},
    options::LOCAL_PAGE,
    output::{Outcome, print, tell},
};

const WRONG_ROWS_SHOWN: usize = 10;

/// Judge a program's output for some boards, and name the likely mistake
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  curlmaze check --test-input > in.txt\n  ./solution < in.txt > out.txt\n  curlmaze check in.txt out.txt"
)]
pub struct Args {
    /// The boards, in the judge's format
    #[arg(required_unless_present = "test_input")]
    input: Option<PathBuf>,
    /// What the program printed for them; - for standard input
    #[arg(required_unless_present = "test_input")]
    output: Option<PathBuf>,
    /// Print 100 boards that tell the usual mistakes apart, and stop
    #[arg(long, conflicts_with = "input")]
    test_input: bool,
    /// The address of the page, for the link to the board
    #[arg(long, default_value = LOCAL_PAGE, value_name = "ADDRESS")]
    page: String,
}

pub fn run(args: &Args) -> Outcome {
    if args.test_input {
        return print(judge_input(&test_boards())?).map(|()| ExitCode::SUCCESS);
    }
    let reading =
        parse_puzzles(read_bytes(args.input.as_deref())?, ReadOptions::of_kind(Kind::Curling))?;
    reading.notes.iter().take(1).for_each(|note| tell(format_args!("note: {note}")));
    let boards = rinks(reading.puzzles)?;
    let report = check_output(&boards, read_bytes(args.output.as_deref())?)?;

    let right = report.rows.iter().filter(|row| row.actual == Some(row.expected)).count();
    tell(format_args!("{right} of {} answers are right.", boards.len()));
    for (number, row) in
        (1..).zip(&report.rows).filter(|(_, row)| row.is_wrong()).take(WRONG_ROWS_SHOWN)
    {
        tell(format_args!("  board {number}: {}", compare(row)));
    }
    report.remarks.iter().for_each(|remark| tell(format_args!("Format: {remark}.")));
    if let Some(index) = report.smallest_wrong {
        tell(format_args!("The smallest wrong board is number {}:", index + 1));
        print(judge_input(&boards[index..=index])?)?;
        explain(&boards[index], Some(&report.rows[index]), &args.page);
        name_mistakes(&report.mistakes);
    }
    Ok(if report.is_accepted() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

pub fn judge_input(boards: &[Rink]) -> Outcome<String> {
    let puzzles: Vec<_> = boards.iter().cloned().map(Puzzle::from).collect();
    Ok(write_puzzles(&puzzles, Format::Judge)?)
}

fn compare(row: &Row) -> String {
    format!(
        "expected {}, actual {}",
        row.expected,
        row.actual.map_or("nothing".into(), |actual| actual.to_string())
    )
}

/// Tells the right answer for a board, its route and its link.
pub fn explain(rink: &Rink, row: Option<&Row>, page: &str) {
    row.into_iter().for_each(|row| tell(format_args!("Answer: {}.", compare(row))));
    let route = solve(rink, Options::with_limit(None)).moves();
    match route.len() {
        0 => tell("Route: there is none."),
        1..=10 => tell(format_args!("Route: {}", write_moves(&route))),
        throws => tell(format_args!(
            "Route: {} takes {throws} throws, over the limit of 10.",
            write_moves(&route)
        )),
    }
    tell(format_args!("Link: {page}#{}", encode_link(&rink.clone().into(), &Settings::default())));
}

pub fn name_mistakes(mistakes: &[Mistake]) {
    match mistakes {
        [] => tell("None of the usual mistakes explains all the answers."),
        [only] => tell(format_args!("Likely mistake: {only}.")),
        _ => {
            tell("Each of these mistakes explains all the answers:");
            mistakes.iter().for_each(|mistake| tell(format_args!("  {mistake}")));
        }
    }
}
