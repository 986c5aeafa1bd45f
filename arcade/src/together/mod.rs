//! Playing on a server: rooms, tables, and the way between their screens. No server is contacted until the player has chosen one.

mod account;
mod address;
mod api;
mod connection;
mod home;
mod lobby;
mod outbox;
mod profile;
mod room;
mod signals;
mod tables;

use arcade_ui::theme::{self, HALL, INK};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Cabinet, Message, Shell};
use egui::Ui;
use protocol::{Code, ToServer};
use serde_json::Value;
use store::Day;

use account::AccountScreen;
pub use address::Invitation;
use address::{Server, Target};
use connection::Connection;
use home::Home;
use outbox::Outbox;
pub(crate) use profile::KIND;
use profile::Profile;
use room::{Play, Room};
use tables::Tables;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    /// Or the room, while the player is in one.
    Home,
    Tables,
    Account,
}

pub(crate) enum Leave {
    Back,
    /// The cabinet at this index has a run from a table to show.
    Cabinet(usize),
}

pub(crate) struct Together {
    profile: Profile,
    page: Page,
    home: Home,
    room: Option<Room>,
    tables: Tables,
    account: AccountScreen,
    outboxes: Vec<Outbox>,
}

impl Together {
    pub(crate) fn new(shell: &mut Shell) -> Self {
        let profile = Profile::load(&mut shell.archive);
        let mut home = Home::new(&profile);
        if let Some((server, code, day)) = &profile.room
            && let Some(code) = Code::read(code)
            && day.next() >= Some(Day::today())
        {
            home.offer(&Invitation { target: Target::Room(code), server: Some(server.clone()) });
        }
        Self {
            profile,
            page: Page::Home,
            home,
            room: None,
            tables: Tables::default(),
            account: AccountScreen::default(),
            outboxes: Vec::new(),
        }
    }

    /// Reads the profile again, after an import.
    pub(crate) fn reload(&mut self, shell: &mut Shell) {
        *self = Self { room: self.room.take(), ..Self::new(shell) };
    }

    /// Follows the link that the program was started with. It asks first if the player has no name yet, or if a page
    /// was sent to a server that the player has had nothing to do with.
    pub(crate) fn launch(&mut self, mut invitation: Invitation, shell: &mut Shell) {
        let page = shell.host.address().map(|page| Server::read(&page));
        invitation.server = invitation.server.or(page.clone().unwrap_or_else(|| self.profile.server.clone()));
        self.offer(&invitation);
        let last = self.profile.room.as_ref().map(|(server, ..)| server);
        let is_known = |server: &Server| {
            page.as_ref().is_none_or(|page| {
                [page.as_ref(), self.profile.server.as_ref(), last].contains(&Some(server))
            })
        };
        if let (Some(server), Target::Room(code)) = (invitation.server.filter(is_known), invitation.target)
            && protocol::name(&self.profile.name).is_some()
        {
            self.enter(server, Some(code));
        }
    }

    /// Puts an invitation in the form. Returns false if the player is in a room already.
    pub(crate) fn offer(&mut self, invitation: &Invitation) -> bool {
        if self.room.is_none() {
            self.home.offer(invitation);
            self.page = Page::Home;
        }
        self.room.is_none()
    }

    fn enter(&mut self, server: Server, code: Option<Code>) {
        let keys = code.map(|code| self.profile.keys_to(code)).unwrap_or_default();
        self.room = Some(Room::new(Connection::new(server, code, &self.profile.name, keys)));
    }

    /// Ends the stay in a room. With `is_gone` there is nothing to come back to.
    fn leave(&mut self, is_gone: bool, shell: &mut Shell) {
        if let Some(mut room) = self.room.take() {
            room.close_play(shell);
        }
        if is_gone {
            self.home.forget_invitation();
            self.profile.room = None;
            self.profile.save(&shell.archive);
        }
    }

    /// Call in each frame, whatever is in view. `is_busy` says that the player is at a game of their own, which a notice would move.
    pub(crate) fn keep_up(
        &mut self,
        ctx: &egui::Context,
        shell: &mut Shell,
        cabinets: &mut [Box<dyn Cabinet>],
        is_in_view: bool,
        is_busy: bool,
    ) {
        if let Some(account::Choice::Entered(group)) = self.account.keep_up(shell, &mut self.profile) {
            self.tables.refresh(Some(group));
            self.page = if self.page == Page::Account { Page::Tables } else { self.page };
        }
        self.send_runs(
            ctx,
            shell,
            cabinets,
            is_busy || is_in_view && self.room.as_ref().is_some_and(|room| room.shows_play),
        );
        let Some(room) = &mut self.room else { return };
        let kept_up = room.keep_up(ctx, shell, is_in_view);
        if let (Some(key), Some(code)) = (room.new_key.take(), room.connection.code) {
            self.profile.note_seat(code.to_string(), key);
            self.profile.room = Some((room.connection.server.clone(), code.to_string(), Day::today()));
            self.profile.server.get_or_insert_with(|| room.connection.server.clone());
            self.profile.save(&shell.archive);
        }
        if let Err(cause) = kept_up {
            let was_in = room.me().is_some();
            let is_gone = cause == room.connection.cause(protocol::Refusal::NoSuchRoom);
            // A mistyped code stays in the form, to be mended.
            self.leave(was_in, shell);
            if is_gone && self.profile.room.take().is_some() {
                self.profile.save(&shell.archive);
            }
            if !is_in_view {
                shell.notices.warn(cause.clone());
            }
            self.home.trouble = Some(cause);
        }
    }

    fn send_runs(
        &mut self,
        ctx: &egui::Context,
        shell: &mut Shell,
        cabinets: &mut [Box<dyn Cabinet>],
        is_busy: bool,
    ) {
        for server in self.profile.servers() {
            if self.outboxes.iter().all(|outbox| outbox.server != server) {
                self.outboxes.push(Outbox::new(server));
            }
        }
        for outbox in &mut self.outboxes {
            outbox.keep_up(ctx, shell, &mut self.profile, cabinets);
            if !is_busy {
                outbox.tell(shell);
            }
        }
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        cabinets: &mut [Box<dyn Cabinet>],
    ) -> Option<Leave> {
        if self.room.as_ref().and_then(Room::play_in_view).is_none() {
            HALL.apply(ui);
            crate::hall::paint_room(ui);
        }
        match (self.page, self.profile.server.clone()) {
            _ if self.room.is_some() => return self.show_room(ui, shell, cabinets),
            (Page::Tables, Some(server)) => {
                let outbox = self.outboxes.iter().find(|outbox| outbox.server == server);
                match self.tables.show(
                    ui,
                    shell,
                    (&server, self.profile.account(&server)),
                    outbox,
                    cabinets,
                )? {
                    tables::Choice::Back => self.page = Page::Home,
                    tables::Choice::Account => self.page = Page::Account,
                    tables::Choice::Cabinet(index) => return Some(Leave::Cabinet(index)),
                }
            }
            (Page::Account, Some(server)) => {
                self.account.show(ui, shell, &server, &self.profile)?;
                self.open_tables();
            }
            _ => return self.show_home(ui, shell),
        }
        None
    }

    fn open_tables(&mut self) {
        self.page = Page::Tables;
        self.tables.refresh(None);
        for outbox in &mut self.outboxes {
            outbox.try_again();
        }
    }

    fn show_home(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Leave> {
        let choice = self.home.show(ui, shell)?;
        self.profile.name.clone_from(&self.home.name);
        match choice {
            home::Choice::Back => return Some(Leave::Back),

            home::Choice::Join(server, Target::Room(code)) => self.enter(server, Some(code)),
            home::Choice::Make(server) => {
                self.profile.server = Some(server.clone());
                self.enter(server, None);
            }
            home::Choice::Join(server, Target::Group(code)) => {
                self.profile.server = Some(server);
                self.home.forget_invitation();
                self.account = AccountScreen::invited(code);
                self.page = Page::Account;
            }
            home::Choice::Tables(server) => {
                self.profile.server = Some(server);
                self.open_tables();
            }
        }
        self.profile.save(&shell.archive);
        None
    }

    fn show_room(&mut self, ui: &mut Ui, shell: &mut Shell, cabinets: &[Box<dyn Cabinet>]) -> Option<Leave> {
        let room = self.room.as_mut()?;
        signals::read_keys(shell, room);
        if let Some(play) = room.play.as_mut().filter(|_| room.shows_play) {
            let id = if matches!(play, Play::Reko(_)) { reko_rules::ID } else { mines_rules::ID };
            cabinets.iter().find(|cabinet| cabinet.id() == id)?.dress(ui);
            room.shows_play = !match play {
                Play::Reko(play) => play.show(ui, shell, &mut room.crew),
                Play::Mines(play) => play.show(ui, shell),
            };
            room.send_reports();
            signals::paint_news(ui, shell, room);
        } else if room.me().is_none() {
            if show_joining(ui, shell, &room.connection.server) {
                self.leave(false, shell);
            }
        } else if lobby::show(ui, shell, room)? == lobby::Leave::Back {
            return Some(Leave::Back);
        } else {
            room.connection.send(&ToServer::Leave);
            self.leave(true, shell);
        }
        None
    }

    /// What the hall's button says under its name.
    pub(crate) fn news(&self) -> Option<Message> {
        let Some(room) = &self.room else {
            return self.home.has_invitation().then(|| Message::new("together-rejoin"));
        };
        let present = room.lobby.members.iter().filter(|member| member.is_present);
        Some(Message::new("together-in-room").counting(present.count() as u64))
    }

    pub(crate) fn screen(&self) -> &'static str {
        match (&self.room, self.page) {
            (Some(room), _) => match room.play_in_view() {
                Some(Play::Reko(_)) => "room-reko",
                Some(Play::Mines(_)) => "room-mines",
                None if room.me().is_some() => "room-lobby",
                None => "room-joining",
            },
            (None, Page::Home) => "together",
            (None, Page::Tables) => "together-tables",
            (None, Page::Account) => "together-identity",
        }
    }

    pub(crate) fn holds_still(&self) -> bool {
        self.screen() == "room-mines" && self.room.as_ref().and_then(Room::me).is_some_and(|me| me.is_playing)
    }

    pub(crate) fn paused(&self) -> bool {
        matches!(self.room.as_ref().and_then(Room::play_in_view), Some(Play::Reko(play)) if play.is_paused())
    }

    pub(crate) fn observation(&self) -> Value {
        match self.room.as_ref().and_then(Room::play_in_view) {
            Some(Play::Reko(play)) => play.observation(),
            Some(Play::Mines(play)) => play.observation(),
            None => Value::Null,
        }
    }

    pub(crate) fn room_state(&self) -> Option<Value> {
        self.room.as_ref().map(Room::state)
    }

    /// The query with which a reload comes back to the room.
    pub(crate) fn query(&self, shell: &Shell) -> Option<String> {
        let connection = &self.room.as_ref()?.connection;
        Some(Target::Room(connection.code?).query(&connection.server, shell.host.address().as_deref()))
    }
}

/// Returns whether the player has given up waiting.
fn show_joining(ui: &mut Ui, shell: &Shell, server: &Server) -> bool {
    widgets::page(ui, 440.0, |ui| {
        widgets::centred(
            ui,
            shell.text.say(&Message::new("room-joining").with("server", server.label())),
            theme::bold(18.0),
            INK,
        );
        ui.add(Button::new(shell.text.get("back")).primary(true).wide()).clicked()
    }) || widgets::backing_out(ui, shell)
}
