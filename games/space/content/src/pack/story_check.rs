//! Finds what is wrong with a story before it is ever played.

use std::collections::BTreeSet;

use space_news::{Good, Id};
use toml::Spanned;

use super::messages::Index;
use crate::fault::{Source, within};
use crate::story::{
    Amount, Casting, Condition, Effect, Fact, GIVER, Scene, Spot, StagedShip, Story, Trigger, Way, message,
};
use crate::{Content, Stat, Unknown};

const MOST_SCENES: usize = 100;
const MOST_WAYS: usize = 40;
const MOST_ROLES: usize = 12;
const MOST_CREDITS: u32 = 1_000_000;
/// The variables that every message of a story may use, besides the story's roles and numbers.
const COMMON_VARIABLES: [&str; 8] = ["pay", "you", "thrust", "brake", "left", "right", "fire", "bomb"];

type Checked = Result<(), String>;

/// What a role must be cast as, to suit the place where it is used.
#[derive(Clone, Copy, PartialEq)]
enum Need {
    Port,
    Fleet,
    /// A port or a fleet.
    Party,
    Good,
    Staged,
}

struct Checker<'a> {
    story: &'a Story,
    content: &'a Content,
}

impl Checker<'_> {
    fn role(&self, role: Id, need: Need) -> Checked {
        let casting = if role == GIVER { Some(&Casting::Seat) } else { self.story.casting(role) };
        let Some(casting) = casting else {
            let roles = self.story.roles().into_iter().map(|(role, _)| role);
            return Err(Unknown::new("role", &role, [GIVER].into_iter().chain(roles)).to_string());
        };
        let is_port = matches!(casting, Casting::Port(_) | Casting::Seat);
        let is_fleet = matches!(
            casting,
            Casting::Fleet(_) | Casting::DockedConvoy | Casting::Victim(_) | Casting::Ship(_)
        );
        let (suits, wanted) = match need {
            Need::Port => (is_port, "a port"),
            Need::Fleet => (is_fleet, "a fleet or a ship"),
            Need::Party => (is_port || is_fleet, "a port, a fleet or a ship"),
            Need::Good => (matches!(casting, Casting::DearestAt(_)), "a good"),
            Need::Staged => (matches!(casting, Casting::Ship(_)), "a staged ship"),
        };
        if suits {
            Ok(())
        } else {
            Err(format!("the role {role} is used as {wanted}, and is not cast as one"))
        }
    }

    fn number(&self, name: Id) -> Checked {
        if self.story.numbers.contains_key(&name) {
            Ok(())
        } else {
            Err(format!("there is no number {name:?} in the story's numbers"))
        }
    }

    fn goods<'a>(&self, mut goods: impl Iterator<Item = &'a Good>) -> Checked {
        goods.try_for_each(|&good| self.content.ware(good).map(drop)).map_err(|unknown| unknown.to_string())
    }

    fn casting(&self, role: Id, casting: &Casting) -> Checked {
        if role == GIVER || COMMON_VARIABLES.contains(&&*role) || self.story.numbers.contains_key(&role) {
            return Err(format!("the name {role} is taken, and cannot be a role's"));
        }
        match casting {
            &Casting::DearestAt(port) => {
                self.role(port, Need::Port)?;
                let mut earlier =
                    self.story.roles().into_iter().map(|(name, _)| name).take_while(|&name| name != role);
                if port == GIVER || earlier.any(|name| name == port) {
                    Ok(())
                } else {
                    Err(format!("{port} must be cast before {role}"))
                }
            }
            Casting::Ship(ship) => self.staged_ship(ship),
            _ => Ok(()),
        }
    }

    fn staged_ship(&self, ship: &StagedShip) -> Checked {
        let hull = self.content.hull(&ship.hull).map_err(|unknown| unknown.to_string())?;
        let listed = ship.outfits.iter().flatten().map(|name| self.content.outfit(name).cloned());
        let listed: Vec<_> = listed.collect::<Result<_, _>>().map_err(|unknown| unknown.to_string())?;
        let outfits = if ship.outfits.is_some() { &listed } else { &hull.stock };
        hull.check_fit(outfits).map_err(|misfit| misfit.to_string())?;
        let stat = |stat| outfits.iter().fold(hull.gives[stat], |sum, outfit| sum + outfit.gives[stat]);
        within("the damage to its hull", f32::from(ship.damage[2]), 0.0..=stat(Stat::Hull) - 1.0)?;
        within(
            "its cargo",
            ship.cargo.values().map(|&tonnes| u32::from(tonnes)).sum(),
            0..=stat(Stat::Hold) as u32,
        )?;
        within("credits", ship.credits, 0..=MOST_CREDITS)?;
        self.goods(ship.cargo.keys())?;
        if !hull.role.is_ship() {
            return Err(format!("{} is not a ship", hull.name));
        }
        if [StagedShip::FREE, StagedShip::PIRATES].contains(&ship.flag) {
            Ok(())
        } else {
            self.role(ship.flag, Need::Party)
        }
    }

    fn spot(&self, spot: Spot) -> Checked {
        match spot {
            Spot::Berth(role) | Spot::Planet(role) | Spot::Search(role) | Spot::Outskirts(role) => {
                self.role(role, Need::Party)
            }
            Spot::Relay(role) | Spot::BesideRelay(role) => self.role(role, Need::Port),
            Spot::Ship(role) => self.role(role, Need::Fleet),
            Spot::Rocks | Spot::Ahead(_) => Ok(()),
        }
    }

    fn trigger(&self, trigger: Trigger) -> Checked {
        use Trigger::*;
        match trigger {
            Delivery(role) => self.role(role, Need::Good),
            Testimony(role) | ScoopOf(role) | BoxTaken(role) | Beaten(role) | Boarding(role)
            | Docks(role) => self.role(role, Need::Fleet),
            AnyTime | Second | Choice(_) | Docking | Refit | Sale | HaulSold | RockBroken | Scoop
            | RelayCut | DefenceDestroyed => Ok(()),
        }
    }

    fn fact(&self, fact: Fact) -> Checked {
        use Fact::*;
        match fact {
            ChangedHands(role) | RelayWorks(role) | RelayCut(role) | Undefended(role) => {
                self.role(role, Need::Port)
            }
            AtPeace(one, other) | Named { culprit: one, victim: other } => {
                self.role(one, Need::Party).and(self.role(other, Need::Party))
            }
            Wrecked(role) => self.role(role, Need::Fleet),
            Wronged(role) | BlamesYou(role) => self.role(role, Need::Party),
        }
    }

    fn condition(&self, condition: &Condition) -> Checked {
        use Condition::*;
        match condition {
            Not(condition) => self.condition(condition),
            Any(conditions) => conditions.iter().try_for_each(|condition| self.condition(condition)),
            &At(role) => self.role(role, Need::Party),
            &Near { spot, .. } => self.spot(spot),
            Carrying(goods) => self.goods(goods.keys()),
            &InSight(role) | &Able(role) | &BoxInSight(role) => self.role(role, Need::Fleet),
            AtLeast(numbers) => numbers.iter().try_for_each(|(&name, amount)| match *amount {
                Amount::Exactly(_) => self.number(name),
                Amount::Named(other) => self.number(name).and(self.number(other)),
            }),
            &YouKnow(fact) | &PortKnows(fact) => self.fact(fact),
            Docked | InPort | StatePort | InFlight | TurnedAway | SlowerThan(_) | Dark | Named | Room(_)
            | Credits(_) | Seconds(_) => Ok(()),
        }
    }

    fn effect(&self, effect: &Effect) -> Checked {
        use Effect::*;
        match *effect {
            Count(name) => self.number(name),
            Set(ref numbers) => numbers.keys().try_for_each(|&name| self.number(name)),
            Reward(credits) | Gift(credits) | Spend(credits) => within("credits", credits, 1..=MOST_CREDITS),
            Load(ref goods) | UseUp(ref goods) => self.goods(goods.keys()),
            Collect { from: role, .. }
            | TakeWitness(role)
            | TellOf(role)
            | HushUp(role)
            | SeizeMail(role)
            | CastOff(role)
            | AskCourse(role) => self.role(role, Need::Fleet),
            Record { victim, .. } => self.role(victim, Need::Party),
            BoardRefugees(tonnes) => within("the refugees' tonnes", tonnes, 1..=1000),
            BringIn { role, at, .. } => self.role(role, Need::Staged).and(self.spot(at)),
            SetOnYou(role) | SendRaiding(role) => self.role(role, Need::Staged),
            FinishOff { victim, by } => self.role(victim, Need::Staged).and(self.role(by, Need::Staged)),
            Say(_) | TakeMail | DeliverMail | LandRefugees | MendRelay | BlowUpDefence => Ok(()),
        }
    }

    fn way(&self, way: &Way) -> Checked {
        self.trigger(way.on)?;
        way.conditions.iter().try_for_each(|condition| self.condition(condition))?;
        way.effects.iter().try_for_each(|effect| self.effect(effect))?;
        match (way.to, way.end) {
            (Some(_), Some(_)) => Err("a way has `to` or `end`, and not both".to_owned()),
            (Some(to), None) if self.story.scene(to).is_none() => {
                Err(Unknown::new("scene", &to, self.story.scenes.iter().map(|scene| scene.get_ref().name))
                    .to_string())
            }
            (None, None) if way.on == Trigger::AnyTime => {
                Err("a way with no `on` needs `to` or `end`, or it would be taken for ever".to_owned())
            }
            _ => Ok(()),
        }
    }

    fn terms(&self) -> Checked {
        let story = self.story;
        within("the number of scenes", story.scenes.len(), 1..=MOST_SCENES)?;
        within("the number of roles", story.cast.len(), 0..=MOST_ROLES)?;
        within("chance", story.chance.unwrap_or(1.0), 0.0..=1.0)?;
        within("credits", story.pay.credits, 0..=MOST_CREDITS)?;
        within("per_jump", story.pay.per_jump, 0..=MOST_CREDITS / 100)?;
        within("per_strength", story.pay.per_strength, 0..=1000)?;
        for scene in &story.scenes {
            within(
                "the number of ways from a scene",
                story.ways_from(scene.get_ref()).count(),
                0..=MOST_WAYS,
            )?;
        }
        story.pay.also_at.map_or(Ok(()), |role| self.role(role, Need::Party))?;
        story.offer_if.iter().try_for_each(|condition| self.condition(condition))?;
        story.begin.iter().try_for_each(|effect| self.effect(effect))
    }
}

fn reachable_from<'a>(story: &'a Story, first: &'a Scene) -> Vec<&'a Scene> {
    let mut reached = vec![first];
    let mut next = 0;
    while let Some(&scene) = reached.get(next) {
        for to in story.ways_from(scene).filter_map(|way| story.scene(way.to?)) {
            if reached.iter().all(|known| known.name != to.name) {
                reached.push(to);
            }
        }
        next += 1;
    }
    reached
}

fn check_paths(story: &Story, source: Source<'_>) {
    let reached = reachable_from(story, story.first_scene());
    let mut names = BTreeSet::new();
    for written in &story.scenes {
        let scene = written.get_ref();
        let name = scene.name;
        let onward = reachable_from(story, scene);
        // A scene needs a way on of its own, since the ways that all scenes share are for things going wrong.
        let has_own_way = scene.ways.iter().any(|way| way.get_ref().to.or(way.get_ref().end).is_some());
        let can_end = onward.iter().flat_map(|scene| story.ways_from(scene)).any(|way| way.end.is_some());
        if !names.insert(name) {
            source.fault(written, format!("there is a scene {name:?} already"));
        } else if reached.iter().all(|known| known.name != name) {
            source.fault(written, format!("the scene {name:?} cannot be reached: no way leads to it"));
        } else if !has_own_way {
            source.fault(
                written,
                format!("the scene {name:?} has no way on: it needs a way with `to` or `end`"),
            );
        } else if !can_end {
            source.fault(written, format!("the scene {name:?} has no way on to any end"));
        }
    }
}

/// Checks that a story's messages exist, and speak only of what the story has.
struct Proofreader<'a> {
    story: Id,
    variables: Vec<String>,
    source: Source<'a>,
    index: &'a Index<'a>,
}

impl Proofreader<'_> {
    fn read(&self, names: &[String]) {
        for message in self.index.find(names).into_iter().flat_map(|languages| languages.values()) {
            if let Some(stray) =
                message.variables.iter().find(|&used| self.variables.iter().all(|known| known != used))
            {
                message.source.fault_at(message.offset, Unknown::new("variable", stray, &self.variables));
            }
        }
    }

    fn require<T>(&self, names: &[String], at: &Spanned<T>) {
        self.index.require(names, self.source, at);
        self.read(names);
    }

    fn require_lines<T>(&self, effects: &[Effect], at: &Spanned<T>) {
        for effect in effects {
            if let &Effect::Say(line) = effect {
                self.require(&[message::text(self.story, line)], at);
            }
        }
    }
}

fn check_messages<'a>(written: &Spanned<Story>, source: Source<'a>, index: &'a Index<'a>) {
    let story = written.get_ref();
    let mut variables: Vec<String> = COMMON_VARIABLES.map(String::from).into();
    variables.extend(story.numbers.keys().map(Id::to_string));
    for role in story.roles().into_iter().map(|(role, _)| role).chain([GIVER]) {
        variables.extend([role.to_string(), format!("{role}-sector")]);
    }
    let reader = Proofreader { story: story.name, variables, source, index };
    reader.read(&[message::title(story.name)]);
    reader.read(&[message::offer(story.name)]);
    reader.require_lines(&story.begin, written);
    for scene in story.scenes.iter().filter(|scene| !scene.get_ref().silent) {
        reader.require(&[message::text(story.name, scene.get_ref().name)], scene);
    }
    for way in story.ways.iter().chain(story.scenes.iter().flat_map(|scene| &scene.get_ref().ways)) {
        reader.require_lines(&way.get_ref().effects, way);
        if let Trigger::Choice(choice) = way.get_ref().on {
            reader.require(&[message::choice(story.name, choice)], way);
        }
        if let Some(end) = way.get_ref().end {
            reader.require(&message::end(story.name, end), way);
        }
    }
}

pub(crate) fn check<'a>(
    written: &Spanned<Story>,
    content: &Content,
    source: Source<'a>,
    index: &'a Index<'a>,
) {
    let story = written.get_ref();
    let checker = Checker { story, content };
    if source.check(written, checker.terms()).is_none() {
        return;
    }
    for (role, casting) in &story.cast {
        source.check(role, checker.casting(*role.get_ref(), casting));
    }
    for scene in &story.scenes {
        source.check(scene, scene.get_ref().goal.map_or(Ok(()), |goal| checker.spot(goal)));
    }
    for way in story.ways.iter().chain(story.scenes.iter().flat_map(|scene| &scene.get_ref().ways)) {
        source.check(way, checker.way(way.get_ref()));
    }
    check_paths(story, source);
    check_messages(written, source, index);
}
