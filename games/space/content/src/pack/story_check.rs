//! Finds what is wrong with a story before it is ever played.

use space_news::{Good, Id};
use toml::Spanned;

use super::messages::Index;
use super::story_messages::{COMMON_VARIABLES, check_messages};
use super::story_paths::check_paths;
use crate::fault::{Source, within};
use crate::story::{
    Amount, Casting, Condition, Effect, Fact, GIVER, Spot, StagedShip, Story, StoryKind, Trigger, Way,
};
use crate::{Content, Stat, Unknown};

const MOST_SCENES: usize = 100;
const MOST_WAYS: usize = 40;
const MOST_ROLES: usize = 12;
const MOST_CREDITS: u32 = 1_000_000;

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

fn known<T>(found: Result<T, Unknown>) -> Checked {
    found.map(drop).map_err(|unknown| unknown.to_string())
}

impl Checker<'_> {
    fn role(&self, role: Id, need: Need) -> Checked {
        let casting = if role == GIVER { Some(&Casting::Seat) } else { self.story.casting(role) };
        let Some(casting) = casting else {
            let roles = self.story.roles().into_iter().map(|(role, _)| role);
            return Err(Unknown::new("role", &role, [GIVER].into_iter().chain(roles)).to_string());
        };
        let is_port =
            matches!(casting, Casting::Port(_) | Casting::Seat | Casting::Home | Casting::AsIn { .. });
        let is_fleet = matches!(
            casting,
            Casting::Fleet(_)
                | Casting::DockedConvoy
                | Casting::Victim(_)
                | Casting::Ship(_)
                | Casting::Caller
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
            &Casting::AsIn { story, role } => {
                let story = self.content.story(&story).map_err(|unknown| unknown.to_string())?;
                Checker { story, ..*self }.role(role, Need::Port)
            }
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
            | RelayCut | DefenceDestroyed | TipSold | Lie | Search => Ok(()),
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
            Word(word) => self.word(word),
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
            Ended(ends) => ends.iter().try_for_each(|(story, end)| self.end(*story, *end)),
            Aboard(person) => self.officer(*person),
            Past(past) => known(self.content.past(past)),
            InDebt | Planet(_) | Welcome | Suspected => Ok(()),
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
            SetOnYou(role) | SendRaiding(role) | CallOff(role) => self.role(role, Need::Staged),
            FinishOff { victim, by } => self.role(victim, Need::Staged).and(self.role(by, Need::Staged)),
            Hush(word) => self.word(word),
            Shock(shock) => known(self.content.shock(&shock)),
            Rumour { shock, about } => known(self.content.shock(&shock)).and(self.role(about, Need::Port)),
            Join(person) | Part(person) => self.officer(person),
            Outfit(name) => match self.content.outfit(&name) {
                Ok(outfit) if !outfit.rare => {
                    Err(format!("{name} is not rare, and so cannot go into the locker"))
                }
                found => known(found),
            },
            Find(credits) | Lose(credits) | Owe(credits) | Forgive(credits) => {
                within("credits", credits, 1..=MOST_CREDITS)
            }
            Salvage(ref goods) => self.goods(goods.keys()),
            Chart(jumps) => within("the chart's sectors", jumps, 1..=32),
            Tell(_) | Learn(_) | Repair | Lead => Ok(()),
            Say(_) | TakeMail | DeliverMail | LandRefugees | MendRelay | BlowUpDefence => Ok(()),
        }
    }

    /// A word can be asked about only if some story sets it going.
    fn word(&self, word: Id) -> Checked {
        let mut effects = self
            .content
            .stories()
            .iter()
            .flat_map(|story| story.begin.iter().chain(story.all_ways().flat_map(|way| &way.effects)));
        if effects.any(|effect| matches!(*effect, Effect::Tell(told) | Effect::Learn(told) if told == word)) {
            Ok(())
        } else {
            Err(format!("no story tells or learns the word {word}"))
        }
    }

    fn end(&self, story: Id, end: Id) -> Checked {
        let ends = self.content.story(&story).map_err(|unknown| unknown.to_string())?.ends();
        if ends.contains(&end) { Ok(()) } else { Err(Unknown::new("end", &end, ends).to_string()) }
    }

    fn officer(&self, name: Id) -> Checked {
        match self.content.person(&name) {
            Ok(person) if person.officer.is_none() => Err(format!("{name} is not an officer")),
            found => known(found),
        }
    }

    fn speaker(&self, speaker: Option<Id>) -> Checked {
        match speaker {
            Some(name) if name != GIVER && self.story.casting(name).is_none() => {
                known(self.content.person(&name))
            }
            _ => Ok(()),
        }
    }

    /// A choice is written `STORY.CHOICE`.
    fn planned_choice(&self, written: &str) -> Checked {
        let (story, choice) =
            written.split_once('.').ok_or_else(|| format!("{written:.70?} is not STORY.CHOICE"))?;
        let story = self.content.story(story).map_err(|unknown| unknown.to_string())?;
        if story.all_ways().any(|way| matches!(way.on, Trigger::Choice(name) if *name == *choice)) {
            Ok(())
        } else {
            Err(format!("{} has no choice {choice:.40?}", story.name))
        }
    }

    fn place_among_stories(&self) -> Checked {
        let story = self.story;
        if story.kind != StoryKind::Tale && (story.found.is_some() || story.is_chapter()) {
            return Err("only a tale has `found`, `thread` or `ambition`".to_owned());
        } else if story.thread.is_none() && (story.follows.is_some() || story.last) {
            return Err("a story with `follows` or `last` needs a `thread`".to_owned());
        }
        if let Some(earlier) = story.follows {
            known(self.content.story(&earlier))?;
        }
        story.sites.iter().try_for_each(|site| known(self.content.secret(site)))?;
        for (&end, choices) in &story.reading {
            self.end(story.name, end)?;
            choices.iter().try_for_each(|choice| self.planned_choice(choice))?;
        }
        self.speaker(story.speaker)
    }

    fn way(&self, way: &Way) -> Checked {
        self.speaker(way.speaker)?;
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
        self.place_among_stories()?;
        story.pay.also_at.map_or(Ok(()), |role| self.role(role, Need::Party))?;
        story.offer_if.iter().try_for_each(|condition| self.condition(condition))?;
        story.begin.iter().try_for_each(|effect| self.effect(effect))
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
        source.check(scene, checker.speaker(scene.get_ref().speaker));
        source.check(scene, scene.get_ref().goal.map_or(Ok(()), |goal| checker.spot(goal)));
    }
    for way in story.ways.iter().chain(story.scenes.iter().flat_map(|scene| &scene.get_ref().ways)) {
        source.check(way, checker.way(way.get_ref()));
    }
    check_paths(story, source);
    check_messages(written, source, index);
}
