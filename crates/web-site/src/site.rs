//! The site's files, in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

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
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "wasm" => "application/wasm",
        "webmanifest" => "application/manifest+json",
        _ => return None,
    })
}

/// In the form of Subresource Integrity.
fn digest(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

impl Site {
    pub fn assemble(module: Module) -> Result<Self> {
        let (mut site, page) = (Self::default(), web_folder().join("page"));
        site.add_folder(&page, "")
            .with_context(|| format!("cannot read {}", page.display()))?;
        site.0.insert("engine.js".to_owned(), module.loader.into());
        site.0.insert("engine_bg.wasm".to_owned(), module.wasm);
        site.describe_release()?;
        Ok(site)
    }

    /// Tells the service worker every other file's digest. So its own text changes with any of them,
    /// which is how a browser knows of a new release.
    fn describe_release(&mut self) -> Result<()> {
        const WORKER: &str = "service-worker.js";
        const BLANK: &str = r#"{ digest: "", files: {} }"#;
        let source = String::from_utf8(self.0.remove(WORKER).unwrap_or_default())?;
        ensure!(source.contains(BLANK), "{WORKER} has no {BLANK} to fill in");
        let files = self.0.iter().map(|(name, bytes)| (name, digest(bytes)));
        let files = Value::from_iter(files);
        let release = json!({ "digest": digest(files.to_string().as_bytes()), "files": files });
        let filled = source.replace(BLANK, &release.to_string());
        self.0.insert(WORKER.to_owned(), filled.into());
        Ok(())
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
