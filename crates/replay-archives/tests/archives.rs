//! Folders, zips and EVFS files, as players send them.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use replay_archives::{Outcome, Reader, total_bytes, walk};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const GAME: &[u8] = b"Timestamp: 2021-10-16T16:06:24\nWidth: 2\nHeight: 1\nBoard:\n0*\nEvents:\n0 lc 1 1\n0 lr 1 1\n";

fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn replace(bytes: &mut [u8], old: &[u8], new: &[u8]) {
    while let Some(at) = bytes.windows(old.len()).position(|it| it == old) {
        bytes[at..at + old.len()].copy_from_slice(new);
    }
}

/// The game of [`GAME`] in version 2 of EVF, begun at so many seconds from 1970.
fn evf(began: u64) -> Vec<u8> {
    let start = b"\x02\x80\x01\x02\0\x01\x10\0\0\0\x01\0\0\0";
    let strings = format!("Sweeper\0Ada\0\0\0{began}000000\0\0\0\0");
    let events = b"\x40\x02\0\0\0\0\x08\0\x08\x03\0\0\0\0\x08\0\x08\xff";
    [&start[..], strings.as_bytes(), events].concat()
}

fn evfs(games: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let unit = |(name, evf): &(&str, Vec<u8>)| {
        let size = (evf.len() as u32).to_be_bytes();
        [name.as_bytes(), b"\0", &size, evf, b"sum"].concat()
    };
    [0, 0, 3]
        .into_iter()
        .chain(games.iter().flat_map(unit))
        .collect()
}

/// A line for each outcome of a folder with these files.
fn read(files: &[(&str, &[u8])], threads: usize, since: Option<&str>) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let paths = [folder.path().to_owned()];
    let size = files.iter().map(|file| file.1.len() as u64).sum::<u64>();
    assert_eq!(total_bytes(&paths).unwrap(), size);
    let short = |name: &str| {
        let inside = Path::new(name).strip_prefix(&paths[0]).unwrap();
        inside.to_str().unwrap().replace('\\', "/")
    };
    let reader = Reader::new(Some(threads)).unwrap();
    let reader = reader.since(since.map(|date| date.parse().unwrap()));
    let line = |outcome: Outcome<String>| match outcome {
        Outcome::Game(name) => short(&name),
        Outcome::Bad(file) => format!("{}: {}", short(&file.source), file.error),
        other => format!("{other:?}"),
    };
    let outcomes = reader.read(walk(&paths), |_, source| Ok(source.name));
    outcomes.map(line).collect()
}

#[test]
fn a_bad_file_is_named_and_the_rest_go_on() {
    let mut inner = zip(&[
        ("ABCDEFGH/1.rawvf", GAME),
        ("__MACOSX/._1.rawvf", b"\0\x05\x16\x07"),
        ("more.zip", &zip(&[("2.rawvf", GAME)])),
        ("sitting.evfs", &evfs(&[("a.evf", evf(1))])),
    ]);
    replace(&mut inner, b"ABCDEFGH", b"\xb8\xdf\xbc\xb6\xc2\xbc\xcf\xf1");
    let sitting = evfs(&[("won.evf", evf(1)), ("cut.evf", evf(2))]);
    let files = [
        ("a/deep/game", GAME),
        ("b.rmv", b"*rmv\0\x02"),
        ("c.avf", b""),
        ("d.zip", &inner),
        ("e.zip", &inner[..100]),
        ("f.evfs", &sitting[..sitting.len() - 9]),
        ("notes.txt", b"Good luck!"),
    ];
    let expected = [
        "a/deep/game",
        "b.rmv: cannot read this RMV replay: it is cut short",
        "c.avf: the file is empty",
        "d.zip/高级录像/1.rawvf",
        "NoReplay",
        "d.zip/more.zip: a zip must be a file of its own",
        "d.zip/sitting.evfs/a.evf",
        "e.zip: invalid Zip archive",
        "f.evfs/won.evf",
        "f.evfs: the rest of it is lost: it is cut short",
        "NoReplay",
    ];
    let found = read(&files, 2, None);
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for (found, expected) in found.iter().zip(expected) {
        assert!(found.starts_with(expected), "{found} is not {expected}");
    }
}

#[test]
fn the_order_is_the_same_on_any_number_of_threads() {
    let names = Vec::from_iter((0..300).map(|number| format!("{number}.rawvf")));
    let many = zip(&Vec::from_iter(
        names.iter().map(|name| (name.as_str(), GAME)),
    ));
    let expected = Vec::from_iter(names.iter().map(|name| format!("z/{name}")));
    for threads in [1, 4] {
        assert_eq!(read(&[("z", &many)], threads, None), expected);
    }
}

#[test]
fn an_entry_that_unpacks_past_the_limit_is_refused() {
    let mut bomb = zip(&[("big.avf", &[0; 0x1234]), ("game", GAME)]);
    replace(
        &mut bomb,
        &0x1234_u32.to_le_bytes(),
        &0x7000_0000_u32.to_le_bytes(),
    );
    let expected = ["z/big.avf: it unpacks to more than 64 MiB", "z/game"];
    assert_eq!(read(&[("z", &bomb)], 1, None), expected);
}

#[test]
fn a_game_is_dated_by_its_file_only_if_it_states_no_date() {
    let sitting = evfs(&[("2020", evf(1_600_000_000)), ("2023", evf(1_700_000_000))]);
    let undated = &GAME[31..];
    let files = [("a", GAME), ("b", &sitting), ("c", undated)];
    assert_eq!(
        read(&files, 1, Some("2021-10-16")),
        ["a", "TooOld", "b/2023", "c"]
    );
    assert_eq!(
        read(&files, 1, Some("2021-10-17")),
        ["TooOld", "TooOld", "b/2023", "c"]
    );
}

#[test]
fn a_path_that_does_not_exist_is_an_error() {
    let error = total_bytes(&[PathBuf::from("no/such/folder")]).unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("cannot read no/such/folder: ")
    );
}
