//! What keeps a tale from sticking when the port that it leads to is closed to the player.

use space_content::story::Spot;
use space_news::{Bulletin, FactionId, Id, Response, Square};

use crate::{Hitch, Member, PlayerView, Run};

pub(super) enum Detour {
    /// The role goes to another port.
    Move {
        role: Id,
        from: Square,
        to: Member,
    },
    Nowhere,
}

fn is_closed(view: &PlayerView<'_>, known: &Bulletin) -> bool {
    let has_refused = view
        .captain
        .standings
        .iter()
        .any(|standing| standing.sector == known.sector && standing.response >= Response::Refuse);
    !known.has_port() || has_refused || view.chart.atlas.creed(known.owner).hates(view.captain.race)
}

/// The way round, if the player has heard or seen that the scene's port is gone, or will not have them.
pub(super) fn needed(view: &PlayerView<'_>, run: &Run) -> Option<Detour> {
    let Spot::Berth(role) = run.script(view.content)?.1.goal? else { return None };
    let from = run.sector_of(role)?;
    let is_refused = view.approach.is_some_and(|near| matches!(near.hitch, Some(Hitch::Refused(_))));
    let is_empty = view.sector.station.is_none() && view.sector.planet.population() == 0;
    let is_seen_closed = view.here == from && (is_refused || is_empty);
    let knowledge = &view.captain.knowledge;
    if !is_seen_closed && !knowledge.bulletin(from).is_some_and(|known| is_closed(view, known)) {
        return None;
    }
    let was_tried = |sector: Square| {
        run.pages
            .iter()
            .any(|page| matches!(page.matter, crate::Matter::Moved { from, .. } if from == sector))
    };
    let open = knowledge
        .bulletins()
        .iter()
        .filter(|known| known.sector != from && !was_tried(known.sector) && !is_closed(view, known));
    let nearest = open.min_by_key(|known| (known.owner == FactionId::PIRATES, known.sector.jumps_to(from)));
    Some(nearest.map_or(Detour::Nowhere, |known| Detour::Move {
        role,
        from,
        to: Member::Port { sector: known.sector, flag: known.owner },
    }))
}
