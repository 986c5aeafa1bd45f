//! The game's interface to the hall, and the navigation between its screens.

use arcade_ui::{Cabinet, Exit, Message, OpenedFile, Poster, Ranked, Shell, Text, waiting, widgets};
use egui::{Painter, Rect, Ui};
use reko_rules::{Character, ID, Mode, Reel, Replay};
use serde::{Deserialize, Serialize};
use sim::Game;
use store::{Day, Derived, Document, Moment};

use crate::attract::Attract;
use crate::files::{self, ReplayFetch, ReplayFile};
use crate::ghost::Ghost;
use crate::launch::{Assists, Launch};
use crate::lobby::Lobby;
use crate::menu::{self, Choice};
use crate::play::{Leave, Play, Tutorial};
use crate::records::{Category, Records, can_be_ranked, record_of};
use crate::roster;
use crate::roster::Answer;
use crate::runs::Runs;
use crate::seats::Seats;
use crate::session::Session;
use crate::theatre::{Programme, Showing};
use crate::turn::Turn;
use crate::{bestiary, daily, look, scores, tables};

const PROGRESS: &str = "reko-progress.json";
pub(crate) const KIND: store::Kind = store::Kind::of::<Progress>(PROGRESS);

#[derive(Default, Serialize, Deserialize)]
struct Progress {
    tutorial_seen: bool,
    /// The assists that were last used in practice.
    #[serde(default)]
    assists: Assists,
    /// The character and the tier that were last played.
    #[serde(default)]
    character: Character,
    #[serde(default)]
    tier: u8,
}

impl Document for Progress {
    const VERSION: u32 = 1;
    const ABSORB: Option<fn(&mut Self, Self)> = Some(|own, other| own.tutorial_seen |= other.tutorial_seen);
}

enum Screen {
    Tutorial {
        tutorial: Box<Tutorial>,
        then: Option<Mode>,
    },
    Play,
    Waiting(waiting::List),
    /// Asks whether to give up the unfinished run at this index, to start a new one of the same kind.
    Question(usize, Box<Order>),
    Lobby(Lobby),
    Roster(Launch),
    Scores(Category),
    Bestiary,
    Programme(Programme),
    Showing(Box<Showing>),
}

/// A new run that the player has asked for.
struct Order {
    launch: Launch,
    /// The replay to race against. If there is none, a daily run races the best run of its day.
    ghost: Option<Reel>,
    seats: Seats,
}

impl From<Launch> for Order {
    fn from(launch: Launch) -> Self {
        Self { launch, ghost: None, seats: Seats::default() }
    }
}

pub struct RekoCabinet {
    /// The stack of open screens. The last is in view, and the menu is shown when there are none.
    screens: Vec<Screen>,
    page: menu::Page,
    runs: Runs,
    progress: Progress,
    attract: Attract,
    records: Derived<Records>,
}

impl RekoCabinet {
    pub fn new(shell: &mut Shell) -> Self {
        Self {
            screens: Vec::new(),
            page: menu::Page::Front,
            runs: Runs::load(&mut shell.archive),
            progress: shell.archive.take(PROGRESS, Some).unwrap_or_default(),
            attract: Attract::new(store::fresh_seed()),
            records: Derived::new(Records::of),
        }
    }

    /// Goes straight to the arena. Resumes an unfinished run that matches the request or, with no request, the last one
    /// played. Otherwise starts a new run, after the tutorial for a newcomer with no request. Other runs are kept.
    pub fn launch(&mut self, request: Option<Launch>, shell: &mut Shell) {
        self.runs.note_current();
        let place = match &request {
            Some(launch) => self.runs.place_of(launch),
            None => self.runs.is_any_waiting().then_some(0),
        };
        if place.is_some_and(|place| self.runs.bring_back(place, &shell.archive).is_some()) {
            self.screens = vec![Screen::Play];
        } else if let Some(launch) = request {
            self.start(launch.into(), shell);
        } else {
            self.new_game(Mode::Classic, shell);
        }
    }

    /// Shows a replay, without entering it in the history.
    pub fn present(&mut self, reel: Reel) {
        self.screens.retain(|screen| matches!(screen, Screen::Programme(_)));
        self.screens.push(Screen::Showing(Box::new(Showing::new(reel))));
    }

    fn race(&mut self, reel: Reel, shell: &mut Shell) {
        let launch = Launch::race(reel.end().setup());
        self.ask_or_start(Order { ghost: Some(reel), ..launch.into() }, shell);
    }

    fn resume(&mut self, place: usize, shell: &Shell) {
        self.screens.clear();
        if let Some(play) = self.runs.bring_back(place, &shell.archive) {
            play.resume(shell);
            self.screens.push(Screen::Play);
        }
    }

    fn new_game(&mut self, mode: Mode, shell: &mut Shell) {
        let launch = Launch::new(mode);
        if self.progress.tutorial_seen && launch.rules().has_roster() {
            let tier = self.progress.tier.min(self.records.get(&shell.archive).tier);
            self.screens =
                vec![Screen::Roster(Launch { characters: [self.progress.character; _], tier, ..launch })];
        } else if self.progress.tutorial_seen {
            self.ask_or_start(launch.into(), shell);
        } else {
            self.screens = vec![Screen::Tutorial { tutorial: Box::default(), then: Some(mode) }];
        }
    }

    fn ask_or_start(&mut self, order: Order, shell: &mut Shell) {
        self.runs.drop_unbegun(&mut shell.archive);
        match self.runs.place_of(&order.launch) {
            Some(place) => self.screens = vec![Screen::Question(place, Box::new(order))],
            None => self.start(order, shell),
        }
    }

    fn start(&mut self, Order { launch, ghost, seats }: Order, shell: &mut Shell) {
        self.runs.drop_unbegun(&mut shell.archive);
        let mut session = Session::new(&launch);
        session.ghost = ghost.map(Ghost::new);
        let setup = session.run.setup();
        session.locked = !self.records.get(&shell.archive).has_open(&setup.characters, setup.tier);
        let category = Category::of(session.run.setup());
        let best = self.records.get(&shell.archive).table(category).next();
        let rival = best.filter(|_| category.day.is_some() && session.ghost.is_none());
        let rival = rival.map(|best| ReplayFetch::of(&shell.archive, &best.id)).unwrap_or_default();
        self.runs.current.insert(Play::new(session, rival)).seat(seats);
        self.screens = vec![Screen::Play];
    }

    fn show_menu(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Exit> {
        let records = self.records.get(&shell.archive);
        let choice = menu::show(ui, shell, self.page, records, &self.runs.summaries(shell))?;
        // Whatever is chosen, the way back is to the front page, where Continue is.
        self.page = menu::Page::Front;
        let screen = match choice {
            Choice::Turn(page) => {
                self.page = page;
                return None;
            }
            Choice::Exit(exit) => return Some(exit),
            Choice::NewGame(mode) => {
                self.new_game(mode, shell);
                return None;
            }
            Choice::Continue => {
                self.resume(0, shell);
                return None;
            }
            Choice::Waiting => Screen::Waiting(waiting::List::default()),
            Choice::CoOp => {
                Screen::Lobby(Lobby::new(Launch { players: 2, ..Launch::new(Mode::Endless) }, shell))
            }
            Choice::Practice => {
                let mode = records.entries.last().map_or(Mode::Classic, |entry| entry.details.mode);
                let first_level = records.reached(Launch::new(mode).rules());
                let assists = self.progress.assists.within_limits();
                Screen::Lobby(Lobby::new(Launch { first_level, assists, ..Launch::new(mode) }, shell))
            }
            Choice::Replays => Screen::Programme(Programme::default()),
            Choice::Scores => {
                let last = self.runs.current.as_ref().map(|play| Category::of(play.session().run.setup()));
                Screen::Scores(last.unwrap_or(Category::plain(Mode::Classic)))
            }
            Choice::Bestiary => Screen::Bestiary,
            Choice::Tutorial => Screen::Tutorial { tutorial: Box::default(), then: None },
        };
        if matches!(screen, Screen::Programme(_) | Screen::Scores(_)) {
            shell.archive.refresh_history();
        }
        self.screens = vec![screen];
        None
    }

    /// Shows the top screen, and starts or resumes a run if that screen asks for it.
    fn show_screen(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Turn> {
        let records = self.records.get(&shell.archive);
        match self.screens.last_mut()? {
            Screen::Scores(category) => {
                return scores::show(ui, shell, records, category).then_some(Turn::Back);
            }
            Screen::Waiting(list) => match list.show(ui, shell, &self.runs.summaries(shell))? {
                waiting::Choice::Continue(place) => self.resume(place, shell),
                waiting::Choice::GiveUp(place) => self.runs.give_up(place, &mut shell.archive),
                waiting::Choice::Back => return Some(Turn::Back),
            },
            &mut Screen::Question(place, _) => {
                let answer = waiting::ask_to_give_up(ui, shell, &self.runs.summaries(shell)[place])?;
                match (answer, self.screens.pop()?) {
                    (widgets::Answer::Keep, _) => self.resume(place, shell),
                    (widgets::Answer::GoAhead, Screen::Question(_, order)) => {
                        self.runs.give_up(place, &mut shell.archive);
                        self.start(*order, shell);
                    }
                    _ => {}
                }
            }
            Screen::Roster(launch) => {
                let Answer::Start = roster::show(ui, shell, records, launch)? else {
                    return Some(Turn::Back);
                };
                let launch = *launch;
                self.progress.character = launch.characters[0];
                self.progress.tier = launch.tier;
                shell.archive.write(PROGRESS, &self.progress);
                self.ask_or_start(launch.into(), shell);
            }
            Screen::Bestiary => return bestiary::show(ui, shell).then_some(Turn::Back),
            Screen::Programme(programme) => return programme.show(ui, shell, records),
            Screen::Showing(showing) => return showing.show(ui, shell),
            Screen::Play => {
                let leave = self.runs.current.as_mut()?.show(ui, shell, records)?;
                return self.leave_play(leave, shell);
            }
            Screen::Lobby(lobby) => {
                let Answer::Start = lobby.show(ui, shell, records)? else { return Some(Turn::Back) };
                let launch = lobby.launch;
                let seats = lobby.seats.clone();
                if launch.players == 1 {
                    self.progress.assists = launch.assists;
                    shell.archive.write(PROGRESS, &self.progress);
                }
                self.ask_or_start(Order { launch, ghost: None, seats }, shell);
            }
            Screen::Tutorial { tutorial, then } => {
                let leave = tutorial.show(ui, shell, records, then.is_some())?;
                let then = *then;
                self.progress.tutorial_seen = true;
                shell.archive.write(PROGRESS, &self.progress);
                let (Leave::NewGame, Some(mode)) = (leave, then) else { return Some(Turn::Back) };
                self.new_game(mode, shell);
            }
        }
        None
    }

    fn leave_play(&mut self, leave: Leave, shell: &mut Shell) -> Option<Turn> {
        self.runs.note_current();
        let play = self.runs.current.as_ref()?;
        let session = play.session();
        match leave {
            Leave::Menu => return Some(Turn::Back),
            Leave::LastDeath => {
                let showing = Showing::at_last_death(Reel::new(Replay::of(&session.run)).ok()?);
                self.screens.push(Screen::Showing(Box::new(showing)));
            }
            Leave::Roster => self.new_game(session.run.rules().mode, shell),
            Leave::NewGame | Leave::Restart => {
                let launch = session.again();
                let ghost = session.ghost.as_ref().filter(|_| launch.seed.is_some());
                let ghost = ghost.and_then(|ghost| Reel::new(ghost.replay().clone()).ok());
                let order = Order { launch, ghost, seats: play.seats() };
                if matches!(leave, Leave::Restart) && session.is_unfinished() {
                    self.runs.give_up(0, &mut shell.archive);
                }
                self.ask_or_start(order, shell);
            }
        }
        None
    }

    /// Adds a replay to the history as a guest's run, unless it is there already, and shows it.
    fn import(&mut self, reel: Reel, shell: &mut Shell) {
        let run = reel.end();
        let record = record_of(run, Moment::now()).filter(|_| !self.records.get(&shell.archive).holds(run));
        let news = if record.is_some() { "reko-imported" } else { "reko-imported-before" };
        shell.notices.inform(Message::new(news).with("score", shell.text.number(run.score().into())));
        if let Some(mut record) = record {
            // The id depends only on the run, so that merging exported histories does not duplicate the record.
            record.id = format!("guest{}{}", run.digest(), run.score());
            record.guest = true;
            record.ranked = reel.replay().ranked && can_be_ranked(run.setup());
            shell.archive.conclude(record, &ReplayFile(reel.replay().clone()));
        }
        self.present(reel);
    }

    fn in_view(&self) -> Option<&Play> {
        match self.screens.last()? {
            Screen::Play => self.runs.current.as_ref(),
            Screen::Tutorial { tutorial, .. } => Some(&tutorial.play),
            _ => None,
        }
    }
}

impl Cabinet for RekoCabinet {
    fn id(&self) -> &'static str {
        ID
    }

    fn poster(&mut self, shell: &Shell) -> Poster {
        let text = &shell.text;
        let records = self.records.get(&shell.archive);
        let best = [Mode::Classic, Mode::Endless].map(|mode| records.best(Category::plain(mode)));
        let best = best.into_iter().flatten().max().map_or(Message::new("reko-no-best"), |score| {
            Message::new("reko-poster-best").with("score", text.number(score.into()))
        });
        Poster {
            title: "REKO".to_owned(),
            pitch: text.get("reko-pitch"),
            best: text.say(&best),
            accent: look::MARQUEE,
            unfinished: self.runs.count(),
            has_new_daily: !records.has_played(Day::today())
                && self.runs.place_of(&Launch::new(Mode::Daily)).is_none(),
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
        if self.screens.is_empty() {
            return self.show_menu(ui, shell);
        }
        match self.show_screen(ui, shell)? {
            Turn::Back => drop(self.screens.pop()),
            Turn::Watch(reel) => self.present(*reel),
            Turn::Retry(run) => {
                self.runs.drop_unbegun(&mut shell.archive);
                self.runs
                    .current
                    .insert(Play::new(Session::retrying(*run), ReplayFetch::default()))
                    .resume(shell);
                self.screens = vec![Screen::Play];
            }
            Turn::Race(reel) => self.race(*reel, shell),
        }
        None
    }

    fn recognises(&self, opened: &OpenedFile) -> bool {
        opened
            .contents
            .as_ref()
            .is_ok_and(|bytes| files::is_replay(bytes) || daily::invitation_in(bytes).is_some())
    }

    fn open(&mut self, OpenedFile { name, contents, .. }: &OpenedFile, shell: &mut Shell) -> bool {
        self.suspend(shell);
        if let Some(day) = contents.as_deref().ok().and_then(daily::invitation_in) {
            self.launch(Some(Launch { seed: Some(day.number().into()), ..Launch::new(Mode::Daily) }), shell);
            return true;
        }
        let failure = |cause| Message::new("not-opened").with("name", name).because(cause);
        let reel = contents
            .as_ref()
            .map_err(|fault| fault.clone().into())
            .and_then(|bytes| files::read_replay(bytes));
        reel.map_err(|cause| shell.notices.warn(failure(cause))).map(|reel| self.import(reel, shell)).is_ok()
    }

    fn suspend(&mut self, shell: &mut Shell) {
        if let Some(play) = &mut self.runs.current {
            play.pause(shell);
        }
        self.runs.note_current();
    }

    fn screen(&self) -> &'static str {
        match self.screens.last() {
            None => "menu",
            Some(Screen::Tutorial { .. }) => "tutorial",
            Some(Screen::Play) => "play",
            Some(Screen::Waiting(_)) => "waiting",
            Some(Screen::Question(..)) => "question",
            Some(Screen::Lobby(_)) => "lobby",
            Some(Screen::Roster(_)) => "roster",
            Some(Screen::Scores(_)) => "scores",
            Some(Screen::Bestiary) => "enemies",
            Some(Screen::Programme(_)) => "replays",
            Some(Screen::Showing(_)) => "theatre",
        }
    }

    fn paused(&self) -> bool {
        match self.screens.last() {
            Some(Screen::Showing(showing)) => !showing.is_playing(),
            _ => self.in_view().is_some_and(Play::is_paused),
        }
    }

    fn game_in_view(&self) -> Option<&str> {
        let session = self.in_view()?.session();
        session.is_unfinished().then_some(&session.id)
    }

    fn observation(&self) -> serde_json::Value {
        let run = match self.screens.last() {
            Some(Screen::Showing(showing)) => Some(showing.run()),
            _ => self.in_view().map(|play| &play.session().run),
        };
        store::to_json(&run.map(Game::observe))
    }

    fn dress(&self, ui: &mut Ui) {
        look::PALETTE.apply(ui);
    }

    fn ranked(&mut self) -> Option<&mut dyn Ranked> {
        Some(self)
    }
}

impl Ranked for RekoCabinet {
    fn all_time_tables(&self, text: &Text) -> Vec<(String, String)> {
        tables::all_time(text)
    }

    fn entries(&mut self, shell: &Shell) -> Vec<(String, String)> {
        tables::entries(self.records.get(&shell.archive))
    }

    fn score(&self, text: &Text, score: u64) -> String {
        text.number(score)
    }

    fn show_run(&mut self, replay: &[u8], races: bool, shell: &mut Shell) -> Result<(), Message> {
        let reel = files::read_replay(replay)?;
        self.screens.clear();
        if races {
            self.race(reel, shell);
        } else {
            self.present(reel);
        }
        Ok(())
    }
}
