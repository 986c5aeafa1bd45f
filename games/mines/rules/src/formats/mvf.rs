//! MVF, the replays of Minesweeper Clone 0.97, 2006 and 2007.

use libm::{cos, sin};

use super::bytes::{Bytes, Read};
use super::tape::Tape;
use super::{Flaw, Opened};
use crate::{Act, Cell, Date};

pub(super) const SIGNATURE: [u8; 2] = [0x11, 0x4D];
/// The buttons in the order of their bits, each as its release and its press.
const BUTTONS: [[Act; 2]; 3] =
    [[Act::RightUp, Act::RightDown], [Act::MiddleUp, Act::MiddleDown], [Act::LeftUp, Act::LeftDown]];

/// Where each of an event's bits is stored, which the file's key shuffles.
fn places_of_bits(key: u32, event_bytes: usize) -> Vec<usize> {
    let first = f64::from(key).sqrt();
    let second = f64::from(key + 1000).sqrt();
    let third = (first + 1000.0).sqrt();
    let fourth = (second + 1000.0).sqrt();
    let waves = [
        cos(third + 1000.0),
        sin(second.sqrt()),
        cos(third),
        sin(first.sqrt() + 1000.0),
        cos(fourth),
        sin(fourth),
    ];
    let digits_of =
        |wave: &f64| format!("{:08}", (wave.abs() * 1e8).round() as u64 % 100_000_000).into_bytes();
    let digits: Vec<u8> = waves[..event_bytes].iter().flat_map(digits_of).collect();
    let mut places: Vec<usize> = (0..digits.len()).collect();
    sim::sort_by_key(&mut places, |&place| digits[place]);
    places
}

pub(super) fn read(all: &[u8]) -> Read<Opened> {
    let mut bytes = Bytes::new("MVF", all);
    if bytes.take(2)? != SIGNATURE {
        return Err(bytes.error(Flaw::OldClone));
    }
    let is_097 = match bytes.take(26)?[25] {
        b'5' | b'8' => true,
        b'6' | b'7' => false,
        _ => return Err(bytes.error(Flaw::OldClone)),
    };
    bytes.at = if is_097 { 74 } else { 71 };
    let month = bytes.number(1)?;
    let day = bytes.number(1)?;
    let date = [bytes.number(2)?, month, day, bytes.number(1)?, bytes.number(1)?, bytes.number(1)?];
    let _level_and_mode = bytes.take(2)?;
    // The stated time may be a hundredth off, so that of the events is used.
    let _time = bytes.take(3)?;
    let _figures = bytes.take(if is_097 { 10 } else { 0 })?;
    let has_marks = bytes.number(1)? != 0;
    bytes.part = "mines";
    let width = bytes.number(1)?;
    let height = bytes.number(1)?;
    let count = bytes.number(2)?;
    let mines = bytes.cells(count)?.map(|mine| Cell::new(mine.x - 1, mine.y - 1));
    let mut tape = Tape::new(bytes.layout(width, height, mines)?, 16, has_marks);
    tape.started = Some(Date::Local(date));
    bytes.part = "player";
    let player = bytes.counted(1)?;
    play_events(&mut bytes, &mut tape, is_097)?;
    Ok(tape.finish(None, player))
}

fn play_events(bytes: &mut Bytes<'_>, tape: &mut Tape, is_097: bool) -> Read<()> {
    bytes.part = "events";
    let event_bytes = if is_097 { 5 } else { 6 };
    let places = places_of_bits(bytes.number(2)?, event_bytes);
    let mut were_down = [0; 3];
    for _ in 0..bytes.number(3)? {
        let event = bytes.take(event_bytes)?;
        let mut bits = places.iter().map(|place| i32::from(event[place / 8] >> (place % 8) & 1));
        let mut take = |count: usize| (0..count).zip(&mut bits).map(|(shift, bit)| bit << shift).sum::<i32>();
        let are_down = [take(1), take(1), take(1)];
        let [y, x] = if is_097 { [take(9), take(9)] } else { [take(11) - 32, take(11) - 32] };
        let ms = i64::from(if is_097 { take(7) * 10 + take(10) * 1000 } else { take(22) });
        tape.add(Act::Move, ms, [x, y]);
        for button in (0..3).rev().filter(|&button| are_down[button] != were_down[button]) {
            tape.add(BUTTONS[button][are_down[button] as usize], ms, [x, y]);
        }
        were_down = are_down;
    }
    Ok(())
}
