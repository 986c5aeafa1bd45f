//! Reads boards as people paste them. Every interpretation of the text is tried, and impossible ones are ruled out.
//! If two readings are left, the error names both.

mod cut;
mod error;
mod labels;
mod lines;
mod meaning;
mod symbols;
mod titles;
mod variants;

use crate::solver::Facts;
use crate::{Layout, Opened};
use cut::{Cut, Reading};
pub use error::{Outline, TextError};
use lines::Kind;
pub(crate) use lines::{numbered_lines, without_markup};
pub(crate) use symbols::is_filler;
pub(crate) use variants::read_rows;
pub use variants::{Asked, write_text};

fn read_usual(text: &str) -> Result<Opened, TextError> {
    let lines = lines::read(text)?;
    let odd = lines.iter().find(|line| line.kind == Kind::Odd);
    let mut error = odd.map_or(TextError::Empty, lines::Line::not_a_row);
    let mut readings: Vec<Reading> = Vec::new();
    for cut in Cut::all(&lines) {
        for reading in cut.readings() {
            match reading {
                Ok(reading) if readings.iter().any(|known| known.opened == reading.opened) => {}
                Ok(reading) => readings.push(reading),
                Err(its_own) if cut.is_ordinary() => error = its_own,
                Err(_) => {}
            }
        }
    }
    keep_if_any(&mut readings, |reading| is_possible(&reading.opened));
    keep_if_any(&mut readings, |reading| !reading.is_last_resort);
    let mut readings = readings.into_iter().map(|reading| reading.opened);
    let first = readings.next().ok_or(error)?;
    match readings.next() {
        Some(second) => Err(two_readings(&first, &second)),
        None => Ok(first),
    }
}

/// Other programs write only usual boards, in many ways. Any other board is ours, and has symbols of its own.
pub(crate) fn read(text: &str, asked: Asked) -> Result<Opened, TextError> {
    let (stated, rest) = variants::split_titles(text)?;
    let variant = asked.over(stated)?;
    if stated == Asked::default() && variant == crate::Variant::USUAL {
        return read_usual(text);
    }
    let as_usual = (!variants::has_design(&rest)).then(|| read_usual(&rest).ok()).flatten();
    match as_usual {
        Some(board @ Opened::Board { .. }) => Asked::from(variant).apply(board),
        // Where numbers go past 8, other programs' 9 and B are no mines.
        Some(position) if variant.highest_number() < 9 && !variants::is_plain(&rest) => {
            Asked::from(variant).apply(position)
        }
        _ => variants::read(&rest, variant),
    }
}

pub(crate) fn two_readings(one: &Opened, other: &Opened) -> TextError {
    let outlines = Outline::of(one).zip(Outline::of(other));
    outlines.map_or(TextError::Empty, |outlines| TextError::TwoReadings(Box::new(outlines.into())))
}

/// Keeps the readings that pass, if any do. A lone reading always stays, so that the analysis can say what is wrong.
fn keep_if_any(readings: &mut Vec<Reading>, is_kept: impl Fn(&Reading) -> bool) {
    if readings.len() > 1 && readings.iter().any(&is_kept) {
        readings.retain(is_kept);
    }
}

/// False for a position whose numbers contradict each other, as happens when labels are read as cells.
fn is_possible(opened: &Opened) -> bool {
    match opened {
        Opened::Position { position, .. } => Facts::of(position).is_ok(),
        _ => true,
    }
}

/// Reads a text as a layout. A position is an error, since it does not say where its mines are.
pub fn parse_layout(text: &str) -> Result<Layout, TextError> {
    match read(text, Asked::default())? {
        Opened::Board { layout, .. } => Ok(layout),
        _ => Err(TextError::Empty),
    }
}
