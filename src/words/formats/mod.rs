//! Turns a file of any format, or a folder of them, into one plain `Document`. A format is known by its bytes.

mod anki;
mod blocks;
mod containing;
pub(super) mod delimited;
mod excel;
pub(super) mod html;
mod indents;
mod kvtml;
mod markdown;
mod office;
pub(super) mod outline;
#[cfg(test)]
mod specification_tests;
#[cfg(test)]
mod tests;
mod text;
mod tree;
mod xml;
mod zip_file;

use std::fs;
use std::path::Path;

use self::containing::contained;
pub use self::containing::is_panic_caught;
use self::zip_file::Zip;
use super::document::{Document, Section};
use super::entry::{MOST_LISTS, MOST_PARTS, MOST_UNPACKED, Refusal};
use crate::text::file::{self, Unreadable};
use crate::text::natural_order;

const EXTENSIONS: &str = "txt csv tsv md json jsonl yaml yml kvtml xlsx xlsm xls ods docx odt apkg colpkg";

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// By its name alone. Word and Excel leave a `~$` file beside one that is open.
pub fn could_be_list(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(['.', '~']));
    let is_readme = path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("readme"));
    !is_hidden && !is_readme && EXTENSIONS.split(' ').any(|known| known == extension(path)) && path.is_file()
}

pub fn open(path: &Path, encoding: Option<&str>) -> Result<Document, Refusal> {
    if path.is_dir() {
        return folder(path, encoding);
    }
    let source = file::Source::open(path).map_err(Refusal::File)?;
    if source.starts_with(b"PK\x03\x04") {
        return document(contained(|| zipped(Zip::open(source.into_file())?))?);
    } else if source.starts_with(&[0xd0, 0xcf, 0x11, 0xe0]) {
        return document(contained(|| excel::old(source.into_file()))?);
    }
    let decoded = source.decode(encoding).map_err(Refusal::File)?;
    let as_yaml = if matches!(&*extension(path), "yaml" | "yml") { tree::yaml(&decoded.text) } else { None };
    let sections = as_yaml.unwrap_or_else(|| text::read(&decoded.text))?;
    Ok(Document { guessed_encoding: decoded.guessed, ..document(sections)? })
}

pub fn of_text(text: &str) -> Result<Document, Refusal> {
    document(text::read(text)?)
}

fn document(sections: Vec<Section>) -> Result<Document, Refusal> {
    if sections.len() > MOST_PARTS { Err(Refusal::TooManyParts) } else { Ok(Document::of(sections)) }
}

fn zipped(mut zip_file: Zip) -> Result<Vec<Section>, Refusal> {
    if let Some(name) = anki::COLLECTIONS.into_iter().find(|name| zip_file.has(name)) {
        return anki::read(zip_file.bytes(name)?);
    } else if zip_file.has("content.xml") {
        return office::open_document(&mut zip_file);
    }
    match zip_file.main_part()? {
        Some(main) if main.starts_with("xl/") && main.ends_with(".xml") => excel::new(zip_file, &main),
        Some(main) if main.starts_with("word/") => office::word(&mut zip_file, &main),
        _ => Err(Refusal::File(Unreadable::Archive)),
    }
}

/// Each file is a part. One that cannot be read is told of, and stops nothing.
fn folder(path: &Path, encoding: Option<&str>) -> Result<Document, Refusal> {
    let found = fs::read_dir(path).map_err(|error| Refusal::File(Unreadable::Failed(error.to_string())))?;
    let files = found.flatten().map(|file| file.path()).filter(|file| could_be_list(file));
    let mut files: Vec<_> = files.take(MOST_LISTS + 1).collect();
    if files.len() > MOST_LISTS {
        return Err(Refusal::TooManyFiles);
    }
    let name = |file: &Path| file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    files.sort_by_cached_key(|file| natural_order(&name(file)));
    let mut all = Document::default();
    let mut bytes = 0;
    for file in files {
        let Ok(document) = open(&file, encoding) else {
            all.unread.push(crate::text::clean(&file.file_name().unwrap_or_default().to_string_lossy()));
            continue;
        };
        all.guessed_encoding = all.guessed_encoding.or(document.guessed_encoding);
        for section in document.sections {
            bytes += section.bytes();
            all.sections.push(Section { name: name(&file), is_one_part: true, ..section });
        }
        if bytes > MOST_UNPACKED {
            return Err(Refusal::Swells);
        } else if all.sections.len() > MOST_PARTS {
            return Err(Refusal::TooManyParts);
        }
    }
    Ok(all)
}
