//! Kaiku's scenarios, and the first moments of playing one.
#![no_main]

use std::sync::{Arc, LazyLock};

use arcade::bot::{SpaceTable, Table};
use space_content::Content;

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(Content::base);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(scenario) = arcade::options::read_scenario(&CONTENT, bytes) {
        let mut table = SpaceTable::new(scenario.start());
        let _ = table.command(r#"{"ticks":5,"fire":true}"#);
    }
});
