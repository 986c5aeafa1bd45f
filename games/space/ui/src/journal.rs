//! The journal: every tale as it was told, by whom, where and when, and the people that the player has met.

use arcade_ui::theme::{self, BAD, DIM, GOOD, INK};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Shell};
use egui::{Layout, Rect, Ui, vec2};
use space_player::{Command, Goal, Id, PlayerView, Run, story};

use crate::look::{AMBER, PALETTE};
use crate::people::{self, Speaker};
use crate::port::rows::{self, List};
use crate::tales::{self, pages};
use crate::{actions, words};

const WIDEST: f32 = 1100.0;

pub(crate) enum Leave {
    Back,
    Fly(Goal),
    /// The journal stays open.
    Do(Command),
}

pub(crate) struct Journal {
    /// The tales in the order in which they were when it was opened, so that one that ends keeps its row.
    order: Vec<Id>,
    chosen: usize,
    shows_people: bool,
    /// The tale that the player has asked once to drop.
    dropping: Option<Id>,
}

/// What can be done about a tale now: its choices, the way there, and dropping it.
fn show_doors(
    ui: &mut Ui,
    shell: &Shell,
    view: &PlayerView<'_>,
    run: &Run,
    dropping: &mut Option<Id>,
) -> Option<Leave> {
    let text = &shell.text;
    let mut doors: Vec<(Button, Leave)> = tales::choices(shell, view, run)
        .into_iter()
        .map(|(button, command)| (button, Leave::Do(command)))
        .collect();
    if let Some((button, goal)) = tales::course(text, view, run) {
        doors.push((button, Leave::Fly(goal)));
    }
    let chosen = widgets::doors(ui, doors);
    if run.end.is_some() {
        return chosen;
    }
    let is_chapter = run.script(view.content).is_some_and(|(story, _)| story.is_chapter());
    let is_sure = is_chapter || *dropping == Some(run.story);
    let key = match (is_chapter, is_sure) {
        (true, _) => "space-set-chapter-aside",
        (false, true) => "space-drop-for-good",
        (false, false) => "space-drop",
    };
    if ui.add(Button::new(text.get(key)).font(theme::bold(16.0)).wide()).clicked() {
        *dropping = Some(run.story);
        ui.ctx().request_repaint();
        if is_sure {
            return Some(Leave::Do(Command::Drop(run.story)));
        }
    }
    chosen
}

/// The newest pages come first, with what can be done about them. The tale so far follows, from its beginning.
fn show_tale(
    ui: &mut Ui,
    shell: &Shell,
    view: &PlayerView<'_>,
    run: &Run,
    dropping: &mut Option<Id>,
) -> Option<Leave> {
    let all = pages::of(shell, view, run);
    let is_past = |page: &&space_player::Page| {
        all.last().is_some_and(|last| page.time < last.time)
            || matches!(page.matter, space_player::Matter::Choice(_))
    };
    let (earlier, latest) =
        all.split_at(all.iter().rposition(is_past).map_or(0, |at| at + 1).min(all.len().saturating_sub(1)));
    pages::show_title(ui, shell, view, run);
    for page in latest {
        pages::show(ui, shell, view, run, page, true);
    }
    pages::show_sequel(ui, shell, view, run);
    if all.is_empty() {
        rows::hint(ui, shell.text.get("space-story-set-aside"));
    }
    let said: Vec<String> = latest.iter().map(|page| pages::words_of(shell, view, run, page)).collect();
    widgets::announce(ui, "tale", &said.join(" "));
    let leave = ui.push_id(run.pages.len(), |ui| show_doors(ui, shell, view, run, dropping)).inner;
    if !earlier.is_empty() {
        widgets::caption(ui, &shell.text.get("space-the-tale-so-far"));
    }
    for page in earlier {
        pages::show(ui, shell, view, run, page, true);
    }
    leave
}

fn show_people(ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>) {
    let text = &shell.text;
    let speakers =
        view.career.tales().iter().rev().flat_map(|run| &run.pages).filter_map(|page| page.speaker);
    let mut names: Vec<Id> = view.career.officers().iter().map(|officer| officer.person).collect();
    for name in speakers {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    for person in names.iter().filter_map(|name| view.content.person(name).ok()) {
        people::show_person(ui, text, person);
    }
    let mut all: Vec<_> = view.career.acquaintances().iter().collect();
    sim::sort_by_key(&mut all, |known| std::cmp::Reverse((known.dealing, known.meetings)));
    if names.is_empty() && all.is_empty() {
        rows::hint(ui, text.get("space-nobody-met"));
    }
    for known in all {
        let speaker = Speaker::of_someone(text, view, &known.who);
        let seen = Message::new("space-last-met")
            .with("place", &view.chart[known.sector].name)
            .with("age", words::ago(text, view, known.time));
        people::beside(ui, Some(&speaker.face), |ui| {
            widgets::paragraph(ui, &speaker.name, theme::bold(16.0), if known.is_lost { BAD } else { INK });
            rows::hint(ui, format!("{} {}", people::history(text, known), text.say(&seen)));
        });
    }
}

impl Journal {
    /// It opens at the tale `at`, or else at the one that has moved on last.
    pub(crate) fn new(view: &PlayerView<'_>, at: Option<Id>) -> Self {
        let mut runs: Vec<&Run> = view.career.tales().iter().collect();
        sim::sort_by_key(&mut runs, |run| {
            (run.end.is_some(), std::cmp::Reverse(run.pages.last().map(|page| page.time)))
        });
        let order: Vec<Id> = runs.iter().map(|run| run.story).collect();
        let chosen = order.iter().position(|&story| Some(story) == at).unwrap_or(0);
        Self { order, chosen, shows_people: false, dropping: None }
    }

    fn show_tales(&mut self, ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>) -> Option<Leave> {
        let text = &shell.text;
        let runs: Vec<&Run> = self.order.iter().filter_map(|&story| view.career.tale(story)).collect();
        if runs.is_empty() {
            widgets::centred(ui, text.get("space-no-tales"), theme::reading(16.0), DIM);
        }
        let paint = |ui: &Ui, rect: Rect, at: usize| {
            let run = runs[at];
            let (state, colour) = match story::goal_of(view, run) {
                _ if run.is_told() => (text.get("space-tale-told"), DIM),
                _ if run.end.is_some() => (text.get("space-tale-dropped"), DIM),
                _ if !story::choices(view, run).is_empty() => (text.get("space-answer"), AMBER),
                Some(goal) => (view.chart[goal.sector].name.clone(), GOOD),
                None => (String::new(), GOOD),
            };
            let thread = run.script(view.content).and_then(|(story, _)| story.thread);
            let about =
                thread.map(|thread| text.get(&space_player::message::thread(thread))).unwrap_or_default();
            rows::write_entry(ui, rect, &tales::title_of(text, run.story), &about, &state, colour)
        };
        let dropping = &mut self.dropping;
        let details = |ui: &mut Ui, at: usize| {
            ui.push_id(at, |ui| rows::sheet(ui, |ui| show_tale(ui, shell, view, runs[at], dropping))).inner
        };
        List { name: "tales", count: runs.len(), chosen: &mut self.chosen, row_height: 48.0, share: 0.36 }
            .show(ui, |_| {}, paint, details)
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>) -> Option<Leave> {
        let text = &shell.text;
        ui.painter().rect_filled(ui.max_rect(), 0.0, PALETTE.ground.gamma_multiply(0.8));
        let screen = ui.max_rect().shrink2(vec2(((ui.max_rect().width() - WIDEST) / 2.0).max(12.0), 8.0));
        let ui = &mut widgets::region(ui, "journal", screen, Layout::default());
        let is_leaving = widgets::header(ui, shell, &text.get("space-journal"), |_| {})
            || shell.input.pressed(&actions::JOURNAL);
        let tabs = [(false, "space-tales"), (true, "space-people")]
            .map(|(tab, key)| (tab, Button::new(text.get(key)).font(theme::bold(16.0))));
        if let Some(tab) = widgets::choice(ui, Some(self.shows_people), tabs.into()) {
            self.shows_people = tab;
            ui.ctx().request_repaint();
        }
        let leave = if self.shows_people {
            widgets::scrolled(ui, "people", |ui| widgets::panel(ui, |ui| show_people(ui, shell, view)));
            None
        } else if rows::is_narrow(ui) {
            widgets::scrolled(ui, "narrow", |ui| self.show_tales(ui, shell, view))
        } else {
            self.show_tales(ui, shell, view)
        };
        leave.or(is_leaving.then_some(Leave::Back))
    }
}
