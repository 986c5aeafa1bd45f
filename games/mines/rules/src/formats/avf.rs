//! AVF, the replays of Minesweeper Arbiter.

use super::bytes::{Bytes, Read};
use super::mouse::{Act, Mouse};
use super::{Flaw, Opened};
use crate::Cell;

const MARKS_ON: u8 = 17;

/// Moves on to the first place where `is_there` holds for the bytes from there on.
fn seek(bytes: &mut Bytes<'_>, is_there: fn(&[u8]) -> bool) -> Read<()> {
    let rest = bytes.rest();
    bytes.at += (0..rest.len()).find(|&at| is_there(&rest[at..])).ok_or_else(|| bytes.cut_short())?;
    Ok(())
}

/// The player's name, which is the last line but one after the checksum.
fn player(trailer: &[u8]) -> &[u8] {
    let lines = trailer.windows(3).position(|three| three == b"cs=").and_then(|at| trailer.get(at + 20..));
    lines.unwrap_or_default().trim_ascii_end().rsplit(|&byte| byte == b'\r').nth(1).unwrap_or_default()
}

pub(super) fn read(all: &[u8]) -> Read<Opened> {
    let mut bytes = Bytes::new("AVF", all);
    bytes.take(5)?;
    let (width, height, count) = match bytes.number(1)? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (bytes.number(1)? + 1, bytes.number(1)? + 1, bytes.number(2)?),
        level => return Err(bytes.error(Flaw::Level(level))),
    };
    bytes.part = "mines";
    let mines = bytes.cells(count)?.map(|pair| Cell::new(pair.y - 1, pair.x - 1));
    let layout = bytes.layout(width, height, mines)?;
    bytes.part = "description";
    seek(&mut bytes, |rest| matches!(rest, [b'[', b'0'..=b'3', b'|', ..]))?;
    let mut mouse = Mouse::new(layout, 16, all[bytes.at - 2] == MARKS_ON);
    seek(&mut bytes, |rest| rest[0] == b']')?;
    bytes.at += 1;
    bytes.part = "events";
    seek(&mut bytes, |rest| matches!(rest, [_, 0 | 1, 1, ..]))?;
    loop {
        let event = bytes.take(8)?;
        let word = |high: usize, low: usize| i32::from(u16::from_be_bytes([event[high], event[low]]));
        let act = match event[0] {
            _ if word(6, 2) == 0 => return Ok(mouse.finish(None, player(bytes.rest()))),
            1 => Act::Nothing,
            3 => Act::LeftDown,
            11 => Act::ShiftDown,
            5 | 21 => Act::LeftUp,
            9 => Act::RightDown,
            17 | 145 => Act::RightUp,
            33 => Act::MiddleDown,
            65 | 193 => Act::MiddleUp,
            kind => return Err(bytes.error(Flaw::Event(kind.into()))),
        };
        mouse.act(act, i64::from(word(6, 2) - 1) * 1000 + i64::from(event[4]) * 10, [word(1, 3), word(5, 7)]);
    }
}
