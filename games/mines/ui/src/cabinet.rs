//! The game's interface to the hall, and the navigation between its screens.

use arcade_ui::job::Job;
use arcade_ui::widgets::Answer;
use arcade_ui::{Cabinet, Exit, Message, OpenedFile, Poster, Shell, waiting};
use egui::{Painter, Rect, Ui};
use mines_rules::{Exercise, ID, Opened, Preset, Replay};
use sim::Game;
use store::{Day, Derived};

use crate::attract::Attract;
use crate::files::{open_file, own_recording};
use crate::games::Games;
use crate::launch::Launch;
use crate::menu::{Choice, Menu};
use crate::play::Leave;
use crate::records::{Daily, Records};
use crate::school::School;
use crate::statistics::Statistics;
use crate::study::{Analysis, Dossier, Reviewing};
use crate::tasks::ReviewGame;
use crate::turn::Turn;
use crate::{look, words};

enum Screen {
    Play,
    Waiting(waiting::List),
    /// Asks whether to give up the unfinished game at this index, to start a new one of the same kind.
    Question(usize),
    School,
    Statistics(Box<Statistics>),
    Review(Box<Reviewing>),
    Dossier(Box<Dossier>),
    Analysis(Box<Analysis>),
}

pub struct MinesCabinet {
    /// The stack of open screens. The last is in view, and the menu is shown when there are none.
    screens: Vec<Screen>,
    menu: Menu,
    games: Games,
    school: School,
    /// Background reviews of finished games, which look for mistakes to make drills of.
    examining: Vec<Job<ReviewGame>>,
    attract: Attract,
    records: Derived<Records>,
}

impl MinesCabinet {
    pub fn new(shell: &mut Shell) -> Self {
        Self {
            screens: Vec::new(),
            menu: Menu::load(&mut shell.archive),
            games: Games::load(&mut shell.archive),
            school: School::load(&mut shell.archive),
            examining: Vec::new(),
            attract: Attract::new(store::fresh_seed()),
            records: Derived::new(Records::of),
        }
    }

    /// Goes straight to the board. Resumes an unfinished game that matches the request or, with no request, the last
    /// one played; otherwise starts a new game. Other unfinished games are kept.
    pub fn launch(&mut self, request: Option<Launch>, shell: &mut Shell) {
        let place = match &request {
            Some(launch) => self.games.place_of(launch),
            None => self.games.unfinished().next().map(|_| 0),
        };
        match place {
            Some(place) => self.games.bring_back(place, shell),
            None => self.games.start(request.unwrap_or_else(|| Launch::new(self.menu.last_setup())), shell),
        }
        self.screens = vec![Screen::Play];
    }

    /// Shows what a file holds. An unfinished game waits, paused.
    pub fn present(&mut self, opened: Opened, shell: &mut Shell) {
        self.suspend(shell);
        self.screens = vec![screen_for(opened, true, shell)];
    }

    fn resume(&mut self, place: usize, shell: &mut Shell) {
        self.games.bring_back(place, shell);
        if let Some(play) = &mut self.games.current {
            play.set_paused(false, shell);
        }
        self.screens = vec![Screen::Play];
    }

    /// Starts a game on the board that the menu's form describes, after giving up the game at index `given_up`.
    fn start_anew(&mut self, given_up: Option<usize>, shell: &mut Shell) {
        if let Some(place) = given_up {
            self.games.give_up(place, shell);
        }
        self.games.start(Launch::new(self.menu.last_setup()), shell);
        self.screens = vec![Screen::Play];
    }

    fn show_menu(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Exit> {
        let today = Day::today();
        let waiting_daily = self.games.unfinished().position(|session| session.origin().daily == Some(today));
        let daily = match self.records.get(&shell.archive).daily(today) {
            _ if waiting_daily.is_some() => Message::new("continue"),
            Daily::Untried => Message::new("mines-daily-note"),
            Daily::Cleared { time_ms } => {
                Message::new("mines-daily-cleared").with("time", shell.text.stopwatch(time_ms))
            }
            Daily::Tried => Message::new("mines-daily-tried"),
            Daily::ClearedLater => Message::new("mines-daily-cleared-later"),
        };
        match self.menu.show(ui, shell, &self.games.summaries(shell), &[daily, self.school.summary()])? {
            Choice::Continue => self.resume(0, shell),
            Choice::Waiting => self.screens.push(Screen::Waiting(waiting::List::default())),
            Choice::Daily => match waiting_daily {
                Some(place) => self.resume(place, shell),
                None => self.launch(Some(Launch::daily(today)), shell),
            },
            Choice::NewGame(setup) => match self.games.place_of(&Launch::new(setup)) {
                Some(place) => self.screens.push(Screen::Question(place)),
                None => self.start_anew(None, shell),
            },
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
        let play = self.games.current.as_mut()?;
        let records = self.records.get(&shell.archive);
        let leave = play.show(ui, shell, records);
        if play.has_just_ended() && play.session().game().size().cells() <= Exercise::MOST_CELLS {
            let mut job = Job::default();
            job.start(&ReviewGame(Replay::of(play.session().game())), shell);
            self.examining.push(job);
        }
        Some(match leave? {
            Leave::Menu => {
                play.set_paused(true, shell);
                Turn::Back
            }
            Leave::Start(launch) => {
                self.games.restart(launch, shell);
                ui.ctx().request_repaint();
                return None;
            }
            Leave::Review => {
                Turn::Present(Opened::Recording(Box::new(own_recording(play.session().game().clone()))))
            }
        })
    }

    fn show_waiting(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Turn> {
        let games = self.games.summaries(shell);
        match self.screens.last_mut()? {
            Screen::Waiting(list) => match list.show(ui, shell, &games)? {
                waiting::Choice::Continue(place) => self.resume(place, shell),
                waiting::Choice::GiveUp(place) => self.games.give_up(place, shell),
                waiting::Choice::Back => return Some(Turn::Back),
            },
            &mut Screen::Question(place) => match waiting::ask_to_give_up(ui, shell, &games[place])? {
                Answer::Keep => self.resume(place, shell),
                Answer::GoAhead => self.start_anew(Some(place), shell),
                Answer::Back => return Some(Turn::Back),
            },
            _ => {}
        }
        None
    }

    fn take(&mut self, turn: Turn, shell: &mut Shell) {
        match turn {
            Turn::Back => drop(self.screens.pop()),
            Turn::Start(launch) => self.launch(Some(launch), shell),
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
        self.examining.retain_mut(|job| {
            if let Some(Some(review)) = job.poll(ui.ctx(), shell) {
                self.school.add_drills(review.drills, &shell.archive);
            }
            job.is_running()
        });
        let turn = match self.screens.last_mut() {
            None => return self.show_menu(ui, shell),
            Some(Screen::Play) => self.show_play(ui, shell),
            Some(Screen::Waiting(_) | Screen::Question(_)) => self.show_waiting(ui, shell),
            Some(Screen::School) => self.school.show(ui, shell),
            Some(Screen::Statistics(statistics)) => {
                let records = self.records.get(&shell.archive);
                statistics.show(ui, shell, records)
            }
            Some(Screen::Review(review)) => review.show(ui, shell),
            Some(Screen::Dossier(dossier)) => dossier.show(ui, shell),
            Some(Screen::Analysis(analysis)) => analysis.show(ui, shell),
        };
        self.take(turn?, shell);
        ui.ctx().request_repaint();
        None
    }

    fn open(&mut self, OpenedFile { name, contents, .. }: &OpenedFile, shell: &mut Shell) -> bool {
        let opened =
            contents.as_ref().map_err(|fault| fault.clone().into()).and_then(|bytes| open_file(bytes, name));
        let failure = |cause| Message::new("not-opened").with("name", name).because(cause);
        opened
            .map_err(|cause| shell.notices.warn(failure(cause)))
            .map(|opened| self.present(opened, shell))
            .is_ok()
    }

    fn suspend(&mut self, shell: &mut Shell) {
        if let Some(play) = self.games.current.as_mut().filter(|play| play.session().is_running()) {
            play.set_paused(true, shell);
        }
    }

    fn screen(&self) -> &'static str {
        match self.screens.last() {
            None => "menu",
            Some(Screen::Play) => "play",
            Some(Screen::Waiting(_)) => "waiting",
            Some(Screen::Question(_)) => "question",
            Some(Screen::School) => self.school.screen(),
            Some(Screen::Statistics(_)) => "statistics",
            Some(Screen::Review(_)) => "review",
            Some(Screen::Dossier(_)) => "dossier",
            Some(Screen::Analysis(_)) => "analysis",
        }
    }

    fn paused(&self) -> bool {
        matches!((self.screens.last(), &self.games.current), (Some(Screen::Play), Some(play)) if play.session().is_paused())
    }

    fn game_in_view(&self) -> Option<&str> {
        let session = self.games.current.as_ref()?.session();
        (matches!(self.screens.last(), Some(Screen::Play)) && !session.is_over()).then(|| session.id())
    }

    fn holds_still(&self) -> bool {
        self.game_in_view().is_some() && !self.paused()
    }

    fn observation(&self) -> serde_json::Value {
        match (self.screens.last(), &self.games.current) {
            (Some(Screen::Play), Some(play)) => serde_json::json!(play.session().game().observe()),
            (Some(Screen::Review(review)), _) => serde_json::json!(review.shown().observe()),
            _ => serde_json::Value::Null,
        }
    }
}
