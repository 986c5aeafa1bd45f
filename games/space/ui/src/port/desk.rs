//! The news desk: the player's tips with what they fetch here, and those that the port sells.

use arcade_ui::theme::{self, DIM, GOOD, INK};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Text};
use egui::{Rect, Ui};
use space_player::news::{Proof, Tip};
use space_player::{Asking, Bid, Command, Desk, Goal, is_own_lie};

use super::rows::{self, List};
use super::{InPort, Request};
use crate::look::AMBER;
use crate::{tips, words};

#[derive(Clone, Copy)]
enum Row<'a> {
    Own(&'a Tip),
    OnSale(Asking),
}

pub(super) fn is_empty(view: &InPort<'_>) -> bool {
    view.captain.knowledge().tips().all().is_empty()
        && view.port.desk.as_ref().is_none_or(|desk| desk.askings.is_empty())
}

fn bid_for<'a>(desk: &Desk<'a>, tip: &Tip) -> Option<Bid<'a>> {
    desk.bids.iter().copied().find(|bid| bid.tip.headline.is_same(&tip.headline))
}

fn show_own(ui: &mut Ui, text: &Text, view: &InPort<'_>, desk: &Desk<'_>, tip: &Tip) -> Option<Request> {
    let sector = tip.headline.sector;
    let mut request = None;
    widgets::paragraph(ui, tips::title(text, view, &tip.headline), theme::bold(20.0), INK);
    if let Some(bid) = bid_for(desk, tip) {
        let sell = Button::new(words::of(text, "sell-to", bid.buyer))
            .detail(Some(words::signed_credits(text, bid.fee.into())));
        if ui.add(sell.wide().primary(true).default_focus(false)).clicked() {
            request = Some(Request::Do(Command::SellTip(sector)));
        }
        if tip.proof != Proof::Refuted {
            let is_in_reach = sector.jumps_to(view.here) <= tip.headline.reach;
            rows::hint(
                ui,
                text.get(if is_in_reach { "space-selling-spreads" } else { "space-selling-spreads-far" }),
            );
        }
    } else if !is_own_lie(tip) {
        let has_heard = view.port.viewpoint.knowledge.tips().copy_of(&tip.headline).is_some();
        rows::hint(ui, text.get(if has_heard { "space-tip-old-here" } else { "space-tip-unwanted" }));
    }
    tips::show_details(ui, text, view, &view.outlook, tip);
    // The button stays once it is used, so that no other comes under the pointer.
    if !is_own_lie(tip) {
        let check =
            rows::priced(text, view, text.get("space-check-tip"), view.tuning().tip_trade.check_credits);
        let can_check = desk.checkable.iter().any(|own| own.headline.is_same(&tip.headline));
        let check = if tip.proof != Proof::Unchecked {
            let verdict = Some(tips::standing(text, tip).0);
            check.detail(verdict.clone()).disabled_because(verdict)
        } else if can_check {
            check
        } else {
            check.disabled_because(Some(text.get("space-cannot-check")))
        };
        if ui.add(check).clicked() {
            request = Some(Request::Do(Command::CheckTip(sector)));
        }
    }
    let go = Button::new(text.say(&Message::new("space-launch-for").with("place", &view.chart[sector].name)));
    if sector != view.here && tip.proof != Proof::Refuted && ui.add(go.wide()).clicked() {
        request = Some(Request::FlyTo(Goal { sector, at: view.berth_of(sector) }));
    }
    request
}

fn title_of(text: &Text, view: &InPort<'_>, asking: Asking) -> String {
    text.say(&Message::new("space-tip-on-sale").with("place", &view.chart[asking.sector].name))
}

fn show_on_sale(
    ui: &mut Ui,
    text: &Text,
    view: &InPort<'_>,
    desk: &Desk<'_>,
    asking: Asking,
) -> Option<Command> {
    widgets::paragraph(ui, title_of(text, view, asking), theme::bold(20.0), INK);
    let mut doors = vec![(
        rows::priced(text, view, text.get("space-buy-tip"), asking.price),
        Command::BuyTip(asking.sector),
    )];
    // The cheapest tip that the port would take is the one to part with.
    if let Some(bid) = desk.bids.iter().rfind(|bid| desk.would_swap(bid, &asking)) {
        let swap =
            Button::new(text.get("space-swap-tip")).detail(Some(tips::title(text, view, &bid.tip.headline)));
        doors.push((swap, Command::SwapTip { give: bid.tip.headline.sector, take: asking.sector }));
    }
    let chosen = widgets::doors(
        ui,
        doors.into_iter().map(|(button, deal)| (button.default_focus(false), deal)).collect(),
    );
    rows::hint(ui, text.get("space-tip-on-sale-hint"));
    chosen
}

pub(super) fn show(ui: &mut Ui, text: &Text, view: &InPort<'_>, chosen: &mut usize) -> Option<Request> {
    let desk = view.port.desk.as_ref()?;
    if is_empty(view) {
        widgets::centred(ui, text.get("space-no-tips"), theme::reading(16.0), DIM);
        return None;
    }
    // The order goes by time alone, so that a tip stays in its row when it is bought or sold.
    let mut all: Vec<Row<'_>> = view
        .captain
        .knowledge()
        .tips()
        .all()
        .iter()
        .map(Row::Own)
        .chain(desk.askings.iter().copied().map(Row::OnSale))
        .collect();
    sim::sort_by_key(&mut all, |row| {
        std::cmp::Reverse(match row {
            Row::Own(tip) => (tip.headline.time, tip.headline.sector),
            Row::OnSale(asking) => (asking.time, asking.sector),
        })
    });
    let paint = |ui: &Ui, rect: Rect, at: usize| match all[at] {
        Row::Own(tip) => {
            let (standing, colour) = tips::standing(text, tip);
            let (value, colour) = bid_for(desk, tip)
                .map_or((standing, colour), |bid| (words::signed_credits(text, bid.fee.into()), GOOD));
            let age = words::ago(text, view, tip.headline.time);
            let in_full = format!("{age} · {}", tips::prices(text, &tip.headline));
            let about = if rows::fits(ui, &in_full, rect.width()) { in_full } else { age };
            rows::write_entry(ui, rect, &tips::title(text, view, &tip.headline), &about, &value, colour)
        }
        Row::OnSale(asking) => {
            let kind = text.get(if asking.is_dispatch { "space-tip-dispatch" } else { "space-tip-rumour" });
            let about = format!(
                "{} · {} · {kind}",
                words::ago(text, view, asking.time),
                words::away(text, view, asking.sector)
            );
            rows::write_entry(
                ui,
                rect,
                &title_of(text, view, asking),
                &about,
                &words::signed_credits(text, -i64::from(asking.price)),
                AMBER,
            )
        }
    };
    let details = |ui: &mut Ui, at: usize| {
        rows::sheet(ui, |ui| match all[at] {
            Row::Own(tip) => show_own(ui, text, view, desk, tip),
            Row::OnSale(asking) => show_on_sale(ui, text, view, desk, asking).map(Request::Do),
        })
    };
    let trust = |ui: &mut Ui| {
        rows::hint(
            ui,
            text.say(&Message::new("space-your-word").with("trust", text.percent(desk.trust.into()))),
        )
    };
    List { name: "tips", count: all.len(), chosen, row_height: 48.0, share: 0.55 }
        .show(ui, trust, paint, details)
}
