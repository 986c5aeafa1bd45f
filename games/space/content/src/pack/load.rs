//! Reads packs into a [`Content`]: first every file, and then what each name in them refers to.

use std::collections::BTreeMap;
use std::sync::Arc;

use space_news::Id;
use toml::Spanned;

use super::file::{self, File};
use super::messages::Index;
use super::{Faults, MANIFEST, Pack, Rename, Renames, Source, Tally, within};
use crate::catalogue::Plan;
use crate::fault::Found;
use crate::story::StoryKind;
use crate::{
    Content, Design, Entry, Hull, Legend, Listed, Names, Origin, Outfit, OutfitKind, Part, Role, Tuning,
    Ware, tuning,
};

/// The most goods in all packs together. Every port's market and every bulletin grows with the goods.
const MOST_GOODS: usize = 40;
const MOST_OF_A_KIND: usize = 1000;
const MOST_PASTS: usize = 40;
const MOST_IN_A_FLEET: usize = 6;
const LONGEST_NAME: usize = 40;

/// A hull, an outfit, a good or a story as a pack gives it, with the file that it is in.
struct Definition<'a, T> {
    written: &'a Spanned<T>,
    source: Source<'a>,
    /// The first pack to define the name, even if a later pack has replaced the definition.
    origin: Origin,
}

/// Every TOML file of every pack, in their order.
struct Files<'a> {
    base: Id,
    files: Vec<(Source<'a>, File)>,
    index: Index<'a>,
}

impl Files<'_> {
    /// A later pack's definition takes the place of an earlier one's of the same name.
    fn definitions<T>(
        &self,
        noun: &str,
        most: usize,
        list: fn(&File) -> &Vec<Spanned<T>>,
        name_of: fn(&T) -> Id,
    ) -> Vec<Definition<'_, T>> {
        let mut all: Vec<Definition<'_, T>> = Vec::new();
        for &(source, ref file) in &self.files {
            let origin = source.pack.filter(|&pack| pack != self.base).map_or(Origin::Base, Origin::Pack);
            for written in list(file) {
                let name = name_of(written.get_ref());
                match all.iter().position(|earlier| name_of(earlier.written.get_ref()) == name) {
                    Some(at) if all[at].source.pack == source.pack => {
                        source.fault(
                            written,
                            format!("there is a {noun} {name:?} in {} already", all[at].source.path),
                        );
                    }
                    Some(at) => all[at] = Definition { written, source, origin: all[at].origin },
                    None if all.len() < most => {
                        self.index.require(&[format!("{noun}-{name}")], source, written);
                        all.push(Definition { written, source, origin });
                    }
                    None => {
                        source.fault(written, format!("all packs together may have {most} of this kind"));
                        return all;
                    }
                }
            }
        }
        all
    }

    fn outfits(&self) -> Vec<Entry<Outfit>> {
        let mut outfits = Vec::new();
        for Definition { written, source, origin } in
            self.definitions("outfit", MOST_OF_A_KIND, |file| &file.outfit, |outfit| outfit.name)
        {
            source.check(written, written.get_ref().validate());
            outfits.push(Entry::new(Outfit { origin, ..written.get_ref().clone() }));
        }
        outfits
    }

    fn wares(&self) -> Vec<Arc<Ware>> {
        let mut wares = Vec::new();
        for Definition { written, source, .. } in
            self.definitions("good", MOST_GOODS, |file| &file.good, |ware| ware.good.0)
        {
            source.check(written, written.get_ref().validate());
            wares.push(Arc::new(written.get_ref().clone()));
        }
        wares
    }

    /// Builds every hull. Carriers get their fighters later, from [`give_fighters`].
    fn hulls(&self, outfits: &[Entry<Outfit>], tuning: &Arc<Tuning>) -> Vec<Entry<Hull>> {
        let build = |Definition { written, source, origin }: Definition<'_, Plan>| {
            let stock = written.get_ref().stock.iter().map(|name| find(outfits, "outfit", name, source));
            let stock = stock.collect::<Option<_>>()?;
            source.check(written, Hull::build(written.get_ref().clone(), origin, stock, Arc::clone(tuning)))
        };
        let plans = self.definitions("hull", MOST_OF_A_KIND, |file| &file.hull, |plan| plan.name);
        plans.into_iter().filter_map(build).map(Entry::new).collect()
    }

    fn parts(&self, hulls: &[Entry<Hull>]) -> BTreeMap<Part, Entry<Hull>> {
        let mut parts = BTreeMap::new();
        for (source, file) in &self.files {
            for (&part, name) in &file.parts {
                let Some(hull) = find(hulls, "hull", name, *source) else { continue };
                let (suits, needs) = match part {
                    Part::Pod => (hull.role == Role::Pod, "the role of a pod"),
                    Part::Relay => (hull.role == Role::Relay, "the role of a relay"),
                    Part::Starter | Part::Fighter | Part::Rival => {
                        (hull.role.is_ship() && hull.bays == 0, "the role of a ship, and no bays")
                    }
                };
                if !suits {
                    source.fault(name, format!("for this part, {name} must have {needs}"));
                }
                parts.insert(part, hull);
            }
        }
        parts
    }

    fn designs(&self, hulls: &[Entry<Hull>]) -> BTreeMap<Design, Vec<Vec<Entry<Hull>>>> {
        let mut designs: BTreeMap<Design, Vec<Vec<Entry<Hull>>>> = BTreeMap::new();
        for (source, file) in &self.files {
            for (&design, fleets) in &file.fleets {
                let most =
                    if matches!(design, Design::Reinforcement | Design::Hired) { 1 } else { MOST_IN_A_FLEET };
                for names in fleets {
                    source.check(names, within("the number of hulls", names.get_ref().len(), 1..=most));
                    let ships = names.get_ref().iter().filter_map(|name| find_ship(hulls, name, *source));
                    designs.entry(design).or_default().push(ships.collect());
                }
            }
        }
        designs
    }

    fn legend(&self, hulls: &[Entry<Hull>], outfits: &[Entry<Outfit>]) -> Option<Legend> {
        let (source, written) =
            self.files.iter().rev().find_map(|(source, file)| Some((*source, file.legend.as_ref()?)))?;
        let file::Legend { name, ships, engine, scanner } = written.get_ref();
        source.check(written, within("the number of ships", ships.len(), 1..=MOST_IN_A_FLEET));
        for name in ships.iter().map(|ship| &ship.name).chain([name]) {
            source.check(written, within("the length of a name", name.chars().count(), 1..=LONGEST_NAME));
        }
        let outfit = |name, kind| {
            let of_kind: Vec<_> = outfits.iter().filter(|outfit| outfit.kind == kind).cloned().collect();
            find(&of_kind, "such outfit as", name, source)
        };
        let ships = ships.iter().map(|ship| Some((ship.name.clone(), find_ship(hulls, &ship.hull, source)?)));
        Some(Legend {
            name: name.clone(),
            ships: ships.collect::<Option<_>>()?,
            engine: outfit(engine, OutfitKind::Engine)?,
            scanner: outfit(scanner, OutfitKind::Scanner)?,
        })
    }

    /// Collects and checks the renames in one `table`. `defined` are the names of that kind that exist.
    fn renames(
        &self,
        table: impl Fn(&Renames<Spanned<Id>>) -> &BTreeMap<Spanned<Id>, Rename>,
        defined: impl Iterator<Item = Id>,
    ) -> BTreeMap<Id, Rename> {
        let defined: Vec<Id> = defined.collect();
        let mut renames = BTreeMap::new();
        for (source, file) in &self.files {
            for (old, &rename) in table(&file.renamed) {
                if defined.contains(old.get_ref()) {
                    source.fault(old, format!("{old} is still defined, and so cannot be renamed"));
                } else if !defined.contains(&rename.to) {
                    source.unknown(&Spanned::new(old.span(), rename.to), "such thing as", &defined);
                }
                source.check(old, within("refund", rename.refund, 0..=Hull::DEAREST));
                renames.insert(*old.get_ref(), rename);
            }
        }
        renames
    }

    fn read_shocks_and_sites(&self, content: &mut Content) {
        for Definition { written, source, .. } in
            self.definitions("shock", MOST_OF_A_KIND, |file| &file.shock, |shock| shock.name)
        {
            let shock = written.get_ref();
            source.check(written, shock.validate());
            for &good in shock.prices.keys() {
                source.check(written, content.ware(good));
            }
            content.shocks.push(shock.clone());
        }
        for Definition { written, source, .. } in
            self.definitions("site", MOST_OF_A_KIND, |file| &file.site, |kind| kind.name)
        {
            let kind = written.get_ref();
            source.check(written, kind.validate());
            self.index.require(&[format!("site-{}-found", kind.name)], source, written);
            for &good in kind.cargo.keys() {
                source.check(written, content.ware(good));
            }
            for &hull in &kind.guards {
                find_ship(&content.hulls, &Spanned::new(written.span(), hull), source);
            }
            content.secrets.push(kind.clone());
        }
    }

    fn read_people_and_pasts(&self, content: &mut Content) {
        for Definition { written, source, .. } in
            self.definitions("person", MOST_OF_A_KIND, |file| &file.person, |person| person.name)
        {
            source.check(written, written.get_ref().validate());
            content.people.push(written.get_ref().clone());
        }
        for Definition { written, source, .. } in
            self.definitions("past", MOST_PASTS, |file| &file.past, |past| past.name)
        {
            let past = written.get_ref();
            source.check(written, past.validate());
            self.index.require(&[format!("past-{}-about", past.name)], source, written);
            if let Some(hull) = past.hull {
                find_ship(&content.hulls, &Spanned::new(written.span(), hull), source);
            }
            if let Some(friend) = past.friend {
                source.check(written, content.person(&friend));
            }
            content.pasts.push(past.clone());
        }
    }

    fn read_places_and_names(&self, content: &mut Content) {
        for (source, file) in &self.files {
            for (&kind, services) in &file.planet {
                content.services[kind as usize] = services.clone();
            }
            for (kind, conditions) in &file.sector {
                source.check(kind, conditions.validate());
                content.conditions[*kind.get_ref() as usize] = *conditions;
            }
            if let Some(names) = &file.names {
                source.check(names, names.get_ref().validate());
                content.names.add(names.get_ref().clone());
            }
        }
    }

    fn tally(&self, pack: Id) -> Tally {
        let own = || self.files.iter().filter(|(source, _)| source.pack == Some(pack)).map(|(_, file)| file);
        let stories = || own().flat_map(|file| &file.story).map(Spanned::get_ref);
        let tales = || stories().filter(|story| story.kind == StoryKind::Tale);
        Tally {
            name: pack,
            hulls: own().map(|file| file.hull.len()).sum(),
            outfits: own().map(|file| file.outfit.len()).sum(),
            goods: own().map(|file| file.good.len()).sum(),
            stories: own().map(|file| file.story.len()).sum(),
            tales: tales().count(),
            news_tales: tales().filter(|story| story.turns_on_news()).count(),
            people: own().map(|file| file.person.len()).sum(),
            words: self.index.words(pack, "story-"),
        }
    }
}

fn find<T: Listed>(
    list: &[Entry<T>],
    noun: &'static str,
    name: &Spanned<Id>,
    source: Source<'_>,
) -> Option<Entry<T>> {
    let found = list.iter().find(|entry| entry.name() == *name.get_ref());
    if found.is_none() {
        source.unknown(name, noun, list.iter().map(|entry| entry.name()));
    }
    found.cloned()
}

fn find_ship(hulls: &[Entry<Hull>], name: &Spanned<Id>, source: Source<'_>) -> Option<Entry<Hull>> {
    let hull = find(hulls, "hull", name, source)?;
    if !hull.role.is_ship() {
        source.fault(name, format!("{name} is not a ship"));
    }
    Some(hull)
}

fn give_fighters(hulls: &mut [Entry<Hull>], fighter: &Entry<Hull>) {
    for carrier in hulls.iter_mut().filter(|hull| hull.bays > 0) {
        let mut hull = Hull::clone(carrier);
        hull.fighter = Some(fighter.clone());
        *carrier = Entry::new(hull);
    }
}

/// Loads the base game and `packs`. It stops at the first stage with faults, since later ones would follow from them.
pub(crate) fn load(packs: &[Pack]) -> Result<Content, Faults> {
    let base = Pack::base();
    let found = Found::default();
    let mut files = Files { base: base.name, files: Vec::new(), index: Index::default() };
    let mut tuning = tuning::Draft::default();
    let mut messages = Vec::new();
    let mut names = Vec::new();
    for pack in [&base].into_iter().chain(packs) {
        for (path, text) in &pack.files {
            let source = Source::new(Some(pack.name), path, text, &found);
            if path == MANIFEST {
                if names.contains(&pack.name) {
                    source.fault_at(0, format!("another pack is called {} already", pack.name));
                }
            } else if path.ends_with(".ftl") {
                messages.extend(files.index.read(source));
            } else if path.ends_with(".toml")
                && let Some(mut file) = source.parse::<File>()
            {
                let numbers = std::mem::take(&mut file.tuning);
                if names.is_empty() {
                    tuning.read_base(numbers);
                } else {
                    tuning.read_changes(numbers, source);
                }
                files.files.push((source, file));
            }
        }
        names.push(pack.name);
    }
    found.stop_if_any()?;

    let tuning = Arc::new(tuning.finish());
    let outfits = files.outfits();
    let wares = files.wares();
    let mut hulls = files.hulls(&outfits, &tuning);
    found.stop_if_any()?;

    let parts = files.parts(&hulls);
    found.stop_if_any()?;
    give_fighters(&mut hulls, &parts[&Part::Fighter]);
    let legend = files.legend(&hulls, &outfits);
    found.stop_if_any()?;

    let stories = files.definitions("story", MOST_OF_A_KIND, |file| &file.story, |story| story.name);
    let mut content = Content {
        stories: stories.iter().map(|story| story.written.get_ref().clone()).collect(),
        tallies: names.into_iter().map(|pack| files.tally(pack)).collect(),
        designs: files.designs(&hulls),
        legend: legend.expect("the base pack has one"),
        renames: Renames {
            hulls: files.renames(|renamed| &renamed.hulls, hulls.iter().map(|hull| hull.name)),
            outfits: files.renames(|renamed| &renamed.outfits, outfits.iter().map(|outfit| outfit.name)),
            goods: files.renames(|renamed| &renamed.goods, wares.iter().map(|ware| ware.good.0)),
            stories: files.renames(
                |renamed| &renamed.stories,
                stories.iter().map(|story| story.written.get_ref().name),
            ),
        },
        hulls,
        outfits,
        wares,
        parts,
        tuning,
        messages,
        shocks: Vec::new(),
        secrets: Vec::new(),
        people: Vec::new(),
        pasts: Vec::new(),
        stand_in_hulls: Vec::new(),
        stand_in_outfits: Vec::new(),
        services: Default::default(),
        conditions: Default::default(),
        names: Names::default(),
    };
    files.read_places_and_names(&mut content);
    files.read_shocks_and_sites(&mut content);
    files.read_people_and_pasts(&mut content);
    for Definition { written, source, .. } in stories {
        super::story_check::check(written, &content, source, &files.index);
    }
    found.stop_if_any()?;
    Ok(content)
}
