//! The screens of a visit: a port with its market, outfitter and shipyard, or a boarded ship.

mod boarding;
mod bombs;
mod customs;
mod jobs;
mod market;
mod news;
mod outfitter;
pub(crate) mod rows;
mod shipyard;

use arcade_ui::theme::{self, CONTROL, DIM, GOOD, INK};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Message, Shell, Text};
use egui::{Align, Layout, Sense, Ui, vec2};
use space_rules::reputation::law;
use space_rules::visit::deals;
use space_rules::{Berth, Command, Goal, STATION_RADIUS, Space, raid, visit};

use crate::look::{self, AMBER, Ink, PALETTE};
use crate::view::{Canvas, bodies, station};
use crate::{actions, words};
use outfitter::Outfitter;

const WIDEST: f32 = 1400.0;

pub(crate) enum Wish {
    Do(Command),
    Pause,
    Map,
    /// The map, with the way that the port came to know.
    Why,
    /// Leave, with the autopilot set.
    FlyTo(Goal),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Market,
    Outfitter,
    Shipyard,
    Jobs,
    News,
}

#[derive(Default)]
pub(crate) struct Port {
    tab: Tab,
    good: Option<usize>,
    outfitter: Outfitter,
    hull: Option<usize>,
    /// The player has denied what the port suspects.
    has_denied: bool,
}

impl Port {
    /// `note` is the last thing that the port has said.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        space: &Space,
        note: Option<&str>,
    ) -> Option<Wish> {
        ui.painter().rect_filled(ui.max_rect(), 0.0, PALETTE.ground.gamma_multiply(0.7));
        let wish = match space_rules::visit::boarding::prize(space) {
            Some(prize) => boarding::show(ui, &shell.text, space, &prize).map(Wish::Do),
            None => {
                let screen =
                    ui.max_rect().shrink2(vec2(((ui.max_rect().width() - WIDEST) / 2.0).max(12.0), 8.0));
                let mut ui = widgets::region(ui, "port", screen, Layout::default());
                self.show_port(&mut ui, shell, space, note)
            }
        };
        let leaves = widgets::backing_out(ui, shell).then_some(Wish::Do(Command::Leave(true)));
        let why = (shell.input.pressed(&actions::WHY) && space.captain().reckoning().is_some())
            .then_some(Wish::Why);
        let pauses = shell.input.pressed(&actions::PAUSE).then_some(Wish::Pause);
        wish.or(leaves).or(pauses).or(why).or(shell.input.pressed(&actions::MAP).then_some(Wish::Map))
    }

    fn show_port(&mut self, ui: &mut Ui, shell: &Shell, space: &Space, note: Option<&str>) -> Option<Wish> {
        let text = &shell.text;
        let narrow = rows::is_narrow(ui);
        let lesson = crate::hud::career::lesson(shell, space);
        let note = lesson.as_deref().or(note);
        show_header(ui, text, space);
        let room = ui.available_rect_before_wrap();
        let (above, below) = room.split_top_bottom_at_y(room.bottom() - CONTROL);
        let mut body = widgets::region(ui, "body", above.with_max_y(above.bottom() - 8.0), Layout::default());
        let is_held = law::is_charged(space) && !(self.has_denied && visit::is_in_port(space));
        let wish = if is_held {
            match customs::show(&mut body, shell, space, note) {
                Some(customs::Answer::Wish(wish)) => Some(wish),
                answer => {
                    self.has_denied |= answer.is_some();
                    None
                }
            }
        } else if !visit::is_in_port(space) {
            let why = visit::refusal(space)
                .map_or_else(|| text.get("space-nobody-home"), |why| words::of(text, "refusal", why));
            body.add_space(48.0);
            widgets::centred(&mut body, why, theme::reading(20.0), INK);
            None
        } else if narrow {
            self.show_tabs(&mut body, text, space);
            widgets::scrolled(&mut body, self.tab as u8, |ui| {
                note.into_iter().for_each(|note| widgets::centred(ui, note, theme::reading(16.0), GOOD));
                let service = widgets::doors(ui, services(text, space)).map(Wish::Do);
                self.show_tab(ui, shell, space).or(service)
            })
        } else {
            self.show_tab(&mut body, shell, space)
        };

        let mut row = widgets::region(ui, "doors", below, Layout::right_to_left(Align::Center));
        let launch = Button::new(text.get("space-launch"))
            .key(if narrow { "" } else { shell.input.prompt(&arcade_ui::input::BACK) })
            .primary(true);
        let launch = row
            .add(launch.default_focus(!visit::is_in_port(space) && !is_held))
            .clicked()
            .then_some(Wish::Do(Command::Leave(true)));
        let map = Button::new(text.get("space-map"));
        let map = row
            .add(if narrow { map } else { map.key(shell.input.prompt(&actions::MAP)) })
            .clicked()
            .then_some(Wish::Map);
        let pause = Button::new(text.get("menu")).icon(Icon::Pause).icon_only(true);
        let pause = row.add(pause).clicked().then_some(Wish::Pause);
        let attack = Button::new(text.get(if narrow { "space-attack-briefly" } else { "space-attack" }));
        let mut service = (raid::can_assault(space) && row.add(attack).clicked())
            .then_some(Wish::Do(Command::Assault(true)));
        if !narrow && visit::is_in_port(space) && !is_held {
            let rest = below.with_max_x(row.min_rect().left() - 8.0);
            let mut row = widgets::region(ui, "services", rest, Layout::left_to_right(Align::Center));
            for (button, deal) in services(text, space) {
                service = service.or(row.add(button).clicked().then_some(Wish::Do(deal)));
            }
            note.into_iter()
                .for_each(|note| drop(widgets::paragraph(&mut row, note, theme::bold(16.0), AMBER)));
            let tabs =
                egui::Rect::from_center_size(room.center_top() - vec2(-90.0, 36.0), vec2(530.0, CONTROL));
            self.show_tabs(&mut widgets::region(ui, "tabs", tabs, Layout::default()), text, space);
        }
        wish.or(launch).or(map).or(pause).or(service)
    }

    fn show_tabs(&mut self, ui: &mut Ui, text: &Text, space: &Space) {
        let tab = |tab, key: &str, is_here: bool| {
            let button = Button::new(text.get(key)).font(theme::bold(16.0));
            (tab, button.disabled_because((!is_here).then(|| text.get(&format!("{key}-none")))))
        };
        let mut tabs = vec![
            tab(Tab::Market, "space-market", true),
            tab(
                Tab::Outfitter,
                "space-outfitter",
                space.content().outfits().iter().any(|outfit| deals::sells_outfit(space, outfit)),
            ),
            tab(
                Tab::Shipyard,
                "space-shipyard",
                space.content().hulls().iter().any(|hull| deals::sells_hull(space, hull)),
            ),
            tab(Tab::Jobs, "space-jobs", true),
            tab(
                Tab::News,
                if law::testimonies(space).is_empty() { "space-news" } else { "space-news-to-tell" },
                true,
            ),
        ];
        let second_row = tabs.split_off(if ui.available_width() < 480.0 { 3 } else { tabs.len() });
        let rows = [tabs, second_row].into_iter().filter(|row| !row.is_empty());
        if let Some(tab) = rows.filter_map(|row| widgets::choice(ui, Some(self.tab), row)).last() {
            self.tab = tab;
            ui.ctx().request_repaint();
        }
    }

    fn show_tab(&mut self, ui: &mut Ui, shell: &Shell, space: &Space) -> Option<Wish> {
        let text = &shell.text;
        match self.tab {
            Tab::Market => {
                market::show(ui, text, space, self.good.get_or_insert_with(|| market::most_promising(space)))
            }
            Tab::Jobs => jobs::show(ui, text, space).map(Wish::Do),
            Tab::News => news::show(ui, shell, space),
            Tab::Outfitter => self.outfitter.show(ui, text, space).map(Wish::Do),
            Tab::Shipyard => shipyard::show(ui, text, space, &mut self.hull).map(Wish::Do),
        }
    }
}

/// The port's picture, name and owner, and the player's credits and hold.
fn show_header(ui: &mut Ui, text: &Text, space: &Space) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 56.0), Sense::hover());
    let sector = space.sector();
    let galaxy = space.galaxy();
    let ship = space.player().ship();
    let planet = sector.planet();
    let picture = rect.left_center() + vec2(26.0, 0.0);
    let kind = words::of(text, "planet", planet.kind());
    let name = if space.visit() == Some(Berth::Station) {
        let canvas = Canvas::new(ui.painter(), Ink::Light, sector.station(), picture, 32.0 / STATION_RADIUS);
        station::paint_station(&canvas, galaxy, sector.station(), sector.owner(), 0.0);
        words::station(text, sector)
    } else {
        bodies::paint_planet(
            &Canvas::new(ui.painter(), Ink::Light, planet.position(), picture, 24.0 / planet.radius()),
            planet,
        );
        planet.name().to_owned()
    };
    let credits = words::credits(text, space.captain().credits().into());
    let hold = format!("{} / {:.0} t", ship.cargo_tonnes(), ship.stat(space_rules::Stat::Hold));
    let right = |offset: f32, words: &str, font, colour| {
        ui.painter()
            .text(rect.right_center() + vec2(0.0, offset), egui::Align2::RIGHT_CENTER, words, font, colour)
            .left()
    };
    let edge =
        right(-12.0, &credits, theme::bold(22.0), AMBER).min(right(13.0, &hold, theme::reading(16.0), DIM));
    let left = rect.left_center() + vec2(62.0, 0.0);
    let narrow = rows::is_narrow(ui);
    let width = if narrow { edge - 8.0 } else { rect.center().x - 178.0 } - left.x;
    let owner = words::faction(text, galaxy, sector.owner());
    let about = if narrow { owner } else { format!("{owner} · {kind}") };
    rows::write(ui, left - vec2(0.0, 12.0), width, &name, theme::bold(22.0), INK);
    rows::write(
        ui,
        left + vec2(0.0, 13.0),
        width,
        &about,
        theme::reading(16.0),
        look::of_faction(galaxy, sector.owner()),
    );
    widgets::name(&response, &format!("{name}, {about}, {credits}, {hold}"));
}

/// What the ship is in need of, each with its price.
fn services(text: &Text, space: &Space) -> Vec<(Button, Command)> {
    let ship = space.player().ship();
    let needs = [
        ("space-repair", ship.repair_price(), Command::Repair(true)),
        ("space-rearm", ship.rearm_price(), Command::Rearm(true)),
    ];
    let button = |(key, price, deal): (&str, u32, Command)| {
        let cost = deals::appraise(space, &deal).map_or(price.into(), |quote| quote.cost);
        let label = format!(
            "{} {}",
            text.get(key),
            if cost == 0 { text.get("space-for-free") } else { words::signed_credits(text, -cost) }
        );
        (
            Button::new(label)
                .disabled_because(deals::quote(space, &deal).err().map(|denial| words::denial(text, denial))),
            deal,
        )
    };
    let mut services: Vec<_> = needs.into_iter().filter(|&(_, price, _)| price > 0).map(button).collect();
    if !space.captain().guests().is_empty() {
        let reward: u32 = space
            .captain()
            .guests()
            .iter()
            .map(|guests| space_rules::visit::boarding::reward_for(space, guests))
            .sum();
        let key = if reward > 0 { "space-hand-over" } else { "space-release" };
        let label = text.say(&Message::new(key).with("reward", words::signed_credits(text, reward.into())));
        services.push((Button::new(label), Command::Release(true)));
    }
    services
}
