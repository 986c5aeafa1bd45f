//! The screen of an assault: targets at the left, the ship at the right, and what it has cost the planet.

mod picking;
mod scene;
mod sites;

use arcade_ui::theme::{self, CONTROL, DIM, GOOD, INK};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Shell, Text};
use egui::{Align, Layout, Rect, Response, Ui, vec2};
use sim::Vec2;
use space_player::PlayerView;
use space_player::{Assault, Bomb, Command, Demand, Event, FactionId, FlightEvent, ShipId, TICK_SECONDS};

use crate::hud::gauges::{fact, for_mouse, on_glass, pane, row};
use crate::hud::{Radio, panes, thumbs};
use crate::look::{self, AMBER, FLAME, HOSTILE, Ink};
use crate::scenery::Canvas;
use crate::scenery::effects::Effects;
use crate::scenery::effects::marks::Kind;
use crate::scenery::effects::motes::{SHARDS, SPARKS};
use crate::{actions, words};

/// The radius that must fit on the screen.
const REACH: f32 = 470.0;

fn aim_at(target: usize) -> Command {
    Command::Aim { target: Some(target), bomb: None }
}

/// Lists the targets, or with `brief` only the chosen one.
fn show_targets(
    ui: &mut Ui,
    shell: &Shell,
    view: &PlayerView<'_>,
    assault: &Assault,
    brief: bool,
) -> Option<Command> {
    let text = &shell.text;
    let works = view.sector.planet.works();
    widgets::caption(ui, &shell.input.with_prompt(&text.get("space-targets"), &actions::TARGET));
    let standing = || {
        (1..=works.len()).map(|step| (assault.target() + step) % works.len()).filter(|&at| works[at].stands())
    };
    let mut chosen = standing().next().filter(|_| shell.input.pressed(&actions::TARGET));
    for (at, &built) in
        works.iter().enumerate().filter(|&(at, built)| at == assault.target() || (!brief && built.stands()))
    {
        let colour = if at == assault.target() { AMBER } else { sites::colour_of(built) };
        let name = format!(
            "{}{}",
            if at == assault.target() { "› " } else { "" },
            words::of(text, "site", built.site)
        );
        let rect = row(ui, &name, &text.percent(built.share_left().into()), [colour, DIM]);
        let response = ui.interact(rect, ui.scope_id().with(at), for_mouse(shell));
        widgets::respond_to_each(&response);
        chosen =
            chosen.or(response.clicked().then_some(if brief { standing().next().unwrap_or(at) } else { at }));
    }
    chosen.map(aim_at)
}

fn show_bombs(ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>, assault: &Assault) -> Option<Command> {
    let text = &shell.text;
    let bombs = view.captain.bombs();
    widgets::caption(ui, &shell.input.with_prompt(&text.get("space-bombs"), &actions::JAMMER));
    let mut chosen = view.captain.next_bomb(assault.bomb()).filter(|_| shell.input.pressed(&actions::JAMMER));
    for bomb in Bomb::ALL.into_iter().filter(|&bomb| bomb == Bomb::Conventional || bombs[bomb as usize] > 0) {
        let is_chosen = assault.bomb() == Some(bomb);
        let name = format!("{}{}", if is_chosen { "› " } else { "" }, words::of(text, "bomb", bomb));
        let rect = row(
            ui,
            &name,
            &bombs[bomb as usize].to_string(),
            [if is_chosen { scene::colour_of(bomb) } else { DIM }, INK],
        );
        chosen = chosen
            .or(ui.interact(rect, ui.scope_id().with(&name), for_mouse(shell)).clicked().then_some(bomb));
    }
    chosen.map(|bomb| Command::Aim { target: None, bomb: Some(bomb) })
}

fn show_consequences(ui: &mut Ui, text: &Text, view: &PlayerView<'_>, assault: &Assault) {
    let planet = view.sector.planet;
    widgets::paragraph(ui, planet.name(), theme::bold(18.0), INK);
    row(
        ui,
        &text.get("space-killed"),
        &text.number(assault.dead().into()),
        [DIM, if assault.dead() > 0 { HOSTILE } else { INK }],
    );
    fact(ui, &text.get("space-output"), &text.percent(planet.output().into()));
    for (name, value) in words::plight(text, planet) {
        row(ui, &name, &value, [DIM, AMBER]);
    }
}

fn demands(text: &Text, view: &PlayerView<'_>) -> Vec<(Button, Command)> {
    let mut doors = Vec::new();
    if let Some(Ok(credits)) = view.tribute {
        let tribute =
            format!("{} {}", text.get("space-tribute"), words::signed_credits(text, credits.into()));
        doors.push((Button::new(tribute), Command::Demand(Demand::Tribute)));
    }
    for flag in view.flags_to_impose() {
        let key = if flag == FactionId::FREE { "space-set-free" } else { "space-hand-to" };
        let label = text.say(&Message::new(key).with("faction", words::faction(text, view.chart, flag)));
        let spoils =
            (flag.is_state() && view.spoils > 0).then(|| words::signed_credits(text, view.spoils.into()));
        doors.push((Button::new(label).detail(spoils), Command::Demand(Demand::Flag(flag))));
    }
    doors
}

/// Shows the demands for a beaten planet. The target key moves among them, since the arrows fly the ship.
fn show_demands(ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>) -> Option<Command> {
    let width = if ui.max_rect().height() < 480.0 { 256.0 } else { 300.0 };
    let room = Rect::from_center_size(ui.max_rect().center() + vec2(0.0, 24.0), vec2(width, 200.0));
    // The words are on a pane, since the planet behind them may be of any colour.
    let heading = pane(ui, "terms", room.translate(vec2(0.0, -16.0)), |ui| {
        widgets::centred(ui, shell.text.get("space-beaten"), theme::bold(22.0), GOOD);
        if let Some(Err(why)) = view.tribute {
            widgets::centred(ui, words::of(&shell.text, "defiance", why), theme::reading(16.0), INK);
        }
    });
    let mut ui = widgets::region(ui, "demands", room.with_min_y(heading.bottom() + 6.0), Layout::default());
    let doors = demands(&shell.text, view);
    // Handing a planet over cannot be undone, so only tribute is ever selected by default. The selection is reset when
    // the list changes.
    let count = doors.len().max(1);
    let tribute = view.tribute.and_then(Result::ok);
    let id = ui.scope_id().with((view.here.0, view.here.1, count, tribute.is_some()));
    let chosen = ui.data_mut(|data| {
        let chosen = data.get_temp_mut_or_insert_with(id, || tribute.map(|_| 0));
        if shell.input.pressed(&actions::TARGET) {
            *chosen = Some(chosen.map_or(0, |chosen: usize| (chosen + 1) % count));
        }
        *chosen
    });
    let accepted =
        chosen.and_then(|chosen| doors.get(chosen)).filter(|_| shell.input.pressed(&actions::ACCEPT));
    let accepted = accepted.map(|(_, demand)| demand.clone());
    let next = chosen.map_or(0, |chosen| (chosen + 1) % count);
    let keyed = doors.into_iter().enumerate().map(|(at, (button, demand))| {
        let key = match at {
            _ if chosen == Some(at) => shell.input.prompt(&actions::ACCEPT),
            _ if at == next => shell.input.prompt(&actions::TARGET),
            _ => "",
        };
        (button.key(key).primary(chosen == Some(at)).default_focus(false), demand)
    });
    let demand = widgets::doors(&mut ui, keyed.collect()).or(accepted)?;
    ui.data_mut(|data| data.remove_temp::<Option<usize>>(id));
    Some(demand)
}

#[derive(Default)]
pub(crate) struct Orbit {
    effects: Effects,
}

impl Orbit {
    pub(crate) fn react(&mut self, event: &Event, view: &PlayerView<'_>) {
        let Some(assault) = view.assault else { return };
        let effects = &mut self.effects;
        match *event {
            Event::BombLanded { bomb, at, .. } => effects.explode(
                at,
                if bomb == Bomb::Conventional { 45.0 } else { 150.0 },
                scene::colour_of(bomb),
            ),
            Event::SiteDestroyed { at, .. } => {
                effects.explode(at, 80.0, FLAME);
                effects.motes.throw(at, SHARDS, look::STEEL);
            }
            Event::ShotDown(at) => effects.motes.throw(at, SPARKS, AMBER),
            Event::Stunned => effects.marks.add(Kind::Implosion(90.0), assault.ship(), sites::ION, 0.8),
            Event::Flight(FlightEvent::ShipStruck {
                ship: ShipId::PLAYER, layer, points: 10.0.., ..
            }) => effects.marks.add(Kind::Shock(55.0), assault.ship(), look::of_layer(layer), 0.5),
            _ => {}
        }
    }

    /// Shows the assault. The planet is in the middle of the screen, since the mouse steers relative to the middle.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        field: &Response,
        shell: &Shell,
        view: &PlayerView<'_>,
        ink: Ink,
        radio: &mut Radio,
    ) -> Option<Command> {
        let assault = view.assault?;
        let whole = ui.max_rect();
        let zoom = whole.size().min_elem() / 2.0 / REACH;
        let canvas = Canvas::new(&ui.painter().with_clip_rect(whole), ink, Vec2::ZERO, whole.center(), zoom);
        let now = if shell.comfort().is_still { 0.0 } else { assault.ticks() as f32 * TICK_SECONDS };
        crate::scenery::sky::paint(&canvas, view, Vec2::from_angle(assault.angle()) * 300.0, Vec2::ZERO, now);
        scene::paint(&canvas, view, assault, now);
        self.effects.paint_above(&canvas, &view.sensors, 0.0, shell.dt);
        let picked = picking::pick(&canvas, field, &shell.text, view, assault);
        if picked.is_some() {
            widgets::cue(ui.ctx(), widgets::Cue::Move);
        }
        show_panes(ui, shell, view, assault, ink, radio).or(picked.map(aim_at))
    }
}

fn show_panes(
    ui: &mut Ui,
    shell: &Shell,
    view: &PlayerView<'_>,
    assault: &Assault,
    ink: Ink,
    radio: &mut Radio,
) -> Option<Command> {
    let text = &shell.text;
    let whole = ui.max_rect();
    let screen = whole.shrink(8.0);
    let small = whole.width() < 900.0 || whole.height() < 560.0;
    let width = if small { (screen.width() / 2.0 - 3.0).min(180.0) } else { 224.0 };
    let left = screen.with_max_x(screen.left() + width);
    let right = screen.with_min_x(screen.right() - width);
    let mut command = None;
    let below = |above: Rect, side: Rect| side.with_min_y(above.bottom() + 8.0);
    let toll = pane(ui, "toll", left, |ui| show_consequences(ui, text, view, assault));
    pane(ui, "targets", below(toll, left), |ui| command = show_targets(ui, shell, view, assault, small));
    let status = pane(ui, "status", right, |ui| panes::show_layers(ui, text, view));
    pane(ui, "bombs", below(status, right), |ui| {
        command = show_bombs(ui, shell, view, assault).or(command.take())
    });

    if view.sector.planet.is_beaten() {
        command = show_demands(ui, shell, view).or(command);
    } else if view.sensors.threats().next().is_some() {
        ui.painter().text(
            whole.center(),
            egui::Align2::CENTER_CENTER,
            text.get("space-warships-near"),
            theme::bold(20.0),
            ink.line(HOSTILE),
        );
    }

    let (rest, buttons) = screen.split_top_bottom_at_y(screen.bottom() - CONTROL);
    let mut leaves = shell.input.pressed(&actions::WARP);
    let mut corner = if small { rest } else { screen.with_max_x(screen.left() + 330.0) };
    if shell.input.is_touch() {
        let thumbs = thumbs::show(ui, shell, view, screen);
        corner = if screen.width() < 600.0 {
            screen.with_max_y(thumbs.top() - 8.0)
        } else {
            screen.with_max_x(thumbs.left().min(330.0) - 8.0)
        };
    } else {
        let away = Button::new(text.get("space-break-off")).key(shell.input.prompt(&actions::WARP));
        leaves |=
            widgets::region(ui, "buttons", buttons, Layout::right_to_left(Align::Center)).add(away).clicked();
    }
    let hint = actions::with_controls(shell, shell.for_device("space-orbit-hint"));
    let written = on_glass(
        &mut widgets::region(ui, "hint", corner, Layout::bottom_up(Align::Min)),
        text.say(&hint),
        theme::reading(16.0),
        DIM,
    );
    radio.show(ui, corner.with_max_y(written.rect.top() - 8.0), shell.dt);
    command.or(leaves.then_some(Command::Leave(true)))
}
