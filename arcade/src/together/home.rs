//! The first screen of playing together: a name, a server, and the ways on. Nothing is contacted until one is taken.

use arcade_ui::theme::{self, BAD, DIM};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Shell};
use egui::{Key, Ui};

use super::address::{Invitation, Server, Target};
use super::api::{Call, json};
use super::profile::Profile;

#[derive(Clone, Copy, PartialEq)]
enum Door {
    Make,
    Join,
    Tables,
}

pub(super) enum Choice {
    Make(Server),
    Join(Server, Target),
    Tables(Server),
    Back,
}

pub(super) struct Home {
    pub name: String,
    server: String,
    invitation: String,
    pub trouble: Option<Message>,
    /// Asks the site that the page came from whether it is a server too.
    probe: Option<Call>,
    has_probed: bool,
}

impl Home {
    pub(super) fn new(profile: &Profile) -> Self {
        let server = profile.server.as_ref().map(|server| server.label().to_owned()).unwrap_or_default();
        Self {
            name: profile.name.clone(),
            server,
            invitation: String::new(),
            trouble: None,
            probe: None,
            has_probed: false,
        }
    }

    /// Fills the form in, so that the player sees where an invitation leads before they follow it.
    pub(super) fn offer(&mut self, Invitation { target, server }: &Invitation) {
        self.invitation = target.code();
        if let Some(server) = server {
            self.server = server.label().to_owned();
        }
        self.trouble = None;
    }

    pub(super) fn has_invitation(&self) -> bool {
        !self.invitation.trim().is_empty()
    }

    pub(super) fn forget_invitation(&mut self) {
        self.invitation.clear();
    }

    fn fill_in(&mut self, shell: &mut Shell) {
        if !std::mem::replace(&mut self.has_probed, true) {
            if self.name.is_empty() {
                self.name = shell
                    .text
                    .say(&Message::new("together-usual-name").with("number", 10 + store::fresh_seed() % 90));
            }
            let site =
                shell.host.address().and_then(|page| Server::read(&page)).filter(|_| self.server.is_empty());
            self.probe = site.map(|site| Call::get(shell, &site, "/health"));
        }
        let site = self.probe.as_ref().map(|probe| probe.server.label().to_owned());
        if let (Some(Ok(body)), Some(site)) = (Call::finish(&mut self.probe), site)
            && json(&body)["program"] == "pelihalli-server"
            && self.server.is_empty()
        {
            self.server = site;
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Choice> {
        self.fill_in(shell);
        let text = &shell.text;
        let (goes_back, door) = widgets::page(ui, 560.0, |ui| {
            let goes_back = widgets::header(ui, shell, &text.get("together"), |_| {});
            widgets::paragraph(ui, text.get("together-note"), theme::reading(16.0), DIM);
            let is_entered = widgets::panel(ui, |ui| self.show_fields(ui, shell));
            if let Some(trouble) = &self.trouble {
                widgets::make_live(&widgets::paragraph(ui, text.say(trouble), theme::bold(16.0), BAD));
            }
            let is_invited = self.has_invitation();
            let no_code = (!is_invited).then(|| text.get("together-no-code"));
            let mut doors = vec![
                (Button::new(text.get("together-make")).primary(!is_invited), Door::Make),
                (
                    Button::new(text.get("together-join")).primary(is_invited).disabled_because(no_code),
                    Door::Join,
                ),
                (Button::new(text.get("tables")).detail(Some(text.get("tables-note"))), Door::Tables),
            ];
            doors.swap(0, is_invited.into());
            let entered = is_entered.then_some(doors[0].1);
            (goes_back, widgets::doors(ui, doors).or(entered))
        });
        if goes_back {
            return Some(Choice::Back);
        }
        self.take(door?).map_err(|key| self.trouble = Some(Message::new(key))).ok()
    }

    /// Returns whether Enter was pressed in one of them.
    fn show_fields(&mut self, ui: &mut Ui, shell: &Shell) -> bool {
        let text = &shell.text;
        let is_bad_name = protocol::name(&self.name).is_none();
        let is_bad_server = !self.server.is_empty() && Server::read(&self.server).is_none();
        let fields = [
            widgets::text_field(
                ui,
                &text.get("together-name"),
                &mut self.name,
                is_bad_name,
                protocol::NAME_LETTERS,
            ),
            widgets::text_field(ui, &text.get("together-server"), &mut self.server, is_bad_server, 400),
            widgets::text_field(ui, &text.get("together-code"), &mut self.invitation, false, 400),
        ];
        if fields.iter().any(egui::Response::changed) {
            self.trouble = None;
        }
        let is_entered =
            fields.iter().any(egui::Response::lost_focus) && ui.input(|input| input.key_pressed(Key::Enter));
        if let Some(invitation) =
            Invitation::in_a_link(&self.invitation).or_else(|| Invitation::in_a_link(&self.server))
        {
            self.offer(&invitation);
        }
        is_entered
    }

    /// The error is the key of the message that says what is missing.
    fn take(&mut self, door: Door) -> Result<Choice, &'static str> {
        self.name = protocol::name(&self.name).ok_or("together-bad-name")?.to_owned();
        let unread = if self.server.trim().is_empty() { "together-no-server" } else { "together-bad-server" };
        let server = Server::read(&self.server).ok_or(unread)?;
        self.trouble = None;
        Ok(match door {
            Door::Make => Choice::Make(server),
            Door::Tables => Choice::Tables(server),
            Door::Join => {
                Choice::Join(server, Invitation::read(&self.invitation).ok_or("together-bad-code")?.target)
            }
        })
    }
}
