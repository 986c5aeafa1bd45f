//! Every kind of save and the settings, spoiled, opened and played on. The first byte chooses the document.
#![no_main]

use std::sync::LazyLock;

use arcade::options::Launch;
use egui::Key;
use serde_json::Value;

static DOCUMENTS: LazyLock<Vec<(String, Value)>> = LazyLock::new(|| {
    let exports =
        [include_str!("../../corpus/0.1.0/export.json"), include_str!("../../corpus/0.2.0/export.json")];
    let mut documents = Vec::new();
    for export in exports {
        let export: Value = serde_json::from_str(export).unwrap();
        for (name, text) in export["documents"].as_object().unwrap() {
            if !name.starts_with("replays/") {
                documents.push((name.clone(), serde_json::from_str(text.as_str().unwrap()).unwrap()));
            }
        }
    }
    documents
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&choice, choices)) = input.split_first() else { return };
    let (name, document) = &DOCUMENTS[usize::from(choice) % DOCUMENTS.len()];
    let mut document = document.clone();
    let store = store::MemoryStore::default();
    fuzz::spoil(&mut document, choices);
    store.documents.borrow_mut().insert(name.clone(), document.to_string().into_bytes());
    let game = name.split_once('-').map_or("mines", |(game, _)| game);
    let launch = Launch::from_query(&[("game".to_owned(), game.into())].into_iter().collect()).unwrap();
    fuzz::play(store, launch, &[None, Some(Key::P), Some(Key::Space), None, None, Some(Key::M), None]);
});
