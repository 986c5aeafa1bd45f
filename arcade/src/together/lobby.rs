//! A room's lobby: its code, who is there, what is to be played, and the button that says that one is ready.

use arcade_ui::theme::{self, BAD, DIM, GOOD, HALL, INK};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Message, Shell, Text};
use egui::{Align2, Sense, Ui, vec2};
use protocol::{Member, Plan, Stance, ToServer};

use super::address::Target;
use super::room::Room;
use super::signals;

const GAMES: [&str; 3] = ["room-reko", "room-race", "room-co-op"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Leave {
    /// To the hall, staying in the room.
    Back,
    ForGood,
}

pub(super) fn show(ui: &mut Ui, shell: &mut Shell, room: &mut Room) -> Option<Leave> {
    let is_narrow = theme::is_narrow(ui.max_rect());
    let height = ui.max_rect().height();
    let crew = room.crew.characters().to_vec();
    let stance = room.me()?.stance;
    let leave = widgets::page(ui, 1040.0, |ui| {
        // The page does not move when somebody comes in, or the game is changed.
        ui.set_min_height(height - 32.0);
        let goes_back = widgets::header(ui, shell, &shell.text.get("room"), |_| {});
        let leaves = if is_narrow {
            show_company(ui, shell, room);
            show_start(ui, shell, room, stance);
            show_plan(ui, shell, room);
            signals::show_buttons(ui, shell, room);
            show_exits(ui, &shell.text, room, stance)
        } else {
            widgets::two_columns(ui, 0.5, 24.0, |left, right| {
                show_company(left, shell, room);
                signals::show_buttons(left, shell, room);
                show_start(right, shell, room, stance);
                show_plan(right, shell, room);
                show_exits(right, &shell.text, room, stance)
            })
        };
        leaves.then_some(Leave::ForGood).or(goes_back.then_some(Leave::Back))
    });
    // A round must not start for somebody who has walked off.
    if leave == Some(Leave::Back) && stance == Stance::Ready {
        room.stand(Stance::NotReady);
    } else if room.crew.characters() != crew {
        room.stand(stance);
    }
    leave
}

fn show_company(ui: &mut Ui, shell: &mut Shell, room: &Room) {
    let Some(code) = room.connection.code else { return };
    let server = &room.connection.server;
    widgets::panel(ui, |ui| {
        let letters = code.to_string();
        widgets::centred(
            ui,
            &letters,
            theme::bold(if ui.available_width() < 400.0 { 22.0 } else { 28.0 }),
            HALL.accent,
        );
        widgets::centred(ui, server.label(), theme::reading(16.0), DIM);
        if ui.add(Button::new(shell.text.get("room-copy-link")).icon(Icon::Share).wide()).clicked() {
            let link = Target::Room(code).link(server, shell.host.address().as_deref());
            shell.host.copy(link, Message::new("room-link-copied"));
        }
        for member in &room.lobby.members {
            show_member(ui, &shell.text, room, member);
        }
    });
}

fn show_member(ui: &mut Ui, text: &Text, room: &Room, member: &Member) {
    let signal = room.signals.iter().find(|(giver, ..)| *giver == member.name);
    let (status, colour) = match (signal, member.stance) {
        (Some(&(_, signal, _)), _) => (signals::words(text, signal), HALL.accent),
        _ if !member.is_present => (text.get("room-is-away"), BAD),
        (_, Stance::Ready) => (text.get("room-is-ready"), GOOD),
        _ if member.is_playing => (text.get("room-is-playing"), INK),
        (_, Stance::Watching) => (text.get("room-is-watching"), DIM),
        (_, Stance::NotReady) => (text.get("room-is-not-ready"), DIM),
    };
    let seats = room.lobby.plan.seats_for(member.players.into());
    let name = if seats > 1 { format!("{} ×{seats}", member.name) } else { member.name.clone() };
    let delay = member.delay_ms.map(|delay| format!("{delay} ms")).unwrap_or_default();
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::hover());
    widgets::name(&response, format!("{name}: {status} {delay}").trim_end());
    widgets::make_live(&response);
    let painter = ui.painter();
    painter.text(row.right_center(), Align2::RIGHT_CENTER, delay, theme::reading(16.0), DIM);
    let status = painter.text(
        row.right_center() - vec2(68.0, 0.0),
        Align2::RIGHT_CENTER,
        status,
        theme::bold(16.0),
        colour,
    );
    let ink = if room.me() == Some(member) { HALL.accent } else { INK };
    let name = widgets::fitted(painter, &name, theme::bold(18.0), status.left() - row.left() - 8.0, ink);
    painter.galley(row.left_center() - vec2(0.0, name.size().y / 2.0), name, ink);
}

/// The seats that the members of some stances would take.
fn seats(room: &Room, counts: impl Fn(Stance) -> bool) -> usize {
    let members = room.lobby.members.iter().filter(|member| member.is_present && counts(member.stance));
    members.map(|member| room.lobby.plan.seats_for(member.players.into())).sum()
}

fn show_start(ui: &mut Ui, shell: &Shell, room: &mut Room, stance: Stance) {
    let text = &shell.text;
    let is_playing = room.me().is_some_and(|me| me.is_playing);
    if room.play.is_some() && room.lobby.members.iter().any(|member| member.is_playing) {
        let label = text.get(if is_playing { "room-play-on" } else { "room-watch-round" });
        room.shows_play |= ui.add(Button::new(label).icon(Icon::Play).primary(is_playing).wide()).clicked();
    }
    let is_ready = stance == Stance::Ready;
    let willing = seats(room, |stance| stance != Stance::Watching);
    let note = match room.lobby.countdown {
        _ if !room.connection.is_in() => Message::new("room-reconnecting"),
        Some(seconds) => {
            Message::new("room-countdown").with("seconds", seconds).with("wait", text.get("signal-wait"))
        }
        None if willing < 2 => Message::new("room-needs-company"),
        None if willing > room.lobby.plan.most_seats() => {
            Message::new("room-too-many").with("seats", room.lobby.plan.most_seats())
        }
        None => Message::new("room-starts-when-ready"),
    };
    let label = text.get(if is_ready { "room-unready" } else { "room-ready" });
    if ui
        .add(Button::new(label).primary(!is_ready && !is_playing).default_focus(!is_playing).wide())
        .clicked()
    {
        room.stand(if is_ready { Stance::NotReady } else { Stance::Ready });
    }
    let is_urgent = room.lobby.countdown.is_some() || !room.connection.is_in();
    widgets::paragraph(ui, text.say(&note), theme::reading(16.0), if is_urgent { BAD } else { DIM });
}

fn plan_name(text: &Text, plan: Plan) -> String {
    match (plan.reko(), plan.mines()) {
        (Some(mode), _) => text.get(&format!("reko-{}", mode.name())),
        (_, Some((_, size))) => mines_rules::Preset::of(size)
            .map_or(format!("{}×{}", size.width(), size.height()), |preset| {
                text.get(&format!("mines-preset-{}", preset.name()))
            }),
        (None, None) => String::new(),
    }
}

fn show_plan(ui: &mut Ui, shell: &Shell, room: &mut Room) {
    let text = &shell.text;
    let plan = room.lobby.plan;
    let game = Plan::BY_GAME.iter().position(|plans| plans.contains(&plan)).unwrap_or(0);
    let button = |label| Button::new(label).font(theme::bold(16.0));
    widgets::panel(ui, |ui| {
        let games = GAMES.iter().enumerate().map(|(game, key)| (game, button(text.get(key))));
        let other_game = widgets::choice(ui, Some(game), games.collect()).filter(|&chosen| chosen != game);
        let plans = Plan::BY_GAME[game].iter().map(|&plan| (plan, button(plan_name(text, plan))));
        let other_plan = widgets::choice(ui, Some(plan), plans.collect());
        if let Some(plan) = other_game.map(|game| Plan::BY_GAME[game][0]).or(other_plan) {
            room.connection.send(&ToServer::Plan(plan));
        }
        widgets::paragraph(ui, text.get(&format!("{}-note", GAMES[game])), theme::reading(16.0), DIM);
        if let Some(mode) = plan.reko() {
            room.crew.show(ui, shell, mode);
        }
    });
}

/// Returns whether the player is leaving the room.
fn show_exits(ui: &mut Ui, text: &Text, room: &mut Room, stance: Stance) -> bool {
    let can_hurry = stance == Stance::Ready && seats(room, |stance| stance == Stance::Ready) >= 2;
    if can_hurry && room.lobby.countdown.is_none() {
        if ui.add(Button::new(text.get("room-hurry")).wide()).clicked() {
            room.connection.send(&ToServer::Hurry);
        }
    } else {
        let mut watches = stance == Stance::Watching;
        widgets::switch(ui, text, "room-only-watch", &mut watches);
        if watches != (stance == Stance::Watching) {
            room.stand(if watches { Stance::Watching } else { Stance::NotReady });
        }
    }
    ui.add(Button::new(text.get("room-leave")).wide()).clicked()
}
