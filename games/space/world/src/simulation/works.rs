//! The defences, factories and cities that a sector keeps, and their rebuilding.

use space_content::{PlanetKind, Site};
use space_news::{FactionId, Square};
use space_objects::Installation;

use crate::{Flow, Galaxy};

/// How many of each site a sector keeps, by its wealth, its type and its owner.
fn establishment(galaxy: &Galaxy, square: Square) -> [usize; Site::ALL.len()] {
    let sector = &galaxy[square];
    let planet = &galaxy[square].planet;
    let [owned, seat] = [sector.owner != FactionId::FREE, galaxy.is_seat(square)].map(usize::from);
    let millions = (planet.room() / 1_000_000) as usize;
    let is = |kind| usize::from(planet.kind() == kind);
    if planet.room() == 0 {
        return [owned, 0, 0, owned, 0, 0];
    }
    [
        // A free world has no navy to call, and so keeps a second silo and a satellite of its own.
        2 - owned + owned * (is(PlanetKind::Mining) + is(PlanetKind::Industrial)) + 2 * seat,
        is(PlanetKind::Research) + usize::from(millions >= 26) + 2 * seat,
        is(PlanetKind::Industrial) + 2 * seat,
        1 + owned * usize::from(millions >= 6) + 2 * seat,
        2,
        1 + (millions / 10).min(2),
    ]
}

/// Lays out the sites that a sector keeps, spread round its planet. Those that are new stand only if `is_built`.
pub(crate) fn plan_works(galaxy: &mut Galaxy, square: Square, is_built: bool) {
    let counts = establishment(galaxy, square);
    let planet = &mut galaxy.sector_mut(square).planet;
    let mut old = planet.works().to_vec();
    let mut works = Vec::new();
    for round in 0..counts.into_iter().max().unwrap_or(0) {
        for site in [0, 4, 1, 5, 2, 3]
            .map(|at| Site::ALL[at])
            .into_iter()
            .filter(|&site| round < counts[site as usize])
        {
            let kept = old.iter().position(|built| built.site == site).map(|at| old.remove(at));
            works.push(
                kept.unwrap_or(Installation { site, damage: if is_built { 0 } else { site.hit_points() } }),
            );
        }
    }
    planet.lay_out_works(works);
}

/// A minute's work on the first thing that is damaged, the defences before the rest.
pub(crate) fn rebuild(galaxy: &mut Galaxy, square: Square) {
    let tuning = galaxy.tuning.works;
    let sector = &galaxy[square];
    let now = galaxy.now();
    let is_quiet = sector.planet.plight().bombed.is_none_or(|bombed| bombed + tuning.quiet_seconds <= now)
        && sector.port.siege.is_none();
    let damaged = sector.planet.works().iter().enumerate().filter(|(_, built)| built.damage > 0);
    let Some((at, built)) = damaged.min_by_key(|(_, built)| !built.site.is_defence()).filter(|_| is_quiet)
    else {
        return;
    };
    let points = built.damage.min(
        tuning.mended_points * (1 + u16::from(sector.has_station()) + 2 * u16::from(galaxy.is_seat(square))),
    );
    if sector.port.credits >= u32::from(points) * tuning.point_credits {
        galaxy.pay_from_till(square, Flow::PublicWorks, u32::from(points) * tuning.point_credits);
        galaxy.sector_mut(square).planet.mend_site(at, points);
    }
}
