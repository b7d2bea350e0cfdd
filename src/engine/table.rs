//! What outlasts a round at the host's table, and how a round is dealt, kept and filed there.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::challenge::Challenge;
use super::context::Context;
use super::edition::Edition;
use super::game::{Deal, Game};
use super::kept::Kept;
use super::options::{self, Flags};
use super::round::Round;
use super::scores::HighScores;
use super::series::{Logged, Series};
use crate::store::{Daily, Resumed, RoundId, Saved, SavedOptions, Slot, Store, Summary, Verdict, Windows};

/// Whether an unfinished round is gone on with, or makes way.
#[derive(Clone, Copy, PartialEq)]
pub enum Resume {
    Always,
    IfFlagsAgree,
    Never,
}

/// How a game is to start.
#[derive(Clone)]
pub struct Request {
    /// The game whose stats its rounds go to.
    pub game: &'static str,
    pub flags: Flags,
    pub resume: Resume,
    pub daily: Option<Edition>,
    pub challenge: Option<Challenge>,
}

/// What a challenge is filed under, in place of a mode. Its code is saved under the same name.
pub const CHALLENGE: &str = "challenge";

/// How many series a log keeps.
const LOG_LENGTH: usize = 12;

impl Request {
    /// Whether it is for one round, which no other follows.
    pub fn stands_alone(&self) -> bool {
        self.daily.is_some() || self.challenge.is_some()
    }

    pub fn add_code_to(&self, options: &mut SavedOptions) {
        if let Some(challenge) = &self.challenge {
            options.set(CHALLENGE, &challenge.code());
        }
    }
}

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
    summary: Summary,
    series_before: G::Series,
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
    let mut log: Vec<Logged<S>> = store.read_shared(name).unwrap_or_default();
    log.retain(|earlier| earlier.id != logged.id);
    log.insert(0, logged);
    log.truncate(LOG_LENGTH);
    store.set_note(name, &log);
}

impl<G: Game> Table<G> {
    /// Returns a saved round if play goes on with it. Any other is filed, unless the history has it.
    pub fn take_up(
        &mut self,
        found: Resumed<Round<G::Rules>, G::Series>,
        goes_on: bool,
        context: &mut Context,
    ) -> Option<InPlay<G>> {
        let Resumed { saved, is_filed } = found;
        let mut found = InPlay {
            id: saved.id,
            has_begun: !saved.round.moves().is_empty(),
            is_prepared: saved.round.moves().is_empty(),
            round: saved.round,
            dealt_under: saved.options,
            edition: saved.daily,
            ended: None,
        };
        found.round.take_change();
        // Other options end a round, and its series decides what follows from that.
        let keeps_series = goes_on || !context.seeded;
        if keeps_series && let Some(series) = saved.series {
            self.series = series;
        }
        if !goes_on {
            self.series.make_way();
        }
        if is_filed || found.round.is_over() {
            if !is_filed {
                self.file(&found, context);
            }
            context.store.discard(found.id);
            return None;
        }
        if !goes_on {
            self.leave(&found, context);
            if !keeps_series {
                self.series = self.fresh_series();
            }
            return None;
        }
        if self.request.daily.is_some() {
            context.store.claim(&self.slot);
        }
        if let Some(shared) = self.shared_name(context).and_then(|name| context.store.note(&name)) {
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
        let windows =
            if self.shared_name(context).is_some() { context.store.windows() } else { Windows::default() };
        let round = self.change_series(context, |game, series, context| {
            if let Some(choice) = choice {
                series.choose(choice);
            }
            let kept = Kept::new(&context.store, context.clock);
            game.deal(
                series,
                Deal { dice: &mut context.dice, daily, challenge: challenge.as_ref(), windows, kept },
            )
        });
        self.game.follow(&round, context.moment());
        let edition = daily.map(|edition| edition.to_string());
        let id = match &edition {
            Some(edition) => RoundId::named(&format!("{edition} {}", self.request.game)),
            None => RoundId::random(),
        };
        let mut dealt_under = options::saved(&self.options);
        self.request.add_code_to(&mut dealt_under);
        let mut dealt =
            InPlay { id, round, dealt_under, edition, has_begun: false, is_prepared: false, ended: None };
        self.keep(&mut dealt, context);
        dealt
    }

    /// Brings the store up to date with a round: saves it, files it when it ends, and withdraws it if that is undone.
    pub fn keep(&mut self, current: &mut InPlay<G>, context: &mut Context) {
        if !current.round.take_change() {
            return;
        }
        let round = &current.round;
        let mut ended_at = context.clock;
        if let Some(Ended { summary, series_before }) = current.ended.take() {
            ended_at = summary.at;
            context.store.withdraw(current.id, summary);
            self.series = series_before;
        }
        let has_moves = !round.moves().is_empty();
        if !current.has_begun && (has_moves || round.is_over()) {
            current.has_begun = true;
            self.change_series(context, |_, series, _| series.begin(round));
        }
        if round.is_over() {
            let summary = Summary { at: ended_at, ..self.summary(round, current.edition.clone(), context) };
            context.store.file(current.id, summary.clone(), round);
            context.store.release(&self.slot);
            current.ended = Some(Ended { summary, series_before: self.series.clone() });
            self.hand_to_series(current.id, round, context);
        }
        if ((has_moves || current.is_prepared) && !round.is_over()) || self.series.is_under_way() {
            let series = if self.series.shared_as().is_some() { None } else { Some(&self.series) };
            let saved = Saved {
                id: current.id,
                options: current.dealt_under.clone(),
                daily: current.edition.clone(),
                series,
                round,
            };
            context.store.save(&self.slot, &saved);
        } else {
            context.store.discard(current.id);
        }
    }

    /// A round that is left after a move goes to the history as unfinished.
    pub fn leave(&mut self, left: &InPlay<G>, context: &mut Context) {
        if !left.round.is_over() && !left.round.moves().is_empty() {
            self.file(left, context);
            self.hand_to_series(left.id, &left.round, context);
        }
        context.store.discard(left.id);
    }

    fn file(&self, left: &InPlay<G>, context: &mut Context) {
        context.store.file(left.id, self.summary(&left.round, left.edition.clone(), context), &left.round);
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

    pub fn change_high_scores(&self, context: &mut Context, change: impl FnOnce(&mut HighScores)) {
        let name = HighScores::note_of(self.request.game);
        let mut scores = context.store.read_shared(&name).unwrap_or_default();
        change(&mut scores);
        context.store.set_note(&name, &scores);
    }

    fn hand_to_series(&mut self, id: RoundId, round: &Round<G::Rules>, context: &mut Context) {
        self.change_series(context, |_, series, _| series.take(round));
        if let Some(score) = self.series.final_score()
            && score.is_ranked
            && score.points > 0
            && !context.seeded
        {
            let at = context.clock;
            self.change_high_scores(context, |scores| scores.enter(id, &score, at));
        }
        // A seeded round is dealt from a series of its own, and the lasting one still learns from it.
        if context.seeded
            && let Some(name) = self.series.shared_as()
        {
            let mut lasting = context.store.read_shared(&name).unwrap_or_else(|| self.game.series());
            lasting.take(round);
            context.store.set_note(&name, &lasting);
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
        if let Some(latest) = context.store.read_shared(&name) {
            self.series = latest;
        }
        let result = change(&mut self.game, &mut self.series, context);
        context.store.set_note(&name, &self.series);
        result
    }
}
