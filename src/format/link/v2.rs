//! The payload of a version 2 link: a puzzle with someone's program. Without one, a link is version 1.
//!
//! In order: the length of the next part, as unsigned LEB128; raw deflate of the program's language,
//! a line feed, its problem, a line feed and its source, in UTF-8; then a version 1 payload.

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};

use super::{
    Link, Listing, Settings,
    listing::{LONGEST_NAME, MAX_SOURCE_BYTES},
    v1::{self, COMPRESSION_LEVEL, put_number, take_number},
};
use crate::{
    error::{Cause, Result},
    grid::Puzzle,
};

pub(super) fn write(puzzle: &Puzzle, settings: &Settings, program: &Listing) -> Vec<u8> {
    let text = [program.language(), program.problem(), program.source()].join("\n");
    let deflated = compress_to_vec(text.as_bytes(), COMPRESSION_LEVEL);
    let mut bytes = vec![];
    put_number(&mut bytes, deflated.len() as u64);
    [bytes, deflated, v1::write(puzzle, settings)].concat()
}

pub(super) fn read(mut bytes: &[u8]) -> Result<Link> {
    let program = take_program(&mut bytes).ok_or(Cause::LinkDamaged)?;
    Ok(Link { program: Some(program), ..v1::read(bytes)? })
}

fn take_program(bytes: &mut &[u8]) -> Option<Listing> {
    let length = usize::try_from(take_number(bytes)?).ok()?;
    let longest = MAX_SOURCE_BYTES + 2 * (LONGEST_NAME + 1);
    let text = decompress_to_vec_with_limit(bytes.split_off(..length)?, longest).ok()?;
    let mut parts = str::from_utf8(&text).ok()?.splitn(3, '\n');
    Listing::new(parts.next()?, parts.next()?, parts.next()?).ok()
}
