//! Links: a whole puzzle in the fragment of an address.
//!
//! Writes `v1-`, or `v2-` if it carries a program, a payload in URL-safe base 64, and eight
//! hexadecimal digits of CRC-32 over all that. Reads the same from an address or a bare fragment,
//! whatever punctuation, white space or query follows it, and even if it was wrapped over lines.

mod listing;
mod v1;
mod v2;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use crc::Crc;
pub use listing::{Listing, MAX_SOURCE_BYTES};
use serde::Serialize;
use strum::{EnumString, VariantNames};

use crate::{
    error::{Cause, Result},
    grid::{Order, Puzzle},
    maze,
};

/// The CRC-32 of zlib and PNG.
pub(super) static CRC: Crc<u32> = Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
const CHECKSUM_DIGITS: usize = 8;
/// More than the largest maze takes when it does not compress at all.
const LONGEST_LINK: usize = 3 << 20;

/// How the page shows a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, EnumString, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// Drawing, with the answer beside it.
    Edit,
    /// Playing, with the answer hidden.
    Play,
    /// Stepping through a search.
    Watch,
    /// Running a program of one's own.
    Code,
}

/// What a link carries besides its puzzle. `None` leaves the choice to whoever opens it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The throw limit; `Some(None)` is no limit.
    pub max_throws: Option<Option<u32>>,
    /// The search for a maze.
    pub algorithm: Option<maze::Algorithm>,
    /// The search for a curling board.
    pub curling_algorithm: Option<crate::curling::Algorithm>,
    /// The order of directions.
    pub order: Option<Order>,
    /// The mode to open in.
    pub mode: Option<Mode>,
    /// The step of the search to open at.
    pub step: Option<u32>,
    /// The second search of a comparison of mazes.
    pub compare: Option<maze::Options>,
    /// The second search of a comparison of curling boards.
    pub curling_compare: Option<crate::curling::Algorithm>,
    /// The mistake that the second search makes. That search is then the exhaustive one.
    pub compare_bug: Option<crate::Bug>,
    /// Whether Watch opens with the learner making the search's choices.
    pub is_your_turn: bool,
}

/// An opened link.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The puzzle, perhaps half drawn.
    pub puzzle: Puzzle,
    /// How to show it.
    pub settings: Settings,
    /// The program that travels with it.
    pub program: Option<Listing>,
}

/// Writes a fragment, without its `#`. Settings of the other kind of puzzle are left out.
///
/// ```
/// use curlmaze::{Board, Kind, Puzzle, format};
///
/// let puzzle = Puzzle::new(Kind::Curling, Board::from_rows(&[[2, 0, 1, 3]])?)?;
/// let fragment = format::encode_link(&puzzle, &format::Settings::default());
/// assert_eq!(format::decode_link(&format!("https://example.org/#{fragment}."))?.puzzle, puzzle);
/// # Ok::<(), curlmaze::Error>(())
/// ```
pub fn encode_link(puzzle: &Puzzle, settings: &Settings) -> String {
    seal(1, &v1::write(puzzle, settings))
}

/// As [`encode_link`], with a program. Releases that know no programs refuse the link as too new.
pub fn encode_link_with_program(puzzle: &Puzzle, settings: &Settings, program: &Listing) -> String {
    seal(2, &v2::write(puzzle, settings, program))
}

fn seal(version: u32, payload: &[u8]) -> String {
    let body = format!("v{version}-{}", URL_SAFE_NO_PAD.encode(payload));
    let checksum = hex(CRC.checksum(body.as_bytes()));
    body + &checksum
}

/// Opens a whole address or a fragment.
pub fn decode_link(link: &str) -> Result<Link> {
    let (version, fragment) = find_fragment(link).ok_or(Cause::NotALink)?;
    let (prefix, read): (_, fn(&[u8]) -> _) = match version {
        0 | 1 => ("v1-", v1::read),
        2 => ("v2-", v2::read),
        _ => return Err(Cause::LinkTooNew { version }.into()),
    };
    // Words may follow the link, or it may go on in the next line; the checksum tells which.
    let mut token = String::new();
    let mut hasher = CRC.digest();
    let mut hashed = 0;
    for piece in fragment.split_whitespace() {
        let length = piece.find(|c: char| !is_link_char(c)).unwrap_or(piece.len());
        if token.len() + length > LONGEST_LINK {
            break;
        }
        token += &piece[..length];
        let end = token.rfind(|c: char| c.is_ascii_alphanumeric()).map_or(0, |last| last + 1);
        let body_length = end.saturating_sub(CHECKSUM_DIGITS);
        hasher.update(&token.as_bytes()[hashed..body_length]);
        hashed = body_length;
        if token[body_length..end] == hex(hasher.clone().finalize()) {
            let payload = token[..body_length]
                .strip_prefix(prefix)
                .and_then(|text| URL_SAFE_NO_PAD.decode(text).ok());
            return read(&payload.ok_or(Cause::LinkDamaged)?);
        }
        if length < piece.len() || end + CHECKSUM_DIGITS < token.len() {
            break;
        }
    }
    Err(Cause::LinkDamaged.into())
}

/// Where a link's fragment begins in a line of pasted text, even that of a damaged link.
pub(super) fn link_in(line: &str) -> Option<usize> {
    let (_, fragment) = find_fragment(line)?;
    let is_long = fragment.chars().take_while(|&c| is_link_char(c)).nth(15).is_some();
    is_long.then_some(line.len() - fragment.len())
}

/// The format version, and the text from its `v` onwards.
fn find_fragment(link: &str) -> Option<(u32, &str)> {
    let bare = link.trim_start_matches(|c: char| !c.is_alphanumeric());
    let after_marks = link.match_indices(['#', '%']).filter_map(|(at, _)| {
        link[at..].strip_prefix('#').or_else(|| link[at..].strip_prefix("%23"))
    });
    std::iter::once(bare).chain(after_marks).find_map(|fragment| {
        let rest = fragment.strip_prefix('v')?;
        let (digits, rest) =
            rest.split_at(rest.bytes().take(9).take_while(u8::is_ascii_digit).count());

        let version = digits.parse().ok().filter(|_| rest.starts_with('-'))?;
        Some((version, fragment))
    })
}

fn is_link_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

fn hex(checksum: u32) -> String {
    format!("{checksum:08x}")
}
