//! RMV versions 1 and 2, the replays of Viennasweeper.

use super::bytes::{Bytes, Read};
use super::tape::Tape;
use super::{Flaw, Opened};
use crate::{Act, Date};

/// The board's corner in pixels from the window's corner, from which version 1 measures positions.
const BOARD_CORNER: [i32; 2] = [12, 56];

pub(super) fn read(all: &[u8]) -> Read<Opened> {
    let mut bytes = Bytes::new("RMV", all);
    if bytes.take(4)? != b"*rmv" {
        return Err(bytes.error(Flaw::Signature("*rmv")));
    }
    let is_first = match bytes.number(2)? {
        version @ (1 | 2) => version == 1,
        version => return Err(bytes.error(Flaw::Version { found: version, known: [1, 2] })),
    };
    // The file's stated size is not reliable, so sections are found by adding up their lengths.
    bytes.take(if is_first { 4 } else { 6 })?;
    let result = if is_first { bytes.number(2)? } else { 0 };
    let [program, player, board, flags, properties] = [(); 5].map(|()| bytes.number(2));
    let program = program?;
    let player = player?;
    let board = board?;
    let flags = flags?;
    let properties = properties?;
    let extensions = if is_first { 0 } else { bytes.number(2)? };
    bytes.take(6 + (result + program) as usize)?;

    bytes.part = "player";
    let mut fields = Bytes::new("RMV", bytes.take(player as usize)?);
    let name = fields.take(2).and_then(|_| fields.counted(1)).unwrap_or_default();
    bytes.part = "board";
    let after_board = bytes.at + board as usize;
    let started = Date::Utc(bytes.number(4)?.into());
    let width = bytes.number(1)?;
    let height = bytes.number(1)?;
    let count = bytes.number(2)?;
    let mines = bytes.cells(count)?;
    let layout = bytes.layout(width, height, mines)?;
    bytes.at = after_board;
    bytes.part = "flags";
    let count = if flags == 0 { 0 } else { bytes.number(2)? };
    let early_flags = bytes.cells(count)?;
    bytes.at = after_board + flags as usize;
    bytes.part = "properties";
    let properties = bytes.take(properties as usize)?;
    super::evf::check_mode(&bytes, properties.get(2).map_or(0, |&mode| mode.into()))?;
    let cell_size = properties.get(6).filter(|_| !is_first).map_or(16, |&size| size.into());
    bytes.take(extensions as usize)?;

    let mut tape = Tape::new(layout, cell_size, properties.first().is_some_and(|&marks| marks != 0));
    tape.started = Some(started);
    for cell in early_flags {
        tape.add_early_flag(cell);
    }

    let time_ms = play_events(&mut bytes, &mut tape, is_first)?;
    Ok(tape.finish(Some(time_ms), name))
}

/// Plays the events, and returns the time that the file states, in milliseconds.
fn play_events(bytes: &mut Bytes<'_>, tape: &mut Tape, is_first: bool) -> Read<u32> {
    bytes.part = "events";
    // The time and the place of the last mouse event.
    let mut last: Option<(i64, [i32; 2])> = None;
    loop {
        match bytes.number(1)? {
            0 if is_first => drop(bytes.take(4)?),
            code @ 1..=7 => {
                let ms = bytes.number(3)?.into();
                let _buttons = bytes.take(1)?;
                let corner = if is_first { BOARD_CORNER } else { [0, 0] };
                let at = [bytes.signed()? - corner[0], bytes.signed()? - corner[1]];
                // The file does not store the first press of the left button.
                if last.replace((ms, at)).is_none() {
                    tape.add(Act::LeftDown, ms, at);
                }
                tape.add(Act::numbered(code).unwrap_or(Act::Move), ms, at);
            }
            28 if !is_first => {
                let delay = bytes.number(1)?;
                // Each half of the byte is a signed step.
                let steps = bytes.number(1)? as i8;
                if let Some((ms, at)) = &mut last {
                    *ms += i64::from(delay);
                    *at = [
                        at[0].saturating_add((steps >> 4).into()),
                        at[1].saturating_add((steps << 4 >> 4).into()),
                    ];
                    tape.add(Act::Move, *ms, *at);
                }
            }
            // Changes to cells follow from the button events.
            9..=14 | 18..=27 => drop(bytes.take(2)?),
            15..=17 => return bytes.number(3),
            code => return Err(bytes.error(Flaw::Event(code))),
        }
    }
}
