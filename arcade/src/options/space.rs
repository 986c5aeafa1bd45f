//! The options of Kaiku.

use arcade_ui::Message;
use serde::Deserialize;
use space_lab::Scenario;
use space_player::pack::Pack;
use space_rules::SIZES;
use space_rules::{Content, DEFAULT_SIZE, Id, Race, Space, save};
use space_ui::Launch;
use space_ui::Start;
use std::sync::Arc;
use store::{Damage, Fault, Unreadable};

use super::{Refusal, parse_seed, shown};

#[derive(Default, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::Args), command(allow_negative_numbers = true))]
pub struct SpaceOptions {
    /// Sectors along each side, 3 to 32 (the default is 7)
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    size: Option<String>,
    /// The same seed and size give the same galaxy
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    seed: Option<String>,
    /// humanoid (the default), insectoid or robotoid
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    race: Option<String>,
    /// trader (the default), courier, hunter, pirate or explorer
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    past: Option<String>,
    /// A save to go on from
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "FILE"))]
    load: Option<String>,
    /// A scenario to play
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "FILE"))]
    scenario: Option<String>,
    /// The name of a story to begin in the middle of
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "NAME"))]
    story: Option<String>,
}

/// The game that the options ask for.
enum Request {
    Career { seed: Option<u64>, size: Option<u8>, race: Option<Race>, past: Option<Id> },
    Story { name: String, seed: Option<u64>, size: u8, race: Race },
    Scenario(Box<Space>),
    Save(Box<Space>),
}

impl SpaceOptions {
    /// Checks the options and loads any file that they name. `read` gives a file's contents, or why it could not be
    /// read.
    fn request(
        &self,
        content: &Arc<Content>,
        read: impl FnOnce(&str) -> Result<Vec<u8>, Fault>,
    ) -> Result<Request, Refusal> {
        let read = |path| read(path).map_err(|fault| fault.to_string());
        let bad_size =
            || Message::new("space-bad-size").with("least", SIZES.start()).with("most", SIZES.end());
        let parse_size =
            |size: &str| size.trim().parse().ok().filter(|size| SIZES.contains(size)).ok_or_else(bad_size);
        let seed = parse_seed(self.seed.as_deref())?;
        let size = self.size.as_deref().map(parse_size).transpose()?;
        let parse_race = |race: &str| {
            serde_json::from_value(race.trim().into()).map_err(|_| Message::new("space-bad-race"))
        };
        let race: Option<Race> = self.race.as_deref().map(parse_race).transpose()?;
        let find_past = |name: &str| {
            let names: Vec<&str> = content.pasts().iter().map(|past| &*past.name).collect();
            content
                .past(name.trim())
                .map(|past| past.name)
                .map_err(|_| Message::new("space-bad-past").with("names", names.join(", ")))
        };
        let past = self.past.as_deref().map(find_past).transpose()?;
        let is_described =
            seed.is_some() || past.is_some() || size.is_some() || race.is_some() || self.story.is_some();
        let (path, request) = match (&self.load, &self.scenario, &self.story) {
            (None, None, None) => return Ok(Request::Career { seed, size, race, past }),
            (None, None, Some(name)) => {
                let name = name.trim().to_owned();
                return Ok(Request::Story {
                    name,
                    seed,
                    size: size.unwrap_or(DEFAULT_SIZE),
                    race: race.unwrap_or_default(),
                });
            }
            (Some(path), None, _) if !is_described => {
                let space = read(path)
                    .and_then(|bytes| read_space_save(content, &bytes).map_err(|why| why.to_string()));
                (path, space.map(|space| Request::Save(Box::new(space))))
            }
            (None, Some(path), _) if !is_described => {
                let scenario = read(path).and_then(|bytes| read_scenario(content, &bytes));
                (path, scenario.map(|scenario| Request::Scenario(Box::new(scenario.start()))))
            }
            _ => return Err(Message::new("option-file-stands-alone").into()),
        };
        request.map_err(|cause| {
            Refusal::File(Message::new("option-bad-file").with("file", shown(path)).with("cause", cause))
        })
    }

    /// Turns the options into a launch for a window, which adds the installed packs. `content` is the base game with
    /// `packs` applied.
    pub fn launch(
        &self,
        packs: Vec<Pack>,
        content: &Arc<Content>,
        read: impl FnOnce(&str) -> Result<Vec<u8>, Fault>,
    ) -> Result<Launch, Refusal> {
        let start = match self.request(content, read)? {
            Request::Career { seed, size, race, past } => Start::Career { seed, size, race, past },
            Request::Story { name, seed, size, race } => Start::Story { name, seed, size, race },
            Request::Scenario(space) => Start::Given(Box::new((*space).into())),
            Request::Save(space) => Start::Loaded(Box::new((*space).into())),
        };
        Ok(Launch { packs, start })
    }

    /// Starts the game that the options ask for, for a command that has no window.
    pub fn start(
        &self,
        content: &Arc<Content>,
        read: impl FnOnce(&str) -> Result<Vec<u8>, Fault>,
    ) -> Result<Space, Refusal> {
        match self.request(content, read)? {
            Request::Career { seed, size, race, past } => {
                let past = past.and_then(|name| content.past(&name).ok()).or(content.pasts().first());
                let seed = seed.unwrap_or_else(store::fresh_seed);
                Ok(Space::career_from(
                    content,
                    seed,
                    size.unwrap_or(DEFAULT_SIZE),
                    race.unwrap_or_default(),
                    past,
                ))
            }
            Request::Story { name, seed, size, race } => {
                space_lab::rehearse(content, &name, seed, size, race).map_err(|cause| {
                    Refusal::File(Message::new("space-story-not-started").with("cause", cause))
                })
            }
            Request::Scenario(space) | Request::Save(space) => Ok(*space),
        }
    }
}

pub fn read_scenario(content: &Arc<Content>, bytes: &[u8]) -> Result<Scenario, String> {
    Scenario::parse(content, &store::decode_text(bytes)).map_err(|error| error.to_string())
}

/// Reads a save as a [`Space`], which exposes the whole galaxy, unlike what `space_ui::read_save` returns.
pub fn read_space_save(content: &Arc<Content>, bytes: &[u8]) -> Result<Space, Unreadable> {
    let mut loader = save::Loader::new(content);
    space_ui::read_parts(bytes, |part| loader.take(part))?;
    loader.finish().map_err(|why| Unreadable::Damaged(Damage::Senseless { said: why.0 }))
}
