//! The hall: a dark room with a cabinet for each game.

mod cabinet;

use arcade_ui::theme::{self, DIM, HALL, INK, NIGHT, mix, rgb};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Cabinet, Message, Shell};
use egui::{Align, Align2, Direction, FocusDirection, Key, Layout, Rect, Sense, Shape, Ui, pos2, vec2};

const WIDEST_CABINET: f32 = 384.0;
const NARROWEST_CABINET: f32 = 248.0;

pub(crate) enum Door {
    Cabinet(usize),
    Together,
    Settings,
    Quit,
}

/// The cabinet at `favourite` has the focus until the player moves it. `room` describes the room that the player is in.
pub(crate) fn show(
    ui: &mut Ui,
    shell: &Shell,
    cabinets: &mut [Box<dyn Cabinet>],
    favourite: usize,
    room: Option<Message>,
) -> Option<Door> {
    HALL.apply(ui);
    paint_room(ui);
    let window = ui.max_rect().height();
    // A phone on its side.
    let is_low = window < 480.0;

    widgets::page(ui, 1280.0, |ui| {
        show_sign(ui, shell, is_low);
        let floor = ui.available_width();
        // A phone on its side has room for all three only if they stand close.
        let gap = if floor < 900.0 { 16.0 } else { 32.0 };
        let across = (((floor + gap) / (NARROWEST_CABINET + gap)) as usize).clamp(1, cabinets.len());
        let width = ((floor + gap) / across as f32 - gap).min(WIDEST_CABINET).floor();
        // One above another, the cabinets are low, so that a phone shows all three.
        let height = if across == 1 {
            cabinet::BARTOP
        } else if is_low {
            (window - 148.0).max(224.0)
        } else {
            (window - 208.0).clamp(440.0, 560.0)
        };
        let mut door = None;
        for (row, cabinets) in cabinets.chunks_mut(across).enumerate() {
            let (strip, _) = ui.allocate_exact_size(vec2(floor, height + 8.0), Sense::hover());
            let left = strip.center().x - ((width + gap) * cabinets.len() as f32 - gap) / 2.0;
            for (place, game) in cabinets.iter_mut().enumerate() {
                let corner = pos2(left + (width + gap) * place as f32, strip.top()).round();
                let rect = Rect::from_min_size(corner, vec2(width, height));
                let index = row * across + place;
                if cabinet::show(ui, rect, shell, game.as_mut(), index == favourite) {
                    door = Some(Door::Cabinet(index));
                }
            }
        }
        // egui moves the focus only within 45° of an arrow key's direction, so Down from an outer cabinet would miss
        // the buttons below.
        let lowest = cabinets.chunks(across).last().unwrap_or_default();
        let is_lowest = |id| lowest.iter().any(|game| ui.scope_id().with(game.id()) == id);
        let steps_down = ui.input(|input| input.key_pressed(Key::ArrowDown))
            && ui.memory(|memory| memory.focused()).is_some_and(is_lowest);
        door.or(show_exits(ui, shell, steps_down, room))
    })
}

fn show_sign(ui: &mut Ui, shell: &Shell, is_low: bool) {
    const NAME: &str = "PELIHALLI";
    let size = if is_low { 32.0 } else { 48.0 };
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), size + 8.0), Sense::hover());
    let font = theme::pixel_fitting(NAME, rect.width(), size);
    for (depth, colour) in [(2.0, rgb(0xB0307E)), (1.0, rgb(0x2C7FB8)), (0.0, INK)] {
        let at = rect.center().round() + egui::Vec2::splat(depth * size / 16.0);
        ui.painter().text(at, Align2::CENTER_CENTER, NAME, font.clone(), colour);
    }
    if !is_low {
        widgets::centred(ui, shell.text.get("tagline"), theme::reading(18.0), DIM);
        ui.add_space(4.0);
    }
}

fn show_exits(ui: &mut Ui, shell: &Shell, take_focus: bool, room: Option<Message>) -> Option<Door> {
    const WIDEST: f32 = 176.0;
    let button = |key| Button::new(shell.text.get(key));
    let together = button("together").detail(room.map(|room| shell.text.say(&room)));
    let mut exits = vec![(button("settings"), Door::Settings), (together, Door::Together)];
    if shell.host.can_quit() {
        exits.push((button("quit"), Door::Quit));
    }
    let count = exits.len() as f32;
    let width = ((ui.available_width() + 8.0) / count - 8.0).min(WIDEST).floor();
    let (strip, _) = ui.allocate_exact_size(vec2(ui.available_width(), theme::CONTROL), Sense::hover());
    let row = Rect::from_center_size(strip.center(), vec2((width + 8.0) * count - 8.0, strip.height()));
    let mut ui = widgets::region(ui, "exits", row, Layout::left_to_right(Align::Center));
    let mut chosen = None;
    for (button, door) in exits {
        let response = ui.add(button.width(width));
        if take_focus && matches!(door, Door::Settings) {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            response.request_focus();
        }
        chosen = response.clicked().then_some(door).or(chosen);
    }
    chosen
}

/// A back wall with a glow along its foot, and a floor that runs off toward it.
pub(crate) fn paint_room(ui: &Ui) {
    let screen = ui.max_rect();
    let painter = ui.painter();
    let (wall, floor) = screen.split_top_bottom_at_fraction(0.68);
    let glow = mix(NIGHT, rgb(0x4A1F7A), 0.4);
    painter.add(Shape::gradient_rect(wall.with_min_y(wall.center().y), Direction::TopDown, [NIGHT, glow]));
    painter.add(Shape::gradient_rect(floor, Direction::TopDown, [mix(NIGHT, glow, 0.4), NIGHT]));
    let line = (1.0, mix(NIGHT, HALL.accent, 0.13));
    for step in 0..7 {
        let depth = step as f32 / 6.0;
        painter.hline(floor.x_range(), floor.top() + floor.height() * depth * depth, line);
    }
    for lane in -16..=16 {
        let far = floor.center().x + lane as f32 * 64.0;
        let near = floor.center().x + lane as f32 * 208.0;
        painter.line_segment([pos2(far, floor.top()), pos2(near, floor.bottom())], line);
    }
}
