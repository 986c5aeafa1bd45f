//! The screens of a visit: a port with its market, outfitter and shipyard, or a boarded ship.

mod bar;
mod board;
mod boarding;
mod bombs;
mod charts;
mod company;
mod customs;
mod desk;
mod header;
mod jobs;
mod lies;
mod market;
mod news;
mod outfitter;
mod paper;
pub(crate) mod rows;
mod shipyard;
mod skyline;
mod stirs;

use std::ops::Deref;

use arcade_ui::theme::{self, CONTROL, GOOD, INK};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Message, Shell, Text};
use egui::{Align, Layout, Ui, vec2};
use space_player::{Command, Counter, Goal, Outlook, PlayerView, PortView};

use crate::hud::Radio;
use crate::look::{AMBER, PALETTE};
use crate::{actions, words};
use outfitter::Outfitter;
use skyline::Purpose as Tab;

const WIDEST: f32 = 1400.0;
/// The room for a lesson or a hail, under the tab's page, where it moves no button.
const LESSON_HEIGHT: f32 = 104.0;
const HAIL_HEIGHT: f32 = 112.0;

pub(crate) enum Request {
    Do(Command),
    DoAll(Vec<Command>),
    Pause,
    Map,
    Journal,
    /// Opens the map on the route by which the port heard of the player.
    Why,
    /// Leave, with the autopilot set.
    FlyTo(Goal),
}

/// The player's view at a port that will trade, with `port` and `counter` known to be present.
pub(crate) struct InPort<'a> {
    view: &'a PlayerView<'a>,
    port: &'a PortView<'a>,
    counter: &'a Counter<'a>,
    outlook: Outlook<'a>,
}

impl<'a> InPort<'a> {
    fn of(view: &'a PlayerView<'a>) -> Option<Self> {
        Some(Self { view, port: view.port.as_ref()?, counter: view.counter()?, outlook: Outlook::of(view) })
    }
}

impl<'a> Deref for InPort<'a> {
    type Target = PlayerView<'a>;

    fn deref(&self) -> &Self::Target {
        self.view
    }
}

#[derive(Default)]
pub(crate) struct Port {
    /// `None` until the port is first shown.
    tab: Option<Tab>,
    good: Option<usize>,
    outfitter: Outfitter,
    hull: Option<usize>,
    news: news::News,
    /// The player has gone on past customs, with a denial or without.
    is_past_customs: bool,
}

impl Port {
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        view: &PlayerView<'_>,
        radio: &mut Radio,
    ) -> Option<Request> {
        ui.painter().rect_filled(ui.max_rect(), 0.0, PALETTE.ground.gamma_multiply(0.7));
        let request = match view.prize.as_ref() {
            Some(prize) => boarding::show(ui, &shell.text, view, prize).map(Request::Do),
            None => {
                let screen =
                    ui.max_rect().shrink2(vec2(((ui.max_rect().width() - WIDEST) / 2.0).max(12.0), 8.0));
                let mut ui = widgets::region(ui, "port", screen, Layout::default());
                self.show_port(&mut ui, shell, view, radio)
            }
        };
        let leaves = widgets::backing_out(ui, shell).then_some(Request::Do(Command::Leave(true)));
        let why =
            (shell.input.pressed(&actions::WHY) && view.captain.verdict().is_some()).then_some(Request::Why);
        let pauses = shell.input.pressed(&actions::PAUSE).then_some(Request::Pause);
        let journal = shell.input.pressed(&actions::JOURNAL).then_some(Request::Journal);
        request
            .or(journal)
            .or(leaves)
            .or(pauses)
            .or(why)
            .or(shell.input.pressed(&actions::MAP).then_some(Request::Map))
    }

    fn show_port(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        view: &PlayerView<'_>,
        radio: &mut Radio,
    ) -> Option<Request> {
        let text = &shell.text;
        let narrow = rows::is_narrow(ui);
        let lesson = crate::hud::career::lesson(shell, view);
        let note = lesson.or_else(|| radio.latest());
        let note = note.as_deref();
        let in_port = InPort::of(view);
        let customs =
            view.port.as_ref().filter(|port| port.is_charged && !(self.is_past_customs && in_port.is_some()));
        let is_held = customs.is_some();
        let tab = *self.tab.get_or_insert_with(|| first_tab(view));
        let mut clicked = header::show(ui, text, view, in_port.as_ref().filter(|_| !is_held), tab);
        let room = ui.available_rect_before_wrap();
        let (above, below) = room.split_top_bottom_at_y(room.bottom() - CONTROL);
        let mut body = widgets::region(ui, "body", above.with_max_y(above.bottom() - 8.0), Layout::default());
        let request = match (customs, &in_port) {
            (Some(port), _) => match customs::show(&mut body, shell, view, port, note) {
                Some(customs::Answer::Request(request)) => Some(request),
                Some(customs::Answer::Pass(denials)) => {
                    self.is_past_customs = true;
                    Some(Request::DoAll(denials))
                }
                None => None,
            },
            (None, None) => {
                let refusal = view.port.as_ref().and_then(|port| port.refusal);
                let why = refusal
                    .map_or_else(|| text.get("space-nobody-home"), |why| words::of(text, "refusal", why));
                widgets::scrolled(&mut body, "shut", |ui| {
                    ui.add_space(32.0);
                    widgets::centred(ui, why, theme::reading(20.0), INK);
                    widgets::narrowed(ui, 700.0, |ui| bar::show_tales(ui, shell, view))
                })
            }
            (None, Some(view)) if narrow => {
                clicked = clicked.or(header::show_tabs(&mut body, text, view, tab));
                widgets::scrolled(&mut body, (tab as u8, bar::pages_told(view)), |ui| {
                    if let Some(note) = note {
                        widgets::centred(ui, note, theme::reading(16.0), GOOD);
                    }
                    radio.lessons.show_in_port(ui, text);
                    let answer = crate::hud::hails::show(ui, shell, view, false);
                    let service = widgets::doors(ui, services(text, view)).or(answer).map(Request::Do);
                    self.show_tab(ui, shell, view).or(service)
                })
            }
            (None, Some(view)) => {
                let is_hailed = view.career.hailing().is_some();
                let card = match (is_hailed, radio.lessons.is_waiting()) {
                    (true, _) => HAIL_HEIGHT,
                    (false, true) => LESSON_HEIGHT,
                    (false, false) => 0.0,
                };
                let (page, foot) = body.max_rect().split_top_bottom_at_y(body.max_rect().bottom() - card);
                let request = self.show_tab(
                    &mut widgets::region(&mut body, "page", page, Layout::default()),
                    shell,
                    view,
                );
                let mut foot =
                    widgets::region(&mut body, "card", foot.with_min_y(foot.top() + 6.0), Layout::default());
                if !is_hailed {
                    radio.lessons.show_in_port(&mut foot, text);
                }
                crate::hud::hails::show(&mut foot, shell, view, false).map(Request::Do).or(request)
            }
        };
        if clicked.is_some() {
            self.tab = clicked;
            ui.ctx().request_repaint();
        }

        let mut row = widgets::region(ui, "doors", below, Layout::right_to_left(Align::Center));
        let launch = Button::new(text.get("space-launch"))
            .key(if narrow { "" } else { shell.input.prompt(&arcade_ui::input::BACK) })
            .primary(true);
        let launch = row
            .add(launch.default_focus(view.counter().is_none() && !is_held))
            .clicked()
            .then_some(Request::Do(Command::Leave(true)));
        let map = Button::new(text.get("space-map"));
        let map = row
            .add(if narrow { map } else { map.key(shell.input.prompt(&actions::MAP)) })
            .clicked()
            .then_some(Request::Map);
        let pause = Button::new(text.get("menu")).icon(Icon::Pause).icon_only(true);
        let pause = row.add(pause).clicked().then_some(Request::Pause);
        let attack = Button::new(text.get(if narrow { "space-attack-briefly" } else { "space-attack" }));
        let mut service =
            (view.can_assault() && row.add(attack).clicked()).then_some(Request::Do(Command::Assault(true)));
        if let Some(view) = in_port.as_ref().filter(|_| !narrow && !is_held) {
            let rest = below.with_max_x(row.min_rect().left() - 8.0);
            let mut row = widgets::region(ui, "services", rest, Layout::left_to_right(Align::Center));
            for (button, deal) in services(text, view) {
                service = service.or(row.add(button).clicked().then_some(Request::Do(deal)));
            }
            if let Some(note) = note {
                widgets::paragraph(&mut row, note, theme::bold(16.0), AMBER);
            }
        }
        request.or(launch).or(map).or(pause).or(service)
    }

    fn show_tab(&mut self, ui: &mut Ui, shell: &Shell, view: &InPort<'_>) -> Option<Request> {
        let text = &shell.text;
        match self.tab? {
            Tab::Market => {
                market::show(ui, text, view, self.good.get_or_insert_with(|| market::most_promising(view)))
            }
            Tab::Bar => bar::show(ui, shell, view),
            Tab::Jobs => jobs::show(ui, shell, view).map(Request::Do),
            Tab::News => self.news.show(ui, shell, view),
            Tab::Company => company::show(ui, text, view).map(Request::Do),
            Tab::Outfitter => self.outfitter.show(ui, text, view).map(Request::Do),
            Tab::Shipyard => shipyard::show(ui, text, view, &mut self.hull).map(Request::Do),
        }
    }
}

/// A visit opens on whatever has been waiting for the player here, and otherwise on the market.
fn first_tab(view: &PlayerView<'_>) -> Tab {
    if bar::has_news(view) {
        Tab::Bar
    } else if header::has_job_to_answer(view) {
        Tab::Jobs
    } else {
        Tab::Market
    }
}

/// The buttons for repairs, rearming and releasing guests, each with its price and only if needed.
fn services(text: &Text, view: &InPort<'_>) -> Vec<(Button, Command)> {
    let ship = view.player.ship();
    let needs = [
        ("space-repair", ship.repair_price(), Command::Repair(true)),
        ("space-rearm", ship.rearm_price(), Command::Rearm(true)),
    ];
    let button = |(key, price, deal): (&str, u32, Command)| {
        let cost = view.counter.appraise(&deal).map_or(price.into(), |quote| quote.cost);
        let label = format!(
            "{} {}",
            text.get(key),
            if cost == 0 { text.get("space-for-free") } else { words::signed_credits(text, -cost) }
        );
        (
            Button::new(label)
                .disabled_because(view.counter.quote(&deal).err().map(|denial| words::denial(text, denial))),
            deal,
        )
    };
    let mut services: Vec<_> = needs.into_iter().filter(|&(_, price, _)| price > 0).map(button).collect();
    if !view.captain.guests().is_empty() {
        let reward = view.port.guests_reward;
        let key = if reward > 0 { "space-hand-over" } else { "space-release" };
        let label = text.say(&Message::new(key).with("reward", words::signed_credits(text, reward.into())));
        services.push((Button::new(label), Command::Release(true)));
    }
    services
}
