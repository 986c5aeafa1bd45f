//! A whole career, flown by a built-in pilot.

use serde::Serialize;
use space_content::Stat;
use space_flight::Controls;
use space_news::Id;
use space_rules::{Ambition, Command, Counter, Denial, Space, ambitions, whereabouts};

use super::pilot::BotPilot;
use crate::autoplay::hunting;

/// The credits that a pilot keeps for trading when it buys a hull, for each tonne of that hull's hold.
const CAPITAL_PER_TONNE: u32 = 30;
const MOST_REBUFFS: u32 = 3;
const KEPT_SAVES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum CareerKind {
    Trader,
    Miner,
    Hunter,
    Pirate,
    /// A pirate who kills every witness.
    Cutthroat,
}

enum Purchase {
    Outfit(&'static str),
    /// Sells the first outfit and fits the second.
    Swap(&'static str, &'static str),
    Hull(&'static str),
}

impl CareerKind {
    pub const ALL: [Self; 5] = [Self::Trader, Self::Miner, Self::Hunter, Self::Pirate, Self::Cutthroat];

    pub fn name(self) -> &'static str {
        ["trader", "miner", "hunter", "pirate", "cutthroat"][self as usize]
    }

    /// What a pilot of this kind buys, in order.
    fn purchases(self) -> &'static [Purchase] {
        use Purchase::{Hull, Outfit, Swap};
        match self {
            Self::Trader => &[
                Outfit("cargo-net"),
                Outfit("cargo-pod"),
                Swap("standard-drive", "ion-drive"),
                Hull("mule"),
                Swap("standard-drive", "ion-drive"),
                Outfit("cargo-pod"),
                Outfit("ceramic-plate"),
            ],
            Self::Miner => &[
                Outfit("tractor-scoop"),
                Outfit("cargo-pod"),
                Hull("mole"),
                Outfit("beam-laser"),
                Outfit("tractor-scoop"),
                Outfit("cargo-pod"),
            ],
            Self::Hunter => &[
                Swap("standard-drive", "ion-drive"),
                Outfit("ceramic-plate"),
                Swap("light-shield", "quick-shield"),
                Hull("jackal"),
                Outfit("pulse-laser"),
                Outfit("ceramic-plate"),
                Swap("light-shield", "medium-shield"),
            ],
            Self::Pirate | Self::Cutthroat => &[
                Outfit("noise-jammer"),
                Outfit("cargo-pod"),
                Hull("jackal"),
                Outfit("noise-jammer"),
                Outfit("cargo-pod"),
                Outfit("ceramic-plate"),
            ],
        }
    }
}

/// When each milestone was reached, in seconds of play, including time lost by reloading after a death.
#[derive(Debug, Default, Serialize)]
pub struct Milestones {
    pub first_upgrade: Option<u32>,
    pub second_hull: Option<u32>,
    pub fortune: Option<u32>,
    pub champion: Option<u32>,
    pub ghost: Option<u32>,
}

#[derive(Debug, Serialize)]
pub struct Livelihood {
    pub career: CareerKind,
    /// The pilot's gain in credits and cargo, plus what it has spent on outfits and hulls.
    pub earnings: i64,
    pub deaths: u32,
    pub milestones: Milestones,
    pub seconds: u32,
    /// The longest that the pilot went without docking richer than at its previous docking.
    pub longest_dry_seconds: u32,
    pub hull: Id,
    pub jobs_done: u32,
    pub ships_plundered: usize,
}

#[derive(Clone)]
struct Pilot {
    pilot: BotPilot,
    kind: CareerKind,
    /// How many of its planned purchases the pilot has made.
    bought: usize,
    invested: i64,
}

impl Pilot {
    fn wealth(&self) -> i64 {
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
        Some(match *self.kind.purchases().get(self.bought)? {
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

    /// Makes the planned purchases that the pilot can afford, going to a home world for what other ports lack.
    fn shop(&mut self) -> Option<()> {
        let mut has_gone = false;
        while let Some((deal, _)) =
            self.next_deal().filter(|&(_, price)| price <= self.pilot.space.captain().credits().into())
        {
            let viewpoint = self.pilot.space.view().viewpoint();
            let here = self.pilot.space.scene().square();
            match Counter::of(&self.pilot.space)?.quote(&deal) {
                Ok(quote) => {
                    self.pilot.order(deal)?;
                    self.bought += 1;
                    self.invested += quote.cost;
                }
                Err(Denial::NotOffered) => {
                    let is_hull = matches!(deal, Command::BuyHull(_));
                    let is_home = |known: &space_news::Bulletin| {
                        viewpoint.atlas.home(known.owner) == Some(known.sector)
                    };
                    let is_station = |known: &space_news::Bulletin| {
                        !is_hull
                            && self.pilot.space.view().berth_of(here)
                                == self.pilot.space.sector().planet().position()
                            && known.owner.is_state()
                    };
                    let shop = self.pilot.nearest_port(|known| {
                        known.sector != here && (is_home(known) || is_station(known))
                    })?;
                    self.pilot.travel(shop).filter(|()| !std::mem::replace(&mut has_gone, true))?;
                }
                Err(_) => return None,
            }
        }
        Some(())
    }

    /// Plays one leg of the career, from one port to the next.
    fn work(&mut self) -> Option<()> {
        let pilot = &mut self.pilot;
        if !whereabouts::is_in_port(&pilot.space) {
            if pilot.rebuffs >= MOST_REBUFFS {
                pilot.rebuffs = 0;
                return pilot.change_name();
            }
            return match pilot.nearest_port(|_| true) {
                Some(port) => pilot.travel(port),
                None => pilot
                    .order(Command::Leave(pilot.space.visit().is_some()))
                    .and(pilot.order(Command::Tow(true))),
            };
        }
        pilot.sell_all();
        for chore in [Command::Repair(true), Command::Rearm(true), Command::Borrow(true)] {
            pilot.order(chore);
        }
        self.shop();
        let pilot = &mut self.pilot;
        let has_chance = pilot.has_chance_to_plunder();
        match self.kind {
            _ if !whereabouts::is_in_port(&pilot.space) => None,
            CareerKind::Hunter => hunting::serve(pilot),
            CareerKind::Pirate | CareerKind::Cutthroat if has_chance => {
                pilot.plunder(self.kind == CareerKind::Cutthroat)
            }
            _ if self.kind == CareerKind::Miner || pilot.space.captain().credits() < 200 => pilot.mine(),
            _ => pilot.trade(),
        }
    }
}

impl Milestones {
    fn note(&mut self, pilot: &Pilot, first_hull: Id, seconds: u32) {
        let space = &pilot.pilot.space;
        for (milestone, is_reached) in [
            (&mut self.first_upgrade, pilot.bought > 0),
            (&mut self.second_hull, space.player().ship().hull().name != first_hull),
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
    let first_hull = space.player().ship().hull().name;
    let mut pilot = Pilot { pilot: BotPilot::new(space, 0), kind, bought: 0, invested: 0 };
    pilot.pilot.order(Command::SkipOpening(true));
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
        pilot.work();
        if pilot.pilot.now() == before {
            pilot.pilot.hold(Controls::default(), 60);
        }
        seconds += (pilot.pilot.now() - before).max(1);
        longest_dry_seconds = longest_dry_seconds.max(seconds - last_gain);
        milestones.note(&pilot, first_hull, seconds);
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
    }
    let space = &pilot.pilot.space;
    Livelihood {
        career: kind,
        earnings: pilot.wealth() - first_wealth,
        deaths,
        milestones,
        seconds,
        longest_dry_seconds,
        hull: space.player().ship().hull().name,
        jobs_done: space.record().merit().iter().map(|&(_, jobs)| jobs).sum(),
        ships_plundered: space.deeds().iter().filter(|record| record.was_plundered).count(),
    }
}
