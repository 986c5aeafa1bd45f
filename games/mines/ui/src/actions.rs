//! What the keyboard can do on the board.

use arcade_ui::input::Action;
use egui::Key;

pub(crate) static UP: Action = Action::new("mines.up", &[Key::ArrowUp, Key::W]);
pub(crate) static DOWN: Action = Action::new("mines.down", &[Key::ArrowDown, Key::S]);
pub(crate) static LEFT: Action = Action::new("mines.left", &[Key::ArrowLeft, Key::A]);
pub(crate) static RIGHT: Action = Action::new("mines.right", &[Key::ArrowRight, Key::D]);
/// Opens a hidden cell, and chords on a number.
pub(crate) static OPEN: Action = Action::new("mines.open", &[Key::Space, Key::Enter]);
pub(crate) static FLAG: Action = Action::new("mines.flag", &[Key::F]);
pub(crate) static RESTART: Action = Action::new("mines.restart", &[Key::R, Key::F2]);
pub(crate) static PAUSE: Action = Action::new("mines.pause", &[Key::P, Key::Pause]);
pub(crate) static ZOOM_IN: Action = Action::new("mines.zoom-in", &[Key::E, Key::Plus, Key::Equals]);
pub(crate) static ZOOM_OUT: Action = Action::new("mines.zoom-out", &[Key::Q, Key::Minus]);
pub(crate) static FIT: Action = Action::new("mines.fit", &[Key::Num0]);
pub(crate) static HINT: Action = Action::new("mines.hint", &[Key::H]);
pub(crate) static ODDS: Action = Action::new("mines.odds", &[Key::O]);
pub(crate) static UNDO: Action = Action::new("mines.undo", &[Key::U, Key::Backspace]);
pub(crate) static REVIEW: Action = Action::new("mines.review", &[Key::V]);
pub(crate) static NEXT_DOUBT: Action = Action::new("mines.next-doubt", &[Key::N]);
