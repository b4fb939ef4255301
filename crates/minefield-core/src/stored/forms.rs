//! What is stored for each type, and the checks on the way back.

use alloc::string::String;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::error::Invalid;
use super::words::Word;
use super::{cell_text, move_text};
use crate::game::{Progress, Source};
use crate::{Config, Game, Layout, Pos, Recording, Rules};

/// Comes first in each form, so that newer data fails here and not at a field that has changed.
struct Version;

const VERSION: u32 = 1;

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(VERSION)
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            VERSION => Ok(Self),
            0 => Err(D::Error::custom("there is no version 0")),
            newer => Err(D::Error::custom(format_args!(
                "version {newer} is from a newer release; this one reads version {VERSION}"
            ))),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", expecting = "the rules of a Minesweeper game")]
pub(super) struct RulesForm {
    version: Version,
    first_move: String,
    marks: String,
    flood: String,
    win: String,
}

impl RulesForm {
    pub(super) fn of(rules: &Rules) -> Self {
        Self {
            version: Version,
            first_move: rules.first_move().to_word(),
            marks: rules.marks().to_word(),
            flood: rules.flood().to_word(),
            win: rules.win().to_word(),
        }
    }

    pub(super) fn validate(self, _max_cells: u32) -> Result<Rules, Invalid> {
        Ok(Rules::new()
            .with_first_move(Word::from_word(&self.first_move)?)
            .with_marks(Word::from_word(&self.marks)?)
            .with_flood(Word::from_word(&self.flood)?)
            .with_win(Word::from_word(&self.win)?))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(
    rename = "Config",
    expecting = "the configuration of a Minesweeper game"
)]
pub(super) struct ConfigForm {
    version: Version,
    width: u16,
    height: u16,
    mines: u32,
    rules: RulesForm,
}

impl ConfigForm {
    pub(super) fn of(config: &Config) -> Self {
        Self {
            version: Version,
            width: config.width(),
            height: config.height(),
            mines: config.mine_count(),
            rules: RulesForm::of(&config.rules()),
        }
    }

    pub(super) fn validate(self, max_cells: u32) -> Result<Config, Invalid> {
        let config = board_within(max_cells, self.width, self.height, self.mines)?;
        Ok(config.with_rules(self.rules.validate(max_cells)?))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Layout", expecting = "a Minesweeper layout")]
pub(super) struct LayoutForm {
    version: Version,
    width: u16,
    height: u16,
    start: Option<(u16, u16)>,
    mines: String,
}

impl LayoutForm {
    pub(super) fn of(layout: &Layout) -> Self {
        Self {
            version: Version,
            width: layout.width(),
            height: layout.height(),
            start: layout.start().map(|start| (start.x, start.y)),
            mines: cell_text::write(layout.mines(), layout.config()),
        }
    }

    pub(super) fn validate(self, max_cells: u32) -> Result<Layout, Invalid> {
        let board = board_within(max_cells, self.width, self.height, 0)?;
        let layout = Layout::from_plane(cell_text::read(&self.mines, &board, "mines")?)?;
        match self.start {
            Some((x, y)) => Ok(layout.with_start(Pos::new(x, y))?),
            None => Ok(layout),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Recording", expecting = "a recording of a Minesweeper game")]
pub(super) struct RecordingForm {
    version: Version,
    config: ConfigForm,
    seed: Option<u64>,
    layout: Option<LayoutForm>,
    status: String,
    revealed: u32,
    moves: String,
}

impl RecordingForm {
    pub(super) fn of(recording: &Recording) -> Self {
        let (seed, layout) = source_fields(&recording.source);
        Self {
            version: Version,
            config: ConfigForm::of(&recording.config),
            seed,
            layout,
            status: recording.status.to_word(),
            revealed: recording.revealed,
            moves: move_text::write(&recording.moves),
        }
    }

    pub(super) fn validate(self, max_cells: u32) -> Result<Recording, Invalid> {
        let config = self.config.validate(max_cells)?;
        let source = read_source((self.seed, self.layout), &config, max_cells, "recording")?;
        Ok(Recording {
            config,
            source,
            moves: move_text::read(&self.moves, &config)?,
            status: Word::from_word(&self.status)?,
            revealed: self.revealed,
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", expecting = "a Minesweeper game")]
pub(super) struct GameForm {
    version: Version,
    config: ConfigForm,
    seed: Option<u64>,
    layout: Option<LayoutForm>,
    revealed: String,
    flags: String,
    questions: String,
}

impl GameForm {
    pub(super) fn of(game: &Game) -> Self {
        let (config, progress) = (game.config(), game.progress());
        let (seed, layout) = source_fields(&game.source());
        Self {
            version: Version,
            config: ConfigForm::of(config),
            seed,
            layout,
            revealed: cell_text::write(progress.revealed.iter(), config),
            flags: cell_text::write(progress.flags.iter(), config),
            questions: cell_text::write(progress.questions.iter(), config),
        }
    }

    pub(super) fn validate(self, max_cells: u32) -> Result<Game, Invalid> {
        let config = self.config.validate(max_cells)?;
        let source = read_source((self.seed, self.layout), &config, max_cells, "game")?;
        let progress = Progress {
            revealed: cell_text::read(&self.revealed, &config, "revealed cells")?,
            flags: cell_text::read(&self.flags, &config, "flags")?,
            questions: cell_text::read(&self.questions, &config, "question marks")?,
        };
        Ok(source.into_game(config).with_progress(progress)?)
    }
}

fn board_within(max_cells: u32, width: u16, height: u16, mines: u32) -> Result<Config, Invalid> {
    let config = Config::new(width, height, mines)?;
    if config.cells() > max_cells {
        return Err(Invalid::OverLimit {
            width,
            height,
            limit: max_cells,
        });
    }
    Ok(config)
}

/// A form's `seed` and `layout`, of which exactly one is given.
type SourceFields = (Option<u64>, Option<LayoutForm>);

fn source_fields(source: &Source) -> SourceFields {
    match source {
        Source::Seed(seed) => (Some(*seed), None),
        Source::Layout(layout) => (None, Some(LayoutForm::of(layout))),
    }
}

fn read_source(
    fields: SourceFields,
    config: &Config,
    max_cells: u32,
    form: &'static str,
) -> Result<Source, Invalid> {
    match fields {
        (Some(seed), None) => Ok(Source::Seed(seed)),
        (None, Some(layout)) => {
            let layout = layout.validate(max_cells)?;
            if !layout.fits(config) {
                return Err(Invalid::DifferentBoard);
            }
            Ok(Source::Layout(layout))
        }
        _ => Err(Invalid::Source(form)),
    }
}
