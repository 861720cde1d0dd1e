//! Lists the files of `assets/languages/` for `store/languages.rs`, so that a new
//! language is one new file.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/languages");
    let mut rows = Vec::new();
    for entry in fs::read_dir("assets/languages")? {
        let name = entry?.file_name().display().to_string();
        if let Some(tag) = name.strip_suffix(".ftl").filter(|tag| !tag.starts_with('.')) {
            let path =
                format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/assets/languages/{name}\")");
            rows.push((tag != "en", format!("({tag:?}, include_str!({path})),")));
        }
    }
    rows.sort();
    let rows: String = rows.into_iter().map(|(_, row)| row).collect();
    let folder = env::var_os("OUT_DIR").unwrap_or_default();
    fs::write(Path::new(&folder).join("languages.rs"), format!("&[{rows}]"))
}
