//! One replay on the screen, with the controls that wind it.

use arcade_ui::input::{Action, BACK};
use arcade_ui::text::clock;
use arcade_ui::theme::{self, CONTROL, INK};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Shell, Ticker};
use egui::{Layout, Ui, vec2};
use reko_rules::{Lesson, Phase, Reel, Run, TICKS_PER_SECOND};

use super::teaching::{self, LEAD_TICKS, TAIL_TICKS};
use super::timeline;
use crate::scene::Moment;
use crate::stage::{self, Stage};
use crate::turn::Turn;
use crate::{actions, files, look, words};

const SPEEDS: [f32; 6] = [1.0, 2.0, 4.0, 8.0, 0.25, 0.5];
/// The place of half speed in [`SPEEDS`].
const SLOW: usize = 5;
/// A retry of a death begins this long before its way out does.
const RUN_UP_TICKS: u32 = TICKS_PER_SECOND;

#[derive(Clone, Copy)]
pub(super) enum Control {
    Play,
    Step(i32),
    Seek(u32),
    Speed,
    Death,
    Retry,
    Race,
    Save,
    Back,
}

pub(crate) struct Showing {
    reel: Reel,
    stage: Stage,
    ticker: Ticker,
    speed: usize,
    /// The tick at which playback will stop, or `None` while it is paused.
    until: Option<u32>,
    /// The index, in the run's deaths, of the death that was shown last.
    death: Option<usize>,
    lesson: Option<Lesson>,
}

impl Showing {
    pub(crate) fn new(reel: Reel) -> Self {
        let ticker = Ticker::new(TICKS_PER_SECOND);
        let until = Some(reel.end().tick());
        Self { reel, stage: Stage::default(), ticker, speed: 0, until, death: None, lesson: None }
    }

    pub(crate) fn at_last_death(reel: Reel) -> Self {
        let mut showing = Self::new(reel);
        showing.show_death();
        showing
    }

    pub(crate) fn run(&self) -> &Run {
        self.reel.now()
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.until.is_some()
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Turn> {
        let speed = SPEEDS[self.speed];
        if let Some(until) = self.until {
            let due = self.ticker.advance(shell.dt * speed).min(until.saturating_sub(self.run().tick()));
            for _ in 0..due {
                self.step(shell, speed <= 2.0);
            }
            self.until = self.until.filter(|&until| self.run().tick() < until);
            ui.ctx().request_repaint();
        }
        let screen = ui.max_rect();
        let rows = if screen.width() < 1250.0 { 3.0 } else { 2.0 };
        let rows = rows + f32::from(screen.width() < 600.0);
        let (room, desk) = screen.split_top_bottom_at_y(screen.bottom() - rows * (CONTROL + 8.0) - 8.0);
        let pen = stage::pen(ui, room);
        let run = self.reel.now();
        let seconds = |run: &Run| clock(u64::from(run.tick() / TICKS_PER_SECOND) * 1000);
        let notes = [
            (words::ruleset(&shell.text, run.rules()), words::twist_of(&shell.text, run), look::ORANGE),
            (shell.text.get("reko-time"), seconds(run), INK),
            (shell.text.get("reko-length"), seconds(self.reel.end()), INK),
            (shell.text.get("reko-final-score"), self.reel.end().score().to_string(), look::YELLOW),
        ];
        stage::paint_surround(ui, &pen, run, &notes);
        let (share, dt) =
            if self.is_playing() { (self.ticker.share(), shell.dt * speed) } else { (1.0, 0.0) };
        self.stage.show(ui, &pen, shell, &Moment::of(run, share, dt));
        stage::show_bar(ui, &pen, shell, run, None);
        if let Some(lesson) = &self.lesson {
            teaching::show(ui, &pen, &shell.text, lesson, run);
        }

        let desk = desk.shrink2(vec2(((desk.width() - 1260.0) / 2.0).max(8.0), 8.0));
        let clicked =
            self.show_controls(&mut widgets::region(ui, "desk", desk, Layout::default()), shell, rows > 2.0);
        let control = clicked
            .or_else(|| read_keys(shell))
            .or(widgets::backing_out(ui, shell).then_some(Control::Back))?;
        ui.ctx().request_repaint();
        self.obey(control, shell)
    }

    fn step(&mut self, shell: &mut Shell, is_heard: bool) {
        let mut events = Vec::new();
        self.reel.step(&mut events);
        self.stage.react(&events, self.reel.now(), is_heard.then_some(&mut shell.audio));
    }

    fn seek(&mut self, tick: u32) {
        self.reel.seek(tick);
        self.stage = Stage::default();
        self.until = self.until.map(|_| self.reel.end().tick());
    }

    /// Plays the lead-up to the last death in slow motion. Each further call goes to the death before.
    fn show_death(&mut self) {
        let deaths = self.reel.end().deaths();
        self.death = self.death.filter(|&shown| shown > 0).unwrap_or(deaths.len()).checked_sub(1);
        if let Some(death) = self.death.map(|death| deaths[death]) {
            let tick = death.tick;
            self.lesson = Lesson::of(&mut self.reel, death);
            self.seek(tick.saturating_sub(LEAD_TICKS));
            self.speed = SLOW;
            self.until = Some((tick + TAIL_TICKS).min(self.reel.end().tick()));
        }
    }

    /// Plays on from the scene in view or, if that is of a hit, from shortly before the hit could have been avoided.
    fn retry(&mut self) -> Option<Turn> {
        let now = self.run().tick();
        if let Some(&death) = self
            .reel
            .end()
            .deaths()
            .iter()
            .rfind(|death| death.tick <= now)
            .filter(|_| self.run().hit().is_some())
        {
            let way_out = Lesson::of(&mut self.reel, death)?.way_out;
            let parting = way_out.map_or(death.tick.saturating_sub(LEAD_TICKS), |way_out| way_out.from_tick);
            self.reel.seek(parting.saturating_sub(RUN_UP_TICKS));
            if self.run().phase() != Phase::Playing {
                self.reel.seek(parting);
            }
        }
        (!self.run().is_over()).then(|| Turn::Retry(Box::new(self.reel.retry())))
    }

    fn obey(&mut self, control: Control, shell: &mut Shell) -> Option<Turn> {
        let now = self.run().tick();
        let end = self.reel.end().tick();
        match control {
            Control::Play if self.is_playing() => self.until = None,
            Control::Play => {
                if now == end {
                    self.seek(0);
                }
                self.until = Some(end);
            }
            Control::Step(ticks) => {
                self.until = None;
                self.seek(now.saturating_add_signed(ticks));
            }
            Control::Seek(tick) => self.seek(tick),
            Control::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Control::Death => self.show_death(),
            Control::Save => files::offer(shell, self.reel.end(), self.reel.replay().clone()),
            Control::Retry => return self.retry(),
            Control::Race => return Some(Turn::Race(Box::new(self.reel.clone()))),
            Control::Back => return Some(Turn::Back),
        }
        None
    }

    fn show_controls(&self, ui: &mut Ui, shell: &Shell, in_two_rows: bool) -> Option<Control> {
        let text = &shell.text;
        let keys = &shell.input;
        let mut control = timeline::show(ui, &text.get("reko-time"), &self.reel);
        let is_narrow = theme::is_narrow(ui.max_rect());
        let named = |key: &str| Button::new(text.get(key));
        let pictured = |key, icon| named(key).icon(icon).icon_only(true).repeats(true);
        let play = if self.is_playing() {
            pictured("pause", Icon::Pause)
        } else {
            pictured("reko-play", Icon::Play)
        };
        let speed = Button::new(format!("×{}", SPEEDS[self.speed]).replace("0.25", "¼").replace("0.5", "½"));
        let unhurt = self.reel.end().deaths().is_empty().then(|| text.get("reko-no-deaths"));
        let death = named(if self.death.is_some_and(|shown| shown > 0) {
            "reko-earlier-death"
        } else {
            "reko-last-death"
        });
        let death = if is_narrow { death } else { death.key(keys.prompt(&actions::DEATH)) };
        let winding = vec![
            (named("back").icon(Icon::Back).key(keys.prompt(&BACK)).icon_only(is_narrow), Control::Back),
            (
                pictured("reko-step-back", Icon::StepBack).key(keys.prompt(&actions::STEP_BACK)),
                Control::Step(-1),
            ),
            (play, Control::Play),
            (pictured("reko-step-on", Icon::StepOn).key(keys.prompt(&actions::STEP_ON)), Control::Step(1)),
            (speed.key(keys.prompt(&actions::SPEED)).width(96.0).repeats(true), Control::Speed),
        ];
        let is_past =
            (self.run().is_over() && self.run().hit().is_none()).then(|| text.get("reko-run-is-over"));
        let mut using = vec![
            (named("reko-try-from-here").disabled_because(is_past), Control::Retry),
            (death.disabled_because(unhurt), Control::Death),
            (named(if is_narrow { "reko-race" } else { "reko-race-ghost" }), Control::Race),
            (named("reko-save-replay").icon(Icon::Save).icon_only(is_narrow), Control::Save),
        ];
        let rows = match (in_two_rows, ui.ctx().content_rect().width() < 600.0) {
            (_, true) => vec![winding, using.split_off(1), using],
            (true, _) => vec![winding, using],
            _ => vec![winding.into_iter().chain(using).collect()],
        };
        for row in rows {
            ui.horizontal(|ui| {
                for (button, meant) in row {
                    control = ui.add(button).clicked().then_some(meant).or(control);
                }
            });
        }
        control
    }
}

fn read_keys(shell: &Shell) -> Option<Control> {
    let keys: [(&Action, Control); 5] = [
        (&actions::STEP_BACK, Control::Step(-1)),
        (&actions::STEP_ON, Control::Step(1)),
        (&actions::PAUSE, Control::Play),
        (&actions::SPEED, Control::Speed),
        (&actions::DEATH, Control::Death),
    ];
    shell.input.presses().iter().find_map(|&press| {
        let (_, control) = keys.into_iter().find(|(action, _)| shell.input.means(press, action))?;
        (!press.repeat || matches!(control, Control::Step(_))).then_some(control)
    })
}
