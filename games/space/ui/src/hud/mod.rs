//! Everything that is drawn over the world in flight.

pub(crate) mod career;
mod dial;
pub(crate) mod gauges;
pub(crate) mod hails;
mod lamps;
mod markers;
mod mooring;
pub(crate) mod panes;
mod plan;
mod radar;
mod radio;
pub(crate) mod thumbs;
mod tidings;
mod witnesses;

use arcade_ui::theme::{self, CONTROL, DIM, INK};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Message, Shell};
use egui::{Align, Align2, Color32, Layout, Rect, Ui, vec2};
use space_player::PlayerView;
use space_player::{Command, Mode};

use crate::look::{ACCENT, AMBER, HOSTILE};
use crate::scenery::{Canvas, Exposure};
use crate::{actions, words};
use plan::Plan;
pub(crate) use radio::Radio;

const MARGIN: f32 = 8.0;
const WITNESSES_HEIGHT: f32 = 126.0;
/// The controls are spelled out for this long into a game.
const HINT_SECONDS: u64 = 45;

/// "How did they know?" is offered for this long.
const VERDICT_SECONDS: u32 = 40;

pub(crate) enum Request {
    Do(Command),
    Why,
    Map,
    /// The journal, open at this tale.
    Journal(Option<space_player::Id>),
    /// The map, with the log of stories open.
    Log,
    Pause,
}

pub(crate) fn show(
    ui: &mut Ui,
    canvas: &Canvas,
    shell: &Shell,
    view: &PlayerView<'_>,
    radio: &mut Radio,
    exposure: Exposure,
) -> Option<Request> {
    let plan = Plan::new(ui.max_rect(), shell.input.is_touch());
    let Plan { screen, free, is_upright, .. } = plan;
    // The marks go under the cards, whose height is known from the last frame.
    let cards_id = ui.scope_id().with("cards");
    let cards_bottom = ui.data(|data| data.get_temp(cards_id)).unwrap_or(plan.lines.top());
    let frame = free.with_min_y(if is_upright { free.top() } else { cards_bottom + 4.0 });
    mooring::paint_ring(canvas, view, exposure.lag);
    witnesses::paint(canvas, shell, view, exposure.lag);
    markers::paint(canvas, &shell.text, view, frame.with_max_y(screen.bottom() - 104.0), exposure.lag);
    let mut lines = widgets::region(ui, "career", plan.lines, Layout::top_down(Align::Center));
    let ordered = career::show(&mut lines, shell, view);
    // A lesson waits for calm, and for a hail to be over, since the two together would cover the ship.
    if !view.is_in_danger && view.career.hailing().is_none() {
        radio.lessons.show_in_flight(&mut lines, &shell.text, shell.dt);
    }
    let lines = lines.min_rect();
    ui.data_mut(|data| data.insert_temp(cards_id, lines.bottom()));
    let ([left, right], switched) = show_panes(ui, shell, view, &plan);
    let heading = if is_upright { plan.right.with_min_y(right.bottom() + MARGIN) } else { free };
    show_heading(ui, canvas, shell, view, heading, exposure.pace);
    if let Some((warning, colour)) = warning(shell, view).or_else(|| mooring::prompt(shell, view)) {
        let below_ship = plan.is_phone && !is_upright;
        let clearance = view.player.radius() * canvas.zoom();
        let ship = canvas.place(view.player.motion().after(-exposure.lag).position);
        let height =
            if below_ship { clearance + 24.0 } else { -clearance - if plan.is_phone { 36.0 } else { 64.0 } };
        let at = egui::pos2(screen.center().x, ship.y + height);
        write(ui, canvas, at, &warning, theme::bold(if plan.is_phone { 16.0 } else { 20.0 }), colour);
    }

    let (request, log) = if shell.input.is_touch() {
        let thumbs = thumbs::show(ui, shell, view, screen);
        let beside = screen.with_max_x(thumbs.left() - MARGIN).with_min_y(screen.center().y + 56.0);
        let is_taken = left.bottom() > beside.top();
        let beside = if is_taken { beside.with_min_x(left.right() + MARGIN) } else { beside };
        (None, if is_upright { screen.with_max_y(thumbs.top() - MARGIN) } else { beside })
    } else {
        show_buttons(ui, shell, view, screen, is_upright)
    };
    let log = if is_upright { plan.clear_of_cards(log, lines) } else { log };
    let log = show_hints(ui, shell, view, log.shrink2(vec2(6.0, 0.0)));
    radio.show(ui, log, shell.dt);
    let why = shell.input.pressed(&actions::WHY) && view.captain.verdict().is_some();
    let journal = shell.input.pressed(&actions::JOURNAL).then_some(Request::Journal(None));
    request.or(journal).or(ordered).or(switched.map(Request::Do)).or(why.then_some(Request::Why))
}

/// Shows the side panes. Returns the lowest pane of each side, and any command to switch the transponder or jammer.
fn show_panes(
    ui: &mut Ui,
    shell: &Shell,
    view: &PlayerView<'_>,
    plan: &Plan,
) -> ([Rect; 2], Option<Command>) {
    let below = |above: Rect, side: Rect| side.with_min_y(above.bottom() + MARGIN);
    let mut left = radar::show(ui, plan.radar, view);
    let mut right =
        gauges::pane(ui, "status", plan.right, |ui| panes::show_status(ui, shell, view, plan.is_small));
    if shell.input.is_touch() {
        let exits = thumbs::show_exits(ui, shell, view, left.right_top() + vec2(6.0, 0.0));
        left = left.with_max_y(left.bottom().max(exits.bottom()));
    }
    let mut switched = None;
    if !matches!(view.mode, Mode::Skirmish(_)) {
        // Thumb buttons take the lower right of a phone, so there the witnesses' pane is at the left.
        let (side, room) = if plan.is_phone {
            let room = below(left, plan.left).with_max_x(plan.left.left() + 182.0);
            (&mut left, room)
        } else {
            let room = below(right, plan.right).with_min_x(plan.right.left().min(plan.right.right() - 208.0));
            let is_high = plan.is_upright || shell.input.is_touch();
            let low = plan.screen.bottom() - CONTROL - WITNESSES_HEIGHT;
            (&mut right, if is_high { room } else { room.with_min_y(room.top().max(low)) })
        };
        *side = gauges::pane(ui, "witnesses", room, |ui| {
            if !plan.is_small {
                lamps::show(ui, shell, view);
            }
            switched = witnesses::show_pane(ui, shell, view)
        });
    }
    if let Some(target) = view.player.target().and_then(|id| view.sensors.craft(id)) {
        let show = |ui: &mut Ui| panes::show_target(ui, &shell.text, view, target);
        left = gauges::pane(ui, "target", below(left, plan.left), show);
    }
    ([left, right], switched)
}

/// Shows the pause, map and "How did they know?" buttons. Returns any request, and the room left for the radio log.
fn show_buttons(
    ui: &mut Ui,
    shell: &Shell,
    view: &PlayerView<'_>,
    screen: Rect,
    upright: bool,
) -> (Option<Request>, Rect) {
    let (rest, buttons) = screen.split_top_bottom_at_y(screen.bottom() - CONTROL);
    let mut row = widgets::region(ui, "buttons", buttons, Layout::right_to_left(Align::Center));
    let button = |key, action| Button::new(shell.text.get(key)).key(shell.input.prompt(action));
    let last = view.captain.verdict();
    let is_fresh = last.is_some_and(|last| last.time + VERDICT_SECONDS > view.now) && !upright;
    let doors = [
        (button("pause", &actions::PAUSE).icon(Icon::Pause).icon_only(true), Request::Pause, true),
        (button("space-map", &actions::MAP), Request::Map, view.chart.extent.size > 1),
        (button("space-how-did-they-know", &actions::WHY).font(theme::bold(16.0)), Request::Why, is_fresh),
    ];
    let request = doors
        .into_iter()
        .filter_map(|(button, request, is_shown)| (is_shown && row.add(button).clicked()).then_some(request))
        .last();
    let log = if upright {
        rest.with_max_y(rest.bottom() - MARGIN)
    } else {
        screen.with_max_x(row.min_rect().left() - MARGIN)
    };
    (request, log)
}

fn write(ui: &Ui, canvas: &Canvas, at: egui::Pos2, words: &str, font: egui::FontId, colour: Color32) {
    let mut job = egui::text::LayoutJob::simple(
        words.to_owned(),
        font,
        canvas.ink.line(colour),
        ui.max_rect().width() - 32.0,
    );
    job.halign = Align::Center;
    let galley = canvas.painter.layout_job(job);
    let rect = Align2::CENTER_CENTER.anchor_size(at, galley.size());
    canvas.label(rect, galley);
    widgets::name(&ui.interact(rect, ui.scope_id().with(words), egui::Sense::hover()), words);
}

/// Shows the sector's name or the skirmish's wave, over the autopilot's state or the sector's kind.
fn show_heading(ui: &Ui, canvas: &Canvas, shell: &Shell, view: &PlayerView<'_>, room: Rect, pace: f32) {
    let text = &shell.text;
    let sector = &view.sector;
    let title = match view.mode {
        Mode::Skirmish(skirmish) => {
            text.say(&Message::new("space-wave").with("wave", skirmish.waves_cleared + 1))
        }
        _ => sector.place.name.to_owned(),
    };
    let (second, colour) = match view.goal {
        Some(_) if pace > 1.0 => (format!("{} ×{pace:.0}", text.get("space-autopilot")), AMBER),
        Some(_) => (text.get("space-autopilot"), AMBER),
        None if sector.station.is_some() && room.width() > 300.0 => {
            let owner = words::faction(text, view.chart, sector.owner);
            (format!("{} · {owner}", words::of(text, "sector", sector.place.kind)), DIM)
        }
        None => (words::of(text, "sector", sector.place.kind), DIM),
    };
    let top = room.center_top();
    write(
        ui,
        canvas,
        top + vec2(0.0, 16.0),
        &title,
        theme::pixel_fitting(&title, room.width() + 16.0, 16.0),
        ACCENT,
    );
    write(ui, canvas, top + vec2(0.0, 40.0), &second, theme::reading(16.0), colour);
}

fn warning(shell: &Shell, view: &PlayerView<'_>) -> Option<(String, Color32)> {
    let player = view.player;
    if player.ship().is_disabled() && view.death.is_none() {
        let repaired = shell.text.percent(player.repair_progress().into());
        return Some((shell.text.say(&Message::new("space-repairing").with("share", repaired)), HOSTILE));
    }
    (view.goal.is_some() && view.is_in_danger).then(|| (shell.text.get("space-danger"), HOSTILE))
}

/// Shows the hints on the controls early in a game. Returns the room that is left above them.
fn show_hints(ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>, room: Rect) -> Rect {
    if view.seconds() >= HINT_SECONDS || view.career.lesson(view.content).is_some() {
        return room;
    }
    let hint = actions::with_controls(shell, shell.for_device("space-hint"));
    let mut ui = widgets::region(ui, "hints", room, Layout::bottom_up(Align::Min));
    let written = gauges::on_glass(&mut ui, shell.text.say(&hint), theme::bold(16.0), INK);
    room.with_max_y(written.rect.top() - MARGIN)
}
