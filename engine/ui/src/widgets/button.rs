//! The button, with a look for each state.

use egui::{
    Color32, Painter, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Widget, WidgetInfo, vec2,
};

use super::feedback::{focus_ring, respond, respond_to_each};
use super::{Icon, fitted};
use crate::comfort::Comfort;
use crate::theme::{self, CONTROL, DIM, INK, Palette, ROUNDING, mix};

const ICON_WIDTH: f32 = 28.0;
const PADDING: f32 = 16.0;
const LEAST_PADDING: f32 = 4.0;
/// How far the face stands above its base until it is pressed.
const DEPTH: f32 = 3.0;

#[must_use]
#[derive(Default)]
pub struct Button {
    label: String,
    detail: Option<String>,
    value: Option<String>,
    icon: Option<Icon>,
    key: Option<&'static str>,
    width: Option<f32>,
    font: Option<egui::FontId>,
    primary: bool,
    selected: Option<bool>,
    icon_only: bool,
    default_focus: bool,
    repeats: bool,
    disabled_because: Option<String>,
}

impl Button {
    pub fn new(label: String) -> Self {
        Self { label, ..Self::default() }
    }

    /// A smaller second line.
    pub fn detail(self, detail: Option<String>) -> Self {
        Self { detail, ..self }
    }

    /// Moves the label to the left edge, and puts `value` at the right.
    pub fn value(self, value: String) -> Self {
        Self { value: Some(value), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Draws only the icon. The label is still used for the tooltip and by screen readers.
    pub fn icon_only(self, icon_only: bool) -> Self {
        Self { icon_only, ..self }
    }

    /// Shows the name of the button's shortcut key, unless the name is empty.
    pub fn key(self, key: &'static str) -> Self {
        Self { key: Some(key).filter(|key| !key.is_empty()), ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Makes the button fill the available width.
    pub fn wide(self) -> Self {
        self.width(f32::INFINITY)
    }

    pub fn font(self, font: egui::FontId) -> Self {
        Self { font: Some(font), ..self }
    }

    /// The screen's main action: it is lit, and has the focus when nothing else does.
    pub fn primary(self, primary: bool) -> Self {
        Self { primary, default_focus: primary, ..self }
    }

    pub fn default_focus(self, default_focus: bool) -> Self {
        Self { default_focus, ..self }
    }

    /// Each of several quick clicks counts, as on a button that adds one.
    pub fn repeats(self, repeats: bool) -> Self {
        Self { repeats, ..self }
    }

    /// Makes the button one of several alternatives, and sets whether it is the chosen one.
    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    pub fn disabled_because(self, disabled_because: Option<String>) -> Self {
        Self { disabled_because, ..self }
    }

    /// Paints the body, and returns its face and the colour for what is written on it.
    fn paint_body(&self, ui: &Ui, response: &Response) -> (Rect, Color32) {
        let palette = Palette::of(ui);
        let enabled = self.disabled_because.is_none();
        let chosen = self.selected == Some(true);
        let (fill, ink) = match (enabled, self.primary, chosen) {
            (false, ..) => (mix(palette.ground, palette.panel, 0.7), mix(palette.panel, DIM, 0.6)),
            (true, true, _) => (palette.accent, theme::NIGHT),
            (true, false, true) => (mix(palette.panel, palette.accent, 0.22), INK),
            (true, false, false) => (palette.raised(), INK),
        };
        let lit = enabled && (response.hovered() || response.has_focus());
        let fill = if lit { mix(fill, Color32::WHITE, 0.1) } else { fill };
        let sunk = !enabled || response.is_pointer_button_down_on();
        let rect = response.rect;
        let face =
            rect.with_max_y(rect.bottom() - DEPTH).translate(vec2(0.0, if sunk { DEPTH } else { 0.0 }));
        ui.painter().rect_filled(rect.with_min_y(face.top()), ROUNDING, mix(fill, Color32::BLACK, 0.5));
        let outline = if enabled && Comfort::of(ui.ctx()).is_high_contrast { 0.6 } else { 0.12 };
        let edge =
            if chosen { Stroke::new(3.0, palette.accent) } else { Stroke::new(1.0, mix(fill, INK, outline)) };
        ui.painter().rect(face, ROUNDING, fill, edge, StrokeKind::Inside);
        (face, ink)
    }

    fn paint_content(&self, painter: &Painter, face: Rect, ink: Color32, accent: Color32) {
        if let (Some(icon), true) = (self.icon, self.icon_only) {
            return icon.paint(painter, face.center(), ink);
        }
        let mut room = face.width() - 2.0 * LEAST_PADDING;
        if let Some(value) = &self.value {
            let value = fitted(painter, value, theme::bold(18.0), face.width() * 0.6, accent);
            room = face.width() - 2.0 * PADDING - value.size().x - LEAST_PADDING;
            painter.galley(
                face.right_center() - vec2(PADDING + value.size().x, value.size().y / 2.0),
                value,
                accent,
            );
        }
        let trimmings = self.trimmings_width(painter);
        let label = fitted(painter, &self.label, self.label_font(), room - trimmings, ink);
        let centred = face.center().x - (label.size().x + trimmings) / 2.0;
        let mut left = if self.value.is_some() { face.left() + PADDING } else { centred };
        let middle = face.center().y - if self.detail.is_some() { 10.0 } else { 0.0 };
        if let Some(icon) = self.icon {
            icon.paint(painter, Pos2::new(left + 9.0, middle), ink);
            left += ICON_WIDTH;
        }
        let anchor = egui::Align2::LEFT_CENTER;
        let written = anchor.anchor_size(Pos2::new(left, middle), label.size());
        painter.galley(written.min, label, ink);
        let quiet = ink.gamma_multiply(0.75);
        if let Some(key) = self.key {
            let name =
                painter.text(Pos2::new(written.right() + 16.0, middle), anchor, key, self.key_font(), quiet);
            let cap = name.expand2(vec2(6.0, (24.0 - name.height()) / 2.0));
            painter.rect_stroke(cap, 4.0, Stroke::new(1.0, ink.gamma_multiply(0.4)), StrokeKind::Inside);
        }
        if let Some(detail) = &self.detail {
            let detail =
                fitted(painter, detail, theme::reading(16.0), face.width() - 2.0 * LEAST_PADDING, quiet);
            painter.galley(face.center() + vec2(0.0, 12.0) - detail.size() / 2.0, detail, quiet);
        }
    }

    fn label_font(&self) -> egui::FontId {
        self.font.clone().unwrap_or_else(|| theme::bold(18.0))
    }

    /// The font of the shortcut key's name: the pixel font if the label uses that, and otherwise the reading font.
    fn key_font(&self) -> egui::FontId {
        self.font
            .clone()
            .filter(|font| *font == theme::pixel(font.size))
            .unwrap_or_else(|| theme::reading(16.0))
    }

    /// The width that the icon and the shortcut key's name take together.
    fn trimmings_width(&self, painter: &Painter) -> f32 {
        let icon = if self.icon.is_some() { ICON_WIDTH } else { 0.0 };
        icon + self
            .key
            .map_or(0.0, |key| painter.layout_no_wrap(key.to_owned(), self.key_font(), INK).size().x + 22.0)
    }

    fn content_width(&self, painter: &Painter) -> f32 {
        self.trimmings_width(painter)
            + painter.layout_no_wrap(self.label.clone(), self.label_font(), INK).size().x
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let width = match self.width {
            Some(width) => width.min(ui.available_width()),
            None if self.icon_only => CONTROL,
            None => (self.content_width(ui.painter()) + 2.0 * PADDING).min(ui.max_rect().width()).round(),
        };
        let height = if self.detail.is_some() { CONTROL + 16.0 } else { CONTROL };
        let (id, rect) = ui.allocate_space(vec2(width, height));
        let enabled = self.disabled_because.is_none();
        let response = ui.interact(rect, id, if enabled { Sense::click() } else { Sense::hover() });
        // The focus is taken after `interact`, or the key that has just brought the button into view would press it
        // too.
        if self.default_focus && enabled && ui.memory(|memory| memory.focused().is_none()) {
            response.request_focus();
        }
        response.widget_info(|| {
            let value = self.value.as_deref().unwrap_or_default();
            let label = format!("{} {value}", self.label);
            match self.selected {
                Some(selected) => {
                    WidgetInfo::selected(Role::RadioButton, enabled, selected, label.trim_end())
                }
                None => WidgetInfo::labeled(Role::Button, enabled, label.trim_end()),
            }
        });
        if let Some(more) = self.disabled_because.as_deref().or(self.detail.as_deref()) {
            ui.ctx().accesskit_node_builder(id, |node| node.set_description(more));
        }
        if self.repeats {
            respond_to_each(&response);
        } else {
            respond(&response);
        }
        let (face, ink) = self.paint_body(ui, &response);
        self.paint_content(ui.painter(), face, ink, Palette::of(ui).accent);
        focus_ring(ui, &response);
        match (self.disabled_because, self.key) {
            (Some(reason), _) => response.on_hover_text(reason),
            (None, Some(key)) if self.icon_only => response.on_hover_text(format!("{} ({key})", self.label)),
            (None, _) => response,
        }
    }
}
