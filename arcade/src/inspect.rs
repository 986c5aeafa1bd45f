//! Opens a save of Kaiku and flies on, for the tests that compare platforms.

use serde_json::{Value, json};
use sim::Game;
use space_rules::{Command, Controls, TICKS_PER_SECOND};

/// Returns two observations: `loaded`, of the save as it was read and with its news, and `flown`, after five seconds of
/// flight.
pub fn inspect_save(bytes: &[u8]) -> Result<Value, String> {
    let mut space =
        space_ui::read_save(&space_rules::Content::base(), bytes).map_err(|why| why.to_string())?;
    let mut loaded = space.observe();
    loaded["news"] = space.news();
    let leave = Command::Leave(space.view().visit.is_some());
    let coast = std::iter::repeat_n(Command::Fly(Controls::default()), 5 * TICKS_PER_SECOND as usize);
    // A death or a docking ends the flight early.
    let _ = [leave].into_iter().chain(coast).try_for_each(|command| space.apply(&command, &mut Vec::new()));
    Ok(json!({ "loaded": loaded, "flown": space.observe() }))
}
