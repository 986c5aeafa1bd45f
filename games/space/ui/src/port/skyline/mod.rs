//! The picture of a port: its sky or its window, its town, and a building behind each tab.

mod buildings;
mod land;

use arcade_ui::theme::{mix, rgb};
use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};
use sim::Random;
use space_player::{Berth, PlayerView, Race};

use crate::look::{self, AMBER, FLAME, PALETTE};
pub(super) use buildings::{Building, Purpose};

/// A till of this many credits is that of the richest kind of port.
const RICH_CREDITS: f32 = 400_000.0;
const NAMES_WIDTH: f32 = 340.0;

/// All that the picture is drawn from.
struct Scene<'a> {
    painter: Painter,
    rect: Rect,
    view: &'a PlayerView<'a>,
    flag: Color32,
    race: Race,
    /// These two run from 0 to 1.
    wealth: f32,
    damage: f32,
}

impl Scene<'_> {
    /// The same for a port at every visit, and different for each `purpose`.
    fn dice(&self, purpose: u64) -> Random {
        Random::new(
            self.view.chart.seed
                ^ (self.view.chart.extent.place_of(self.view.here) as u64) << 8
                ^ purpose << 40,
        )
    }

    fn is_deserted(&self) -> bool {
        self.view.visit != Some(Berth::Station) && self.view.sector.planet.population() == 0
    }

    /// Darkens a strip at the top, on which words are written. It is `left` and `right` as dark at its two ends.
    fn shade(&self, strip: Rect, [left, right]: [f32; 2]) {
        let dark = |share: f32| PALETTE.ground.gamma_multiply(0.75 * share);
        let (words, fringe) = strip.split_top_bottom_at_y(strip.top() + 48.0);
        self.wash(words, [left, right, right, left].map(dark));
        self.wash(fringe, [left, right, 0.0, 0.0].map(dark));
    }

    /// A point that is `up` of the picture's height above its foot.
    fn at(&self, x: f32, up: f32) -> Pos2 {
        pos2(x, self.rect.bottom() - up * self.rect.height())
    }

    fn plate(&self, corners: Vec<Pos2>, colour: Color32) {
        self.painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }

    fn block(&self, left: f32, width: f32, [low, high]: [f32; 2], colour: Color32) {
        self.painter.rect_filled(
            Rect::from_two_pos(self.at(left, low), self.at(left + width, high)),
            0.0,
            colour,
        );
    }

    fn line(&self, points: Vec<Pos2>, width: f32, colour: Color32) {
        self.painter.line(points, Stroke::new(width, colour));
    }

    /// Half an ellipse that stands on `foot`.
    fn dome(&self, foot: Pos2, radii: egui::Vec2, colour: Color32) {
        let arc = (0..=12u8).map(|step| {
            foot + egui::Vec2::angled(std::f32::consts::PI * (1.0 + f32::from(step) / 12.0)) * radii
        });
        self.plate(arc.collect(), colour);
    }

    /// Colours the corners clockwise from the upper left.
    fn wash(&self, rect: Rect, colours: [Color32; 4]) {
        let mut mesh = Mesh::default();
        for (corner, colour) in [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()]
            .into_iter()
            .zip(colours)
        {
            mesh.colored_vertex(corner, colour);
        }
        mesh.add_triangle(0, 1, 2);
        mesh.add_triangle(0, 2, 3);
        self.painter.add(mesh);
    }

    fn smoke(&self, from: Pos2, colour: Color32) {
        let unit = self.rect.height() / 40.0;
        for puff in 1..6u8 {
            let along = f32::from(puff);
            self.painter.circle_filled(
                from + vec2(0.5 * along * along, -2.2 * along) * unit,
                (0.7 + 0.5 * along) * unit,
                colour.gamma_multiply(0.55 - 0.08 * along),
            );
        }
    }

    /// Fires for bombed works, a haze for fallout or plague, and tracers for a siege.
    fn paint_wounds(&self) {
        let mut random = self.dice(3);
        for _ in 0..(self.damage * 14.0).ceil() as u32 {
            let fire =
                self.at(random.between(self.rect.left(), self.rect.right()), random.between(0.3, 0.45));
            self.smoke(fire, rgb(0x15151A));
            self.painter.circle_filled(fire, 7.0, FLAME.gamma_multiply(0.35));
            self.painter.circle_filled(fire, 3.0, FLAME);
        }
        let plight = self.view.sector.planet.plight();
        for (share, haze) in [(plight.fallout / 900.0, rgb(0x6FA8FF)), (plight.plague, rgb(0xB6E04A))] {
            let thick = haze.gamma_multiply(share.min(0.4));
            self.wash(self.rect, [Color32::TRANSPARENT, Color32::TRANSPARENT, thick, thick]);
        }
        let bulletin =
            self.view.port.as_ref().and_then(|port| port.viewpoint.knowledge.bulletin(self.view.here));
        for _ in (0..9).filter(|_| bulletin.is_some_and(|known| known.besieger.is_some())) {
            let from = self.at(random.between(self.rect.left(), self.rect.right()), random.between(0.7, 1.0));
            self.line(vec![from, from + vec2(-14.0, 22.0)], 1.5, look::HOSTILE);
        }
    }

    /// The quay, with lamps and people by the port's wealth.
    fn paint_quay(&self, top: f32) {
        self.block(self.rect.left(), self.rect.width(), [0.0, top], mix(PALETTE.panel, self.flag, 0.06));
        self.line(
            vec![self.at(self.rect.left(), top), self.at(self.rect.right(), top)],
            1.5,
            self.flag.gamma_multiply(0.6),
        );
        let mut random = self.dice(4);
        let is_shut = self.view.sector.planet.is_quarantined() || self.is_deserted();
        for _ in 0..if is_shut { 0 } else { (self.rect.width() / 90.0 * (0.4 + 2.0 * self.wealth)) as u32 } {
            let foot = self.at(random.between(self.rect.left(), self.rect.right()), top);
            let tall = self.rect.height() * random.between(0.045, 0.06);
            self.line(
                vec![foot, foot - vec2(0.0, tall)],
                3.0,
                mix(PALETTE.ground, self.flag, random.between(0.1, 0.7)),
            );
            self.painter.circle_filled(foot - vec2(0.0, tall + 1.5), 1.8, mix(AMBER, PALETTE.ground, 0.4));
        }
    }
}

/// `street` is the height in points of the quay, on which the buildings stand.
pub(super) fn paint(ui: &Ui, rect: Rect, view: &PlayerView<'_>, street: f32, town: &[Building]) {
    let works = view.sector.planet.works();
    let clerk = view.port.as_ref().and_then(|port| port.patrons.first());
    let scene = Scene {
        painter: ui.painter().with_clip_rect(rect),
        rect,
        view,
        flag: look::of_faction(view.chart, view.sector.owner),
        race: clerk
            .map(|clerk| clerk.who.race)
            .or(view.chart.atlas.creed(view.sector.owner).race)
            .unwrap_or_default(),
        wealth: clerk.map_or(0.3, |clerk| (clerk.wealth as f32 / RICH_CREDITS).sqrt().min(1.0)),
        damage: works.iter().map(|built| 1.0 - built.share_left()).sum::<f32>() / works.len().max(1) as f32,
    };
    let ground = street / rect.height();
    if view.visit == Some(Berth::Station) {
        land::paint_hall(&scene, ground);
    } else {
        land::paint_world(&scene, ground);
    }
    for building in town.iter().filter(|_| !scene.is_deserted()) {
        buildings::paint(&scene, building, ground);
    }
    scene.paint_wounds();
    scene.paint_quay(ground);
    // The names and the purse are written over the two ends.
    let top = rect.with_max_y(rect.top() + 72.0);
    if rect.width() < 2.0 * NAMES_WIDTH {
        scene.shade(top, [1.0, 1.0]);
    } else {
        scene.shade(top.with_max_x(rect.left() + NAMES_WIDTH), [1.2, 0.0]);
        scene.shade(top.with_min_x(rect.right() - 0.6 * NAMES_WIDTH), [0.0, 1.2]);
    }
}
