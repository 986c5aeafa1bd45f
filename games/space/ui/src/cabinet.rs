//! The game as the hall sees it, and the way between its menus and a voyage.

use arcade_ui::{Cabinet, Exit, Message, Poster, Shell};
use egui::{Painter, Rect, Ui};
use serde::{Deserialize, Serialize};
use sim::Game;
use space_rules::Content;
use space_rules::{DEFAULT_SIZE, ID, Race, Space};
use std::sync::Arc;
use store::{Derived, Document};

use crate::attract::Attract;
use crate::look::{self, Ink, PALETTE};
use crate::menus::hangar::{self, Hangar};
use crate::menus::load::{self, Load};
use crate::menus::title::{Choice, Title};
use crate::records::best_waves;
use crate::saves::Saves;
use crate::voyage::{Leave, Voyage};

const PREFERENCES: &str = "space-preferences.json";
pub(crate) const KIND: store::Kind = store::Kind::of::<Preferences>(PREFERENCES);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Preferences {
    graph_paper: bool,
}

impl Document for Preferences {
    const VERSION: u32 = 1;
}

/// A game that was asked for on the command line or in a URL.
pub enum Launch {
    Career {
        seed: Option<u64>,
        size: Option<u8>,
        race: Option<Race>,
    },
    /// A scenario, which begins at once.
    Given(Box<Space>),
    /// A save from a file, which waits for the player.
    Loaded(Box<Space>),
}

impl Launch {
    /// The game itself, begun anew if it is a career.
    pub fn start(self, content: &Arc<Content>) -> Space {
        match self {
            Self::Career { seed, size, race } => Space::career(
                content,
                seed.unwrap_or_else(store::fresh_seed),
                size.unwrap_or(DEFAULT_SIZE),
                race.unwrap_or_default(),
            ),
            Self::Given(space) | Self::Loaded(space) => *space,
        }
    }
}

enum Screen {
    Title,
    Hangar,
    Load(Load),
    Voyage(Box<Voyage>),
}

pub struct SpaceCabinet {
    content: Arc<Content>,
    screen: Screen,
    title: Title,
    hangar: Hangar,
    saves: Saves,
    preferences: Preferences,
    attract: Attract,
    best_waves: Derived<u32>,
}

impl SpaceCabinet {
    pub fn new(shell: &mut Shell) -> Self {
        let content = Content::base();
        let files = content.messages().iter();
        shell.add_messages(
            files
                .filter_map(|file| {
                    Some((arcade_ui::Language::tagged(&file.language)?, Arc::clone(&file.source)))
                })
                .collect(),
        );
        Self {
            screen: Screen::Title,
            title: Title::default(),
            hangar: Hangar::new(&content),
            saves: Saves::load(&mut shell.archive),
            preferences: shell.archive.take(PREFERENCES, Some).unwrap_or_default(),
            attract: Attract::default(),
            best_waves: Derived::new(best_waves),
            content,
        }
    }

    /// Goes straight into a game. A career that answers the request is resumed, paused, so reloading a page
    /// loses nothing.
    pub fn launch(&mut self, request: Launch, shell: &mut Shell) {
        if let Launch::Career { seed, size, race } = request {
            let answers = |label: &crate::saves::Label| {
                let names_a_career = seed.is_some() || size.is_some() || race.is_some();
                !(names_a_career && label.waves.is_some())
                    && seed.is_none_or(|seed| seed == label.seed)
                    && size.is_none_or(|size| size == label.size)
                    && race.is_none_or(|race| race == label.race)
            };
            if let Some((at, _)) = self.saves.newest(answers) {
                // With a damaged save after it, the menu says so before anything is played.
                if self.saves.slots()[..at].iter().all(|slot| slot.label.is_ok()) {
                    self.open(at, shell);
                }
                return;
            }
        }
        match request {
            Launch::Loaded(space) => {
                self.screen = Screen::Voyage(Box::new(Voyage::loaded(*space, None, shell)))
            }
            request => self.set_out(request.start(&self.content), shell),
        }
    }

    fn set_out(&mut self, space: Space, shell: &Shell) {
        self.screen = Screen::Voyage(Box::new(Voyage::new(space, shell)));
    }

    /// If the save is damaged, the screen stays, and now offers the one before it.
    fn open(&mut self, at: usize, shell: &mut Shell) {
        match self.saves.open(&self.content, at) {
            Some((space, line)) => {
                self.screen = Screen::Voyage(Box::new(Voyage::loaded(space, Some(line), shell)))
            }
            None => shell.notices.warn(Message::new("space-could-not-load")),
        }
    }

    fn show_voyage(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Exit> {
        let Screen::Voyage(voyage) = &mut self.screen else { return None };
        match voyage.show(
            ui,
            shell,
            &mut self.saves,
            if self.preferences.graph_paper { Ink::Pen } else { Ink::Light },
        )? {
            Leave::Menu => {
                self.saves.finish(shell);
                self.screen = Screen::Title;
            }
            Leave::Settings => {
                self.saves.finish(shell);
                return Some(Exit::Settings);
            }
            Leave::ToggleInk => {
                self.preferences.graph_paper ^= true;
                shell.archive.write(PREFERENCES, &self.preferences);
            }
            Leave::Load(at) => self.open(at, shell),
            Leave::Again => **voyage = voyage.again(shell)?,
        }
        None
    }

    fn show_menus(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Exit> {
        self.attract.show(ui.painter(), ui.max_rect(), shell, &self.content);
        ui.painter().rect_filled(ui.max_rect(), 0.0, PALETTE.ground.gamma_multiply(0.62));
        match &mut self.screen {
            Screen::Hangar => match self.hangar.show(ui, shell)? {
                hangar::Choice::Back => self.screen = Screen::Title,
                hangar::Choice::Fight(space) => self.set_out(*space, shell),
            },
            Screen::Load(list) => match list.show(ui, shell, &mut self.saves)? {
                load::Choice::Back => self.screen = Screen::Title,
                load::Choice::Open(at) => self.open(at, shell),
            },
            Screen::Title | Screen::Voyage(_) => match self.title.show(ui, shell, &self.saves)? {
                Choice::Continue(at) => self.open(at, shell),
                Choice::NewGame(career) => self.set_out(career.start(&self.content), shell),
                Choice::Skirmish => self.screen = Screen::Hangar,
                Choice::Load => self.screen = Screen::Load(Load::default()),
                Choice::Exit(exit) => return Some(exit),
            },
        }
        None
    }

    fn voyage(&self) -> Option<&Voyage> {
        if let Screen::Voyage(voyage) = &self.screen { Some(voyage) } else { None }
    }
}

impl Cabinet for SpaceCabinet {
    fn id(&self) -> &'static str {
        ID
    }

    fn poster(&mut self, shell: &Shell) -> Poster {
        let sectors = self
            .saves
            .slots()
            .iter()
            .flat_map(|slot| &slot.label)
            .filter(|label| label.waves.is_none())
            .map(|label| label.sectors_visited)
            .max();
        let best = match (*self.best_waves.get(&shell.archive), sectors) {
            (0, None) => Message::new("space-no-best"),
            (0, Some(sectors)) => Message::new("space-poster-sectors").with("sectors", sectors),
            (waves, _) => Message::new("space-poster-waves").counting(waves.into()),
        };
        Poster {
            title: "KAIKU".to_owned(),
            pitch: shell.text.get("space-pitch"),
            best: shell.text.say(&best),
            accent: look::ACCENT,
        }
    }

    fn actions(&self) -> Vec<Vec<&'static arcade_ui::input::Action>> {
        crate::actions::by_screen()
    }

    fn attract(&mut self, painter: &Painter, screen: Rect, shell: &Shell) {
        self.attract.show(painter, screen, shell, &self.content);
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Exit> {
        PALETTE.apply(ui);
        self.saves.work(ui.ctx(), shell, self.voyage().is_some_and(|voyage| !voyage.is_paused()));
        if self.voyage().is_some() { self.show_voyage(ui, shell) } else { self.show_menus(ui, shell) }
    }

    fn suspend(&mut self, shell: &mut Shell) {
        if let Screen::Voyage(voyage) = &mut self.screen {
            voyage.suspend(&mut self.saves);
        }
        self.saves.finish(shell);
    }

    fn screen(&self) -> &'static str {
        match &self.screen {
            Screen::Title => "menu",
            Screen::Hangar => "skirmish",
            Screen::Load(_) => "load",
            Screen::Voyage(voyage) => voyage.screen(),
        }
    }

    fn paused(&self) -> bool {
        self.voyage().is_some_and(Voyage::is_paused)
    }

    fn game_in_view(&self) -> Option<&str> {
        self.voyage()?.saved_as()
    }

    fn observation(&self) -> serde_json::Value {
        self.voyage().map(|voyage| voyage.space().observe()).unwrap_or_default()
    }
}
