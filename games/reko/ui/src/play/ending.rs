//! The two endings, and what can be done with a run that is over.

use arcade_ui::particles::{Burst, Particles};
use arcade_ui::theme::{DIM, INK};
use arcade_ui::{Message, Shell, Text, widgets};
use egui::{Painter, Ui, vec2};
use reko_rules::{Aim, Kind, Phase};

use super::{Leave, summary};
use crate::look::{self, GHOST, ORANGE, RED, YELLOW};
use crate::records::{Category, Records};
use crate::scene::Pen;
use crate::scene::hero::{self, Costume, Mood};
use crate::session::Session;
use crate::{daily, files, words};

const FIREWORK: Burst = Burst { count: 60, speed: 190.0, size: 4.0, life: 1.6, drag: 1.6, gravity: 50.0 };

enum Door {
    Leave(Leave),
    Save,
    Share,
}

pub(super) fn show(ui: &mut Ui, shell: &mut Shell, session: &Session, records: &Records) -> Option<Leave> {
    let text = &shell.text;
    let run = &session.run;
    let day = Category::of(run.setup()).day;
    let door = widgets::page(ui, 800.0, |ui| {
        show_verdict(ui, text, session, records);
        if run.rules().has_builds {
            summary::show_progress(ui, text, session, records);
        }
        ui.add_space(8.0);
        let again = look::button(text, "play-again").key(shell.input.confirm_prompt()).primary(true);
        let doors = [
            Some((again, Door::Leave(Leave::NewGame))),
            run.rules()
                .has_roster()
                .then(|| (look::button(text, "reko-other-character"), Door::Leave(Leave::Roster)))
                .filter(|_| run.setup().players == 1),
            Some((look::button(text, "reko-save-replay"), Door::Save)),
            run.deaths()
                .last()
                .map(|_| (look::button(text, "reko-last-death"), Door::Leave(Leave::LastDeath))),
            day.map(|_| (look::button(text, "reko-copy-result"), Door::Share)),
            Some((look::button(text, "menu"), Door::Leave(Leave::Menu))),
        ];
        let doors = doors.into_iter().flatten().collect();
        if !run.rules().has_builds || run.parts(0).is_empty() || run.ticks_left().is_some() {
            widgets::narrowed(ui, 400.0, |ui| widgets::doors(ui, doors))
        } else if ui.available_width() < 700.0 {
            let door = widgets::doors(ui, doors);
            summary::show_builds(ui, text, run);
            door
        } else {
            widgets::two_columns(ui, 0.5, 24.0, |left, right| {
                summary::show_builds(right, text, run);
                widgets::doors(left, doors)
            })
        }
    })?;
    match door {
        Door::Leave(leave) => return Some(leave),
        Door::Save => files::offer(shell, run, session.replay()),
        Door::Share => {
            let result = daily::result(shell, run, day?, records.streak(day?));
            shell.host.copy(result, Message::new("reko-result-copied"));
        }
    }
    None
}

pub(super) fn show_verdict(ui: &mut Ui, text: &Text, session: &Session, records: &Records) {
    let run = &session.run;
    let setup = session.run.setup();
    let won = run.phase() == Phase::Won;
    let players = run.arena().players.len();

    let scale = if players > 1 || run.rules().has_builds { 1.5 } else { 3.0 };
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 14.0 + 30.0 * scale));
    for seat in 0..players {
        let at = row.center() + vec2(72.0 * (seat as f32 - (players - 1) as f32 / 2.0), 8.0);
        let mood = if won { Mood::Glad } else { Mood::Hit };
        hero::paint(
            &Pen::new(ui.painter(), at, scale),
            Costume::of(seat, players),
            run.arena().players[seat].character,
            Aim::default(),
            mood,
        );
    }
    let (title, colour, verdict) = match (won, run.ticks_left()) {
        (true, Some(_)) => ("reko-time-up", YELLOW, String::new()),
        (true, None) if run.has_won() => ("reko-victory", YELLOW, text.get("reko-acts-cleared")),
        (true, None) => ("reko-victory", YELLOW, text.get("reko-all-cleared")),
        (false, _) => ("reko-game-over", RED, words::blame(text, run).unwrap_or_default()),
    };
    look::headline(ui, &text.get(title), if run.rules().has_builds { 32.0 } else { 56.0 }, colour);
    look::line(ui, verdict, 16.0, DIM);
    look::line(ui, format!("{} {}", text.get("reko-score"), run.score()).to_uppercase(), 24.0, INK);
    let category = Category::of(setup);
    let standing = match (
        records.place_of(category, &session.id),
        words::mark(text, setup.is_assisted(), setup.is_practice()),
    ) {
        (Some(1), _) => Message::new("reko-new-best"),
        (Some(place), _) => Message::new("reko-place").with("place", place),
        (None, Some(mark)) => Message::new("reko-marked").with("mark", mark),
        (None, None) if session.locked => Message::new("reko-marked").with("mark", text.get("reko-locked")),
        (None, None) if session.stood_in => {
            Message::new("reko-marked").with("mark", text.get("reko-stand-in"))
        }
        (None, None) if session.chosen => Message::new("reko-unranked"),
        (None, None) => Message::new("reko-reached").with("level", words::level(text, run)),
    };
    look::line(ui, text.say(&standing), 16.0, YELLOW);
    let streak = category
        .day
        .map(|day| records.streak(day))
        .filter(|&days| days > 0)
        .map(|days| words::streak(text, days));
    let race =
        session.ghost.as_ref().map(|ghost| format!("{}: {}", text.get("reko-ghost"), ghost.final_score()));
    if streak.is_some() || race.is_some() {
        look::line(ui, streak.into_iter().chain(race).collect::<Vec<_>>().join(" · "), 16.0, GHOST);
    }
}

pub(super) fn celebrate(fireworks: &mut Particles, painter: &Painter, pen: &Pen, shell: &Shell) {
    let rocket = (shell.now * 2.5) as u32;
    if rocket != ((shell.now - f64::from(shell.dt)) * 2.5) as u32 {
        let place = egui::pos2((rocket * 263 % 560 + 40) as f32, (rocket * 149 % 300 + 40) as f32);
        fireworks.burst(place, FIREWORK, &[look::light_of(Kind::CLASSIC[rocket as usize % 3]), ORANGE]);
    }
    fireworks.show(painter, pen.to_screen, shell.dt);
    painter.ctx().request_repaint();
}
