//! Boards in and out: text as people really have it, pictures and links.

mod file_types;
mod limits;
mod link;
mod moves;
mod note;
mod picture;
mod read;
mod reading;
mod write;

pub use file_types::png_with_link;
pub use limits::MAX_TEXT_BYTES;
#[cfg(all(target_arch = "wasm32", feature = "js-solve"))]
pub(crate) use limits::too_large;
pub use link::{
    Comparison, Link, Listing, MAX_INPUT_BYTES, MAX_SOURCE_BYTES, Mode, Pack, Settings,
    decode_link, decode_pack, encode_link, encode_pack,
};
pub(crate) use link::{HOMEWORK_VERSION, seal_homework, unseal_homework};
pub use moves::{parse_headings, parse_moves, write_moves};
pub(crate) use note::Assumption;
pub use note::Note;
pub use picture::read_picture;
pub(crate) use read::guess_ends;
pub use read::{Ones, ReadOptions, decode_text, parse_puzzles};
pub use reading::Reading;
pub(crate) use write::judge_input;
pub use write::{Format, Writer, write_marks, write_puzzles, write_with_settings};
