//! Plays a scenario through, and holds its expectations against the facts.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Map, Value, json};
use sim::Game;

use super::file::{Expectation, File};
use super::{Deed, Scenario, ScenarioError, Source, ticks_of};
use crate::observation::{merged, number, outside};
use crate::{Command, Controls, Event, Order, Pilot, ShipId, Size, Space, Temper};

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
pub struct Verdict {
    pub title: String,
    pub passed: bool,
    pub findings: Vec<Finding>,
    /// Of the game at the end.
    pub digest: String,
}

/// What the game itself does not remember.
#[derive(Default)]
struct Chronicle {
    tallies: BTreeMap<&'static str, u32>,
    destroyed: Vec<ShipId>,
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

/// Follows a path such as `player.hull`. The error names what there is to choose from.
fn fact<'a>(facts: &'a Value, path: &str) -> Result<&'a Value, String> {
    path.split('.').try_fold(facts, |facts, key| {
        facts.get(key).ok_or_else(|| {
            let known: Vec<&str> =
                facts.as_object().into_iter().flat_map(Map::keys).map(String::as_str).collect();
            format!("there is no fact {key:?} in {path:?}; choose from {}", known.join(", "))
        })
    })
}

impl Scenario {
    pub(super) fn read_expectations(
        &mut self,
        file: &File,
        source: &Source<'_>,
    ) -> Result<(), ScenarioError> {
        let (facts, seconds) = (self.facts(&self.start, &Chronicle::default()), *file.seconds.get_ref());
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

    /// The truth, whether the player can see it or not.
    fn facts(&self, space: &Space, chronicle: &Chronicle) -> Value {
        let (scene, seen) = (&space.scene, space.observe());
        let ship = |id| match scene.craft(id) {
            Some(craft) => {
                let (speed, distance) = (craft.motion.velocity.length(), craft.distance_to(space.player()));
                let more = json!({ "speed": number(speed), "distance": number(distance), "heat": number(craft.heat), "cargo": craft.ship.cargo_tonnes() });
                merged(outside(craft, space.player()), more)
            }
            None => json!({ "state": if chronicle.destroyed.contains(&id) { "destroyed" } else { "gone" } }),
        };
        let [small, medium, large, huge] =
            Size::ALL.map(|size| scene.rocks.iter().filter(|rock| rock.size() == size).count());
        let tally = |name| (String::from(name), json!(chronicle.tallies.get(name).unwrap_or(&0)));
        json!({
            "player": ship(ShipId::PLAYER),
            "ships": self.cast[1..].iter().map(|(name, id)| (name.clone(), ship(*id))).collect::<Map<_, _>>(),
            "rocks": { "all": scene.rocks.len(), "small": small, "medium": medium, "large": large, "huge": huge },
            "loot": scene.loot.len(),
            "sector": seen["sector"],
            "planet": merged(seen["planet"].clone(), json!({
                "lost": i64::from(self.start.sector().planet.population) - i64::from(space.sector().planet.population),
            })),
            "events": Event::TALLIES.into_iter().map(tally).collect::<Map<_, _>>(),
        })
    }

    pub fn check(&self) -> Verdict {
        let (mut space, mut chronicle, mut findings) = (self.start(), Chronicle::default(), Vec::new());
        space.scene.crafts[0].pilot = self.player_temper.map(|temper| Pilot::new(Order::Hold, temper));
        let (mut controls, mut events) = (Controls::default(), Vec::new());
        for tick in 0..=self.ticks {
            for (_, line, deed) in self.deeds.iter().filter(|(due, ..)| *due == tick) {
                match deed {
                    Deed::Order(Order::Script(held)) => {
                        (controls, space.scene.crafts[0].pilot) = (*held, None)
                    }
                    Deed::Order(order) => {
                        space.scene.crafts[0].pilot =
                            Some(Pilot::new(*order, self.player_temper.unwrap_or(Temper::Heedless)))
                    }
                    Deed::Command(command) => {
                        findings.extend(space.apply(command, &mut events).err().map(|refusal| Finding {
                            line: *line,
                            that: "the command".to_owned(),
                            expected: "carried out".to_owned(),
                            found: json!(refusal.0),
                            holds: false,
                        }))
                    }
                }
            }
            for event in events.drain(..) {
                event.tally().into_iter().for_each(|name| *chronicle.tallies.entry(name).or_default() += 1);
                if let Event::Destroyed { ship, .. } = event {
                    chronicle.destroyed.push(ship);
                }
            }
            for (_, line, expectation) in self.expectations.iter().filter(|(due, ..)| *due == tick) {
                findings.push(expectation.judge(*line, &self.facts(&space, &chronicle)));
            }
            // Time stops when the player dies, and later expectations are held against that last scene.
            if tick < self.ticks && space.death().is_none() {
                space.apply(&Command::Fly(controls), &mut events).expect("the controls were checked");
            }
        }
        let title = if let crate::Mode::Scenario(script) = &space.mode {
            script.title.clone()
        } else {
            String::new()
        };
        Verdict {
            title,
            passed: findings.iter().all(|finding| finding.holds),
            findings,
            digest: space.digest().to_string(),
        }
    }
}
