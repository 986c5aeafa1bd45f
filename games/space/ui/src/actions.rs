//! What keys, gamepad buttons and thumb buttons can do in flight and on the map.

use arcade_ui::Text;
use arcade_ui::input::{Action, BACK, PadButton};
use egui::Key;

pub(crate) static THRUST: Action =
    Action::new("space.thrust", &[Key::W, Key::ArrowUp]).or(PadButton::RightTrigger);
pub(crate) static BRAKE: Action =
    Action::new("space.brake", &[Key::S, Key::ArrowDown]).or(PadButton::LeftTrigger);
pub(crate) static LEFT: Action = Action::new("space.left", &[Key::A, Key::ArrowLeft]);
pub(crate) static RIGHT: Action = Action::new("space.right", &[Key::D, Key::ArrowRight]);
pub(crate) static FIRE: Action = Action::new("space.fire", &[Key::Space]).or(PadButton::A);
pub(crate) static LAUNCH: Action = Action::new("space.launch", &[Key::F]).or(PadButton::X);
pub(crate) static WARP: Action = Action::new("space.warp", &[Key::E]).or(PadButton::B);
pub(crate) static TARGET: Action = Action::new("space.target", &[Key::T]).or(PadButton::Y);
pub(crate) static TRANSPONDER: Action = Action::new("space.transponder", &[Key::R]).or(PadButton::Left);
pub(crate) static JAMMER: Action = Action::new("space.jammer", &[Key::Q]).or(PadButton::Right);
pub(crate) static WING: Action = Action::new("space.wing", &[Key::G]).or(PadButton::Down);
pub(crate) static WHY: Action = Action::new("space.why", &[Key::H]).or(PadButton::Up);
pub(crate) static MAP: Action = Action::new("space.map", &[Key::M]).or(PadButton::Select);
pub(crate) static PAUSE: Action =
    Action::new("space.pause", &[Key::Escape, Key::P, Key::Pause]).or(PadButton::Start);
pub(crate) static ZOOM_IN: Action =
    Action::new("space.zoom-in", &[Key::X, Key::Equals, Key::Plus]).or(PadButton::RightBumper);
pub(crate) static ZOOM_OUT: Action =
    Action::new("space.zoom-out", &[Key::Z, Key::Minus]).or(PadButton::LeftBumper);
/// Accepts an offer in flight, where a gamepad's A fires the guns.
pub(crate) static ACCEPT: Action = Action::new("space.accept", &[Key::Enter]).or(PadButton::RightStick);
pub(crate) static DECLINE: Action = Action::new("space.decline", &[Key::N]).or(PadButton::LeftStick);
/// A gamepad has no button left for it, and lies from the map's log.
pub(crate) static LIE: Action = Action::new("space.lie", &[Key::L]);
/// A gamepad opens it from the map's log, or in a bar.
pub(crate) static JOURNAL: Action = Action::new("space.journal", &[Key::J]);
/// Up, down, left and right.
pub(crate) static MAP_STEPS: [Action; 4] = [
    Action::new("space.map-up", &[Key::ArrowUp, Key::W]).toward(Key::ArrowUp),
    Action::new("space.map-down", &[Key::ArrowDown, Key::S]).toward(Key::ArrowDown),
    Action::new("space.map-left", &[Key::ArrowLeft, Key::A]).toward(Key::ArrowLeft),
    Action::new("space.map-right", &[Key::ArrowRight, Key::D]).toward(Key::ArrowRight),
];
pub(crate) static CONFIRM: Action = Action::new("space.confirm", &[Key::Enter]).or(PadButton::A);

/// The groups of actions that must not share a control: flight's, the map's, and those used with Back. Back has its own
/// group, since it may share the key that closes the map.
pub(crate) fn by_screen() -> Vec<Vec<&'static Action>> {
    let flight = [
        &THRUST,
        &BRAKE,
        &LEFT,
        &RIGHT,
        &FIRE,
        &LAUNCH,
        &WARP,
        &TRANSPONDER,
        &JAMMER,
        &WING,
        &ACCEPT,
        &DECLINE,
        &LIE,
        &JOURNAL,
        &PAUSE,
    ];
    let both = [&TARGET, &WHY, &MAP, &ZOOM_IN, &ZOOM_OUT];
    vec![
        [&flight[..], &both].concat(),
        MAP_STEPS.iter().chain([&CONFIRM]).chain(both).collect(),
        vec![&CONFIRM, &TARGET, &WHY, &BACK],
    ]
}

/// What a sentence calls the action's control: its key, its button, or the word on its thumb button.
pub(crate) fn called(shell: &arcade_ui::Shell, action: &Action) -> String {
    let thumb = || thumb_label(&shell.text, action, false);
    shell.input.is_touch().then(thumb).flatten().unwrap_or_else(|| shell.input.prompt(action).to_owned())
}

/// `message`, with the controls of flight as its arguments.
pub(crate) fn with_controls(shell: &arcade_ui::Shell, message: arcade_ui::Message) -> arcade_ui::Message {
    let controls = [
        ("thrust", &THRUST),
        ("brake", &BRAKE),
        ("left", &LEFT),
        ("right", &RIGHT),
        ("fire", &FIRE),
        ("bomb", &LAUNCH),
    ];
    controls.into_iter().fold(message, |message, (name, action)| message.with(name, called(shell, action)))
}

/// How much the keys and the wheel multiply a zoom by in this frame.
pub(crate) fn zoom_factor(ui: &egui::Ui, shell: &arcade_ui::Shell) -> f32 {
    let keys = f32::from(shell.input.held(&ZOOM_IN)) - f32::from(shell.input.held(&ZOOM_OUT));
    let taps = f32::from(shell.input.pressed(&ZOOM_IN)) - f32::from(shell.input.pressed(&ZOOM_OUT));
    let (wheel, pinch) = ui.input(|input| (input.smooth_scroll_delta().y, input.zoom_delta()));
    let pinch = if shell.input.fingers().iter().any(|finger| finger.action.is_some()) { 1.0 } else { pinch };
    // The frame of a press may end a long idle spell, so it counts only as a tap.
    let seconds_held = if taps == 0.0 { shell.dt } else { 0.0 };
    (keys * seconds_held * 1.4 + taps * 0.12 + wheel * 0.003).exp() * pinch
}

pub(crate) fn thumb_label(text: &Text, action: &Action, is_in_orbit: bool) -> Option<String> {
    let name = action.name.strip_prefix("space.").filter(|name| !matches!(*name, "left" | "right"))?;
    let has_another_use = is_in_orbit && [&BRAKE, &LAUNCH, &WARP, &JAMMER].contains(&action);
    Some(text.get(&format!("space-thumb-{name}{}", if has_another_use { "-orbit" } else { "" })))
}
