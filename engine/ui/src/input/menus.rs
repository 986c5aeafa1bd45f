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
    /// The arrow that a pad is held toward, and when it next repeats.
    held: Option<(Key, f64)>,
}

impl MenuKeys {
    pub(super) fn steer(&mut self, ctx: &egui::Context, pads: &[Pad], now: f64) {
        let arrow = pads.iter().find_map(|pad| arrow_of(pad.direction()));
        match (arrow, self.held) {
            (None, _) => self.held = None,
            (Some(arrow), Some((held, next))) if arrow == held && now < next => ctx.request_repaint(),
            (Some(arrow), held) => {
                let is_repeat = held.is_some_and(|(held, _)| held == arrow);
                self.held =
                    Some((arrow, now + if is_repeat { REPEAT_SECONDS } else { FIRST_REPEAT_SECONDS }));
                tap(ctx, arrow, Modifiers::NONE);
            }
        }
    }

    /// A stick that is still held from play must not carry on into the menu that follows.
    pub(super) fn wait_for_release(&mut self, pads: &[Pad]) {
        self.held = pads.iter().find_map(|pad| arrow_of(pad.direction())).map(|arrow| (arrow, f64::INFINITY));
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

fn arrow_of(direction: Vec2) -> Option<Key> {
    let (along, keys) = if direction.x.abs() > direction.y.abs() {
        (direction.x, [Key::ArrowLeft, Key::ArrowRight])
    } else {
        (direction.y, [Key::ArrowUp, Key::ArrowDown])
    };
    (along.abs() > 0.4).then_some(keys[usize::from(along > 0.0)])
}

fn tap(ctx: &egui::Context, key: Key, modifiers: Modifiers) {
    let event = |pressed| Event::Key { key, physical_key: Some(STAND_IN), pressed, repeat: false, modifiers };
    ctx.plugin_or_default::<Waiting>().lock().0.extend([true, false].map(event));
    ctx.request_repaint();
}
