//! Lets a gamepad work every menu, by standing in for the keys that do.

use egui::{Event, Key, Modifiers, Vec2};

use super::{Pad, PadButton};

/// No keyboard has it, so it tells a stand-in from a real key.
pub(super) const STAND_IN: Key = Key::F35;
const FIRST_REPEAT_SECONDS: f64 = 0.4;
const REPEAT_SECONDS: f64 = 0.11;

/// egui moves the focus before a frame begins, so the keys wait here for the next.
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
    /// The key that a pad is held toward, and when it next repeats.
    held: Option<(Key, f64)>,
}

impl MenuKeys {
    /// Returns the key that it has sent, and whether as a repeat.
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

/// The left stick and the cross are the arrows, and the right stick is Page Up and Page Down.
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
