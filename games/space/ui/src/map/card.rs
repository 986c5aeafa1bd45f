//! What the map says of one sector.

use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::{Message, Text, widgets};
use egui::{Sense, Ui, vec2};
use space_player::PlayerView;
use space_player::Square;
use space_player::news::{Bulletin, Health};

use crate::hud::gauges::fact;
use crate::look::{self, ACCENT, AMBER, HOSTILE, Ink};
use crate::scenery::Canvas;
use crate::scenery::planet::paint_planet;
use crate::words;

/// Shows a sector's owner, prices and fleets, as the player last heard of them.
fn show_news(ui: &mut Ui, text: &Text, view: &PlayerView<'_>, known: &Bulletin) {
    let chart = view.chart;
    super::powers::show_faction(ui, text, view, known.owner);
    fact(ui, &text.get("space-last-heard"), &words::ago(text, view, known.time));
    if let Some(standing) = view.captain.standings().iter().find(|standing| standing.sector == known.sector) {
        let name = format!("{} ({})", text.get("space-your-standing"), words::ago(text, view, standing.time));
        crate::hud::gauges::row(
            ui,
            &name,
            &words::of(text, "response", standing.response),
            [DIM, look::of_response(standing.response)],
        );
    }
    if known.health != Health::Well {
        let key = if known.health == Health::Quarantined { "space-quarantined" } else { "space-stricken" };
        widgets::paragraph(ui, text.get(key), theme::reading(16.0), AMBER);
    }
    if let Some(by) = known.besieger {
        let siege = Message::new("space-besieged-by").with("by", words::faction(text, chart, by));
        widgets::paragraph(ui, text.say(&siege), theme::reading(16.0), HOSTILE);
    }
    if let Some(prices) = &known.prices {
        let dearness = |(good, price)| Some((price * 100 / view.content.ware(good).ok()?.price, good, price));
        let outlook = space_player::Outlook::of(view);
        let expected = prices.iter().filter_map(|(good, _)| Some((good, outlook.price(known, good, 0)?)));
        let mut goods: Vec<_> = expected.filter_map(dearness).collect();
        sim::sort_by_key(&mut goods, |&(percent, ..)| percent);
        let cheap: Vec<_> = goods.iter().take(2).collect();
        let dear: Vec<_> = goods.iter().rev().take(2).collect();
        for (key, listed, colour) in
            [("space-cheap-there", cheap, theme::GOOD), ("space-dear-there", dear, AMBER)]
        {
            let names: Vec<_> = listed
                .iter()
                .map(|&&(_, good, price)| format!("{} {price}", words::good(text, good)))
                .collect();
            widgets::paragraph(
                ui,
                format!("{}: {}", text.get(key), names.join(", ")),
                theme::reading(16.0),
                colour,
            );
        }
    }
    for seen in view.captain.knowledge().sightings().iter().filter(|seen| seen.sector == known.sector) {
        let name = format!("      {} · {}", seen.name, words::of(text, "calling", seen.role));
        let colour = look::of_faction(chart, seen.faction);
        let rect = crate::hud::gauges::row(ui, &name, &words::ago(text, view, seen.time), [colour, DIM]);
        super::tokens::paint_fleet(ui.painter(), rect.left_center() + vec2(9.0, 0.0), seen, colour);
    }
}

/// Shows what is said of a sector, and what the player has there.
fn show_talk(ui: &mut Ui, text: &Text, view: &PlayerView<'_>, square: Square) {
    if let Some(told) = view.captain.hearsay_of(square) {
        let key = if told.is_peopled { "space-hearsay-peopled" } else { "space-hearsay-empty" };
        let hearsay = Message::new(key)
            .with("owner", words::faction(text, view.chart, told.owner))
            .with("days", told.days_old);
        widgets::paragraph(ui, text.get("space-uncharted"), theme::bold(16.0), AMBER);
        widgets::paragraph(ui, text.say(&hearsay), theme::reading(16.0), INK);
    }
    for tip in view.captain.knowledge().tips().about(square) {
        let (standing, colour) = crate::tips::standing(text, tip);
        let line = format!(
            "{} ({standing}): {}",
            words::listed(text, "shock", &tip.headline.kind),
            crate::tips::prices(text, &tip.headline)
        );
        widgets::paragraph(ui, line, theme::reading(16.0), colour);
    }
    if let Some(lead) = view.captain.lead_in(square) {
        let line = format!("{}: {}", crate::leads::name(text, lead), crate::leads::state(text, view, lead));
        widgets::paragraph(ui, line, theme::reading(16.0), look::WARP);
    }
    if let Some(property) = crate::company::property(text, view, square) {
        widgets::paragraph(ui, property, theme::reading(16.0), ACCENT);
    }
}

pub(super) fn show(ui: &mut Ui, text: &Text, view: &PlayerView<'_>, square: Square) {
    let sector = &view.chart[square];

    ui.spacing_mut().item_spacing.y = 4.0;
    widgets::paragraph(
        ui,
        &sector.name,
        theme::pixel_fitting(&sector.name, ui.available_width(), 24.0),
        ACCENT,
    );
    let away = words::away(text, view, square);
    widgets::paragraph(
        ui,
        format!("{} · {away}", words::of(text, "sector", sector.kind)),
        theme::bold(16.0),
        INK,
    );
    widgets::paragraph(ui, words::of(text, "sector-effect", sector.kind), theme::reading(16.0), DIM);
    show_talk(ui, text, view, square);
    let Some(known) = view.captain.knowledge().bulletin(square) else { return };
    ui.add_space(4.0);
    show_news(ui, text, view, known);
    ui.add_space(4.0);

    let planet =
        &if square == view.here { view.sector.planet.clone() } else { sector.planet.as_reported(known) };
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 72.0), Sense::hover());
    let globe = Canvas::new(
        ui.painter(),
        Ink::Light,
        planet.position(),
        row.left_center() + vec2(36.0, 0.0),
        32.0 / planet.radius(),
    );
    paint_planet(&globe, planet);
    let mut beside = widgets::region(
        ui,
        "planet",
        row.with_min_x(row.left() + 88.0).with_min_y(row.top() + 10.0),
        egui::Layout::default(),
    );
    widgets::paragraph(&mut beside, planet.name(), theme::bold(20.0), look::of_planet(planet.kind()));
    widgets::paragraph(&mut beside, words::of(text, "planet", planet.kind()), theme::reading(16.0), DIM);
    let defence = match known.defence {
        _ if !known.is_defended() => "none",
        ..=400 => "weak",
        401..=900 => "strong",
        _ => "fortress",
    };
    fact(ui, &text.get("space-defences"), &text.get(&format!("space-defences-{defence}")));
    fact(ui, &text.get("space-population"), &text.number(u64::from(known.people) * 1000));
    fact(
        ui,
        &text.get("space-mass"),
        &text.say(&Message::new("space-earths").with("mass", text.tenths(planet.mass()))),
    );
    fact(
        ui,
        &text.get("space-radiation"),
        &text.say(&Message::new("space-dose").with("dose", text.tenths(planet.radiation()))),
    );
}
