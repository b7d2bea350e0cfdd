//! Turns `assets/locales/` into constants, so that missing wording fails the build, and lists the word lists.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use toml::{Table, Value};

const LOCALES: &str = "assets/locales";
const LISTS: &str = "assets/words";
const DAILY: &str = "assets/daily";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A file, or a table in it, in one language.
struct Version {
    path: String,
    table: Table,
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={LOCALES}");
    println!("cargo::rerun-if-changed={LISTS}");
    println!("cargo::rerun-if-changed={DAILY}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("wording.rs"), wording()?)?;
    fs::write(out.join("lists.rs"), lists()?)?;
    Ok(())
}

/// What a folder holds, without extensions or hidden files.
fn names_in(folder: impl AsRef<Path>) -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for file in fs::read_dir(folder)? {
        let name = file?.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') {
            names.insert(name.trim_end_matches(".toml").to_owned());
        }
    }
    Ok(names)
}

fn read(language: &str, file: &str) -> Result<Version> {
    let path = format!("{LOCALES}/{language}/{file}.toml");
    let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    let table = text.parse().map_err(|error| format!("{path}: {error}"))?;
    Ok(Version { path, table })
}

fn wording() -> Result<String> {
    let languages = names_in(LOCALES)?;
    let mut code = format!("const LANGUAGES: usize = {};\n", languages.len());
    // This match makes a folder without its variant fail the build, and a variant without its folder.
    code += "const fn place_of(language: Language) -> usize { match language {\n";
    for (place, language) in languages.iter().enumerate() {
        let (first, rest) = language.split_at(1);
        writeln!(code, "Language::{}{rest} => {place},", first.to_uppercase())?;
    }
    code += "} }\n/// The words of the day, in their order.\npub const DAILY_WORDS: Text = Text([";
    for language in &languages {
        write!(code, "include_str!({:?}),", std::path::absolute(format!("{DAILY}/{language}.tsv"))?)?;
    }
    code += "]);\n";
    for file in names_in(format!("{LOCALES}/en"))? {
        let versions = languages.iter().map(|language| read(language, &file)).collect::<Result<Vec<_>>>()?;
        code += &module(&file, &versions)?;
    }
    Ok(code)
}

/// A constant for each key, and a module for each table.
fn module(name: &str, versions: &[Version]) -> Result<String> {
    let keys: BTreeSet<_> = versions.iter().flat_map(|version| version.table.keys()).collect();
    let mut code = format!("pub mod {name} {{\nuse super::Text;\n");
    for key in keys {
        let mut tables = Vec::new();
        let mut texts: Vec<String> = Vec::new();
        for Version { path, table } in versions {
            match table.get(key).ok_or(format!("{path} lacks `{key}`"))? {
                Value::Table(table) => tables.push(Version { path: path.clone(), table: table.clone() }),
                value => texts.push(text(value).ok_or(format!("{path}: `{key}` is not text"))?),
            }
        }
        if texts.is_empty() {
            code += &module(key, &tables)?;
            continue;
        }
        // An empty text is something that a language does not say.
        let kinds: BTreeSet<_> =
            texts.iter().filter(|text| !text.is_empty()).map(|text| blanks(text)).collect();
        if kinds.len() > 1 || !tables.is_empty() {
            return Err(
                format!("`{key}` in `{name}` does not have the same {{blanks}} in every language").into()
            );
        }
        writeln!(code, "pub const {}: Text = Text({texts:?});", key.to_uppercase())?;
    }
    Ok(code + "}\n")
}

/// A string, or an array of strings as lines.
fn text(value: &Value) -> Option<String> {
    match value {
        Value::Array(items) => Some(items.iter().map(Value::as_str).collect::<Option<Vec<_>>>()?.join("\n")),
        other => other.as_str().map(String::from),
    }
}

/// The names that a text leaves to be filled in.
fn blanks(text: &str) -> BTreeSet<&str> {
    let names = text.split('{').skip(1).filter_map(|rest| rest.split(['}', '|']).next());
    names.filter(|name| !name.starts_with(' ')).collect()
}

/// The built-in lists are those that have a title, in that order. They are counted here so that the menu
/// need not read them.
fn lists() -> Result<String> {
    let words = read("en", "words")?;
    let titles = words.table.get("lists").and_then(Value::as_table).ok_or("words.toml lacks [lists]")?;
    let mut code = String::from("&[\n");
    for name in titles.keys() {
        let path = std::path::absolute(format!("{LISTS}/{name}.tsv"))?;
        let lines = fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        let title = name.to_uppercase();
        let count = lines.lines().count();
        writeln!(
            code,
            "BuiltIn {{ name: {name:?}, title: t::lists::{title}, lines: include_str!({path:?}), count: {count} }},"
        )?;
    }
    Ok(code + "]\n")
}
