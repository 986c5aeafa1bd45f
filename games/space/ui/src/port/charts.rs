//! The chart room: charts and leads to buy, and surveys to sell.

use arcade_ui::widgets::Button;
use arcade_ui::{Message, Text};
use egui::Ui;
use space_player::Command;

use super::{InPort, Request, rows};
use crate::{leads, words};

fn show_deals(ui: &mut Ui, text: &Text, view: &InPort<'_>) -> Option<Command> {
    let room = view.port.charts?;
    let mut chosen = None;
    let unless = |button: Button, is_possible: bool, key: &str| {
        if is_possible {
            button
        } else {
            button.detail(Some(text.get(key))).disabled_because(Some(text.get(key)))
        }
    };

    let sell = Button::new(text.get("space-sell-surveys"))
        .detail(Some(words::signed_credits(text, room.survey_fee.into())));
    if ui.add(unless(sell.wide(), room.survey_fee > 0, "space-no-surveys")).clicked() {
        chosen = Some(Command::SellChart(true));
    }
    let chart = rows::priced(
        text,
        view,
        text.say(&Message::new("space-buy-chart").counting(room.sectors.into())),
        room.price,
    );
    if ui.add(unless(chart, room.sectors > 0, "space-nothing-new")).clicked() {
        chosen = Some(Command::BuyChart(true));
    }
    rows::hint(ui, text.get("space-chart-hint"));
    let lead = rows::priced(text, view, text.get("space-buy-lead"), view.port.lead.unwrap_or(0));
    if ui.add(unless(lead, view.port.lead.is_some(), "space-nothing-new")).clicked() {
        chosen = Some(Command::BuyLead(true));
    }
    rows::hint(ui, text.get("space-lead-hint"));
    chosen
}

pub(super) fn show(ui: &mut Ui, text: &Text, view: &InPort<'_>) -> Option<Request> {
    rows::side_by_side(
        ui,
        |ui| show_deals(ui, text, view).map(Request::Do),
        |ui| leads::show(ui, text, view).map(Request::FlyTo),
    )
}
