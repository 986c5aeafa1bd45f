//! The choice of a character and a tier, with what unlocks each.

use arcade_ui::theme::{self, DIM, INK, ROUNDING, mix};
use arcade_ui::{Message, Shell, widgets};
use egui::{Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use reko_rules::{Aim, Character, HIGHEST_TIER, TierRule};

use crate::launch::Launch;
use crate::look::{self, MINT, ORANGE, PALETTE, YELLOW};
use crate::records::Records;
use crate::scene::Pen;
use crate::scene::hero::{self, Costume, Mood};
use crate::words;

const CELL: f32 = 68.0;

pub(crate) enum Answer {
    Start,
    Back,
}

/// Returns whether it was clicked. A locked character can be chosen too, to read its feat.
fn show_cell(ui: &mut Ui, shell: &Shell, character: Character, is_open: bool, is_chosen: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(CELL, CELL), Sense::click());
    response.widget_info(|| {
        WidgetInfo::selected(Role::RadioButton, true, is_chosen, words::name(&shell.text, character))
    });
    widgets::respond(&response);
    let (fill, edge) =
        if is_chosen { (mix(PALETTE.panel, ORANGE, 0.15), ORANGE) } else { (PALETTE.panel, PALETTE.edge()) };
    ui.painter().rect(rect, ROUNDING, fill, Stroke::new(2.0, edge), StrokeKind::Inside);
    let pen = Pen::new(ui.painter(), rect.center() + vec2(0.0, 4.0), 1.2);
    if is_open {
        hero::paint(&pen, Costume::Alone, character, Aim::default(), Mood::Normal);
    } else {
        hero::paint(&pen.faded(0.25), Costume::Ghost, character, Aim::default(), Mood::Normal);
    }
    widgets::focus_ring(ui, &response);
    response.clicked()
}

/// A stepper over the tiers that are open, and the rules that the chosen one has.
pub(crate) fn show_tier(ui: &mut Ui, shell: &Shell, records: &Records, tier: &mut u8) {
    let text = &shell.text;
    let step = widgets::stepper(ui, text, &text.get("reko-tier"), &format!("{tier} / {HIGHEST_TIER}"));
    *tier = tier.saturating_add_signed(step as i8).min(records.tier);
    for (number, rule) in (1..=*tier).zip(TierRule::ALL).collect::<Vec<_>>().into_iter().rev() {
        let colour = if number == *tier { INK } else { DIM };
        widgets::paragraph(
            ui,
            format!("{number}. {}", words::about(text, "rule-", rule)),
            theme::reading(16.0),
            colour,
        );
    }
    if *tier == records.tier && *tier < HIGHEST_TIER {
        widgets::paragraph(ui, text.get("reko-next-tier"), theme::reading(16.0), DIM);
    }
}

pub(crate) fn show(ui: &mut Ui, shell: &Shell, records: &Records, launch: &mut Launch) -> Option<Answer> {
    let text = &shell.text;
    let answer = widgets::page(ui, 6.0 * (CELL + 8.0) + 32.0, |ui| {
        look::headline(ui, &words::name(text, launch.mode).to_uppercase(), 32.0, ORANGE);
        ui.horizontal_wrapped(|ui| {
            for character in Character::ALL {
                if show_cell(
                    ui,
                    shell,
                    character,
                    records.is_unlocked(character),
                    character == launch.characters[0],
                ) {
                    launch.characters[0] = character;
                }
            }
        });
        let character = launch.characters[0];
        let is_open = records.is_unlocked(character);
        widgets::panel(ui, |ui| {
            ui.set_min_height(96.0);
            widgets::paragraph(ui, words::name(text, character), theme::pixel(16.0), YELLOW);
            widgets::paragraph(ui, words::about(text, "rule-", character), theme::reading(18.0), INK);
            if !is_open {
                let feat =
                    Message::new("reko-to-unlock").with("feat", words::about(text, "feat-", character));
                widgets::paragraph(ui, text.say(&feat), theme::reading(16.0), MINT);
            }
        });
        let start = look::button(text, "reko-start")
            .primary(true)
            .disabled_because((!is_open).then(|| text.get("reko-locked")));
        let answer =
            widgets::doors(ui, vec![(start, Answer::Start), (look::button(text, "back"), Answer::Back)]);
        widgets::panel(ui, |ui| show_tier(ui, shell, records, &mut launch.tier));
        answer
    });
    answer.or(widgets::backing_out(ui, shell).then_some(Answer::Back))
}
