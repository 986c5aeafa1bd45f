//! Hauling goods and mining them.

use sim::Vec2;
use space_content::Stat;
use space_flight::{Controls, Material, Size};
use space_news::{Bulletin, Good, Square};
use space_rules::Command;
use space_rules::Counter;
use space_rules::story;

use super::pilot::BotPilot;

const TRADING_JUMPS: u32 = 2;
/// The pilot reckons that each tonne sold lowers the price by this many thousandths.
const SLIPPAGE: i64 = 3;
const MINING_SECONDS: u32 = 240;
const MINING_DISTANCE: f32 = 260.0;

impl BotPilot {
    pub(super) fn sell_all(&mut self) {
        for good in self.space.content().goods().collect::<Vec<_>>() {
            self.order(Command::Fence(good));
            let Some(counter) = Counter::of(&self.space) else { return };
            let own = self.space.player().ship().tonnes_of(good) - counter.stolen(good);
            self.order(Command::Sell { good, tonnes: counter.most_to_sell(good).min(own) });
        }
    }

    /// The tonnes of each good to buy here for the port `to`, and the total profit. Each tonne is
    /// chosen by its own profit.
    fn best_load(&self, to: &Bulletin) -> (Vec<(Good, u32)>, i64) {
        let market = self.space.sector().port().market();
        let mut load: Vec<(Good, u32)> = self.space.content().goods().map(|good| (good, 0)).collect();
        let mut profit = 0;
        let mut purse = i64::from(self.space.captain().credits());
        let room = self.space.player().ship().free_hold();
        for left in (1..=i64::from(room)).rev() {
            let deals = load
                .iter()
                .enumerate()
                .filter(|&(_, &(good, tonnes))| tonnes < market.stock(good))
                .filter_map(|(at, &(good, tonnes))| {
                    let cost = i64::from(market.cost(good, tonnes + 1) - market.cost(good, tonnes));
                    let gain = i64::from(to.prices.as_ref()?.of(good)?)
                        * (1000 - 2 * SLIPPAGE * i64::from(tonnes))
                        / 1000
                        - cost;
                    (gain > 0 && cost <= purse).then_some((at, cost, gain))
                });
            // With too little money to fill the hold, it is the gain on each credit that counts.
            let Some((at, cost, gain)) =
                deals.max_by_key(|&(_, cost, gain)| gain * 1000 / cost.max(purse / left))
            else {
                break;
            };
            load[at].1 += 1;
            purse -= cost;
            profit += gain;
        }
        (load, profit)
    }

    pub(super) fn load_for(&mut self, sector: Square) {
        let load = self.space.view().viewpoint().knowledge.bulletin(sector).map(|to| self.best_load(to).0);
        for (good, tonnes) in load.unwrap_or_default() {
            self.order(Command::Buy { good, tonnes });
        }
    }

    /// Buys the most profitable load for a nearby port, and sells it there. Also takes a dispatch job to that port.
    pub(super) fn trade(&mut self) -> Option<()> {
        let jumps = |known: &Bulletin| known.sector.jumps_to(self.space.scene().square());
        let markets = self.open_ports().filter(|known| (1..=TRADING_JUMPS).contains(&jumps(known)));
        let offers = story::offers(&self.space.view());
        let dispatch =
            |sector| offers.iter().position(|offer| &*offer.story == "dispatch" && offer.place() == sector);
        let gain = |known: &Bulletin| {
            self.best_load(known).1 + dispatch(known.sector).map_or(0, |at| offers[at].pay.into())
        };
        let best = markets.max_by_key(|known| gain(known) * 2 / i64::from(1 + 2 * jumps(known)));
        let sector =
            best.map(|known| known.sector).or_else(|| self.nearest_port(|known| jumps(known) > 0))?;
        self.load_for(sector);
        dispatch(sector).and_then(|number| self.order(Command::Accept(number)));
        self.travel(sector)?;
        self.sell_all();
        Some(())
    }

    /// Spends a moment scooping up the nearest lump, or else breaking the nearest rock.
    pub(super) fn dig(&mut self) -> Option<()> {
        let scene = self.space.scene();
        let player = self.space.player();
        let here = player.position();
        let sight = scene.sight_of(player);
        let lumps =
            scene.loot().iter().filter(|lump| lump.lot.owner.id == player.side()).map(|lump| lump.position);
        let lump = lumps.min_by_key(|place| place.distance(here) as u32);
        if let Some(place) =
            lump.filter(|place| (player.ship().stat(Stat::Scoop)..600.0).contains(&place.distance(here)))
        {
            return self.make_for(place);
        }
        // Avoid rocks near the planet or other ships, since a stray shot could count as an attack.
        let planet = self.space.sector().planet();
        let rocks = scene.rocks_in(sim::Bounds::around(here, sight)).filter(|rock| {
            let place = rock.motion().position;
            rock.size() < Size::Huge
                && place.distance(planet.position()) > planet.radius() + 700.0
                && self.seen().all(|craft| craft.position().distance(place) > 500.0)
        });
        let bother = |rock: &&space_flight::Rock| {
            rock.motion().position.distance(here)
                + if rock.material() == Material::Wreck { 200.0 } else { 0.0 }
        };
        let Some(rock) = rocks.min_by_key(|rock| bother(rock) as u32) else {
            return self.make_for(here + (here - planet.position()).normalize_or(Vec2::X).perp() * 900.0);
        };
        let line = rock.motion().position - here;
        if line.length() > MINING_DISTANCE + rock.radius() + 100.0 {
            return self.make_for(
                rock.motion().position - line.normalize() * (rock.radius() + MINING_DISTANCE / 3.0),
            );
        }
        let aim = line + (rock.motion().velocity - player.motion().velocity) * line.length() / 1300.0;
        let fire = player.motion().forward().dot(aim) > 0.0
            && player.motion().forward().perp_dot(aim).abs() < rock.radius();
        self.hold(Controls { heading: Some(aim.to_angle()), fire, brake: true, ..Controls::default() }, 4)
    }

    pub(super) fn fill_hold(&mut self) -> Option<()> {
        let until = self.now() + MINING_SECONDS;
        while self.space.player().ship().free_hold() > 0 && self.menace().is_none() && self.now() < until {
            self.dig()?;
        }
        Some(())
    }

    /// Fills the hold by mining, and sells at the port that pays best for its distance.
    pub(super) fn mine(&mut self) -> Option<()> {
        self.fill_hold()?;
        let ship = self.space.player().ship();
        let here = self.space.scene().square();
        let worth = |known: &&Bulletin| {
            let fetches = |prices: &space_news::Prices| {
                ship.cargo().iter().map(|lot| lot.tonnes * prices.of(lot.good).unwrap_or(0)).sum()
            };
            (1 + known.prices.as_ref().map_or(0, fetches)) * 100 / (3 + known.sector.jumps_to(here))
        };
        let sector = self.open_ports().max_by_key(worth)?.sector;
        self.travel(sector)?;
        self.sell_all();
        if self.space.player().ship().cargo_tonnes() > self.space.player().ship().free_hold() {
            self.shun(sector);
        }
        Some(())
    }
}
