//! Who has heard each of the player's tips, as far as the player can tell, and what that does to prices.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use space_news::{Bulletin, FactionId, Good, Proof, Relation, Square, Tip, Word};

use super::PlayerView;

/// A port listens to its relay every half minute, so a tip waits this much longer on average.
const LISTENING_SECONDS: u32 = 15;

/// Whether a port has heard a tip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Spread {
    /// The player has seen that it has, or the tip came that way.
    Heard,
    /// Relays should have brought it by now.
    Likely,
    /// Relays should bring it in this many seconds.
    Due(u32),
    /// Only a ship could bring it.
    Unheard,
}

#[derive(Debug)]
pub struct Outlook<'a> {
    /// Each tip that is not refuted, with the ports that have heard it or that relays will take it to.
    spreads: Vec<(&'a Tip, BTreeMap<Square, Spread>)>,
    hearings: &'a [crate::Hearing],
    now: u32,
}

fn has_relay(view: &PlayerView<'_>, known: &Bulletin) -> bool {
    let is_own = view.career.company.property(known.sector).is_some_and(|property| property.has_relay);
    (known.owner != FactionId::FREE || is_own) && !known.is_relay_cut
}

fn spread_of(view: &PlayerView<'_>, tip: &Tip) -> BTreeMap<Square, Spread> {
    let headline = &tip.headline;
    let hearings = || view.captain.hearings.iter();
    let had_it = |hearing: &&crate::Hearing| hearing.tips.contains(&(headline.sector, headline.time));

    // Each port that is known to have heard, with the time by which it had.
    let mut queue: BTreeSet<(u32, Square)> =
        hearings().filter(had_it).map(|hearing| (hearing.time, hearing.port)).collect();
    let to_ports = tip.route.iter().rev().skip(1).filter(|hop| hop.by != space_news::Carrier::Port);
    queue.extend(to_ports.map(|hop| (hop.time, hop.to)));
    if !tip.route.is_empty() {
        queue.insert((headline.time, headline.sector));
    }
    let hears_from = |listener: Square| {
        let seen_unaware = hearings().find(|hearing| hearing.port == listener && !had_it(hearing));
        let earliest = seen_unaware.map_or(0, |hearing| hearing.time.saturating_add(LISTENING_SECONDS));
        if headline.is_of_interest_in(listener) { Some(earliest) } else { None }
    };
    by_relays(view, queue, headline.until, hears_from)
}

/// How far relays should have taken something from the ports in `queue`, each of which had it by its time there.
/// `hears_from` gives the earliest that a port could have heard, or `None` if it would not listen.
fn by_relays(
    view: &PlayerView<'_>,
    mut queue: BTreeSet<(u32, Square)>,
    until: u32,
    hears_from: impl Fn(Square) -> Option<u32>,
) -> BTreeMap<Square, Spread> {
    let knowledge = &view.captain.knowledge;
    let step = view.tuning().shocks.relay_delay_seconds + LISTENING_SECONDS;
    let certain: Vec<Square> = queue.iter().map(|&(_, port)| port).collect();
    let mut spread = BTreeMap::new();
    while let Some((time, port)) = queue.pop_first() {
        if spread.contains_key(&port) || time >= until {
            continue;
        }
        let state = match time.checked_sub(view.now) {
            _ if certain.contains(&port) => Spread::Heard,
            Some(seconds @ 1..) => Spread::Due(seconds),
            _ => Spread::Likely,
        };
        spread.insert(port, state);
        let Some(teller) = knowledge.bulletin(port).filter(|known| has_relay(view, known)) else { continue };
        for listener in port.neighbours().into_iter().filter_map(|next| knowledge.bulletin(next)) {
            let are_talking =
                knowledge.relation(&view.chart.atlas, teller.owner, listener.owner) >= Relation::Neutral;
            if are_talking
                && has_relay(view, listener)
                && let Some(earliest) = hears_from(listener.sector)
            {
                queue.insert((time.saturating_add(step).max(earliest), listener.sector));
            }
        }
    }
    spread
}

impl<'a> Outlook<'a> {
    pub fn of(view: &PlayerView<'a>) -> Self {
        let live = view.captain.knowledge.tips().all().iter().filter(|tip| tip.proof != Proof::Refuted);
        Self {
            spreads: live.map(|tip| (tip, spread_of(view, tip))).collect(),
            hearings: &view.captain.hearings,
            now: view.now,
        }
    }

    /// The ports that have heard a story's word, or that relays will take it to.
    pub fn of_word(view: &PlayerView<'_>, word: &Word) -> BTreeMap<Square, Spread> {
        let first = [(word.time, word.sector)].into_iter().filter(|_| !word.is_secret);
        by_relays(view, first.collect(), u32::MAX, |_| Some(0))
    }

    pub fn spread(&self, tip: &Tip, port: Square) -> Spread {
        let spread = self.spreads.iter().find(|(own, _)| own.headline.is_same(&tip.headline));
        spread.and_then(|(_, ports)| ports.get(&port).copied()).unwrap_or(Spread::Unheard)
    }

    /// What a port should pay for a tonne in `seconds` from now: its list price, moved by what it will have heard.
    pub fn price(&self, known: &Bulletin, good: Good, seconds: u32) -> Option<u32> {
        let mut factor = 1.0;
        for (tip, ports) in &self.spreads {
            let will_have_heard = match ports.get(&known.sector) {
                Some(Spread::Heard | Spread::Likely) => true,
                Some(&Spread::Due(wait)) => wait <= seconds,
                Some(Spread::Unheard) | None => false,
            };
            if will_have_heard {
                let swing = tip.headline.swing(good, known.sector, self.now + seconds);
                let name = (tip.headline.sector, tip.headline.time);
                let is_doubted = self
                    .hearings
                    .iter()
                    .any(|hearing| hearing.port == known.sector && hearing.doubted.contains(&name));
                factor += if is_doubted { swing.min(0.0) } else { swing };
            }
        }
        Some((known.prices.as_ref()?.of(good)? as f32 * space_news::Mood::bounded(factor)) as u32)
    }
}
