//! Someone's program, as a link carries it.

use serde::Serialize;

use crate::error::{Cause, Result};

/// The longest program that a link takes. Most judges take no more.
pub const MAX_SOURCE_BYTES: usize = 64 << 10;
pub(super) const LONGEST_NAME: usize = 32;

/// The text of a program, with the names of its language and of the problem that it is for.
///
/// The names are the page's to interpret, so a new language needs no new version of links.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Listing {
    language: String,
    problem: String,
    source: String,
}

impl Listing {
    /// Refuses a source over [`MAX_SOURCE_BYTES`], and a name that is no short word.
    pub fn new(language: &str, problem: &str, source: &str) -> Result<Self> {
        for (what, name) in [("program.language", language), ("program.problem", problem)] {
            if name.len() > LONGEST_NAME || !name.bytes().all(|byte| byte.is_ascii_graphic()) {
                return Err(Cause::bad_value(what, "a word of at most 32 letters", name).into());
            }
        }
        if source.len() > MAX_SOURCE_BYTES {
            let expected = format!("at most {MAX_SOURCE_BYTES} bytes");
            return Err(Cause::bad_value("program.source", &expected, source.len()).into());
        }
        Ok(Self { language: language.into(), problem: problem.into(), source: source.into() })
    }

    /// Such as `python` or `cpp`.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// Such as `curling` or `marks`.
    pub fn problem(&self) -> &str {
        &self.problem
    }

    /// Exactly as it was written.
    pub fn source(&self) -> &str {
        &self.source
    }
}
