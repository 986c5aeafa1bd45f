//! Runs a cabinet with no window: a frame is its layout and its triangles, without the graphics card's share.

use arcade_ui::job::{Pending, Work};
use arcade_ui::{Cabinet, Catalog, Host, Shell, theme};
use egui::{Event, Key, Modifiers, Pos2, RawInput, Rect, Vec2};
use store::{Archive, FolderStore};

const FRAME_SECONDS: f64 = 1.0 / 60.0;

struct NoHost;

impl Host for NoHost {
    fn start_work(&mut self, work: Work, question: String) -> Box<dyn Pending> {
        work.on_thread(question)
    }
}

pub(crate) struct Stage<C> {
    ctx: egui::Context,
    shell: Shell,
    cabinet: C,
    size: Vec2,
}

impl<C: Cabinet> Stage<C> {
    pub(crate) fn new(size: Vec2, catalog: Catalog, make: impl FnOnce(&mut Shell) -> C) -> Self {
        Self::with_history(b"", size, catalog, make)
    }

    pub(crate) fn with_history(
        history: &[u8],
        size: Vec2,
        catalog: Catalog,
        make: impl FnOnce(&mut Shell) -> C,
    ) -> Self {
        let folder = tempfile::tempdir().expect("a temporary folder can be made");
        std::fs::write(folder.path().join(store::HISTORY), history).expect("it can be written to");
        let (archive, _idle_queue) =
            pollster::block_on(Archive::open(FolderStore::new(folder.path().into()), &[]));
        let mut shell = Shell::new(archive, &[arcade_ui::CATALOG, catalog], Box::new(NoHost), None);
        let ctx = egui::Context::default();
        theme::install(&ctx);
        Self { ctx, cabinet: make(&mut shell), shell, size }
    }

    pub(crate) fn frame(&mut self, events: Vec<Event>) {
        self.frame_at(self.shell.now + FRAME_SECONDS, events);
    }

    /// A frame in which no time passes, and so no tick is played.
    pub(crate) fn redraw(&mut self) {
        self.frame_at(self.shell.now, Vec::new());
    }

    fn frame_at(&mut self, now: f64, events: Vec<Event>) {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.size));
        let input = RawInput { screen_rect, time: Some(now), events, ..RawInput::default() };
        let mut output = self.ctx.run_ui(input, |ui| {
            self.shell.begin_frame(ui.ctx(), now);
            self.cabinet.show(ui, &mut self.shell);
        });
        output.textures_delta.clear();
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
    }

    pub(crate) fn screen(&self) -> &str {
        self.cabinet.screen()
    }

    /// Lets animations end.
    pub(crate) fn settle(&mut self) {
        for _ in 0..300 {
            self.frame(Vec::new());
        }
    }
}

pub(crate) fn tap(key: Key) -> Vec<Event> {
    let event =
        |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE };
    vec![event(true), event(false)]
}
