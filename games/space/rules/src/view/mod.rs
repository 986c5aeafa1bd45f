//! All that the player knows at one moment. The screens, the bot's observation and the stories see nothing else.
//!
//! A view has no reference to the game, so nothing worked out from a view can reveal hidden facts. Only
//! [`PlayerView::of`] reads the game.

mod hearsay;
mod outlook;
mod sensors;

use std::sync::Arc;

use space_content::{Content, Listed, Origin, Tuning};
use space_flight::{Assault, Craft, Harm};
use space_news::decide::{Refusal, Viewpoint};
use space_news::{Deed, FactionId, FleetRole, Id, Identification, Opinion, Party, PartyId, Square};
use space_objects::{Goal, Ship};
use space_physics::TICKS_PER_SECOND;
use space_world::{BlackBox, Galaxy};

use crate::company::Office;
use crate::exploration::charts::ChartRoom;
use crate::exploration::leads;
use crate::people::bar::{self, Patron};
use crate::people::epilogue::Epilogue;
use crate::reputation::{law, sight};
use crate::tips::Desk;
use crate::tips::lies::Openings;
use crate::visit::{self, Counter, boarding};
use crate::{
    Ambition, Approach, Berth, Caller, Captain, Career, Chart, DeedRecord, Mode, Prize, Space, Testimony,
    Watcher, ambitions, appearance, raid, travel, whereabouts,
};
pub use outlook::{Outlook, Spread};
pub use sensors::{Landmarks, Sensors};

#[derive(Debug)]
pub struct PlayerView<'a> {
    pub content: &'a Arc<Content>,
    pub chart: &'a Chart,
    pub tick: u64,
    /// The game's time, in seconds.
    pub now: u32,
    pub mode: &'a Mode,
    pub captain: &'a Captain,
    pub career: &'a Career,
    /// The player's deeds, oldest first. What ports believe of them is filled in only at a death or an ending.
    pub deeds: Vec<DeedRecord>,
    /// Progress towards each goal, indexed by [`Ambition`].
    pub progress: [u32; 3],
    pub kills: u32,
    pub is_assisted: bool,
    /// The sectors that the player has been in, sorted for binary search.
    pub visited: Vec<Square>,

    pub player: &'a Craft,
    /// How the ship shows itself.
    pub identification: Identification,
    /// The hired pilots' ships, even those beyond sensor range.
    pub wing: Vec<&'a Ship>,
    /// The combined strength of the ship and its wing.
    pub strength: f32,
    pub death: Option<&'a Harm>,
    pub is_in_danger: bool,
    /// Where the autopilot is taking the ship.
    pub goal: Option<Goal>,

    pub here: Square,
    pub sector: Landmarks<'a>,
    pub sensors: Sensors<'a>,
    pub crews: Vec<Crew>,
    pub watchers: Vec<Watcher<'a>>,
    pub callers: Vec<Caller<'a>>,
    /// The black boxes within sensor range.
    pub boxes: Vec<&'a BlackBox>,

    pub approach: Option<Approach>,
    pub visit: Option<Berth>,
    pub port: Option<PortView<'a>>,
    pub prize: Option<Prize<'a>>,
    pub assault: Option<&'a Assault>,
    /// In an assault, the credits that the planet would pay, or why it would not.
    pub tribute: Option<Result<u32, raid::Defiance>>,
    /// In an assault, the credits that come of handing the planet to a state.
    pub spoils: u32,
    pub epilogue: Option<Epilogue<'a>>,
}

/// What the radio of a fleet in sight gives away.
#[derive(Debug)]
pub struct Crew {
    pub fleet: PartyId,
    /// The id that picks the captain's name. A fleet shares it with its pods and with any part that has split off.
    speaks_as: PartyId,
    /// The strength of its best radio, which a jammer has to beat.
    pub radio: f32,
    /// The face on the radio.
    pub race: space_news::Race,
}

/// The port that the player is at.
#[derive(Debug)]
pub struct PortView<'a> {
    /// What the port has heard, which is posted on its news board.
    pub viewpoint: Viewpoint<'a>,
    /// The port's opinion of the player's ship.
    pub opinion: Opinion<'a>,
    pub refusal: Option<Refusal>,
    /// Whether the port has a charge or suspicion that amends could settle.
    pub is_charged: bool,
    /// `None` if the port will not trade with the player.
    pub counter: Option<Counter<'a>>,
    /// A convoy that is docked at the port now.
    pub convoy: Option<Party>,
    pub testimonies: Vec<Testimony<'a>>,
    /// The credits that the port would pay for all of the player's guests.
    pub guests_reward: u32,
    /// `desk`, `charts` and `office` are `None` if the port will not trade with the player.
    pub desk: Option<Desk<'a>>,
    pub charts: Option<ChartRoom>,
    pub office: Option<Office<'a>>,
    /// The price of a lead, if the port has one.
    pub lead: Option<u32>,
    pub lies: Openings<'a>,
    pub patrons: Vec<Patron>,
}

impl PortView<'_> {
    /// A port that suspects the player of cutting a relay offers no work, or it would pay for mending it.
    pub fn withholds_work(&self) -> bool {
        self.opinion.cases.iter().any(|case| case.deed == Deed::Sabotage && case.is_charged())
    }
}

pub(crate) fn convoy_in_port(galaxy: &Galaxy, square: Square) -> Option<Party> {
    let mut docked =
        galaxy.fleets().iter().filter(|fleet| fleet.sector() == square && fleet.docked_until().is_some());
    let convoy = docked.find(|fleet| fleet.role() == FleetRole::Convoy && !fleet.ships().is_empty())?;
    Some(convoy.party().clone())
}

fn port_of(space: &Space) -> Option<PortView<'_>> {
    if !whereabouts::is_at_port(space) {
        return None;
    }
    Some(PortView {
        viewpoint: whereabouts::port_viewpoint(space),
        opinion: whereabouts::opinion_here(space),
        refusal: whereabouts::refusal(space),
        is_charged: law::is_charged(space),
        counter: Counter::of(space),
        convoy: convoy_in_port(&space.galaxy, space.scene.square()),
        testimonies: law::testimonies(space),
        desk: Desk::of(space),
        charts: ChartRoom::of(space),
        office: Office::of(space),
        lead: leads::price(space),
        lies: Openings::of(space),
        patrons: bar::patrons(space),
        guests_reward: space.captain.guests.iter().map(|guests| boarding::reward_for(space, guests)).sum(),
    })
}

fn crews_in_sight(space: &Space) -> Vec<Crew> {
    let fleets = space.scene.seen_by(space.player()).filter_map(|craft| space.galaxy.fleet(craft.side()));
    let crews = fleets.map(|fleet| Crew {
        fleet: fleet.id(),
        speaks_as: fleet.speaks_as().id,
        radio: fleet.best(space_content::Stat::Radio),
        race: fleet.race(),
    });
    crews.collect()
}

impl<'a> PlayerView<'a> {
    pub fn of(space: &'a Space) -> Self {
        let now = space.galaxy.now();
        let here = space.scene.square();
        let sector = space.sector();
        let is_ending = space.career.finale.is_some_and(|(_, time)| time == now);
        let is_over = is_ending || space.death().is_some();
        let own_side = space.scene.crafts().iter().filter(|craft| craft.side() == PartyId::PLAYER);
        Self {
            content: space.content(),
            chart: &space.chart,
            tick: space.galaxy.tick(),
            now,
            mode: &space.mode,
            captain: &space.captain,
            career: &space.career,
            deeds: space
                .deeds
                .iter()
                .map(|deed| if is_over { deed.clone() } else { deed.as_known() })
                .collect(),
            progress: Ambition::ALL.map(|ambition| ambitions::progress(space, ambition)),
            kills: space.kills,
            is_assisted: space.assisted,
            visited: space.dormant.iter().map(|(&square, _)| square).collect(),
            player: space.player(),
            identification: appearance::identification(space),
            wing: space
                .career
                .wing
                .iter()
                .filter_map(|wingman| space.scene.craft(wingman.ship))
                .map(Craft::ship)
                .collect(),
            strength: space_world::fleet::strength(own_side.map(Craft::ship)),
            death: space.death(),
            is_in_danger: travel::is_in_danger(space),
            goal: space.goal,
            here,
            sector: Landmarks {
                place: &space.chart[here],
                planet: sector.planet(),
                owner: sector.owner(),
                station: sector.has_station().then(|| sector.station()),
                relay: sector.has_relay().then(|| sector.relay()),
                berth: sector.berth(),
            },
            sensors: Sensors::of(&space.scene, space.player()),
            crews: crews_in_sight(space),
            watchers: sight::watchers(space),
            callers: sight::callers(space),
            boxes: sight::boxes_in_sight(space).collect(),
            approach: visit::approach(space),
            visit: space.visit(),
            port: port_of(space),
            prize: boarding::prize(space),
            assault: space.assault(),
            tribute: space.assault().map(|_| raid::tribute(space)),
            spoils: space.assault().map_or(0, |_| raid::spoils(space)),
            epilogue: if is_ending { Some(Epilogue::of(space)) } else { None },
        }
    }

    /// The view from any ship of a staged fight, for a screen that nobody plays on.
    pub fn of_spectator(space: &'a Space, ship: &'a Craft) -> Self {
        Self { player: ship, sensors: Sensors::of(&space.scene, ship), ..Self::of(space) }
    }

    pub fn tuning(&self) -> &'a Tuning {
        self.content.tuning()
    }

    pub fn seconds(&self) -> u64 {
        self.tick / u64::from(TICKS_PER_SECOND)
    }

    /// What the player has heard.
    pub fn viewpoint(&self) -> Viewpoint<'a> {
        Viewpoint {
            faction: FactionId::FREE,
            here: self.here,
            now: self.now,
            knowledge: &self.captain.knowledge,
            atlas: &self.chart.atlas,
            tuning: &self.tuning().news,
        }
    }

    /// `None` unless the player is at a port that will deal.
    pub fn counter(&self) -> Option<&Counter<'a>> {
        self.port.as_ref()?.counter.as_ref()
    }

    pub fn has_visited(&self, square: Square) -> bool {
        self.visited.binary_search(&square).is_ok()
    }

    pub fn crew_of(&self, fleet: PartyId) -> Option<&Crew> {
        self.crews.iter().find(|crew| crew.fleet == fleet)
    }

    /// The name of a fleet's captain, if the fleet is in sight.
    pub fn captain_of(&self, fleet: PartyId) -> Option<String> {
        Some(self.name_of_captain(self.crew_of(fleet)?.speaks_as))
    }

    /// The name of the captain of a fleet that has been heard of.
    pub fn name_of_captain(&self, fleet: PartyId) -> String {
        self.content.names().roll(&mut space_content::dice::stream(
            self.chart.seed,
            "captain",
            fleet.0.into(),
        ))
    }

    /// The names of the player's hull, outfits, cargo and stories whose packs are off.
    pub fn set_aside(&self) -> impl Iterator<Item = Id> {
        let ship = self.player.ship();
        let origins =
            ship.outfits().iter().map(|fitted| fitted.outfit.origin()).chain([ship.hull().origin()]);
        let parts = origins.filter_map(|origin| {
            if let Origin::StandIn { missing, .. } = origin { Some(missing) } else { None }
        });
        let cargo = self.captain.cargo_set_aside.iter().map(|lot| lot.good.0);
        let stories =
            self.career.stories().filter(|run| run.script(self.content).is_none()).map(|run| run.story);
        parts.chain(cargo).chain(stories)
    }

    pub fn can_assault(&self) -> bool {
        self.visit == Some(Berth::Orbit) && !self.sector.planet.works().is_empty()
    }
}

impl Space {
    pub fn view(&self) -> PlayerView<'_> {
        PlayerView::of(self)
    }
}
