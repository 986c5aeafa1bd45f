//! The desktop host: a window, a thread for storage, and the machine's sound and file dialogs.

mod graphics;
mod host;
mod icon;
#[cfg(target_os = "linux")]
mod key_names;
mod limiter;
mod pads;
#[cfg(target_os = "linux")]
mod pulse;
mod speaker;
#[cfg(target_os = "linux")]
mod stamps;
mod system;

use std::panic::{self, AssertUnwindSafe};

use arcade::options::Launch;
use arcade::{Arcade, CATALOGS};
use arcade_ui::sound::Speaker;
use arcade_ui::{Notices, Shell, theme};
use store::FolderStore;

use crate::system::Failure;
use crate::system::output::{in_english, tell};
use crate::window::{App, Window};
use graphics::Processor;
use host::DesktopHost;
use speaker::KiraSpeaker;

/// Runs the arcade until its window is closed, and waits for the last save.
pub(crate) fn open(store: FolderStore, launch: Option<Launch>) -> Result<(), Failure> {
    let mut running = None;
    let create = |context: &eframe::CreationContext<'_>| {
        let ctx = context.egui_ctx.clone();
        theme::install(&ctx);
        let host = DesktopHost::new(ctx.clone(), store.folder().to_owned());
        let sweeper = store.clone();
        std::thread::spawn(move || sweeper.sweep());
        let (archive, write_queue) = pollster::block_on(store::Archive::open(store, &arcade::documents()));
        let write_queue =
            std::thread::spawn(move || pollster::block_on(write_queue.run(move || ctx.request_repaint())));
        let speaker = <KiraSpeaker>::open().map(|speaker| Box::new(speaker) as Box<dyn Speaker>);
        let mut shell = Shell::new(archive, &CATALOGS, Box::new(host), speaker);
        if shell.settings().full_screen {
            shell.host.set_full_screen(true);
        }
        let window = Window::new(Arcade::new(shell, launch));
        running = Some((window.clone(), write_queue));
        let graphics =
            context.gl.as_deref().and_then(Processor::if_needed).map(|processor| Box::new(processor) as _);
        Ok(Box::new(App { window, graphics }) as Box<dyn eframe::App>)
    };
    // winit panics, rather than fails, when one of the libraries that it loads is missing.
    let ending = panic::catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native("Pelihalli", options(), Box::new(create))
    }));
    let ending = match ending {
        Ok(result) => result.map_err(|error| error.to_string()),
        Err(_) => Err("see the message above".to_owned()),
    };

    let Some((window, write_queue)) = running else {
        return ending.map_err(|cause| Failure::Failed(no_window(&cause)));
    };
    let mut arcade = window.arcade.borrow_mut();
    arcade.close(window.now());
    write_queue.join().map_err(|_| Failure::Failed("saving stopped unexpectedly".to_owned()))?;
    for problem in arcade.shell_mut().archive.poll() {
        tell(&in_english(&Notices::describe(problem)));
    }
    let ending = arcade.crash().map_or(ending, |cause| Err(cause.to_owned()));
    ending.map_err(|cause| Failure::Failed(format!("the window closed unexpectedly: {cause}")))
}

fn options() -> eframe::NativeOptions {
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("pelihalli")
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([360.0, 360.0])
        .with_icon(egui::IconData { rgba: icon::pixels(64), width: 64, height: 64 });
    eframe::NativeOptions { viewport, dithering: false, ..eframe::NativeOptions::default() }
}

fn no_window(cause: &str) -> String {
    // winit starts its error message with its own source path, which is cut off here.
    let cause =
        cause.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": ")).map_or(cause, |(_, said)| said);
    format!(
        "could not open a window: {cause}\n\
         Pelihalli needs a graphical desktop with OpenGL (on Linux, DISPLAY or WAYLAND_DISPLAY must be set).\n\
         With no display, run `cargo xtask serve` in the source folder and play in a browser.\n\
         Only `play` and `replay watch` of the commands need a display."
    )
}
