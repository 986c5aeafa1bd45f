//! Taking a sector.

use sim::Random;
use space_news::decide::{Roster, Task};
use space_news::{FactionId, Square};

use super::{Watch, strength};
use crate::{Event, Galaxy, Siege};

/// How long a sector holds out against a fleet as strong as its defence.
const SIEGE_SECONDS: f32 = 300.0;
/// A fleet with less than this share of the defence's strength makes no headway.
const LEAST_ODDS: f32 = 0.6;
/// A siege is lifted when nobody has pressed it for this long.
const RELIEF_SECONDS: u32 = 30;
/// A home world that strangers hold rises after about this long.
const REVOLT_MINUTES: u32 = 50;
/// One in this many of its people dies as a sector falls.
const TOLL_DIVISOR: u32 = 100;

impl Galaxy {
    pub(super) fn press_siege(&mut self, at: usize, watch: Option<&mut Watch<'_>>) {
        let (fleet, now) = (&self.fleets[at], self.now());
        let (square, by) = (fleet.sector, fleet.party.faction);
        let is_there =
            fleet.plan.task == Task::Besiege && fleet.plan.sector == square && fleet.arrived.is_some();
        if !is_there || fleet.alarm.is_some() || self[square].owner == by {
            return;
        }
        let odds = strength(&fleet.ships) / self.defence_of(square) as f32;
        let is_new = self[square].port.siege.is_none();
        let siege = self[square].port.siege.get_or_insert(Siege { by, progress: 0.0, pressed: now });
        if siege.by != by {
            return;
        }
        siege.pressed = now;
        siege.progress += if odds < LEAST_ODDS { 0.0 } else { odds / SIEGE_SECONDS };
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

    fn hand_over(&mut self, square: Square, to: FactionId) {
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
        if self.faction(to).seat.is_none() || self.home_of(to) == Some(square) {
            self.factions[usize::from(to.0)].seat = Some(square);
        }
        self.post_bulletin(square);
    }
}
