//! The board's colours in each theme.

use ratatui::style::{Color, Style};

use crate::ui::{Theme, ink, paint};

/// A style with no background is drawn over a hidden or a revealed cell. Where there are two
/// shades, cells take them in turn like a chessboard's, so that neighbours stay apart.
pub struct Skin {
    pub case: Style,
    pub label: Style,
    pub counter: Style,
    pub face: Style,
    pub scroll_bar: Style,
    pub hidden: [Style; 2],
    /// The lit edges of a raised tile, and those in shadow.
    pub bevel: [Color; 2],
    pub revealed: [Style; 2],
    pub digits: [Style; 8],
    pub flag: Style,
    /// The cloth of a large flag, and the colour of its pole and of a large mine.
    pub large_flag: [Color; 2],
    pub question: Style,
    /// A mine that was not found.
    pub mine: Style,
    pub exploded: Style,
    pub wrong_flag: Style,
    pub cursor: Style,
    /// A number that a hint rests on.
    pub clue: Style,
    /// The second number of a pattern.
    pub boxed: Style,
    /// From certainly safe to certainly a mine.
    pub risks: [[Style; 2]; 7],
}

impl Skin {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Classic => &CLASSIC,
            Theme::Dark => &DARK,
            Theme::Light => &LIGHT,
            Theme::Console => &CONSOLE,
            Theme::Mono => &MONO,
        }
    }
}

const fn bold(colour: u8) -> Style {
    ink(colour).bold()
}

const fn shades(ink: u8, one: u8, other: u8) -> [Style; 2] {
    [paint(ink, one), paint(ink, other)]
}

const fn colours(one: u8, other: u8) -> [Color; 2] {
    [Color::Indexed(one), Color::Indexed(other)]
}

const CLASSIC: Skin = Skin {
    case: paint(16, 251),
    label: ink(238),
    counter: paint(196, 16).bold(),
    face: paint(16, 226).bold(),
    scroll_bar: paint(16, 25),
    hidden: [paint(243, 247), paint(244, 248)],
    bevel: colours(253, 242),
    revealed: shades(16, 255, 254),
    digits: [
        bold(21),
        bold(22),
        bold(124),
        bold(18),
        bold(88),
        bold(23),
        bold(16),
        bold(240),
    ],
    flag: paint(124, 217).bold(),
    large_flag: colours(160, 16),
    question: bold(17),
    mine: paint(231, 239).bold(),
    exploded: paint(231, 160).bold(),
    wrong_flag: paint(16, 214).bold(),
    cursor: paint(16, 226).bold(),
    clue: paint(16, 123).bold(),
    boxed: paint(231, 26).bold(),
    risks: [
        shades(16, 41, 41),
        shades(16, 151, 157),
        shades(16, 187, 193),
        shades(16, 222, 223),
        shades(16, 215, 216),
        shades(16, 209, 210),
        shades(231, 124, 124),
    ],
};

const DARK: Skin = Skin {
    case: paint(253, 236),
    label: ink(249),
    counter: paint(203, 16).bold(),
    face: paint(16, 221).bold(),
    scroll_bar: paint(16, 74),
    hidden: [paint(243, 239), paint(244, 240)],
    bevel: colours(244, 236),
    revealed: shades(253, 234, 233),
    digits: [
        bold(75),
        bold(114),
        bold(203),
        bold(141),
        bold(215),
        bold(80),
        bold(231),
        bold(247),
    ],
    flag: paint(224, 88).bold(),
    large_flag: colours(203, 254),
    question: bold(229),
    mine: paint(16, 247).bold(),
    cursor: paint(16, 221).bold(),
    clue: paint(16, 116).bold(),
    risks: [
        shades(16, 35, 35),
        shades(16, 72, 71),
        shades(16, 108, 107),
        shades(16, 144, 143),
        shades(16, 179, 180),
        shades(16, 173, 174),
        shades(231, 160, 160),
    ],
    ..CLASSIC
};

const LIGHT: Skin = Skin {
    case: paint(235, 254),
    counter: paint(124, 231).bold(),
    hidden: [paint(110, 153), paint(74, 117)],
    bevel: colours(195, 67),
    revealed: shades(16, 231, 255),
    digits: [
        bold(26),
        bold(22),
        bold(160),
        bold(55),
        bold(94),
        bold(23),
        bold(16),
        bold(241),
    ],
    mine: paint(231, 24).bold(),
    clue: paint(16, 219).bold(),
    ..CLASSIC
};

const CONSOLE: Skin = Skin {
    case: paint(0, 7),
    label: ink(4),
    counter: paint(9, 0),
    face: paint(11, 0),
    scroll_bar: paint(0, 6),
    hidden: shades(8, 7, 7),
    bevel: colours(15, 8),
    revealed: shades(7, 0, 0),
    digits: [
        ink(12),
        ink(10),
        ink(9),
        ink(13),
        ink(11),
        ink(14),
        ink(15),
        ink(7),
    ],
    flag: paint(1, 7),
    large_flag: colours(1, 0),
    question: ink(4),
    mine: paint(15, 5),
    exploded: paint(15, 1),
    wrong_flag: paint(15, 3),
    cursor: paint(15, 4),
    clue: paint(0, 6),
    boxed: paint(15, 5),
    risks: [
        shades(15, 2, 2),
        [paint(0, 2), paint(15, 2)],
        [paint(0, 6), paint(15, 6)],
        [paint(0, 3), paint(15, 3)],
        [paint(11, 5), paint(15, 5)],
        [paint(11, 1), paint(15, 1)],
        shades(15, 1, 1),
    ],
};

const PLAIN: Style = Style::new();

const MONO: Skin = Skin {
    case: PLAIN,
    label: PLAIN,
    counter: PLAIN.bold(),
    face: PLAIN.reversed(),
    scroll_bar: PLAIN.reversed(),
    hidden: [PLAIN; 2],
    bevel: [Color::Reset; 2],
    revealed: [PLAIN; 2],
    digits: [PLAIN.bold(); 8],
    flag: PLAIN.bold(),
    large_flag: [Color::Reset; 2],
    question: PLAIN.bold(),
    mine: PLAIN.reversed(),
    exploded: PLAIN.bold().reversed(),
    wrong_flag: PLAIN.bold().underlined(),
    cursor: PLAIN.bold().reversed(),
    clue: PLAIN.bold().underlined(),
    boxed: PLAIN.reversed(),
    risks: [[PLAIN; 2]; 7],
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::contrast;

    #[test]
    fn every_digit_and_mark_is_readable() {
        for theme in [Theme::Classic, Theme::Dark, Theme::Light] {
            let s = Skin::of(theme);
            let digits = s
                .revealed
                .map(|floor| s.digits.map(|digit| floor.patch(digit)));
            let others = [
                s.counter,
                s.face,
                s.mine,
                s.exploded,
                s.wrong_flag,
                s.cursor,
                s.clue,
                s.boxed,
                s.case.patch(s.label),
            ];
            for style in [digits.as_flattened(), &others, s.risks.as_flattened()].concat() {
                assert!(contrast(style) >= 4.5, "{theme:?}: {style:?}");
            }
            // WCAG asks less of a shape than of text.
            for (hidden, mark) in s
                .hidden
                .into_iter()
                .flat_map(|it| [(it, s.flag), (it, s.question)])
            {
                assert!(contrast(hidden.patch(mark)) >= 3.0, "{theme:?}: {mark:?}");
            }
        }
    }

    #[test]
    fn a_mine_that_was_not_found_never_looks_opened() {
        for s in Theme::ALL.map(Skin::of) {
            let ground = |style: Style| {
                (
                    style.bg,
                    style.add_modifier - ratatui::style::Modifier::BOLD,
                )
            };
            assert!(
                s.revealed
                    .iter()
                    .all(|&floor| ground(floor) != ground(s.mine))
            );
        }
    }
}
