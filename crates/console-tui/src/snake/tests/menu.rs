//! The welcome screen, and what it offers.

use super::*;

fn menu(home: &Path) -> Harness<Snake> {
    Harness::new(home, PLAIN_LOOK, None)
}

/// Every value that the setting `label` goes through.
fn offered(screen: &mut Harness<Snake>, label: &str) -> Vec<String> {
    let mut values = Vec::new();
    loop {
        screen.click_on(label);
        let row = &screen.rows()[usize::from(screen.find(label).unwrap().y)];
        let (_, rest) = row.split_once("< ").unwrap();
        let value = rest.split_once(" >").unwrap().0.to_owned();
        if values.contains(&value) {
            return values;
        }
        values.push(value);
    }
}

#[test]
fn the_welcome_screen_shows_the_keys_and_remembers_the_choices() {
    let home = tempdir().unwrap();
    let mut screen = menu(home.path());
    screen.assert_shows("Space  pause");
    screen.press("↓↓←←↓→→");
    screen.click_on("Edges");
    screen.click_on("Foods");
    let mut screen = menu(home.path());
    screen.resize(100, 30);
    screen.press("\n");
    screen.assert_shows("48x26, wrapping, 2 foods, slow speed");
    screen.press("\t");
    screen.click_on("Maze");
    screen.click_on("Play");
    screen.assert_shows("38x20, pillars maze, wrapping");
}

#[test]
fn only_what_the_window_can_show_is_offered() {
    let home = tempdir().unwrap();
    let mut screen = menu(home.path());
    screen.resize(80, 23);
    let sizes = [
        "40x20",
        "fit the window",
        "custom 20x16",
        "small 20x12",
        "38x20",
    ];
    assert_eq!(offered(&mut screen, "Field"), sizes);
    assert_eq!(offered(&mut screen, "Maze").len(), 7);
    screen.resize(60, 18);
    assert_eq!(offered(&mut screen, "Maze"), ["none"]);
    assert_eq!(
        offered(&mut screen, "Field"),
        ["small 20x12", "fit the window"]
    );
    screen.resize(102, 53);
    assert!(offered(&mut screen, "Field").contains(&"100x50".to_owned()));
}

#[test]
fn a_choice_too_large_for_this_window_waits_for_a_larger_one() {
    let home = tempdir().unwrap();
    let mut screen = menu(home.path());
    screen.click_on("Maze");
    screen.resize(70, 18);
    screen.click_on("Play");
    screen.assert_shows("33x14");
    screen.press("\t");
    screen.resize(80, 23);
    screen.assert_shows("< pillars >");
}

#[test]
fn the_preview_shows_the_maze() {
    let home = tempdir().unwrap();
    let mut screen = menu(home.path());
    screen.resize(80, 23);
    let walls = |screen: &Harness<Snake>| screen.rows().concat().matches('#').count();
    let open_field = walls(&screen);
    assert_eq!(open_field, 2 * 40 + 2 * 9);
    screen.click_on("Maze");
    assert!(walls(&screen) > open_field);
}

#[test]
fn a_custom_size_is_checked_as_it_is_typed() {
    let home = tempdir().unwrap();
    let mut screen = menu(home.path());
    screen.click_on("Custom size");
    screen.press("1\n");
    screen.assert_shows("The width must be from 2");
    screen.press("20\n");
    screen.assert_shows("needs a window of 122x19");
    screen.press("⌫\t9\n");
    screen.assert_shows("< custom 12x9 >");
}

#[test]
fn the_options_hold_the_music_and_the_keys() {
    let home = tempdir().unwrap();
    let mut screen = menu(home.path());
    screen.click_on("Options");
    screen.click_on("Music");
    screen.click_on("Keys");
    screen.assert_shows("Autopilot on or off");
    screen.press("⎋⎋");
    screen.click_on("Play");
    screen.assert_shows("music on");
}
