//! The factions, and how they stand with each other as far as the player has heard.

use arcade_ui::theme::{self, DIM, GOOD};
use arcade_ui::{Text, widgets};
use egui::{Sense, Ui, vec2};
use space_player::FactionId;
use space_player::PlayerView;
use space_player::news::Relation;

use crate::look::{self, AMBER, HOSTILE, Ink};
use crate::port::rows;
use crate::scenery::signs;
use crate::words;

/// At most this many factions are listed, those with the nearest homes first.
const MOST_LISTED: usize = 12;

/// An emblem and a name, over the faction's race and politics.
pub(super) fn show_faction(ui: &mut Ui, text: &Text, view: &PlayerView<'_>, faction: FactionId) {
    let chart = view.chart;
    let creed = view.viewpoint().atlas.creed(faction);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::hover());
    signs::paint_emblem(ui.painter(), Ink::Light, rect.left_center() + vec2(16.0, 0.0), 15.0, chart, faction);
    let race = creed.race.map_or_else(|| text.get("space-race-mixed"), |race| words::of(text, "race", race));
    let name = words::faction(text, chart, faction);
    let about = format!("{race} · {}", words::of(text, "politics", creed.politics));
    let left = rect.left_center() + vec2(44.0, 0.0);
    let width = rect.width() - 44.0;
    rows::write(
        ui,
        left - vec2(0.0, 11.0),
        width,
        &name,
        theme::bold(18.0),
        look::of_faction(chart, faction),
    );
    rows::write(ui, left + vec2(0.0, 11.0), width, &about, theme::reading(16.0), DIM);
    widgets::name(&response, &format!("{name}, {about}"));
    if creed.hates(view.captain.race()) {
        widgets::paragraph(ui, text.get("space-hates-you"), theme::reading(16.0), HOSTILE);
    }
}

pub(super) fn show(ui: &mut Ui, text: &Text, view: &PlayerView<'_>) {
    let chart = view.chart;
    let viewpoint = view.viewpoint();
    let mut factions: Vec<FactionId> =
        chart.faction_ids().filter(|&id| chart.atlas.home(id).is_some()).collect();
    sim::sort_by_key(&mut factions, |&id| chart.atlas.home(id).map(|home| home.jumps_to(viewpoint.here)));
    ui.spacing_mut().item_spacing.y = 2.0;
    for faction in factions.into_iter().take(MOST_LISTED) {
        show_faction(ui, text, view, faction);
        if !faction.is_state() {
            widgets::paragraph(ui, text.get("space-everyones-enemy"), theme::reading(16.0), HOSTILE);
        }
        for other in
            chart.faction_ids().filter(|&other| faction.is_state() && other.is_state() && other != faction)
        {
            let relation = viewpoint.knowledge.relation(viewpoint.atlas, faction, other);
            let colour = match relation {
                Relation::Neutral => continue,
                Relation::Enemies => HOSTILE,
                Relation::Unfriendly => AMBER,
                Relation::Friendly | Relation::Allied => GOOD,
            };
            let age = words::ago(
                text,
                view,
                viewpoint.knowledge.treaty(faction, other).map_or(0, |treaty| treaty.time),
            );
            let line =
                format!("{}: {} ({age})", words::of(text, "relation", relation), chart.faction(other).name());
            widgets::paragraph(ui, line, theme::reading(16.0), colour);
        }
        ui.add_space(12.0);
    }
}
