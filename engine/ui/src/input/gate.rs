//! Keeps a press that was meant for one screen from acting on the next.
//!
//! When a control is used or a screen changes, whatever the player has just been pressing is *spent*: for a moment,
//! the same key and any press near the same place never reach the frame. A minefield spends nothing, so play on it
//! is never delayed.

use std::collections::VecDeque;

use egui::{Context, Event, Key, PointerButton, Pos2, RawInput, TouchId, TouchPhase};

use super::pointer::Pointer;

/// The longest gap in a double click, from release to press. Windows allows 0.5 s from press to press.
const DOUBLE_CLICK_SECONDS: f64 = 0.4;
const DOUBLE_PRESS_SECONDS: f64 = 0.3;
/// How far the second half of a double click can stray, in points.
const MOUSE_REACH: f32 = 12.0;
const FINGER_REACH: f32 = 32.0;
/// The most that one frame advances the gate's clock. Events have no timestamps, so a double click that was queued
/// during a slow frame would otherwise look like two separate clicks.
const LONGEST_FRAME_SECONDS: f64 = 0.2;

/// Call before the first frame, since the gate can spend only presses that it has seen.
pub(crate) fn install_gate(ctx: &Context) {
    ctx.add_plugin(Gate::default());
}

/// Briefly blocks a repeat of a recent click, tap, Enter or Space. A gamepad's A counts as Enter.
pub fn spend(ctx: &Context) {
    gate(ctx, |gate| gate.spend(|key| matches!(key, Key::Enter | Key::Space)));
    ctx.request_repaint();
}

/// Like [`spend`], but also spends the last key pressed, for a choice that any key may have made.
pub fn spend_last_key(ctx: &Context) {
    spend(ctx);
    gate(ctx, |gate| {
        let last = gate.keys.last().map(|press| press.key);
        gate.spend(|key| Some(key) == last);
    });
}

/// Briefly blocks clicks and taps everywhere. Call it when the player's target has moved, since a press that is already
/// on its way would land on something else.
pub fn spend_everywhere(ctx: &Context) {
    gate(ctx, |gate| {
        gate.spend(|_| false);
        gate.spent_spot = Some(Spot { place: Pos2::ZERO, reach: f32::INFINITY, time: f64::INFINITY });
    });
    ctx.request_repaint();
}

/// Whether a press of the key would now be withheld.
pub fn is_spent(ctx: &Context, key: Key) -> bool {
    gate(ctx, |gate| gate.spent_keys.iter().any(|spent| spent.key == key))
}

pub(super) fn gate<R>(ctx: &Context, work: impl FnOnce(&mut Gate) -> R) -> R {
    work(&mut ctx.plugin_or_default::<Gate>().lock())
}

struct KeyPress {
    key: Key,
    time: f64,
}

/// Where a button or a finger last went down or came up.
#[derive(Clone, Copy)]
struct Spot {
    place: Pos2,
    reach: f32,
    time: f64,
}

/// A key, mouse button or finger that is down, and whose press was withheld from the frame.
#[derive(PartialEq)]
enum Withheld {
    Key(Key),
    Mouse,
    Finger(TouchId),
}

#[derive(Default)]
pub(super) struct Gate {
    now: f64,
    host_time: Option<f64>,
    /// The last few presses, oldest first.
    keys: Vec<KeyPress>,
    spot: Option<Spot>,
    /// In this and `spent_spot`, `time` is when the press was spent. It is infinite until the next frame begins.
    spent_keys: Vec<KeyPress>,
    spent_spot: Option<Spot>,
    /// Whether the pointer was still down when it was spent. If so, the place where it comes up is spent too.
    has_outlasted: bool,
    withheld: Vec<Withheld>,
    pointer: Pointer,
    /// The events that have been let through and await delivery. `None` marks the end of a frame.
    queue: VecDeque<Option<Event>>,
}

impl Gate {
    fn spend(&mut self, is_meant: impl Fn(Key) -> bool) {
        let is_recent = |time: f64| self.now - time <= DOUBLE_CLICK_SECONDS;
        for press in self.keys.iter().filter(|press| is_meant(press.key) && is_recent(press.time)) {
            self.spent_keys.push(KeyPress { key: press.key, time: f64::INFINITY });
        }
        if let Some(spot) = self.spot.filter(|spot| is_recent(spot.time)) {
            self.spent_spot = Some(Spot { time: f64::INFINITY, ..spot });
        }
        self.has_outlasted |= self.pointer.is_held();
        if self.pointer.is_held_by_mouse() {
            self.withheld.push(Withheld::Mouse);
        }
        self.pointer.cancel(&mut self.queue);
    }

    /// Whether a press of the key may act.
    pub(super) fn admits_key(&mut self, key: Key) -> bool {
        if self.spent_keys.iter().any(|spent| spent.key == key) {
            return false;
        }
        self.keys.retain(|press| press.key != key);
        self.keys.push(KeyPress { key, time: self.now });
        true
    }

    fn is_spent(&self, place: Pos2) -> bool {
        self.spent_spot.is_some_and(|spent| spent.place.distance(place) <= spent.reach)
    }

    fn advance(&mut self, input: &RawInput) {
        let passed = input.time.zip(self.host_time).map(|(time, before)| time - before);
        self.host_time = input.time;
        self.now += passed.unwrap_or(input.predicted_dt.into()).clamp(0.0, LONGEST_FRAME_SECONDS);
        for spent in &mut self.spent_keys {
            spent.time = spent.time.min(self.now);
        }
        if let Some(spent) = &mut self.spent_spot {
            spent.time = spent.time.min(self.now);
        }
    }

    /// Unblocks presses whose time is up. Call it after a frame's events, since they happened before the frame began.
    fn expire(&mut self) {
        self.spent_keys.retain(|spent| self.now < spent.time + DOUBLE_PRESS_SECONDS);
        self.spent_spot.take_if(|spent| self.now >= spent.time + DOUBLE_CLICK_SECONDS);
    }

    /// Stops withholding `thing`, and returns whether it was being withheld.
    fn release(&mut self, thing: &Withheld) -> bool {
        self.withheld.extract_if(.., |held| held == thing).count() > 0
    }

    /// Whether an event may reach the frame. Once a press is withheld, so are its repeats and moves until it is
    /// released.
    fn admits(&mut self, event: &Event) -> bool {
        match *event {
            Event::Key { key, pressed: true, .. } => {
                if self.withheld.contains(&Withheld::Key(key)) {
                    return false;
                }
                let is_admitted = self.admits_key(key);
                if !is_admitted {
                    self.withheld.push(Withheld::Key(key));
                }
                is_admitted
            }
            Event::Key { key, .. } => {
                self.release(&Withheld::Key(key));
                true
            }
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => self.admits_contact(
                Withheld::Mouse,
                pressed,
                Spot { place: pos, reach: MOUSE_REACH, time: self.now },
            ),
            Event::Touch { id, phase: TouchPhase::Move, .. } => {
                !self.withheld.contains(&Withheld::Finger(id))
            }
            Event::Touch { id, phase, pos, .. } => {
                let spot = Spot { place: pos, reach: FINGER_REACH, time: self.now };
                self.admits_contact(Withheld::Finger(id), phase == TouchPhase::Start, spot)
            }
            Event::WindowFocused(false) => {
                self.withheld.clear();
                true
            }
            _ => true,
        }
    }

    fn admits_contact(&mut self, contact: Withheld, is_beginning: bool, spot: Spot) -> bool {
        let was_withheld = self.release(&contact);
        if is_beginning && self.is_spent(spot.place) {
            self.withheld.push(contact);
            return false;
        }
        if std::mem::take(&mut self.has_outlasted) && !is_beginning {
            self.spent_spot = Some(spot);
        }
        let is_admitted = is_beginning || !was_withheld;
        if is_admitted {
            self.spot = Some(spot);
        }
        is_admitted
    }
}

impl egui::Plugin for Gate {
    fn debug_name(&self) -> &'static str {
        "spent presses"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.advance(input);
        for event in Pointer::without_imitations(std::mem::take(&mut input.events)) {
            if self.admits(&event) {
                self.pointer.pass_on(event, &mut self.queue);
            }
        }
        self.expire();
        while let Some(Some(event)) = self.queue.pop_front() {
            input.events.push(event);
        }
        if !self.queue.is_empty() || !self.spent_keys.is_empty() || self.spent_spot.is_some() {
            ctx.request_repaint();
        }
    }
}
