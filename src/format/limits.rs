//! How large a text may be, whether it is read or written.

use crate::error::{Cause, Error};

/// The longest text that is read.
pub const MAX_TEXT_BYTES: usize = 64 << 20;
pub(super) const MOST_BOARDS: usize = 1_000_000;
pub(super) const MOST_LINES: usize = 4_000_000;

pub(crate) fn too_large() -> Error {
    Cause::TextTooLarge { mebibytes: MAX_TEXT_BYTES >> 20, lines: MOST_LINES, boards: MOST_BOARDS }
        .into()
}
