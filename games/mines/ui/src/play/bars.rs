//! What surrounds the board during play: the top bar, the hints, and the pause screen.

use arcade_ui::input::{Action, BACK};
use arcade_ui::text::clock;
use arcade_ui::theme::{self, BAD, DIM, INK};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Message, Shell};
use egui::{Align, Layout, Rect, Ui, vec2};
use mines_rules::{Setup, Status};

use super::camera::Camera;
use super::controls::ZOOM_STEP;
use crate::look::{self, PALETTE, YELLOW};
use crate::session::Session;
use crate::{actions, words};

/// Which of the top bar's buttons were clicked.
pub(super) struct TopBar {
    pub menu: bool,
    pub pause: bool,
    pub restart: bool,
}

/// Fills a bar, with a line at `edge`, where it meets the board.
pub(super) fn paint_ground(ui: &Ui, bar: Rect, edge: f32) {
    ui.painter().rect_filled(bar, 0.0, PALETTE.panel);
    ui.painter().hline(bar.x_range(), edge, (2.0, PALETTE.edge()));
}

pub(super) fn show_top(ui: &mut Ui, bar: Rect, shell: &Shell, session: &Session) -> TopBar {
    paint_ground(ui, bar, bar.bottom());
    let (text, row, compact) = (&shell.text, bar.shrink(8.0), bar.width() < 1100.0);
    let button = |key: &str, icon, action: &Action| {
        Button::new(text.get(key)).icon(icon).key(shell.input.prompt(action)).icon_only(compact)
    };
    let mut left = widgets::region(ui, "left", row, Layout::left_to_right(Align::Center));
    let menu = left.add(button("menu", Icon::Back, &BACK)).clicked();
    let mut right = widgets::region(ui, "right", row, Layout::right_to_left(Align::Center));
    let restart = right.add(button("mines-restart", Icon::Restart, &actions::RESTART)).clicked();
    let over = session.is_over().then(|| text.get("mines-game-over"));
    let pause = right.add(button("pause", Icon::Pause, &actions::PAUSE).disabled_because(over)).clicked();

    let between = row.with_min_x(left.min_rect().right()).with_max_x(right.min_rect().left());
    let middle = Rect::from_center_size(row.center() + vec2(0.0, 2.0), vec2(352.0, row.height()));
    let figures = if between.contains(middle.right_center()) { middle } else { between };
    let game = session.game();
    let left = if game.status() == Status::Won { 0 } else { game.mines_left() };
    let mines = (text.get("mines-left"), left.to_string(), if left < 0 { BAD } else { YELLOW });
    widgets::figures(
        ui,
        figures,
        &[mines, (text.get("mines-clock"), clock(session.elapsed_ms(shell.now)), INK)],
    );
    TopBar { menu, pause, restart }
}

pub(super) fn show_hints(
    ui: &mut Ui,
    strip: Rect,
    shell: &Shell,
    session: &Session,
    keyboard: bool,
    camera: &mut Camera,
) {
    let (text, narrow) = (&shell.text, theme::is_narrow(strip));
    let mut room = strip.shrink2(vec2(16.0, 12.0));
    if camera.is_needed() && !session.is_paused() {
        let buttons;
        (room, buttons) = if narrow {
            room.split_top_bottom_at_y(room.bottom() - theme::CONTROL)
        } else {
            room.split_left_right_at_x(room.right() - 168.0)
        };
        show_zoom_buttons(ui, buttons, shell, camera);
    }
    let mut ui = widgets::region(ui, "hints", room, Layout::top_down(Align::Center));
    ui.spacing_mut().item_spacing.y = 4.0;

    let size = session.game().size();
    let (promise, weakened) = match session.game().setup() {
        Setup::Random { first_click, .. } => words::rule_promise(text, *first_click, size),
        Setup::Fixed(_) => (text.get("mines-given-board"), false),
    };
    let orders = if session.game().turns() == 0 || weakened { promise } else { text.get("mines-orders") };
    let orders = format!("{} · {orders}", words::board_name(text, size));
    widgets::paragraph(&mut ui, orders, theme::bold(16.0), if weakened { YELLOW } else { INK });

    let (keys, mouse) = (
        Message::new("mines-hint-keys")
            .with("open", shell.input.prompt(&actions::OPEN))
            .with("flag", shell.input.prompt(&actions::FLAG)),
        Message::new("mines-hint-mouse"),
    );
    widgets::paragraph(&mut ui, text.say(if keyboard { &keys } else { &mouse }), theme::reading(16.0), DIM);
    let second = match (camera.is_needed(), keyboard) {
        (true, true) => Message::new("mines-hint-large-keys")
            .with("in", shell.input.prompt(&actions::ZOOM_IN))
            .with("out", shell.input.prompt(&actions::ZOOM_OUT)),
        (true, false) => Message::new("mines-hint-large-mouse"),
        (false, true) => return,
        (false, false) => Message::new("mines-hint-keyboard-too"),
    };
    widgets::paragraph(&mut ui, text.say(&second), theme::reading(16.0), DIM);
}

fn show_zoom_buttons(ui: &mut Ui, rect: Rect, shell: &Shell, camera: &mut Camera) {
    let row = Rect::from_center_size(rect.center(), vec2(160.0, theme::CONTROL));
    let mut ui = widgets::region(ui, "zoom", row, Layout::left_to_right(Align::Center));
    let buttons = [
        ("mines-zoom-out", Icon::Minus, &actions::ZOOM_OUT, ZOOM_STEP.powi(-2)),
        ("mines-zoom-in", Icon::Plus, &actions::ZOOM_IN, ZOOM_STEP.powi(2)),
        ("mines-fit", Icon::Fit, &actions::FIT, 0.0),
    ];
    for (key, icon, action, factor) in buttons {
        let button =
            Button::new(shell.text.get(key)).icon(icon).icon_only(true).key(shell.input.prompt(action));
        if ui.add(button).clicked() {
            camera.zoom_by(factor, camera.lens().viewport.center());
            ui.ctx().request_repaint();
        }
    }
}

/// Stands in for the board. Returns whether the player wants to go on.
pub(super) fn show_pause(ui: &mut Ui, viewport: Rect, shell: &Shell) -> bool {
    let sign = Rect::from_center_size(viewport.center(), vec2(viewport.width().min(480.0) - 32.0, 208.0));
    ui.painter().rect_filled(sign, 0.0, PALETTE.panel);
    look::tape(ui.painter(), sign.with_max_y(sign.top() + 8.0));
    look::tape(ui.painter(), sign.with_min_y(sign.bottom() - 8.0));
    let mut ui =
        widgets::region(ui, "pause", sign.shrink2(vec2(16.0, 32.0)), Layout::top_down(Align::Center));
    ui.spacing_mut().item_spacing.y = 16.0;
    widgets::paragraph(&mut ui, shell.text.get("mines-paused"), theme::pixel(24.0), YELLOW);
    widgets::paragraph(&mut ui, shell.text.get("mines-paused-note"), theme::reading(18.0), INK);
    let resume =
        Button::new(shell.text.get("resume")).icon(Icon::Play).key(shell.input.prompt(&actions::PAUSE));
    ui.add(resume.width(224.0).primary(true)).clicked()
}
