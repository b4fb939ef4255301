//! Cells that grow with the window, and rows and columns with numbers.

use super::*;
use crate::ui::{Glyphs, Theme};

fn geometry(window: (u16, u16), level: Level, preferences: &Preferences) -> Geometry {
    Geometry::new(
        window.into(),
        preferences,
        &Setup::new(level.board()).config(),
        Pos::new(0, 0),
    )
}

#[test]
fn cells_grow_with_the_window_and_the_board_stays_whole() {
    let cases = [
        ((80, 23), Level::Beginner, 2),
        ((80, 25), Level::Beginner, 4),
        ((80, 23), Level::Expert, 2),
        ((130, 42), Level::Expert, 4),
        ((200, 55), Level::Expert, 6),
        ((200, 55), Level::Beginner, 10),
    ];
    for (window, level, columns) in cases {
        let geometry = geometry(window, level, &Preferences::default());
        assert_eq!(
            (geometry.tile.width, geometry.scrolls()),
            (columns, false),
            "{window:?} {level:?}"
        );
    }
    let numbered = Preferences {
        coordinates: true,
        ..Preferences::default()
    };
    assert!(!geometry((80, 23), Level::Expert, &numbered).scrolls());
}

#[test]
fn a_large_tile_is_clicked_anywhere_on_it_and_keys_zoom() {
    let home = tempdir().unwrap();
    let mut table = Table::new(home.path(), 1);
    table.resize(100, 40);
    table.press(" ");
    table.assert_picture(&[
        "+----++----+      ",
        "|    ||    |  1   ",
        "+----++----+      ",
    ]);
    let corner = table.find("+----++----+").unwrap();
    table.click(Button::Right, Position::new(corner.x + 11, corner.y + 2));
    table.assert_shows("|    || F  |  1");
    table.press("--");
    table.assert_shows("|   . F 1   1 . .    |");
    assert_eq!(
        testing::store::<Mines>(home.path())
            .session
            .settings()
            .preferences
            .zoom,
        -2
    );
    table.press("zz");
    table.assert_shows("|    || F  |  1");
}

#[test]
fn rows_and_columns_can_be_numbered() {
    let home = tempdir().unwrap();
    let mut screen = Harness::<Mines>::new(home.path(), PLAIN_LOOK, None);
    screen.click_on("Options");
    screen.click_on("Row and column");
    screen.press("⎋");
    screen.click_on("Play");
    screen.assert_picture(&["  1 2 3 4 5 6 7 8 9", "1 . . . . . . . . ."]);
}

#[test]
fn the_linux_console_gets_only_colours_and_glyphs_that_it_has() {
    use ratatui::style::Color;

    const CP437: &str = "■►☼√▀▄█↑↓┌┐└┘│─";
    let look = Look {
        theme: Theme::Console,
        glyphs: Glyphs::Cp437,
    };
    for (width, height) in [(80, 25), (128, 28), (160, 50), (240, 67)] {
        let home = tempdir().unwrap();
        let mut table = Table::ranked(home.path(), look, BOARD, 1);
        table.resize(width, height);
        for keys in [" nf", "oo", "i", "wwdddd aaa ", "v", "⎋\t", "?"] {
            table.press(keys);
            for cell in &table.frame().content {
                assert!(
                    cell.symbol().is_ascii() || CP437.contains(cell.symbol()),
                    "{cell:?}"
                );
                assert!(
                    matches!(
                        (cell.fg, cell.bg),
                        (Color::Indexed(..16), Color::Indexed(..8))
                    ),
                    "{cell:?}"
                );
            }
        }
    }
}
