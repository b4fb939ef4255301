//! Settings: one bad value costs only itself, and two copies keep each other's changes.

use player_core::mines::{Extra, First, Level, Mines};
use player_core::store::{Profile, Storage};

use crate::support::Player;

/// Version 1, which had no `was_name_asked` and no `zoom`.
const FILE: &str = r#"{"format": "mines-settings", "version": 1, "data": {
    "theme": "dark", "name": "Ann", "choices": {
        "setup": {"width": 30, "height": 16, "mines": 99, "first": "opening", "extras": ["flags-win"]},
        "custom": {"width": 3, "height": 1, "mines": 1}}}}"#;

fn opened_with(file: &str) -> Player<Mines> {
    let mut player = Player::<Mines>::new();
    player.disk.write("settings.json", file.as_bytes()).unwrap();
    let mut player = player.reopened();
    player.write();
    player
}

#[test]
fn an_old_file_opens_whole_and_is_not_rewritten() {
    let mut player = opened_with(FILE);
    assert!(player.take_notices().is_empty());
    let settings = player.settings();
    assert_eq!(
        settings.choices.setup.to_string(),
        "Expert, opening, flags win"
    );
    assert_eq!(
        (
            settings.name().as_str(),
            settings.has_name(),
            &*settings.preferences.theme
        ),
        ("Ann", true, "dark")
    );
    assert_eq!(player.disk.text("settings.json").unwrap(), FILE);
}

#[test]
fn a_bad_value_gets_its_default_and_the_rest_stay() {
    let bad = FILE
        .replace(r#""opening""#, r#""lucky""#)
        .replace(r#""dark""#, "7");
    let mut player = opened_with(&bad);
    assert!(player.take_notices()[0].contains("a bad value for choices.setup.first, theme."));
    assert_eq!(player.disk.text("settings.json.damaged-1"), Some(bad));
    let mut again = player.reopened();
    again.write();
    assert!(again.take_notices().is_empty());
    let (settings, setup) = (again.settings(), &again.settings().choices.setup);
    assert_eq!(
        (setup.board.level(), setup.first),
        (Some(Level::Expert), First::Safe)
    );
    assert!(setup.extras.contains(&Extra::FlagsWin));
    assert_eq!(
        (settings.name().as_str(), settings.choices.custom.figures()),
        ("Ann", "3x1, 1 mine".to_owned())
    );
}

#[test]
fn a_copy_writes_only_what_it_changed() {
    let mut one = opened_with(FILE);
    let mut other = one.twin();
    one.change_settings(|settings| settings.preferences.zoom = 2);
    one.write();
    other.change_settings(|settings| settings.preferences.theme = "light".to_owned());
    other.write();
    let preferences = other.reopened().settings().preferences.clone();
    assert_eq!((preferences.zoom, &*preferences.theme), (2, "light"));
}

#[test]
fn countless_unknown_keys_hide_no_setting() {
    let unknown = String::from_iter((0..20_000).map(|number| format!(r#""a{number}": 0, "#)));
    let player = opened_with(&FILE.replace(r#""theme""#, &format!(r#"{unknown}"theme""#)));
    assert_eq!(player.settings(), opened_with(FILE).settings());
}

#[test]
fn preferences_that_are_not_a_struct_get_a_notice() {
    let mut profile = Profile::<Mines, u8>::default();
    profile.change_settings(|settings| settings.preferences = 1);
    assert!(profile.take_notices()[0].contains("cannot be saved"));
}
