//! Who holds each post. Nobody is stored: a person follows from the galaxy's seed, and from a fleet or a port.

use space_content::Content;
use space_content::dice::{pick, stream};
use space_news::{FactionId, FleetRole, Race, Square};
use space_world::Fleet;

use crate::{Chart, Post, Someone, Space};

/// Every reporter moves on to the next sector this often.
const POSTING_SECONDS: u32 = 2400;

pub(crate) fn captain_of(space: &Space, fleet: &Fleet) -> Someone {
    let party = fleet.speaks_as();
    let name = space.content().names().roll(&mut stream(space.chart.seed, "captain", party.id.0.into()));
    Someone {
        post: if fleet.role() == FleetRole::Investigator { Post::Investigator } else { Post::Captain },
        number: party.id.0,
        name: name.into(),
        race: fleet.race(),
        flag: party.faction,
        ship: Some(party.name.clone()),
    }
}

/// A port's clerk, reporter or fence. A new owner brings its own clerk and fence, and reporters travel.
pub fn resident(
    content: &Content,
    chart: &Chart,
    post: Post,
    sector: Square,
    owner: FactionId,
    now: u32,
) -> Someone {
    let place = chart.extent.place_of(sector) as u32;
    let number = if post == Post::Reporter {
        let sectors = u32::from(chart.extent.size).pow(2);
        (place + sectors - now / POSTING_SECONDS % sectors) % sectors
    } else {
        place << 8 | u32::from(owner.0)
    };
    let mut random = stream(chart.seed, "resident", u64::from(number) << 8 | post as u64);
    let any_race = pick(&mut random, &Race::ALL);
    let own_race = chart.atlas.creed(owner).race.filter(|_| post == Post::Clerk);
    Someone {
        post,
        number,
        name: content.names().roll(&mut random).into(),
        race: own_race.unwrap_or(any_race),
        flag: if post == Post::Reporter { FactionId::FREE } else { owner },
        ship: None,
    }
}
