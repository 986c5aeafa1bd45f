//! Boards, positions and other programs' replays. The first byte chooses the file's extension.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&kind, bytes)) = input.split_first() else { return };
    let name = ["a.txt", "a.mbf", "a.avf", "a.evf", "a.rmv", "a.rawvf"][usize::from(kind) % 6];
    if let Some((layout, _)) =
        mines_ui::open_file(bytes, name).ok().as_ref().and_then(|opened| opened.board())
    {
        mines_rules::Figures::of(layout);
    }
});
