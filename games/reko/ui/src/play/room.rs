//! A run in a room on a server. It has no connection of its own: updates are handed to it, and reports taken from it.

use arcade_ui::input::BACK;
use arcade_ui::particles::Particles;
use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::{Message, Shell, Text, widgets};
use egui::{Align2, Color32, Ui};
use reko_rules::online::{Follower, Log, Mismatch, Pace, Report, Update};
use reko_rules::{CHOOSING_TICKS, Event, Phase, RADIUS, Run, TICKS_PER_SECOND};
use sim::Game;
use store::Derived;

use super::controls::Controls;
use super::view::{self, View};
use super::{cards, ending, summary};
use crate::crew::Crew;
use crate::look::{self, ORANGE};
use crate::music::Music;
use crate::records::Records;
use crate::scene::hero::Costume;
use crate::scene::{Moment, Pen};
use crate::session::Session;
use crate::stage::{self, Stage};
use crate::{actions, files};

/// A ring closes on the player's own figure once in this time, until play goes on.
const RING_SECONDS: f64 = 0.75;

pub struct RoomPlay {
    follower: Follower,
    /// Each seat's.
    names: Vec<String>,
    reports: Vec<Report>,
    /// What has happened since the last frame that was shown.
    events: Vec<Event>,
    /// The run once it is over, as it went into the history.
    ended: Option<Session>,
    controls: Controls,
    stage: Stage,
    music: Music,
    fireworks: Particles,
    records: Derived<Records>,
}

impl RoomPlay {
    pub fn new(log: Log, names: Vec<String>) -> Result<Self, Mismatch> {
        Ok(Self {
            follower: Follower::new(log)?,
            names,
            reports: Vec::new(),
            events: Vec::new(),
            ended: None,
            controls: Controls::default(),
            stage: Stage::default(),
            music: Music::default(),
            fireworks: Particles::default(),
            records: Derived::new(Records::of),
        })
    }

    pub fn hear(&mut self, update: Update, shell: &Shell) -> Result<(), Mismatch> {
        self.follower.hear(update, shell.now)
    }

    /// Call in each frame, whether or not the run is in view.
    pub fn keep_up(&mut self, ctx: &egui::Context, shell: &mut Shell) -> Result<(), Mismatch> {
        self.events.clear();
        self.reports.extend(self.follower.catch_up(&mut self.events)?);
        if self.follower.is_catching_up() {
            ctx.request_repaint();
        } else if self.follower.known().is_over() {
            self.close(shell);
        }
        Ok(())
    }

    pub fn take_reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }

    /// Enters the run in a player's history, as abandoned if it is still going.
    pub fn close(&mut self, shell: &mut Shell) {
        if self.ended.is_none() {
            let session =
                Session::shared(self.follower.known().clone(), self.follower.was_played_by_stand_ins());
            if !self.follower.own_seats().is_empty() && !shell.archive.history().contains(&session.id) {
                session.close(&mut shell.archive);
            }
            self.ended = Some(session);
        }
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.follower.pace(), Pace::Paused(_))
    }

    pub fn observation(&self) -> serde_json::Value {
        store::to_json(&self.follower.known().observe())
    }

    fn name(&self, seat: usize) -> &str {
        self.names.get(seat).map_or("", String::as_str)
    }

    /// Returns whether the player is going back to the lobby.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, crew: &mut Crew) -> bool {
        let pen = stage::pen(ui, ui.max_rect());
        let is_over = self.ended.is_some();
        if !is_over {
            self.steer(ui, &pen, shell, crew);
        }
        let (run, share) = self.follower.shown();
        self.stage.react(&self.events, &run, Some(&mut shell.audio));
        stage::paint_surround(ui, &pen, &run, &self.notes(shell));
        let is_in_view = !is_over
            && !self.is_paused()
            && !self.follower.is_catching_up()
            && run.phase() != Phase::Choosing;
        let mut leaves = false;
        if is_in_view {
            self.show_arena(ui, &pen, shell, &run, share);
        } else {
            leaves = self.show_curtain(ui, &pen, shell, crew);
        }
        if is_in_view || !view::covers_the_window(&pen) {
            stage::show_bar(ui, &pen, shell, &run, None);
        }
        if shell.input.is_touch() && !is_over && !self.is_paused() {
            view::show_pause_button(ui, shell);
        }
        let is_watcher = self.follower.own_seats().is_empty();
        leaves || widgets::backing_out(ui, shell) || is_watcher && shell.input.pressed(&actions::PAUSE)
    }

    fn steer(&mut self, ui: &Ui, pen: &Pen, shell: &mut Shell, crew: &mut Crew) {
        let own_seats = self.follower.own_seats();
        self.controls.first_seat =
            if own_seats.is_empty() { reko_rules::MOST_PLAYERS } else { own_seats.start };
        self.controls.seats = crew.seats_for(own_seats.len(), shell);
        self.controls.read(ui, pen, shell);
        let has_lost_a_pad = shell.input.lost_pad() && !self.is_paused();
        if !own_seats.is_empty() && (has_lost_a_pad || shell.input.pressed(&actions::PAUSE)) {
            self.reports.push(Report::Pause(!self.is_paused()));
        }
        let read = |run: &Run| self.controls.take_inputs(shell, run, false);
        self.reports.extend(self.follower.steer(shell.now, read, &mut self.events));
        if self.follower.pace() == Pace::Running {
            self.music.play(self.follower.known(), shell.now, &mut shell.audio);
        } else {
            // Keys that are tapped in a pause must not be kept for its end.
            self.controls.take_inputs(shell, self.follower.known(), false);
        }
        // The server takes a player who sends nothing to be away.
        ui.ctx().request_repaint();
    }

    /// Each seat's name in its colour, and the keys.
    fn notes(&self, shell: &Shell) -> Vec<(String, String, Color32)> {
        let text = &shell.text;
        let mut notes = Vec::new();
        for seat in 0..self.follower.known().arena().players.len() {
            let role = match (self.follower.has_stand_in(seat), self.follower.own_seats().contains(&seat)) {
                (true, _) => text.get("reko-stand-in"),
                (false, true) => text.get("reko-you"),
                (false, false) => text.say(&Message::new("reko-player").with("number", seat + 1)),
            };
            notes.push((role, self.name(seat).to_owned(), Costume::Seat(seat).colour()));
        }
        let keys = [("pause", &actions::PAUSE), ("room", &BACK)];
        for (name, key) in keys.into_iter().skip(self.follower.own_seats().is_empty().into()) {
            if !shell.input.prompt(key).is_empty() {
                notes.push((text.get(name), shell.input.prompt(key).to_owned(), INK));
            }
        }
        notes
    }

    fn show_arena(&mut self, ui: &Ui, pen: &Pen, shell: &Shell, run: &Run, share: f32) {
        let is_waiting = self.follower.pace() == Pace::Ready;
        let view = View {
            moment: Moment::of(run, share, shell.dt),
            own_seats: self.follower.own_seats(),
            has_aim_help: false,
            ready: is_waiting.then(|| 1.0 - (shell.now / RING_SECONDS).fract() as f32),
        };
        view.show(ui, pen, shell, &mut self.stage, &self.controls);
        // A team starts side by side, so only a player's own figure, and one that is not steered by its player, is named.
        for (seat, player) in run.arena().players.iter().enumerate() {
            let is_own = self.follower.own_seats().contains(&seat);
            let key = match self.follower.has_stand_in(seat) {
                true => "reko-stand-in",
                false if is_own && (is_waiting || run.phase() == Phase::Intro) => "reko-you",
                false => continue,
            };
            let under = (player.position.x, player.position.y + RADIUS + 10.0);
            pen.text(
                under,
                Align2::CENTER_CENTER,
                &shell.text.get(key).to_uppercase(),
                8.0,
                Costume::Seat(seat).colour(),
            );
        }
    }

    /// Returns whether the player is going back to the lobby.
    fn show_curtain(&mut self, ui: &mut Ui, pen: &Pen, shell: &mut Shell, crew: &mut Crew) -> bool {
        let whole = view::paint_curtain(ui, pen);
        let run = self.follower.known();
        let name = format!("curtain {} {} {}", self.is_paused(), self.ended.is_some(), run.choices_made());
        let mut ui = widgets::region(ui, &name, whole, egui::Layout::default());
        if self.ended.is_some() {
            if run.phase() == Phase::Won {
                ending::celebrate(&mut self.fireworks, &ui.painter().with_clip_rect(whole), pen, shell);
            }
            return self.show_ending(&mut ui, shell);
        } else if self.follower.is_catching_up() {
            widgets::page(&mut ui, 560.0, |ui| look::line(ui, shell.text.get("reko-catching-up"), 16.0, INK));
        } else if let Pace::Paused(seat) = self.follower.pace() {
            return self.show_pause(&mut ui, shell, seat, crew);
        } else {
            self.show_cards(&mut ui, shell);
        }
        false
    }

    fn show_cards(&mut self, ui: &mut Ui, shell: &Shell) {
        let run = self.follower.known();
        let own_seats = self.follower.own_seats();
        let is_own_turn =
            if run.rules().has_builds { own_seats.contains(&run.chooser()) } else { !own_seats.is_empty() };
        let turn = Message::new(if is_own_turn { "reko-your-turn" } else { "reko-their-turn" })
            .with("name", self.name(run.chooser()))
            .with("seconds", CHOOSING_TICKS.saturating_sub(run.phase_ticks()).div_ceil(TICKS_PER_SECOND));
        if !is_own_turn {
            ui.disable();
        }
        if let Some(choice) =
            cards::show(ui, shell, run, Some(&shell.text.say(&turn))).filter(|_| is_own_turn)
        {
            self.reports.push(self.follower.choose(choice));
            arcade_ui::input::spend_last_key(ui.ctx());
        }
    }

    fn show_pause(&mut self, ui: &mut Ui, shell: &Shell, seat: Option<u8>, crew: &mut Crew) -> bool {
        let text = &shell.text;
        let is_player = !self.follower.own_seats().is_empty();
        let why = match seat {
            Some(seat) => Message::new("reko-paused-by").with("name", self.name(seat.into())),
            None => Message::new("reko-paused-for-all"),
        };
        let leaves = widgets::page(ui, 560.0, |ui| {
            look::headline(ui, &text.get("reko-paused"), 48.0, ORANGE);
            widgets::centred(ui, text.say(&why), theme::bold(18.0), INK);
            ui.add_space(16.0);
            crew.seats.show(ui, shell);
            let resume = look::button(text, "resume").primary(true);
            let doors = is_player.then_some((resume, false)).into_iter().chain([(to_the_room(text), true)]);
            widgets::narrowed(ui, 400.0, |ui| widgets::doors(ui, doors.collect()))
        });
        if leaves == Some(false) {
            self.reports.push(Report::Pause(false));
        }
        leaves == Some(true)
    }

    fn show_ending(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        let Some(session) = &self.ended else { return false };
        let text = &shell.text;
        let records = self.records.get(&shell.archive);
        let leaves = widgets::page(ui, 560.0, |ui| {
            ending::show_verdict(ui, text, session, records);
            widgets::centred(ui, self.names.join(" · "), theme::bold(18.0), DIM);
            if session.run.rules().has_builds && !self.follower.own_seats().is_empty() {
                summary::show_progress(ui, text, session, records);
            }
            let doors = vec![
                (to_the_room(text).primary(true), true),
                (look::button(text, "reko-save-replay"), false),
            ];
            let leaves = widgets::narrowed(ui, 400.0, |ui| widgets::doors(ui, doors));
            if session.run.rules().has_builds && !session.run.parts(0).is_empty() {
                summary::show_builds(ui, text, &session.run);
            }
            leaves
        });
        if leaves == Some(false) {
            files::offer(shell, &session.run, session.replay());
        }
        leaves == Some(true)
    }
}

fn to_the_room(text: &Text) -> widgets::Button {
    look::button(text, "to-the-room")
}
