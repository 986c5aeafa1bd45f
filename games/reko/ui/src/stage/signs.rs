//! Words over the arena: the level's name, what hit the player, and the overtime warning.

use arcade_ui::theme::{GOOD, INK};
use arcade_ui::{Text, widgets};
use egui::{Align2, Color32, Sense, Ui};
use reko_rules::{ARENA, Phase, Run, TICKS_PER_SECOND};

use crate::look::{ORANGE, RED};
use crate::scene::Pen;
use crate::words;

/// A short mode's rule stays in view for this long, since its start is too brief to read it.
const RULE_TICKS: u32 = 6 * TICKS_PER_SECOND;

/// Shows the sign for the run's phase. A level's name fits in the clear circle where no enemy starts.
pub(super) fn announce(ui: &Ui, pen: &Pen, text: &Text, run: &Run) {
    let sign = |words: &str, y: f32, size, colour| {
        pen.text((ARENA.x / 2.0 + 2.0, y + 2.0), Align2::CENTER_CENTER, words, size, Color32::BLACK);
        let rect = pen.text((ARENA.x / 2.0, y), Align2::CENTER_CENTER, words, size, colour);
        widgets::name(&ui.interact(rect, ui.scope_id().with(words), Sense::hover()), words);
    };
    let player = &run.arena().players[run.hit().map_or(0, |(seat, _)| seat)];
    let away_from_player = ARENA.y * if player.position.y < ARENA.y / 2.0 { 0.75 } else { 0.25 };
    match run.phase() {
        Phase::Intro => {
            sign(&words::level(text, run).to_uppercase(), ARENA.y / 2.0 - 48.0, 22.0, INK);
            if run.ticks_left().is_some() {
                sign(&words::about(text, "about-", run.rules().mode), ARENA.y / 2.0 + 44.0, 10.0, ORANGE);
            } else if let Some(wave) = run.wave() {
                sign(&words::theme(text, wave.theme).0.to_uppercase(), ARENA.y / 2.0 + 44.0, 10.0, ORANGE);
            }
        }
        Phase::Playing if run.ticks_left().is_some() && run.tick() < RULE_TICKS => {
            sign(&words::about(text, "about-", run.rules().mode), 28.0, 10.0, ORANGE);
        }
        Phase::Playing if run.arena().is_overtime => sign(&text.get("reko-overtime"), 28.0, 10.0, RED),
        // Only the theatre shows the arena in this phase. During play, the upgrade cards cover it.
        Phase::Choosing => {
            sign(&text.get("reko-on-offer"), 72.0, 16.0, ORANGE);
            for (row, upgrade) in (0u8..).zip(run.offer()) {
                sign(&words::name(text, upgrade), 108.0 + 24.0 * f32::from(row), 12.0, INK);
            }
        }
        Phase::Cleared => {
            let key = if run.rules().has_waves() { "reko-wave-cleared" } else { "reko-cleared" };
            sign(&text.get(key), away_from_player, 26.0, GOOD);
        }
        Phase::Hit => sign(&words::blame(text, run).unwrap_or_default(), away_from_player, 16.0, INK),
        _ => {}
    }
}
