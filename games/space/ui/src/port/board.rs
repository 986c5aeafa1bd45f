//! The news board, the testimony that the player can give, and the disguises on sale.

use super::InPort;
use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Shell, Text};
use egui::{Color32, Ui};
use space_player::Command;
use space_player::news::{Deed, Report, Response};

use super::{Request, customs, rows};
use crate::look::{self, AMBER, HOSTILE};
use crate::words;

const MOST_POSTED: usize = 24;

/// Each notice's time, headline, small print and colour, the newest first.
fn notices(text: &Text, view: &InPort<'_>) -> Vec<(u32, String, String, Color32)> {
    let viewpoint = view.port.viewpoint;
    let chart = view.chart;
    let mut reports: Vec<&Report> =
        viewpoint.knowledge.reports().iter().filter(|report| report.deed != Deed::Testimony).collect();
    // Keep one notice for each victim and kind of deed, from the gravest and most detailed report.
    sim::sort_by_key(&mut reports, |report| {
        (report.victim.id, std::cmp::Reverse((report.deed.is_crime(), report.deed, report.culprit.detail())))
    });
    reports.dedup_by_key(|report| {
        (report.victim.id, if report.deed.is_crime() { Deed::Attack } else { report.deed })
    });
    let reports = reports.into_iter().map(|report| {
        let source = Message::new("space-notice-source")
            .with("place", &chart[report.sector].name)
            .with("witness", words::party(text, view, &report.witness));
        (
            report.time,
            words::report(text, view, report),
            text.say(&source),
            look::of_faction(chart, report.victim.faction),
        )
    });
    let treaties = viewpoint
        .knowledge
        .treaties()
        .iter()
        .map(|treaty| (treaty.time, words::treaty(text, chart, treaty), String::new(), AMBER));
    let sieges = viewpoint.knowledge.bulletins().iter().filter_map(|known| {
        let siege =
            Message::new("space-radio-besieged").with("by", words::faction(text, chart, known.besieger?));
        Some((known.time, text.say(&siege.with("planet", &chart[known.sector].name)), String::new(), AMBER))
    });
    let mut all: Vec<_> = reports.chain(treaties).chain(sieges).collect();
    sim::sort_by_key(&mut all, |&(time, ..)| std::cmp::Reverse(time));
    all
}

fn show_board(ui: &mut Ui, text: &Text, view: &InPort<'_>) {
    let investigators = view
        .port
        .viewpoint
        .fresh_sightings()
        .filter(|seen| seen.role == space_player::news::FleetRole::Investigator);
    for seen in investigators {
        let notice = Message::new("space-investigator-about")
            .with("captain", view.name_of_captain(seen.fleet))
            .with("name", &seen.name)
            .with("place", &view.chart[seen.sector].name)
            .with("age", words::ago(text, view, seen.time));
        widgets::paragraph(ui, text.say(&notice), theme::bold(16.0), AMBER);
    }
    if let Some((identification, opinion, sector)) = view.port.viewpoint.most_wanted() {
        let wanted = Message::new("space-wanted")
            .with("who", words::culprit(text, view, identification))
            .with("place", &view.chart[sector].name);
        widgets::paragraph(
            ui,
            text.say(&wanted.with("bounty", words::credits(text, opinion.amends().into()))),
            theme::bold(18.0),
            HOSTILE,
        );
    }
    for (name, amount) in words::plight(text, view.sector.planet) {
        crate::hud::gauges::row(ui, &name, &amount, [AMBER, AMBER]);
    }
    let notices = notices(text, view);
    if notices.is_empty() {
        widgets::paragraph(ui, text.get("space-no-news"), theme::reading(16.0), DIM);
    }
    for (time, headline, source, colour) in notices.into_iter().take(MOST_POSTED) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let top = widgets::paragraph(ui, headline, theme::bold(16.0), INK).rect;
        let bottom = widgets::paragraph(
            ui,
            format!("{source} {}", words::ago(text, view, time)).trim(),
            theme::reading(16.0),
            DIM,
        )
        .rect;
        ui.painter().vline(top.left() - 8.0, top.top()..=bottom.bottom(), (3.0, colour));
        ui.add_space(12.0);
    }
}

fn show_testimonies(ui: &mut Ui, text: &Text, view: &InPort<'_>) -> Option<Command> {
    let mut chosen = None;
    for told in view.port.testimonies.iter().take(3) {
        widgets::caption(ui, &text.get("space-you-saw"));
        widgets::paragraph(ui, words::report(text, view, told.report), theme::reading(16.0), INK);
        let report = Button::new(text.get("space-report-it")).detail(Some(text.get("space-for-thanks")));
        let sell = Button::new(text.get("space-sell-story"))
            .detail(Some(words::signed_credits(text, told.price.into())));
        let paid = widgets::choice(ui, None, vec![(false, report), (true, sell)]);
        chosen = chosen.or(paid.map(|paid| Command::Testify { victim: told.report.victim.id, paid }));
    }
    chosen
}

fn show_own_affairs(ui: &mut Ui, shell: &Shell, view: &InPort<'_>) -> Option<Request> {
    let text = &shell.text;
    let response = view.port.opinion.response();
    let testimony = show_testimonies(ui, text, view);
    widgets::caption(
        ui,
        &text.say(&Message::new("space-your-name-here").with("name", words::own_name(view))),
    );
    widgets::paragraph(
        ui,
        words::of(text, "response", response),
        theme::bold(22.0),
        look::of_response(response),
    );
    customs::show_cases(ui, shell, view.port, |case| case.points > 0.0 || case.deed.is_good());
    let why = response != Response::Calm && ui.add(customs::why_button(shell).wide()).clicked();
    let mut disguise = None;
    for (key, deal) in
        [("space-repaint", Command::Repaint(true)), ("space-buy-alias", Command::BuyAlias(true))]
    {
        if view.counter.appraise(&deal).is_ok() {
            ui.add_space(4.0);
            disguise = disguise.or(ui
                .add(rows::deal_button(text, view, text.get(key), &deal).wide())
                .clicked()
                .then_some(deal));
            widgets::paragraph(ui, text.get(&format!("{key}-hint")), theme::reading(16.0), DIM);
        }
    }
    testimony.or(disguise).map(Request::Do).or(why.then_some(Request::Why))
}

pub(super) fn show(ui: &mut Ui, shell: &Shell, view: &InPort<'_>) -> Option<Request> {
    let own = |ui: &mut Ui| rows::sheet(ui, |ui| show_own_affairs(ui, shell, view));
    let board = |ui: &mut Ui| widgets::panel(ui, |ui| show_board(ui, &shell.text, view));
    if rows::is_narrow(ui) {
        let request = own(ui);
        board(ui);
        return request;
    }
    widgets::two_columns(ui, 0.6, 12.0, |left, right| {
        widgets::scrolled(left, "board", board);
        own(right)
    })
}
