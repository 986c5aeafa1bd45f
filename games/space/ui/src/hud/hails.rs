//! The hail that waits for an answer.

use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Shell, Text};
use egui::Ui;
use space_player::{Answer, Command, Hailing, Outlook, PlayerView, Proposal, TICKS_PER_SECOND};

use super::gauges::bar;
use crate::look::{self, AMBER};
use crate::people::{self, Speaker};
use crate::{actions, words};

/// A key that is pressed this soon after a hail has come was meant for something else.
const DEAF_SECONDS: f32 = 0.5;
/// Only a port gives a hail more room than this. Time stands still there, so the time that is left is not shown.
const ONE_ROW_WIDTH: f32 = 860.0;

/// A message about the hail, which may use any of its particulars.
pub(crate) fn say(text: &Text, view: &PlayerView<'_>, hailing: &Hailing, group: &str) -> String {
    let message = Message::new(format!("space-{group}-{}", words::key_of(hailing.proposal)))
        .with("name", &hailing.by.name)
        .with("voice", ["a", "b", "c"][hailing.by.id.0 as usize % 3])
        .with("place", &view.chart[hailing.sector].name)
        .with("about", hailing.about.as_ref().map_or("", |party| &party.name))
        .with("good", hailing.good.map(|good| words::good(text, good)).unwrap_or_default())
        .with("tonnes", hailing.tonnes)
        .with("each", hailing.cost.abs() / i64::from(hailing.tonnes.max(1)));
    text.say(&message)
}

/// What the player knows that bears on a deal in goods.
fn advice(text: &Text, view: &PlayerView<'_>, hailing: &Hailing) -> Option<String> {
    let (known, price) = view.best_price_elsewhere(&Outlook::of(view), hailing.good?)?;
    let best = Message::new("space-best-elsewhere")
        .with("price", words::credits(text, price.into()))
        .with("place", &view.chart[known.sector].name)
        .with("away", words::away(text, view, known.sector))
        .with("age", words::ago(text, view, known.time));
    Some(text.say(&best))
}

fn button(text: &Text, view: &PlayerView<'_>, hailing: &Hailing, answer: Answer) -> Button {
    let button = match answer {
        Answer::Yes => {
            let label = say(text, view, hailing, "yes");
            let label = if hailing.cost == 0 {
                label
            } else {
                format!("{label} {}", words::signed_credits(text, -hailing.cost))
            };
            Button::new(label).disabled_because(words::too_dear(text, view, hailing.cost.max(0) as u32))
        }
        Answer::No => Button::new(text.get("space-decline")),
        Answer::Lie => Button::new(say(text, view, hailing, "lie")),
    };
    button.font(theme::bold(16.0))
}

fn show_caller(ui: &mut Ui, text: &Text, view: &PlayerView<'_>, hailing: &Hailing) {
    let captain = Speaker::of_captain(text, view, &hailing.by);
    people::beside(ui, Some(&captain.face), |ui| {
        let who = format!("{} · {}", captain.name, words::of(text, "calling", hailing.role));
        widgets::paragraph(ui, who, theme::bold(16.0), look::of_faction(view.chart, hailing.by.faction));
        widgets::paragraph(ui, say(text, view, hailing, "proposal"), theme::reading(16.0), INK);
        if let Some(advice) = advice(text, view, hailing) {
            widgets::paragraph(ui, advice, theme::reading(16.0), DIM);
        }
    });
}

/// In flight the answers have keys of their own. On the map, where time stands still, they are ordinary buttons.
pub(crate) fn show(ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>, is_in_flight: bool) -> Option<Command> {
    let hailing = view.career.hailing()?;
    let text = &shell.text;
    let open_seconds = view.tuning().hails.open_seconds as f32;
    let seconds_left = (u64::from(hailing.until) * u64::from(TICKS_PER_SECOND)).saturating_sub(view.tick)
        as f32
        / TICKS_PER_SECOND as f32;
    let action = |answer| match answer {
        Answer::Yes => &actions::ACCEPT,
        Answer::No => &actions::DECLINE,
        Answer::Lie => &actions::LIE,
    };
    let answers = hailing.proposal.answers().iter().copied();
    let show_answers = |ui: &mut Ui| {
        let buttons = answers.clone().map(|answer| {
            let is_on_map = answer == Answer::Lie && shell.input.is_pad();
            let key = shell.input.prompt(if is_on_map { &actions::MAP } else { action(answer) });
            (answer, button(text, view, hailing, answer).key(if is_in_flight { key } else { "" }))
        });
        if ui.available_width() > 420.0 {
            return widgets::choice(ui, None, buttons.collect());
        }
        let (first, rest): (Vec<_>, Vec<_>) = buttons.partition(|&(answer, _)| answer == Answer::Yes);
        let first = widgets::choice(ui, None, first);
        first.or(widgets::choice(ui, None, rest))
    };
    let clicked = widgets::panel(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        if ui.available_width() > ONE_ROW_WIDTH {
            return widgets::two_columns(ui, 0.54, 12.0, |left, right| {
                show_caller(left, text, view, hailing);
                show_answers(right)
            });
        }
        show_caller(ui, text, view, hailing);
        let colour = if hailing.proposal == Proposal::Toll { look::HOSTILE } else { AMBER };
        bar(ui, seconds_left / open_seconds, colour);
        show_answers(ui)
    });
    let is_listening = is_in_flight && open_seconds - seconds_left > DEAF_SECONDS;
    let pressed = answers.into_iter().find(|&answer| is_listening && shell.input.pressed(action(answer)));
    clicked.or(pressed).map(Command::Answer)
}
