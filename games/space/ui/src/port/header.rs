//! The top of a port's screen: its picture with a tab under each building, its name, and the player's purse and hold.

use arcade_ui::Text;
use arcade_ui::theme::{self, CONTROL, INK};
use arcade_ui::widgets::{self, Button};
use egui::{Rect, Sense, Ui, pos2, vec2};
use space_player::{Berth, PlayerView, Stat, story};

use super::skyline::{self, Building, Purpose};
use super::{InPort, bar, news, rows};
use crate::look::{self, AMBER};
use crate::words;

const TABS: [Purpose; 7] = [
    Purpose::Market,
    Purpose::Outfitter,
    Purpose::Shipyard,
    Purpose::Bar,
    Purpose::Jobs,
    Purpose::News,
    Purpose::Company,
];
const STREET_WIDTH: f32 = 840.0;

fn is_open(view: &InPort<'_>, tab: Purpose) -> bool {
    match tab {
        Purpose::Outfitter => view.content.outfits().iter().any(|outfit| view.counter.sells_outfit(outfit)),
        Purpose::Shipyard => view.content.hulls().iter().any(|hull| view.counter.sells_hull(hull)),
        _ => true,
    }
}

/// Whether a job, or the opening, is waiting for the player's answer.
pub(super) fn has_job_to_answer(view: &PlayerView<'_>) -> bool {
    view.career.stories().any(|run| run.pages.is_empty() && !story::choices(view, run).is_empty())
}

fn button(text: &Text, view: &InPort<'_>, tab: Purpose) -> (Purpose, Button) {
    let key = match tab {
        Purpose::Market => "space-market",
        Purpose::Outfitter => "space-outfitter",
        Purpose::Shipyard => "space-shipyard",
        Purpose::Bar if bar::is_calling(view) => "space-bar-calling",
        Purpose::Bar => "space-bar",
        Purpose::Jobs if has_job_to_answer(view) => "space-jobs-to-answer",
        Purpose::Jobs => "space-jobs",
        Purpose::News if news::has_something_to_tell(view) => "space-news-to-tell",
        Purpose::News => "space-news",
        Purpose::Company => "space-company",
    };
    let why_not = (!is_open(view, tab)).then(|| text.get(&format!("{key}-none")));
    (tab, Button::new(text.get(key)).font(theme::bold(16.0)).disabled_because(why_not))
}

/// Returns the tab that is clicked.
pub(super) fn show_tabs(ui: &mut Ui, text: &Text, view: &InPort<'_>, chosen: Purpose) -> Option<Purpose> {
    let mut tabs: Vec<_> = TABS.into_iter().map(|tab| button(text, view, tab)).collect();
    let second_row = tabs.split_off(if ui.available_width() < 600.0 { 3 } else { tabs.len() });
    let rows = [tabs, second_row].into_iter().filter(|row| !row.is_empty());
    rows.filter_map(|row| widgets::choice(ui, Some(chosen), row)).last()
}

fn write_names(ui: &Ui, text: &Text, view: &PlayerView<'_>, rect: Rect) -> String {
    let sector = &view.sector;
    let ship = view.player.ship();
    let name = if view.visit == Some(Berth::Station) {
        words::station(text, sector)
    } else {
        format!("{}, {}", sector.planet.name(), sector.place.name)
    };
    let credits = words::credits(text, view.captain.credits().into());
    let hold = format!("{} / {:.0} t", ship.hold_in_use(), ship.stat(Stat::Hold));
    let right = |offset: f32, words: &str, font, colour| {
        ui.painter()
            .text(rect.right_top() + vec2(-8.0, offset), egui::Align2::RIGHT_CENTER, words, font, colour)
            .left()
    };
    let edge =
        right(16.0, &credits, theme::bold(22.0), AMBER).min(right(41.0, &hold, theme::reading(16.0), INK));
    let left = rect.left_top() + vec2(8.0, 0.0);
    let width = edge - 8.0 - left.x;
    let owner = words::faction(text, view.chart, sector.owner);
    let in_full = format!("{owner} · {}", words::of(text, "planet", sector.planet.kind()));
    let about = if rows::fits(ui, &in_full, width) { in_full } else { owner };
    rows::write(ui, left + vec2(0.0, 16.0), width, &name, theme::bold(22.0), INK);
    rows::write(
        ui,
        left + vec2(0.0, 41.0),
        width,
        &about,
        theme::reading(16.0),
        look::of_faction(view.chart, sector.owner),
    );
    format!("{name}, {about}, {credits}, {hold}")
}

/// Shows the picture. On a wide screen it has the tabs at its foot, if the port is `open` to the player, and then
/// returns the one that is chosen there or by its building.
pub(super) fn show(
    ui: &mut Ui,
    text: &Text,
    view: &PlayerView<'_>,
    open: Option<&InPort<'_>>,
    chosen: Purpose,
) -> Option<Purpose> {
    let is_narrow = rows::is_narrow(ui);
    let height = match (is_narrow, ui.ctx().content_rect().height()) {
        (true, ..560.0) => 56.0,
        (true, _) => 112.0,
        (false, ..680.0) => 116.0,
        (false, _) => 156.0,
    };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
    let quay = if is_narrow { 4.0 } else { CONTROL + 8.0 };
    let street = Rect::from_center_size(
        pos2(rect.center().x, rect.bottom() - quay / 2.0),
        vec2(STREET_WIDTH.min(rect.width()), CONTROL),
    );
    let width = street.width() / TABS.len() as f32;
    let town = TABS.map(|purpose| Building {
        purpose,
        middle: street.left() + width * (purpose as u8 as f32 + 0.5),
        width,
        is_open: open.is_none_or(|view| is_open(view, purpose)),
        is_chosen: open.is_some() && purpose == chosen,
    });
    // In a low picture the buildings would lie under the names.
    skyline::paint(ui, rect, view, quay, if height > 60.0 { &town } else { &[] });
    widgets::name(&response, &write_names(ui, text, view, rect));
    let view = open?;
    let pointer = response.interact_pointer_pos().filter(|_| response.clicked());
    let building = town.iter().find(|building| {
        building.is_open && pointer.is_some_and(|at| (at.x - building.middle).abs() < width / 2.0)
    });
    let tab = if is_narrow {
        None
    } else {
        show_tabs(&mut widgets::region(ui, "tabs", street, egui::Layout::default()), text, view, chosen)
    };
    tab.or(building.map(|building| building.purpose))
}
