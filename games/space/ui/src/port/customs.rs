//! What a port holds against the ship, and the way to settle it.

use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Shell};
use egui::Ui;
use space_player::news::Case;
use space_player::{Command, PlayerView, PortView};

use super::Request;
use crate::look::{self, AMBER};
use crate::{actions, words};

pub(super) enum Answer {
    Request(Request),
    /// Goes on into a port that only suspects the ship, with these denials.
    Pass(Vec<Command>),
}

pub(super) fn why_button(shell: &Shell) -> Button {
    Button::new(shell.text.get("space-how-did-they-know")).key(shell.input.prompt(&actions::WHY))
}

/// Lists the port's cases for or against the ship that pass `wanted`.
pub(super) fn show_cases(ui: &mut Ui, shell: &Shell, port: &PortView<'_>, wanted: fn(&Case<'_>) -> bool) {
    let text = &shell.text;
    for case in port.opinion.cases.iter().filter(|case| case.certainty >= 0.2 && wanted(case)).take(5) {
        let key = if case.is_proved() { "space-case-proved" } else { "space-case-suspected" };
        let line = Message::new(key)
            .with("deed", words::deed(text, case.deed, &case.victim.name))
            .with("sure", text.percent(case.certainty.into()));
        widgets::paragraph(
            ui,
            text.say(&line),
            theme::reading(16.0),
            if case.is_proved() { INK } else { DIM },
        );
        if case.others_alike > 0 {
            widgets::paragraph(
                ui,
                text.say(&Message::new("space-case-pattern").counting(case.others_alike.into())),
                theme::reading(16.0),
                AMBER,
            );
        }
        if case.is_charged() && case.toll().loss > 0 {
            widgets::paragraph(
                ui,
                text.say(
                    &Message::new("space-case-loss")
                        .with("credits", words::credits(text, case.toll().loss.into())),
                ),
                theme::reading(16.0),
                DIM,
            );
        }
    }
}

pub(super) fn show(
    ui: &mut Ui,
    shell: &Shell,
    view: &PlayerView<'_>,
    port: &PortView<'_>,
    note: Option<&str>,
) -> Option<Answer> {
    let text = &shell.text;
    let opinion = &port.opinion;
    let response = opinion.response();
    let price = opinion.amends();
    widgets::page(ui, 520.0, |ui| {
        widgets::centred(
            ui,
            words::of(text, "response", response),
            theme::bold(28.0),
            look::of_response(response),
        );
        widgets::centred(ui, words::of(text, "customs", response), theme::reading(18.0), INK);
        if let Some(note) = note {
            widgets::centred(ui, note, theme::reading(16.0), AMBER);
        }
        widgets::panel(ui, |ui| show_cases(ui, shell, port, |case| case.points > 0.0));
        let why_not = words::too_dear(text, view, price);
        let pay = Button::new(text.get("space-make-amends"))
            .detail(Some(words::signed_credits(text, -i64::from(price))));
        let mut doors = vec![
            (why_button(shell).primary(true), Answer::Request(Request::Why)),
            (pay.disabled_because(why_not), Answer::Request(Request::Do(Command::MakeAmends(true)))),
        ];
        if view.counter().is_some() {
            let denials: Vec<Command> = port.lies.deniable.iter().copied().map(Command::Deny).collect();
            if !denials.is_empty() {
                doors.push((
                    Button::new(text.get("space-deny")).detail(Some(text.get("space-deny-detail"))),
                    Answer::Pass(denials),
                ));
            }
            doors.push((Button::new(text.get("space-say-nothing")), Answer::Pass(Vec::new())));
        }
        let answer = widgets::doors(ui, doors);
        widgets::centred(ui, text.get("space-other-ways-back"), theme::reading(16.0), DIM);
        answer
    })
}
