//! What the targets share: an arcade with no window, and a way to spoil sound JSON.

use arcade::options::Launch;
use arcade::{Arcade, CATALOGS};
use arcade_ui::job::{Pending, Work};
use arcade_ui::{Host, Shell};
use serde_json::{Value, json};
use store::{Archive, MemoryStore};

/// Also the job that is never answered.
struct Nobody;

impl Pending for Nobody {
    fn answer(&mut self) -> Option<Result<String, String>> {
        None
    }
}

impl Host for Nobody {
    fn start_work(&mut self, _work: Work, _question: String) -> Box<dyn Pending> {
        Box::new(Self)
    }
}

thread_local! {
    /// Fonts are too slow to set up for each input.
    static CONTEXT: egui::Context = {
        let ctx = egui::Context::default();
        arcade_ui::theme::install(&ctx);
        ctx
    };
}

/// Opens the arcade on `store`, and plays a frame of a tenth of a second for each key, and for each `None`.
pub fn play(store: MemoryStore, launch: Option<Launch>, keys: &[Option<egui::Key>]) {
    let (archive, _idle_queue) = pollster::block_on(Archive::open(store, &arcade::documents()));
    let mut arcade = Arcade::new(Shell::new(archive, &CATALOGS, Box::new(Nobody), None), launch);
    for (frame, key) in (1..).zip(keys) {
        let event = |key, pressed| egui::Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Default::default(),
        };
        let events = key.iter().flat_map(|&key| [event(key, true), event(key, false)]).collect();
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 720.0)));
        let input = egui::RawInput { screen_rect, events, ..egui::RawInput::default() };
        CONTEXT.with(|ctx| {
            ctx.run_ui(input, |ui| arcade.frame(ui, f64::from(frame) / 10.0)).textures_delta.clear()
        });
    }
    assert_eq!(arcade.crash(), None);
    arcade.state();
    arcade.suspend(9.0);
}

/// Random bytes are hardly ever a save. So each four of `choices` pick a part of a sound one, and spoil it.
pub fn spoil(document: &mut Value, choices: &[u8]) {
    for &[low, middle, high, harm] in choices.as_chunks().0.iter().take(8) {
        let mut part = &mut *document;
        let mut way = u32::from_le_bytes([low, middle, high, harm >> 5]) as usize;
        // A container is now and then the part itself.
        while way % 11 != 10 {
            let count =
                part.as_array().map(Vec::len).or(part.as_object().map(|fields| fields.len())).unwrap_or(0);
            if count == 0 {
                break;
            }
            part = match part {
                Value::Array(items) => &mut items[way % count],
                Value::Object(fields) => {
                    fields.values_mut().nth(way % count).expect("it is within the count")
                }
                _ => unreachable!("nothing else has parts"),
            };
            way = way / count + way % 7 * 1_000_003;
        }
        let numbers = [
            0,
            1,
            2,
            3,
            9,
            200,
            255,
            32_767,
            65_535,
            1 << 30,
            u32::MAX.into(),
            i64::MAX,
            -1,
            -32_768,
            i64::MIN,
        ];
        match (&mut *part, usize::from(harm % 32)) {
            (Value::Array(items), harm @ 0..24) if !items.is_empty() => match harm % 3 {
                0 => items.clear(),
                1 => drop(items.remove(harm % items.len())),
                _ => items.push(items[harm % items.len()].clone()),
            },
            (Value::Bool(truth), _) => *truth ^= true,
            (_, harm @ 0..15) => *part = numbers[harm].into(),
            (_, harm @ 15..21) => *part = [1e39, -1e39, 1e30, 1e9, 1e-30, -0.5][harm - 15].into(),
            (_, harm) => {
                *part = [json!(null), json!(""), json!([]), json!("../x"), json!([0, 0]), json!(u64::MAX)]
                    [harm % 6]
                    .clone()
            }
        }
    }
}
