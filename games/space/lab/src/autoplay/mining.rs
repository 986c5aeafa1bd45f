//! Breaking rocks, and selling what comes out.

use sim::Vec2;
use space_content::Stat;
use space_flight::{Controls, Material, Size};
use space_news::Bulletin;
use space_rules::Outlook;

use super::pilot::BotPilot;

const MINING_SECONDS: u32 = 240;
const MINING_DISTANCE: f32 = 260.0;

impl BotPilot {
    /// Spends a moment scooping up the nearest lump, or else breaking the nearest rock.
    pub(super) fn dig(&mut self) -> Option<()> {
        let scene = self.space.scene();
        let player = self.space.player();
        let here = player.position();
        let sight = scene.sight_of(player);
        let lumps =
            scene.loot().iter().filter(|lump| lump.lot.owner.id == player.side()).map(|lump| lump.position);
        let lump = lumps.min_by_key(|place| place.distance(here) as u32);
        if let Some(place) =
            lump.filter(|place| (player.ship().stat(Stat::Scoop)..600.0).contains(&place.distance(here)))
        {
            return self.make_for(place);
        }
        // Avoid rocks near the planet or other ships, since a stray shot could count as an attack.
        let planet = self.space.sector().planet();
        let rocks = scene.rocks_in(sim::Bounds::around(here, sight)).filter(|rock| {
            let place = rock.motion().position;
            rock.size() < Size::Huge
                && place.distance(planet.position()) > planet.radius() + 700.0
                && self.seen().all(|craft| craft.position().distance(place) > 500.0)
        });
        let bother = |rock: &&space_flight::Rock| {
            rock.motion().position.distance(here)
                + if rock.material() == Material::Wreck { 200.0 } else { 0.0 }
        };
        let Some(rock) = rocks.min_by_key(|rock| bother(rock) as u32) else {
            return self.make_for(here + (here - planet.position()).normalize_or(Vec2::X).perp() * 900.0);
        };
        let line = rock.motion().position - here;
        if line.length() > MINING_DISTANCE + rock.radius() + 100.0 {
            return self.make_for(
                rock.motion().position - line.normalize() * (rock.radius() + MINING_DISTANCE / 3.0),
            );
        }
        let aim = line + (rock.motion().velocity - player.motion().velocity) * line.length() / 1300.0;
        let fire = player.motion().forward().dot(aim) > 0.0
            && player.motion().forward().perp_dot(aim).abs() < rock.radius();
        self.hold(Controls { heading: Some(aim.to_angle()), fire, brake: true, ..Controls::default() }, 4)
    }

    pub(super) fn fill_hold(&mut self) -> Option<()> {
        let until = self.now() + MINING_SECONDS;
        while self.space.player().ship().free_hold() > 0 && self.menace().is_none() && self.now() < until {
            self.dig()?;
        }
        Some(())
    }

    /// Fills the hold by mining, and sells at the port that pays best for its distance.
    pub(super) fn mine(&mut self) -> Option<()> {
        self.fill_hold()?;
        let ship = self.space.player().ship();
        let here = self.space.scene().square();
        let outlook = Outlook::of(&self.space.view());
        let worth = |known: &&Bulletin| {
            let fetches: u32 = ship
                .cargo()
                .iter()
                .map(|lot| lot.tonnes * outlook.price(known, lot.good, 0).unwrap_or(0))
                .sum();
            (1 + fetches) * 100 / (3 + known.sector.jumps_to(here))
        };
        let sector = self.open_ports().max_by_key(worth)?.sector;
        self.travel(sector)?;
        self.sell_all();
        if self.space.player().ship().cargo_tonnes() > self.space.player().ship().free_hold() {
            self.shun(sector);
        }
        Some(())
    }
}
