//! Hauling goods and news from port to port.

use space_content::Stat;
use space_news::{Bulletin, Good, Proof, Square};
use space_rules::exploration::charts::ChartRoom;
use space_rules::tips::Desk;
use space_rules::{Command, Counter, Outlook, PlayerView, Spread, story};

use super::pilot::BotPilot;

const TRADING_JUMPS: u32 = 3;
/// The pilot reckons that each tonne bought or sold moves the price by this share.
const SLIPPAGE: f32 = 0.005;
/// A port asks about this many times what it pays.
const MARKUP: f32 = 1.09;
/// A load is planned in about this many steps.
const STEPS: u32 = 12;
/// A trip takes as long as flying this many more sectors would.
const DOCKING_JUMPS: f32 = 0.5;
/// The pilot counts on this share of what a later trip promises.
const LATER_SHARE: f32 = 0.7;

/// What a pilot in port expects of the other ports.
struct Prospects<'a> {
    pilot: &'a BotPilot,
    view: &'a PlayerView<'a>,
    outlook: Outlook<'a>,
    counter: &'a Counter<'a>,
}

impl<'a> Prospects<'a> {
    fn of(pilot: &'a BotPilot, view: &'a PlayerView<'a>) -> Option<Self> {
        Some(Self { pilot, view, outlook: Outlook::of(view), counter: view.counter()? })
    }

    fn seconds_for(&self, jumps: u32) -> u32 {
        (jumps as f32 * 2.0 * space_news::SECTOR_REACH / self.view.player.ship().top_speed()) as u32
    }

    /// What a port should pay for a tonne when the pilot gets there, `jumps` from now.
    fn price(&self, known: &Bulletin, good: Good, jumps: u32) -> Option<f32> {
        let price = if self.pilot.heeds_news {
            self.outlook.price(known, good, self.seconds_for(jumps))
        } else {
            known.prices.as_ref()?.of(good)
        };
        price.map(|price| price as f32)
    }

    /// The tonnes of each good that pay best, and the profit. `cost` is the price of a good's next tonne after so many.
    fn best_load(
        &self,
        room: u32,
        cost: impl Fn(Good, u32) -> Option<f32>,
        to: &Bulletin,
        jumps: u32,
    ) -> (Vec<(Good, u32)>, f32) {
        let goods = self.view.content.goods();
        let mut load: Vec<(Good, u32, f32)> =
            goods.filter_map(|good| Some((good, 0, self.price(to, good, jumps)?))).collect();
        let step = room.div_ceil(STEPS).max(1);
        let mut purse = self.view.captain.credits() as f32;
        let mut profit = 0.0;
        let mut left = room;
        while left > 0 {
            let tonnes = step.min(left);
            let deals = load.iter().enumerate().filter_map(|(at, &(good, loaded, price))| {
                let cost = cost(good, loaded + tonnes / 2)?;
                let gain = price * (1.0 - SLIPPAGE * (loaded + tonnes / 2) as f32) - cost;
                (gain > 0.0 && cost * tonnes as f32 <= purse).then_some((at, cost, gain))
            });
            // With too little money to fill the hold, it is the gain on each credit that counts.
            let merit =
                |&(_, cost, gain): &(usize, f32, f32)| (gain * 1000.0 / cost.max(purse / left as f32)) as u32;
            let Some((at, cost, gain)) = deals.max_by_key(merit) else { break };
            load[at].1 += tonnes;
            left -= tonnes;
            purse -= cost * tonnes as f32;
            profit += gain * tonnes as f32;
        }
        (load.into_iter().map(|(good, tonnes, _)| (good, tonnes)).collect(), profit)
    }

    fn load_from_here(&self, to: &Bulletin) -> (Vec<(Good, u32)>, f32) {
        let market = &self.counter.market;
        let cost = |good, loaded| {
            (loaded < market.stock(good))
                .then(|| (market.cost(good, loaded + 1) - market.cost(good, loaded)) as f32)
        };
        self.best_load(self.view.player.ship().free_hold(), cost, to, to.sector.jumps_to(self.view.here))
    }

    /// What the pilot's tips should fetch at a port.
    fn fees_at(&self, known: &Bulletin, jumps: u32) -> f32 {
        let seconds = self.seconds_for(jumps);
        let tips = self.view.captain.knowledge().tips().all().iter().filter(|tip| {
            let is_unheard = match self.outlook.spread(tip, known.sector) {
                Spread::Due(wait) => wait > seconds,
                spread => spread == Spread::Unheard,
            };
            self.pilot.heeds_news
                && is_unheard
                && tip.proof != Proof::Refuted
                && tip.headline.is_of_interest_in(known.sector)
        });
        let worth: f32 = tips
            .map(|tip| f32::from(tip.headline.appeal.port) * tip.headline.freshness(self.view.now + seconds))
            .sum();
        worth * 0.4 * (1.0 + self.view.player.ship().stat(Stat::Mail) / 100.0)
    }

    fn markets_near(&self, from: Square) -> impl Iterator<Item = &'a Bulletin> {
        self.pilot
            .open_ports()
            .filter(move |known| (1..=TRADING_JUMPS).contains(&known.sector.jumps_to(from)))
    }

    /// The gain for each sector flown, by going to `next` and on from there.
    fn rate_by(&self, next: &Bulletin, job: f32) -> f32 {
        let jumps = next.sector.jumps_to(self.view.here);
        let gain = self.load_from_here(next).1 + self.fees_at(next, jumps) + job;
        let room = self.view.player.ship().stat(Stat::Hold) as u32;
        let cost =
            |good, loaded| Some(self.price(next, good, jumps)? * MARKUP * (1.0 + SLIPPAGE * loaded as f32));
        let rates = self.markets_near(next.sector).map(|last| {
            let way = jumps + last.sector.jumps_to(next.sector);
            let later = self.best_load(room, cost, last, way).1;
            (gain + LATER_SHARE * later) / (way as f32 + 2.0 * DOCKING_JUMPS)
        });
        rates.fold(0.0, f32::max)
    }
}

impl BotPilot {
    pub(super) fn sell_all(&mut self) {
        for good in self.space.content().goods().collect::<Vec<_>>() {
            if self.space.player().ship().tonnes_of(good) == 0 {
                continue;
            }
            self.order(Command::Fence(good));
            let Some(counter) = Counter::of(&self.space) else { return };
            let own = self.space.player().ship().tonnes_of(good) - counter.stolen(good);
            self.order(Command::Sell { good, tonnes: counter.most_to_sell(good).min(own) });
        }
    }

    /// Sells the cargo and the surveys, sees to the ship, and buys the port's chart if that is cheap beside the pilot's means.
    pub(super) fn do_chores(&mut self) {
        self.sell_all();
        for chore in [Command::Repair(true), Command::Rearm(true), Command::Borrow(true)] {
            self.order(chore);
        }
        self.order(Command::SellChart(true));
        if ChartRoom::of(&self.space).is_some_and(|room| room.price * 8 < self.space.captain().credits()) {
            self.order(Command::BuyChart(true));
        }
    }

    /// Buys the port's tips if they are cheap beside the pilot's means.
    pub(super) fn buy_news(&mut self) {
        let askings = Desk::of(&self.space).map(|desk| desk.askings).unwrap_or_default();
        for asking in askings {
            if self.heeds_news && asking.price * 40 < self.space.captain().credits() {
                self.order(Command::BuyTip(asking.sector));
            }
        }
    }

    /// It is done after loading, since the port's prices move on hearing.
    pub(super) fn sell_news(&mut self) {
        let bids = Desk::of(&self.space).map(|desk| desk.bids).unwrap_or_default();
        let sectors: Vec<Square> =
            bids.iter().filter(|_| self.heeds_news).map(|bid| bid.tip.headline.sector).collect();
        for sector in sectors {
            self.order(Command::SellTip(sector));
        }
    }

    pub(super) fn load_for(&mut self, sector: Square) {
        let view = self.space.view();
        let load = Prospects::of(self, &view)
            .zip(view.captain.knowledge().bulletin(sector))
            .map(|(prospects, to)| prospects.load_from_here(to).0);
        for (good, tonnes) in load.unwrap_or_default().into_iter().filter(|&(_, tonnes)| tonnes > 0) {
            let most = Counter::of(&self.space).map_or(0, |counter| counter.most_to_buy(good));
            self.order(Command::Buy { good, tonnes: tonnes.min(most) });
        }
        self.sell_news();
    }

    /// Buys the most profitable load for a nearby port, and sells it there. Also takes a dispatch job to that port.
    pub(super) fn trade(&mut self) -> Option<()> {
        self.buy_news();
        let view = self.space.view();
        let prospects = Prospects::of(self, &view)?;
        let offers = story::offers(&view);
        let dispatch =
            |sector| offers.iter().position(|offer| &*offer.story == "dispatch" && offer.place() == sector);
        let rate = |known: &&Bulletin| {
            prospects.rate_by(known, dispatch(known.sector).map_or(0.0, |at| offers[at].pay as f32)) as u32
        };
        let best = prospects.markets_near(view.here).max_by_key(rate).map(|known| known.sector);
        let sector = best.or_else(|| self.nearest_port(|known| known.sector != view.here))?;
        let job = dispatch(sector);
        if let Some(number) = job {
            self.order(Command::Accept(number));
        }
        self.load_for(sector);
        self.travel(sector)?;
        self.sell_all();
        Some(())
    }
}
