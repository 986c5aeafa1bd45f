//! Where the parts of the HUD go, on a screen of any shape.

use egui::{Rect, vec2};

use super::MARGIN;

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub screen: Rect,
    /// The columns of panes.
    pub left: Rect,
    pub right: Rect,
    pub radar: Rect,
    /// What the panes leave of the screen.
    pub free: Rect,
    /// The area for the lesson and the jobs.
    pub lines: Rect,
    pub is_small: bool,
    pub is_upright: bool,
    /// Whether the screen is small and the input is touch.
    pub is_phone: bool,
}

impl Plan {
    pub(super) fn new(window: Rect, is_touch: bool) -> Self {
        let screen = window.shrink(MARGIN);
        let is_small = screen.width() < 900.0 || screen.height() < 560.0;
        let is_upright = screen.width() < 600.0;
        let is_phone = is_small && is_touch;
        let width = if is_small { 148.0 } else { 216.0 };
        let left = screen.with_max_x(screen.left() + width);
        let (free, lines) = if is_upright {
            let (above, under_ship) = if is_phone { (230.0, 48.0) } else { (330.0, 90.0) };
            (screen.with_min_y(screen.top() + above), screen.with_min_y(screen.center().y + under_ship))
        } else {
            let free = screen.shrink2(vec2(width + 16.0, 0.0));
            (free, free.with_min_y(free.top() + 64.0).shrink2(vec2(free.width() * 0.12, 0.0)))
        };
        Self {
            screen,
            left,
            right: screen.with_min_x(screen.right() - width - 8.0),
            radar: Rect::from_min_size(
                left.min,
                egui::Vec2::splat(if is_phone { 104.0 } else { width.min(184.0) }),
            ),
            free,
            lines,
            is_small,
            is_upright,
            is_phone,
        }
    }

    /// The radio's room on an upright screen: under the cards or, if they leave less there, over the ship.
    pub(super) fn clear_of_cards(&self, log: Rect, cards: Rect) -> Rect {
        let under = log.with_min_y(cards.bottom().min(log.bottom()));
        let over = self.free.with_max_y(self.screen.center().y - 40.0);
        if over.height() > under.height() { over } else { under }
    }
}
