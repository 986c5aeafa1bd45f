//! Word of the player on the map: how far it may have spread, and how somebody came to know.

use arcade_ui::text::clock;
use arcade_ui::theme::{self, DIM, GOOD, INK};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Text};
use egui::{Align2, Shape, Stroke, Ui, vec2};

use space_player::PlayerView;
use space_player::news::{Report, Response};
use space_player::{DeedRecord, Square, Verdict};

use super::chart::{star_of, star_radius};
use super::lanes::{self, HOP_SECONDS};
use crate::look::{self, ACCENT, AMBER, HOSTILE};
use crate::scenery::Canvas;
use crate::words;

/// Only this many of the newest deeds are listed.
const MOST_LISTED: usize = 8;

fn told<'a>(view: &'a PlayerView<'_>) -> impl Iterator<Item = &'a DeedRecord> {
    view.deeds.iter().rev().take(MOST_LISTED)
}

/// A mark for how each port treated the player last: a plus, a question mark or an exclamation mark.
pub(super) fn paint_standings(canvas: &Canvas, view: &PlayerView<'_>) {
    for known in view.captain.standings() {
        let colour = look::of_response(known.response);
        let sign = match known.response {
            Response::Calm => continue,
            Response::Welcome => "+",
            Response::Scan | Response::Question => "?",
            _ => "!",
        };
        let at = canvas.place(star_of(view, known.sector)) + vec2(star_radius(canvas) + 13.0, 5.0);
        canvas.painter.circle_filled(at, 9.0, colour);
        canvas.painter.text(at, Align2::CENTER_CENTER, sign, theme::bold(16.0), look::PALETTE.ground);
    }
}

/// Shows word of the chosen deed going from star to star, as far as the player supposes it to have got. It is replayed
/// over and over by the clock `now`, or with none shown at its end. Returns whether it moves.
pub(super) fn paint_spread(canvas: &Canvas, view: &PlayerView<'_>, chosen: usize, now: Option<f32>) -> bool {
    /// The whole spread is held for this many hops' time before it starts again.
    const HELD: u32 = 4;
    let Some(record) = told(view).nth(chosen) else { return false };
    let colour = if record.deed.is_crime() { HOSTILE } else { GOOD };
    let ring = (star_radius(canvas) + 7.0) / canvas.zoom();
    canvas.circle(star_of(view, record.sector), ring * 1.5, 3.0, colour);
    let Some(reach) = record.supposed_reach(view.now, view.tuning()) else { return false };
    let front = now.map_or(reach as f32, |now| now / HOP_SECONDS % (reach + HELD) as f32);
    for square in view.chart.extent.squares().filter(|square| square.jumps_to(record.sector) <= reach) {
        let jumps = square.jumps_to(record.sector) as f32;
        let ends = [square.toward(record.sector), square].map(|end| star_of(view, end));
        if front >= jumps {
            let strength = 1.0 - 0.7 * jumps / (reach + 1) as f32;
            canvas.line(ends, 1.5, colour.gamma_multiply(0.6 * strength));
            canvas.blot(ends[1], super::SIDE * 0.55, colour.gamma_multiply(0.5 * strength));
            canvas.circle(ends[1], ring, 1.5, colour.gamma_multiply(strength));
        } else if front > jumps - 1.0 {
            lanes::paint_pulse(canvas, ends, front.fract(), colour);
        }
    }
    now.is_some() && reach > 0
}

/// Returns the index of a deed that is clicked.
pub(super) fn show_deeds(
    ui: &mut Ui,
    text: &Text,
    view: &PlayerView<'_>,
    chosen: Option<usize>,
) -> Option<usize> {
    let mut clicked = None;
    let hint = if view.deeds.is_empty() { "space-no-stories" } else { "space-stories-hint" };
    widgets::paragraph(ui, text.get(hint), theme::reading(16.0), DIM);
    for (at, record) in told(view).enumerate() {
        let now = view.now;
        let spread = match (record.supposed_reach(now, view.tuning()), record.got_out) {
            (Some(reach), _) => Message::new("space-spread").counting(reach.into()),
            (None, Some(out)) if out > now => Message::new("space-spread-on-its-way"),
            (None, Some(_)) => Message::new("space-spread-forgotten"),
            (None, None) => Message::new("space-spread-none"),
        };
        let button = Button::new(words::deed(text, record.deed, &record.victim.name)).font(theme::bold(16.0));
        if ui.add(button.detail(Some(text.say(&spread))).wide().selected(Some(at) == chosen)).clicked() {
            clicked = Some(at);
        }
    }
    clicked
}

/// Where a report was at each step, and when.
fn steps(report: &Report) -> impl Iterator<Item = (Square, u32)> {
    [(report.sector, report.time)].into_iter().chain(report.route.iter().map(|hop| (hop.to, hop.time)))
}

/// Draws a report's route hop by hop. `seconds` is the time since the route was opened.
pub(super) fn paint_chain(canvas: &Canvas, view: &PlayerView<'_>, report: &Report, seconds: f32) {
    canvas.painter.rect_filled(canvas.painter.clip_rect(), 0.0, canvas.ink.ground().gamma_multiply(0.5));
    let squares: Vec<Square> = steps(report).map(|(square, _)| square).collect();
    // Steps within one sector are stacked vertically.
    let place = |at: usize| {
        let before = squares[..at].iter().filter(|&&square| square == squares[at]).count() as f32;
        canvas.place(star_of(view, squares[at])) + vec2(0.0, 24.0 * before)
    };
    let stroke = Stroke::new(3.0, canvas.ink.line(AMBER));
    let reached = seconds / 0.45;
    for at in 1..squares.len() {
        let share = (reached - (at - 1) as f32).clamp(0.0, 1.0);
        canvas
            .painter
            .add(Shape::line_segment([place(at - 1), place(at - 1).lerp(place(at), share)], stroke));
    }
    for (at, (_, time)) in steps(report).enumerate().take(reached as usize + 1) {
        canvas.painter.circle_filled(place(at), 11.0, if at == 0 { HOSTILE } else { AMBER });
        canvas.painter.text(
            place(at),
            Align2::CENTER_CENTER,
            at + 1,
            theme::bold(16.0),
            look::PALETTE.ground,
        );
        let galley = canvas.painter.layout_no_wrap(
            clock(u64::from(time) * 1000),
            theme::bold(16.0),
            canvas.ink.line(INK),
        );
        let rect = Align2::LEFT_CENTER.anchor_size(place(at) + vec2(15.0, 0.0), galley.size());
        canvas.painter.rect_filled(rect.expand2(vec2(2.0, 0.0)), 3.0, canvas.ink.ground());
        canvas.painter.galley(rect.min, galley, INK);
    }
}

/// Shows a verdict and the route of one of its reports. Returns the index of another report, if one was chosen.
pub(super) fn show_chain(
    ui: &mut Ui,
    text: &Text,
    view: &PlayerView<'_>,
    last: &Verdict,
    chosen: usize,
) -> Option<usize> {
    ui.spacing_mut().item_spacing.y = 4.0;
    let verdict = format!("{}: {}", last.by.name, words::of(text, "response", last.response));
    widgets::paragraph(ui, verdict, theme::bold(18.0), look::of_response(last.response));
    let numbers =
        (0..last.evidence.len()).map(|at| (at, Button::new(char::from(b'A' + at as u8).to_string())));
    let other =
        (last.evidence.len() > 1).then(|| widgets::choice(ui, Some(chosen), numbers.collect())).flatten();
    let report = last.evidence.get(chosen)?;
    widgets::paragraph(ui, words::report(text, view, report), theme::bold(16.0), ACCENT);
    let first = Message::new("space-hop-first")
        .with("witness", words::party(text, view, &report.witness))
        .with("sure", text.percent(f64::from(report.confidence) / 100.0));
    let hops = report.route.iter().map(|hop| words::of(text, "hop", hop.by));
    for (at, ((square, time), how)) in
        steps(report).zip([text.say(&first)].into_iter().chain(hops)).enumerate()
    {
        let line =
            format!("{}. {} · {}: {how}", at + 1, clock(u64::from(time) * 1000), view.chart[square].name);
        widgets::paragraph(ui, line, theme::reading(16.0), INK);
    }
    other
}
