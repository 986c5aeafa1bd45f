//! Games with packs: what a pack adds, and what becomes of it when the pack is changed or gone.

use std::collections::BTreeMap;
use std::sync::Arc;

use proptest::prelude::*;
use serde_json::{Value, json};
use sim::{Game, Random};
use space_content::pack::Pack;
use space_content::tuning::bounds;
use space_lab::{Scenario, rehearse};
use space_rules::{
    Command, Content, Controls, Galaxy, Good, Id, Race, Space, presence, save, staging, story,
};

use crate::{THRUST, cases, fly, order};

const TEA: &str =
    "[[good]]\nname = 'tea'\nprice = 90\nmade = { farming = 6 }\nused = { mining = 3, industrial = 3 }\n";

/// The example, with tea and with these files.
fn content_with(more: &[(&str, &str)]) -> Arc<Content> {
    let mut files = Pack::example(Id::of("test")).files().clone();
    for (path, text) in [("tea.toml", TEA), ("text/en/tea.ftl", "good-tea = Tea")].iter().chain(more) {
        files.insert((*path).to_owned(), (*text).to_owned());
    }
    Content::with_packs(&[Pack::new(files).unwrap()]).unwrap()
}

fn only(file: &str) -> Arc<Content> {
    let files = [("pack.toml", "name = 'test'"), ("all.toml", file)]
        .map(|(path, text)| (path.to_owned(), text.to_owned()));
    Content::with_packs(&[Pack::new(BTreeMap::from(files)).unwrap()]).unwrap()
}

/// In the pack's hull, with its good in the hold and its story under way.
fn game_of(content: &Arc<Content>) -> Space {
    let scenario = "title = ''\nseconds = 0\n[[world]]\nsector = [2, 1]\nplanet = 'mining'\n\
        [[faction]]\nname = 'Koris'\nsectors = [[1, 1], [2, 1]]\n[player]\nhull = 'moth'\ncargo = { tea = 5, ore = 1 }\n\
        [[ship]]\nname = 'Twin'\nhull = 'moth'\nfaction = 'Koris'\ncargo = { tea = 2 }\nat = [900, 900]";
    let mut space = Scenario::parse(content, scenario).unwrap().start();
    staging::begin_story(&mut space, content.story("letter").unwrap()).unwrap();
    order(&mut space, Command::Choose { story: Id::of("letter"), choice: Id::of("carry") });
    space
}

fn reopened(space: &Space, content: &Arc<Content>) -> Space {
    save::load(content, save::parts(space)).unwrap()
}

fn belongings(space: &Space) -> Value {
    let seen = space.observe();
    let mut cargo = seen["ship"]["cargo"].as_array().unwrap().clone();
    cargo.sort_by_key(|lot| lot["good"].to_string());
    json!([
        seen["ship"]["class"],
        seen["ship"]["outfits"],
        cargo,
        seen["tales"],
        seen["credits"],
        seen["set_aside"]
    ])
}

#[test]
fn a_save_without_its_pack_plays_on_and_gets_everything_back_with_it() {
    let content = content_with(&[]);
    let whole = game_of(&content);
    let mut bare = reopened(&whole, &Content::base());
    assert_eq!(bare.observe()["set_aside"], json!(["moth-drive", "moth", "tea", "letter"]));
    assert_eq!(bare.player().ship().cargo_tonnes(), 1);
    fly(&mut bare, THRUST, 120);
    assert!(bare.player().motion().velocity.length() > 50.0);
    presence::pass_unwatched(&mut bare, 600);

    let back = reopened(&reopened(&bare, &Content::base()), &content);
    assert_eq!(belongings(&back), belongings(&whole));
    assert_eq!(story::choices(&back.view(), &back.record().tales()[0]), [Id::of("read")]);
    let twin = back.galaxy().ships().find(|ship| ship.name() == "Twin").unwrap();
    assert_eq!((&*twin.hull().name, twin.cargo_tonnes()), ("moth", 2));
}

#[test]
fn a_renamed_hull_is_replaced_and_refunded_once() {
    let old = game_of(&content_with(&[]));
    let renamed = only(
        "[renamed.hulls]\nmoth = { to = 'sparrow', refund = 500 }\n\
         [renamed.outfits]\nmoth-drive = { to = 'standard-drive', refund = 40 }\n[renamed.goods]\ntea = { to = 'ice' }",
    );
    let new = reopened(&reopened(&old, &renamed), &renamed);
    let ship = new.player().ship();
    assert_eq!((&*ship.hull().name, ship.tonnes_of(Good::ICE)), ("sparrow", 5));
    assert_eq!(new.captain().credits(), old.captain().credits() + 540);
}

#[test]
fn a_fit_that_a_pack_has_made_too_heavy_still_loads_and_flies() {
    let old = game_of(&content_with(&[]));
    let ships = Pack::example(Id::of("test")).files()["ships.toml"]
        .replace("capacity = 14", "capacity = 4")
        .replace(r#"["pulse-laser", "moth-drive", "light-shield", "short-radio"]"#, r#"["moth-drive"]"#);
    let mut new = reopened(&old, &content_with(&[("ships.toml", &ships)]));
    assert!(new.player().ship().check_fit().is_err());
    assert_eq!(new.observe()["ship"]["outfits"], old.observe()["ship"]["outfits"]);
    fly(&mut new, THRUST, 60);
    assert!(new.player().motion().velocity.length() > 50.0);
}

#[test]
fn a_new_good_comes_to_the_markets_of_an_old_game_and_is_hauled() {
    let old = Space::career(&Content::base(), 1, 5, Race::Humanoid);
    let mut galaxy = reopened(&old, &content_with(&[])).into_galaxy();
    let tea = Good(Id::of("tea"));
    let is_hauled = |galaxy: &Galaxy| galaxy.ships().any(|ship| ship.tonnes_of(tea) > 0);
    let mut minutes = 0;
    while !is_hauled(&galaxy) {
        assert!(minutes < 240, "no convoy has bought any");
        galaxy.run_unwatched(60);
        minutes += 1;
    }
}

#[test]
fn a_writer_can_start_every_story() {
    let content = content_with(&[]);
    for story in content.stories() {
        let space = rehearse(&content, &story.name, None, 7, Race::Humanoid)
            .unwrap_or_else(|why| panic!("{}: {why}", story.name));
        assert!(
            space.record().stories().any(|run| run.story == story.name && run.end.is_none()),
            "{}",
            story.name
        );
    }
}

/// Each number of the base game's tuning, with its section and its name.
fn tuning_numbers() -> Vec<(String, String, toml::Value)> {
    let file: toml::Table = Pack::base().files()["tuning.toml"].parse().unwrap();
    let mut all = Vec::new();
    for (section, numbers) in file["tuning"].as_table().unwrap() {
        for (name, value) in numbers.as_table().unwrap() {
            all.push((section.clone(), name.clone(), value.clone()));
        }
    }
    all
}

#[test]
fn every_number_of_tuning_says_its_unit() {
    const UNITS: &[&str] = &[
        "seconds",
        "minutes",
        "ticks",
        "px",
        "px_s",
        "share",
        "chance",
        "percent",
        "per_mille",
        "times",
        "one_in",
        "doublings",
        "credits",
        "points",
        "jumps",
        "tonnes",
        "people",
        "thousands",
        "degrees",
        "radians",
        "ships",
        "msv",
        "sectors",
        "jobs",
        "crimes",
        "energy",
    ];
    let has_unit = |name: &str| name.starts_with("most_") || UNITS.iter().any(|unit| name.ends_with(unit));
    let bare: Vec<_> = tuning_numbers().into_iter().filter(|(_, name, _)| !has_unit(name)).collect();
    assert_eq!(bare, []);
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn a_game_goes_on_with_its_tuning_at_any_of_the_bounds(seed: u64) {
        let mut random = Random::new(seed);
        let mut file = String::new();
        for (section, name, value) in tuning_numbers() {
            let (least, most) = bounds(&name, value.as_float().unwrap_or_else(|| value.as_integer().unwrap() as f64));
            let number = match (value.is_integer(), random.below(2)) {
                (true, 0) => format!("{}", least.ceil()),
                (true, _) => format!("{}", most.floor()),
                (false, 0) => format!("{least:?}"),
                (false, _) => format!("{most:?}"),
            };
            file += &format!("tuning.{section}.{name} = {number}\n");
        }
        let content = only(&file);
        let mut space = Space::career(&content, seed, 4, Race::Humanoid);
        for _ in 0..6 {
            fly(&mut space, Controls { fire: true, ..THRUST }, 300);
            presence::pass_unwatched(&mut space, 600);
        }
        prop_assert_eq!(reopened(&space, &content).digest(), space.digest());
    }
}
