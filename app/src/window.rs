//! The arcade as an eframe application, in a window or on a canvas.

use std::cell::RefCell;
use std::rc::Rc;

use arcade_ui::theme;
use web_time::Instant;

use crate::Arcade;

/// A handle: the host keeps a clone, to reach the arcade between frames and after the last.
#[derive(Clone)]
pub struct Window {
    pub arcade: Rc<RefCell<Arcade>>,
    opened: Instant,
}

impl Window {
    pub fn new(arcade: Arcade) -> Self {
        Self { arcade: Rc::new(RefCell::new(arcade)), opened: Instant::now() }
    }

    pub fn now(&self) -> f64 {
        self.opened.elapsed().as_secs_f64()
    }

    pub fn suspend(&self) {
        self.arcade.borrow_mut().suspend(self.now());
    }
}

impl eframe::App for Window {
    fn logic(&mut self, ctx: &egui::Context, _frame: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().visible()) == Some(false) {
            self.suspend();
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        grow_with_window(ui.ctx());
        self.arcade.borrow_mut().frame(ui, self.now());
    }

    fn clear_color(&self, _visuals: &egui::Visuals) -> [f32; 4] {
        theme::NIGHT.to_normalized_gamma_f32()
    }
}

/// Screens are laid out for about 1280×720 points. A much larger window magnifies them, in half steps.
fn grow_with_window(ctx: &egui::Context) {
    let window = ctx.content_rect().size() * ctx.zoom_factor();
    let room = (window / egui::vec2(1200.0, 660.0)).min_elem();
    ctx.set_zoom_factor(((room * 2.0 + 0.01).floor() / 2.0).max(1.0));
}
