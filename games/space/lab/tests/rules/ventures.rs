//! Hidden sites, charts, hails, the company, and the tricks that must not pay.

use std::collections::BTreeSet;

use space_lab::{CareerKind, Racket, fly_career, try_racket};
use space_rules::news::Duty;
use space_rules::{
    Answer, Command, Content, DEFAULT_SIZE, Event, Goal, PartyId, Proposal, Race, Space, Square, presence,
    staging,
};

use crate::{COAST, fly, order, scene};

const KORIS: &str = "planet_at = [1000, 0]\n[[world]]\nsector = [1, 1]\nplanet = 'farming'\n\
    [[world]]\nsector = [2, 1]\nplanet = 'industrial'\n[[faction]]\nname = 'Koris'\nsectors = [[1, 1], [2, 1]]\n";
const HOME: Square = Square(1, 1);

fn career(seed: u64) -> Space {
    Space::career(&Content::base(), seed, DEFAULT_SIZE, Race::Humanoid)
}

#[test]
fn a_new_career_knows_its_home_region_and_the_rest_is_hidden() {
    for seed in 0..10 {
        let space = career(seed);
        let sites: Vec<_> = space.galaxy().sectors().iter().filter_map(|sector| sector.secret()).collect();
        let kinds: BTreeSet<_> = sites.iter().map(|site| site.kind).collect();
        let prizes: BTreeSet<_> = sites.iter().filter_map(|site| site.prize).collect();
        assert!(sites.len() >= 25 && kinds.len() >= 12 && prizes.len() >= 15, "seed {seed}");
        assert!(prizes.iter().all(|prize| space.content().outfit(prize).unwrap().rare));
        let home = space.scene().square();
        for square in space.galaxy().squares() {
            let is_charted = space.captain().knowledge().bulletin(square).is_some();
            assert_eq!(is_charted, square.jumps_to(home) <= 2, "seed {seed}, {square:?}");
            assert_eq!(space.captain().hearsay_of(square).is_none(), is_charted);
        }
    }
}

#[test]
fn no_port_sells_a_rare_outfit() {
    let mut space = career(1);
    let home = space.scene().square();
    staging::dock_at(&mut space, home);
    let view = space.view();
    let counter = view.counter().unwrap();
    for outfit in view.content.outfits().iter() {
        assert_eq!(counter.sells_outfit(outfit), !outfit.rare, "{}", outfit.name);
    }
}

#[test]
fn a_hail_that_is_ignored_lapses_and_leaves_the_helm_alone() {
    let mut space = scene(&format!(
        "{KORIS}[[ship]]\nname = 'Vesta'\nhull = 'mule'\nfaction = 'Koris'\nat = [0, 600]\n\
         [[tip]]\nshock = 'walkout'\nsector = [2, 1]\nheld_by = 'Vesta'"
    ));
    let goal = Goal { sector: HOME, at: sim::Vec2::new(-3900.0, 3900.0) };
    while space.record().hailing().is_none() {
        fly(&mut space, COAST, 1);
        assert!(space.galaxy().now() < 20);
    }
    assert_eq!(space.record().hailing().unwrap().proposal, Proposal::Gossip);
    order(&mut space, Command::Autopilot(Some(goal)));
    let events = fly(&mut space, COAST, 15 * 60);
    assert!(events.iter().any(|event| matches!(event, Event::Answered { answer: Answer::No, .. })));
    assert!(space.player().position().y > 1500.0 && space.captain().knowledge().tips().all().is_empty());
}

fn with_captain(is_crooked: bool) -> Space {
    let mut space = scene(&format!(
        "{KORIS}[player]\ncredits = 600\nat = [-3000, 3000]\n[[ship]]\nname = 'Vesta'\nhull = 'heron'\nfaction = 'free'\n\
         calling = 'convoy'\nbound_for = [1, 1]\nduty = {{ shuttle = [2, 1] }}\ncredits = 3520\ncrooked = {is_crooked}"
    ));
    presence::pass_unwatched(&mut space, 1200);
    space
}

#[test]
fn a_crooked_captain_pays_in_less_and_an_audit_finds_it() {
    let [honest, crooked] = [false, true].map(|is_crooked| {
        let mut space = with_captain(is_crooked);
        let deposit = space.galaxy()[HOME].estate().deposit();
        staging::dock_at(&mut space, HOME);
        // The letters are read with the first command in port.
        order(&mut space, Command::Leave(false));
        let events = order(&mut space, Command::Audit(true));
        let caught = events.into_iter().find_map(|event| match event {
            Event::Audited(caught) => Some(caught.len()),
            _ => None,
        });
        (deposit, caught.unwrap())
    });
    assert!(crooked.0 > 0 && crooked.0 * 4 < honest.0 * 3, "{crooked:?} {honest:?}");
    assert_eq!((honest.1, crooked.1), (0, 1));
}

#[test]
fn a_ship_that_is_sold_up_leaves_its_price_at_home() {
    let mut space = with_captain(false);
    staging::dock_at(&mut space, HOME);
    order(&mut space, Command::Order { ship: PartyId(1), duty: Duty::Disband });
    order(&mut space, Command::Leave(true));
    presence::pass_unwatched(&mut space, 400);
    assert!(space.galaxy().fleet(PartyId(1)).is_none());
    assert!(space.galaxy()[HOME].estate().deposit() > 12_000);
    staging::dock_at(&mut space, HOME);
    order(&mut space, Command::Leave(false));
    assert_eq!(space.record().company().in_service().count(), 0);
}

#[test]
fn no_racket_pays_half_as_much_again_as_honest_trade() {
    for racket in Racket::ALL {
        let takings = try_racket(career(1), racket, "sparrow", 20).unwrap();
        assert!(takings.honest > 0 && takings.racket * 2 < takings.honest * 3, "{racket:?}: {takings:?}");
    }
}

#[test]
fn racing_the_news_beats_ignoring_it_and_the_waits_are_short() {
    let [trader, hauler] =
        [CareerKind::Trader, CareerKind::Hauler].map(|kind| fly_career(career(1), kind, 120, None));
    assert!(trader.earnings * 2 > hauler.earnings * 3, "{trader:?} {hauler:?}");
    assert!(trader.waits.median < 30.0 && trader.waits.longest < 90.0, "{trader:?}");
}

#[test]
fn an_explorer_finds_sites_by_following_leads() {
    assert!(fly_career(career(1), CareerKind::Explorer, 20, None).sites_searched >= 2);
}
