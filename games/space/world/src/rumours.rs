//! What must hold of news in any galaxy, with a visitor who attacks whoever comes by.

use proptest::test_runner::RngSeed;
use sim::Vec2;
use space_news::decide::{Stranger, Viewpoint};
use space_news::{
    Carrier, Deed, FactionId, FleetRole, Identification, Memory, Party, PartyId, Race, Report, SECTOR_REACH,
};

use crate::simulation::{distress, witness};
use crate::{Contact, Eye, Galaxy, Incident};
use proptest::prelude::*;

/// No ship averages more pixels a second than this, even with the best drive and a warp in an open lane.
const FASTEST: f32 = 950.0;

fn identification() -> Identification {
    Identification {
        hull: Some("sparrow".into()),
        markings: Some((FactionId::FREE, 1)),
        registry: Some((PartyId::PLAYER, "Echo".into())),
    }
}

fn culprit(position: Vec2, is_dark: bool) -> Contact {
    Contact {
        party: Party { id: PartyId::PLAYER, faction: FactionId::FREE, name: "Echo".into() },
        eye: Eye {
            position,
            sight: 1500.0,
            has_scanner: false,
            tuning: space_content::Content::base().tuning().sight,
        },
        stranger: Stranger {
            flag: FactionId::FREE,
            race: Race::Humanoid,
            role: FleetRole::Lone,
            strength: 100.0,
            identification: identification(),
            is_dark,
            lingered: 0,
        },
        jamming: 0.0,

        masking: 0.0,
        is_helpless: false,
        is_laden: false,
        is_visitor: true,
    }
}

/// Lets a minute pass, and then has the visitor do `deed` to some fleet from a distance.
fn wrong(galaxy: &mut Galaxy, number: usize, deed: Deed, distance: f32, is_dark: bool) {
    galaxy.run_unwatched(60);
    let out: Vec<_> = galaxy.fleets.iter().filter(|fleet| fleet.is_out()).collect();
    let victim = out[number % out.len()];
    let culprit = culprit(victim.position + Vec2::X * distance, is_dark);
    let incident = Incident::against(victim, deed, victim.position, culprit);
    witness::witness(galaxy, incident);
}

fn rumoured(seed: u64, is_dark: bool, deeds: &[(usize, Deed, f32)]) -> Galaxy {
    let mut galaxy = Galaxy::settled(&space_content::Content::base(), seed, 5);
    for &(number, deed, distance) in deeds {
        wrong(&mut galaxy, number, deed, distance, is_dark);
    }
    galaxy
}

fn any_deeds() -> impl Strategy<Value = Vec<(usize, Deed, f32)>> {
    let deeds = prop::sample::select(vec![Deed::Attack, Deed::Plunder, Deed::Murder, Deed::Rescue]);
    prop::collection::vec((0..99usize, deeds, 100.0..1500.0f32), 2..6)
}

fn viewpoints(galaxy: &Galaxy) -> impl Iterator<Item = Viewpoint<'_>> {
    galaxy
        .squares()
        .map(|square| galaxy.port_viewpoint(square))
        .chain((0..galaxy.fleets.len()).map(|at| galaxy.fleet_viewpoint(at)))
}

fn came_no_sooner_than_it_could(report: &Report, tuning: space_content::tuning::Port) -> bool {
    let mut place = report.sector;
    let mut time = report.time;
    report.route.iter().all(|hop| {
        let jumps = place.jumps_to(hop.to);
        let seconds = hop.time.checked_sub(time);
        let farthest = place.0.abs_diff(hop.to.0).max(place.1.abs_diff(hop.to.1));
        let flight = (f32::from(farthest.saturating_sub(1)) * 2.0 * SECTOR_REACH / FASTEST) as u32;
        place = hop.to;
        time = hop.time;
        seconds.is_some_and(|seconds| match hop.by {
            Carrier::Relay => jumps == 1 && seconds >= tuning.relay_delay_seconds,
            Carrier::Port | Carrier::BlackBox => jumps == 0 || seconds >= flight,
            // A distress call may tell of something that the caller saw earlier, and some way from where it now is.
            Carrier::Call => seconds >= flight / 2,
            Carrier::Ship | Carrier::Courier | Carrier::Pod | Carrier::Player | Carrier::Notice => {
                seconds >= flight
            }
        })
    })
}

#[test]
fn a_call_waits_for_its_wind_up() {
    let mut galaxy = rumoured(1, false, &[]);
    let tuning = galaxy.tuning.distress;
    galaxy.run_unwatched(45);
    let near = |fleet: &&crate::fleet::Fleet| {
        fleet.is_out() && !distress::ports_in_range(&galaxy, fleet.sector, fleet.position, 900.0).is_empty()
    };
    let victim = galaxy.fleets.iter().find(near).unwrap();
    // The culprit is near enough for the victim to see that it is no pirate.
    let culprit = culprit(victim.position + Vec2::X * 100.0, false);
    let id = victim.id();
    let incident = Incident::against(victim, Deed::Attack, victim.position, culprit);
    let at = galaxy.place_of_fleet(id).unwrap();
    galaxy.fleets[at].orders.plan.task = space_news::decide::Task::Wait;
    galaxy.fleets[at].orders.waypoint = incident.at;
    galaxy.fleets[at].orders.plan.sector = incident.sector;
    witness::witness(&mut galaxy, incident);
    galaxy.run_unwatched(tuning.wind_up_seconds + 1);
    let reports = viewpoints(&galaxy).flat_map(|viewpoint| viewpoint.knowledge.reports()).filter(|report| {
        report.victim.id == id && report.culprit.flag() == Some(space_news::FactionId::FREE)
    });
    let waits: Vec<u32> = reports
        .filter_map(|report| {
            Some(report.route.first().filter(|hop| hop.by == Carrier::Call)?.time - report.time)
        })
        .collect();
    assert!(!waits.is_empty() && waits.iter().all(|&seconds| seconds == tuning.wind_up_seconds), "{waits:?}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_crime_whose_witnesses_all_die_changes_no_opinion(seed: u64, deeds in any_deeds()) {
        let mut galaxy = rumoured(seed, false, &[]);
        let mut unseen = 0;
        let identification = identification();
        let knows = |knowledge: &space_news::Knowledge| knowledge.reports().iter().any(|report| report.culprit.likeness(&identification) > Some(0));
        for (number, deed, distance) in deeds.into_iter().cycle().take(12) {
            let mut attempt = galaxy.clone();
            wrong(&mut attempt, number + unseen, deed, distance, false);
            if attempt.sectors.iter().any(|sector| knows(&sector.port.knowledge)) {
                galaxy.run_unwatched(60);
                continue;
            }
            attempt.remove_fleets(|fleet| knows(&fleet.knowledge));
            galaxy = attempt;
            unseen += 1;
        }
        for _ in 0..8 {
            galaxy.run_unwatched(300);
            prop_assert!(unseen > 0 && viewpoints(&galaxy).all(|viewpoint| viewpoint.opinion_of(&identification).standing() == 0.0));
        }
    }

    #[test]
    fn an_opinion_changes_only_by_what_is_heard_or_by_fading(seed: u64, is_dark: bool, deeds in any_deeds()) {
        let mut galaxy = rumoured(seed, is_dark, &deeds);
        let identification = identification();
        let mut changes = 0;
        for _ in 0..200 {
            let before = galaxy.clone();
            galaxy.run_unwatched(3);
            for (then, now) in before.squares().map(|square| (before.port_viewpoint(square), galaxy.port_viewpoint(square))) {
                let has_heard = now.faction != then.faction
                    || now.knowledge.treaties() != then.knowledge.treaties()
                    || now.knowledge.reports().iter().any(|report| !then.knowledge.reports().contains(report));
                // A suspicion grows back when a report that named another ship fades.
                let is_alibi = |report: &&space_news::Report| report.culprit.detail() == 3 && report.culprit.likeness(&identification).is_none();
                let has_lost_alibi = then.knowledge.reports().iter().filter(is_alibi).any(|report| !now.knowledge.reports().contains(report));
                let weight = |viewpoint: &Viewpoint<'_>| viewpoint.opinion_of(&identification).cases.iter().map(|case| case.points.abs() * case.certainty).sum::<f32>();
                prop_assert!(has_heard || has_lost_alibi || weight(&now) <= weight(&then) + 1e-3);
                changes += u32::from(weight(&now) > 0.0);
            }
        }
        prop_assert!(changes > 0 || is_dark);
    }

    #[test]
    fn every_report_has_a_chain_back_to_an_observation_and_came_no_sooner_than_it_could(seed: u64, is_dark: bool, deeds in any_deeds()) {
        let mut galaxy = rumoured(seed, is_dark, &deeds);
        let identification = identification();
        let mut hops = 0;
        for _ in 0..30 {
            galaxy.run_unwatched(50);
            for (number, viewpoint) in viewpoints(&galaxy).enumerate() {
                let opinion = viewpoint.opinion_of(&identification);
                prop_assert!(opinion.cases.iter().all(|case| !case.evidence.is_empty()));
                prop_assert!(viewpoint.knowledge.reports().len() <= 2 * Memory::PORT.reports.iter().sum::<usize>());
                for report in viewpoint.knowledge.reports() {
                    let happened = |&(victim, _, sector, time): &(_, _, _, _)| (victim, sector, time) == (report.victim.id, report.sector, report.time);
                    let is_deed = report.deed.is_crime() || report.deed == Deed::Rescue;
                    prop_assert!(!is_deed || galaxy.all_incidents.iter().any(happened), "{:?}", report);
                    prop_assert!(came_no_sooner_than_it_could(report, galaxy.tuning.port), "{:?}", report);
                    let is_port = number < galaxy.sectors.len();
                    prop_assert!(!is_port || report.route.last().map_or(report.sector, |hop| hop.to) == viewpoint.here, "{:?}", report);
                    hops += report.route.len();
                }
            }
        }
        prop_assert!(hops > 100);
    }

}
