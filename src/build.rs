//! Lists the files of `assets/languages/`, so that a new language is one new file, and the
//! messages of the English one, so that the compiler can check their use.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/languages");
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(folder.join("languages.rs"), languages()?)?;
    let english = fs::read_to_string("assets/languages/en.ftl")?;
    fs::write(folder.join("messages.rs"), messages(&english))
}

/// Each tag with its file's text, English first.
fn languages() -> io::Result<String> {
    let mut tags = Vec::new();
    for entry in fs::read_dir("assets/languages")? {
        let name = entry?.file_name().display().to_string();
        if let Some(tag) = name.strip_suffix(".ftl").filter(|tag| !tag.starts_with('.')) {
            tags.push(tag.to_owned());
        }
    }
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    let mut rows = String::new();
    for tag in tags {
        let path =
            format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/assets/languages/{tag}.ftl\")");
        _ = writeln!(rows, "({tag:?}, include_str!({path})),");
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
