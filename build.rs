//! Turns `assets/locales/` into constants, so that missing wording fails the build.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use toml::{Table, Value};

const LOCALES: &str = "assets/locales";
/// In the order of `locale::Language`. The first one says which files there are.
const LANGUAGES: [&str; 2] = ["en", "ko"];

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let mut names = Vec::new();
    for file in fs::read_dir(Path::new(LOCALES).join(LANGUAGES[0]))? {
        let file = file?.file_name();
        names.extend(file.to_string_lossy().strip_suffix(".toml").map(String::from));
    }
    names.sort();
    let code = names.iter().map(|name| module(name)).collect::<Result<String>>()?;
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("wording.rs"), code)?;
    Ok(())
}

/// One module for a file, with a constant for each of its keys.
fn module(name: &str) -> Result<String> {
    let mut files = Vec::new();
    for language in LANGUAGES {
        let path = format!("{LOCALES}/{language}/{name}.toml");
        let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
        let table: Table = text.parse().map_err(|error| format!("{path}: {error}"))?;
        files.push((path, table));
    }
    let mut keys: Vec<_> = files.iter().flat_map(|(_, table)| table.keys()).collect();
    keys.sort();
    keys.dedup();

    let mut code = format!("pub mod {name} {{\n");
    for key in keys {
        let mut versions: Vec<String> = Vec::new();
        for (path, table) in &files {
            let text = table.get(key).and_then(wording).ok_or(format!("{path} lacks `{key}`"))?;
            if versions.first().is_some_and(|first| blanks(first) != blanks(&text)) {
                return Err(format!("{path}: `{key}` has other {{blanks}} than in English").into());
            }
            versions.push(text);
        }
        let constant = key.to_uppercase();
        writeln!(code, "pub const {constant}: super::Text = super::Text({versions:?});")?;
    }
    Ok(code + "}\n")
}

/// A string, or an array of strings as lines.
fn wording(value: &Value) -> Option<String> {
    match value {
        Value::Array(items) => Some(items.iter().map(Value::as_str).collect::<Option<Vec<_>>>()?.join("\n")),
        other => other.as_str().map(String::from),
    }
}

/// The names that a text leaves to be filled in.
fn blanks(text: &str) -> Vec<&str> {
    let starts = text.split('{').skip(1);
    let mut names: Vec<_> = starts.filter_map(|rest| rest.split(['}', '|']).next()).collect();
    names.retain(|name| !name.starts_with(' '));
    names.sort_unstable();
    names.dedup();
    names
}
