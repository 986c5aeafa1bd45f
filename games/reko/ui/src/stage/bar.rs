//! The info bar over the arena, and the gauges that hang from it.

use std::cmp::Ordering;

use arcade_ui::text::clock;
use arcade_ui::theme::{BAD, INK};
use arcade_ui::{Message, Shell, widgets};
use egui::{Align2, Color32, Sense, StrokeKind, Ui};
use reko_rules::{ARENA, Aim, Enemy, GEMS_PER_STEP, Mode, Phase, Run, TICKS_PER_SECOND};

use crate::look::{self, GHOST, MINT, ORANGE};
use crate::scene::hero::{self, Costume, Mood};
use crate::scene::{self, Pen};
use crate::words;

pub(super) const HEIGHT: f32 = 20.0;
const MIDDLE: f32 = 1.5 - HEIGHT / 2.0;
const MOST_LIVES_SHOWN: u32 = 5;

/// `ghost` is the score of the run that is being raced.
pub(crate) fn show_bar(ui: &Ui, pen: &Pen, shell: &Shell, run: &Run, ghost: Option<u32>) {
    let text = &shell.text;
    let border = scene::border(pen);
    let bar = pen.rect((0.0, -HEIGHT), (ARENA.x, 0.0));
    pen.painter.rect(
        bar.with_max_y(bar.bottom() + border.width),
        0.0,
        Color32::BLACK,
        border,
        StrokeKind::Inside,
    );
    let lives = if run.rules().mode == Mode::Rush { 0 } else { run.lives() };
    for life in 0..lives.min(MOST_LIVES_SHOWN) {
        let pen = pen.at((14.0 + 17.0 * life as f32, MIDDLE - 0.5)).scaled(0.46);
        hero::paint(&pen, Costume::Alone, run.arena().players[0].character, Aim::default(), Mood::Normal);
    }
    if lives > MOST_LIVES_SHOWN {
        pen.text(
            (94.0, MIDDLE),
            Align2::LEFT_CENTER,
            &format!("+{}", run.lives() - MOST_LIVES_SHOWN),
            10.0,
            ORANGE,
        );
    }
    let score = format!("{} {:05}", text.get("reko-score"), run.score()).to_uppercase();
    let level = match (run.ticks_left(), run.rules().winning_level) {
        (Some(ticks), _) => clock(u64::from(ticks.div_ceil(TICKS_PER_SECOND)) * 1000),
        (None, Some(last)) if !run.has_won() => format!("{}/{last}", words::level(text, run).to_uppercase()),
        _ => words::level(text, run).to_uppercase(),
    };
    let written = pen.text((ARENA.x / 2.0, MIDDLE), Align2::CENTER_CENTER, &score, 10.0, INK);
    pen.text((ARENA.x - 8.0, MIDDLE), Align2::RIGHT_CENTER, &level, 10.0, INK);
    let mut spoken = format!("{} {}, {score}, {level}", text.get("reko-lives"), run.lives());
    if run.rules().has_waves() {
        let left = (pen.to_screen.inverse() * written.right_center()).x + 10.0;
        let multiplier = format!("×{}", run.tally().multiplier());
        let filled = (run.tally().gems % GEMS_PER_STEP) as f32 / GEMS_PER_STEP as f32;
        pen.painter.rect_filled(
            pen.rect((left - 3.0, -17.0), (left + 49.0, -1.0)),
            0.0,
            MINT.gamma_multiply(0.12),
        );
        pen.painter.rect_filled(
            pen.rect((left - 3.0, -17.0), (left - 3.0 + 52.0 * filled, -1.0)),
            0.0,
            MINT.gamma_multiply(0.25),
        );
        pen.text((left + 23.0, MIDDLE), Align2::CENTER_CENTER, &multiplier, 10.0, MINT);
        spoken = format!("{spoken}, {multiplier}");
    }
    if let Some(ghost) = ghost {
        let (key, colour) = match run.score().cmp(&ghost) {
            Ordering::Greater => ("reko-ahead", MINT),
            Ordering::Equal => ("reko-even", GHOST),
            Ordering::Less => ("reko-behind", BAD),
        };
        let lead = text.say(&Message::new(key).with("points", run.score().abs_diff(ghost))).to_uppercase();
        pen.text((8.0, ARENA.y - 8.0), Align2::LEFT_BOTTOM, &lead, 8.0, colour);
        spoken = format!("{spoken}, {lead}");
    }
    if let Some(boss) =
        run.arena().boss().filter(|_| matches!(run.phase(), Phase::Intro | Phase::Playing | Phase::Hit))
    {
        paint_health(pen, boss);
    }
    widgets::name(&ui.interact(bar, ui.scope_id().with("bar"), Sense::hover()), &spoken);
}

/// Draws a boss's health bar in thirds, one for each phase.
fn paint_health(pen: &Pen, boss: &Enemy) {
    let left = 3.0 * f32::from(boss.health) / f32::from(boss.full_health);
    let colour = look::light_of(boss.kind);
    for third in [0.0, 1.0, 2.0] {
        let start = ARENA.x / 2.0 - 153.0 + 103.0 * third;
        pen.line(&[(start, 8.0), (start + 100.0, 8.0)], 4.0, colour.gamma_multiply(0.2));
        pen.line(&[(start, 8.0), (start + 100.0 * (left - third).clamp(0.0, 1.0), 8.0)], 4.0, colour);
    }
}
