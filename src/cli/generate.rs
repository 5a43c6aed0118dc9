//! `curlmaze generate`

use clap::Subcommand;
use curlmaze::{Kind, Puzzle, curling, format::Format, maze};

use crate::{
    options::one_of,
    output::{Outcome, Progress, print_puzzles},
};

/// Make curling boards that take exactly N throws, or mazes
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  curlmaze generate curling --throws 9 --difficulty hard --count 20\n  curlmaze generate maze --width 41 --height 21 --method wilson"
)]
pub struct Args {
    #[command(subcommand)]
    kind: What,
    /// Columns [default: 10 for curling, 21 for a maze]
    #[arg(long, global = true)]
    width: Option<usize>,
    /// Rows [default: the width]
    #[arg(long, global = true)]
    height: Option<usize>,
    /// The seed of the first board; each further board takes the next
    #[arg(long, default_value_t = 1, global = true)]
    seed: u64,
    /// How many boards to make
    #[arg(long, default_value_t = 1, global = true, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    count: u64,
    /// The format to write [default: judge for curling, chars for a maze]
    #[arg(long, global = true, value_parser = one_of::<Format>())]
    to: Option<Format>,
}

#[derive(Subcommand)]
enum What {
    /// Boards whose proved fewest throws is exactly the number asked
    Curling {
        /// The fewest throws
        #[arg(long, default_value_t = 6)]
        throws: usize,
        /// Allow only one best route
        #[arg(long)]
        unique: bool,
        /// How much thought the board must take; it then has one best route
        #[arg(long, value_parser = one_of::<curling::Difficulty>())]
        difficulty: Option<curling::Difficulty>,
    },
    /// Mazes that always have a route
    Maze {
        /// How to lay out the walls
        #[arg(long, default_value = "backtracker", value_parser = one_of::<maze::Method>())]
        method: maze::Method,
        /// The share of inner walls to knock through, from 0 to 1
        #[arg(long, default_value_t = 0.0)]
        loops: f64,
    },
}

pub fn run(args: &Args) -> Outcome {
    let (side, format) = match args.kind {
        What::Curling { .. } => (10, Format::Judge),
        What::Maze { .. } => (21, Format::Chars),
    };
    let width = args.width.unwrap_or(side);
    let height = args.height.unwrap_or(width);
    let (mut puzzles, mut progress) = (vec![], Progress::new());
    for index in 0..args.count {
        progress.show(|| format!("board {} of {}", index + 1, args.count));
        let seed = args.seed.wrapping_add(index);
        puzzles.push(match args.kind {
            What::Curling { throws, unique, difficulty } => {
                let mut recipe = curling::Recipe::new(width, height, throws, seed);
                (recipe.unique, recipe.difficulty) = (unique, difficulty);
                curling::generate(recipe)?.into()
            }
            What::Maze { method, loops } => {
                let mut recipe = maze::Recipe::new(width, height, seed);
                (recipe.method, recipe.loops) = (method, loops);
                Puzzle::new(Kind::Maze, maze::generate(recipe)?)?
            }
        });
    }
    drop(progress);
    print_puzzles(&puzzles, args.to.unwrap_or(format))
}
