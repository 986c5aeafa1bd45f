//! A tip in words: what is said to have happened, who says so, and who has heard.

use arcade_ui::theme::{self, BAD, DIM, GOOD, INK};
use arcade_ui::{Message, Text, widgets};
use egui::{Color32, Ui};
use space_player::news::{Headline, Proof, Tip};
use space_player::{Outlook, PlayerView, Spread, is_own_lie};

use crate::look::{AMBER, WARP};
use crate::words;

/// The player's tips: those that may be true first, and then the newest.
pub(crate) fn held<'a>(view: &PlayerView<'a>) -> Vec<&'a Tip> {
    let mut tips: Vec<&Tip> = view.captain.knowledge().tips().all().iter().collect();
    sim::sort_by_key(&mut tips, |tip| (tip.proof == Proof::Refuted, std::cmp::Reverse(tip.headline.time)));
    tips
}

pub(crate) fn title(text: &Text, view: &PlayerView<'_>, headline: &Headline) -> String {
    format!("{}: {}", view.chart[headline.sector].name, words::listed(text, "shock", &headline.kind))
}

/// Each good that the shock moves, and by how much where it struck.
pub(crate) fn prices(text: &Text, headline: &Headline) -> String {
    let mut prices = headline.prices.clone();
    sim::sort_by_key(&mut prices, |&(_, percent)| std::cmp::Reverse(percent));
    let moves = prices.iter().map(|&(good, percent)| {
        let sign = if percent < 0 { "−" } else { "+" };
        format!("{} {sign}{}", words::good(text, good), text.percent(f64::from(percent.abs()) / 100.0))
    });
    moves.collect::<Vec<_>>().join(", ")
}

/// How far the tip can be relied on, in a word or two.
pub(crate) fn standing(text: &Text, tip: &Tip) -> (String, Color32) {
    let (key, colour) = match tip.proof {
        Proof::Refuted => ("space-tip-false", BAD),
        _ if is_own_lie(tip) => ("space-tip-own-lie", WARP),
        Proof::Confirmed => ("space-tip-true", GOOD),
        Proof::Unchecked if tip.is_dispatch => ("space-tip-dispatch", INK),
        Proof::Unchecked => ("space-tip-rumour", AMBER),
    };
    (text.get(key), colour)
}

fn show_source(ui: &mut Ui, text: &Text, view: &PlayerView<'_>, tip: &Tip) {
    let tips = view.captain.knowledge().tips();
    let record = tips.record_of(tip.source.id);
    let key = if is_own_lie(tip) {
        "space-tip-source-own"
    } else if record.right + record.wrong > 0 {
        "space-tip-source-record"
    } else {
        "space-tip-source"
    };
    let source = Message::new(key)
        .with("source", words::party(text, view, &tip.source))
        .with("age", words::ago(text, view, tip.headline.time))
        .with("right", record.right)
        .with("wrong", record.wrong);
    widgets::paragraph(ui, text.say(&source), theme::reading(16.0), DIM);
    let mut way: Vec<&str> = tip.route.iter().map(|hop| view.chart[hop.to].name.as_str()).collect();
    way.dedup();
    if way.len() > 1 {
        widgets::paragraph(
            ui,
            text.say(&Message::new("space-tip-way").with("way", way.join(" › "))),
            theme::reading(16.0),
            DIM,
        );
    }
    if let Some(author) = tip.traced_to() {
        widgets::paragraph(
            ui,
            text.say(&Message::new("space-tip-traced").with("who", words::culprit(text, view, author))),
            theme::reading(16.0),
            BAD,
        );
    }
}

/// Names the ports whose prices the tip moves, by whether they have heard.
fn show_spread(ui: &mut Ui, text: &Text, view: &PlayerView<'_>, outlook: &Outlook<'_>, tip: &Tip) {
    let headline = &tip.headline;
    let mut ports: Vec<_> = view
        .captain
        .knowledge()
        .bulletins()
        .iter()
        .filter(|known| known.has_port() && known.sector.jumps_to(headline.sector) <= headline.reach)
        .collect();
    sim::sort_by_key(&mut ports, |known| known.sector.jumps_to(headline.sector));
    for (key, has_heard, colour) in
        [("space-tip-heard-in", true, AMBER), ("space-tip-unheard-in", false, GOOD)]
    {
        let such = ports.iter().filter(|known| {
            matches!(outlook.spread(tip, known.sector), Spread::Heard | Spread::Likely) == has_heard
        });
        let names: Vec<&str> = such.map(|known| view.chart[known.sector].name.as_str()).collect();
        if !names.is_empty() {
            widgets::paragraph(
                ui,
                text.say(&Message::new(key).with("places", names.join(", "))),
                theme::reading(16.0),
                colour,
            );
        }
    }
}

pub(crate) fn show_details(
    ui: &mut Ui,
    text: &Text,
    view: &PlayerView<'_>,
    outlook: &Outlook<'_>,
    tip: &Tip,
) {
    let headline = &tip.headline;
    if tip.proof != Proof::Refuted {
        let effect = Message::new("space-tip-effect")
            .with("prices", prices(text, headline))
            .with("reach", headline.reach)
            .with("minutes", headline.until.saturating_sub(view.now).div_ceil(60));
        widgets::paragraph(ui, text.say(&effect), theme::reading(16.0), INK);
        show_spread(ui, text, view, outlook, tip);
    }
    show_source(ui, text, view, tip);
}
