//! A virtual X display of the test's own, whose picture can be read.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::time::Instant;

use tempfile::TempDir;

use crate::player::{Process, eventually};

/// Far from UTC and not by whole hours, so that a time which ignores it shows. It has no summer time.
const TIME_ZONE: &str = "Asia/Kathmandu";
pub(crate) const OFFSET: &str = "+05:45";

pub(crate) struct Display {
    name: String,
    _server: Process,
    folder: TempDir,
}

impl Display {
    pub(crate) fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb");
        server
            .args("-displayfd 1 -nolisten tcp -noreset -screen 0 1280x900x24 -fbdir".split(' '))
            .arg(folder.path());
        let mut server = Process(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { name: format!(":{}", number.trim()), _server: server, folder }
    }

    /// A program that will show itself here, in English, and reach nothing of the user's own desktop.
    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.name).env("LANGUAGE", "en").env("LC_ALL", "C.UTF-8");
        command.env("TZ", TIME_ZONE);
        command.env("HOME", self.folder.path()).env("XDG_RUNTIME_DIR", self.folder.path());
        command.env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}/no-bus", self.folder.path().display()));
        command.env_remove("WAYLAND_DISPLAY").env_remove("XDG_CONFIG_HOME").env_remove("PULSE_SERVER");
        command
    }

    fn pixels(&self) -> Vec<u8> {
        std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap()
    }

    /// The red, green and blue of each pixel in the top left corner of the screen.
    pub(crate) fn colours(&self, [width, height]: [usize; 2]) -> Vec<u8> {
        let pixels = self.pixels();
        let rows = pixels[pixels.len() - 1280 * 900 * 4..].chunks(1280 * 4).take(height);
        rows.flat_map(|row| row.chunks(4).take(width))
            .flat_map(|pixel| [pixel[2], pixel[1], pixel[0]])
            .collect()
    }

    /// Counts for three seconds the frames that reach the screen. Each one paints over a mark that is put on the screen.
    pub(crate) fn frames_a_second(&self) -> f64 {
        const WATCHED: Duration = Duration::from_secs(3);
        const MARK: [u8; 4] = [0xFE, 0x01, 0xFD, 0x00];
        let path = self.folder.path().join("Xvfb_screen0");
        let screen = std::fs::File::options().read(true).write(true).open(path).unwrap();
        // It is near the left edge, where the pointer does not come.
        let place = screen.metadata().unwrap().len() - (1280 * 400 - 30) * 4;
        std::thread::sleep(Duration::from_millis(500));
        screen.write_all_at(&MARK, place).unwrap();
        let began = Instant::now();
        let mut frames = 0;
        while began.elapsed() < WATCHED {
            std::thread::sleep(Duration::from_millis(2));
            let mut pixel = [0; 4];
            screen.read_exact_at(&mut pixel, place).unwrap();
            if pixel != MARK {
                frames += 1;
                screen.write_all_at(&MARK, place).unwrap();
            }
        }
        f64::from(frames) / began.elapsed().as_secs_f64()
    }

    pub(crate) fn save_picture(&self, path: &str, [width, height]: [usize; 2]) {
        let colours = self.colours([width, height]);
        let mut encoder =
            png::Encoder::new(std::fs::File::create(path).unwrap(), width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        encoder.write_header().unwrap().write_image_data(&colours).unwrap();
    }

    /// A digest of what is on the screen.
    pub(crate) fn picture(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.pixels().hash(&mut hasher);
        hasher.finish()
    }

    /// The picture, once it has stopped changing.
    pub(crate) fn still_picture(&self) -> u64 {
        eventually("the screen to hold still", || {
            let before = self.picture();
            std::thread::sleep(Duration::from_millis(600));
            (self.picture() == before).then_some(before)
        })
    }

    /// Whether any pixel has exactly this colour.
    pub(crate) fn shows(&self, colour: u32) -> bool {
        self.pixels().as_chunks().0.iter().any(|&pixel| u32::from_le_bytes(pixel) & 0xFF_FFFF == colour)
    }
}
