//! The local paper's front page: what the port believes, as its masters would have it told.

use arcade_ui::theme::{self, rgb};
use arcade_ui::{Message, Text, widgets};
use egui::{Color32, Frame, Ui};
use space_player::news::{Deed, Politics, Proof, Relation, Report, Response};
use space_player::{FactionId, message};

use super::InPort;
use crate::{people, tips, words};

const NEWSPRINT: Color32 = rgb(0xE6DFCB);
const PRINT: Color32 = rgb(0x1E1C1A);
const MASTHEADS: u32 = 4;
const MOST_ITEMS: usize = 4;
/// An item loses a point of its weight in this long.
const AGEING_SECONDS: f32 = 60.0;

struct Item {
    headline: String,
    weight: f32,
}

impl Item {
    fn new(view: &InPort<'_>, headline: String, weight: f32, time: u32) -> Self {
        Self { headline, weight: weight - view.now.saturating_sub(time) as f32 / AGEING_SECONDS }
    }
}

fn slant(view: &InPort<'_>) -> &'static str {
    match (view.sector.owner, view.chart.atlas.creed(view.sector.owner).politics) {
        (FactionId::PIRATES, _) => "pirates",
        (FactionId::FREE, _) => "free",
        (_, Politics::Neutral) => "neutral",
        (_, Politics::Xenophobe) => "xenophobe",
        (_, Politics::Aggressive) => "aggressive",
    }
}

/// The paper is surer of the player's guilt than the port is.
fn about_player(text: &Text, view: &InPort<'_>) -> Option<Item> {
    let case = view.port.opinion.cases.first()?;
    let key = match view.port.opinion.response() {
        Response::Calm => return None,
        Response::Welcome => "space-paper-hero",
        Response::Scan | Response::Question => "space-paper-suspect",
        _ => "space-paper-villain",
    };
    let headline = Message::new(key)
        .with("you", words::own_name(view))
        .with("deed", words::deed(text, case.deed, &case.victim.name));
    let time = case.evidence.iter().map(|report| report.time).max()?;
    Some(Item::new(view, text.say(&headline), 24.0, time))
}

/// One deed is an outrage, a victory or somebody else's trouble, by whose flag did it and whose suffered.
fn of_crime(text: &Text, view: &InPort<'_>, report: &Report) -> Item {
    let own = view.sector.owner;
    let culprit = report.culprit.flag().filter(|&flag| flag != FactionId::FREE);
    let (angle, weight) = if culprit == Some(own) {
        (if own == FactionId::PIRATES { "takings" } else { "victory" }, 9.0)
    } else if report.victim.faction == own {
        // With no clue to go by, the paper blames whom it likes least.
        if report.culprit.detail() == 0 { ("scapegoat", 11.0) } else { ("outrage", 12.0) }
    } else if view.port.viewpoint.relation(report.victim.faction) == Relation::Enemies {
        ("riddance", 7.0)
    } else {
        ("abroad", 4.0)
    };
    let enemy = view
        .chart
        .faction_ids()
        .filter(|flag| flag.is_state())
        .find(|&flag| view.port.viewpoint.relation(flag) == Relation::Enemies);
    let headline = Message::new(format!("space-paper-{angle}"))
        .with("deed", words::deed(text, report.deed, &report.victim.name))
        .with("victim", &report.victim.name)
        .with("place", &view.chart[report.sector].name)
        .with("enemy", words::faction(text, view.chart, enemy.unwrap_or(FactionId::PIRATES)));
    Item::new(view, text.say(&headline), weight, report.time)
}

fn items(text: &Text, view: &InPort<'_>) -> Vec<Item> {
    let knowledge = view.port.viewpoint.knowledge;
    let own = view.sector.owner;
    let mut items: Vec<Item> = about_player(text, view).into_iter().collect();
    let is_about_player = !items.is_empty();
    // Only the two newest words are printed, so that tales leave room for the port's own troubles.
    let mut talk: Vec<_> = knowledge.words().0.iter().rev().collect();
    sim::sort_by_key(&mut talk, |word| std::cmp::Reverse(word.time));
    for (word, weight) in talk.into_iter().zip([20.0, 12.0]) {
        if let Some(headline) = people::headline(text, view, word, message::word(word.name)) {
            items.push(Item::new(view, headline, weight, word.time));
        }
    }
    // Whoever declared it, the war is the other side's doing, and the peace their plea.
    for treaty in knowledge.treaties().iter().filter(|treaty| treaty.by == own || treaty.with == own) {
        let other = if treaty.by == own { treaty.with } else { treaty.by };
        let key = if treaty.relation == Relation::Enemies { "space-paper-war" } else { "space-paper-peace" };
        if treaty.relation != Relation::Unfriendly {
            items.push(Item::new(
                view,
                text.say(&Message::new(key).with("other", words::faction(text, view.chart, other))),
                18.0,
                treaty.time,
            ));
        }
    }
    // The paper prints a rumour as fact, but not what the port still sells.
    for tip in knowledge
        .tips()
        .all()
        .iter()
        .filter(|tip| view.captain.knowledge().tips().copy_of(&tip.headline).is_some())
    {
        let title = tips::title(text, view, &tip.headline);
        let headline = if tip.proof == Proof::Refuted {
            text.say(&Message::new("space-paper-correction").with("tip", title))
        } else {
            title
        };
        let weight = 15.0 - 2.0 * tip.headline.sector.jumps_to(view.here) as f32;
        items.push(Item::new(view, headline, weight, tip.headline.time));
    }
    let mut crimes: Vec<&Report> = knowledge
        .reports()
        .iter()
        .filter(|report| report.deed.is_crime() || report.deed == Deed::Overdue)
        .collect();
    sim::sort_by_key(&mut crimes, |report| (report.victim.id, std::cmp::Reverse(report.culprit.detail())));
    crimes.dedup_by_key(|report| report.victim.id);
    let own_case = view.port.opinion.cases.first().filter(|_| is_about_player).map(|case| case.victim.id);
    crimes.retain(|report| Some(report.victim.id) != own_case);
    for report in crimes {
        items.push(of_crime(text, view, report));
    }
    items.push(Item { headline: words::of(text, "paper-quiet", view.sector.planet.kind()), weight: -5.0 });
    sim::sort_by(&mut items, |one, other| other.weight.total_cmp(&one.weight));
    items.dedup_by(|one, other| one.headline == other.headline);
    items.truncate(MOST_ITEMS);
    items
}

fn rule(ui: &mut Ui, width: f32) {
    let (rect, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), width), egui::Sense::hover());
    ui.painter().rect_filled(rect, 0.0, PRINT);
}

pub(super) fn show(ui: &mut Ui, text: &Text, view: &InPort<'_>) {
    let place = &view.sector.place.name;
    let style = place.bytes().map(u32::from).sum::<u32>() % MASTHEADS;
    Frame::new().fill(NEWSPRINT).inner_margin(12).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        let masthead = text.say(&Message::new(format!("space-masthead-{style}")).with("place", place));
        widgets::centred(ui, masthead.to_uppercase(), theme::bold(20.0), PRINT);
        widgets::centred(ui, text.get(&format!("space-motto-{}", slant(view))), theme::reading(16.0), PRINT);
        for (at, item) in items(text, view).into_iter().enumerate() {
            rule(ui, if at == 0 { 3.0 } else { 1.0 });
            widgets::paragraph(
                ui,
                item.headline,
                if at == 0 { theme::bold(22.0) } else { theme::reading(16.0) },
                PRINT,
            );
        }
    });
}
