//! What is drawn over a replay to teach a death: the culprit from its announcement on, and the way out.

use arcade_ui::theme::{self, INK};
use arcade_ui::{Message, Text, widgets};
use egui::{Color32, Layout, Ui};
use reko_rules::{ARENA, BULLET_RADIUS, Culprit, Lesson, Run, TICKS_PER_SECOND};
use sim::Vec2;

use crate::look::{MINT, PINK};
use crate::scene::Pen;
use crate::scene::hero::{self, Costume, Mood};
use crate::words;

/// The lesson is shown from this long before the hit to a little after it.
pub(super) const LEAD_TICKS: u32 = 3 * TICKS_PER_SECOND;
pub(super) const TAIL_TICKS: u32 = 35;

/// Where the culprit is in `run`, and its radius. A bullet is followed back along its line to its shooter.
fn place_of(lesson: &Lesson, run: &Run) -> Option<(Vec2, f32)> {
    let ticks_to_go = lesson.death.tick.saturating_sub(run.tick());
    match lesson.culprit {
        _ if ticks_to_go > lesson.warning_ticks => None,
        Culprit::Enemy(culprit) | Culprit::Beam(culprit) => {
            let enemy = run.arena().enemies.iter().find(|enemy| enemy.number == culprit.number)?;
            Some((enemy.position, enemy.kind.radius()))
        }
        Culprit::Bullet(culprit) => {
            let mut flying = run
                .arena()
                .bullets
                .iter()
                .filter(|bullet| bullet.hostile)
                .map(|bullet| (bullet.position, BULLET_RADIUS));
            let wanted = culprit.position - culprit.velocity * ticks_to_go as f32;
            flying.find(|(place, _)| place.distance(wanted) < 1.0)
        }
    }
}

fn paint(pen: &Pen, lesson: &Lesson, run: &Run) {
    if let Some((place, radius)) = place_of(lesson, run) {
        pen.ring(place, radius + 8.0, 2.0, Color32::WHITE);
    }
    let Some(way_out) = &lesson.way_out else { return };
    pen.line(&way_out.path, 2.0, MINT);
    if let Some(step) = run.tick().checked_sub(way_out.from_tick + 1).map(|step| step as usize)
        && let Some((&place, inputs)) = way_out.path.iter().zip(&way_out.inputs).take(step + 1).next_back()
    {
        let character = run.arena().players[lesson.seat].character;
        hero::paint(
            &pen.at(place).faded(0.6),
            Costume::Ghost,
            character,
            inputs[lesson.seat].aim,
            Mood::Normal,
        );
    }
}

pub(super) fn show(ui: &mut Ui, pen: &Pen, text: &Text, lesson: &Lesson, run: &Run) {
    let hit = lesson.death.tick;
    if !(hit.saturating_sub(LEAD_TICKS)..=hit + TAIL_TICKS).contains(&run.tick()) {
        return;
    }
    paint(pen, lesson, run);
    let announced =
        Message::new("reko-announced").with("seconds", words::seconds(text, lesson.warning_ticks));
    let way_out = match &lesson.way_out {
        Some(way_out) => {
            Message::new("reko-way-out").with("seconds", words::seconds(text, hit - way_out.from_tick))
        }
        None => Message::new("reko-no-way-out"),
    };
    // The words keep to the half of the arena where the hit is not.
    let is_low =
        lesson.way_out.as_ref().and_then(|way| way.path.first()).is_some_and(|start| start.y < ARENA.y / 2.0);
    let room = pen.rect((8.0, if is_low { ARENA.y * 0.76 } else { 16.0 }), (ARENA.x - 8.0, ARENA.y));
    let mut ui = widgets::region(ui, "lesson", room, Layout::default());
    ui.spacing_mut().item_spacing.y = 0.0;
    let cause = words::cause(text, run, &lesson.culprit);
    for (line, colour) in [(cause, INK), (text.say(&announced), PINK), (text.say(&way_out), MINT)] {
        let line =
            egui::RichText::new(line).font(theme::bold(16.0)).color(colour).background_color(Color32::BLACK);
        ui.vertical_centered(|ui| ui.add(egui::Label::new(line).wrap()));
    }
}
