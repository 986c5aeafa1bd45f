//! Tests of the opening, flown by a pilot that follows each lesson.

use space_flight::Controls;
use space_news::Race;
use space_objects::Goal;
use space_rules::reputation::law;
use space_rules::story;
use space_rules::{Command, Event, Space, presence};

use super::pilot::BotPilot;

const LESSONS: [&str; 11] =
    ["fly", "split-rock", "scoop", "dock", "sell", "outfit", "launch", "fight", "signal", "watch", "choose"];

fn stolen_tonnes(pilot: &BotPilot) -> u32 {
    pilot
        .space
        .player()
        .ship()
        .cargo()
        .iter()
        .filter(|lot| lot.owner.id != space_news::PartyId::PLAYER)
        .map(|lot| lot.tonnes)
        .sum()
}

fn fly_to_the_choice(seed: u64) -> Option<BotPilot> {
    let mut pilot = BotPilot::new(Space::career(&space_rules::Content::base(), seed, 7, Race::Humanoid), 600);
    let home = pilot.space.scene().square();
    let mut lessons = Vec::new();
    loop {
        let lesson = pilot.space.record().lesson(pilot.space.content())?;
        let mark = story::goal_of(&pilot.space.view(), pilot.space.record().opening()?).map(|goal| goal.at);
        if lessons.last() != Some(&lesson) {
            lessons.push(lesson);
        }
        match &*lesson {
            "fly" | "launch" => pilot.hold(Controls { thrust: true, ..Controls::default() }, 10)?,
            "split-rock" | "scoop" => pilot.dig()?,
            "dock" => pilot.dock(home)?,
            "sell" => pilot.sell_all(),
            "outfit" => pilot
                .order(Command::Refit { remove: Some(2), fit: Some(space_rules::Id::of("ion-drive")) })?,
            "fight" => match pilot.menace().map(|(_, foe)| foe.id()) {
                Some(foe) => pilot.attack(foe)?,
                None => pilot.hold(Controls::default(), 10)?,
            },
            "signal" => pilot.cruise(Goal { sector: home, at: mark? })?,
            "watch" if mark?.distance(pilot.space.player().position()) > 360.0 => {
                let at = mark? + (pilot.space.player().position() - mark?).normalize() * 300.0;
                pilot.cruise(Goal { sector: home, at })?
            }
            "watch" => pilot.hold(Controls { brake: true, ..Controls::default() }, 10)?,
            _ => break,
        }
    }
    assert!(
        lessons.len() >= 10
            && lessons
                .iter()
                .map(|lesson| LESSONS.iter().position(|known| known == &&**lesson).unwrap())
                .is_sorted(),
        "seed {seed}: {lessons:?}"
    );
    assert!(pilot.space.deeds().iter().all(|record| record.victim.faction == space_news::FactionId::PIRATES));
    Some(pilot)
}

/// Lets time pass, docks, and returns the name of the opening's ending.
fn epilogue(mut pilot: BotPilot) -> Option<String> {
    let home = pilot.space.scene().square();
    pilot.order(Command::Leave(pilot.space.visit().is_some()));
    presence::pass_unwatched(&mut pilot.space, 200);
    pilot.deadline = pilot.now() + 300;
    pilot.dock(home)?;
    pilot.events.iter().find_map(|event| {
        if let Event::StoryEnded(run) = event { Some(run.end?.0.to_string()) } else { None }
    })
}

#[test]
fn the_opening_leads_within_minutes_to_a_raid_whose_outcome_is_the_players_choice() {
    for seed in 0..6 {
        let witness = fly_to_the_choice(seed).unwrap();
        assert!(witness.now() < 300, "seed {seed}");

        let mut honest = witness.clone();
        honest.dock(honest.space.scene().square()).unwrap();
        assert_eq!(stolen_tonnes(&honest), 0, "seed {seed}");
        let told = law::testimonies(&honest.space)
            .iter()
            .map(|told| told.report)
            .find(|report| report.culprit.flag() == Some(space_news::FactionId::FREE))
            .unwrap()
            .victim
            .id;
        honest.order(Command::Testify { victim: told, paid: false }).unwrap();
        assert!(matches!(epilogue(honest).as_deref(), Some("wanted" | "caught")), "seed {seed}");

        let mut bought = witness.clone();
        bought.order(Command::SellSilence(true)).unwrap();
        assert_eq!(bought.space.captain().credits(), witness.space.captain().credits() + 900);
        assert_eq!(epilogue(bought).as_deref(), Some("unsolved"), "seed {seed}");

        let mut looter = witness;
        looter.hold(Controls::default(), 2).unwrap();
        while looter.space.record().lesson(looter.space.content()).is_some() {
            let lump = looter.space.scene().loot().iter().find(|lump| lump.lot.owner.id == told).unwrap();
            let motion = looter.space.player().motion();
            let way = (lump.position - looter.space.player().position()).normalize();
            let brake =
                motion.velocity.length() > 70.0 || motion.velocity.length() - motion.velocity.dot(way) > 5.0;
            let thrust = !brake && motion.forward().dot(way) > 0.98;
            let controls = Controls { heading: Some(way.to_angle()), thrust, brake, ..Controls::default() };
            looter.hold(controls, 2).unwrap();
        }
        assert!(stolen_tonnes(&looter) > 0 && epilogue(looter).is_some(), "seed {seed}");
    }
}
