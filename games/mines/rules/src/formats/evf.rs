//! EVF versions 3 and 4, the replays of Metasweeper.

use super::bytes::{Bytes, Read};
use super::mouse::{Act, Mouse, act_of};
use super::{Flaw, Opened};
use crate::{Layout, Size};

const TRANSCODED: u32 = 0x08;

pub(super) fn check_mode(bytes: &Bytes<'_>, mode: u32) -> Read<()> {
    if (11..=16).contains(&mode) {
        return Err(bytes.error(Flaw::Recursive(mode)));
    }
    Ok(())
}

fn act(mouse: &Mouse, code: u32) -> Act {
    match code {
        8 => Act::EarlyFlag,
        9 => Act::BothDown,
        10 => act_of(2 + u32::from(mouse.left)),
        11 => act_of(4 + u32::from(mouse.right)),
        12 => act_of(6 + u32::from(mouse.middle)),
        _ => act_of(code),
    }
}

fn skip_strings(bytes: &mut Bytes<'_>, count: u32) -> Read<()> {
    (0..count).try_for_each(|_| bytes.string().map(drop))
}

pub(super) fn read(all: &[u8]) -> Read<Opened> {
    let mut bytes = Bytes::new("EVF", all);
    let is_third = match bytes.number(1)? {
        version @ (3 | 4) => version == 3,
        version => return Err(bytes.error(Flaw::Version { found: version, known: [3, 4] })),
    };
    let result = bytes.number(1)?;
    let _settings = bytes.take(1)?;
    let height = bytes.number(1)?;
    let width = bytes.number(1)?;
    let size = Size::new(width, height, bytes.number(2)?).map_err(|error| bytes.error(error))?;
    let cell_size = bytes.number(1)?;
    let mode = bytes.number(2)?;
    let _bv3 = bytes.take(2)?;
    check_mode(&bytes, mode)?;
    let time_ms = bytes.number(if is_third { 3 } else { 4 })?;
    bytes.take(if is_third { 0 } else { 18 })?;
    skip_strings(&mut bytes, if !is_third && result & TRANSCODED != 0 { 3 } else { 1 })?;
    let player = bytes.string()?;
    skip_strings(&mut bytes, if is_third { 6 } else { 2 })?;
    if !is_third {
        bytes.counted(2)?;
    }
    bytes.part = "board";
    let bits = bytes.take(size.cells().div_ceil(8) as usize)?.to_vec();
    let layout = Layout::from_bits(size, bits).ok_or_else(|| bytes.error(Flaw::Mines(size.mines())))?;
    // Recordings replay correctly only with question marks off, whatever their settings say.
    let mut mouse = Mouse::new(layout, cell_size, false);
    bytes.part = "events";
    if is_third {
        play_third(&mut bytes, &mut mouse)?
    } else {
        play_fourth(&mut bytes, &mut mouse)?
    }
    Ok(mouse.finish(Some(time_ms), player))
}

fn play_third(bytes: &mut Bytes<'_>, mouse: &mut Mouse) -> Read<()> {
    loop {
        match bytes.number(1)? {
            0 | 255 => return Ok(()),
            code @ 1..=12 => {
                mouse.act(act(mouse, code), bytes.number(3)?.into(), [bytes.signed()?, bytes.signed()?])
            }
            code => return Err(bytes.error(Flaw::Event(code))),
        }
    }
}

fn play_fourth(bytes: &mut Bytes<'_>, mouse: &mut Mouse) -> Read<()> {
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
                mouse.act(act(mouse, code), ms, at);
            }
            81..=83 | 99 | 255 => {}
            200 => drop(bytes.take(10)?),
            201 => drop((bytes.take(2)?, bytes.string()?)),
            code => return Err(bytes.error(Flaw::Event(code))),
        }
    }
}
