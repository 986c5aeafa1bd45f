//! The player's leads to hidden sites, as the port and the map list them.

use arcade_ui::theme::{self, DIM};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Text};
use egui::Ui;
use space_player::{Goal, Lead, LeadState, PlayerView, Stat};

use crate::words;

const MOST_LISTED: usize = 8;

pub(crate) fn name(text: &Text, lead: &Lead) -> String {
    words::listed(text, "site", &lead.kind)
}

/// The survey gear that the site needs, if the ship has less.
pub(crate) fn gear_lacking(view: &PlayerView<'_>, lead: &Lead) -> Option<u32> {
    lead.site(view.content)
        .map(|site| site.depth)
        .filter(|&depth| depth as f32 > view.player.ship().stat(Stat::Survey))
}

pub(crate) fn state(text: &Text, view: &PlayerView<'_>, lead: &Lead) -> String {
    text.say(&match (lead.state, lead.seconds_to_restock(view.now, view.content), gear_lacking(view, lead)) {
        (LeadState::False, ..) => Message::new("space-lead-false"),
        (_, seconds @ 1.., _) => Message::new("space-lead-searched").with("minutes", seconds.div_ceil(60)),
        (_, _, Some(depth)) => Message::new("space-lead-too-deep").with("depth", depth),
        (LeadState::Told, ..) => Message::new("space-lead-told").with("source", &lead.source),
        (LeadState::Sighted, ..) => Message::new("space-lead-sighted"),
    })
}

/// Lists the nearest leads that are worth following. Returns the one that the player sets out for.
pub(crate) fn show(ui: &mut Ui, text: &Text, view: &PlayerView<'_>) -> Option<Goal> {
    let mut leads: Vec<&Lead> =
        view.captain.leads().iter().filter(|lead| lead.is_open(view.now, view.content)).collect();
    sim::sort_by_key(&mut leads, |lead| {
        (gear_lacking(view, lead).is_some(), lead.sector.jumps_to(view.here))
    });
    let searched = view.captain.leads().iter().filter(|lead| lead.searched.is_some()).count();
    widgets::caption(ui, &text.say(&Message::new("space-leads").with("searched", searched)));
    if leads.is_empty() {
        widgets::paragraph(ui, text.get("space-no-leads"), theme::reading(16.0), DIM);
    }
    let mut goal = None;
    for lead in leads.into_iter().take(MOST_LISTED) {
        let label = format!("{}, {}", name(text, lead), view.chart[lead.sector].name);
        let detail = format!("{} · {}", words::away(text, view, lead.sector), state(text, view, lead));
        if ui.add(Button::new(label).font(theme::bold(16.0)).detail(Some(detail)).wide()).clicked() {
            goal = Some(Goal { sector: lead.sector, at: lead.at });
        }
    }
    goal
}
