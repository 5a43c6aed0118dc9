//! Collects what a program writes, even if it leaves behind a child that holds the pipe open.
//!
//! Such a pipe never ends. So we keep a writer of our own, and once the program has gone we write a
//! marker after whatever it wrote.

use std::{
    io::{self, PipeReader, PipeWriter, Read, Write},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread::{self, JoinHandle},
};

const MARKER: &[u8] = b"\0\xffthe end of the program's output\xff\0";

pub struct Collector {
    writer: PipeWriter,
    length: Arc<AtomicUsize>,
    reader: JoinHandle<Vec<u8>>,
}

impl Collector {
    /// Keeps the last `most` bytes. The writer that is returned is for the program.
    pub fn start(most: usize) -> io::Result<(Self, PipeWriter)> {
        let (pipe, writer) = io::pipe()?;
        let (length, theirs) = (Arc::new(AtomicUsize::new(0)), writer.try_clone()?);
        let counter = length.clone();
        let reader = thread::spawn(move || read_to_marker(pipe, most, &counter));
        Ok((Self { writer, length, reader }, theirs))
    }

    /// The bytes written so far, kept or not.
    pub fn length(&self) -> usize {
        self.length.load(Ordering::Relaxed)
    }

    pub fn finish(self) -> Vec<u8> {
        let Self { mut writer, reader, .. } = self;
        _ = writer.write_all(MARKER);
        drop(writer);
        reader.join().unwrap_or_default()
    }
}

fn read_to_marker(mut pipe: PipeReader, most: usize, length: &AtomicUsize) -> Vec<u8> {
    let (mut bytes, mut chunk) = (vec![], vec![0; 1 << 16]);
    loop {
        let count = match pipe.read(&mut chunk) {
            Ok(count @ 1..) => count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            _ => break,
        };
        length.fetch_add(count, Ordering::Relaxed);
        let unsearched = bytes.len().saturating_sub(MARKER.len());
        bytes.extend_from_slice(&chunk[..count]);
        if let Some(at) = bytes[unsearched..].windows(MARKER.len()).position(|part| part == MARKER)
        {
            bytes.truncate(unsearched + at);
            break;
        } else if bytes.len() > 2 * most {
            bytes.drain(..bytes.len() - most);
        }
    }
    bytes.split_off(bytes.len().saturating_sub(most))
}
