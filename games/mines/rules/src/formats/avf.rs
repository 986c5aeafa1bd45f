//! AVF, the replays of Minesweeper Arbiter.

use super::bytes::{Bytes, Read};
use super::tape::Tape;
use super::{Flaw, Opened};
use crate::{Act, Cell, Date};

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

/// The start, from a description such as `[0|3.9.2025.17:00:08:6660|…`, which has the day first.
fn started(description: &[u8]) -> Option<Date> {
    let text = String::from_utf8_lossy(description);
    let field = text.split('|').find(|field| field.contains(':'))?;
    let numbers: Vec<u32> = field.split(['.', ':']).map_while(|number| number.parse().ok()).collect();
    let [day, month, year, hour, minute, second, ..] = numbers[..] else { return None };
    Some(Date::Local([year, month, day, hour, minute, second]))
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
    let description = bytes.at;
    let mut tape = Tape::new(layout, 16, all[bytes.at - 2] == MARKS_ON);
    seek(&mut bytes, |rest| rest[0] == b']')?;
    tape.started = started(&all[description..bytes.at]);
    bytes.at += 1;
    bytes.part = "events";
    seek(&mut bytes, |rest| matches!(rest, [_, 0 | 1, 1, ..]))?;
    loop {
        let event = bytes.take(8)?;
        let word = |high: usize, low: usize| i32::from(u16::from_be_bytes([event[high], event[low]]));
        let ms = i64::from(word(6, 2) - 1) * 1000 + i64::from(event[4]) * 10;
        let at = [word(1, 3), word(5, 7)];
        let act = match event[0] {
            _ if word(6, 2) == 0 => return Ok(tape.finish(None, player(bytes.rest()))),
            1 => Act::Move,
            3 => Act::LeftDown,
            11 => {
                tape.add_shifted_press(ms, at);
                continue;
            }
            5 | 21 => Act::LeftUp,
            9 => Act::RightDown,
            17 | 145 => Act::RightUp,
            33 => Act::MiddleDown,
            65 | 193 => Act::MiddleUp,
            kind => return Err(bytes.error(Flaw::Event(kind.into()))),
        };
        tape.add(act, ms, at);
    }
}
