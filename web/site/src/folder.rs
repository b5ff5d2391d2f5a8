//! A folder of files, held in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// Contents by path. Paths are relative and use `/` on every platform, as in a URL.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn read(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    let context = || format!("cannot read {}", folder.display());
    for entry in fs::read_dir(folder).with_context(context)? {
        let entry = entry.with_context(context)?;
        let (name, path) = (
            entry.file_name().to_string_lossy().into_owned(),
            entry.path(),
        );
        if path.is_dir() {
            files.extend(under(&name, read(&path)?));
        } else {
            files.insert(name, fs::read(&path).with_context(context)?);
        }
    }
    Ok(files)
}

/// The same files, moved into the folder `name`.
pub fn under(name: &str, files: Files) -> impl Iterator<Item = (String, Vec<u8>)> {
    files
        .into_iter()
        .map(move |(path, contents)| (format!("{name}/{path}"), contents))
}

/// Makes `folder` hold `files` and nothing else.
pub fn write(folder: &Path, files: &Files) -> Result<()> {
    let context = || format!("cannot write {}", folder.display());
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(context)?;
    }
    for (name, contents) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder)).with_context(context)?;
        fs::write(path, contents).with_context(context)?;
    }
    Ok(())
}
