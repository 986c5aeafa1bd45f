//! The radio log's lines about tips, charts, hails and the company.

use arcade_ui::theme::{BAD, GOOD, INK};
use arcade_ui::{Message, Text};
use egui::Color32;
use space_player::news::{Fortune, Proof};
use space_player::{Answer, Event, LeadState, PlayerView, Proposal};

use super::hails;
use crate::look::{ACCENT, AMBER, HOSTILE, WARP};
use crate::{leads, tips, words};

pub(super) fn line_for(text: &Text, view: &PlayerView<'_>, event: &Event) -> Option<(String, Color32)> {
    let credits = |credits: u32| words::credits(text, credits.into());
    let (message, colour) = match event {
        // A port tells of many at once, and its own pages list them.
        Event::TipHeard(_) if view.port.is_some() => return None,
        Event::TipHeard(tip) => {
            let heard = Message::new("space-radio-tip").with("tip", tips::title(text, view, &tip.headline));
            (heard.with("prices", tips::prices(text, &tip.headline)), AMBER)
        }
        Event::TipProved(tip) => {
            let (key, colour) = if tip.proof == Proof::Refuted {
                ("space-radio-tip-false", BAD)
            } else {
                ("space-radio-tip-true", GOOD)
            };
            (Message::new(key).with("tip", tips::title(text, view, &tip.headline)), colour)
        }
        Event::TipSold { .. } => (Message::new("space-radio-tip-sold"), GOOD),
        Event::Lied { is_found_out: false } => (Message::new("space-radio-lied"), WARP),
        Event::Lied { is_found_out: true } => (Message::new("space-radio-found-out"), HOSTILE),
        Event::Cleared => (Message::new("space-radio-cleared"), GOOD),
        &Event::Charted { sectors } => (Message::new("space-radio-charted").counting(sectors.into()), ACCENT),
        Event::Led(lead) => {
            let message = Message::new(format!("space-radio-lead-{}", words::key_of(lead.state)));
            let message =
                message.with("site", leads::name(text, lead)).with("place", &view.chart[lead.sector].name);
            (message, if lead.state == LeadState::False { AMBER } else { GOOD })
        }
        Event::SiteSearched { kind, prize, tonnes } => {
            let site = view.content.secret(kind).ok()?;
            let mut found = words::listed(text, "site", &format!("{kind}-found"));
            let goods: Vec<String> = site.cargo.keys().map(|&good| words::good(text, good)).collect();
            for (is_so, more) in [
                (site.credits > 0, Message::new("space-site-credits").with("credits", credits(site.credits))),
                (
                    *tonnes > 0,
                    Message::new("space-site-cargo").with("tonnes", tonnes).with("goods", goods.join(", ")),
                ),
                (site.harm > 0, Message::new("space-site-harm")),
            ] {
                if is_so {
                    found = format!("{found} {}", text.say(&more));
                }
            }
            let key = if prize.is_some() { "space-radio-prize" } else { "space-radio-site" };
            let outfit = prize.map(|name| words::listed(text, "outfit", &name)).unwrap_or_default();
            (Message::new(key).with("found", found).with("outfit", outfit), GOOD)
        }
        Event::Given(outfit) => {
            (Message::new("space-radio-given").with("outfit", words::listed(text, "outfit", outfit)), GOOD)
        }
        &Event::Built(building) => {
            (Message::new("space-radio-built").with("building", words::of(text, "building", building)), GOOD)
        }
        &Event::OfficerLeft { person, had_enough, has_talked } => {
            let key = match (had_enough, has_talked) {
                (true, _) => "space-radio-officer-had-enough",
                (false, true) => "space-radio-officer-talked",
                (false, false) => "space-radio-officer-left",
            };
            (Message::new(key).with("name", view.content.person(&person).ok()?.called.as_str()), AMBER)
        }
        Event::Commissioned(name) => (Message::new("space-radio-commissioned").with("name", name), GOOD),
        Event::Wrote { name, fortune } => {
            let message = Message::new("space-radio-wrote")
                .with("name", name)
                .with("fortune", words::of(text, "fortune", fortune));
            (message, if *fortune == Fortune::Disbanded { INK } else { BAD })
        }
        &Event::Collected { credits: sum } => {
            (Message::new("space-radio-collected").with("credits", credits(sum)), GOOD)
        }
        Event::Looted { tonnes } => (Message::new("space-radio-looted").with("tonnes", tonnes), BAD),
        Event::Audited(caught) if caught.is_empty() => (Message::new("space-radio-books-in-order"), GOOD),
        Event::Audited(caught) => {
            let names: Vec<String> =
                caught.iter().map(|(name, sum)| format!("{name} ({})", credits(*sum))).collect();
            (Message::new("space-radio-skimmed").with("names", names.join(", ")), AMBER)
        }
        Event::Answered { hailing, answer: Answer::Yes } => {
            return Some((hails::say(text, view, hailing, "thanks"), INK));
        }
        Event::Answered { hailing, answer: Answer::No } if hailing.proposal == Proposal::Slander => {
            (Message::new("space-radio-slandered").with("name", &hailing.by.name), AMBER)
        }
        _ => return None,
    };
    Some((text.say(&message), colour))
}
