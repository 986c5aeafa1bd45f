//! The current game and the other unfinished ones. Starting a game never ends another.

use arcade_ui::Shell;
use arcade_ui::text::clock;
use arcade_ui::waiting::Summary;
use store::Archive;

use crate::launch::Launch;
use crate::play::Play;
use crate::save::View;
use crate::session::Session;
use crate::words;

pub(crate) struct Games {
    pub current: Option<Play>,
    /// The other unfinished games, the last played first.
    others: Vec<(Session, View)>,
}

impl Games {
    pub(crate) fn load(archive: &mut Archive) -> Self {
        Self { current: None, others: Session::load_all(archive) }
    }

    /// All the unfinished games, the last played first. A `place` is an index into this order.
    pub(crate) fn unfinished(&self) -> impl Iterator<Item = &Session> {
        let current = self.current.iter().map(Play::session).filter(|session| session.is_unfinished());
        current.chain(self.others.iter().map(|(session, _)| session))
    }

    pub(crate) fn place_of(&self, launch: &Launch) -> Option<usize> {
        self.unfinished().position(|session| launch.is_answered_by(session))
    }

    pub(crate) fn summaries(&self, shell: &Shell) -> Vec<Summary> {
        let text = &shell.text;
        let summary = |session: &Session| {
            let name = match session.origin().daily {
                Some(day) => format!("{} {day}", text.get("mines-daily-short")),
                None if let Some(errand) = session.origin().errand => words::errand_name(text, errand),
                None => words::board_name(text, session.game().size()),
            };
            let mut progress = clock(session.elapsed_ms(shell.now));
            if (session.origin().chosen || session.origin().bv3.is_some())
                && session.origin().daily.is_none()
                && session.origin().errand.is_none()
            {
                progress = format!("{progress} · {}", text.get("unranked"));
            }
            Summary { name, progress }
        };
        self.unfinished().map(summary).collect()
    }

    /// Moves the current game to the front of `others`, if it is unfinished.
    fn put_away(&mut self, shell: &Shell) {
        if let Some(play) = self.current.take_if(|play| play.session().is_unfinished()) {
            self.others.insert(0, play.put_away(shell));
        }
    }

    /// Makes the unfinished game at `place` the current one, paused.
    pub(crate) fn bring_back(&mut self, place: usize, shell: &Shell) {
        if place == 0 && self.current.as_ref().is_some_and(|play| play.session().is_unfinished()) {
            return;
        }
        self.put_away(shell);
        let (session, view) = self.others.remove(place);
        self.current = Some(Play::resumed(session, view));
    }

    pub(crate) fn give_up(&mut self, place: usize, shell: &mut Shell) {
        self.put_away(shell);
        self.others.remove(place).0.close(&mut shell.archive, shell.now);
    }

    pub(crate) fn start(&mut self, launch: Launch, shell: &mut Shell) {
        let next = match &self.current {
            Some(last) => last.followed_by(launch),
            None => Play::new(launch),
        };
        self.put_away(shell);
        self.current = Some(next);
        for (look, _) in self.others.extract_if(.., |(session, _)| session.is_only_a_look()) {
            look.close(&mut shell.archive, shell.now);
        }
    }

    /// Replaces the current game with a new one, and gives it up if it is unfinished.
    pub(crate) fn restart(&mut self, launch: Launch, shell: &mut Shell) {
        if let Some(last) = &mut self.current {
            if last.session().is_unfinished() {
                last.session().close(&mut shell.archive, shell.now);
            }
            *last = last.followed_by(launch);
        }
    }
}
