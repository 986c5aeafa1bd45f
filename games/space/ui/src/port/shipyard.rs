//! The shipyard: each hull on sale, beside the present ship.

use super::InPort;
use arcade_ui::theme::{self, DIM, GOOD};
use arcade_ui::{Message, Text, widgets};
use egui::{Rect, Ui, vec2};
use sim::Vec2;
use space_player::bombs_left_over;
use space_player::{Command, Motion, Ship, ShipId};

use super::rows::{self, List};
use crate::look::{ACCENT, AMBER, Ink};
use crate::menus::ship_card;
use crate::scenery::Canvas;
use crate::scenery::ships::{self, Livery};
use crate::words;

fn show_offer(ui: &mut Ui, text: &Text, view: &InPort<'_>, ship: &Ship) -> Option<Command> {
    ship_card::show_picture(ui, ship, 200.0);
    let hull = ship.hull();
    let slots = Message::new("space-hull-slots")
        .with("mounts", hull.mounts.len())
        .with("systems", hull.systems)
        .with("tonnes", hull.capacity);
    widgets::paragraph(ui, text.say(&slots), theme::reading(16.0), DIM);
    if hull.bays > 0 {
        widgets::paragraph(
            ui,
            text.say(&Message::new("space-hull-bays").counting(hull.bays.into())),
            theme::reading(16.0),
            ACCENT,
        );
    }
    let outfits: Vec<String> =
        ship.outfits().iter().map(|fitted| words::outfit(text, &fitted.outfit)).collect();
    widgets::paragraph(ui, outfits.join(", "), theme::reading(16.0), DIM);
    ship_card::explain(ui, text, &hull.gives);
    if hull == view.player.ship().hull() {
        widgets::centred(ui, text.get("space-own-hull"), theme::bold(18.0), GOOD);
        return show_commission(ui, text, view, hull);
    }
    let label = text.say(&Message::new("space-buy-hull").with("hull", words::hull(text, hull)));
    let made = rows::offer(ui, text, view, label, Command::BuyHull(hull.name));
    let trade_in =
        Message::new("space-trade-in").with("credits", words::credits(text, view.counter.trade_in()));
    widgets::paragraph(ui, text.say(&trade_in), theme::reading(16.0), DIM);
    let bombs: u32 = bombs_left_over(view.captain, hull, view.tuning()).iter().sum();
    if bombs > 0 {
        let sold = Message::new("space-bombs-left-over").counting(bombs.into());
        widgets::paragraph(ui, text.say(&sold), theme::reading(16.0), AMBER);
    }
    made.or(show_commission(ui, text, view, hull))
}

fn show_commission(
    ui: &mut Ui,
    text: &Text,
    view: &InPort<'_>,
    hull: &space_player::Hull,
) -> Option<Command> {
    let price = space_player::price_of_commission(view.counter, hull)?;
    let is_full = view.career.company().in_service().count() >= view.tuning().company.most_ships;
    let button = rows::priced(text, view, text.get("space-commission"), price);
    let button = if is_full { button.disabled_because(Some(text.get("space-company-full"))) } else { button };
    let is_clicked = ui.add(button).clicked();
    rows::hint(ui, text.get("space-commission-hint"));
    if is_clicked { Some(Command::Commission(hull.name)) } else { None }
}

pub(super) fn show(
    ui: &mut Ui,
    text: &Text,
    view: &InPort<'_>,
    chosen: &mut Option<usize>,
) -> Option<Command> {
    let hulls = view.content.hulls().iter().filter(|hull| view.counter.sells_hull(hull));
    let mut stock: Vec<Ship> = hulls.map(|hull| Ship::stock(ShipId::PLAYER, String::new(), hull)).collect();
    sim::sort_by_key(&mut stock, Ship::worth);
    let first_other = || stock.iter().position(|ship| ship.hull() != view.player.ship().hull()).unwrap_or(0);
    let chosen = chosen.get_or_insert_with(first_other);
    let paint = |ui: &Ui, rect: Rect, at: usize| {
        let ship = &stock[at];
        let hull = stock[at].hull();
        let canvas = Canvas::new(
            ui.painter(),
            Ink::Light,
            Vec2::ZERO,
            rect.left_center() + vec2(22.0, 0.0),
            20.0 / hull.shape.radius(),
        );
        ships::paint_ship(&canvas, ship, &Motion::default(), Livery::plain(ACCENT));
        let price = words::credits(text, (ship.worth() + ship.rearm_price()).into());
        let colour = if view.counter.quote(&Command::BuyHull(hull.name)).is_ok() { GOOD } else { DIM };
        let name = words::hull(text, hull);
        let role = words::of(text, "role", hull.role);
        rows::write_entry(ui, rect.with_min_x(rect.left() + 56.0), &name, &role, &price, colour)
    };
    let details = |ui: &mut Ui, at: usize| {
        let compare = |ui: &mut Ui| ship_card::show_figures(ui, text, &stock[at], Some(view.player.ship()));
        rows::sheet(ui, |ui| {
            if rows::is_narrow(ui) {
                let made = show_offer(ui, text, view, &stock[at]);
                compare(ui);
                return made;
            }
            widgets::two_columns(ui, 0.5, 24.0, |left, right| {
                compare(right);
                show_offer(left, text, view, &stock[at])
            })
        })
    };
    List { name: "hulls", count: stock.len(), chosen, row_height: 46.0, share: 0.32 }.show(
        ui,
        |_| {},
        paint,
        details,
    )
}
