//! The options of Kaiku.

use arcade_ui::Message;
use serde::Deserialize;
use space_lab::Scenario;
use space_rules::SIZES;
use space_ui::Launch;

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
    /// A save to go on from
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "FILE"))]
    load: Option<String>,
    /// A scenario to play
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "FILE"))]
    scenario: Option<String>,
}

impl SpaceOptions {
    /// `read` gives the contents of a file, or the cause of its failure.
    pub fn resolve(
        &self,
        read: impl FnOnce(&str) -> Result<Vec<u8>, store::Fault>,
    ) -> Result<Launch, Refusal> {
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
        let race = self.race.as_deref().map(parse_race).transpose()?;
        let (path, launch) =
            match (&self.load, &self.scenario, seed.is_some() || size.is_some() || race.is_some()) {
                (None, None, _) => return Ok(Launch::Career { seed, size, race }),
                (Some(path), None, false) => {
                    let space = read(path).and_then(|bytes| {
                        space_ui::read_save(&space_rules::Content::base(), &bytes)
                            .map_err(|why| why.to_string())
                    });
                    (path, space.map(|space| Launch::Loaded(Box::new(space))))
                }
                (None, Some(path), false) => {
                    let scenario = read(path).and_then(|bytes| read_scenario(&bytes));
                    (path, scenario.map(|scenario| Launch::Given(Box::new(scenario.start()))))
                }
                _ => return Err(Message::new("option-file-stands-alone").into()),
            };
        let refusal = |cause| {
            Refusal::File(Message::new("option-bad-file").with("file", shown(path)).with("cause", cause))
        };
        launch.map_err(refusal)
    }
}

pub fn read_scenario(bytes: &[u8]) -> Result<Scenario, String> {
    Scenario::parse(&space_rules::Content::base(), &store::decode_text(bytes))
        .map_err(|error| error.to_string())
}
