//! Docking, trade and refits.

use sim::{Game, Vec2};
use space_rules::{
    Berth, Command, Content, Controls, Fate, Flow, Goal, Good, Hitch, Race, Space, Square, visit, whereabouts,
};

use crate::{COAST, THRUST, cases, fly, order, scene};
use proptest::prelude::*;

/// The station is at the middle of the sector, give or take the planet's radius.
fn near_station(player: &str) -> Space {
    scene(&format!(
        "planet_at = [0, 700]\nfaction = [{{ name = 'A', sectors = [[1, 1]] }}]\nplayer = {{ {player} }}"
    ))
}

fn docked(player: &str) -> Space {
    let mut space = near_station(player);
    fly(&mut space, COAST, 100);
    assert_eq!(space.visit(), Some(Berth::Station));
    space
}

fn outfit(name: &str) -> Option<space_rules::Id> {
    Some(space_rules::Id::of(name))
}

#[test]
fn a_slow_ship_docks_and_a_fast_or_fighting_one_passes() {
    let mut fast = near_station("at = [-200, 0], velocity = [95, 0]");
    fly(&mut fast, COAST, 130);
    assert_eq!(visit::approach(&fast).unwrap().hitch, Some(Hitch::Speed));
    fly(&mut fast, COAST, 200);
    assert_eq!(fast.visit(), None);

    let mut space = near_station("");
    fly(&mut space, Controls { fire: true, ..COAST }, 200);
    fly(&mut space, COAST, 45);
    assert!(space.visit().is_none() && visit::approach(&space).unwrap().progress == 0.5);
    fly(&mut space, COAST, 45);
    assert!(whereabouts::is_in_port(&space) && space.apply(&Command::Fly(COAST), &mut Vec::new()).is_err());

    order(&mut space, Command::Leave(true));
    fly(&mut space, COAST, 600);
    assert_eq!(space.visit(), None, "it docked again without having been away");
    fly(&mut space, THRUST, 60);
    let goal = Goal { sector: Square(1, 1), at: space.sector().planet().position() };
    order(&mut space, Command::Autopilot(Some(goal)));
    fly(&mut space, COAST, 1200);
    assert_eq!(space.visit(), Some(Berth::Orbit));
}

#[test]
fn an_illegal_deal_is_refused_with_its_reason_and_changes_nothing() {
    let mut space = docked("credits = 900, cargo = { ore = 3 }");
    let before = space.digest();
    for (deal, reason) in [
        (Command::Buy { good: Good::ICE, tonnes: 10 }, "hold has no room"),
        (Command::Buy { good: Good::ICE, tonnes: u32::MAX }, "does not have that much"),
        (Command::Buy { good: Good(space_rules::Id::of("luxuries")), tonnes: 9 }, "not enough credits"),
        (Command::Buy { good: Good::ICE, tonnes: 0 }, "change nothing"),
        (Command::Sell { good: Good::ORE, tonnes: 4 }, "not aboard"),
        (Command::Refit { remove: Some(2), fit: None }, "no engine"),
        (Command::Refit { remove: Some(9), fit: None }, "not aboard"),
        (Command::Refit { remove: None, fit: outfit("ion-drive") }, "only one engine"),
        (Command::Refit { remove: None, fit: outfit("machine-gun") }, "too few weapon mounts"),
        (Command::Refit { remove: None, fit: outfit("bastion-plate") }, "too heavy"),
        (Command::BuyHull(space_rules::Id::of("wasp")), "more than the hold takes"),
        (Command::BuyHull(space_rules::Id::of("pod")), "does not offer"),
        (Command::BuyHull(space_rules::Id::of("mule")), "not enough credits"),
        (Command::Repair(true), "change nothing"),
        (Command::Crew(Fate::Kill), "no ship is boarded"),
    ] {
        let refusal = space.apply(&deal, &mut Vec::new()).unwrap_err();
        assert!(refusal.0.contains(reason) && space.digest() == before, "{deal:?}: {refusal}");
    }
    order(&mut space, Command::Leave(true));
    assert!(space.apply(&Command::Sell { good: Good::ORE, tonnes: 1 }, &mut Vec::new()).is_err());
}

#[test]
fn a_ship_is_mended_refitted_and_traded_in_with_its_cargo() {
    let mut space = docked("credits = 400000, damage = [0, 40, 30]");
    order(&mut space, Command::Buy { good: Good(space_rules::Id::of("fish")), tonnes: 5 });
    let lot = space.player().ship().cargo()[0];
    assert_eq!((lot.origin, lot.paid), (Square(1, 1), 400_000 - space.captain().credits()));
    order(&mut space, Command::Repair(true));
    order(&mut space, Command::Refit { remove: Some(0), fit: outfit("beam-laser") });
    assert_eq!(
        (space.player().ship().health(), Some(space.player().ship().outfits()[0].outfit.name)),
        (1.0, outfit("beam-laser"))
    );
    order(&mut space, Command::BuyHull(space_rules::Id::of("albatross")));
    assert_eq!((space.player().ship().cargo(), space.player().ship().hangar().len()), (&[lot][..], 4));
}

fn any_good() -> impl Strategy<Value = Good> {
    prop::sample::select(Content::base().goods().collect::<Vec<_>>())
}

/// Things that a player may try, each followed by some ticks of flight if the ship is out.
fn any_command() -> impl Strategy<Value = Command> {
    let (outfits, hulls): (Vec<_>, Vec<_>) = (
        Content::base().outfits().iter().map(|outfit| outfit.name).collect(),
        Content::base().hulls().iter().map(|hull| hull.name).collect(),
    );
    prop_oneof![
        3 => (any_good(), 1..9u32).prop_map(|(good, tonnes)| Command::Buy { good, tonnes }),
        3 => (any_good(), 1..4u32).prop_map(|(good, tonnes)| Command::Sell { good, tonnes }),
        1 => (any_good(), 1..3u32).prop_map(|(good, tonnes)| Command::Jettison { good, tonnes }),
        2 => (prop::option::of(0..6usize), prop::option::of(prop::sample::select(outfits))).prop_map(|(remove, fit)| Command::Refit { remove, fit }),
        1 => prop::sample::select(hulls).prop_map(Command::BuyHull),
        1 => prop::sample::select(vec![Command::Repair(true), Command::Rearm(true)]),
    ]
}

/// What there is, less what the ledger says has been added.
fn unexplained(space: &Space) -> (i64, i64) {
    let (tonnes, credits) = space.holdings();
    let ledger = space.galaxy().ledger();
    (tonnes - ledger.tonnes().values().sum::<i64>(), credits - ledger.credits().values().sum::<i64>())
}

#[test]
fn plunder_and_wrecks_are_accounted_for() {
    let mut space = scene(
        "player = { at = [0, -1200], credits = 50 }
         ship = [
             { name = 'Prey', hull = 'mule', faction = 'free', cargo = { ore = 50 }, credits = 8000, outfits = ['tug-drive'], damage = [0, 70, 150] },
             { name = 'Thief', hull = 'badger', faction = 'pirates', at = [500, 0], outfits = ['pulse-laser', 'standard-drive'] },
         ]",
    );
    let before = unexplained(&space);
    fly(&mut space, COAST, 3600);
    assert!(space.galaxy().ledger().tonnes()[&Flow::Lost] < 0);
    assert_eq!(unexplained(&space), before);
}

proptest! {
    #![proptest_config(cases(6))]

    #[test]
    fn goods_and_money_appear_and_vanish_only_in_the_ledger(seed: u64, calls in prop::collection::vec(prop::collection::vec(any_command(), 12), 4)) {
        let mut space = Space::career(&Content::base(), seed, 4, Race::Robotoid);
let before = unexplained(&space);
let home = space.scene().square();
        for (call, commands) in calls.iter().enumerate() {
            let sector = if call % 2 == 0 { home } else { home.toward(Square(3 * i16::from(home.0 < 2), home.1)) };
            let _ = space.apply(&Command::Autopilot(Some(Goal { sector, at: space.galaxy()[sector].berth() })), &mut Vec::new());
            for _ in 0..50 {
                fly(&mut space, COAST, 97);
                prop_assert_eq!(unexplained(&space), before);
            }
            for command in commands.iter().chain([&Command::Leave(true)]) {
                let _ = space.apply(command, &mut Vec::new());
                prop_assert_eq!(unexplained(&space), before, "{:?}", command);
            }
        }
        prop_assert!(space.galaxy().ledger().tonnes()[&Flow::Production] > 0 && space.player().position() != Vec2::ZERO);
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn buying_and_selling_straight_back_never_gains(good in any_good(), steps in prop::collection::vec(1..12u32, 1..4), sells_first: bool) {
        let mut space = docked(&format!("hull = 'ox', credits = 90000, cargo = {{ {} = 40 }}", serde_json::json!(good)));
        let deal = |sells: bool, tonnes| if sells { Command::Sell { good, tonnes } } else { Command::Buy { good, tonnes } };
        for &tonnes in &steps {
            order(&mut space, deal(sells_first, tonnes));
        }
        order(&mut space, deal(!sells_first, steps.iter().sum()));
        prop_assert!(space.captain().credits() < 90_000);
    }

    #[test]
    fn no_refit_or_change_of_hull_gains(commands in prop::collection::vec(any_command(), 30)) {
        let mut space = docked("credits = 300000");
        let wealth = |space: &Space| i64::from(space.captain().credits()) + space.view().counter().unwrap().trade_in();
        for command in commands.iter().filter(|command| matches!(command, Command::Refit { .. } | Command::BuyHull(_))) {
            let before = wealth(&space);
            let _ = space.apply(command, &mut Vec::new());
            prop_assert!(wealth(&space) <= before && space.player().ship().check_fit().is_ok(), "{:?}", command);
        }
    }
}
