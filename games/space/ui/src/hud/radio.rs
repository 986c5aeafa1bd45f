//! The radio log: a short line for each event that the player should know of.

use crate::lessons::Lessons;
use crate::tales;
use arcade_ui::Shell;
use space_player::PlayerView;
use std::collections::VecDeque;

use arcade_ui::theme::{self, DIM, GOOD, INK};
use arcade_ui::{Message, Text, widgets};
use egui::{Align, Color32, Layout, Rect, Ui};
use space_player::{Event, FlightEvent, Hail, Lot, ShipId, WorldEvent};

use crate::look::{self, ACCENT, AMBER, HOSTILE};
use crate::words;

const LINES: usize = 4;
const SHOWN_SECONDS: f32 = 9.0;
/// A long line stays for as long as a slow reader needs.
const LETTERS_A_SECOND: f32 = 9.0;

struct Line {
    words: String,
    colour: Color32,
    age: f32,
}

impl Line {
    fn seconds(&self) -> f32 {
        SHOWN_SECONDS.max(self.words.len() as f32 / LETTERS_A_SECOND)
    }
}

#[derive(Default)]
pub(crate) struct Radio {
    pub lessons: Lessons,
    /// The newest first.
    lines: VecDeque<Line>,
    /// The cargo that the newest line reports as scooped up, if that line is about scooping.
    haul: Option<Lot>,
    /// In a dense belt rocks fall all the time, and once in a sector is enough to hear of it.
    has_told_of_rockfall: bool,
}

impl Radio {
    pub(crate) fn say(&mut self, words: String, colour: Color32) {
        self.lines.retain(|line| line.words != words);
        self.lines.push_front(Line { words, colour, age: 0.0 });
        self.lines.truncate(LINES);
        self.haul = None;
    }

    /// The last few lines as one, the newest first.
    pub(crate) fn latest(&self) -> Option<String> {
        let lines: Vec<&str> = self.lines.iter().take(2).map(|line| line.words.as_str()).collect();
        if lines.is_empty() { None } else { Some(lines.join("  ")) }
    }

    pub(crate) fn introduce_sector(&mut self, text: &Text, view: &PlayerView<'_>) {
        self.has_told_of_rockfall = false;
        let sector = &view.sector;
        self.say(
            format!("{}. {}", sector.place.name, words::of(text, "sector-effect", sector.place.kind)),
            ACCENT,
        );
    }

    pub(crate) fn hear(&mut self, shell: &Shell, event: &Event, view: &PlayerView<'_>) {
        let text = &shell.text;
        let in_sight = |id| view.sensors.ships().find(|craft| craft.id() == id);
        let is_near = |at: sim::Vec2| at.distance(view.player.position()) < view.sensors.range;
        let (message, colour) = match event {
            Event::Entered(_) => return self.introduce_sector(text, view),
            &Event::Flight(FlightEvent::Scooped(lot)) => return self.note_haul(text, lot),
            Event::Moored(_) => return self.lines.clear(),
            &Event::Lesson(topic) => return self.lessons.add(topic),
            Event::Heard(treaty) => return self.say(words::treaty(text, view.chart, treaty), AMBER),
            Event::World(WorldEvent::Hailed { by, words: hail }) => {
                let (said, colour) = match *hail {
                    Hail::Boast => (text.get("space-hail-boast"), look::of_faction(view.chart, by.faction)),
                    Hail::MoveAlong => (text.get("space-hail-move-along"), AMBER),
                    Hail::Attack(motive) => (words::of(text, "hail", motive), HOSTILE),
                    Hail::WatchYourFire => (text.get("space-hail-watch-your-fire"), AMBER),
                    Hail::StandBy | Hail::Scanning => (text.get("space-hail-stand-by"), AMBER),
                    Hail::Scanned(response) => {
                        (words::of(text, "scanned", response), look::of_response(response))
                    }
                    Hail::Surrender => (text.get("space-hail-surrender"), INK),
                };
                let captain = view.captain_of(by.id).map(|name| format!(" ({name})")).unwrap_or_default();
                return self.say(format!("{}{captain}: {said}", by.name), colour);
            }
            Event::Ejected { name, at } if is_near(*at) => {
                (Message::new("space-radio-ejected").with("name", name), INK)
            }
            Event::World(WorldEvent::Plundered { by, name, at }) if is_near(*at) => {
                (Message::new("space-radio-plundered").with("by", by).with("name", name), INK)
            }
            &Event::World(WorldEvent::Besieged { by }) | &Event::World(WorldEvent::Taken { by }) => {
                let key = if matches!(event, Event::World(WorldEvent::Taken { .. })) {
                    "space-radio-taken"
                } else {
                    "space-radio-besieged"
                };
                (
                    Message::new(key)
                        .with("by", words::faction(text, view.chart, by))
                        .with("planet", view.sector.planet.name()),
                    AMBER,
                )
            }
            Event::Decided { fate, name } => (
                Message::new(format!("space-radio-{}", serde_json::json!(fate).as_str().unwrap_or_default()))
                    .with("name", name),
                INK,
            ),
            Event::Landed { name, reward } => {
                let key = if *reward > 0 { "space-radio-landed-paid" } else { "space-radio-landed" };
                (
                    Message::new(key)
                        .with("name", name)
                        .with("reward", words::credits(text, (*reward).into())),
                    GOOD,
                )
            }
            Event::World(WorldEvent::Called { by, at, is_jammed: false, range })
                if at.distance(view.player.position()) < *range =>
            {
                (Message::new("space-radio-mayday").with("name", &by.name), HOSTILE)
            }
            Event::World(WorldEvent::Called { by, at, is_jammed: true, .. }) if is_near(*at) => {
                (Message::new("space-radio-static").with("name", &by.name), look::WARP)
            }
            Event::Witnessed(report) => (
                Message::new("space-radio-witnessed").with("report", words::report(text, view, report)),
                AMBER,
            ),
            Event::BoxTaken(of) => (Message::new("space-radio-box").with("name", &of.name), GOOD),
            Event::SiteDestroyed { site, .. } => {
                (Message::new("space-radio-site-destroyed").with("site", words::of(text, "site", site)), INK)
            }
            &Event::TributePaid { credits } => {
                let paid = Message::new("space-radio-tribute").with("planet", view.sector.planet.name());
                (paid.with("credits", words::credits(text, credits.into())), GOOD)
            }
            Event::Stunned => (Message::new("space-radio-stunned"), HOSTILE),
            Event::PlanetBeaten => {
                (Message::new("space-radio-beaten").with("planet", view.sector.planet.name()), GOOD)
            }
            // A tale's pages have a card of their own.
            Event::StoryEnded(run) | Event::Said { run, .. } if !run.pages.is_empty() => return,
            Event::StoryEnded(run) => {
                return self.say(tales::ending(shell, view, run), if run.is_done() { GOOD } else { AMBER });
            }
            Event::Said { run, line } => return self.say(tales::line(shell, view, run, *line), AMBER),
            &Event::Paid { story, credits } => {
                let paid = Message::new("space-radio-paid").with("job", tales::title_of(text, story));
                (paid.with("credits", words::signed_credits(text, credits.into())), GOOD)
            }
            &Event::RefugeesLanded(people) => {
                (Message::new("space-radio-refugees").with("people", text.number(people.into())), GOOD)
            }
            Event::WingmanLeft { name, has_talked } => (
                Message::new(if *has_talked {
                    "space-radio-wingman-talked"
                } else {
                    "space-radio-wingman-left"
                })
                .with("name", name),
                AMBER,
            ),
            Event::Named { victim } => (Message::new("space-radio-named").with("victim", victim), HOSTILE),
            Event::RelayCut { .. } => (Message::new("space-radio-relay-cut"), AMBER),
            Event::Searched => (Message::new("space-radio-searched"), AMBER),
            Event::Seized { tonnes } => (Message::new("space-radio-seized").with("tonnes", tonnes), HOSTILE),
            Event::Unmasked => (Message::new("space-radio-unmasked"), HOSTILE),
            Event::Testified { .. } => (Message::new("space-radio-testified"), GOOD),
            Event::Flight(FlightEvent::HoldFull) => (Message::new("space-radio-hold-full"), AMBER),
            Event::TurnedBack => (Message::new("space-radio-rim"), AMBER),
            Event::Arrived => (Message::new("space-radio-arrived"), ACCENT),
            Event::Revived => (Message::new("space-radio-revived"), AMBER),
            Event::Flight(FlightEvent::Overheated(ShipId::PLAYER)) => {
                (Message::new("space-radio-overheated"), AMBER)
            }
            Event::Flight(FlightEvent::Repaired(ShipId::PLAYER)) => {
                (Message::new("space-radio-repaired"), GOOD)
            }
            Event::Flight(FlightEvent::Broke { split: true, .. }) => (Message::new("space-radio-split"), DIM),
            &Event::Flight(FlightEvent::Disabled(ship)) => match in_sight(ship) {
                Some(craft) => (Message::new("space-radio-disabled").with("name", craft.ship().name()), INK),
                None => return,
            },
            Event::Flight(FlightEvent::Destroyed { ship, name, motion, .. }) => {
                if *ship == ShipId::PLAYER || !is_near(motion.position) {
                    return;
                }
                (Message::new("space-radio-destroyed").with("name", name), INK)
            }
            &Event::Flight(FlightEvent::PlanetStruck { dead: dead @ 1.., by, .. })
                if is_near(view.sector.planet.position())
                    && (by == Some(ShipId::PLAYER) || !self.has_told_of_rockfall) =>
            {
                self.has_told_of_rockfall = true;
                let planet = view.sector.planet.name();
                (
                    Message::new("space-radio-rockfall")
                        .with("planet", planet)
                        .with("dead", text.number(dead.into())),
                    DIM,
                )
            }
            Event::WaveBegan { wave, ships } => {
                (Message::new("space-radio-wave").with("wave", wave).counting((*ships).into()), HOSTILE)
            }
            Event::WaveCleared { wave } => {
                (Message::new("space-radio-wave-cleared").with("wave", wave), GOOD)
            }
            _ => {
                if let Some((words, colour)) = super::tidings::line_for(text, view, event) {
                    self.say(words, colour);
                }
                return;
            }
        };
        self.say(text.say(&message), colour);
    }

    /// Reports scooped cargo. Consecutive lumps of one good add up on one line.
    fn note_haul(&mut self, text: &Text, mut lot: Lot) {
        if let Some(earlier) = self.haul.filter(|earlier| earlier.good == lot.good && !self.lines.is_empty())
        {
            lot.tonnes += earlier.tonnes;
            self.lines.pop_front();
        }
        let message = Message::new("space-radio-scooped")
            .with("good", words::good(text, lot.good))
            .with("tonnes", lot.tonnes);
        self.say(text.say(&message), GOOD);
        self.haul = Some(lot);
    }

    /// Shows the newest line at the bottom of `room`, and above it as many older ones as fit.
    pub(crate) fn show(&mut self, ui: &mut Ui, room: Rect, dt: f32) {
        for line in self.lines.iter_mut() {
            line.age += dt;
        }
        self.lines.retain(|line| line.age < line.seconds());
        let mut ui = widgets::region(ui, "radio", room, Layout::bottom_up(Align::Min));
        ui.spacing_mut().item_spacing.y = 2.0;
        for (place, line) in self.lines.iter().enumerate() {
            let font = theme::reading(16.0);
            let height = ui.painter().layout(line.words.clone(), font.clone(), DIM, room.width()).size().y;
            if place > 0 && ui.cursor().bottom() - height < room.top() {
                break;
            }
            let opacity = (line.seconds() - line.age).min(1.0);
            let written =
                super::gauges::on_glass(&mut ui, &line.words, font, line.colour.gamma_multiply(opacity));
            let rect = written.rect.expand2(egui::vec2(6.0, 1.0));
            ui.painter().rect_filled(
                rect.with_max_x(rect.left() + 2.0),
                0.0,
                line.colour.gamma_multiply(opacity),
            );
        }
    }
}
