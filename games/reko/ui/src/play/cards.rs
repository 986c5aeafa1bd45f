//! The screen for choosing an upgrade, with a preview of the next wave.

use arcade_ui::theme::{self, BAD, DIM, INK, ROUNDING, mix};
use arcade_ui::widgets::Button;
use arcade_ui::{Message, Shell, widgets};
use egui::{Align2, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use reko_rules::{Choice, RANK_TO_EVOLVE, Run, SLOTS, Theme, Twist, Upgrade, WAVES_PER_ACT};

use crate::look::{self, MINT, ORANGE, PALETTE, YELLOW};
use crate::scene::{Pen, emblems, faces};
use crate::{actions, words};

/// `turn` says who is choosing and how long they have, in a run on several machines.
pub(super) fn show(ui: &mut Ui, shell: &Shell, run: &Run, turn: Option<&str>) -> Option<Choice> {
    let text = &shell.text;
    let size = if ui.max_rect().height() < 600.0 || run.rules().has_builds { 16.0 } else { 32.0 };
    // The screen has a new id after each choice, which ends the banishing.
    let banishing_id = ui.scope_id().with("banishing");
    let mut is_banishing = ui.data(|data| data.get_temp(banishing_id)).unwrap_or(false);
    let meant = if is_banishing { Choice::Banish } else { Choice::Take };
    let clicked = widgets::page(ui, 720.0, |ui| {
        look::headline(ui, &title(shell, run, is_banishing), size, ORANGE);
        if let Some(turn) = turn {
            widgets::centred(ui, turn, theme::bold(18.0), YELLOW);
        }
        if run.is_at_crossroads() {
            widgets::centred(ui, text.get("reko-crossroads"), theme::reading(18.0), YELLOW);
        }
        let retires = run.has_won()
            && ui.add(look::button(text, "reko-retire").primary(run.is_at_crossroads()).wide()).clicked();
        if run.rules().has_builds {
            show_slots(ui, shell, run);
        }
        let cards =
            (0..).zip(run.offer()).filter(|&(place, &upgrade)| show_card(ui, shell, run, upgrade, place));
        let clicked = cards.map(|(place, _)| meant(place)).last();
        let other = if run.rules().has_builds {
            show_second_thoughts(ui, shell, run, &mut is_banishing)
        } else {
            None
        };
        ui.add_space(8.0);
        show_outlook(ui, shell, run);
        clicked.or(other).or(retires.then_some(Choice::Retire))
    });
    let mut keys = (0..).zip(&actions::PICKS).take(run.offer().len());
    let choice = clicked.or(keys.find(|(_, key)| shell.input.pressed(key)).map(|(place, _)| meant(place)));
    ui.data_mut(|data| data.insert_temp(banishing_id, is_banishing && choice.is_none()));
    choice
}

fn title(shell: &Shell, run: &Run, is_banishing: bool) -> String {
    let text = &shell.text;
    let seats = if run.rules().has_builds { run.setup().players.into() } else { 1 };
    let title = match (run.is_at_crossroads(), is_banishing) {
        (_, true) => text.get("reko-banish-which"),
        (true, _) => text.get("reko-victory"),
        _ => text.say(&Message::new("reko-choose").counting(run.choices_owed().div_ceil(seats).into())),
    };
    if seats == 1 {
        return title;
    }
    format!(
        "{}: {title}",
        text.say(&Message::new("reko-player").with("number", run.chooser() + 1)).to_uppercase()
    )
}

fn show_slots(ui: &mut Ui, shell: &Shell, run: &Run) {
    let parts = run.parts(run.chooser());
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), 48.0), Sense::hover());
    let names: Vec<String> = parts.iter().map(|&part| words::part(&shell.text, part)).collect();
    widgets::name(
        &response,
        &format!("{} {}/{SLOTS}: {}", shell.text.get("reko-build"), parts.len(), names.join(", ")),
    );
    for slot in 0..SLOTS {
        let at = row.center() + vec2(52.0 * (slot as f32 - (SLOTS - 1) as f32 / 2.0), 0.0);
        emblems::paint_slot(ui.painter(), at, parts.get(slot).copied());
    }
}

/// The buttons that skip, reroll and banish, each with how many are left.
fn show_second_thoughts(ui: &mut Ui, shell: &Shell, run: &Run, is_banishing: &mut bool) -> Option<Choice> {
    let text = &shell.text;
    let build = run.build(run.chooser());
    if run.offer().is_empty() {
        return widgets::doors(ui, vec![(look::button(text, "reko-go-further"), Choice::Skip)]);
    }
    let button = |(choice, key, left): (Choice, &str, u8)| {
        let label = Button::new(format!("{} {left}", text.get(key))).font(theme::bold(16.0));
        let label = label.detail((choice == Choice::Skip).then(|| text.get("reko-skip-gains")));
        (choice, label.disabled_because(run.check(choice).is_err().then(|| text.get("reko-none-left"))))
    };
    let banish = Choice::Banish(0);
    let all = [
        (Choice::Skip, "reko-skip", build.skips),
        (Choice::Reroll, "reko-reroll", build.rerolls),
        (banish, "reko-banish", build.banishments),
    ];
    let choice = widgets::choice(ui, is_banishing.then_some(banish), all.map(button).into())?;
    *is_banishing ^= choice == banish;
    Some(choice).filter(|&choice| choice != banish)
}

/// A card's lines under its name, each with its colour: the gain, the cost, and the evolution that it leads to.
fn lines(shell: &Shell, run: &Run, upgrade: Upgrade) -> Vec<(String, egui::Color32)> {
    let text = &shell.text;
    if !run.rules().has_builds {
        return vec![(words::about(text, "about-", upgrade), DIM)];
    }
    let mut lines = vec![(words::about(text, "gain-", upgrade), INK)];
    if let Some([one, other]) = upgrade.pair() {
        let merges = Message::new("reko-merges")
            .with("one", words::name(text, one))
            .with("other", words::name(text, other));
        lines.push((text.say(&merges), MINT));
    } else {
        lines.push((format!("{}.", words::costs(text, upgrade.cost())), BAD));
    }
    if let Some((evolved, partner)) = upgrade.evolution() {
        let hint = Message::new("reko-evolves")
            .with("partner", words::part(text, reko_rules::Part { upgrade: partner, rank: RANK_TO_EVOLVE }))
            .with("evolved", words::name(text, evolved));
        lines.push((text.say(&hint), if run.build(run.chooser()).rank(partner) > 0 { MINT } else { DIM }));
    }
    lines
}

/// Draws one upgrade's card, and returns whether it was clicked.
fn show_card(ui: &mut Ui, shell: &Shell, run: &Run, upgrade: Upgrade, place: u8) -> bool {
    let text = &shell.text;
    let held = run.parts(run.chooser()).into_iter().find(|part| part.upgrade == upgrade);
    let name = words::part(text, reko_rules::Part { upgrade, rank: held.map_or(1, |part| part.rank + 1) });
    let mut about = egui::text::LayoutJob::default();
    about.wrap.max_width = ui.available_width() - 104.0;
    for (line, colour) in lines(shell, run, upgrade) {
        about.append(&format!("{line} "), 0.0, egui::TextFormat::simple(theme::reading(18.0), colour));
    }
    let spoken = format!("{name}: {}", about.text.trim_end());
    let about = ui.painter().layout_job(about);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), (about.size().y + 52.0).max(80.0)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &spoken));
    if place == 0 && !run.is_at_crossroads() && ui.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
    widgets::respond(&response);
    let painter = ui.painter();
    let is_lit = response.hovered() || response.has_focus();
    let (fill, edge) =
        if is_lit { (mix(PALETTE.panel, ORANGE, 0.12), ORANGE) } else { (PALETTE.panel, PALETTE.edge()) };
    painter.rect(rect, ROUNDING, fill, Stroke::new(2.0, edge), StrokeKind::Inside);
    emblems::paint(&Pen::new(painter, rect.left_center() + vec2(44.0, 0.0), 1.8), upgrade);
    let key = shell.input.prompt(&actions::PICKS[usize::from(place)]);
    let room = rect.width() - 104.0 - 16.0 * key.chars().count() as f32;
    let name = widgets::fitted(painter, &name, theme::pixel(16.0), room, YELLOW);
    painter.galley((rect.min + vec2(88.0, 16.0)).round(), name, YELLOW);
    painter.galley(rect.min + vec2(88.0, 40.0), about, DIM);
    painter.text(
        (rect.right_top() + vec2(-16.0, 16.0)).round(),
        Align2::RIGHT_TOP,
        key,
        theme::pixel(16.0),
        DIM,
    );
    widgets::focus_ring(ui, &response);
    response.clicked()
}

fn show_outlook(ui: &mut Ui, shell: &Shell, run: &Run) {
    let text = &shell.text;
    let Some(wave) = run.wave() else { return };
    if let Some(twist) = run.setup().twist().filter(|_| run.level() == run.setup().first_level) {
        look::line(ui, words::name(text, twist).to_uppercase(), 16.0, YELLOW);
        widgets::centred(
            ui,
            words::about(
                text,
                if run.rules().has_builds && twist == Twist::Glass { "gain-" } else { "about-" },
                twist,
            ),
            theme::reading(18.0),
            INK,
        );
        if run.rules().has_builds {
            let character = run.setup().character(0);
            let rule =
                format!("{}: {}", words::name(text, character), words::about(text, "rule-", character));
            widgets::centred(ui, rule, theme::reading(18.0), MINT);
        }
        return;
    }
    if run.rules().has_roster() && run.level() % WAVES_PER_ACT == 1 {
        widgets::centred(ui, words::about(text, "floor-", wave.floor), theme::reading(18.0), YELLOW);
    }
    if let Theme::Debut(kind) | Theme::Boss(kind) = wave.theme {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 64.0));
        faces::portrait(ui.painter(), row.center() + vec2(0.0, 4.0), 26.0, kind);
    }
    let (name, about) = words::theme(text, wave.theme);
    look::line(ui, format!("{}: {name}", words::level(text, run)).to_uppercase(), 16.0, INK);
    widgets::centred(ui, about, theme::reading(18.0), DIM);
}
