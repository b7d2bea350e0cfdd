//! `history.jsonl`: a line for each round that is filed or withdrawn. It is only ever added to.

use std::collections::{HashMap, HashSet, VecDeque};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::files::{self, VERSION};
use super::history::History;
use super::migrate;
use super::summary::{RoundId, Summary};
use super::trouble::Trouble;

/// How far back a round that still has its file is looked for: about 1,500 rounds. One that was filed longer
/// ago can be played on, and still counts once.
const RECENT_BYTES: u64 = 1 << 20;

#[derive(Clone, Serialize, Deserialize)]
pub struct Line {
    version: u64,
    /// Format 1 has none.
    #[serde(default)]
    pub id: Option<RoundId>,
    pub summary: Summary,
    /// Cancels the earlier line about the same round.
    pub withdrawn: bool,
}

impl Line {
    pub fn filing(id: RoundId, summary: Summary) -> Self {
        Self { version: VERSION, id: Some(id), summary, withdrawn: false }
    }

    pub fn withdrawal(id: RoundId, summary: Summary) -> Self {
        Self { withdrawn: true, ..Self::filing(id, summary) }
    }

    /// What a withdrawal has in common with the line that it cancels.
    pub fn round(&self) -> RoundId {
        self.id.unwrap_or_else(|| RoundId::named(&json!(self.summary).to_string()))
    }

    pub fn with_moves(&self, round: Value) -> String {
        let mut line = json!(self);
        line["round"] = round;
        line.to_string()
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        let mut line: Self = serde_json::from_slice(bytes).ok()?;
        if line.version == 1 && holds(bytes, "\"list\"") {
            line.summary.list = migrate::list_title(bytes).unwrap_or_default();
        }
        if (1..=VERSION).contains(&line.version) { Some(line) } else { None }
    }
}

#[derive(Clone)]
pub struct Journal {
    path: PathBuf,
}

/// The rounds up to some point, and what was wrong with their lines.
pub struct Totals {
    pub history: History,
    pub trouble: Option<Trouble>,
}

/// A line that is ready to be written.
#[derive(Clone)]
pub struct FullLine {
    pub line: Line,
    /// With the round's moves.
    pub content: String,
}

impl Journal {
    pub fn in_folder(folder: &Path) -> Self {
        Self { path: folder.join("history.jsonl") }
    }

    pub fn length(&self) -> u64 {
        fs::metadata(&self.path).map_or(0, |file| file.len())
    }

    pub fn append(&self, line: &str) -> io::Result<()> {
        // On Windows a lock on the history itself would shut out its readers.
        let _turn = files::open_to_append(&self.path.with_extension("lock")).inspect(|turn| _ = turn.lock());
        let mut file = files::open_to_append(&self.path)?;
        let length = file.seek(SeekFrom::End(0))?;
        // A torn last line must not take this one with it.
        let mut last = [b'\n'];
        if length > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        let mend = if last == [b'\n'] { "" } else { "\n" };
        if let Err(error) = file.write_all(format!("{mend}{line}\n").as_bytes()) {
            // A full disk takes half a line. Windows shortens no file that was opened to append.
            let _ = File::options().write(true).open(&self.path).and_then(|file| file.set_len(length));
            return Err(error);
        }
        file.sync_data()?;
        files::sync_name(&self.path);
        Ok(())
    }

    /// Shows `visit` each line in a range of bytes, with the place at which it ends. No lock is taken, so that
    /// reading never holds up a save.
    fn each_line(&self, range: Range<u64>, mut visit: impl FnMut(&[u8], u64)) -> io::Result<()> {
        let mut file = File::open(&self.path)?;
        let mut end = file.seek(SeekFrom::Start(range.start))?;
        let mut lines = BufReader::with_capacity(1 << 16, file.take(range.end.saturating_sub(range.start)));
        let mut line = Vec::new();
        while lines.read_until(b'\n', &mut line)? > 0 {
            end += line.len() as u64;
            visit(&line, end);
            line.clear();
        }
        Ok(())
    }

    /// The whole lines from `place` on, which is moved past them.
    pub fn lines_from(&self, place: &mut u64) -> Vec<Line> {
        let mut lines = Vec::new();
        // Whatever is wrong with the file is told by `read_until`.
        let _ = self.each_line(*place..u64::MAX, |bytes, end| {
            if bytes.ends_with(b"\n") {
                *place = end;
                lines.extend(Line::parse(bytes));
            }
        });
        lines
    }

    /// Whether the last word on a round is that it was filed.
    pub fn has_filed(&self, id: RoundId) -> bool {
        let digits = id.digits();
        let mut filed = false;
        let _ = self.each_line(self.length().saturating_sub(RECENT_BYTES)..u64::MAX, |bytes, _| {
            if holds(bytes, &digits)
                && let Some(line) = Line::parse(bytes)
                && line.id == Some(id)
            {
                filed = !line.withdrawn;
            }
        });
        filed
    }

    /// Adds up the rounds before byte `end`, but for those that have been withdrawn since.
    pub fn read_until(&self, end: u64) -> Totals {
        let mut history = History::default();
        let trouble = self.each_round(end, |line, _| history.add(line.summary));
        Totals { history, trouble }
    }

    /// Shows `visit` those rounds, oldest first, each with its whole line.
    pub fn each_round(&self, end: u64, visit: impl FnMut(Line, &[u8])) -> Option<Trouble> {
        match self.read_rounds(end, visit) {
            Ok(trouble) => trouble,
            Err(error) if files::is_missing(&error) => None,
            Err(error) => Some(Trouble::Unreadable { path: self.path.clone(), error: error.to_string() }),
        }
    }

    /// The withdrawals are found first, so that the rounds can be counted and forgotten one by one.
    fn read_rounds(&self, end: u64, mut visit: impl FnMut(Line, &[u8])) -> io::Result<Option<Trouble>> {
        let mut withdrawals = self.withdrawals()?;
        let mut counted = HashSet::new();
        let mut damaged = 0;
        let mut has_newer = false;
        self.each_line(0..end, |bytes, place| {
            let Some(line) = Line::parse(bytes) else {
                let line: Value = serde_json::from_slice(bytes).unwrap_or_default();
                if line["version"].as_u64() > Some(VERSION) {
                    has_newer = true;
                } else if !bytes.trim_ascii().is_empty() {
                    damaged += 1;
                }
                return;
            };
            let is_new = match line.id {
                Some(id) if line.withdrawn => counted.remove(&id),
                Some(id) => counted.insert(id),
                None => true,
            };
            if is_new && !line.withdrawn && !withdrawals.cancel(&line, place) {
                visit(line, bytes);
            }
        })?;
        let path = self.path.clone();
        Ok(if has_newer {
            Some(Trouble::Newer { path })
        } else if damaged > 0 {
            Some(Trouble::BadLines { path, count: damaged })
        } else {
            None
        })
    }

    fn withdrawals(&self) -> io::Result<Withdrawals> {
        let mut withdrawals = Withdrawals::default();
        self.each_line(0..u64::MAX, |bytes, place| {
            if holds(bytes, "true")
                && let Some(line) = Line::parse(bytes)
                && line.withdrawn
            {
                withdrawals.times.insert(line.summary.at);
                withdrawals.places.entry(line.round()).or_default().push_back(place);
            }
        })?;
        Ok(withdrawals)
    }
}

/// A first look at a line, many times quicker than parsing it.
fn holds(line: &[u8], sign: &str) -> bool {
    str::from_utf8(line).is_ok_and(|line| line.contains(sign))
}

#[derive(Default)]
struct Withdrawals {
    /// Where in the file each round was withdrawn.
    places: HashMap<RoundId, VecDeque<u64>>,
    /// When those rounds ended, which rules out nearly every other line of format 1 at a glance.
    times: HashSet<i64>,
}

impl Withdrawals {
    /// Uses up the next withdrawal of the round that was filed at `place`, if there is one.
    fn cancel(&mut self, filed: &Line, place: u64) -> bool {
        if filed.id.is_none() && !self.times.contains(&filed.summary.at) {
            return false;
        }
        let Some(places) = self.places.get_mut(&filed.round()) else { return false };
        while let Some(withdrawn_at) = places.pop_front() {
            if withdrawn_at > place {
                return true;
            }
        }
        false
    }
}
