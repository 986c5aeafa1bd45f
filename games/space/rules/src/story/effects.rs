//! What a story does to the game. An effect reaches only what is near the player, and does nothing if
//! its target is absent.

use space_content::story::{Effect, Story, StoryKind};
use space_news::{Carrier, Deed, Good, Hop, Id, Party, PartyId};
use space_objects::{Lot, Owner};
use space_world::Flow;
use space_world::simulation::{calls, distress};

use super::{pay, refugees, staged, words};
use crate::exploration::{charts, leads};
use crate::people::officers;
use crate::reputation::law;
use crate::visit::boarding;
use crate::{Event, Member, Run, Space, appearance, presence, purse, whereabouts};

/// The index of the role's fleet among the galaxy's fleets, if the player can see that fleet.
fn in_sight(space: &Space, run: &Run, role: Id) -> Option<usize> {
    let fleet = run.fleet_of(role)?.id;
    space.scene.seen_by(space.player()).find(|craft| craft.side() == fleet)?;
    space.galaxy.place_of_fleet(fleet)
}

fn note_course(space: &Space, run: &mut Run, role: Id, fleet: usize) {
    if let Some((_, Member::Fleet { sector, .. })) = run.cast.iter_mut().find(|(name, _)| *name == role) {
        *sector = space.galaxy.fleets()[fleet].plan().sector;
    }
}

fn by_player(space: &Space) -> Hop {
    Hop { by: Carrier::Player, to: space.scene.square(), time: space.galaxy.now() }
}

/// Tells the port what the player has heard of a fleet, withholding the reports if the player did a deed to it.
fn tell_of(space: &mut Space, fleet: PartyId) {
    let hop = by_player(space);
    let own = &space.captain.knowledge;
    let port = space.galaxy.port_mut(hop.to);
    if space.deeds.iter().all(|deed| deed.victim.id != fleet) {
        port.knowledge_mut()
            .hear_reports(own.reports().iter().filter(|report| report.victim.id == fleet), hop);
    }
    if own.sighting(fleet).is_none() {
        port.write_off(fleet);
    }
}

fn take_witness(space: &mut Space, run: &mut Run, witness: Party) {
    let reports = whereabouts::port_viewpoint(space).knowledge.reports();
    run.mail = reports.iter().filter(|report| report.witness.id == witness.id).cloned().collect();
    let here = space.scene.square();
    let summons = space.galaxy.finding(
        space.galaxy.port_party(here),
        Deed::Sheltering,
        witness,
        appearance::identification(space),
        here,
    );
    distress::announce(&mut space.galaxy, summons);
}

fn load(space: &mut Space, good: Good, tonnes: u32) {
    let here = space.scene.square();
    let market = space.galaxy.port_mut(here).market_mut();
    let ship = space.scene.player_mut().ship_mut();
    let tonnes = tonnes.min(market.stock(good)).min(ship.free_hold());
    market.add(good, -i64::from(tonnes));
    // The cargo is recorded as bought, or it would count as mined or brought from another sector.
    ship.stow(Lot { good, tonnes, paid: tonnes, origin: here, owner: Owner::PLAYER });
}

fn use_up(space: &mut Space, good: Good, tonnes: u32) {
    let used: u32 =
        space.scene.player_mut().ship_mut().unload(good, tonnes).iter().map(|lot| lot.tonnes).sum();
    space.galaxy.ledger_mut().note_tonnes(Flow::Consumption, -i64::from(used));
}

fn blow_up_defence(space: &mut Space) {
    let now = space.galaxy.now();
    let planet = space.galaxy.planet_mut(space.scene.square());
    if let Some(at) = planet.works().iter().position(|built| built.stands() && built.site.is_defence()) {
        planet.damage_site(at, u16::MAX);
    }
    planet.note_attack(now);
}

fn hush_up(space: &mut Space, victim: PartyId) {
    // The victim's own reports come from its black box, which may be aboard already.
    for witness in [PartyId::PLAYER, victim] {
        space.captain.knowledge.hush_up(victim, witness);
    }
    space.galaxy.take_boxes(space.scene.square(), |found| found.of.id == victim);
}

/// `credits` go to the player, or from the player if below zero.
fn settle_with_port(space: &mut Space, credits: i64, events: &mut Vec<Event>) {
    let before = i64::from(space.captain.credits);
    purse::pay_port(space, -credits);
    events.push(Event::Dealt { cost: before - i64::from(space.captain.credits) });
}

/// A tale names its sum in its text, and comes only once, so it pays that sum even where the port cannot.
fn pay_in_full(space: &mut Space, credits: u32, events: &mut Vec<Event>) {
    let before = i64::from(space.captain.credits);
    purse::pay_port(space, -i64::from(credits));
    let missing = before + i64::from(credits) - i64::from(space.captain.credits);
    space.galaxy.ledger_mut().settle(Flow::Windfall, &mut space.captain.credits, missing);
    events.push(Event::Dealt { cost: before - i64::from(space.captain.credits) });
}

/// As [`settle_with_port`], for money that comes into the galaxy or leaves it.
fn settle_with_nobody(space: &mut Space, credits: i64, events: &mut Vec<Event>) {
    let before = i64::from(space.captain.credits);
    space.galaxy.ledger_mut().settle(Flow::Windfall, &mut space.captain.credits, credits.max(-before));
    events.push(Event::Dealt { cost: before - i64::from(space.captain.credits) });
}

fn salvage(space: &mut Space, good: Good, tonnes: u32) {
    let lot = Lot::mined(good, space.scene.square());
    let ship = space.scene.player_mut().ship_mut();
    let tonnes = tonnes.min(ship.free_hold());
    ship.stow(Lot { tonnes, ..lot });
    space.galaxy.ledger_mut().note_tonnes(Flow::Scooped, tonnes.into());
}

/// Carries out the effects that need the player to be at a port.
fn carry_out_in_port(
    space: &mut Space,
    run: &mut Run,
    effect: &Effect,
    events: &mut Vec<Event>,
) -> Option<()> {
    let here = space.scene.square();
    match *effect {
        Effect::Gift(credits) if run.script(space.content())?.0.kind == StoryKind::Tale => {
            pay_in_full(space, credits, events)
        }
        Effect::Gift(credits) => settle_with_port(space, credits.into(), events),
        Effect::Spend(credits) => settle_with_port(space, -i64::from(credits), events),
        Effect::Load(ref goods) => {
            for (&good, &tonnes) in goods {
                load(space, good, tonnes);
            }
        }
        Effect::TakeMail => run.mail = whereabouts::port_viewpoint(space).knowledge.reports().to_vec(),
        Effect::TakeWitness(role) => take_witness(space, run, run.fleet_of(role)?.clone()),
        Effect::DeliverMail => {
            let hop = by_player(space);
            space.galaxy.port_mut(here).knowledge_mut().hear_reports(&std::mem::take(&mut run.mail), hop);
        }
        Effect::TellOf(role) => tell_of(space, run.fleet_of(role)?.id),
        Effect::Record { deed, victim } => {
            let victim = match run.member(victim)? {
                &Member::Port { sector, flag } => Party { faction: flag, ..space.galaxy.port_party(sector) },
                member => member.fleet()?.clone(),
            };
            let report = space.galaxy.finding(
                space.galaxy.port_party(here),
                deed,
                victim,
                appearance::identification(space),
                here,
            );
            space.galaxy.port_mut(here).knowledge_mut().witness(report);
            law::face_port(space);
        }
        Effect::CastOff(role) => {
            let at = space.galaxy.place_of_fleet(run.fleet_of(role)?.id)?;
            let fleet = &space.galaxy.fleets()[at];
            if fleet.sector() == here && fleet.docked_until().is_some() {
                let mut random = space.galaxy.dice("escort");
                calls::cast_off(&mut space.galaxy, at, &mut random);
                note_course(space, run, role, at);
                presence::write_scene(space, &[], events);
                space.scene.index();
            }
        }
        Effect::BoardRefugees(tonnes) => refugees::board(space, run, tonnes),
        Effect::Hush(word) => space.galaxy.port_mut(here).knowledge_mut().words_mut().forget(word),
        Effect::Shock(shock) => words::strike(space, shock)?,
        Effect::Rumour { shock, about } => words::start_rumour(space, shock, run.sector_of(about)?)?,
        Effect::LandRefugees => refugees::land(space, std::mem::take(&mut run.refugees), events),
        _ => {}
    }
    Some(())
}

/// Carries out an effect. `amount` is what the trigger adds to a counter. Returns `None` if something that the effect
/// needs is absent.
pub(super) fn carry_out(
    space: &mut Space,
    run: &mut Run,
    story: &Story,
    effect: &Effect,
    amount: u32,
    events: &mut Vec<Event>,
) -> Option<()> {
    let here = space.scene.square();
    match *effect {
        Effect::Count(name) => run.set_number(name, run.number(name, space.content()).saturating_add(amount)),
        Effect::Set(ref numbers) => {
            for (&name, &value) in numbers {
                run.set_number(name, value);
            }
        }
        Effect::Say(line) => events.push(Event::Said { run: Box::new(run.clone()), line }),
        Effect::Reward(credits) => pay::earn(space, run, credits, None, false),
        Effect::Collect { from, credits } => {
            let fleet = in_sight(space, run, from)?;
            let paid = space.galaxy.fleet_mut(fleet).pay(credits.min(u32::MAX - space.captain.credits));
            space.captain.credits += paid;
            events.push(Event::Dealt { cost: -i64::from(paid) });
        }
        Effect::UseUp(ref goods) => {
            for (&good, &tonnes) in goods {
                use_up(space, good, tonnes);
            }
        }
        Effect::HushUp(role) => hush_up(space, run.fleet_of(role)?.id),
        Effect::SeizeMail(role) => {
            let courier = in_sight(space, run, role)?;
            boarding::prize(space)
                .filter(|prize| prize.craft.side() == space.galaxy.fleets()[courier].id())?;
            let mail = std::mem::take(space.galaxy.fleet_mut(courier).knowledge_mut());
            space.captain.hear_gossip(&mail, here);
            for tip in mail.tips().all() {
                crate::tips::hearing::learn(space, tip, Carrier::Courier, events);
            }
        }
        Effect::AskCourse(role) => note_course(space, run, role, in_sight(space, run, role)?),
        Effect::MendRelay => {
            space.galaxy.mend_relay(here);
            law::log_mender(space);
        }
        Effect::BlowUpDefence => blow_up_defence(space),
        Effect::BringIn { role, at, aside } => staged::bring_in(space, run, story, role, at, aside, events)?,
        Effect::SetOnYou(role) => staged::set_on_player(space, run.fleet_of(role)?.id, events)?,
        Effect::FinishOff { victim, by } => {
            staged::finish_off(space, run.fleet_of(victim)?.id, run.fleet_of(by)?.id, events)?
        }
        Effect::SendRaiding(role) => staged::send_raiding(space, run.fleet_of(role)?.id)?,
        Effect::CallOff(role) => staged::call_off(space, run.fleet_of(role)?.id)?,
        Effect::Tell(word) => words::tell(space, word),
        Effect::Learn(word) => words::learn(space, word),
        Effect::Join(person) => officers::join(space, person),
        Effect::Part(person) => drop(officers::part(space, person)),
        Effect::Outfit(outfit) => {
            space.captain.locker.push(outfit);
            events.push(Event::Given(outfit));
        }
        Effect::Find(credits) => settle_with_nobody(space, credits.into(), events),
        Effect::Lose(credits) => settle_with_nobody(space, -i64::from(credits), events),
        Effect::Salvage(ref goods) => {
            for (&good, &tonnes) in goods {
                salvage(space, good, tonnes);
            }
        }
        Effect::Owe(credits) => space.career.debt = space.career.debt.saturating_add(credits),
        Effect::Forgive(credits) => space.career.debt = space.career.debt.saturating_sub(credits),
        Effect::Repair => space.scene.player_mut().ship_mut().repair(),
        Effect::Lead => {
            let lead = leads::next_tale(space, here, u32::MAX, &space.sector().name().into())?;
            leads::note(space, lead, events);
        }
        Effect::Chart(jumps) => charts::take_old_chart(space, jumps, events),
        _ if whereabouts::is_at_port(space) => carry_out_in_port(space, run, effect, events)?,
        _ => return None,
    }
    Some(())
}
