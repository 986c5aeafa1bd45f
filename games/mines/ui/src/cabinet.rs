//! The game as the hall sees it, and the way between its screens.

use arcade_ui::{Cabinet, Exit, Message, Poster, Shell};
use egui::{Painter, Rect, Ui};
use mines_rules::{Cell, ID, Preset, Setup};
use sim::Game;
use store::Derived;

use crate::attract::Attract;
use crate::menu::{Choice, Menu};
use crate::play::{Leave, Play};
use crate::records::Records;
use crate::session::Session;
use crate::statistics::Statistics;
use crate::{look, words};

/// A game that was asked for on the command line or in a URL.
pub struct Launch {
    pub setup: Setup,
    /// The seed or the board was given, so the game is not ranked.
    pub chosen: bool,
    /// A cell to open at once.
    pub start: Option<Cell>,
}

enum Screen {
    Menu,
    Play,
    Statistics(Statistics),
}

pub struct MinesCabinet {
    screen: Screen,
    menu: Menu,
    play: Option<Play>,
    attract: Attract,
    records: Derived<Records>,
}

impl MinesCabinet {
    pub fn new(shell: &mut Shell) -> Self {
        Self {
            screen: Screen::Menu,
            menu: Menu::load(&mut shell.archive),
            play: Session::load(&mut shell.archive).map(|(session, view)| Play::resumed(session, view)),
            attract: Attract::new(store::fresh_seed()),
            records: Derived::new(Records::of),
        }
    }

    /// Goes straight to the board. An unfinished game that answers the request is resumed, so reloading a
    /// page loses nothing. With no request, any unfinished game does.
    pub fn launch(&mut self, request: Option<Launch>, shell: &mut Shell) {
        self.screen = Screen::Play;
        let unfinished = self.play.as_ref().map(Play::session);
        if unfinished
            .is_some_and(|session| request.as_ref().is_none_or(|launch| launch.is_answered_by(session)))
        {
            return;
        }
        if unfinished.is_some_and(|session| session.game().turns() > 0) {
            shell.notices.inform(Message::new("unfinished-was-abandoned"));
        }
        let Launch { setup, chosen, start } =
            request.unwrap_or_else(|| Launch { setup: self.menu.last_setup(), chosen: false, start: None });
        self.start(Play::new(Session::new(setup, chosen), start), shell);
    }

    fn start(&mut self, play: Play, shell: &mut Shell) {
        if let Some(old) = self.play.replace(play).filter(|old| old.session().is_unfinished()) {
            old.session().close(&mut shell.archive, shell.now);
        }
        self.screen = Screen::Play;
    }

    fn show_menu(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Exit> {
        let unfinished = self.play.as_ref().map(Play::session).filter(|session| session.is_unfinished());
        match self.menu.show(ui, shell, unfinished)? {
            Choice::Continue => {
                self.play.as_mut()?.set_paused(false, shell);
                self.screen = Screen::Play;
            }
            Choice::NewGame(setup) => self.start(Play::new(Session::new(setup, false), None), shell),
            Choice::Statistics => {
                shell.archive.refresh_history();
                self.screen = Screen::Statistics(Statistics::default());
            }
            Choice::Exit(exit) => return Some(exit),
        }
        None
    }

    fn show_play(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(play) = &mut self.play else { return };
        let records = self.records.get(&shell.archive);
        match play.show(ui, shell, records) {
            Some(Leave::Menu) => {
                play.set_paused(true, shell);
                self.screen = Screen::Menu;
            }
            Some(Leave::Again) => {
                let next = play.again();
                self.start(next, shell);
                ui.ctx().request_repaint();
            }
            None => {}
        }
    }
}

impl Launch {
    fn is_answered_by(&self, session: &Session) -> bool {
        if self.chosen {
            *session.game().setup() == self.setup
        } else {
            !session.is_chosen() && session.category() == (self.setup.size(), self.setup.first_click())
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

    fn attract(&mut self, painter: &Painter, screen: Rect, shell: &Shell) {
        self.attract.show(painter, screen, shell);
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Exit> {
        look::backdrop(ui);
        match &mut self.screen {
            Screen::Menu => return self.show_menu(ui, shell),
            Screen::Play => self.show_play(ui, shell),
            Screen::Statistics(statistics) => {
                let records = self.records.get(&shell.archive);
                if statistics.show(ui, shell, records) {
                    self.screen = Screen::Menu;
                }
            }
        }
        None
    }

    fn suspend(&mut self, shell: &mut Shell) {
        if let Some(play) = self.play.as_mut().filter(|play| play.session().is_running()) {
            play.set_paused(true, shell);
        }
    }

    fn screen(&self) -> &'static str {
        match self.screen {
            Screen::Menu => "menu",
            Screen::Play => "play",
            Screen::Statistics(_) => "statistics",
        }
    }

    fn paused(&self) -> bool {
        matches!((&self.screen, &self.play), (Screen::Play, Some(play)) if play.session().is_paused())
    }

    fn observation(&self) -> serde_json::Value {
        match (&self.screen, &self.play) {
            (Screen::Play, Some(play)) => serde_json::json!(play.session().game().observe()),
            _ => serde_json::Value::Null,
        }
    }
}
