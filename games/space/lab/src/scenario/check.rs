//! Plays a scenario through, and checks its expectations against the facts.

use serde::Serialize;
use serde_json::{Value, json};
use sim::{Game, Vec2};
use space_flight::{Controls, Order, Pilot, Temper};
use space_rules::story;
use space_rules::{Command, Event, Space, staging};

use super::facts::{Chronicle, fact};
use super::file::{Expectation, File};
use super::{Cue, Deed, Scenario, ScenarioError, Source, ticks_of};

/// How often a step's condition is looked at.
const TICKS_BETWEEN_LOOKS: u64 = 20;
/// The gap, in pixels, that the player's ship keeps from a ship that it approaches.
const ALONGSIDE: f32 = 60.0;

/// One expectation, or one of the player's commands that was refused.
#[derive(Debug, Serialize)]
pub struct Finding {
    pub line: usize,
    pub that: String,
    pub expected: String,
    pub found: Value,
    pub holds: bool,
}

#[derive(Debug, Serialize)]
pub struct Outcome {
    pub title: String,
    pub passed: bool,
    pub findings: Vec<Finding>,
    /// The digest of the game at the end.
    pub digest: String,
}

impl Expectation {
    fn judge(&self, line: usize, facts: &Value) -> Finding {
        let found = fact(facts, &self.that).cloned().unwrap_or_default();
        let same =
            |wanted: &Value| *wanted == found || (wanted.is_number() && wanted.as_f64() == found.as_f64());
        let holds = self.is.as_ref().is_none_or(same)
            && self.above.is_none_or(|least| found.as_f64().is_some_and(|value| value > least))
            && self.below.is_none_or(|most| found.as_f64().is_some_and(|value| value < most));
        let parts = [
            self.is.as_ref().map(Value::to_string),
            self.above.map(|least| format!("above {least}")),
            self.below.map(|most| format!("below {most}")),
        ];
        let expected = parts.into_iter().flatten().collect::<Vec<_>>().join(" and ");
        Finding { line, that: self.that.clone(), expected, found, holds }
    }
}

impl Scenario {
    pub(super) fn read_expectations(
        &mut self,
        file: &File,
        source: &Source<'_>,
    ) -> Result<(), ScenarioError> {
        let facts = self.facts(&self.start, &Chronicle::default());
        let seconds = *file.seconds.get_ref();
        for step in &file.step {
            let conditions = step.get_ref().when.iter();
            conditions
                .into_iter()
                .try_for_each(|when| fact(&facts, &when.that).map(drop))
                .map_err(|cause| source.error(step, cause))?;
        }
        for entry in &file.expect {
            let expectation = entry.get_ref();
            fact(&facts, &expectation.that).map_err(|cause| source.error(entry, cause))?;
            let at = expectation.at.unwrap_or(seconds);
            if expectation.is.is_none() && expectation.above.is_none() && expectation.below.is_none() {
                return Err(source.error(entry, "an expectation needs is, above or below"));
            } else if !(0.0..=seconds).contains(&at) {
                return Err(source.error(entry, format!("at must be from 0 to {seconds}")));
            }
            self.expectations.push((ticks_of(at), source.line(entry.span()), expectation.clone()));
        }
        Ok(())
    }

    /// Carries out one of the player's steps. Returns a finding only if a command is refused. `held` are the controls
    /// that stay pressed, or `None` while the ship bombards by itself.
    fn carry_out(
        &self,
        cue: &Cue,
        space: &mut Space,
        held: &mut Option<Controls>,
        events: &mut Vec<Event>,
    ) -> Option<Finding> {
        let pilot = match &cue.deed {
            Deed::Order(Order::Script(controls)) => {
                *held = Some(*controls);
                None
            }
            Deed::Bombard => held.take().and(None),
            &Deed::Order(order) => Some(Pilot::new(order, self.player_temper.unwrap_or(Temper::Heedless))),
            Deed::Approach(goal) => {
                // A crew's pod is newer than its ship, and has the same name.
                let order = match (
                    goal.as_str(),
                    space.scene().crafts().iter().rfind(|craft| craft.ship().name() == *goal),
                ) {
                    (_, Some(craft)) => {
                        let player = space.player();
                        let gap = craft.radius() + space.player().radius() + ALONGSIDE;
                        Order::Follow(
                            craft.id(),
                            (player.position() - craft.position()).normalize_or(Vec2::X) * gap,
                        )
                    }
                    ("station", _) => Order::Go(space.sector().station()),
                    ("box", _) => {
                        space.sector().boxes().last().map_or(Order::Hold, |found| Order::Go(found.position))
                    }
                    ("job" | "lead" | "tale", _) => {
                        let runs = if goal == "job" { space.record().jobs() } else { space.record().tales() };
                        let of_story = runs.last().and_then(|job| story::goal_of(&space.view(), job));
                        let of_lead = space
                            .captain()
                            .leads()
                            .last()
                            .map(|lead| space_objects::Goal { sector: lead.sector, at: lead.at });
                        let goal = if goal == "lead" { of_lead } else { of_story };
                        return [Command::Leave(space.visit().is_some()), Command::Autopilot(goal)]
                            .into_iter()
                            .find_map(|command| {
                                self.carry_out(
                                    &Cue { deed: Deed::Command(command), ..cue.clone() },
                                    space,
                                    held,
                                    events,
                                )
                            });
                    }
                    ("planet", _) => Order::Go(space.sector().planet().position()),
                    _ => Order::Hold,
                };
                Some(Pilot::new(order, Temper::Heedless))
            }
            Deed::Accept(kind) => {
                let number = story::offers(&space.view())
                    .iter()
                    .position(|offer| *offer.story == **kind)
                    .unwrap_or(usize::MAX);
                return self.carry_out(
                    &Cue { deed: Deed::Command(Command::Accept(number)), ..cue.clone() },
                    space,
                    held,
                    events,
                );
            }
            Deed::Command(command) => {
                let found = json!(space.apply(command, events).err()?.0);
                let that = "the command".to_owned();
                return Some(Finding {
                    line: cue.line,
                    that,
                    expected: "carried out".to_owned(),
                    found,
                    holds: false,
                });
            }
        };
        staging::hand_helm(space, pilot);
        None
    }

    pub fn check(&self) -> Outcome {
        let mut space = self.start();
        let mut chronicle = Chronicle::default();
        let mut findings = Vec::new();
        staging::hand_helm(&mut space, self.player_temper.map(|temper| Pilot::new(Order::Hold, temper)));
        let mut controls = Some(Controls::default());
        let mut events = Vec::new();
        let mut cues = self.cues.iter().peekable();
        for tick in 0..=self.ticks {
            while let Some(cue) = cues.next_if(|cue| {
                let holds = |when: &Expectation| {
                    tick.is_multiple_of(TICKS_BETWEEN_LOOKS)
                        && when.judge(0, &self.facts(&space, &chronicle)).holds
                };
                cue.tick <= tick && cue.when.as_ref().is_none_or(holds)
            }) {
                findings.extend(self.carry_out(cue, &mut space, &mut controls, &mut events));
            }
            for event in events.drain(..) {
                chronicle.note(&event);
            }
            for (_, line, expectation) in self.expectations.iter().filter(|(due, ..)| *due == tick) {
                findings.push(expectation.judge(*line, &self.facts(&space, &chronicle)));
            }
            // Game time stops while the player is moored or dead, but the scenario's clock goes on.
            if tick < self.ticks && space.death().is_none() && space.visit().is_none() {
                let controls = controls.unwrap_or_else(|| crate::autoplay::bombing_run(&space));
                space.apply(&Command::Fly(controls), &mut events).expect("the controls were checked");
            }
        }
        let title = if let space_rules::Mode::Scenario(script) = space.mode() {
            script.title.clone()
        } else {
            String::new()
        };
        Outcome {
            title,
            passed: findings.iter().all(|finding| finding.holds),
            findings,
            digest: space.digest().to_string(),
        }
    }
}
