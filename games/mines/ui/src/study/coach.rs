//! Requests hints and odds in the background, and keeps the answers until the position changes.

use arcade_ui::job::Job;
use arcade_ui::{Message, Shell, Text};
use egui::Painter;
use mines_rules::{Cell, Contradiction, Face, Hint, Mines, Odds, Reason, Rule};

use crate::board::{Lens, notes};
use crate::tasks::{FindHint, FindOdds};

#[derive(Default)]
pub(crate) struct Coach {
    advising: Job<FindHint>,
    weighing: Job<FindOdds>,
    /// `None` until a request for a hint is answered, and `Some(None)` if there is no hint to give.
    pub advice: Option<Option<Hint>>,
    pub odds: Option<Odds>,
    pub contradiction: Option<Contradiction>,
}

impl Coach {
    pub(crate) fn ask(&mut self, question: &FindHint, shell: &mut Shell) {
        self.advice = None;
        self.advising.start(question, shell);
    }

    pub(crate) fn weigh(&mut self, question: &FindOdds, shell: &mut Shell) {
        self.weighing.start(question, shell);
    }

    pub(crate) fn drop_advice(&mut self) {
        self.advice = None;
        self.advising.cancel();
    }

    pub(crate) fn drop_odds(&mut self) {
        self.odds = None;
        self.weighing.cancel();
    }

    pub(crate) fn is_advising(&self) -> bool {
        self.advising.is_running()
    }

    pub(crate) fn hint(&self) -> Option<&Hint> {
        self.advice.as_ref()?.as_ref()
    }

    /// Takes in the answers. Returns the cell that a new hint is about.
    pub(crate) fn poll(&mut self, ctx: &egui::Context, shell: &mut Shell) -> Option<Cell> {
        if let Some(odds) = self.weighing.poll(ctx, shell) {
            self.contradiction = odds.as_ref().err().copied();
            self.odds = odds.ok();
        }
        self.advice = Some(self.advising.poll(ctx, shell)?.unwrap_or_default());
        let hint = self.hint()?;
        hint.safe.iter().chain(&hint.mines).copied().chain(hint.guess.map(|(cell, _)| cell)).next()
    }

    pub(crate) fn paint(&self, painter: &Painter, lens: &Lens, game: &Mines) {
        if let Some(odds) = &self.odds {
            // The odds use the same marks for certain cells as a hint does, so they fade while a hint is shown.
            let mut painter = painter.clone();
            painter.multiply_opacity(if self.hint().is_some() { 0.2 } else { 1.0 });
            notes::odds(&painter, lens, game, odds);
        }
        if let Some(hint) = self.hint() {
            notes::hint(painter, lens, hint);
        }
    }

    /// The hint as a sentence or two.
    pub(crate) fn explanation(&self, text: &Text, game: &Mines) -> Option<String> {
        if self.is_advising() {
            return Some(text.get("mines-thinking"));
        }
        let hint = self.hint()?;
        let is_misflagged = hint.safe.iter().any(|&cell| game.face(cell) == Some(Face::Flag));
        let asides = [
            ("mines-why-mines-too", !hint.safe.is_empty() && !hint.mines.is_empty()),
            ("mines-why-wrong-flag", is_misflagged),
            ("mines-why-toss-too", !hint.toss.is_empty() && hint.reason != Reason::CoinToss),
        ];
        let asides = asides.into_iter().filter(|&(_, holds)| holds).map(|(key, _)| text.get(key));
        Some([text.say(&reason(hint, game))].into_iter().chain(asides).collect::<Vec<_>>().join(" "))
    }

    /// What the figures on the board mean.
    pub(crate) fn legend(&self, text: &Text) -> String {
        text.get(match &self.odds {
            None => "mines-thinking",
            Some(odds) if odds.exact => "mines-odds-exact",
            Some(_) => "mines-odds-inexact",
        })
    }
}

fn reason(hint: &Hint, game: &Mines) -> Message {
    let shown = |cell: Cell| if let Some(Face::Open(number)) = game.face(cell) { number } else { 0 };
    let outcome = if hint.safe.is_empty() { "mines" } else { "safe" };
    let risk = hint.guess.map_or(0, |(_, chance)| notes::whole_percent(chance));
    let rule = game.size().rule();
    match (hint.reason, &hint.numbers[..]) {
        (Reason::OneNumber, &[number]) if rule == Rule::Liar => {
            Message::new(format!("mines-why-lie-{outcome}")).with("number", shown(number))
        }
        (Reason::Overlap | Reason::Chain, numbers) if rule == Rule::Liar => {
            Message::new(format!("mines-why-lies-{outcome}")).with("numbers", numbers.len())
        }
        (Reason::Guess | Reason::CoinToss, _) if rule == Rule::Fair => Message::new("mines-why-fair"),
        (Reason::OneNumber, &[number]) => {
            Message::new(format!("mines-why-one-{outcome}")).with("number", shown(number))
        }
        (Reason::Overlap, &[one, other]) => {
            // `own` is the number that touches the cells that the hint is about.
            let is_about_one = hint
                .safe
                .iter()
                .chain(&hint.mines)
                .next()
                .is_some_and(|cell| game.size().touches(*cell, one));
            let (own, other) = if is_about_one { (one, other) } else { (other, one) };
            let key = if shown(own) == shown(other) { "twins" } else { "overlap" };
            Message::new(format!("mines-why-{key}-{outcome}"))
                .with("number", shown(own))
                .with("other", shown(other))
        }
        (Reason::MinesLeft, _) => {
            Message::new(format!("mines-why-count-{outcome}")).with("mines", game.size().mines())
        }
        (Reason::Guess, _) => Message::new("mines-why-guess").with("risk", risk),
        (Reason::CoinToss, _) => Message::new("mines-why-toss"),
        (Reason::Estimate, _) => Message::new("mines-why-estimate").with("risk", risk),
        (_, numbers) => Message::new(format!("mines-why-chain-{outcome}")).with("numbers", numbers.len()),
    }
}
