//! The fight over a planet, a tick at a time. The planet's centre is at zero, and the ship goes round it.

use sim::Invalid;
use sim::require;
use space_content::Tuning;
use std::f32::consts::TAU;
use std::sync::Arc;

use sim::{Random, Vec2};
use space_content::{Bomb, Site};
use space_objects::Planet;
use space_physics::{TICK_SECONDS, TICKS_PER_SECOND};

use crate::{Controls, turn_between};

pub const PLANET_RADIUS: f32 = 200.0;
const LOWEST: f32 = 300.0;
const HIGHEST: f32 = 440.0;
const SATELLITE_HEIGHT: f32 = 255.0;
/// The ship's radius for hits, whatever its hull.
const SHIP_RADIUS: f32 = 16.0;

/// Seconds between a site's attacks, by [`Site`].
const RELOAD_SECONDS: [u32; 4] = [4, 7, 11, 2];
const MISSILE: Flight = Flight { points: 42.0, hit_points: 16.0, speed: 125.0, turn: 1.5, seconds: 6.0 };
const BOLT: Flight = Flight { points: 13.0, hit_points: 0.0, speed: 240.0, turn: 0.0, seconds: 2.0 };

struct Flight {
    points: f32,
    hit_points: f32,
    speed: f32,
    turn: f32,
    seconds: f32,
}

/// A silo's missile, or a satellite's shot.
#[derive(Clone, Debug)]
pub struct Dart {
    pub from: Site,
    pub position: Vec2,
    pub direction: Vec2,
    pub(crate) damage: f32,
    pub(crate) seconds: f32,
}

#[derive(Clone, Debug)]
pub struct Fighter {
    pub position: Vec2,
    pub velocity: Vec2,
    pub is_firing: bool,
    pub(crate) damage: f32,
}

/// The line along which an ion cannon is about to fire.
#[derive(Clone, Debug)]
pub struct Bolt {
    /// The cannon's place among the planet's works.
    pub from: usize,
    pub angle: f32,
    pub ticks_left: u32,
}

/// A bomb on its way down.
#[derive(Clone, Debug)]
pub struct Mark {
    pub bomb: Bomb,
    pub position: Vec2,
    pub(crate) target: usize,
}

/// What a tick has led to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Fired(Site),
    Hit { by: Site, points: f32 },
    Stunned,
    ShotDown(Vec2),
    Landed(Bomb, usize),
}

#[derive(Clone, Debug)]
pub struct Assault {
    pub(crate) tuning: Arc<Tuning>,
    pub(crate) ticks: u32,
    pub(crate) angle: f32,
    pub(crate) height: f32,
    /// The ship's speed along the orbit, in pixels a second.
    pub(crate) speed: f32,
    pub(crate) stunned_ticks: u32,
    /// The place among the planet's works that bombs are aimed at.
    pub(crate) target: usize,
    pub(crate) bomb: Option<Bomb>,
    pub(crate) darts: Vec<Dart>,
    pub(crate) fighters: Vec<Fighter>,
    pub(crate) bolts: Vec<Bolt>,
    pub(crate) falling: Vec<Mark>,
    /// The point that the ship's guns are firing at in this tick.
    pub(crate) aim: Option<Vec2>,
    /// The people that the assault has killed so far.
    pub(crate) dead: u32,
    pub(crate) reload_ticks: u32,
    /// The fraction of a point of damage to a satellite that is carried over, since sites take only whole points.
    pub(crate) chipped: f32,
}

impl Dart {
    fn flight(&self) -> &'static Flight {
        if self.from == Site::Silo { &MISSILE } else { &BOLT }
    }
}

impl Assault {
    /// Begins an assault in the highest orbit, with the first standing site on the ground as its target.
    pub fn over(planet: &Planet, bomb: Option<Bomb>, tuning: &Arc<Tuning>) -> Self {
        let target = planet
            .works()
            .iter()
            .position(|built| built.stands() && built.site != Site::Satellite)
            .unwrap_or(0);
        let mut assault = Self {
            tuning: Arc::clone(tuning),
            ticks: 0,
            angle: 0.0,
            height: HIGHEST,
            speed: 0.0,
            stunned_ticks: 0,
            target,
            bomb,
            darts: Vec::new(),
            fighters: Vec::new(),
            bolts: Vec::new(),
            falling: Vec::new(),
            aim: None,
            dead: 0,
            reload_ticks: 0,
            chipped: 0.0,
        };
        assault.angle = assault.place_of(planet, target).to_angle() - 1.5;
        assault
    }

    pub fn speed(&self) -> f32 {
        self.speed
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn falling(&self) -> &[Mark] {
        &self.falling
    }

    pub fn aim(&self) -> Option<Vec2> {
        self.aim
    }

    pub fn bolts(&self) -> &[Bolt] {
        &self.bolts
    }

    pub fn fighters(&self) -> &[Fighter] {
        &self.fighters
    }

    pub fn darts(&self) -> &[Dart] {
        &self.darts
    }

    pub fn dead(&self) -> u32 {
        self.dead
    }

    pub fn bomb(&self) -> Option<Bomb> {
        self.bomb
    }

    pub fn target(&self) -> usize {
        self.target
    }

    pub fn stunned_ticks(&self) -> u32 {
        self.stunned_ticks
    }

    pub fn height(&self) -> f32 {
        self.height
    }

    pub fn angle(&self) -> f32 {
        self.angle
    }

    pub fn ship(&self) -> Vec2 {
        Vec2::from_angle(self.angle) * self.height
    }

    pub fn place_of(&self, planet: &Planet, at: usize) -> Vec2 {
        let tuning = self.tuning.assault;
        let angle = at as f32 * TAU / planet.works().len().max(1) as f32 - TAU / 4.0;
        match planet.works().get(at).map(|built| built.site) {
            Some(Site::Satellite) => {
                Vec2::from_angle(angle + tuning.satellite_turn_radians * self.ticks as f32 * TICK_SECONDS)
                    * SATELLITE_HEIGHT
            }
            _ => Vec2::from_angle(angle) * PLANET_RADIUS,
        }
    }

    /// Whether a bomb let go now would find its target.
    pub fn is_over_target(&self, planet: &Planet) -> bool {
        let tuning = self.tuning.assault;
        self.target < planet.works().len()
            && turn_between(self.angle, self.place_of(planet, self.target).to_angle()).abs()
                < tuning.bombing_arc_radians
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let darts = self.darts.iter().flat_map(|dart| [dart.position, dart.direction]);
        let fighters = self.fighters.iter().map(|fighter| fighter.position);
        let bombs = self.falling.iter().map(|mark| mark.position);
        let mut points = darts.chain(fighters).chain(bombs).chain([self.ship(), Vec2::X * self.speed]);
        require(points.all(Vec2::is_finite), "a place in the assault is not a number")?;
        require(self.ticks < 1 << 31, "the assault has gone on for too long")
    }

    /// Turning moves the ship along its orbit, thrust climbs and the brake dives. A heading is an angle to go to.
    pub fn steer(&mut self, controls: Controls, top_speed: f32) {
        self.ticks += 1;
        self.aim = None;
        self.reload_ticks = self.reload_ticks.saturating_sub(1);
        self.stunned_ticks = self.stunned_ticks.saturating_sub(1);
        if self.stunned_ticks == 0 {
            let turn = controls
                .heading
                .map_or(controls.turn, |heading| (turn_between(self.angle, heading) * 4.0).clamp(-1.0, 1.0));
            self.speed += (turn * top_speed * 0.7 - self.speed) * 5.0 * TICK_SECONDS;
            let climb = f32::from(controls.thrust) - f32::from(controls.brake);
            self.height = (self.height + climb * top_speed * 0.4 * TICK_SECONDS).clamp(LOWEST, HIGHEST);
        }
        self.angle = turn_between(0.0, self.angle + self.speed / self.height * TICK_SECONDS);
    }

    /// Drops a bomb, if the ship is over its target, reloaded and not stunned. Returns whether it did.
    pub fn release(&mut self, bomb: Bomb, planet: &Planet) -> bool {
        let tuning = self.tuning.assault;
        let can = self.reload_ticks == 0 && self.stunned_ticks == 0 && self.is_over_target(planet);
        if can {
            self.falling.push(Mark { bomb, position: self.ship(), target: self.target });
            self.reload_ticks = tuning.bomb_reload_ticks;
        }
        can
    }

    /// The guns deal `points` to the nearest missile or fighter, or else to a satellite. Returns whether they found one.
    pub fn shoot(&mut self, points: f32, planet: &mut Planet) -> bool {
        let tuning = self.tuning.assault;
        let ship = self.ship();
        let missiles = self
            .darts
            .iter_mut()
            .filter(|dart| dart.from == Site::Silo)
            .map(|dart| (dart.position, &mut dart.damage));
        let flying =
            missiles.chain(self.fighters.iter_mut().map(|fighter| (fighter.position, &mut fighter.damage)));
        let nearest = flying
            .filter(|(at, _)| at.distance(ship) < tuning.gun_range_px)
            .min_by_key(|(at, _)| at.distance(ship) as u32);
        if let Some((at, damage)) = nearest {
            *damage += points;
            self.aim = Some(at);
            return true;
        }
        let is_near = |&at: &usize| {
            planet.works()[at].site == Site::Satellite
                && planet.works()[at].stands()
                && self.place_of(planet, at).distance(ship) < tuning.gun_range_px
        };
        let Some(at) = (0..planet.works().len()).find(is_near) else { return false };
        self.chipped += points;
        planet.damage_site(at, self.chipped as u16);
        self.chipped = self.chipped.fract();
        self.aim = Some(self.place_of(planet, at));
        true
    }

    fn open_fire(&mut self, planet: &Planet, random: &mut Random, outcomes: &mut Vec<Outcome>) {
        let tuning = self.tuning.assault;
        for (at, built) in
            planet.works().iter().enumerate().filter(|(_, built)| built.stands() && built.site.is_defence())
        {
            let place = self.place_of(planet, at);
            let reload = RELOAD_SECONDS[built.site as usize] * TICKS_PER_SECOND;
            let sees = built.site == Site::Hangar
                || turn_between(self.angle, place.to_angle()).abs() < tuning.horizon_radians;
            if !sees || !(self.ticks + 37 * at as u32).is_multiple_of(reload) {
                continue;
            }
            match built.site {
                Site::IonCannon => self.bolts.push(Bolt {
                    from: at,
                    angle: self.angle + self.speed / self.height * 0.7,
                    ticks_left: tuning.ion_tell_ticks,
                }),
                Site::Hangar => {
                    let launch = |_| Fighter {
                        position: place,
                        velocity: place.normalize().rotate(Vec2::from_angle(random.between(-0.9, 0.9)))
                            * tuning.fighter_px_s,
                        is_firing: false,
                        damage: 0.0,
                    };
                    self.fighters.extend(
                        (0..tuning
                            .most_in_a_swarm
                            .min(tuning.most_fighters.saturating_sub(self.fighters.len())))
                            .map(launch),
                    );
                }
                from => {
                    let direction =
                        if from == Site::Silo { place } else { self.ship() - place }.normalize_or(Vec2::X);
                    self.darts.push(Dart { from, position: place, direction, damage: 0.0, seconds: 0.0 });
                }
            }
            outcomes.push(Outcome::Fired(built.site));
        }
    }

    fn fly_darts(&mut self, outcomes: &mut Vec<Outcome>) {
        let ship = self.ship();
        self.darts.retain_mut(|dart| {
            let flight = dart.flight();
            let off = dart.direction.angle_to(ship - dart.position);
            let most = flight.turn * TICK_SECONDS;
            dart.direction = Vec2::from_angle(dart.direction.to_angle() + off.clamp(-most, most));
            dart.position += dart.direction * flight.speed * TICK_SECONDS;
            dart.seconds += TICK_SECONDS;
            let outcome = match () {
                () if dart.damage > flight.hit_points => Outcome::ShotDown(dart.position),
                () if dart.position.distance(ship) < SHIP_RADIUS => {
                    Outcome::Hit { by: dart.from, points: flight.points }
                }
                () => return dart.seconds < flight.seconds && dart.position.length() > PLANET_RADIUS - 5.0,
            };
            outcomes.push(outcome);
            false
        });
    }

    fn fly_fighters(&mut self, outcomes: &mut Vec<Outcome>) {
        let tuning = self.tuning.assault;
        let ship = self.ship();
        let ticks = self.ticks;
        for (number, fighter) in (0u8..).zip(&mut self.fighters) {
            // Each fighter circles the ship at its own place, and goes round the planet to get there.
            let post = ship
                + Vec2::from_angle(f32::from(number) * 2.4 + ticks as f32 * TICK_SECONDS)
                    * tuning.fighter_range_px
                    * 0.7;
            let off = fighter.position.angle_to(post).clamp(-0.5, 0.5);
            let goal =
                Vec2::from_angle(fighter.position.to_angle() + off) * post.length().max(PLANET_RADIUS + 30.0);
            fighter.velocity = fighter.velocity.lerp(
                (goal - fighter.position).normalize_or_zero() * tuning.fighter_px_s,
                3.0 * TICK_SECONDS,
            );
            fighter.position += fighter.velocity * TICK_SECONDS;
            fighter.is_firing = fighter.position.distance(ship) < tuning.fighter_range_px;
            if fighter.is_firing && (ticks + 7 * u32::from(number)).is_multiple_of(TICKS_PER_SECOND / 2) {
                outcomes.push(Outcome::Hit { by: Site::Hangar, points: tuning.fighter_fire_points / 2.0 });
            }
        }
        let lost = self.fighters.extract_if(.., |fighter| fighter.damage > tuning.fighter_hit_points);
        outcomes.extend(lost.map(|fighter| Outcome::ShotDown(fighter.position)));
    }

    /// Plays a tick of the planet's defences and of the falling bombs.
    pub fn step(&mut self, planet: &Planet, random: &mut Random) -> Vec<Outcome> {
        let tuning = self.tuning.assault;
        let mut outcomes = Vec::new();
        self.open_fire(planet, random, &mut outcomes);
        self.fly_darts(&mut outcomes);
        self.fly_fighters(&mut outcomes);
        self.bolts.retain(|bolt| planet.works().get(bolt.from).is_some_and(|built| built.stands()));
        for bolt in self.bolts.iter_mut() {
            bolt.ticks_left = bolt.ticks_left.saturating_sub(1);
        }
        for bolt in self.bolts.extract_if(.., |bolt| bolt.ticks_left == 0) {
            if turn_between(self.angle, bolt.angle).abs() < tuning.ion_width_radians {
                self.stunned_ticks = tuning.stun_ticks;
                self.speed *= 0.2;
                outcomes.push(Outcome::Stunned);
            }
        }
        let mut falling = std::mem::take(&mut self.falling);
        falling.retain_mut(|mark| {
            let target = self.place_of(planet, mark.target);
            mark.position = mark.position.move_towards(target, tuning.bomb_px_s * TICK_SECONDS);
            if mark.position == target && mark.target < planet.works().len() {
                outcomes.push(Outcome::Landed(mark.bomb, mark.target));
            }
            mark.position != target
        });
        self.falling = falling;
        outcomes
    }

    /// Chooses the place among the planet's works that bombs go to.
    pub fn aim_at(&mut self, target: usize) {
        self.target = target;
    }

    pub fn load(&mut self, bomb: Option<Bomb>) {
        self.bomb = bomb;
    }

    pub fn count_dead(&mut self, people: u32) {
        self.dead = self.dead.saturating_add(people);
    }
}
