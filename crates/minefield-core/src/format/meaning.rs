//! Step 5: what each symbol means beside the others, and whether a game could look like that.

use alloc::{format, string::String};

use super::error::{Result, check_count, invalid};
use super::frame::{Evidence, Frame};
use super::grid::Grid;
use super::symbol::Subject::{Board, Position};
use super::symbol::{FLAGS, HIDDEN, MAYBE_HIDDEN, MINES, NUMBERS, SAFE, all, any, only, without};
use super::{ParseErrorKind, ReadOptions, Reading};

/// Who wrote a position, as far as its text shows.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Our own format, with no first line `WIDTHxHEIGHTxMINES`.
    Bare,
    /// Our own format with that line.
    Headed,
    /// The board that plain mode prints.
    Printed,
    Foreign,
}

fn style_of(grid: &Grid<'_>, frame: &Frame<'_>) -> Style {
    let is_labelled = frame.has_row_labels || frame.columns.is_some();
    let is_typed = |c: char| c.is_whitespace() || c.is_ascii_alphanumeric() || ".?".contains(c);
    let is_plain = grid.rows[0].line.text.chars().all(is_typed);
    match (
        is_labelled,
        is_plain && all(&grid.used, Position.alphabet()),
    ) {
        (true, _) if frame.mines_left.is_some() && all(&grid.used, "012345678.F?*X!") => {
            Style::Printed
        }
        (false, true) if frame.evidence == Evidence::Sure => Style::Headed,
        (false, true) if frame.top == 0 => Style::Bare,
        _ => Style::Foreign,
    }
}

/// Makes each cell `*` or `.`.
pub(super) fn of_board(grid: &mut Grid<'_>, frame: &Frame<'_>) -> Result<()> {
    let (used, marked) = (&grid.used, only(&grid.used, MINES));
    // Zeros alone are the safe cells, as in RAWVF. Beside anything else they count mines.
    let has_numbers = any(used, NUMBERS) && !all(used, "01") && without(used, MINES) != "0";
    let mines = match marked.is_empty() {
        _ if all(used, "01") => "1".into(),
        // Only numbers that match can show that these are mines.
        true if any(used, &NUMBERS[1..]) => only(used, "XN"),
        _ => marked.clone(),
    };
    // The symbols of hidden cells are safe cells only where they cannot be part of a position.
    let safe = match marked.is_empty() {
        _ if has_numbers => without(SAFE, "X#-_"),
        true => without(SAFE, "X#"),
        false => SAFE.into(),
    };
    let blanks = without(&without(used, NUMBERS), &mines);
    grid.refuse(&without(&blanks, &safe), Board)?;
    if blanks.len() > 1 {
        grid.refuse(&without(&blanks, "."), Board)?;
    }
    // Among numbers, a safe cell that shows none is a zero.
    let (near, is_mine) = (grid.counter(&mines), |it| mines.contains(it));
    let is_wrong =
        |&(pos, it): &(_, char)| it.to_digit(9).unwrap_or(0) != near(pos).into() && !is_mine(it);
    if let Some((pos, _)) = has_numbers.then(|| grid.symbols().find(is_wrong)).flatten() {
        grid.refuse(&without(&mines, &marked), Board)?;
        let mend = "a board shows every mine, and either all its numbers or none";
        let cause = format!("the cell at {pos} does not match the mines round it; {mend}");
        return Err(invalid(cause).at(grid.rows[usize::from(pos.y)].line.number));
    }
    drop(near);
    grid.fits = !all(used, &mines);
    grid.meanings = table(|it| if is_mine(it) { '*' } else { '.' });
    let found = grid.mines.map(|_| grid.count('*'));
    check_count(grid.mines, found, "the board has").map_err(|error| error.at(frame.line))
}

/// Makes each cell a number, `H`, `F` or `?`.
pub(super) fn of_position(
    grid: &mut Grid<'_>,
    frame: &Frame<'_>,
    options: ReadOptions,
) -> Result<()> {
    // A 9 in a list shows the codes of our own grid. Without it, 10 and 11 are ms_toollib's.
    let (used, style) = (&grid.used, style_of(grid, frame));
    let is_ours = used.contains('9') && grid.rows.iter().any(|row| row.is_list);
    grid.refuse(if is_ours { "E" } else { "E9S" }, Position)?;
    let mut hidden = without(&only(used, HIDDEN), if is_ours { "T" } else { "" });
    if hidden.len() + usize::from(used.contains('X')) > 1 {
        grid.refuse(&without(&(hidden.clone() + "X"), "H"), Position)?;
    }
    let is_dot_zero = used.contains('.') && is_dot_zero(grid, style, options)?;
    let zeros = if is_dot_zero { " ." } else { " " };
    hidden += &without(&only(used, "."), zeros);
    if style == Style::Printed {
        // The mines that a loss shows were hidden while the game went on.
        hidden += "*X";
    } else if hidden.is_empty() && (style == Style::Foreign || is_dot_zero) {
        hidden.push(if used.contains('?') { '?' } else { 'X' });
    }
    grid.fits = fits(grid, zeros, options);
    grid.meanings = table(|symbol| match symbol {
        _ if hidden.contains(symbol) => 'H',
        _ if zeros.contains(symbol) => '0',
        '0'..='8' | '?' => symbol,
        'S' => 'H',
        'L' if is_ours => '?',
        _ => 'F',
    });
    let total = |left| grid.count('F').checked_add_signed(left);
    grid.mines = grid.mines.or(frame.mines_left.and_then(total));
    check_count(grid.mines, options.mines, "was given as").map_err(|error| error.at(frame.line))
}

fn is_dot_zero(grid: &Grid<'_>, style: Style, options: ReadOptions) -> Result<bool> {
    let others = only(&grid.used, &[HIDDEN, MAYBE_HIDDEN].concat());
    // Our own format has H and ? beside a hidden dot. No notation has any other such pair.
    let foreign = without(&others, "H?");
    if options.has(Reading::DotIsZero) || options.has(Reading::DotIsHidden) {
        return Ok(options.has(Reading::DotIsZero));
    } else if others.is_empty() || matches!(style, Style::Headed | Style::Printed) {
        return Ok(false);
    } else if any(&grid.used, "0 ") {
        return grid.refuse(&foreign, Position).map(|()| false);
    }
    match fits(grid, ".", options) {
        true if !foreign.is_empty() || others.contains('H') && style == Style::Foreign => Ok(true),
        false if foreign.is_empty() => Ok(false),
        _ => Err(ParseErrorKind::ambiguous(Reading::DotIsHidden).at(grid.rows[0].line.number)),
    }
}

/// Whether a game could show this, with these symbols for zero: none of them touches a hidden
/// cell, and there is room for the mines of each number and of the whole board.
fn fits(grid: &Grid<'_>, zeros: &str, options: ReadOptions) -> bool {
    let covered: String = without(&without(&grid.used, NUMBERS), zeros);
    let (near, near_hidden) = (
        grid.counter(&covered),
        grid.counter(&without(&covered, FLAGS)),
    );
    let is_dot_zero = zeros.contains('.');
    let is_possible = |(pos, symbol)| match symbol {
        '1'..='8' => near(pos) >= symbol as u8 - b'0',
        // An opening may flow round a wrong flag, but a space beside a flag is likelier a gap.
        '.' if is_dot_zero => near_hidden(pos) == 0,
        ' ' => near(pos) == 0,
        _ => true,
    };
    let mines = options.mines.or(grid.mines).unwrap_or(0) as usize;
    let room = grid.symbols().filter(|it| covered.contains(it.1));
    grid.symbols().all(is_possible) && room.take(mines).count() == mines
}

fn table(meaning: impl Fn(char) -> char) -> [char; 128] {
    core::array::from_fn(|symbol| meaning(char::from(symbol as u8)))
}
