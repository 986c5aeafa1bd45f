//! The current run and the other unfinished ones. Starting a run never ends another.

use arcade_ui::Shell;
use arcade_ui::waiting::Summary;
use store::{Archive, Waiting};

use crate::launch::Launch;
use crate::play::Play;
use crate::records::Category;
use crate::save::{SHELF, Save};
use crate::session::Session;
use crate::words;

pub(crate) struct Runs {
    pub current: Option<Play>,
    /// The unfinished runs, the last played first. They stay as saves, since a long run takes seconds to restore.
    waiting: Vec<Waiting<Save>>,
}

impl Runs {
    pub(crate) fn load(archive: &mut Archive) -> Self {
        let mut waiting = SHELF.take::<Save>(archive);
        for damaged in waiting.extract_if(.., |run| run.save.replay.setup().is_err()) {
            archive.set_aside(&damaged.file);
        }
        Self { current: None, waiting }
    }

    fn unfinished(&self) -> Option<&Play> {
        self.current.as_ref().filter(|play| play.session().is_unfinished())
    }

    /// Puts the current run at the front of `waiting`, replacing its old entry. Call when the player leaves the arena,
    /// and before reading `waiting`.
    pub(crate) fn note_current(&mut self) {
        let Some(play) = &self.current else { return };
        self.waiting.retain(|run| run.save.id != play.session().id);
        if play.session().is_unfinished() {
            self.waiting.insert(0, play.session().put_away(&play.seats()));
        }
    }

    pub(crate) fn is_any_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(crate) fn count(&self) -> usize {
        self.waiting.len()
    }

    pub(crate) fn place_of(&self, launch: &Launch) -> Option<usize> {
        self.waiting.iter().position(|run| run.save.answers(launch))
    }

    pub(crate) fn summaries(&self, shell: &Shell) -> Vec<Summary> {
        let text = &shell.text;
        let summary = |Waiting { save, .. }: &Waiting<Save>| {
            let setup = save.replay.setup().ok()?;
            let mut name = vec![words::ruleset(text, setup.rules)];
            if setup.rules.has_roster() && setup.players == 1 {
                name.push(words::name(text, setup.characters[0]));
            }
            name.extend(Category::of(&setup).day.map(|day| day.to_string()));
            if setup.players > 1 {
                name.push(text.get("reko-co-op"));
            }
            let level = words::level_word(text, setup.rules);
            let progress =
                format!("{level} {} · {}", save.replay.level, text.number(save.replay.score.into()));
            Some(Summary { name: name.join(" · "), progress })
        };
        self.waiting.iter().filter_map(summary).collect()
    }

    /// Makes the run at `place` the current one, paused. `None` if its save is damaged, which the archive reports.
    pub(crate) fn bring_back(&mut self, place: usize, archive: &Archive) -> Option<&mut Play> {
        if self.unfinished().is_none_or(|play| play.session().id != self.waiting[place].save.id) {
            let (session, seats) = Session::restore(self.waiting.remove(place), archive)?;
            self.current = Some(Play::resumed(session, seats));
            self.note_current();
        }
        self.current.as_mut()
    }

    pub(crate) fn give_up(&mut self, place: usize, archive: &mut Archive) {
        let run = self.waiting.remove(place);
        self.current.take_if(|play| play.session().id == run.save.id);
        if let Some((session, _)) = Session::restore(run, archive) {
            session.close(archive);
        }
    }

    /// Forgets the runs that were left before anything had moved.
    pub(crate) fn drop_unbegun(&mut self, archive: &mut Archive) {
        self.note_current();
        let is_unbegun = |run: &mut Waiting<Save>| {
            run.save.replay.setup().is_ok_and(|setup| run.save.replay.ticks <= setup.rules.freeze_ticks)
        };
        for run in self.waiting.extract_if(.., is_unbegun) {
            archive.remove::<Save>(&run.file);
        }
        if let Some(play) = self.current.take_if(|play| !play.session().run.has_begun()) {
            self.waiting.retain(|run| run.save.id != play.session().id);
            play.session().close(archive);
        }
    }
}
