//! The large tables, which are read only when they are wanted: the rounds and the cards. Any thread can read them.
//!
//! Reading waits for the disk, so a screen does it in a `Job`. It goes a page at a time, since a long query would
//! hold up other windows' writes.

use std::path::PathBuf;
use std::sync::mpsc::{Sender, channel};

use rusqlite::{Connection, Row, params};

use super::card::{Card, CardKey, CardList};
use super::change::Change;
use super::database::Database;
use super::filed::{Filed, RoundId};
use super::problem::{BadRow, Problem};
use super::worker::Request;

const PAGE: usize = 1000;

#[derive(Clone)]
pub struct Archive(pub(super) Sender<Request>);

/// One game's rounds in one mode.
#[derive(Clone, Copy)]
pub struct OneMode {
    pub game: &'static str,
    pub mode: &'static str,
    /// Whether it is the withdrawn ones that are wanted, and not the others.
    pub are_withdrawn: bool,
}

#[derive(Default)]
struct Page {
    rounds: Vec<Result<Filed, BadRow>>,
    /// The number of its last round, if more may follow.
    goes_on_after: Option<i64>,
}

impl Archive {
    /// Runs a task on the worker's thread, after all that has been committed, and waits for its answer.
    pub(super) fn ask<T: Default + Send + 'static>(
        &self,
        task: impl FnOnce(&mut Database, &[Change]) -> T + Send + 'static,
    ) -> T {
        let (reply, answer) = channel();
        // The worker runs for as long as this sender lives, and the answer is waited for just below.
        let _ = self.0.send(Request::Run(Box::new(move |database, unsaved| {
            let _ = reply.send(task(database, unsaved));
        })));
        answer.recv().unwrap_or_default()
    }

    /// `None` if the query has failed, which the store then reports.
    fn query<T: Default + Send + 'static>(
        &self,
        query: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Option<T> {
        self.ask(|database, _| match database.read(query) {
            Ok(answer) => Some(answer),
            Err(error) => {
                database.problems.push(Problem::CannotRead { path: database.path(), error });
                None
            }
        })
    }

    fn report(&self, rows: Vec<BadRow>) {
        if !rows.is_empty() {
            self.ask(|database, _| database.problems.push(Problem::BadRows(rows)));
        }
    }

    /// Shows `visit` the rounds in the order in which they were filed, with those that wait to be saved. It answers
    /// whether it could read the round, and the store reports any that it could not.
    pub fn each_round(&self, only: Option<OneMode>, mut visit: impl FnMut(Filed) -> bool) {
        let mut bad_rows = Vec::new();
        let mut show = |round: Result<Filed, BadRow>| match round {
            Ok(filed) => {
                let id = filed.id;
                if !visit(filed) {
                    bad_rows.push(BadRow::with_id("rounds", id));
                }
            }
            Err(row) => bad_rows.push(row),
        };
        let mut unsaved = UnsavedRounds::default();
        if only.is_none_or(|only| !only.are_withdrawn) {
            unsaved = self.ask(|_, unsaved| UnsavedRounds::among(unsaved));
        }
        let mut after = Some(0);
        while let Some(number) = after {
            let page = self.query(move |database| page_after(number, only, database)).unwrap_or_default();
            after = page.goes_on_after;
            for round in page.rounds {
                if let Some(round) = round.map(|saved| unsaved.instead_of(saved)).transpose() {
                    show(round);
                }
            }
        }
        for filed in unsaved.rounds {
            if only.is_none_or(|only| only.game == filed.summary.game && only.mode == filed.summary.mode) {
                show(Ok(filed));
            }
        }
        self.report(bad_rows);
    }

    /// Shows `visit` every card of each word, with that word's place among `words`. A card that cannot be read is
    /// `None`, and the store reports it. The answer is `None` if the database cannot be read.
    pub fn each_card(
        &self,
        mut words: impl Iterator<Item = (usize, String)>,
        is_flipped: bool,
        mut visit: impl FnMut(usize, CardKey, Option<Card>),
    ) -> Option<()> {
        let mut bad_rows = Vec::new();
        loop {
            let page: Vec<_> = words.by_ref().take(PAGE).collect();
            if page.is_empty() {
                break;
            }
            for (place, key, card) in self.query(move |database| cards_of(&page, is_flipped, database))? {
                if card.is_none() {
                    bad_rows.push(BadRow { table: "cards", key: key.word.clone() });
                }
                visit(place, key, card);
            }
        }
        self.report(bad_rows);
        Some(())
    }

    /// The cards that have been graded in a list and that `is_wanted`. A whole list has those of its parts too.
    pub fn cards_graded_in(
        &self,
        list: CardList,
        is_flipped: bool,
        is_wanted: impl Fn(&CardKey) -> bool + Send + 'static,
    ) -> Option<Vec<CardKey>> {
        self.query(move |database| {
            let mut query = database.prepare_cached(
                "SELECT DISTINCT word, meaning, flipped FROM card_lists
             WHERE list = ?1 AND flipped = ?2 AND ?3 IN ('', part)",
            )?;
            let keys = query.query_map(params![list.name, is_flipped, list.part], |row| {
                Ok(CardKey::from_row(row).ok())
            })?;
            keys.filter_map(Result::transpose).filter(|key| key.as_ref().map_or(true, &is_wanted)).collect()
        })
    }

    /// Writes changes at once, or says why it cannot. It is for a command that must not claim more than it has done.
    pub fn write(&self, changes: Vec<Change>) -> Result<(), Problem> {
        let failure = self.ask(move |database, _| {
            let error = database.write(&changes).err()?;
            Some(Problem::CannotSave { path: database.path(), error })
        });
        failure.map_or(Ok(()), Err)
    }

    /// Makes a copy of the database that is never deleted, and says where it is.
    pub fn keep_copy(&self, occasion: &'static str) -> Result<PathBuf, Problem> {
        self.ask(move |database, _| Some(database.keep_copy(occasion))).unwrap_or(Err(Problem::NoFolder))
    }
}

fn page_after(number: i64, only: Option<OneMode>, database: &Connection) -> rusqlite::Result<Page> {
    let are_withdrawn = only.is_some_and(|only| only.are_withdrawn);
    let filter = if only.is_some() { "game = ?2 AND mode = ?3" } else { "?2 IS NULL AND ?3 IS NULL" };
    let mut query = database.prepare_cached(&format!(
        "SELECT {}, number FROM rounds WHERE number > ?1 AND {filter} AND withdrawn = ?4 ORDER BY number LIMIT {PAGE}",
        Filed::COLUMNS
    ))?;
    let mut rows = query.query(params![
        number,
        only.map(|only| only.game),
        only.map(|only| only.mode),
        are_withdrawn
    ])?;
    let mut page = Page::default();
    while let Some(row) = rows.next()? {
        page.rounds.push(Filed::from_row(row).map_err(|_| BadRow::at("rounds", row)));
        if page.rounds.len() == PAGE {
            page.goes_on_after = Some(row.get("number")?);
        }
    }
    Ok(page)
}

fn cards_of(
    words: &[(usize, String)],
    is_flipped: bool,
    database: &Connection,
) -> rusqlite::Result<Vec<(usize, CardKey, Option<Card>)>> {
    let mut query = database.prepare_cached("SELECT * FROM cards WHERE word = ? AND flipped = ?")?;
    let mut cards = Vec::new();
    for (place, word) in words {
        let read =
            |row: &Row| Ok(CardKey::from_row(row).ok().map(|key| (*place, key, Card::from_row(row).ok())));
        for card in query.query_map(params![word, is_flipped], read)? {
            cards.extend(card?);
        }
    }
    Ok(cards)
}

/// What the changes that wait to be saved do to the history.
#[derive(Default)]
pub(super) struct UnsavedRounds {
    /// Filed or corrected.
    pub rounds: Vec<Filed>,
    removed: Vec<RoundId>,
}

impl UnsavedRounds {
    pub fn among(changes: &[Change]) -> Self {
        let mut unsaved = Self::default();
        for change in changes {
            match change {
                Change::File(filed) | Change::Correct(filed) => {
                    unsaved.rounds.retain(|earlier| earlier.id != filed.id);
                    unsaved.rounds.push(filed.clone());
                }
                Change::Reopen { id, .. } | Change::Withdraw { id, .. } => {
                    unsaved.rounds.retain(|earlier| earlier.id != *id);
                    unsaved.removed.push(*id);
                }
                _ => {}
            }
        }
        unsaved
    }

    /// What a saved round is once these changes are made.
    fn instead_of(&mut self, saved: Filed) -> Option<Filed> {
        match self.rounds.iter().position(|round| round.id == saved.id) {
            Some(place) => Some(self.rounds.remove(place)),
            None if self.removed.contains(&saved.id) => None,
            None => Some(saved),
        }
    }
}
