//! How far each story has come, and the pay that is still owed.

use sim::{Invalid, require};
use space_content::Content;
use space_content::story::{ABANDONED, DONE, GIVER, Scene, Story};
use space_news::{Extent, FactionId, Good, Id, Name, Party, PartyId, Report, Square};

/// Who or what fills a role in a story.
#[derive(Clone, Debug, PartialEq)]
pub enum Member {
    /// A port, with the flag that it was believed to fly when the story was offered.
    Port {
        sector: Square,
        flag: FactionId,
    },
    /// A fleet, with the sector where it was last heard of or that it is bound for.
    Fleet {
        party: Party,
        sector: Square,
    },
    Good(Good),
    Person(Name),
}

impl Member {
    pub fn sector(&self) -> Option<Square> {
        match *self {
            Self::Port { sector, .. } | Self::Fleet { sector, .. } => Some(sector),
            Self::Good(_) | Self::Person(_) => None,
        }
    }

    pub fn flag(&self) -> Option<FactionId> {
        match self {
            Self::Port { flag, .. } => Some(*flag),
            Self::Fleet { party, .. } => Some(party.faction),
            Self::Good(_) | Self::Person(_) => None,
        }
    }

    pub fn fleet(&self) -> Option<&Party> {
        if let Self::Fleet { party, .. } = self { Some(party) } else { None }
    }
}

/// What a page of the journal tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matter {
    Offer,
    /// A scene, or a line that is said.
    Text(Id),
    Choice(Id),
    /// The business has moved from a port that is closed to the player.
    Moved {
        from: Square,
        to: Square,
    },
    End(Id),
}

/// Something that the player has been told, or has said, in a tale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    pub matter: Matter,
    /// A role or a person.
    pub speaker: Option<Id>,
    pub sector: Square,
    pub time: u32,
    pub in_flight: bool,
}

/// One instance of a story: on offer, under way or ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub story: Id,
    pub scene: Id,
    /// Each role and who fills it, the giver first. A staged ship is added when it is brought in.
    pub cast: Vec<(Id, Member)>,
    /// The story's numbers that have been set. Any other still has the story's starting value.
    pub numbers: Vec<(Id, u32)>,
    pub pay: u32,
    /// `began` is when the story was accepted, and `since` is when its present scene began.
    pub began: u32,
    pub since: u32,
    /// The name and time of the ending, once the story has ended.
    pub end: Option<(Id, u32)>,
    /// How many of the refugees aboard are carried for this story.
    pub refugees: u32,
    pub(crate) mail: Vec<Report>,
    /// Only a tale keeps these.
    pub pages: Vec<Page>,
}

impl Run {
    /// The story's definition and its present scene. `None` while its pack is off, and the run then stands still.
    pub fn script<'a>(&self, content: &'a Content) -> Option<(&'a Story, &'a Scene)> {
        let story = content.stories().iter().find(|story| story.name == self.story)?;
        Some((story, story.scene(self.scene)?))
    }

    /// Whether it has come to an end of its own, and was not dropped.
    pub fn is_told(&self) -> bool {
        self.end.is_some_and(|(how, _)| how != ABANDONED)
    }

    pub fn is_done(&self) -> bool {
        self.end.is_some_and(|(how, _)| how == DONE)
    }

    pub fn member(&self, role: Id) -> Option<&Member> {
        self.cast.iter().find(|(name, _)| *name == role).map(|(_, member)| member)
    }

    pub fn sector_of(&self, role: Id) -> Option<Square> {
        self.member(role)?.sector()
    }

    pub fn fleet_of(&self, role: Id) -> Option<&Party> {
        self.member(role)?.fleet()
    }

    pub fn giver(&self) -> Square {
        self.sector_of(GIVER).unwrap_or_default()
    }

    /// The sector that the story is about: that of the first role after the giver that has one, or else the giver's.
    pub fn place(&self) -> Square {
        self.cast.iter().skip(1).find_map(|(_, member)| member.sector()).unwrap_or(self.giver())
    }

    /// The fleet that the story is about: the first in the cast.
    pub fn subject(&self) -> Option<&Party> {
        self.cast.iter().find_map(|(_, member)| member.fleet())
    }

    pub fn number(&self, name: Id, content: &Content) -> u32 {
        let own = self.numbers.iter().find(|&&(known, _)| known == name).map(|&(_, value)| value);
        own.or_else(|| self.script(content)?.0.numbers.get(&name).copied()).unwrap_or(0)
    }

    pub(crate) fn set_number(&mut self, name: Id, value: u32) {
        match self.numbers.iter_mut().find(|(known, _)| *known == name) {
            Some((_, number)) => *number = value,
            None => self.numbers.push((name, value)),
        }
    }

    /// The id by which reports refer to the role's port or fleet.
    pub(crate) fn id_of(&self, role: Id, extent: space_news::Extent) -> Option<PartyId> {
        match self.member(role)? {
            &Member::Port { sector, .. } => Some(extent.port_id(sector)),
            member => member.fleet().map(|party| party.id),
        }
    }

    pub(crate) fn validate(&self, extent: Extent) -> Result<(), Invalid> {
        require(matches!(self.member(GIVER), Some(Member::Port { .. })), "a story has no giver")?;
        let members = || self.cast.iter().map(|(_, member)| member);
        members().filter_map(Member::sector).try_for_each(|sector| extent.validate_sector(sector))?;
        members().filter_map(Member::flag).try_for_each(|flag| extent.validate_faction(flag))?;
        for page in &self.pages {
            extent.validate_sector(page.sector)?;
            if let Matter::Moved { from, to } = page.matter {
                extent.validate_sector(from).and(extent.validate_sector(to))?;
            }
        }
        self.mail.iter().try_for_each(|report| report.validate(extent))
    }
}

/// A story that has ended, and is not to be offered again yet.
#[derive(Clone, Debug)]
pub(crate) struct Rest {
    pub(crate) story: Id,
    pub(crate) giver: Square,
    pub(crate) place: Square,
    pub(crate) subject: Option<PartyId>,
    pub(crate) until: u32,
}

impl Rest {
    pub(crate) fn of(run: &Run, until: u32) -> Self {
        Self {
            story: run.story,
            giver: run.giver(),
            place: run.place(),
            subject: run.subject().map(|party| party.id),
            until,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Claim {
    pub story: Id,
    /// What is still owed.
    pub credits: u32,
    pub giver: Square,
    /// A sector whose port will also pay, whatever its flag.
    pub also_at: Option<Square>,
    /// Whether the work counts towards the Champion ambition for the giver's faction.
    pub(crate) is_job: bool,
    /// The player's own report that the work is done. Its `victim` is the giver.
    pub(crate) word: Report,
}

impl Claim {
    pub fn flag(&self) -> FactionId {
        self.word.victim.faction
    }

    /// Whether the port at `square` should pay. Any port of the giver's state pays, and likewise for pirates, but a
    /// free world pays only for its own jobs.
    pub fn is_owed_by(&self, square: Square, owner: FactionId) -> bool {
        let is_givers = owner == self.flag() && (owner != FactionId::FREE || square == self.giver);
        is_givers || self.also_at == Some(square)
    }

    pub(crate) fn validate(&self, extent: Extent) -> Result<(), Invalid> {
        extent.validate_sector(self.giver)?;
        extent.validate_sector(self.also_at.unwrap_or(self.giver))?;
        self.word.validate(extent)
    }
}
