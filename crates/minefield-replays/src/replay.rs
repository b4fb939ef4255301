//! Playing a file's mouse input on the engine.

use alloc::string::String;
use core::time::Duration;

use minefield_core::{
    Button, Cell, Clicks, Layout, MAX_FILE_BYTES, Marks, Mouse, Move, NumberClick, Recorder,
    Recording, Status,
};

use crate::cursor::Result as ReadResult;
use crate::error::Seconds;
use crate::input::{CLASSIC_CELL_PIXELS, Contents, Input};
use crate::path::Sample;
use crate::{
    CheckError, Format, Header, MouseAction, MousePath, ReadError, ReadErrorKind, WriteError, avf,
    evf, mvf, rawvf, rmv,
};

/// The coarsest formats keep hundredths of a second, and their clocks may be one apart.
const TIME_TOLERANCE: Duration = Duration::from_millis(10);

/// A replay file, read and played on the engine.
///
/// The result, the time and the counts come from playing the mouse input. What the file claims is
/// in its [`header`](Self::header). The crate's front page has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    format: Format,
    header: Header,
    layout: Layout,
    recording: Recording,
    path: MousePath,
    solved_bbbv: u32,
    clicks: Clicks,
    pub(crate) number_click: NumberClick,
}

impl Replay {
    /// Reads a file in any [`Format`], and plays it.
    ///
    /// # Errors
    /// If the file is in none of the formats, is damaged or too large, or needs other rules.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        let format = Format::detect(bytes);
        let replay = match format {
            None => Err(ReadErrorKind::UnknownFormat),
            Some(_) if bytes.len() > MAX_FILE_BYTES => Err(ReadErrorKind::TooLarge),
            Some(format) => Self::read(format, bytes),
        };
        replay.map_err(|kind| ReadError { format, kind })
    }

    fn read(format: Format, bytes: &[u8]) -> ReadResult<Self> {
        let read = match format {
            Format::Avf => avf::read,
            Format::Evf => evf::read,
            Format::Mvf => mvf::read,
            Format::Rawvf => rawvf::read,
            Format::Rmv => rmv::read,
        };
        let replay = Self::play(format, read(bytes)?);
        // EVF's bit for question marks is set the other way round by its main writer, so it tells
        // nothing. They are taken as off, unless the header is right only with them.
        if format == Format::Evf && replay.check().is_err() {
            let mut contents = read(bytes)?;
            contents.rules = contents.rules.with_marks(Marks::FlagsAndQuestions);
            let marked = Self::play(format, contents);
            if marked.check().is_ok() {
                return Ok(marked);
            }
        }
        Ok(replay)
    }

    /// A recording as mouse input, with a click in the middle of the cell of each move. This is
    /// the way to write one as RAWVF.
    ///
    /// ```
    /// use core::time::Duration;
    /// use minefield_core::{Config, Move, Pos, Recorder};
    /// use minefield_replays::Replay;
    ///
    /// let mut recorder = Recorder::new(Config::EXPERT, 42);
    /// recorder.play(Move::Reveal(Pos::new(3, 3)), Duration::ZERO)?;
    /// let text = Replay::from_recording(&recorder.recording())?.to_rawvf()?;
    /// assert_eq!(Replay::from_bytes(text.as_bytes())?.recording(), &recorder.recording());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the mines were never laid, or there are millions of moves.
    pub fn from_recording(recording: &Recording) -> Result<Self, WriteError> {
        let layout = recording.layout().ok_or(WriteError::NoMines)?.clone();
        let input = clicks_for(recording).map_err(|_| WriteError::TooLarge)?;
        let contents = Contents {
            rules: recording.config().rules(),
            ..Contents::new(layout, Marks::Flags, Header::default(), input)
        };
        Ok(Self::play(Format::Rawvf, contents))
    }

    fn play(format: Format, contents: Contents) -> Self {
        let (mut layout, cell_pixels) = (contents.layout, contents.cell_pixels);
        let (config, mut events) = (*layout.config(), contents.input.events);
        let mut recorder = Recorder::from_layout_with_rules(layout.clone(), contents.rules);
        let mut mouse = Mouse::new().with_number_click(contents.number_click);
        let (mut started, mut played) = (None, events.len());

        let numbered = events.iter().enumerate();
        for (index, event) in numbered.filter(|(_, event)| event.action != MouseAction::Move) {
            let (over, view) = (
                || event.at.cell(cell_pixels, &config),
                recorder.game().view(),
            );
            let action = match event.action {
                MouseAction::Move => None,
                MouseAction::Press(button) => mouse.press(button, over(), view),
                MouseAction::Release(button) => mouse.release(button, over(), view),
            };
            let Some(action) = action else { continue };
            if let (None, Move::Reveal(pos)) = (started, action)
                && view.cell(pos) != Some(Cell::Flagged)
            {
                started = Some(event.at.millis);
                if let Ok(begun) = layout.clone().with_start(pos)
                    && recorder.set_layout(begun.clone()).is_ok()
                {
                    layout = begun;
                }
            }
            let millis = started.map_or(0, |started| event.at.millis.abs_diff(started));
            let outcome = recorder.play(action, Duration::from_millis(millis));
            debug_assert!(outcome.is_ok(), "the mouse gives only cells of the board");
            if recorder.game().status().is_over() {
                played = index + 1;
                break;
            }
        }

        events.truncate(played);
        let zero = started.or(events.last().map(|last| last.at.millis));
        if let Some(zero) = zero.filter(|&zero| zero != 0) {
            events.iter_mut().for_each(|event| event.at.millis -= zero);
        }
        Self {
            format,
            header: contents.header,
            layout,
            recording: recorder.recording(),
            path: MousePath {
                events,
                cell_pixels,
                config,
            },
            solved_bbbv: recorder.game().solved_bbbv(),
            clicks: mouse.clicks(),
            number_click: contents.number_click,
        }
    }

    /// The file's format.
    #[must_use]
    pub const fn format(&self) -> Format {
        self.format
    }

    /// What the file says of itself.
    #[must_use]
    pub const fn header(&self) -> &Header {
        &self.header
    }

    /// The board. Its start is the player's first reveal, unless that was a mine.
    #[must_use]
    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The moves and their result, timed from the first reveal.
    #[must_use]
    pub const fn recording(&self) -> &Recording {
        &self.recording
    }

    /// Where the pointer went.
    #[must_use]
    pub const fn path(&self) -> &MousePath {
        &self.path
    }

    /// The time from the first reveal to the end of the game, or else to the last mouse event.
    #[must_use]
    pub fn time(&self) -> Duration {
        let last = self.path.events.last();
        last.map_or(Duration::ZERO, |last| last.at.time())
    }

    /// The part of the board's 3BV that was cleared.
    #[must_use]
    pub const fn solved_bbbv(&self) -> u32 {
        self.solved_bbbv
    }

    /// The left, right and double clicks.
    #[must_use]
    pub const fn clicks(&self) -> Clicks {
        self.clicks
    }

    /// Compares the header with the game that was played. Checksums are not verified.
    ///
    /// # Errors
    /// With the first of the result, the 3BV, the solved 3BV and the time that differs.
    pub fn check(&self) -> Result<(), CheckError> {
        let (header, status) = (&self.header, self.recording.status());
        if header.is_won == Some(status != Status::Won) {
            return Err(CheckError::Result { found: status });
        }
        let found = self.layout.bbbv();
        if let Some(stated) = header.bbbv.filter(|&stated| stated != found) {
            return Err(CheckError::Bbbv { stated, found });
        }
        let found = self.solved_bbbv;
        if let Some(stated) = header.solved_bbbv.filter(|&stated| stated != found) {
            return Err(CheckError::SolvedBbbv { stated, found });
        }
        let found = self.time();
        // The clock of a game that was given up ran on after the last mouse event.
        let ran_on = |stated| !status.is_over() && header.is_won == Some(false) && stated > found;
        match header.time {
            Some(stated) if stated.abs_diff(found) > TIME_TOLERANCE && !ran_on(stated) => {
                Err(CheckError::Time { stated, found })
            }
            _ => Ok(()),
        }
    }

    /// The replay as RAWVF text, scaled to cells of 16 pixels. The header's claims are carried
    /// over, right or wrong.
    ///
    /// # Errors
    /// If the text would be too large to read back.
    pub fn to_rawvf(&self) -> Result<String, WriteError> {
        rawvf::write(self)
    }
}

fn clicks_for(recording: &Recording) -> ReadResult<Input> {
    let mut input = Input::default();
    for (time, action) in recording.moves() {
        let at = Sample::centre_of(action.pos(), Seconds::of(time).0, CLASSIC_CELL_PIXELS);
        match action {
            Move::ToggleFlag(_) => input.click(Button::Right, at)?,
            Move::Chord(_) => input.click(Button::Middle, at)?,
            _ => input.click(Button::Left, at)?,
        }
    }
    Ok(input)
}
