//! Choosing a hull and a fit for a skirmish.

use arcade_ui::theme::{self, BAD, DIM};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Message, Shell, Text};
use egui::{Sense, Ui, vec2};
use space_player::Content;
use space_player::{Entry, Game, Hull, Outfit, OutfitKind, Ship, ShipId};
use std::sync::Arc;

use super::ship_card;
use crate::dial::dial;
use crate::words;

/// The most system slots that are offered, since more would only lengthen the page.
const MOST_SYSTEMS: usize = 3;

pub(crate) enum Choice {
    Back,
    Fight(Box<Game>),
}

#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Weapon,
    Engine,
    System,
}

impl Slot {
    fn takes(self, outfit: &Outfit) -> bool {
        match self {
            Self::Weapon => outfit.kind == OutfitKind::Weapon,
            Self::Engine => outfit.kind == OutfitKind::Engine,
            Self::System => matches!(
                outfit.kind,
                OutfitKind::Shield | OutfitKind::Armour | OutfitKind::HeatSink | OutfitKind::Jammer
            ),
        }
    }
}

pub(crate) struct Hangar {
    content: Arc<Content>,
    hull: Entry<Hull>,
    slots: Vec<(Slot, Option<Entry<Outfit>>)>,
}

/// The entry `step` places on from `current`, wrapping round.
fn turned<T: Clone + PartialEq>(all: &[T], current: &T, step: isize) -> T {
    let at = all.iter().position(|entry| entry == current).unwrap_or(0);
    all[(at as isize + step).rem_euclid(all.len() as isize) as usize].clone()
}

impl Hangar {
    pub(crate) fn new(content: &Arc<Content>) -> Self {
        Self::stock(content, content.hulls()[0].clone())
    }

    fn stock(content: &Arc<Content>, hull: Entry<Hull>) -> Self {
        let mut slots = Vec::new();
        for (slot, count) in [
            (Slot::Weapon, hull.mounts.len()),
            (Slot::Engine, 1),
            (Slot::System, hull.systems.min(MOST_SYSTEMS)),
        ] {
            let mut fitted = hull.stock.iter().filter(|outfit| slot.takes(outfit)).cloned();
            slots.extend((0..count).map(|_| (slot, fitted.next())));
        }
        Self { content: Arc::clone(content), hull, slots }
    }

    fn ship(&self, text: &Text) -> Ship {
        let outfits: Vec<_> = self.slots.iter().filter_map(|(_, outfit)| outfit.clone()).collect();
        Ship::new(ShipId::PLAYER, words::hull(text, &self.hull), &self.hull, &outfits)
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &Shell) -> Option<Choice> {
        let text = &shell.text;
        let narrow = theme::is_narrow(ui.max_rect());
        widgets::page(ui, 960.0, |ui| {
            // The first widget to ask for the focus gets it, so the header's Back button is added last.
            let (header, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), theme::CONTROL), Sense::hover());
            let fight = if narrow {
                let fight = self.show_launch(ui, text);
                self.show_hull(ui, text);
                self.show_slots(ui, text);
                fight
            } else {
                widgets::two_columns(ui, 0.44, 16.0, |left, right| {
                    self.show_hull(left, text);
                    let fight = self.show_launch(right, text);
                    self.show_slots(right, text);
                    fight
                })
            };
            let mut top = widgets::region(ui, "header", header, egui::Layout::default());
            fight
                .or(widgets::header(&mut top, shell, &text.get("space-skirmish"), |_| {})
                    .then_some(Choice::Back))
        })
    }

    fn show_launch(&self, ui: &mut Ui, text: &Text) -> Option<Choice> {
        let ship = self.ship(text);
        let misfit = ship.check_fit().err().map(|misfit| words::misfit(text, misfit));
        let load = Message::new("space-tonnes-used")
            .with("used", ship.outfit_tonnes())
            .with("most", ship.hull().capacity);
        let fight = Button::new(text.get("space-fight")).icon(Icon::Play).detail(Some(text.say(&load)));
        let clicked = ui.add(fight.wide().primary(true).disabled_because(misfit.clone())).clicked();
        let (note, colour) =
            misfit.map_or_else(|| (text.get("space-skirmish-hint"), DIM), |misfit| (misfit, BAD));
        widgets::centred(ui, note, theme::reading(16.0), colour);
        clicked
            .then(|| Game::skirmish(&self.content, store::fresh_seed(), ship).ok())?
            .map(|game| Choice::Fight(Box::new(game)))
    }

    fn show_hull(&mut self, ui: &mut Ui, text: &Text) {
        widgets::panel(ui, |ui| {
            let name = words::hull(text, &self.hull);
            let role = words::of(text, "role", self.hull.role);
            if let Some(step) = dial(ui, text, &text.get("space-stat-hull"), &name, &role) {
                let ships: Vec<_> =
                    self.content.hulls().iter().filter(|hull| hull.role.is_ship()).cloned().collect();
                *self = Self::stock(&self.content, turned(&ships, &self.hull, step));
                ui.ctx().request_repaint();
            }
            ship_card::show_picture(ui, &self.ship(text), 200.0);
            ship_card::show_figures(ui, text, &self.ship(text), None);
        });
    }

    fn show_slots(&mut self, ui: &mut Ui, text: &Text) {
        widgets::panel(ui, |ui| {
            for (number, (slot, fitted)) in (1..).zip(&mut self.slots) {
                let what =
                    text.get(["space-kind-weapon", "space-kind-engine", "space-system"][*slot as usize]);
                let (name, about) = match &*fitted {
                    Some(outfit) => (
                        format!("{} · {} t", words::outfit(text, outfit), outfit.tonnes),
                        words::gist(text, outfit),
                    ),
                    None => (text.get("space-empty"), what.clone()),
                };
                if let Some(step) = dial(ui, text, &format!("{what} {number}"), &name, &about) {
                    let outfits = self.content.outfits().iter().filter(|outfit| {
                        !outfit.rare && slot.takes(outfit) && outfit.tonnes < self.hull.capacity
                    });
                    let choices: Vec<_> =
                        outfits.cloned().map(Some).chain((*slot != Slot::Engine).then_some(None)).collect();
                    *fitted = turned(&choices, fitted, step);
                    ui.ctx().request_repaint();
                }
            }
        });
    }
}
