//! A board's code for sharing. A usual board's is its Tatham ID, and any other's is like `field-hex-fog-9x7-4x3-0a1b…`:
//! the shape, the rule, the sides, the start or `0`, and a masked hexadecimal digit for each cell.

use super::{Flaw, FormatError, Opened, Place, nibbles, tatham};
use crate::{Cell, Layout, Plot, Size, Variant};

const PREFIX: &str = "field-";

pub fn board_code(layout: &Layout, start: Option<Cell>) -> String {
    if layout.is_usual() {
        return tatham::id(layout, start);
    }
    let size = layout.size();
    let numbers: Vec<u8> = layout.plots().into_iter().map(Plot::number).collect();
    let mut bytes = nibbles::pack(&numbers);
    tatham::mask(&mut bytes, 4 * size.cells(), false);
    let digits = nibbles::write(&bytes, numbers.len());
    let start = start.map_or("0".to_owned(), |cell| format!("{}x{}", cell.x, cell.y));
    let names = format!("{}-{}", size.shape().name(), size.rule().name());
    format!("{PREFIX}{names}-{}x{}-{start}-{digits}", size.width(), size.height())
}

/// The variant and the rest of a code that is in `word`, which must be in lower case.
fn split(word: &str) -> Option<(Variant, &str)> {
    let (_, rest) = word.split_once(PREFIX)?;
    Variant::all().find_map(|variant| {
        Some((variant, rest.strip_prefix(&format!("{}-{}-", variant.shape.name(), variant.rule.name()))?))
    })
}

/// The code in a word, with nothing around it.
pub(super) fn find(word: &str) -> Option<&str> {
    split(word)?;
    word[word.find(PREFIX)?..].split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-').next()
}

/// `None` if it is no code of this kind.
pub(super) fn read(code: &str) -> Option<Result<Opened, FormatError>> {
    let (variant, rest) = split(code)?;
    Some(read_parts(variant, rest).map_err(|flaw| FormatError::Damaged {
        format: "field",
        place: Place::End,
        flaw,
    }))
}

fn read_parts(variant: Variant, rest: &str) -> Result<Opened, Flaw> {
    let mut parts = rest.split('-');
    let [sides, start, digits] = [(); 3].map(|()| parts.next().unwrap_or_default());
    let (width, height) = sides.split_once('x').unwrap_or_default();
    let size = Size::parse(width, height, "0")?.varied(variant)?;
    let read_start = |(x, y): (&str, &str)| {
        let cell = x.parse().ok().zip(y.parse().ok()).map(|(x, y)| Cell::new(x, y));
        cell.filter(|&cell| size.contains(cell)).ok_or(Flaw::StartCell)
    };
    let start = start.split_once('x').map(read_start).transpose()?;
    let wanted = size.cells() as usize;
    if digits.len() != wanted {
        return Err(Flaw::Digits { wanted, found: digits.len() });
    }
    let mut bytes = nibbles::read(digits).map_err(|(_, letter)| Flaw::NotHexadecimal(letter))?;
    tatham::mask(&mut bytes, 4 * size.cells(), true);
    // The mask spreads a mistyped digit over the whole board, where it makes numbers that stand for no plot.
    let plots: Option<Vec<Plot>> = nibbles::of(&bytes).take(wanted).map(Plot::of_number).collect();
    let layout = Layout::designed(size.width(), size.height(), variant, &plots.ok_or(Flaw::Mistyped)?)?;
    Ok(Opened::Board { layout, start })
}
