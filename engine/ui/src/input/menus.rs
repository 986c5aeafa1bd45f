//! Lets a gamepad work every menu, by sending the key presses that menus respond to.

use egui::{Event, Key, Modifiers, Vec2};

use super::{Pad, PadButton};

/// The physical key of every simulated press. No keyboard has it, so it tells those presses from real ones.
pub(super) const STAND_IN: Key = Key::F35;
const FIRST_REPEAT_SECONDS: f64 = 0.4;
const REPEAT_SECONDS: f64 = 0.11;

/// Simulated key events that wait for the next frame, because egui moves the focus before a frame begins.
#[derive(Default)]
struct Waiting(Vec<Event>);

impl egui::Plugin for Waiting {
    fn debug_name(&self) -> &'static str {
        "gamepad keys"
    }

    fn input_hook(&mut self, _ctx: &egui::Context, input: &mut egui::RawInput) {
        input.events.append(&mut self.0);
    }
}

#[derive(Default)]
pub(super) struct MenuKeys {
    /// The key that a held stick or D-pad stands for, and when it next repeats.
    held: Option<(Key, f64)>,
}

impl MenuKeys {
    /// Sends the key for a held stick or D-pad when it is due. Returns the key, and whether it was a repeat.
    pub(super) fn steer(&mut self, ctx: &egui::Context, pads: &[Pad], now: f64) -> Option<(Key, bool)> {
        let Some(key) = pads.iter().find_map(key_of) else {
            self.held = None;
            return None;
        };
        let due = self.held.filter(|&(held, _)| held == key).map(|(_, due)| due);
        ctx.request_repaint();
        if due.is_some_and(|due| now < due) {
            return None;
        }
        self.held = Some((key, now + if due.is_some() { REPEAT_SECONDS } else { FIRST_REPEAT_SECONDS }));
        tap(ctx, key, Modifiers::NONE);
        Some((key, due.is_some()))
    }

    /// A stick that is still held from play must not carry on into the menu that follows.
    pub(super) fn wait_for_release(&mut self, pads: &[Pad]) {
        self.held = pads.iter().find_map(key_of).map(|key| (key, f64::INFINITY));
    }

    pub(super) fn press(ctx: &egui::Context, button: PadButton) {
        match button {
            PadButton::A => tap(ctx, Key::Enter, Modifiers::NONE),
            PadButton::RightTrigger => tap(ctx, Key::Tab, Modifiers::NONE),
            PadButton::LeftTrigger => tap(ctx, Key::Tab, Modifiers::SHIFT),
            _ => {}
        }
    }
}

/// The key that a pad is pushed for: an arrow for the left stick or D-pad, Page Up or Page Down for the right stick.
fn key_of(pad: &Pad) -> Option<Key> {
    let Vec2 { x, y } = pad.direction();
    let across = if x.abs() > y.abs() {
        (x, [Key::ArrowLeft, Key::ArrowRight])
    } else {
        (y, [Key::ArrowUp, Key::ArrowDown])
    };
    let (along, keys) = [across, (pad.right_stick().y, [Key::PageUp, Key::PageDown])]
        .into_iter()
        .find(|(along, _)| along.abs() > 0.4)?;
    Some(keys[usize::from(along > 0.0)])
}

fn tap(ctx: &egui::Context, key: Key, modifiers: Modifiers) {
    let event = |pressed| Event::Key { key, physical_key: Some(STAND_IN), pressed, repeat: false, modifiers };
    ctx.plugin_or_default::<Waiting>().lock().0.extend([true, false].map(event));
    ctx.request_repaint();
}
