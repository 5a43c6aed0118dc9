//! A search that can be wound to any step, by checkpoints and replay.

mod step;

pub use step::{Event, Pending, Snapshot, Step};
pub(crate) use step::{PENDING_SHOWN, Stepwise};

use crate::grid::Cell;

/// The memory that one trace's checkpoints may take.
const CHECKPOINT_BYTES: usize = 48 << 20;
const FIRST_INTERVAL: usize = 1 << 14;

/// A search, with the number of steps that it has made and the last of them.
#[derive(Clone)]
struct Cursor<S> {
    search: S,
    index: usize,
    last: Step,
}

impl<S: Stepwise> Cursor<S> {
    fn step(&mut self) -> bool {
        self.search.step().map(|step| (self.index, self.last) = (self.index + 1, step)).is_some()
    }
}

struct Recording<S> {
    /// The search at every multiple of `interval`.
    checkpoints: Vec<Cursor<S>>,
    interval: usize,
    cursor: Cursor<S>,
}

impl<S: Stepwise> Recording<S> {
    fn keep_checkpoint(&mut self) {
        self.checkpoints.push(self.cursor.clone());
        let bytes: usize = self.checkpoints.iter().map(|cursor| cursor.search.bytes()).sum();
        if bytes > CHECKPOINT_BYTES {
            self.interval *= 2;
            self.checkpoints.retain(|cursor| cursor.index.is_multiple_of(self.interval));
        }
    }
}

/// Hides the type of the search, once for a whole seek and not for each step.
trait Replay: Send + Sync {
    fn seek(&mut self, index: usize) -> Step;
    fn scan(&mut self, last: usize, wanted: &mut dyn FnMut(&Step) -> bool) -> Option<usize>;
    fn snapshot(&self) -> Snapshot;
}

impl<S: Stepwise + Send + Sync> Replay for Recording<S> {
    fn seek(&mut self, index: usize) -> Step {
        let checkpoint = &self.checkpoints[(index / self.interval).min(self.checkpoints.len() - 1)];
        if !(checkpoint.index..=index).contains(&self.cursor.index) {
            self.cursor = checkpoint.clone();
        }
        if index > self.cursor.index {
            self.cursor.search.advance((index - self.cursor.index - 1) as u64);
            self.cursor.index = index - 1;
            self.cursor.step();
        }
        self.cursor.last
    }

    fn scan(&mut self, last: usize, wanted: &mut dyn FnMut(&Step) -> bool) -> Option<usize> {
        while self.cursor.index < last && self.cursor.step() {
            if wanted(&self.cursor.last) {
                return Some(self.cursor.index);
            }
        }
        None
    }

    fn snapshot(&self) -> Snapshot {
        self.cursor.search.snapshot()
    }
}

/// Every step of one search, in bounded memory. Step 0 is the state before it begins.
///
/// ```
/// use curlmaze::{Board, maze, trace::Event};
///
/// let board = Board::from_rows(&[[2, 0], [1, 3]])?;
/// let mut trace = maze::trace(&board, maze::Options::default())?;
/// assert_eq!(trace.step(2).event, Event::Blocked);
/// assert_eq!(trace.snapshot(trace.steps()).marks, [2, 2, 1, 2]);
/// # Ok::<(), curlmaze::Error>(())
/// ```
pub struct Trace {
    recording: Box<dyn Replay>,
    steps: usize,
    cut: bool,
}

impl Trace {
    /// A longer search is cut here.
    pub const MAX_STEPS: usize = 10_000_000;

    pub(crate) fn record(search: impl Stepwise + Send + Sync + 'static, start: Cell) -> Self {
        let cursor = Cursor { search, index: 0, last: Step::at(Event::Ready, start, 0) };
        let checkpoints = vec![cursor.clone()];
        let mut recording = Recording { checkpoints, interval: FIRST_INTERVAL, cursor };
        while recording.cursor.index < Self::MAX_STEPS && recording.cursor.step() {
            // The interval is a power of two.
            if recording.cursor.index & (recording.interval - 1) == 0 {
                recording.keep_checkpoint();
            }
        }
        let steps = recording.cursor.index;
        let cut = recording.cursor.step();
        Self { recording: Box::new(recording), steps, cut }
    }

    /// The number of the last step.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Whether the search goes on past [`Trace::MAX_STEPS`].
    pub fn is_cut(&self) -> bool {
        self.cut
    }

    /// The step with this number, or the last if there are fewer.
    pub fn step(&mut self, index: usize) -> Step {
        self.recording.seek(index.min(self.steps))
    }

    /// The state after the step with this number, or after the last if there are fewer.
    pub fn snapshot(&mut self, index: usize) -> Snapshot {
        self.step(index);
        self.recording.snapshot()
    }

    /// Shows the steps that follow `after` to an observer, until it returns true for one.
    pub fn find(&mut self, after: usize, mut wanted: impl FnMut(&Step) -> bool) -> Option<usize> {
        self.step(after);
        self.recording.scan(self.steps, &mut wanted)
    }
}
