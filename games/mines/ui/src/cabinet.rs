//! The game's interface to the hall, and the navigation between its screens.

use arcade_ui::job::Job;
use arcade_ui::widgets::Answer;
use arcade_ui::{Cabinet, Exit, Message, OpenedFile, Poster, Ranked, Shell, Text, waiting};
use egui::{Painter, Rect, Ui};
use mines_rules::{Exercise, ID, Opened, Preset, Replay, Status, weekly_variant};
use sim::Game;
use store::{Day, Derived};

use crate::attract::Attract;
use crate::editor::Editor;
use crate::files::open_file;
use crate::games::Games;
use crate::habits::{Habits, HabitsForm};
use crate::import::{self, Import, Importing};
use crate::launch::{Errand, Launch};
use crate::menu::{Choice, Menu};
use crate::play::Leave;
use crate::records::{Daily, Records};
use crate::school::School;
use crate::statistics::Statistics;
use crate::study::{Analysis, Dossier, Reviewing};
use crate::tasks::ReviewGame;
use crate::turn::Turn;
use crate::{campaign, look, tables, words};

enum Screen {
    Play,
    Waiting(waiting::List),
    /// Asks whether to give up the unfinished game at this index, to start a new one of the same kind.
    Question(usize),
    Campaign,
    Editor,
    School,
    Habits(HabitsForm),
    Import(Box<Importing>),
    Statistics(Box<Statistics>),
    Review(Box<Reviewing>),
    Dossier(Box<Dossier>),
    Analysis(Box<Analysis>),
}

pub struct MinesCabinet {
    /// The stack of open screens. The last is in view, and the menu is shown when there are none.
    screens: Vec<Screen>,
    menu: Menu,
    habits: Habits,
    games: Games,
    school: School,
    editor: Editor,
    /// Background reviews of finished games, which look for things to make drills of. With each is whether its times
    /// say anything of the player, as they do with no help and on a board not seen before.
    examining: Vec<(Job<ReviewGame>, bool)>,
    attract: Attract,
    records: Derived<Records>,
}

impl MinesCabinet {
    pub fn new(shell: &mut Shell) -> Self {
        Self {
            screens: Vec::new(),
            menu: Menu::load(&mut shell.archive),
            habits: Habits::load(&mut shell.archive),
            games: Games::load(&mut shell.archive),
            school: School::load(&mut shell.archive),
            editor: Editor::load(&mut shell.archive),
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
            None => self.games.start(request.unwrap_or_else(|| self.next_game()), shell),
        }
        self.screens = vec![Screen::Play];
    }

    /// Shows what a file holds. An unfinished game waits, paused.
    pub fn present(&mut self, opened: Opened, shell: &mut Shell) {
        self.suspend(shell);
        self.screens = vec![screen_for(opened, true, shell)];
    }

    /// A game on the board that the menu's form describes.
    fn next_game(&self) -> Launch {
        let setup = self.menu.form.last_setup();
        Launch { bv3: self.habits.bv3_for(setup.size()), ..Launch::new(setup) }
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
        self.games.start(self.next_game(), shell);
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
        let records = self.records.get(&shell.archive);
        let waiting_weekly = self
            .games
            .unfinished()
            .position(|session| session.origin().errand == Some(Errand::Weekly(today.monday())));
        let weekly = match records.weekly(today) {
            _ if waiting_weekly.is_some() => Message::new("continue"),
            Daily::Untried => {
                let variant = weekly_variant(today.week());
                Message::new("mines-weekly-note")
                    .with("shape", words::shape_name(&shell.text, variant.shape))
                    .with("rule", words::rule_name(&shell.text, variant.rule))
            }
            Daily::Cleared { time_ms } => {
                Message::new("mines-weekly-cleared").with("time", shell.text.stopwatch(time_ms))
            }
            Daily::Tried => Message::new("mines-weekly-tried"),
            Daily::ClearedLater => Message::new("mines-daily-cleared-later"),
        };
        let details = [campaign::summary(records.campaign().len()), daily, weekly, self.school.summary()];
        match self.menu.show(ui, shell, &self.games.summaries(shell), &details)? {
            Choice::Weekly => match waiting_weekly {
                Some(place) => self.resume(place, shell),
                None => self.launch(Some(Launch::weekly(today)), shell),
            },
            Choice::Turn(page) => self.menu.page = page,
            Choice::Campaign => self.screens.push(Screen::Campaign),
            Choice::Editor => self.screens.push(Screen::Editor),
            Choice::Continue => self.resume(0, shell),
            Choice::Waiting => self.screens.push(Screen::Waiting(waiting::List::default())),
            Choice::Daily => match waiting_daily {
                Some(place) => self.resume(place, shell),
                None => self.launch(Some(Launch::daily(today)), shell),
            },
            Choice::NewGame => match self.games.place_of(&self.next_game()) {
                Some(place) => self.screens.push(Screen::Question(place)),
                None => self.start_anew(None, shell),
            },
            Choice::School => self.screens.push(Screen::School),
            Choice::Habits => self
                .screens
                .push(Screen::Habits(HabitsForm::new(self.habits, self.menu.form.last_setup().size()))),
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
        let mut leave = play.show(ui, shell, records);
        if play.has_just_ended() {
            let session = play.session();
            if session.game().size().cells() <= Exercise::MOST_CELLS {
                let mut job = Job::default();
                job.start(&ReviewGame(Replay::of(session.game())), shell);
                // Patterns are timed on the usual field alone, where they look the same from game to game.
                let is_usual = session.game().layout().is_some_and(mines_rules::Layout::is_usual);
                let is_fresh = is_usual && (!session.origin().chosen || session.origin().daily.is_some());
                self.examining.push((job, is_fresh && !session.is_assisted()));
            }
            // A given start that is a mine would restart for ever.
            if self.habits.restarts_on_loss
                && session.game().status() == Status::Lost
                && session.game().turns() > u32::from(session.origin().start.is_some())
            {
                leave = Some(Leave::Start(Launch::after(session)));
            }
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
            Leave::Review => Turn::Present(Opened::Recording(Box::new(play.session().recording()))),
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
            Turn::Start(launch) => {
                // The way back from a game leads to the map or the editor that it was begun from.
                let home = self
                    .screens
                    .drain(..)
                    .next()
                    .filter(|screen| matches!(screen, Screen::Campaign | Screen::Editor));
                self.launch(Some(launch), shell);
                self.screens.splice(..0, home);
            }
            Turn::Present(opened) => self.screens.push(screen_for(opened, false, shell)),
            Turn::Watch(recording) => {
                self.screens.push(screen_for(Opened::Recording(recording), true, shell))
            }
            Turn::Statistics => self.screens = vec![Screen::Statistics(Box::default())],
            Turn::Share(recording) => {
                let start = recording.game.first_opened();
                let dossier = recording
                    .game
                    .layout()
                    .cloned()
                    .map(|layout| Dossier::new(layout, start, Some(*recording), shell));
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
        let today = Day::today();
        let is_untried = self.records.get(&shell.archive).daily(today) == Daily::Untried;
        Poster {
            title: text.get("mines-title"),
            pitch: text.get("mines-pitch"),
            best: text.say(&best),
            accent: look::YELLOW,
            unfinished: self.games.unfinished().count(),
            has_new_daily: is_untried
                && self.games.unfinished().all(|session| session.origin().daily != Some(today)),
        }
    }

    fn actions(&self) -> Vec<Vec<&'static arcade_ui::input::Action>> {
        crate::actions::by_screen()
    }

    fn attract(&mut self, painter: &Painter, screen: Rect, shell: &Shell) {
        self.attract.show(painter, screen, shell);
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Exit> {
        self.dress(ui);
        self.examining.retain_mut(|(job, is_telling)| {
            if let Some(Some(findings)) = job.poll(ui.ctx(), shell) {
                self.school.add_drills(findings.review.drills, &shell.archive);
                if let Some(pace) = findings.pace.filter(|_| *is_telling) {
                    self.school.learn_pace(pace, &shell.archive);
                }
            }
            job.is_running()
        });
        let turn = match self.screens.last_mut() {
            None => return self.show_menu(ui, shell),
            Some(Screen::Play) => self.show_play(ui, shell),
            Some(Screen::Waiting(_) | Screen::Question(_)) => self.show_waiting(ui, shell),
            Some(Screen::School) => self.school.show(ui, shell),
            Some(Screen::Campaign) => campaign::show(ui, shell, &self.records.get(&shell.archive).campaign()),
            Some(Screen::Editor) => self.editor.show(ui, shell),
            Some(Screen::Habits(form)) => form.show(ui, shell, &mut self.habits).then_some(Turn::Back),
            Some(Screen::Import(importing)) => importing.show(ui, shell),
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

    fn recognises(&self, opened: &OpenedFile) -> bool {
        import::has_replays(opened)
    }

    fn open(&mut self, file: &OpenedFile, shell: &mut Shell) -> bool {
        let screen = if import::is_bundle(file) {
            let import = Import::new(file, shell.archive.history());
            import.map(|import| Screen::Import(Box::new(Importing::new(import))))
        } else {
            let bytes = file.contents.as_ref().map_err(|fault| fault.clone().into());
            bytes.and_then(|bytes| open_file(bytes, &file.name)).map(|opened| screen_for(opened, true, shell))
        };
        let failure = |cause| Message::new("not-opened").with("name", &file.name).because(cause);
        let Ok(screen) = screen.map_err(|cause| shell.notices.warn(failure(cause))) else { return false };
        self.suspend(shell);
        self.screens = vec![screen];
        true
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
            Some(Screen::Campaign) => "campaign",
            Some(Screen::Editor) => "editor",
            Some(Screen::Habits(_)) => "habits",
            Some(Screen::Import(_)) => "import",
            Some(Screen::Statistics(statistics)) => statistics.screen(),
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

    fn dress(&self, ui: &mut Ui) {
        look::backdrop(ui);
        self.habits.apply(ui);
    }

    fn ranked(&mut self) -> Option<&mut dyn Ranked> {
        Some(self)
    }
}

impl Ranked for MinesCabinet {
    fn all_time_tables(&self, text: &Text) -> Vec<(String, String)> {
        tables::all_time(text)
    }

    fn entries(&mut self, shell: &Shell) -> Vec<(String, String)> {
        tables::entries(self.records.get(&shell.archive))
    }

    fn score(&self, text: &Text, score: u64) -> String {
        text.exact_time(score)
    }

    fn would_spoil(&mut self, table: &str, shell: &Shell) -> bool {
        tables::would_spoil(self.records.get(&shell.archive), table)
    }

    fn show_run(&mut self, replay: &[u8], races: bool, shell: &mut Shell) -> Result<(), Message> {
        let opened = open_file(replay, "")?;
        match &opened {
            Opened::Recording(ghost) if races => self.launch(Launch::race(ghost), shell),
            _ => self.present(opened, shell),
        }
        Ok(())
    }
}
