//! Fleets in the player's sector, and their passing in and out of it.

use sim::Vec2;
use space_rules::visit::boarding;
use space_rules::{
    Berth, Command, Controls, Event, Fate, Goal, Good, PartyId, Space, Square, travel, whereabouts,
};

use crate::{COAST, THRUST, fly, order, scene};

fn has(space: &Space, name: &str) -> bool {
    space.scene().crafts().iter().any(|craft| craft.ship().name() == name)
}

#[track_caller]
fn until(space: &mut Space, controls: Controls, done: impl Fn(&Space) -> bool) {
    for _ in 0..3000 {
        if done(space) {
            return;
        }
        fly(space, controls, 3);
    }
    panic!("it never happened");
}

#[test]
fn a_ship_keeps_its_name_damage_and_cargo_as_it_leaves_and_is_followed() {
    let mut space = scene(
        "player.at = [2000, 900]\nworld = [{ sector = [2, 1], planet = 'ocean', planet_at = [3000, 0] }]
         ship = [{ name = 'Vesta', hull = 'mule', faction = 'free', at = [3000, 0], bound_for = [2, 1], damage = [0, 30, 0], cargo = { fuel = 21 } }]",
    );
    let before = space.scene().crafts()[1].ship().clone();
    until(&mut space, COAST, |space| !has(space, "Vesta"));
    order(&mut space, Command::Autopilot(Some(Goal { sector: Square(2, 1), at: Vec2::ZERO })));
    until(&mut space, COAST, |space| space.scene().square() == Square(2, 1));
    let craft = space.scene().craft(before.id()).unwrap();
    assert_eq!(*craft.ship(), before);
    assert!((-3000.0..0.0).contains(&craft.position().x), "{}", craft.position());
}

#[test]
fn pursuers_follow_over_an_edge() {
    let mut space = scene(
        "player = { hull = 'ox', at = [3000, 0], velocity = [200, 0], outfits = ['standard-drive', 'heavy-shield'] }
         ship = [{ name = 'Fang', hull = 'jackal', faction = 'pirates', at = [1300, 0] }]",
    );
    until(&mut space, THRUST, |space| space.scene().square() == Square(2, 1));
    assert!(!has(&space, "Fang"));
    until(&mut space, THRUST, travel::is_in_danger);
    until(&mut space, THRUST, |space| has(space, "Fang"));
    assert_eq!(space.scene().square(), Square(2, 1));
}

#[test]
fn a_carrier_launches_its_fighters_and_takes_them_back() {
    let mut space = scene(
        "player.hull = 'albatross'
         ship = [{ name = 'a', hull = 'mule', at = [1400, 0], foes = ['player'], outfits = ['standard-drive'] }]",
    );
    let out = |space: &Space| space.scene().crafts().iter().filter(|craft| craft.mother().is_some()).count();
    until(&mut space, COAST, |space| out(space) == 4);
    assert!(space.player().ship().hangar().is_empty());
    until(&mut space, COAST, |space| !travel::is_in_danger(space));
    until(&mut space, COAST, |space| out(space) == 0);
    assert_eq!(space.player().ship().hangar().len(), space.player().ship().hull().bays as usize);
}

fn boarded() -> Space {
    let mut space = scene(
        "planet_at = [0, 2000]\nfaction = [{ name = 'A', sectors = [[0, 0]] }, { name = 'pirates', sectors = [[1, 1]] }]
         ship = [{ name = 'Vesta', hull = 'mule', faction = 'A', at = [130, 0], damage = [60, 70, 200], cargo = { ore = 30, arms = 5 }, credits = 1600 }]",
    );
    until(&mut space, COAST, |space| matches!(space.visit(), Some(Berth::Ship(_))));
    space
}

#[test]
fn a_disabled_ship_is_looted_and_its_cargo_remembers_whose_it_is() {
    let mut space = boarded();
    order(&mut space, Command::Loot(None));
    let ship = space.player().ship();
    assert_eq!(
        (
            ship.tonnes_of(Good(space_rules::Id::of("arms"))),
            ship.tonnes_of(Good::ORE),
            space.captain().credits()
        ),
        (5, 7, 320)
    );
    assert!(ship.cargo().iter().all(|lot| lot.owner.id != PartyId::PLAYER));
    assert!(!boarding::prize(&space).unwrap().trusts && boarding::prize(&space).unwrap().strongbox == 0);
}

#[test]
fn a_crew_is_spared_captured_or_killed() {
    for (fate, crew, guests) in
        [(Fate::Spare, 3, 0), (Fate::Rescue, 3, 0), (Fate::Capture, 0, 1), (Fate::Kill, 0, 0)]
    {
        let mut space = boarded();
        order(&mut space, Command::Crew(fate));
        let ship = space.scene().crafts()[1].ship();
        assert_eq!(
            (ship.crew(), space.captain().guests().len(), ship.is_disabled()),
            (crew, guests, fate != Fate::Rescue),
            "{fate:?}"
        );
    }
    let mut space = boarded();
    order(&mut space, Command::Crew(Fate::Capture));
    order(&mut space, Command::Leave(true));
    let at = space.sector().station();
    order(&mut space, Command::Autopilot(Some(Goal { sector: Square(1, 1), at })));
    until(&mut space, COAST, whereabouts::is_in_port);
    let events = order(&mut space, Command::Release(true));
    assert!(matches!(events[..], [Event::Landed { reward: 660, .. }]) && space.captain().credits() == 660);
}
