//! Our own replays of both games.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let is_verified = arcade::verify_replay(bytes).is_ok();
    assert!(is_verified || reko_ui::read_replay(bytes).is_err());
});
