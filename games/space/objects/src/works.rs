//! A planet's defences, factories and cities, and what a bomb does to them and to its people.

use space_content::{Bomb, Site};

use crate::Planet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Installation {
    pub site: Site,
    pub damage: u16,
}

impl Installation {
    pub fn share_left(self) -> f32 {
        f32::from(self.site.hit_points().saturating_sub(self.damage)) / f32::from(self.site.hit_points())
    }

    pub fn stands(self) -> bool {
        self.damage < self.site.hit_points()
    }

    pub fn take(&mut self, points: u16) {
        self.damage = self.damage.saturating_add(points).min(self.site.hit_points());
    }
}

/// What war has done to a planet.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plight {
    /// Millisieverts a year, on top of the planet's natural radiation.
    pub fallout: f32,
    /// The share of its people who are sick.
    pub plague: f32,
    /// People waiting for a ship.
    pub refugees: u32,
    pub bombed: Option<u32>,
    pub(crate) sick_since: u32,
    pub(crate) immune_until: u32,
    pub tribute_paid: Option<u32>,
}

impl Planet {
    pub fn standing(&self, site: Site) -> usize {
        self.works.iter().filter(|built| built.site == site && built.stands()).count()
    }

    /// Whether it has people, and nothing left to defend them.
    pub fn is_beaten(&self) -> bool {
        self.population > 0 && self.defence() == 0
    }

    pub fn defence(&self) -> u32 {
        self.works.iter().filter(|built| built.stands()).map(|built| built.site.strength()).sum()
    }

    /// The share of its usual output that it makes.
    pub fn output(&self) -> f32 {
        let tuning = self.tuning.bombs;
        let factories = self.works.iter().filter(|built| built.site == Site::Factory);
        let (count, left) =
            factories.fold((0.0, 0.0), |(count, left), built| (count + 1.0, left + built.share_left()));
        let industry = if count > 0.0 { 0.2 + 0.8 * left / count } else { 1.0 };
        industry * (1.0 - self.plight.plague) / (1.0 + self.plight.fallout / tuning.cobalt_fallout_msv)
    }

    /// Kills up to `people`, which makes refugees of some survivors. Returns the number of dead.
    pub fn kill(&mut self, people: u32) -> u32 {
        let tuning = self.tuning.bombs;
        let dead = people.min(self.population);
        self.population -= dead;
        self.plight.refugees =
            (self.plight.refugees + tuning.refugees_per_death_people * dead).min(self.population / 4);
        dead
    }

    fn kill_share(&mut self, share: f32) -> u32 {
        self.kill((self.population as f32 * share) as u32)
    }

    /// A bomb falls on the installation at index `target`. Returns the number of dead.
    pub fn suffer(&mut self, bomb: Bomb, target: usize, now: u32) -> u32 {
        let tuning = self.tuning.bombs;
        self.plight.bombed = Some(now);
        match bomb {
            Bomb::Conventional => {
                self.works[target].take(tuning.damage_points);
                if self.works[target].site == Site::City {
                    self.kill_share(tuning.city_toll_share)
                } else {
                    self.kill(tuning.bystanders_people)
                }
            }
            Bomb::Cobalt => {
                let count = self.works.len();
                for near in [target + count - 1, target, target + 1] {
                    let built = &mut self.works[near % count];
                    built.take(if built.site == Site::Satellite { 0 } else { 3 * tuning.damage_points });
                }
                self.plight.fallout += tuning.cobalt_fallout_msv;
                self.kill_share(tuning.cobalt_toll_share)
            }
            Bomb::Plague => {
                self.infect(now);
                0
            }
        }
    }

    pub fn endure_fallout_for_a_minute(&mut self) {
        let tuning = self.tuning.bombs;
        if self.plight.fallout > 0.0 {
            self.kill_share(
                (tuning.fallout_toll_share * self.plight.fallout / tuning.cobalt_fallout_msv).min(0.01),
            );
            self.plight.fallout = (self.plight.fallout * tuning.fallout_left_share - 0.1).max(0.0);
        }
    }

    pub fn lay_out_works(&mut self, works: Vec<Installation>) {
        self.works = works;
    }

    pub fn damage_site(&mut self, at: usize, points: u16) {
        self.works[at].take(points);
    }

    pub fn mend_site(&mut self, at: usize, points: u16) {
        self.works[at].damage -= points;
    }

    /// Records an attack, which delays rebuilding for a while.
    pub fn note_attack(&mut self, now: u32) {
        self.plight.bombed = Some(now);
    }

    pub fn note_tribute(&mut self, now: u32) {
        self.plight.tribute_paid = Some(now);
    }

    /// Adds fallout, in millisieverts a year.
    pub fn contaminate(&mut self, fallout: f32) {
        self.plight.fallout += fallout;
    }
}
