//! The options of Miinantallaaja.

use arcade_ui::Message;
use mines_rules::{
    Asked, CAMPAIGN_FIELDS, Cell, FirstClick, MAX_SIDE, Opened, Preset, Rule, Setup, Shape, Size, Step,
};
use mines_ui::{Launch, open_file_as, size_message};
use serde::Deserialize;

use super::{Refusal, one_of, parse_day, parse_seed, shown};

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
    /// any, safe, opening (the default) or no-guess
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "RULE"))]
    first_click: Option<String>,
    /// square (the default), hex, triangle, wrap or knight
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    shape: Option<String>,
    /// classic (the default), fair, liar or fog
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    rule: Option<String>,
    /// A no-guess board whose hardest step is one, two, chain or count
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "STEP"))]
    grade: Option<String>,
    /// A cell to open at once, counted from 0,0 at the top left
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "X,Y", allow_hyphen_values = true))]
    start: Option<String>,
    /// A board or replay file, a game ID, or rows of '*' and '.' joined by '/'
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    board: Option<String>,
    /// The daily board of a UTC date: today, or YYYY-MM-DD
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "DATE", num_args = 0..=1, default_missing_value = "today"))]
    daily: Option<String>,
    /// The weekly field of a UTC date: today, or YYYY-MM-DD
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "DATE", num_args = 0..=1, default_missing_value = "today"))]
    weekly: Option<String>,
    /// A field of the campaign, 1 to 60
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "NUMBER"))]
    field: Option<String>,
    /// The same seed and first click give the same mines
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    seed: Option<String>,
}

impl MinesOptions {
    /// Turns the options into the game or the position that the window is to open.
    pub fn launch(
        &self,
        read: impl FnOnce(&str) -> Result<Vec<u8>, store::Fault>,
    ) -> Result<super::Launch, Refusal> {
        Ok(match self.opened(read)? {
            _ if *self == Self::default() => super::Launch::Mines(None),
            Some(Opened::Position { position, has_mines }) => {
                let mines =
                    self.mines.as_ref().map(|mines| position.size().with_typed_mines(mines)).transpose();
                let mines = mines.map_err(size_message)?.map(Size::mines);
                let position = position
                    .clone()
                    .with_mines(mines.unwrap_or(position.size().mines()))
                    .map_err(size_message)?;
                super::Launch::MinesFile(Opened::Position {
                    position,
                    has_mines: has_mines || mines.is_some(),
                })
            }
            opened => super::Launch::Mines(Some(self.game(opened)?)),
        })
    }

    /// Turns the options into a game to play. `read` gives the contents of a file, or why it could not be read.
    pub fn resolve(
        &self,
        read: impl FnOnce(&str) -> Result<Vec<u8>, store::Fault>,
    ) -> Result<Launch, Refusal> {
        self.game(self.opened(read)?)
    }

    fn asked(&self) -> Result<Asked, Message> {
        parse_variant(self.shape.as_deref(), self.rule.as_deref())
    }

    fn opened(
        &self,
        read: impl FnOnce(&str) -> Result<Vec<u8>, store::Fault>,
    ) -> Result<Option<Opened>, Refusal> {
        self.board.as_ref().map(|board| read_board(board, self.asked()?, read)).transpose()
    }

    fn first_click(&self) -> Result<Option<FirstClick>, Message> {
        let first_click = self
            .first_click
            .as_ref()
            .map(|name| one_of("first-click", name, &FirstClick::ALL, FirstClick::name));
        let grade = self.grade.as_ref().map(|name| one_of("grade", name, &Step::ALL, Step::name));
        match (first_click.transpose()?, grade.transpose()?) {
            (None | Some(FirstClick::NoGuess), Some(step)) => Ok(Some(FirstClick::Graded(step))),
            (Some(_), Some(_)) => Err(Message::new("option-grade-is-no-guess")),
            (first_click, None) => Ok(first_click),
        }
    }

    fn game(&self, board: Option<Opened>) -> Result<Launch, Refusal> {
        let seed = parse_seed(self.seed.as_deref())?;
        let first_click = self.first_click()?;
        let set_fields = [&self.daily, &self.weekly, &self.field].into_iter().flatten().count();
        let given = set_fields + usize::from(board.is_some());
        if given + usize::from(self.preset.is_some() || self.has_dimensions()) > 1 {
            return Err(Message::new("option-board-has-size").into());
        } else if given > 0 && first_click.is_some_and(|rule| rule != FirstClick::Any) {
            return Err(Message::new("option-board-has-no-rule").into());
        } else if set_fields > 0 && self.asked()? != Asked::default() {
            return Err(Message::new("option-field-has-variant").into());
        }
        let mut launch = match (&board, &self.daily) {
            (Some(opened), _) => {
                let (layout, start) =
                    opened.board().ok_or(Refusal::File(Message::new("option-board-is-position")))?;
                Launch::given(layout.clone(), start)
            }
            (None, Some(day)) => Launch::daily(parse_day(day)?),
            _ if let Some(day) = &self.weekly => Launch::weekly(parse_day(day)?),
            _ if let Some(number) = &self.field => number
                .trim()
                .parse()
                .ok()
                .and_then(Launch::mission)
                .ok_or(Message::new("option-bad-field").with("most", CAMPAIGN_FIELDS))?,
            (None, None) => {
                let size = self.size()?;
                let first_click = first_click.unwrap_or_default();
                let setup = Setup::Random { size, first_click, seed: seed.unwrap_or_else(store::fresh_seed) };
                Launch { chosen: seed.is_some(), ..Launch::new(setup) }
            }
        };
        if let Some(start) = &self.start {
            launch.start = Some(parse_start(start, launch.setup.size())?);
        }
        Ok(launch)
    }

    fn has_dimensions(&self) -> bool {
        self.width.is_some() || self.height.is_some() || self.mines.is_some()
    }

    fn size(&self) -> Result<Size, Message> {
        let variant = self.asked()?.or_usual();
        if !self.has_dimensions() {
            let preset = self.preset.as_ref().map(|name| one_of("preset", name, &Preset::ALL, Preset::name));
            return Ok(preset.transpose()?.unwrap_or(Preset::Beginner).on(variant));
        }
        // Missing numbers get the most permissive values, so that a wrong number is reported before a missing one.
        let widest = MAX_SIDE.to_string();
        let width = self.width.as_ref().unwrap_or(&widest);
        let height = self.height.as_ref().unwrap_or(&widest);
        let size = Size::parse(width, height, self.mines.as_deref().unwrap_or("0")).map_err(size_message)?;
        let complete = self.width.is_some() && self.height.is_some() && self.mines.is_some();
        if complete && self.preset.is_none() {
            size.varied(variant).map_err(size_message)
        } else {
            Err(Message::new("option-size-incomplete"))
        }
    }
}

pub fn parse_variant(shape: Option<&str>, rule: Option<&str>) -> Result<Asked, Message> {
    Ok(Asked {
        shape: shape.map(|name| one_of("shape", name, &Shape::ALL, Shape::name)).transpose()?,
        rule: rule.map(|name| one_of("rule", name, &Rule::ALL, Rule::name)).transpose()?,
    })
}

/// `board` names a file, or is itself a game ID, a link, or rows joined by `/`.
pub fn read_board(
    board: &str,
    asked: Asked,
    read: impl FnOnce(&str) -> Result<Vec<u8>, store::Fault>,
) -> Result<Opened, Refusal> {
    let is_rows = board.chars().all(|symbol| {
        matches!(symbol, '*' | '.' | '/' | 'F' | '0'..='8')
            || asked != Asked::default() && "9abcd_o~=".contains(symbol)
    });
    let open_file = |bytes: &[u8], name: &str| open_file_as(bytes, name, asked);
    // A game ID has a digit before its separator, which tells it from a Windows path such as `C:\board`.
    let is_id = board
        .split([':', '#', '%'])
        .rev()
        .skip(1)
        .any(|part| part.ends_with(|last: char| last.is_ascii_digit()));
    let opened = match read(board) {
        Ok(bytes) => open_file(&bytes, board),
        Err(_) if is_rows => open_file(board.replace('/', "\n").as_bytes(), ""),
        Err(_) if is_id || board.contains("://") || board.contains("field-") => {
            open_file(board.as_bytes(), "")
        }
        Err(cause) => Err(cause.into()),
    };
    opened.map_err(|cause| {
        Refusal::File(Message::new("option-bad-board").with("board", shown(board)).because(cause))
    })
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
