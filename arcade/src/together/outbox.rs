//! Sends the player's best runs to one server. It keeps no queue: what is due follows from the history, so a run that
//! was finished offline, or in another window, goes when it can.

use std::collections::BTreeSet;

use arcade_ui::{Cabinet, Message, Shell};
use store::Fetch;

use super::address::Server;
use super::api::{Call, Failure};
use super::profile::{Account, Profile};

const FIRST_WAIT_SECONDS: f64 = 15.0;
const LONGEST_WAIT_SECONDS: f64 = 600.0;

pub(super) struct Outbox {
    pub server: Server,
    /// The records that are due, and the history's revision and the token for which they were worked out.
    due: Vec<String>,
    known: Option<(u64, String)>,
    /// The first of those, being read or being sent.
    fetch: Option<Fetch>,
    call: Option<Call>,
    retry_at: f64,
    wait: f64,
    /// Why the last attempt failed.
    pub trouble: Option<Message>,
    /// What the player has yet to be told.
    entered: u64,
    warnings: Vec<Message>,
    /// Counts the runs that have gone in, so that a table in view knows when it is stale.
    pub revision: u64,
}

fn due(account: &Account, cabinets: &mut [Box<dyn Cabinet>], shell: &Shell) -> Vec<String> {
    let mut due = Vec::new();
    for ranked in cabinets.iter_mut().filter_map(|cabinet| cabinet.ranked()) {
        let mut tables = BTreeSet::new();
        for (table, id) in ranked.entries(shell) {
            if !account.refused.contains(&id) && tables.insert(table) && !account.entered.contains(&id) {
                due.push(id);
            }
        }
    }
    due
}

impl Outbox {
    pub(super) fn new(server: Server) -> Self {
        Self {
            server,
            due: Vec::new(),
            known: None,
            fetch: None,
            call: None,
            retry_at: 0.0,
            wait: 0.0,
            trouble: None,
            entered: 0,
            warnings: Vec::new(),
            revision: 0,
        }
    }

    pub(super) fn waiting(&self) -> usize {
        self.due.len()
    }

    pub(super) fn try_again(&mut self) {
        self.retry_at = 0.0;
    }

    pub(super) fn keep_up(
        &mut self,
        ctx: &egui::Context,
        shell: &mut Shell,
        profile: &mut Profile,
        cabinets: &mut [Box<dyn Cabinet>],
    ) {
        let token = profile.account(&self.server).map(|account| account.token.as_str());
        if self.known.as_ref().is_some_and(|(_, known)| Some(known.as_str()) != token) {
            *self = Self {
                warnings: std::mem::take(&mut self.warnings),
                revision: self.revision + 1,
                ..Self::new(self.server.clone())
            };
        }
        let Some(account) = profile.account(&self.server) else { return };
        if let Some(outcome) = Call::finish(&mut self.call) {
            self.settle(outcome.map(drop), shell, profile);
            ctx.request_repaint();
        } else if let Some(answer) = self.fetch.as_ref().and_then(Fetch::answer).cloned() {
            self.fetch = None;
            match answer {
                Ok(Some(replay)) => {
                    self.call = Some(Call::new(
                        shell,
                        &self.server,
                        ("POST", "/api/runs"),
                        Some(&account.token),
                        replay,
                    ))
                }
                // Runs that were played before replays were kept have none.
                Ok(None) => self.conclude(false, shell, profile),
                Err(fault) => self.put_off(fault.into(), shell.now),
            }
            ctx.request_repaint();
        } else if self.fetch.is_none() && self.call.is_none() {
            let revision = shell.archive.revision();
            if self.known.as_ref().is_none_or(|&(known, _)| known != revision) {
                self.due = due(account, cabinets, shell);
                self.due.retain(|id| store::replay_name(id).is_some());
                self.known = Some((revision, account.token.clone()));
            }
            match self.due.first().and_then(|id| store::replay_name(id)) {
                Some(name) if shell.now >= self.retry_at => self.fetch = Some(shell.archive.fetch(&name)),
                Some(_) => ctx.request_repaint_after_secs((self.retry_at - shell.now) as f32),
                None => {}
            }
        }
    }

    fn settle(&mut self, outcome: Result<(), Failure>, shell: &Shell, profile: &mut Profile) {
        match outcome {
            Ok(()) => {
                self.entered += 1;
                self.revision += 1;
                self.conclude(true, shell, profile);
            }
            // It has been sent from another device, or by another of its team.
            Err(Failure { status: Some(409), .. }) => self.conclude(true, shell, profile),
            Err(Failure { status: Some(413 | 422), message }) => {
                self.warnings.push(Message::new("tables-run-refused").because(message));
                self.conclude(false, shell, profile);
            }
            Err(Failure { status: Some(401), .. }) => {
                self.put_off(Message::new("account-unknown"), shell.now)
            }
            Err(failure) => self.put_off(failure.message, shell.now),
        }
    }

    fn conclude(&mut self, is_entered: bool, shell: &Shell, profile: &mut Profile) {
        let id = self.due.remove(0);
        profile.change_account(&self.server, &shell.archive, |account| {
            let settled = if is_entered { &mut account.entered } else { &mut account.refused };
            settled.insert(id);
        });
        self.trouble = None;
        self.wait = 0.0;
        // The next best of a table takes the place of one that was refused.
        if let Some((revision, _)) = self.known.as_mut().filter(|_| !is_entered) {
            *revision = u64::MAX;
        }
    }

    fn put_off(&mut self, cause: Message, now: f64) {
        self.trouble = Some(cause);
        self.wait = (2.0 * self.wait).clamp(FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS);
        self.retry_at = now + self.wait;
    }

    /// Call when a notice would not be in the player's way.
    pub(super) fn tell(&mut self, shell: &mut Shell) {
        if self.entered > 0 && (self.due.is_empty() || self.trouble.is_some()) {
            shell.notices.inform(Message::new("tables-entered").counting(std::mem::take(&mut self.entered)));
        }
        for warning in self.warnings.drain(..) {
            shell.notices.warn(warning);
        }
    }
}
