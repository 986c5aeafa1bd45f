//! A run in progress, and the save that brings it back.

use reko_rules::{CLASSIC, Mode, Reel, Replay, Run};
use serde::{Deserialize, Serialize};
use store::{Archive, Document, Moment};

use crate::files;
use crate::ghost::Ghost;
use crate::launch::{Assists, Launch};
use crate::records::{can_be_ranked, record_of};

const SAVE: &str = "reko-save.json";
pub(crate) const KIND: store::Kind = store::Kind::of::<Save>(SAVE);

#[derive(Serialize, Deserialize)]
struct Save {
    /// The id that the run's record will have.
    id: String,
    started: Moment,
    chosen: bool,
    replay: Replay,
    #[serde(default)]
    assists: Assists,
    #[serde(default)]
    ghost: Option<Replay>,
}

impl Document for Save {
    const VERSION: u32 = 1;
    const LARGEST: usize = 32 << 20;
}

pub(crate) struct Session {
    pub run: Run,
    pub id: String,
    /// The player named the seed, and so may know what is coming.
    pub chosen: bool,
    pub assists: Assists,
    pub ghost: Option<Ghost>,
    started: Moment,
}

impl Session {
    pub(crate) fn new(launch: &Launch) -> Self {
        Self { chosen: launch.is_chosen(), assists: launch.assists, ..Self::of(Run::new(launch.setup())) }
    }

    /// The tutorial's, which is never stored.
    pub(crate) fn empty() -> Self {
        Self::of(Run::empty(&CLASSIC))
    }

    fn of(run: Run) -> Self {
        let (id, started) = (store::fresh_id(), Moment::now());
        Self { run, id, chosen: false, assists: Assists::default(), ghost: None, started }
    }

    pub(crate) fn load(archive: &mut Archive) -> Option<Self> {
        archive.take_unfinished(SAVE, |Save { id, started, chosen, replay, assists, ghost }| {
            let run = replay.play().ok().filter(|run| !run.is_over())?;
            let ghost = ghost.and_then(|ghost| Reel::new(ghost).ok()).map(Ghost::new);
            Some((id, Self { started, chosen, assists: assists.within_limits(), ghost, ..Self::of(run) }))
        })
    }

    pub(crate) fn is_unfinished(&self) -> bool {
        self.run.level() > 0 && !self.run.is_over()
    }

    pub(crate) fn is_ranked(&self) -> bool {
        !self.chosen && can_be_ranked(self.run.setup())
    }

    /// Whether `launch` asks for the run that this is.
    pub(crate) fn answers(&self, launch: &Launch) -> bool {
        let setup = self.run.setup();
        let seed = launch.seed.or(launch.seed_of_the_day());
        (setup.rules.mode, setup.players, setup.first_level)
            == (launch.mode, launch.players, launch.first_level)
            && seed.map_or(!self.chosen, |seed| seed == setup.seed)
    }

    /// Another run like this one. A race and another day's daily run keep their seed.
    pub(crate) fn again(&self) -> Launch {
        let setup = self.run.setup();
        let keeps_seed = self.chosen && (self.ghost.is_some() || setup.rules.mode == Mode::Daily);
        Launch {
            seed: keeps_seed.then_some(setup.seed),
            players: setup.players,
            assists: self.assists,
            ..Launch::race(setup)
        }
    }

    pub(crate) fn save(&self, archive: &Archive) {
        if self.is_unfinished() {
            let Self { started, chosen, assists, .. } = *self;
            let (replay, ghost) =
                (Replay::of(&self.run), self.ghost.as_ref().map(|ghost| ghost.replay().clone()));
            archive.write(SAVE, &Save { id: self.id.clone(), started, chosen, replay, assists, ghost });
        }
    }

    /// Enters the run in the history, as abandoned if it is still going, and keeps its replay.
    pub(crate) fn close(&self, archive: &mut Archive) {
        if let Some(mut record) = record_of(&self.run, self.started) {
            (record.id, record.ranked) = (self.id.clone(), self.is_ranked());
            files::keep(archive, record, Replay::of(&self.run));
        }
        archive.remove::<Save>(SAVE);
    }
}
