//! What the keyboard can do on the board.

use arcade_ui::input::Action;
use egui::Key;

pub(crate) static UP: Action = Action { name: "mines.up", keys: &[Key::ArrowUp, Key::W] };
pub(crate) static DOWN: Action = Action { name: "mines.down", keys: &[Key::ArrowDown, Key::S] };
pub(crate) static LEFT: Action = Action { name: "mines.left", keys: &[Key::ArrowLeft, Key::A] };
pub(crate) static RIGHT: Action = Action { name: "mines.right", keys: &[Key::ArrowRight, Key::D] };
/// Opens a hidden cell, and chords on a number.
pub(crate) static OPEN: Action = Action { name: "mines.open", keys: &[Key::Space, Key::Enter] };
pub(crate) static FLAG: Action = Action { name: "mines.flag", keys: &[Key::F] };
pub(crate) static RESTART: Action = Action { name: "mines.restart", keys: &[Key::R, Key::F2] };
pub(crate) static PAUSE: Action = Action { name: "mines.pause", keys: &[Key::P, Key::Pause] };
pub(crate) static ZOOM_IN: Action = Action { name: "mines.zoom-in", keys: &[Key::E, Key::Plus, Key::Equals] };
pub(crate) static ZOOM_OUT: Action = Action { name: "mines.zoom-out", keys: &[Key::Q, Key::Minus] };
pub(crate) static FIT: Action = Action { name: "mines.fit", keys: &[Key::Num0] };
pub(crate) static HINT: Action = Action { name: "mines.hint", keys: &[Key::H] };
pub(crate) static ODDS: Action = Action { name: "mines.odds", keys: &[Key::O] };
pub(crate) static UNDO: Action = Action { name: "mines.undo", keys: &[Key::U, Key::Backspace] };
pub(crate) static REVIEW: Action = Action { name: "mines.review", keys: &[Key::V] };
pub(crate) static NEXT_DOUBT: Action = Action { name: "mines.next-doubt", keys: &[Key::N] };
