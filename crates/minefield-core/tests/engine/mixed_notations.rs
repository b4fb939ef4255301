//! Random boards and positions in random notations: the right reading or a named doubt, never a
//! wrong reading.

use minefield_core::solver::Position;
use minefield_core::{Cell, Config, Game, Layout, ParseError, Pos, ReadOptions};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{Spot, configs, place, seeded};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Gaps {
    Between(&'static str),
    Spoilers,
    JsonLine,
    JsonRows,
    JsonIndented,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Labels {
    None,
    Columns,
    Rows,
    Both,
}

/// Everything about a notation but its symbols.
#[derive(Clone, Debug)]
struct Framing {
    gaps: Gaps,
    labels: Labels,
    first_label: usize,
    after_label: &'static str,
    /// With `W`, `H` and `N` for the width, the height and the mines.
    size: &'static str,
    above: &'static str,
    below: &'static str,
    line_end: &'static str,
}

fn any_framing() -> impl Strategy<Value = Framing> {
    let between = select(&["", "", "", " ", " ", "\t", ",", ", ", ";", "|", " | "][..]);
    let json = select(&[Gaps::JsonLine, Gaps::JsonRows, Gaps::JsonIndented][..]);
    let gaps =
        prop_oneof![8 => between.prop_map(Gaps::Between), 1 => Just(Gaps::Spoilers), 2 => json];
    let labels = prop_oneof![
        Just(Labels::None),
        select(&[Labels::Columns, Labels::Rows, Labels::Both][..])
    ];
    let sizes = [
        "WxHxN", "HxWxN", "WxH", "W H", "H W", "W H N", "H,W,N", "W × H", "N",
    ];
    (
        (gaps, labels, 0..2_usize, select(&["", "", " ", ":"][..])),
        prop_oneof![Just(""), select(sizes.to_vec())],
        select(&["", "", "My game\n", "# from Tuesday\n\n", "```\n"][..]),
        select(&["", "", "Game created by hand\n", "\nWhat now?\n", "```"][..]),
        select(&["\n", "\r\n"][..]),
    )
        .prop_map(|(grid, size, above, below, line_end)| Framing {
            gaps: grid.0,
            labels: grid.1,
            first_label: grid.2,
            after_label: grid.3,
            size,
            above,
            below,
            line_end,
        })
}

impl Framing {
    fn is_list(&self) -> bool {
        !matches!(self.gaps, Gaps::Between("") | Gaps::Spoilers)
    }

    /// Whether nothing shows if a second space after each row's label is a cell.
    fn hides_blanks(&self) -> bool {
        self.labels == Labels::Rows && self.after_label == " " && self.gaps == Gaps::Between("")
    }

    fn render(&self, config: &Config, cell: impl Fn(Pos) -> String) -> String {
        let rows = (0..config.height()).map(|y| {
            let row = (0..config.width()).map(|x| cell(Pos::new(x, y)));
            row.collect::<Vec<_>>()
        });
        let array = |between: &str, open: &str, close: &str| {
            let quoted = |cell: &String| match cell.parse::<i8>() {
                Ok(_) => cell.clone(),
                Err(_) => format!("\"{cell}\""),
            };
            let rows = rows.clone().map(|row| {
                let cells: Vec<_> = row.iter().map(quoted).collect();
                format!("[{open}{}{open}]", cells.join(&format!(",{open}")))
            });
            format!(
                "[{close}{}{close}]\n",
                rows.collect::<Vec<_>>().join(between)
            )
        };
        let grid = match self.gaps {
            Gaps::Between(gap) => self.labelled(config, gap, rows.map(|row| row.join(gap))),
            Gaps::Spoilers => rows
                .map(|row| format!("||{}||\n", row.join("||||")))
                .collect(),
            Gaps::JsonLine => array(", ", "", ""),
            Gaps::JsonRows => array(",\n ", "", ""),
            Gaps::JsonIndented => array(",\n  ", "\n    ", "\n"),
        };
        let size = (self.size.replace('W', &config.width().to_string()))
            .replace('H', &config.height().to_string())
            .replace('N', &config.mine_count().to_string());
        // A total of 0 would be a cell.
        let size = if ["", "0"].contains(&size.as_str()) {
            String::new()
        } else {
            size + "\n"
        };
        let is_contest = self.size == "H W"
            && self.labels == Labels::None
            && config.cells() > 2
            && config.height() % 2 == 1;
        let grid = if is_contest { grid + "0 0\n" } else { grid };
        [self.above, &size, &grid, self.below]
            .concat()
            .replace('\n', self.line_end)
    }

    fn labelled(&self, config: &Config, gap: &str, rows: impl Iterator<Item = String>) -> String {
        // Fewer labels than these are ordinary cells in our own formats.
        let is_enough = |side: u16| self.first_label + usize::from(side) > 2;
        let is_both = self.labels == Labels::Both && (!gap.is_empty() || config.width() > 1);
        let has_rows = is_both
            || self.labels == Labels::Rows && is_enough(config.height()) && config.width() > 1;
        let has_columns = is_both
            || self.labels == Labels::Columns && is_enough(config.width()) && !gap.is_empty();
        let (after, gap_or_space) = (self.after_label, if gap.is_empty() { " " } else { gap });
        let mut text = String::new();
        if has_columns {
            let labels = (self.first_label..).take(config.width().into());
            let labels = labels.map(|n| if gap.is_empty() { n % 10 } else { n }.to_string());
            let corner = if has_rows { gap_or_space } else { "" };
            text = format!("{corner}{}\n", labels.collect::<Vec<_>>().join(gap));
        }
        for (row, label) in rows.zip(self.first_label..) {
            if has_rows {
                let after = if gap.trim().is_empty() && gap != "\t" {
                    after
                } else {
                    ""
                };
                text += &format!("{label:>3}{after}{gap_or_space}");
            }
            text += &(row + "\n");
        }
        text
    }
}

fn any_board() -> impl Strategy<Value = Layout> {
    let sizes = prop_oneof![
        6 => (1..5_u16, 1..5_u16),
        6 => (3..13_u16, 3..13_u16),
        1 => (9..40_u16, 9..24_u16),
        1 => (98..104_u16, 1..4_u16),
        1 => (1..4_u16, 98..104_u16),
    ];
    (configs(sizes, 60..400_u32), any::<(u64, Spot)>()).prop_map(|(config, (seed, spot))| {
        let layout = Layout::generate(config, seed, place(&config, spot)).unwrap();
        Layout::from_mines(config.width(), config.height(), layout.mines()).unwrap()
    })
}

/// A game after some safe cells are revealed and some mines flagged.
fn any_position() -> impl Strategy<Value = Position> {
    let spots = proptest::collection::vec(any::<Spot>(), 0..12);
    (any_board(), spots).prop_map(|(layout, spots)| {
        let mut game = Game::from_layout(layout.clone());
        for pos in spots.into_iter().map(|spot| place(layout.config(), spot)) {
            if layout.is_mine(pos) {
                game.toggle_flag(pos).unwrap();
            } else {
                game.reveal(pos).unwrap();
            }
        }
        Position::from(game.view())
    })
}

fn spell(number: u8, style: u8) -> String {
    const NAMES: [&str; 9] = [
        "zero", "one", "two", "three", "four", "five", "six", "seven", "eight",
    ];
    match style {
        0 => format!("{number}\u{fe0f}\u{20e3}"),
        1 => format!(":{}:", NAMES[usize::from(number)]),
        _ => number.to_string(),
    }
}

type Read<'a> = &'a dyn Fn(ReadOptions) -> Result<String, ParseError>;

/// Whether this reads as `expected`, at once or with readings that its errors offer.
fn leads_to(expected: &str, read: Read<'_>, options: ReadOptions) -> bool {
    match read(options) {
        Ok(found) => found == expected,
        Err(error) => error.readings().iter().any(|&reading| {
            let chosen = options.with_reading(reading);
            chosen != options && leads_to(expected, read, chosen)
        }),
    }
}

fn check(text: &str, expected: &str, is_clear: bool, read: Read<'_>) -> Result<(), TestCaseError> {
    let found = read(ReadOptions::new());
    let is_right = leads_to(expected, read, ReadOptions::new()) && (found.is_ok() || !is_clear);
    prop_assert!(
        is_right,
        "\n{text}\nshould be\n{expected}\nbut is {found:?}"
    );
    Ok(())
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_position_is_never_misread(
        position in any_position(),
        framing in any_framing(),
        hidden in select(&["H", "h", ".", "x", "X", "#", "-", "_", "?", "⬜", "9", "10", "-1"][..]),
        zero in select(&["0", "0", ".", " "][..]),
        flag in select(&["F", "M", "*", "🚩", "x", "!"][..]),
        digits in 0..8_u8,
    ) {
        let config = Config::new(position.width(), position.height(), position.mine_count())?;
        let has_hidden = config.positions().any(|pos| position.cell(pos) == Some(Cell::Hidden));
        let is_code = ["9", "10", "-1"].contains(&hidden);
        let hidden = match is_code {
            true if !framing.is_list() || config.width() < 3 || digits < 2 => "H",
            _ => hidden,
        };
        let flag = if flag == "x" && (hidden != "?" || !has_hidden) { "F" } else { flag };
        let flag = if hidden == "9" && has_hidden { "10" } else { flag };
        // Below our own first line, a dot is hidden by definition.
        let is_ours = framing.size.ends_with("xN") && "Hh?".contains(hidden);
        let zero = if !has_hidden || zero == hidden || zero == "." && is_ours { "0" } else { zero };
        prop_assume!(zero != " " || !framing.hides_blanks());
        let text = framing.render(&config, |pos| match position.cell(pos) {
            Some(Cell::Revealed(0)) if zero != "0" => zero.to_owned(),
            Some(Cell::Revealed(number)) => spell(number, digits),
            Some(Cell::Flagged) => flag.to_owned(),
            _ => hidden.to_owned(),
        });
        let is_clear = zero != " "
            && (zero == "0" || !"Hh?".contains(hidden))
            && config.width().min(config.height()) > 3;
        check(&text, &position.to_string(), is_clear, &|options| {
            let options = options.with_mines(position.mine_count());
            // To the solver a question mark is a hidden cell.
            Ok(Position::from_bytes_with(text.as_bytes(), options)?.to_string().replace('?', "H"))
        })?;
    }

    #[test]
    fn a_board_is_never_misread(
        layout in any_board(),
        framing in any_framing(),
        mine in select(&["*", "*", "M", "m", "💣", ":bomb:", "1"][..]),
        safe in select(&[".", "0", "X", "E", "-", "_", "#", " ", "n", "n", "n.", "n "][..]),
        digits in 0..8_u8,
    ) {
        let config = layout.config();
        let safe = if mine == "1" || layout.mine_count() == 0 { "0" } else { safe };
        let text = framing.render(config, |pos| {
            let near = config.neighbours(pos).filter(|&pos| layout.is_mine(pos)).count();
            match safe.strip_prefix('n') {
                _ if layout.is_mine(pos) => mine.to_owned(),
                Some(zero) if near == 0 && !zero.is_empty() => zero.to_owned(),
                Some(_) => spell(near as u8, digits),
                None => safe.to_owned(),
            }
        });
        // Spaces for safe cells and for gaps, with no number to tell them apart.
        prop_assume!(safe != " " || framing.gaps != Gaps::Between(" "));
        prop_assume!(!safe.ends_with(' ') || !framing.hides_blanks());
        let is_clear = !safe.ends_with(' ')
            && !matches!(framing.labels, Labels::Columns | Labels::Rows)
            && config.width().min(config.height()) > 3;
        check(&text, &layout.to_string(), is_clear, &|options| {
            Ok(Layout::from_bytes_with(text.as_bytes(), options)?.to_string())
        })?;
    }

    #[test]
    fn a_row_with_a_note_is_never_dropped(
        position in any_position(),
        gap in select(&["", " ", ","][..]),
        hidden in select(&["H", ".", "x", "#", "-", "?"][..]),
        note in select(&["  <- is this row safe?", " # the top row", " (sure)", "\tlook here"][..]),
        row: Index,
    ) {
        let text = position.to_string();
        let spelled = |row: &str| Vec::from_iter(row.split_inclusive(|_| true)).join(gap).replace('H', hidden);
        let mut rows = Vec::from_iter(text.lines().skip(1).map(spelled));
        *row.get_mut(&mut rows) += note;
        let found = Position::from_bytes_with_mines(rows.join("\n").as_bytes(), position.mine_count());
        prop_assert!(found.is_err(), "{rows:#?}");
    }

    #[test]
    fn an_underline_never_becomes_a_row(position in any_position(), mark in "[-_=#]") {
        let (text, width) = (position.to_string(), usize::from(position.width()));
        prop_assume!(width > 2);
        let rows = text.split_once('\n').unwrap().1;
        let typed = format!("G{}\n{}\n{rows}", &"oodgame".repeat(20)[..width - 1], mark.repeat(width));
        check(&typed, &text, false, &|options| {
            let options = options.with_mines(position.mine_count());
            Ok(Position::from_bytes_with(typed.as_bytes(), options)?.to_string())
        })?;
    }

    #[test]
    fn two_boards_are_never_one(
        layout in any_board(),
        between in select(&["\n", "# hard\n", "Hard\n", "=====\n", "\n# 2\n"][..]),
    ) {
        let text = format!("# easy\n{layout}{between}{layout}");
        prop_assert!(text.parse::<Layout>().is_err(), "{text}");
    }

    #[test]
    fn a_wrong_number_is_refused(layout in any_board(), spot: Spot, offset in 1..9_usize) {
        let (config, wrong) = (layout.config(), place(layout.config(), spot));
        let cell = |pos| {
            let near = config.neighbours(pos).filter(|&pos| layout.is_mine(pos)).count();
            let number = if pos == wrong { (near + offset) % 9 } else { near };
            if layout.is_mine(pos) { '*' } else { char::from(b'0' + number as u8) }
        };
        let row = |y| String::from_iter((0..config.width()).map(|x| cell(Pos::new(x, y)))) + "\n";
        let text = String::from_iter((0..config.height()).map(row));
        // Mines among nothing but zeros are a notation of their own.
        prop_assume!(!layout.is_mine(wrong) && text.contains('*'));
        prop_assume!(config.width() > 2 && text.contains(|c| ('1'..='8').contains(&c)));
        prop_assert!(text.parse::<Layout>().is_err(), "{text}");
    }
}
