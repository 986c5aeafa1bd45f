//! A newcomer's first piracy in a generated galaxy, done once in the open and once with care.

use sim::Vec2;

use super::hand::Hand;
use crate::{
    Command, Controls, Craft, DEFAULT_SIZE, FactionId, Fate, FleetId, Goal, Race, Role, SectorKind, ShipId,
    Space, Square, Transponder,
};

const JAMMER: &str = "noise-jammer";
const ARMOUR: &str = "steel-plate";
const LONGEST_SECONDS: u32 = 180 * 60;
const STALKING_DISTANCE: f32 = 500.0;
const FIGHT_SECONDS: u32 = 90;
const BETWEEN_ATTEMPTS_TICKS: u32 = 90;

/// What came of it. Times are seconds of the game.
#[derive(Debug, Default)]
pub struct Ambush {
    /// From the start, until the pilot had earned and fitted a jammer.
    pub jammer_bought: Option<u32>,
    /// From the start, until it then had in sight a freighter with one escort and a radio that it could jam.
    pub freighter_met: Option<u32>,
    /// From the start, until it had beaten such a one.
    pub freighter_beaten: Option<u32>,
    /// From an attack in the open, until a port of the victim's faction had heard of it.
    pub word_home: Option<u32>,
    /// Whether any port ever held the careful one proved. `None` if no attempt went unseen.
    pub was_attributed: Option<bool>,
}

impl Hand {
    fn is_prey(&self, craft: &Craft) -> bool {
        let escorts = self.seen().filter(|other| other.side == craft.side && other.id() != craft.id());
        let escorts: Vec<u32> = escorts.map(|escort| escort.ship.worth()).collect();
        craft.ship.hull.role == Role::Freighter
            && !craft.ship.is_disabled()
            && matches!(escorts[..], [worth] if worth <= self.space.player().ship.worth())
            && self.space.radio_of(craft) < self.space.player().ship.stat(crate::Stat::Jamming)
    }

    /// A moment's flight toward the port of `ground`, or of waiting beside it.
    fn lurk(&mut self, ground: Square) -> Option<()> {
        let at = self.space.berth_of(ground) + Vec2::splat(320.0);
        self.order(Command::Autopilot(Some(Goal { sector: ground, at })))?;
        self.hold(Controls::default(), 30)
    }

    /// Waits by the port of `ground` for a freighter, and follows it until it is near and, if `is_careful`, nobody
    /// else is watching. Returns its ships.
    fn stalk(&mut self, ground: Square, is_careful: bool) -> Option<(FleetId, Vec<ShipId>)> {
        loop {
            let (player, here) = (self.space.player(), self.space.scene().square);
            let prey = self
                .seen()
                .filter(|craft| self.is_prey(craft))
                .min_by_key(|craft| craft.distance_to(player) as u32);
            let Some(prey) = prey else {
                self.lurk(ground)?;
                continue;
            };
            let is_alone = self.seen().all(|other| other.side == prey.side || other.ship.crew == 0)
                && self.space.watchers().iter().all(|watcher| watcher.craft.is_some());
            let from_port = prey.position() - self.space.berth_of(here);
            let is_leaving = from_port.dot(prey.motion.velocity) > 0.0 && from_port.length() > 1500.0;
            let is_time = if is_careful { is_leaving && is_alone } else { from_port.length() > 700.0 };
            if is_time && prey.distance_to(player) < STALKING_DISTANCE * if is_careful { 1.0 } else { 1.8 } {
                return Some((
                    prey.side,
                    self.seen().filter(|craft| craft.side == prey.side).map(Craft::id).collect(),
                ));
            }
            let abeam = prey.motion.velocity.normalize_or(Vec2::X).perp() * STALKING_DISTANCE / 2.0;
            self.make_for(prey.position() + prey.motion.velocity * 1.5 + abeam)?;
        }
    }

    /// The nearest nebula with a port that traders use and whose owner would leave the pilot in peace.
    fn nebula(&self) -> Option<Square> {
        let mind = self.space.mind();
        let ports = mind.knowledge.bulletins().iter().filter(|known| {
            known.people > 0
                && known.owner != FactionId::PIRATES
                && !mind.atlas.creed(known.owner).hates(self.space.captain().race)
        });
        let nebulae = ports.filter(|known| self.space.galaxy()[known.sector].kind == SectorKind::Nebula);
        nebulae.map(|known| known.sector).min_by_key(|sector| sector.jumps_to(mind.here))
    }

    /// Jams, goes dark, and disables the freighter and its escort.
    fn pounce(&self, ships: &[ShipId]) -> Option<Self> {
        let mut attempt = self.clone();
        attempt.order(Command::Jammer(true));
        attempt.order(Command::Transponder(Transponder::Dark));
        attempt.subdue(ships)?;
        let is_won = attempt
            .seen()
            .any(|craft| ships.contains(&craft.id()) && craft.ship.hull.role == Role::Freighter);
        is_won.then_some(attempt)
    }

    /// Shoots at each of `ships` that can still fly, the escort first, and at any pod. One that has got out of
    /// sight is looked for along its last course.
    fn subdue(&mut self, ships: &[ShipId]) -> Option<()> {
        let (began, mut trail) = (self.now(), None);
        loop {
            let freighter = self
                .seen()
                .find(|craft| ships.contains(&craft.id()) && craft.ship.hull.role == Role::Freighter);
            if let Some(craft) = freighter {
                let place = self.space.scene().square;
                trail = (!craft.ship.is_disabled()).then_some((
                    place,
                    craft.position(),
                    craft.motion.velocity,
                    self.now(),
                ));
            }
            let able = self.seen().filter(|craft| {
                (ships.contains(&craft.id()) && !craft.ship.is_disabled())
                    || craft.ship.hull.role == Role::Pod
            });
            match (able.min_by_key(|craft| craft.ship.hull.role == Role::Freighter).map(Craft::id), trail) {
                (Some(target), _) => self.attack(target)?,
                (None, Some((sector, at, velocity, time))) => self.make_for(
                    self.space.scene().square.offset_of(sector)
                        + at
                        + velocity * (self.now() - time + 3) as f32,
                )?,
                (None, None) => return Some(()),
            }
            (self.now() < began + FIGHT_SECONDS).then_some(())?;
        }
    }

    /// Leaves no survivor and no black box. Keeps the cargo.
    fn cover_tracks(&mut self, ships: &[ShipId]) -> Option<()> {
        for &ship in ships {
            if self.sight_of(ship).is_some_and(|craft| craft.ship.crew > 1) {
                self.board(ship)?;
                self.order(Command::Loot(None));
                self.order(Command::Crew(Fate::Kill))?;
            }
        }
        // A disabled escort's pilot is given the time to take to the pod.
        while self.seen().any(|craft| ships.contains(&craft.id()) && craft.ship.crew > 0) {
            self.hold(Controls { brake: true, ..Controls::default() }, 30)?;
        }
        self.subdue(&[])?;
        let began = self.now();
        while let Some(found) = { self.space.boxes_in_sight().next().map(|found| found.position) } {
            self.make_for(found)?;
            (self.now() < began + 60).then_some(())?;
        }
        Some(())
    }

    /// Returns the seconds until a port of the victim's faction has heard.
    fn attack_openly(mut self, victim: FleetId, ship: ShipId) -> Option<u32> {
        let story = |space: &Space| {
            space
                .stories()
                .iter()
                .find(|story| story.victim.id == victim)
                .map(|story| (story.time, story.victim.faction))
        };
        while story(&self.space).is_none() {
            self.attack(ship)?;
        }
        let (began, flag) = story(&self.space)?;
        let has_heard = |space: &Space| {
            let mut ports = space.galaxy.sectors.iter().filter(|sector| sector.owner == flag);
            ports.any(|sector| {
                sector.port.knowledge.reports().iter().any(|report| {
                    report.victim.id == victim && report.deed.is_crime() && report.time >= began
                })
            })
        };
        while !has_heard(&self.space) {
            self.space.pass_unwatched(5);
            (self.now() < began + 1800).then_some(())?;
        }
        Some(self.now() - began)
    }
}

/// Plays the ambush, and then lets the galaxy run for `hours`. An attempt that goes wrong is taken back, as a
/// player would load a save, and the next chance is waited for.
pub fn try_ambush(seed: u64, hours: u32) -> Ambush {
    let (mut hand, mut outcome) =
        (Hand::new(Space::career(seed, DEFAULT_SIZE, Race::Humanoid), LONGEST_SECONDS), Ambush::default());
    let port = hand.space.scene().square;
    hand.dock(port);
    while hand.fit(JAMMER).is_none() {
        if hand.trade().is_none() {
            return outcome;
        }
    }
    outcome.jammer_bought = Some(hand.now());
    let mut scout = hand.clone();
    while outcome.freighter_met.is_none() && scout.lurk(port).is_some() {
        outcome.freighter_met = scout.seen().any(|craft| scout.is_prey(craft)).then(|| scout.now());
    }
    while hand.fit(ARMOUR).is_none() && hand.trade().is_some() {}
    while outcome.freighter_beaten.is_none()
        && let Some((victim, ships)) = hand.stalk(port, false)
    {
        outcome.word_home = outcome.word_home.or_else(|| hand.clone().attack_openly(victim, ships[0]));
        outcome.freighter_beaten = hand.pounce(&ships).map(|won| won.now());
        hand.hold(Controls::default(), BETWEEN_ATTEMPTS_TICKS);
    }
    let ground = hand.nebula().unwrap_or(port);
    while outcome.was_attributed.is_none()
        && let Some((_, ships)) = hand.stalk(ground, true)
    {
        let unseen = hand.pounce(&ships).and_then(|mut won| won.cover_tracks(&ships).map(|()| won.space));
        outcome.was_attributed = unseen.and_then(|mut space| {
            space.follow_witnesses(true);
            space.stories().iter().all(|story| story.got_out.is_none()).then(|| {
                space.pass_unwatched(hours * 3600);
                space.stories().iter().any(|story| story.proved_at > 0)
            })
        });
        hand.hold(Controls::default(), BETWEEN_ATTEMPTS_TICKS);
    }
    outcome
}
