//! Links: a whole puzzle in the fragment of an address.
//!
//! A link is written in the oldest version that can hold it: 1 for a board, 2 with a program, and
//! 3 with a label or for a pack. So an earlier release opens all that it can, and refuses the rest.

mod envelope;
mod listing;
mod pack;
mod v1;
mod v2;
mod v3;

pub(super) use envelope::{CRC, link_in};
use envelope::{LONGEST_LINK, seal, unseal};
pub use listing::{Listing, MAX_SOURCE_BYTES};
pub use pack::Pack;
use serde::Serialize;
use strum::{EnumString, VariantNames};

use crate::{
    error::{Cause, Result},
    grid::{Order, Puzzle},
    maze,
};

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

impl From<Puzzle> for Link {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, settings: Settings::default(), program: None }
    }
}

/// What a link turns out to hold.
pub(super) enum Contents {
    One(Link),
    Many(Pack),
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
    encode(puzzle, settings, None)
}

/// As [`encode_link`], with a program. Releases that know no programs refuse the link as too new.
pub fn encode_link_with_program(puzzle: &Puzzle, settings: &Settings, program: &Listing) -> String {
    encode(puzzle, settings, Some(program))
}

/// Writes a pack as one fragment, without its `#`.
///
/// ```
/// use curlmaze::{Board, Kind, Label, Puzzle, format::{Pack, decode_pack, encode_pack}};
///
/// let puzzle = Puzzle::new(Kind::Curling, Board::from_rows(&[[2, 0, 1, 3]])?)?;
/// let pack = Pack::new("Week 1", [puzzle.with_label(Label::new("Twice", "Go on.")?)])?;
/// assert_eq!(decode_pack(&encode_pack(&pack))?, pack);
/// # Ok::<(), curlmaze::Error>(())
/// ```
pub fn encode_pack(pack: &Pack) -> String {
    seal(3, &v3::write(Some(pack.title()), pack.links()))
}

/// Opens a whole address or a fragment. A pack is refused, with the code `link_is_pack`.
pub fn decode_link(link: &str) -> Result<Link> {
    match decode(link)? {
        Contents::One(link) => Ok(link),
        Contents::Many(_) => Err(Cause::LinkIsPack.into()),
    }
}

/// Opens the address or the fragment of a pack.
pub fn decode_pack(link: &str) -> Result<Pack> {
    match decode(link)? {
        Contents::One(_) => Err(Cause::NotAPack.into()),
        Contents::Many(pack) => Ok(pack),
    }
}

pub(super) fn decode(link: &str) -> Result<Contents> {
    match unseal(link)? {
        (3, payload) => v3::read(&payload),
        (version, payload) => read_unlabelled(version, &payload).map(Contents::One),
    }
}

pub(crate) fn encode(puzzle: &Puzzle, settings: &Settings, program: Option<&Listing>) -> String {
    if puzzle.label.is_empty() {
        let (version, payload) = write_unlabelled(puzzle, settings, program);
        return seal(version, &payload);
    }
    let link = Link { puzzle: puzzle.clone(), settings: *settings, program: program.cloned() };
    seal(3, &v3::write(None, &[link]))
}

/// A version and its payload.
fn write_unlabelled(
    puzzle: &Puzzle,
    settings: &Settings,
    program: Option<&Listing>,
) -> (u32, Vec<u8>) {
    match program {
        None => (1, v1::write(puzzle, settings)),
        Some(program) => (2, v2::write(puzzle, settings, program)),
    }
}

fn read_unlabelled(version: u32, payload: &[u8]) -> Result<Link> {
    match version {
        1 => v1::read(payload),
        2 => v2::read(payload),
        0 | 3 => Err(Cause::LinkDamaged.into()),
        _ => Err(Cause::LinkTooNew { version }.into()),
    }
}
