//! The galaxy map, on which a goal for the autopilot is chosen.

mod borders;
mod card;
mod chart;
mod powers;

use arcade_ui::Shell;
use arcade_ui::theme::{self, CONTROL, DIM};
use arcade_ui::widgets::{self, Button, Cue};
use egui::{Align, Layout, Rect, ScrollArea, Sense, Ui};
use sim::Vec2;
use space_rules::{Goal, SECTOR_REACH, Space, Square};

use crate::actions;
use crate::look::{Ink, PALETTE};
use crate::view::Canvas;
use crate::view::canvas::deep;

const SIDE: f32 = 2.0 * SECTOR_REACH;
/// Sides of a sector on the screen, in points.
const FIRST_SIZE: f32 = 82.0;
const LARGEST_SIZE: f32 = 420.0;
/// A click this near a port, in points, means the port. Planet and station are told apart once zoomed in.
const SNAP: f32 = 14.0;

pub(crate) enum Leave {
    Back,
    Fly(Goal),
}

/// Where to dock in a sector, as far as the player knows.
pub(crate) fn berth_of(space: &Space, square: Square) -> Vec2 {
    let is_owned = space
        .captain()
        .knowledge
        .bulletin(square)
        .is_some_and(|known| known.owner != space_rules::FactionId::FREE);
    if is_owned { space.galaxy()[square].station() } else { space.galaxy()[square].planet.position }
}

pub(crate) struct Map {
    /// The side panel lists the factions in place of the chosen sector.
    shows_powers: bool,
    chosen: Option<Goal>,
    centre: Vec2,
    sector_size: f32,
}

impl Map {
    pub(crate) fn new(space: &Space) -> Self {
        Self {
            shows_powers: false,
            chosen: None,
            centre: chart::point_of(Goal { sector: space.scene().square, at: Vec2::ZERO }),
            sector_size: FIRST_SIZE,
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &Shell, space: &Space, ink: Ink) -> Option<Leave> {
        let (screen, text) = (ui.max_rect(), &shell.text);
        self.shows_powers ^= shell.input.pressed(&actions::TARGET);
        let (chart, side) = if screen.width() < screen.height() {
            screen.split_top_bottom_at_y(screen.bottom() - (screen.height() / 2.0).min(440.0))
        } else {
            screen.split_left_right_at_x(screen.right() - (screen.width() * 0.45).min(384.0))
        };
        // The arrow keys choose a sector here.
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        self.show_chart(ui, chart, shell, space, ink);

        ui.painter().rect_filled(side, 0.0, PALETTE.panel);
        let (above, buttons) = side.shrink(16.0).split_top_bottom_at_y(side.bottom() - 24.0 - 2.0 * CONTROL);
        self.show_side(
            &mut widgets::region(ui, "card", above.with_max_y(above.bottom() - 8.0), Layout::default()),
            shell,
            space,
        );
        let (confirm, unchosen) = (shell.input.prompt(&actions::CONFIRM), self.chosen.is_none());
        let fly = Button::new(text.get("space-fly-there"))
            .disabled_because(unchosen.then(|| text.get("space-choose-first")));
        let back = Button::new(text.get(if space.galaxy().tick == 0 {
            "space-launch"
        } else if space.visit().is_some() {
            "back"
        } else {
            "space-back-to-flight"
        }));
        let (fly, back) = if unchosen {
            (fly, back.key(confirm).primary(true))
        } else {
            (fly.key(confirm).primary(true), back.key(shell.input.prompt(&actions::MAP)))
        };
        let doors = vec![(fly.default_focus(false), true), (back.default_focus(false), false)];
        let clicked =
            widgets::doors(&mut widgets::region(ui, "buttons", buttons, Layout::top_down(Align::Min)), doors);
        match clicked.or(shell.input.pressed(&actions::CONFIRM).then_some(true)) {
            Some(true) => Some(self.chosen.map_or(Leave::Back, Leave::Fly)),
            Some(false) => Some(Leave::Back),
            None => {
                (widgets::backing_out(ui, shell) || shell.input.pressed(&actions::MAP)).then_some(Leave::Back)
            }
        }
    }

    fn show_side(&mut self, ui: &mut Ui, shell: &Shell, space: &Space) {
        let text = &shell.text;
        let tabs = [(false, "space-sector"), (true, "space-factions")].map(|(powers, key)| {
            (
                powers,
                if powers == self.shows_powers {
                    Button::new(text.get(key))
                } else {
                    Button::new(text.get(key)).key(shell.input.prompt(&actions::TARGET))
                },
            )
        });
        self.shows_powers =
            widgets::choice(ui, Some(self.shows_powers), tabs.into()).unwrap_or(self.shows_powers);
        // Enter flies, so no tab may keep the focus.
        ui.memory_mut(|memory| memory.focused().into_iter().for_each(|id| memory.surrender_focus(id)));
        ScrollArea::vertical().id_salt(self.shows_powers).show(ui, |ui| {
            if self.shows_powers {
                return powers::show(ui, text, space);
            }
            if self.chosen.is_none() {
                widgets::paragraph(ui, text.get("space-map-hint"), theme::reading(16.0), DIM);
            }
            card::show(ui, text, space, self.chosen.map_or(space.scene().square, |goal| goal.sector));
        });
    }

    fn show_chart(&mut self, ui: &Ui, rect: Rect, shell: &Shell, space: &Space, ink: Ink) {
        let response = ui.interact(rect, ui.scope_id().with("chart"), Sense::CLICK | Sense::DRAG);
        widgets::name(&response, &shell.text.get("space-map"));
        let sectors = f32::from(space.galaxy().size);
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
        self.step_by_keys(ui, shell, space);
        let (middle, slack) = (
            (sectors - 1.0) * SIDE / 2.0,
            (sectors * SIDE / 2.0 - deep(rect.size() / 2.0 - egui::Vec2::splat(16.0)) / zoom).max(Vec2::ZERO),
        );
        self.centre = self.centre.clamp(middle - slack, middle + slack);

        let canvas = Canvas::new(&ui.painter().with_clip_rect(rect), ink, self.centre, rect.center(), zoom);
        canvas.painter.rect_filled(rect, 0.0, ink.ground());
        if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.clicked()) {
            self.choose(ui, space, canvas.world(pointer), SNAP / zoom);
        }
        chart::paint(&canvas, space, self.chosen);
    }

    fn choose(&mut self, ui: &Ui, space: &Space, point: Vec2, snap: f32) {
        let place = (point / SIDE).round();
        let (sector, at) = (Square(place.x as i16, place.y as i16), point - place * SIDE);
        if space.galaxy().contains(sector) {
            let (berth, planet) = (berth_of(space, sector), space.galaxy()[sector].planet.position);
            let is_planet = at.distance(planet) < snap
                && snap < SECTOR_REACH / 4.0
                && at.distance(planet) < at.distance(berth);
            let at = if is_planet {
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

    fn step_by_keys(&mut self, ui: &Ui, shell: &Shell, space: &Space) {
        let steps = [
            (&actions::THRUST, Vec2::NEG_Y),
            (&actions::BRAKE, Vec2::Y),
            (&actions::LEFT, Vec2::NEG_X),
            (&actions::RIGHT, Vec2::X),
        ];
        for &press in shell.input.presses() {
            if let Some((_, step)) = steps.into_iter().find(|(action, _)| shell.input.means(press, action)) {
                let sector = self.chosen.map_or(space.scene().square, |goal| goal.sector);
                self.centre = chart::point_of(Goal { sector, at: step * SIDE });
                self.choose(ui, space, self.centre, SIDE);
            }
        }
    }
}
