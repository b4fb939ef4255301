//! Boards as Discord's spoilers.

use alloc::{string::String, vec::Vec};

use super::line::{Kind, Line};
use super::row::Row;
use super::symbol::emoji_name;
use crate::{Layout, Pos};

/// Discord drops all that follows. So many cells always fit its other limit, of 2,000 characters.
const MAX_SPOILERS: usize = 99;

impl Layout {
    /// The board as messages for Discord, where it can be played: each cell is an emoji under a
    /// spoiler, except the start.
    ///
    /// A message holds as many rows as fit in 99 spoilers, and an empty line parts it from the
    /// next. A longer row is itself split, at a `\`. The whole text reads back as one board.
    ///
    /// ```
    /// use minefield_core::{Layout, Pos};
    ///
    /// let layout = Layout::from_mines(3, 1, [Pos::new(2, 0)])?.with_start(Pos::new(0, 0))?;
    /// assert_eq!(layout.to_discord(), ":zero:||:one:||||:bomb:||\n");
    /// assert_eq!(layout.to_discord().parse(), Ok(layout));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn to_discord(&self) -> String {
        let (mut text, mut cells) = (String::new(), 0);
        for pos in self.config().positions() {
            let needed = if pos.x == 0 { self.width().into() } else { 1 };
            if cells > 0 && cells + needed > MAX_SPOILERS {
                text.push_str(if pos.x == 0 { "\n" } else { "\\\n\n" });
                cells = 0;
            }
            let near = self.config().neighbours(pos);
            let number = char::from(b'0' + near.filter(|&it| self.is_mine(it)).count() as u8);
            let name = emoji_name(if self.is_mine(pos) { '*' } else { number });
            let cover = if self.start() == Some(pos) { "" } else { "||" };
            let end = if pos.x + 1 == self.width() { "\n" } else { "" };
            text.extend([cover, name.unwrap_or_default(), cover, end]);
            cells += 1;
        }
        text
    }
}

/// Makes one grid of a board that was split into messages. An empty line after a message with
/// room for another row stays, as a second board starts there.
pub(super) fn join_messages(lines: Vec<Line<'_>>) -> Vec<Line<'_>> {
    let (mut joined, mut rows, mut is_split) = (Vec::<Line<'_>>::new(), 0, false);
    for mut line in lines {
        if line.text.trim().is_empty() {
            let width = |last: &Line<'_>| Row::new(0, last, &last.symbols).cells.len();
            let is_full = rows > 0
                && joined
                    .last()
                    .is_some_and(|last| (rows + 1) * width(last) > MAX_SPOILERS);
            joined.extend((!is_full && !is_split).then_some(line));
            rows = 0;
            continue;
        }
        let has_spoilers = line.symbols.contains("||") || is_split;
        let goes_on =
            has_spoilers && line.stray == Some('\\') && line.text.trim_end().ends_with('\\');
        if goes_on {
            (line.kind, line.stray) = (Kind::Cells, None);
        }
        rows += usize::from(line.kind == Kind::Cells && (has_spoilers || line.text.contains(':')));
        match joined.last_mut() {
            Some(last) if is_split && line.kind == Kind::Cells => last.symbols += &line.symbols,
            _ => joined.push(line),
        }
        is_split = goes_on;
    }
    joined
}

/// The one cell that is no spoiler, if all the others are.
pub(super) fn uncovered(rows: &[Row<'_>]) -> Option<Pos> {
    rows.iter().find(|row| row.text.contains("||"))?;
    let mut found = rows.iter().zip(0..).flat_map(|(row, y)| {
        let between_spoilers = row.text.split("||").step_by(2).zip(0..=u16::MAX);
        between_spoilers.flat_map(move |(it, x)| it.trim().chars().map(move |_| Pos::new(x, y)))
    });
    found.next().filter(|_| found.next().is_none())
}
