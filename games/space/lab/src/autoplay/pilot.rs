//! The things that any pilot does: fly somewhere, dock, fight and board.

use sim::{Game, Vec2};
use space_flight::{Controls, Craft};
use space_news::{Bulletin, FactionId, SECTOR_REACH, Square};
use space_objects::{Goal, ShipId};
use space_physics::TICKS_PER_SECOND;
use space_rules::{Answer, Berth, Command, Event, Hitch, Proposal, Space, travel, visit, whereabouts};

use super::waits::Stopwatch;

/// The pilot reconsiders what to do once in this many ticks.
const GLANCE_TICKS: u32 = TICKS_PER_SECOND / 2;
const SHUNNED_SECONDS: u32 = 20 * 60;
const AMENDS_ONE_IN: u32 = 6;
const FIGHTING_DISTANCE: f32 = 330.0;

/// A bot that plays a game. A method that acts returns `None` if it fails: the ship is lost, the time is up, or the
/// action was impossible.
#[derive(Clone)]
pub(super) struct BotPilot {
    pub space: Space,
    /// The game time at which the pilot gives up, in seconds.
    pub deadline: u32,
    /// The sectors to avoid, each with the time at which it may be tried again.
    pub shunned: Vec<(Square, u32)>,
    /// How many ports in a row it has failed to get into.
    pub rebuffs: u32,
    /// The events of the last command.
    pub events: Vec<Event>,
    /// Whether the pilot goes by tips, or by list prices alone.
    pub heeds_news: bool,
    /// Whether it pays for leads.
    pub explores: bool,
    /// The coat of paint in which it last robbed a ship.
    pub known_paint: Option<u8>,
    pub stopwatch: Stopwatch,
}

impl BotPilot {
    pub(super) fn new(space: Space, deadline: u32) -> Self {
        Self {
            space,
            deadline,
            shunned: Vec::new(),
            rebuffs: 0,
            events: Vec::new(),
            heeds_news: true,
            explores: false,
            known_paint: None,
            stopwatch: Stopwatch::default(),
        }
    }

    pub(super) fn now(&self) -> u32 {
        self.space.galaxy().now()
    }

    pub(super) fn order(&mut self, command: Command) -> Option<()> {
        self.events.clear();
        self.space.apply(&command, &mut self.events).ok()
    }

    /// Casts off if need be, and holds the controls for some ticks or until the ship moors.
    pub(super) fn hold(&mut self, controls: Controls, ticks: u32) -> Option<()> {
        self.order(Command::Leave(self.space.visit().is_some()))?;
        for _ in 0..ticks {
            self.order(Command::Fly(controls))?;
            self.stopwatch.note_tick(travel::may_hurry(&self.space));
            if self.space.visit().is_some() {
                break;
            }
        }
        self.answer_hail();
        (self.now() < self.deadline).then_some(())
    }

    fn answer_hail(&mut self) {
        let Some(hailing) = self.space.record().hailing() else { return };
        let yes_if = |is_wanted: bool| if is_wanted { Answer::Yes } else { Answer::No };
        let answer = match hailing.proposal {
            Proposal::CarryWord | Proposal::Question | Proposal::Warning | Proposal::Blackmail => Answer::Yes,
            Proposal::Gossip | Proposal::WantsNews => yes_if(self.heeds_news),
            Proposal::Lead => yes_if(self.explores),
            Proposal::Toll => Answer::Lie,
            Proposal::Inquiry => yes_if(self.space.deeds().iter().all(|record| !record.deed.is_crime())),
            _ => Answer::No,
        };
        if self.order(Command::Answer(answer)).is_none() {
            self.order(Command::Answer(Answer::No));
        }
    }

    /// Lets the autopilot make for a point, given in the present sector's coordinates, for a moment.
    pub(super) fn make_for(&mut self, point: Vec2) -> Option<()> {
        let here = self.space.scene().square();
        let sector = here.beyond(point).filter(|&next| self.space.galaxy().contains(next)).unwrap_or(here);
        let at =
            (point - here.offset_of(sector)).clamp(Vec2::splat(-SECTOR_REACH), Vec2::splat(SECTOR_REACH));
        self.order(Command::Autopilot(Some(Goal { sector, at })))?;
        self.hold(Controls::default(), GLANCE_TICKS)
    }

    pub(super) fn seen(&self) -> impl Iterator<Item = &Craft> {
        self.space.scene().seen_by(self.space.player())
    }

    pub(super) fn sight_of(&self, ship: ShipId) -> Option<&Craft> {
        self.seen().find(|craft| craft.id() == ship)
    }

    /// Runs `work`, giving up at `deadline` if that is earlier than the pilot's own.
    pub(super) fn before<T>(
        &mut self,
        deadline: u32,
        work: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let last = self.deadline;
        self.deadline = deadline.min(last);
        let done = work(self);
        self.deadline = last;
        done
    }

    /// The worth of the armed enemies in sight, and the nearest of them.
    pub(super) fn menace(&self) -> Option<(u32, &Craft)> {
        let scene = self.space.scene();
        let player = self.space.player();
        let armed = || scene.threats_to(player).filter(|craft| craft.ship().hull().role.is_warlike());
        Some((
            armed().map(|craft| craft.ship().worth()).sum(),
            armed().min_by_key(|craft| craft.distance_to(player) as u32)?,
        ))
    }

    /// Flies on the autopilot for a moment. The pilot attacks a weaker enemy that is near, and
    /// otherwise warps away from enemies.
    pub(super) fn cruise(&mut self, goal: Goal) -> Option<()> {
        let player = self.space.player();
        let way = goal.seen_from(self.space.scene().square()) - player.position();
        let menace = self.menace();
        let near = menace.filter(|(_, foe)| foe.distance_to(player) < 2.0 * FIGHTING_DISTANCE);
        if let Some((_, foe)) =
            near.filter(|&(worth, _)| worth < player.ship().worth() && player.ship().health() > 0.5)
        {
            return self.attack(foe.id());
        }
        let is_clear = way.length() > 2.0 * self.space.tuning().warp.jump_px
            && player.motion().forward().dot(way.normalize()) > 0.9;
        if menace.is_some() && is_clear && player.warp_charge() >= 1.0 {
            self.hold(Controls { warp: true, ..Controls::default() }, 1)?;
        }
        self.order(Command::Autopilot(Some(goal)))?;
        self.hold(Controls::default(), GLANCE_TICKS)
    }

    pub(super) fn dock(&mut self, sector: Square) -> Option<()> {
        let began = self.now();
        let patience = 90 + 60 * self.space.scene().square().jumps_to(sector);
        while !(whereabouts::is_at_port(&self.space) && self.space.scene().square() == sector) {
            let hitch = visit::approach(&self.space)
                .and_then(|near| near.hitch)
                .filter(|_| self.space.scene().square() == sector);
            let aside = match hitch {
                Some(Hitch::Refused(_)) => return None,
                Some(Hitch::JustLeft) => Vec2::X * 600.0,
                _ => Vec2::ZERO,
            };
            self.cruise(Goal { sector, at: self.space.view().berth_of(sector) + aside })?;
            (self.now() < began + patience).then_some(())?;
        }
        Some(())
    }

    /// Docks, and pays a fine that is small beside the purse. A port at which that fails is shunned for a while.
    pub(super) fn travel(&mut self, sector: Square) -> Option<()> {
        let is_held = self.dock(sector).is_some() && !whereabouts::is_in_port(&self.space);
        if is_held
            && whereabouts::opinion_here(&self.space).amends()
                < self.space.captain().credits() / AMENDS_ONE_IN
        {
            self.order(Command::MakeAmends(true));
        }
        let has_arrived = whereabouts::is_in_port(&self.space) && self.space.scene().square() == sector;
        self.rebuffs = if has_arrived { 0 } else { self.rebuffs + 1 };
        if !has_arrived {
            self.shun(sector);
        }
        has_arrived.then_some(())
    }

    pub(super) fn shun(&mut self, sector: Square) {
        let now = self.now();
        self.shunned.retain(|&(_, until)| until > now);
        self.shunned.push((sector, now + SHUNNED_SECONDS));
    }

    /// The ports that the pilot expects to be left in peace at.
    pub(super) fn open_ports(&self) -> impl Iterator<Item = &Bulletin> {
        let atlas = self.space.galaxy().atlas();
        self.space.captain().knowledge().bulletins().iter().filter(move |known| {
            known.has_port()
                && !known.is_shut()
                && known.owner != FactionId::PIRATES
                && !atlas.creed(known.owner).hates(self.space.captain().race())
                && !self.shuns(known.sector)
        })
    }

    pub(super) fn shuns(&self, sector: Square) -> bool {
        self.shunned.iter().any(|&(shunned, until)| shunned == sector && until > self.now())
    }

    pub(super) fn nearest_port(&self, is_wanted: impl Fn(&Bulletin) -> bool) -> Option<Square> {
        let sectors = self.open_ports().filter(|known| is_wanted(known)).map(|known| known.sector);
        sectors.min_by_key(|sector| sector.jumps_to(self.space.scene().square()))
    }

    /// Whether the port has a fence, judged from the player's map.
    pub(super) fn keeps_fence(&self, known: &Bulletin) -> bool {
        !known.owner.is_state() || self.space.view().chart[known.sector].planet.kind().has_fence()
    }

    pub(super) fn fit(&mut self, name: &str) -> Option<()> {
        self.order(Command::Refit { remove: None, fit: Some(space_news::Id::of(name)) })
    }

    /// Closes on a ship and shoots at it for a few ticks.
    pub(super) fn attack(&mut self, ship: ShipId) -> Option<()> {
        self.order(Command::Target(Some(ship)))?;
        let player = self.space.player();
        let target = self.sight_of(ship)?;
        let line = target.position() - player.position();
        let gun = player.ship().loaded_weapons().next()?;
        let bears = player
            .ship()
            .loaded_weapons()
            .any(|(_, weapon, mount)| player.solution(&weapon, mount, target).is_some());
        let closing = (player.motion().velocity - target.motion().velocity).dot(line.normalize_or_zero());
        let is_ahead = player.motion().forward().dot(line.normalize_or_zero()) > 0.9;
        let controls = Controls {
            heading: Some((player.lead(target, gun.1.speed) - player.position()).to_angle()),
            thrust: is_ahead && closing < line.length() - FIGHTING_DISTANCE,
            brake: closing > line.length() - FIGHTING_DISTANCE / 2.0
                && player.motion().velocity.dot(line) > 0.0,
            fire: bears,
            warp: is_ahead && line.length() > self.space.tuning().warp.jump_px + 150.0,
            ..Controls::default()
        };
        self.hold(controls, 3)
    }

    pub(super) fn board(&mut self, ship: ShipId) -> Option<()> {
        let began = self.now();
        while self.space.visit() != Some(Berth::Ship(ship)) {
            let player = self.space.player();
            let prize = self.sight_of(ship)?;
            let side = (player.position() - prize.position()).normalize_or(Vec2::X);
            let gap = prize.radius() + player.radius();
            if player.distance_to(prize) < gap + 100.0 {
                self.hold(Controls { brake: true, ..Controls::default() }, 10)?;
            } else if player.distance_to(prize) < gap + 300.0 {
                let thrust =
                    player.motion().velocity.dot(-side) < 60.0 && player.motion().forward().dot(-side) > 0.9;
                self.hold(
                    Controls {
                        heading: Some((-side).to_angle()),
                        thrust,
                        brake: player.motion().velocity.length() > 90.0,
                        ..Controls::default()
                    },
                    4,
                )?;
            } else {
                self.make_for(prize.position() + side * (gap + 80.0))?;
            }
            (self.now() < began + 60).then_some(())?;
        }
        Some(())
    }
}
