//! The players at one machine in a room: how many they are, who each is, and which device each holds.

use arcade_ui::{Shell, widgets};
use egui::Ui;
use reko_rules::{Character, MOST_PLAYERS, Mode};
use store::Derived;

use crate::launch::Launch;
use crate::lobby::show_characters;
use crate::records::Records;
use crate::seats::Seats;

pub struct Crew {
    characters: Vec<Character>,
    pub(crate) seats: Seats,
    records: Derived<Records>,
}

impl Default for Crew {
    fn default() -> Self {
        Self {
            characters: vec![Character::Reko],
            seats: Seats::default(),
            records: Derived::new(Records::of),
        }
    }
}

impl Crew {
    pub fn characters(&self) -> &[Character] {
        &self.characters
    }

    /// The devices for so many seats, which after a reload may not be as many as the form says.
    pub(crate) fn seats_for(&mut self, count: usize, shell: &Shell) -> Seats {
        let pads = shell.input.pads();
        if self.seats.to_remember().len().max(1) != count.max(1) {
            self.seats = Seats::new(count as u8, pads);
        }
        self.seats.follow(pads);
        self.seats.clone()
    }

    /// The part of a lobby that is about this machine's players.
    pub fn show(&mut self, ui: &mut Ui, shell: &Shell, mode: Mode) {
        let text = &shell.text;
        let count = self.characters.len();
        let step = widgets::stepper(ui, text, &text.get("reko-players-here"), &count.to_string());
        // A keyboard serves two, and a seat with no device would only stand there and cost lives.
        let most = (2 + shell.input.pads().len()).min(MOST_PLAYERS - 1);
        let count = count.saturating_add_signed(step as isize).clamp(1, most);
        self.characters.resize(count, Character::Reko);
        self.seats_for(count, shell);
        self.seats.show(ui, shell);
        let records = self.records.get(&shell.archive);
        let has_a_choice = Character::ALL.into_iter().filter(|&one| records.is_unlocked(one)).count() > 1;
        if Launch::new(mode).rules().has_roster() && has_a_choice {
            show_characters(ui, shell, records, &mut self.characters);
        }
    }
}
