//! A referee and its followers, on a simulated network with delay, jitter and stalls.
#![cfg(test)]

use std::collections::VecDeque;
use std::ops::Range;

use reko_rules::online::{Follower, Mismatch, Pace, Referee, Report, Update};
use reko_rules::{
    Aim, CLASSIC, Choice, ENDLESS_2, Event, Input, Phase, Pilot, Replay, Ruleset, Setup, Skill,
};
use serde_json::json;
use sim::{Random, Vec2};

/// One way of a connection, which keeps its order as TCP does. Times are in milliseconds.
struct Wire<T>(VecDeque<(u32, T)>);

impl<T> Wire<T> {
    /// A round trip takes 150 ms, give or take 40.
    fn send(&mut self, message: T, now: u32, random: &mut Random) {
        self.0.push_back((now + 55 + random.below(41), message));
    }

    fn receive(&mut self, now: u32) -> Option<T> {
        self.0.pop_front_if(|(due, _)| *due <= now).map(|(_, message)| message)
    }
}

struct Machine {
    seats: Range<usize>,
    follower: Follower,
    pilot: Pilot,
    frame_ms: u32,
    up: Wire<Report>,
    down: Wire<Update>,
    stalled_until: u32,
    /// What the first seat did in each tick, as its player saw it.
    intended: Vec<(u32, Input)>,
    furthest_guess: u32,
    events: Vec<Event>,
}

struct Table {
    referee: Referee,
    machines: Vec<Machine>,
    random: Random,
    now: u32,
    /// The input of each tick, as the log has it.
    log: Vec<Vec<Input>>,
    logs_resent: u32,
    spoils_a_tick: bool,
}

impl Table {
    /// `crews` is how many seats each machine has.
    fn new(rules: &'static Ruleset, seed: u64, crews: &[usize]) -> Self {
        let mut referee =
            Referee::new(Setup { players: crews.iter().sum::<usize>() as u8, ..Setup::new(rules, seed) });
        let mut machines = Vec::new();
        let mut first = 0;
        for (&crew, frame_ms) in crews.iter().zip([17, 7, 33, 17]) {
            let seats = first..first + crew;
            first += crew;
            let Update::Log(log) = referee.welcome(seats.clone()) else { panic!("a welcome is a log") };
            machines.push(Machine {
                seats,
                follower: Follower::new(log).unwrap(),
                pilot: Pilot::new(Skill::AVERAGE, seed + first as u64),
                frame_ms,
                up: Wire(VecDeque::new()),
                down: Wire(VecDeque::new()),
                stalled_until: 0,
                intended: Vec::new(),
                furthest_guess: 0,
                events: Vec::new(),
            });
        }
        Self {
            referee,
            machines,
            random: Random::new(seed),
            now: 0,
            log: Vec::new(),
            logs_resent: 0,
            spoils_a_tick: false,
        }
    }

    fn announce(&mut self, update: Update) {
        for machine in &mut self.machines {
            let mut update = self.referee.addressed(update.clone(), machine.seats.clone());
            if std::mem::take(&mut self.spoils_a_tick) {
                let mut spoiled = json!(update);
                spoiled["Tick"]["inputs"][1] = json!(Input::of_stick(Vec2::new(0.3, 0.4), Aim::default()));
                update = serde_json::from_value(spoiled).unwrap();
            }
            machine.down.send(update, self.now, &mut self.random);
        }
    }

    fn serve(&mut self) {
        for place in 0..self.machines.len() {
            let seats = self.machines[place].seats.clone();
            while self.now >= self.machines[place].stalled_until
                && let Some(report) = self.machines[place].up.receive(self.now)
            {
                if report == Report::Resend {
                    self.logs_resent += 1;
                    self.machines[place].down.send(
                        self.referee.welcome(seats.clone()),
                        self.now,
                        &mut self.random,
                    );
                } else if let Some(update) = self.referee.hear(seats.clone(), report) {
                    self.announce(update);
                }
            }
        }
        if self.now.is_multiple_of(20)
            && let Some(update) = self.referee.tick()
        {
            self.log.extend(serde_json::from_value(json!(update)["Tick"]["inputs"].take()).ok());
            self.announce(update);
        }
    }

    fn pass(&mut self, milliseconds: u32) {
        for _ in 0..milliseconds {
            self.now += 1;
            self.serve();
            for machine in
                self.machines.iter_mut().filter(|machine| self.now.is_multiple_of(machine.frame_ms))
            {
                for report in machine.frame(self.now) {
                    machine.up.send(report, self.now, &mut self.random);
                }
            }
        }
    }

    /// Pauses, so that everybody's log is as long, and compares them.
    #[track_caller]
    fn agrees(&mut self) {
        self.pass(3000);
        if let Some(update) = self.referee.hear(0..1, Report::Pause(true)) {
            self.announce(update);
        }
        self.pass(1000);
        let truth = Replay::of(self.referee.run());
        assert!(self.machines.iter().all(|machine| Replay::of(machine.follower.known()) == truth));
        assert_eq!(truth.play().unwrap().digest(), self.referee.run().digest());
    }
}

impl Machine {
    fn frame(&mut self, now_ms: u32) -> Vec<Report> {
        let now = f64::from(now_ms) / 1000.0;
        while now_ms >= self.stalled_until
            && let Some(update) = self.down.receive(now_ms)
        {
            self.follower.hear(update, now).unwrap();
        }
        let mut reports = Vec::from_iter(self.follower.catch_up(&mut self.events).unwrap());
        let read = |run: &reko_rules::Run| {
            let inputs =
                if run.phase() == Phase::Choosing { Default::default() } else { self.pilot.inputs(run) };
            if run.phase() == Phase::Playing && !self.seats.is_empty() {
                self.intended.push((run.tick(), inputs[self.seats.start]));
            }
            inputs
        };
        reports.extend(self.follower.steer(now, read, &mut self.events));
        let known = self.follower.known();
        self.furthest_guess = self.furthest_guess.max(self.follower.shown().0.tick() - known.tick());
        if known.phase() == Phase::Choosing {
            reports.push(self.follower.choose(Choice::Take(0)));
        }
        reports
    }
}

#[test]
fn everybody_ends_with_the_referees_run_through_delay_jitter_and_stalls() {
    for (seed, rules, crews) in
        [(1, &CLASSIC, &[1, 1][..]), (2, &ENDLESS_2, &[1, 2, 1, 0]), (3, &CLASSIC, &[2, 1, 0])]
    {
        let mut table = Table::new(rules, seed, crews);
        while !table.referee.run().is_over() && table.now < 400_000 {
            table.pass(5000);
            let stall = 100 + table.random.below(1900);
            let place = table.random.below(crews.len() as u32) as usize;
            table.machines[place].stalled_until = table.now + stall;
        }
        table.agrees();
        assert!(table.referee.run().level() > 2 && table.logs_resent == 0, "seed {seed}");
    }
}

#[test]
fn at_150_ms_a_players_input_is_played_in_the_tick_that_they_saw_and_each_kill_is_shown_once() {
    let mut table = Table::new(&ENDLESS_2, 4, &[1, 1, 1]);
    table.pass(90_000);
    table.agrees();
    let mut kills = 0;
    let mut reel = reko_rules::Reel::new(Replay::of(table.referee.run())).unwrap();
    let count_kills =
        |events: &[Event]| events.iter().filter(|event| matches!(event, Event::Killed(_))).count();
    let mut events = Vec::new();
    while reel.step(&mut events) {
        kills += count_kills(&std::mem::take(&mut events));
    }
    for machine in &table.machines {
        let is_kept = |&&(tick, input): &&(u32, Input)| {
            table.log.get(tick as usize).is_none_or(|inputs| inputs[machine.seats.start] == input)
        };
        let kept = machine.intended.iter().filter(is_kept).count();
        assert!(kept * 100 >= machine.intended.len() * 98, "{kept} of {}", machine.intended.len());
        assert!((8..=16).contains(&machine.furthest_guess), "{}", machine.furthest_guess);
        let shown = count_kills(&machine.events);
        assert!(kills > 50 && (kills * 99 / 100..kills * 110 / 100).contains(&shown), "{shown} of {kills}");
    }
}

#[test]
fn a_follower_that_has_diverged_is_caught_and_recovers() {
    let mut table = Table::new(&ENDLESS_2, 5, &[1, 1]);
    table.pass(5000);
    assert_eq!(table.referee.run().phase(), Phase::Playing);
    table.spoils_a_tick = true;
    table.agrees();
    assert_eq!(table.logs_resent, 1);

    // A version that plays the same log in another way is told so, and does not ask for ever.
    let mut log = json!(table.referee.welcome(0..1))["Log"].take();
    log["seed"] = json!(6);
    let mut other = Follower::new(serde_json::from_value(log).unwrap()).unwrap();
    assert_eq!(other.catch_up(&mut Vec::new()), Err(Mismatch));
}

#[test]
fn a_stand_in_plays_for_the_silent_and_the_run_waits_only_when_everybody_is() {
    let mut table = Table::new(&ENDLESS_2, 7, &[1, 1]);
    table.pass(3000);
    table.machines[1].stalled_until = u32::MAX;
    table.pass(57_000);
    let present = &table.machines[0].follower;
    assert!(present.has_stand_in(1) && !present.has_stand_in(0) && present.was_played_by_stand_ins());
    assert!(present.known().tick() > 2900 && present.known().build(1).parts().count() > 0);

    table.machines[0].stalled_until = table.now + 10_000;
    let before = table.referee.run().tick();
    table.pass(11_000);
    assert!(table.referee.run().tick() < before + 30);
    assert_eq!(table.machines[0].follower.pace(), Pace::Paused(None));
}

#[test]
fn a_player_can_steer_and_choose_only_for_their_own_seats() {
    let mut table = Table::new(&ENDLESS_2, 8, &[1, 1]);
    while table.referee.run().phase() != Phase::Choosing {
        table.pass(20);
    }
    let referee = &mut table.referee;
    let choice = Input::choosing(Choice::Take(0));
    let tick = referee.run().tick();
    for (seats, report) in [
        (1..2, Report::Choose { made: 0, choice }),
        (0..0, Report::Choose { made: 0, choice }),
        (0..1, Report::Choose { made: 1, choice }),
        (0..1, Report::Choose { made: 0, choice: Input::choosing(Choice::Retire) }),
        (1..2, Report::Steer { stamp: 0, first_tick: tick + 20, inputs: vec![choice; 200] }),
        (1..2, Report::Steer { stamp: 0, first_tick: u32::MAX, inputs: vec![Input::default(); 200] }),
        (0..0, Report::Pause(true)),
    ] {
        assert_eq!(referee.hear(seats, report), None);
    }
    for _ in 0..22 {
        assert!(matches!(referee.tick(), Some(Update::Tick(_))));
    }
    assert_eq!(referee.run().choices_made(), 0);
    referee.hear(0..1, Report::Choose { made: 0, choice });
    referee.tick();
    assert_eq!(referee.run().choices_made(), 1);
}
