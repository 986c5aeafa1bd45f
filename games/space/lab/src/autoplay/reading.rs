//! A reader, who follows a story's marks and makes its choices with a player's commands.

use std::collections::BTreeMap;
use std::sync::Arc;

use sim::Random;
use space_content::story::{Condition, Spot, Story, Trigger};
use space_flight::Controls;
use space_news::Id;
use space_rules::{Command, Difficulty, Run, Space, story, whereabouts};

use super::pilot::BotPilot;

/// A story that takes longer than this, or more steps, is stuck.
const LONGEST_SECONDS: u32 = 3600;
const MOST_STEPS: usize = 20_000;
const MOST_DEATHS: usize = 24;
const MOST_SAVES: usize = 5;
/// After this long in one scene, the reader takes any choice that there is.
const PATIENCE_SECONDS: u32 = 420;

#[derive(Clone)]
pub(crate) enum Taste {
    /// These choices, each as `STORY.CHOICE`, and otherwise the first that there is at the scene's goal.
    Planned(Vec<String>),
    /// Any choice, at any time.
    Random(Random),
}

#[derive(Debug)]
pub(crate) struct Reading {
    /// How each story ended.
    pub ends: BTreeMap<Id, Id>,
    /// The story and the scene that the reader could not get past.
    pub stuck: Option<String>,
    pub seconds: u32,
}

fn under_way(pilot: &BotPilot, name: Id) -> Option<Run> {
    pilot.space.record().tale(name).filter(|run| run.end.is_none()).cloned()
}

impl Taste {
    fn choose(&mut self, pilot: &BotPilot, story: &Story, run: &Run, choices: &[Id]) -> Option<Id> {
        let view = pilot.space.view();
        let is_there =
            story::goal_of(&view, run).is_none_or(|goal| goal.sector == view.here && view.visit.is_some());
        let is_late = run.since + PATIENCE_SECONDS < view.now;
        match self {
            Self::Planned(plan) => {
                let is_planned = |choice: Id| plan.contains(&format!("{}.{choice}", story.name));
                let mut ways = story.scene(run.scene).into_iter().flat_map(|scene| story.ways_from(scene));
                let awaits_one =
                    ways.any(|way| matches!(way.on, Trigger::Choice(choice) if is_planned(choice)));
                let planned = choices.iter().copied().find(|&choice| is_planned(choice));
                planned.or(choices.first().copied().filter(|_| is_late || (is_there && !awaits_one)))
            }
            Self::Random(random) => {
                let choice = *choices.get(random.below(choices.len().max(1) as u32) as usize)?;
                (is_there || is_late || random.below(4) == 0).then_some(choice)
            }
        }
    }
}

fn linger(pilot: &mut BotPilot) -> Option<()> {
    pilot.hold(Controls { brake: true, ..Controls::default() }, 120)
}

/// Docks at the nearest other port.
fn move_on(pilot: &mut BotPilot) -> Option<()> {
    let here = pilot.space.visit().map(|_| pilot.space.scene().square());
    match pilot.nearest_port(|known| Some(known.sector) != here) {
        Some(port) => pilot.travel(port),
        None => pilot.change_name().or_else(|| linger(pilot)),
    }
}

/// Goes toward the scene's goal for a while, and does there what its ways wait for.
fn pursue(pilot: &mut BotPilot, story: &Story, run: &Run) -> Option<()> {
    let scene = story.scene(run.scene)?;
    let waits_for = |trigger: Trigger| story.ways_from(scene).any(|way| way.on == trigger);
    let goal = story::goal_of(&pilot.space.view(), run);
    let is_docked = whereabouts::is_at_port(&pilot.space);
    match (scene.goal, goal) {
        (Some(Spot::Ship(role)), Some(goal)) => {
            let fleet = run.fleet_of(role)?.id;
            let craft = pilot.seen().find(|craft| craft.side() == fleet)?;
            let ship = craft.id();
            match craft.ship().is_disabled() {
                false if waits_for(Trigger::Beaten(role)) || waits_for(Trigger::Boarding(role)) => {
                    pilot.attack(ship)
                }
                true if waits_for(Trigger::Boarding(role)) => pilot.board(ship).or_else(|| linger(pilot)),
                _ => pilot.make_for(goal.at + sim::Vec2::splat(150.0)),
            }
        }
        (Some(Spot::Berth(_)), Some(goal)) if !(is_docked && goal.sector == pilot.space.scene().square()) => {
            pilot.before(pilot.now() + 60, |pilot| pilot.dock(goal.sector)).or_else(|| linger(pilot))
        }
        (Some(Spot::Berth(_)), _) => linger(pilot),
        (_, Some(goal)) => pilot.cruise(goal),
        (_, None) => {
            let mut conditions = story.ways_from(scene).flat_map(|way| &way.conditions);
            let wants_port = waits_for(Trigger::Docking)
                || conditions.any(|condition| matches!(condition, Condition::Docked | Condition::InPort));
            if wants_port { move_on(pilot) } else { linger(pilot) }
        }
    }
}

/// One choice, or one stretch of flying, in a tale that is under way.
pub(super) fn read_on(pilot: &mut BotPilot, name: Id, taste: &mut Taste) -> Option<()> {
    let content = Arc::clone(pilot.space.content());
    let run = under_way(pilot, name)?;
    let (story, _) = run.script(&content)?;
    let choices = story::choices(&pilot.space.view(), &run);
    match taste.choose(pilot, story, &run, &choices) {
        Some(choice) => pilot.order(Command::Choose { story: name, choice }),
        None => pursue(pilot, story, &run),
    }
}

/// Drops every tale that is under way, but for those that are wanted.
pub(super) fn drop_others(pilot: &mut BotPilot, is_wanted: impl Fn(&Story) -> bool) {
    let content = Arc::clone(pilot.space.content());
    let runs = pilot.space.record().tales().iter().filter(|run| run.end.is_none());
    let others: Vec<Id> = runs
        .filter(|run| run.script(&content).is_some_and(|(story, _)| !is_wanted(story)))
        .map(|run| run.story)
        .collect();
    for name in others {
        pilot.order(Command::Drop(name));
    }
}

/// The game, and the dockings that the reader can go back to after a death, as a player would.
struct Reader {
    pilot: BotPilot,
    saves: Vec<BotPilot>,
    deaths: usize,
}

impl Reader {
    /// It waits longer after each death and avoids the place, and after every second one it goes back a docking further.
    fn load(&mut self) {
        self.deaths += 1;
        if self.deaths.is_multiple_of(2) && self.saves.len() > 1 {
            self.saves.pop();
        }
        let dead = std::mem::replace(&mut self.pilot, self.saves[self.saves.len() - 1].clone());
        let grave = dead.space.scene().square();
        if grave != self.pilot.space.scene().square() {
            self.pilot.shun(grave);
        }
        self.pilot.hold(Controls { brake: true, ..Controls::default() }, 400 * self.deaths as u32);
    }

    fn save(&mut self) {
        let is_new = self.saves.last().is_none_or(|save| save.now() < self.pilot.now());
        if is_new && whereabouts::is_in_port(&self.pilot.space) {
            for chore in [Command::Repair(true), Command::Rearm(true)] {
                self.pilot.order(chore);
            }
            if self.saves.len() == MOST_SAVES {
                self.saves.remove(0);
            }
            self.saves.push(self.pilot.clone());
        }
    }

    /// Reads on in the tale, or goes from port to port until it is offered.
    fn step(&mut self, tale: Id, taste: &mut Taste) {
        let pilot = &mut self.pilot;
        if under_way(pilot, tale).is_some() {
            read_on(pilot, tale, taste);
        } else {
            drop_others(pilot, |_| false);
            pilot.order(Command::Hear(tale)).or_else(|| move_on(pilot));
        }
    }

    fn end_of(&self, tale: Id) -> Option<Id> {
        Some(self.pilot.space.record().tale(tale)?.end?.0)
    }
}

/// Reads these tales in turn, on the gentle difficulty.
pub(crate) fn read(space: Space, tales: &[Id], mut taste: Taste) -> Reading {
    let began = space.galaxy().now();
    let mut pilot = BotPilot::new(space, began + LONGEST_SECONDS * tales.len() as u32);
    for command in [Command::SkipOpening(true), Command::Difficulty(Difficulty::Gentle)] {
        pilot.order(command);
    }
    let mut reader = Reader { saves: vec![pilot.clone()], pilot, deaths: 0 };
    let next = |reader: &Reader| tales.iter().copied().find(|&tale| reader.end_of(tale).is_none());
    for _ in 0..MOST_STEPS * tales.len() {
        let has_hope = reader.deaths <= MOST_DEATHS && reader.pilot.now() < reader.pilot.deadline;
        let Some(tale) = next(&reader).filter(|_| has_hope) else { break };
        reader.step(tale, &mut taste);
        while reader.pilot.space.death().is_some() && reader.deaths <= MOST_DEATHS {
            reader.load();
        }
        reader.save();
    }
    let place = |tale: Id| {
        let scene = reader.pilot.space.record().tale(tale).map_or("not offered", |run| &run.scene);
        format!("{tale} ({scene}), after {} deaths", reader.deaths)
    };
    Reading {
        ends: tales.iter().filter_map(|&tale| Some((tale, reader.end_of(tale)?))).collect(),
        stuck: next(&reader).map(place),
        seconds: reader.pilot.now().saturating_sub(began),
    }
}
