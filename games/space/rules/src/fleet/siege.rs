//! Taking a sector.

use sim::Random;
use space_news::decide::{Roster, Task};
use space_news::{Deed, FactionId, Square};

use super::{Incident, Watch};
use crate::{Bomb, Event, Galaxy, Layer, Siege};

/// Each ship that is not a fighter drops a bomb this often, and a cruiser or a carrier two.
const BOMBING_SECONDS: u32 = 14;
/// What gets through to a fleet's shields in a second, for each point of the defences' strength.
const RETURN_FIRE: f32 = 0.02;
/// A ship with less of its armour and hull than this keeps out of range.
const DRAWN_BACK_BELOW: f32 = 0.45;
/// From the fall of the last defence.
const LANDING_SECONDS: f32 = 120.0;
/// A siege is lifted when nobody has pressed it for this long.
const RELIEF_SECONDS: u32 = 30;
/// A home world that strangers hold rises after about this long.
const REVOLT_MINUTES: u32 = 50;
/// One in this many of its people dies as a sector falls.
const TOLL_DIVISOR: u32 = 100;

impl Galaxy {
    /// A second of a fleet's bombs on a planet's defences, and of their fire on its soundest ship.
    fn bombard(&mut self, at: usize, watch: Option<&mut Watch<'_>>, random: &mut Random) {
        let (square, now) = (self.fleets[at].sector, self.now());
        let (fire, recharge) =
            (self[square].planet.defence() as f32 * RETURN_FIRE, self[square].kind.conditions().recharge);
        let fleet = &mut self.fleets[at];
        let Some(ship) = fleet
            .ships
            .iter_mut()
            .filter(|ship| ship.health() > DRAWN_BACK_BELOW)
            .max_by_key(|ship| ship.points_left() as u32)
        else {
            return;
        };
        // A shield under fire gains nothing, so what it has regained in the last second is taken again.
        let regained =
            if ship.left(Layer::Shield) > 0.0 { ship.stat(crate::Stat::Recharge) * recharge } else { 0.0 };
        ship.take(fire + regained, [1.0; 3]);
        if !(now + fleet.id().0).is_multiple_of(BOMBING_SECONDS) {
            return;
        }
        let bombers = fleet
            .ships
            .iter()
            .filter(|ship| ship.health() > DRAWN_BACK_BELOW && ship.hull.role != crate::Role::Fighter);
        let (bombs, mut deed): (u32, _) =
            (bombers.map(|ship| 1 + ship.hull.bays.min(1)).sum(), Deed::Bombardment);
        for _ in 0..bombs {
            let Some(target) =
                self[square].planet.works.iter().position(|built| built.stands() && built.site.is_defence())
            else {
                break;
            };
            let is_cobalt = self.fleet_mind(at).stoops_to_cobalt(self[square].owner, random);
            self[square].planet.suffer(
                if is_cobalt { Bomb::Cobalt } else { Bomb::Conventional },
                target,
                now,
            );
            deed = if is_cobalt { Deed::Atrocity } else { deed };
        }
        let (victim, place, culprit) =
            (self.port_party(square), self[square].planet.position, self.contact_of(at));
        if let Some(watch) = watch.filter(|watch| watch.square == square) {
            let impact = place + crate::dice::direction(random) * 150.0;
            watch.events.extend([
                Event::Blast { at: impact, radius: 110.0 },
                Event::Lightning { from: impact, to: culprit.eye.position },
            ]);
        }
        self.witness(Incident { deed, victim, fleet: None, sector: square, at: place, culprit });
    }

    pub(super) fn press_siege(&mut self, at: usize, mut watch: Option<&mut Watch<'_>>, random: &mut Random) {
        let (fleet, now) = (&self.fleets[at], self.now());
        let (square, by) = (fleet.sector, fleet.party.faction);
        let is_there =
            fleet.plan.task == Task::Besiege && fleet.plan.sector == square && fleet.arrived.is_some();
        if !is_there || fleet.alarm.is_some() || self[square].owner == by {
            return;
        }
        let (is_new, is_defended) = (self[square].port.siege.is_none(), self[square].planet.defence() > 0);
        if is_defended {
            self.bombard(at, watch.as_deref_mut(), random);
        }
        let siege = self[square].port.siege.get_or_insert(Siege { by, progress: 0.0, pressed: now });
        if siege.by != by {
            return;
        }
        siege.pressed = now;
        siege.progress += if is_defended { 0.0 } else { 1.0 / LANDING_SECONDS };
        let falls = siege.progress >= 1.0;
        if falls {
            self.hand_over(square, by);
        }
        if let Some(watch) = watch.filter(|watch| watch.square == square) {
            watch.events.extend(
                is_new
                    .then_some(Event::Besieged { by })
                    .into_iter()
                    .chain(falls.then_some(Event::Taken { by })),
            );
        }
    }

    pub(crate) fn lift_sieges(&mut self) {
        let now = self.now();
        for sector in &mut self.sectors {
            sector.port.siege.take_if(|siege| siege.pressed + RELIEF_SECONDS < now);
        }
    }

    pub(crate) fn stir_revolts(&mut self, flown: Option<Square>, random: &mut Random) {
        for faction in self.faction_ids() {
            let occupied =
                self.home_of(faction).filter(|&home| self[home].owner != faction && Some(home) != flown);
            if let Some(home) = occupied.filter(|_| random.below(REVOLT_MINUTES) == 0) {
                self.hand_over(home, faction);
            }
        }
    }

    pub(crate) fn hand_over(&mut self, square: Square, to: FactionId) {
        let (from, was_seat) = (self[square].owner, self.is_seat(square));
        let sector = &mut self[square];
        (sector.owner, sector.port.siege, sector.port.roster) = (to, None, Roster::default());
        sector.planet.population -= sector.planet.population / TOLL_DIVISOR;
        self.annals.taken.insert(square);
        self.annals.conquered.extend((from != FactionId::FREE).then_some(square));
        if was_seat {
            let left = self.squares().filter(|&square| self[square].owner == from);
            self.factions[usize::from(from.0)].seat =
                left.max_by_key(|&square| self[square].planet.population);
        }
        if (to != FactionId::FREE && self.faction(to).seat.is_none()) || self.home_of(to) == Some(square) {
            self.factions[usize::from(to.0)].seat = Some(square);
        }
        for changed in self.faction(from).seat.into_iter().chain(self.faction(to).seat).chain([square]) {
            self.plan_works(changed, false);
        }
        self.post_bulletin(square);
    }
}
