//! The thread that writes, and the care that it takes: replace atomically, sync, never overwrite the unknown.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::{fmt, thread};

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::{History, VERSION, Waker};
use crate::text;
use crate::text::locale::{store as t, tr};

const NOTES: &str = "notes.json";
const HISTORY: &str = "history.jsonl";

#[derive(Debug, PartialEq)]
pub enum Trouble {
    NoFolder,
    CannotSave(PathBuf, String),
    Unreadable(PathBuf, String),
    /// A damaged file, under the name that it has been given.
    SetAside(PathBuf),
    Newer(PathBuf),
    BadLines(PathBuf, usize),
}

impl Trouble {
    /// The file that it is about; `None` if it is about saving at all.
    pub fn file(&self) -> Option<&PathBuf> {
        match self {
            Self::NoFolder | Self::CannotSave(..) => None,
            Self::Unreadable(path, _)
            | Self::SetAside(path)
            | Self::Newer(path)
            | Self::BadLines(path, _) => Some(path),
        }
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::NoFolder => tr!(t::NO_FOLDER),
            Self::CannotSave(path, error) => tr!(t::CANNOT_SAVE, path = text::path(path), error),
            Self::Unreadable(path, error) => tr!(t::UNREADABLE, path = text::path(path), error),
            Self::SetAside(path) => tr!(t::SET_ASIDE, path = text::path(path)),
            Self::Newer(path) => tr!(t::NEWER, path = text::path(path)),
            Self::BadLines(path, count) => tr!(t::BAD_LINES, path = text::path(path), count),
        })
    }
}

pub enum Job {
    /// A line for the history.
    Append(String),
    /// A file's new content; `None` removes it.
    Replace(PathBuf, Option<String>),
    Note(String, Value),
    /// Reads the history, which by then holds `filed` lines of this window's.
    Read {
        filed: usize,
    },
    /// Answers once everything before it is done.
    Wait(Sender<()>),
}

pub enum Report {
    Trouble(Trouble),
    History { history: History, filed: usize },
}

pub struct Writer {
    jobs: Sender<Vec<Job>>,
    reports: Receiver<Report>,
}

impl Writer {
    pub fn start(folder: PathBuf, waker: Option<Waker>) -> Self {
        let (jobs, inbox) = channel::<Vec<Job>>();
        let (outbox, reports) = channel();
        thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                let batch = first.into_iter().chain(inbox.try_iter().flatten()).collect();
                work(&folder, batch, &|report| {
                    let _ = outbox.send(report);
                    waker.iter().for_each(|wake| wake());
                });
            }
        });
        Self { jobs, reports }
    }

    pub fn send(&self, jobs: Vec<Job>) {
        // The thread ends only after this sender has gone.
        let _ = self.jobs.send(jobs);
    }

    pub fn wait(&self) {
        let (done, waiting) = channel();
        self.send(vec![Job::Wait(done)]);
        let _ = waiting.recv();
    }

    pub fn reports(&self) -> impl Iterator<Item = Report> {
        self.reports.try_iter()
    }
}

/// Does a batch of jobs, writing each file once however many moves have queued up for it.
fn work(folder: &Path, batch: Vec<Job>, report: &dyn Fn(Report)) {
    let mut troubles = Vec::new();
    let (mut files, mut notes, mut waiting) = (BTreeMap::new(), Map::new(), Vec::new());
    let mut appended = Ok(());
    for job in batch {
        match job {
            Job::Append(line) => appended = appended.and(append(folder, &line)),
            Job::Replace(path, content) => drop(files.insert(path, content)),
            Job::Note(key, value) => drop(notes.insert(key, value)),
            Job::Read { filed } => {
                report(Report::History {
                    history: History::read(&folder.join(HISTORY), &mut troubles),
                    filed,
                });
            }
            Job::Wait(done) => waiting.push(done),
        }
    }
    // A round leaves its lane only once the history has it.
    files.retain(|_, content| content.is_some() || appended.is_ok());
    let mut results = vec![appended];
    results.extend(files.iter().map(|(path, content)| replace(path, content.as_deref())));
    if !notes.is_empty() {
        results.push(merge_notes(folder, notes, &mut troubles));
    }
    let errors = results.into_iter().filter_map(Result::err);
    troubles.extend(errors.map(|error| Trouble::CannotSave(folder.into(), error.to_string())));
    troubles.into_iter().for_each(|trouble| report(Report::Trouble(trouble)));
    for done in waiting {
        let _ = done.send(());
    }
}

fn append(folder: &Path, line: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut file = File::options().read(true).append(true).create(true).open(folder.join(HISTORY))?;
    let _ = file.lock();
    // A torn last line must not take this one with it.
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    let mend = if last == [b'\n'] { "" } else { "\n" };
    file.write_all(format!("{mend}{line}\n").as_bytes())?;
    file.sync_data()?;
    sync_folder(folder);
    Ok(())
}

fn replace(path: &Path, content: Option<&str>) -> io::Result<()> {
    match content {
        // The caller holds the file's lock, so the draft's name is free.
        Some(content) => {
            let draft = path.with_extension("draft");
            let mut file = File::create(&draft)?;
            file.write_all(content.as_bytes())?;
            file.sync_data()?;
            fs::rename(draft, path)?;
        }
        None if path.exists() => fs::remove_file(path)?,
        None => {}
    }
    path.parent().into_iter().for_each(sync_folder);
    Ok(())
}

/// Makes a new name last. Not every system can open a folder, and the data is synced already.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Writes only the notes that this window changed, so another window's stay.
fn merge_notes(folder: &Path, changes: Map<String, Value>, troubles: &mut Vec<Trouble>) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let path = folder.join(NOTES);
    let lock = lock_file(&path)?;
    let _ = lock.lock();
    let Ok(mut notes) = read_notes(folder, troubles) else { return Ok(()) };
    notes.extend(changes);
    notes.retain(|_, value| !value.is_null());
    replace(&path, Some(&json!({"version": VERSION, "notes": notes}).to_string()))
}

pub fn lock_file(beside: &Path) -> io::Result<File> {
    File::options().append(true).create(true).open(beside.with_extension("lock"))
}

/// A file is there that could not be used and must be left as it is.
pub struct Untouchable;

pub fn read_notes(folder: &Path, troubles: &mut Vec<Trouble>) -> Result<Map<String, Value>, Untouchable> {
    read(&folder.join(NOTES), "notes", troubles).map(Option::unwrap_or_default)
}

/// Reads `{"version": 1, field: …}`. A damaged file is renamed, which leaves `None` in its place.
pub fn read<T: DeserializeOwned>(
    path: &Path,
    field: &str,
    troubles: &mut Vec<Trouble>,
) -> Result<Option<T>, Untouchable> {
    let mut give_up = |trouble| {
        troubles.push(trouble);
        Err(Untouchable)
    };
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if is_missing(&error) => return Ok(None),
        Err(error) => return give_up(Trouble::Unreadable(path.into(), error.to_string())),
    };
    let file: Value = serde_json::from_slice(&bytes).unwrap_or_default();
    match (file["version"].as_u64(), T::deserialize(&file[field])) {
        (Some(VERSION), Ok(content)) => Ok(Some(content)),
        (Some(version), _) if version > VERSION => give_up(Trouble::Newer(path.into())),
        _ => match set_aside(path) {
            Ok(aside) => {
                troubles.push(Trouble::SetAside(aside));
                Ok(None)
            }
            Err(error) => give_up(Trouble::Unreadable(path.into(), error.to_string())),
        },
    }
}

pub fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &aside)?;
    Ok(aside)
}
