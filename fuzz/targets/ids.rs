//! Game IDs, codes and links, as they are typed or pasted.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = arcade::options::read_board(text, Default::default(), |_| {
        Err(store::Fault::new(store::Trouble::Missing, ""))
    });
});
