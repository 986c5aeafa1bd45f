//! The few things that can be said in a room, and the news that is written over a round.

use arcade_ui::input::Action;
use arcade_ui::theme::{self, BAD, INK};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Shell, Text};
use egui::{Color32, Key, Rect, Ui, vec2};
use protocol::{Signal, ToServer};

use super::room::Room;

/// In the order of [`Signal::ALL`]. Reko's cards have the keys before them.
static KEYS: [Action; 6] = [
    Action::new("signal.hello", &[Key::Num4]),
    Action::new("signal.wait", &[Key::Num5]),
    Action::new("signal.help", &[Key::Num6]),
    Action::new("signal.thanks", &[Key::Num7]),
    Action::new("signal.well-played", &[Key::Num8]),
    Action::new("signal.again", &[Key::Num9]),
];

pub(super) fn words(text: &Text, signal: Signal) -> String {
    text.get(&KEYS[signal as usize].name.replace('.', "-"))
}

pub(super) fn read_keys(shell: &Shell, room: &mut Room) {
    if let Some(signal) = Signal::ALL.into_iter().find(|&signal| shell.input.pressed(&KEYS[signal as usize]))
    {
        room.connection.send(&ToServer::Signal(signal));
    }
}

pub(super) fn show_buttons(ui: &mut Ui, shell: &Shell, room: &mut Room) {
    let is_wide = ui.available_width() >= 420.0;
    for row in Signal::ALL.chunks(if is_wide { 3 } else { 2 }) {
        let button = |&signal: &Signal| {
            let button = Button::new(words(&shell.text, signal)).font(theme::bold(16.0));
            (signal, button.key(shell.input.prompt(&KEYS[signal as usize])))
        };
        if let Some(signal) = widgets::choice(ui, None, row.iter().map(button).collect()) {
            room.connection.send(&ToServer::Signal(signal));
        }
    }
}

/// Writes the signals, and what else cannot wait, at the top of a round. It takes no room, so nothing moves.
pub(super) fn paint_news(ui: &Ui, shell: &Shell, room: &Room) {
    let text = &shell.text;
    let mut lines = Vec::new();
    if !room.connection.is_in() {
        lines.push((text.get("room-reconnecting"), BAD));
    } else if let Some(seconds) = room.lobby.countdown {
        let wait = shell.input.with_prompt(&words(text, Signal::Wait), &KEYS[Signal::Wait as usize]);
        lines.push((
            text.say(&Message::new("room-countdown").with("seconds", seconds).with("wait", wait)),
            BAD,
        ));
    }
    lines.extend(
        room.signals.iter().map(|(name, signal, _)| (format!("{name}: {}", words(text, *signal)), INK)),
    );
    let mut top = ui.max_rect().center_top() + vec2(0.0, 68.0);
    for (line, colour) in lines {
        widgets::announce(ui, &line, &line);
        let line = ui.painter().layout(line, theme::bold(16.0), colour, ui.max_rect().width() - 32.0);
        let place = Rect::from_min_size((top - vec2(line.size().x / 2.0, 0.0)).round(), line.size());
        ui.painter().rect_filled(
            place.expand2(vec2(8.0, 2.0)),
            theme::ROUNDING,
            Color32::from_black_alpha(200),
        );
        ui.painter().galley(place.min, line, colour);
        top.y = place.bottom() + 6.0;
    }
}
