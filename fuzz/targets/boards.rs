//! Boards, positions and other programs' replays. The first byte chooses the file's extension.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&kind, bytes)) = input.split_first() else { return };
    let name =
        ["a.txt", "a.mbf", "a.avf", "a.evf", "a.rmv", "a.rawvf", "a.mvf", "a.evfs"][usize::from(kind) % 8];
    let Ok(opened) = mines_ui::open_file(bytes, name) else { return };
    if let Some((layout, _)) = opened.board() {
        mines_rules::Figures::of(layout);
        mines_rules::board_code(layout, None);
    }
    if let mines_rules::Opened::Recording(recording) = opened {
        mines_rules::Performance::of(&recording.game, recording.clicks());
        mines_rules::write_evf(&recording).ok();
    }
});
