//! What the player can work out from what they have heard.

use sim::Vec2;
use space_news::{Bulletin, FactionId, Good, Relation, Response, Square};

use super::{Outlook, PlayerView};
use crate::Mode;

const PERCENT_A_SECTOR: u32 = 3;

impl<'a> PlayerView<'a> {
    /// Where to dock in a sector.
    pub fn berth_of(&self, square: Square) -> Vec2 {
        let known = self.captain.knowledge.bulletin(square);
        if square == self.here {
            self.sector.berth
        } else if known.is_some_and(|known| known.owner != FactionId::FREE) {
            self.chart[square].station
        } else {
            self.chart[square].planet.position()
        }
    }

    /// The known ports whose owners do not hate the player's race.
    fn tolerant_ports(&self) -> impl Iterator<Item = &'a Bulletin> {
        let ports = self.captain.knowledge.bulletins().iter().filter(|known| known.has_port());
        ports.filter(|known| !self.chart.atlas.creed(known.owner).hates(self.captain.race))
    }

    /// The other port that should pay most for a good, and how much. A far one must pay a little more for each sector.
    pub fn best_price_elsewhere(&self, outlook: &Outlook<'_>, good: Good) -> Option<(&'a Bulletin, u32)> {
        let others = self.tolerant_ports().filter(|known| known.sector != self.here);
        let prices = others.filter_map(|known| Some((known, outlook.price(known, good, 0)?)));
        prices.max_by_key(|(known, price)| {
            price * 10_000 / (100 + PERCENT_A_SECTOR * known.sector.jumps_to(self.here))
        })
    }

    /// The nearest port that has not yet turned the ship away, and the price of being towed there.
    pub fn tow(&self) -> Option<(Square, u32)> {
        if self.is_in_danger || self.visit.is_some() || matches!(self.mode, Mode::Skirmish(_)) {
            return None;
        }
        let has_refused = |square: Square| {
            self.captain
                .standings
                .iter()
                .any(|known| known.sector == square && known.response >= Response::Fine)
        };
        let ports = self.tolerant_ports().map(|known| known.sector);
        let port = ports.min_by_key(|&square| (has_refused(square), square.jumps_to(self.here)))?;
        Some((port, self.captain.credits / 100 * self.tuning().lifelines.tow_percent))
    }

    /// The flags that a beaten planet could be made to fly: the free flag, or that of a neighbouring
    /// state that is its owner's enemy.
    pub fn flags_to_impose(&self) -> Vec<FactionId> {
        let viewpoint = self.viewpoint();
        let owner = self.sector.owner;
        let neighbours =
            self.here.neighbours().into_iter().filter_map(|next| viewpoint.knowledge.bulletin(next));
        let mut flags: Vec<FactionId> = neighbours.map(|known| known.owner).collect();
        flags.retain(|&flag| {
            flag.is_state()
                && (!owner.is_state()
                    || viewpoint.knowledge.relation(viewpoint.atlas, flag, owner) == Relation::Enemies)
        });
        if owner != FactionId::FREE {
            flags.push(FactionId::FREE);
        }
        sim::sort_by(&mut flags, Ord::cmp);
        flags.dedup();
        flags
    }
}
