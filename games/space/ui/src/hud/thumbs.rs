//! The buttons for flying by touch.

use arcade_ui::Shell;
use arcade_ui::input::Action;
use arcade_ui::widgets::{self, Icon};
use egui::{Pos2, Rect, Ui, vec2};
use space_player::{Mode, PlayerView, Stat};

use crate::actions;
use crate::actions::{BRAKE, FIRE, JAMMER, LAUNCH, MAP, PAUSE, TARGET, THRUST, TRANSPONDER, WARP, WING};

const BUTTON: egui::Vec2 = vec2(66.0, 54.0);
const GAP: f32 = 6.0;

/// The actions that get buttons, the one nearest to the thumb first.
fn actions(view: &PlayerView<'_>) -> Vec<&'static Action> {
    if view.assault.is_some() {
        return vec![&FIRE, &LAUNCH, &BRAKE, &THRUST, &TARGET, &JAMMER, &WARP, &PAUSE];
    }
    let ship = view.player.ship();
    let is_watched = !matches!(view.mode, Mode::Skirmish(_));
    let wanted = [
        (&FIRE, true),
        (&BRAKE, true),
        (&LAUNCH, ship.weapons().any(|(_, weapon, _)| weapon.gun.is_ordnance())),
        (&TARGET, true),
        (&WARP, true),
        (&TRANSPONDER, is_watched),
        (&JAMMER, is_watched && ship.stat(Stat::Jamming) > 0.0),
        (&WING, !view.career.wing().is_empty()),
    ];
    wanted.into_iter().filter_map(|(action, is_wanted)| is_wanted.then_some(action)).collect()
}

fn show_button(ui: &Ui, shell: &Shell, view: &PlayerView<'_>, rect: Rect, action: &'static Action) {
    let label = actions::thumb_label(&shell.text, action, view.assault.is_some()).unwrap_or_default();
    widgets::thumb_button(ui, shell, rect, action, &label, (*action == PAUSE).then_some(Icon::Pause));
}

/// Shows the pause and map buttons in a column from `corner`, out of the thumbs' way. Returns the area that they take.
pub(super) fn show_exits(ui: &Ui, shell: &Shell, view: &PlayerView<'_>, corner: Pos2) -> Rect {
    let pause = Rect::from_min_size(corner, BUTTON);
    show_button(ui, shell, view, pause, &PAUSE);
    if view.chart.extent.size == 1 {
        return pause;
    }
    let map = pause.translate(vec2(0.0, BUTTON.y + GAP));
    show_button(ui, shell, view, map, &MAP);
    pause.union(map)
}

/// Shows the flight buttons in the lower right corner of `screen`. Returns the area that they take.
pub(crate) fn show(ui: &Ui, shell: &Shell, view: &PlayerView<'_>, screen: Rect) -> Rect {
    let mut taken = Rect::NOTHING;
    for (place, action) in (0u8..).zip(actions(view)) {
        let (column, row) =
            if screen.width() < 600.0 { (place % 3, place / 3) } else { (place / 2, place % 2) };
        let corner = screen.max - (BUTTON + egui::Vec2::splat(GAP)) * vec2(column.into(), row.into());
        let rect = Rect::from_min_max(corner - BUTTON, corner);
        show_button(ui, shell, view, rect, action);
        taken = taken.union(rect);
    }
    taken
}
