//! What a puzzle's maker says about it.

use crate::error::{Cause, Result};

/// A title and a note, either of which may be empty. They are plain text, kept exactly as given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    title: Box<str>,
    note: Box<str>,
}

impl Label {
    /// In characters. A pack's title has the same limit.
    pub const LONGEST_TITLE: usize = 80;
    /// In characters.
    pub const LONGEST_NOTE: usize = 500;

    /// Refuses a title or a note that is too long.
    pub fn new(title: &str, note: &str) -> Result<Self> {
        for (name, text, limit) in
            [("title", title, Self::LONGEST_TITLE), ("note", note, Self::LONGEST_NOTE)]
        {
            let length = text.chars().count();
            if length > limit {
                return Err(Cause::LabelTooLong { name, limit, length }.into());
            }
        }
        Ok(Self { title: title.into(), note: note.into() })
    }

    /// Keeps as much of each as fits.
    pub(crate) fn shortened(title: &str, note: &str) -> Self {
        let first = |text: &str, limit| text.chars().take(limit).collect();
        Self { title: first(title, Self::LONGEST_TITLE), note: first(note, Self::LONGEST_NOTE) }
    }

    /// What the puzzle is called.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// A word to whoever opens it.
    pub fn note(&self) -> &str {
        &self.note
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.title.is_empty() && self.note.is_empty()
    }
}
