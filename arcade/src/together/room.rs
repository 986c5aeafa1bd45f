//! A room that the player is in: what the server has said of it, and its round. It goes on while other screens are in view.

use arcade_ui::{Message, Shell};
use protocol::{Key, Lobby, Member, Refusal, Signal, Stance, ToClient, ToServer};
use reko_ui::Crew;
use serde_json::{Value, json};

use super::connection::Connection;

const SIGNAL_SECONDS: f64 = 4.0;

pub(super) enum Play {
    Reko(Box<reko_ui::RoomPlay>),
    Mines(Box<mines_ui::RoomPlay>),
}

pub(super) struct Room {
    pub connection: Connection,
    pub lobby: Lobby,
    pub crew: Crew,
    /// Recent signals: who gave each, and until when it is shown.
    pub signals: Vec<(String, Signal, f64)>,
    pub play: Option<Play>,
    /// Whether the round is in view, and not the lobby.
    pub shows_play: bool,
    /// A key that has yet to be stored.
    pub new_key: Option<Key>,
    member: Option<u32>,
    /// The round's number, and its seats' names.
    round: Option<(u32, Vec<String>)>,
    /// Whether to turn to the round as soon as it can be shown.
    turns_to_play: bool,
    /// Whether a frame has passed since the welcome, so that a round that is announced has just begun.
    has_settled: bool,
}

impl Room {
    pub(super) fn new(connection: Connection) -> Self {
        Self {
            connection,
            lobby: Lobby::default(),
            crew: Crew::default(),
            signals: Vec::new(),
            play: None,
            shows_play: false,
            new_key: None,
            member: None,
            round: None,
            turns_to_play: false,
            has_settled: false,
        }
    }

    /// `None` until the room has been entered.
    pub(super) fn me(&self) -> Option<&Member> {
        self.lobby.members.iter().find(|member| Some(member.id) == self.member)
    }

    pub(super) fn stand(&mut self, stance: Stance) {
        self.connection.send(&ToServer::Stand { stance, crew: self.crew.characters().to_vec() });
    }

    /// Takes in what the server has said. An error is the end of the room.
    pub(super) fn keep_up(
        &mut self,
        ctx: &egui::Context,
        shell: &mut Shell,
        is_in_view: bool,
    ) -> Result<(), Message> {
        while let Some(message) = self.connection.receive(shell)? {
            self.hear(message, shell, is_in_view)
                .ok_or_else(|| self.connection.cause(Refusal::OtherVersion))?;
        }
        if let Some(Play::Reko(play)) = &mut self.play {
            play.keep_up(ctx, shell).map_err(|_| self.connection.cause(Refusal::OtherVersion))?;
        }
        self.send_reports();
        self.signals.retain(|&(.., until)| shell.now < until);
        self.has_settled = self.me().is_some();
        ctx.request_repaint_after_secs(if self.connection.is_in() { 1.0 } else { 0.25 });
        Ok(())
    }

    /// `None` if the message makes no sense to this version.
    fn hear(&mut self, message: ToClient, shell: &mut Shell, is_in_view: bool) -> Option<()> {
        let name = |name: &str| store::contained(name, protocol::NAME_LETTERS);
        let names = || self.round.as_ref().map(|(_, names)| names.clone());
        match (message, &mut self.play) {
            (ToClient::Welcome { key, member, .. }, _) => {
                self.member = Some(member);
                self.new_key = Some(key);
            }
            (ToClient::Lobby(mut lobby), _) => {
                lobby.members.truncate(protocol::MOST_MEMBERS);
                for member in &mut lobby.members {
                    member.name = name(&member.name);
                }
                self.lobby = lobby;
            }
            (ToClient::Signal { member, signal }, _) => {
                let giver = self.lobby.members.iter().find(|known| known.id == member);
                let giver = giver.map(|giver| giver.name.clone()).unwrap_or_default();
                self.signals.retain(|(earlier, ..)| *earlier != giver);
                self.signals.push((giver, signal, shell.now + SIGNAL_SECONDS));
            }
            (ToClient::Round { number, names }, _) => {
                if self.round.as_ref().is_none_or(|&(known, _)| known != number) {
                    self.close_play(shell);
                    self.turns_to_play = self.has_settled || self.me().is_some_and(|me| me.is_playing);
                    self.round = Some((number, names.iter().map(|given| name(given)).collect()));
                }
            }
            (ToClient::Reko(update), Some(Play::Reko(play))) => play.hear(update, shell).ok()?,
            (ToClient::Mines(update), Some(Play::Mines(play))) => {
                play.hear(update, is_in_view && self.shows_play, shell).ok()?
            }
            (ToClient::Reko(reko_rules::online::Update::Log(log)), None) => {
                self.begin(Play::Reko(Box::new(reko_ui::RoomPlay::new(log, names()?).ok()?)))
            }
            (ToClient::Mines(update), None) => {
                self.begin(Play::Mines(Box::new(mines_ui::RoomPlay::new(&update, names()?).ok()?)))
            }
            (ToClient::Reko(_) | ToClient::Mines(_), _) => return None,
        }
        Some(())
    }

    fn begin(&mut self, play: Play) {
        self.play = Some(play);
        self.shows_play = self.turns_to_play;
    }

    pub(super) fn send_reports(&mut self) {
        let reports: Vec<ToServer> = match &mut self.play {
            Some(Play::Reko(play)) => play.take_reports().into_iter().map(ToServer::Reko).collect(),
            Some(Play::Mines(play)) => play.take_reports().into_iter().map(ToServer::Mines).collect(),
            None => Vec::new(),
        };
        for report in &reports {
            self.connection.send(report);
        }
    }

    /// Forgets the round. What the player has played of a run goes into their history.
    pub(super) fn close_play(&mut self, shell: &mut Shell) {
        if let Some(Play::Reko(mut play)) = self.play.take() {
            play.close(shell);
        }
        self.shows_play = false;
    }

    pub(super) fn play_in_view(&self) -> Option<&Play> {
        self.play.as_ref().filter(|_| self.shows_play)
    }

    /// What `window.pelihalli.state()` says of the room.
    pub(super) fn state(&self) -> Value {
        let member = |member: &Member| json!({ "name": member.name, "present": member.is_present, "ready": member.stance == Stance::Ready });
        json!({
            "code": self.connection.code.map(|code| code.to_string()),
            "connected": self.connection.is_in(),
            "members": self.lobby.members.iter().map(member).collect::<Vec<_>>(),
        })
    }
}
