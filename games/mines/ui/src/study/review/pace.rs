//! The review's page on where a game's time and clicks went.

use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Message, Text};
use egui::Ui;
use mines_rules::{Clicks, Mines, Move, Pace};

use crate::words;

pub(super) enum Choice {
    /// The place of a move among the game's.
    GoTo(usize),
    WatchShortWay,
}

/// What is to be said of the move at `at`.
pub(super) fn remarks_on(text: &Text, pace: &Pace, at: usize) -> Vec<String> {
    let waited = pace.pauses.iter().chain(&pace.thoughts).find(|wait| wait.at == at).map(|wait| {
        let pattern = words::pattern_name(text, wait.pattern);
        Message::new("mines-pace-wait").with("time", words::seconds(text, wait.ms)).with("pattern", pattern)
    });
    let toss = pace.tosses.iter().find(|&&(since, _)| since == at);
    let toss =
        toss.map(|&(_, ms)| Message::new("mines-pace-toss-here").with("time", words::seconds(text, ms)));
    let kinds = [(&pace.idle_flags, "flag"), (&pace.worthless, "worthless"), (&pace.returns, "return")];
    let others = kinds.into_iter().filter(|(moves, _)| moves.contains(&at));
    let others = others.map(|(_, key)| Message::new(format!("mines-pace-{key}-here")));
    waited.into_iter().chain(toss).chain(others).map(|message| text.say(&message)).collect()
}

/// `at` is the move in view, and `zini` the length of the short way.
pub(super) fn show(
    ui: &mut Ui,
    text: &Text,
    pace: &Pace,
    (game, at): (&Mines, usize),
    clicks: Clicks,
    zini: Option<u32>,
) -> Option<Choice> {
    let row = |label, value| Button::new(label).font(theme::bold(16.0)).value(value);
    let pauses = pace.pauses.iter().map(|wait| {
        let button = row(words::pattern_name(text, wait.pattern), words::seconds(text, wait.ms));
        (button.selected(wait.at == at), Choice::GoTo(wait.at))
    });
    widgets::caption(
        ui,
        &text.get(if pace.pauses.is_empty() { "mines-pace-no-pauses" } else { "mines-pace-pauses" }),
    );
    let pause = widgets::doors(ui, pauses.collect());

    let tosses = pace.tosses.iter().map(|&(since, _)| since).collect();
    let kinds = [
        (&pace.idle_flags, "flag"),
        (&pace.worthless, "worthless"),
        (&pace.returns, "return"),
        (&tosses, "toss"),
    ];
    let wastes = kinds.into_iter().filter_map(|(moves, key)| {
        let next = *moves.iter().find(|&&later| later > at).or(moves.first())?;
        let button = row(text.get(&format!("mines-pace-{key}")), moves.len().to_string());
        Some((button.selected(moves.contains(&at)).repeats(true), Choice::GoTo(next)))
    });
    widgets::caption(ui, &text.get("mines-pace-waste"));
    let waste = widgets::doors(ui, wastes.collect());
    let chords =
        game.moves().iter().filter(|command| matches!(command.action, Move::Chord(_))).count() as u32;
    let idle = Message::new("mines-pace-idle")
        .with("chords", clicks.double.saturating_sub(chords))
        .with("clicks", clicks.left.saturating_sub(game.turns() - chords));
    widgets::paragraph(ui, text.say(&idle), theme::reading(16.0), INK);

    let short_way = zini.filter(|&zini| {
        let note = Message::new("mines-pace-short-way").with("zini", zini).with("clicks", clicks.all());
        widgets::paragraph(ui, text.say(&note), theme::reading(16.0), DIM);
        ui.add(Button::new(text.get("mines-watch-short-way")).icon(Icon::Play).wide()).clicked()
    });
    pause.or(waste).or(short_way.map(|_| Choice::WatchShortWay))
}
