//! The player's ships and buildings, as last heard of, and the orders that can be written.

use arcade_ui::theme::{self, BAD, DIM, INK};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Text};
use egui::Ui;
use space_player::news::{Duty, Fortune};
use space_player::{Building, Command, PlayerView, Square, Vessel};

use crate::look::AMBER;
use crate::words;

fn duty_name(text: &Text, view: &PlayerView<'_>, duty: Duty) -> String {
    match duty {
        Duty::Shuttle(far) => {
            text.say(&Message::new("space-duty-shuttle").with("place", &view.chart[far].name))
        }
        duty => words::of(text, "duty", duty),
    }
}

/// `far` is the port that a shuttle would be sent to.
fn show_orders(
    ui: &mut Ui,
    text: &Text,
    view: &PlayerView<'_>,
    vessel: &Vessel,
    far: Square,
) -> Option<Duty> {
    let is_port = view.captain.knowledge().bulletin(far).is_some_and(|known| known.has_port());
    let button = |duty: Duty| (duty, Button::new(duty_name(text, view, duty)).font(theme::bold(16.0)));
    let shuttle = match vessel.order {
        _ if is_port && far != vessel.home => button(Duty::Shuttle(far)),
        order @ Duty::Shuttle(_) => button(order),
        _ => (
            Duty::Shuttle(far),
            Button::new(text.get("space-shuttle"))
                .font(theme::bold(16.0))
                .disabled_because(Some(text.get("space-shuttle-hint"))),
        ),
    };
    let work = widgets::choice(ui, Some(vessel.order), vec![button(Duty::Trade), shuttle]);
    let rest =
        widgets::choice(ui, Some(vessel.order), [Duty::Scout, Duty::Home, Duty::Disband].map(button).into());
    let about = if matches!(vessel.order, Duty::Shuttle(_)) {
        "shuttle".to_owned()
    } else {
        words::key_of(vessel.order)
    };
    widgets::paragraph(ui, text.get(&format!("space-duty-about-{about}")), theme::reading(16.0), DIM);
    work.or(rest)
}

fn show_vessel(
    ui: &mut Ui,
    text: &Text,
    view: &PlayerView<'_>,
    vessel: &Vessel,
    far: Square,
) -> Option<Command> {
    let account = vessel.account;
    let title = Message::new("space-vessel")
        .with("name", &vessel.name)
        .with("hull", words::hull_named(text, &vessel.hull))
        .with("captain", view.name_of_captain(vessel.ship));
    widgets::paragraph(ui, text.say(&title), theme::bold(16.0), INK);
    let letter = Message::new("space-letter")
        .with("fortune", words::of(text, "fortune", account.fortune))
        .with("place", &view.chart[account.sector].name)
        .with("age", words::ago(text, view, vessel.written))
        .with("credits", words::credits(text, account.remitted.into()))
        .with("home", &view.chart[vessel.home].name);
    let is_ill = matches!(account.fortune, Fortune::Robbed | Fortune::Lost);
    widgets::paragraph(ui, text.say(&letter), theme::reading(16.0), if is_ill { BAD } else { DIM });
    if !vessel.is_in_service() {
        return None;
    }
    let reports = view.captain.knowledge().reports().iter();
    let mishaps = reports.filter(|report| report.victim.id == vessel.ship && report.time >= vessel.written);
    if let Some(report) = mishaps.max_by_key(|report| report.time) {
        widgets::paragraph(ui, words::report(text, view, report), theme::reading(16.0), BAD);
    } else if vessel.written + view.tuning().news.haul.trading_seconds < view.now && view.here == vessel.home
    {
        widgets::paragraph(ui, text.get("space-vessel-overdue"), theme::reading(16.0), AMBER);
    }
    if vessel.order != account.duty {
        let waiting =
            Message::new("space-order-on-its-way").with("duty", duty_name(text, view, account.duty));
        widgets::paragraph(ui, text.say(&waiting), theme::reading(16.0), AMBER);
    }
    show_orders(ui, text, view, vessel, far).map(|duty| Command::Order { ship: vessel.ship, duty })
}

pub(crate) fn show_vessels(ui: &mut Ui, text: &Text, view: &PlayerView<'_>, far: Square) -> Option<Command> {
    let company = view.career.company();
    let count = Message::new("space-company-ships")
        .with("ships", company.in_service().count())
        .with("most", view.tuning().company.most_ships);
    widgets::caption(ui, &text.say(&count));
    let mut order = None;
    for vessel in &company.vessels {
        order = order.or(ui.push_id(vessel.ship.0, |ui| show_vessel(ui, text, view, vessel, far)).inner);
        ui.add_space(6.0);
    }
    order
}

/// What the player owns in a sector, if anything.
pub(crate) fn property(text: &Text, view: &PlayerView<'_>, sector: Square) -> Option<String> {
    let property = view.career.company().property(sector)?;
    let mut parts = Vec::new();
    if property.outpost > 0 {
        parts.push(format!("{} {}", words::of(text, "building", Building::Outpost), property.outpost));
    }
    if property.has_warehouse {
        parts.push(format!("{} {} t", words::of(text, "building", Building::Warehouse), property.tonnes));
    }
    if property.has_relay {
        parts.push(words::of(text, "building", Building::Relay));
    }
    Some(format!(
        "{}: {} ({})",
        view.chart[sector].name,
        parts.join(", "),
        words::ago(text, view, property.seen)
    ))
}

pub(crate) fn show_properties(ui: &mut Ui, text: &Text, view: &PlayerView<'_>) {
    for line in view.career.company().properties.iter().filter_map(|owned| property(text, view, owned.sector))
    {
        widgets::paragraph(ui, line, theme::reading(16.0), AMBER);
    }
}
