//! What takes the place of a pack's hulls and outfits in a save that is opened without the pack.

use space_news::Id;

use crate::{Content, Entry, Hull, Listed, Origin, Outfit, OutfitKind, Role, Stat, Stats};

/// As much of a hull or an outfit as it takes to find a stand-in for it. `kind` is its role or its kind.
#[derive(Clone, Debug)]
pub struct Outline<K> {
    pub name: Id,
    pub pack: Id,
    pub kind: K,
    pub price: u32,
    pub gives: Stats,
}

/// The hulls and outfits of a game that are not the base game's. A save holds this list.
#[derive(Clone, Debug, Default)]
pub struct PackItems {
    pub hulls: Vec<Outline<Role>>,
    pub outfits: Vec<Outline<OutfitKind>>,
}

fn outline<T: Listed, K>(entry: &Entry<T>, kind: K, price: u32, gives: Stats) -> Option<Outline<K>> {
    let (Origin::Pack(pack) | Origin::StandIn { pack, .. }) = entry.origin() else { return None };
    Some(Outline { name: entry.stored_name(), pack, kind, price, gives })
}

impl Content {
    pub fn pack_items(&self) -> PackItems {
        let hulls = self.hulls.iter().chain(&self.stand_in_hulls);
        let outfits = self.outfits.iter().chain(&self.stand_in_outfits);
        PackItems {
            hulls: hulls.filter_map(|hull| outline(hull, hull.role, hull.price, hull.gives)).collect(),
            outfits: outfits
                .filter_map(|outfit| outline(outfit, outfit.kind, outfit.price, outfit.gives))
                .collect(),
        }
    }

    /// A copy of the content with a stand-in for each of `items` that it lacks: the base game's cheapest of that kind.
    pub fn with_stand_ins(&self, items: &PackItems) -> Result<Self, String> {
        let mut content = self.clone();
        for item in items.hulls.iter().filter(|item| self.saved_hull(item.name).is_none()) {
            item.gives.validate()?;
            let alike =
                self.hulls.iter().filter(|hull| hull.role == item.kind && hull.origin == Origin::Base);
            let like = alike.min_by_key(|hull| hull.price).unwrap_or(&self.hulls[0]);
            if item.gives[Stat::Hull] < 1.0 || item.price > Hull::DEAREST {
                return Err(format!("no hull is like {}", item.name));
            }
            let origin = Origin::StandIn { missing: item.name, pack: item.pack };
            content.stand_in_hulls.push(Entry::new(like.standing_in(origin, item.price, item.gives)));
        }
        for item in items.outfits.iter().filter(|item| self.saved_outfit(item.name).is_none()) {
            let alike = self
                .outfits
                .iter()
                .filter(|outfit| outfit.kind == item.kind && outfit.origin == Origin::Base && !outfit.rare);
            let like = alike.min_by_key(|outfit| outfit.price).unwrap_or(&self.outfits[0]);
            let origin = Origin::StandIn { missing: item.name, pack: item.pack };
            // A stand-in outfit weighs nothing, so that it cannot make a ship too heavy.
            let stand_in = Outfit { origin, price: item.price, tonnes: 0, ..Outfit::clone(like) };
            stand_in.validate()?;
            content.stand_in_outfits.push(Entry::new(stand_in));
        }
        Ok(content)
    }

    /// What a save means by a name: the hull of that name, the one that it has been renamed to, or its stand-in.
    pub fn saved_hull(&self, name: Id) -> Option<&Entry<Hull>> {
        let name = self.renames.hulls.get(&name).map_or(name, |rename| rename.to);
        self.hulls.iter().chain(&self.stand_in_hulls).find(|hull| hull.stored_name() == name)
    }

    pub fn saved_outfit(&self, name: Id) -> Option<&Entry<Outfit>> {
        let name = self.renames.outfits.get(&name).map_or(name, |rename| rename.to);
        self.outfits.iter().chain(&self.stand_in_outfits).find(|outfit| outfit.stored_name() == name)
    }
}
