//! What the wasm leaves out and the page fetches: each language but English, and Kaiku's own pack.

use arcade_ui::{Language, Shell};
use serde_json::{Map, Value};
use wasm_bindgen::prelude::*;

const KAIKU: &str = "kaiku.json";

#[wasm_bindgen]
extern "C" {
    pub type Downloads;

    #[wasm_bindgen(method)]
    fn has(this: &Downloads, name: &str) -> bool;
    #[wasm_bindgen(method, catch)]
    async fn text(this: &Downloads, name: &str) -> Result<JsValue, JsValue>;
}

/// Fetches what the first frame needs: the player's language, and Kaiku unless the link leads to another game or a room.
pub(super) async fn fetch_needed(
    downloads: &Downloads,
    shell: &mut Shell,
    query: &Map<String, Value>,
) -> Result<(), JsValue> {
    let mut names = vec![format!("{}.ftl", shell.wanted_language())];
    let is_invitation = query.contains_key("room");
    if query.get("game").map_or(!is_invitation, |game| game == space_rules::ID) {
        names.push(KAIKU.to_owned());
    }
    for name in names.iter().filter(|name| downloads.has(name)) {
        supply(shell, name, &downloads.text(name).await?.as_string().unwrap_or_default())?;
    }
    Ok(())
}

pub(super) fn supply(shell: &mut Shell, name: &str, text: &str) -> Result<(), JsValue> {
    let is_sound = match name.strip_suffix(".ftl").and_then(Language::tagged) {
        Some(language) => shell.add_language(language, text),
        None => serde_json::from_str(text).map(space_player::pack::supply_base).is_ok(),
    };
    // A network that wants a login answers every request with a page of its own.
    if is_sound { Ok(()) } else { Err(format!("{name} did not arrive whole").into()) }
}
