//! Opening a mode: which paused game it goes on with, and what becomes of the others.

use super::saving::{deal, shared_name};
use super::{Current, Host};
use crate::engine::context::Context;
use crate::engine::failure::Failure;
use crate::engine::mode::{Mode, Stage};
use crate::engine::options::Options;
use crate::engine::request::Request;
use crate::engine::round::Round;
use crate::store::{BadRow, Change, Paused, Store};
use crate::text::locale::games as t;

/// A paused game that has been read.
pub(super) struct Found<M: Mode> {
    row: Paused,
    /// `None` in an interlude.
    round: Option<Round<M::Rules>>,
    series: Option<M::Series>,
}

impl<M: Mode> Found<M> {
    /// One that cannot be read is reported, and passed over from then on.
    pub(super) fn read(row: &Paused, store: &Store) -> Option<Self> {
        let Some((round, series)) = row.read() else {
            store.pass_over(BadRow::with_id("paused", row.id));
            return None;
        };
        Some(Self { row: row.clone(), round, series })
    }

    /// Its series, and its round unless it was paused between two.
    fn into_parts(self) -> (M::Series, Option<Current<M>>) {
        let current = self.round.filter(|round| !round.is_over()).map(|mut round| {
            round.take_change();
            Current {
                id: self.row.id,
                has_begun: !round.moves().is_empty(),
                is_prepared: round.moves().is_empty(),
                stage: Stage::Round(round),
                dealt_under: self.row.options,
                edition: self.row.daily,
                ended: None,
            }
        });
        (self.series.unwrap_or_default(), current)
    }
}

impl<M: Mode> Host<M> {
    pub fn open(options: &dyn Options, request: Request, context: &mut Context) -> Result<Self, Failure> {
        let mut options = options.typed::<M::Options>().clone();
        let store = &context.store;
        let resumed =
            request.candidates(&options, store).into_iter().find_map(|row| Found::<M>::read(row, store));
        let mode = match &resumed {
            None if request.resumes_by_id() => return Err(Failure::Data(t::TAKEN.to_string())),
            None => M::new(&options)?,
            Some(Found { row, .. }) => {
                if row.waits || request.resumes_by_id() {
                    options.keep_to(&row.options);
                }
                // A round needs nothing from outside, so it goes on even if its list has gone.
                M::new(&options).or_else(|failure| M::new(&M::Options::default()).map_err(|_| failure))?
            }
        };
        let has_shelved =
            shelve_others(&request, &options, resumed.as_ref().map(|found| &found.row), context);
        let mut resume_notice = if has_shelved { Some(t::WAITS) } else { None };

        if let Some(found) = resumed {
            if !found.round.as_ref().is_some_and(Round::is_over) {
                resume_notice = Some(t::RESUMED);
            }
            let mut host = Self::new(mode, options, request, Some(found), context);
            host.go_on(context);
            return Ok(Self { resume_notice, ..host });
        }
        // A single round that is left for another goes to the history, and a tally goes on without it.
        let (store, slot) = (&context.store, request.slot(&options));
        let mut single = store.paused().into_iter().filter(|row| row.slot == slot && !row.waits);
        let left = single.find_map(|row| Found::<M>::read(row, store));
        let left_round = left.as_ref().and_then(|left| left.round.as_ref()).filter(|round| !round.is_over());
        let has_round_to_leave = left_round.is_some();
        if left_round.is_some_and(Round::is_under_way) {
            resume_notice = Some(t::MADE_WAY);
        }
        let left = left.map(|left| Found { series: left.series.filter(|_| !context.seeded), ..left });
        let mut host = Self::new(mode, options, request, left, context);
        if has_round_to_leave {
            host.leave(context);
            if context.seeded {
                host.series = M::Series::default();
            }
            host.deal(None, context);
        }
        Ok(Self { resume_notice, ..host })
    }

    /// Takes up a paused game's round, or else deals from its series or a new one.
    fn new(
        mut mode: M,
        options: M::Options,
        request: Request,
        found: Option<Found<M>>,
        context: &mut Context,
    ) -> Self {
        let found_id = found.as_ref().map(|found| found.row.id);
        let (mut series, current) = found.map(Found::into_parts).unwrap_or_default();
        if let Some(current) = current {
            return Self { mode, series, options, request, current, resume_notice: None };
        }
        if let Some(id) = found_id {
            context.store.change(Change::Unpause(id));
        }
        let current = deal(&mut mode, &mut series, None, None, &options, &request, context);
        let mut host = Self { mode, series, options, request, current, resume_notice: None };
        host.save(context);
        host
    }

    /// Takes over a round from a window that has closed. False if there is no round to take over.
    pub(super) fn take_over(&mut self, found: Found<M>, context: &mut Context) -> bool {
        let (series, Some(current)) = found.into_parts() else { return false };
        (self.series, self.current) = (series, current);
        self.go_on(context);
        true
    }

    /// Marks a resumed round as this window's, and lets the mode catch up with it.
    fn go_on(&mut self, context: &mut Context) {
        let window = Some(context.store.window());
        if let Some(row) = context.store.paused_with_id(self.current.id).cloned() {
            context.store.change(Change::Pause(Paused { window, ..row }));
        }
        if let Some(name) = shared_name(&self.mode, &self.request, context) {
            self.series = context.store.progress(&name).unwrap_or_default();
        }
        if let Stage::Round(round) = &self.current.stage {
            self.mode.on_round_loaded(round, context.moment());
        }
    }
}

/// Marks the runs, lessons and matches whose place another is taking. Says whether there were any.
fn shelve_others(
    request: &Request,
    options: &dyn Options,
    resumed: Option<&Paused>,
    context: &mut Context,
) -> bool {
    let (store, slot) = (&context.store, request.slot(options));
    let mut others = store.paused();
    others.retain(|row| row.slot == slot && row.waits && resumed.is_none_or(|resumed| resumed.id != row.id));
    // After a power cut each court's window resumes one match, and must leave the others for the other courts.
    others.retain(|row| row.window.is_some_and(|window| resumed.is_none() || window == store.window()));
    let ids: Vec<_> = others.iter().map(|row| row.id).collect();
    for &id in &ids {
        context.store.change(Change::Shelve(id));
    }
    !ids.is_empty()
}
