//! Converts a save's state from version 1 to version 2. It works on plain JSON, so the game's types are free to change.
//!
//! Version 1 is one object, in which many records are positional lists. The tables here give each position a field
//! name. Anything that is not in a table stays as it is.

use super::version_1_stories;
use serde::Deserialize;
use serde::de::Error;
use serde_json::value::RawValue;
use serde_json::{Map, Result, Value, json};

use Shape::{Fields, List, Places, Plain, Renamed, Single};

/// How to convert a version 1 value. A null, or a variant that holds nothing, is left alone whatever its shape.
enum Shape {
    Plain,
    List(&'static Shape),
    /// An object, or a variant, with these fields to be changed.
    Fields(&'static [(&'static str, Shape)]),
    /// A list that becomes an object, with a name and a shape for each position.
    Places(&'static [(&'static str, Shape)]),
    /// A list that becomes an object with these field names, its values unchanged.
    Renamed(&'static [&'static str]),
    /// A variant's one value, which gets this name.
    Single(&'static str, &'static Shape),
    Motion,
    Health,
}

const GOODS: Shape = Renamed(&[
    "ice",
    "ore",
    "scrap",
    "grain",
    "fish",
    "fuel",
    "metals",
    "textiles",
    "plastics",
    "machinery",
    "medicine",
    "electronics",
    "arms",
    "luxuries",
]);
const PARTY: Shape = Renamed(&["id", "faction", "name"]);
const REGISTRY: Shape = Renamed(&["id", "name"]);
const LOOKS: Shape =
    Places(&[("hull", Plain), ("markings", Renamed(&["flag", "paint"])), ("registry", REGISTRY)]);
const REPORTS: Shape = List(&Places(&[
    ("deed", Plain),
    ("victim", PARTY),
    ("culprit", LOOKS),
    ("witness", PARTY),
    ("confidence", Plain),
    ("sector", Plain),
    ("time", Plain),
    ("route", List(&Renamed(&["by", "to", "time"]))),
]));
const BULLETIN: Shape = Places(&[
    ("sector", Plain),
    ("time", Plain),
    ("owner", Plain),
    ("people", Plain),
    ("defence", Plain),
    ("besieger", Plain),
    ("prices", GOODS),
    ("health", Shape::Health),
]);
const KNOWLEDGE: Shape = Fields(&[
    ("bulletins", List(&BULLETIN)),
    ("sightings", List(&Renamed(&["fleet", "name", "faction", "calling", "strength", "sector", "time"]))),
    ("treaties", List(&Renamed(&["by", "with", "relation", "cause", "time"]))),
    ("reports", REPORTS),
    ("log", List(&Places(&[("looks", LOOKS), ("time", Plain)]))),
]);

const LOT: Shape = Places(&[
    ("good", Plain),
    ("tonnes", Plain),
    ("paid", Plain),
    ("origin", Plain),
    ("owner", Renamed(&["id", "flag"])),
]);
const OUTFITS: (&str, Shape) = ("outfits", List(&Renamed(&["outfit", "fired"])));
const DAMAGE: (&str, Shape) = ("damage", Renamed(&["shield", "armour", "hull"]));
const CARGO: (&str, Shape) = ("cargo", List(&LOT));
const SHIP: Shape = Fields(&[OUTFITS, DAMAGE, CARGO, ("hangar", List(&Fields(&[OUTFITS, DAMAGE, CARGO])))]);
const LUMP: Shape = Renamed(&["seed", "radius"]);
const ROCKS: Shape = List(&Places(&[
    ("form", Fields(&[("rock", LUMP), ("ice", LUMP), ("wreck", Single("hull", &Plain))])),
    ("motion", Shape::Motion),
    ("damage", Plain),
    ("native", Plain),
    ("moved_by", Plain),
    ("strayed", Plain),
]));
const LOOT: Shape = List(&Places(&[("lot", LOT), ("position", Plain), ("velocity", Plain)]));
const ORDER: Shape = Fields(&[
    ("go", Single("to", &Plain)),
    ("follow", Renamed(&["ship", "offset"])),
    ("script", Single("controls", &Plain)),
]);
const CRAFT: Shape =
    Fields(&[("ship", SHIP), ("motion", Shape::Motion), ("pilot", Fields(&[("order", ORDER)]))]);
const SCENE: Shape = Fields(&[("crafts", List(&CRAFT)), ("rocks", ROCKS), ("loot", LOOT)]);

const COUNCIL: Shape = Fields(&[("moods", List(&Renamed(&["toward", "goodwill"])))]);
const PORT: Shape = Fields(&[
    ("market", Fields(&[("stock", GOODS), ("need", GOODS)])),
    ("knowledge", KNOWLEDGE),
    ("council", COUNCIL),
    ("council_in_hiding", COUNCIL),
    ("roster", List(&Renamed(&["fleet", "name", "calling", "upkeep", "last_seen", "seen_in", "is_posted"]))),
]);
const SECTOR: Shape = Fields(&[
    ("planet", Fields(&[("works", List(&Renamed(&["site", "damage"])))])),
    ("port", PORT),
    ("boxes", List(&Fields(&[("of", PARTY), ("reports", REPORTS)]))),
]);
const DORMANT: Shape = Fields(&[("changes", Fields(&[("rocks", ROCKS), ("loot", LOOT)]))]);
const FLEET: Shape = Fields(&[
    ("party", PARTY),
    ("parent", PARTY),
    ("ships", List(&SHIP)),
    ("knowledge", KNOWLEDGE),
    ("plan", Fields(&[("task", Fields(&[("escort", Single("fleet", &Plain))]))])),
    ("shadow", Renamed(&["fleet", "seconds"])),
]);
const GALAXY: Shape = Fields(&[("first_relations", List(&Renamed(&["one", "other", "relation"])))]);

const CAPTAIN: Shape = Fields(&[
    ("knowledge", KNOWLEDGE),
    ("guests", List(&Fields(&[("of", PARTY), ("knowledge", KNOWLEDGE)]))),
    ("bombs", Renamed(&["conventional", "cobalt", "plague"])),
    ("guise", Fields(&[("alias", REGISTRY)])),
    ("reckoning", Fields(&[("by", PARTY), ("evidence", REPORTS)])),
]);
const ABOUT_A_FLEET: Shape = Single("fleet", &PARTY);
const ERRAND: Shape = Fields(&[
    ("shortage", Renamed(&["good", "tonnes"])),
    ("escort", ABOUT_A_FLEET),
    ("overdue", ABOUT_A_FLEET),
    ("bounty", ABOUT_A_FLEET),
    ("intercept", ABOUT_A_FLEET),
    ("witness", ABOUT_A_FLEET),
]);
const JOB: Shape = Fields(&[
    ("offer", Fields(&[("errand", ERRAND)])),
    ("flags", Renamed(&["giver", "place"])),
    ("end", Renamed(&["how", "time"])),
    ("reports", REPORTS),
]);
const CAREER: Shape = Fields(&[
    ("jobs", List(&JOB)),
    ("wing", List(&Fields(&[("knowledge", KNOWLEDGE)]))),
    ("merit", List(&Renamed(&["faction", "jobs"]))),
    ("achieved", List(&Renamed(&["ambition", "time"]))),
    ("opening", Fields(&[("names", Renamed(&["victim", "raider"]))])),
]);
const SCRIPT: Shape =
    Fields(&[("orders", List(&Places(&[("tick", Plain), ("ship", Plain), ("order", ORDER)])))]);
const BERTH: Shape = Fields(&[("ship", Single("id", &Plain))]);
const GAME: Shape = Fields(&[
    ("mode", Fields(&[("skirmish", Single("waves", &Plain)), ("scenario", Single("script", &SCRIPT))])),
    ("mooring", Fields(&[("visit", BERTH), ("left", BERTH)])),
    ("stories", List(&Fields(&[("victim", PARTY), ("believed", Renamed(&["deed", "detail"]))]))),
]);

fn places(value: Value, count: usize) -> Result<Vec<Value>> {
    match value {
        Value::Array(items) if items.len() == count => Ok(items),
        _ => Err(Error::custom(format!("expected a list of {count}"))),
    }
}

impl Shape {
    fn change(&self, value: Value) -> Result<Value> {
        Ok(match (self, value) {
            (_, Value::Null) => Value::Null,
            (List(shape), Value::Array(items)) => {
                items.into_iter().map(|item| shape.change(item)).collect::<Result<_>>()?
            }
            (Fields(shapes), Value::Object(mut fields)) => {
                for (name, shape) in *shapes {
                    if let Some(field) = fields.get_mut(*name) {
                        *field = shape.change(field.take())?;
                    }
                }
                fields.into()
            }
            (Places(shapes), list) => {
                let named = shapes.iter().zip(places(list, shapes.len())?);
                named.map(|((name, shape), item)| Ok((*name, shape.change(item)?))).collect::<Result<_>>()?
            }
            (Renamed(names), list) => names.iter().copied().zip(places(list, names.len())?).collect(),
            (Single(name, shape), value) => json!({ *name: shape.change(value)? }),
            (Self::Motion, list) => {
                let all = places(list, 6)?;
                json!({ "position": all[0..2], "velocity": all[2..4], "angle": all[4], "spin": all[5] })
            }
            (Self::Health, number) => {
                ["well", "stricken", "quarantined"][usize::from(u8::deserialize(number)?.min(2))].into()
            }
            (Plain | List(_) | Fields(_), value) => value,
        })
    }

    /// Converts a value, and returns it as the JSON line of the part called `name`.
    fn part(&self, name: &str, value: Value) -> Result<String> {
        Ok(Value::from_iter([(name, self.change(value)?)]).to_string())
    }
}

/// A size 32 galaxy would take hundreds of megabytes as one tree, so its sectors and fleets are read one at a time.
type Object<'a> = std::collections::BTreeMap<String, &'a RawValue>;

fn take<'a, T: Deserialize<'a>>(object: &mut Object<'a>, name: &'static str) -> Result<T> {
    serde_json::from_str(object.remove(name).ok_or_else(|| Error::missing_field(name))?.get())
}

fn rest(object: Object<'_>) -> Result<Map<String, Value>> {
    object.into_iter().map(|(name, text)| Ok((name, serde_json::from_str(text.get())?))).collect()
}

/// Converts a version 1 state, handing each part of version 2 to `keep`.
pub fn from_version_1(state: &str, mut keep: impl FnMut(String)) -> Result<()> {
    let mut state: Object<'_> = serde_json::from_str(state)?;
    let mut galaxy: Object<'_> = take(&mut state, "galaxy")?;
    let mut captain: Map<String, Value> = take(&mut state, "captain")?;
    let mut scene: Value = take(&mut state, "scene")?;
    let mut career: Map<String, Value> = take(&mut state, "career")?;
    career.insert("due_hundredths".to_owned(), 0.into());
    let sectors: Vec<&RawValue> = take(&mut galaxy, "sectors")?;
    let number =
        |name: &str| galaxy.get(name).map_or(Ok(0), |number| serde_json::from_str::<u64>(number.get()));
    let size = number("size")?.max(1);
    let here = <[u64; 2]>::deserialize(&scene["square"])?;
    let sector = sectors.get(here[1].saturating_mul(size).saturating_add(here[0]) as usize);
    let sector: Value = sector.map_or(Ok(Value::Null), |sector| serde_json::from_str(sector.get()))?;
    let mut career = CAREER.change(career.into())?;
    let refugees =
        version_1_stories::change(&mut career, &scene["square"], &sector["owner"], number("tick")? / 60)?;
    let mut game = rest(state)?;
    game.insert("career".to_owned(), career);

    captain.insert("refugees".to_owned(), refugees.into());
    mend_bays(&mut scene);
    keep(GAME.part("game", game.into())?);
    keep(CAPTAIN.part("captain", captain.into())?);
    keep(SCENE.part("scene", scene)?);

    let fleets: Vec<&RawValue> = take(&mut galaxy, "fleets")?;
    let atlas: Value = take(&mut galaxy, "atlas")?;
    let mut factions: Vec<Map<String, Value>> = take(&mut galaxy, "factions")?;
    // Version 1 keeps a council in its faction. Version 2 keeps it in the port where it sits, or in the home port where
    // it hides if the faction has fallen.
    let mut councils = Vec::new();
    for (id, faction) in factions.iter_mut().enumerate() {
        let council = faction.remove("council");
        councils.push(match faction.remove("seat").filter(|seat| !seat.is_null()) {
            Some(seat) => (seat, "council", council),
            None => (atlas["homes"][id].clone(), "council_in_hiding", council),
        });
        faction.insert("id".to_owned(), id.into());
        faction.insert("race".to_owned(), atlas["creeds"][id]["race"].clone());
        faction.insert("politics".to_owned(), atlas["creeds"][id]["politics"].clone());
        faction.insert("home".to_owned(), atlas["homes"][id].clone());
    }
    let mut galaxy = rest(galaxy)?;
    galaxy.insert("factions".to_owned(), factions.into());
    galaxy.insert("first_relations".to_owned(), atlas["first_relations"].clone());

    keep(GALAXY.part("galaxy", galaxy.into())?);
    for (place, sector) in (0..).zip(sectors) {
        let mut sector: Map<String, Value> = serde_json::from_str(sector.get())?;
        if let Some(changes) = sector.remove("changes").filter(|changes| !changes.is_null()) {
            keep(
                DORMANT
                    .part("dormant", json!({ "sector": [place % size, place / size], "changes": changes }))?,
            );
        }
        let square = json!([place % size, place / size]);
        for (_, field, council) in councils.iter().filter(|(at, ..)| *at == square) {
            if let (Some(council), Some(Value::Object(port))) = (council, sector.get_mut("port")) {
                port.insert((*field).to_owned(), council.clone());
            }
        }
        keep(SECTOR.part("sector", sector.into())?);
    }
    for fleet in fleets {
        keep(FLEET.part("fleet", serde_json::from_str(fleet.get())?)?);
    }
    Ok(())
}

/// Drops the player's fighters that have no bay. A version 1 save can have too many, if the carrier was rearmed or
/// traded in while they were out, and it would not load.
fn mend_bays(scene: &mut Value) {
    let Some(crafts) = scene.get_mut("crafts").and_then(Value::as_array_mut) else { return };
    let Some(ship) = crafts.first_mut().and_then(|player| player.get_mut("ship")) else { return };
    let mut room: usize = match ship["hull"].as_str() {
        Some("albatross") => 4,
        Some("bear") => 1,
        _ => 0,
    };
    if let Some(hangar) = ship.get_mut("hangar").and_then(Value::as_array_mut) {
        hangar.truncate(room);
        room -= hangar.len();
    }
    let id = ship["id"].clone();
    crafts.retain(|craft| {
        let is_out = !id.is_null() && craft["mother"] == id;
        let is_kept = !is_out || room > 0;
        room = room.saturating_sub(is_out.into());
        is_kept
    });
}
