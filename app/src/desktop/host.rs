//! Hands files to the player through the desktop's own dialog.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use arcade_ui::{Host, Message};

/// `rfd` gives the same answer for Cancel as for a desktop that has no file dialog. Nobody cancels this fast.
const FASTEST_CANCEL: Duration = Duration::from_millis(500);

type News = Result<Message, Message>;

pub(super) struct DesktopHost {
    ctx: egui::Context,
    data_folder: PathBuf,
    news: (Sender<News>, Receiver<News>),
}

impl DesktopHost {
    pub(super) fn new(ctx: egui::Context, data_folder: PathBuf) -> Self {
        Self { ctx, data_folder, news: mpsc::channel() }
    }

    fn downloads(&self) -> PathBuf {
        let downloads =
            directories::UserDirs::new().and_then(|folders| folders.download_dir().map(Path::to_owned));
        downloads.filter(|folder| folder.is_dir()).unwrap_or_else(|| self.data_folder.clone())
    }
}

impl Host for DesktopHost {
    fn offer_file(&mut self, name: &str, bytes: Vec<u8>) {
        let (folder, name) = (self.downloads(), name.to_owned());
        let (ctx, news, opened) = (self.ctx.clone(), self.news.0.clone(), Instant::now());
        let dialog = rfd::AsyncFileDialog::new().set_directory(&folder).set_file_name(&name).save_file();
        std::thread::spawn(move || {
            let path = match pollster::block_on(dialog) {
                Some(file) => file.path().to_owned(),
                None if opened.elapsed() < FASTEST_CANCEL => unused_path(&folder, &name),
                None => return,
            };
            let _ = news.send(match store::write_atomically(&path, &bytes) {
                Ok(()) => Ok(Message::new("file-saved").with("path", path.display())),
                Err(cause) => {
                    Err(Message::new("file-not-saved").with("path", path.display()).with("cause", cause))
                }
            });
            ctx.request_repaint();
        });
    }

    fn news(&mut self) -> Option<News> {
        self.news.1.try_recv().ok()
    }

    fn locale(&self) -> Option<String> {
        sys_locale::get_locale()
    }

    fn can_quit(&self) -> bool {
        true
    }
}

fn unused_path(folder: &Path, name: &str) -> PathBuf {
    let (mut path, mut copy) = (folder.join(name), 1);
    while path.exists() {
        copy += 1;
        path = folder.join(name.replacen('.', &format!("-{copy}."), 1));
    }
    path
}
