//! The player's identity in a server's tables: making it, moving it, deleting it, and their groups of friends.

use arcade_ui::theme::{self, BAD, DIM, HALL, INK};
use arcade_ui::widgets::{self, Answer, Button, Icon};
use arcade_ui::{Message, Shell};
use egui::Ui;

use super::address::{Invitation, Server, Target, secret};
use super::api::{Call, Failure, json};
use super::profile::{Account, Profile};
use super::tables::group_name;

#[derive(Clone, PartialEq)]
enum Errand {
    Register,
    /// Takes over the identity that has this token and these groups.
    Adopt(String, Vec<String>),
    Delete,
    Found,
    Join(String),
    Leave(String),
}

pub(super) enum Choice {
    Back,
    /// The player has just come into this group.
    Entered(String),
}

#[derive(Default)]
pub(super) struct AccountScreen {
    /// A key or a group's code, as it is typed.
    typed: String,
    /// A group to join as soon as there is an identity.
    invited_to: Option<String>,
    errand: Option<Errand>,
    call: Option<Call>,
    trouble: Option<Message>,
    asks_to_delete: bool,
}

/// A key is the token and the groups' codes, since a server knows those only by their hashes.
fn read_key(typed: &str) -> Option<Errand> {
    let mut parts = typed.split('.').map(secret).collect::<Option<Vec<String>>>()?;
    Some(Errand::Adopt(parts.remove(0), parts))
}

impl AccountScreen {
    pub(super) fn invited(group: String) -> Self {
        Self { invited_to: Some(group), ..Self::default() }
    }

    fn start(&mut self, errand: Errand, shell: &mut Shell, server: &Server, profile: &Profile) {
        let mut token = profile.account(server).map(|account| account.token.as_str());
        let mut body = Vec::new();
        let (method, path) = match &errand {
            Errand::Register => {
                body = serde_json::json!({ "name": profile.name }).to_string().into_bytes();
                ("POST", "/api/players".to_owned())
            }
            Errand::Adopt(other, _) => {
                token = Some(other);
                ("GET", "/api/players/me".to_owned())
            }
            Errand::Delete => ("DELETE", "/api/players/me".to_owned()),
            Errand::Found => ("POST", "/api/groups".to_owned()),
            Errand::Join(code) => ("PUT", format!("/api/groups/{code}/me")),
            Errand::Leave(code) => ("DELETE", format!("/api/groups/{code}/me")),
        };
        self.call = Some(Call::new(shell, server, (method, &path), token, body));
        self.errand = Some(errand);
        self.trouble = None;
    }

    /// Stores what a request has brought. It is called even when the screen is not in view, or a token could be lost.
    pub(super) fn keep_up(&mut self, shell: &mut Shell, profile: &mut Profile) -> Option<Choice> {
        let server = self.call.as_ref()?.server.clone();
        let outcome = Call::finish(&mut self.call)?;
        let errand = self.errand.take()?;
        let answer = match outcome {
            Ok(body) => json(&body),
            // The operator has removed it, or another device has.
            Err(Failure { status: Some(401), .. }) if errand == Errand::Delete => serde_json::Value::Null,
            Err(failure) => {
                self.trouble = Some(match (failure.status, errand) {
                    (Some(401), Errand::Adopt(..)) => Message::new("account-key-unknown"),
                    (Some(401), _) => Message::new("account-unknown"),
                    (Some(404), Errand::Join(_)) => Message::new("group-unknown"),
                    _ => failure.message,
                });
                return None;
            }
        };
        let field = |name: &str| answer[name].as_str().and_then(secret).unwrap_or_default();
        let name = store::contained(answer["name"].as_str().unwrap_or_default(), protocol::NAME_LETTERS);
        let identity =
            |token, groups| Account { token, groups, player: field("player"), name, ..Account::default() };
        let mut choice = None;
        profile.change_account(&server, &shell.archive, |account| match errand {
            Errand::Register => *account = identity(field("token"), Vec::new()),
            Errand::Adopt(token, groups) => *account = identity(token, groups),
            Errand::Delete => *account = Account::default(),
            Errand::Found => account.groups.push(field("code")),
            Errand::Join(code) => {
                account.groups.retain(|known| *known != code);
                account.groups.push(code.clone());
                choice = Some(Choice::Entered(code));
            }
            Errand::Leave(code) => account.groups.retain(|known| *known != code),
        });
        self.typed.clear();
        choice
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        server: &Server,
        profile: &Profile,
    ) -> Option<Choice> {
        let mut errand = None;
        let mut goes_back = false;
        if self.asks_to_delete {
            let text = &shell.text;
            let about = text.say(&Message::new("account-delete-note").with("server", server.label()));
            let delete = Button::new(text.get("account-delete"));
            let answer = widgets::ask(ui, shell, &text.get("account-delete-question"), &about, None, delete)?;
            self.asks_to_delete = false;
            errand = (answer == Answer::GoAhead).then_some(Errand::Delete);
            ui.ctx().request_repaint();
        } else {
            // The page is another one once there is an identity, so that a second press cannot land on it.
            let page = |ui: &mut Ui| {
                goes_back = widgets::header(ui, shell, &shell.text.get("account"), |_| {});
                errand = match profile.account(server) {
                    Some(account) => self.show_identity(ui, shell, server, account),
                    None => self.show_entrance(ui, shell, server, &profile.name),
                };
                if let Some(trouble) = &self.trouble {
                    widgets::make_live(&widgets::paragraph(
                        ui,
                        shell.text.say(trouble),
                        theme::bold(16.0),
                        BAD,
                    ));
                }
            };
            ui.push_id(profile.account(server).is_some(), |ui| widgets::page(ui, 560.0, page));
        }
        if self.call.is_none() {
            let invitation = self.invited_to.take_if(|_| profile.account(server).is_some()).map(Errand::Join);
            if let Some(errand) = invitation.or(errand) {
                self.start(errand, shell, server, profile);
            }
        }
        goes_back.then_some(Choice::Back)
    }

    fn show_entrance(&mut self, ui: &mut Ui, shell: &Shell, server: &Server, name: &str) -> Option<Errand> {
        let text = &shell.text;
        let about = Message::new("account-about").with("server", server.label());
        widgets::paragraph(ui, text.say(&about), theme::reading(18.0), INK);
        let label = text.say(&Message::new("account-register").with("name", name));
        let registers = ui.add(Button::new(label).primary(true).wide()).clicked();
        let adopts = widgets::panel(ui, |ui| {
            let key = read_key(&self.typed);
            let is_wrong = key.is_none() && !self.typed.is_empty();
            widgets::text_field(ui, &text.get("account-key"), &mut self.typed, is_wrong, 800);
            let obstacle = key.is_none().then(|| text.get("account-no-key"));
            let adopts =
                ui.add(Button::new(text.get("account-adopt")).disabled_because(obstacle).wide()).clicked();
            key.filter(|_| adopts)
        });
        registers.then_some(Errand::Register).or(adopts)
    }

    fn show_identity(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        server: &Server,
        account: &Account,
    ) -> Option<Errand> {
        let who = Message::new("account-who").with("name", &account.name).with("server", server.label());
        widgets::paragraph(ui, shell.text.say(&who), theme::bold(18.0), HALL.accent);
        let errand = widgets::panel(ui, |ui| self.show_groups(ui, shell, server, account));
        let text = &shell.text;
        if ui
            .add(
                Button::new(text.get("account-copy-key"))
                    .detail(Some(text.get("account-copy-key-note")))
                    .wide(),
            )
            .clicked()
        {
            let key = [std::slice::from_ref(&account.token), &account.groups].concat().join(".");
            shell.host.copy(key, Message::new("account-key-copied"));
        }
        self.asks_to_delete = ui.add(Button::new(shell.text.get("account-delete")).wide()).clicked();
        errand
    }

    fn show_groups(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        server: &Server,
        account: &Account,
    ) -> Option<Errand> {
        let text = &shell.text;
        let mut errand = None;
        widgets::paragraph(ui, text.get("group-note"), theme::reading(16.0), DIM);
        for code in &account.groups {
            ui.horizontal(|ui| {
                let invite = Button::new(group_name(text, code))
                    .icon(Icon::Share)
                    .detail(Some(text.get("room-copy-link")));
                if ui.add(invite.width(ui.available_width() - 104.0)).clicked() {
                    let link = Target::Group(code.clone()).link(server, shell.host.address().as_deref());
                    shell.host.copy(link, Message::new("room-link-copied"));
                }
                if ui.add(Button::new(text.get("group-leave")).width(96.0)).clicked() {
                    errand = Some(Errand::Leave(code.clone()));
                }
            });
        }
        let founds = ui.add(Button::new(text.get("group-found")).wide()).clicked();
        let invitation =
            Invitation::read(&self.typed).filter(|it| it.server.as_ref().is_none_or(|its| its == server));
        let code = match invitation {
            Some(Invitation { target: Target::Group(code), .. }) => Some(code),
            _ => None,
        };
        let is_wrong = code.is_none() && !self.typed.is_empty();
        widgets::text_field(ui, &text.get("group-code"), &mut self.typed, is_wrong, 400);
        let obstacle = code.is_none().then(|| text.get("group-no-code"));
        let joins = ui.add(Button::new(text.get("group-join")).disabled_because(obstacle).wide()).clicked();
        errand.or(founds.then_some(Errand::Found)).or(code.filter(|_| joins).map(Errand::Join))
    }
}
