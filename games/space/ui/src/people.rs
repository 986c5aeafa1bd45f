//! People in words: who is speaking, how they greet the player, and what they want.

use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::{Message, Text, widgets};
use egui::{Layout, Rect, Ui, vec2};
use space_player::news::{Response, Word};
use space_player::{
    Acquaintance, Dealing, FactionId, Id, Member, Patron, Person, PlayerView, Post, Race, Run, Someone, Stat,
    Want, message,
};

use crate::faces::Face;
use crate::{look, words};

/// The number of ways of talking.
const VOICES: u32 = 8;
/// Each want has this many wordings, so two voices share one.
const WORDINGS: u32 = 4;

pub(crate) struct Speaker {
    pub name: String,
    pub face: Face,
}

impl Speaker {
    pub(crate) fn of_person(person: &Person) -> Self {
        Self {
            name: person.called.clone(),
            face: Face::new(&person.name, person.race, Some(person.looks.clone()), None),
        }
    }

    pub(crate) fn of_someone(text: &Text, view: &PlayerView<'_>, who: &Someone) -> Self {
        let title = Message::new(format!("space-post-{}", words::key_of(who.post)))
            .with("name", &who.name)
            .with("ship", who.ship.as_deref().unwrap_or_default());
        let colour = Some(look::of_faction(view.chart, who.flag)).filter(|_| who.flag != FactionId::FREE);
        Self { name: text.say(&title), face: Face::new(&who.name, who.race, None, colour) }
    }

    /// A fleet's captain, whose race is known from a meeting, or else taken for that of the flag.
    pub(crate) fn of_captain(text: &Text, view: &PlayerView<'_>, fleet: &space_player::news::Party) -> Self {
        let met = view.career.acquaintances().iter().find(|known| known.who.fleet() == Some(fleet.id));
        let who = met.map(|known| known.who.clone()).unwrap_or_else(|| Someone {
            post: Post::Captain,
            number: fleet.id.0,
            name: view.name_of_captain(fleet.id).into(),
            race: view
                .crew_of(fleet.id)
                .map(|crew| crew.race)
                .or(view.chart.atlas.creed(fleet.faction).race)
                .unwrap_or_default(),
            flag: fleet.faction,
            ship: Some(fleet.name.clone()),
        });
        Self::of_someone(text, view, &who)
    }

    /// Whoever a story means by `name`: one of its roles, or a person.
    pub(crate) fn in_story(text: &Text, view: &PlayerView<'_>, run: &Run, name: Id) -> Option<Self> {
        Some(match run.member(name) {
            Some(&Member::Port { sector, flag }) => Self::of_someone(
                text,
                view,
                &space_player::resident(view.content, view.chart, Post::Clerk, sector, flag, 0),
            ),
            Some(Member::Fleet { party, .. }) => Self::of_captain(text, view, party),
            Some(Member::Person(name)) => {
                Self { name: name.to_string(), face: Face::new(name, Race::Humanoid, None, None) }
            }
            Some(Member::Good(_)) => return None,
            None => Self::of_person(view.content.person(&name).ok()?),
        })
    }
}

/// Lays `contents` out beside a face, or across the whole width if there is none.
pub(crate) fn beside<R>(ui: &mut Ui, face: Option<&Face>, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let room = ui.available_rect_before_wrap();
    let side = if room.width() < 420.0 { 48.0 } else { 68.0 };
    let mut picture = Rect::from_min_size(room.min, vec2(0.0, 0.0));
    if let Some(face) = face {
        picture = Rect::from_min_size(room.min, vec2(side, side));
        face.paint(ui, picture);
    }
    let rest = room.with_min_x(picture.right() + if face.is_some() { 12.0 } else { 0.0 });
    let mut inner = ui.new_child(egui::UiBuilder::new().max_rect(rest).layout(Layout::default()));
    inner.spacing_mut().item_spacing.y = 2.0;
    let result = contents(&mut inner);
    ui.advance_cursor_after_rect(inner.min_rect().union(picture));
    result
}

/// A story's word, as a paper prints it.
pub(crate) fn headline(text: &Text, view: &PlayerView<'_>, word: &Word, key: String) -> Option<String> {
    let message = Message::new(key.clone())
        .with("you", words::own_name(view))
        .with("place", &view.chart[word.sector].name);
    if text.has(&key) { Some(text.say(&message)) } else { None }
}

fn voice_of(patron: &Patron) -> u32 {
    patron.who.name.bytes().map(u32::from).sum::<u32>() % VOICES
}

fn greeting(text: &Text, view: &PlayerView<'_>, patron: &Patron, known: Option<&Acquaintance>) -> String {
    let dealing = known.map_or(Dealing::Met, |known| known.dealing);
    let mood = if dealing == Dealing::Wronged || patron.regard >= Response::Scan {
        "wary"
    } else if dealing == Dealing::Helped || patron.regard == Response::Welcome {
        "warm"
    } else if known.is_some_and(|known| known.meetings > 1) {
        "again"
    } else {
        "stranger"
    };
    let voice = voice_of(patron);
    text.say(&Message::new(format!("space-voice-{voice}-{mood}")).with("you", words::own_name(view)))
}

fn want(text: &Text, view: &PlayerView<'_>, patron: &Patron) -> String {
    let wording = voice_of(patron) % WORDINGS;
    let about = |key: &str, thing: String| {
        text.say(&Message::new(format!("space-want-{key}-{wording}")).with("thing", thing))
    };
    match &patron.want {
        &Want::Goods(good) => about("goods", words::good(text, good)),
        &Want::Loot(good) => about("loot", words::good(text, good)),
        &Want::NewsFrom(sector) => about("news", view.chart[sector].name.clone()),
        &Want::Home(sector) => about("home", view.chart[sector].name.clone()),
        Want::Culprit(victim) => about("culprit", victim.to_string()),
        Want::Relief => about("relief", String::new()),
        Want::Repairs => about("repairs", String::new()),
        Want::Action => about("action", String::new()),
    }
}

/// What has passed between somebody and the player, and how they have fared since they first met.
pub(crate) fn history(text: &Text, known: &Acquaintance) -> String {
    let mut parts = vec![text.say(&Message::new("space-meetings").counting(known.meetings.into()))];
    if known.dealing > Dealing::Met {
        parts.push(words::of(text, "dealing", known.dealing));
    }
    if known.is_lost {
        parts.push(text.get(if known.who.ship.is_some() {
            "space-lost-with-ship"
        } else {
            "space-lost-with-port"
        }));
    } else if known.who.post != Post::Reporter && known.wealth / 5 > known.first_wealth / 4 {
        parts.push(text.get("space-has-prospered"));
    } else if known.who.post != Post::Reporter && known.wealth / 4 < known.first_wealth / 5 {
        parts.push(text.get("space-has-declined"));
    }
    parts.join(" ")
}

pub(crate) fn show_patrons(ui: &mut Ui, text: &Text, view: &PlayerView<'_>, patrons: &[Patron]) {
    for (at, patron) in patrons.iter().enumerate() {
        // One who would only repeat somebody's greeting comes straight to the point.
        let greets = patrons[..at].iter().all(|earlier| voice_of(earlier) != voice_of(patron));
        show_patron(ui, text, view, patron, greets);
    }
}

fn show_patron(ui: &mut Ui, text: &Text, view: &PlayerView<'_>, patron: &Patron, greets: bool) {
    let speaker = Speaker::of_someone(text, view, &patron.who);
    let known = view.career.acquaintances().iter().find(|known| known.who.is(&patron.who));
    beside(ui, Some(&speaker.face), |ui| {
        widgets::paragraph(ui, &speaker.name, theme::bold(16.0), look::of_response(patron.regard));
        let mut said = want(text, view, patron);
        if greets {
            said = format!("{} {said}", greeting(text, view, patron, known));
        }
        widgets::paragraph(
            ui,
            text.say(&Message::new("space-quoted").with("words", said)),
            theme::reading(16.0),
            INK,
        );
        // Those who live here have only what is in the paper.
        let talk = patron.talk.filter(|_| patron.who.ship.is_some());
        if let Some(talk) = talk.and_then(|word| headline(text, view, &word, message::word(word.name))) {
            widgets::paragraph(
                ui,
                text.say(&Message::new("space-has-heard").with("words", talk)),
                theme::reading(16.0),
                DIM,
            );
        }
        if let Some(known) = known.filter(|known| known.meetings > 1 || known.dealing > Dealing::Met) {
            widgets::paragraph(ui, history(text, known), theme::reading(16.0), DIM);
        }
    });
}

/// An officer's skill, wage and limit.
pub(crate) fn terms(text: &Text, person: &Person) -> Option<String> {
    let terms = person.officer.as_ref()?;
    let given = Stat::ALL.into_iter().filter(|&stat| terms.gives[stat] != 0.0);
    let skills: Vec<String> = given
        .map(|stat| {
            format!("{} +{}", words::of(text, "stat", stat), words::amount(text, stat, terms.gives[stat]))
        })
        .collect();
    let line = Message::new("space-officer-terms")
        .with("skills", skills.join(", "))
        .with("wage", words::credits(text, terms.wage.into()))
        .with("limit", words::of(text, "limit", terms.limit));
    Some(text.say(&line))
}

/// A person whom a story is about, with who they are.
pub(crate) fn show_person(ui: &mut Ui, text: &Text, person: &Person) {
    let speaker = Speaker::of_person(person);
    beside(ui, Some(&speaker.face), |ui| {
        widgets::paragraph(ui, &speaker.name, theme::bold(16.0), INK);
        widgets::paragraph(ui, words::listed(text, "person", &person.name), theme::reading(16.0), DIM);
        if let Some(terms) = terms(text, person) {
            widgets::paragraph(ui, terms, theme::reading(16.0), look::AMBER);
        }
    });
}
