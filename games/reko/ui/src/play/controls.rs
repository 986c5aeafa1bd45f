//! Turns the keyboard, the mouse, gamepads and fingers into each seat's input.

use std::f32::consts::{PI, TAU};

use arcade_ui::Shell;
use arcade_ui::input::{Action, Pad, Stick};
use egui::{Event, Ui};
use reko_rules::{Aim, Arena, Input, Inputs, MOST_PLAYERS, Player, Run};
use sim::Vec2;

use crate::actions;
use crate::scene::Pen;
use crate::seats::{Device, Seats};

/// How fast keys turn the aim, in radians a tick. Tapping them reaches the angles between their eight directions.
const SWEEP: f32 = 0.35;
/// In radians. Aim help turns to an enemy that is this near to the aim.
const HELP_REACH: f32 = 0.35;
/// The share of a stick's direction along an axis that counts as a key press. It makes eight equal sectors.
const STEP_SHARE: f32 = 0.383;

/// A stick gives full speed at this share of its reach, since few reach all the way in every direction.
const FULL_PUSH: f32 = 0.85;

#[derive(Default)]
pub(super) struct Controls {
    pub seats: Seats,
    /// The first of the run's seats that are at this machine.
    pub first_seat: usize,
    /// The pointer's position in the arena's pixels. It keeps its last value when the pointer leaves the window.
    pointer: Option<Vec2>,
    /// Each seat's aim in radians, or `None` for one that follows the pointer or has not aimed yet.
    angles: [Option<f32>; MOST_PLAYERS],
    /// Keys that have gone down since the last tick, so that no tap is too short to count.
    tapped: Vec<&'static Action>,
    /// The first seat's on-screen sticks: the left one moves, and the right one aims.
    sticks: [Stick; 2],
}

impl Controls {
    /// Call in each frame.
    pub(super) fn read(&mut self, ui: &Ui, pen: &Pen, shell: &Shell) {
        let keys = actions::MOVES.iter().chain(&actions::SECOND_MOVES).chain(&actions::AIMS);
        self.tapped.extend(keys.filter(|action| shell.input.tapped_by_key(action)));
        let halves: [egui::Rect; 2] = ui.max_rect().split_left_right_at_fraction(0.5).into();
        for (stick, half) in self.sticks.iter_mut().zip(halves) {
            stick.read(shell.input.fingers(), half);
        }
        let has_moved = !shell.input.is_touch()
            && ui.input(|input| input.events.iter().any(|event| matches!(event, Event::PointerMoved(_))));
        if let Some(pointer) = ui.ctx().pointer_latest_pos().map(|pointer| pen.to_screen.inverse() * pointer)
        {
            self.pointer = Some(Vec2::new(pointer.x, pointer.y));
        }
        self.pointer = self.pointer.filter(|_| !shell.input.is_touch());
        for seat in 0..MOST_PLAYERS {
            let thumb = (seat == self.first_seat).then(|| self.sticks[1].push());
            let sticks =
                self.pads(seat, shell).flat_map(|pad| [pad.right_stick(), bound(shell, pad, &actions::AIMS)]);
            let stick = sticks.chain(thumb).find(|stick| stick.length() > 0.2);
            let kept = self.angles[seat].filter(|_| !(has_moved && self.holds(seat, Device::Desk)));
            self.angles[seat] = stick.map(egui::Vec2::angle).or(kept);
        }
    }

    /// Whether `seat` is controlled by `device`. A lone player uses every device.
    fn holds(&self, seat: usize, device: Device) -> bool {
        let Some(seat) = seat.checked_sub(self.first_seat) else { return false };
        if self.seats.is_team() { self.seats.device(seat) == Some(device) } else { seat == 0 }
    }

    fn pads<'a>(&'a self, seat: usize, shell: &'a Shell) -> impl Iterator<Item = &'a Pad> {
        shell.input.pads().iter().filter(move |pad| self.holds(seat, Device::Pad(pad.id)))
    }

    pub(super) fn paint_sticks(&self, ui: &Ui) {
        let room = ui.max_rect().shrink(88.0);
        for (stick, home) in self.sticks.iter().zip([room.left_bottom(), room.right_bottom()]) {
            stick.paint(ui.painter(), home, crate::look::ORANGE);
        }
    }

    /// Where the pointer aims, and for which seat.
    pub(super) fn crosshair(&self) -> Option<(usize, Vec2)> {
        let seat =
            (0..MOST_PLAYERS).find(|&seat| self.holds(seat, Device::Desk) && self.angles[seat].is_none());
        seat.zip(self.pointer)
    }

    pub(super) fn aims(&self, arena: &Arena, is_helped: bool) -> [Aim; MOST_PLAYERS] {
        let mut aims = [Aim::default(); MOST_PLAYERS];
        for (seat, player) in arena.players.iter().enumerate() {
            let own = match self.crosshair() {
                Some((holder, point)) if holder == seat => player.aim_at(point),
                _ => self.angles[seat].map_or(player.aim, Aim::of_angle),
            };
            aims[seat] = if is_helped { helped(own, player, arena) } else { own };
        }
        aims
    }

    pub(super) fn take_inputs(&mut self, shell: &Shell, run: &Run, is_helped: bool) -> Inputs {
        let arena = run.arena();
        let tapped = std::mem::take(&mut self.tapped);
        let keys = |set: &'static [Action; 4]| {
            set.each_ref().map(|key| tapped.contains(&key) || shell.input.held_by_key(key))
        };
        let sets = [(Device::Desk, keys(&actions::MOVES)), (Device::Keys, keys(&actions::SECOND_MOVES))];
        let wanted = Input::of_keys(keys(&actions::AIMS), Aim::default()).movement();
        let aimer =
            (0..arena.players.len()).find(|&seat| self.holds(seat, Device::Keys) && wanted != Vec2::ZERO);
        if let Some(seat) = aimer {
            let angle = self.angles[seat].unwrap_or(arena.players[seat].aim.direction().to_angle());
            self.angles[seat] = Some(angle + turn(angle, wanted.to_angle()).clamp(-SWEEP, SWEEP));
        }
        let aims = self.aims(arena, is_helped);
        std::array::from_fn(|seat| {
            let own_keys =
                sets.iter().filter(|&&(device, _)| self.holds(seat, device)).map(|&(_, keys)| keys);
            let pushes = |pad: &Pad| {
                [
                    pad.direction(),
                    bound(shell, pad, &actions::MOVES),
                    bound(shell, pad, &actions::SECOND_MOVES),
                ]
            };
            let sticks: Vec<egui::Vec2> = self
                .pads(seat, shell)
                .flat_map(pushes)
                .chain((seat == self.first_seat).then(|| self.sticks[0].push()))
                .collect();
            if let Some(stick) = sticks.iter().find(|stick| run.rules().has_builds && stick.length() > 0.0) {
                return Input::of_stick(Vec2::new(stick.x, stick.y) / FULL_PUSH, aims[seat]);
            }
            let either = |all: [bool; 4], one: [bool; 4]| std::array::from_fn(|way| all[way] || one[way]);
            Input::of_keys(
                own_keys.chain(sticks.into_iter().map(keys_of)).fold([false; 4], either),
                aims[seat],
            )
        })
    }
}

/// The direction, as a stick would give it, of the held gamepad buttons that are bound to the four `ways`.
fn bound(shell: &Shell, pad: &Pad, ways: &[Action; 4]) -> egui::Vec2 {
    let [up, down, left, right] = ways.each_ref().map(|way| f32::from(shell.input.held_on(pad, way)));
    egui::vec2(right - left, down - up)
}

/// Converts a stick's direction to held keys: up, down, left and right.
fn keys_of(stick: egui::Vec2) -> [bool; 4] {
    let way = stick.normalized();
    [-way.y, way.y, -way.x, way.x].map(|along| along > STEP_SHARE)
}

/// The signed angle from `from` to `to`, the shorter way round.
fn turn(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

/// Aims at the nearest enemy within `HELP_REACH` of the player's `own` aim, or keeps that aim if there is none.
fn helped(own: Aim, player: &Player, arena: &Arena) -> Aim {
    let targets = arena.enemies.iter().filter(|enemy| enemy.can_be_hurt()).map(|enemy| enemy.position);
    let ahead =
        targets.filter(|&target| own.direction().angle_to(target - player.position).abs() < HELP_REACH);
    let nearest = ahead.min_by_key(|target| target.distance_squared(player.position) as u32);
    nearest.map_or(own, |target| player.aim_at(target))
}
