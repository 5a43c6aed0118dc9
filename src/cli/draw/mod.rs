//! `curlmaze draw`

mod svg;

use std::process::ExitCode;

use curlmaze::{
    Cell, Kind, Motion, Status,
    curling::{self, Rink},
    format::{Pack, Reading, Settings, encode_link},
    maze,
};
use svg::Drawing;

use crate::{
    input::Input,
    options::{Limit, Rule, curling_options, limit_of, one_of},
    output::{Outcome, print},
};

/// Print boards as an SVG picture, which curlmaze can open again
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  curlmaze draw board.txt > board.svg\n  curlmaze generate maze | curlmaze draw --answer > solved.svg"
)]
pub struct Args {
    /// FILE may also be a link itself
    #[command(flatten)]
    input: Input,
    /// Draw a shortest route too, and give its length
    #[arg(long, help_heading = None)]
    answer: bool,
    /// Which puzzle the boards are for [default: as the text suggests]
    #[arg(long, value_parser = one_of::<Kind>())]
    kind: Option<Kind>,
    /// The most throws allowed, or none [default: that of a link, or else 10]
    #[arg(long, value_name = "THROWS")]
    limit: Option<Limit>,
    #[command(flatten)]
    rule: Rule,
}

pub fn run(args: &Args) -> Outcome {
    let Reading { puzzles, link_settings, .. } = args.input.read_file_or_link(args.kind)?;
    if puzzles.len() > Pack::MOST_PUZZLES {
        let (most, found) = (Pack::MOST_PUZZLES, puzzles.len());
        return Err(format!("a picture holds at most {most} boards, not {found}").into());
    }
    let (mut drawings, mut code) = (vec![], ExitCode::SUCCESS);
    for (index, puzzle) in puzzles.into_iter().enumerate() {
        let mut settings = Settings::default();
        settings.max_throws = limit_of(args.limit, link_settings.get(index));
        settings.diagonals = args.rule.for_kind(puzzle.kind(), link_settings.get(index))?;
        let link = encode_link(&puzzle, &settings);
        let mut drawing = Drawing { puzzle, link, corners: vec![], throws: vec![], caption: None };
        if args.answer {
            let status = add_answer(&mut drawing, &settings)
                .map_err(|error| format!("board {}: {error}", index + 1))?;
            if status == Status::Stopped {
                code = ExitCode::FAILURE;
            }
        }
        drawings.push(drawing);
    }
    print(svg::write(&drawings)).map(|()| code)
}

/// Adds the route, and the words to put under it.
fn add_answer(drawing: &mut Drawing, settings: &Settings) -> curlmaze::Result<Status> {
    let puzzle = drawing.puzzle.clone();
    let (status, count, noun, limit, cost) = if puzzle.kind() == Kind::Curling {
        let options = curling_options(settings.max_throws);
        let solution = curling::solve(&Rink::try_from(puzzle)?, options);
        (drawing.corners, drawing.throws) = (corners(&solution.throws), solution.throws);
        (solution.status, drawing.throws.len(), "throw", options.max_throws, None)
    } else {
        let (board, diagonals) = (puzzle.into_board()?, settings.diagonals.unwrap_or_default());
        let solution = maze::solve(&board, maze::Options::shortest(diagonals));
        let game = maze::play(&board, &solution.moves, diagonals);
        drawing.corners = corners(&game.motions);
        (solution.status, solution.moves.len(), "move", None, game.cost)
    };
    let cost = cost.map(|cost| format!(", cost {cost:.2}")).unwrap_or_default();
    drawing.caption = Some(match (status, count, limit) {
        (Status::Solved, 1, _) => format!("1 {noun}{cost}"),
        (Status::Solved, count, _) => format!("{count} {noun}s{cost}"),
        (Status::Unsolvable, _, Some(limit)) => format!("No route within the limit of {limit}"),
        (Status::Unsolvable, _, None) => "No route".into(),
        (_, 0, _) => "No route was found in time".into(),
        (_, count, _) => format!("{count} {noun}s, not proved the fewest"),
    });
    Ok(status)
}

fn corners<Way: PartialEq>(route: &[Motion<Way>]) -> Vec<Cell> {
    let straights = route.chunk_by(|a, b| a.direction == b.direction);
    let ends = straights.filter_map(|straight| straight.last()).map(|last| last.to);
    route.first().map(|first| first.from).into_iter().chain(ends).collect()
}
