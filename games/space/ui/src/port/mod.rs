//! The screens of a visit: a port with its market, outfitter and shipyard, or a boarded ship.

mod board;
mod boarding;
mod bombs;
mod charts;
mod company;
mod customs;
mod desk;
mod jobs;
mod lies;
mod market;
mod news;
mod outfitter;
pub(crate) mod rows;
mod shipyard;
mod stirs;

use std::ops::Deref;

use arcade_ui::theme::{self, CONTROL, DIM, GOOD, INK};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Message, Shell, Text};
use egui::{Align, Layout, Sense, Ui, vec2};
use space_player::{Berth, Command, Counter, Goal, Outlook, PlayerView, PortView, STATION_RADIUS, story};

use crate::hud::Radio;
use crate::look::{self, AMBER, Ink, PALETTE};
use crate::scenery::planet::paint_planet;
use crate::scenery::{Canvas, station};
use crate::{actions, words};
use outfitter::Outfitter;

const WIDEST: f32 = 1400.0;

pub(crate) enum Request {
    Do(Command),
    DoAll(Vec<Command>),
    Pause,
    Map,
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

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Market,
    Outfitter,
    Shipyard,
    Jobs,
    News,
    Company,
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
        request.or(leaves).or(pauses).or(why).or(shell.input.pressed(&actions::MAP).then_some(Request::Map))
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
        let note = lesson.or_else(|| radio.latest().map(str::to_owned));
        let note = note.as_deref();
        show_header(ui, text, view);
        let room = ui.available_rect_before_wrap();
        let (above, below) = room.split_top_bottom_at_y(room.bottom() - CONTROL);
        let mut body = widgets::region(ui, "body", above.with_max_y(above.bottom() - 8.0), Layout::default());
        let in_port = InPort::of(view);
        let tab = *self.tab.get_or_insert_with(|| if has_choice(view) { Tab::Jobs } else { Tab::Market });
        let customs =
            view.port.as_ref().filter(|port| port.is_charged && !(self.is_past_customs && in_port.is_some()));
        let is_held = customs.is_some();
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
                body.add_space(48.0);
                widgets::centred(&mut body, why, theme::reading(20.0), INK);
                None
            }
            (None, Some(view)) if narrow => {
                self.show_tabs(&mut body, text, view);
                widgets::scrolled(&mut body, tab as u8, |ui| {
                    if let Some(note) = note {
                        widgets::centred(ui, note, theme::reading(16.0), GOOD);
                    }
                    radio.lessons.show_in_port(ui, text);
                    let service = widgets::doors(ui, services(text, view)).map(Request::Do);
                    self.show_tab(ui, shell, view).or(service)
                })
            }
            (None, Some(view)) => {
                radio.lessons.show_in_port(&mut body, text);
                self.show_tab(&mut body, shell, view)
            }
        };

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
            let tabs =
                egui::Rect::from_center_size(room.center_top() - vec2(-70.0, 36.0), vec2(580.0, CONTROL));
            self.show_tabs(&mut widgets::region(ui, "tabs", tabs, Layout::default()), text, view);
        }
        request.or(launch).or(map).or(pause).or(service)
    }

    fn show_tabs(&mut self, ui: &mut Ui, text: &Text, view: &InPort<'_>) {
        let tab = |tab, key: &str, is_here: bool| {
            let button = Button::new(text.get(key)).font(theme::bold(16.0));
            (tab, button.disabled_because((!is_here).then(|| text.get(&format!("{key}-none")))))
        };
        let mut tabs = vec![
            tab(Tab::Market, "space-market", true),
            tab(
                Tab::Outfitter,
                "space-outfitter",
                view.content.outfits().iter().any(|outfit| view.counter.sells_outfit(outfit)),
            ),
            tab(
                Tab::Shipyard,
                "space-shipyard",
                view.content.hulls().iter().any(|hull| view.counter.sells_hull(hull)),
            ),
            tab(Tab::Jobs, if has_choice(view) { "space-jobs-to-answer" } else { "space-jobs" }, true),
            tab(
                Tab::News,
                if news::has_something_to_tell(view) { "space-news-to-tell" } else { "space-news" },
                true,
            ),
            tab(Tab::Company, "space-company", true),
        ];
        let second_row = tabs.split_off(if ui.available_width() < 560.0 { 3 } else { tabs.len() });
        let rows = [tabs, second_row].into_iter().filter(|row| !row.is_empty());
        if let Some(tab) = rows.filter_map(|row| widgets::choice(ui, self.tab, row)).last() {
            self.tab = Some(tab);
            ui.ctx().request_repaint();
        }
    }

    fn show_tab(&mut self, ui: &mut Ui, shell: &Shell, view: &InPort<'_>) -> Option<Request> {
        let text = &shell.text;
        match self.tab? {
            Tab::Market => {
                market::show(ui, text, view, self.good.get_or_insert_with(|| market::most_promising(view)))
            }
            Tab::Jobs => jobs::show(ui, shell, view).map(Request::Do),
            Tab::News => self.news.show(ui, shell, view),
            Tab::Company => company::show(ui, text, view).map(Request::Do),
            Tab::Outfitter => self.outfitter.show(ui, text, view).map(Request::Do),
            Tab::Shipyard => shipyard::show(ui, text, view, &mut self.hull).map(Request::Do),
        }
    }
}

/// Whether a story is waiting for the player's answer.
fn has_choice(view: &PlayerView<'_>) -> bool {
    view.career.stories().any(|run| !story::choices(view, run).is_empty())
}

/// The port's picture, name and owner, and the player's credits and hold.
fn show_header(ui: &mut Ui, text: &Text, view: &PlayerView<'_>) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 56.0), Sense::hover());
    let sector = &view.sector;
    let chart = view.chart;
    let ship = view.player.ship();
    let planet = sector.planet;
    let picture = rect.left_center() + vec2(26.0, 0.0);
    let kind = words::of(text, "planet", planet.kind());
    let name = if view.visit == Some(Berth::Station) {
        let canvas =
            Canvas::new(ui.painter(), Ink::Light, sector.place.station, picture, 22.0 / STATION_RADIUS);
        station::paint_station(&canvas, chart, sector.place.station, sector.owner, 0.0);
        words::station(text, sector)
    } else {
        paint_planet(
            &Canvas::new(ui.painter(), Ink::Light, planet.position(), picture, 24.0 / planet.radius()),
            planet,
        );
        planet.name().to_owned()
    };
    let credits = words::credits(text, view.captain.credits().into());
    let hold = format!("{} / {:.0} t", ship.hold_in_use(), ship.stat(space_player::Stat::Hold));
    let right = |offset: f32, words: &str, font, colour| {
        ui.painter()
            .text(rect.right_center() + vec2(0.0, offset), egui::Align2::RIGHT_CENTER, words, font, colour)
            .left()
    };
    let edge =
        right(-12.0, &credits, theme::bold(22.0), AMBER).min(right(13.0, &hold, theme::reading(16.0), DIM));
    let left = rect.left_center() + vec2(62.0, 0.0);
    let narrow = rows::is_narrow(ui);
    let width = if narrow { edge - 8.0 } else { rect.center().x - 226.0 } - left.x;
    let owner = words::faction(text, chart, sector.owner);
    let in_full = format!("{owner} · {kind}");
    let about = if rows::fits(ui, &in_full, width) { in_full } else { owner };
    rows::write(ui, left - vec2(0.0, 12.0), width, &name, theme::bold(22.0), INK);
    rows::write(
        ui,
        left + vec2(0.0, 13.0),
        width,
        &about,
        theme::reading(16.0),
        look::of_faction(chart, sector.owner),
    );
    widgets::name(&response, &format!("{name}, {about}, {credits}, {hold}"));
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
