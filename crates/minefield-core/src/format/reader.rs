//! Reads the grid of a board or a position, in any notation. Every line and character must turn
//! out to be a cell, a frame, or prose that could not be a row.
//!
//! | step | asks | gives |
//! | --- | --- | --- |
//! | 1 | Which lines hold only symbols? | [`Line`] |
//! | 2 | Which numbers are a size or labels? | [`Frame`] |
//! | 3 | Is a line such as `----` a row? | [`Verdict`] |
//! | 4 | Are blanks gaps or cells? | [`Row`] |
//! | 5 | What does each symbol mean? | [`Grid`] |
//! | 6 | Could a line that is left be a row? | an error, if so |
//!
//! Where steps 2 to 4 have two answers, both go through the steps below, and [`Reader::settle`]
//! takes the one that fits the rules of the game.

use alloc::vec::Vec;

use super::ParseErrorKind::{self, UnclearEdges};
use super::ReadOptions;
use super::Reading::{self, DotIsZero, NumbersAreCells, RuleIsRow, SpaceIsCell, SpaceIsGap};
use super::error::{Result, side_too_long};
use super::frame::{Evidence, Frame};
use super::grid::Grid;
use super::line::{Line, MAX_LINES, MAX_SYMBOLS};
use super::row::{Row, used_by, with_blanks};
use super::rule::{Verdict, verdicts};
use super::symbol::Subject;
use super::{meaning, prose};

type Outcome<'a> = Result<Grid<'a>>;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Unreadable,
    /// No game could look like it. For a position it is the solver that says why.
    Impossible,
    /// It fits, or will once a further doubt is settled.
    Fits,
}

fn rank(outcome: &Outcome<'_>) -> Rank {
    match outcome {
        Ok(grid) if !grid.fits => Rank::Impossible,
        Err(error) if error.readings().is_empty() => Rank::Unreadable,
        _ => Rank::Fits,
    }
}

pub(super) struct Reader<'a> {
    pub(super) lines: &'a [Line<'a>],
    pub(super) subject: Subject,
    pub(super) options: ReadOptions,
}

impl<'a> Reader<'a> {
    pub(super) fn read(&self) -> Outcome<'a> {
        let Self { lines, subject, .. } = *self;
        let is_cut =
            lines.len() >= MAX_LINES || lines.iter().any(|it| it.symbols.len() >= MAX_SYMBOLS);
        if is_cut {
            return prose::check_is_ours(lines, subject).and(Err(side_too_long()));
        }
        let bare = Frame::none(lines);
        let outcome = self.choose_frame(&bare);
        if rank(&outcome) < Rank::Fits {
            prose::check_is_ours(lines, subject)?;
        }
        match &outcome {
            Ok(grid) => prose::check(&grid.rows, grid.top, lines, subject)?,
            // A damaged row is the likely cause of any other fault.
            Err(_) => prose::check(&bare.rows, 0, lines, subject)?,
        }
        outcome
    }

    /// Of the outcomes of a reading and of its opposite, the one that is chosen, or else that fits.
    fn settle(&self, reading: Reading, outcomes: [Outcome<'a>; 2], line: usize) -> Outcome<'a> {
        let [usual, opposite] = outcomes;
        match (rank(&usual), rank(&opposite)) {
            (Rank::Impossible | Rank::Fits, _) if self.options.has(reading) => usual,
            (_, Rank::Impossible | Rank::Fits) if self.options.has(reading.opposite()) => opposite,
            (Rank::Fits, Rank::Fits) => Err(ParseErrorKind::ambiguous(reading).at(line)),
            (_, Rank::Fits) => opposite,
            _ => usual,
        }
    }

    /// Step 2.
    fn choose_frame(&self, bare: &Frame<'a>) -> Outcome<'a> {
        // The first frame that fits, or else the first with the best error.
        let frames = bare.candidates().into_iter().rev();
        let outcomes = frames.map(|frame| (self.choose_rows(&frame), frame));
        let best = outcomes.max_by_key(|(outcome, frame)| match rank(outcome) {
            Rank::Fits => (Rank::Fits, true),
            rank => (rank, frame.evidence > Evidence::Weak),
        });
        let Some((framed, frame)) = best else {
            return self.choose_rows(bare);
        };
        let unframed = self.choose_rows(bare);
        let (with, without) = (rank(&framed), rank(&unframed));
        let is_framed = match frame.evidence {
            _ if self.options.has(NumbersAreCells) && without > Rank::Unreadable => false,
            Evidence::SetApart => true,
            Evidence::Sure if with > Rank::Unreadable => true,
            Evidence::Weak => without < with,
            _ => without < Rank::Fits,
        };
        match is_framed {
            true => framed,
            false => self.settle(
                NumbersAreCells,
                [unframed, framed],
                bare.rows[0].line.number,
            ),
        }
    }

    /// Step 3.
    fn choose_rows(&self, frame: &Frame<'a>) -> Outcome<'a> {
        let verdicts = verdicts(&frame.rows, self.lines, self.subject);
        let judged = frame.rows.iter().zip(verdicts);
        let read = |least| {
            let rows = judged.clone().filter(|it| it.1 >= least);
            self.choose_blanks(frame, rows.map(|it| it.0.clone()).collect())
        };
        let with = read(Verdict::Either);
        let Some((row, verdict)) = judged
            .clone()
            .filter(|it| it.1 > Verdict::NoRow)
            .min_by_key(|it| it.1)
        else {
            return with;
        };
        // Beside a row of `#`, dots are in doubt only if they cannot be zeros.
        let has_hidden_dots = matches!(&with, Err(error) if error.readings().contains(&DotIsZero));
        let is_likely = rank(&with) == Rank::Fits
            && !has_hidden_dots
            && !self.options.has(RuleIsRow.opposite());
        if verdict == Verdict::Row || verdict == Verdict::LikelyRow && is_likely {
            return with;
        }
        match read(Verdict::Row) {
            Ok(grid) if grid.fits && has_hidden_dots && !self.options.has(RuleIsRow) => Ok(grid),
            without => self.settle(RuleIsRow, [with, without], row.line.number),
        }
    }

    /// Step 4.
    fn choose_blanks(&self, frame: &Frame<'a>, rows: Vec<Row<'a>>) -> Outcome<'a> {
        let is_chosen = self.options.has(SpaceIsCell);
        let has_room = is_chosen || self.subject.has_room_for(' ', &used_by(&rows));
        let has_blanks = |rows: &[Row<'_>]| rows.iter().any(|it| it.cells.contains(' '));
        let found = has_room.then(|| with_blanks(&rows, self.lines)).flatten();
        let gaps = self.name(frame, rows);
        let Some((mut rows, is_in_doubt)) = found.filter(|it| has_blanks(&it.0)) else {
            return gaps;
        };
        let (line, mut blanks) = (rows[0].line.number, self.name(frame, rows.clone()));
        // The first blank after a row's label may belong to the label.
        let has_margin = frame.has_row_labels && rows.iter().all(|it| it.cells.starts_with(' '));
        if has_margin && rank(&blanks) < Rank::Fits {
            rows.iter_mut()
                .for_each(|row| _ = row.cells.to_mut().remove(0));
            if has_blanks(&rows) {
                blanks = self.name(frame, rows);
            }
        }
        // An editor that trimmed some rows may have taken whole rows and columns too.
        let is_in_doubt = is_in_doubt || has_margin && frame.columns.is_none();
        if is_in_doubt && frame.sides.is_none() && !is_chosen && rank(&blanks) == Rank::Fits {
            blanks = Err(UnclearEdges.at(line));
        }
        self.settle(SpaceIsGap, [gaps, blanks], line)
    }

    /// Step 5.
    fn name(&self, frame: &Frame<'_>, rows: Vec<Row<'a>>) -> Outcome<'a> {
        let mut grid = Grid::new(frame, rows, self.lines, self.subject)?;
        match self.subject {
            Subject::Board => meaning::of_board(&mut grid, frame)?,
            Subject::Position => meaning::of_position(&mut grid, frame, self.options)?,
        }
        Ok(grid)
    }
}
