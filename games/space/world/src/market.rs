//! A port's stocks, and the prices that follow from them.

use std::sync::Arc;

use sim::Random;
use space_content::{Content, Ware, tuning};
use space_news::{Good, Mood, Prices};
use space_objects::Planet;

use crate::{Flow, Ledger};

/// What a port has of one good, in tonnes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Store {
    pub(crate) stock: u16,
    /// The stock at which it sells for its usual price.
    pub(crate) need: u16,
}

#[derive(Clone, Debug)]
pub(crate) struct Stall {
    pub(crate) ware: Arc<Ware>,
    pub(crate) store: Store,
    /// It is calm in the port's own market, which has the list prices. See [`Market::moved`].
    pub(crate) mood: Mood,
}

#[derive(Clone, Debug)]
pub struct Market {
    /// A stall for each good, in the order in which the content lists the goods.
    pub(crate) stalls: Vec<Stall>,
    /// The stocks of goods whose pack is off, which are not traded but stay in the save.
    pub(crate) set_aside: Vec<(Good, Store)>,
    pub(crate) tuning: tuning::Market,
}

/// Tonnes made and used in a minute, with the store half full.
fn flows(planet: &Planet, ware: &Ware, tuning: &tuning::Market) -> (f32, f32) {
    let size = (planet.population() as f32 / tuning.usual_people).sqrt().max(tuning.outpost_share);
    let flow = |listed: Option<&f32>| (listed.unwrap_or(&0.0) + tuning.trickle_tonnes) * size;
    (flow(ware.made.get(&planet.kind())), flow(ware.used.get(&planet.kind())))
}

impl Stall {
    /// A stall with the stock that it would have after a long time of ordinary trade.
    fn of(planet: &Planet, ware: &Arc<Ware>, tuning: &tuning::Market) -> Self {
        let (made, used) = flows(planet, ware, tuning);
        let need = (made.max(used) * tuning.stock_minutes).max(tuning.least_need_tonnes) as u16;
        let stock = (f32::from(need) * (0.5 + made / (made + used))) as u16;
        Self { ware: Arc::clone(ware), store: Store { stock, need }, mood: Mood::CALM }
    }

    fn stock(&self) -> u32 {
        self.store.stock.into()
    }

    fn room(&self) -> u32 {
        (2 * u32::from(self.store.need)).min(u16::MAX.into()).saturating_sub(self.stock())
    }

    fn fullness(&self, tonnes: u32) -> f32 {
        tonnes as f32 / f32::from(self.store.need.max(1))
    }

    /// The price, before the spread, of one tonne when `below` others are in stock. Buying a tonne and selling it back
    /// both use the same price.
    fn middle_price(&self, below: u32, tuning: &tuning::Market) -> f32 {
        self.ware.price as f32 * libm::exp2f(tuning.swing_doublings * (1.0 - self.fullness(below)))
    }

    fn cost(&self, tonnes: u32, tuning: &tuning::Market) -> u32 {
        let middle = |taken| self.middle_price(self.stock().saturating_sub(taken), tuning);
        (1..=tonnes)
            .map(|taken| (middle(taken) * self.mood.ask * (1.0 + tuning.spread_share)).ceil() as u32)
            .sum()
    }

    fn proceeds(&self, tonnes: u32, percent: u32, tuning: &tuning::Market) -> u32 {
        let price = |added| {
            (self.middle_price(self.stock() + added, tuning) * self.mood.bid * (1.0 - tuning.spread_share))
                as u32
        };
        (0..tonnes).map(|added| price(added) * percent / 100).sum()
    }

    fn add(&mut self, tonnes: i64) {
        self.store.stock = (i64::from(self.store.stock) + tonnes).clamp(0, u16::MAX.into()) as u16;
    }
}

impl Market {
    pub(crate) fn of(planet: &Planet, content: &Content) -> Self {
        let mut market = Self { stalls: Vec::new(), set_aside: Vec::new(), tuning: content.tuning().market };
        market.take_up_new_goods(planet, content);
        market
    }

    /// Opens a stall for each good that it has none for.
    pub(crate) fn take_up_new_goods(&mut self, planet: &Planet, content: &Content) {
        for (at, ware) in content.wares().iter().enumerate() {
            if self.stalls.get(at).is_none_or(|stall| stall.ware.good != ware.good) {
                self.stalls.insert(at, Stall::of(planet, ware, &self.tuning));
            }
        }
    }

    /// A copy with the prices at which the port deals, which are the list prices moved by what it has heard.
    pub fn moved(&self, mood_of: impl Fn(Good) -> Mood) -> Self {
        let mut market = self.clone();
        for stall in &mut market.stalls {
            stall.mood = mood_of(stall.ware.good);
        }
        market
    }

    pub fn mood(&self, good: Good) -> Mood {
        self.stall(good).map_or(Mood::CALM, |stall| stall.mood)
    }

    fn stall(&self, good: Good) -> Option<&Stall> {
        self.stalls.iter().find(|stall| stall.ware.good == good)
    }

    pub fn stock(&self, good: Good) -> u32 {
        self.stall(good).map_or(0, Stall::stock)
    }

    /// How many more tonnes of a good the market can take in.
    pub fn room(&self, good: Good) -> u32 {
        self.stall(good).map_or(0, Stall::room)
    }

    /// What the market asks for `tonnes`, each dearer than the last. It must have that many in stock.
    pub fn cost(&self, good: Good, tonnes: u32) -> u32 {
        self.stall(good).map_or(0, |stall| stall.cost(tonnes, &self.tuning))
    }

    /// What the market pays for `tonnes`, each cheaper than the last.
    pub fn proceeds(&self, good: Good, tonnes: u32) -> u32 {
        self.share_of_proceeds(good, tonnes, 100)
    }

    /// `percent` of the proceeds. Each tonne is rounded by itself, so that several small sales pay
    /// the same as one large.
    pub fn share_of_proceeds(&self, good: Good, tonnes: u32, percent: u32) -> u32 {
        self.stall(good).map_or(0, |stall| stall.proceeds(tonnes, percent, &self.tuning))
    }

    pub fn prices(&self) -> Prices {
        self.stalls
            .iter()
            .map(|stall| (stall.ware.good, stall.proceeds(1, 100, &self.tuning) as u16))
            .collect()
    }

    pub fn add(&mut self, good: Good, tonnes: i64) {
        if let Some(stall) = self.stalls.iter_mut().find(|stall| stall.ware.good == good) {
            stall.add(tonnes);
        }
    }

    /// Makes and uses goods for some minutes. A glut slows production, and a shortage slows consumption.
    pub(crate) fn work(
        &mut self,
        planet: &Planet,
        minutes: f32,
        demand_for: impl Fn(Good) -> f32,
        till: &mut u32,
        ledger: &mut Ledger,
        random: &mut Random,
    ) {
        let mut made_in_all = 0;
        let mut used_in_all = 0;
        let mut wages = 0.0;
        let mut takings = 0;
        let output = planet.output();
        for stall in &mut self.stalls {
            let (made, used) = flows(planet, &stall.ware, &self.tuning);
            // Word of a shortage sets people hoarding, and word of a glut sets them selling.
            let demand = demand_for(stall.ware.good);
            let made = made / demand;
            let used = used * demand;
            let fullness = stall.fullness(stall.stock());
            let made =
                ((made * output * (2.0 - fullness) * minutes + random.unit()) as u32).min(stall.room());
            let used = ((used * fullness * minutes + random.unit()) as u32).min(stall.stock());
            takings += stall.cost(used, &self.tuning);
            wages += (made * stall.ware.price) as f32 * self.tuning.wages_share;
            stall.add(i64::from(made) - i64::from(used));
            made_in_all += made;
            used_in_all += used;
        }
        ledger.note_tonnes(Flow::Production, made_in_all.into());
        ledger.note_tonnes(Flow::Consumption, -i64::from(used_in_all));
        ledger.settle(Flow::Consumption, till, takings.into());
        ledger.settle(Flow::Production, till, -wages as i64);
    }
}
