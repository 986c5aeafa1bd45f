//! The arcade as an eframe application, in a window or on a canvas.

use crate::graphics::Graphics;
use std::cell::RefCell;
use std::rc::Rc;

use arcade_ui::theme;
use web_time::Instant;

use arcade::{Arcade, SMALLEST_LAYOUT};

/// A shared handle to the arcade. The host keeps a clone, to reach the arcade between frames and after the last.
#[derive(Clone)]
pub(crate) struct Window {
    pub(crate) arcade: Rc<RefCell<Arcade>>,
    opened: Instant,
}

impl Window {
    pub(crate) fn new(arcade: Arcade) -> Self {
        Self { arcade: Rc::new(RefCell::new(arcade)), opened: Instant::now() }
    }

    pub(crate) fn now(&self) -> f64 {
        self.opened.elapsed().as_secs_f64()
    }

    pub(crate) fn suspend(&self) {
        self.arcade.borrow_mut().suspend(self.now());
    }
}

/// A window, with what its host does to each frame.
pub(crate) struct App {
    pub(crate) window: Window,
    pub(crate) graphics: Option<Box<dyn Graphics>>,
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, ctx: &egui::Context, input: &mut egui::RawInput) {
        if let Some(graphics) = &mut self.graphics {
            graphics.before_frame(ctx, input);
        }
    }

    fn output_hook(&mut self, ctx: &egui::Context, output: &mut egui::FullOutput) {
        if let Some(graphics) = &mut self.graphics {
            graphics.after_frame(ctx, output);
        }
    }

    fn logic(&mut self, ctx: &egui::Context, _frame: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().visible()) == Some(false) {
            self.window.suspend();
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        let mut arcade = self.window.arcade.borrow_mut();
        let window = ui.ctx().content_rect().size() * ui.ctx().zoom_factor();
        ui.ctx().set_zoom_factor(zoom(window, arcade.shell_mut().settings().scale));
        // A browser handles F11 itself.
        if !cfg!(target_arch = "wasm32") && ui.input(|input| input.key_pressed(egui::Key::F11)) {
            let shell = arcade.shell_mut();
            let full_screen = !shell.host.is_full_screen();
            shell.host.set_full_screen(full_screen);
            shell.change_settings(arcade_ui::Settings { full_screen, ..shell.settings().clone() });
        }
        arcade.frame(ui, self.window.now());
    }

    fn clear_color(&self, _visuals: &egui::Visuals) -> [f32; 4] {
        theme::NIGHT.to_normalized_gamma_f32()
    }
}

/// The zoom factor for a window. Screens are laid out for about 1280×720 points, and a much larger window magnifies
/// them in half steps. The player's scale multiplies that, as far as the smallest layout still fits.
fn zoom(window: egui::Vec2, scale_percent: u16) -> f32 {
    let room = (window / egui::vec2(1200.0, 660.0)).min_elem();
    let natural = ((room * 2.0 + 0.01).floor() / 2.0).max(1.0);
    (natural * f32::from(scale_percent) / 100.0).min((window / SMALLEST_LAYOUT).min_elem().max(0.1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_zoom_follows_the_window_and_the_scale_but_always_leaves_room() {
        let cases = [
            ([1280.0, 720.0], 100),
            ([3840.0, 2160.0], 100),
            ([1280.0, 720.0], 150),
            ([360.0, 640.0], 200),
            ([640.0, 288.0], 100),
        ];
        assert_eq!(cases.map(|(window, scale)| zoom(window.into(), scale)), [1.0, 3.0, 1.5, 1.0, 0.9]);
    }
}
