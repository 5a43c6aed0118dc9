//! Move lists.
//!
//! Reads letters (`DLUR`, `d, l, u`), arrows, and English or Chinese words, with any punctuation
//! or numbering between. Writes one letter for each move.

use crate::{
    error::{Cause, Place, Result, excerpt},
    grid::Direction,
};

/// In the order of [`Direction::ALL`].
const WORDS: [&[&str]; 4] =
    [&["up", "north"], &["down", "south"], &["left", "west"], &["right", "east"]];
const SIGNS: [&str; 4] = ["↑上", "↓下", "←左", "→右"];
const FILLERS: [&str; 6] = ["then", "and", "向", "往", "再", "然后"];

/// Reads a route such as `DLUR` or `down, left, up`.
pub fn parse_moves(text: &str) -> Result<Vec<Direction>> {
    let mut moves = vec![];
    for (line_index, line) in text.lines().enumerate() {
        let mut rest = line;
        while let Some(first) = rest.chars().next() {
            let letters = rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(rest.len());
            let filler = FILLERS.iter().find(|filler| letters == 0 && rest.starts_with(**filler));
            let length = filler.map_or(letters.max(first.len_utf8()), |filler| filler.len());
            let word = &rest[..length];
            moves.extend(read_word(&word.to_ascii_lowercase()).ok_or_else(|| {
                let column = line[..line.len() - rest.len()].chars().count() + 1;
                Cause::UnknownMove { found: excerpt(word) }
                    .at(Place::Text { line: line_index + 1, column })
            })?);
            rest = &rest[length..];
        }
    }
    Ok(moves)
}

fn read_word(word: &str) -> Option<Vec<Direction>> {
    let means =
        |&d: &Direction| WORDS[d as usize].contains(&word) || SIGNS[d as usize].contains(word);
    if let Some(direction) = Direction::ALL.into_iter().find(means) {
        Some(vec![direction])
    } else if FILLERS.contains(&word) || !word.contains(char::is_alphabetic) {
        Some(vec![])
    } else {
        word.chars().map(Direction::from_letter).collect()
    }
}

/// Writes a route as letters, such as `DLUR`.
pub fn write_moves(moves: &[Direction]) -> String {
    // Bytes, since a route can have millions of moves and a `String` checks each character's width.
    let letters = moves.iter().map(|direction| direction.letter() as u8);
    String::from_utf8(letters.collect()).unwrap_or_default()
}
