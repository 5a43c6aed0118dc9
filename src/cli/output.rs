//! Standard output, standard error and the ways that a command can fail.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    process::ExitCode,
    time::{Duration, Instant},
};

use curlmaze::{
    Puzzle,
    format::{Format, write_puzzles},
};

pub enum Failure {
    Message(String),
    /// Whoever reads our output has had enough, which is nobody's error.
    ClosedPipe,
    Interrupted,
}

pub type Outcome<T = ExitCode> = Result<T, Failure>;

impl From<curlmaze::Error> for Failure {
    fn from(error: curlmaze::Error) -> Self {
        Self::Message(error.to_string())
    }
}

pub fn print(text: impl Display) -> Outcome<()> {
    write!(io::stdout().lock(), "{text}").map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::Message(format!("cannot write the output: {error}")),
    })
}

pub fn print_puzzles(puzzles: &[Puzzle], format: Format) -> Outcome {
    print(write_puzzles(puzzles, format)?).map(|()| ExitCode::SUCCESS)
}

/// Writes a line to standard error. If that is closed, there is nowhere left to complain.
pub fn tell(text: impl Display) {
    _ = writeln!(io::stderr(), "{text}");
}

/// One line on a terminal that is rewritten as work goes on, and wiped when dropped.
pub struct Progress {
    due: Instant,
    is_shown: bool,
}

impl Progress {
    const PAUSE: Duration = Duration::from_millis(200);

    pub fn new() -> Self {
        Self { due: Instant::now() + Self::PAUSE, is_shown: false }
    }

    pub fn show(&mut self, text: impl FnOnce() -> String) {
        if Instant::now() >= self.due && io::stderr().is_terminal() {
            _ = write!(io::stderr(), "\r\x1b[K{}", text());
            (self.due, self.is_shown) = (Instant::now() + Self::PAUSE, true);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.is_shown {
            _ = write!(io::stderr(), "\r\x1b[K");
        }
    }
}
