//! What keys and gamepad buttons can do in the arena and in the theatre.

use arcade_ui::input::{Action, BACK, PadButton};
use egui::Key;

/// The move keys: up, down, left and right, as in `SECOND_MOVES` and `AIMS`. A lone player may use either set.
pub(crate) static MOVES: [Action; 4] = [
    Action::new("reko.up", &[Key::W]),
    Action::new("reko.down", &[Key::S]),
    Action::new("reko.left", &[Key::A]),
    Action::new("reko.right", &[Key::D]),
];
pub(crate) static SECOND_MOVES: [Action; 4] = [
    Action::new("reko.second-up", &[Key::ArrowUp]),
    Action::new("reko.second-down", &[Key::ArrowDown]),
    Action::new("reko.second-left", &[Key::ArrowLeft]),
    Action::new("reko.second-right", &[Key::ArrowRight]),
];
pub(crate) static AIMS: [Action; 4] = [
    Action::new("reko.aim-up", &[Key::I]),
    Action::new("reko.aim-down", &[Key::K]),
    Action::new("reko.aim-left", &[Key::J]),
    Action::new("reko.aim-right", &[Key::L]),
];
pub(crate) static PAUSE: Action = Action::new("reko.pause", &[Key::P, Key::Pause]).or(PadButton::Start);
/// Turns the tutorial's page.
pub(crate) static NEXT: Action = Action::new("reko.next", &[Key::Enter, Key::Space]).or(PadButton::A);
pub(crate) static PICKS: [Action; 3] = [
    Action::new("reko.pick-1", &[Key::Num1]),
    Action::new("reko.pick-2", &[Key::Num2]),
    Action::new("reko.pick-3", &[Key::Num3]),
];

pub(crate) static RESTART: Action = Action::new("reko.restart", &[Key::R]).or(PadButton::Y);

pub(crate) static STEP_BACK: Action = Action::new("reko.step-back", &[Key::Comma]).or(PadButton::LeftBumper);
pub(crate) static STEP_ON: Action = Action::new("reko.step-on", &[Key::Period]).or(PadButton::RightBumper);
pub(crate) static SPEED: Action = Action::new("reko.speed", &[Key::F]).or(PadButton::Y);
pub(crate) static DEATH: Action = Action::new("reko.death", &[Key::X]).or(PadButton::X);

/// The actions of the arena, and those of the replay theatre.
pub(crate) fn by_screen() -> Vec<Vec<&'static Action>> {
    let steering = MOVES.iter().chain(&SECOND_MOVES).chain(&AIMS).chain(&PICKS);
    vec![
        steering.chain([&NEXT, &RESTART, &PAUSE, &BACK]).collect(),
        vec![&STEP_BACK, &STEP_ON, &SPEED, &DEATH, &PAUSE, &BACK],
    ]
}

/// The names of four direction keys as one word, such as "WASD".
pub(crate) fn cluster(input: &arcade_ui::input::Input, keys: &[Action; 4]) -> String {
    [0, 2, 1, 3].map(|direction| input.key_name(&keys[direction])).concat()
}
