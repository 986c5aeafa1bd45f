//! Letters between a shipowner and the captains. They go wherever ships and relays go, until they are stale.

use serde::{Deserialize, Serialize};
use sim::{Invalid, require};

use crate::{Extent, PartyId, Square};

/// A captain's standing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Duty {
    /// Haul whatever pays, near home.
    Trade,
    /// Haul between home and this port.
    Shuttle(Square),
    /// Go round the ports, and bring their news home.
    Scout,
    /// Lie in the home port.
    Home,
    /// Go home, and sell the ship.
    Disband,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fortune {
    Well,
    Robbed,
    Lost,
    Disbanded,
}

/// What a captain writes at each port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Account {
    pub sector: Square,
    pub duty: Duty,
    pub fortune: Fortune,
    /// All that the captain has paid in at the home port.
    pub remitted: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Text {
    Order(Duty),
    Account(Account),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter {
    /// The ship that it is to or from.
    pub ship: PartyId,
    pub time: u32,
    pub text: Text,
}

impl Letter {
    fn is_order(&self) -> bool {
        matches!(self.text, Text::Order(_))
    }
}

impl Duty {
    pub fn validate(self, extent: Extent) -> Result<(), Invalid> {
        if let Self::Shuttle(sector) = self { extent.validate_sector(sector) } else { Ok(()) }
    }
}

impl Account {
    pub fn validate(self, extent: Extent) -> Result<(), Invalid> {
        extent.validate_sector(self.sector)?;
        self.duty.validate(extent)
    }
}

/// The newest order to each ship, and the newest account from it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mail(pub Vec<Letter>);

impl Mail {
    /// Adds a letter that has just been written. It is dated after any that it replaces, even within one second.
    pub fn post(&mut self, letter: Letter) {
        let earlier = self.place_of(&letter).map(|at| self.0[at].time);
        self.take_in(Letter {
            time: earlier.map_or(letter.time, |time| letter.time.max(time + 1)),
            ..letter
        });
    }

    fn place_of(&self, letter: &Letter) -> Option<usize> {
        self.0.iter().position(|own| own.ship == letter.ship && own.is_order() == letter.is_order())
    }

    fn take_in(&mut self, letter: Letter) {
        match self.place_of(&letter) {
            Some(at) if self.0[at].time < letter.time => self.0[at] = letter,
            Some(_) => {}
            None => self.0.push(letter),
        }
    }

    pub fn copy_from(&mut self, other: &Self) {
        for &letter in &other.0 {
            self.take_in(letter);
        }
    }

    pub fn order_to(&self, ship: PartyId) -> Option<(Duty, u32)> {
        self.0.iter().find_map(|letter| match letter.text {
            Text::Order(duty) if letter.ship == ship => Some((duty, letter.time)),
            _ => None,
        })
    }

    pub fn account_from(&self, ship: PartyId) -> Option<(Account, u32)> {
        self.0.iter().find_map(|letter| match letter.text {
            Text::Account(account) if letter.ship == ship => Some((account, letter.time)),
            _ => None,
        })
    }

    pub(crate) fn validate(&self, extent: Extent) -> Result<(), Invalid> {
        self.0.iter().try_for_each(|letter| {
            require(letter.time < 1 << 31, "a letter is from too far in the future")?;
            match letter.text {
                Text::Order(duty) => duty.validate(extent),
                Text::Account(account) => account.validate(extent),
            }
        })
    }
}
