//! Stories as they are written: a cast, scenes, and the ways between them. `docs/stories.md` describes the format.

mod cast;

mod terms;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use space_news::Id;
use toml::Spanned;

use crate::Tuning;

pub use cast::{Casting, FleetFilter, PortFilter, PortOrder, StagedShip, VictimFilter};

pub use terms::{Amount, Condition, Effect, Fact, Spot, Trigger};

/// The role of the port that offers a story. Every story has it.
pub const GIVER: Id = Id::of("giver");
/// The end at which a story's pay is earned.
pub const DONE: Id = Id::of("done");
/// The end of a tale that has no port left to go on at, and that of a hail that is not answered.
pub const CUT_OFF: Id = Id::of("cut-off");
pub const UNANSWERED: Id = Id::of("unanswered");
/// The end of a story that the player drops.
pub const ABANDONED: Id = Id::of("abandoned");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StoryKind {
    #[default]
    Tale,
    /// A job counts toward being a state's champion, and only a limited number can be under way at once.
    Job,
    /// A career begins with the last opening that the packs define.
    Opening,
}

/// How a tale comes to the player. One that is not found in a bar begins by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// It takes its turn among the few that a bar offers at a time.
    Bar,
    Port,
    Hail,
    Wreck,
    Site,
    /// In quiet flight.
    Aboard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ambition {
    /// Credits in hand.
    Fortune,
    /// Jobs done for one state.
    Champion,
    /// Ships plundered since the last crime that the player knows to have been proved.
    Ghost,
}

impl Ambition {
    pub const ALL: [Self; 3] = [Self::Fortune, Self::Champion, Self::Ghost];

    pub fn goal(self, tuning: &Tuning) -> u32 {
        match self {
            Self::Fortune => tuning.ambition.fortune_credits,
            Self::Champion => tuning.ambition.champion_jobs,
            Self::Ghost => tuning.ambition.ghost_ships,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub name: Id,
    #[serde(default)]
    pub kind: StoryKind,
    /// If it is left out, every bar offers the tale.
    pub found: Option<Source>,
    /// The kinds of site at which it can be found. An empty list means any.
    #[serde(default)]
    pub sites: Vec<Id>,
    /// The run of chapters that it belongs to, and the chapter before it.
    pub thread: Option<Id>,
    pub follows: Option<Id>,
    /// How long after that chapter's end it is offered.
    #[serde(default)]
    pub pause_seconds: u32,
    /// It is its thread's last chapter, and the epilogue follows it.
    #[serde(default)]
    pub last: bool,
    /// It begins when this ambition's goal is met, and its end achieves it.
    pub ambition: Option<Ambition>,
    /// For each end, the choices that lead there, each as `STORY.CHOICE`. The built-in reader makes them.
    #[serde(default)]
    pub reading: BTreeMap<Id, Vec<String>>,
    /// The role or the person who makes the offer.
    pub speaker: Option<Id>,
    /// Strokes through points from -10 to 10.
    #[serde(default)]
    pub icon: Vec<Vec<(i8, i8)>>,
    #[serde(default)]
    pub(crate) cast: BTreeMap<Spanned<Id>, Casting>,
    /// The story's variables, with their first values.
    #[serde(default)]
    pub numbers: BTreeMap<Id, u32>,
    #[serde(default)]
    pub offer_if: Vec<Condition>,
    /// The chance that a port which could offer the story does so, in each period of `spell_seconds`.
    pub chance: Option<f32>,
    /// For how long after the story ends it is not offered again.
    pub rest_seconds: Option<u32>,
    /// The story is never offered again after it has ended.
    #[serde(default)]
    pub once: bool,
    #[serde(default)]
    pub pay: Pay,
    /// The effects of accepting the story.
    #[serde(default)]
    pub begin: Vec<Effect>,
    /// Ways that are open in every scene, and are tried before the scene's own.
    #[serde(default, rename = "way")]
    pub(crate) ways: Vec<Spanned<Way>>,
    /// The story begins with the first scene.
    #[serde(rename = "scene")]
    pub(crate) scenes: Vec<Spanned<Scene>>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pay {
    pub credits: u32,
    /// Extra credits for each sector between the giver and the story's place.
    pub per_jump: u32,
    /// Extra credits for each point of strength that the cast's first fleet was last seen to have.
    pub per_strength: u32,
    /// The port in this role's sector will pay too.
    pub also_at: Option<Id>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub name: Id,
    /// Where the marks on the map and on the screen point.
    pub goal: Option<Spot>,
    /// The role or the person whose words the scene is.
    pub speaker: Option<Id>,
    /// In this scene the work is done, and the player has only to return to the giver.
    #[serde(default)]
    pub homeward: bool,
    /// In an opening, the name of what the scene teaches, as bots are told it.
    pub lesson: Option<Id>,
    /// The player must leave port to make progress in this scene.
    #[serde(default)]
    pub in_flight: bool,
    /// The scene has no text, and only waits for one of its ways.
    #[serde(default)]
    pub silent: bool,
    #[serde(default, rename = "way")]
    pub(crate) ways: Vec<Spanned<Way>>,
}

/// A way on from a scene. With neither `to` nor `end`, the story stays in the scene.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Way {
    #[serde(default)]
    pub on: Trigger,
    #[serde(default, rename = "if")]
    pub conditions: Vec<Condition>,
    #[serde(default, rename = "do")]
    pub effects: Vec<Effect>,
    /// Who says its lines and its end, if that is not the scene's speaker.
    pub speaker: Option<Id>,
    pub to: Option<Id>,
    pub end: Option<Id>,
}

impl Story {
    /// The story's roles in the order in which they are written, which is also the order in which they are filled.
    pub fn roles(&self) -> Vec<(Id, &Casting)> {
        let mut roles: Vec<_> = self.cast.iter().collect();
        sim::sort_by_key(&mut roles, |(role, _)| role.span().start);
        roles.into_iter().map(|(role, casting)| (*role.get_ref(), casting)).collect()
    }

    pub fn casting(&self, role: Id) -> Option<&Casting> {
        self.cast.iter().find(|(name, _)| *name.get_ref() == role).map(|(_, casting)| casting)
    }

    pub fn first_scene(&self) -> &Scene {
        self.scenes[0].get_ref()
    }

    pub fn scene(&self, name: Id) -> Option<&Scene> {
        self.scenes.iter().map(Spanned::get_ref).find(|scene| scene.name == name)
    }

    pub fn scenes(&self) -> impl Iterator<Item = &Scene> {
        self.scenes.iter().map(Spanned::get_ref)
    }

    pub fn all_ways(&self) -> impl Iterator<Item = &Way> {
        self.ways.iter().chain(self.scenes().flat_map(|scene| &scene.ways)).map(Spanned::get_ref)
    }

    /// The ends that its ways lead to, each once.
    pub fn ends(&self) -> BTreeSet<Id> {
        self.all_ways().filter_map(|way| way.end).collect()
    }

    /// Whether any of its ways asks what a port has heard.
    pub fn turns_on_news(&self) -> bool {
        let mut parts = self.all_ways().flat_map(|way| &way.conditions).flat_map(Condition::parts);
        parts.any(|part| matches!(part, Condition::PortKnows(_)))
    }

    /// The officer who may join the ship in it.
    pub fn recruit(&self) -> Option<Id> {
        self.all_ways().flat_map(|way| &way.effects).find_map(|effect| match *effect {
            Effect::Join(person) => Some(person),
            _ => None,
        })
    }

    /// Whether a player who drops it can take it up again where it was.
    pub fn is_chapter(&self) -> bool {
        self.thread.is_some() || self.ambition.is_some()
    }

    pub fn ways_from<'a>(&'a self, scene: &'a Scene) -> impl Iterator<Item = &'a Way> {
        self.ways.iter().chain(&scene.ways).map(Spanned::get_ref)
    }
}

/// The names of a story's messages.
pub mod message {
    use space_news::Id;

    pub fn title(story: Id) -> String {
        format!("story-{story}")
    }

    /// The message for a scene, or for a line that is said.
    pub fn text(story: Id, name: Id) -> String {
        format!("story-{story}-{name}")
    }

    /// The message for the offer. If a story has none, the offer shows the first scene's text.
    pub fn offer(story: Id) -> String {
        format!("story-{story}-offer")
    }

    pub fn choice(story: Id, choice: Id) -> String {
        format!("story-{story}-choice-{choice}")
    }

    /// What the epilogue says of a story that had this end. It may be left out.
    pub fn fate(story: Id, end: Id) -> String {
        format!("story-{story}-fate-{end}")
    }

    /// A word as a paper prints it.
    pub fn word(name: Id) -> String {
        format!("word-{name}")
    }

    /// What really happened, if the word is false.
    pub fn truth(name: Id) -> String {
        format!("word-{name}-truth")
    }

    pub fn thread(name: Id) -> String {
        format!("thread-{name}")
    }

    /// The messages for an end: the story's own, and then the fallback that all stories share.
    pub fn end(story: Id, end: Id) -> [String; 2] {
        [format!("story-{story}-end-{end}"), format!("end-{end}")]
    }
}
