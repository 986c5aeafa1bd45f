//! Reads the keyboard, the mouse, gamepads and fingers into the ship's controls.

use arcade_ui::Shell;
use arcade_ui::input::{Action, Stick};
use egui::{PointerButton, Response};
use space_player::PlayerView;
use space_player::{Controls, ShipId};

use crate::actions::{BRAKE, FIRE, LAUNCH, LEFT, RIGHT, TARGET, THRUST, WARP};
use crate::scenery::canvas::deep;

/// A turning key starts gently, so that a tap corrects the aim, and reaches the full rate in this long.
const TURN_RAMP_SECONDS: f32 = 0.18;
/// A pointer nearer than this to the ship, in points, gives no direction.
const DEAD_ZONE: f32 = 14.0;
/// A thumb that pushes its stick this far thrusts too.
const THRUST_PUSH: f32 = 0.9;

#[derive(Default)]
pub(super) struct Helm {
    /// A click hands the steering to the mouse, and a turning key takes it back.
    pub by_mouse: bool,
    pub stick: Stick,
    controls: Controls,
    /// Whether a tick has used `controls`. Until then presses accumulate, so that no tap is too short to count.
    taken: bool,
    turning_seconds: f32,
}

impl Helm {
    /// `field` is the whole screen behind the HUD, with the ship in its middle.
    pub(super) fn read(&mut self, shell: &Shell, field: &Response, view: &PlayerView<'_>) {
        shell.input.claim_pads();
        let on = |action: &Action| shell.input.held(action) || shell.input.pressed(action);
        let held = |button| {
            field.is_pointer_button_down_on() && field.ctx.input(|input| input.pointer.button_down(button))
        };
        let mouse = |button| !shell.input.is_touch() && (held(button) || field.clicked_by(button));
        // Two fingers that are not on buttons are a pinch.
        let is_pinching = shell.input.fingers().iter().filter(|finger| finger.action.is_none()).count() > 1;
        self.stick.read(if is_pinching { &[] } else { shell.input.fingers() }, field.rect);
        let sticks = shell.input.pads().iter().map(|pad| pad.left_stick()).chain([self.stick.push()]);
        let push = sticks.map(deep).find(|push| push.length() > 0.15);
        let turn = f32::from(on(&RIGHT)) - f32::from(on(&LEFT));
        self.turning_seconds = if turn == 0.0 { 0.0 } else { self.turning_seconds + shell.dt };
        self.by_mouse = turn == 0.0 && push.is_none() && (self.by_mouse || mouse(PointerButton::Primary));

        let mut controls = if std::mem::take(&mut self.taken) { Controls::default() } else { self.controls };
        if turn != 0.0 {
            controls.turn = turn * (0.35 + self.turning_seconds / TURN_RAMP_SECONDS).min(1.0);
        }
        let pointer = field.ctx.pointer_latest_pos().map(|pointer| deep(pointer - field.rect.center()));
        let steering =
            pointer.filter(|offset| self.by_mouse && view.goal.is_none() && offset.length() > DEAD_ZONE);
        controls.heading = push.or(steering).map(|offset| offset.to_angle());
        controls.thrust |= on(&THRUST) || self.stick.push().length() > THRUST_PUSH && view.assault.is_none();
        controls.brake |= on(&BRAKE);
        controls.warp |= on(&WARP);
        controls.fire |= on(&FIRE) || mouse(PointerButton::Primary);
        controls.launch |= on(&LAUNCH) || mouse(PointerButton::Secondary);
        self.controls = controls;
    }

    /// Forgets what was pressed before a pause in the flight.
    pub(super) fn let_go(&mut self) {
        self.controls = Controls::default();
    }

    pub(super) fn take(&mut self) -> Controls {
        self.taken = true;
        self.controls
    }
}

/// The ship to target next, if the player asked for that: enemies first, and the nearest first.
pub(super) fn next_target(shell: &Shell, view: &PlayerView<'_>) -> Option<ShipId> {
    let player = view.player;
    let mut ships: Vec<_> = view.sensors.ships().filter(|_| shell.input.pressed(&TARGET)).collect();
    ships.sort_by_key(|craft| (!craft.is_hostile_to(player), craft.distance_to(player) as u32));
    let after = ships.iter().position(|craft| Some(craft.id()) == player.target()).map_or(0, |at| at + 1);
    ships.get(after).or(ships.first()).map(|craft| craft.id())
}
