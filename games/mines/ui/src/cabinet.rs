//! The game as the hall sees it, and the way between its screens.

use arcade_ui::job::Job;
use arcade_ui::{Brought, Cabinet, Exit, Message, Poster, Shell};
use egui::{Painter, Rect, Ui};
use mines_rules::{Exercise, ID, Mines, Opened, Preset, Replay};
use sim::Game;
use store::{Day, Derived};

use crate::attract::Attract;
use crate::files::{open_file, own_recording};
use crate::launch::Launch;
use crate::menu::{Choice, Menu};
use crate::play::{Leave, Play};
use crate::records::Records;
use crate::school::School;
use crate::session::Session;
use crate::statistics::Statistics;
use crate::study::{Analysis, Dossier, Reviewing};
use crate::tasks::Examine;
use crate::{look, words};

/// Where a screen leads.
pub(crate) enum Turn {
    Back,
    Start(Launch),
    /// To the review of a game from the history.
    Present(Opened),
    Share(Box<Mines>),
}

enum Screen {
    Play,
    School,
    Statistics(Box<Statistics>),
    Review(Box<Reviewing>),
    Dossier(Box<Dossier>),
    Analysis(Box<Analysis>),
}

pub struct MinesCabinet {
    /// The way from the menu to the screen in view.
    screens: Vec<Screen>,
    menu: Menu,
    play: Option<Play>,
    school: School,
    /// Looks for drills in the last game.
    examining: Job<Examine>,
    attract: Attract,
    records: Derived<Records>,
}

impl MinesCabinet {
    pub fn new(shell: &mut Shell) -> Self {
        Self {
            screens: Vec::new(),
            menu: Menu::load(&mut shell.archive),
            play: Session::load(&mut shell.archive).map(|(session, view)| Play::resumed(session, view)),
            school: School::load(&mut shell.archive),
            examining: Job::default(),
            attract: Attract::new(store::fresh_seed()),
            records: Derived::new(Records::of),
        }
    }

    /// Goes straight to the board. An unfinished game that answers the request is resumed, so reloading a
    /// page loses nothing. With no request, any unfinished game does.
    pub fn launch(&mut self, request: Option<Launch>, shell: &mut Shell) {
        self.screens = vec![Screen::Play];
        let unfinished = self.unfinished();
        if unfinished
            .is_some_and(|session| request.as_ref().is_none_or(|launch| launch.is_answered_by(session)))
        {
            return;
        }
        if unfinished.is_some_and(|session| session.game().turns() > 0) {
            shell.notices.inform(Message::new("unfinished-was-abandoned"));
        }
        self.start(request.unwrap_or_else(|| Launch::new(self.menu.last_setup())), shell);
    }

    /// Shows what a file holds. An unfinished game waits, paused.
    pub fn present(&mut self, opened: Opened, shell: &mut Shell) {
        self.suspend(shell);
        self.screens = vec![screen_for(opened, true, shell)];
    }

    fn unfinished(&self) -> Option<&Session> {
        self.play.as_ref().map(Play::session).filter(|session| session.is_unfinished())
    }

    fn start(&mut self, launch: Launch, shell: &mut Shell) {
        self.unfinished().into_iter().for_each(|old| old.close(&mut shell.archive, shell.now));
        self.play = Some(match &self.play {
            Some(old) => old.followed_by(launch),
            None => Play::new(launch),
        });
        self.screens = vec![Screen::Play];
    }

    fn show_menu(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Exit> {
        let (today, unfinished) =
            (Day::today(), self.play.as_ref().map(Play::session).filter(|session| session.is_unfinished()));
        let resumes_daily = unfinished.is_some_and(|session| session.origin().daily == Some(today));
        let daily = match self.records.get(&shell.archive).daily_ms(today) {
            _ if resumes_daily => Message::new("continue"),
            _ if unfinished.is_some_and(|session| session.game().turns() > 0) => {
                Message::new("abandons-unfinished")
            }
            Some(time_ms) => Message::new("mines-daily-cleared").with("time", shell.text.stopwatch(time_ms)),
            None => Message::new("mines-daily-note"),
        };
        match self.menu.show(ui, shell, unfinished, &[daily, self.school.summary()])? {
            Choice::Daily if !resumes_daily => self.start(Launch::daily(today), shell),
            Choice::Continue | Choice::Daily => {
                self.play.as_mut()?.set_paused(false, shell);
                self.screens.push(Screen::Play);
            }
            Choice::NewGame(setup) => self.start(Launch::new(setup), shell),
            Choice::School => self.screens.push(Screen::School),
            Choice::Open => shell.host.ask_for_file(),
            Choice::Statistics => {
                shell.archive.refresh_history();
                self.screens.push(Screen::Statistics(Box::default()));
            }
            Choice::Exit(exit) => return Some(exit),
        }
        None
    }

    fn show_play(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Turn> {
        let play = self.play.as_mut()?;
        let records = self.records.get(&shell.archive);
        let leave = play.show(ui, shell, records);
        if play.has_just_ended() && play.session().game().size().cells() <= Exercise::MOST_CELLS {
            self.examining.start(&Examine(Replay::of(play.session().game())), shell);
        }
        Some(match leave? {
            Leave::Menu => {
                play.set_paused(true, shell);
                Turn::Back
            }
            Leave::Start(launch) => Turn::Start(launch),
            Leave::Review => {
                Turn::Present(Opened::Recording(Box::new(own_recording(play.session().game().clone()))))
            }
        })
    }

    fn take(&mut self, turn: Turn, shell: &mut Shell) {
        match turn {
            Turn::Back => drop(self.screens.pop()),
            Turn::Start(launch) => self.start(launch, shell),
            Turn::Present(opened) => self.screens.push(screen_for(opened, false, shell)),
            Turn::Share(game) => {
                let dossier = game
                    .layout()
                    .cloned()
                    .map(|layout| Dossier::new(layout, game.first_opened(), Some(*game), shell));
                self.screens.extend(dossier.map(|dossier| Screen::Dossier(Box::new(dossier))));
            }
        }
    }
}

fn screen_for(opened: Opened, is_watched: bool, shell: &mut Shell) -> Screen {
    match opened {
        Opened::Board { layout, start } => {
            Screen::Dossier(Box::new(Dossier::new(layout, start, None, shell)))
        }
        Opened::Position { position, has_mines } => {
            Screen::Analysis(Box::new(Analysis::new(position, has_mines)))
        }
        Opened::Recording(recording) => {
            Screen::Review(Box::new(Reviewing::new(*recording, is_watched, shell)))
        }
    }
}

impl Cabinet for MinesCabinet {
    fn id(&self) -> &'static str {
        ID
    }

    fn poster(&mut self, shell: &Shell) -> Poster {
        let text = &shell.text;
        // The best time on the hardest preset that has one, or else on any board.
        let bests = self
            .records
            .get(&shell.archive)
            .by_category
            .iter()
            .filter_map(|(&(size, _), tally)| Some((size, tally.best_ms?)));
        let best = bests.max_by_key(|&(size, ms)| (Preset::of(size).is_some(), size, std::cmp::Reverse(ms)));
        let best = best.map_or(Message::new("mines-no-best"), |(size, ms)| {
            Message::new("mines-poster-best")
                .with("board", words::board_name(text, size))
                .with("time", text.stopwatch(ms))
        });
        Poster {
            title: text.get("mines-title"),
            pitch: text.get("mines-pitch"),
            best: text.say(&best),
            accent: look::YELLOW,
        }
    }

    fn actions(&self) -> Vec<Vec<&'static arcade_ui::input::Action>> {
        crate::actions::by_screen()
    }

    fn attract(&mut self, painter: &Painter, screen: Rect, shell: &Shell) {
        self.attract.show(painter, screen, shell);
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Exit> {
        look::backdrop(ui);
        if let Some(Some(review)) = self.examining.poll(ui.ctx(), shell) {
            self.school.add_drills(review.drills, &shell.archive);
        }
        let has_unfinished = self.unfinished().is_some_and(|session| session.game().turns() > 0);
        let turn = match self.screens.last_mut() {
            None => return self.show_menu(ui, shell),
            Some(Screen::Play) => self.show_play(ui, shell),
            Some(Screen::School) => self.school.show(ui, shell),
            Some(Screen::Statistics(statistics)) => {
                let records = self.records.get(&shell.archive);
                statistics.show(ui, shell, records)
            }
            Some(Screen::Review(review)) => review.show(ui, shell, has_unfinished),
            Some(Screen::Dossier(dossier)) => dossier.show(ui, shell, has_unfinished),
            Some(Screen::Analysis(analysis)) => analysis.show(ui, shell),
        };
        self.take(turn?, shell);
        ui.ctx().request_repaint();
        None
    }

    fn open(&mut self, Brought { name, contents }: &Brought, shell: &mut Shell) -> bool {
        let opened = contents.as_ref().map_err(Message::verbatim).and_then(|bytes| open_file(bytes, name));
        let failure = |cause| Message::new("not-opened").with("name", name).because(cause);
        opened
            .map_err(|cause| shell.notices.warn(failure(cause)))
            .map(|opened| self.present(opened, shell))
            .is_ok()
    }

    fn suspend(&mut self, shell: &mut Shell) {
        if let Some(play) = self.play.as_mut().filter(|play| play.session().is_running()) {
            play.set_paused(true, shell);
        }
    }

    fn screen(&self) -> &'static str {
        match self.screens.last() {
            None => "menu",
            Some(Screen::Play) => "play",
            Some(Screen::School) => self.school.screen(),
            Some(Screen::Statistics(_)) => "statistics",
            Some(Screen::Review(_)) => "review",
            Some(Screen::Dossier(_)) => "dossier",
            Some(Screen::Analysis(_)) => "analysis",
        }
    }

    fn paused(&self) -> bool {
        matches!((self.screens.last(), &self.play), (Some(Screen::Play), Some(play)) if play.session().is_paused())
    }

    fn observation(&self) -> serde_json::Value {
        match (self.screens.last(), &self.play) {
            (Some(Screen::Play), Some(play)) => serde_json::json!(play.session().game().observe()),
            (Some(Screen::Review(review)), _) => serde_json::json!(review.shown().observe()),
            _ => serde_json::Value::Null,
        }
    }
}
