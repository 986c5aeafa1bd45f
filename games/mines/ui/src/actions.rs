//! What keys and gamepad buttons can do on the board.

use arcade_ui::input::{Action, BACK, PadButton};
use egui::Key;

pub(crate) static UP: Action = Action::new("mines.up", &[Key::ArrowUp, Key::W]).toward(Key::ArrowUp);
pub(crate) static DOWN: Action = Action::new("mines.down", &[Key::ArrowDown, Key::S]).toward(Key::ArrowDown);
pub(crate) static LEFT: Action = Action::new("mines.left", &[Key::ArrowLeft, Key::A]).toward(Key::ArrowLeft);
pub(crate) static RIGHT: Action =
    Action::new("mines.right", &[Key::ArrowRight, Key::D]).toward(Key::ArrowRight);
/// Opens a hidden cell, and chords on a number.
pub(crate) static OPEN: Action = Action::new("mines.open", &[Key::Space, Key::Enter]).or(PadButton::A);
pub(crate) static FLAG: Action = Action::new("mines.flag", &[Key::F]).or(PadButton::X);
pub(crate) static RESTART: Action = Action::new("mines.restart", &[Key::R, Key::F2]);
pub(crate) static PAUSE: Action = Action::new("mines.pause", &[Key::P, Key::Pause]).or(PadButton::Start);
pub(crate) static ZOOM_IN: Action =
    Action::new("mines.zoom-in", &[Key::E, Key::Equals, Key::Plus]).or(PadButton::RightBumper);
pub(crate) static ZOOM_OUT: Action =
    Action::new("mines.zoom-out", &[Key::Q, Key::Minus]).or(PadButton::LeftBumper);
pub(crate) static FIT: Action = Action::new("mines.fit", &[Key::Num0]);
pub(crate) static HINT: Action = Action::new("mines.hint", &[Key::H]).or(PadButton::Y);
pub(crate) static ODDS: Action = Action::new("mines.odds", &[Key::O]).or(PadButton::LeftStick);
pub(crate) static UNDO: Action =
    Action::new("mines.undo", &[Key::U, Key::Backspace]).or(PadButton::RightStick);
pub(crate) static REVIEW: Action = Action::new("mines.review", &[Key::V]);
pub(crate) static FIGURES: Action = Action::new("mines.figures", &[Key::I]);
pub(crate) static NEXT_DOUBT: Action = Action::new("mines.next-doubt", &[Key::N]).or(PadButton::X);

/// The actions of the playing screen, and those of the review screen.
pub(crate) fn by_screen() -> Vec<Vec<&'static Action>> {
    let both = [&ZOOM_IN, &ZOOM_OUT, &FIT, &ODDS, &BACK];
    let play = [&UP, &DOWN, &LEFT, &RIGHT, &OPEN, &FLAG, &HINT, &UNDO, &REVIEW, &FIGURES, &RESTART, &PAUSE];
    let review = [&UP, &LEFT, &RIGHT, &OPEN, &NEXT_DOUBT];
    vec![[&play[..], &both].concat(), [&review[..], &both].concat()]
}
