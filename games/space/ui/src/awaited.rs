//! What stands in Kaiku's place in the hall while the page is still fetching its pack.

use arcade_ui::input::Action;
use arcade_ui::theme::{self, DIM};
use arcade_ui::{Cabinet, Exit, Poster, Shell, widgets};
use egui::{Painter, Rect, Ui};

use crate::look::{ACCENT, PALETTE};

pub struct AwaitedCabinet;

impl Cabinet for AwaitedCabinet {
    fn id(&self) -> &'static str {
        space_player::ID
    }

    fn poster(&mut self, shell: &Shell) -> Poster {
        let text = &shell.text;
        Poster {
            title: "KAIKU".to_owned(),
            pitch: text.get("space-pitch"),
            best: text.get("space-loading"),
            accent: ACCENT,
            unfinished: 0,
            has_new_daily: false,
        }
    }

    fn actions(&self) -> Vec<Vec<&'static Action>> {
        crate::actions::by_screen()
    }

    fn attract(&mut self, painter: &Painter, screen: Rect, _shell: &Shell) {
        painter.rect_filled(screen, 0.0, PALETTE.ground);
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Exit> {
        PALETTE.apply(ui);
        widgets::page(ui, 640.0, |ui| {
            let goes_back = widgets::header(ui, shell, "KAIKU", |_| {});
            widgets::paragraph(ui, shell.text.get("space-awaited"), theme::reading(18.0), DIM);
            goes_back.then_some(Exit::Hall)
        })
    }

    /// It has nothing to save.
    fn suspend(&mut self, _shell: &mut Shell) {}

    fn screen(&self) -> &'static str {
        "loading"
    }

    fn paused(&self) -> bool {
        false
    }

    fn game_in_view(&self) -> Option<&str> {
        None
    }

    fn observation(&self) -> serde_json::Value {
        serde_json::Value::Null
    }
}
