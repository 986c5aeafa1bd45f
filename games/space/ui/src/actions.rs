//! What the keyboard can do in flight and on the map.

use arcade_ui::input::Action;
use egui::Key;

pub(crate) static THRUST: Action = Action { name: "space.thrust", keys: &[Key::W, Key::ArrowUp] };
pub(crate) static BRAKE: Action = Action { name: "space.brake", keys: &[Key::S, Key::ArrowDown] };
pub(crate) static LEFT: Action = Action { name: "space.left", keys: &[Key::A, Key::ArrowLeft] };
pub(crate) static RIGHT: Action = Action { name: "space.right", keys: &[Key::D, Key::ArrowRight] };
pub(crate) static FIRE: Action = Action { name: "space.fire", keys: &[Key::Space] };
pub(crate) static LAUNCH: Action = Action { name: "space.launch", keys: &[Key::F] };
pub(crate) static WARP: Action = Action { name: "space.warp", keys: &[Key::E] };
pub(crate) static TARGET: Action = Action { name: "space.target", keys: &[Key::T] };
pub(crate) static TRANSPONDER: Action = Action { name: "space.transponder", keys: &[Key::R] };
pub(crate) static JAMMER: Action = Action { name: "space.jammer", keys: &[Key::Q] };
pub(crate) static WING: Action = Action { name: "space.wing", keys: &[Key::G] };
pub(crate) static WHY: Action = Action { name: "space.why", keys: &[Key::H] };
pub(crate) static MAP: Action = Action { name: "space.map", keys: &[Key::M] };
pub(crate) static PAUSE: Action = Action { name: "space.pause", keys: &[Key::Escape, Key::P, Key::Pause] };
pub(crate) static ZOOM_IN: Action = Action { name: "space.zoom-in", keys: &[Key::X, Key::Plus, Key::Equals] };
pub(crate) static ZOOM_OUT: Action = Action { name: "space.zoom-out", keys: &[Key::Z, Key::Minus] };
pub(crate) static CONFIRM: Action = Action { name: "space.confirm", keys: &[Key::Enter] };

/// How much the keys and the wheel multiply a zoom by in this frame.
pub(crate) fn zoom_factor(ui: &egui::Ui, shell: &arcade_ui::Shell) -> f32 {
    let keys = f32::from(shell.input.held(&ZOOM_IN)) - f32::from(shell.input.held(&ZOOM_OUT));
    let taps = f32::from(shell.input.pressed(&ZOOM_IN)) - f32::from(shell.input.pressed(&ZOOM_OUT));
    let (wheel, pinch) = ui.input(|input| (input.smooth_scroll_delta().y, input.zoom_delta()));
    (keys * shell.dt.min(0.03) * 1.4 + taps * 0.1 + wheel * 0.003).exp() * pinch
}
