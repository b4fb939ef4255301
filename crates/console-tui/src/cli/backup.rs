//! The `export` and `import` commands. Either program's are for both games.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use player_core::Backup;
use player_core::mines::Mines;
use player_core::snake::Snake;
use player_core::store::{Amounts, read_at_most};
use tempfile::NamedTempFile;

use crate::store::{Session, Store};

#[derive(Debug, clap::Subcommand)]
pub enum BackupCommand {
    /// Back up both games' settings, records, saves and history in one file
    Export {
        /// The file to write, or - for standard output
        file: PathBuf,
    },
    /// Add a backup from here or from the web page to what is kept
    Import {
        /// The backup, or - for standard input
        file: PathBuf,
    },
}

impl BackupCommand {
    pub fn run(&self) -> anyhow::Result<()> {
        let mut sessions = Sessions(Store::of_user().session, Store::of_user().session);
        match self {
            Self::Export { file } => sessions
                .export(file)
                .with_context(|| format!("cannot export to {}", file.display()))?,
            Self::Import { file } => {
                let added = sessions.merge(file);
                let added = added.with_context(|| format!("cannot import {}", file.display()))?;
                if sessions.0.write() & sessions.1.write() {
                    writeln!(io::stdout(), "Imported, and new here: {added}.")?;
                }
            }
        }
        sessions.check()
    }
}

struct Sessions(Session<Mines>, Session<Snake>);

impl Sessions {
    fn check(&mut self) -> anyhow::Result<()> {
        let troubles = [self.0.take_notices(), self.1.take_notices()].concat();
        ensure!(troubles.is_empty(), troubles.join(" "));
        Ok(())
    }

    /// Changes the sessions in memory alone.
    fn merge(&mut self, file: &Path) -> anyhow::Result<Amounts> {
        let bytes = match file == Path::new("-") {
            true => read_at_most(io::stdin(), Backup::MAX_BYTES)?,
            false => read_at_most(File::open(file)?, Backup::MAX_BYTES)?,
        };
        Ok(Backup::from_bytes(&bytes)?.merge_into(&mut self.0, &mut self.1))
    }

    fn export(&mut self, file: &Path) -> anyhow::Result<()> {
        let backup = Backup::of(&mut self.0, &mut self.1);
        let bytes = backup.to_bytes()?;
        if file == Path::new("-") {
            return Ok(io::stdout().write_all(&bytes)?);
        }
        // Typing `export` for `import` must not cost the only copy of another device's games.
        if let Ok(old) = file.metadata()
            && !(old.is_file() && old.len() == 0)
        {
            ensure!(old.is_file(), "it is not a plain file");
            let only_there = self.merge(file).context("the file is there already")?;
            ensure!(
                only_there.is_empty(),
                "it is a backup with games that are not here ({only_there}); import it first, or choose another name"
            );
        }
        let mut draft = NamedTempFile::new_in(file.parent().unwrap_or(file))?;
        draft.write_all(&bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(file)?;
        Ok(writeln!(io::stdout(), "Exported {}.", backup.amounts())?)
    }
}
