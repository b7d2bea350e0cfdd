//! Anki's collection, which is an SQLite file: a table for each deck and kind of note.

use std::collections::{BTreeMap, HashMap};

use rusqlite::{Connection, MAIN_DB};
use serde_json::Value;

use super::{html, zip_file};
use crate::text::natural_order;
use crate::words::document::{Table, Trust};
use crate::words::entry::Refusal;

/// The newest first. Beside a newer one, the last is a decoy that asks the reader to update.
pub const COLLECTIONS: [&str; 3] = ["collection.anki21b", "collection.anki21", "collection.anki2"];
const ZSTD: [u8; 4] = [0x28, 0xb5, 0x2f, 0xfd];

/// By their ids: each deck's name, and the names of each kind of note's fields.
#[derive(Default)]
struct Names {
    decks: HashMap<i64, String>,
    fields: HashMap<i64, Vec<String>>,
}

pub fn read(mut bytes: Vec<u8>) -> Result<Vec<Table>, Refusal> {
    if bytes.starts_with(&ZSTD) {
        let packed = std::mem::take(&mut bytes);
        zip_file::unpack(
            ruzstd::decoding::StreamingDecoder::new(&packed[..]).map_err(Refusal::broken)?,
            &mut bytes,
            0,
        )?;
    }
    // A file that is marked as having a write-ahead log cannot be opened in memory.
    bytes.get_mut(18..20).ok_or(Refusal::Empty)?.fill(1);
    tables(&bytes).map_err(Refusal::broken)
}

fn tables(bytes: &[u8]) -> rusqlite::Result<Vec<Table>> {
    let mut database = Connection::open_in_memory()?;
    database.create_collation("unicase", |one: &str, other: &str| {
        one.to_lowercase().cmp(&other.to_lowercase())
    })?;
    database.deserialize_read_exact(MAIN_DB, bytes, bytes.len(), true)?;
    // A view could run for ever.
    database.set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
    let names = newer_names(&database).or_else(|_| older_names(&database)).unwrap_or_default();

    let mut decks_of_notes: HashMap<i64, i64> = HashMap::new();
    let mut cards = database.prepare("select nid, did from cards")?;
    for card in cards.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))? {
        let (note, deck) = card?;
        decks_of_notes.entry(note).or_insert(deck);
    }
    let mut tables: BTreeMap<(String, i64), Table> = BTreeMap::new();
    let mut notes = database.prepare("select id, mid, flds from notes order by id")?;
    for note in notes.query_map([], |row| Ok((row.get(0)?, row.get(1)?, row.get::<_, String>(2)?)))? {
        let (id, kind, fields) = note?;
        let deck = decks_of_notes.get(&id).and_then(|deck| names.decks.get(deck)).map_or("", String::as_str);
        let table = tables.entry((natural_order(deck), kind)).or_insert_with(|| {
            let mut table = Table::trusted(Trust::Rows);
            // The top deck is the whole file, and names no part.
            table.name = deck.split_once("::").map_or(deck, |(_, sub_deck)| sub_deck).replace("::", " / ");
            table.header = names.fields.get(&kind).cloned().unwrap_or_default();
            table.is_one_part = true;
            table
        });
        table.push(0, fields.split('\u{1f}').map(html::plain));
    }
    Ok(tables.into_values().collect())
}

fn newer_names(database: &Connection) -> rusqlite::Result<Names> {
    let pairs = |query| {
        database
            .prepare(query)?
            .query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?
            .collect::<Result<Vec<(i64, String)>, _>>()
    };
    let mut names = Names::default();
    for (id, name) in pairs("select id, name from decks")? {
        names.decks.insert(id, name.replace('\u{1f}', "::"));
    }
    for (kind, name) in pairs("select ntid, name from fields order by ntid, ord").unwrap_or_default() {
        names.fields.entry(kind).or_default().push(crate::text::clean(&name));
    }
    Ok(names)
}

/// Older files keep them as JSON.
fn older_names(database: &Connection) -> rusqlite::Result<Names> {
    let by_id = |query| -> rusqlite::Result<HashMap<i64, Value>> {
        let json: String = database.query_row(query, [], |row| row.get(0))?;
        Ok(serde_json::from_str(&json).unwrap_or_default())
    };
    let name = |thing: &Value| crate::text::clean(thing["name"].as_str().unwrap_or_default());
    let mut names = Names::default();
    for (id, deck) in by_id("select decks from col")? {
        names.decks.insert(id, name(&deck));
    }
    for (id, kind) in by_id("select models from col").unwrap_or_default() {
        names.fields.insert(id, kind["flds"].as_array().into_iter().flatten().map(name).collect());
    }
    Ok(names)
}
