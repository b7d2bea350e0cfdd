//! Anki's collection, which is an SQLite file: a section for each deck and kind of note.

use std::collections::{BTreeMap, HashMap, HashSet};

use rusqlite::{Connection, MAIN_DB, Row};
use serde_json::Value;

use super::{html, zip_file};
use crate::calendar::{Day, local_date};
use crate::text::natural_order;
use crate::words::cloze;
use crate::words::document::Section;
use crate::words::entry::{Refusal, Schedule, Studied};
use crate::words::table::{MOST_COLUMNS, Table, Trust};

/// The newest first. Beside a newer one, the last is a decoy that asks the reader to update.
pub const COLLECTIONS: [&str; 3] = ["collection.anki21b", "collection.anki21", "collection.anki2"];
const ZSTD: [u8; 4] = [0x28, 0xb5, 0x2f, 0xfd];
/// In the deck's order: those that have been studied as they were added, and then the new ones by their places.
/// A card in a filtered deck has its own deck in `odid`, and its own place or day in `odue`.
const CARDS: &str = "
    select nid, mid, ord, iif(odid, odid, did), flds, type, queue, iif(odid, odue, due) as place, ivl, factor, cards.data
    from cards join notes on notes.id = nid
    order by type = 0, iif(type = 0, place, 0), nid, queue = -1, ord";

/// By their ids: each deck's name, and the names of each kind of note's fields.
#[derive(Default)]
struct Names {
    decks: HashMap<i64, String>,
    fields: HashMap<i64, Vec<String>>,
}

/// The notes of one type in one deck.
struct Notes<'a> {
    deck: &'a str,
    table: Table,
    studied: HashMap<usize, Studied>,
}

pub fn read(mut bytes: Vec<u8>) -> Result<Vec<Section>, Refusal> {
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
    sections(&bytes).map_err(Refusal::broken)
}

fn sections(bytes: &[u8]) -> rusqlite::Result<Vec<Section>> {
    let mut database = Connection::open_in_memory()?;
    database.create_collation("unicase", |one: &str, other: &str| {
        one.to_lowercase().cmp(&other.to_lowercase())
    })?;
    database.deserialize_read_exact(MAIN_DB, bytes, bytes.len(), true)?;
    // A view could run for ever.
    database.set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
    let names = newer_names(&database).or_else(|_| older_names(&database)).unwrap_or_default();

    let created = database.query_one("select crt from col", [], |row| row.get(0)).unwrap_or(0);

    let mut tables: BTreeMap<(String, i64), Notes> = BTreeMap::new();
    let mut met = HashSet::new();
    let mut cards = database.prepare(CARDS)?;
    let mut cards = cards.query([])?;
    let mut place = 0;
    while let Some(card) = cards.next()? {
        let (note, kind, number): (i64, i64, u32) = (card.get(0)?, card.get(1)?, card.get(2)?);
        let deck = names.decks.get(&card.get(3)?).map_or("", String::as_str);
        let mut fields: Vec<_> =
            card.get_ref(4)?.as_str()?.split('\u{1f}').take(MOST_COLUMNS).map(html::plain).collect();
        // Each cloze is an entry of its own. Another note is one entry, whichever ways round it is studied.
        match fields.iter_mut().find(|field| !cloze::cards(field).is_empty()) {
            Some(field) => *field = cloze::only(field, number.saturating_add(1)),
            None if met.insert(note) => {}
            None => continue,
        }
        let notes = tables.entry((natural_order(deck), kind)).or_insert_with(|| {
            let mut table = Table::trusted(Trust::Rows);
            table.header = names.fields.get(&kind).cloned().unwrap_or_default();
            Notes { deck, table, studied: HashMap::new() }
        });
        place += 1;
        notes.table.push(place, fields);
        notes.studied.extend(studied(card, created).map(|studied| (place, studied)));
    }

    // One top deck is the whole file, and names no part.
    let tops: HashSet<_> = tables.values().map(|notes| notes.deck.split("::").next()).collect();
    let section = |Notes { deck, table, studied }| {
        let name = deck.split_once("::").filter(|_| tops.len() == 1).map_or(deck, |(_, sub_deck)| sub_deck);
        Section {
            is_one_part: true,
            is_note_type: true,
            studied,
            ..Section::of_table(&name.replace("::", " / "), table)
        }
    };
    Ok(tables.into_values().map(section).collect())
}

/// `None` for a card that has not been touched. `created` is when the collection was, in Unix seconds.
fn studied(card: &Row, created: i64) -> Option<Studied> {
    /// A due day counts from `created`. A card that is being learned has a time there instead, which is far larger.
    const MOST_DAYS: i64 = 1_000_000;
    let number = |column: &str| card.get::<_, i64>(column).unwrap_or(0);
    let is_suspended = number("queue") == -1;
    if number("type") == 0 {
        return is_suspended.then_some(Studied { is_suspended, schedule: None });
    }
    let data: Value =
        serde_json::from_str(&card.get::<_, String>("data").unwrap_or_default()).unwrap_or_default();
    let measure = |name: &str| Some(data[name].as_f64()? as f32);
    let schedule = Schedule {
        due: match number("place") {
            time @ MOST_DAYS.. => Day::of(time),
            days => Day::from(local_date(created)).plus(days.max(0) as u32),
        },
        interval: number("ivl").clamp(1, 36_500) as u32,
        ease: number("factor") as f32 / 1000.0,
        fsrs: measure("s").zip(measure("d")),
    };
    Some(Studied { is_suspended, schedule: Some(schedule) })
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
