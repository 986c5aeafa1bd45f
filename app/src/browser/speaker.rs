//! Hands sounds to the page's mixer, in `web/speaker.js`.

use std::collections::HashSet;

use arcade_ui::sound::{FAR_CUTOFF_HZ, Playing, RELEASE_SECONDS, SAMPLE_RATE, Sound, Speaker};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Speaker)]
    pub type Output;

    #[wasm_bindgen(method, getter)]
    fn exists(this: &Output) -> bool;
    #[wasm_bindgen(method, setter = farCutoffHz)]
    fn set_far_cutoff_hz(this: &Output, hz: f32);
    #[wasm_bindgen(method)]
    fn load(this: &Output, name: &str, samples: &[f32], sample_rate: u32);
    #[wasm_bindgen(method)]
    fn play(
        this: &Output,
        name: &str,
        gain: f32,
        rate: f32,
        pan: f32,
        delay: f32,
        seconds: Option<f32>,
        release: f32,
        room: u8,
    );
}

pub(super) struct PageSpeaker {
    output: Output,
    loaded: HashSet<&'static str>,
}

impl PageSpeaker {
    /// `None` if the browser has no Web Audio.
    pub(super) fn open(output: Output) -> Option<Self> {
        output.set_far_cutoff_hz(FAR_CUTOFF_HZ);
        output.exists().then(|| Self { output, loaded: HashSet::new() })
    }
}

impl Speaker for PageSpeaker {
    fn play(&mut self, sound: &Sound, Playing { gain, rate, pan, delay_seconds, seconds, room }: Playing) {
        if self.loaded.insert(sound.name) {
            self.output.load(sound.name, &sound.samples(), SAMPLE_RATE);
        }
        self.output.play(sound.name, gain, rate, pan, delay_seconds, seconds, RELEASE_SECONDS, room as u8);
    }
}
