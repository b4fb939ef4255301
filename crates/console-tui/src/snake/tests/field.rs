//! How the field is drawn, and the welcome screen that chooses it.

use super::*;
use crate::ui::{Glyphs, Theme};

#[test]
fn a_small_field_has_two_columns_a_cell() {
    let home = tempdir().unwrap();
    let config = Config::builder(4, 2).foods(5).build().unwrap();
    let mut screen = open(home.path(), PLAIN_LOOK, setup(config), 1);
    screen.press("↑");
    screen.wait(STEP);
    screen.assert_picture(&[
        "############",
        "##****@@**##",
        "##oooooo**##",
        "############",
    ]);
    screen.assert_shows("Score 10   Best 10");
}

#[test]
fn the_usual_field_fills_80_by_24() {
    let home = tempdir().unwrap();
    let mut screen = open(home.path(), PLAIN_LOOK, setup(field(38, 20)), 1);
    screen.press("↑");
    let rows = screen.rows();
    assert_eq!([&rows[1], &rows[22]], [&"#".repeat(80); 2]);
}

#[test]
fn a_large_field_takes_half_blocks_or_one_column_or_says_what_it_needs() {
    let home = tempdir().unwrap();
    let mut colour = open(home.path(), Look::default(), setup(field(100, 50)), 1);
    colour.assert_shows("needs 102x28, is 80x24");
    colour.resize(102, 28);
    colour.assert_shows("▄▄▄");
    for look in [
        PLAIN_LOOK,
        Look {
            glyphs: Glyphs::Ascii,
            ..Look::default()
        },
        Look {
            theme: Theme::Mono,
            ..Look::default()
        },
    ] {
        let mut plain = open(home.path(), look, setup(field(100, 50)), 1);
        plain.assert_shows("needs 102x54");
        plain.resize(102, 54);
        plain.assert_shows(" oo@ ");
        plain.assert_shows("*");
    }
}

#[test]
fn a_step_takes_at_most_120_bytes() {
    for (theme, width) in Theme::ALL
        .into_iter()
        .flat_map(|theme| [(theme, 38), (theme, 40)])
    {
        let home = tempdir().unwrap();
        let look = Look {
            theme,
            glyphs: Glyphs::Unicode,
        };
        let mut arena = Arena::new(home.path(), look, field(width, 20), 1);
        arena.step();
        arena.screen.paint();
        while arena.twin.score() < 110 {
            let before = arena.twin.score();
            arena.step();
            let is_meal_in_half_blocks = width == 40 && arena.twin.score() > before;
            let limit = if is_meal_in_half_blocks { 160 } else { 120 };
            let bytes = arena.screen.paint();
            assert!(
                bytes.len() <= limit,
                "{theme:?}, {width}: {} in {:?}",
                bytes.len(),
                String::from_utf8_lossy(&bytes)
            );
        }
    }
}

#[test]
fn the_welcome_screen_shows_the_keys_and_remembers_the_choices() {
    let home = tempdir().unwrap();
    let mut screen = Harness::<Snake>::new(home.path(), PLAIN_LOOK, None);
    screen.assert_shows("Space       pause");
    screen.press("↓←←↓←←");
    screen.click_on("Edges");
    let mut screen = Harness::<Snake>::new(home.path(), PLAIN_LOOK, None);
    screen.resize(100, 30);
    screen.press("\n");
    screen.assert_shows("48x26, wrapping, 300 ms");
    screen.press("\t");
    screen.click_on("Maze");
    screen.click_on("Play");
    screen.assert_shows("38x20, pillars maze, wrapping");
}

#[test]
fn a_custom_size_is_checked_as_it_is_typed() {
    let home = tempdir().unwrap();
    let mut screen = Harness::<Snake>::new(home.path(), PLAIN_LOOK, None);
    screen.click_on("Custom size");
    screen.press("1\n");
    screen.assert_shows("The width must be from 2");
    screen.press("2\t9\n");
    screen.assert_shows("< custom 12x9 >");
}
