//! Paint, the transponder and the jammer, and the ways in which a disguise comes undone.

use sim::Rejected;
use space_content::Stat;
use space_news::{Deed, FactionId, Identification, Party, PartyId, Report};

use crate::appearance::true_identification;
use crate::{Berth, Event, Space, Transponder, appearance};

const PAINTS: u8 = 200;

pub fn set_transponder(space: &mut Space, transponder: Transponder) -> Result<(), Rejected> {
    if space.visit().is_some_and(|berth| !matches!(berth, Berth::Ship(_))) {
        return Err(Rejected("the port has already read the transponder"));
    } else if transponder == Transponder::Forged && space.captain.disguise.alias.is_none() {
        return Err(Rejected("the ship has no false transponder"));
    }
    space.captain.disguise.transponder = transponder;
    Ok(())
}

pub fn set_jammer(space: &mut Space, is_on: bool) -> Result<(), Rejected> {
    if is_on && space.player().ship().stat(Stat::Jamming) == 0.0 {
        return Err(Rejected("the ship has no jammer"));
    }
    space.captain.disguise.is_jamming = is_on;
    Ok(())
}

pub(crate) fn repaint(space: &mut Space) {
    let tuning = space.tuning().disguise;
    let square = space.scene.square();
    let old = Identification { registry: None, ..true_identification(space) };
    space.captain.disguise.paint = (space.captain.disguise.paint + 1) % PAINTS;
    if space.galaxy.dice("painter").below(tuning.talking_painter_one_in) == 0 {
        let report = space.galaxy.finding(
            space.galaxy.port_party(square),
            Deed::Repainting,
            appearance::party(space),
            old,
            square,
        );
        space.galaxy.port_mut(square).knowledge_mut().witness(report);
    }
}

pub(crate) fn forge_transponder(space: &mut Space) {
    let id = PartyId(space.galaxy.fresh_id(space.scene.square()).0);
    let name = space.content().names().roll(&mut space_content::dice::stream(
        space.galaxy.seed(),
        "alias",
        id.0.into(),
    ));
    space.captain.disguise.alias = Some((id, name.into()));
}

/// The report that `witness` makes on finding the transponder false. `None` if it is not false.
pub(crate) fn unmasking(space: &Space, witness: Party) -> Option<Report> {
    let is_forged = space.captain.disguise.transponder == Transponder::Forged;
    is_forged.then(|| {
        space.galaxy.finding(
            witness,
            Deed::Forgery,
            appearance::party(space),
            appearance::identification(space),
            space.scene.square(),
        )
    })
}

pub(crate) fn show_papers(space: &mut Space, events: &mut Vec<Event>) {
    let tuning = space.tuning().disguise;
    let square = space.scene.square();
    let found = unmasking(space, space.galaxy.port_party(square))
        .filter(|_| space.galaxy.dice("papers").below(tuning.sharp_port_one_in) == 0);
    if let Some(report) = found.filter(|_| space.sector().owner() != FactionId::PIRATES) {
        space.galaxy.port_mut(square).knowledge_mut().witness(report);
        events.push(Event::Unmasked);
    }
}
