//! The market: prices here beside the best that the player has heard of, and what the cargo cost.

use super::InPort;
use arcade_ui::theme::{self, BAD, DIM, GOOD, INK};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Text};
use egui::{Align2, Color32, Rect, Sense, Ui, pos2, vec2};
use space_player::PlayerView;
use space_player::{Command, Goal, Good, Lot, PartyId};

use super::Request;
use super::rows::{self, List};
use super::stirs::stirs;
use crate::hud::gauges::{fact, row};
use crate::look::{AMBER, PALETTE};
use crate::scenery::signs;
use crate::words;

/// The right edges of the columns, as shares of a row's width: buy, sell, aboard and best elsewhere.
const WIDE_COLUMNS: [f32; 4] = [0.49, 0.57, 0.67, 0.8];
const NARROW_COLUMNS: [f32; 3] = [0.58, 0.8, 1.0];

/// What a tonne bought here would gain at the best price known elsewhere.
fn gain(view: &InPort<'_>, good: Good) -> i64 {
    let elsewhere = view.best_price_elsewhere(&view.outlook, good).map_or(0, |(_, price)| price);
    i64::from(elsewhere) - i64::from(view.counter.market.cost(good, 1))
}

/// The row to open on: what is aboard, or else what would gain most for its price.
pub(super) fn most_promising(view: &InPort<'_>) -> usize {
    let promise = |&good: &Good| {
        (
            view.player.ship().tonnes_of(good),
            gain(view, good) * 100 / i64::from(view.content.usual_price(good)),
        )
    };
    view.content.goods().enumerate().max_by_key(|(_, good)| promise(good)).map_or(0, |(at, _)| at)
}

fn write_columns(ui: &Ui, rect: Rect, cells: [(String, Color32); 4]) {
    let columns = if rows::is_narrow(ui) { &NARROW_COLUMNS[..] } else { &WIDE_COLUMNS[..] };
    for (share, (words, colour)) in columns.iter().zip(cells) {
        let at = pos2(rect.left() + rect.width() * share, rect.center().y).round();
        ui.painter().text(at, Align2::RIGHT_CENTER, words, theme::bold(16.0), colour);
    }
}

fn show_headings(ui: &mut Ui, text: &Text) {
    let rect =
        ui.allocate_exact_size(vec2(ui.available_width(), 14.0), Sense::hover()).0.shrink2(vec2(10.0, 0.0));
    let headings = ["space-column-buy", "space-column-sell", "space-column-aboard", "space-column-elsewhere"];
    write_columns(ui, rect, headings.map(|key| (text.get(key), DIM)));
}

/// A bar to the left of its middle for a price below the usual, and to the right for one above.
fn paint_dearness(ui: &Ui, rect: Rect, price: u32, usual: u32) {
    let reach = (price as f32 / usual as f32).log2().clamp(-0.8, 0.8) / 0.8 * rect.width() / 2.0;
    ui.painter().rect_filled(rect, 2.0, PALETTE.ground);
    let bar = Rect::from_two_pos(rect.center_top(), rect.center_bottom() + vec2(reach, 0.0));
    ui.painter().rect_filled(bar, 2.0, if reach < 0.0 { GOOD } else { AMBER });
    ui.painter().vline(rect.center().x, rect.y_range().expand(3.0), (1.0, DIM));
}

fn paint_row(ui: &Ui, rect: Rect, text: &Text, view: &InPort<'_>, good: Good) -> String {
    let market = &view.counter.market;
    let name = words::good(text, good);
    let buy = market.cost(good, 1);
    let sell = market.proceeds(good, 1);
    let aboard = view.player.ship().tonnes_of(good);
    let at = |share: f32| pos2(rect.left() + rect.width() * share, rect.center().y);
    signs::paint_good(ui.painter(), at(0.0) + vec2(11.0, 0.0), 10.0, view.content, good);
    rows::write(ui, at(0.0) + vec2(32.0, 0.0), 140.0, &name, theme::bold(16.0), INK);
    let elsewhere = view.best_price_elsewhere(&view.outlook, good);
    if !rows::is_narrow(ui) {
        paint_dearness(
            ui,
            Rect::from_center_size(at(0.33), vec2(rect.width() * 0.14, 8.0)),
            buy.midpoint(sell),
            view.content.usual_price(good),
        );
        let age = elsewhere.map(|(known, _)| words::ago(text, view, known.time)).unwrap_or_default();
        rows::write(ui, at(0.815), rect.width() * 0.185, &age, theme::reading(16.0), DIM);
    }
    if let Some(stir) = stirs(view, good).into_iter().min_by_key(|stir| stir.has_heard) {
        stir.paint(ui, at(if rows::is_narrow(ui) { 0.45 } else { 0.425 }));
    }
    let is_bargain = gain(view, good) * 5 > i64::from(buy);
    let cells = [
        (buy.to_string(), if is_bargain { GOOD } else { INK }),
        (sell.to_string(), INK),
        (if aboard > 0 { format!("{aboard} t") } else { String::new() }, AMBER),
        (
            elsewhere.map_or("?".to_owned(), |(_, price)| price.to_string()),
            if is_bargain { GOOD } else { DIM },
        ),
    ];
    write_columns(ui, rect, cells);
    name
}

/// Where a lot is from, and whose it is.
pub(super) fn history(text: &Text, view: &PlayerView<'_>, lot: &Lot) -> String {
    let chart = view.chart;
    let space_player::Owner { id: owner, flag } = lot.owner;
    let key = match (owner, lot.paid) {
        (PartyId::PLAYER, 0) => "space-lot-mined",
        (PartyId::PLAYER, _) => "space-lot-bought",
        _ => "space-lot-taken",
    };
    let message = Message::new(key).with("tonnes", lot.tonnes).with("origin", &chart[lot.origin].name);
    text.say(
        &message.with("price", lot.paid / lot.tonnes.max(1)).with("owner", words::faction(text, chart, flag)),
    )
}

fn show_deals(ui: &mut Ui, text: &Text, view: &InPort<'_>, good: Good) -> Option<Command> {
    let pair = |ui: &mut Ui, key: &str, most: u32, deal: &dyn Fn(u32) -> Command| {
        let button = |at: u8, tonnes: u32| {
            let label = text.say(&Message::new(key).with("tonnes", tonnes));
            (at, rows::deal_button(text, view, label, &deal(tonnes)).repeats(true))
        };
        let all = text.say(&Message::new(format!("{key}-all")).with("tonnes", most));
        // If nothing can be traded, a one-tonne deal supplies the reason, and its misleading price is hidden.
        let all = rows::deal_button(text, view, all, &deal(most.max(1)));
        let all = if most == 0 { all.detail(Some("–".to_owned())) } else { all };
        let chosen = widgets::choice(ui, None, vec![button(0, 1), (1, all)])?;
        Some(deal(if chosen == 0 { 1 } else { most }))
    };
    let bought =
        pair(ui, "space-buy", view.counter.most_to_buy(good), &|tonnes| Command::Buy { good, tonnes });
    let sold =
        pair(ui, "space-sell", view.counter.most_to_sell(good), &|tonnes| Command::Sell { good, tonnes });
    let mut fenced = None;
    if view.counter.stolen(good) > 0 {
        let label = text.say(&Message::new("space-fence").with("tonnes", view.counter.stolen(good)));
        if view.counter.has_fence() {
            fenced = ui
                .add(rows::deal_button(text, view, label, &Command::Fence(good)).wide())
                .clicked()
                .then_some(Command::Fence(good));
        }
        widgets::paragraph(
            ui,
            text.get(if view.counter.has_fence() { "space-hot-cargo" } else { "space-hot-cargo-no-fence" }),
            theme::reading(16.0),
            BAD,
        );
    }
    sold.or(bought).or(fenced)
}

fn show_warehouse(ui: &mut Ui, text: &Text, view: &InPort<'_>, good: Good) -> Option<Command> {
    let office = view
        .port
        .office
        .as_ref()
        .filter(|office| office.property.is_some_and(|property| property.has_warehouse))?;
    let ship = view.player.ship();
    let stored = office.store.iter().find(|&&(stored, _)| stored == good).map_or(0, |&(_, tonnes)| tonnes);
    let button = |key: &str, tonnes: u32, why_not: &str| {
        let label = text.say(&Message::new(key).with("tonnes", tonnes));
        Button::new(label).disabled_because((tonnes == 0).then(|| text.get(why_not)))
    };
    let inward = ship.tonnes_of(good).min(office.room);
    let outward = stored.min(ship.free_hold());
    fact(ui, &words::of(text, "building", space_player::Building::Warehouse), &format!("{stored} t"));
    widgets::choice(
        ui,
        None,
        vec![
            (Command::Store { good, tonnes: inward }, button("space-store", inward, "space-nothing-to-move")),
            (
                Command::Fetch { good, tonnes: outward },
                button("space-fetch", outward, "space-nothing-to-move"),
            ),
        ],
    )
}

/// Says which of the player's tips move the good's price.
fn show_news(ui: &mut Ui, text: &Text, view: &InPort<'_>, good: Good) {
    for stir in stirs(view, good) {
        let key = match (stir.has_heard, stir.is_rise) {
            (true, _) if stir.is_doubted => "space-price-doubted",
            (true, true) => "space-price-raised",
            (true, false) => "space-price-lowered",
            (false, true) => "space-price-will-rise",
            (false, false) => "space-price-will-fall",
        };
        let line = Message::new(key).with("tip", crate::tips::title(text, view, stir.headline));
        widgets::paragraph(ui, text.say(&line), theme::reading(16.0), stir.colour());
    }
}

/// Returns the port that pays best, if the player sets out for it.
fn show_elsewhere(ui: &mut Ui, text: &Text, view: &InPort<'_>, good: Good) -> Option<Goal> {
    let Some((known, price)) = view.best_price_elsewhere(&view.outlook, good) else {
        widgets::paragraph(ui, text.get("space-no-price-known"), theme::reading(16.0), DIM);
        return None;
    };
    let sector = &view.chart[known.sector];
    let best = Message::new("space-best-elsewhere")
        .with("price", words::credits(text, price.into()))
        .with("place", &sector.name)
        .with("away", words::away(text, view, known.sector))
        .with("age", words::ago(text, view, known.time));
    widgets::paragraph(ui, text.say(&best), theme::reading(16.0), INK);
    let go =
        ui.add(Button::new(text.say(&Message::new("space-launch-for").with("place", &sector.name))).wide());
    let goal = Goal { sector: known.sector, at: view.berth_of(known.sector) };
    go.clicked().then_some(goal)
}

fn show_details(ui: &mut Ui, text: &Text, view: &InPort<'_>, good: Good) -> Option<Request> {
    let market = &view.counter.market;
    let ship = view.player.ship();
    if !rows::is_narrow(ui) {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::hover());
        signs::paint_good(ui.painter(), rect.left_center() + vec2(20.0, 0.0), 19.0, view.content, good);
        rows::write(
            ui,
            rect.left_center() + vec2(56.0, 0.0),
            rect.width(),
            &words::good(text, good),
            theme::bold(24.0),
            INK,
        );
    }
    let deal = show_deals(ui, text, view, good);
    let course = show_elsewhere(ui, text, view, good);
    show_news(ui, text, view, good);
    let moved = show_warehouse(ui, text, view, good);
    fact(ui, &text.get("space-in-stock"), &format!("{} t", market.stock(good)));
    fact(ui, &text.get("space-usual-price"), &words::credits(text, view.content.usual_price(good).into()));
    let tonnes = view.counter.most_to_sell(good);
    if tonnes > 0 {
        let paid: i64 = ship.clone().unload(good, tonnes).iter().map(|lot| i64::from(lot.paid)).sum();
        let profit = i64::from(market.proceeds(good, tonnes)) - paid;
        fact(ui, &text.get("space-paid"), &words::credits(text, paid));
        row(
            ui,
            &text.get("space-profit"),
            &words::signed_credits(text, profit),
            [DIM, if profit < 0 { BAD } else { GOOD }],
        );
    }
    for lot in ship.cargo().iter().filter(|lot| lot.good == good) {
        widgets::paragraph(ui, history(text, view, lot), theme::reading(16.0), AMBER);
    }
    deal.or(moved).map(Request::Do).or(course.map(Request::FlyTo))
}

pub(super) fn show(ui: &mut Ui, text: &Text, view: &InPort<'_>, chosen: &mut usize) -> Option<Request> {
    let goods: Vec<Good> = view.content.goods().collect();
    List { name: "goods", count: goods.len(), chosen, row_height: 31.0, share: 0.64 }.show(
        ui,
        |ui| show_headings(ui, text),
        |ui, rect, at| paint_row(ui, rect, text, view, goods[at]),
        |ui, at| rows::sheet(ui, |ui| show_details(ui, text, view, goods[at])),
    )
}
