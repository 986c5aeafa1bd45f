//! The port's offers of work, its pilots for hire, and a hull for one who has none worth the name.

use arcade_ui::theme::{self, DIM, GOOD, INK};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Text};
use egui::Ui;
use space_rules::career::{jobs, lifelines, wing};
use space_rules::{Command, Denial, Space};

use super::rows;
use crate::words;

fn show_offers(ui: &mut Ui, text: &Text, space: &Space) -> Option<Command> {
    let offers = jobs::offers(space);
    let mut chosen = None;
    if offers.is_empty() {
        widgets::centred(ui, text.get("space-no-offers"), theme::reading(16.0), DIM);
    }
    for (number, offer) in offers.iter().enumerate() {
        widgets::panel(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            let title = words::job_title(text, offer);
            widgets::paragraph(
                ui,
                format!("{title} · {}", words::away(text, space, offer.place)),
                theme::bold(18.0),
                INK,
            );
            widgets::paragraph(ui, words::job(text, space, offer), theme::reading(16.0), DIM);
            if let Some(odds) = jobs::odds_against(space, offer) {
                let (key, colour) = match odds {
                    ..0.8 => ("space-odds-weaker", GOOD),
                    ..1.5 => ("space-odds-even", INK),
                    _ => ("space-odds-stronger", theme::BAD),
                };
                let line = Message::new(key).with("times", odds.round() as u32);
                widgets::paragraph(ui, text.say(&line), theme::reading(16.0), colour);
            }
            let take = Button::new(format!(
                "{}: {title}, {}",
                text.get("space-take-job"),
                words::signed_credits(text, offer.pay.into())
            ));
            let take = take
                .font(theme::bold(16.0))
                .disabled_because((!jobs::can_take_job(space)).then(|| text.get("space-too-many-jobs")));
            chosen = chosen.take().or(ui.add(take).clicked().then_some(Command::Accept(number)));
        });
    }
    chosen
}

fn show_crew(ui: &mut Ui, text: &Text, space: &Space) -> Option<Command> {
    let mut doors = Vec::new();
    if lifelines::can_borrow(space) {
        let loan = lifelines::loan(space);
        let terms = match &loan {
            Ok(quote) => {
                text.say(&Message::new("space-trade-in").with("credits", words::credits(text, -quote.cost)))
            }
            Err(denial) => words::denial(text, *denial),
        };
        let borrow = Button::new(text.get("space-borrow")).detail(Some(text.get("space-borrow-detail")));
        if ui.add(borrow.disabled_because(loan.is_err().then(|| terms.clone())).wide()).clicked() {
            return Some(Command::Borrow(true));
        }
        widgets::paragraph(ui, terms, theme::reading(16.0), DIM);
    }
    for (hull, fee, wage) in wing::pilots_for_hire(space) {
        let label = text.say(&Message::new("space-hire").with("hull", words::hull(text, &hull)));
        let terms = Message::new("space-hire-terms")
            .with("fee", words::credits(text, fee.into()))
            .with("wage", words::credits(text, wage.into()));
        let why_not = fee
            .checked_sub(space.captain().credits())
            .filter(|&lacking| lacking > 0)
            .map(|lacking| words::denial(text, Denial::TooDear(lacking)));
        doors.push((
            Button::new(label).detail(Some(text.say(&terms))).disabled_because(why_not),
            Command::Hire(hull.name),
        ));
    }
    for craft in space.record().wing().iter().filter_map(|wingman| space.scene().craft(wingman.ship)) {
        doors.push((
            Button::new(text.say(&Message::new("space-dismiss").with("name", craft.ship().name()))),
            Command::Dismiss(craft.id()),
        ));
    }
    widgets::caption(ui, &text.get("space-wingmen"));
    let chosen = widgets::doors(ui, doors);
    widgets::paragraph(ui, text.get("space-wingmen-hint"), theme::reading(16.0), DIM);
    for job in space.record().jobs().iter().filter(|job| job.end.is_none()) {
        widgets::paragraph(ui, words::job_step(text, space, job), theme::reading(16.0), GOOD);
    }
    chosen
}

pub(super) fn show(ui: &mut Ui, text: &Text, space: &Space) -> Option<Command> {
    let crew = |ui: &mut Ui| rows::sheet(ui, |ui| show_crew(ui, text, space));
    if rows::is_narrow(ui) {
        let taken = show_offers(ui, text, space);
        return crew(ui).or(taken);
    }
    widgets::two_columns(ui, 0.62, 12.0, |left, right| {
        let taken = widgets::scrolled(left, "offers", |ui| show_offers(ui, text, space));
        crew(right).or(taken)
    })
}
