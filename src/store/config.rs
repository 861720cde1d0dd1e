//! The settings file, as keys and values with their line numbers. `settings` says what they mean.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub(crate) use toml::Value;
use toml::de::{DeTable, DeValue};

use super::paths;
use crate::text;

const MOST_BYTES: u64 = 64 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Assignment {
    /// With its table, such as `keys.up`.
    pub key: String,
    pub line: usize,
    /// The value as text, or each value of a list.
    pub values: Vec<String>,
}

/// A mistake in the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, {key}: {cause}")]
pub(crate) struct Mistake {
    line: usize,
    key: String,
    cause: String,
}

impl Assignment {
    pub fn mistake(&self, cause: &dyn std::fmt::Display) -> Mistake {
        Mistake { line: self.line, key: text::excerpt(&self.key), cause: cause.to_string() }
    }
}

pub(crate) fn path() -> io::Result<PathBuf> {
    Ok(paths::config_dir()?.join("config.toml"))
}

const LAST_CHOICE: &str = "last-game.toml";

/// What the new-game form was last used for, in the words of the settings. Empty if it never was.
pub(crate) fn last_choice() -> io::Result<String> {
    read(&paths::data_dir()?.join(LAST_CHOICE))
}

/// Without a sync, as a key waits for it and little is lost with it.
pub(crate) fn keep_last_choice(text: &str) -> io::Result<()> {
    let folder = paths::data_dir()?;
    std::fs::create_dir_all(&folder)?;
    std::fs::write(folder.join(LAST_CHOICE), text)
}

/// Gives a setting its value, and leaves the rest of the file as it is.
pub(crate) fn set(path: &Path, key: &str, value: &Value) -> io::Result<()> {
    let mut source = read(path)?;
    let document =
        DeTable::parse(&source).map_err(|error| io::Error::other(error.message().to_owned()))?;
    let old = document.get_ref().get(key).map(toml::Spanned::span);
    drop(document);
    match old {
        Some(old) => source.replace_range(old, &value.to_string()),
        // At the top, where no table has begun.
        None => source.insert_str(0, &format!("{key} = {value}\n")),
    }
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    paths::replace(path, source.as_bytes())
}

/// The file's text, in UTF-8 or with a byte-order mark. A file that is not there is empty.
pub(crate) fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    match File::open(path) {
        Ok(file) => _ = file.take(MOST_BYTES + 1).read_to_end(&mut bytes)?,
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {}
        Err(error) => return Err(error),
    }
    if bytes.len() as u64 > MOST_BYTES {
        return Err(io::Error::other("the file is over 64 KiB"));
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (text, _, true) => {
            let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER));
            Err(io::Error::other(format!("line {} is not UTF-8", line.unwrap_or(0) + 1)))
        }
    }
}

/// The entries in the order of their lines.
pub(crate) fn entries(source: &str) -> Result<Vec<Assignment>, Mistake> {
    let line_at =
        |offset: usize| source.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
    let document = DeTable::parse(source).map_err(|error| {
        let line = line_at(error.span().map_or(0, |span| span.start));
        let key = source.lines().nth(line - 1).and_then(|line| line.split('=').next());
        let key = text::excerpt(key.unwrap_or_default().trim());
        Mistake { line, key, cause: error.message().into() }
    })?;
    let (mut entries, mut tables) = (Vec::new(), vec![(String::new(), document.get_ref())]);
    while let Some((prefix, table)) = tables.pop() {
        for (name, value) in table {
            let key = format!("{prefix}{}", name.get_ref());
            let text = |value: &toml::Spanned<DeValue>| match value.get_ref() {
                DeValue::String(text) => text.to_string(),
                _ => source[value.span()].to_owned(),
            };
            let values = match value.get_ref() {
                DeValue::Table(inner) => {
                    tables.push((key + ".", inner));
                    continue;
                }
                DeValue::Array(items) => items.iter().map(text).collect(),
                _ => vec![text(value)],
            };
            entries.push(Assignment { key, line: line_at(name.span().start), values });
        }
    }
    entries.sort_by_key(|entry| entry.line);
    Ok(entries)
}
