//! Whole careers, wingmen, rivals and the ways out of a dead end. `cargo xtask measure space-careers` flies more.

use space_lab::{CareerKind, fly_career};
use space_rules::news::{Deed, FleetRole};
use space_rules::visit::boarding;
use space_rules::{
    Ambition, Command, Content, Difficulty, Event, Fate, Goal, Race, ShipId, Space, Square, WingOrder,
    WorldEvent, story, whereabouts,
};

use crate::{COAST, fly, order, scene};

const KORIS: &str = "planet_at = [1000, 0]\n[[faction]]\nname = 'Koris'\nsectors = [[1, 1], [2, 1]]\n";
/// One blow from being disabled, and far from the port.
const VESTA: &str = "[[ship]]\nname = 'Vesta'\nhull = 'mule'\noutfits = ['tug-drive']\nfaction = 'Koris'\nat = [-2800, 2800]\n\
    damage = [0, 70, 178]\ncredits = 3600\n";

fn fly_to(space: &mut Space, at: sim::Vec2) -> Vec<Event> {
    order(space, Command::Leave(space.visit().is_some()));
    order(space, Command::Autopilot(Some(Goal { sector: Square(1, 1), at })));
    fly(space, COAST, 30 * 60)
}

fn dock(space: &mut Space) -> Vec<Event> {
    let events = fly_to(space, space.sector().station());
    assert!(whereabouts::is_at_port(space));
    events
}

fn board_vesta(space: &mut Space) {
    fly_to(space, sim::Vec2::new(-2800.0, 2550.0));
    order(space, Command::Target(Some(ShipId(1))));
    while !space.scene().craft(ShipId(1)).unwrap().ship().is_disabled() {
        let heading =
            (space.scene().craft(ShipId(1)).unwrap().position() - space.player().position()).to_angle();
        let fire = space_rules::turn_between(space.player().motion().angle, heading).abs() < 0.1;
        fly(space, space_rules::Controls { heading: Some(heading), fire, ..COAST }, 1);
        assert!(space.galaxy().now() < 120);
    }
    for _ in 0..3 {
        if boarding::prize(space).is_none() {
            fly_to(space, space.scene().craft(ShipId(1)).unwrap().position() - sim::Vec2::Y * 60.0);
        }
    }
}

fn reaches(kind: CareerKind, seed: u64, ambition: Ambition) -> space_lab::Milestones {
    fly_career(Space::career(&Content::base(), seed, 7, Race::Humanoid), kind, 600, Some(ambition)).milestones
}

#[test]
fn a_trader_upgrades_soon_changes_hull_later_and_makes_a_fortune() {
    let reached = reaches(CareerKind::Trader, 3, Ambition::Fortune);
    assert!(reached.first_upgrade.unwrap() < 600 && (900..5400).contains(&reached.second_hull.unwrap()));
    assert!(reached.third_hull.unwrap() > 2700 && reached.fortune.unwrap() > 2 * 3600, "{reached:?}");
}

#[test]
fn a_hunter_becomes_a_champion() {
    assert!(reaches(CareerKind::Hunter, 2, Ambition::Champion).champion.unwrap() > 3600);
}

#[test]
fn a_pirate_goes_unnamed() {
    assert!(reaches(CareerKind::Pirate, 4, Ambition::Ghost).ghost.unwrap() > 3600);
}

#[test]
fn a_ransomed_captain_pays_once_and_comes_back_as_a_rival() {
    let mut space = scene(&format!("{KORIS}{VESTA}"));
    board_vesta(&mut space);
    let captain = space.view().captain_of(boarding::prize(&space).unwrap().craft.side()).unwrap();
    order(&mut space, Command::Crew(Fate::Ransom));
    assert_eq!(space.captain().credits(), 1200);
    let mut again = space.clone();
    fly_to(&mut again, sim::Vec2::new(-2800.0, 2000.0));
    board_vesta(&mut again);
    assert_eq!(boarding::prize(&again).unwrap().ransom, None);

    fly_to(&mut space, sim::Vec2::new(-1000.0, 1000.0));
    let revenge = space_rules::Hail::Attack(space_rules::news::decide::Motive::Revenge);
    let rival = (0..420).find_map(|_| {
        fly(&mut space, COAST, 60).into_iter().find_map(|event| match event {
            Event::World(WorldEvent::Hailed { by, words }) if words == revenge => Some(by.id),
            _ => None,
        })
    });
    fly(&mut space, COAST, 120);
    assert_eq!(space.view().captain_of(rival.unwrap()), Some(captain));
    assert!(space.view().viewpoint().knowledge.sightings().iter().any(|seen| seen.role == FleetRole::Hunter));
}

#[test]
fn a_wingman_attacks_only_on_orders() {
    let mut space = scene(&format!("{KORIS}[player]\ncredits = 9000\n{VESTA}"));
    dock(&mut space);
    order(&mut space, Command::Hire(serde_json::from_value("lancet".into()).unwrap()));
    fly_to(&mut space, sim::Vec2::new(-2300.0, 2300.0));
    order(&mut space, Command::Target(Some(ShipId(1))));
    let is_beaten =
        |space: &Space| space.scene().craft(ShipId(1)).is_none_or(|craft| craft.ship().is_disabled());
    fly(&mut space, COAST, 600);
    assert!(!is_beaten(&space));
    order(&mut space, Command::Wing(WingOrder::Attack));
    fly(&mut space, COAST, 900);
    assert!(is_beaten(&space));
}

#[test]
fn a_wingman_who_has_seen_a_murder_leaves_and_tells_the_port() {
    let mut space = scene(&format!("{KORIS}[player]\ncredits = 9000\n{VESTA}"));
    dock(&mut space);
    order(&mut space, Command::Hire(serde_json::from_value("wasp".into()).unwrap()));
    order(&mut space, Command::Wing(WingOrder::HoldFire));
    board_vesta(&mut space);
    order(&mut space, Command::Crew(Fate::Kill));
    let is_told = |space: &Space| {
        whereabouts::port_viewpoint(space)
            .knowledge
            .reports()
            .iter()
            .any(|report| report.deed == Deed::Murder)
    };
    assert!(!is_told(&space));
    let events = dock(&mut space);
    assert!(events.iter().any(|event| matches!(event, Event::WingmanLeft { has_talked: true, .. })));
    assert!(is_told(&space) && space.record().wing().is_empty());
}

#[test]
fn one_who_is_far_out_broke_and_unarmed_is_towed_in_and_lent_a_hull() {
    let mut space =
        scene(&format!("{KORIS}[player]\nhull = 'wasp'\noutfits = ['standard-drive']\nat = [-3500, 3500]"));
    order(&mut space, Command::Tow(true));
    fly(&mut space, COAST, 200);
    assert!(
        whereabouts::is_in_port(&space)
            && story::offers(&space.view()).iter().any(|offer| &*offer.story == "dispatch")
    );
    order(&mut space, Command::Borrow(true));
    assert!(
        space.player().ship().weapons().count() == 2
            && space.record().debt() > 0
            && !space.view().counter().unwrap().can_borrow()
    );
}

#[test]
fn a_gentler_difficulty_takes_less_of_each_blow() {
    let left = Difficulty::ALL.map(|difficulty| {
        let mut space =
            scene("[[ship]]\nname = 'Fang'\nat = [400, 0]\nheading = 180\npilot = 'bold'\nfoes = ['player']");
        order(&mut space, Command::Difficulty(difficulty));
        fly(&mut space, COAST, 90);
        space_rules::Layer::ALL.map(|layer| space.player().ship().left(layer)).iter().sum::<f32>()
    });
    assert!(left[0] > left[1] && left[1] > left[2], "{left:?}");
}
