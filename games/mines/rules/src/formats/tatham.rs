//! The game IDs of Mines in Simon Tatham's Portable Puzzle Collection, which are also our codes for boards.

use super::{FormatError, Limit, Opened};
use crate::text::{is_filler, numbered_lines};
use crate::{Cell, Layout, Size};

/// Twice the ID of the largest board.
const LONGEST_LINE: usize = 8 << 20;

/// XORs `bytes` with the SHA-1 hashes of `key` and a counter.
fn scramble(bytes: &mut [u8], key: &[u8]) {
    let keyed = sha1_smol::Sha1::from(key);
    for (counter, chunk) in bytes.chunks_mut(20).enumerate() {
        let mut hash = keyed.clone();
        hash.update(counter.to_string().as_bytes());
        chunk.iter_mut().zip(hash.digest().bytes()).for_each(|(byte, pad)| *byte ^= pad);
    }
}

/// Each half of the bitmap is scrambled by the other.
fn mask(bits: &mut [u8], cells: u32, is_undoing: bool) {
    let (first, second) = bits.split_at_mut(bits.len() / 2);
    if !is_undoing {
        scramble(first, second);
    }
    scramble(second, first);
    second.last_mut().into_iter().for_each(|last| *last &= 0xFF << (cells.wrapping_neg() % 8));
    if is_undoing {
        scramble(first, second);
    }
}

/// The ID in a text, if there is one: alone, under a title, or in a link. A long one may be broken across lines.
pub(super) fn find(text: &str) -> Option<String> {
    let tidy = |line: &str| {
        let line = line.trim_matches(is_filler).to_ascii_lowercase();
        let linked =
            line.split_once("board=").or(line.split_once("html#")).map_or(line.as_str(), |(_, rest)| rest);
        linked
            .split('&')
            .next()
            .unwrap_or_default()
            .replace("%3a", ":")
            .replace("%2c", ",")
            .replace("%23", "#")
    };
    let is_id = |line: &String| {
        line.split_once([':', '#']).is_some_and(|(size, rest)| {
            size.starts_with(|first: char| first.is_ascii_digit())
                && size.chars().all(|letter| letter.is_ascii_digit() || "xna".contains(letter))
                && (size.contains('x') || rest.len() > 2)
                && !rest.contains([' ', ':'])
        })
    };
    let lines = numbered_lines(text).map(|(_, line)| line);
    let mut lines = lines.take_while(|line| line.len() <= LONGEST_LINE).map(tidy);
    let id = lines.by_ref().take(20).find(is_id)?;
    Some(
        lines
            .take_while(|line| line.chars().all(|digit| digit.is_ascii_hexdigit()))
            .fold(id, |id, more| id + &more),
    )
}

pub(super) fn read(id: &str) -> Result<Opened, FormatError> {
    let error = |place: &str, cause: String| FormatError::Damaged {
        format: "a Tatham game ID",
        place: place.to_owned(),
        cause,
    };
    let Some((size, description)) =
        id.split_once(':').filter(|(_, description)| !description.starts_with('r'))
    else {
        return Err(error(
            "its start",
            "it holds a seed and no layout; make a move, and copy the game's ID again".to_owned(),
        ));
    };
    let size = size.split(['n', 'a']).next().unwrap_or_default();
    let (width, height) = size.split_once('x').unwrap_or((size, size));
    let size = Size::parse(width, height, "0").map_err(|cause| error("its size", cause.to_string()))?;
    let (start, bitmap) =
        description.rsplit_once(',').map_or((None, description), |(start, bitmap)| (Some(start), bitmap));
    let read_start = |start: &str| {
        let cell = start.split_once(',').and_then(|(x, y)| Some(Cell::new(x.parse().ok()?, y.parse().ok()?)));
        cell.filter(|&cell| size.contains(cell))
            .ok_or_else(|| error("its start cell", "that is not X,Y on the board".to_owned()))
    };
    let (start, digits, wanted) =
        (start.map(read_start).transpose()?, bitmap.trim_start_matches(['m', 'u']), size.cells().div_ceil(4));
    let mut bits = vec![0; size.cells().div_ceil(8) as usize];
    if digits.len() != wanted as usize {
        return Err(error(
            "its end",
            format!("the board needs {wanted} hexadecimal digits, and there are {}", digits.len()),
        ));
    }
    for (at, digit) in digits.chars().enumerate() {
        let value = digit
            .to_digit(16)
            .ok_or_else(|| error(&format!("digit {}", at + 1), format!("{digit:?} is not hexadecimal")))?;
        bits[at / 2] |= (value as u8) << if at % 2 == 0 { 4 } else { 0 };
    }
    if bitmap.starts_with('m') {
        mask(&mut bits, size.cells(), true);
    }
    let cells = (0..size.cells() as usize).map(|at| bits[at / 8] & 0x80 >> (at % 8) != 0);
    let layout = Layout::new(size.width(), size.height(), cells)
        .map_err(|cause| error("its board", cause.to_string()))?;
    Ok(Opened::Board { layout, start })
}

/// It holds any board, and is masked so that reading it gives nothing away.
pub fn board_code(layout: &Layout, start: Option<Cell>) -> String {
    let (size, mut bits) = (layout.size(), layout.bits().to_vec());
    mask(&mut bits, size.cells(), false);
    let digits = bits.iter().flat_map(|byte| [byte >> 4, byte & 15]).take(size.cells().div_ceil(4) as usize);
    let digits: String = digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect();
    let start = start.map(|cell| format!("{},{},", cell.x, cell.y)).unwrap_or_default();
    format!("{}x{}n{}:{start}m{digits}", size.width(), size.height(), size.mines())
}

/// The code, if Tatham's program would take it.
pub fn write_tatham(layout: &Layout, start: Option<Cell>) -> Result<String, Limit> {
    let has_room = layout.size().mines() + 9 <= layout.size().cells();
    has_room.then(|| board_code(layout, start)).ok_or(Limit::TathamDensity)
}
