//! Who holds which device, when two to four play together.

use arcade_ui::input::Pad;
use arcade_ui::widgets::Button;
use arcade_ui::{Message, Shell};
use egui::{Ui, vec2};
use reko_rules::{Aim, MOST_PLAYERS};
use serde::{Deserialize, Serialize};

use crate::actions;
use crate::scene::Pen;
use crate::scene::hero::{self, Costume, Mood};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Device {
    /// WASD and the mouse.
    Desk,
    /// The arrows and IJKL.
    Keys,
    Pad(u32),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Seats {
    held: Vec<Option<Device>>,
    /// The gamepad that each vacant seat has lost. A browser hides gamepads after a reload, until each is pressed.
    lost: [Option<Device>; MOST_PLAYERS],
}

fn devices(pads: &[Pad]) -> impl Iterator<Item = Device> {
    std::iter::once(Device::Desk).chain(pads.iter().map(|pad| Device::Pad(pad.id))).chain([Device::Keys])
}

impl Seats {
    /// Assigns devices to seats, leaving out the keyboard if all can have a gamepad. A lone player gets no seat, and
    /// uses every device.
    pub(crate) fn new(players: u8, pads: &[Pad]) -> Self {
        let players = usize::from(players).min(MOST_PLAYERS);
        let mut devices = devices(pads).skip(usize::from(pads.len() >= players));
        Self {
            held: (0..players).filter(|_| players > 1).map(|_| devices.next()).collect(),
            ..Self::default()
        }
    }

    /// Restores saved seats. If the list does not fit the team, the seats are left empty, to be assigned anew.
    pub(crate) fn remembered(held: Vec<Option<Device>>, players: u8) -> Self {
        let is_repeated = |seat: usize| held[seat].is_some() && held[..seat].contains(&held[seat]);
        if players > 1 && held.len() == usize::from(players) && !(0..held.len()).any(is_repeated) {
            Self { held, ..Self::default() }
        } else {
            Self::default()
        }
    }

    pub(crate) fn to_remember(&self) -> Vec<Option<Device>> {
        let away = |lost: Option<Device>| lost.filter(|_| !self.held.contains(&lost));
        self.held.iter().zip(self.lost).map(|(held, lost)| held.or(away(lost))).collect()
    }

    pub(crate) fn is_team(&self) -> bool {
        !self.held.is_empty()
    }

    pub(crate) fn device(&self, seat: usize) -> Option<Device> {
        self.held.get(seat).copied().flatten()
    }

    pub(crate) fn vacancy(&self) -> Option<usize> {
        self.held.iter().position(Option::is_none)
    }

    /// Vacates the seats of gamepads that are gone, and gives vacant seats to gamepads that have no seat.
    pub(crate) fn follow(&mut self, pads: &[Pad]) {
        for (seat, lost) in self.held.iter_mut().zip(&mut self.lost) {
            *lost = seat.take_if(|&mut held| devices(pads).all(|device| device != held)).or(*lost);
        }
        for pad in pads.iter().map(|pad| Some(Device::Pad(pad.id))) {
            let own = (0..self.held.len()).find(|&seat| self.held[seat].is_none() && self.lost[seat] == pad);
            if let Some(seat) = own.or(self.vacancy()).filter(|_| !self.held.contains(&pad)) {
                self.held[seat] = pad;
            }
        }
    }

    /// Gives `seat` the next device. If another seat holds that device, the two swap.
    fn cycle(&mut self, seat: usize, pads: &[Pad]) {
        let all: Vec<Device> = devices(pads).collect();
        let next = match self.held[seat] {
            Some(held) => all.iter().cycle().skip_while(|&&device| device != held).take(all.len() + 1).nth(1),
            None => all.iter().find(|&&device| !self.held.contains(&Some(device))).or(all.first()),
        };
        match self.held.iter().position(|held| held.as_ref() == next) {
            Some(other) => self.held.swap(seat, other),
            None => self.held[seat] = next.copied(),
        }
    }

    /// A button for each seat, which changes its device. A player's face follows their gamepad's sticks.
    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &Shell) {
        let text = &shell.text;
        let pads = shell.input.pads();
        self.follow(pads);
        for seat in 0..self.held.len() {
            let keys = |keys| actions::cluster(&shell.input, keys);
            let pad = pads.iter().enumerate().find(|(_, pad)| self.held[seat] == Some(Device::Pad(pad.id)));
            let device = match (self.held[seat], pad) {
                (_, Some((place, _))) => text.say(&Message::new("reko-gamepad").with("number", place + 1)),
                (Some(Device::Desk), _) => format!("{} + {}", keys(&actions::MOVES), text.get("reko-mouse")),
                (Some(_), _) => format!("{} + {}", keys(&actions::SECOND_MOVES), keys(&actions::AIMS)),
                (None, _) => text.get("reko-vacant"),
            };
            let player = text.say(&Message::new("reko-player").with("number", seat + 1));
            let push = pad.map_or(egui::Vec2::ZERO, |(_, pad)| pad.direction() + pad.right_stick());
            ui.horizontal(|ui| {
                let (_, face) = ui.allocate_space(vec2(44.0, 48.0));
                let pen = Pen::new(ui.painter(), face.center() + vec2(0.0, 4.0) + push * 4.0, 1.1);
                let mood = if self.held[seat].is_some() { Mood::Normal } else { Mood::Hit };
                hero::paint(
                    &pen,
                    Costume::Seat(seat),
                    reko_rules::Character::Reko,
                    Aim::of_angle(push.angle()),
                    mood,
                );
                if ui.add(Button::new(player).value(device).wide()).clicked() {
                    self.cycle(seat, pads);
                }
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seat_is_vacated_with_its_gamepad_and_filled_by_the_next_or_by_choice() {
        let pads = |ids: &[u32]| ids.iter().map(|&id| Pad { id, ..Pad::default() }).collect::<Vec<_>>();
        let mut seats = Seats::new(3, &pads(&[7, 8]));
        assert_eq!(seats.held, [Device::Desk, Device::Pad(7), Device::Pad(8)].map(Some));
        seats.follow(&pads(&[8]));
        assert_eq!(seats.vacancy(), Some(1));
        seats.follow(&pads(&[8, 9]));
        assert_eq!(seats.device(1), Some(Device::Pad(9)));
        seats.follow(&pads(&[9]));
        seats.cycle(2, &pads(&[9]));
        seats.cycle(0, &pads(&[9]));
        assert_eq!(seats.held, [Device::Pad(9), Device::Desk, Device::Keys].map(Some));
    }

    #[test]
    fn gamepads_that_come_back_one_by_one_get_their_own_seats() {
        let swapped = [Device::Pad(1), Device::Pad(0)].map(Some);
        let mut seats = Seats::remembered(swapped.into(), 2);
        let pads = [0, 1].map(|id| Pad { id, ..Pad::default() });
        for count in 0..=2 {
            seats.follow(&pads[..count]);
            assert_eq!(seats.to_remember(), swapped);
        }
        assert_eq!(seats.held, swapped);
    }
}
