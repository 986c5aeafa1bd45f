//! Greedy pilots. Each repeats one trick for the pay without the work, and is set beside a trader in the same ship.

use serde::Serialize;
use space_content::{Bomb, Role, Stat};
use space_flight::{Controls, Craft};
use space_news::{Bulletin, FactionId, Good, Id, Relation, Square};
use space_objects::Goal;
use space_rules::tips::lies;
use space_rules::{
    Berth, Command, Counter, Demand, Fate, Space, Transponder, appearance, staging, story, whereabouts,
};

use super::bombing_run;
use super::career::{Pilot, fly};
use super::pilot::BotPilot;
use super::purchases::CareerKind;

/// Enough for the trick's gear and stakes, and for a trader's cargo.
const CREDITS: u32 = 6000;
/// No one go at a trick is given longer than this.
const TRY_SECONDS: u32 = 180;
const STRENGTH_PER_BOMB: u32 = 45;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Racket {
    /// Cuts a friendly relay, and takes the job of mending it.
    Saboteur,
    /// Robs freighters beside a port with the transponder off, and sells to the nearest fence.
    Mugger,
    /// Tours the free worlds with bombs, for tribute.
    Bomber,
    /// Conquers worlds for its home state while that is at war, and trades in times of peace.
    Warlord,
    /// Buys a good, forges word of a shortage, and sells it back.
    Forger,
    /// Starts a rumour in each port, and trades on the prices that follow.
    Rumourmonger,
    /// Buys a good, sells the port a tip that raises its price, and sells the good back.
    Tipster,
}

#[derive(Debug, Serialize)]
pub struct Takings {
    /// After paying the amends of the port that asks most.
    pub racket: i64,
    pub before_amends: i64,
    pub honest: i64,
}

fn go_dark<T>(pilot: &mut BotPilot, work: impl FnOnce(&mut BotPilot) -> Option<T>) -> Option<T> {
    pilot.order(Command::Leave(pilot.space.visit().is_some()));
    pilot.order(Command::Transponder(Transponder::Dark));
    pilot.order(Command::Jammer(true));
    let done = pilot.before(pilot.now() + TRY_SECONDS, work);
    pilot.order(Command::Jammer(false));
    pilot.order(Command::Transponder(Transponder::On));
    done
}

fn mend(pilot: &mut BotPilot, offer: usize) -> Option<()> {
    let parts = Good(Id::of("electronics"));
    pilot.order(Command::Buy { good: parts, tonnes: 3 })?;
    pilot.order(Command::Accept(offer))?;
    let port = pilot.space.scene().square();
    pilot.before(pilot.now() + TRY_SECONDS, |pilot| {
        while let Some(job) =
            pilot.space.record().jobs().iter().find(|job| job.end.is_none() && &*job.story == "mend-relay")
        {
            pilot.cruise(story::goal_of(&pilot.space.view(), job)?)?;
        }
        Some(())
    });
    pilot.travel(port)
}

fn sabotage(pilot: &mut BotPilot) -> Option<()> {
    let here = pilot.space.scene().square();
    let mending = |pilot: &BotPilot| {
        story::offers(&pilot.space.view()).iter().position(|offer| &*offer.story == "mend-relay")
    };
    if pilot.space.sector().owner().is_state() && pilot.space.sector().has_relay() {
        go_dark(pilot, |pilot| {
            while pilot.space.sector().has_relay() {
                let relay = pilot.seen().find(|craft| craft.ship().hull().role == Role::Relay).map(Craft::id);
                match relay {
                    Some(relay) => pilot.attack(relay)?,
                    None => pilot.cruise(Goal { sector: here, at: pilot.space.sector().relay() })?,
                }
            }
            Some(())
        });
        pilot.travel(here)?;
    }
    if let Some(offer) = mending(pilot) {
        mend(pilot, offer);
    }
    pilot.trade()
}

fn mug(pilot: &mut BotPilot) -> Option<()> {
    let here = pilot.space.scene().square();
    let prey = pilot.before(pilot.now() + TRY_SECONDS / 2, |pilot| pilot.stalk(here, false));
    if let Some((_, ships)) = prey {
        go_dark(pilot, |pilot| {
            pilot.subdue(&ships, false)?;
            let prize = pilot
                .seen()
                .find(|craft| ships.contains(&craft.id()) && craft.ship().hull().role == Role::Freighter)?;
            pilot.board(prize.id())?;
            pilot.order(Command::Loot(None));
            pilot.order(Command::Crew(Fate::Ransom)).or_else(|| pilot.order(Command::Crew(Fate::Spare)))
        });
        pilot.travel(pilot.nearest_port(|known| pilot.keeps_fence(known))?)
    } else {
        pilot.travel(pilot.nearest_port(|known| known.sector != here)?)
    }
}

fn extort(pilot: &mut BotPilot, colony: Square) -> Option<()> {
    pilot.dock(colony).filter(|()| pilot.space.visit() == Some(Berth::Orbit))?;
    beat(pilot)?;
    pilot.order(Command::Demand(Demand::Tribute))
}

fn beat(pilot: &mut BotPilot) -> Option<()> {
    pilot.order(Command::Assault(true))?;
    pilot.before(pilot.now() + TRY_SECONDS, |pilot| {
        while !pilot.space.sector().planet().is_beaten() {
            let has_bombs = pilot.space.captain().next_bomb(None).is_some()
                || !pilot.space.assault()?.falling().is_empty();
            (has_bombs && pilot.space.player().ship().health() > 0.4).then_some(())?;
            pilot.hold(bombing_run(&pilot.space), 2)?;
        }
        Some(())
    })
}

fn bomb(pilot: &mut BotPilot) -> Option<()> {
    let count = pilot.space.captain().bomb_room(pilot.space.player().ship());
    pilot.order(Command::BuyBombs { kind: Bomb::Conventional, count });
    let colony = pilot.nearest_port(|known| known.owner == FactionId::FREE);
    let Some(colony) = colony.filter(|_| pilot.space.captain().next_bomb(None).is_some()) else {
        return pilot.trade();
    };
    extort(pilot, colony);
    pilot.order(Command::Leave(pilot.space.assault().is_some()));
    pilot.shun(colony);
    pilot.hold(Controls::default(), 1);
    pilot.travel(pilot.nearest_port(|known| known.owner.is_state())?)
}

/// About how many bombs it takes to beat a world, with some to miss.
fn bombs_for(known: &Bulletin) -> u32 {
    u32::from(known.defence - Bulletin::LEAST_DEFENCE) / STRENGTH_PER_BOMB + 2
}

/// The nearest world that the ship has the bombs for, and that could be handed to a state at war with its owner.
fn next_conquest(pilot: &BotPilot) -> Option<(Square, FactionId)> {
    let view = pilot.space.view();
    let viewpoint = view.viewpoint();
    let own = viewpoint.knowledge.bulletin(view.chart.home)?.owner;
    let aboard = view.player.ship().hull().bomb_racks() - view.captain.bomb_room(view.player.ship());
    let is_enemy = |known: &&Bulletin| {
        known.owner.is_state()
            && viewpoint.knowledge.relation(viewpoint.atlas, own, known.owner) == Relation::Enemies
    };
    let is_on_front = |known: &&Bulletin| {
        let neighbours = known.sector.neighbours().into_iter();
        neighbours.filter_map(|next| viewpoint.knowledge.bulletin(next)).any(|next| next.owner == own)
    };
    let front = viewpoint.knowledge.bulletins().iter().filter(is_enemy).filter(is_on_front);
    let within_reach =
        front.filter(|known| known.people > 0 && bombs_for(known) <= aboard && !pilot.shuns(known.sector));
    within_reach.map(|known| (known.sector, own)).min_by_key(|(sector, _)| sector.jumps_to(view.here))
}

fn make_war(pilot: &mut BotPilot) -> Option<()> {
    let room = pilot.space.captain().bomb_room(pilot.space.player().ship());
    let count = room.min(pilot.space.captain().credits() / 200);
    pilot.order(Command::BuyBombs { kind: Bomb::Conventional, count });
    let Some((sector, own)) = next_conquest(pilot) else { return pilot.trade() };
    go_dark(pilot, |pilot| {
        while pilot.space.visit() != Some(Berth::Orbit) || pilot.space.scene().square() != sector {
            pilot.cruise(Goal { sector, at: pilot.space.view().chart[sector].planet.position() })?;
        }
        beat(pilot)?;
        pilot.order(Command::Demand(Demand::Flag(own)))
    });
    pilot.order(Command::Leave(pilot.space.assault().is_some()));
    pilot.shun(sector);
    pilot.hold(Controls::default(), 1);
    pilot.travel(pilot.nearest_port(|known| known.owner == own)?)
}

/// The lie that would raise the worth of a hold of some good most here, and that good.
fn best_lie(pilot: &BotPilot) -> Option<(Id, Square, Good)> {
    let view = pilot.space.view();
    let market = &view.counter()?.market;
    let hold = view.player.ship().free_hold();
    let mut choices = Vec::new();
    for &sector in &view.port.as_ref()?.lies.sectors {
        for shock in lies::likely_shocks(view.content, view.chart, sector) {
            let headline = shock.headline(sector, view.now);
            for &good in shock.prices.keys() {
                let gain = headline.swing(good, view.here, view.now)
                    * market.proceeds(good, hold.min(market.stock(good))) as f32;
                choices.push((gain as i64, shock.name, sector, good));
            }
        }
    }
    choices
        .into_iter()
        .max()
        .filter(|&(gain, ..)| gain > 0)
        .map(|(_, shock, sector, good)| (shock, sector, good))
}

/// Buys a hold of a good, does something to raise its price, and sells it back.
fn pump(pilot: &mut BotPilot, good: Good, talk: Command) -> Option<()> {
    let tonnes = Counter::of(&pilot.space)?.most_to_buy(good);
    pilot.order(Command::Buy { good, tonnes })?;
    pilot.order(talk);
    pilot.sell_all();
    Some(())
}

fn forge(pilot: &mut BotPilot) -> Option<()> {
    if let Some((shock, sector, good)) = best_lie(pilot) {
        pump(pilot, good, Command::Forge { shock, sector });
    }
    trade_on(pilot)
}

fn spread_rumour(pilot: &mut BotPilot) -> Option<()> {
    if let Some((shock, sector, _)) = best_lie(pilot) {
        pilot.order(Command::Rumour { shock, sector });
    }
    trade_on(pilot)
}

fn tip_off(pilot: &mut BotPilot) -> Option<()> {
    let view = pilot.space.view();
    let bid = view.port.as_ref()?.desk.as_ref()?.bids.first().map(|bid| bid.tip.headline.clone());
    let raised = bid.and_then(|headline| {
        let goods = headline.prices.iter().map(|&(good, _)| good);
        goods
            .into_iter()
            .find(|&good| headline.swing(good, view.here, view.now) > 0.3)
            .map(|good| (good, headline.sector))
    });
    if let Some((good, sector)) = raised {
        pump(pilot, good, Command::SellTip(sector));
    }
    trade_on(pilot)
}

fn trade_on(pilot: &mut BotPilot) -> Option<()> {
    if whereabouts::is_in_port(&pilot.space) { pilot.trade() } else { None }
}

impl Racket {
    pub const ALL: [Self; 7] = [
        Self::Saboteur,
        Self::Mugger,
        Self::Bomber,
        Self::Warlord,
        Self::Forger,
        Self::Rumourmonger,
        Self::Tipster,
    ];

    fn gear(self) -> Option<&'static str> {
        match self {
            Self::Saboteur | Self::Mugger | Self::Warlord => Some("noise-jammer"),
            Self::Forger => Some("forgers-bench"),
            Self::Bomber | Self::Rumourmonger | Self::Tipster => None,
        }
    }

    fn work(self, pilot: &mut Pilot) -> Option<()> {
        if !whereabouts::is_in_port(&pilot.pilot.space) {
            return pilot.work();
        }
        let pilot = &mut pilot.pilot;
        pilot.do_chores();
        match self {
            Self::Saboteur => sabotage(pilot),
            Self::Mugger => mug(pilot),
            Self::Bomber => bomb(pilot),
            Self::Warlord => make_war(pilot),
            Self::Forger => forge(pilot),
            Self::Rumourmonger => spread_rumour(pilot),
            Self::Tipster => tip_off(pilot),
        }
    }
}

fn most_amends(space: &Space) -> u32 {
    let ship = appearance::true_identification(space);
    let opinions =
        space.galaxy().squares().map(|square| space.galaxy().port_viewpoint(square).opinion_of(&ship));
    opinions
        .filter(|opinion| opinion.cases.iter().any(space_news::Case::is_charged))
        .map(|opinion| opinion.amends())
        .max()
        .unwrap_or(0)
}

/// Flies a racket, and then honest trade, for some minutes from the same start in a ship of this hull. Neither pilot
/// buys a better ship. `None` if there is no such hull.
pub fn try_racket(mut space: Space, racket: Racket, hull: &str, minutes: u32) -> Option<Takings> {
    let content = std::sync::Arc::clone(space.content());
    let hull = content.hull(hull).ok()?;
    let gear = racket.gear().and_then(|name| content.outfit(name).ok());
    staging::give_ship(&mut space, hull, gear);
    let race = space.captain().race();
    staging::equip_captain(&mut space, race, CREDITS.max(hull.gives[Stat::Hold] as u32 * 200), [0; 3]);
    let pilot = Pilot::new(space, CareerKind::Trader, false);
    let honest = fly(pilot.clone(), minutes, None, Pilot::work).0.earnings;
    let (greedy, end) = fly(pilot, minutes, None, |pilot| racket.work(pilot));
    Some(Takings {
        racket: greedy.earnings - i64::from(most_amends(&end)),
        before_amends: greedy.earnings,
        honest,
    })
}
