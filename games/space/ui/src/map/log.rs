//! The log of jobs, leads, the company and ambitions, and their marks on the chart.

use crate::look::AMBER;
use crate::tales;
use arcade_ui::Message;
use arcade_ui::Shell;
use arcade_ui::theme::{self, BAD, DIM, GOOD};
use arcade_ui::widgets::{self, Button};
use egui::Ui;
use space_player::Command;
use space_player::PlayerView;
use space_player::Run;
use space_player::story;
use space_player::{Ambition, Goal};

use super::chart::point_of;
use crate::hud::gauges::gauge;
use crate::look::ACCENT;
use crate::scenery::Canvas;
use crate::scenery::canvas::ring;
use crate::words;

pub(super) enum Choice {
    Show(Goal),
    Do(Command),
    Journal(Option<space_player::Id>),
}

pub(super) fn paint_marks(canvas: &Canvas, view: &PlayerView<'_>) {
    for goal in view.career.stories().filter_map(|run| story::goal_of(view, run)) {
        let corners: Vec<_> = ring(point_of(goal), 15.0 / canvas.zoom(), 4, 0.0).collect();
        canvas.outline(&corners, 2.5, GOOD);
    }
    for lead in view.captain.leads().iter().filter(|lead| lead.is_open(view.now, view.content)) {
        let at = point_of(Goal { sector: lead.sector, at: lead.at });
        let corners: Vec<_> = ring(at, 7.0 / canvas.zoom(), 5, -std::f32::consts::FRAC_PI_2).collect();
        canvas.outline(&corners, 1.5, crate::look::WARP);
    }
    let company = view.career.company();
    for sector in company
        .properties
        .iter()
        .map(|property| property.sector)
        .chain(company.in_service().map(|vessel| vessel.home))
    {
        let corners: Vec<_> =
            ring(super::chart::star_of(view, sector), 17.0 / canvas.zoom(), 4, std::f32::consts::FRAC_PI_4)
                .collect();
        canvas.edge(&corners, 1.5, ACCENT);
    }
}

fn show_story(ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>, number: usize, run: &Run) -> Option<Choice> {
    let chosen = tales::show(ui, shell, view, run, false);
    let goal = story::goal_of(view, run);
    let mut buttons = vec![(false, Button::new(shell.text.get("space-abandon")))];
    if goal.is_some() {
        buttons.insert(0, (true, Button::new(shell.text.get("space-set-course"))));
    }
    match widgets::choice(ui, None, buttons) {
        Some(true) => goal.map(Choice::Show),
        Some(false) => Some(Choice::Do(Command::Abandon(number))),
        None => chosen.map(Choice::Do),
    }
}

/// `far` is the sector that is chosen on the chart.
pub(super) fn show(
    ui: &mut Ui,
    shell: &Shell,
    view: &PlayerView<'_>,
    far: space_player::Square,
) -> Option<Choice> {
    ui.spacing_mut().item_spacing.y = 4.0;
    let record = view.career;
    let text = &shell.text;
    let mut choice = crate::hud::hails::show(ui, shell, view, false).map(Choice::Do);
    if let Some(opening) = record.opening().filter(|run| !story::choices(view, run).is_empty()) {
        choice = choice.or(tales::show(ui, shell, view, opening, false).map(Choice::Do));
    }
    for (number, run) in record.jobs().iter().enumerate().filter(|(_, run)| run.end.is_none()) {
        choice = choice.or(ui.push_id(number, |ui| show_story(ui, shell, view, number, run)).inner);
    }
    for run in record.tales().iter().filter(|run| run.end.is_none()) {
        let button = Button::new(tales::step(text, view, run)).font(theme::bold(16.0));
        if ui.add(button.wide()).clicked() {
            choice = Some(Choice::Journal(Some(run.story)));
        }
    }
    if ui.add(Button::new(text.get("space-journal")).wide()).clicked() {
        choice = Some(Choice::Journal(None));
    }
    if record.jobs().is_empty() {
        widgets::paragraph(ui, text.get("space-no-jobs"), theme::reading(16.0), DIM);
    }
    for owed in tales::claims(text, view) {
        widgets::paragraph(ui, owed, theme::reading(16.0), AMBER);
    }
    if view.captain.refugees() > 0 {
        let aboard =
            Message::new("space-refugees-aboard").with("people", text.number(view.captain.refugees().into()));
        widgets::paragraph(ui, text.say(&aboard), theme::reading(16.0), AMBER);
    }
    if let Some(waiting) = words::set_aside(text, view) {
        widgets::paragraph(ui, waiting, theme::reading(16.0), AMBER);
    }
    for run in record.jobs().iter().rev().filter(|run| run.end.is_some()) {
        let has_failed = run.pay > 0 && !run.is_done();
        widgets::paragraph(
            ui,
            tales::ending(shell, view, run),
            theme::reading(16.0),
            if has_failed { BAD } else { DIM },
        );
    }
    if record.debt() > 0 {
        widgets::paragraph(
            ui,
            text.say(&Message::new("space-debt").with("debt", words::credits(text, record.debt().into()))),
            theme::reading(16.0),
            BAD,
        );
    }
    if !view.captain.leads().is_empty() {
        choice = choice.or(crate::leads::show(ui, text, view).map(Choice::Show));
    }
    if !record.company().vessels.is_empty() {
        choice = choice.or(crate::company::show_vessels(ui, text, view, far).map(Choice::Do));
    }
    crate::company::show_properties(ui, text, view);
    for ambition in Ambition::ALL {
        ui.add_space(6.0);
        let is_achieved = record.achieved().iter().any(|&(done, _)| done == ambition);
        let goal = ambition.goal(view.tuning());
        let progress = if is_achieved {
            ambition.goal(view.tuning())
        } else {
            view.progress[ambition as usize].min(ambition.goal(view.tuning()))
        };
        let count = format!("{} / {}", text.number(progress.into()), text.number(goal.into()));
        gauge(ui, &words::of(text, "ambition", ambition), &count, progress as f32 / goal as f32, ACCENT);
        widgets::paragraph(ui, words::of(text, "ambition-about", ambition), theme::reading(16.0), DIM);
    }
    choice
}
