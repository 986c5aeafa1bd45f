//! A run in progress, and the save that brings it back.

use reko_rules::{CLASSIC, Mode, Reel, Replay, Run};
use store::{Archive, Moment, Stamp, Waiting};

use crate::files::ReplayFile;
use crate::ghost::Ghost;
use crate::launch::{Assists, Launch};
use crate::records::{can_be_ranked, record_of};
use crate::save::{SHELF, Save};
use crate::seats::Seats;

pub(crate) struct Session {
    pub run: Run,
    pub id: String,
    /// The player named the seed, and so may know what is coming.
    pub chosen: bool,
    /// It has a character or a tier that the player has not unlocked.
    pub locked: bool,
    /// Stand-ins played much of it, in a room.
    pub stood_in: bool,
    pub assists: Assists,
    pub ghost: Option<Ghost>,
    started: Moment,
    /// The name of the run's save file.
    file: String,
    last_played: Stamp,
}

impl Session {
    pub(crate) fn new(launch: &Launch) -> Self {
        Self { chosen: launch.is_chosen(), assists: launch.assists, ..Self::of(Run::new(launch.setup())) }
    }

    /// Practice that goes on from the middle of an earlier run.
    pub(crate) fn retrying(run: Run) -> Self {
        Self { chosen: true, ..Self::of(run) }
    }

    /// A run from a room, once it has been left. Its id follows from it, so that joining again does not enter it twice.
    pub(crate) fn shared(run: Run, stood_in: bool) -> Self {
        let id = format!("room{}{}", run.digest(), run.tick());
        let started =
            Moment::at_second(Moment::now().second() - i64::from(run.tick() / reko_rules::TICKS_PER_SECOND));
        Self { id, stood_in, started: started.unwrap_or_else(Moment::now), ..Self::of(run) }
    }

    /// The tutorial's session: an empty arena, which is never stored.
    pub(crate) fn empty() -> Self {
        Self::of(Run::empty(&CLASSIC))
    }

    fn of(run: Run) -> Self {
        let id = store::fresh_id();
        Self {
            run,
            file: SHELF.file_for(&id),
            id,
            chosen: false,
            locked: false,
            stood_in: false,
            assists: Assists::default(),
            ghost: None,
            started: Moment::now(),
            last_played: Stamp::default(),
        }
    }

    /// Replays a saved run up to where it was left. A save that fails to replay, or is over, is set aside.
    pub(crate) fn restore(Waiting { file, save }: Waiting<Save>, archive: &Archive) -> Option<(Self, Seats)> {
        let Some(run) = save.replay.play().ok().filter(|run| !run.is_over()) else {
            archive.set_aside(&file);
            return None;
        };
        let reel = save.ghost.and_then(|ghost| Reel::new(ghost).ok());
        let seats = Seats::remembered(save.seats, run.setup().players);
        let session = Self {
            run,
            id: save.id,
            chosen: save.chosen,
            locked: save.locked,
            stood_in: false,
            assists: save.assists.within_limits(),
            ghost: reel.map(|reel| Ghost::at(reel, save.ghost_place.unwrap_or_default())),
            started: save.started,
            file,
            last_played: save.last_played,
        };
        Some((session, seats))
    }

    pub(crate) fn is_unfinished(&self) -> bool {
        self.run.level() > 0 && !self.run.is_over()
    }

    pub(crate) fn is_ranked(&self) -> bool {
        !self.chosen && !self.locked && !self.stood_in && can_be_ranked(self.run.setup())
    }

    /// Another run like this one. A race and another day's daily run keep their seed.
    pub(crate) fn again(&self) -> Launch {
        let setup = self.run.setup();
        let keeps_seed = self.chosen && (self.ghost.is_some() || setup.rules.mode == Mode::Daily);
        Launch {
            seed: keeps_seed.then_some(setup.seed),
            players: setup.players,
            assists: self.assists,
            // Tomorrow's daily run may have other rules.
            ruleset: (keeps_seed || setup.rules.mode != Mode::Daily).then_some(setup.rules),
            ..Launch::race(setup)
        }
    }

    pub(crate) fn replay(&self) -> Replay {
        let mut replay = Replay::of(&self.run);
        replay.ranked = self.is_ranked();
        replay
    }

    /// The reverse of [`Self::restore`].
    pub(crate) fn put_away(&self, seats: &Seats) -> Waiting<Save> {
        let save = Save {
            id: self.id.clone(),
            started: self.started,
            last_played: self.last_played,
            chosen: self.chosen,
            locked: self.locked,
            replay: Replay::of(&self.run),
            assists: self.assists,
            seats: seats.to_remember(),
            ghost: self.ghost.as_ref().map(|ghost| ghost.replay().clone()),
            ghost_place: self.ghost.as_ref().map(Ghost::place),
        };
        Waiting { file: self.file.clone(), save }
    }

    pub(crate) fn save(&mut self, seats: &Seats, archive: &Archive) {
        if self.is_unfinished() {
            self.last_played = Stamp::after(self.last_played);
            archive.write(&self.file, &self.put_away(seats).save);
        }
    }

    /// Enters the run in the history, as abandoned if it is still going, and keeps its replay.
    pub(crate) fn close(&self, archive: &mut Archive) {
        if let Some(mut record) = record_of(&self.run, self.started) {
            record.id.clone_from(&self.id);
            record.ranked = self.is_ranked();
            archive.conclude(record, &ReplayFile(self.replay()));
        }
        archive.remove::<Save>(&self.file);
    }
}
