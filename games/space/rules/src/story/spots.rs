//! Where the places that a story points at are, as far as the player knows.

use sim::Vec2;
use space_content::story::Spot;
use space_flight::{Craft, Size};
use space_news::{Id, SECTOR_REACH};
use space_objects::Goal;

use crate::{PlayerView, Run};

/// A search begins this far from the berth, along both axes.
const SEARCH_OFFSET: f32 = 700.0;
/// Outskirts are at least this many pixels from a sector's edge.
const EDGE_MARGIN: f32 = 900.0;

/// The role's ships that are in sight.
pub(super) fn crafts_of<'a>(
    role: Id,
    view: &PlayerView<'a>,
    run: &Run,
) -> impl Iterator<Item = &'a Craft> + use<'a> {
    let fleet = run.fleet_of(role).map(|party| party.id);
    view.sensors.ships().filter(move |craft| Some(craft.side()) == fleet)
}

fn inside(point: Vec2, margin: f32) -> Vec2 {
    point.clamp(Vec2::splat(margin - SECTOR_REACH), Vec2::splat(SECTOR_REACH - margin))
}

/// A point `distance` from the berth, on the side that has the most room.
fn outskirts(berth: Vec2, distance: f32) -> Vec2 {
    let sites = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| berth + way * distance);
    inside(
        sites.into_iter().min_by_key(|site| site.abs().max_element() as u32).unwrap_or_default(),
        EDGE_MARGIN,
    )
}

fn nearest_pickings(view: &PlayerView<'_>) -> Option<Vec2> {
    let remoteness = |place: &Vec2| place.distance(view.player.position()) as u32;
    let lump = view.sensors.loot().iter().map(|lump| lump.position).min_by_key(remoteness);
    let rocks = view.sensors.rocks().iter().filter(|rock| rock.size() <= Size::Medium);
    lump.or_else(|| rocks.map(|rock| rock.motion().position).min_by_key(remoteness))
}

pub(super) fn locate(spot: Spot, view: &PlayerView<'_>, run: &Run) -> Option<Goal> {
    let sector = match spot {
        Spot::Search(role) => {
            // A newer sighting than the giver's moves the search.
            let seen = run.fleet_of(role).and_then(|party| view.captain.knowledge.sighting(party.id));
            seen.filter(|seen| seen.time >= run.began).map(|seen| seen.sector).or(run.sector_of(role))?
        }
        Spot::Berth(role)
        | Spot::Planet(role)
        | Spot::Relay(role)
        | Spot::BesideRelay(role)
        | Spot::Outskirts(role) => run.sector_of(role)?,
        Spot::Ship(_) | Spot::Rocks | Spot::Ahead(_) => view.here,
    };
    let at = match spot {
        Spot::Berth(_) => view.berth_of(sector),
        Spot::Planet(_) => view.chart[sector].planet.position(),
        Spot::Relay(_) => view.chart[sector].relay,
        Spot::BesideRelay(_) => view.chart[sector].relay * 0.85,
        Spot::Search(_) => inside(view.berth_of(sector) + Vec2::splat(SEARCH_OFFSET), 0.0),
        Spot::Outskirts(_) => outskirts(view.berth_of(sector), view.tuning().stories.outskirts_px),
        Spot::Ship(role) => {
            crafts_of(role, view, run).max_by_key(|craft| craft.ship().hull().tonnes)?.position()
        }
        Spot::Rocks => nearest_pickings(view)?,
        Spot::Ahead(distance) => {
            let motion = view.player.motion();
            let way = motion.velocity.normalize_or(motion.forward());
            // The point is farther ahead of a moving ship, so that the ship has room to stop.
            inside(motion.position + motion.velocity * 0.8 + way * f32::from(distance), 300.0)
        }
    };
    Some(Goal { sector, at })
}

/// Where a story wants the ship next.
pub fn goal_of(view: &PlayerView<'_>, run: &Run) -> Option<Goal> {
    locate(run.script(view.content)?.1.goal?, view, run)
}
