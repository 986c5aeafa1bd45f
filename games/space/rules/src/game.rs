//! A game of Kaiku: the galaxy, the sector being flown, and the commands that reach them.

use std::sync::Arc;

use sim::{Game, Invalid, Rejected, Vec2, require};
use space_content::dice::{pick, stream};
use space_content::{Content, Misfit, Part, Past, SectorKind};
use space_flight::scene::places;
use space_flight::{Controls, Craft, Harm, Scene};
use space_news::{Id, PartyId, Race, Square};
use space_objects::{Ship, ShipId};
use space_physics::Motion;
use space_world::Galaxy;
use space_world::simulation::yard;

use crate::exploration::{charts, leads};
use crate::people::{acquaintances, officers};
use crate::reputation::{chronicle, disguise, law, sight};
use crate::state::Mooring;
use crate::story::{finding, flow};
use crate::tips::{self, hearing, lies};
use crate::visit::{boarding, deals, hiring};
use crate::{
    Berth, Captain, Career, Chart, Command, Difficulty, Dormant, Event, Mode, Skirmish, Space, aftermath,
    ambitions, lifelines, observation, presence, raid, script, skirmish, travel, visit, whereabouts, wing,
};
use crate::{company, hails, lessons};

impl Space {
    /// Starts a career. `size` must be within [`SIZES`](space_world::SIZES).
    pub fn career(content: &Arc<Content>, seed: u64, size: u8, race: Race) -> Self {
        Self::career_from(content, seed, size, race, content.pasts().first())
    }

    /// As [`Self::career`], with a past other than the usual.
    pub fn career_from(content: &Arc<Content>, seed: u64, size: u8, race: Race, past: Option<&Past>) -> Self {
        let tuning = content.tuning().start;
        let galaxy = Galaxy::settled(content, seed, size);
        let start = galaxy.start();
        let station = galaxy[start].station();
        let toward = (station - galaxy[start].planet().position()).normalize_or(Vec2::X).perp();
        // The ship faces away from the planet, so that a first thrust and brake do not moor it by accident.
        let motion = Motion {
            angle: (-toward.perp()).to_angle(),
            ..Motion::at(station - toward * tuning.from_station_px)
        };
        let ship = Ship::stock(
            ShipId::PLAYER,
            content.names().roll(&mut stream(seed, "player", 0)),
            past.and_then(|past| content.hull(&past.hull?).ok()).unwrap_or(content.part(Part::Starter)),
        );
        let mut dormant = Dormant::default();
        let mut scene = dormant.wake(&galaxy, start);
        places::admit(&mut scene, Craft::new(ship, motion, PartyId::PLAYER, None), Vec2::X);
        let mut space = Self::begin(Mode::Career, galaxy, scene, dormant);
        space.captain.race = race;
        space.captain.keep_charts(&space.galaxy, start, |square| {
            square.jumps_to(start) <= content.tuning().secrets.home_jumps
        });
        space.captain.credits = past.and_then(|past| past.credits).unwrap_or(tuning.first_credits);
        if let Some(past) = past {
            space.career.past = Some(past.name);
            space.career.debt = past.debt;
            for _ in 0..past.jobs {
                space.career.add_merit(space.sector().owner());
            }
        }

        set_difficulty(&mut space, Difficulty::default());
        sight::listen_to_port(&mut space, &mut Vec::new());
        flow::begin_opening(&mut space);
        space
    }

    pub fn skirmish(content: &Arc<Content>, seed: u64, mut ship: Ship) -> Result<Self, Misfit> {
        ship.check_fit()?;
        let mut galaxy = Galaxy::generate(content, seed, 1);
        ship.keep_fighters(|_| false);
        yard::fill_bays(&mut galaxy, Square(0, 0), &mut ship);
        let kind =
            pick(&mut stream(seed, "skirmish", 0), &[SectorKind::Ice, SectorKind::Wrecks, SectorKind::Lane]);
        galaxy.set_sector_kind(Square(0, 0), kind);
        let mut dormant = Dormant::default();
        let mut scene = dormant.wake(&galaxy, Square(0, 0));
        places::admit(
            &mut scene,
            Craft::new(ship.with_id(ShipId::PLAYER), Motion::default(), PartyId::PLAYER, None),
            Vec2::X,
        );
        let skirmish = Skirmish::new();
        Ok(Self::begin(Mode::Skirmish(skirmish), galaxy, scene, dormant))
    }

    /// Assembles a game from its parts. The player's ship must be in the scene.
    pub fn begin(mode: Mode, galaxy: Galaxy, scene: Scene, dormant: Dormant) -> Self {
        let captain = Captain::new(&galaxy);
        let mooring = Mooring::default();
        let mut space = Self {
            mode,
            chart: Arc::new(Chart::of(&galaxy)),
            galaxy,
            scene,
            dormant,
            captain,
            mooring,
            career: Career::default(),
            assault: None,
            deeds: Vec::new(),
            goal: None,
            kills: 0,
            assisted: false,
        };
        space.career.difficulty = Difficulty::Harsh;
        presence::write_scene(&mut space, &[], &mut Vec::new());
        space.scene.index();
        space
    }

    pub(crate) fn validate(&self) -> Result<(), Invalid> {
        self.galaxy.validate()?;
        let extent = self.galaxy.extent();
        extent.validate_sector(self.scene.square())?;
        self.scene.validate(extent)?;
        self.career.validate(extent)?;
        self.captain.validate(extent)?;
        for (&square, changes) in self.dormant.iter() {
            extent.validate_sector(square)?;
            changes.validate()?;
        }
        for record in &self.deeds {
            extent.validate_sector(record.sector)?;
            extent.validate_faction(record.victim.faction)?;
        }
        if let Some(goal) = self.goal {
            extent.validate_sector(goal.sector)?;
        }
        if let Some(assault) = &self.assault {
            assault.validate()?;
        }
        let is_boarding = matches!(self.visit(), Some(Berth::Ship(_)));
        require(!is_boarding || boarding::prize(self).is_some(), "the boarded ship is missing")?;
        require(self.kills < 1 << 31, "there are too many kills")
    }

    /// The galaxy without the player.
    pub fn into_galaxy(mut self) -> Galaxy {
        presence::read_scene(&mut self);
        self.galaxy.drop_odd_ticks();
        self.galaxy
    }

    /// The total tonnes of goods and total credits in the game. Every change to them is entered in the ledger.
    pub fn holdings(&self) -> (i64, i64) {
        let (tonnes, credits) = self.galaxy.holdings();
        let flown = whereabouts::flown_fleets(self);
        let away = self
            .galaxy
            .fleets()
            .iter()
            .filter(|fleet| !flown.contains(&fleet.id()))
            .flat_map(|fleet| fleet.ships());
        let carried: u32 =
            away.chain(self.scene.crafts().iter().map(|craft| craft.ship())).map(Ship::cargo_tonnes).sum();
        (tonnes + i64::from(carried), credits + i64::from(self.captain.credits))
    }

    fn fly(&mut self, controls: Controls, events: &mut Vec<Event>) -> Result<(), Rejected> {
        controls.validate()?;
        let controls = raid::fight_in_orbit(self, controls, events);
        let is_learner = self.career.lesson(self.content()).is_some();
        self.scene.player_mut().hold_controls(controls);
        self.scene.player_mut().set_learner(is_learner);
        travel::direct_autopilot(self, controls, events);
        script::run_script(self);
        let first = events.len();
        let lost = presence::with_tick(self, events, Scene::step);
        let by_player = |craft: &&Craft| {
            matches!(
                craft.harm(),
                Some(Harm::Shot { by: ShipId::PLAYER, .. } | Harm::Rammed { by: ShipId::PLAYER, .. })
            )
        };
        self.kills += lost.iter().filter(by_player).count() as u32;
        aftermath::settle_tick(self, &lost, first, events);
        travel::cross_edges(self, events);
        if self.galaxy.count_tick() {
            presence::pass_second(self, events);
        }
        skirmish::run_skirmish(self, events);
        self.keep_target();
        self.scene.index();
        sight::pick_up_boxes(self, events);
        visit::moor(self, events);
        Ok(())
    }

    /// Carries out the commands that are not part of flying, such as deals and jobs.
    fn transact(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Rejected> {
        match *command {
            Command::Leave(_) if self.assault.is_some() => self.assault = None,
            Command::Accept(number) => flow::accept(self, number, events)?,
            Command::Abandon(number) => flow::abandon(self, number, events)?,
            Command::Hear(story) => flow::hear(self, story, events)?,
            Command::Drop(story) => flow::drop_tale(self, story, events)?,
            Command::Discharge(person) => {
                officers::discharge(self, person, events)?;
                law::face_port(self);
            }
            Command::Hire(hull) => hiring::hire(self, hull, events)?,
            Command::Dismiss(ship) => wing::dismiss(self, ship, events)?,
            Command::Wing(order) => self.career.wing_order = order,
            Command::Tow(_) => lifelines::call_tow(self, events)?,
            Command::Borrow(_) => lifelines::borrow(self, events)?,
            Command::SellSilence(_) => flow::choose(self, Id::of("opening"), Id::of("sell-silence"), events)?,
            Command::Choose { story, choice } => flow::choose(self, story, choice, events)?,
            Command::SkipOpening(_) => self.career.opening = None,
            Command::Difficulty(difficulty) => set_difficulty(self, difficulty),
            Command::Assault(_) => raid::begin_assault(self, events)?,
            Command::Aim { target, bomb } => raid::aim_bombs(self, target, bomb)?,
            Command::Demand(demand) => raid::demand(self, demand, events)?,
            Command::Leave(_) if self.visit().is_none() => return Err(Rejected("the ship is in flight")),
            Command::Leave(_) => visit::leave(self, events),
            Command::Release(_) if !whereabouts::is_in_port(self) || self.captain.guests.is_empty() => {
                return Err(Rejected("captives can be released only in port, and only if there are any"));
            }
            Command::Release(_) => {
                boarding::land_guests(self, true, events);
                law::face_port(self);
            }
            Command::MakeAmends(_) => {
                law::make_amends(self, events)?;
                visit::enter_port(self, events);
            }
            Command::Testify { victim, paid } => law::testify(self, victim, paid, events)?,
            Command::BuyTip(sector) => tips::buy(self, sector, events)?,
            Command::SellTip(sector) => tips::sell(self, sector, events)?,
            Command::SwapTip { give, take } => tips::swap(self, give, take, events)?,
            Command::CheckTip(sector) => tips::check(self, sector, events)?,
            Command::Rumour { shock, sector } => lies::start_rumour(self, shock, sector, events)?,
            Command::Forge { shock, sector } => lies::forge(self, shock, sector, events)?,
            Command::Frame { victim, culprit } => lies::frame(self, victim, culprit, events)?,
            Command::Deny(victim) => lies::deny(self, victim, events)?,
            Command::BuyChart(_) => charts::buy(self, events)?,
            Command::SellChart(_) => charts::sell(self, events)?,
            Command::BuyLead(_) => leads::buy(self, events)?,
            Command::Build(building) => company::build(self, building, events)?,
            Command::Store { good, tonnes } => company::store(self, good, tonnes)?,
            Command::Fetch { good, tonnes } => company::fetch(self, good, tonnes)?,
            Command::Commission(hull) => company::commission(self, hull, events)?,
            Command::Order { ship, duty } => company::order(self, ship, duty, events)?,
            Command::Audit(_) => company::audit(self, events)?,
            Command::Answer(answer) => hails::answer(self, answer, events)?,
            Command::Loot(good) => boarding::loot(self, good, events)?,
            Command::Crew(fate) => boarding::decide_fate(self, fate, events)?,
            _ => deals::deal(self, command, events).map_err(|denial| Rejected(denial.reason()))?,
        }
        self.scene.index();
        Ok(())
    }

    /// Drops a target that is out of sight. Targets the nearest threat if there is no target, or it has
    /// just been disabled.
    fn keep_target(&mut self) {
        let scene = &self.scene;
        let player = self.player();
        let kept = scene.seen_by(player).find(|craft| Some(craft.id()) == player.target());
        let nearest = || scene.threats_to(player).min_by_key(|craft| craft.distance_to(player) as u32);
        let just_disabled = kept.is_some_and(|craft| craft.repair_ticks() == 1);
        let target = if just_disabled { nearest().or(kept) } else { kept.or_else(nearest) };
        let target = target.map(Craft::id);
        self.scene.player_mut().aim_at(target);
    }

    fn revive(&mut self, events: &mut Vec<Event>) {
        let tuning = self.tuning().start;
        let player = self.scene.player_mut();
        player.revive();
        player.make_immune(tuning.revived_immunity_ticks);
        self.assisted = true;
        self.assault = None;
        events.push(Event::Revived);
    }
}

impl Game for Space {
    type Command = Command;
    type Event = Event;
    type Observation = serde_json::Value;

    fn apply(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Rejected> {
        let first = events.len();
        let second = self.galaxy.now();
        command.check_names(self.content()).map_err(|_| Rejected("no pack defines that name"))?;
        match (command, self.death().is_some()) {
            (
                Command::SelfDestruct(false)
                | Command::Revive(false)
                | Command::Leave(false)
                | Command::Repair(false)
                | Command::Rearm(false)
                | Command::Release(false)
                | Command::Repaint(false)
                | Command::BuyAlias(false)
                | Command::Tow(false)
                | Command::Borrow(false)
                | Command::SellSilence(false)
                | Command::SkipOpening(false)
                | Command::Assault(false)
                | Command::BuyChart(false)
                | Command::SellChart(false)
                | Command::BuyLead(false)
                | Command::Audit(false)
                | Command::MakeAmends(false),
                _,
            ) => {}
            (Command::Revive(true), true) => self.revive(events),
            (Command::Revive(true), false) => return Err(Rejected("the ship is not destroyed")),
            (_, true) => return Err(Rejected("the ship is destroyed")),
            (Command::Fly(_) | Command::SelfDestruct(_), _) if self.visit().is_some() => {
                return Err(Rejected("the ship is moored; leave first"));
            }
            (&Command::Fly(controls), _) => self.fly(controls, events)?,
            (&Command::Target(id), _) => {
                if id.is_some() && self.scene.seen_by(self.player()).all(|craft| Some(craft.id()) != id) {
                    return Err(Rejected("no such ship is within sensor range"));
                }
                self.scene.player_mut().aim_at(id);
            }
            (&Command::Autopilot(goal), _) => travel::set_goal(self, goal)?,
            (Command::SelfDestruct(true), _) => presence::with_tick(self, events, |scene, tick| {
                let player = scene.player_mut();
                player.make_immune(0);
                player.suffer(f32::MAX, [1.0; 3], Harm::SelfDestruct, player.position(), tick);
            }),
            (&Command::Transponder(transponder), _) => disguise::set_transponder(self, transponder)?,
            (&Command::Jammer(is_on), _) => disguise::set_jammer(self, is_on)?,
            (&Command::Jettison { good, tonnes }, _) => boarding::jettison(self, good, tonnes)?,
            _ => self.transact(command, events)?,
        }
        follow_career(self, first, self.galaxy.now() != second, events);
        // A death or an ending shows the timeline, so update the ports' beliefs, which are polled only now and then.
        if self.death().is_some() || events[first..].iter().any(|event| matches!(event, Event::Finale(_))) {
            chronicle::poll_beliefs(self);
        }
        Ok(())
    }

    fn observe(&self) -> serde_json::Value {
        observation::of(&self.view())
    }
}

pub(crate) fn set_difficulty(space: &mut Space, difficulty: Difficulty) {
    space.career.difficulty = difficulty;
    space.scene.player_mut().set_harm_share(difficulty.harm_share(space.galaxy.tuning()));
}

/// Updates stories, ambitions, the wing and all that reaches the player after a command, whose events begin at `first`. `is_new_second` is true if
/// the command completed a second of game time.
pub(crate) fn follow_career(space: &mut Space, first: usize, is_new_second: bool, events: &mut Vec<Event>) {
    acquaintances::note(space, &events[first..]);
    if events[first..].iter().any(|event| matches!(event, Event::Lied { .. })) {
        officers::hear_lie(space);
    }
    if is_new_second && space.galaxy.now().is_multiple_of(60) {
        officers::pay(space);
    }
    flow::follow(space, first, is_new_second, events);
    if is_new_second || space.visit().is_some() {
        ambitions::weigh_ambitions(space, events);
    }
    finding::look_for_tales(space, first, is_new_second, events);
    // Time stands still in port, so each of these does something only when a command has changed what it goes by.
    if whereabouts::is_in_port(space) {
        hearing::hear_talk(space, events);
        company::call_in(space, events);
        company::exchange_mail(space, events);
    }
    if is_new_second {
        wing::lead_wing(space, events);
        hearing::overhear(space, events);
        leads::look_out(space, events);
        company::exchange_mail(space, events);
    }
    if is_new_second || space.visit().is_some() {
        hails::let_lapse(space, events);
    }
    if is_new_second {
        hails::listen(space, events);
    }
    let is_occasion = |event: &Event| matches!(event, Event::Moored(_) | Event::Commissioned(_));
    if is_new_second || events[first..].iter().any(is_occasion) {
        lessons::teach(space, events);
    }
}
