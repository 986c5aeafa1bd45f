//! The things that any pilot does: fly somewhere, dock, trade, fight and board.

use sim::{Game, Vec2};
use space_news::Bulletin;
use space_physics::TICKS_PER_SECOND;

use crate::{
    Berth, Command, Controls, Craft, Entry, Event, FactionId, Goal, Good, Outfit, SECTOR_REACH, ShipId,
    Space, Square, WARP_DISTANCE,
};

/// A pilot looks about this often.
const GLANCE_TICKS: u32 = TICKS_PER_SECOND / 2;
const TRADING_JUMPS: u32 = 2;
const FIGHTING_DISTANCE: f32 = 330.0;

/// Whatever returns `None` here has failed: the ship is lost, the time is up, or the thing could not be done.
#[derive(Clone)]
pub(super) struct Hand {
    pub space: Space,
    /// In seconds.
    pub deadline: u32,
    events: Vec<Event>,
}

impl Hand {
    pub(super) fn new(space: Space, deadline: u32) -> Self {
        Self { space, deadline, events: Vec::new() }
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
            if self.space.visit().is_some() {
                break;
            }
        }
        (self.now() < self.deadline).then_some(())
    }

    /// Lets the autopilot make for a point, given in the present sector's coordinates, for a moment.
    pub(super) fn make_for(&mut self, point: Vec2) -> Option<()> {
        let here = self.space.scene().square;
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

    pub(super) fn dock(&mut self, sector: Square) -> Option<()> {
        let (began, at) = (self.now(), self.space.berth_of(sector));
        let patience = 90 + 60 * self.space.scene().square.jumps_to(sector);
        while !(self.space.is_at_port() && self.space.scene().square == sector) {
            let has_just_left =
                self.space.approach().is_some_and(|near| near.hitch == Some(crate::Hitch::JustLeft));
            let aside = if has_just_left && self.space.scene().square == sector {
                Vec2::X * 600.0
            } else {
                Vec2::ZERO
            };
            self.order(Command::Autopilot(Some(Goal { sector, at: at + aside })))?;
            self.hold(Controls::default(), GLANCE_TICKS)?;
            (self.now() < began + patience).then_some(())?;
        }
        Some(())
    }

    pub(super) fn sell_all(&mut self) {
        for good in Good::ALL {
            let tonnes = self
                .space
                .most_to_sell(good)
                .min(self.space.player().ship.tonnes_of(good) - self.space.stolen(good));
            self.order(Command::Sell { good, tonnes });
        }
    }

    /// Buys what pays best for the way to a near station, and sells it there.
    pub(super) fn trade(&mut self) -> Option<()> {
        let (space, mind) = (&self.space, self.space.mind());
        let is_open = |known: &&Bulletin| {
            (1..=TRADING_JUMPS).contains(&known.sector.jumps_to(mind.here))
                && known.owner > FactionId::PIRATES
                && mind.atlas.creed(known.owner).politics == space_news::Politics::Neutral
        };
        let runs = mind
            .knowledge
            .bulletins()
            .iter()
            .filter(is_open)
            .flat_map(|known| Good::ALL.map(|good| (known, good)));
        let rate = |&(known, good): &(&Bulletin, Good)| {
            let tonnes = space.most_to_buy(good);
            let price = known.prices.map_or(0, |prices| i64::from(prices[good as usize]));
            (price * i64::from(tonnes) - i64::from(space.sector().port.market.cost(good, tonnes)))
                / i64::from(1 + known.sector.jumps_to(mind.here))
        };
        let (sector, good) = runs.max_by_key(rate).map(|(known, good)| (known.sector, good))?;
        self.order(Command::Buy { good, tonnes: self.space.most_to_buy(good) });
        self.dock(sector)?;
        self.sell_all();
        Some(())
    }

    pub(super) fn fit(&mut self, name: &str) -> Option<()> {
        self.order(Command::Refit { remove: None, fit: Some(Entry::<Outfit>::of(name)) })
    }

    /// A few ticks of closing on a ship and shooting at it.
    pub(super) fn attack(&mut self, ship: ShipId) -> Option<()> {
        self.order(Command::Target(Some(ship)))?;
        let (player, target) = (self.space.player(), self.sight_of(ship)?);
        let (line, gun) = (target.position() - player.position(), player.ship.loaded_weapons().next()?);
        let bears = player
            .ship
            .loaded_weapons()
            .any(|(_, weapon, mount)| player.solution(weapon, mount, target).is_some());
        let closing = (player.motion.velocity - target.motion.velocity).dot(line.normalize_or_zero());
        let is_ahead = player.motion.forward().dot(line.normalize_or_zero()) > 0.9;
        let controls = Controls {
            heading: Some((player.lead(target, gun.1.speed) - player.position()).to_angle()),
            thrust: is_ahead && closing < line.length() - FIGHTING_DISTANCE,
            brake: closing > line.length() - FIGHTING_DISTANCE / 2.0
                && player.motion.velocity.dot(line) > 0.0,
            fire: bears,
            warp: is_ahead && line.length() > WARP_DISTANCE + 150.0,
            ..Controls::default()
        };
        self.hold(controls, 3)
    }

    pub(super) fn board(&mut self, ship: ShipId) -> Option<()> {
        let began = self.now();
        while self.space.visit() != Some(Berth::Ship(ship)) {
            let (player, prize) = (self.space.player(), self.sight_of(ship)?);
            let side = (player.position() - prize.position()).normalize_or(Vec2::X);
            let gap = prize.radius() + player.radius();
            if player.distance_to(prize) < gap + 100.0 {
                self.hold(Controls { brake: true, ..Controls::default() }, 10)?;
            } else if player.distance_to(prize) < gap + 300.0 {
                let thrust =
                    player.motion.velocity.dot(-side) < 60.0 && player.motion.forward().dot(-side) > 0.9;
                self.hold(
                    Controls {
                        heading: Some((-side).to_angle()),
                        thrust,
                        brake: player.motion.velocity.length() > 90.0,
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
