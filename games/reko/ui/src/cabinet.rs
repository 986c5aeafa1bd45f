//! The game as the hall sees it, and the way between its screens.

use arcade_ui::{Cabinet, Exit, Message, Poster, Shell};
use egui::{Painter, Rect, Ui};
use reko_rules::ID;
use serde::{Deserialize, Serialize};
use sim::Game;
use store::{Derived, Document};

use crate::attract::Attract;
use crate::menu::{self, Choice};
use crate::play::{Leave, Play, Tutorial};
use crate::records::Records;
use crate::session::Session;
use crate::{look, scores};

pub(crate) const PROGRESS: &str = "reko-progress.json";

#[derive(Serialize, Deserialize)]
struct Progress {
    tutorial_seen: bool,
}

impl Document for Progress {
    const VERSION: u32 = 1;
}

/// A run that was asked for on the command line or in a URL.
pub struct Launch {
    pub seed: Option<u64>,
}

enum Screen {
    Menu,
    Tutorial { tutorial: Box<Tutorial>, then_play: bool },
    Play,
    Scores,
}

pub struct RekoCabinet {
    screen: Screen,
    play: Option<Play>,
    tutorial_seen: bool,
    attract: Attract,
    records: Derived<Records>,
}

impl RekoCabinet {
    pub fn new(shell: &mut Shell) -> Self {
        Self {
            screen: Screen::Menu,
            play: Session::load(&mut shell.archive).map(Play::resumed),
            tutorial_seen: shell.archive.take(PROGRESS, |stored: Progress| Some(stored.tutorial_seen))
                == Some(true),
            attract: Attract::new(store::fresh_seed()),
            records: Derived::new(Records::of),
        }
    }

    /// Goes straight to the arena. An unfinished run that answers the request is resumed, so reloading a page
    /// loses nothing. With no request, any unfinished run does, and a newcomer gets the tutorial.
    pub fn launch(&mut self, request: Option<Launch>, shell: &mut Shell) {
        match (request, self.play.as_ref().map(Play::session)) {
            (None, None) => self.new_game(shell),
            (None, Some(_)) => self.screen = Screen::Play,
            (Some(Launch { seed }), Some(old)) if seed == old.chosen.then(|| old.run.seed()) => {
                self.screen = Screen::Play
            }
            (Some(Launch { seed }), old) => {
                if old.is_some_and(|old| old.run.has_begun()) {
                    shell.notices.inform(Message::new("unfinished-was-abandoned"));
                }
                self.start(seed, shell);
            }
        }
    }

    fn new_game(&mut self, shell: &mut Shell) {
        if self.tutorial_seen {
            self.start(None, shell);
        } else {
            self.screen = Screen::Tutorial { tutorial: Box::default(), then_play: true };
        }
    }

    fn start(&mut self, seed: Option<u64>, shell: &mut Shell) {
        if let Some(old) =
            self.play.replace(Play::new(Session::new(seed))).filter(|old| old.session().is_unfinished())
        {
            old.session().close(&mut shell.archive);
        }
        self.screen = Screen::Play;
    }

    fn show_menu(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Exit> {
        let unfinished = self.play.as_ref().map(Play::session).filter(|session| session.is_unfinished());
        match menu::show(ui, shell, unfinished.map(|session| &session.run))? {
            Choice::Continue => {
                self.play.as_mut()?.resume(shell.now);
                self.screen = Screen::Play;
            }
            Choice::NewGame => self.new_game(shell),
            Choice::Tutorial => self.screen = Screen::Tutorial { tutorial: Box::default(), then_play: false },
            Choice::Scores => {
                shell.archive.refresh_history();
                self.screen = Screen::Scores;
            }
            Choice::Exit(exit) => return Some(exit),
        }
        None
    }

    fn in_view(&self) -> Option<&Play> {
        match &self.screen {
            Screen::Play => self.play.as_ref(),
            Screen::Tutorial { tutorial, .. } => Some(&tutorial.play),
            Screen::Menu | Screen::Scores => None,
        }
    }
}

impl Cabinet for RekoCabinet {
    fn id(&self) -> &'static str {
        ID
    }

    fn poster(&mut self, shell: &Shell) -> Poster {
        let text = &shell.text;
        let best = self.records.get(&shell.archive).best().map_or(Message::new("reko-no-best"), |score| {
            Message::new("reko-poster-best").with("score", text.number(score.into()))
        });
        Poster {
            title: "REKO".to_owned(),
            pitch: text.get("reko-pitch"),
            best: text.say(&best),
            accent: look::MARQUEE,
        }
    }

    fn attract(&mut self, painter: &Painter, screen: Rect, shell: &Shell) {
        self.attract.show(painter, screen, shell);
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Exit> {
        look::PALETTE.apply(ui);
        let records = self.records.get(&shell.archive);
        let leave = match &mut self.screen {
            Screen::Menu => return self.show_menu(ui, shell),
            Screen::Play => self.play.as_mut()?.show(ui, shell, records)?,
            Screen::Scores => scores::show(ui, shell, records).then_some(Leave::Menu)?,
            Screen::Tutorial { tutorial, then_play } => {
                let leave = tutorial.show(ui, shell, records, *then_play)?;
                self.tutorial_seen = true;
                shell.archive.write(PROGRESS, &Progress { tutorial_seen: true });
                leave
            }
        };
        match leave {
            Leave::Menu => self.screen = Screen::Menu,
            Leave::NewGame => self.start(None, shell),
        }
        ui.ctx().request_repaint();
        None
    }

    fn suspend(&mut self, shell: &mut Shell) {
        if let Some(play) = &mut self.play {
            play.pause(shell);
        }
    }

    fn screen(&self) -> &'static str {
        match self.screen {
            Screen::Menu => "menu",
            Screen::Tutorial { .. } => "tutorial",
            Screen::Play => "play",
            Screen::Scores => "scores",
        }
    }

    fn paused(&self) -> bool {
        self.in_view().is_some_and(Play::is_paused)
    }

    fn observation(&self) -> serde_json::Value {
        store::to_json(&self.in_view().map(|play| play.session().run.observe()))
    }
}
