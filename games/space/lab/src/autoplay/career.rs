//! A whole career, flown by a built-in pilot.

use serde::Serialize;
use space_content::{OutfitKind, Stat};
use space_flight::Controls;
use space_news::{Id, Square};
use space_rules::{Ambition, Command, Counter, Denial, Space, ambitions, company, whereabouts};

use super::pilot::BotPilot;
use super::purchases::{CareerKind, Purchase};
use super::waits::Waits;
use super::{exploring, hunting, reading};

/// The credits that a pilot keeps for trading when it buys a hull, for each tonne of that hull's hold.
const CAPITAL_PER_TONNE: u32 = 30;
const MOST_REBUFFS: u32 = 2;
const KEPT_SAVES: usize = 4;

/// A pilot with a company calls at its home port this often, to collect.
const COLLECTING_SECONDS: u32 = 900;

/// When each milestone was reached, in seconds of play, including time lost by reloading after a death.
#[derive(Debug, Default, Serialize)]
pub struct Milestones {
    pub first_upgrade: Option<u32>,
    pub second_hull: Option<u32>,
    pub third_hull: Option<u32>,
    pub fortune: Option<u32>,
    pub champion: Option<u32>,
    pub ghost: Option<u32>,
}

#[derive(Debug, Serialize)]
pub struct Livelihood {
    pub career: CareerKind,
    /// The pilot's gain in credits and cargo, plus what it has spent on outfits, hulls and its company.
    pub earnings: i64,
    /// The earnings of each whole hour.
    pub hourly: Vec<i64>,
    pub deaths: u32,
    pub milestones: Milestones,
    pub seconds: u32,
    /// The longest that the pilot went without docking richer than at its previous docking.
    pub longest_dry_seconds: u32,
    pub hull: Id,
    pub jobs_done: u32,
    pub ships_plundered: usize,
    pub sites_searched: usize,
    pub company_ships: usize,
    /// How long the pilot waits for a decision.
    pub waits: Waits,
}

#[derive(Clone)]
pub(super) struct Pilot {
    pub pilot: BotPilot,
    kind: CareerKind,
    /// How many of its planned purchases the pilot has made. It is `None` if it buys nothing.
    bought: Option<usize>,
    hulls: u32,
    invested: i64,
    collected: u32,
}

impl Pilot {
    pub(super) fn new(space: Space, kind: CareerKind, buys: bool) -> Self {
        let mut pilot = BotPilot::new(space, 0);
        pilot.heeds_news = kind != CareerKind::Hauler;
        pilot.explores = kind == CareerKind::Explorer;
        pilot.order(Command::SkipOpening(true));
        Self { pilot, kind, bought: buys.then_some(0), hulls: 1, invested: 0, collected: 0 }
    }

    pub(super) fn wealth(&self) -> i64 {
        let space = &self.pilot.space;
        let cargo: u32 = space.player().ship().cargo().iter().map(|lot| lot.paid).sum();
        i64::from(space.captain().credits()) + i64::from(cargo) + self.invested
            - i64::from(space.record().debt())
    }

    /// The command for the next planned purchase, and the credits that the pilot wants to have first.
    fn next_deal(&self) -> Option<(Command, i64)> {
        let space = &self.pilot.space;
        let refit = |remove, name| {
            let outfit = space.content().outfit(name).ok()?;
            Some((Command::Refit { remove, fit: Some(outfit.name) }, i64::from(outfit.price + 200)))
        };
        let reserve = i64::from(space.player().ship().stat(Stat::Hold) as u32 * 3 * CAPITAL_PER_TONNE);
        Some(match self.kind.purchase(self.bought?) {
            Purchase::Convoy(_)
                if space.record().company().in_service().count() >= space.tuning().company.most_ships =>
            {
                return None;
            }
            Purchase::Convoy(name) => {
                let hull = space.content().hull(name).ok()?;
                let price = hull.stock_price() + space_world::simulation::company::working_capital(hull);
                (Command::Commission(hull.name), i64::from(price) + reserve)
            }
            Purchase::Build(building) => {
                (Command::Build(building), i64::from(space.tuning().company.outpost_credits) + reserve)
            }
            Purchase::Outfit(name) => refit(None, name)?,
            Purchase::Swap(old, name) => refit(
                space.player().ship().outfits().iter().position(|fitted| *fitted.outfit.name == *old),
                name,
            )?,
            Purchase::Hull(name) => {
                let hull = space.content().hull(name).ok()?;
                let capital = CAPITAL_PER_TONNE * hull.gives[Stat::Hold] as u32;
                (
                    Command::BuyHull(hull.name),
                    i64::from(hull.stock_price() + capital) - Counter::of(space)?.trade_in(),
                )
            }
        })
    }

    /// Makes a purchase here, if it is on offer. One that the ship has no room for is passed over.
    fn buy(&mut self, deal: &Command) -> Result<(), Denial> {
        let space = &self.pilot.space;
        let counter = Counter::of(space).ok_or(Denial::NotInPort)?;
        let is_at_home = self.home().is_none_or(|home| home == space.scene().square());
        let cost = match *deal {
            Command::Commission(name) => {
                let price = space
                    .content()
                    .hull(&name)
                    .ok()
                    .and_then(|hull| company::price_of_commission(&counter, hull));
                price.filter(|_| is_at_home).ok_or(Denial::NotOffered).map(i64::from)
            }
            Command::Build(building) => {
                let office = company::Office::of(space).filter(|_| is_at_home).ok_or(Denial::NotOffered)?;
                Ok(office.price(building).map_or(0, i64::from))
            }
            _ => counter.quote(deal).map(|quote| quote.cost),
        };
        match cost {
            Ok(cost) => {
                if self.pilot.order(deal.clone()).is_some() {
                    self.invested += cost;
                }
            }
            Err(Denial::Misfit(_)) if !matches!(deal, Command::BuyHull(_)) => {}
            Err(denial) => return Err(denial),
        }
        self.hulls += u32::from(matches!(deal, Command::BuyHull(_)));
        self.bought = self.bought.map(|count| count + 1);
        Ok(())
    }

    /// The port from which the pilot's company works, unless the pilot keeps away from it.
    fn home(&self) -> Option<Square> {
        let homes = self.pilot.space.record().company().in_service().map(|vessel| vessel.home);
        homes.filter(|&home| self.pilot.open_ports().any(|known| known.sector == home)).last()
    }

    /// Where to look for something that this port lacks.
    fn shop_for(&self, deal: &Command) -> Option<Square> {
        let view = self.pilot.space.view();
        let is_for_company = matches!(deal, Command::Commission(_) | Command::Build(_));
        let home = self.home().filter(|&home| is_for_company && home != view.here);
        home.or_else(|| {
            self.pilot.nearest_port(|known| {
                known.sector != view.here && view.chart.atlas.home(known.owner) == Some(known.sector)
            })
        })
    }

    /// Makes the planned purchases that the pilot can afford, going to a home world for what other ports lack.
    fn shop(&mut self) -> Option<()> {
        let mut has_gone = false;
        while let Some((deal, _)) =
            self.next_deal().filter(|&(_, price)| price <= self.pilot.space.captain().credits().into())
        {
            match self.buy(&deal) {
                Ok(()) => {}
                Err(Denial::NotOffered) if !has_gone => {
                    has_gone = true;
                    let shop = self.shop_for(&deal)?;
                    self.haul_to(shop)?;
                }
                Err(_) => return None,
            }
        }
        Some(())
    }

    fn haul_to(&mut self, port: Square) -> Option<()> {
        self.pilot.load_for(port);
        self.pilot.travel(port)?;
        self.pilot.sell_all();
        Some(())
    }

    /// Fits the rare outfits that there is room for, and calls at the company's home port when that is due.
    fn tend(&mut self) -> Option<()> {
        for name in self.pilot.space.captain().locker().to_vec() {
            let outfit = self.pilot.space.content().outfit(&name).ok()?;
            let fitted = self.pilot.space.player().ship().outfits();
            let engine = fitted
                .iter()
                .position(|fitted| fitted.outfit.kind == OutfitKind::Engine && !fitted.outfit.rare);
            if outfit.kind == OutfitKind::Engine && engine.is_some() {
                self.pilot.order(Command::Refit { remove: engine, fit: Some(name) });
            }
        }
        let home = self.home()?;
        if home != self.pilot.space.scene().square() && self.collected + COLLECTING_SECONDS < self.pilot.now()
        {
            self.collected = self.pilot.now();
            self.haul_to(home)?;
        }
        if home == self.pilot.space.scene().square() {
            if self.pilot.now() / 3600 > self.collected / 3600 {
                self.pilot.order(Command::Audit(true));
            }
            self.collected = self.pilot.now();
        }
        Some(())
    }

    /// Plays one leg of the career, from one port to the next.
    pub(super) fn work(&mut self) -> Option<()> {
        let pilot = &mut self.pilot;
        // Of all tales, a pilot follows only the last chapter of an ambition.
        reading::drop_others(pilot, |story| story.ambition.is_some());
        if let Some(tale) =
            pilot.space.record().tales().iter().find(|run| run.end.is_none()).map(|run| run.story)
        {
            return reading::read_on(pilot, tale, &mut reading::Taste::Planned(Vec::new()));
        }
        if !whereabouts::is_in_port(&pilot.space) {
            if pilot.rebuffs >= MOST_REBUFFS {
                pilot.rebuffs = 0;
                return pilot.change_name();
            }
            return match pilot.nearest_port(|_| true) {
                Some(port) => pilot.travel(port),
                None => pilot.change_name(),
            };
        }
        pilot.do_chores();
        pilot.repaint();
        self.tend();
        self.shop();
        let pilot = &mut self.pilot;
        let has_chance = pilot.has_chance_to_plunder();
        match self.kind {
            _ if !whereabouts::is_in_port(&pilot.space) => None,
            CareerKind::Hunter => hunting::serve(pilot),
            CareerKind::Explorer => exploring::explore(pilot),
            CareerKind::Pirate | CareerKind::Cutthroat if has_chance => {
                pilot.plunder(self.kind == CareerKind::Cutthroat)
            }
            _ if self.kind == CareerKind::Miner || pilot.space.captain().credits() < 200 => pilot.mine(),
            _ => pilot.trade(),
        }
    }
}

impl Milestones {
    fn note(&mut self, pilot: &Pilot, seconds: u32) {
        let space = &pilot.pilot.space;
        for (milestone, is_reached) in [
            (&mut self.first_upgrade, pilot.bought > Some(0)),
            (&mut self.second_hull, pilot.hulls >= 2),
            (&mut self.third_hull, pilot.hulls >= 3),
            (&mut self.fortune, ambitions::has_achieved(space, Ambition::Fortune)),
            (&mut self.champion, ambitions::has_achieved(space, Ambition::Champion)),
            (&mut self.ghost, ambitions::has_achieved(space, Ambition::Ghost)),
        ] {
            *milestone = milestone.or(is_reached.then_some(seconds));
        }
    }
}

/// Flies a career for some minutes, or until `ambition` is achieved. After a death the pilot loads the save of its
/// last docking, as a player would, or the one before if that has failed already. It keeps away from where it died.
pub fn fly_career(space: Space, kind: CareerKind, minutes: u32, ambition: Option<Ambition>) -> Livelihood {
    fly(Pilot::new(space, kind, true), minutes, ambition, Pilot::work).0
}

/// Flies a career that is made of legs of `work`. Also returns the game as it ends.
pub(super) fn fly(
    mut pilot: Pilot,
    minutes: u32,
    ambition: Option<Ambition>,
    work: impl Fn(&mut Pilot) -> Option<()>,
) -> (Livelihood, Space) {
    let mut hourly: Vec<i64> = Vec::new();
    let mut saves = vec![pilot.clone()];
    let first_wealth = pilot.wealth();
    let mut milestones = Milestones::default();
    let mut deaths = 0;
    let mut seconds = 0;
    let mut last_gain = 0;
    let mut longest_dry_seconds = 0;
    let mut wealth = first_wealth;
    let mut has_just_died = false;
    while seconds < minutes * 60
        && !ambition.is_some_and(|wanted| ambitions::has_achieved(&pilot.pilot.space, wanted))
    {
        let before = pilot.pilot.now();
        pilot.pilot.deadline = before + minutes * 60 - seconds;
        // Wait a varying time after a death, so that the retry does not repeat the same flight.
        if has_just_died {
            pilot.pilot.hold(Controls::default(), 37 * (deaths % 8 + 1));
        }
        work(&mut pilot);
        if pilot.pilot.now() == before {
            pilot.pilot.hold(Controls::default(), 60);
        }
        seconds += (pilot.pilot.now() - before).max(1);
        longest_dry_seconds = longest_dry_seconds.max(seconds - last_gain);
        milestones.note(&pilot, seconds);
        let is_dead = pilot.pilot.space.death().is_some();
        if is_dead {
            saves.truncate((saves.len() - usize::from(has_just_died)).max(1));
            let dead = std::mem::replace(&mut pilot, saves[saves.len() - 1].clone());
            pilot.pilot.shunned = dead.pilot.shunned;
            deaths += 1;
            pilot.pilot.shun(dead.pilot.space.scene().square());
        } else if whereabouts::is_in_port(&pilot.pilot.space) {
            last_gain = if pilot.wealth() > wealth { seconds } else { last_gain };
            wealth = pilot.wealth();
            saves.drain(..saves.len().saturating_sub(KEPT_SAVES - 1));
            saves.push(pilot.clone());
        }
        has_just_died = is_dead;
        if seconds / 3600 > hourly.len() as u32 {
            hourly.push(pilot.wealth() - first_wealth - hourly.iter().sum::<i64>());
        }
    }
    let space = &pilot.pilot.space;
    let livelihood = Livelihood {
        career: pilot.kind,
        hourly,
        earnings: pilot.wealth() - first_wealth,
        deaths,
        milestones,
        seconds,
        longest_dry_seconds,
        hull: space.player().ship().hull().name,
        jobs_done: space.record().merit().iter().map(|&(_, jobs)| jobs).sum(),
        ships_plundered: space.deeds().iter().filter(|record| record.was_plundered).count(),
        sites_searched: space.captain().leads().iter().filter(|lead| lead.searched.is_some()).count(),
        company_ships: space.record().company().in_service().count(),
        waits: pilot.pilot.stopwatch.waits(),
    };
    (livelihood, pilot.pilot.space)
}
