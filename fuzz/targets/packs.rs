#![no_main]

use arcade::bot::{SpaceTable, Table};
use arcade::options::SpaceOptions;
use serde_json::json;
use space_content::Content;

/// Unless the input is a zip, it is these files with a form feed between each two.
const FILES: [&str; 5] = ["pack.toml", "ships.toml", "letter.toml", "text/en.ftl", "more.toml"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let pack = if bytes.starts_with(b"PK") {
        space_ui::pack_of_zip(bytes)
    } else {
        let texts = bytes.split(|&byte| byte == 0x0C).map(<[u8]>::to_vec);
        space_ui::pack_of_files(&FILES.map(str::to_owned).into_iter().zip(texts).collect::<Vec<_>>())
    };
    let Ok(pack) = pack else { return };
    let Ok(content) = Content::with_packs(&[pack]) else { return };
    let options: SpaceOptions = serde_json::from_value(json!({ "seed": "1", "size": "3" })).unwrap();
    let space = options.start(&content, |_| unreachable!("the options name no file")).unwrap();
    let mut table = SpaceTable::new(space);
    for line in [r#"{"buy_hull":"moth"}"#, r#"{"leave":true}"#, r#"{"ticks":70,"thrust":true,"fire":true}"#] {
        let _ = table.command(line);
        table.observation();
    }
});
