//! A sortable table that lays out only the rows in view.

use egui::{Align2, Color32, EventFilter, Key, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::Icon;
use super::feedback::{focus_ring, respond};
use crate::theme::{self, DIM, INK, Palette};

const ROW_HEIGHT: f32 = 32.0;
const HEADER_HEIGHT: f32 = 44.0;
const SCROLL_BAR_WIDTH: f32 = 12.0;

pub struct Column<K> {
    pub key: K,
    pub title: String,
    /// Its share of the table's width, against the other columns'.
    pub weight: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sort<K> {
    pub by: K,
    pub descending: bool,
}

pub struct Table<'a, K> {
    /// Read out by screen readers.
    pub name: String,
    pub columns: Vec<Column<K>>,
    pub rows: usize,
    /// A click on a title changes it. The caller orders the rows.
    pub sort: &'a mut Sort<K>,
}

impl<K: Copy + PartialEq> Table<'_, K> {
    /// Fills `height`. `cell` gives the text and colour for a row and a column.
    pub fn show(mut self, ui: &mut Ui, height: f32, cell: impl Fn(usize, K) -> (String, Color32)) {
        let (header, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEADER_HEIGHT), Sense::hover());
        let width = header.width() - SCROLL_BAR_WIDTH;
        self.show_titles(ui, header.with_max_x(header.left() + width));

        let height = height - HEADER_HEIGHT - ui.spacing().item_spacing.y;
        let body = Rect::from_min_size(ui.cursor().min, vec2(header.width(), height));
        let scroll = self.keyboard_scroll(ui, body);
        let area = ScrollArea::vertical().id_salt(&self.name).auto_shrink(false);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            area.max_height(height).min_scrolled_height(height).show_rows(
                ui,
                ROW_HEIGHT,
                self.rows,
                |ui, rows| {
                    if scroll != 0.0 {
                        ui.scroll_with_delta(vec2(0.0, scroll));
                    }
                    rows.for_each(|row| self.show_row(ui, row, width, &cell));
                },
            );
        });
    }

    fn cells(&self, row: Rect) -> impl Iterator<Item = (&Column<K>, Rect)> {
        let unit = row.width() / self.columns.iter().map(|column| column.weight).sum::<f32>();
        self.columns.iter().scan(row.left(), move |left, column| {
            let start = std::mem::replace(left, *left + column.weight * unit);
            Some((column, row.with_min_x(start).with_max_x(*left)))
        })
    }

    fn show_titles(&mut self, ui: &Ui, header: Rect) {
        let palette = Palette::of(ui);
        let mut sort = *self.sort;
        ui.painter().hline(header.x_range(), header.bottom() + 4.0, (2.0, palette.edge()));
        for (column, rect) in self.cells(header) {
            let response = ui.interact(rect, ui.scope_id().with(&column.title), Sense::click());
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &column.title));
            respond(&response);
            if response.clicked() {
                sort = Sort { by: column.key, descending: sort.by == column.key && !sort.descending };
            }
            if response.hovered() {
                let pressed = response.is_pointer_button_down_on();
                ui.painter().rect_filled(
                    rect,
                    theme::ROUNDING,
                    if pressed { palette.edge() } else { palette.raised() },
                );
            }
            let sorted = sort.by == column.key;
            let colour = if sorted { palette.accent } else { DIM };
            let at = rect.left_center() + vec2(8.0, 0.0);
            let title = ui.painter().text(at, Align2::LEFT_CENTER, &column.title, theme::bold(16.0), colour);
            if sorted {
                let arrow = if sort.descending { Icon::Down } else { Icon::Up };
                arrow.paint(ui.painter(), title.right_center() + vec2(9.0, 0.0), colour);
            }
            focus_ring(ui, &response);
        }
        *self.sort = sort;
    }

    /// Lets the body take the focus, and returns how far the keys scroll it in this frame.
    fn keyboard_scroll(&self, ui: &Ui, body: Rect) -> f32 {
        let response = ui.interact(body, ui.scope_id().with(&self.name), Sense::focusable_noninteractive());
        response.widget_info(|| WidgetInfo::labeled(Role::Table, true, &self.name));
        respond(&response);
        focus_ring(ui, &response);
        if !response.has_focus() {
            return 0.0;
        }
        let keeps_arrows = EventFilter { vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keeps_arrows));
        let steps = [
            (Key::ArrowUp, Key::ArrowDown, ROW_HEIGHT),
            (Key::PageUp, Key::PageDown, body.height()),
            (Key::Home, Key::End, self.rows as f32 * ROW_HEIGHT),
        ];
        let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
        steps.into_iter().map(|(up, down, points)| (presses(up) - presses(down)) * points).sum()
    }

    fn show_row(&self, ui: &mut Ui, row: usize, width: f32, cell: impl Fn(usize, K) -> (String, Color32)) {
        let (rect, response) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::hover());
        if row % 2 == 1 {
            ui.painter().rect_filled(rect, 4.0, INK.gamma_multiply(0.04));
        }
        let mut spoken = Vec::new();
        for (column, rect) in self.cells(rect) {
            let (text, colour) = cell(row, column.key);
            let mut job =
                egui::text::LayoutJob::simple_singleline(text.clone(), theme::reading(16.0), colour);
            job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - 8.0);
            let galley = ui.painter().layout_job(job);
            ui.painter().galley(rect.left_center() + vec2(8.0, -galley.size().y / 2.0), galley, colour);
            spoken.push(text);
        }
        response.widget_info(|| WidgetInfo::labeled(Role::Row, true, spoken.join(", ")));
    }
}
