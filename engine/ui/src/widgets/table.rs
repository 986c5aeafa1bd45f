//! A sortable table that lays out only the rows in view.

use egui::{Align2, Color32, EventFilter, Key, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::Icon;
use super::feedback::{focus_ring, respond};
use crate::theme::{self, DIM, INK, Palette};

const ROW_HEIGHT: f32 = 44.0;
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
    /// The sort order, which a click on a column's title changes. The caller sorts the rows.
    pub sort: &'a mut Sort<K>,
}

impl<K: Copy + PartialEq> Table<'_, K> {
    /// Fills `height`. `cell` gives the text and colour for a row and a column. Returns the row that was clicked, or
    /// chosen with the keys.
    pub fn show(
        mut self,
        ui: &mut Ui,
        height: f32,
        cell: impl Fn(usize, K) -> (String, Color32),
    ) -> Option<usize> {
        let (header, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEADER_HEIGHT), Sense::hover());
        let width = header.width() - SCROLL_BAR_WIDTH;
        self.show_titles(ui, header.with_max_x(header.left() + width));

        let height = height - HEADER_HEIGHT - ui.spacing().item_spacing.y;
        let body = Rect::from_min_size(ui.cursor().min, vec2(header.width(), height));
        let cursor = self.read_keys(ui, body);
        let mut chosen =
            cursor.filter(|_| ui.input(|input| input.key_pressed(Key::Enter))).map(|(row, _)| row);
        if chosen.is_some() {
            crate::input::spend(ui.ctx());
        }
        let area = super::scroll::area().id_salt(&self.name).auto_shrink(false);
        let show_rows = |ui: &mut Ui, rows: std::ops::Range<usize>| {
            if let Some((row, true)) = cursor {
                let top = ui.cursor().top() + (row as f32 - rows.start as f32) * ROW_HEIGHT;
                ui.scroll_to_rect(body.with_min_y(top).with_max_y(top + ROW_HEIGHT), None);
            }
            for row in rows {
                let is_lit = cursor.is_some_and(|(lit, _)| lit == row);
                chosen = self.show_row(ui, row, width, is_lit, &cell).then_some(row).or(chosen);
            }
        };
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            area.max_height(height)
                .min_scrolled_height(height)
                .show_rows(ui, ROW_HEIGHT, self.rows, show_rows);
        });
        chosen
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
            let room = rect.width() - if sorted { 24.0 } else { 8.0 };
            let words = super::fitted(ui.painter(), &column.title, theme::bold(16.0), room, colour);
            let title = Align2::LEFT_CENTER.anchor_size(at, words.size());
            ui.painter().galley(title.min, words, colour);
            if sorted {
                let arrow = if sort.descending { Icon::Down } else { Icon::Up };
                arrow.paint(ui.painter(), title.right_center() + vec2(9.0, 0.0), colour);
            }
            focus_ring(ui, &response);
        }
        *self.sort = sort;
    }

    /// Lets the table's body take the focus. While it has the focus, returns the row that the keys have selected and
    /// whether the selection has just moved.
    fn read_keys(&self, ui: &Ui, body: Rect) -> Option<(usize, bool)> {
        let response = ui.interact(body, ui.scope_id().with(&self.name), Sense::focusable_noninteractive());
        response.widget_info(|| WidgetInfo::labeled(Role::Table, true, &self.name));
        respond(&response);
        focus_ring(ui, &response);
        let last = self.rows.checked_sub(1).filter(|_| response.has_focus())?;
        let keeps_arrows = EventFilter { vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keeps_arrows));
        let steps = [
            (Key::ArrowUp, Key::ArrowDown, 1),
            (Key::PageUp, Key::PageDown, (body.height() / ROW_HEIGHT) as isize),
            (Key::Home, Key::End, self.rows as isize),
        ];
        let presses = |key| ui.input(|input| input.num_presses(key)) as isize;
        let step: isize =
            steps.into_iter().map(|(up, down, rows)| (presses(down) - presses(up)) * rows).sum();
        ui.data_mut(|data| {
            let row = data.get_temp_mut_or_default::<usize>(response.id);
            *row = row.saturating_add_signed(step).min(last);
            Some((*row, step != 0))
        })
    }

    /// Draws a row, and returns whether it was clicked.
    fn show_row(
        &self,
        ui: &mut Ui,
        row: usize,
        width: f32,
        is_lit: bool,
        cell: impl Fn(usize, K) -> (String, Color32),
    ) -> bool {
        let (rect, response) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::CLICK);
        respond(&response);
        if is_lit || response.hovered() {
            ui.painter().rect_filled(rect, 4.0, Palette::of(ui).edge());
        } else if row % 2 == 1 {
            ui.painter().rect_filled(rect, 4.0, INK.gamma_multiply(0.04));
        }
        let mut spoken = Vec::new();
        for (column, rect) in self.cells(rect) {
            let (text, colour) = cell(row, column.key);
            let galley = super::fitted(ui.painter(), &text, theme::reading(16.0), rect.width() - 8.0, colour);
            ui.painter().galley(rect.left_center() + vec2(8.0, -galley.size().y / 2.0), galley, colour);
            spoken.push(text);
        }
        response.widget_info(|| WidgetInfo::labeled(Role::Row, true, spoken.join(", ")));
        response.clicked()
    }
}
