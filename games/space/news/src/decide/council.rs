//! A faction's government, which sits at one port and knows only what that port has heard.

use std::collections::BTreeSet;

use sim::Random;

use super::Viewpoint;
use crate::{Cause, Deed, FactionId, FleetRole, Politics, Relation, Treaty};

#[derive(Clone, Debug, Default)]
pub struct Council {
    /// The goodwill toward each faction since their relation last changed.
    pub moods: Vec<(FactionId, i16)>,
    pub last_sat: u32,
}

fn sectors_of(viewpoint: &Viewpoint<'_>, faction: FactionId) -> f32 {
    viewpoint.knowledge.bulletins().iter().filter(|known| known.owner == faction).count() as f32
}

/// The goodwill that each cause adds at one sitting. `states` are the others that are known to hold sectors.
fn feelings_for(
    viewpoint: &Viewpoint<'_>,
    other: FactionId,
    states: &BTreeSet<FactionId>,
    since: u32,
    random: &mut Random,
) -> Vec<(Cause, f32)> {
    let tuning = viewpoint.tuning.council;
    if viewpoint.relation(other) == Relation::Enemies {
        return vec![(Cause::Weariness, random.between(0.0, 16.0))];
    }
    let creed = viewpoint.atlas.creed(viewpoint.faction);
    let knowledge = viewpoint.knowledge;
    let attacks = knowledge.reports().iter().filter(|report| {
        report.heard() > since
            && report.deed.is_crime()
            && report.victim.faction == viewpoint.faction
            && report.culprit.flag() == Some(other)
    });
    let victims: BTreeSet<_> = attacks.map(|report| report.victim.id).collect();
    let is_monstrous = knowledge.reports().iter().any(|report| {
        report.heard() > since && report.deed == Deed::Atrocity && report.culprit.flag() == Some(other)
    });
    let mut theirs = knowledge.bulletins().iter().filter(|known| known.owner == other);
    let borders = theirs.any(|known| known.sector.neighbours().into_iter().any(|next| viewpoint.owns(next)));
    let foes = || states.iter().filter(|&&state| viewpoint.relation(state) == Relation::Enemies);
    let shares_foe = foes().any(|&foe| knowledge.relation(viewpoint.atlas, other, foe) == Relation::Enemies);
    let trades =
        viewpoint.fresh_sightings().any(|seen| seen.faction == other && seen.role == FleetRole::Convoy);
    let temper = match creed.politics {
        Politics::Aggressive => 50.0,
        _ if creed.clashes_with(viewpoint.atlas.creed(other)) => 50.0,
        _ => 26.0,
    };
    let is_feared =
        sectors_of(viewpoint, other) > tuning.feared_from_times * sectors_of(viewpoint, viewpoint.faction);
    let given = |applies: bool, goodwill: f32| if applies { goodwill } else { 0.0 };
    vec![
        (Cause::Atrocity, given(is_monstrous, -70.0)),
        (Cause::Attacks, -30.0 * victims.len() as f32),
        // A shared border causes ill will only while the faction is at war with no other state.
        (Cause::Border, given(borders && foes().next().is_none(), -random.between(0.0, temper))),
        (Cause::Fear, given(borders && is_feared, -14.0)),
        (Cause::Trade, given(trades, 8.0)),
        (Cause::CommonFoe, given(shares_foe, 22.0)),
    ]
}

impl Council {
    /// Weighs what has been heard since the last sitting. Returns the treaties that the council declares.
    pub fn sit(&mut self, viewpoint: &Viewpoint<'_>, random: &mut Random) -> Vec<Treaty> {
        let tuning = viewpoint.tuning.council;
        let owners = viewpoint.knowledge.bulletins().iter().map(|known| known.owner);
        let states: BTreeSet<FactionId> =
            owners.filter(|&owner| owner.is_state() && owner != viewpoint.faction).collect();
        let mut moods = Vec::new();
        let mut treaties = Vec::new();
        for &other in &states {
            let is_settled = viewpoint
                .knowledge
                .treaty(viewpoint.faction, other)
                .is_some_and(|treaty| treaty.time > self.last_sat);
            let before = self
                .moods
                .iter()
                .find(|(faction, _)| *faction == other && !is_settled)
                .map_or(0, |&(_, mood)| mood);
            let feelings = feelings_for(viewpoint, other, &states, self.last_sat, random);
            let mood = feelings
                .iter()
                .fold(f32::from(before), |sum, (_, goodwill)| sum + goodwill)
                .clamp(-tuning.step_points, tuning.step_points);
            let clash = viewpoint.atlas.creed(viewpoint.faction).clashes_with(viewpoint.atlas.creed(other));
            let now = viewpoint.relation(other);
            let best = if clash { Relation::Unfriendly } else { Relation::Allied };
            let next = Relation::ALL
                [(now as i32 + (mood / tuning.step_points) as i32).clamp(0, best as i32) as usize];
            let strongest = feelings.iter().max_by(|one, other| (one.1 * mood).total_cmp(&(other.1 * mood)));
            match strongest.filter(|_| next != now) {
                Some(&(cause, _)) => treaties.push(Treaty {
                    by: viewpoint.faction,
                    with: other,
                    relation: next,
                    cause,
                    time: viewpoint.now,
                }),
                None => moods.push((other, mood as i16)),
            }
        }
        self.moods = moods;
        self.last_sat = viewpoint.now;
        treaties
    }
}
