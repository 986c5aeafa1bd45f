//! Making up a shock, and swearing that another ship did a crime.

use arcade_ui::Text;
use arcade_ui::theme::{self, INK};
use arcade_ui::widgets::{self, Button};
use egui::Ui;
use space_player::{Command, Stat, likely_shocks};

use super::{InPort, rows};
use crate::dial::dial;
use crate::{tips, words};

/// What is chosen on the page, each as a count of steps round its list.
#[derive(Default)]
pub(super) struct Lies {
    sector: i32,
    shock: i32,
    crime: i32,
    culprit: i32,
}

/// Shows a dial that goes round `among`, and returns what it stands at. `describe` gives its two lines.
fn pick<T: Copy>(
    ui: &mut Ui,
    text: &Text,
    key: &str,
    steps: &mut i32,
    among: &[T],
    describe: impl Fn(T) -> [String; 2],
) -> Option<T> {
    let chosen = among[steps.checked_rem_euclid(among.len() as i32)? as usize];
    let [name, about] = describe(chosen);
    if let Some(step) = dial(ui, text, &text.get(key), &name, &about) {
        *steps += step as i32;
        ui.ctx().request_repaint();
    }
    Some(chosen)
}

fn show_rumour(
    ui: &mut Ui,
    text: &Text,
    view: &InPort<'_>,
    sector: &mut i32,
    shock: &mut i32,
) -> Option<Command> {
    widgets::caption(ui, &text.get("space-make-up-news"));
    let mut sectors = view.port.lies.sectors.clone();
    sim::sort_by_key(&mut sectors, |sector| sector.jumps_to(view.here));
    let place = |sector| [view.chart[sector].name.to_string(), words::away(text, view, sector)];
    let Some(sector) = pick(ui, text, "space-lie-where", sector, &sectors, place) else {
        rows::hint(ui, text.get("space-one-lie-at-a-time"));
        return None;
    };
    let shocks: Vec<_> = likely_shocks(view.content, view.chart, sector).collect();
    let shock = pick(ui, text, "space-lie-what", shock, &shocks, |shock| {
        [words::listed(text, "shock", &shock.name), text.get("space-lie-what")]
    })?;
    widgets::paragraph(ui, tips::prices(text, &shock.headline(sector, view.now)), theme::reading(16.0), INK);
    let shock = shock.name;

    let mut chosen = None;
    if ui.add(Button::new(text.get("space-start-rumour")).wide()).clicked() {
        chosen = Some(Command::Rumour { shock, sector });
    }
    rows::hint(ui, text.get("space-rumour-hint"));
    let skill = view.player.ship().stat(Stat::Forgery).min(100.0);
    let label = format!("{} ({})", text.get("space-forge"), text.percent(f64::from(skill) / 100.0));
    let forge = rows::priced(text, view, label, view.tuning().tip_trade.forgery_credits);
    let forge =
        if skill > 0.0 { forge } else { forge.disabled_because(Some(text.get("space-no-forgers-gear"))) };
    if ui.add(forge).clicked() {
        chosen = Some(Command::Forge { shock, sector });
    }
    rows::hint(ui, text.get(if skill > 0.0 { "space-forge-hint" } else { "space-no-forgers-gear" }));
    chosen
}

fn show_frame(
    ui: &mut Ui,
    text: &Text,
    view: &InPort<'_>,
    crime: &mut i32,
    culprit: &mut i32,
) -> Option<Command> {
    widgets::caption(ui, &text.get("space-frame-a-ship"));
    let Some(crime) = pick(ui, text, "space-lie-victim", crime, &view.port.lies.unsolved, |crime| {
        [crime.victim.name.to_string(), text.get("space-lie-victim")]
    }) else {
        rows::hint(ui, text.get("space-nothing-unsolved"));
        return None;
    };
    widgets::paragraph(ui, words::report(text, view, crime), theme::reading(16.0), INK);
    let victim = crime.victim.id;
    let mut ships: Vec<_> =
        view.captain.knowledge().sightings().iter().filter(|seen| seen.fleet != victim).collect();
    sim::sort_by_key(&mut ships, |seen| (seen.sector.jumps_to(crime.sector), seen.fleet));
    let culprit = pick(ui, text, "space-lie-culprit", culprit, &ships, |seen| {
        [seen.name.to_string(), text.get("space-lie-culprit")]
    })?;
    let about = format!(
        "{} · {}",
        words::faction(text, view.chart, culprit.faction),
        words::of(text, "calling", culprit.role)
    );
    widgets::paragraph(ui, about, theme::reading(16.0), INK);
    let swears = ui.add(Button::new(text.get("space-swear")).wide()).clicked();
    rows::hint(ui, text.get("space-frame-hint"));
    if swears { Some(Command::Frame { victim, culprit: culprit.fleet }) } else { None }
}

impl Lies {
    pub(super) fn show(&mut self, ui: &mut Ui, text: &Text, view: &InPort<'_>) -> Option<Command> {
        rows::side_by_side(
            ui,
            |ui| show_rumour(ui, text, view, &mut self.sector, &mut self.shock),
            |ui| show_frame(ui, text, view, &mut self.crime, &mut self.culprit),
        )
    }
}
