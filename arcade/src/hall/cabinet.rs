//! One arcade cabinet: marquee, live screen, control panel, and the pitch on its front.

use arcade_ui::theme::{self, DIM, HALL, INK, NIGHT, mix, rgb};
use arcade_ui::{Cabinet, Message, Poster, Shell, widgets};
use egui::epaint::Shadow;
use egui::{
    Align, Align2, Color32, Layout, Painter, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo,
    pos2, vec2,
};

const MARQUEE: f32 = 64.0;
/// The height of a cabinet that has its pitch beside its screen.
pub(super) const BARTOP: f32 = 200.0;
const DECK: f32 = 56.0;
const FRONT: f32 = 128.0;
const LOW_MARQUEE: f32 = 48.0;
/// A cabinet shorter than this has no control deck and no invitation, which leaves more room for its screen.
const LOWEST_WITH_DECK: f32 = 400.0;
/// The marquee and the deck stand out from the body by this much on each side.
const OVERHANG: f32 = 10.0;

/// Where the parts of a cabinet go.
struct Parts {
    marquee: Rect,
    screen: Rect,
    deck: Option<Rect>,
    front: Rect,
}

impl Parts {
    fn upright(rect: Rect) -> Self {
        let (marquee, rest) = rect.split_top_bottom_at_y(rect.top() + MARQUEE);
        let (rest, front) = rest.split_top_bottom_at_y(rect.bottom() - FRONT);
        let (bezel, deck) = rest.split_top_bottom_at_y(rest.bottom() - DECK);
        Self {
            marquee,
            screen: bezel.shrink2(vec2(OVERHANG + 20.0, 16.0)),
            deck: Some(deck),
            front: front.shrink2(vec2(OVERHANG + 14.0, 14.0)),
        }
    }

    fn squat(rect: Rect) -> Self {
        let (marquee, rest) = rect.split_top_bottom_at_y(rect.top() + LOW_MARQUEE);
        let body = rest.shrink2(vec2(OVERHANG + 14.0, 10.0));
        let (screen, front) = body.split_top_bottom_at_y(body.bottom() - 76.0);
        Self { marquee, screen, deck: None, front: front.with_min_y(front.top() + 10.0) }
    }

    fn bartop(rect: Rect) -> Self {
        let (marquee, rest) = rect.split_top_bottom_at_y(rect.top() + LOW_MARQUEE);
        let body = rest.shrink2(vec2(OVERHANG + 14.0, 14.0));
        let (screen, front) = body.split_left_right_at_x(body.center().x.round());
        Self { marquee, screen, deck: None, front: front.with_min_x(front.left() + 12.0) }
    }
}

/// Draws a cabinet. Returns whether the player chose it.
pub(super) fn show(ui: &mut Ui, rect: Rect, shell: &Shell, game: &mut dyn Cabinet, favourite: bool) -> bool {
    let poster = game.poster(shell);
    let id = ui.scope_id().with(game.id());
    if favourite && ui.memory(|memory| memory.focused().is_none()) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let response = ui.interact(rect, id, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &poster.title));
    widgets::respond(&response);
    if response.hovered() && ui.input(|input| input.pointer.is_moving()) {
        response.request_focus();
    }
    let lit = ui.ctx().animate_bool_with_time(id, response.has_focus() || response.hovered(), 0.12);
    let rect = rect.translate(vec2(0.0, if response.is_pointer_button_down_on() { 3.0 } else { 0.0 }));

    let Parts { marquee, screen, deck, front } = match rect.height() {
        ..=BARTOP => Parts::bartop(rect),
        LOWEST_WITH_DECK.. => Parts::upright(rect),
        _ => Parts::squat(rect),
    };
    let painter = ui.painter().clone();
    paint_body(&painter, rect.shrink2(vec2(OVERHANG, 0.0)), poster.accent, lit);
    paint_marquee(&painter, marquee, &poster, lit);
    painter.rect_filled(screen.expand(6.0), 8.0, Color32::BLACK);
    game.attract(&painter.with_clip_rect(screen), screen, shell);
    painter.rect_filled(screen, 0.0, Color32::from_black_alpha(((1.0 - lit) * 70.0) as u8));
    painter.rect_stroke(screen.expand(4.0), 12.0, Stroke::new(7.0, Color32::BLACK), StrokeKind::Inside);
    show_stickers(ui, screen, shell, &poster);
    if let Some(deck) = deck {
        paint_deck(&painter, deck, poster.accent, lit);
    }

    let mut words = widgets::region(ui, game.id(), front, Layout::top_down(Align::Center));
    words.spacing_mut().item_spacing.y = 4.0;
    widgets::paragraph(
        &mut words,
        poster.pitch,
        theme::bold(if front.width() < 240.0 { 16.0 } else { 18.0 }),
        INK,
    );
    widgets::paragraph(&mut words, poster.best, theme::reading(16.0), DIM);
    if deck.is_none() {
        return response.clicked();
    }
    let invitation = mix(mix(HALL.panel, poster.accent, 0.35), poster.accent, lit);
    painter.text(
        front.center_bottom(),
        Align2::CENTER_BOTTOM,
        shell.text.get("play"),
        theme::pixel(16.0),
        invitation,
    );
    response.clicked()
}

/// Says in a corner of the screen what is waiting for the player.
fn show_stickers(ui: &Ui, screen: Rect, shell: &Shell, poster: &Poster) {
    let stickers = [
        (poster.has_new_daily, Message::new("hall-new-daily")),
        (poster.unfinished > 0, Message::new("hall-unfinished").counting(poster.unfinished as u64)),
    ];
    let mut corner = screen.left_bottom() + vec2(8.0, -8.0);
    for (_, message) in stickers.iter().filter(|(is_shown, _)| *is_shown) {
        let words = shell.text.say(message);
        let line =
            widgets::fitted(ui.painter(), &words, theme::bold(16.0), screen.width() - 24.0, poster.accent);
        let sticker = Align2::LEFT_BOTTOM.anchor_size(corner, line.size() + vec2(16.0, 4.0));
        let id = ui.scope_id().with((&poster.title, &words));
        widgets::name(&ui.interact(sticker, id, Sense::hover()), &format!("{}: {words}", poster.title));
        ui.painter().rect(
            sticker,
            theme::ROUNDING,
            NIGHT,
            Stroke::new(1.0, poster.accent),
            StrokeKind::Inside,
        );
        ui.painter().galley(sticker.min + vec2(8.0, 2.0), line, poster.accent);
        corner.y = sticker.top() - 4.0;
    }
}

fn paint_body(painter: &Painter, body: Rect, accent: Color32, lit: f32) {
    let glow =
        Shadow { offset: [0, 4], blur: 56, spread: 2, color: accent.gamma_multiply(0.05 + 0.25 * lit) };
    painter.add(glow.as_shape(body, 8.0));
    let trim = Stroke::new(4.0, mix(HALL.panel, accent, 0.35 + 0.65 * lit));
    painter.rect(body, 8.0, mix(NIGHT, HALL.panel, 0.8), trim, StrokeKind::Inside);
}

fn paint_marquee(painter: &Painter, marquee: Rect, poster: &Poster, lit: f32) {
    let light = mix(NIGHT, poster.accent, 0.62 + 0.38 * lit);
    painter.rect(marquee, 8.0, light, Stroke::new(4.0, mix(light, NIGHT, 0.55)), StrokeKind::Inside);
    painter.hline(
        marquee.shrink(12.0).x_range(),
        marquee.top() + 9.0,
        (2.0, mix(light, Color32::WHITE, 0.45)),
    );
    let font = theme::pixel_fitting(&poster.title, marquee.width() - 24.0, marquee.height() / 2.0);
    painter.text(
        marquee.center().round() + vec2(1.0, 2.0),
        Align2::CENTER_CENTER,
        &poster.title,
        font,
        NIGHT,
    );
}

fn paint_deck(painter: &Painter, deck: Rect, accent: Color32, lit: f32) {
    let (top, lip) = deck.split_top_bottom_at_y(deck.bottom() - 12.0);
    let back = top.shrink2(vec2(OVERHANG, 0.0));
    let slope = vec![back.left_top(), back.right_top(), top.right_bottom(), top.left_bottom()];
    painter.add(Shape::convex_polygon(slope, HALL.edge(), Stroke::NONE));
    painter.rect_filled(lip, 2.0, mix(NIGHT, accent, 0.35 + 0.35 * lit));

    let socket = pos2(top.left() + top.width() * 0.28, top.center().y + 6.0);
    let ball = socket + vec2(6.0 * lit, -24.0);
    painter.add(Shape::ellipse_filled(socket, vec2(18.0, 7.0), NIGHT));
    painter.line_segment([socket, ball], Stroke::new(5.0, DIM));
    painter.circle_filled(ball, 11.0, rgb(0xE8402A));
    painter.circle_filled(ball - vec2(3.5, 3.5), 3.0, rgb(0xFFB3A6));
    for (along, colour) in [(0.56, accent), (0.67, INK), (0.78, HALL.accent)] {
        let button = pos2(top.left() + top.width() * along, top.center().y);
        painter.add(Shape::ellipse_filled(button + vec2(0.0, 4.0), vec2(14.0, 8.0), NIGHT));
        painter.add(Shape::ellipse_filled(button, vec2(12.0, 7.0), colour));
    }
}
