//! The game IDs of Mines in Simon Tatham's Portable Puzzle Collection, which are also our codes for usual boards.

use super::{Flaw, FormatError, Limit, Opened, Place, nibbles};
use crate::{Cell, Layout, Size};

/// XORs `bytes` with the SHA-1 hashes of `key` and a counter.
fn scramble(bytes: &mut [u8], key: &[u8]) {
    let keyed = sha1_smol::Sha1::from(key);
    for (counter, chunk) in bytes.chunks_mut(20).enumerate() {
        let mut hash = keyed.clone();
        hash.update(counter.to_string().as_bytes());
        for (byte, pad) in chunk.iter_mut().zip(hash.digest().bytes()) {
            *byte ^= pad;
        }
    }
}

/// Each half of the bitmap is scrambled by the other.
pub(super) fn mask(bits: &mut [u8], cells: u32, is_undoing: bool) {
    let (first, second) = bits.split_at_mut(bits.len() / 2);
    if !is_undoing {
        scramble(first, second);
    }
    scramble(second, first);
    if let Some(last) = second.last_mut() {
        *last &= 0xFF << (cells.wrapping_neg() % 8);
    }
    if is_undoing {
        scramble(first, second);
    }
}

pub(super) fn read(id: &str) -> Result<Opened, FormatError> {
    let error = |place, flaw| FormatError::Damaged { format: "Tatham", place, flaw };
    let Some((size, description)) =
        id.split_once(':').filter(|(_, description)| !description.starts_with('r'))
    else {
        return Err(error(Place::Start, Flaw::SeedOnly));
    };
    let size = size.split(['n', 'a']).next().unwrap_or_default();
    let (width, height) = size.split_once('x').unwrap_or((size, size));
    let size = Size::parse(width, height, "0").map_err(|cause| error(Place::Start, cause.into()))?;
    let (start, bitmap) =
        description.rsplit_once(',').map_or((None, description), |(start, bitmap)| (Some(start), bitmap));
    let read_start = |start: &str| {
        let cell = start.split_once(',').and_then(|(x, y)| Some(Cell::new(x.parse().ok()?, y.parse().ok()?)));
        cell.filter(|&cell| size.contains(cell)).ok_or_else(|| error(Place::Start, Flaw::StartCell))
    };
    let start = start.map(read_start).transpose()?;
    let digits = bitmap.trim_start_matches(['m', 'u']);
    let wanted = size.cells().div_ceil(4);

    if digits.len() != wanted as usize {
        return Err(error(Place::End, Flaw::Digits { wanted: wanted as usize, found: digits.len() }));
    }
    let mut bits = nibbles::read(digits).map_err(|(at, letter)| {
        error(Place::Byte(id.len() - digits.len() + at + 1), Flaw::NotHexadecimal(letter))
    })?;
    if bitmap.starts_with('m') {
        mask(&mut bits, size.cells(), true);
    }
    let cells = (0..size.cells() as usize).map(|at| bits[at / 8] & 0x80 >> (at % 8) != 0);
    let layout =
        Layout::new(size.width(), size.height(), cells).map_err(|cause| error(Place::End, cause.into()))?;
    Ok(Opened::Board { layout, start })
}

/// The ID of a usual board, masked so that a reader cannot see the mines.
pub(super) fn id(layout: &Layout, start: Option<Cell>) -> String {
    let size = layout.size();
    let mut bits = layout.bits().to_vec();
    mask(&mut bits, size.cells(), false);
    let digits = nibbles::write(&bits, size.cells().div_ceil(4) as usize);
    let start = start.map(|cell| format!("{},{},", cell.x, cell.y)).unwrap_or_default();
    format!("{}x{}n{}:{start}m{digits}", size.width(), size.height(), size.mines())
}

/// The ID, if Tatham's program would take it.
pub fn write_tatham(layout: &Layout, start: Option<Cell>) -> Result<String, Limit> {
    super::check_usual(layout)?;
    let has_room = layout.size().mines() + 9 <= layout.size().cells();
    has_room.then(|| id(layout, start)).ok_or(Limit::TathamDensity)
}
