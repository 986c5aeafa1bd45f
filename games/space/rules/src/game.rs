//! A game of Kaiku: the galaxy, the sector being flown, and the commands that reach them.

use serde::{Deserialize, Serialize};
use sim::{Digest, Game, Rejected, Vec2};
use space_physics::{Motion, TICKS_PER_SECOND};

use crate::dice::stream;
use crate::scenario::Script;
use crate::scene::Tick;
use crate::{
    Controls, Craft, Entry, Event, Galaxy, Goal, Harm, Scene, Sector, SectorKind, Ship, ShipId, Side,
    Skirmish, Square, galaxy::names, observation,
};

const REVIVED_IMMUNITY_TICKS: u32 = 4 * TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    /// One tick. Steering, thrust, brake or warp takes the ship back from the autopilot.
    #[serde(skip)]
    Fly(Controls),
    Target(Option<ShipId>),
    Autopilot(Option<Goal>),
    SelfDestruct(bool),
    /// The Afterdeath assist.
    Revive(bool),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Career,
    Skirmish(Skirmish),
    Scenario(Script),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Space {
    pub(crate) mode: Mode,
    pub(crate) galaxy: Galaxy,
    pub(crate) scene: Scene,
    pub(crate) goal: Option<Goal>,
    kills: u32,
    /// The Afterdeath assist has been used.
    assisted: bool,
}

impl Space {
    /// `size` must be within [`SIZES`](crate::SIZES).
    pub fn career(seed: u64, size: u8) -> Self {
        let mut galaxy = Galaxy::generate(seed, size);
        let middle = Square(i16::from(size / 2), i16::from(size / 2));
        let is_gentle = |&square: &Square| matches!(galaxy[square].kind, SectorKind::Ice | SectorKind::Belt);
        let start =
            galaxy.squares().filter(is_gentle).min_by_key(|square| square.jumps_to(middle)).unwrap_or(middle);
        let planet = &galaxy[start].planet;
        let outward = Vec2::from_angle(0.4);
        let motion =
            Motion { angle: 0.4, ..Motion::at(planet.position + outward * (planet.radius() + 330.0)) };
        let ship =
            Ship::stock(ShipId::PLAYER, names::name(&mut stream(seed, "player", 0)), Entry::of("sparrow"));
        let mut scene = Scene::wake(&mut galaxy, start);
        scene.admit(Craft::new(ship, motion, Side::PLAYER, None), Vec2::X);
        Self::begin(Mode::Career, galaxy, scene)
    }

    /// The player's ship must be in the scene.
    pub(crate) fn begin(mode: Mode, galaxy: Galaxy, mut scene: Scene) -> Self {
        scene.index();
        Self { mode, galaxy, scene, goal: None, kills: 0, assisted: false }
    }

    /// Makes a game that has just been read ready to play. `None` if it makes no sense.
    pub fn checked(mut self) -> Option<Self> {
        let squares = self.goal.iter().map(|goal| goal.sector).chain([self.scene.square]);
        let sound = self.galaxy.is_sound()
            && self.scene.is_sound()
            && squares.into_iter().all(|square| self.galaxy.contains(square));
        sound.then(|| {
            self.scene.index();
            self
        })
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn galaxy(&self) -> &Galaxy {
        &self.galaxy
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn sector(&self) -> &Sector {
        &self.galaxy[self.scene.square]
    }

    pub fn player(&self) -> &Craft {
        self.scene.player()
    }

    /// What killed the player, if anything has.
    pub fn death(&self) -> Option<&Harm> {
        self.player().harm.as_ref().filter(|_| self.player().ship.is_destroyed())
    }

    pub fn kills(&self) -> u32 {
        self.kills
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub fn sectors_visited(&self) -> usize {
        self.galaxy.squares().filter(|&square| self.galaxy[square].is_visited()).count()
    }

    /// Of everything that a save holds.
    pub fn digest(&self) -> Digest {
        let mut digest = Digest::default();
        digest.add(&serde_json::to_vec(self).expect("a game has only text keys"));
        digest
    }

    fn with_tick<T>(
        &mut self,
        events: &mut Vec<Event>,
        work: impl FnOnce(&mut Scene, &mut Tick<'_>) -> T,
    ) -> T {
        let random = stream(self.galaxy.seed, "tick", self.galaxy.tick);
        let planet = &mut self.galaxy[self.scene.square].planet;
        work(&mut self.scene, &mut Tick { random, planet, events })
    }

    fn fly(&mut self, controls: Controls, events: &mut Vec<Event>) -> Result<(), Rejected> {
        self.scene.crafts[0].controls = controls.checked()?;
        self.direct_autopilot(controls, events);
        self.run_script();
        let lost = self.with_tick(events, Scene::step);
        let by_player = |craft: &&Craft| {
            matches!(
                craft.harm,
                Some(Harm::Shot { by: ShipId::PLAYER, .. } | Harm::Rammed { by: ShipId::PLAYER, .. })
            )
        };
        self.kills += lost.iter().filter(by_player).count() as u32;
        self.galaxy.step(Some(self.scene.square));
        self.cross_edges(events);
        self.run_skirmish(events);
        self.keep_target();
        self.scene.index();
        Ok(())
    }

    /// Drops a target that is out of sight, and takes the nearest threat in place of none or a disabled enemy.
    fn keep_target(&mut self) {
        let (scene, player) = (&self.scene, self.player());
        let kept = scene.seen_by(player).find(|craft| Some(craft.id()) == player.target);
        let nearest = || scene.threats_to(player).min_by_key(|craft| craft.distance_to(player) as u32);
        let just_disabled = kept.is_some_and(|craft| craft.repair_ticks == 1);
        let target = if just_disabled { nearest().or(kept) } else { kept.or_else(nearest) };
        self.scene.crafts[0].target = target.map(Craft::id);
    }

    fn revive(&mut self, events: &mut Vec<Event>) {
        let player = &mut self.scene.crafts[0];
        player.ship.damage = [0.0; 3];
        (player.harm, player.repair_ticks, player.immune_ticks) = (None, 0, REVIVED_IMMUNITY_TICKS);
        self.assisted = true;
        events.push(Event::Revived);
    }
}

impl Game for Space {
    type Command = Command;
    type Event = Event;
    type Observation = serde_json::Value;

    fn apply(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Rejected> {
        match (command, self.death().is_some()) {
            (Command::SelfDestruct(false) | Command::Revive(false), _) => {}
            (Command::Revive(true), true) => self.revive(events),
            (Command::Revive(true), false) => return Err(Rejected("the ship is not destroyed")),
            (_, true) => return Err(Rejected("the ship is destroyed")),
            (&Command::Fly(controls), _) => self.fly(controls, events)?,
            (&Command::Target(id), _) => {
                if id.is_some() && self.scene.seen_by(self.player()).all(|craft| Some(craft.id()) != id) {
                    return Err(Rejected("no such ship is within sensor range"));
                }
                self.scene.crafts[0].target = id;
            }
            (&Command::Autopilot(goal), _) => self.set_goal(goal)?,
            (Command::SelfDestruct(true), _) => self.with_tick(events, |scene, tick| {
                let player = &mut scene.crafts[0];
                player.immune_ticks = 0;
                player.suffer(f32::MAX, [1.0; 3], Harm::SelfDestruct, player.position(), tick);
            }),
        }
        Ok(())
    }

    fn observe(&self) -> serde_json::Value {
        observation::of(self)
    }
}
