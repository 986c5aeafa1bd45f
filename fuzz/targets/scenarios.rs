//! Kaiku's scenarios, and the first moments of playing one.
#![no_main]

use arcade::bot::{SpaceTable, Table};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(scenario) = arcade::options::read_scenario(bytes) {
        let mut table = SpaceTable::new(scenario.start());
        let _ = table.command(r#"{"ticks":5,"fire":true}"#);
    }
});
