//! Finds the files under some paths, and the entries of those that are zips.

use std::fs::{self, File, Metadata};
use std::io::{self, Read};
use std::iter;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use jiff::tz::TimeZone;
use player_core::mines::coach::{Date, Source};
use player_core::store::MAX_FILE_BYTES;
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::item::{Content, Item, Place, is_named_as_replay};
use crate::shared_file::SharedFile;

const STANDARD_INPUT: &str = "-";

type Items = Box<dyn Iterator<Item = Item> + Send>;

/// Every file under `paths`, by name within each folder, with each zip's entries in its place. A link
/// to a folder is followed only if it is one of `paths`. The path `-` is standard input.
pub fn walk(paths: &[PathBuf]) -> impl Iterator<Item = Item> + Send {
    let zone = TimeZone::system();
    paths.iter().flat_map(files).flat_map(move |(path, found)| {
        let name = path.display().to_string();
        let metadata = found.as_ref().ok().and_then(Option::as_ref);
        let source = Source::new(&name, metadata.and_then(|it| modified(it, &zone)));
        let bytes = metadata.map_or(0, Metadata::len);
        let content = match found {
            Err(error) => Content::unreadable(error),
            Ok(None) => Content::Stored(Place::StandardInput),
            // Reading a pipe or a device may never end.
            Ok(Some(metadata)) if !metadata.is_file() => Content::NoReplay,
            Ok(Some(_)) => match open_if_zip(&path) {
                Ok(Some(archive)) => return entries(archive, name),
                Ok(None) if bytes > MAX_FILE_BYTES as u64 && !is_named_as_replay(&name) => {
                    Content::NoReplay
                }
                Ok(None) => Content::Stored(Place::File(path)),
                Err(error) => Content::unreadable(error),
            },
        };
        Box::new(iter::once(Item {
            source,
            bytes,
            content,
        }))
    })
}

/// The size of all the files under `paths`, to measure progress by.
///
/// # Errors
/// If one of the paths does not exist. The message names it.
pub fn total_bytes(paths: &[PathBuf]) -> io::Result<u64> {
    for path in paths
        .iter()
        .filter(|path| path.as_os_str() != STANDARD_INPUT)
    {
        fs::metadata(path).map_err(|error| {
            io::Error::new(
                error.kind(),
                format!("cannot read {}: {error}", path.display()),
            )
        })?;
    }
    let sizes = paths
        .iter()
        .flat_map(files)
        .filter_map(|(_, found)| Some(found.ok()??.len()));
    Ok(sizes.sum())
}

/// Everything under `root` but the folders. Standard input has no metadata.
fn files(root: &PathBuf) -> impl Iterator<Item = (PathBuf, io::Result<Option<Metadata>>)> {
    let found = WalkDir::new(root).sort_by_file_name().into_iter();
    let is_input = root.as_os_str() == STANDARD_INPUT;
    let files = found
        .filter(move |_| !is_input)
        .filter_map(move |entry| match entry {
            Ok(entry) => match fs::metadata(entry.path()) {
                Ok(metadata) if metadata.is_dir() => None,
                metadata => Some((entry.into_path(), metadata.map(Some))),
            },
            Err(error) => Some((error.path().unwrap_or(root).to_owned(), Err(error.into()))),
        });
    is_input
        .then(|| ("standard input".into(), Ok(None)))
        .into_iter()
        .chain(files)
}

fn modified(metadata: &Metadata, zone: &TimeZone) -> Option<Date> {
    let time = metadata.modified().ok()?;
    let offset = zone.to_offset(time.try_into().ok()?);
    Date::from_unix(time.duration_since(UNIX_EPOCH).ok()?, offset.seconds())
}

fn open_if_zip(path: &Path) -> io::Result<Option<ZipArchive<SharedFile>>> {
    let (mut file, mut start) = (File::open(path)?, Vec::new());
    file.by_ref().take(4).read_to_end(&mut start)?;
    // The second is how an empty zip begins.
    if !matches!(&start[..], b"PK\x03\x04" | b"PK\x05\x06") {
        return Ok(None);
    }
    Ok(Some(ZipArchive::new(SharedFile::new(file))?))
}

fn entries(archive: ZipArchive<SharedFile>, path: String) -> Items {
    Box::new((0..archive.len()).filter_map(move |index| {
        let entry = archive
            .by_index_data(index)
            .ok()
            .filter(|it| !it.is_dir())?;
        let date = entry
            .last_modified()
            .and_then(|it| it.to_string().parse().ok());
        Some(Item {
            source: Source::new(&format!("{path}/{}", decode(entry.name_raw())), date),
            bytes: entry.compressed_size(),
            content: Content::Stored(Place::Entry(archive.clone(), index)),
        })
    }))
}

/// A zip seldom says how its names are encoded. Most tournaments are Chinese, which breaks a tie.
fn decode(name: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(name, true);
    let encoding = detector.guess(Some(b"cn"), Utf8Detection::Allow);
    encoding.decode(name).0.into_owned()
}
