//! What outlasts a round at the host's table, and how a round is dealt, kept and filed there.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use super::context::Context;
use super::game::{Deal, Game};
use super::kept::Kept;
use super::options;
use super::request::Request;
use super::round::Round;
use super::scores::HighScores;
use super::series::{Logged, Series};
use crate::store::{
    BadRow, Change, Daily, Filed, Paused, RoundId, SavedOptions, Slot, Store, Summary, Verdict,
};

/// How many series a log keeps.
const LOG_LENGTH: usize = 12;

/// A round, and what is known of it besides its moves.
pub struct InPlay<G: Game> {
    pub id: RoundId,
    pub round: Round<G::Rules>,
    pub dealt_under: SavedOptions,
    /// Which daily it is, if it is one.
    pub edition: Option<String>,
    /// Whether the series has heard of its first move.
    pub has_begun: bool,
    /// Whether the player has put something into it that is no move, such as a duel's own number.
    pub is_prepared: bool,
    pub ended: Option<Ended<G>>,
}

/// What it takes to undo the end of a round.
pub struct Ended<G: Game> {
    /// In Unix seconds.
    at: i64,
    series_before: G::Series,
    /// In another window, after which the round can no longer be changed.
    pub is_withdrawn: bool,
}

/// A paused game that has been read.
pub struct Found<G: Game> {
    pub row: Paused,
    round: Round<G::Rules>,
    series: Option<G::Series>,
}

impl<G: Game> Found<G> {
    /// One that cannot be read is reported, and passed over from then on.
    pub fn read(row: &Paused, store: &Store) -> Option<Self> {
        let Some((round, series)) = row.read() else {
            store.pass_over(BadRow::with_id("paused", row.id));
            return None;
        };
        Some(Self { row: row.clone(), round, series })
    }

    pub fn is_under_way(&self) -> bool {
        !self.round.is_over() && !self.round.moves().is_empty()
    }
}

fn unpause(id: RoundId, store: &mut Store) {
    if store.paused_with_id(id).is_some_and(|game| !store.is_elsewhere(game)) {
        store.change(Change::Unpause(id));
    }
}

/// All that outlasts a round.
pub struct Table<G: Game> {
    pub game: G,
    pub series: G::Series,
    pub options: G::Options,
    pub request: Request,
    pub mode: String,
    pub slot: Slot,
}

pub type Choice<G> = <<G as Game>::Series as Series<<G as Game>::Rules>>::Choice;

fn enter_in_log<S: Serialize + DeserializeOwned>(logged: Logged<S>, store: &mut Store) {
    let name = logged.log;
    let mut log: Vec<Logged<S>> = store.progress(name).unwrap_or_default();
    log.retain(|earlier| earlier.id != logged.id);
    log.insert(0, logged);
    log.truncate(LOG_LENGTH);
    store.set_progress(name, &log);
}

impl<G: Game> Table<G> {
    /// Returns a paused game's round if play goes on with it. Any other is filed, and its series carried over.
    pub fn take_up(&mut self, found: Found<G>, goes_on: bool, context: &mut Context) -> Option<InPlay<G>> {
        let Found { row, mut round, series } = found;
        round.take_change();
        let found = InPlay {
            id: row.id,
            has_begun: !round.moves().is_empty(),
            is_prepared: round.moves().is_empty(),
            round,
            dealt_under: row.options.clone(),
            edition: row.daily.clone(),
            ended: None,
        };
        if let Some(series) = series.filter(|_| goes_on || !context.seeded) {
            self.series = series;
        }
        if !goes_on || found.round.is_over() {
            self.leave(&found, context);
            if !goes_on && context.seeded {
                self.series = self.fresh_series();
            }
            return None;
        }
        context.store.change(Change::Pause(Paused { window: Some(context.store.window()), ..row }));
        if let Some(shared) = self.shared_name(context).and_then(|name| context.store.progress(&name)) {
            self.series = shared;
        }
        self.game.follow(&found.round, context.moment());
        Some(found)
    }

    pub fn fresh_series(&self) -> G::Series {
        if self.request.stands_alone() { G::Series::default() } else { self.game.series() }
    }

    pub fn renew(&mut self, options: G::Options) {
        if self.game.renew(&options).is_ok() {
            self.options = options;
        }
        let fresh = self.game.series();
        if fresh.shared_as() != self.series.shared_as() {
            self.series = fresh;
        }
    }

    pub fn deal(&mut self, choice: Option<Choice<G>>, context: &mut Context) -> InPlay<G> {
        let Request { daily, challenge, .. } = self.request.clone();
        let round = self.change_series(context, |game, series, context| {
            if let Some(choice) = choice {
                series.choose(choice);
            }
            let kept = Kept::new(&context.store, context.clock, context.seeded);
            let window = context.store.window();
            game.deal(
                series,
                Deal { dice: &mut context.dice, daily, challenge: challenge.as_ref(), window, kept },
            )
        });
        self.game.follow(&round, context.moment());
        let edition = daily.map(|edition| edition.to_string());
        // Every window knows a day's puzzle by the same id, which holds it to one try.
        let id = edition.as_ref().map(|edition| RoundId::named(&format!("{edition} {}", self.request.game)));
        let id = id.filter(|&id| !context.store.is_unreadable(id)).unwrap_or_else(RoundId::random);
        let mut options = self.options.clone();
        self.game.describe(&round, &mut options);
        let mut dealt_under = options::saved(&options);
        self.request.add_code_to(&mut dealt_under);
        let mut dealt =
            InPlay { id, round, dealt_under, edition, has_begun: false, is_prepared: false, ended: None };
        self.keep(&mut dealt, context);
        dealt
    }

    /// Brings the store up to date with a round: saves it, files it when it ends, and reopens it if that is undone.
    pub fn keep(&mut self, current: &mut InPlay<G>, context: &mut Context) {
        if !current.round.take_change() {
            return;
        }
        let round = &current.round;
        let mut ended_at = context.clock;
        if let Some(Ended { at, series_before, .. }) = current.ended.take() {
            ended_at = at;
            context.store.change(Change::Reopen { id: current.id, game: self.request.game.into() });
            self.series = series_before;
        }
        let has_moves = !round.moves().is_empty();
        if !current.has_begun && (has_moves || round.is_over()) {
            current.has_begun = true;
            self.change_series(context, |_, series, _| series.begin(round));
        }
        if round.is_over() {
            let summary = Summary { at: ended_at, ..self.summary(round, current.edition.clone(), context) };
            context.store.change(Change::File(Filed::new(current.id, summary, round)));
            context.store.watch(current.id);
            current.ended =
                Some(Ended { at: ended_at, series_before: self.series.clone(), is_withdrawn: false });
            self.hand_to_series(current.id, round, context);
        }
        if ((has_moves || current.is_prepared) && !round.is_over()) || self.series.is_under_way() {
            let series = if self.series.shared_as().is_some() { None } else { Some(&self.series) };
            context.store.change(Change::Pause(Paused {
                id: current.id,
                slot: self.slot.clone(),
                daily: current.edition.clone(),
                waits: self.game.waits(round, &self.series),
                window: Some(context.store.window()),
                options: current.dealt_under.clone(),
                series: series.map(|series| json!(series).to_string()),
                round: json!(round).to_string(),
            }));
        } else {
            unpause(current.id, &mut context.store);
        }
    }

    /// A round that is left after a move goes to the history as unfinished.
    pub fn leave(&mut self, left: &InPlay<G>, context: &mut Context) {
        if !left.round.is_over() && !left.round.moves().is_empty() {
            let summary = self.summary(&left.round, left.edition.clone(), context);
            context.store.change(Change::File(Filed::new(left.id, summary, &left.round)));
            self.hand_to_series(left.id, &left.round, context);
        }
        unpause(left.id, &mut context.store);
    }

    pub fn summary(&self, round: &Round<G::Rules>, edition: Option<String>, context: &Context) -> Summary {
        let result = match round.outcome() {
            _ if !round.is_over() => Verdict::Unfinished,
            _ if !self.game.is_ranked() || self.request.challenge.is_some() => Verdict::Unranked,
            Some(outcome) => self.game.verdict(outcome),
            None => Verdict::Lost,
        };
        let report = self.game.report(round);
        Summary {
            game: self.request.game.into(),
            mode: self.mode.clone(),
            result,
            count: report.count,
            label: report.label,
            at: context.clock,
            hinted: report.hinted,
            missed: report.missed,
            list: report.list,
            daily: edition.map(|edition| Daily { edition, trail: report.trail }),
        }
    }

    fn hand_to_series(&mut self, id: RoundId, round: &Round<G::Rules>, context: &mut Context) {
        self.change_series(context, |_, series, _| series.take(round));
        if let Some(score) = self.series.final_score()
            && score.is_ranked
            && score.points > 0
            && !context.seeded
        {
            HighScores::enter(self.request.game, id, &score, context.clock, &mut context.store);
        }
        if let Some((key, card)) = self.game.grade(round, context.kept()) {
            context.store.change(Change::Grade(key, card));
        }
        // A seeded round is dealt from a series of its own, and the lasting one still learns from it.
        if context.seeded
            && let Some(name) = self.series.shared_as()
        {
            let mut lasting = context.store.progress(&name).unwrap_or_else(|| self.game.series());
            lasting.take(round);
            context.store.set_progress(&name, &lasting);
        }
    }

    fn shared_name(&self, context: &Context) -> Option<String> {
        if context.seeded { None } else { self.series.shared_as() }
    }

    /// A shared series is changed as the last window left it.
    fn change_series<T>(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut G, &mut G::Series, &mut Context) -> T,
    ) -> T {
        let Some(name) = self.shared_name(context) else {
            let result = change(&mut self.game, &mut self.series, context);
            if let Some(logged) = self.series.logged() {
                enter_in_log(logged, &mut context.store);
            }
            return result;
        };
        if let Some(latest) = context.store.progress(&name) {
            self.series = latest;
        }
        let result = change(&mut self.game, &mut self.series, context);
        context.store.set_progress(&name, &self.series);
        result
    }
}
