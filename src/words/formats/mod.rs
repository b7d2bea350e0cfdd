//! Turns a file of any format, or a folder of them, into one plain `Document`. A format is known by its bytes.

mod anki;
mod containing;
mod delimited;
mod divider;
mod excel;
mod html;
mod kvtml;
mod lines;
mod office;
pub(super) mod outline;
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
pub use self::text::read as of_text;
use self::zip_file::Zip;
use super::document::{Document, Kind, Table};
use super::entry::{MOST_LISTS, MOST_UNPACKED, Refusal};
use crate::text::file::{self, Unreadable};
use crate::text::natural_order;

const EXTENSIONS: &str = "txt csv tsv md json yaml yml kvtml xlsx xlsm xls ods docx odt apkg colpkg";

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
    let mut source = file::Source::open(path).map_err(Refusal::File)?;
    if source.starts_with(b"PK\x03\x04") {
        return contained(|| zipped(Zip::open(source.into_file())?)).map(Document::of);
    } else if source.starts_with(&[0xd0, 0xcf, 0x11, 0xe0]) {
        return contained(|| excel::old(source.into_file())).map(Document::of);
    }
    let decoded = source.decode(encoding).map_err(Refusal::File)?;
    let as_yaml = if matches!(&*extension(path), "yaml" | "yml") { tree::yaml(&decoded.text) } else { None };
    let document = as_yaml.map_or_else(|| of_text(&decoded.text), |tables| Ok(Document::of(tables)))?;
    Ok(Document { guessed_encoding: decoded.guessed, ..document })
}

fn zipped(mut zip_file: Zip) -> Result<Vec<Table>, Refusal> {
    if zip_file.has("xl/workbook.xml") {
        return excel::new(zip_file.into_checked_file()?);
    } else if zip_file.has("word/document.xml") {
        return office::read(&zip_file.text("word/document.xml")?);
    } else if zip_file.has("content.xml") {
        return office::read(&zip_file.text("content.xml")?);
    }
    if let Some(name) = anki::COLLECTIONS.into_iter().find(|name| zip_file.has(name)) {
        return anki::read(zip_file.bytes(name)?);
    }
    Err(Refusal::File(Unreadable::Archive))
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
        let document = open(&file, encoding).unwrap_or_else(|_| {
            let mut table = Table::default();
            table.push_as(Kind::Unread, 0, [file.file_name().unwrap_or_default().to_string_lossy()]);
            Document::of(vec![table])
        });
        all.guessed_encoding = all.guessed_encoding.or(document.guessed_encoding);
        for mut table in document.tables {
            bytes += table.bytes();
            table.name = name(&file);
            table.is_one_part = true;
            all.tables.push(table);
        }
        if bytes > MOST_UNPACKED {
            return Err(Refusal::Swells);
        }
    }
    Ok(all)
}
