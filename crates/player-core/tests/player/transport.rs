//! A replay's controls.

use std::time::Duration;

use minefield_core::{Move, Pos, Recorder};
use player_core::Control;
use player_core::mines::Viewer;

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

#[test]
fn a_replay_plays_steps_seeks_and_stops_at_its_guesses() {
    let mut recorder = Recorder::from_layout(".*...*.\n.......\n.......".parse().unwrap());
    for (x, y, time) in [(0, 0, 0), (3, 2, 4), (6, 0, 10)] {
        let reveal = Move::Reveal(Pos::new(x, y));
        recorder.play(reveal, seconds(time)).unwrap();
    }
    let mut viewer = Viewer::new(recorder.recording().into(), seconds(0));
    for job in viewer.take_jobs() {
        viewer.answer(job.run());
    }
    for (control, now, played, clock, is_playing) in [
        (Control::Faster, 0, 1, 0, true),
        (Control::Tick, 2, 2, 4, true),
        (Control::Step(-1), 3, 1, 0, false),
        (Control::Seek(0.5), 3, 2, 5, false),
        (Control::NextBookmark, 3, 1, 4, false),
        (Control::Toggle, 3, 2, 4, true),
        (Control::Tick, 9, 3, 10, false),
        (Control::Toggle, 9, 1, 0, true),
        (Control::Seek(f64::NAN), 9, 1, 0, true),
    ] {
        viewer.handle(control, seconds(now));
        let progress = viewer.view(seconds(now)).progress;
        assert_eq!(
            (progress.played, progress.clock, progress.is_playing),
            (played, seconds(clock), is_playing),
            "{control:?} at {now}"
        );
    }
    assert_eq!(viewer.view(seconds(9)).headline, "Won.");
}
