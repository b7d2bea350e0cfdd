//! Dealing, and bringing the store up to date with the round and its series.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use super::{Current, Ended, Host};
use crate::engine::context::Context;
use crate::engine::mode::{Deal, DealChanges, Mode, Stage};
use crate::engine::options;
use crate::engine::request::{CHALLENGE, Request};
use crate::engine::round::Round;
use crate::engine::saved::{Logged, Saved};
use crate::engine::scores::HighScores;
use crate::store::{Change, Daily, Filed, Paused, RoundId, Store, Summary, Verdict};

/// How many series a log keeps.
const LOG_LENGTH: usize = 12;

/// The name that the series is saved by, if windows share it. A seeded game has a series of its own.
pub(super) fn shared_name<M: Mode>(mode: &M, request: &Request, context: &Context) -> Option<String> {
    mode.shared_series_name().filter(|_| !context.seeded && !request.is_puzzle())
}

/// Changes a series and saves it. A shared one is changed as the last window left it.
fn change_series<M: Mode, T>(
    series: &mut M::Series,
    shared_name: Option<String>,
    context: &mut Context,
    change: impl FnOnce(&mut M::Series, &mut Context) -> T,
) -> T {
    if let Some(name) = &shared_name {
        *series = context.store.progress(name).unwrap_or_default();
    }
    let result = change(series, context);
    if let Some(name) = &shared_name {
        context.store.set_progress(name, series);
    }
    if let Some(entry) = M::log_entry(series) {
        enter_in_log(entry, &mut context.store);
    }
    result
}

fn enter_in_log<S: Serialize + DeserializeOwned>(entry: Logged<S>, store: &mut Store) {
    let name = entry.log;
    let mut log: Vec<Logged<S>> = store.progress(name).unwrap_or_default();
    log.retain(|earlier| earlier.id != entry.id);
    log.insert(0, entry);
    log.truncate(LOG_LENGTH);
    store.set_progress(name, &log);
}

/// Asks the mode what comes next. It is no method, because a new host needs it before there is a host.
pub(super) fn deal<M: Mode>(
    mode: &mut M,
    series: &mut M::Series,
    choice: Option<M::Choice>,
    left: Option<RoundId>,
    options: &M::Options,
    request: &Request,
    context: &mut Context,
) -> Current<M> {
    let name = shared_name(mode, request, context);
    let stage = change_series::<M, _>(series, name, context, |series, context| {
        let mut changes = DealChanges::default();
        let deal = Deal {
            left,
            changes: &mut changes,
            dice: &mut context.dice,
            daily: request.daily,
            challenge: request.challenge.as_ref(),
            window: context.store.window(),
            saved: Saved::new(&context.store, context.clock, context.seeded),
        };
        let stage = mode.deal(series, choice, deal);
        let reopened = changes.taken_up.map(|id| Change::Reopen { id, game: request.group.into() });
        for change in changes.cards.into_iter().map(Change::Card).chain(reopened) {
            context.store.change(change);
        }
        stage
    });
    let mut options = options.clone();
    if let Stage::Round(round) = &stage {
        mode.on_round_loaded(round, context.moment());
        mode.copy_to_options(round, &mut options);
    }
    let mut dealt_under = options::saved(&options);
    request.add_code_to(&mut dealt_under);
    // Every window knows a day's puzzle by the same id, which holds it to one try.
    let edition = request.daily.map(|edition| edition.to_string());
    let id = edition.as_ref().map(|edition| RoundId::named(&format!("{edition} {}", request.group)));
    let id = id.filter(|&id| !context.store.is_unreadable(id)).unwrap_or_else(RoundId::random);
    Current {
        id,
        stage,
        dealt_under,
        edition,
        has_begun: false,
        is_prepared: M::INFO.saves_unplayed,
        ended: None,
    }
}

impl<M: Mode> Host<M> {
    pub(super) fn deal(&mut self, choice: Option<M::Choice>, context: &mut Context) {
        let left = self.current.stage.round().is_some_and(Round::is_under_way).then_some(self.current.id);
        self.current =
            deal(&mut self.mode, &mut self.series, choice, left, &self.options, &self.request, context);
        self.save(context);
    }

    /// Saves the round, files it when it ends, and reopens it if that is undone.
    pub(super) fn save(&mut self, context: &mut Context) {
        if let Stage::Round(round) = &mut self.current.stage {
            round.take_change();
        }
        let mut ended_at = context.clock;
        if let Some(Ended { at, series_before, card_before, .. }) = self.current.ended.take() {
            ended_at = at;
            self.series = series_before;
            context.store.change(Change::Reopen { id: self.current.id, game: self.request.group.into() });
            if let Some(card) = card_before {
                context.store.change(Change::Card(card));
            }
        }
        if let Some(round) = self.current.stage.round()
            && !self.current.has_begun
            && (round.is_under_way() || round.is_over())
        {
            self.current.has_begun = true;
            let name = shared_name(&self.mode, &self.request, context);
            change_series::<M, _>(&mut self.series, name, context, |series, _| {
                self.mode.on_first_move(series, round)
            });
        }
        if self.current.stage.is_over() {
            self.current.ended = Some(Ended {
                at: ended_at,
                series_before: self.series.clone(),
                card_before: None,
                is_withdrawn: false,
            });
            self.file(ended_at, context);
            context.store.watch(self.current.id);
        }
        let is_prepared =
            self.current.is_prepared && self.current.stage.round().is_some_and(|round| !round.is_over());
        if self.is_under_way() || is_prepared {
            context.store.change(Change::Pause(self.as_paused(context)));
        } else {
            self.unpause(context);
        }
    }

    /// An edit holds even if the round's end is then taken back.
    pub(super) fn edit_series(&mut self, edit: &dyn Fn(&mut M::Series), context: &mut Context) {
        if let Some(ended) = &mut self.current.ended {
            edit(&mut ended.series_before);
        }
        let name = shared_name(&self.mode, &self.request, context);
        change_series::<M, _>(&mut self.series, name, context, |series, _| edit(series));
        self.save(context);
    }

    /// A round that is left after a move goes to the history as unfinished.
    pub(super) fn leave(&mut self, context: &mut Context) {
        if self.current.stage.round().is_some_and(Round::is_under_way) {
            self.file(context.clock, context);
        }
        self.unpause(context);
    }

    fn unpause(&self, context: &mut Context) {
        let store = &mut context.store;
        if store.paused_with_id(self.current.id).is_some_and(|game| !store.is_elsewhere(game)) {
            store.change(Change::Unpause(self.current.id));
        }
    }

    fn as_paused(&self, context: &Context) -> Paused {
        let series = if self.mode.shared_series_name().is_some() {
            None
        } else {
            Some(json!(self.series).to_string())
        };
        Paused {
            id: self.current.id,
            slot: self.request.slot(&self.options),
            daily: self.current.edition.clone(),
            waits: self.waits(),
            window: Some(context.store.window()),
            options: self.current.dealt_under.clone(),
            series,
            round: json!(self.current.stage.round()).to_string(),
        }
    }

    /// Files the round with all that follows from it: its series, its card and its high score.
    fn file(&mut self, at: i64, context: &mut Context) {
        let Self { mode, series, request, current, .. } = self;
        let Some(round) = current.stage.round() else { return };
        let summary = summary::<M>(round, request, current.edition.clone(), at);
        context.store.change(Change::File(Filed::new(current.id, summary, round)));
        let name = shared_name(mode, request, context);
        change_series::<M, _>(series, name, context, |series, _| mode.on_round_filed(series, round));
        if let (Some(ended), Some(grading)) = (&mut current.ended, mode.grade(round, context.saved())) {
            ended.card_before = Some(grading.before);
            context.store.change(Change::Card(grading.after));
        }
        if !context.seeded {
            if let Some(score) = M::final_score(series).filter(|score| score.is_ranked && score.points > 0) {
                HighScores::enter(request.group, &score, at, &mut context.store);
            }
        } else if let Some(name) = mode.shared_series_name().filter(|_| !request.is_puzzle()) {
            // A seeded round is dealt from a series of its own, and the lasting one still learns from it.
            let lasting = &mut M::Series::default();
            change_series::<M, _>(lasting, Some(name), context, |lasting, _| {
                mode.on_round_filed(lasting, round)
            });
        }
    }
}

fn summary<M: Mode>(round: &Round<M::Rules>, request: &Request, edition: Option<String>, at: i64) -> Summary {
    let result = match round.outcome() {
        _ if !round.is_over() => Verdict::Unfinished,
        _ if !M::INFO.is_ranked || request.challenge.is_some() => Verdict::Unranked,
        Some(outcome) => outcome.into(),
        None => Verdict::Lost,
    };
    let report = M::report(round);
    Summary {
        game: request.group.into(),
        mode: if request.challenge.is_some() { CHALLENGE } else { M::INFO.id }.into(),
        result,
        count: report.count,
        label: report.label,
        at,
        hinted: report.hinted,
        missed: report.missed,
        list: report.list,
        daily: edition.map(|edition| Daily { edition, trail: report.trail }),
    }
}
