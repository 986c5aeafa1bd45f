//! Aboard another ship: what there is to take, and what to do with its crew.

use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Text};
use egui::Ui;
use space_player::PlayerView;
use space_player::{Command, Fate, Prize, Role};

use super::{market, rows};
use crate::hud::gauges::fact;
use crate::look::{self, AMBER};
use crate::menus::ship_card;
use crate::words;

fn show_cargo(ui: &mut Ui, text: &Text, view: &PlayerView<'_>, prize: &Prize<'_>) -> Option<Command> {
    let ship = prize.craft.ship();
    let own = view.player.ship();
    ship_card::show_picture_in(ui, ship, 112.0, look::of_faction(view.chart, prize.craft.flag()));
    fact(ui, &text.get("space-free-hold"), &format!("{} t", own.free_hold()));
    let no_room = || (own.free_hold() == 0).then(|| text.get("space-denial-hold-full"));
    let mut doors = Vec::new();
    if prize.strongbox > 0 {
        let take = Button::new(text.get("space-take-all"))
            .detail(Some(words::signed_credits(text, prize.strongbox.into())));
        doors.push((take, Command::Loot(None)));
    }
    for good in view.content.goods().filter(|&good| ship.tonnes_of(good) > 0) {
        let label = Message::new("space-take")
            .with("good", words::good(text, good))
            .with("tonnes", ship.tonnes_of(good));
        doors.push((Button::new(text.say(&label)).disabled_because(no_room()), Command::Loot(Some(good))));
    }
    if doors.is_empty() {
        widgets::centred(ui, text.get("space-nothing-to-take"), theme::reading(16.0), DIM);
    } else if own.free_hold() == 0
        && let Some(lot) = own.cargo().iter().min_by_key(|lot| view.content.usual_price(lot.good))
    {
        let label = Message::new("space-jettison")
            .with("good", words::good(text, lot.good))
            .with("tonnes", lot.tonnes);
        doors.push((Button::new(text.say(&label)), Command::Jettison { good: lot.good, tonnes: lot.tonnes }));
    }
    let chosen = widgets::doors(ui, doors);
    if let Some(lot) = ship.cargo().first() {
        widgets::paragraph(ui, market::history(text, view, lot), theme::reading(16.0), AMBER);
    }
    chosen
}

fn show_crew(ui: &mut Ui, text: &Text, view: &PlayerView<'_>, prize: &Prize<'_>) -> Option<Command> {
    let ship = prize.craft.ship();
    let crew = Message::new("space-crew-aboard").counting(ship.crew().into());
    widgets::paragraph(ui, text.say(&crew), theme::reading(18.0), INK);
    let door = |key: &str| Button::new(text.get(key)).detail(Some(text.get(&format!("{key}-detail"))));
    if prize.crew_of.is_none() {
        return ui
            .add(Button::new(text.get("space-cast-off")).wide().primary(true))
            .clicked()
            .then_some(Command::Leave(true));
    }
    let rescue = door(if ship.hull().role == Role::Pod { "space-fate-rescue" } else { "space-fate-mend" });
    let mut doors = vec![
        (door("space-fate-spare").primary(!prize.trusts), Fate::Spare),
        (door("space-fate-capture"), Fate::Capture),
        (door("space-fate-kill"), Fate::Kill),
    ];
    if let Some(price) = prize.bribe {
        let label =
            format!("{} {}", text.get("space-fate-bribe"), words::signed_credits(text, -i64::from(price)));
        let lacking = price.checked_sub(view.captain.credits()).filter(|&lacking| lacking > 0);
        let bribe = Button::new(label).detail(Some(text.get("space-fate-bribe-detail")));
        doors.insert(
            1,
            (
                bribe.disabled_because(
                    lacking.map(|lacking| words::denial(text, space_player::Denial::TooDear(lacking))),
                ),
                Fate::Bribe,
            ),
        );
    }
    if let Some(ransom) = prize.ransom {
        let label =
            format!("{} {}", text.get("space-fate-ransom"), words::signed_credits(text, ransom.into()));
        doors
            .insert(1, (Button::new(label).detail(Some(text.get("space-fate-ransom-detail"))), Fate::Ransom));
    }
    if prize.trusts {
        doors.insert(0, (rescue.primary(true), Fate::Rescue));
    }
    widgets::doors(ui, doors).map(Command::Crew)
}

pub(super) fn show(ui: &mut Ui, text: &Text, view: &PlayerView<'_>, prize: &Prize<'_>) -> Option<Command> {
    let ship = prize.craft.ship();
    let chart = view.chart;
    let flag = prize.craft.flag();
    widgets::page(ui, 880.0, |ui| {
        widgets::centred(ui, ship.name(), theme::bold(28.0), INK);
        let about = format!("{} · {}", words::hull(text, ship.hull()), words::faction(text, chart, flag));
        widgets::centred(ui, about, theme::reading(18.0), look::of_faction(chart, flag));
        let both = |left: &mut Ui, right: Option<&mut Ui>| {
            let taken = widgets::panel(left, |ui| show_cargo(ui, text, view, prize));
            widgets::panel(right.unwrap_or(left), |ui| show_crew(ui, text, view, prize)).or(taken)
        };
        if rows::is_narrow(ui) {
            both(ui, None)
        } else {
            widgets::two_columns(ui, 0.5, 16.0, |left, right| both(left, Some(right)))
        }
    })
}
