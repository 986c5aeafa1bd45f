//! The options of Miinantallaaja.

use arcade_ui::Message;
use mines_rules::{Cell, FirstClick, Layout, MAX_SIDE, Preset, Setup, Size, parse_layout};
use mines_ui::{Launch, size_message};
use serde::Deserialize;

use super::{Refusal, one_of, parse_seed, shown};

#[derive(Default, PartialEq, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::Args), command(allow_negative_numbers = true))]
#[serde(rename_all = "kebab-case")]
pub struct MinesOptions {
    /// beginner (the default), intermediate or expert
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    preset: Option<String>,
    /// Columns, 1 to 4096
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    width: Option<String>,
    /// Rows, 1 to 4096
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    height: Option<String>,
    /// From 0 to one less than the number of cells
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    mines: Option<String>,
    /// any, safe or opening (the default)
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "RULE"))]
    first_click: Option<String>,
    /// A cell to open at once, counted from 0,0 at the top left
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "X,Y", allow_hyphen_values = true))]
    start: Option<String>,
    /// A text file of '*' and '.', or such rows joined by '/'; its mines never move
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    board: Option<String>,
    /// The same seed and first click give the same mines
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    seed: Option<String>,
}

impl MinesOptions {
    /// Like [`Self::resolve`], but `None` if no option was given.
    pub fn launch(
        &self,
        read: impl FnOnce(&str) -> Result<Vec<u8>, String>,
    ) -> Result<Option<Launch>, Refusal> {
        (*self != Self::default()).then(|| self.resolve(read)).transpose()
    }

    /// `read` gives the contents of a file, or the cause of its failure.
    pub fn resolve(&self, read: impl FnOnce(&str) -> Result<Vec<u8>, String>) -> Result<Launch, Refusal> {
        let seed = parse_seed(self.seed.as_deref())?;
        let rule = |name: &String| one_of("first-click", name, &FirstClick::ALL, FirstClick::name);
        let first_click = self.first_click.as_ref().map(rule).transpose()?;
        let setup = match &self.board {
            Some(_) if self.preset.is_some() || self.has_dimensions() => {
                return Err(Message::new("option-board-has-size").into());
            }
            Some(_) if first_click.is_some_and(|rule| rule != FirstClick::Any) => {
                return Err(Message::new("option-board-has-no-rule").into());
            }
            Some(board) => Setup::Fixed(read_layout(board, read)?),
            None => Setup::Random {
                size: self.size()?,
                first_click: first_click.unwrap_or_default(),
                seed: seed.unwrap_or_else(store::fresh_seed),
            },
        };
        let start = self.start.as_deref().map(|start| parse_start(start, setup.size())).transpose()?;
        Ok(Launch { setup, chosen: seed.is_some() || self.board.is_some(), start })
    }

    fn has_dimensions(&self) -> bool {
        self.width.is_some() || self.height.is_some() || self.mines.is_some()
    }

    fn size(&self) -> Result<Size, Message> {
        if !self.has_dimensions() {
            let preset = self.preset.as_ref().map(|name| one_of("preset", name, &Preset::ALL, Preset::name));
            return Ok(preset.transpose()?.unwrap_or(Preset::Beginner).size());
        }
        // What is missing is filled in generously, so that a wrong number is reported first.
        let widest = MAX_SIDE.to_string();
        let (width, height) =
            (self.width.as_ref().unwrap_or(&widest), self.height.as_ref().unwrap_or(&widest));
        let size = Size::parse(width, height, self.mines.as_deref().unwrap_or("0")).map_err(size_message)?;
        let complete = self.width.is_some() && self.height.is_some() && self.mines.is_some();
        if complete && self.preset.is_none() { Ok(size) } else { Err(Message::new("option-size-incomplete")) }
    }
}

fn read_layout(board: &str, read: impl FnOnce(&str) -> Result<Vec<u8>, String>) -> Result<Layout, Refusal> {
    let refuse = |cause: String| {
        Refusal::File(Message::new("option-bad-board").with("board", shown(board)).with("cause", cause))
    };
    let spelled_out = board.chars().all(|symbol| matches!(symbol, '*' | '.' | '/'));
    let layout = match read(board) {
        Ok(bytes) => parse_layout(&store::decode_text(&bytes)),
        Err(_) if spelled_out => parse_layout(&board.replace('/', "\n")),
        Err(cause) => return Err(refuse(cause)),
    };
    layout.map_err(|error| refuse(error.to_string()))
}

fn parse_start(start: &str, size: Size) -> Result<Cell, Message> {
    let parse = || {
        let (x, y) = start.split_once(',')?;
        Some(Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
    };
    let refusal =
        || Message::new("option-bad-start").with("x", size.width() - 1).with("y", size.height() - 1);
    parse().filter(|&cell| size.contains(cell)).ok_or_else(refusal)
}
