//! What befalls a sector, and how the word of it sets out.

use std::sync::Arc;

use sim::Random;
use space_content::dice::pick;
use space_content::{Occasion, Shock};
use space_news::{Deed, FleetRole, Proof, Relation, Square, Tip};

use crate::Galaxy;

/// A port answers to what it has heard or done since it last looked, a minute ago.
const LOOK_SECONDS: u32 = 60;

/// Sets off a shock. Only the sector's own port knows of it, and seals a dispatch.
pub fn strike(galaxy: &mut Galaxy, square: Square, shock: &Shock) {
    let headline = shock.headline(square, galaxy.now());
    let tip = Tip::new(Arc::clone(&headline), galaxy.port_party(square));
    let sector = galaxy.sector_mut(square);
    sector.shock = Some(headline);
    sector.port.knowledge.tips_mut().add(Tip { is_dispatch: true, proof: Proof::Confirmed, ..tip });
}

fn occasion(galaxy: &Galaxy, square: Square, random: &mut Random) -> Option<Occasion> {
    let sector = &galaxy[square];
    let port = &sector.port;
    let is_new = |time: u32| time + LOOK_SECONDS >= galaxy.now();
    let has_declared_war = port.council.is_some()
        && port.knowledge.treaties().iter().any(|treaty| {
            treaty.by == sector.owner && treaty.relation == Relation::Enemies && is_new(treaty.time)
        });
    let has_lost_convoy = port.knowledge.reports().iter().any(|report| {
        matches!(report.deed, Deed::Overdue | Deed::Plunder | Deed::Murder)
            && is_new(report.heard())
            && port.roster.0.iter().any(|own| own.fleet == report.victim.id && own.role == FleetRole::Convoy)
    });
    if sector.planet.is_quarantined() {
        Some(Occasion::Plague)
    } else if port.siege.is_some() {
        Some(Occasion::Siege)
    } else if has_declared_war {
        Some(Occasion::War)
    } else if has_lost_convoy {
        Some(Occasion::LostConvoy)
    } else {
        (random.below(galaxy.tuning.shocks.one_in) == 0).then_some(Occasion::Chance)
    }
}

/// A minute's chance of a shock in a peopled sector that has none.
pub(super) fn tempt_fate(galaxy: &mut Galaxy, square: Square) {
    let sector = &galaxy[square];
    if sector.planet.population() == 0 || sector.shock.as_ref().is_some_and(|last| last.until > galaxy.now())
    {
        return;
    }
    let mut random = galaxy.dice_in("shock", square);
    let Some(occasion) = occasion(galaxy, square, &mut random) else { return };
    let content = Arc::clone(&galaxy.content);
    let fits = |shock: &&Shock| shock.cause == occasion && shock.can_strike(sector.planet.kind());
    let shocks: Vec<&Shock> = content.shocks().iter().filter(fits).collect();
    if !shocks.is_empty() {
        strike(galaxy, square, pick(&mut random, &shocks));
    }
}
