//! One game in a room. It gives the game's referee a clock, and carries its words to the members.

use mines_rules::online::{Audience, Contest, Umpire};
use mines_rules::{FirstClick, Size};
use protocol::{Plan, Stance, ToClient, ToServer};
use reko_rules::online::{Referee, Report, Update};
use reko_rules::{Mode, Setup, TICKS_PER_SECOND};
use tokio::time::{Duration, Instant};

use super::member::Member;
use crate::{limits, secrets};

const TICK: Duration = Duration::from_millis(1000 / TICKS_PER_SECOND as u64);
/// How long a field is shown before its start. No round is replaced sooner, which bounds the work that a room can ask for.
const COUNTDOWN: Duration = Duration::from_secs(3);

pub(super) struct Order {
    contest: Contest,
    size: Size,
    seats: usize,
}

pub(super) struct Field(Umpire);

impl Order {
    pub(super) fn lay(self) -> Field {
        let start = self.size.middle();
        // The search for a board that needs no guess may give up, though at these densities it hardly does.
        loop {
            let seed = u64::from_le_bytes(secrets::random());
            let setup =
                mines_rules::Setup::Random { size: self.size, first_click: FirstClick::NoGuess, seed };
            if let Some(layout) = setup.layout_for(start, &|| false) {
                return Field(Umpire::new(self.contest, layout, start, self.seats));
            }
        }
    }
}

enum Game {
    Reko(Box<Referee>),
    /// The order is taken by whoever lays the mines.
    Laying(Option<Order>),
    Mines(Umpire),
}

pub(super) struct Round {
    number: u32,
    names: Vec<String>,
    game: Game,
    began: Instant,
}

/// The time on a field's clock, which is below zero in the countdown.
fn clock_ms(began: Instant) -> i64 {
    began.elapsed().as_millis() as i64 - COUNTDOWN.as_millis() as i64
}

fn reko(mode: Mode, cast: &[reko_rules::Character]) -> Referee {
    // A seed of 53 bits, as the game's own are.
    let seed = u64::from_le_bytes(secrets::random()) >> 11;
    let mut setup = Setup { players: cast.len() as u8, ..Setup::new(mode.rules(seed), seed) };
    if setup.rules.has_roster() {
        setup.characters[..cast.len()].copy_from_slice(cast);
    }
    Referee::new(setup)
}

impl Round {
    /// Seats those who are ready, in the order in which they came, as far as there is room. The rest watch.
    pub(super) fn start(number: u32, plan: Plan, members: &mut [Member]) -> Self {
        let mut names = Vec::new();
        let mut cast = Vec::new();
        for member in members.iter_mut() {
            let wanted = if member.stance == Stance::Ready { plan.seats_for(member.crew.len()) } else { 0 };
            let given = wanted.min(plan.most_seats() - names.len());
            member.seats = names.len()..names.len() + given;
            names.resize(member.seats.end, member.name.clone());
            cast.extend(&member.crew[..given]);
        }
        let game = match plan.reko() {
            Some(mode) => Game::Reko(Box::new(reko(mode, &cast))),
            None => {
                Game::Laying(plan.mines().map(|(contest, size)| Order { contest, size, seats: names.len() }))
            }
        };
        let mut round = Self { number, names, game, began: Instant::now() };
        for member in members {
            round.welcome(member);
        }
        round
    }

    pub(super) fn is_young(&self, now: Instant) -> bool {
        now - self.began < COUNTDOWN || matches!(self.game, Game::Laying(_))
    }

    pub(super) fn is_played_by(&self, member: &Member) -> bool {
        !member.seats.is_empty()
            && match &self.game {
                Game::Reko(referee) => !referee.run().is_over(),
                Game::Laying(_) => true,
                Game::Mines(umpire) => !umpire.has_ended_for(member.seats.start),
            }
    }

    /// Tells a member all that they may know of the round.
    pub(super) fn welcome(&mut self, member: &mut Member) {
        member.welcomed = Instant::now();
        member.wants_log = false;
        member.tell(&ToClient::Round { number: self.number, names: self.names.clone() });
        match &mut self.game {
            Game::Reko(referee) => member.tell(&ToClient::Reko(referee.welcome(member.seats.clone()))),
            Game::Laying(_) => {}
            Game::Mines(umpire) => {
                for update in umpire.welcome(member.seats.clone().next(), clock_ms(self.began)) {
                    member.tell(&ToClient::Mines(update));
                }
            }
        }
    }

    /// Takes a game's report from the member at `place`.
    pub(super) fn hear(&mut self, place: usize, message: ToServer, members: &mut [Member]) {
        let seats = members[place].seats.clone();
        match (&mut self.game, message) {
            (Game::Reko(_), ToServer::Reko(Report::Resend)) => members[place].wants_log = true,
            (Game::Reko(referee), ToServer::Reko(report)) => {
                if let Some(update) = referee.hear(seats, report) {
                    announce(referee, &update, members);
                }
            }
            (Game::Mines(umpire), ToServer::Mines(report)) if !seats.is_empty() => {
                for (audience, update) in umpire.hear(seats.start, report, clock_ms(self.began)) {
                    let message = ToClient::Mines(update);
                    let is_meant = |member: &&mut Member| match audience {
                        Audience::Everybody => true,
                        Audience::Seat(seat) => member.seats.contains(&seat),
                        Audience::Watchers => member.seats.is_empty(),
                    };
                    for member in members.iter_mut().filter(is_meant) {
                        member.tell(&message);
                    }
                }
            }
            // It was meant for the round before.
            _ => {}
        }
    }

    /// Returns the length of a tick, if the game has to be advanced at its own pace.
    pub(super) fn advance(&mut self, now: Instant, members: &mut [Member]) -> Option<Duration> {
        let mut pace = None;
        let mut is_news_to_all = false;
        match &mut self.game {
            Game::Reko(referee) => {
                if let Some(update) = referee.tick() {
                    announce(referee, &update, members);
                }
                pace = Some(TICK).filter(|_| !referee.run().is_over());
            }
            Game::Mines(umpire) => is_news_to_all = umpire.begins(clock_ms(self.began)),
            Game::Laying(_) => {}
        }
        for member in members {
            if is_news_to_all || member.wants_log && now - member.welcomed >= limits::BETWEEN_LOGS {
                self.welcome(member);
            }
        }
        pace
    }

    pub(super) fn take_order(&mut self) -> Option<Order> {
        if let Game::Laying(order) = &mut self.game { order.take() } else { None }
    }

    pub(super) fn take_field(&mut self, Field(umpire): Field, members: &mut [Member]) {
        self.game = Game::Mines(umpire);
        self.began = Instant::now();
        for member in members {
            self.welcome(member);
        }
    }
}

fn announce(referee: &Referee, update: &Update, members: &mut [Member]) {
    for member in members {
        member.tell(&ToClient::Reko(referee.addressed(update.clone(), member.seats.clone())));
    }
}
