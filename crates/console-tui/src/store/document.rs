//! A file that several running copies change, and its content in memory.

use super::folder::{Folder, Lock, Unusable};
use super::{Format, Stored};

type Change<T> = Box<dyn Fn(&mut T)>;

pub struct Document<T> {
    format: Format,
    file_name: &'static str,
    content: T,
    /// What the file lacks so far. Made again on each fresh reading, these changes survive a
    /// failed write, and overwrite nothing of another copy's.
    unwritten: Vec<Change<T>>,
}

impl<T: Stored + Default> Document<T> {
    pub fn open(folder: &mut Folder, format: Format, file_name: &'static str) -> Self {
        let mut document = Self {
            format,
            file_name,
            content: T::default(),
            unwritten: Vec::new(),
        };
        document.reload(folder);
        document
    }

    pub fn content(&self) -> &T {
        &self.content
    }

    pub fn reload(&mut self, folder: &mut Folder) {
        self.start_from(folder.read(self.format, self.file_name).unwrap_or_default());
    }

    fn start_from(&mut self, file: Option<T>) {
        if let Some(content) = file {
            self.content = content;
            self.unwritten
                .iter()
                .for_each(|change| change(&mut self.content));
        }
    }

    /// Changes the content in memory. The next update writes it.
    pub fn change<R>(&mut self, change: impl Fn(&mut T) -> R + 'static) -> R {
        let result = change(&mut self.content);
        self.unwritten
            .push(Box::new(move |content| drop(change(content))));
        result
    }

    /// Changes the file as it is now. Also gives the lock back, if the file was written.
    pub fn update<R>(
        &mut self,
        folder: &mut Folder,
        change: impl Fn(&mut T) -> R + 'static,
    ) -> (R, Result<Lock, Unusable>) {
        let lock = folder.lock().and_then(|lock| {
            self.start_from(folder.read_locked(&lock, self.format, self.file_name)?);
            Ok(lock)
        });
        let result = self.change(change);
        let lock = lock.and_then(|lock| {
            folder.write(&lock, self.format, self.file_name, &self.content)?;
            self.unwritten.clear();
            Ok(lock)
        });
        (result, lock)
    }
}
