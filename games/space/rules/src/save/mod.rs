//! A game as it is stored: in types of its own, with named fields, and with content by its name.
//!
//! It is a series of parts, each a line of JSON, so that it can be written and checked a little in every frame.

mod packs;
pub mod player;
mod version_1;
mod version_1_stories;

use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Serialize};
use sim::{Digest, Invalid};
use space_content::Content;
use space_flight::Scene;
use space_flight::scene::bays;
use space_objects::stored::{Coordinates, Stores};
use space_world::Galaxy;

use crate::story::refugees;
use crate::{Captain, Chart, Dormant, Space, whereabouts};
use space_flight::stored as flight;
use space_world::stored as galaxy;
pub use version_1::from_version_1;

/// One line of a save. The galaxy comes before its sectors, which are row by row, and its fleets.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Part {
    /// Left out if the game has no hulls or outfits from packs.
    Packs(packs::PackItems),
    Game(Box<player::Game>),
    Captain(Box<player::Captain>),
    Scene(flight::Scene),
    Galaxy(galaxy::Galaxy),
    Sector(Box<galaxy::Sector>),
    Fleet(Box<galaxy::Fleet>),
    Dormant {
        sector: Coordinates,
        changes: flight::Changes,
    },
}

impl Part {
    fn of_galaxy(galaxy: &Galaxy, number: usize) -> Option<Self> {
        let Some(number) = number.checked_sub(1) else { return Some(Self::Galaxy(Stores::of(galaxy))) };
        Some(match number.checked_sub(galaxy.sectors().len()) {
            None => Self::Sector(Box::new(Stores::of(&galaxy.sectors()[number]))),
            Some(number) => Self::Fleet(Box::new(Stores::of(galaxy.fleets().get(number)?))),
        })
    }

    fn line(&self) -> String {
        serde_json::to_string(self).expect("stored types have only text keys")
    }
}

fn digest(lines: impl Iterator<Item = String>) -> Digest {
    let mut digest = Digest::default();
    for line in lines {
        digest.add(line.as_bytes());
    }
    digest
}

pub fn digest_of(galaxy: &Galaxy) -> Digest {
    digest((0..).map_while(|number| Part::of_galaxy(galaxy, number)).map(|part| part.line()))
}

/// The save's part `number`, counting from 0, as a line of JSON. `None` past the last.
pub fn part(space: &Space, number: usize) -> Option<String> {
    let items = space.content().pack_items();
    let number = match (items.hulls.is_empty() && items.outfits.is_empty(), number) {
        (true, _) => number,
        (false, 0) => return Some(Part::Packs(Stores::of(&items)).line()),
        (false, _) => number - 1,
    };
    let part = match number {
        0 => Part::Game(Box::new(player::Game {
            mode: Stores::of(&space.mode),
            mooring: Stores::of(&space.mooring),
            career: Stores::of(&space.career),
            assault: Stores::of(&space.assault),
            deeds: Stores::of(&space.deeds),
            goal: Stores::of(&space.goal),
            kills: space.kills,
            assisted: space.assisted,
        })),
        1 => Part::Captain(Box::new(Stores::of(&space.captain))),
        2 => Part::Scene(Stores::of(&space.scene)),
        _ => match space.dormant.iter().nth(number - 3) {
            Some((sector, changes)) => {
                Part::Dormant { sector: Stores::of(sector), changes: Stores::of(changes) }
            }
            None => Part::of_galaxy(&space.galaxy, number - 3 - space.dormant.iter().len())?,
        },
    };
    Some(part.line())
}

pub fn parts(space: &Space) -> impl Iterator<Item = String> {
    (0..).map_while(|number| part(space, number))
}

impl Space {
    /// A digest of everything that a save holds.
    pub fn digest(&self) -> Digest {
        digest(parts(self))
    }
}

/// Builds a game from its parts.
pub struct Loader {
    content: Arc<Content>,
    /// The credits owed to the player for parts of the ship that a pack has since replaced.
    refund: u32,
    game: Option<Box<player::Game>>,
    captain: Option<Captain>,
    scene: Option<Scene>,
    galaxy: Option<Galaxy>,
    dormant: Dormant,
}

impl Loader {
    pub fn new(content: &Arc<Content>) -> Self {
        Self {
            content: Arc::clone(content),
            refund: 0,
            game: None,
            captain: None,
            scene: None,
            galaxy: None,
            dormant: Dormant::default(),
        }
    }

    pub fn take(&mut self, line: &str) -> serde_json::Result<()> {
        self.take_part(serde_json::from_str(line)?).ok_or_else(|| {
            Error::custom("a part is out of its place, or names something that does not exist")
        })
    }

    fn take_part(&mut self, part: Part) -> Option<()> {
        let content = &self.content;
        match part {
            Part::Packs(items) => {
                self.content = Arc::new(content.with_stand_ins(&items.restore(content)?).ok()?)
            }
            Part::Game(game) => self.game = Some(game),
            Part::Captain(captain) => self.captain = Some(captain.restore(content)?),
            Part::Scene(scene) => {
                self.refund = scene.refund(content);
                self.scene = Some(scene.restore(content)?);
            }
            Part::Galaxy(galaxy) => self.galaxy = Some(galaxy.restore(content)?),
            Part::Dormant { sector, changes } => {
                self.dormant.insert(sector.restore(content)?, changes.restore(content)?)
            }
            Part::Sector(sector) => self.galaxy.as_mut()?.add_sector(sector.restore(content)?),
            Part::Fleet(fleet) => {
                self.galaxy.as_mut()?.add_fleet(fleet.restore(content)?);
            }
        }
        Some(())
    }

    pub fn finish(self) -> Result<Space, Invalid> {
        let refund = self.refund;
        let mut space =
            self.assemble().ok_or(Invalid("a part is missing, or names something that does not exist"))?;
        packs::settle_in(&mut space, refund);
        space.validate()?;
        // In a version 1 save, fighters may still be out while the ship is docked.
        if whereabouts::is_at_port(&space) {
            bays::recall_fighters(&mut space.scene);
        }
        refugees::make_room(&mut space);
        crate::people::officers::man_ship(&mut space);
        // A career from before there were sites gets them now.
        if matches!(space.mode, crate::Mode::Career) {
            space_world::galaxy::secret::hide_secrets(&mut space.galaxy);
        }
        space.scene.index();
        Ok(space)
    }

    fn assemble(self) -> Option<Space> {
        let game = self.game?;
        let content = &self.content;
        let galaxy = self.galaxy?;
        Some(Space {
            mode: game.mode.restore(content)?,
            chart: Arc::new(Chart::of(&galaxy)),
            galaxy,
            scene: self.scene?,
            dormant: self.dormant,
            captain: self.captain?,
            mooring: game.mooring.restore(content)?,
            career: game.career.restore(content)?,
            assault: game.assault.restore(content)?,
            deeds: game.deeds.restore(content)?,
            goal: game.goal.restore(content)?,
            kills: game.kills,
            assisted: game.assisted,
        })
    }
}

/// Builds a game from all its parts at once.
pub fn load(
    content: &Arc<Content>,
    lines: impl IntoIterator<Item = impl AsRef<str>>,
) -> Result<Space, Invalid> {
    let mut loader = Loader::new(content);
    for line in lines {
        loader.take(line.as_ref()).map_err(|_| Invalid("a part cannot be read"))?;
    }
    loader.finish()
}
