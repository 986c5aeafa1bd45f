//! The opening's line, the jobs under way, and the wing's order.

use super::Request;
use super::gauges::on_glass;
use crate::tales::{self, pages};
use arcade_ui::Shell;
use arcade_ui::theme::{self, GOOD, INK};
use arcade_ui::widgets::{self, Button};
use egui::Ui;
use space_player::PlayerView;
use space_player::story;
use space_player::{Command, Run, WingOrder};

use crate::look::AMBER;
use crate::{actions, words};

/// A page that comes in flight is shown for this long.
const PAGE_SECONDS: u32 = 30;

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
    let mut choices: Vec<_> = view
        .career
        .stories()
        .filter(|run| run.pages.is_empty())
        .flat_map(|run| tales::choices(shell, view, run))
        .collect();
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
    on_glass(ui, words, theme::bold(size), colour);
}

/// The tale that has just moved on in flight, or else one that waits for an answer and leads nowhere until it has one.
fn tale_at_hand<'a>(view: &PlayerView<'a>) -> Option<&'a Run> {
    let waits = |run: &&Run| story::goal_of(view, run).is_none() && !story::choices(view, run).is_empty();
    view.career.fresh_page(view.now, PAGE_SECONDS).or_else(|| view.career.tales().iter().rfind(waits))
}

/// A new page is shown whole while there is room and no danger. The journal, where time stands still, is a press away.
fn show_tale(ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>, run: &Run) -> Option<Request> {
    let key = if story::choices(view, run).is_empty() { "space-read" } else { "space-answer" };
    let label = format!("{}: {}", shell.text.get(key), tales::title_of(&shell.text, run.story));
    let button = Button::new(label).font(theme::bold(16.0)).key(shell.input.prompt(&actions::ACCEPT));
    let page = view.career.fresh_page(view.now, PAGE_SECONDS).and(run.pages.last());
    if let Some(page) = page {
        widgets::announce(ui, "tale", &pages::words_of(shell, view, run, page));
    }
    let has_room =
        ui.available_width() > 500.0 && ui.ctx().content_rect().height() > 600.0 && !view.is_in_danger;
    let is_clicked = match page.filter(|_| has_room) {
        Some(page) => widgets::panel(ui, |ui| {
            pages::show(ui, shell, view, run, page, false);
            ui.add(button).clicked()
        }),
        None => ui.add(button).clicked(),
    };
    (is_clicked || shell.input.pressed(&actions::ACCEPT)).then_some(Request::Journal(Some(run.story)))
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
            on_glass(ui, line, theme::reading(16.0), GOOD);
        }
    }
    if let Some(owed) = tales::claims(text, view).pop() {
        on_glass(ui, owed, theme::reading(16.0), AMBER);
    }
    // The two buttons share a key, so only one is shown.
    let has_other_choice =
        record.stories().any(|run| run.pages.is_empty() && !story::choices(view, run).is_empty());
    let mut request = match tale_at_hand(view).filter(|_| !has_other_choice) {
        Some(run) => show_tale(ui, shell, view, run),
        None => show_choices(ui, shell, view),
    };
    if !record.wing().is_empty() {
        let order = shell.input.with_prompt(&words::of(text, "wing", record.wing_order()), &actions::WING);
        let written = on_glass(ui, order, theme::reading(16.0), INK);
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
