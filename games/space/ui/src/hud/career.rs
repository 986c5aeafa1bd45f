//! The opening's line, the jobs under way, and the wing's order.

use super::Request;
use crate::tales;
use arcade_ui::Shell;
use arcade_ui::theme::{self, GOOD, INK};
use arcade_ui::widgets::{self, Button};
use egui::Ui;
use space_player::PlayerView;
use space_player::story;
use space_player::{Command, WingOrder};

use crate::look::{AMBER, PALETTE};
use crate::{actions, words};

/// What the opening asks for now.
pub(crate) fn lesson(shell: &Shell, view: &PlayerView<'_>) -> Option<String> {
    let run = view.career.opening()?;
    let (_, scene) = run.script(view.content)?;
    let line = tales::scene(shell, view, run)?;
    if scene.in_flight && view.visit.is_some() {
        Some(format!("{} {line}", shell.text.get("space-lesson-launch-first")))
    } else {
        Some(line)
    }
}

/// Shows the button for story choices. A single choice is made directly, and several open the log,
/// where time stands still.
fn show_choices(ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>) -> Option<Request> {
    let mut choices: Vec<_> =
        view.career.stories().flat_map(|run| tales::choices(shell, view, run)).collect();
    let (button, request) = match choices.pop()? {
        (button, command) if choices.is_empty() => (button, Request::Do(command)),
        _ => (Button::new(shell.text.get("space-answer")), Request::Log),
    };
    let is_taken = ui.add(button.key(shell.input.prompt(&actions::ACCEPT))).clicked()
        || shell.input.pressed(&actions::ACCEPT);
    is_taken.then_some(request)
}

fn write_line(ui: &mut Ui, words: String, colour: egui::Color32) {
    let size = if ui.available_width() < 400.0 { 16.0 } else { 18.0 };
    let words =
        egui::RichText::new(words).font(theme::bold(size)).color(colour).background_color(PALETTE.panel);
    ui.add(egui::Label::new(words).wrap());
}

/// Shows a hail, or else the lesson, the jobs and the wing's order, centred from the top of `ui`.
pub(super) fn show(ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>) -> Option<Request> {
    let text = &shell.text;
    let record = view.career;
    if record.hailing().is_some() {
        return super::hails::show(ui, shell, view, true).map(Request::Do);
    }
    if let Some(line) = lesson(shell, view) {
        write_line(ui, line, AMBER);
    }
    let jobs = record.jobs().iter().filter(|run| run.end.is_none() && run.script(view.content).is_some());
    for run in jobs.take(2) {
        let is_elsewhere = story::goal_of(view, run).is_some_and(|goal| goal.sector != view.here);
        let line = if is_elsewhere && story::choices(view, run).is_empty() {
            Some(tales::step(text, view, run))
        } else {
            tales::scene(shell, view, run)
        };
        if let Some(line) = line {
            widgets::paragraph(ui, line, theme::reading(16.0), GOOD);
        }
    }
    if let Some(owed) = tales::claims(text, view).pop() {
        widgets::paragraph(ui, owed, theme::reading(16.0), AMBER);
    }
    let mut request = show_choices(ui, shell, view);
    if !record.wing().is_empty() {
        let order = shell.input.with_prompt(&words::of(text, "wing", record.wing_order()), &actions::WING);
        let written = widgets::paragraph(ui, order, theme::reading(16.0), INK);
        if ui.interact(written.rect, ui.scope_id().with("wing"), super::gauges::for_mouse(shell)).clicked()
            || shell.input.pressed(&actions::WING)
        {
            request = Some(Request::Do(Command::Wing(match record.wing_order() {
                WingOrder::Cover => WingOrder::Attack,
                WingOrder::Attack => WingOrder::HoldFire,
                WingOrder::HoldFire => WingOrder::Cover,
            })));
        }
    }
    request
}
