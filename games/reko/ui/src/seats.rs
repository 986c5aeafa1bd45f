//! Who holds which device, when two to four play together.

use arcade_ui::input::Pad;
use arcade_ui::widgets::Button;
use arcade_ui::{Message, Shell};
use egui::{Ui, vec2};
use reko_rules::{Aim, MOST_PLAYERS};

use crate::actions;
use crate::scene::Pen;
use crate::scene::hero::{self, Costume, Mood};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    /// WASD and the mouse.
    Desk,
    /// The arrows and IJKL.
    Keys,
    Pad(u32),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Seats(Vec<Option<Device>>);

fn devices(pads: &[Pad]) -> impl Iterator<Item = Device> {
    std::iter::once(Device::Desk).chain(pads.iter().map(|pad| Device::Pad(pad.id))).chain([Device::Keys])
}

impl Seats {
    /// With a gamepad for everybody the keyboard is left out. One player alone has no seat, and every device.
    pub(crate) fn new(players: u8, pads: &[Pad]) -> Self {
        let players = usize::from(players).min(MOST_PLAYERS);
        let mut devices = devices(pads).skip(usize::from(pads.len() >= players));
        Self((0..players).filter(|_| players > 1).map(|_| devices.next()).collect())
    }

    pub(crate) fn is_team(&self) -> bool {
        !self.0.is_empty()
    }

    pub(crate) fn device(&self, seat: usize) -> Option<Device> {
        self.0.get(seat).copied().flatten()
    }

    pub(crate) fn vacancy(&self) -> Option<usize> {
        self.0.iter().position(Option::is_none)
    }

    /// Vacates the seats of gamepads that are gone, and gives vacant seats to those that have none.
    pub(crate) fn follow(&mut self, pads: &[Pad]) {
        for seat in &mut self.0 {
            seat.take_if(|&mut held| devices(pads).all(|device| device != held));
        }
        for pad in pads.iter().map(|pad| Some(Device::Pad(pad.id))) {
            if let Some(seat) = self.vacancy().filter(|_| !self.0.contains(&pad)) {
                self.0[seat] = pad;
            }
        }
    }

    /// Gives `seat` the next device. Whoever held that gets this seat's.
    fn cycle(&mut self, seat: usize, pads: &[Pad]) {
        let all: Vec<Device> = devices(pads).collect();
        let next = match self.0[seat] {
            Some(held) => all.iter().cycle().skip_while(|&&device| device != held).take(all.len() + 1).nth(1),
            None => all.iter().find(|&&device| !self.0.contains(&Some(device))).or(all.first()),
        };
        match self.0.iter().position(|held| held.as_ref() == next) {
            Some(other) => self.0.swap(seat, other),
            None => self.0[seat] = next.copied(),
        }
    }

    /// A button for each seat, which changes its device. A player's face follows their gamepad's sticks.
    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &Shell) {
        let (text, pads) = (&shell.text, shell.input.pads());
        self.follow(pads);
        for seat in 0..self.0.len() {
            let keys = |keys| actions::cluster(&shell.input, keys);
            let pad = pads.iter().enumerate().find(|(_, pad)| self.0[seat] == Some(Device::Pad(pad.id)));
            let device = match (self.0[seat], pad) {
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
                let mood = if self.0[seat].is_some() { Mood::Normal } else { Mood::Hit };
                hero::paint(&pen, Costume::Seat(seat), Aim::of_angle(push.angle()), mood);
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
        assert_eq!(seats.0, [Device::Desk, Device::Pad(7), Device::Pad(8)].map(Some));
        seats.follow(&pads(&[8]));
        assert_eq!(seats.vacancy(), Some(1));
        seats.follow(&pads(&[8, 9]));
        assert_eq!(seats.device(1), Some(Device::Pad(9)));
        seats.follow(&pads(&[9]));
        seats.cycle(2, &pads(&[9]));
        seats.cycle(0, &pads(&[9]));
        assert_eq!(seats.0, [Device::Pad(9), Device::Desk, Device::Keys].map(Some));
    }
}
