//! Everything that the packs say, as one value.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use space_news::{Good, Id};

use crate::pack::{self, Faults, Messages, Pack, Renames, Tally};
use crate::story::Story;
use crate::{
    Conditions, Design, Entry, Hull, Legend, Names, Outfit, Part, Past, Person, PlanetKind, SecretKind,
    SectorKind, Services, Shock, Tuning, Unknown, Ware,
};

#[derive(Clone)]
pub struct Content {
    pub(crate) tallies: Vec<Tally>,
    pub(crate) hulls: Vec<Entry<Hull>>,
    pub(crate) outfits: Vec<Entry<Outfit>>,
    /// Stand-ins for hulls that a save has from packs that are off. Nothing new is ever built from these.
    pub(crate) stand_in_hulls: Vec<Entry<Hull>>,
    pub(crate) stand_in_outfits: Vec<Entry<Outfit>>,
    pub(crate) wares: Vec<Arc<Ware>>,
    pub(crate) stories: Arc<[Story]>,
    pub(crate) shocks: Vec<Shock>,
    pub(crate) secrets: Vec<SecretKind>,
    pub(crate) people: Vec<Person>,
    pub(crate) pasts: Vec<Past>,
    pub(crate) services: [Services; PlanetKind::ALL.len()],
    pub(crate) conditions: [Conditions; SectorKind::ALL.len()],
    pub(crate) designs: BTreeMap<Design, Vec<Vec<Entry<Hull>>>>,
    pub(crate) parts: BTreeMap<Part, Entry<Hull>>,
    pub(crate) legend: Legend,
    pub(crate) names: Names,
    pub(crate) renames: Renames,
    pub(crate) tuning: Arc<Tuning>,
    pub(crate) messages: Vec<Messages>,
}

impl fmt::Debug for Content {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.tallies.iter().map(|pack| pack.name)).finish()
    }
}

impl Content {
    pub fn base() -> Arc<Self> {
        Self::with_packs(&[]).expect("a test reads the base pack")
    }

    /// Loads the base game, and then each pack in turn. A later definition of a name replaces an earlier one.
    pub fn with_packs(packs: &[Pack]) -> Result<Arc<Self>, Faults> {
        pack::load(packs).map(Arc::new)
    }

    /// How much each pack contains, the base game first.
    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    /// A thread's chapters, from the first to the last.
    pub fn chapters(&self, thread: Id) -> Vec<&Story> {
        let after = |earlier: Option<Id>| {
            self.stories().iter().find(|story| story.thread == Some(thread) && story.follows == earlier)
        };
        std::iter::successors(after(None), |chapter| after(Some(chapter.name))).collect()
    }

    pub fn is_base_game(&self) -> bool {
        self.tallies.len() == 1
    }

    pub fn hulls(&self) -> &[Entry<Hull>] {
        &self.hulls
    }

    pub fn outfits(&self) -> &[Entry<Outfit>] {
        &self.outfits
    }

    pub fn wares(&self) -> &[Arc<Ware>] {
        &self.wares
    }

    pub fn goods(&self) -> impl DoubleEndedIterator<Item = Good> + Clone {
        self.wares.iter().map(|ware| ware.good)
    }

    pub fn hull(&self, name: &str) -> Result<&Entry<Hull>, Unknown> {
        let found = self.hulls.iter().find(|hull| *hull.name == *name);
        found.ok_or_else(|| Unknown::new("hull", name, self.hulls.iter().map(|hull| hull.name)))
    }

    pub fn outfit(&self, name: &str) -> Result<&Entry<Outfit>, Unknown> {
        let found = self.outfits.iter().find(|outfit| *outfit.name == *name);
        found.ok_or_else(|| Unknown::new("outfit", name, self.outfits.iter().map(|outfit| outfit.name)))
    }

    pub fn ware(&self, good: Good) -> Result<&Ware, Unknown> {
        let found = self.wares.iter().find(|ware| ware.good == good).map(Arc::as_ref);
        found.ok_or_else(|| Unknown::new("good", &good.0, self.goods().map(|good| good.0)))
    }

    /// A good's price at a port that has just the stock that it needs. A good whose pack is off is worth nothing.
    pub fn usual_price(&self, good: Good) -> u32 {
        self.wares.iter().find(|ware| ware.good == good).map_or(0, |ware| ware.price)
    }

    pub fn stories(&self) -> &[Story] {
        &self.stories
    }

    pub fn story(&self, name: &str) -> Result<&Story, Unknown> {
        let found = self.stories.iter().find(|story| *story.name == *name);
        found.ok_or_else(|| Unknown::new("story", name, self.stories.iter().map(|story| story.name)))
    }

    pub fn shocks(&self) -> &[Shock] {
        &self.shocks
    }

    pub fn shock(&self, name: &str) -> Result<&Shock, Unknown> {
        let found = self.shocks.iter().find(|shock| *shock.name == *name);
        found.ok_or_else(|| Unknown::new("shock", name, self.shocks.iter().map(|shock| shock.name)))
    }

    pub fn secrets(&self) -> &[SecretKind] {
        &self.secrets
    }

    pub fn secret(&self, name: &str) -> Result<&SecretKind, Unknown> {
        let found = self.secrets.iter().find(|kind| *kind.name == *name);
        found.ok_or_else(|| Unknown::new("site", name, self.secrets.iter().map(|kind| kind.name)))
    }

    pub fn people(&self) -> &[Person] {
        &self.people
    }

    pub fn person(&self, name: &str) -> Result<&Person, Unknown> {
        let found = self.people.iter().find(|person| *person.name == *name);
        found.ok_or_else(|| Unknown::new("person", name, self.people.iter().map(|person| person.name)))
    }

    /// The first is the one that a career has unless another is chosen.
    pub fn pasts(&self) -> &[Past] {
        &self.pasts
    }

    pub fn past(&self, name: &str) -> Result<&Past, Unknown> {
        let found = self.pasts.iter().find(|past| *past.name == *name);
        found.ok_or_else(|| Unknown::new("past", name, self.pasts.iter().map(|past| past.name)))
    }

    pub fn services(&self, kind: PlanetKind) -> &Services {
        &self.services[kind as usize]
    }

    pub fn conditions(&self, kind: SectorKind) -> Conditions {
        self.conditions[kind as usize]
    }

    /// The fleets that can be built to a design, each as a list of hulls.
    pub fn designs(&self, design: Design) -> &[Vec<Entry<Hull>>] {
        &self.designs[&design]
    }

    pub fn part(&self, part: Part) -> &Entry<Hull> {
        &self.parts[&part]
    }

    pub fn legend(&self) -> &Legend {
        &self.legend
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn renames(&self) -> &Renames {
        &self.renames
    }

    pub fn tuning(&self) -> &Arc<Tuning> {
        &self.tuning
    }

    /// Every Fluent file, the base game's first.
    pub fn messages(&self) -> &[Messages] {
        &self.messages
    }
}
