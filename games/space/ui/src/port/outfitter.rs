//! The outfitter: the ship's slots, what would go in the chosen one, and what difference that would make.

use super::InPort;
use arcade_ui::theme::{self, DIM, GOOD, INK};
use arcade_ui::{Message, Text, widgets};
use egui::{Rect, Ui};
use space_player::{Command, Entry, Outfit, OutfitKind, Ship};

use super::rows::{self, List};
use crate::hud::gauges::gauge;
use crate::look::{ACCENT, AMBER};
use crate::menus::ship_card;
use crate::words;

#[derive(Clone, Copy, PartialEq)]
enum Bay {
    /// The weapon mount of this number.
    Mount(usize),
    Engine,
    System,
    Bombs,
}

#[derive(Clone, Copy)]
struct Slot {
    bay: Bay,
    /// The index, among the ship's outfits, of the outfit in this slot.
    filled: Option<usize>,
}

impl Bay {
    fn takes(self, kind: OutfitKind) -> bool {
        match self {
            Self::Mount(_) => kind == OutfitKind::Weapon,
            Self::Engine => kind == OutfitKind::Engine,
            Self::System => kind.is_system(),
            Self::Bombs => false,
        }
    }

    fn name(self, text: &Text, ship: &Ship) -> String {
        text.get(match self {
            Self::Mount(number) if ship.hull().mounts[number].is_turret() => "space-turret",
            Self::Mount(_) => "space-kind-weapon",
            Self::Engine => "space-kind-engine",
            Self::System => "space-system",
            Self::Bombs => "space-bombs",
        })
    }
}

fn slots_of(ship: &Ship) -> Vec<Slot> {
    let fitted =
        |bay: Bay| (0..ship.outfits().len()).filter(move |&at| bay.takes(ship.outfits()[at].outfit.kind));
    let mounts = (0..ship.hull().mounts.len()).map(|number| (Bay::Mount(number), number));
    let systems = (0..ship.hull().systems).map(|number| (Bay::System, number));
    let all = mounts.chain([(Bay::Engine, 0)]).chain(systems).chain([(Bay::Bombs, 0)]);
    all.map(|(bay, number)| Slot { bay, filled: fitted(bay).nth(number) }).collect()
}

fn show_ship(ui: &mut Ui, text: &Text, ship: &Ship, chosen: Bay) {
    let canvas = ship_card::show_picture(ui, ship, 128.0);
    let mounts =
        ship.hull().mounts.iter().enumerate().map(|(number, mount)| (Bay::Mount(number), mount.place));
    let engines = ship.hull().engines.iter().map(|&place| (Bay::Engine, place));
    for (bay, place) in mounts.chain(engines).chain([(Bay::System, sim::Vec2::ZERO)]) {
        let (radius, colour) = if bay == chosen { (10.0, AMBER) } else { (4.0, DIM) };
        canvas.circle(place, radius / canvas.zoom(), 1.5, colour);
    }
    if let Err(misfit) = ship.hull().check_fit(ship.outfits().iter().map(|fitted| &fitted.outfit)) {
        let shed = Message::new("space-shed").with("why", words::misfit(text, misfit));
        widgets::paragraph(ui, text.say(&shed), theme::reading(16.0), theme::BAD);
    }
    let used = ship.outfit_tonnes();
    let most = ship.hull().capacity;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        gauge(
            ui,
            &text.get("space-outfit-load"),
            &format!("{used} / {most} t"),
            used as f32 / most as f32,
            ACCENT,
        );
    });
}

#[derive(Default)]
pub(super) struct Outfitter {
    slot: Option<usize>,
    ware: usize,
}

impl Outfitter {
    pub(super) fn show(&mut self, ui: &mut Ui, text: &Text, view: &InPort<'_>) -> Option<Command> {
        let ship = view.player.ship();
        let slots = slots_of(ship);
        let is_lesson = view.career.lesson(view.content).is_some_and(|lesson| &*lesson == "outfit");
        let chosen = self.slot.get_or_insert(if is_lesson { ship.hull().mounts.len() } else { 0 });
        let bay = slots.get(*chosen).map_or(Bay::Engine, |slot| slot.bay);
        let paint = |ui: &Ui, rect: Rect, at: usize| {
            let name = slots[at].filled.map_or_else(
                || text.get("space-empty"),
                |at| words::outfit(text, &ship.outfits()[at].outfit),
            );
            let bombs: u32 = view.captain.bombs().iter().sum();
            let name = if slots[at].bay == Bay::Bombs {
                format!("{bombs} / {}", bombs + view.captain.bomb_room(view.player.ship()))
            } else {
                name
            };
            rows::write_entry(ui, rect, &name, "", &slots[at].bay.name(text, ship), DIM)
        };
        List { name: "slots", count: slots.len(), chosen, row_height: 40.0, share: 0.27 }.show(
            ui,
            |ui| show_ship(ui, text, ship, bay),
            paint,
            |ui, at| show_wares(ui, text, view, slots[at], &mut self.ware),
        )
    }
}

/// Lists the outfits on sale for a slot. A `None` in the list stands for selling what is in the slot.
fn show_wares(
    ui: &mut Ui,
    text: &Text,
    view: &InPort<'_>,
    slot: Slot,
    chosen: &mut usize,
) -> Option<Command> {
    if slot.bay == Bay::Bombs {
        return super::bombs::show(ui, text, view);
    }
    let fitted = slot.filled.map(|at| &view.player.ship().outfits()[at].outfit);
    let sold = view.content.outfits().iter().filter(|&outfit| {
        let is_to_hand = view.counter.sells_outfit(outfit) || view.captain.locker().contains(&outfit.name);
        slot.bay.takes(outfit.kind) && is_to_hand && Some(outfit) != fitted
    });
    let mut sold: Vec<_> = sold.collect();
    sim::sort_by_key(&mut sold, |outfit| (!outfit.rare, outfit.kind as u8));
    let wares: Vec<Option<&Entry<Outfit>>> = sold.into_iter().map(Some).chain(fitted.map(|_| None)).collect();
    if wares.is_empty() {
        widgets::centred(ui, text.get("space-nothing-for-slot"), theme::reading(16.0), DIM);
    }
    let deal = |at: usize| Command::Refit { remove: slot.filled, fit: wares[at].map(|outfit| outfit.name) };
    let paint = |ui: &Ui, rect: Rect, at: usize| match wares[at] {
        Some(outfit) => {
            let colour = if view.counter.quote(&deal(at)).is_ok() { GOOD } else { DIM };
            let name = format!("{} · {} t", words::outfit(text, outfit), outfit.tonnes);
            let price = if outfit.rare {
                text.get("space-in-locker")
            } else {
                words::credits(text, outfit.price.into())
            };
            crate::scenery::signs::paint_outfit(
                ui.painter(),
                rect.left_center() + egui::vec2(12.0, 0.0),
                12.0,
                outfit,
            );
            rows::write_entry(
                ui,
                rect.with_min_x(rect.left() + 36.0),
                &name,
                &words::gist(text, outfit),
                &price,
                colour,
            )
        }
        None => rows::write_entry(ui, rect, &text.get("space-leave-empty"), "", "", DIM),
    };
    let details = |ui: &mut Ui, at: usize| {
        rows::sheet(ui, |ui| {
            let name = |outfit: &Entry<Outfit>| words::outfit(text, outfit);
            widgets::paragraph(
                ui,
                wares[at].or(fitted).map(name).unwrap_or_default(),
                theme::bold(22.0),
                INK,
            );
            let label = text.get(match wares[at] {
                Some(outfit) if outfit.rare => "space-fit-it",
                Some(_) => "space-buy-and-fit",
                None if fitted.is_some_and(|old| old.rare) => "space-to-locker",
                None => "space-sell-it",
            });
            let made = rows::offer(ui, text, view, label, deal(at));
            if let (Some(_), Some(old)) = (wares[at], fitted.filter(|old| !old.rare)) {
                widgets::paragraph(
                    ui,
                    text.say(&Message::new("space-in-exchange").with("old", name(old))),
                    theme::reading(16.0),
                    DIM,
                );
            }
            if let Some(outfit) = wares[at] {
                ship_card::explain(ui, text, &outfit.gives);
            }
            for weapon in wares[at].iter().flat_map(|outfit| &outfit.weapon) {
                ship_card::show_weapon(ui, text, weapon);
            }
            if let Ok(quote) = view.counter.appraise(&deal(at)) {
                ship_card::show_figures(ui, text, &quote.ship, Some(view.player.ship()));
            }
            made
        })
    };
    let list = List { name: "wares", count: wares.len(), chosen, row_height: 48.0, share: 0.52 };
    if rows::is_narrow(ui) {
        return egui::Frame::new()
            .inner_margin(egui::Margin { left: 12, ..egui::Margin::ZERO })
            .show(ui, |ui| list.show(ui, |_| {}, paint, details))
            .inner;
    }
    list.show(ui, |_| {}, paint, details)
}
