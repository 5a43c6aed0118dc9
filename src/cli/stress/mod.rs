//! `curlmaze stress`

mod process;
mod shrink;

use std::{
    ffi::OsString,
    mem::discriminant,
    process::{ExitCode, ExitStatus},
    time::{Duration, Instant},
};

use curlmaze::{
    check::{Mistake, Report, check_output, random_boards, test_boards},
    curling::Rink,
};
use process::{Ending, MOST_OUTPUT, Program};

use crate::{
    check::{explain, judge_input, name_mistakes},
    options::{LOCAL_PAGE, seconds},
    output::{Outcome, Progress, print, tell},
};

/// The judge's input has at most this many boards.
const BATCH: usize = 100;
const SHRINKING_TIME: Duration = Duration::from_secs(20);
const SMALL_AREA: usize = 30;

/// Find a small board on which a Curling 2.0 program is wrong
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  curlmaze stress -- ./solution\n  curlmaze stress --duration 60 -- python3 solution.py"
)]
pub struct Args {
    /// How long to go on trying random boards
    #[arg(long, default_value = "5", value_parser = seconds, value_name = "SECONDS")]
    duration: Duration,
    /// How long one run of the program may take
    #[arg(long, default_value = "4", value_parser = seconds, value_name = "SECONDS")]
    time_limit: Duration,
    /// The seed of the random boards
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The address of the page, for the link to the board
    #[arg(long, default_value = LOCAL_PAGE, value_name = "ADDRESS")]
    page: String,
    /// The program and its arguments; it reads the judge's format on standard input
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    program: Vec<OsString>,
}

enum Fault {
    Wrong(Report),
    /// The answers that it gave are right, but the judge would reject their form.
    Misprinted(Report),
    Crashed {
        status: ExitStatus,
        errors: String,
    },
    Hung,
    Flooded,
}

struct Finding {
    boards: Vec<Rink>,
    fault: Fault,
}

pub fn run(args: &Args) -> Outcome {
    let program = Program::new(&args.program, args.time_limit)?;
    let (began, mut progress, mut passed) = (Instant::now(), Progress::new(), 0);
    // The small boards go alone, so that a program that is both wrong and slow is shown as wrong.
    let (small, large): (Vec<_>, _) = test_boards().into_iter().partition(is_small);
    let mut aimed = [small, large].into_iter();
    let (mut random, mut batch_size) = (random_boards(args.seed), 10);

    loop {
        let more_random = || {
            (began.elapsed() < args.duration).then(|| random.by_ref().take(batch_size).collect())
        };
        let Some(boards): Option<Vec<_>> = aimed.next().or_else(more_random) else { break };
        let (count, batch_began, is_first) = (boards.len(), Instant::now(), passed == 0);
        if let Some(finding) = find_fault(&program, boards)? {
            drop(progress);
            return report(&program, finding, is_first, &args.page);
        }
        passed += count;
        if batch_began.elapsed() < args.time_limit / 8 {
            batch_size = (batch_size * 2).min(BATCH);
        }
        progress.show(|| format!("{passed} boards right"));
    }
    drop(progress);
    tell(format_args!("All {passed} boards were answered right."));
    Ok(ExitCode::SUCCESS)
}

fn is_small(rink: &Rink) -> bool {
    rink.board().grid().cells().len() <= SMALL_AREA
}

fn try_boards(program: &Program, boards: &[Rink]) -> Outcome<Option<Fault>> {
    Ok(match program.run(judge_input(boards)?)? {
        Ending::Finished(output) => match check_output(boards, output)? {
            report if report.is_accepted() => None,
            report if report.smallest_wrong.is_some() => Some(Fault::Wrong(report)),
            report => Some(Fault::Misprinted(report)),
        },
        Ending::Crashed { status, errors } => Some(Fault::Crashed { status, errors }),
        Ending::Hung => Some(Fault::Hung),
        Ending::Flooded => Some(Fault::Flooded),
    })
}

/// A batch that takes too long may only be slow, so its boards are tried singly before we accuse.
fn find_fault(program: &Program, boards: Vec<Rink>) -> Outcome<Option<Finding>> {
    let fault = try_boards(program, &boards)?;
    if matches!(fault, Some(Fault::Hung)) {
        let began = Instant::now();
        for board in boards.chunks(1) {
            if let Some(fault) = try_boards(program, board)? {
                return Ok(Some(Finding { boards: board.to_vec(), fault }));
            }
        }
        if began.elapsed() > program.time_limit / 2 {
            return Ok(None);
        }
    }
    Ok(fault.map(|fault| Finding { boards, fault }))
}

fn report(program: &Program, finding: Finding, is_first_batch: bool, page: &str) -> Outcome {
    let Finding { boards, mut fault } = finding;
    // Every known mistake fails the first batch, so none fits a program that has passed it.
    let mut mistakes: Vec<Mistake> = match &fault {
        Fault::Wrong(report) if is_first_batch => report.mistakes.clone(),
        _ => vec![],
    };
    // Each successful try at shrinking a hang costs the whole time limit.
    let is_small_hang = matches!((&fault, &boards[..]), (Fault::Hung, [only]) if is_small(only));
    let deadline = Instant::now() + if is_small_hang { Duration::ZERO } else { SHRINKING_TIME };
    let mut progress = Progress::new();
    let boards = shrink::shrink(boards, |boards| {
        progress.show(|| "found a fault; shrinking it".into());
        let again = if Instant::now() < deadline { try_boards(program, boards)? } else { None };
        let same = again.filter(|again| discriminant(again) == discriminant(&fault));
        Ok(same.map(|same| fault = same).is_some())
    })?;
    drop(progress);

    let input = if boards.len() == 1 {
        "this board".into()
    } else {
        format!("these {} boards together", boards.len())
    };
    tell(match &fault {
        Fault::Wrong(_) => format!("Wrong answer on {input}:"),
        Fault::Misprinted(_) => format!("The output is not in the judge's format on {input}:"),
        Fault::Crashed { status, .. } => format!("The program crashed ({status}) on {input}:"),
        Fault::Hung => format!(
            "The program hung, passing the time limit of {:?}, on {input}:",
            program.time_limit
        ),
        Fault::Flooded => {
            format!("The program wrote endless output, over {MOST_OUTPUT} bytes, on {input}:")
        }
    });
    print(judge_input(&boards)?)?;

    let last = boards.len() - 1;
    match &fault {
        Fault::Wrong(report) | Fault::Misprinted(report) => {
            report.remarks.iter().for_each(|remark| tell(format_args!("Format: {remark}.")));
            let index = report.smallest_wrong.unwrap_or(last);
            if last > 0 {
                tell(format_args!("On board {}:", index + 1));
            }
            explain(&boards[index], Some(&report.rows[index]), page);
            if report.smallest_wrong.is_some() {
                mistakes.retain(|mistake| report.mistakes.contains(mistake));
                name_mistakes(&mistakes);
            }
        }
        _ => explain(&boards[last], None, page),
    }
    if let Fault::Crashed { errors, .. } = &fault {
        // Escaped, so that the program's text cannot drive the terminal.
        let printable = |c: char| {
            if c.is_control() && c != '\t' { c.escape_default().to_string() } else { c.into() }
        };
        errors.lines().for_each(|line| {
            tell(format_args!("  | {}", line.chars().map(printable).collect::<String>()))
        });
    }
    Ok(ExitCode::FAILURE)
}
