//! The game's menu: the main ways to play on its front page, and the rest a press away.

use arcade_ui::theme::{self, INK};
use arcade_ui::waiting::{self, Summary};
use arcade_ui::widgets::Button;
use arcade_ui::{Exit, Shell, Text, widgets};
use egui::{Sense, Ui, vec2};
use reko_rules::{Kind, Mode};
use store::Day;

use crate::launch::Launch;
use crate::look::{self, ORANGE};
use crate::records::Records;
use crate::scene::faces;
use crate::words;

#[derive(Clone, Copy, Debug, Hash)]
pub(crate) enum Page {
    Front,
    Modes,
    Records,
}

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
    Turn(Page),
    Exit(Exit),
}

pub(crate) fn show(
    ui: &mut Ui,
    shell: &Shell,
    page: Page,
    records: &Records,
    unfinished: &[Summary],
) -> Option<Choice> {
    let text = &shell.text;
    let back = Choice::Turn(Page::Front);
    let shown = ui.push_id(page, |ui| match page {
        Page::Front => show_front(ui, shell, records, unfinished),
        Page::Modes => widgets::submenu(ui, shell, &text.get("reko-more-modes"), modes(text), back),
        Page::Records => widgets::submenu(ui, shell, &text.get("reko-records"), archives(text), back),
    });
    shown.inner
}

fn show_front(ui: &mut Ui, shell: &Shell, records: &Records, unfinished: &[Summary]) -> Option<Choice> {
    let text = &shell.text;
    let narrow = theme::is_narrow(ui.max_rect());
    let runs = runs(shell, records, unfinished);
    let others = vec![
        (pitched(text, "reko-more-modes"), Choice::Turn(Page::Modes)),
        (pitched(text, "reko-records"), Choice::Turn(Page::Records)),
    ];
    let exits = vec![
        (look::button(text, "settings"), Choice::Exit(Exit::Settings)),
        (look::button(text, "quit"), Choice::Exit(Exit::Hall)),
    ];
    let show_others = |ui: &mut Ui| widgets::doors(ui, others).or(widgets::door_rows(ui, 2, exits));
    let choice = widgets::page(ui, 760.0, |ui| {
        look::headline(ui, "REKO", if narrow { 64.0 } else { 96.0 }, ORANGE);
        look::line(ui, text.get("reko-pitch"), 16.0, INK);
        show_parade(ui);
        if narrow {
            widgets::doors(ui, runs).or(show_others(ui))
        } else {
            widgets::two_columns(ui, 0.54, 24.0, |left, right| {
                widgets::doors(left, runs).or(show_others(right))
            })
        }
    });
    choice.or(widgets::backing_out(ui, shell).then_some(Choice::Exit(Exit::Hall)))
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

fn pitched(text: &Text, key: &str) -> Button {
    look::button(text, key).detail(Some(text.get(&format!("{key}-pitch"))))
}

fn runs(shell: &Shell, records: &Records, unfinished: &[Summary]) -> Vec<(Button, Choice)> {
    let text = &shell.text;
    let button = |key, detail| look::button(text, key).detail(Some(detail));
    let streak = records.streak(Day::today());
    let twist = Launch::new(Mode::Daily).setup().twist().map(|twist| words::name(text, twist));
    let standing = if streak > 0 { words::streak(text, streak) } else { text.get("reko-daily-pitch") };
    let today = format!("{} · {standing}", twist.unwrap_or_default());
    let resumed = unfinished
        .first()
        .map(|last| (button("continue", last.in_one_line()).primary(true), Choice::Continue));
    let others =
        waiting::door(shell, unfinished.len()).map(|door| (door.font(theme::pixel(16.0)), Choice::Waiting));
    let classic = button("new-game", text.get("reko-classic-pitch")).primary(unfinished.is_empty());
    let fresh = [
        (classic, Choice::NewGame(Mode::Classic)),
        (pitched(text, "reko-endless"), Choice::NewGame(Mode::Endless)),
        (button("reko-daily", today), Choice::NewGame(Mode::Daily)),
    ];
    resumed.into_iter().chain(others).chain(fresh).collect()
}

fn modes(text: &Text) -> Vec<(Button, Choice)> {
    let short =
        Mode::SHORT.map(|mode| (pitched(text, &format!("reko-{}", mode.name())), Choice::NewGame(mode)));
    let others = [
        (pitched(text, "reko-co-op"), Choice::CoOp),
        (pitched(text, "together"), Choice::Exit(Exit::Together)),
        (pitched(text, "reko-practice"), Choice::Practice),
        (pitched(text, "reko-tutorial"), Choice::Tutorial),
    ];
    short.into_iter().chain(others).collect()
}

fn archives(text: &Text) -> Vec<(Button, Choice)> {
    vec![
        (pitched(text, "reko-high-scores"), Choice::Scores),
        (pitched(text, "reko-replays"), Choice::Replays),
        (pitched(text, "reko-enemies"), Choice::Bestiary),
    ]
}
