//! Stories as they are written: a cast, scenes, and the ways between them. `docs/stories.md` describes the format.

mod cast;

mod terms;

use std::collections::BTreeMap;

use serde::Deserialize;
use space_news::Id;
use toml::Spanned;

pub use cast::{Casting, FleetFilter, PortFilter, PortOrder, StagedShip, VictimFilter};

pub use terms::{Amount, Condition, Effect, Fact, Spot, Trigger};

/// The role of the port that offers a story. Every story has it.
pub const GIVER: Id = Id::of("giver");
/// The end at which a story's pay is earned.
pub const DONE: Id = Id::of("done");
/// The end of a story that the player drops.
pub const ABANDONED: Id = Id::of("abandoned");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StoryKind {
    #[default]
    Tale,
    /// It counts toward being a state's champion, and only so many can be under way.
    Job,
    /// A career begins with the last of these that the packs define.
    Opening,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub name: Id,
    #[serde(default)]
    pub kind: StoryKind,
    #[serde(default)]
    pub(crate) cast: BTreeMap<Spanned<Id>, Casting>,
    /// Its variables, with their first values.
    #[serde(default)]
    pub numbers: BTreeMap<Id, u32>,
    #[serde(default)]
    pub offer_if: Vec<Condition>,
    /// That a port which could offer it does so, in any one spell of time.
    pub chance: Option<f32>,
    /// For how long after its end it is not offered again.
    pub rest_seconds: Option<u32>,
    /// It is never offered again.
    #[serde(default)]
    pub once: bool,
    #[serde(default)]
    pub pay: Pay,
    /// What happens as it is accepted.
    #[serde(default)]
    pub begin: Vec<Effect>,
    /// These are open in every scene, and are tried before the scene's own.
    #[serde(default, rename = "way")]
    pub(crate) ways: Vec<Spanned<Way>>,
    /// It begins with the first.
    #[serde(rename = "scene")]
    pub(crate) scenes: Vec<Spanned<Scene>>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pay {
    pub credits: u32,
    /// For each sector between the giver and the story's place.
    pub per_jump: u32,
    /// For each point of strength that the cast's first fleet was last seen to have.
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
    /// The work is done, and the giver waits.
    #[serde(default)]
    pub homeward: bool,
    /// Of an opening: what a bot is told that the scene teaches.
    pub lesson: Option<Id>,
    /// It cannot be got on with in port.
    #[serde(default)]
    pub in_flight: bool,
    /// It has no text, and only waits.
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
    pub to: Option<Id>,
    pub end: Option<Id>,
}

impl Story {
    /// In the order in which they are written, which is that in which they are filled.
    pub fn roles(&self) -> Vec<(Id, &Casting)> {
        let mut roles: Vec<_> = self.cast.iter().collect();
        roles.sort_by_key(|(role, _)| role.span().start);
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

    /// Of a scene, or of a line that is said.
    pub fn text(story: Id, name: Id) -> String {
        format!("story-{story}-{name}")
    }

    /// Without it, the offer shows the first scene.
    pub fn offer(story: Id) -> String {
        format!("story-{story}-offer")
    }

    pub fn choice(story: Id, choice: Id) -> String {
        format!("story-{story}-choice-{choice}")
    }

    /// The story's own, and the one that all stories share.
    pub fn end(story: Id, end: Id) -> [String; 2] {
        [format!("story-{story}-end-{end}"), format!("end-{end}")]
    }
}
