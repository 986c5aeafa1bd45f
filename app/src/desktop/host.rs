//! Takes files from the player and hands files back through the desktop's own dialogs, and runs jobs on threads.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use arcade_ui::input::{Pad, RawPad};
use arcade_ui::job::{Pending, Work};
use arcade_ui::{Host, Message, OpenedFile, System};

use super::pads::Pads;
use crate::system::files;

/// `rfd` gives the same answer for Cancel as for a desktop that has no file dialog. An answer faster than this is taken
/// to mean that there is no dialog.
const FASTEST_CANCEL: Duration = Duration::from_millis(500);

type News = Result<Message, Message>;

pub(super) struct DesktopHost {
    ctx: egui::Context,
    data_folder: PathBuf,
    pads: Pads,
    #[cfg(target_os = "linux")]
    stamps: super::stamps::Stamps,
    #[cfg(target_os = "linux")]
    key_names: super::key_names::KeyNames,
    system: System,
    /// Kept open, because on X11 copied text is lost when this handle is dropped.
    clipboard: Option<arboard::Clipboard>,
    news: (Sender<News>, Receiver<News>),
    opened: (Sender<OpenedFile>, Receiver<OpenedFile>),
}

impl DesktopHost {
    pub(super) fn new(ctx: egui::Context, data_folder: PathBuf) -> Self {
        Self {
            pads: Pads::watch(ctx.clone()),
            #[cfg(target_os = "linux")]
            stamps: super::stamps::Stamps::watch(),
            #[cfg(target_os = "linux")]
            key_names: super::key_names::watch(ctx.clone()),
            system: super::system::ask(),
            clipboard: None,
            ctx,
            data_folder,
            news: mpsc::channel(),
            opened: mpsc::channel(),
        }
    }

    fn downloads(&self) -> PathBuf {
        let downloads =
            directories::UserDirs::new().and_then(|folders| folders.download_dir().map(Path::to_owned));
        downloads.filter(|folder| folder.is_dir()).unwrap_or_else(|| self.data_folder.clone())
    }
}

impl Host for DesktopHost {
    fn offer_file(&mut self, name: &str, bytes: Vec<u8>) {
        let folder = self.downloads();
        let name = name.to_owned();
        let ctx = self.ctx.clone();
        let news = self.news.0.clone();
        let asked = Instant::now();
        let dialog = rfd::AsyncFileDialog::new().set_directory(&folder).set_file_name(&name).save_file();
        std::thread::spawn(move || {
            let path = match pollster::block_on(dialog) {
                Some(file) => file.path().to_owned(),
                None if asked.elapsed() < FASTEST_CANCEL => unused_path(&folder, &name),
                None => return,
            };
            let _ = news.send(match store::fill_privately(&path, |file| file.write_all(&bytes)) {
                Ok(()) => Ok(Message::new("file-saved").with("path", path.display())),
                Err(cause) => Err(Message::new("file-not-saved")
                    .with("path", path.display())
                    .because(store::Fault::from(cause).into())),
            });
            ctx.request_repaint();
        });
    }

    fn ask_for_file(&mut self) {
        let ctx = self.ctx.clone();
        let news = self.news.0.clone();
        let opened = self.opened.0.clone();
        let asked = Instant::now();
        let dialog = rfd::AsyncFileDialog::new().set_directory(self.downloads()).pick_file();
        let no_dialog = if self.system.refuses_drops { "no-file-dialog-no-drop" } else { "no-file-dialog" };
        std::thread::spawn(move || {
            match pollster::block_on(dialog) {
                Some(file) => drop(opened.send(files::bring(file.path()))),
                None if asked.elapsed() < FASTEST_CANCEL => drop(news.send(Err(Message::new(no_dialog)))),
                None => {}
            }
            ctx.request_repaint();
        });
    }

    fn opened(&mut self) -> Option<OpenedFile> {
        if let Some(dropped) = self.ctx.input_mut(|input| input.raw.dropped_files.drain(..).next()) {
            let ctx = self.ctx.clone();
            let opened = self.opened.0.clone();
            let path = dropped.path().to_owned();
            std::thread::spawn(move || opened.send(files::bring(&path)).map(|()| ctx.request_repaint()));
        }
        self.opened.1.try_recv().ok()
    }

    fn start_work(&mut self, work: Work, question: String) -> Box<dyn Pending> {
        work.on_thread(question)
    }

    fn request(&mut self, request: net::Request) -> Box<dyn net::Call> {
        let ctx = self.ctx.clone();
        net::request(request, move || ctx.request_repaint())
    }

    fn connect(&mut self, url: String) -> Box<dyn net::Socket> {
        let ctx = self.ctx.clone();
        net::connect(url, move || ctx.request_repaint())
    }

    #[cfg(target_os = "linux")]
    fn input_ages(&mut self) -> arcade_ui::input::Ages {
        self.ctx.input(|input| self.stamps.take(&input.events))
    }

    fn gamepads(&mut self) -> Vec<Pad> {
        self.pads.take()
    }

    fn raw_gamepads(&mut self) -> Vec<RawPad> {
        self.pads.raw()
    }

    fn rumble(&mut self, strength: f32, milliseconds: u16) {
        self.pads.rumble(strength, milliseconds);
    }

    #[cfg(target_os = "linux")]
    fn key_names(&mut self) -> Vec<(egui::Key, char)> {
        self.key_names.try_iter().last().unwrap_or_default()
    }

    fn copy(&mut self, text: String, copied: Message) {
        // On Wayland only the window's own toolkit can set the clipboard, and a window that has just been clicked is
        // never refused.
        let is_taken = if super::system::is_wayland() {
            self.ctx.copy_text(text);
            true
        } else {
            self.clipboard = self.clipboard.take().or_else(|| arboard::Clipboard::new().ok());
            self.clipboard.as_mut().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
        };
        let _ = self.news.0.send(if is_taken { Ok(copied) } else { Err(Message::new("not-copied")) });
        self.ctx.request_repaint();
    }

    fn news(&mut self) -> Option<News> {
        self.news.1.try_recv().ok()
    }

    fn system(&self) -> System {
        self.system.clone()
    }

    fn is_full_screen(&self) -> bool {
        self.ctx.input(|input| input.viewport().fullscreen) == Some(true)
    }

    fn set_full_screen(&mut self, is_full: bool) {
        self.ctx.send_viewport_cmd(egui::ViewportCommand::Fullscreen(is_full));
    }

    fn can_quit(&self) -> bool {
        true
    }
}

fn unused_path(folder: &Path, name: &str) -> PathBuf {
    let mut path = folder.join(name);
    let mut copy = 1;
    while path.exists() {
        copy += 1;
        path = folder.join(name.replacen('.', &format!("-{copy}."), 1));
    }
    path
}
