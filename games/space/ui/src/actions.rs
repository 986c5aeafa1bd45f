//! What the keyboard can do in flight and on the map.

use arcade_ui::input::Action;
use egui::Key;

pub(crate) static THRUST: Action = Action::new("space.thrust", &[Key::W, Key::ArrowUp]);
pub(crate) static BRAKE: Action = Action::new("space.brake", &[Key::S, Key::ArrowDown]);
pub(crate) static LEFT: Action = Action::new("space.left", &[Key::A, Key::ArrowLeft]);
pub(crate) static RIGHT: Action = Action::new("space.right", &[Key::D, Key::ArrowRight]);
pub(crate) static FIRE: Action = Action::new("space.fire", &[Key::Space]);
pub(crate) static LAUNCH: Action = Action::new("space.launch", &[Key::F]);
pub(crate) static WARP: Action = Action::new("space.warp", &[Key::E]);
pub(crate) static TARGET: Action = Action::new("space.target", &[Key::T]);
pub(crate) static TRANSPONDER: Action = Action::new("space.transponder", &[Key::R]);
pub(crate) static JAMMER: Action = Action::new("space.jammer", &[Key::Q]);
pub(crate) static WING: Action = Action::new("space.wing", &[Key::G]);
pub(crate) static WHY: Action = Action::new("space.why", &[Key::H]);
pub(crate) static MAP: Action = Action::new("space.map", &[Key::M]);
pub(crate) static PAUSE: Action = Action::new("space.pause", &[Key::Escape, Key::P, Key::Pause]);
pub(crate) static ZOOM_IN: Action = Action::new("space.zoom-in", &[Key::X, Key::Plus, Key::Equals]);
pub(crate) static ZOOM_OUT: Action = Action::new("space.zoom-out", &[Key::Z, Key::Minus]);
pub(crate) static CONFIRM: Action = Action::new("space.confirm", &[Key::Enter]);

/// How much the keys and the wheel multiply a zoom by in this frame.
pub(crate) fn zoom_factor(ui: &egui::Ui, shell: &arcade_ui::Shell) -> f32 {
    let keys = f32::from(shell.input.held(&ZOOM_IN)) - f32::from(shell.input.held(&ZOOM_OUT));
    let taps = f32::from(shell.input.pressed(&ZOOM_IN)) - f32::from(shell.input.pressed(&ZOOM_OUT));
    let (wheel, pinch) = ui.input(|input| (input.smooth_scroll_delta().y, input.zoom_delta()));
    (keys * shell.dt.min(0.03) * 1.4 + taps * 0.1 + wheel * 0.003).exp() * pinch
}
