//! MBF: a size and a list of mines.

use super::bytes::{Bytes, Read};
use super::{Flaw, Limit, Opened};
use crate::Layout;

pub(super) fn has_its_length(bytes: &[u8]) -> bool {
    matches!(bytes, &[_, _, high, low, ..] if bytes.len() == 4 + 2 * usize::from(u16::from_be_bytes([high, low])))
}

pub(super) fn read(all: &[u8]) -> Read<Opened> {
    let mut bytes = Bytes::new("MBF", all);
    let width = bytes.number(1)?;
    let height = bytes.number(1)?;
    let count = bytes.number(2)?;
    bytes.part = "mines";
    let mines = bytes.cells(count)?;
    if !bytes.rest().is_empty() {
        return Err(bytes.error(Flaw::Excess(count)));
    }
    Ok(Opened::Board { layout: bytes.layout(width, height, mines)?, start: None })
}

pub fn write_mbf(layout: &Layout) -> Result<Vec<u8>, Limit> {
    super::check_usual(layout)?;
    let size = layout.size();
    let [Ok(width), Ok(height)] = [size.width(), size.height()].map(u8::try_from) else {
        return Err(Limit::MbfSides);
    };
    let mines = layout.mines().map(|index| size.cell(index)).flat_map(|cell| [cell.x as u8, cell.y as u8]);
    Ok([width, height].into_iter().chain((size.mines() as u16).to_be_bytes()).chain(mines).collect())
}
