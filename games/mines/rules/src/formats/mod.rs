//! Other programs' boards and replays. `docs/mines-files.md` describes them.

mod avf;
mod bytes;
mod code;
mod evf;
mod evf_writer;
mod evfs;
mod flaw;
mod invitation;
mod mbf;
mod mvf;
mod nibbles;
mod rawvf;
mod rmv;
mod tape;
mod tatham;

use crate::{Asked, Cell, Layout, Position, Recording, TextError};
pub use code::board_code;
pub use evf_writer::write_evf;
pub use evfs::{MOST_REPLAYS, Member, members_of_set};
pub use flaw::{Flaw, LayoutError, Place};
pub use mbf::write_mbf;
pub use rawvf::write_rawvf;
pub use tatham::write_tatham;

/// The most lines that a text may have. A RAWVF replay has about a hundred for each second of play.
const MOST_LINES: usize = 4_000_000;

/// What a file or a game ID holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Opened {
    Board {
        layout: Layout,
        start: Option<Cell>,
    },
    /// If the number of mines is not stated, the position has 0.
    Position {
        position: Position,
        has_mines: bool,
    },
    Recording(Box<Recording>),
}

impl Opened {
    /// The layout and its start cell, which for a recording is the first cell opened. `None` for a position.
    pub fn board(&self) -> Option<(&Layout, Option<Cell>)> {
        match self {
            Self::Board { layout, start } => Some((layout, *start)),
            Self::Recording(recording) => Some((recording.game.layout()?, recording.game.first_opened())),
            Self::Position { .. } => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("as {format}, at {place}: {flaw}")]
    Damaged { format: &'static str, place: Place, flaw: Flaw },
    #[error("it is in no format that Pelihalli knows: text, MBF, Tatham, AVF, RMV, EVF, MVF or RAWVF")]
    Unknown,
    #[error("it is a set of {replays} replays, which `pelihalli mines import` takes")]
    Set { replays: usize },
    #[error("it has more than {most} lines")]
    TooLong { most: usize },
}

/// Why a format cannot hold a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    #[error("MBF holds sides of at most 255 cells")]
    MbfSides,
    #[error("a Tatham game must have at least 9 safe cells")]
    TathamDensity,
    #[error("EVF holds sides of at most 255 cells")]
    EvfSides,
    #[error("EVF holds games of at most 49 days")]
    EvfTime,
    #[error("no cell has been opened in this game")]
    NoMoves,
    #[error(
        "that format holds only square fields with the classic rule, and no holes or given cells; use text, a code or JSON"
    )]
    Variant,
}

fn check_usual(layout: &Layout) -> Result<(), Limit> {
    layout.is_usual().then_some(()).ok_or(Limit::Variant)
}

type Reader = fn(&[u8]) -> Result<Opened, FormatError>;
type Sign = fn(&[u8]) -> bool;
/// Each binary format's extensions, its reader, and a test of whether a file looks like that format.
const BINARY: [(&[&str], Reader, Sign); 5] = [
    (&["rmv"], rmv::read, |bytes| bytes.starts_with(b"*rmv")),
    (&["mvf"], mvf::read, |bytes| bytes.starts_with(&mvf::SIGNATURE)),
    (&["mbf", "abf"], mbf::read, mbf::has_its_length),
    (&["avf"], avf::read, |bytes| matches!(bytes, [0 | 40..=60, _, _, _, _, 3..=6, ..])),
    (&["evf"], evf::read, evf::looks_so),
];

fn extension_of(name: &str) -> String {
    name.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase()).unwrap_or_default()
}

/// Whether a file's name ends as those of other programs' replays do.
pub fn is_named_as_replay(name: &str) -> bool {
    ["avf", "evf", "evfs", "mvf", "rmv", "rawvf"].contains(&extension_of(name).as_str())
}

/// Recognises a file by its contents. `text` is the same bytes, decoded. The extension of `name` only chooses which
/// error is given when no format fits.
pub fn open(bytes: &[u8], text: &str, name: &str) -> Result<Opened, FormatError> {
    open_as(bytes, text, name, Asked::default())
}

/// Like [`open`], for a file that may leave its shape and its rule to the player.
pub fn open_as(bytes: &[u8], text: &str, name: &str, asked: Asked) -> Result<Opened, FormatError> {
    Ok(asked.apply(recognise(bytes, text, name, asked)?)?)
}

fn recognise(bytes: &[u8], text: &str, name: &str, asked: Asked) -> Result<Opened, FormatError> {
    let extension = extension_of(name);
    let tried = BINARY.map(|(extensions, read, looks_so)| {
        let is_named = extensions.contains(&extension.as_str());
        (is_named, (is_named || looks_so(bytes)).then(|| read(bytes)))
    });
    if let Some((_, Some(Ok(opened)))) = tried.iter().find(|(_, read)| matches!(read, Some(Ok(_)))) {
        return Ok(opened.clone());
    }
    if let Some(members) = members_of_set(bytes, name) {
        return Err(FormatError::Set { replays: members?.len() });
    }
    let is_binary = text
        .chars()
        .take(1000)
        .any(|letter| letter.is_control() && !letter.is_whitespace() && letter != '\u{1A}');
    if ['\n', '\r'].iter().any(|&end| text.matches(end).nth(MOST_LINES).is_some()) {
        Err(FormatError::TooLong { most: MOST_LINES })
    } else if rawvf::is_one(text) {
        rawvf::read(text)
    } else if is_binary || bytes.starts_with(b"*rmv") {
        let failed = tried.into_iter().filter_map(|(is_named, read)| Some((is_named, read?.err()?)));
        Err(failed.min_by_key(|(is_named, _)| !is_named).map_or(FormatError::Unknown, |(_, error)| error))
    } else if let Some(opened) = invitation::read(text, asked) {
        opened
    } else {
        Ok(crate::text::read(text, asked)?)
    }
}
