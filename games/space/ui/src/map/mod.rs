//! The galaxy map, on which a goal for the autopilot is chosen.

mod card;
mod chart;
mod lanes;
mod log;
mod powers;
mod shocks;
mod talk;
mod territory;
mod tokens;
mod word;

use arcade_ui::Shell;
use arcade_ui::theme::{self, CONTROL, DIM};
use arcade_ui::widgets::{self, Button, Cue};
use egui::{Align, Layout, Rect, Sense, Ui};
use sim::Vec2;
use space_player::{Command, Goal, PlayerView, SECTOR_REACH, Square};

use crate::actions;
use crate::look::{Ink, PALETTE};
use crate::scenery::Canvas;
use crate::scenery::canvas::deep;

use territory::Territories;

const SIDE: f32 = 2.0 * SECTOR_REACH;
/// The side of a sector on the screen, in points: at first, and at the greatest zoom.
const FIRST_SIZE: f32 = 82.0;
const LARGEST_SIZE: f32 = 420.0;
/// A click this near a port, in points, means the port. Planet and station are told apart once zoomed in.
const SNAP: f32 = 14.0;
/// The time that the longest report's route takes to be drawn.
const CHAIN_SECONDS: f32 = 8.0;

pub(crate) enum Leave {
    Back,
    Fly(Goal),
    Journal(Option<space_player::Id>),
    /// A command given in the log. The map stays open.
    Do(Command),
}

/// What the side panel shows.
#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Sector,
    Factions,
    Log,
    /// How far word has spread, with the index of the chosen deed.
    Word(usize),
    /// Who has heard a tip, with the tip's index.
    Tip(usize),
    /// Who has heard a story's word, with its index.
    Talk(usize),
    /// A report's route, with the report's index in the evidence and the time when it was opened.
    Chain(usize, f64),
}

pub(crate) struct Map {
    panel: Panel,
    chosen: Option<Goal>,
    centre: Vec2,
    sector_size: f32,
    territories: Territories,
}

impl Map {
    pub(crate) fn new(view: &PlayerView<'_>) -> Self {
        Self {
            panel: Panel::Sector,
            chosen: None,
            centre: chart::point_of(Goal { sector: view.here, at: Vec2::ZERO }),
            sector_size: FIRST_SIZE,
            territories: Territories::of(view),
        }
    }

    pub(crate) fn at_log(view: &PlayerView<'_>) -> Self {
        Self { panel: Panel::Log, ..Self::new(view) }
    }

    /// A map that opens on the evidence for the last verdict on the player.
    pub(crate) fn tracing(view: &PlayerView<'_>, shell: &Shell) -> Self {
        Self { panel: Panel::Chain(0, shell.now), ..Self::new(view) }
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        view: &PlayerView<'_>,
        ink: Ink,
    ) -> Option<Leave> {
        let screen = ui.max_rect();
        let text = &shell.text;
        let (chart, side) = if screen.width() < screen.height() {
            screen.split_top_bottom_at_y(screen.bottom() - (screen.height() / 2.0).min(440.0))
        } else {
            screen.split_left_right_at_x(screen.right() - (screen.width() * 0.55).min(384.0))
        };
        // On the sector tab the arrows choose a sector and Enter flies there. On other tabs they work the buttons.
        let is_choosing = self.panel == Panel::Sector;
        if is_choosing {
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
            self.step_by_keys(ui, shell, view);
        }
        self.show_chart(ui, chart, shell, view, ink);

        ui.painter().rect_filled(side, 0.0, PALETTE.panel);
        let (above, buttons) = side.shrink(16.0).split_top_bottom_at_y(side.bottom() - 24.0 - 2.0 * CONTROL);
        let from_side = self.show_side(
            &mut widgets::region(ui, "card", above.with_max_y(above.bottom() - 8.0), Layout::default()),
            shell,
            view,
        );
        let confirm = shell.input.prompt(&actions::CONFIRM);
        let unchosen = self.chosen.is_none();
        let fly = Button::new(text.get("space-fly-there"))
            .disabled_because(unchosen.then(|| text.get("space-choose-first")));
        let back = Button::new(text.get(if view.tick == 0 {
            "space-launch"
        } else if view.visit.is_some() {
            "back"
        } else {
            "space-back-to-flight"
        }));
        let (fly, back) = if unchosen {
            (fly, back.key(confirm).primary(true))
        } else {
            (fly.key(confirm).primary(true), back.key(shell.input.prompt(&actions::MAP)))
        };
        let doors = vec![
            (fly.default_focus(!is_choosing && !unchosen), true),
            (back.default_focus(!is_choosing && unchosen), false),
        ];
        let clicked =
            widgets::doors(&mut widgets::region(ui, "buttons", buttons, Layout::top_down(Align::Min)), doors);
        if from_side.is_some() {
            return from_side;
        }
        match clicked.or((is_choosing && shell.input.pressed(&actions::CONFIRM)).then_some(true)) {
            Some(true) => Some(self.chosen.map_or(Leave::Back, Leave::Fly)),
            Some(false) => Some(Leave::Back),
            None => {
                (widgets::backing_out(ui, shell) || shell.input.pressed(&actions::MAP)).then_some(Leave::Back)
            }
        }
    }

    fn show_tabs(&mut self, ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>) {
        let word = if !talk::live(view).is_empty() {
            Panel::Talk(0)
        } else if view.captain.knowledge().tips().all().is_empty() {
            Panel::Word(0)
        } else {
            Panel::Tip(0)
        };
        let panels = [Panel::Sector, Panel::Factions, word, Panel::Log];
        let current = match self.panel {
            Panel::Sector => 0,
            Panel::Factions => 1,
            Panel::Word(_) | Panel::Tip(_) | Panel::Talk(_) | Panel::Chain(..) => 2,
            Panel::Log => 3,
        };
        let next = (current + 1) % panels.len();
        let tabs = ["space-sector", "space-factions", "space-word", "space-log"].into_iter().enumerate().map(
            |(at, key)| {
                let button = Button::new(shell.text.get(key)).font(theme::bold(16.0));
                (
                    at,
                    if at == next && at > 1 {
                        button.key(shell.input.prompt(&actions::TARGET))
                    } else {
                        button
                    },
                )
            },
        );
        let chosen = widgets::choice(ui, Some(current), tabs.collect())
            .or(shell.input.pressed(&actions::TARGET).then_some(next));
        if let Some(at) = chosen {
            self.panel = panels[at];
            ui.ctx().request_repaint();
        }
    }

    fn show_side(&mut self, ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>) -> Option<Leave> {
        let mut leave = None;
        let text = &shell.text;
        let last = view.captain.verdict();
        self.show_tabs(ui, shell, view);
        let far = self.chosen.map_or(view.here, |goal| goal.sector);
        // The tips and the deeds share a list, which keeps its place when the choice moves from one to the other.
        let list = std::mem::discriminant(if matches!(self.panel, Panel::Tip(_) | Panel::Talk(_)) {
            &Panel::Word(0)
        } else {
            &self.panel
        });
        let mut traces = shell.input.pressed(&actions::WHY);
        widgets::scrolled(ui, list, |ui| match (&mut self.panel, last) {
            (Panel::Log, _) => match log::show(ui, shell, view, far) {
                Some(log::Choice::Show(goal)) => leave = Some(Leave::Fly(goal)),
                Some(log::Choice::Journal(at)) => leave = Some(Leave::Journal(at)),
                Some(log::Choice::Do(command)) => leave = Some(Leave::Do(command)),
                None => {}
            },
            (Panel::Factions, _) => powers::show(ui, text, view),
            (Panel::Chain(chosen, opened), Some(last)) => {
                if let Some(other) = word::show_chain(ui, text, view, last, *chosen) {
                    *chosen = other;
                    *opened = shell.now;
                }
            }
            (panel @ (Panel::Word(_) | Panel::Tip(_) | Panel::Talk(_) | Panel::Chain(..)), _) => {
                let why =
                    Button::new(text.get("space-how-did-they-know")).key(shell.input.prompt(&actions::WHY));
                traces |= last.is_some() && ui.add(why.wide()).clicked();
                let tip = if let Panel::Tip(at) = *panel { Some(at) } else { None };
                let deed = if let Panel::Word(at) = *panel { Some(at) } else { None };
                let told = if let Panel::Talk(at) = *panel { Some(at) } else { None };
                let told = talk::show(ui, text, view, told).map(Panel::Talk);
                let tip = shocks::show(ui, text, view, tip).map(Panel::Tip).or(told);
                if let Some(chosen) = word::show_deeds(ui, text, view, deed).map(Panel::Word).or(tip) {
                    *panel = chosen;
                    ui.ctx().request_repaint();
                }
            }
            (Panel::Sector, _) => {
                if self.chosen.is_none() {
                    widgets::paragraph(
                        ui,
                        text.say(&shell.for_device("space-map-hint")),
                        theme::reading(16.0),
                        DIM,
                    );
                }
                card::show(ui, text, view, self.chosen.map_or(view.here, |goal| goal.sector));
                ui.add_space(8.0);
                lanes::show_legend(ui, text);
            }
        });
        if traces && last.is_some() {
            self.panel = Panel::Chain(0, shell.now);
        }
        if self.panel == Panel::Sector
            && let Some(id) = ui.memory(|memory| memory.focused())
        {
            ui.memory_mut(|memory| memory.surrender_focus(id));
        }
        leave
    }

    fn show_chart(&mut self, ui: &Ui, rect: Rect, shell: &Shell, view: &PlayerView<'_>, ink: Ink) {
        let response = ui.interact(rect, ui.scope_id().with("chart"), Sense::CLICK | Sense::DRAG);
        widgets::name(&response, &shell.text.get("space-map"));
        let sectors = f32::from(view.chart.extent.size);
        let whole = ((rect.size().min_elem() - 32.0) / sectors).min(LARGEST_SIZE);
        let factor = if response.hovered() || ui.input(|input| input.smooth_scroll_delta().y == 0.0) {
            actions::zoom_factor(ui, shell)
        } else {
            1.0
        };
        self.sector_size = (self.sector_size * factor).clamp(whole, LARGEST_SIZE);
        if factor != 1.0 {
            ui.ctx().request_repaint();
        }
        let zoom = self.sector_size / SIDE;
        self.centre -= deep(response.drag_delta()) / zoom;
        let middle = (sectors - 1.0) * SIDE / 2.0;
        let slack =
            (sectors * SIDE / 2.0 - deep(rect.size() / 2.0 - egui::Vec2::splat(16.0)) / zoom).max(Vec2::ZERO);
        self.centre = self.centre.clamp(middle - slack, middle + slack);

        let canvas = Canvas::new(&ui.painter().with_clip_rect(rect), ink, self.centre, rect.center(), zoom);

        if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.clicked()) {
            self.choose(ui, view, canvas.world(pointer), SNAP / zoom);
        }
        self.paint_chart(&canvas, shell, view);
    }

    fn paint_chart(&self, canvas: &Canvas, shell: &Shell, view: &PlayerView<'_>) {
        let squares = chart::squares_in_view(canvas, view);
        let goal = self.chosen.or(view.goal);
        chart::paint_ground(canvas, view);
        self.territories.paint(canvas, view.chart.seed);
        for layer in [lanes::paint, chart::paint_star, tokens::paint] {
            for &square in &squares {
                layer(canvas, view, square);
            }
        }
        let clock = (!shell.comfort().is_still).then_some((shell.now % 3600.0) as f32);
        let mut moves = match self.panel {
            Panel::Word(chosen) => word::paint_spread(canvas, view, chosen, clock),
            Panel::Chain(..) => false,
            Panel::Talk(chosen) => {
                talk::paint_spread(canvas, view, chosen);
                false
            }
            Panel::Tip(chosen) => {
                shocks::paint_spread(canvas, view, chosen);
                false
            }
            _ => clock.is_some_and(|now| lanes::paint_news(canvas, view, now)),
        };
        if self.panel == Panel::Sector {
            shocks::paint_marks(canvas, view);
        }
        let mut foremost: Vec<Square> = goal.map(|goal| goal.sector).into_iter().chain([view.here]).collect();
        foremost.dedup();
        chart::paint_names(canvas, view, &foremost, &squares);
        chart::paint_course(canvas, view, goal);
        log::paint_marks(canvas, view);
        word::paint_standings(canvas, view);
        if let (Panel::Chain(chosen, opened), Some(last)) = (self.panel, view.captain.verdict()) {
            let seconds = (shell.now - opened) as f32;
            if let Some(report) = last.evidence.get(chosen) {
                word::paint_chain(canvas, view, report, seconds);
            }
            moves = seconds < CHAIN_SECONDS;
        }
        if moves {
            canvas.painter.ctx().request_repaint();
        }
    }

    fn choose(&mut self, ui: &Ui, view: &PlayerView<'_>, point: Vec2, snap: f32) {
        let sector = chart::square_at(point);
        let at = point - chart::point_of(Goal { sector, at: Vec2::ZERO });
        if view.chart.extent.contains(sector) {
            let berth = view.berth_of(sector);
            let planet = view.chart[sector].planet.position();
            let is_planet = at.distance(planet) < snap
                && snap < SECTOR_REACH / 4.0
                && at.distance(planet) < at.distance(berth);
            // A key, which snaps from far off, always means the port.
            let lead = view
                .captain
                .lead_in(sector)
                .filter(|lead| lead.is_open(view.now, view.content) && snap < SECTOR_REACH);
            let at =
                if let Some(lead) = lead.filter(|lead| at.distance(lead.at) < snap.min(at.distance(berth))) {
                    lead.at
                } else if is_planet {
                    planet
                } else if at.distance(berth) < 1.5 * snap {
                    berth
                } else {
                    at
                };
            self.chosen = Some(Goal { sector, at });
            widgets::cue(ui.ctx(), Cue::Move);
        }
    }

    fn step_by_keys(&mut self, ui: &Ui, shell: &Shell, view: &PlayerView<'_>) {
        let steps = actions::MAP_STEPS.iter().zip([Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X]);
        for &press in shell.input.presses() {
            if let Some((_, step)) = steps.clone().find(|(action, _)| shell.input.means(press, action)) {
                let sector = self.chosen.map_or(view.here, |goal| goal.sector);
                self.centre = chart::point_of(Goal { sector, at: step * SIDE });
                self.choose(ui, view, self.centre, SIDE);
            }
        }
    }
}
