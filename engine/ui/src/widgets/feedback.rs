//! The feedback that every control gives: a sound, a hand cursor, and a ring when it has the focus.

use egui::{CursorIcon, Id, Response, Stroke, StrokeKind, Ui};

use crate::sound::{Audio, Sound, Tone, Wave};
use crate::theme::{INK, ROUNDING};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    Move,
    Back,
    Click,
}

static MOVE: Sound = Sound::new("menu.move", &[Tone::new(Wave::Triangle, 660.0, 0.04, 0.2)]);
static BACK: Sound = Sound::new("menu.back", &[Tone::new(Wave::Square, 440.0, 0.1, 0.14).sliding_to(260.0)]);
static CLICK: Sound = Sound::new(
    "menu.click",
    &[Tone::new(Wave::Square, 587.0, 0.06, 0.14), Tone::new(Wave::Square, 880.0, 0.1, 0.14).after(0.045)],
);

/// Asks for a menu sound. Only the most important of a frame is played.
pub fn cue(ctx: &egui::Context, cue: Cue) {
    ctx.data_mut(|data| {
        let wanted = data.get_temp_mut_or_default::<Option<Cue>>(Id::NULL);
        *wanted = (*wanted).max(Some(cue));
    });
}

/// Plays the menu sound that the frame has asked for. Call it at the end of each frame.
pub fn play_cues(ctx: &egui::Context, audio: &mut Audio) {
    match ctx.data_mut(|data| data.get_temp_mut_or_default::<Option<Cue>>(Id::NULL).take()) {
        Some(Cue::Move) => audio.play_in_menus(&MOVE),
        Some(Cue::Back) => audio.play_in_menus(&BACK),
        Some(Cue::Click) => audio.play_in_menus(&CLICK),
        None => {}
    }
}

/// Whether a control has been used in this frame so far.
pub(crate) fn has_clicked(ctx: &egui::Context) -> bool {
    ctx.data(|data| data.get_temp::<Option<Cue>>(Id::NULL)) == Some(Some(Cue::Click))
}

/// Gives a clickable thing its sounds and cursor, and scrolls to it when the keyboard reaches it. A double click on
/// it is one click.
pub fn respond(response: &Response) {
    if response.clicked() {
        crate::input::spend(&response.ctx);
    }
    respond_to_each(response);
}

/// Like [`respond`], but every click of a double click counts, for controls that are clicked repeatedly.
pub fn respond_to_each(response: &Response) {
    if response.hovered() && response.sense.senses_click() {
        response.ctx.set_cursor_icon(CursorIcon::PointingHand);
    }
    if response.clicked() {
        cue(&response.ctx, Cue::Click);
    }
    if just_got_focus(response) && response.focused_via().is_some() {
        cue(&response.ctx, Cue::Move);
        response.scroll_to_me(None);
    }
}

/// Stands in for `Response::gained_focus`, which misses the arrow keys: they move the focus only after
/// every widget of the frame has been drawn.
pub(super) fn just_got_focus(response: &Response) -> bool {
    let remember = |data: &mut egui::util::IdTypeMap| {
        data.get_temp_mut_or_default::<Option<Id>>(Id::unique("last focused")).replace(response.id)
    };
    response.has_focus() && response.ctx.data_mut(remember) != Some(response.id)
}

pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        let ring = response.rect.expand(1.0);
        ui.painter().rect_stroke(ring, ROUNDING + 1.0, Stroke::new(2.0, INK), StrokeKind::Outside);
    }
}
