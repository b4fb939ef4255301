//! The site's files, in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::module::{Module, web_folder};

/// Each file's bytes, by its path from the site's root, with `/` between folders.
#[derive(Default)]
pub struct Site(BTreeMap<String, Vec<u8>>);

/// The media type of each kind of file that the site has. Other files are not part of it.
pub fn media_type(name: &str) -> Option<&'static str> {
    Some(match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        "wasm" => "application/wasm",
        _ => return None,
    })
}

impl Site {
    pub fn assemble(module: Module) -> Result<Self> {
        let (mut site, page) = (Self::default(), web_folder().join("page"));
        site.add_folder(&page, "")
            .with_context(|| format!("cannot read {}", page.display()))?;
        site.0.insert("engine.js".to_owned(), module.loader.into());
        site.0.insert("engine_bg.wasm".to_owned(), module.wasm);
        Ok(site)
    }

    fn add_folder(&mut self, folder: &Path, prefix: &str) -> Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = format!("{prefix}{}", entry.file_name().display());
            if entry.file_type()?.is_dir() {
                self.add_folder(&entry.path(), &format!("{name}/"))?;
            } else if media_type(&name).is_some() {
                self.0.insert(name, fs::read(entry.path())?);
            }
        }
        Ok(())
    }

    pub fn file(&self, name: &str) -> Option<&[u8]> {
        self.0.get(name).map(Vec::as_slice)
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        for (name, bytes) in &self.0 {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))
                .and_then(|()| fs::write(&path, bytes))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }
}
