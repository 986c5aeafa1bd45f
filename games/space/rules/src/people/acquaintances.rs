//! Keeping track of whom the player has met, and of what has passed between them.

use space_news::PartyId;

use super::{bar, who};
use crate::{Acquaintance, Answer, Dealing, Event, Post, Proposal, Someone, Space};

const MOST: usize = 60;
/// Two sights of somebody within this long are one meeting.
const MEETING_SECONDS: u32 = 120;

fn meet(space: &mut Space, who: Someone, wealth: u32, dealing: Dealing) {
    let sector = space.scene.square();
    let time = space.galaxy.now();
    let all = &mut space.career.acquaintances;
    if let Some(known) = all.iter_mut().find(|known| known.who.is(&who)) {
        let meetings =
            known.meetings.saturating_add(u32::from(known.time.saturating_add(MEETING_SECONDS) < time));
        *known = Acquaintance {
            who,
            meetings,
            dealing: dealing.max(known.dealing),
            sector,
            time,
            wealth,
            is_lost: false,
            ..*known
        };
        return;
    }
    if all.len() >= MOST {
        let slightest = (0..all.len())
            .min_by_key(|&at| (all[at].dealing > Dealing::Traded, all[at].meetings > 1, all[at].time));
        all.remove(slightest.unwrap_or(0));
    }
    all.push(Acquaintance {
        who,
        meetings: 1,
        dealing,
        sector,
        time,
        first_wealth: wealth,
        wealth,
        is_lost: false,
    });
}

fn meet_fleet(space: &mut Space, id: PartyId, dealing: Dealing) {
    if let Some(fleet) = space.galaxy.fleet(id).filter(|fleet| fleet.sector() == space.scene.square()) {
        meet(space, who::captain_of(space, fleet), bar::wealth_of(fleet), dealing);
    }
}

fn note_losses(space: &mut Space) {
    let heard = &space.captain.knowledge;
    for known in &mut space.career.acquaintances {
        known.is_lost |= match known.who.fleet() {
            Some(fleet) => heard.wrecked_at(fleet).is_some_and(|time| time >= known.time),
            None => {
                known.who.post != Post::Reporter
                    && heard.bulletin(known.sector).is_some_and(|now| now.owner != known.who.flag)
            }
        };
    }
}

/// Notes the meetings that these events were.
pub(crate) fn note(space: &mut Space, events: &[Event]) {
    for event in events {
        match event {
            Event::Moored(_) => {
                for patron in bar::patrons(space) {
                    meet(space, patron.who, patron.wealth, Dealing::Met);
                }
                note_losses(space);
            }
            Event::Answered { hailing, answer: answer @ (Answer::Yes | Answer::Lie) } => {
                let dealing = match hailing.proposal {
                    _ if *answer == Answer::Lie => Dealing::Met,
                    Proposal::Mend | Proposal::Help | Proposal::CarryWord => Dealing::Helped,
                    Proposal::Sell
                    | Proposal::Buy
                    | Proposal::Chart
                    | Proposal::Lead
                    | Proposal::WantsNews => Dealing::Traded,
                    _ => Dealing::Met,
                };
                meet_fleet(space, hailing.by.id, dealing);
            }
            &Event::Beaten { fleet, by: PartyId::PLAYER } => meet_fleet(space, fleet, Dealing::Wronged),
            _ => {}
        }
    }
}
