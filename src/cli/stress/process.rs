//! Runs someone's program once, directly, and leaves none of its processes behind.

use std::{
    ffi::OsString,
    io::{self, Read, Write},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

use crate::output::{Failure, Outcome};

/// A hundred answers take a few hundred bytes.
pub const MOST_OUTPUT: usize = 1 << 20;
const ERRORS_KEPT: usize = 2000;
/// How long a pipe may stay open after the program has gone.
const PIPE_GRACE: Duration = Duration::from_secs(1);

pub enum Ending {
    Finished(Vec<u8>),
    Crashed { status: ExitStatus, errors: String },
    Hung,
    Flooded,
}

pub struct Program {
    words: Vec<OsString>,
    pub time_limit: Duration,
    is_interrupted: Arc<AtomicBool>,
}

impl Program {
    pub fn new(words: &[OsString], time_limit: Duration) -> Outcome<Self> {
        // The program has a process group of its own, so Ctrl-C reaches only us.
        let is_interrupted = Arc::new(AtomicBool::new(false));
        let flag = is_interrupted.clone();
        ctrlc::set_handler(move || flag.store(true, Ordering::Relaxed))
            .map_err(|error| Failure::Message(format!("cannot watch for Ctrl-C: {error}")))?;
        Ok(Self { words: words.to_vec(), time_limit, is_interrupted })
    }

    pub fn run(&self, input: String) -> Outcome<Ending> {
        let cannot_run =
            |error| Failure::Message(format!("cannot run {}: {error}", self.words[0].display()));
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut group = Group(command.spawn().map_err(cannot_run)?);

        // A program need not read all its input, so a failed write is no fault.
        let stdin = group.0.stdin.take();
        thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
        let output = read_in_background(group.0.stdout.take(), MOST_OUTPUT + 1, false);
        let errors = read_in_background(group.0.stderr.take(), ERRORS_KEPT, true);

        let (began, mut printed) = (Instant::now(), None);
        let status = loop {
            printed = printed.or_else(|| output.try_recv().ok());
            if self.is_interrupted.load(Ordering::Relaxed) {
                return Err(Failure::Interrupted);
            } else if printed.as_ref().is_some_and(|bytes| bytes.len() > MOST_OUTPUT) {
                return Ok(Ending::Flooded);
            } else if let Some(status) = group.0.try_wait().map_err(cannot_run)? {
                break status;
            } else if began.elapsed() > self.time_limit {
                return Ok(Ending::Hung);
            }
            thread::sleep((began.elapsed() / 8).min(Duration::from_millis(10)));
        };
        drop(group);

        let printed = printed.or_else(|| output.recv_timeout(PIPE_GRACE).ok()).unwrap_or_default();
        Ok(if printed.len() > MOST_OUTPUT {
            Ending::Flooded
        } else if status.success() {
            Ending::Finished(printed)
        } else {
            let errors = errors.recv_timeout(PIPE_GRACE).unwrap_or_default();
            Ending::Crashed { status, errors: String::from_utf8_lossy(&errors).into() }
        })
    }
}

/// Keeps the first `most` bytes. With `drains` it reads on, so that the writer is never held up.
fn read_in_background(
    pipe: Option<impl Read + Send + 'static>,
    most: usize,
    drains: bool,
) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let (mut pipe, mut bytes) = (pipe?, vec![]);
        _ = pipe.by_ref().take(most as u64).read_to_end(&mut bytes);
        _ = sender.send(bytes);
        drains.then(|| io::copy(&mut pipe, &mut io::sink()))
    });
    receiver
}

/// A child and all that it starts, killed when this is dropped.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        _ = self.0.kill();
        _ = self.0.wait();
    }
}
