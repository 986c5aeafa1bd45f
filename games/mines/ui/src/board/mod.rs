//! Draws a board. The cost of a frame follows what is in view, never the size of the board.

mod atlas;
mod classic;
mod effects;
mod lens;
pub(crate) mod notes;
mod overview;
mod raster;
mod tiles;

use arcade_ui::Shell;
use egui::{Color32, Painter, Rect, Stroke, StrokeKind};
use mines_rules::{Cell, Event, Face, Mines, Status};

use atlas::Atlas;
use effects::Effects;
pub(crate) use lens::Lens;
use overview::Overview;
use tiles::{Look, Tile};

/// How brightly the opposite edges are repeated around a board that wraps.
const ECHO_LIGHT: f32 = 0.55;

/// What the player is pointing at, and how they like the board.
#[derive(Default)]
pub(crate) struct Marks {
    pub hovered: Option<Cell>,
    /// Cells that a mouse button is held on. The hidden ones are drawn pressed in.
    pub pressed: Vec<Cell>,
    /// The board is drawn in the classic skin, which has no effects.
    pub is_classic: bool,
}

#[derive(Default)]
pub(crate) struct Board {
    atlas: Option<Atlas>,
    overview: Overview,
    effects: Effects,
    /// The shell's count of graphics losses when the textures were made.
    graphics_losses: u32,
}

impl Board {
    /// Call right after each move, while [`Mines::changed`] still describes that move.
    pub(crate) fn react(&mut self, event: Event, game: &Mines, lens: &Lens, now: f64) {
        match event {
            Event::Lost { .. } => self.overview = Overview::default(),
            _ => self.overview.forget(game.changed()),
        }
        if lens.shows_tiles() {
            self.effects.react(event, game, lens, now);
        }
    }

    /// Drops the cached overview and the effects. Call when the game has changed other than by a move.
    pub(crate) fn forget(&mut self) {
        (self.overview, self.effects) = Default::default();
    }

    /// Returns whether a mine exploded in this frame, in the chain of explosions after a loss.
    pub(crate) fn paint(
        &mut self,
        painter: &Painter,
        game: &Mines,
        lens: &Lens,
        marks: &Marks,
        shell: &Shell,
    ) -> bool {
        let painter = painter.with_clip_rect(lens.viewport);
        if std::mem::replace(&mut self.graphics_losses, shell.graphics_losses) != shell.graphics_losses {
            (self.atlas, self.overview) = Default::default();
        }
        if shell.comfort().is_still || marks.is_classic {
            self.effects = Effects::default();
        }
        self.overview.drop_unused();
        let edge = Stroke::new(3.0, Color32::from_black_alpha(170));
        if lens.shape().has_square_cells() && game.layout().is_none_or(|layout| !layout.has_givens()) {
            painter.rect_stroke(lens.frame(), 2.0, edge, StrokeKind::Outside);
        }
        let mut exploded = false;
        if lens.shows_tiles() {
            let variant = game.size().variant();
            let look = Look {
                side: lens.cell_pixels(),
                variant,
                is_classic: marks.is_classic && variant.shape.has_square_cells(),
            };
            self.atlas.take_if(|atlas| !atlas.is_for(painter.ctx(), look));
            let atlas = self.atlas.get_or_insert_with(|| Atlas::draw(painter.ctx(), look));
            painter.add(tile_mesh(atlas, game, lens, marks, shell.comfort().is_high_contrast));
            exploded = self.effects.paint(&painter, atlas, lens, shell);
        } else {
            self.overview.paint(&painter, game, lens.board());
        }
        exploded
    }

    /// Draws the whole board into `rect`, as flat colours.
    pub(crate) fn paint_small(&mut self, painter: &Painter, game: &Mines, rect: Rect) {
        self.overview.paint(painter, game, rect);
    }
}

fn tile_mesh(atlas: &Atlas, game: &Mines, lens: &Lens, marks: &Marks, is_high_contrast: bool) -> egui::Mesh {
    let mut mesh = atlas.mesh();
    let won = game.status() == Status::Won;
    let mut add = |cell: Cell, rect: Rect, light: f32| {
        let face = game.face(cell).unwrap_or(Face::Hole);
        let Some(tile) = (if won && face == Face::Hidden { Some(Tile::Flag) } else { Tile::of(face) }) else {
            return;
        };
        let full = if is_high_contrast && matches!(tile, Tile::Hidden) { 130.0 } else { 255.0 };
        atlas.add(&mut mesh, tile, cell, rect, Color32::from_gray((full * light) as u8));
    };
    for cell in lens.visible() {
        add(cell, lens.cell_rect(cell), 1.0);
    }
    for (cell, middle) in lens.echoes() {
        add(cell, lens.square_at(middle), ECHO_LIGHT);
    }
    let hovered = marks.hovered.iter().map(|&cell| (cell, Tile::Hovered));
    for (cell, tile) in hovered.chain(marks.pressed.iter().map(|&cell| (cell, Tile::Pressed))) {
        if game.status() == Status::Playing && game.face(cell) == Some(Face::Hidden) {
            atlas.add(&mut mesh, tile, cell, lens.cell_rect(cell), Color32::WHITE);
        }
    }
    mesh
}
