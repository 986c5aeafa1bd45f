//! A room's lobby: who is there, what they are to play, and when a round starts. No member has more say than another.

use protocol::{Code, Key, Lobby, MOST_MEMBERS, Plan, Refusal, Signal, Stance, ToClient, ToServer};
use reko_rules::MOST_PLAYERS;
use tokio::sync::mpsc::Sender;
use tokio::time::{Duration, Instant};

use super::member::{Line, Member, Outgoing};
use super::round::{Field, Order, Round};
use crate::limits;

/// How often a room with no real-time game is looked at.
const IDLE: Duration = Duration::from_millis(100);
const BETWEEN_LOBBIES: Duration = Duration::from_secs(2);
const COUNTDOWN: Duration = Duration::from_secs(10);
/// A round does not start without somebody who may only be reloading their page.
const RELOAD: Duration = Duration::from_secs(5);

pub(crate) struct Room {
    code: Code,
    members: Vec<Member>,
    plan: Plan,
    round: Option<Round>,
    /// When those who are ready start without the rest.
    hurried: Option<Instant>,
    /// Counts connections and rounds, which gives each a number of its own.
    count: u32,
    last_visited: Instant,
    /// The lobby as it was last sent, and when.
    told: (Lobby, Instant),
    is_closed: bool,
}

impl Room {
    pub(super) fn new(code: Code) -> Self {
        Self {
            code,
            members: Vec::new(),
            plan: Plan::default(),
            round: None,
            hurried: None,
            count: 0,
            last_visited: Instant::now(),
            told: (Lobby::default(), Instant::now()),
            is_closed: false,
        }
    }

    pub(crate) fn join(
        &mut self,
        name: &str,
        keys: &[Key],
        takes_over: bool,
        outbox: Sender<Outgoing>,
    ) -> Result<Line, Refusal> {
        if self.is_closed {
            return Err(Refusal::NoSuchRoom);
        }
        self.count += 1;
        let is_theirs = |member: &Member| keys.contains(&member.key) && (takes_over || !member.is_present());
        let place = match self.members.iter().position(is_theirs) {
            Some(place) => place,
            None => self.add_member()?,
        };
        let line = Line(self.count);
        self.members[place].name = name.to_owned();
        self.members[place].connect(line, outbox);
        let lobby = self.lobby(Instant::now());
        let member = &mut self.members[place];
        member.tell(&ToClient::Welcome { code: self.code, key: member.key, member: member.id });
        member.tell(&ToClient::Lobby(lobby));
        if let Some(round) = &mut self.round {
            round.welcome(member);
        }
        Ok(line)
    }

    /// In a full room, a newcomer takes the place of one who is away and is not playing.
    fn add_member(&mut self) -> Result<usize, Refusal> {
        if self.members.len() == MOST_MEMBERS {
            let spare =
                self.members.iter().position(|member| !member.is_present() && !self.is_playing(member));
            self.members.remove(spare.ok_or(Refusal::RoomIsFull)?);
        }
        self.members.push(Member::new(self.count));
        Ok(self.members.len() - 1)
    }

    fn is_playing(&self, member: &Member) -> bool {
        self.round.as_ref().is_some_and(|round| round.is_played_by(member))
    }

    fn member_on(&mut self, line: Line) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.is_on(line))
    }

    pub(crate) fn hang_up(&mut self, line: Line) {
        if let Some(member) = self.member_on(line) {
            member.disconnect();
        }
    }

    pub(crate) fn note_delay(&mut self, line: Line, delay: Duration) {
        if let Some(member) = self.member_on(line) {
            member.delay = Some(delay);
        }
    }

    pub(crate) fn hear(&mut self, line: Line, message: ToServer) {
        let Some(place) = self.members.iter().position(|member| member.is_on(line)) else { return };
        let member = &mut self.members[place];
        match message {
            ToServer::Stand { stance, crew } if (1..MOST_PLAYERS).contains(&crew.len()) => {
                member.stance = stance;
                member.crew = crew;
            }
            // Nobody is taken to be ready for a game that they have not seen.
            ToServer::Plan(plan) if plan != self.plan => {
                self.plan = plan;
                self.stand_down();
            }
            ToServer::Hurry if member.stance == Stance::Ready => {
                self.hurried.get_or_insert(Instant::now() + COUNTDOWN);
            }
            ToServer::Signal(signal)
                if member.signalled.is_none_or(|at| at.elapsed() >= limits::BETWEEN_SIGNALS) =>
            {
                member.signalled = Some(Instant::now());
                let message = ToClient::Signal { member: member.id, signal };
                self.tell_all(&message);
                self.hurried = self.hurried.filter(|_| signal != Signal::Wait);
            }
            ToServer::Leave => drop(self.members.remove(place)),
            ToServer::Reko(_) | ToServer::Mines(_) => {
                if let Some(round) = &mut self.round {
                    round.hear(place, message, &mut self.members);
                }
            }
            _ => {}
        }
    }

    fn stand_down(&mut self) {
        self.hurried = None;
        for member in self.members.iter_mut().filter(|member| member.stance == Stance::Ready) {
            member.stance = Stance::NotReady;
        }
    }

    fn tell_all(&mut self, message: &ToClient) {
        for member in &mut self.members {
            member.tell(message);
        }
    }

    /// Returns how long after this call the next is due, or `None` if the room has been empty for too long.
    pub(super) fn advance(&mut self, now: Instant) -> Option<Duration> {
        if self.members.iter().any(Member::is_present) {
            self.last_visited = now;
        } else if now - self.last_visited > limits::ABSENCE {
            return None;
        }
        let round = &self.round;
        self.members.retain(|member| {
            member.absence(now).is_none_or(|absence| absence < limits::ABSENCE)
                || round.as_ref().is_some_and(|round| round.is_played_by(member))
        });
        let is_new_round = self.start_if_ready(now);
        let pause = self.round.as_mut().and_then(|round| round.advance(now, &mut self.members));
        if is_new_round || now - self.told.1 >= IDLE {
            self.tell_of_lobby(now);
        }
        Some(pause.unwrap_or(IDLE))
    }

    fn tell_of_lobby(&mut self, now: Instant) {
        let lobby = self.lobby(now);
        // The delays change all the time, so they go only with other news or with the heartbeat.
        let mut unchanged = self.told.0.clone();
        for (old, new) in unchanged.members.iter_mut().zip(&lobby.members) {
            old.delay_ms = old.delay_ms.and(new.delay_ms);
        }
        if lobby != unchanged || now - self.told.1 >= BETWEEN_LOBBIES {
            self.tell_all(&ToClient::Lobby(lobby.clone()));
            self.told = (lobby, now);
        }
    }

    fn start_if_ready(&mut self, now: Instant) -> bool {
        let is_ready = |member: &&Member| member.stance == Stance::Ready;
        let seats: usize =
            self.members.iter().filter(is_ready).map(|member| self.plan.seats_for(member.crew.len())).sum();
        if seats < 2 {
            self.hurried = None;
            return false;
        }
        let is_awaited = |member: &Member| {
            member.stance == Stance::NotReady && member.absence(now).is_none_or(|absence| absence < RELOAD)
        };
        let is_due = !self.members.iter().any(is_awaited) || self.hurried.is_some_and(|at| now >= at);
        if !is_due || self.round.as_ref().is_some_and(|round| round.is_young(now)) {
            return false;
        }
        self.count += 1;
        self.round = Some(Round::start(self.count, self.plan, &mut self.members));
        self.stand_down();
        true
    }

    fn lobby(&self, now: Instant) -> Lobby {
        let described = |member: &Member| protocol::Member {
            id: member.id,
            name: member.name.clone(),
            stance: member.stance,
            players: member.crew.len() as u8,
            is_present: member.is_present(),
            is_playing: self.is_playing(member),
            delay_ms: member.delay.map(|delay| delay.as_millis() as u16),
        };
        Lobby {
            plan: self.plan,
            members: self.members.iter().map(described).collect(),
            countdown: self.hurried.map(|at| (at - now).as_secs_f32().ceil() as u8),
        }
    }

    /// The field that the round is waiting for, once. It is too slow to lay with the room locked.
    pub(super) fn take_order(&mut self) -> Option<Order> {
        self.round.as_mut()?.take_order()
    }

    pub(super) fn take_field(&mut self, field: Field) {
        if let Some(round) = &mut self.round {
            round.take_field(field, &mut self.members);
        }
    }

    pub(super) fn close(&mut self) {
        self.is_closed = true;
        self.members.clear();
    }
}

#[cfg(test)]
mod tests {
    use protocol::Lane;

    use super::*;

    #[test]
    fn a_room_is_kept_for_ten_minutes_after_its_last_member() {
        let mut room = Room::new(Code::new(Lane::of(0), [0; 16]));
        let (outbox, _unsent) = tokio::sync::mpsc::channel(limits::UNSENT_MESSAGES);
        let line = room.join("Maker", &[], false, outbox).unwrap();
        let hours_later = Instant::now() + 20 * limits::ABSENCE;
        assert!(room.advance(hours_later).is_some());
        room.hang_up(line);
        assert!(room.advance(hours_later + limits::ABSENCE).is_some());
        assert!(room.advance(hours_later + limits::ABSENCE + IDLE).is_none());
    }

    #[test]
    fn a_member_who_takes_nothing_is_dropped_and_is_not_waited_for() {
        let mut room = Room::new(Code::new(Lane::of(0), [0; 16]));
        let (outbox, _unsent) = tokio::sync::mpsc::channel(4);
        room.join("Deaf", &[], false, outbox).unwrap();
        let presence = [1, 2, 3].map(|beat| {
            room.advance(Instant::now() + beat * BETWEEN_LOBBIES);
            room.members[0].is_present()
        });
        assert_eq!(presence, [true, true, false]);
    }
}
