//! EVF versions 0 to 4, the replays of Metasweeper, and its sets of them.

use super::bytes::{Bytes, Read};
use super::tape::Tape;
use super::{Flaw, Opened};
use crate::{Act, Cell, Date, Layout, Size};

const TRANSCODED: u32 = 0x08;
const NEWEST: u32 = 4;

pub(super) fn looks_so(bytes: &[u8]) -> bool {
    match *bytes {
        [3 | 4, ..] => true,
        // Many other files begin with a small number too.
        [0..=2, result, 1..=255, 1..=255, ..] => result & 0x0F == 0,
        _ => false,
    }
}

pub(super) fn check_mode(bytes: &Bytes<'_>, mode: u32) -> Read<()> {
    if (11..=16).contains(&mode) {
        return Err(bytes.error(Flaw::Recursive(mode)));
    }
    Ok(())
}

/// Takes a mouse event, whose code is from 1 to 12.
fn add(tape: &mut Tape, code: u32, ms: i64, at: [i32; 2], cell_size: u32) {
    let held = tape.mouse.buttons;
    let codes = match code {
        8 => {
            return tape
                .add_early_flag(Cell::from(at.map(|pixels| pixels.div_euclid(cell_size.max(1) as i32))));
        }
        // The second button of a chord.
        9 => [(!held.left).then_some(2), (!held.right).then_some(4)],
        10 => [Some(2 + u32::from(held.left)), None],
        11 => [Some(4 + u32::from(held.right)), None],
        12 => [Some(6 + u32::from(held.middle)), None],
        _ => [Some(code), None],
    };
    for act in codes.into_iter().flatten().filter_map(Act::numbered) {
        tape.add(act, ms, at);
    }
}

fn skip_strings(bytes: &mut Bytes<'_>, count: u32) -> Read<()> {
    (0..count).try_for_each(|_| bytes.string().map(drop))
}

/// The game's time, its player, and its start in microseconds since 1970.
type Credits<'a> = (u32, &'a [u8], Option<u64>);

fn early_credits<'a>(bytes: &mut Bytes<'a>, version: u32) -> Read<Credits<'a>> {
    let time_ms = bytes.number(3)?;
    let _software = bytes.string()?;
    let player = bytes.string()?;
    skip_strings(bytes, 2)?;
    let start = str::from_utf8(bytes.string()?).ok().and_then(|start| start.parse().ok());
    skip_strings(bytes, if version < 2 { 2 } else { 3 })?;
    Ok((time_ms, player, start))
}

fn newest_credits<'a>(bytes: &mut Bytes<'a>, result: u32) -> Read<Credits<'a>> {
    let time_ms = bytes.number(4)?;
    let _country = bytes.take(2)?;
    let start = u64::from(bytes.number(4)?) << 32 | u64::from(bytes.number(4)?);
    let _end = bytes.take(8)?;
    skip_strings(bytes, if result & TRANSCODED != 0 { 3 } else { 1 })?;
    let player = bytes.string()?;
    skip_strings(bytes, 2)?;
    let _device = bytes.counted(2)?;
    Ok((time_ms, player, Some(start)))
}

pub(super) fn read(all: &[u8]) -> Read<Opened> {
    let mut bytes = Bytes::new("EVF", all);
    let version = bytes.number(1)?;
    if version > NEWEST {
        return Err(bytes.error(Flaw::Version { found: version, known: [0, NEWEST] }));
    }
    let result = bytes.number(1)?;
    let _settings = bytes.take(usize::from(version >= 3))?;
    let height = bytes.number(1)?;
    let width = bytes.number(1)?;
    let size = Size::new(width, height, bytes.number(2)?).map_err(|error| bytes.error(error))?;
    let cell_size = bytes.number(1)?;
    let mode = bytes.number(2)?;
    let _bv3 = bytes.take(2)?;
    check_mode(&bytes, mode)?;
    let (time_ms, player, start) = if version < NEWEST {
        early_credits(&mut bytes, version)?
    } else {
        newest_credits(&mut bytes, result)?
    };
    bytes.part = "board";
    let bits = bytes.take(size.cells().div_ceil(8) as usize)?.to_vec();
    let layout = Layout::from_bits(size, bits).ok_or_else(|| bytes.error(Flaw::Mines(size.mines())))?;
    // Recordings replay correctly only with question marks off, whatever their settings say.
    let mut tape = Tape::new(layout, cell_size, false);
    tape.started = start.map(|microseconds| Date::Utc((microseconds / 1_000_000) as i64));
    bytes.part = "events";
    if version < NEWEST {
        play_early(&mut bytes, &mut tape, cell_size)?;
    } else {
        play_newest(&mut bytes, &mut tape, cell_size)?;
    }
    Ok(tape.finish(Some(time_ms), player))
}

fn play_early(bytes: &mut Bytes<'_>, tape: &mut Tape, cell_size: u32) -> Read<()> {
    loop {
        match bytes.number(1)? {
            0 | 255 => return Ok(()),
            code @ 1..=12 => {
                add(tape, code, bytes.number(3)?.into(), [bytes.signed()?, bytes.signed()?], cell_size)
            }
            code => return Err(bytes.error(Flaw::Event(code))),
        }
    }
}

fn play_newest(bytes: &mut Bytes<'_>, tape: &mut Tape, cell_size: u32) -> Read<()> {
    let metrics = bytes.number(2)?;
    let mut ms = 0i64;
    let mut at = [0i32; 2];
    skip_strings(bytes, metrics)?;
    loop {
        let code = bytes.number(1)?;
        if code == 0 {
            return Ok(());
        }
        ms += i64::from(bytes.number(if code == 255 { 2 } else { 1 })?);
        match code {
            1..=12 => {
                at = [at[0].saturating_add(bytes.signed()?), at[1].saturating_add(bytes.signed()?)];
                add(tape, code, ms, at, cell_size);
            }
            81..=83 | 99 | 255 => {}
            200 => drop(bytes.take(10)?),
            201 => drop((bytes.take(2)?, bytes.string()?)),
            code => return Err(bytes.error(Flaw::Event(code))),
        }
    }
}
