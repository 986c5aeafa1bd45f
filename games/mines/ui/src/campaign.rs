//! The campaign's map: a route through sixty fields, in sectors that each bring in a shape or a rule.

use std::collections::BTreeMap;

use arcade_ui::theme::{self, DIM, GOOD, INK, rgb};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Shell, Text};
use egui::{Align2, Color32, Layout, Pos2, Rect, Sense, Shape, Stroke, Ui, vec2};
use mines_rules::{CAMPAIGN_FIELDS, mission};

use crate::launch::{Errand, Launch};
use crate::look::{SOOT, YELLOW};
use crate::turn::Turn;
use crate::words;

/// Each sector's first field, and the colour of its ground.
const SECTORS: [(usize, Color32); 9] = [
    (1, rgb(0x2E3D18)),
    (11, rgb(0x463A12)),
    (19, rgb(0x3B3524)),
    (26, rgb(0x2C3136)),
    (33, rgb(0x402B1C)),
    (40, rgb(0x1C3A36)),
    (46, rgb(0x2E2842)),
    (52, rgb(0x383A38)),
    (55, rgb(0x47221A)),
];
/// A player who is stuck can go past so many fields.
const SKIPS: usize = 2;
const POST: f32 = 56.0;
const ROW: f32 = 86.0;

/// The middle of a field's button. The route winds down the map, `across` fields to a row.
fn post(map: Rect, across: usize, number: usize) -> Pos2 {
    let row = (number - 1) / across;
    let along = (number - 1) % across;
    let column = if row.is_multiple_of(2) { along } else { across - 1 - along };
    let wobble = 7.0 * (number as f32 * 1.9).sin();
    map.min
        + vec2((column as f32 + 0.5) * map.width() / across as f32, (row as f32 + 0.6) * ROW + wobble).round()
}

/// `cleared` says of each cleared field whether that was done with no aid.
pub(crate) fn show(ui: &mut Ui, shell: &Shell, cleared: &BTreeMap<usize, bool>) -> Option<Turn> {
    let text = &shell.text;
    widgets::page(ui, 1000.0, |ui| {
        let back = widgets::header(ui, shell, &text.get("mines-campaign-title"), |_| {});
        let (legend, _) = ui.allocate_exact_size(vec2(ui.available_width(), 48.0), Sense::hover());
        let across = if ui.available_width() < 720.0 { 5 } else { 10 };
        let (map, _) = ui.allocate_exact_size(
            vec2(legend.width(), (CAMPAIGN_FIELDS / across) as f32 * ROW),
            Sense::hover(),
        );
        let route: Vec<Pos2> = (1..=CAMPAIGN_FIELDS).map(|number| post(map, across, number)).collect();
        let next = (1..=CAMPAIGN_FIELDS).find(|number| !cleared.contains_key(number));
        paint_ground(ui, &route);
        ui.painter().extend(Shape::dashed_line(&route, Stroke::new(2.0, DIM), 6.0, 6.0));
        ui.painter().line(route[..next.unwrap_or(CAMPAIGN_FIELDS)].to_vec(), Stroke::new(4.0, YELLOW));
        let mut chosen = None;
        let mut described = next;
        for (number, &middle) in (1..).zip(&route) {
            let is_open = number <= cleared.len() + 1 + SKIPS || cleared.contains_key(&number);
            let button = Button::new(number.to_string())
                .width(POST)
                .primary(next == Some(number))
                .default_focus(next == Some(number));
            let button = button.disabled_because((!is_open).then(|| text.get("mines-field-closed")));
            let place = Rect::from_center_size(middle, vec2(POST, theme::CONTROL));
            let response =
                widgets::region(ui, &format!("field {number}"), place, Layout::default()).add(button);
            chosen = response.clicked().then_some(number).or(chosen);
            described =
                (is_open && (response.hovered() || response.has_focus())).then_some(number).or(described);
            if let Some(&is_clean) = cleared.get(&number) {
                plant_flag(ui, place.right_top(), is_clean);
            }
            if SECTORS.iter().any(|sector| sector.0 == number) {
                let sign = ui.painter().layout_no_wrap(
                    text.get(&format!("mines-sector-{number}")),
                    theme::bold(16.0),
                    YELLOW,
                );
                let rect = Align2::CENTER_BOTTOM.anchor_size(place.center_top(), sign.size());
                let left = rect.left().min(map.right() - rect.width()).max(map.left());
                ui.painter().galley(Pos2::new(left, rect.top()), sign, YELLOW);
            }
        }
        let mut legend = widgets::region(ui, "legend", legend, Layout::default());
        widgets::centred(&mut legend, description(text, described), theme::bold(18.0), INK);
        if back { Some(Turn::Back) } else { Launch::mission(chosen?).map(Turn::Start) }
    })
}

fn paint_ground(ui: &Ui, route: &[Pos2]) {
    let colour =
        |number: usize| SECTORS.iter().rfind(|sector| sector.0 <= number).map_or(SOOT, |sector| sector.1);
    for (number, &middle) in (1..).zip(route) {
        if let Some(&next) = route.get(number).filter(|_| colour(number + 1) == colour(number)) {
            ui.painter().line_segment([middle, next], (ROW * 0.72, colour(number)));
        }
        ui.painter().circle_filled(middle, ROW * 0.44, colour(number));
    }
}

/// A field that was cleared with no aid gets a second pennant.
fn plant_flag(ui: &Ui, foot: Pos2, is_clean: bool) {
    let top = foot + vec2(-4.0, -10.0);
    ui.painter().line_segment([top, top + vec2(0.0, 26.0)], (2.0, INK));
    for pennant in 0..=u8::from(is_clean) {
        let corners = [vec2(0.0, 0.0), vec2(15.0, 5.0), vec2(0.0, 10.0)];
        let corners = corners.map(|corner| top + corner + vec2(0.0, 10.0 * f32::from(pennant)));
        ui.painter().add(Shape::convex_polygon(corners.into(), GOOD, (1.0, SOOT)));
    }
}

fn description(text: &Text, number: Option<usize>) -> String {
    let Some((number, field)) = number.zip(number.and_then(mission)) else {
        return text.get("mines-campaign-over");
    };
    let name = words::with_variant(
        text,
        words::errand_name(text, Errand::Field(number)),
        field.layout.size().variant(),
    );
    format!(
        "{name} · {}: {}",
        text.get("mines-hardest-step"),
        text.get(&format!("mines-step-{}", field.hardest.name()))
    )
}

/// The menu's line about the campaign.
pub(crate) fn summary(cleared: usize) -> Message {
    Message::new("mines-campaign-cleared").with("cleared", cleared).with("fields", CAMPAIGN_FIELDS)
}
