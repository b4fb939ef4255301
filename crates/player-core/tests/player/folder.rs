//! What a real folder adds to the store's promises: locks, full disks and several copies.

use std::path::Path;
use std::time::Duration;

use minefield_core::Pos;
use player_core::mines::{Command, Input, Level, Session, Setup};
use player_core::store::{Folder, Storage};
use player_core::{CommandError, GameId};
use tempfile::tempdir;

use crate::support::{entropy, moment};

fn open(home: &Path, run: u64) -> Session<Folder> {
    Session::open(Folder::new(home), entropy(run))
}

fn send(session: &mut Session<Folder>, command: impl Into<Command>) -> Result<(), CommandError> {
    session.handle_and_wait(command, || moment(Duration::ZERO))
}

fn begin(session: &mut Session<Folder>) -> GameId {
    send(session, Input::Choose(Setup::new(Level::Expert.board()))).unwrap();
    send(session, Input::Open(Pos::new(4, 4))).unwrap();
    session.game()
}

#[test]
fn a_game_in_play_is_hidden_from_a_second_copy() {
    let home = tempdir().unwrap();
    let (mut one, mut other) = (open(home.path(), 1), open(home.path(), 2));
    let game = begin(&mut one);
    assert!(other.saves().is_empty() && send(&mut other, Command::Continue(game)).is_err());
    send(&mut one, Command::Leave).unwrap();
    send(&mut other, Command::Continue(game)).unwrap();
    assert!(other.round().standing().is_ranked());
    assert!(one.saves().is_empty() && send(&mut one, Command::Continue(game)).is_err());
}

#[test]
fn a_restart_that_can_still_be_undone_is_not_counted_by_a_second_copy() {
    let home = tempdir().unwrap();
    let mut one = open(home.path(), 1);
    begin(&mut one);
    send(&mut one, Command::Restart).unwrap();
    begin(&mut open(home.path(), 2));
    send(&mut one, Command::Reload).unwrap();
    send(&mut one, Input::Undo).unwrap();
    assert!(one.round().has_rank_to_lose());
}

#[cfg(target_os = "linux")]
#[test]
fn what_a_full_disk_refused_is_written_later() {
    let home = tempdir().unwrap();
    let mut session = open(home.path(), 1);
    // A draft that cannot be made, and that a failed write cannot clear away.
    let draft = home.path().join("draft");
    std::fs::create_dir(&draft).unwrap();
    begin(&mut session);
    send(&mut session, Command::Leave).unwrap();
    assert!(!session.write() && session.take_notices()[0].starts_with("Cannot save in"));
    std::fs::remove_dir(&draft).unwrap();
    assert!(session.write());
    assert_eq!(open(home.path(), 2).saves().len(), 1);

    let mut folder = Folder::new(home.path());
    let before = folder.read("records.json").unwrap();
    std::os::unix::fs::symlink("/dev/full", &draft).unwrap();
    assert!(folder.write("records.json", b"new").is_err());
    assert_eq!(folder.read("records.json").unwrap(), before);
}
