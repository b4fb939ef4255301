//! Themes, and the colours of everything around the boards.
//!
//! Colours are indexes into the 256-colour palette, from 16 up: those look the same in every
//! terminal, so their contrast can be tested. Only [`Theme::Console`] uses the first 16.

use clap::ValueEnum;
use ratatui::style::{Color, Style};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// The colours of the desktop classics
    #[default]
    Classic,
    /// For a dark terminal
    Dark,
    /// For a light terminal
    Light,
    /// No colour at all
    Mono,
    /// Stands in for the three in colour where there are 16 inks (0 to 15) and 8 backgrounds
    /// (0 to 7), as on the Linux console. Bold brightens an ink there, so it is not used.
    #[value(skip)]
    #[serde(skip)]
    Console,
}

/// The colours that a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    Full,
    Sixteen,
    None,
}

impl Colours {
    /// The themes that can be shown.
    pub fn themes(self) -> &'static [Theme] {
        match self {
            Self::Full => &Theme::CHOICES,
            Self::Sixteen => &[Theme::Console, Theme::Mono],
            Self::None => &[Theme::Mono],
        }
    }

    /// The theme that is drawn when a player asks for `theme`.
    pub fn nearest(self, theme: Theme) -> Theme {
        if self.themes().contains(&theme) {
            theme
        } else {
            self.themes()[0]
        }
    }
}

impl Theme {
    /// The themes that a player can choose and store.
    pub const CHOICES: [Self; 4] = [Self::Classic, Self::Dark, Self::Light, Self::Mono];
    #[cfg(test)]
    pub const ALL: [Self; 5] = [
        Self::Classic,
        Self::Dark,
        Self::Light,
        Self::Mono,
        Self::Console,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Dark => "Dark",
            Self::Light => "Light",
            Self::Mono => "No colour",
            Self::Console => "16 colours",
        }
    }

    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Classic => &CLASSIC,
            Self::Dark => &DARK,
            Self::Light => &LIGHT,
            Self::Mono => &MONO,
            Self::Console => &CONSOLE,
        }
    }
}

/// The characters that may be drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Glyphs {
    #[default]
    Unicode,
    /// The usual font of the Linux console: half blocks, shades, light and double lines, and a few
    /// symbols. They are still sent as UTF-8.
    Cp437,
    Ascii,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub theme: Theme,
    pub glyphs: Glyphs,
}

impl Look {
    /// The form of a symbol that the terminal can show.
    pub fn glyph(self, [unicode, cp437, ascii]: [&'static str; 3]) -> &'static str {
        match self.glyphs {
            Glyphs::Unicode => unicode,
            Glyphs::Cp437 => cp437,
            Glyphs::Ascii => ascii,
        }
    }
}

/// A style with no background is drawn over the one named before it.
pub struct Palette {
    pub page: Style,
    pub page_quiet: Style,
    pub page_good: Style,
    pub page_bad: Style,
    pub bar: Style,
    pub bar_key: Style,
    pub panel: Style,
    pub panel_quiet: Style,
    pub panel_key: Style,
    pub panel_bad: Style,
    pub panel_title: Style,
    pub selected: Style,
    pub notice: Style,
}

pub const fn ink(foreground: u8) -> Style {
    Style::new().fg(Color::Indexed(foreground))
}

pub const fn paint(foreground: u8, background: u8) -> Style {
    ink(foreground).bg(Color::Indexed(background))
}

const CLASSIC: Palette = Palette {
    page: paint(231, 23),
    page_quiet: ink(152),
    page_good: ink(156).bold(),
    page_bad: ink(223).bold(),
    bar: paint(252, 17),
    bar_key: ink(220),
    panel: paint(16, 252),
    panel_quiet: ink(239),
    panel_key: ink(19),
    panel_bad: ink(124),
    panel_title: paint(231, 18).bold(),
    selected: paint(231, 25),
    notice: paint(16, 221),
};

const DARK: Palette = Palette {
    page: paint(253, 233),
    page_quiet: ink(246),
    page_good: ink(114).bold(),
    page_bad: ink(210).bold(),
    bar: paint(251, 235),
    bar_key: ink(81),
    panel: paint(254, 237),
    panel_quiet: ink(249),
    panel_key: ink(81),
    panel_bad: ink(217),
    panel_title: paint(231, 24).bold(),
    selected: paint(16, 74),
    notice: paint(16, 179),
};

const LIGHT: Palette = Palette {
    page: paint(235, 231),
    page_quiet: ink(241),
    page_good: ink(22).bold(),
    page_bad: ink(124).bold(),
    bar: paint(236, 254),
    bar_key: ink(25),
    panel: paint(234, 255),
    panel_quiet: ink(240),
    panel_key: ink(25),
    panel_bad: ink(124),
    panel_title: paint(231, 25).bold(),
    selected: paint(16, 153),
    notice: paint(16, 222),
};

const CONSOLE: Palette = Palette {
    page: paint(15, 4),
    page_quiet: ink(7),
    page_good: ink(10),
    page_bad: ink(11),
    bar: paint(0, 7),
    bar_key: ink(1),
    panel: paint(0, 7),
    panel_quiet: ink(8),
    panel_key: ink(4),
    panel_bad: ink(1),
    panel_title: paint(15, 0),
    selected: paint(0, 6),
    notice: paint(15, 1),
};

const MONO: Palette = Palette {
    page: Style::new(),
    page_quiet: Style::new(),
    page_good: Style::new().bold(),
    page_bad: Style::new().bold(),
    bar: Style::new(),
    bar_key: Style::new().bold(),
    panel: Style::new(),
    panel_quiet: Style::new(),
    panel_key: Style::new().bold(),
    panel_bad: Style::new().bold(),
    panel_title: Style::new().bold().reversed(),
    selected: Style::new().reversed(),
    notice: Style::new().reversed(),
};

/// The WCAG contrast ratio of a style's two colours.
#[cfg(test)]
pub fn contrast(style: Style) -> f64 {
    let luminance = |colour| {
        let Some(Color::Indexed(index @ 16..)) = colour else {
            panic!("{colour:?} differs between terminals");
        };
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let cube = index - 16;
        let channels = match index {
            232.. => [8 + 10 * (index - 232); 3],
            _ => [cube / 36, cube / 6 % 6, cube % 6].map(level),
        };
        let [red, green, blue] = channels.map(|channel| match f64::from(channel) / 255.0 {
            dark @ ..0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    let ratio: f64 = luminance(style.fg) / luminance(style.bg);
    ratio.max(ratio.recip())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_text_is_readable() {
        for theme in [Theme::Classic, Theme::Dark, Theme::Light] {
            let p = theme.palette();
            let on_page = [p.page_quiet, p.page_good, p.page_bad].map(|ink| p.page.patch(ink));
            let on_panel = [p.panel_quiet, p.panel_key, p.panel_bad].map(|ink| p.panel.patch(ink));
            let others = [
                p.page,
                p.bar,
                p.bar.patch(p.bar_key),
                p.panel,
                p.panel_title,
                p.selected,
                p.notice,
            ];
            for style in [&on_page[..], &on_panel, &others].concat() {
                assert!(contrast(style) >= 4.5, "{theme:?}: {style:?}");
            }
        }
    }
}
