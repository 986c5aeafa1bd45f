//! The port's offers of work, its pilots for hire, and the loan of a hull to a player with no useful ship.

use super::InPort;
use crate::tales;
use arcade_ui::Shell;
use arcade_ui::theme::{self, DIM, GOOD, INK};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Text};
use egui::Ui;
use space_player::Command;
use space_player::{pilots_for_hire, story};

use super::rows;
use crate::scenery::signs;
use crate::words;

/// The pay for each sector of the way there.
fn rate_of(view: &InPort<'_>, offer: &space_player::Run) -> u32 {
    offer.pay.checked_div(offer.place().jumps_to(view.here)).unwrap_or(0)
}

fn show_offers(ui: &mut Ui, shell: &Shell, view: &InPort<'_>) -> Option<Command> {
    let offers = story::offers(view);
    let text = &shell.text;
    let mut chosen = None;
    for (number, run) in view
        .career
        .stories()
        .enumerate()
        .filter(|(_, run)| run.pages.is_empty() && !story::choices(view, run).is_empty())
    {
        let panel = |ui: &mut Ui| widgets::panel(ui, |ui| tales::show(ui, shell, view, run, true));
        chosen = chosen.or(ui.push_id(number, panel).inner);
    }
    if offers.is_empty() {
        widgets::centred(
            ui,
            text.get(if view.port.withholds_work() {
                "space-no-offers-to-suspects"
            } else {
                "space-no-offers"
            }),
            theme::reading(16.0),
            DIM,
        );
    }
    if story::raise(view) > 0 && !offers.is_empty() {
        rows::hint(
            ui,
            text.say(
                &Message::new("space-raise")
                    .with("raise", text.percent(f64::from(story::raise(view)) / 100.0)),
            ),
        );
    }
    for (number, offer) in offers.iter().enumerate() {
        widgets::panel(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            let title = tales::title_of(text, offer.story);
            // Work that begins here, such as an escort's, has no distance to show.
            let heading = if offer.place() == view.here {
                title.clone()
            } else {
                format!("{title} · {}", words::away(text, view, offer.place()))
            };
            ui.horizontal(|ui| {
                let (place, _) = ui.allocate_exact_size(egui::Vec2::splat(26.0), egui::Sense::hover());
                let icon = offer.script(view.content).map_or(&[][..], |(story, _)| &story.icon);
                signs::paint_icon(ui.painter(), place.center(), 12.0, icon, crate::look::ACCENT);
                widgets::paragraph(ui, heading, theme::bold(18.0), INK);
            });
            widgets::paragraph(ui, tales::offer(shell, view, offer), theme::reading(16.0), DIM);
            if offer.pay > 0 && offer.place() != view.here {
                let is_best = offers.len() > 1
                    && offers.iter().all(|other| rate_of(view, other) <= rate_of(view, offer));
                let rate = Message::new(if is_best { "space-job-rate-best" } else { "space-job-rate" });
                let rate = rate.with("credits", words::credits(text, rate_of(view, offer).into()));
                widgets::paragraph(
                    ui,
                    text.say(&rate),
                    theme::reading(16.0),
                    if is_best { GOOD } else { DIM },
                );
            }
            if let Some(odds) = story::odds_against(view, offer) {
                let (key, colour) = match odds {
                    ..0.8 => ("space-odds-weaker", GOOD),
                    ..1.5 => ("space-odds-even", INK),
                    _ => ("space-odds-stronger", theme::BAD),
                };
                let line = Message::new(key).with("times", odds.round() as u32);
                widgets::paragraph(ui, text.say(&line), theme::reading(16.0), colour);
            }
            let take = Button::new(match offer.pay {
                0 => format!("{}: {title}", text.get("space-hear-out")),
                pay => format!(
                    "{}: {title}, {}",
                    text.get("space-take-job"),
                    words::signed_credits(text, pay.into())
                ),
            });
            let take = take
                .font(theme::bold(16.0))
                .disabled_because((!story::can_take(view, offer)).then(|| text.get("space-too-many-jobs")));
            chosen = chosen.take().or(ui.add(take).clicked().then_some(Command::Accept(number)));
        });
    }
    chosen
}

fn show_crew(ui: &mut Ui, text: &Text, view: &InPort<'_>) -> Option<Command> {
    let mut doors = Vec::new();
    if view.counter.can_borrow() {
        let loan = view.counter.loan();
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
    for (hull, fee, wage) in pilots_for_hire(view.counter) {
        let label = text.say(&Message::new("space-hire").with("hull", words::hull(text, &hull)));
        let terms = Message::new("space-hire-terms")
            .with("fee", words::credits(text, fee.into()))
            .with("wage", words::credits(text, wage.into()));
        let why_not = words::too_dear(text, view, fee);
        doors.push((
            Button::new(label).detail(Some(text.say(&terms))).disabled_because(why_not),
            Command::Hire(hull.name),
        ));
    }
    for ship in &view.wing {
        doors.push((
            Button::new(text.say(&Message::new("space-dismiss").with("name", ship.name()))),
            Command::Dismiss(ship.id()),
        ));
    }
    widgets::caption(ui, &text.get("space-wingmen"));
    let chosen = widgets::doors(ui, doors);
    widgets::paragraph(ui, text.get("space-wingmen-hint"), theme::reading(16.0), DIM);
    for job in view.career.jobs().iter().filter(|job| job.end.is_none()) {
        widgets::paragraph(ui, tales::step(text, view, job), theme::reading(16.0), GOOD);
    }
    for owed in tales::claims(text, view) {
        widgets::paragraph(ui, owed, theme::reading(16.0), crate::look::AMBER);
    }
    chosen
}

pub(super) fn show(ui: &mut Ui, shell: &Shell, view: &InPort<'_>) -> Option<Command> {
    let text = &shell.text;
    let crew = |ui: &mut Ui| rows::sheet(ui, |ui| show_crew(ui, text, view));
    if rows::is_narrow(ui) {
        let taken = show_offers(ui, shell, view);
        return crew(ui).or(taken);
    }
    widgets::two_columns(ui, 0.62, 12.0, |left, right| {
        let taken = widgets::scrolled(left, "offers", |ui| show_offers(ui, shell, view));
        crew(right).or(taken)
    })
}
