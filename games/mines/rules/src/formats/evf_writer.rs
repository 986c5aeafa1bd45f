//! Writes a game as EVF version 4.

use super::Limit;
use crate::{Act, Date, Figures, FirstClick, Mouse, Recording, Setup, Status, Stroke, Trail};

const WAIT: u8 = 255;
const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
/// With larger cells, the places on a board of 255 would not fit in the format's numbers.
const LARGEST_CELL: i32 = 128;

/// Ranking sites take only mode 0, so any other kind of board must say what it is.
fn mode(setup: &Setup) -> u16 {
    match (setup, setup.first_click()) {
        (Setup::Fixed(_), _) => 1,
        (_, FirstClick::Any | FirstClick::Safe) => 0,
        (_, FirstClick::Opening) => 4,
        (_, FirstClick::NoGuess | FirstClick::Graded(_)) => 5,
    }
}

/// The strokes from the press that first changes the board, which is where other programs expect a replay to begin.
fn from_first_press<'a>(recording: &Recording, trail: &'a Trail) -> &'a [Stroke] {
    let mut mouse = Mouse::new(&recording.game, trail);
    let mut first = 0;
    for (place, stroke) in trail.strokes().iter().enumerate() {
        if mouse.is_untouched() && matches!(stroke.act, Act::LeftDown | Act::RightDown) {
            first = place;
        }
        mouse.follow(trail, stroke);
    }
    &trail.strokes()[first..]
}

fn write_events(recording: &Recording, trail: &Trail, cell_size: i32, bytes: &mut Vec<u8>) {
    let size = recording.game.size();
    let outside = [size.width(), size.height()].map(|side| side as i32 * cell_size);
    let mut last_ms = 0;
    let mut last_at = [0, 0];
    for stroke in from_first_press(recording, trail) {
        let is_on_board = size.contains(trail.cell_of(stroke, size.shape()));
        // It does nothing, and ms_toollib cannot read it.
        if stroke.act == Act::MiddleUp && !is_on_board {
            continue;
        }
        let scaled =
            |pixels: i32| (i64::from(pixels) * i64::from(cell_size) / i64::from(trail.cell_size())) as i32;
        let at = if is_on_board { stroke.at.map(scaled) } else { outside };
        let mut delay = stroke.at_ms - last_ms;
        while delay > u8::MAX.into() {
            let wait = delay.min(u16::MAX.into());
            bytes.push(WAIT);
            bytes.extend((wait as u16).to_be_bytes());
            delay -= wait;
        }
        bytes.extend([stroke.act as u8, delay as u8]);
        bytes.extend([0, 1].into_iter().flat_map(|axis| ((at[axis] - last_at[axis]) as i16).to_be_bytes()));
        last_ms = stroke.at_ms;
        last_at = at;
    }
    bytes.push(0);
}

pub fn write_evf(recording: &Recording) -> Result<Vec<u8>, Limit> {
    super::check_usual(recording.game.layout().ok_or(Limit::NoMoves)?)?;
    let game = &recording.game;
    let size = game.size();
    let layout = game.layout().filter(|_| game.turns() > 0).ok_or(Limit::NoMoves)?;
    let sides = [size.height(), size.width()].map(u8::try_from);
    let [Ok(rows), Ok(columns)] = sides else { return Err(Limit::EvfSides) };
    // The format has no question marks, so strokes that need them give way to plain clicks.
    let plain = Recording::new(game.clone(), recording.pointer.clone().map(Trail::without_marks));
    let trail = plain.trail();
    let last_ms = trail.strokes().last().map_or(0, |stroke| stroke.at_ms);
    let time_ms = u32::try_from(last_ms).and(u32::try_from(recording.time_ms)).map_err(|_| Limit::EvfTime)?;
    let cell_size = trail.cell_size().min(LARGEST_CELL);

    let won = if game.status() == Status::Won { WON } else { 0 };
    let no_flags = if crate::performance::is_flagging(game) { 0 } else { NO_FLAGS };
    let mut bytes = vec![4, won | no_flags, 0, rows, columns];
    bytes.extend((size.mines() as u16).to_be_bytes());
    bytes.push(cell_size as u8);
    bytes.extend(mode(game.setup()).to_be_bytes());
    bytes.extend((Figures::of(layout).bv3 as u16).to_be_bytes());
    bytes.extend(time_ms.to_be_bytes());
    bytes.extend(b"XX");
    let start = match recording.started {
        Some(Date::Utc(second)) => second.saturating_mul(1_000_000),
        _ => 0,
    };
    bytes.extend(start.to_be_bytes());
    bytes.extend(start.saturating_add(i64::from(time_ms) * 1000).to_be_bytes());
    // The software, the player, the contest and the player's id.
    for text in ["Pelihalli", &recording.player, "", ""] {
        bytes.extend(text.bytes().filter(|&byte| byte != 0).chain([0]));
    }
    let no_device = [0, 0];
    bytes.extend(no_device);
    bytes.extend(layout.bits());
    let no_metrics = [0, 0];
    bytes.extend(no_metrics);
    write_events(&plain, &trail, cell_size, &mut bytes);
    let no_checksum = [0, 0];
    bytes.extend(no_checksum);
    Ok(bytes)
}
