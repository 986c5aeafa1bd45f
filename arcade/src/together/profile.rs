//! What is stored of playing together: the player's name and server, their identities, and the keys to their seats.

use std::collections::{BTreeMap, BTreeSet};

use protocol::{Code, Key};
use serde::{Deserialize, Serialize};
use store::{Archive, Day, Document, Stamp};

use super::address::Server;

const PROFILE: &str = "together.json";
pub(crate) const KIND: store::Kind = store::Kind::of::<Profile>(PROFILE);
const MOST_SEATS: usize = 16;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Profile {
    pub name: String,
    pub server: Option<Server>,
    /// The room that the player was last in, unless they have left it, and the day.
    pub room: Option<(Server, String, Day)>,
    /// Rooms' codes, each with a key to a seat, the oldest first.
    seats: Vec<(String, Key)>,
    accounts: BTreeMap<Server, Account>,
}

/// Who the player is in a server's tables.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Account {
    /// Empty once it has been deleted, so that an older copy of the file cannot bring it back.
    pub token: String,
    pub player: String,
    pub name: String,
    pub groups: Vec<String>,
    /// The ids of the records that the server has, and of those that it will not take.
    pub entered: BTreeSet<String>,
    pub refused: BTreeSet<String>,
    pub changed: Stamp,
}

impl Document for Profile {
    const VERSION: u32 = 1;
    const LARGEST: usize = 16 << 20;
    const ABSORB: Option<fn(&mut Self, Self)> = Some(Self::absorb);
}

impl Profile {
    pub(super) fn load(archive: &mut Archive) -> Self {
        archive.take(PROFILE, Some).unwrap_or_default()
    }

    pub(super) fn save(&self, archive: &Archive) {
        archive.write(PROFILE, self);
    }

    fn absorb(&mut self, other: Self) {
        if self.name.is_empty() {
            self.name = other.name;
        }
        self.server = self.server.take().or(other.server);
        let own_seats = std::mem::replace(&mut self.seats, other.seats);
        for (code, key) in own_seats {
            self.note_seat(code, key);
        }
        for (server, mut theirs) in other.accounts {
            let own = self.accounts.entry(server).or_default();
            if theirs.changed > own.changed {
                std::mem::swap(own, &mut theirs);
            }
            if theirs.token == own.token {
                own.entered.append(&mut theirs.entered);
                own.refused.append(&mut theirs.refused);
            }
        }
    }

    pub(super) fn keys_to(&self, code: Code) -> Vec<Key> {
        let code = code.to_string();
        self.seats.iter().filter(|(room, _)| *room == code).map(|&(_, key)| key).collect()
    }

    pub(super) fn note_seat(&mut self, code: String, key: Key) {
        self.seats.retain(|&(_, known)| known != key);
        self.seats.push((code, key));
        self.seats.drain(..self.seats.len().saturating_sub(MOST_SEATS));
    }

    pub(super) fn account(&self, server: &Server) -> Option<&Account> {
        self.accounts.get(server).filter(|account| !account.token.is_empty())
    }

    /// The servers in whose tables the player takes part, or has.
    pub(super) fn servers(&self) -> Vec<Server> {
        self.accounts.keys().cloned().collect()
    }

    /// Changes and stores the identity on `server`.
    pub(super) fn change_account(
        &mut self,
        server: &Server,
        archive: &Archive,
        change: impl FnOnce(&mut Account),
    ) {
        let account = self.accounts.entry(server.clone()).or_default();
        let before = account.clone();
        change(account);
        // A window that has only sent a run must not undo another's change of groups.
        if (&account.token, &account.groups) != (&before.token, &before.groups) {
            account.changed = Stamp::after(before.changed);
        }
        self.save(archive);
    }
}
