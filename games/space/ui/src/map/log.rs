//! The log of jobs and ambitions, and the jobs' marks on the chart.

use arcade_ui::theme::{self, BAD, DIM, GOOD, INK};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Text};
use egui::Ui;
use space_rules::career::{ambitions, jobs};
use space_rules::{Ambition, End, Goal, Space};

use super::chart::point_of;
use crate::hud::gauges::gauge;
use crate::look::ACCENT;
use crate::view::Canvas;
use crate::view::canvas::ring;
use crate::words;

pub(super) enum Choice {
    Show(Goal),
    Abandon(usize),
}

pub(super) fn paint_marks(canvas: &Canvas, space: &Space) {
    for job in space.record().jobs().iter().filter(|job| job.end.is_none()) {
        let corners: Vec<_> =
            ring(point_of(jobs::goal_of(space, job)), 15.0 / canvas.zoom(), 4, 0.0).collect();
        canvas.outline(&corners, 2.5, GOOD);
    }
}

pub(super) fn show(ui: &mut Ui, text: &Text, space: &Space) -> Option<Choice> {
    ui.spacing_mut().item_spacing.y = 4.0;
    let record = space.record();
    let mut choice = None;
    for (number, job) in record.jobs().iter().enumerate().filter(|(_, job)| job.end.is_none()) {
        widgets::paragraph(ui, words::job_step(text, space, job), theme::bold(16.0), GOOD);
        widgets::paragraph(ui, words::job(text, space, &job.offer), theme::reading(16.0), INK);
        let buttons = vec![
            (true, Button::new(text.get("space-set-course"))),
            (false, Button::new(text.get("space-abandon"))),
        ];
        let pressed = ui.push_id(number, |ui| widgets::choice(ui, None, buttons)).inner;
        choice = choice.or(pressed.map(|goes| {
            if goes { Choice::Show(jobs::goal_of(space, job)) } else { Choice::Abandon(number) }
        }));
    }
    if record.jobs().is_empty() {
        widgets::paragraph(ui, text.get("space-no-jobs"), theme::reading(16.0), DIM);
    }
    for (job, (end, _)) in record.jobs().iter().rev().filter_map(|job| Some((job, job.end?))) {
        widgets::paragraph(
            ui,
            words::job_end(text, &job.offer, end),
            theme::reading(16.0),
            if end == End::Done { DIM } else { BAD },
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
    for ambition in Ambition::ALL {
        ui.add_space(6.0);
        let is_achieved = record.achieved().iter().any(|&(done, _)| done == ambition);
        let goal = ambition.goal(space.tuning());
        let progress = if is_achieved {
            ambition.goal(space.tuning())
        } else {
            ambitions::progress(space, ambition).min(ambition.goal(space.tuning()))
        };
        let count = format!("{} / {}", text.number(progress.into()), text.number(goal.into()));
        gauge(ui, &words::of(text, "ambition", ambition), &count, progress as f32 / goal as f32, ACCENT);
        widgets::paragraph(ui, words::of(text, "ambition-about", ambition), theme::reading(16.0), DIM);
    }
    choice
}
