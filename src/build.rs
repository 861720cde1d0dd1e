//! Lists the files of `assets/languages/` and `assets/course/`, so that a new language or chapter
//! is one new file, and the English messages, so that the compiler can check their use.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(folder.join("languages.rs"), files("assets/languages", ".ftl")?)?;
    fs::write(folder.join("course.rs"), files("assets/course", ".toml")?)?;
    let english = fs::read_to_string("assets/languages/en.ftl")?;
    fs::write(folder.join("messages.rs"), messages(&english))
}

/// Each file's name with its text, in the order of the names but with English first.
fn files(folder: &str, ending: &str) -> io::Result<String> {
    println!("cargo::rerun-if-changed={folder}");
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let file = entry?.file_name().display().to_string();
        if let Some(name) = file.strip_suffix(ending).filter(|name| !name.starts_with('.')) {
            names.push(name.to_owned());
        }
    }
    names.sort_by_key(|name| (name != "en", name.clone()));
    let mut rows = String::new();
    for name in names {
        let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{folder}/{name}{ending}\")");
        _ = writeln!(rows, "({name:?}, include_str!({path})),");
    }
    Ok(format!("&[{rows}]"))
}

/// Each id with the names of its gaps, in the order of the ids.
fn messages(catalogue: &str) -> String {
    let mut messages: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    let mut id = "";
    for line in catalogue.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = first_name(line);
        }
        if !id.is_empty() {
            messages.entry(id).or_default().extend(line.split('$').skip(1).map(first_name));
        }
    }
    let mut rows = String::new();
    for (id, gaps) in messages {
        _ = writeln!(rows, "({id:?}, &{:?}),", Vec::from_iter(gaps));
    }
    format!("&[{rows}]")
}

fn first_name(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c)).next().unwrap_or(text)
}
