//! Kaiku's cabinet in the hall, which switches between the menus and a game being played.

use arcade_ui::{Cabinet, Exit, Message, OpenedFile, Poster, Shell};
use egui::{Painter, Rect, Ui};
use serde::{Deserialize, Serialize};
use space_player::pack::Pack;
use space_player::{DEFAULT_SIZE, Game, ID, Id, Race};
use store::{Derived, Document};

use crate::attract::Attract;
use crate::look::{self, Ink, PALETTE};
use crate::menus::Leave;
use crate::menus::hangar::{self, Hangar};
use crate::menus::load::{self, Load};
use crate::menus::packs::{self, Packs};
use crate::menus::title::{Choice, Title};
use crate::packs::{Library, pack_of_files, pack_of_zip};
use crate::records::best_waves;
use crate::saves::Saves;
use crate::voyage::Voyage;
use sim::Game as _;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const PREFERENCES: &str = "space-preferences.json";
pub(crate) const KIND: store::Kind = store::Kind::of::<Preferences>(PREFERENCES);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Preferences {
    graph_paper: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    packs_off: Vec<Id>,
}

impl Document for Preferences {
    const VERSION: u32 = 1;
}

/// A game that was asked for on the command line or in a URL.
pub struct Launch {
    /// The packs to install before the game starts.
    pub packs: Vec<Pack>,
    pub start: Start,
}

pub enum Start {
    Career {
        seed: Option<u64>,
        size: Option<u8>,
        race: Option<Race>,
        past: Option<Id>,
    },
    Story {
        name: String,
        seed: Option<u64>,
        size: u8,
        race: Race,
    },
    /// A scenario, which begins at once.
    Given(Box<Game>),
    /// A save from a file, which starts paused.
    Loaded(Box<Game>),
}

enum Screen {
    Title,
    Hangar,
    Load(Load),
    Packs(Packs),
    Voyage(Box<Voyage>),
}

pub struct SpaceCabinet {
    library: Library,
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
        let preferences: Preferences = shell.archive.take(PREFERENCES, Some).unwrap_or_default();
        let library = Library::open(shell, preferences.packs_off.clone());
        Self {
            screen: Screen::Title,
            title: Title::default(),
            hangar: Hangar::new(library.content()),
            saves: Saves::load(&mut shell.archive),
            preferences,
            attract: Attract::default(),
            best_waves: Derived::new(best_waves),
            library,
        }
    }

    /// Goes straight into a game. A saved career that matches the request is resumed, paused, so
    /// reloading a page loses nothing.
    pub fn launch(&mut self, Launch { packs, start }: Launch, shell: &mut Shell) {
        for pack in packs {
            self.install(&pack.name(), Ok(pack), shell);
        }
        if let Start::Career { seed, size, race, past } = start {
            let answers = |label: &crate::saves::Label| {
                let names_a_career = seed.is_some() || size.is_some() || race.is_some() || past.is_some();
                !(names_a_career && label.waves.is_some())
                    && seed.is_none_or(|seed| seed == label.seed)
                    && size.is_none_or(|size| size == label.size)
                    && race.is_none_or(|race| race == label.race)
                    && past.is_none_or(|past| Some(past) == label.past)
            };
            if let Some((at, _)) = self.saves.newest(answers) {
                // If a newer save is damaged, stay in the menu, which says so before anything is played.
                if self.saves.slots()[..at].iter().all(|slot| slot.label.is_ok()) {
                    self.open_save(at, shell);
                }
                return;
            }
        }
        let content = self.library.content();
        match start {
            Start::Career { seed, size, race, past } => {
                self.begin_career(seed, size.unwrap_or(DEFAULT_SIZE), race.unwrap_or_default(), past, shell)
            }
            Start::Story { name, seed, size, race } => {
                match Game::rehearsal(content, &name, seed, size, race) {
                    Ok(game) => self.set_out(game, shell),
                    Err(cause) => {
                        shell.notices.warn(Message::new("space-story-not-started").with("cause", cause))
                    }
                }
            }
            Start::Given(game) => self.set_out(*game, shell),
            Start::Loaded(game) => {
                let game = game.with_content(content).unwrap_or(*game);
                self.screen = Screen::Voyage(Box::new(Voyage::loaded(game, None, shell)));
            }
        }
    }

    fn begin_career(&mut self, seed: Option<u64>, size: u8, race: Race, past: Option<Id>, shell: &Shell) {
        let content = self.library.content();
        let past = past.and_then(|name| content.past(&name).ok());
        self.set_out(Game::career(content, seed.unwrap_or_else(store::fresh_seed), size, race, past), shell);
    }

    /// Installs a pack, and returns whether that succeeded. `name` is that of the pack's file or folder.
    fn install(&mut self, name: &str, pack: Result<Pack, String>, shell: &mut Shell) -> bool {
        let installed = pack.and_then(|pack| {
            let name = pack.name();
            self.library.install(pack, shell).map(|()| name).map_err(|faults| faults.0[0].to_string())
        });
        match &installed {
            Ok(name) => shell.notices.inform(Message::new("space-pack-installed").with("name", name)),
            Err(cause) => {
                shell.notices.warn(Message::new("space-pack-refused").with("name", name).with("cause", cause))
            }
        }
        self.follow_packs(shell);
        installed.is_ok()
    }

    fn follow_packs(&mut self, shell: &Shell) {
        self.hangar = Hangar::new(self.library.content());
        if self.preferences.packs_off != self.library.off() {
            self.preferences.packs_off = self.library.off().to_vec();
            shell.archive.write(PREFERENCES, &self.preferences);
        }
    }

    fn change_packs(&mut self, choice: packs::Choice, shell: &mut Shell) {
        match choice {
            packs::Choice::Back => self.screen = Screen::Title,
            packs::Choice::Install => shell.host.ask_for_file(),
            packs::Choice::Switch(name, is_on) => self.library.switch(name, is_on, shell),
            packs::Choice::Remove(name) => self.library.remove(name, shell),
        }
        self.follow_packs(shell);
    }

    fn set_out(&mut self, game: Game, shell: &Shell) {
        self.screen = Screen::Voyage(Box::new(Voyage::new(game, shell)));
    }

    /// Opens a save. If it is damaged, the present screen stays and offers the previous save.
    fn open_save(&mut self, at: usize, shell: &mut Shell) {
        match self.saves.open(self.library.content(), at) {
            Some((game, line)) => {
                self.screen = Screen::Voyage(Box::new(Voyage::loaded(game, Some(line), shell)))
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
            Leave::Load(at) => self.open_save(at, shell),
            Leave::Again => **voyage = voyage.again(shell)?,
        }
        None
    }

    fn show_menus(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Exit> {
        self.attract.show(ui.painter(), ui.max_rect(), shell);
        ui.painter().rect_filled(ui.max_rect(), 0.0, PALETTE.ground.gamma_multiply(0.62));
        match &mut self.screen {
            Screen::Hangar => match self.hangar.show(ui, shell)? {
                hangar::Choice::Back => self.screen = Screen::Title,
                hangar::Choice::Fight(game) => self.set_out(*game, shell),
            },
            Screen::Load(list) => match list.show(ui, shell, &mut self.saves)? {
                load::Choice::Back => self.screen = Screen::Title,
                load::Choice::Open(at) => self.open_save(at, shell),
            },
            Screen::Packs(list) => {
                let choice = list.show(ui, shell, &self.library)?;
                self.change_packs(choice, shell);
                ui.ctx().request_repaint();
            }
            Screen::Title | Screen::Voyage(_) => {
                match self.title.show(ui, shell, &self.saves, self.library.content())? {
                    Choice::Continue(at) => self.open_save(at, shell),
                    Choice::NewGame { seed, size, race, past } => {
                        self.begin_career(seed, size, race, past, shell)
                    }
                    Choice::Packs => self.screen = Screen::Packs(Packs::default()),
                    Choice::Skirmish => self.screen = Screen::Hangar,
                    Choice::Load => self.screen = Screen::Load(Load::default()),
                    Choice::Exit(exit) => return Some(exit),
                }
            }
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
        let careers = self.saves.slots().iter().flat_map(|slot| &slot.label).map(|label| &label.career);
        let unfinished = careers.collect::<std::collections::BTreeSet<_>>().len();
        Poster {
            title: "KAIKU".to_owned(),
            pitch: shell.text.get("space-pitch"),
            best: shell.text.say(&best),
            accent: look::ACCENT,
            unfinished,
            has_new_daily: false,
        }
    }

    fn actions(&self) -> Vec<Vec<&'static arcade_ui::input::Action>> {
        crate::actions::by_screen()
    }

    fn attract(&mut self, painter: &Painter, screen: Rect, shell: &Shell) {
        self.attract.show(painter, screen, shell);
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Exit> {
        PALETTE.apply(ui);
        self.saves.work(ui.ctx(), shell, self.voyage().is_some_and(|voyage| !voyage.is_paused()));
        if self.voyage().is_some() { self.show_voyage(ui, shell) } else { self.show_menus(ui, shell) }
    }

    fn recognises(&self, opened: &OpenedFile) -> bool {
        !opened.files.is_empty()
            || opened.contents.as_ref().is_ok_and(|bytes| bytes.starts_with(ZIP_SIGNATURE))
    }

    /// Installs the opened file as a pack. A game in play is paused and takes up the pack, and
    /// otherwise the list of packs is shown.
    fn open(&mut self, opened: &OpenedFile, shell: &mut Shell) -> bool {
        if !self.recognises(opened) && !matches!(self.screen, Screen::Packs(_)) {
            shell.notices.inform(Message::new("open-from-hall").with("name", &opened.name));
            return false;
        }
        let pack = match &opened.contents {
            _ if !opened.files.is_empty() => pack_of_files(&opened.files).map_err(|why| why.to_string()),
            Ok(bytes) => pack_of_zip(bytes).map_err(|why| why.to_string()),
            Err(fault) => Err(shell.text.say(&fault.clone().into())),
        };
        if !self.install(&opened.name, pack, shell) {
            return false;
        }
        match &mut self.screen {
            Screen::Voyage(voyage) => voyage.take_up(self.library.content()),
            screen => *screen = Screen::Packs(Packs::default()),
        }
        true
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
            Screen::Packs(_) => "packs",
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
        self.voyage().map(|voyage| voyage.game().observe()).unwrap_or_default()
    }
}
