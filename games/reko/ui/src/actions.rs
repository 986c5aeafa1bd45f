//! What the keyboard can do in the arena.

use arcade_ui::input::Action;
use egui::Key;

/// Up, down, left and right.
pub(crate) static MOVES: [Action; 4] = [
    Action { name: "reko.up", keys: &[Key::W, Key::ArrowUp] },
    Action { name: "reko.down", keys: &[Key::S, Key::ArrowDown] },
    Action { name: "reko.left", keys: &[Key::A, Key::ArrowLeft] },
    Action { name: "reko.right", keys: &[Key::D, Key::ArrowRight] },
];
pub(crate) static PAUSE: Action = Action { name: "reko.pause", keys: &[Key::P, Key::Pause] };
/// Turns the tutorial's page.
pub(crate) static NEXT: Action = Action { name: "reko.next", keys: &[Key::Enter, Key::Space] };
