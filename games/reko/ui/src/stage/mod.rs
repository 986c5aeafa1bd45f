//! The arena on the screen, for play and for the theatre alike: its place, its effects and its sound.

mod bar;
mod signs;
mod surround;

use arcade_ui::Shell;
use arcade_ui::particles::Shake;
use arcade_ui::sound::Audio;
use egui::emath::GuiRounding;
use egui::{Rect, Ui, vec2};
use reko_rules::{ARENA, Attack, Event, Phase, Run};

use crate::scene::{Moment, Pen, Scene};
use crate::sounds;
pub(crate) use bar::show_bar;
pub(crate) use surround::paint_surround;

/// A pen for the arena, at the largest size at which it fits `room` with its bar.
pub(crate) fn pen(ui: &Ui, room: Rect) -> Pen {
    let whole = vec2(ARENA.x, ARENA.y + bar::HEIGHT);
    let scale = (room.size() / whole).min_elem().max(0.01);
    let spare = room.size() - whole * scale;
    let corner = room.min + spare * vec2(0.5, 0.25) + vec2(0.0, bar::HEIGHT * scale);
    Pen::new(ui.painter(), corner.round_to_pixels(ui.pixels_per_point()), scale)
}

#[derive(Default)]
pub(crate) struct Stage {
    scene: Scene,
    shake: Shake,
}

impl Stage {
    /// Starts the effects, shake and sounds for one tick's events.
    pub(crate) fn react(&mut self, events: &[Event], run: &Run, audio: Option<&mut Audio>) {
        for &event in events {
            self.scene.react(event, run);
            self.shake.jolt(match event {
                Event::Entered(Phase::Hit) => 9.0,
                Event::Killed(enemy) | Event::Enraged(enemy) if enemy.kind.is_boss() => 7.0,
                Event::Exploded(_) | Event::Burst(_) => 3.0,
                Event::Flashed { radius: 100.0.., .. }
                | Event::Attacked(Attack::Beam(_) | Attack::Sweep(_)) => 3.0,
                Event::Killed(_) => 1.5,
                _ => 0.0,
            });
        }
        if let Some(audio) = audio {
            sounds::play(events, audio);
        }
    }

    pub(crate) fn show(&mut self, ui: &Ui, pen: &Pen, shell: &Shell, moment: &Moment<'_>) {
        let jolt = self.shake.offset(ui.ctx(), shell);
        self.scene.paint(&pen.at((jolt.x, 0.0)), moment, shell);
        signs::announce(ui, pen, &shell.text, moment.run);
    }
}
