//! Working for a state: bounties when the ship is up to them, and escorts and errands until then.

use space_news::decide::{Errand, Offer};

use super::hand::Hand;
use crate::{Command, Goal, Job};

const JOB_SECONDS: u32 = 300;

impl Hand {
    /// Credits for each sector of flying, if it is a job that the pilot can do.
    fn rate_of(&self, offer: &Offer) -> Option<u32> {
        let jumps = offer.place.jumps_to(self.space.scene().square);
        let is_open = self.open_ports().any(|known| known.sector == offer.place);
        let way = match &offer.errand {
            Errand::Bounty(_) if self.space.odds_against(offer)? < 1.0 => 2 * jumps + 2,
            Errand::Escort(_) => 3,
            Errand::Dispatch | Errand::Witness(_) if is_open => jumps,
            Errand::Overdue(_) | Errand::Relief if is_open => 2 * jumps + 1,
            _ => return None,
        };
        Some(offer.pay / (1 + way))
    }

    /// A moment's work on a job.
    fn pursue(&mut self, job: &Job) -> Option<()> {
        let goal = self.space.goal_of(job);
        let quarry = job.offer.errand.fleet().and_then(|fleet| {
            self.seen().filter(|craft| craft.side == fleet.id).max_by_key(|craft| craft.ship.hull.tonnes)
        });
        let found = self.space.boxes_in_sight().next().map(|found| found.position);
        match (&job.offer.errand, quarry) {
            (Errand::Bounty(_), Some(flagship)) => self.attack(flagship.id()),
            (Errand::Escort(_), Some(charge)) => {
                let at =
                    charge.position() + charge.motion.velocity * 2.0 + charge.motion.forward().perp() * 250.0;
                self.make_for(at)
            }
            (Errand::Overdue(_), _) if !job.is_homeward => match found {
                Some(place) => self.make_for(place),
                None => self.cruise(goal),
            },
            (Errand::Bounty(_) | Errand::Escort(_), None) => {
                self.cruise(Goal { at: goal.at + sim::Vec2::splat(300.0), ..goal })
            }
            _ => self.travel(goal.sector),
        }
    }

    /// Takes the best job of the port, and does it or gives it up. With none, goes on to its patron's next port.
    pub(super) fn serve(&mut self) -> Option<()> {
        let (here, flag) = (self.space.scene().square, self.space.sector().owner);
        let patron = self.space.patron().map_or(flag, |(patron, _)| patron);
        let offers = self.space.offers().into_iter().enumerate().filter(|_| flag == patron);
        let Some((_, number)) =
            offers.filter_map(|(number, offer)| Some((self.rate_of(&offer)?, number))).max()
        else {
            let elsewhere = |known: &space_news::Bulletin| known.sector != here && known.owner.is_state();
            let next = self
                .nearest_port(|known| elsewhere(known) && known.owner == patron)
                .or_else(|| self.nearest_port(elsewhere))?;
            self.load_for(next);
            return self.travel(next);
        };
        self.order(Command::Accept(number))?;
        let under_way = |hand: &Self| hand.space.record().jobs.iter().position(|job| job.end.is_none());
        self.before(self.now() + JOB_SECONDS, |hand| {
            while let Some(at) = under_way(hand) {
                hand.pursue(&hand.space.record().jobs[at].clone())?;
            }
            Some(())
        });
        under_way(self).map_or(Some(()), |at| self.order(Command::Abandon(at)))
    }
}
