#![no_main]

use arcade_ui::OpenedFile;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A zip is known by its first bytes, whatever its name.
    let opened = OpenedFile::file("a.evfs", Ok(bytes.to_vec()));
    if let Ok(import) = mines_ui::Import::new(&opened, &store::History::default()) {
        import.for_each(drop);
    }
});
