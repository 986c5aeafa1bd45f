//! Everything that is drawn over the world in flight.

pub(crate) mod career;
pub(crate) mod gauges;
mod markers;
mod mooring;
pub(crate) mod panes;
mod radio;
pub(crate) mod thumbs;
mod witnesses;

use arcade_ui::theme::{self, CONTROL, DIM, INK};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Message, Shell};
use egui::{Align, Align2, Color32, Layout, Rect, Ui, pos2, vec2};
use space_rules::{Mode, Space};

use crate::look::{ACCENT, AMBER, HOSTILE};
use crate::view::{Canvas, Exposure};
use crate::{actions, words};
pub(crate) use radio::Radio;

const MARGIN: f32 = 8.0;
const WITNESSES_HEIGHT: f32 = 92.0;
/// The controls are spelled out for this long into a game.
const HINT_SECONDS: u64 = 45;

/// "How did they know?" is offered for this long.
const RECKONING_SECONDS: u32 = 40;

pub(crate) enum Wish {
    Do(space_rules::Command),
    Why,
    Map,
    Pause,
}

pub(crate) fn show(
    ui: &mut Ui,
    canvas: &Canvas,
    shell: &Shell,
    space: &Space,
    radio: &mut Radio,
    exposure: Exposure,
) -> Option<Wish> {
    let (screen, text, player) = (ui.max_rect().shrink(MARGIN), &shell.text, space.player());
    let small = screen.width() < 900.0 || screen.height() < 560.0;
    let width = if small { 148.0 } else { 216.0 };
    let (left, right) =
        (screen.with_max_x(screen.left() + width), screen.with_min_x(screen.right() - width - 8.0));
    let upright = screen.width() < 600.0;
    let free = if upright {
        screen.with_min_y(screen.top() + 330.0)
    } else {
        screen.shrink2(vec2(width + 16.0, 0.0))
    };
    let lines = if upright {
        screen.with_min_y(screen.center().y + 90.0)
    } else {
        free.with_min_y(free.top() + 64.0).shrink2(vec2(free.width() * 0.12, 0.0))
    };
    let mut lines = widgets::region(ui, "career", lines, Layout::top_down(Align::Center));
    let ordered = career::show(&mut lines, shell, space);
    let top = if upright { free.top() } else { lines.min_rect().bottom() + 4.0 };
    let frame = free.with_min_y(top).with_max_y(screen.bottom() - 104.0);
    mooring::paint_ring(canvas, space, exposure.lag);
    witnesses::paint(canvas, shell, space, exposure.lag);
    markers::paint(canvas, text, space, frame, exposure.lag);

    // Thumbs take the lower right of a phone that is held sideways, so there the witnesses are at the left.
    let is_cramped = shell.input.is_touch() && screen.height() < 480.0;
    let has_witnesses = !matches!(space.mode(), Mode::Skirmish(_));
    let radar = if is_cramped { left.with_max_x(left.left() + 104.0) } else { left };
    let (mut radar, mut switched) =
        (gauges::pane(ui, "radar", radar, |ui| panes::show_radar(ui, space)), None);
    if is_cramped && has_witnesses {
        let room = left.with_min_y(radar.bottom() + MARGIN).with_max_x(left.right() + 40.0);
        radar = gauges::pane(ui, "witnesses", room, |ui| switched = witnesses::show_pane(ui, shell, space));
    }
    if let Some(target) = player.target.and_then(|id| space.scene().craft(id)) {
        gauges::pane(ui, "target", left.with_min_y(radar.bottom() + MARGIN), |ui| {
            panes::show_target(ui, text, space, target)
        });
    }
    let mut status = gauges::pane(ui, "status", right, |ui| panes::show_status(ui, shell, space, small));
    if has_witnesses && !is_cramped {
        let top = if upright || shell.input.is_touch() {
            0.0
        } else {
            screen.bottom() - CONTROL - WITNESSES_HEIGHT
        };
        let room = right.with_min_y((status.bottom() + MARGIN).max(top));
        status =
            gauges::pane(ui, "witnesses", room.with_min_x(room.left().min(room.right() - 208.0)), |ui| {
                switched = witnesses::show_pane(ui, shell, space)
            });
    }
    let heading = if upright { right.with_min_y(status.bottom() + MARGIN) } else { free };
    show_heading(ui, canvas, shell, space, heading, exposure.pace);
    if let Some((warning, colour)) = warning(shell, space).or_else(|| mooring::prompt(shell, space)) {
        write(
            ui,
            canvas,
            pos2(screen.center().x, screen.center().y - 96.0),
            &warning,
            theme::bold(20.0),
            colour,
        );
    }

    let (wish, log) = if shell.input.is_touch() {
        let thumbs = thumbs::show(ui, shell, space, screen);
        let beside = free.with_max_x(thumbs.left() - MARGIN);
        (None, if upright { screen.with_max_y(thumbs.top() - MARGIN) } else { beside })
    } else {
        show_buttons(ui, shell, space, screen, upright)
    };
    let log = show_hints(ui, shell, space, log.shrink2(vec2(6.0, 0.0)));
    radio.show(ui, log, shell.dt);
    let why = shell.input.pressed(&actions::WHY) && space.captain().reckoning.is_some();
    wish.or(ordered.or(switched).map(Wish::Do)).or(why.then_some(Wish::Why))
}

/// Returns also the room that is left for the radio.
fn show_buttons(
    ui: &mut Ui,
    shell: &Shell,
    space: &Space,
    screen: Rect,
    upright: bool,
) -> (Option<Wish>, Rect) {
    let (rest, buttons) = screen.split_top_bottom_at_y(screen.bottom() - CONTROL);
    let mut row = widgets::region(ui, "buttons", buttons, Layout::right_to_left(Align::Center));
    let button = |key, action| Button::new(shell.text.get(key)).key(shell.input.prompt(action));
    let last = space.captain().reckoning.as_ref();
    let is_fresh = last.is_some_and(|last| last.time + RECKONING_SECONDS > space.galaxy().now()) && !upright;
    let doors = [
        (button("pause", &actions::PAUSE).icon(Icon::Pause).icon_only(true), Wish::Pause, true),
        (button("space-map", &actions::MAP), Wish::Map, space.galaxy().size > 1),
        (button("space-how-did-they-know", &actions::WHY).font(theme::bold(16.0)), Wish::Why, is_fresh),
    ];
    let wish = doors
        .into_iter()
        .filter_map(|(button, wish, is_shown)| (is_shown && row.add(button).clicked()).then_some(wish))
        .last();
    let log = if upright {
        rest.with_max_y(rest.bottom() - MARGIN)
    } else {
        screen.with_max_x(row.min_rect().left() - MARGIN)
    };
    (wish, log)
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
    canvas.painter.rect_filled(rect.expand2(vec2(6.0, 1.0)), 3.0, canvas.ink.ground().gamma_multiply(0.55));
    canvas.painter.galley(rect.center_top().round(), galley, colour);
    widgets::name(&ui.interact(rect, ui.scope_id().with(words), egui::Sense::hover()), words);
}

/// Where the ship is, or what the skirmish or the autopilot is about.
fn show_heading(ui: &Ui, canvas: &Canvas, shell: &Shell, space: &Space, room: Rect, pace: f32) {
    let (text, sector) = (&shell.text, space.sector());
    let title = match space.mode() {
        Mode::Skirmish(skirmish) => {
            text.say(&Message::new("space-wave").with("wave", skirmish.waves_cleared + 1))
        }
        _ => sector.name.clone(),
    };
    let (second, colour) = match space.goal() {
        Some(_) if pace > 1.0 => (format!("{} ×{pace:.0}", text.get("space-autopilot")), AMBER),
        Some(_) => (text.get("space-autopilot"), AMBER),
        None if sector.has_station() && room.width() > 300.0 => {
            let owner = words::faction(text, space.galaxy(), sector.owner);
            (format!("{} · {owner}", words::of(text, "sector", sector.kind)), DIM)
        }
        None => (words::of(text, "sector", sector.kind), DIM),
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

fn warning(shell: &Shell, space: &Space) -> Option<(String, Color32)> {
    let player = space.player();
    if player.ship.is_disabled() && space.death().is_none() {
        let repaired = shell.text.percent(player.repair_progress().into());
        return Some((shell.text.say(&Message::new("space-repairing").with("share", repaired)), HOSTILE));
    }
    (space.goal().is_some() && space.is_in_danger()).then(|| (shell.text.get("space-danger"), HOSTILE))
}

/// Returns the room that is left above them.
fn show_hints(ui: &mut Ui, shell: &Shell, space: &Space, room: Rect) -> Rect {
    if space.galaxy().seconds() >= HINT_SECONDS || space.lesson().is_some() {
        return room;
    }
    let hint = actions::with_controls(shell, shell.for_device("space-hint"));
    let mut ui = widgets::region(ui, "hints", room, Layout::bottom_up(Align::Min));
    let words = egui::RichText::new(shell.text.say(&hint)).font(theme::bold(16.0)).color(INK);
    let written = ui.add(egui::Label::new(words.background_color(crate::look::PALETTE.panel)).wrap());
    room.with_max_y(written.rect.top() - MARGIN)
}
