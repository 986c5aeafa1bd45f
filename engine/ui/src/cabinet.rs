//! What the hall needs from a game, and all that it knows of one.

use egui::{Color32, Painter, Rect, Ui};

use crate::input::Action;
use crate::{Message, OpenedFile, Shell, Text};

/// A game's screens. The hall keeps one cabinet for each game while the program runs.
pub trait Cabinet {
    /// The game's name in commands, URLs and stored files.
    fn id(&self) -> &'static str;

    fn poster(&mut self, shell: &Shell) -> Poster;

    /// The game's actions, grouped by the screen on which they are active together.
    fn actions(&self) -> Vec<Vec<&'static Action>>;

    /// Draws one frame of the game playing itself.
    fn attract(&mut self, painter: &Painter, screen: Rect, shell: &Shell);

    /// Draws one frame, and says so if the player is leaving.
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Exit>;

    /// Whether a file that is opened in the hall is plainly this game's.
    fn recognises(&self, _opened: &OpenedFile) -> bool {
        false
    }

    /// Opens a file, and returns whether the game now has something to show. If the game cannot use the file, it tells
    /// the player why.
    fn open(&mut self, opened: &OpenedFile, shell: &mut Shell) -> bool {
        shell.notices.inform(Message::new("open-from-hall").with("name", &opened.name));
        false
    }

    /// Pauses and saves, because the window is hidden or closing.
    fn suspend(&mut self, shell: &mut Shell);

    /// The name of the screen in view, such as `menu` or `play`.
    fn screen(&self) -> &'static str;

    fn paused(&self) -> bool;

    /// The id of the unfinished game that is being played, to which a reload should come back.
    fn game_in_view(&self) -> Option<&str>;

    /// Whether the player is aiming at things on the screen that must not move.
    fn holds_still(&self) -> bool {
        false
    }

    /// What a bot would see of the game in view, or null.
    fn observation(&self) -> serde_json::Value;

    /// Begins a screen of this game that the cabinet does not show itself, such as a room's round.
    fn dress(&self, _ui: &mut Ui) {}

    fn ranked(&mut self) -> Option<&mut dyn Ranked> {
        None
    }
}

/// A game that has tables on a server. A table is named by its path after the game's id, such as `daily/2027-01-03`.
pub trait Ranked {
    /// The last part of each all-time table's path, with the table's name.
    fn all_time_tables(&self, text: &Text) -> Vec<(String, String)>;

    /// The player's runs that belong in a table, as its path and the record's id. Of one table's, the best comes first.
    fn entries(&mut self, shell: &Shell) -> Vec<(String, String)>;

    fn score(&self, text: &Text, score: u64) -> String;

    /// Whether seeing somebody's run would give away a field that the player has yet to try.
    fn would_spoil(&mut self, _table: &str, _shell: &Shell) -> bool {
        false
    }

    /// Shows a replay, or starts a race against it. It is not entered in the history.
    fn show_run(&mut self, replay: &[u8], races: bool, shell: &mut Shell) -> Result<(), Message>;
}

/// What is written on a cabinet.
pub struct Poster {
    pub title: String,
    pub pitch: String,
    pub best: String,
    pub accent: Color32,
    pub unfinished: usize,
    /// The game has a daily challenge, which the player has not begun today.
    pub has_new_daily: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Hall,
    /// To the settings, and from there back to the game.
    Settings,
    /// To the screen for playing on a server.
    Together,
}
