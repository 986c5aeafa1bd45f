//! A newcomer's first piracy in a generated galaxy, done once in the open and once with care.

use space_content::Content;
use space_content::{Role, SectorKind};
use space_flight::Controls;
use space_news::{PartyId, Race, Square};
use space_objects::ShipId;
use space_rules::reputation::chronicle;
use space_rules::{Command, Space, Transponder, presence};
use space_world::DEFAULT_SIZE;
use std::sync::Arc;

use super::pilot::BotPilot;

const JAMMER: &str = "noise-jammer";
const ARMOUR: &str = "steel-plate";
const LONGEST_SECONDS: u32 = 180 * 60;
/// The pilot tries another nebula after this long with no chance to attack.
const PATIENCE_SECONDS: u32 = 600;
const BETWEEN_ATTEMPTS_TICKS: u32 = 90;

/// The results of an ambush. Times are in seconds of game time.
#[derive(Debug, Default)]
pub struct Ambush {
    /// When the pilot had earned and fitted a jammer.
    pub jammer_bought: Option<u32>,
    /// When the pilot next saw a freighter with one escort and a radio that it could jam.
    pub freighter_met: Option<u32>,
    /// When the pilot had beaten such a freighter.
    pub freighter_beaten: Option<u32>,
    /// How long a port of the victim's faction took to hear of an open attack.
    pub word_home: Option<u32>,
    /// Whether any port ever proved the careful attack. `None` if no attempt went unseen.
    pub was_attributed: Option<bool>,
}

/// The nearest nebula with a port that traders use and whose owner would leave the pilot in peace.
fn nebula(pilot: &BotPilot) -> Option<Square> {
    pilot.nearest_port(|known| {
        known.people > 0 && pilot.space.galaxy()[known.sector].kind() == SectorKind::Nebula
    })
}

/// Jams, goes dark, and disables the freighter and its escort.
fn pounce(pilot: &BotPilot, ships: &[ShipId]) -> Option<BotPilot> {
    let mut attempt = pilot.clone();
    attempt.order(Command::Jammer(true));
    attempt.order(Command::Transponder(Transponder::Dark));
    attempt.subdue(ships, true)?;
    let is_won = attempt
        .seen()
        .any(|craft| ships.contains(&craft.id()) && craft.ship().hull().role == Role::Freighter);
    is_won.then_some(attempt)
}

/// Attacks without hiding, and returns the seconds until a port of the victim's faction has heard.
fn attack_openly(mut pilot: BotPilot, victim: PartyId, ship: ShipId) -> Option<u32> {
    let record = |space: &Space| {
        space
            .deeds()
            .iter()
            .find(|record| record.victim.id == victim)
            .map(|record| (record.time, record.victim.faction))
    };
    while record(&pilot.space).is_none() {
        pilot.attack(ship)?;
    }
    let (began, flag) = record(&pilot.space)?;
    let has_heard =
        |space: &Space| {
            let mut ports = space.galaxy().sectors().iter().filter(|sector| sector.owner() == flag);
            ports.any(|sector| {
                sector.port().knowledge().reports().iter().any(|report| {
                    report.victim.id == victim && report.deed.is_crime() && report.time >= began
                })
            })
        };
    while !has_heard(&pilot.space) {
        presence::pass_unwatched(&mut pilot.space, 5);
        (pilot.now() < began + 1800).then_some(())?;
    }
    Some(pilot.now() - began)
}

/// Plays the ambush, and then lets the galaxy run for `hours`. An attempt that goes wrong is taken back, as a
/// player would load a save, and the next chance is waited for.
pub fn try_ambush(content: &Arc<Content>, seed: u64, hours: u32) -> Ambush {
    let mut pilot =
        BotPilot::new(Space::career(content, seed, DEFAULT_SIZE, Race::Humanoid), LONGEST_SECONDS);
    let mut outcome = Ambush::default();
    let port = pilot.space.scene().square();
    pilot.order(Command::SkipOpening(true));
    pilot.dock(port);
    while pilot.fit(JAMMER).is_none() {
        if pilot.trade().is_none() {
            return outcome;
        }
    }
    outcome.jammer_bought = Some(pilot.now());
    let mut scout = pilot.clone();
    while outcome.freighter_met.is_none() && scout.lurk(port).is_some() {
        outcome.freighter_met = scout.seen().any(|craft| scout.is_prey(craft)).then(|| scout.now());
    }
    while pilot.fit(ARMOUR).is_none() && pilot.trade().is_some() {}
    while outcome.freighter_beaten.is_none()
        && let Some((victim, ships)) = pilot.stalk(port, false)
    {
        outcome.word_home = outcome.word_home.or_else(|| attack_openly(pilot.clone(), victim, ships[0]));
        outcome.freighter_beaten = pounce(&pilot, &ships).map(|won| won.now());
        pilot.hold(Controls::default(), BETWEEN_ATTEMPTS_TICKS);
    }
    let mut ground = nebula(&pilot).unwrap_or(port);
    while outcome.was_attributed.is_none() && pilot.now() < LONGEST_SECONDS && pilot.space.death().is_none() {
        let saved = pilot.clone();
        let Some((_, ships)) =
            pilot.before(pilot.now() + PATIENCE_SECONDS, |pilot| pilot.stalk(ground, true))
        else {
            if pilot.space.death().is_some() {
                pilot = saved;
                pilot.hold(Controls::default(), BETWEEN_ATTEMPTS_TICKS);
            }
            pilot.shun(ground);
            ground = nebula(&pilot).unwrap_or(port);
            continue;
        };
        let unseen = pounce(&pilot, &ships).and_then(|mut won| won.cover_tracks(&ships).map(|()| won.space));
        outcome.was_attributed = unseen.and_then(|mut space| {
            chronicle::follow_witnesses(&mut space, true);
            space.deeds().iter().all(|record| record.got_out.is_none()).then(|| {
                presence::pass_unwatched(&mut space, hours * 3600);
                space.deeds().iter().any(|record| record.proved_at > 0)
            })
        });
        pilot.hold(Controls::default(), BETWEEN_ATTEMPTS_TICKS);
    }
    outcome
}
