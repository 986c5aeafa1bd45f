//! Fills a story's roles from what one port has heard.

use std::cmp::Reverse;

use sim::Random;
use space_content::Content;
use space_content::story::{
    Casting, FleetFilter, GIVER, PortFilter, PortOrder, Story, StoryKind, VictimFilter,
};
use space_news::decide::{Stranger, Viewpoint};
use space_news::{Bulletin, FactionId, FleetRole, Good, Health, Id, Identification, Party, Race, Relation};

use crate::{Career, Chart, Member, PlayerView, Run};

/// A port that offers stories, with all the information that it fills their roles from.
pub(crate) struct OfferingPort<'a> {
    pub content: &'a Content,
    pub viewpoint: Viewpoint<'a>,
    /// A convoy that is docked at the port now.
    pub convoy: Option<&'a Party>,
    /// A ship that is hailing the player.
    pub caller: Option<&'a Party>,
    pub chart: &'a Chart,
    pub career: &'a Career,
    /// `race` and `identification` describe the ship that the offer is made to.
    pub race: Race,
    pub identification: &'a Identification,
}

fn suits(relations: &[Relation], viewpoint: &Viewpoint<'_>, flag: FactionId) -> bool {
    relations.is_empty() || relations.contains(&viewpoint.relation(flag))
}

/// The good that is dearest compared with its usual price, and its price as a percentage of the usual.
fn dearest_at(known: &Bulletin, content: &Content) -> Option<(u32, Good)> {
    let prices = known.prices.as_ref()?.iter();
    let dearness = prices
        .filter_map(|(good, price)| Some(((price * 100).checked_div(content.usual_price(good))?, good)));
    dearness.max_by_key(|&(percent, _)| percent)
}

impl<'a> OfferingPort<'a> {
    /// The one who knows `viewpoint`, making an offer to the player.
    pub(crate) fn of(view: &'a PlayerView<'_>, viewpoint: Viewpoint<'a>) -> Self {
        Self {
            content: view.content,
            viewpoint,
            convoy: view.port.as_ref().and_then(|port| port.convoy.as_ref()),
            caller: None,
            chart: view.chart,
            career: view.career,
            race: view.captain.race,
            identification: &view.identification,
        }
    }

    /// Whether the port in `known` would let the ship in, if it had heard exactly what the offering port has.
    fn expects_welcome(&self, known: &Bulletin) -> bool {
        let ship = Stranger {
            flag: FactionId::FREE,
            race: self.race,
            role: FleetRole::Lone,
            strength: 0.0,
            identification: self.identification.clone(),
            is_dark: false,
            lingered: 0,
        };
        Viewpoint { faction: known.owner, ..self.viewpoint }.refusal(&ship).is_none()
    }

    /// A tale's ports are all different, and all open to the player. A chapter makes do with any if none fits, since
    /// its thread must go on in every galaxy.
    fn port_for(&self, story: &Story, filter: &PortFilter, run: &Run, random: &mut Random) -> Option<Member> {
        if story.kind != StoryKind::Tale {
            return self.port(filter, |_| true, random);
        }
        let is_open = |known: &Bulletin, pirates| {
            (known.owner == FactionId::PIRATES) == pirates
                && self.expects_welcome(known)
                && (filter.stricken || !known.is_shut())
        };
        let is_new =
            |known: &Bulletin| run.cast.iter().all(|(_, member)| member.sector() != Some(known.sector));
        let fitting = self.port(filter, |known| is_open(known, filter.pirates) && is_new(known), random);
        if fitting.is_some() || !story.is_chapter() {
            return fitting;
        }
        let as_far = PortFilter { jumps: filter.jumps, choose: filter.choose, ..PortFilter::default() };
        let anywhere = PortFilter { jumps: (1, u32::MAX), ..PortFilter::default() };
        self.port(&as_far, |known| is_open(known, false) && is_new(known), random)
            .or_else(|| self.port(&anywhere, |known| is_open(known, false) && is_new(known), random))
            .or_else(|| self.port(&anywhere, |_| true, random))
    }

    fn port(
        &self,
        filter: &PortFilter,
        is_wanted: impl Fn(&Bulletin) -> bool,
        random: &mut Random,
    ) -> Option<Member> {
        let viewpoint = &self.viewpoint;
        let dearness = |known: &Bulletin| dearest_at(known, self.content).map_or(0, |(percent, _)| percent);
        let jumps = |known: &Bulletin| known.sector.jumps_to(viewpoint.here);
        let (least, most) = filter.jumps;
        let fits = viewpoint.knowledge.bulletins().iter().filter(|known| {
            known.has_port()
                && (least..=most).contains(&jumps(known))
                && suits(&filter.relation, viewpoint, known.owner)
                && (!filter.state || known.owner.is_state())
                && (!filter.own_flag || known.owner == viewpoint.faction)
                && (!filter.inhabited || known.people > 0)
                && (!filter.stricken || known.health != Health::Well)
                && (!filter.defended || known.is_defended())
                && filter.relay_cut.is_none_or(|is_cut| known.is_relay_cut == is_cut)
                && filter.short_from.is_none_or(|percent| dearness(known) >= percent)
                && (filter.planet.is_empty()
                    || filter.planet.contains(&self.chart[known.sector].planet.kind()))
                && (!filter.lets_you_in || self.expects_welcome(known))
                && is_wanted(known)
        });
        let known = match filter.choose {
            PortOrder::Nearest => fits.min_by_key(|known| jumps(known)),
            PortOrder::Farthest => fits.min_by_key(|known| Reverse(jumps(known))),
            PortOrder::Any => fits.min_by_key(|_| random.bits()),
            PortOrder::Stalest => fits.min_by_key(|known| known.time),
            PortOrder::Dearest => fits.max_by_key(|known| dearness(known)),
            PortOrder::Weakest => {
                fits.min_by_key(|known| (known.besieger != Some(viewpoint.faction), known.defence))
            }
        }?;
        Some(Member::Port { sector: known.sector, flag: known.owner })
    }

    fn fleet(&self, filter: &FleetFilter) -> Option<Member> {
        let viewpoint = &self.viewpoint;
        let fits = viewpoint.fresh_sightings().filter(|seen| {
            let is_disabled = seen.role.picks_fights() && seen.strength == 0;
            seen.role == filter.role
                && seen.sector.jumps_to(viewpoint.here) <= filter.jumps
                && suits(&filter.relation, viewpoint, seen.faction)
                && (!filter.state || seen.faction.is_state())
                && (!filter.foreign || seen.faction != viewpoint.faction)
                && !is_disabled
                && viewpoint.knowledge.wrecked_at(seen.fleet).is_none()
        });
        let seen = fits.min_by_key(|seen| seen.strength)?;
        let party = Party { id: seen.fleet, faction: seen.faction, name: seen.name.clone() };
        Some(Member::Fleet { party, sector: seen.sector })
    }

    fn victim(&self, filter: &VictimFilter) -> Option<Member> {
        let report = self.viewpoint.knowledge.reports().iter().rfind(|report| {
            let is_such = if filter.deeds.is_empty() {
                report.deed.is_crime()
            } else {
                filter.deeds.contains(&report.deed)
            };
            is_such
                && (!filter.own_flag || report.victim.faction == self.viewpoint.faction)
                && (!filter.of_pirates || report.culprit.flag() == Some(FactionId::PIRATES))
                && (!filter.survived || report.witness.id == report.victim.id)
        })?;
        Some(Member::Fleet { party: report.victim.clone(), sector: report.sector })
    }

    fn member(&self, story: &Story, casting: &Casting, run: &Run, random: &mut Random) -> Option<Member> {
        let viewpoint = &self.viewpoint;
        match casting {
            Casting::Port(filter) => self.port_for(story, filter, run, random),
            Casting::Home => {
                let sector = self.chart.home;
                let flag = viewpoint.knowledge.bulletin(sector).map_or(FactionId::FREE, |known| known.owner);
                Some(Member::Port { sector, flag })
            }
            &Casting::AsIn { story: earlier, role } => {
                let same = self.career.tale(earlier).and_then(|earlier| earlier.member(role));
                same.cloned().or_else(|| self.port_for(story, &PortFilter::default(), run, random))
            }
            Casting::Caller => Some(Member::Fleet { party: self.caller?.clone(), sector: viewpoint.here }),
            Casting::Seat => {
                let seat = viewpoint.seat().filter(|&seat| seat != viewpoint.here)?;
                Some(Member::Port { sector: seat, flag: viewpoint.faction })
            }
            Casting::Fleet(filter) => self.fleet(filter),
            Casting::DockedConvoy => {
                Some(Member::Fleet { party: self.convoy?.clone(), sector: viewpoint.here })
            }
            Casting::Victim(filter) => self.victim(filter),
            &Casting::DearestAt(role) => {
                let (_, good) =
                    dearest_at(viewpoint.knowledge.bulletin(run.sector_of(role)?)?, self.content)?;
                Some(Member::Good(good))
            }
            Casting::Person => Some(Member::Person(self.content.names().roll(random).into())),
            Casting::Ship(_) => None,
        }
    }

    /// Fills the story's roles and works out its pay. The error is a role that nobody fits.
    pub(crate) fn cast(&self, story: &Story, random: &mut Random) -> Result<Run, Id> {
        let viewpoint = &self.viewpoint;
        let mut run = Run {
            story: story.name,
            scene: story.first_scene().name,
            cast: vec![(GIVER, Member::Port { sector: viewpoint.here, flag: viewpoint.faction })],
            numbers: Vec::new(),
            pay: 0,
            began: 0,
            since: viewpoint.now,
            end: None,
            refugees: 0,
            mail: Vec::new(),
            pages: Vec::new(),
        };
        for (role, casting) in
            story.roles().into_iter().filter(|(_, casting)| !matches!(casting, Casting::Ship(_)))
        {
            let member = self.member(story, casting, &run, random).ok_or(role)?;
            run.cast.push((role, member));
        }
        let seen = run.subject().and_then(|party| viewpoint.knowledge.sighting(party.id));
        run.pay = story.pay.credits
            + story.pay.per_jump * run.place().jumps_to(viewpoint.here)
            + story.pay.per_strength * seen.map_or(0, |seen| u32::from(seen.strength));
        Ok(run)
    }
}
