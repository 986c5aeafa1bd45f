//! The playing screen: it runs the ticks that are due, pauses, and draws the arena with what surrounds it.

mod cards;
mod clicks;
mod controls;
mod ending;
mod pause;
mod room;
mod summary;
mod tutorial;
mod view;

use arcade_ui::input::{BACK, Device};
use arcade_ui::particles::Particles;
use arcade_ui::theme::INK;
use arcade_ui::{Shell, Ticker, widgets};
use egui::{Color32, Ui};
use reko_rules::{Event, Input, Inputs, Phase, TICKS_PER_SECOND};
use sim::Game;

use crate::files::ReplayFetch;
use crate::ghost::Ghost;
use crate::music::Music;
use crate::records::{Category, Records};

use crate::scene::{Moment, Pen};
use crate::seats::Seats;
use crate::session::Session;
use crate::stage::{self, Stage};
use crate::{actions, look, sounds, words};
use clicks::Clicks;
use controls::Controls;
pub use room::RoomPlay;
pub(crate) use tutorial::Tutorial;
use view::{View, covers_the_window};

/// After a pause, the arena is shown frozen for this long.
const READY_SECONDS: f64 = 1.0;
/// How long everything stands still for a great blow: a boss's death, its new phase, and many kills at once.
const STOP_SECONDS: [f32; 3] = [0.3, 0.12, 0.05];
const MANY_KILLS: usize = 6;
const TICKS_BETWEEN_SAVES: u32 = 5 * TICKS_PER_SECOND;

#[derive(Clone, Copy)]
pub(crate) enum Leave {
    Menu,
    NewGame,
    /// Gives up a short mode's run for a new one.
    Restart,
    Roster,
    LastDeath,
}

#[derive(Clone, Copy, PartialEq)]
enum Clock {
    /// The clock starts when the first frame is shown.
    Unstarted,
    Running,
    Paused,
    Ready {
        until: f64,
    },
}

pub(crate) struct Play {
    session: Session,
    /// The pending read of the replay that will become the ghost.
    rival: ReplayFetch,
    clock: Clock,
    ticker: Ticker,
    /// The seconds for which a great blow still holds the clock.
    stopped: f32,
    controls: Controls,
    clicks: Clicks,
    stage: Stage,
    music: Music,
    fireworks: Particles,
}

impl Play {
    pub(crate) fn new(session: Session, rival: ReplayFetch) -> Self {
        Self {
            session,
            rival,
            clock: Clock::Unstarted,
            ticker: Ticker::new(TICKS_PER_SECOND),
            stopped: 0.0,
            controls: Controls::default(),
            clicks: Clicks::default(),
            stage: Stage::default(),
            music: Music::default(),
            fireworks: Particles::default(),
        }
    }

    pub(crate) fn resumed(session: Session, seats: Seats) -> Self {
        let mut play = Self { clock: Clock::Paused, ..Self::new(session, ReplayFetch::default()) };
        play.seat(seats);
        play
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn seats(&self) -> Seats {
        self.controls.seats.clone()
    }

    pub(crate) fn seat(&mut self, seats: Seats) {
        self.controls.seats = seats;
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.clock == Clock::Paused
    }

    pub(crate) fn pause(&mut self, shell: &Shell) {
        if !self.is_paused() && !self.session.run.is_over() {
            self.clock = Clock::Paused;
            self.session.save(&self.controls.seats, &shell.archive);
        }
    }

    pub(crate) fn resume(&mut self, shell: &Shell) {
        if self.controls.seats.vacancy().is_none() {
            self.clock = Clock::Ready { until: shell.now + READY_SECONDS };
            self.clicks.ignore_for_a_moment(shell.now);
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell, records: &Records) -> Option<Leave> {
        let pen = stage::pen(ui, ui.max_rect());
        if let Some(Ok(reel)) = self.rival.poll() {
            self.session.ghost = Some(Ghost::new(reel));
        }
        self.follow_devices(shell);
        self.controls.read(ui, &pen, shell);
        self.keep_time(ui, shell);
        stage::paint_surround(ui, &pen, &self.session.run, &self.notes(shell, records));

        let run = &self.session.run;
        let is_in_view = !self.is_paused() && !run.is_over() && run.phase() != Phase::Choosing;
        let leave = if is_in_view {
            self.show_arena(ui, &pen, shell);
            None
        } else {
            self.show_curtain(ui, &pen, shell, records)
        };
        if is_in_view || !covers_the_window(&pen) {
            let ghost = self.session.ghost.as_ref().filter(|_| is_in_view).map(Ghost::score);
            stage::show_bar(ui, &pen, shell, &self.session.run, ghost);
        }
        if shell.input.is_touch() && !self.is_paused() && !self.session.run.is_over() {
            view::show_pause_button(ui, shell);
        }
        let restarts = self.session.run.ticks_left().is_some() && shell.input.pressed(&actions::RESTART);
        let leave = leave
            .or(restarts.then_some(Leave::Restart))
            .or(widgets::backing_out(ui, shell).then_some(Leave::Menu))?;
        self.pause(shell);
        Some(leave)
    }

    /// Pauses the game if a team's seat has lost its gamepad, or a lone player has lost the one in use.
    fn follow_devices(&mut self, shell: &Shell) {
        let seats = &mut self.controls.seats;
        let input = &shell.input;
        if !seats.is_team() {
            *seats = Seats::new(self.session.run.setup().players, input.pads());
        }
        let lost_own = !seats.is_team() && input.lost_pad();
        seats.follow(input.pads());
        if lost_own || seats.vacancy().is_some() {
            self.pause(shell);
        }
    }

    fn keep_time(&mut self, ui: &Ui, shell: &mut Shell) {
        if self.clock == Clock::Unstarted {
            self.clock = Clock::Running;
            self.clicks.ignore_for_a_moment(shell.now);
            sounds::play(&[Event::Entered(self.session.run.phase())], &mut shell.audio);
        }
        let is_choosing = self.session.run.phase() == Phase::Choosing;
        // On a touch screen a finger in the arena steers, so it does not pause.
        let is_clicked =
            self.clicks.read(ui, shell.now) && (self.is_paused() || !is_choosing && !shell.input.is_touch());
        let toggled = is_clicked || shell.input.pressed(&actions::PAUSE);
        match self.clock {
            _ if self.session.run.is_over() => {}
            Clock::Paused if toggled => self.resume(shell),
            Clock::Paused | Clock::Unstarted => {}
            _ if toggled || shell.input.lost_focus() => {
                self.pause(shell);
                shell.audio.play(&sounds::PAUSE);
            }
            Clock::Ready { until } if shell.now < until && !is_choosing => {}
            Clock::Ready { .. } | Clock::Running if is_choosing => self.clock = Clock::Running,
            Clock::Ready { .. } | Clock::Running => {
                self.clock = Clock::Running;
                let held = self.stopped.min(shell.dt);
                self.stopped -= held;
                for _ in 0..self.ticker.advance((shell.dt - held) * self.speed()) {
                    if self.session.run.phase() != Phase::Choosing {
                        let inputs = self.take_inputs(shell);
                        self.tick(&inputs, shell);
                    }
                }
                self.music.play(&self.session.run, shell.now, &mut shell.audio);
                // Asks for another frame even if the run has just ended, since only that frame has its record.
                return ui.ctx().request_repaint();
            }
        }
        self.take_inputs(shell);
    }

    fn speed(&self) -> f32 {
        self.session.assists.speed_percent as f32 / 100.0
    }

    fn take_inputs(&mut self, shell: &Shell) -> Inputs {
        self.controls.take_inputs(shell, &self.session.run, self.session.assists.aim)
    }

    fn tick(&mut self, inputs: &Inputs, shell: &mut Shell) {
        let run = &mut self.session.run;
        let mut events = Vec::new();
        if run.apply(inputs, &mut events).is_err() {
            return;
        }
        for ghost in self.session.ghost.iter_mut() {
            ghost.keep_up(run);
        }
        self.stage.react(&events, run, Some(&mut shell.audio));
        if run.rules().has_builds && !shell.comfort().is_still {
            self.stopped = self.stopped.max(stop_for(&events));
        }
        if run.is_over() {
            self.session.close(&mut shell.archive);
        } else if run.phase_ticks().is_multiple_of(TICKS_BETWEEN_SAVES) {
            self.session.save(&self.controls.seats, &shell.archive);
        }
    }

    /// The notes to the right of the arena, such as the best score and the controls: a name, a value and a colour.
    fn notes(&self, shell: &Shell, records: &Records) -> Vec<(String, String, Color32)> {
        let text = &shell.text;
        let input = &shell.input;
        let run = &self.session.run;
        let setup = self.session.run.setup();
        let own = if self.session.is_ranked() { run.score() } else { 0 };
        let best = records.best(Category::of(setup)).unwrap_or(0).max(own);
        let mut notes = vec![(text.get("reko-best"), format!("{best:05}"), look::YELLOW)];
        notes.extend(
            setup.twist().map(|twist| (text.get("reko-daily"), words::name(text, twist), look::ORANGE)),
        );
        notes.extend((setup.tier > 0).then(|| (text.get("reko-tier"), setup.tier.to_string(), look::ORANGE)));
        let mark = words::mark(text, setup.is_assisted(), setup.is_practice())
            .or_else(|| self.session.locked.then(|| text.get("reko-locked")));
        notes.extend(mark.map(|mark| (text.get("unranked"), mark, look::ORANGE)));
        let steering = match input.device() {
            Device::Pad => [text.get("reko-left-stick"), text.get("reko-right-stick")],
            Device::Touch => [text.get("reko-left-thumb"), text.get("reko-right-thumb")],
            Device::Desk => [actions::cluster(input, &actions::MOVES), text.get("reko-mouse")],
        };
        let steering = ["reko-move", "reko-aim"].into_iter().zip(steering).filter(|_| setup.players == 1);
        let keys = [("pause", &actions::PAUSE), ("menu", &BACK)]
            .map(|(name, key)| (name, input.prompt(key).to_owned()));
        let restart = run.ticks_left().map(|_| ("reko-restart", input.prompt(&actions::RESTART).to_owned()));
        let controls = steering.chain(keys).chain(restart).filter(|(_, control)| !control.is_empty());
        notes.extend(controls.map(|(name, control)| (text.get(name), control, INK)));
        notes
    }

    fn show_arena(&mut self, ui: &Ui, pen: &Pen, shell: &Shell) {
        let run = &self.session.run;
        let ghost = self.session.ghost.as_ref().and_then(Ghost::in_view);
        let view = View {
            moment: Moment { ghost, ..Moment::of(run, self.ticker.share(), shell.dt * self.speed()) },
            own_seats: 0..run.arena().players.len(),
            has_aim_help: self.session.assists.aim,
            ready: match self.clock {
                Clock::Ready { until } => Some(((until - shell.now) / READY_SECONDS) as f32),
                _ => None,
            },
        };
        view.show(ui, pen, shell, &mut self.stage, &self.controls);
    }

    /// Hides the arena behind the pause screen, the upgrades on offer or an ending.
    fn show_curtain(
        &mut self,
        ui: &mut Ui,
        pen: &Pen,
        shell: &mut Shell,
        records: &Records,
    ) -> Option<Leave> {
        let whole = view::paint_curtain(ui, pen);
        let run = &self.session.run;
        let name = format!("curtain {} {} {}", self.is_paused(), run.is_over(), run.choices_made());
        let mut ui = widgets::region(ui, &name, whole, egui::Layout::default());
        if self.is_paused() {
            let seats = self.controls.seats.to_remember();
            let answer = pause::show(&mut ui, shell, run, &mut self.controls.seats);
            if self.controls.seats.to_remember() != seats {
                self.session.save(&self.controls.seats, &shell.archive);
            }
            if let Some(leave) = answer? {
                return Some(leave);
            }
            self.resume(shell);
            ui.ctx().request_repaint();
            return None;
        } else if run.phase() == Phase::Choosing {
            let choice = cards::show(&mut ui, shell, run, None)?;
            self.tick(&Input::choosing(choice).alone(), shell);
            arcade_ui::input::spend_last_key(ui.ctx());
            self.clicks.ignore_for_a_moment(shell.now);
            ui.ctx().request_repaint();
            return None;
        } else if run.phase() == Phase::Won {
            ending::celebrate(&mut self.fireworks, &ui.painter().with_clip_rect(whole), pen, shell);
        }
        ending::show(&mut ui, shell, &self.session, records)
    }
}

/// How long the clock stands still for a tick's events.
fn stop_for(events: &[Event]) -> f32 {
    let kills = events.iter().filter(|event| matches!(event, Event::Killed(_))).count();
    let stop = |event: &Event| match event {
        Event::Killed(enemy) if enemy.kind.is_boss() => STOP_SECONDS[0],
        Event::Enraged(_) => STOP_SECONDS[1],
        _ if kills >= MANY_KILLS => STOP_SECONDS[2],
        _ => 0.0,
    };
    events.iter().map(stop).fold(0.0, f32::max)
}
