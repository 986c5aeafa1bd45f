//! Skirmish: one sector, a fit of the player's choice, and waves of enemies that grow.

use sim::{Random, Vec2};
use space_content::dice::{direction, pick, stream};
use space_content::{Content, Entry, Hull, Part};
use space_flight::scene::places;
use space_flight::{Craft, FlightEvent, Order, Pilot, Temper};
use space_news::{PartyId, SECTOR_REACH, Square};
use space_physics::Motion;
use space_world::simulation::yard;

use crate::{Event, Mode, Space};

const ENEMY: PartyId = PartyId(u32::MAX);

/// Picks warships worth about `budget` together, and always at least one.
fn muster(content: &Content, mut budget: u32, random: &mut Random) -> Vec<Entry<Hull>> {
    let tuning = content.tuning().skirmish;
    let worth = |hull: &Entry<Hull>| hull.stock_price();
    let mut wave = Vec::new();
    while wave.len() < tuning.most_in_a_wave {
        let mut affordable: Vec<_> =
            content.hulls().iter().filter(|&hull| hull.role.is_warlike() && worth(hull) <= budget).collect();
        sim::sort_by_key(&mut affordable, |&hull| std::cmp::Reverse(worth(hull)));
        affordable.truncate(4);
        if affordable.is_empty() {
            break;
        }
        let hull = pick(random, &affordable);
        budget -= worth(hull);
        wave.push(hull.clone());
    }
    if wave.is_empty() { vec![content.part(Part::Fighter).clone()] } else { wave }
}

pub(crate) fn run_skirmish(space: &mut Space, events: &mut Vec<Event>) {
    let tuning = space.tuning().skirmish;
    let Mode::Skirmish(skirmish) = &mut space.mode else { return };
    if space.scene.player().ship().is_destroyed() {
        return;
    }
    if skirmish.ticks_to_wave > 0 {
        skirmish.ticks_to_wave -= 1;
        if skirmish.ticks_to_wave == 0 {
            let wave = skirmish.waves_cleared + 1;
            send_wave(space, wave, events);
        }
        return;
    }
    let prey = space.scene.player().position();
    let mut fighting = false;
    for craft in space.scene.others_mut().iter_mut().filter(|craft| craft.side() == ENEMY) {
        let Some(pilot) = craft.pilot() else { continue };
        let gone = pilot.is_beaten(craft.ship()) && craft.position().distance(prey) > tuning.entry_px;
        fighting |= !gone && !craft.ship().is_disabled();
        if craft.mother().is_none()
            && let Some(pilot) = craft.pilot_mut()
        {
            pilot.give_order(if gone { Order::Hold } else { Order::Go(prey) });
        }
    }
    if !fighting {
        skirmish.waves_cleared += 1;
        skirmish.ticks_to_wave = tuning.pause_ticks;
        space.scene.player_mut().ship_mut().restore();
        events.push(Event::WaveCleared { wave: skirmish.waves_cleared });
    }
}

/// Warps out the ships that are left of the last wave, and warps in the next wave.
fn send_wave(space: &mut Space, wave: u32, events: &mut Vec<Event>) {
    let tuning = space.tuning().skirmish;
    let flash = |craft: &Craft| {
        Event::Flight(FlightEvent::Warped { ship: craft.id(), from: craft.position(), to: craft.position() })
    };
    events.extend(space.scene.remove(|_| true).iter().map(flash));
    yard::fill_bays(&mut space.galaxy, Square(0, 0), space.scene.player_mut().ship_mut());
    let mut random = stream(space.galaxy.seed(), "wave", wave.into());
    let player = space.player().position();
    let hulls =
        muster(space.content(), (space.player().ship().worth() / 100 * 42).saturating_mul(wave), &mut random);
    let bearing = (direction(&mut random) * SECTOR_REACH / 2.0 - player).normalize_or(Vec2::X);
    for hull in &hulls {
        let ship = yard::launch_ship(&mut space.galaxy, space.scene.square(), hull, &mut random);
        let place = player + bearing * tuning.entry_px + direction(&mut random) * 300.0;
        let motion = Motion { angle: (-bearing).to_angle(), ..Motion::at(place) };
        let pilot = Pilot::new(Order::Go(player), Temper::Bold);
        let mut craft = Craft::new(ship, motion, ENEMY, Some(pilot)).warped_in();
        craft.set_foes(&[PartyId::PLAYER]);
        places::admit(&mut space.scene, craft, bearing.perp());
        events.extend(space.scene.crafts().last().map(flash));
    }
    events.push(Event::WaveBegan { wave, ships: hulls.len() as u32 });
}
