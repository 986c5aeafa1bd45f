//! Working for a state: bounties when the ship is up to them, and escorts and errands until then.

use space_objects::Goal;
use space_rules::reputation::sight;
use space_rules::{Command, Run, ambitions, story};

use super::pilot::BotPilot;

const JOB_SECONDS: u32 = 300;

/// The job's pay for each sector of flying. `None` if the pilot cannot do the job.
fn rate_of(pilot: &BotPilot, offer: &Run) -> Option<u32> {
    let jumps = offer.place().jumps_to(pilot.space.scene().square());
    let is_open = pilot.open_ports().any(|known| known.sector == offer.place());
    let way = match &*offer.story {
        "bounty" if story::odds_against(&pilot.space.view(), offer)? < 1.0 => 2 * jumps + 2,
        "escort" => 3,
        "dispatch" | "witness" if is_open => jumps,
        "overdue" | "relief" if is_open => 2 * jumps + 1,
        _ => return None,
    };
    Some(offer.pay / (1 + way))
}

/// Works on a job for a moment.
fn pursue(pilot: &mut BotPilot, job: &Run) -> Option<()> {
    let goal = story::goal_of(&pilot.space.view(), job)?;
    let quarry = job.subject().and_then(|fleet| {
        pilot.seen().filter(|craft| craft.side() == fleet.id).max_by_key(|craft| craft.ship().hull().tonnes)
    });
    let found = sight::boxes_in_sight(&pilot.space).next().map(|found| found.position);
    match (&*job.story, quarry) {
        ("bounty", Some(flagship)) => pilot.attack(flagship.id()),
        ("escort", Some(charge)) => {
            let at =
                charge.position() + charge.motion().velocity * 2.0 + charge.motion().forward().perp() * 250.0;
            pilot.make_for(at)
        }
        ("overdue", _) if &*job.scene == "outward" => match found {
            Some(place) => pilot.make_for(place),
            None => pilot.cruise(goal),
        },
        ("bounty" | "escort", None) => pilot.cruise(Goal { at: goal.at + sim::Vec2::splat(300.0), ..goal }),
        // With no room for the refugees, there is nothing more to be done in their port.
        _ if pilot.space.visit().is_some() && pilot.space.scene().square() == goal.sector => None,
        _ => pilot.travel(goal.sector),
    }
}

/// Takes the port's best job, and does it or gives it up. With no job, flies to the next port of the
/// pilot's patron state.
pub(super) fn serve(pilot: &mut BotPilot) -> Option<()> {
    let here = pilot.space.scene().square();
    let flag = pilot.space.sector().owner();
    let patron = ambitions::patron(&pilot.space).map_or(flag, |(patron, _)| patron);
    let offers = story::offers(&pilot.space.view()).into_iter().enumerate().filter(|_| flag == patron);
    let Some((_, number)) =
        offers.filter_map(|(number, offer)| Some((rate_of(pilot, &offer)?, number))).max()
    else {
        let elsewhere = |known: &space_news::Bulletin| known.sector != here && known.owner.is_state();
        let next = pilot
            .nearest_port(|known| elsewhere(known) && known.owner == patron)
            .or_else(|| pilot.nearest_port(elsewhere))?;
        pilot.load_for(next);
        return pilot.travel(next);
    };
    pilot.order(Command::Accept(number))?;
    let under_way = |pilot: &BotPilot| pilot.space.record().jobs().iter().position(|job| job.end.is_none());
    pilot.before(pilot.now() + JOB_SECONDS, |pilot| {
        while let Some(at) = under_way(pilot) {
            pursue(pilot, &pilot.space.record().jobs()[at].clone())?;
        }
        Some(())
    });
    under_way(pilot).map_or(Some(()), |at| pilot.order(Command::Abandon(at)))
}
