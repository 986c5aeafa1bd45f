//! Reads the keyboard, the mouse, gamepads and fingers into the ship's controls.

use arcade_ui::Shell;
use arcade_ui::input::{Action, Stick};
use egui::{PointerButton, Pos2, Response};
use space_player::PlayerView;
use space_player::TICK_SECONDS;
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
    /// What is held down now.
    held: Controls,
    /// What has been pressed since the last tick. It counts for the next one, so that no tap is too short.
    tapped: Controls,
    turning_ticks: u32,
    /// The mouse went down on one of the HUD's buttons. egui counts that as a drag of the field behind it too.
    is_on_a_button: bool,
}

fn controls_of(is_on: impl Fn(&Action) -> bool, is_clicked: impl Fn(PointerButton) -> bool) -> Controls {
    Controls {
        turn: f32::from(is_on(&RIGHT)) - f32::from(is_on(&LEFT)),
        heading: None,
        thrust: is_on(&THRUST),
        brake: is_on(&BRAKE),
        warp: is_on(&WARP),
        fire: is_on(&FIRE) || is_clicked(PointerButton::Primary),
        launch: is_on(&LAUNCH) || is_clicked(PointerButton::Secondary),
    }
}

/// Where the two steer differently, `first` decides.
fn either(first: Controls, second: Controls) -> Controls {
    Controls {
        turn: if first.turn == 0.0 { second.turn } else { first.turn },
        heading: first.heading.or(second.heading),
        thrust: first.thrust || second.thrust,
        brake: first.brake || second.brake,
        warp: first.warp || second.warp,
        fire: first.fire || second.fire,
        launch: first.launch || second.launch,
    }
}

impl Helm {
    /// `field` is the whole screen behind the HUD, and the mouse steers by its way from `pivot`.
    pub(super) fn read(&mut self, shell: &Shell, field: &Response, pivot: Pos2, view: &PlayerView<'_>) {
        shell.input.claim_pads();
        let is_mouse = !shell.input.is_touch();
        if field.ctx.input(|input| input.pointer.any_pressed()) {
            let hit = field.ctx.viewport(|viewport| viewport.hits.click);
            self.is_on_a_button = hit.is_some_and(|widget| widget.id != field.id);
        }
        let is_down = |button| {
            is_mouse
                && !self.is_on_a_button
                && field.is_pointer_button_down_on()
                && field
                    .ctx
                    .input(|input| input.pointer.button_down(shell.input.devices().button_for(button)))
        };
        let is_clicked = |button| is_mouse && field.clicked_by(shell.input.devices().button_for(button));
        let held = controls_of(|action| shell.input.held(action), is_down);
        let pressed = controls_of(|action| shell.input.pressed(action), is_clicked);
        self.tapped = either(pressed, self.tapped);
        // Two fingers that are not on buttons are a pinch.
        let is_pinching = shell.input.fingers().iter().filter(|finger| finger.action.is_none()).count() > 1;
        self.stick.read(if is_pinching { &[] } else { shell.input.fingers() }, field.rect);
        let sticks = shell.input.pads().iter().map(|pad| pad.left_stick()).chain([self.stick.push()]);
        let push = sticks.map(deep).find(|push| push.length() > 0.15);
        let is_turning = held.turn != 0.0 || pressed.turn != 0.0;
        let is_clicking = is_down(PointerButton::Primary) || is_clicked(PointerButton::Primary);
        self.by_mouse = !is_turning && push.is_none() && (self.by_mouse || is_clicking);

        let pointer = field.ctx.pointer_latest_pos().map(|pointer| deep(pointer - pivot));
        let steering =
            pointer.filter(|offset| self.by_mouse && view.goal.is_none() && offset.length() > DEAD_ZONE);
        self.held = Controls {
            heading: push.or(steering).map(|offset| offset.to_angle()),
            thrust: held.thrust || self.stick.push().length() > THRUST_PUSH && view.assault.is_none(),
            ..held
        };
    }

    /// Forgets what was pressed before a pause in the flight.
    pub(super) fn let_go(&mut self) {
        self.held = Controls::default();
        self.tapped = Controls::default();
    }

    /// The controls for one tick. A turn gathers pace by the tick, so that it is the same at any refresh rate.
    pub(super) fn take(&mut self) -> Controls {
        let controls = either(self.held, std::mem::take(&mut self.tapped));
        self.turning_ticks = if controls.turn == 0.0 { 0 } else { self.turning_ticks + 1 };
        let pace = (0.35 + self.turning_ticks as f32 * TICK_SECONDS / TURN_RAMP_SECONDS).min(1.0);
        Controls { turn: controls.turn * pace, ..controls }
    }
}

/// The ship to target next, if the player asked for that: enemies first, and the nearest first.
pub(super) fn next_target(shell: &Shell, view: &PlayerView<'_>) -> Option<ShipId> {
    let player = view.player;
    let mut ships: Vec<_> = view.sensors.ships().filter(|_| shell.input.pressed(&TARGET)).collect();
    sim::sort_by_key(&mut ships, |craft| (!craft.is_hostile_to(player), craft.distance_to(player) as u32));
    let after = ships.iter().position(|craft| Some(craft.id()) == player.target()).map_or(0, |at| at + 1);
    ships.get(after).or(ships.first()).map(|craft| craft.id())
}
