//! Whether a story's conditions hold, judged only from the player's view.

use space_content::story::{Amount, Condition, Fact, Trigger, Way};
use space_news::decide::Viewpoint;
use space_news::{Deed, FactionId, Id, Relation, Response};

use super::spots;
use crate::{Hitch, PlayerView, Run, Transponder};

/// What is believed of a sector.
struct State {
    owner: FactionId,
    is_relay_cut: bool,
    is_defended: bool,
}

/// The state of the role's sector, as seen now or as heard since the story began. Older news is ignored, since the
/// giver allowed for it in making the offer.
fn state_of(role: Id, viewpoint: &Viewpoint<'_>, view: &PlayerView<'_>, run: &Run) -> Option<State> {
    let sector = run.sector_of(role)?;
    if sector == view.here {
        let seen = &view.sector;
        return Some(State {
            owner: seen.owner,
            is_relay_cut: seen.station.is_some() && seen.relay.is_none(),
            is_defended: seen.planet.defence() > 0,
        });
    }
    let known = viewpoint.knowledge.bulletin(sector).filter(|known| known.time >= run.began)?;
    Some(State { owner: known.owner, is_relay_cut: known.is_relay_cut, is_defended: known.is_defended() })
}

/// Whether `viewpoint` believes the fact. `None` if it has no information either way.
fn believes(viewpoint: &Viewpoint<'_>, fact: Fact, view: &PlayerView<'_>, run: &Run) -> Option<bool> {
    let state = |role| state_of(role, viewpoint, view, run);
    let flag = |role| run.member(role)?.flag();
    let id = |role| run.id_of(role, view.chart.extent);
    let crimes = |victim| {
        viewpoint
            .knowledge
            .reports()
            .iter()
            .filter(move |report| report.victim.id == victim && report.deed.is_crime())
    };
    Some(match fact {
        Fact::ChangedHands(role) => state(role)?.owner != flag(role)?,
        Fact::AtPeace(one, other) => {
            viewpoint.knowledge.relation(viewpoint.atlas, flag(one)?, flag(other)?) != Relation::Enemies
        }
        Fact::RelayWorks(role) => {
            state(role).map(|state| state.owner != FactionId::FREE && !state.is_relay_cut)?
        }
        Fact::RelayCut(role) => state(role)?.is_relay_cut,
        Fact::Undefended(role) => !state(role)?.is_defended,
        Fact::Wrecked(role) => {
            viewpoint.knowledge.wrecked_at(id(role)?)? + view.tuning().stories.wreck_doubt_seconds <= view.now
        }
        Fact::Word(name) => viewpoint.knowledge.words().get(name).is_some(),
        Fact::Wronged(role) => crimes(id(role)?).next().is_some(),
        Fact::Named { culprit, victim } => {
            let culprit = id(culprit)?;
            crimes(id(victim)?)
                .any(|report| report.culprit.registry.as_ref().is_some_and(|&(named, _)| named == culprit))
        }
        Fact::BlamesYou(role) => {
            let victim = id(role)?;
            viewpoint
                .opinion_of(&view.identification)
                .cases
                .iter()
                .any(|case| case.victim.id == victim && case.is_charged())
        }
    })
}

/// Whether the player has destroyed the role's fleet. This reads the deeds, since the player holds no
/// reports of their own deeds.
fn has_wrecked(role: Id, view: &PlayerView<'_>, run: &Run) -> bool {
    let Some(fleet) = run.fleet_of(role) else { return false };
    let is_wrecked = view.deeds.iter().any(|deed| {
        deed.victim.id == fleet.id
            && matches!(deed.deed, Deed::Wrecking | Deed::Murder)
            && deed.time >= run.began
    });
    is_wrecked && spots::crafts_of(role, view, run).next().is_none()
}

fn holds(condition: &Condition, view: &PlayerView<'_>, run: &Run) -> bool {
    let ship = view.player.ship();
    match *condition {
        Condition::Not(ref condition) => !holds(condition, view, run),
        Condition::Any(ref conditions) => conditions.iter().any(|condition| holds(condition, view, run)),
        Condition::At(role) => run.sector_of(role) == Some(view.here),
        Condition::Docked => view.port.is_some(),
        Condition::InPort => view.counter().is_some(),
        Condition::StatePort => view.port.is_some() && view.sector.owner.is_state(),
        Condition::InFlight => view.visit.is_none(),
        Condition::TurnedAway => {
            view.approach.is_some_and(|near| matches!(near.hitch, Some(Hitch::Refused(_))))
                || view.port.as_ref().is_some_and(|port| port.refusal.is_some())
        }
        Condition::Near { spot, px } => spots::locate(spot, view, run).is_some_and(|goal| {
            goal.sector == view.here && goal.at.distance(view.player.position()) < f32::from(px)
        }),
        Condition::SlowerThan(speed) => view.player.motion().velocity.length() < f32::from(speed),
        Condition::Dark => view.captain.disguise.transponder == Transponder::Dark,
        Condition::Named => view.watchers.iter().any(|watcher| watcher.detail == 3),
        Condition::Carrying(ref goods) => goods.iter().all(|(&good, &tonnes)| ship.tonnes_of(good) >= tonnes),
        Condition::Room(tonnes) => ship.free_hold() >= tonnes,
        Condition::Credits(credits) => view.captain.credits >= credits,
        Condition::InSight(role) => spots::crafts_of(role, view, run).next().is_some(),
        Condition::Able(role) => spots::crafts_of(role, view, run).any(|craft| !craft.ship().is_disabled()),
        Condition::BoxInSight(role) => {
            view.boxes.iter().any(|found| Some(found.of.id) == run.id_of(role, view.chart.extent))
        }
        Condition::Seconds(seconds) => view.now.saturating_sub(run.since) >= seconds,
        Condition::AtLeast(ref numbers) => numbers.iter().all(|(&name, amount)| {
            let least = match *amount {
                Amount::Exactly(least) => least,
                Amount::Named(other) => run.number(other, view.content),
            };
            run.number(name, view.content) >= least
        }),
        Condition::Ended(ref ends) => ends.iter().all(|(&story, &how)| {
            view.career.tale(story).and_then(|earlier| earlier.end).is_some_and(|(end, _)| end == how)
        }),
        Condition::Aboard(person) => view.career.officers.iter().any(|officer| officer.person == person),
        Condition::Past(past) => view.career.past == Some(past),
        Condition::InDebt => view.career.debt > 0,
        Condition::Planet(kind) => view.sector.planet.kind() == kind,
        Condition::Welcome => {
            view.port.as_ref().is_some_and(|port| port.opinion.response() == Response::Welcome)
        }
        Condition::Suspected => {
            view.port.as_ref().is_some_and(|port| port.opinion.response() >= Response::Scan)
        }
        Condition::YouKnow(Fact::Wrecked(role)) if has_wrecked(role, view, run) => true,
        Condition::YouKnow(fact) => believes(&view.viewpoint(), fact, view, run) == Some(true),
        Condition::PortKnows(fact) => {
            view.port.as_ref().is_some_and(|port| believes(&port.viewpoint, fact, view, run) == Some(true))
        }
    }
}

pub(super) fn all_hold(conditions: &[Condition], view: &PlayerView<'_>, run: &Run) -> bool {
    conditions.iter().all(|condition| holds(condition, view, run))
}

/// What the player can choose in a story now.
pub fn choices(view: &PlayerView<'_>, run: &Run) -> Vec<Id> {
    let Some((story, scene)) = run.script(view.content).filter(|_| run.end.is_none()) else {
        return Vec::new();
    };
    let mut choices = Vec::new();
    for Way { on, conditions, .. } in story.ways_from(scene) {
        if let &Trigger::Choice(choice) = on
            && !choices.contains(&choice)
            && all_hold(conditions, view, run)
        {
            choices.push(choice);
        }
    }
    choices
}
