//! The company's tab: its ships, and what can be built here.

use arcade_ui::widgets;
use arcade_ui::{Message, Text};
use egui::Ui;
use space_player::{Building, Command};

use super::{InPort, rows};
use crate::{company, words};

fn show_ships(ui: &mut Ui, text: &Text, view: &InPort<'_>) -> Option<Command> {
    let mut chosen = company::show_vessels(ui, text, view, view.here);
    if view.career.company().vessels.is_empty() {
        rows::hint(ui, text.get("space-no-vessels"));
    }
    if let Some(price) = view.port.office.as_ref()?.audit {
        if ui.add(rows::priced(text, view, text.get("space-audit"), price)).clicked() {
            chosen = Some(Command::Audit(true));
        }
        rows::hint(ui, text.get("space-audit-hint"));
    }
    chosen
}

fn show_buildings(ui: &mut Ui, text: &Text, view: &InPort<'_>) -> Option<Command> {
    let office = view.port.office.as_ref()?;
    let tuning = view.tuning().company;
    let mut chosen = None;
    widgets::caption(ui, &text.get("space-buildings"));
    company::show_properties(ui, text, view);
    if !office.store.is_empty() {
        let goods: Vec<String> = office
            .store
            .iter()
            .map(|&(good, tonnes)| format!("{} {tonnes} t", words::good(text, good)))
            .collect();
        rows::hint(ui, text.say(&Message::new("space-in-warehouse").with("goods", goods.join(", "))));
    }
    for &(building, price) in &office.prices {
        let is_enlarged =
            building == Building::Outpost && office.property.is_some_and(|property| property.outpost > 0);
        let label =
            if is_enlarged { text.get("space-enlarge-outpost") } else { words::of(text, "build", building) };
        if ui.add(rows::priced(text, view, label, price)).clicked() {
            chosen = Some(Command::Build(building));
        }
        let about = Message::new(format!("space-build-{}-hint", words::key_of(building)))
            .with("tonnes", tuning.warehouse_tonnes)
            .with("fee", words::credits(text, tuning.relay_fee_credits.into()))
            .with("worth", words::credits(text, tuning.outpost_yield_credits.into()))
            .with("good", office.produce.map(|good| words::good(text, good)).unwrap_or_default());
        rows::hint(ui, text.say(&about));
    }
    chosen
}

pub(super) fn show(ui: &mut Ui, text: &Text, view: &InPort<'_>) -> Option<Command> {
    rows::side_by_side(ui, |ui| show_ships(ui, text, view), |ui| show_buildings(ui, text, view))
}
