//! Imports save formats 1 and 2, which were JSON files. Nothing else knows what they look like.
//!
//! `history.jsonl` had a line for each round that was filed or withdrawn, `rounds/ENTRY.MODE.N.json` was a paused
//! game, and `notes.json` held all the rest by name.

mod reshape;

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU8, Ordering};

use rusqlite::{Connection, OptionalExtension, params};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use self::reshape::{notes_as_format_2, read_paused, untagged};
use super::card::{CardKey, Memory};
use super::change::{Change, ValueTable};
use super::file;
use super::filed::{Filed, RoundId, Summary};
use super::paused::Slot;
use super::problem::{Error, Problem};
use super::score::HighScore;
use crate::text::fingerprint;

const HISTORY: &str = "history.jsonl";
const NOTES: &str = "notes.json";
const ROUNDS: &str = "rounds";
/// The folder that the old files are moved to.
const ASIDE: &str = "old-files";

pub fn is_needed(folder: &Path) -> bool {
    [HISTORY, NOTES, ROUNDS].iter().any(|name| folder.join(name).exists())
}

/// Imports every old file that has not been imported yet. The caller holds the transaction.
pub fn read_all(folder: &Path, database: &Connection, progress: &AtomicU8) -> Result<Vec<Problem>, Error> {
    let mut paused: Vec<_> =
        file::all_in(&folder.join(ROUNDS)).filter(|path| slot_of(path).is_some()).collect();
    paused
        .sort_by_cached_key(|path| (fs::metadata(path).and_then(|file| file.modified()).ok(), path.clone()));
    // A long history fills its indexes in no order, which SQLite's usual 2 MB of cache makes slow.
    database.pragma_update(None, "cache_size", -64_000)?;
    let mut problems = Vec::new();
    for path in [folder.join(HISTORY), folder.join(NOTES)].into_iter().chain(paused) {
        let name = path.strip_prefix(folder).unwrap_or(&path);
        if !path.is_file() || !mark_as_imported(name, &path, database)? {
            continue;
        }
        let count = match name.to_str() {
            Some(HISTORY) => history(&path, database, progress)?,
            Some(NOTES) => notes(&fs::read(&path)?, database)?,
            _ => paused_game(&path, database)?,
        };
        if count > 0 {
            problems.push(Problem::NotImported { path: aside_in(folder).join(name), count });
        }
    }
    database.pragma_update(None, "cache_size", -2000)?;
    Ok(problems)
}

/// Moves the old files and their locks, unchanged, to a folder of their own.
pub fn move_aside(folder: &Path) -> io::Result<()> {
    if !is_needed(folder) {
        return Ok(());
    }
    let aside = aside_in(folder);
    file::create_folder(&aside)?;
    let mut old = old_files(folder);
    // Those that `is_needed` looks for go last, so that after a kill the rest are not left behind.
    old.sort_by_key(|path| [HISTORY, NOTES, ROUNDS].iter().any(|name| path.ends_with(name)));
    for path in old {
        for private in file::all_in(&path).chain([path.clone()]) {
            file::make_private(&private);
        }
        match fs::rename(&path, aside.join(path.file_name().unwrap_or_default())) {
            // Another window is moving them too.
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            moved => moved?,
        }
    }
    Ok(())
}

fn old_files(folder: &Path) -> Vec<PathBuf> {
    file::all_in(folder).filter(|path| is_old(path)).collect()
}

fn is_old(path: &Path) -> bool {
    path.file_stem()
        .is_some_and(|stem| ["history", "notes", ROUNDS, "windows"].iter().any(|old| stem == *old))
        && path.extension().is_none_or(|extension| extension != "db")
}

/// The first folder that has none of the old files' names yet. An older release that is run again writes them anew.
fn aside_in(folder: &Path) -> PathBuf {
    let old = old_files(folder);
    let is_free =
        |aside: &PathBuf| old.iter().all(|path| !aside.join(path.file_name().unwrap_or_default()).exists());
    let numbered = (2..).map(|number| folder.join(format!("{ASIDE}-{number}")));
    [folder.join(ASIDE)].into_iter().chain(numbered).find(is_free).unwrap_or_default()
}

/// False if it has been imported already, as it has after a kill between the import and the move.
fn mark_as_imported(name: &Path, path: &Path, database: &Connection) -> Result<bool, Error> {
    let mut stamp = 0;
    for line in BufReader::new(File::open(path)?).split(b'\n') {
        stamp = fingerprint(stamp, &String::from_utf8_lossy(&line?));
    }
    let values = params![name.to_string_lossy(), format!("{stamp:016x}")];
    Ok(database.execute("INSERT OR IGNORE INTO imported VALUES (?, ?)", values)? > 0)
}

#[derive(Deserialize)]
struct Line<'a> {
    version: u8,
    /// Format 1 had none, and knew a round by its summary.
    id: Option<RoundId>,
    summary: Summary,
    /// Cancels the earlier line about the same round.
    withdrawn: bool,
    #[serde(borrow)]
    round: Option<&'a RawValue>,
}

/// `None` if the round is not in the history, and otherwise whether it is withdrawn.
fn is_withdrawn(id: RoundId, database: &Connection) -> rusqlite::Result<Option<bool>> {
    database
        .prepare_cached("SELECT withdrawn FROM rounds WHERE id = ?")?
        .query_one([id], |row| row.get(0))
        .optional()
}

/// Returns how many lines could not be read.
fn history(path: &Path, database: &Connection, progress: &AtomicU8) -> Result<usize, Error> {
    let length = fs::metadata(path)?.len().max(1);
    let mut done = 0;
    let mut unread = 0;
    // Rounds of format 1 whose summary is the same as an earlier one's, by the id that the earlier one has.
    let mut twins: HashMap<RoundId, Vec<RoundId>> = HashMap::new();
    for bytes in BufReader::new(File::open(path)?).split(b'\n') {
        let bytes = bytes?;
        done += bytes.len() as u64 + 1;
        progress.store((done * 100 / length).clamp(1, 99) as u8, Ordering::Relaxed);
        let Some(mut line) =
            serde_json::from_slice::<Line>(&bytes).ok().filter(|line| matches!(line.version, 1 | 2))
        else {
            unread += usize::from(!bytes.trim_ascii().is_empty());
            continue;
        };
        let round = line.round.map_or("null", RawValue::get);
        if line.version == 1 && round.contains(r#""list""#) {
            let round: Value = serde_json::from_str(round).unwrap_or_default();
            line.summary.list = round["notes"]["list"][1].as_str().unwrap_or_default().into();
        }
        let mut id = line.id.unwrap_or_else(|| RoundId::named(&json!(line.summary).to_string()));
        let game = line.summary.game.clone();
        if line.withdrawn {
            id = twins.get_mut(&id).and_then(Vec::pop).unwrap_or(id);
            Change::Withdraw { id, game }.write(database)?;
            continue;
        }
        match is_withdrawn(id, database)? {
            Some(true) => Change::Reopen { id, game }.write(database)?,
            Some(false) if line.id.is_none() => {
                let twin = RoundId::random();
                twins.entry(id).or_default().push(twin);
                id = twin;
            }
            Some(false) | None => {}
        }
        Change::File(Filed { id, summary: line.summary, round: round.into() }).write(database)?;
    }
    Ok(unread)
}

/// Reads `hangman.classic.1.json`.
fn slot_of(path: &Path) -> Option<Slot> {
    match path.file_name()?.to_str()?.split('.').collect::<Vec<_>>()[..] {
        [game, mode, _, "json"] => Some(Slot::new(game, mode)),
        _ => None,
    }
}

/// Returns 1 if the file could not be read.
fn paused_game(path: &Path, database: &Connection) -> Result<usize, Error> {
    let file = serde_json::from_slice(&fs::read(path)?).unwrap_or_default();
    let Some(paused) = slot_of(path).and_then(|slot| read_paused(file, slot)) else { return Ok(1) };
    match is_withdrawn(paused.id, database)? {
        // A kill came between filing the round and deleting its file. A run or a lesson still needs the file.
        Some(false) if !paused.waits || paused.series.is_none() => return Ok(0),
        // Its last move was undone, so it was never withdrawn from the record.
        Some(true) => Change::Reopen { id: paused.id, game: String::new() }.write(database)?,
        Some(false) | None => {}
    }
    Change::Pause(paused).write(database)?;
    Ok(0)
}

/// Returns how many notes, cards and scores could not be read. What the database has already stays as it is.
fn notes(bytes: &[u8], database: &Connection) -> Result<usize, Error> {
    let mut file: Value = serde_json::from_slice(bytes).unwrap_or_default();
    let notes = match (file["version"].as_u64(), file.get_mut("notes").map(Value::take)) {
        (Some(1), Some(Value::Object(notes))) => notes_as_format_2(notes),
        (Some(2), Some(Value::Object(notes))) => notes,
        _ => return Ok(1),
    };
    let set = |table: ValueTable, name: &str, value: &Value| {
        database.execute(
            &format!("INSERT OR IGNORE INTO {} VALUES (?, ?)", table.name()),
            [name, &value.to_string()],
        )
    };
    let mut unread = 0;
    for (name, value) in notes {
        match name.split_once('.').unwrap_or_default() {
            ("hangman", "learning") => {
                let learning = &value["learn"];
                unread += cards(&learning["cards"], database)?;
                let extra = learning["extra"].as_array().into_iter().flatten().filter_map(Value::as_str);
                let extra: Vec<_> = extra.map(card_key).collect();
                set(ValueTable::Progress, &name, &json!({"extra": extra, "extra_on": learning["extra_on"]}))?
            }
            ("hangman", "lessons") => {
                let entry = |entry: &Value| json!({"id": entry["id"], "series": untagged(&entry["series"])});
                set(
                    ValueTable::Progress,
                    &name,
                    &value.as_array().into_iter().flatten().map(entry).collect(),
                )?
            }
            ("baseball", "friends") => set(ValueTable::Progress, &name, untagged(&value))?,
            ("hangman", rest) if rest.starts_with("walk.") => {
                set(ValueTable::Progress, &name, untagged(&value))?
            }
            (game, "high_scores") => {
                unread += scores(game, &value["best"], database)?;
                set(ValueTable::Progress, &format!("{game}.last_name"), &value["last_name"])?
            }
            ("hangman", "files" | "parts" | "pasted" | "readings" | "seen") => {
                set(ValueTable::Choices, &name, &value)?
            }
            (_, rest) if rest.starts_with("choice.") => set(ValueTable::Choices, &name, &value)?,
            _ => set(ValueTable::Progress, &name, &value)?,
        };
    }
    Ok(unread)
}

fn card_key(key: &str) -> CardKey {
    match key.strip_suffix("\tflipped") {
        Some(word) => CardKey::new(word, CardKey::ANY_MEANING, true),
        None => CardKey::new(key, CardKey::ANY_MEANING, false),
    }
}

/// Returns how many could not be read.
fn cards(cards: &Value, database: &Connection) -> rusqlite::Result<usize> {
    let Some(cards) = cards.as_object() else { return Ok(1) };
    let mut insert = database.prepare("INSERT OR IGNORE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, ?)")?;
    let mut unread = 0;
    for (key, card) in cards {
        let CardKey { word, meaning, is_flipped } = card_key(key);
        match (Memory::deserialize(card), u32::deserialize(&card["turn"])) {
            (Ok(Memory { stability, difficulty, met, seen, due }), Ok(turn)) => {
                insert.execute(params![
                    word, meaning, is_flipped, stability, difficulty, met, seen, due, turn
                ])?;
            }
            _ => unread += 1,
        }
    }
    Ok(unread)
}

/// Returns how many could not be read.
fn scores(game: &str, best: &Value, database: &Connection) -> rusqlite::Result<usize> {
    #[derive(Deserialize)]
    struct Score {
        id: RoundId,
        name: String,
        score: u32,
        solved: u32,
        at: i64,
    }

    let Some(best) = best.as_array() else { return Ok(1) };
    let mut unread = 0;
    for entry in best {
        match Score::deserialize(entry) {
            Ok(Score { id, name, score, solved, at }) => {
                Change::Score(HighScore { id, game: game.into(), name, points: score, solved, level: 0, at })
                    .write(database)?;
            }
            Err(_) => unread += 1,
        }
    }
    Ok(unread)
}
