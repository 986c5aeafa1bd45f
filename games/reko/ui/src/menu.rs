//! The game's menu.

use arcade_ui::theme::{self, INK};
use arcade_ui::waiting::{self, Summary};
use arcade_ui::widgets::Button;
use arcade_ui::{Exit, Shell, widgets};
use egui::{Sense, Ui, vec2};
use reko_rules::{Kind, Mode};
use store::Day;

use crate::launch::Launch;
use crate::look::{self, ORANGE};
use crate::records::Records;
use crate::scene::faces;
use crate::words;

pub(crate) enum Choice {
    Continue,
    Waiting,
    NewGame(Mode),
    CoOp,
    Practice,
    Replays,
    Scores,
    Bestiary,
    Tutorial,
    Exit(Exit),
}

pub(crate) fn show(ui: &mut Ui, shell: &Shell, records: &Records, unfinished: &[Summary]) -> Option<Choice> {
    let narrow = theme::is_narrow(ui.max_rect());
    let runs = runs(shell, records, unfinished);
    let others = others(shell);
    let choice = widgets::page(ui, 760.0, |ui| {
        look::headline(ui, "REKO", if narrow { 64.0 } else { 96.0 }, ORANGE);
        look::line(ui, shell.text.get("reko-pitch"), 16.0, INK);
        show_parade(ui);
        if narrow {
            widgets::doors(ui, runs).or(show_short_modes(ui, shell)).or(widgets::doors(ui, others))
        } else {
            widgets::two_columns(ui, 0.6, 24.0, |left, right| {
                widgets::doors(left, runs)
                    .or(show_short_modes(right, shell))
                    .or(widgets::doors(right, others))
            })
        }
    });
    choice.or(widgets::backing_out(ui, shell).then_some(Choice::Exit(Exit::Hall)))
}

fn show_short_modes(ui: &mut Ui, shell: &Shell) -> Option<Choice> {
    let text = &shell.text;
    let button = |mode| {
        Button::new(words::name(text, mode))
            .font(theme::bold(16.0))
            .detail(Some(text.get("reko-three-minutes")))
    };
    widgets::choice(ui, None, Mode::SHORT.map(|mode| (mode, button(mode))).into()).map(Choice::NewGame)
}

/// Shows a row of as many enemy portraits as fit.
fn show_parade(ui: &mut Ui) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 72.0), Sense::hover());
    let cast: Vec<Kind> =
        Kind::CLASSIC.into_iter().chain(Kind::NEWCOMERS).take(row.width() as usize / 64).collect();
    for (place, &kind) in cast.iter().enumerate() {
        let across = (place as f32 + 0.5) / cast.len() as f32;
        faces::portrait(ui.painter(), row.lerp_inside(vec2(across, 0.45)), 22.0, kind);
    }
}

fn runs(shell: &Shell, records: &Records, unfinished: &[Summary]) -> Vec<(Button, Choice)> {
    let text = &shell.text;
    let button = |key, detail| look::button(text, key).detail(Some(detail));
    let pitched = |key| button(key, text.get(&format!("{key}-pitch")));
    let streak = records.streak(Day::today());
    let twist = Launch::new(Mode::Daily).setup().twist().map(|twist| words::name(text, twist));
    let standing = if streak > 0 { words::streak(text, streak) } else { text.get("reko-daily-pitch") };
    let today = format!("{} · {standing}", twist.unwrap_or_default());
    let resumed = unfinished
        .first()
        .map(|last| (button("continue", last.in_one_line()).primary(true), Choice::Continue));
    let others = waiting::door(shell, unfinished.len()).map(|door| (door, Choice::Waiting));
    let classic = button("new-game", text.get("reko-classic-pitch")).primary(unfinished.is_empty());
    let fresh = [
        (classic, Choice::NewGame(Mode::Classic)),
        (pitched("reko-endless"), Choice::NewGame(Mode::Endless)),
        (button("reko-daily", today), Choice::NewGame(Mode::Daily)),
        (pitched("reko-co-op"), Choice::CoOp),
        (pitched("reko-practice"), Choice::Practice),
    ];
    resumed.into_iter().chain(others).chain(fresh).collect()
}

fn others(shell: &Shell) -> Vec<(Button, Choice)> {
    let doors = [
        ("reko-replays", Choice::Replays),
        ("reko-high-scores", Choice::Scores),
        ("together", Choice::Exit(Exit::Together)),
        ("reko-enemies", Choice::Bestiary),
        ("reko-tutorial", Choice::Tutorial),
        ("settings", Choice::Exit(Exit::Settings)),
        ("quit", Choice::Exit(Exit::Hall)),
    ];
    doors.map(|(key, choice)| (look::button(&shell.text, key), choice)).into()
}
