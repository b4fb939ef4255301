//! One open file that many threads read.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, PoisonError};

/// Each clone has a position of its own, which clones of a [`File`] do not.
#[derive(Clone, Debug)]
pub struct SharedFile {
    file: Arc<Mutex<File>>,
    position: u64,
}

impl SharedFile {
    pub fn new(file: File) -> Self {
        let file = Arc::new(Mutex::new(file));
        Self { file, position: 0 }
    }

    fn at_position<T>(&mut self, act: impl FnOnce(&mut File) -> io::Result<T>) -> io::Result<T> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(self.position))?;
        act(&mut file)
    }
}

impl Read for SharedFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.at_position(|file| file.read(buffer))?;
        self.position += read as u64;
        Ok(read)
    }
}

impl Seek for SharedFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = self.at_position(|file| file.seek(to))?;
        Ok(self.position)
    }
}
