//! The one host for every game. It alone resumes, saves, files, undoes, gives up, abandons and renews options,
//! and holds the daily to one try.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::challenge::Challenge;
use super::command::{Command, Refusal, Reply, View};
use super::context::Context;
use super::edition::Edition;
use super::failure::Failure;
use super::game::{Deal, Ending, Game};
use super::kept::Kept;
use super::options::{self, Flags, Options};
use super::past::{Correction, Filing};
use super::round::{Round, Rules};
use super::scores::HighScores;
use super::series::{Logged, Series};
use crate::store::{Daily, Resumed, RoundId, Saved, SavedOptions, Slot, Store, Summary, Verdict, Windows};
use crate::text::locale::{Text, games as t, tr};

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
const CHALLENGE: &str = "challenge";

/// How many series a log keeps.
const LOG_LENGTH: usize = 12;

impl Request {
    /// Whether it is for one round, which no other follows.
    pub fn stands_alone(&self) -> bool {
        self.daily.is_some() || self.challenge.is_some()
    }

    fn add_code_to(&self, options: &mut SavedOptions) {
        if let Some(challenge) = &self.challenge {
            options.set(CHALLENGE, &challenge.code());
        }
    }
}

/// A round, and what is known of it besides its moves.
struct InPlay<G: Game> {
    id: RoundId,
    round: Round<G::Rules>,
    dealt_under: SavedOptions,
    /// Which daily it is, if it is one.
    edition: Option<String>,
    /// Whether the series has heard of its first move.
    has_begun: bool,
    /// Whether the player has put something into it that is no move, such as a duel's own number.
    is_prepared: bool,
    filed: Option<Filed<G>>,
}

/// What it takes to undo the end of a round.
struct Filed<G: Game> {
    summary: Summary,
    series_before: G::Series,
}

/// All that outlasts a round.
struct Table<G: Game> {
    game: G,
    series: G::Series,
    options: G::Options,
    request: Request,
    mode: String,
    slot: Slot,
}

pub struct Host<G: Game> {
    table: Table<G>,
    current: InPlay<G>,
    opening: Option<Text>,
}

impl<G: Game> Host<G> {
    pub fn open(options: G::Options, request: Request, context: &mut Context) -> Result<Self, Failure> {
        let mode = if request.challenge.is_some() { CHALLENGE.into() } else { options::mode(&options) };
        let slot = match request.daily {
            Some(edition) => Slot::new("daily", &format!("{}-{}", options.id(), edition.language.code())),
            None if request.challenge.is_some() => Slot::new(CHALLENGE, options.id()),
            None => Slot::new(options.id(), &mode),
        };
        let mut insisted = match request.resume {
            Resume::IfFlagsAgree => options::insisted(&options, &request.flags),
            Resume::Always | Resume::Never => SavedOptions::default(),
        };
        request.add_code_to(&mut insisted);
        let found = context.store.resume(&slot, &insisted);
        let goes_on = found.as_ref().is_some_and(|Resumed { saved, .. }| {
            request.resume != Resume::Never
                && insisted.agree_with(&saved.options)
                && saved.daily == request.daily.map(|edition| edition.to_string())
        });
        let game = match G::new(&options) {
            // A round needs nothing from outside, so it goes on even if its list has gone.
            Err(failure) if goes_on => G::new(&usual_options::<G>(&mode)).map_err(|_| failure)?,
            made => made?,
        };
        let mut table = Table { series: G::Series::default(), game, options, request, mode, slot };
        table.series = table.fresh_series();
        table.request.flags.carry_mode(&table.mode);

        let makes_way = found.as_ref().is_some_and(|found| !goes_on && is_under_way(found));
        let resumed = found.and_then(|found| table.take_up(found, goes_on, context));
        let opening = match resumed {
            Some(_) => Some(t::RESUMED),
            None if makes_way => Some(t::MADE_WAY),
            None => None,
        };
        let current = resumed.unwrap_or_else(|| table.deal(None, context));
        Ok(Self { table, current, opening })
    }

    /// What became of a round that was left earlier, if there was one.
    pub fn opening(&self) -> Option<Text> {
        self.opening
    }

    pub fn view<'a>(&'a self, context: &'a Context) -> View<'a, G> {
        View {
            game: &self.table.game,
            round: &self.current.round,
            series: &self.table.series,
            options: &self.table.options,
            configured: context.configured().unwrap_or(&self.table.options),
            is_daily: self.table.request.daily.is_some(),
            is_challenge: self.table.request.challenge.is_some(),
            kept: context.kept(),
            streak: context.store.history().tally(self.table.request.game).streak,
            now: context.now,
            clock: context.clock,
        }
    }

    /// How a challenge went, once it is over.
    pub fn ending(&self) -> Option<Ending> {
        let Self { table, current: InPlay { round, .. }, .. } = self;
        if table.request.challenge.is_none() || !round.is_over() {
            return None;
        }
        let is_solved = round.outcome().is_some_and(|outcome| table.game.verdict(outcome) == Verdict::Won);
        Some(Ending { is_solved, report: table.game.report(round) })
    }

    /// The high scores, and the place in them of the run that has just ended.
    pub fn high_scores(&self, context: &Context) -> (HighScores, Option<usize>) {
        let scores = context.kept().high_scores(self.table.request.game);
        let place = scores.place_of(self.current.id);
        (scores, place)
    }

    /// Puts a name to that run.
    pub fn sign(&mut self, name: &str, context: &mut Context) {
        self.table.change_high_scores(context, |scores| scores.sign(self.current.id, name));
    }

    /// Lets a game that goes on by itself catch up with the time.
    pub fn tick(&mut self, context: &mut Context) {
        self.table.game.tick(&mut self.current.round, context.moment());
        self.table.keep(&mut self.current, context);
    }

    pub fn run(&mut self, command: Command<G>, context: &mut Context) -> Result<Reply<G>, Refusal<G>> {
        if self.table.request.stands_alone() && !matches!(command, Command::Act(_) | Command::GiveUp) {
            return Err(Refusal::NotNow);
        }
        let Some(edition) = self.table.request.daily else { return self.obey(command, context) };
        if let Some(reply) = self.hold_to_one_try(edition, context)? {
            return Ok(reply);
        }
        let reply = self.obey(command, context);
        if self.current.round.moves().is_empty() {
            context.store.release(&self.table.slot);
        }
        reply
    }

    fn obey(&mut self, command: Command<G>, context: &mut Context) -> Result<Reply<G>, Refusal<G>> {
        let Self { table, current, .. } = self;
        let round = &mut current.round;
        let reply = match command {
            Command::Act(_) if round.is_over() => return Err(Refusal::Over),
            Command::Act(action) => {
                let events = table.game.act(round, action, context.moment()).map_err(Refusal::Game)?;
                // A daily's file is its one try, which only a move begins.
                current.is_prepared |= round.moves().is_empty() && current.edition.is_none();
                Reply::Acted(events)
            }
            Command::Amend(action) => return self.amend(action, context),
            Command::Correct(correction) => {
                self.correct(*correction, context);
                return Ok(Reply::Corrected);
            }
            Command::Undo | Command::Redo if !table.game.can_undo() => return Err(Refusal::NotNow),
            Command::Undo if round.is_given_up() => {
                round.play_on();
                Reply::Undone
            }
            Command::Undo => {
                if !round.undo() {
                    return Err(Refusal::NothingToUndo);
                }
                table.game.follow(round, context.moment());
                Reply::Undone
            }
            Command::Redo => {
                if !round.redo() {
                    return Err(Refusal::NothingToRedo);
                }
                table.game.follow(round, context.moment());
                Reply::Redone
            }
            Command::GiveUp => return self.give_up(context),
            Command::Next => return Ok(self.next_round(None, context)),
            Command::Choose(choice) => return Ok(self.next_round(Some(choice), context)),
            Command::Start(options) => return Ok(self.start(options, context)),
            Command::Prefer(options) => {
                self.adopt(options, context);
                return Ok(Reply::Corrected);
            }
        };
        table.keep(current, context);
        if current.filed.is_some() {
            // The next key may want to see it in the archive.
            context.store.commit();
        }
        Ok(reply)
    }

    fn amend(&mut self, action: G::Action, context: &mut Context) -> Result<Reply<G>, Refusal<G>> {
        let Self { table, current, .. } = self;
        let events = table.game.act(&mut current.round, action, context.moment()).map_err(Refusal::Game)?;
        // Its undo is worth keeping even if no move is left.
        current.is_prepared = true;
        let mut options = table.options.clone();
        table.game.describe(&current.round, &mut options);
        let dealt_under = options::saved(&options);
        if dealt_under != options::saved(&table.options) {
            current.dealt_under = dealt_under;
            self.adopt(options, context);
        }
        self.table.keep(&mut self.current, context);
        Ok(Reply::Acted(events))
    }

    fn correct(&mut self, correction: Correction<G::Rules>, context: &mut Context) {
        let Self { table, current, .. } = self;
        match correction {
            Correction::Enter(round) => {
                context.store.file(RoundId::random(), table.summary(&round, None, context), &round);
            }
            Correction::Replace(Filing { id, .. }, round) if id == current.id => {
                current.round = round;
                table.keep(current, context);
            }
            Correction::Replace(Filing { id, summary }, round) => {
                let replacement = Summary { at: summary.at, ..table.summary(&round, None, context) };
                context.store.withdraw(id, summary);
                context.store.file(id, replacement, &round);
            }
            Correction::Withdraw(Filing { id, summary }) => {
                context.store.withdraw(id, summary);
                if id == current.id {
                    self.next_round(None, context);
                }
            }
        }
        context.store.commit();
    }

    /// The first window to move in a daily has it to itself. A reply stands in for the command.
    fn hold_to_one_try(
        &mut self,
        edition: Edition,
        context: &mut Context,
    ) -> Result<Option<Reply<G>>, Refusal<G>> {
        let Self { table, current, .. } = self;
        if current.filed.is_some() {
            return Err(Refusal::Over);
        }
        let is_ours = context.store.claim(&table.slot);
        context.store.catch_up();
        if context.store.history().daily(&edition.to_string(), table.request.game).is_some() {
            context.store.release(&table.slot);
            return Err(Refusal::DailyPlayed);
        } else if !is_ours {
            return Err(Refusal::DailyInAnotherWindow);
        }
        // A window may have begun it and closed, since this one dealt.
        if current.round.moves().is_empty()
            && let Some(found) = context.store.resume(&table.slot, &SavedOptions::default())
            && let goes_on = found.saved.daily == current.edition
            && let Some(begun) = table.take_up(found, goes_on, context)
        {
            *current = begun;
            return Ok(Some(Reply::Dealt { farewell: Some(tr!(t::RESUMED)) }));
        }
        Ok(None)
    }

    fn give_up(&mut self, context: &mut Context) -> Result<Reply<G>, Refusal<G>> {
        let Self { table, current, .. } = self;
        let stands_alone = table.request.stands_alone();
        if current.round.is_over() || !table.game.is_at_stake(&current.round) {
            return if stands_alone { Err(Refusal::NotNow) } else { Ok(self.next_round(None, context)) };
        }
        current.round.give_up();
        table.keep(current, context);
        if stands_alone || table.series.ends_with(&current.round) {
            return Ok(Reply::GaveUp);
        }
        let farewell = tr!(G::GAVE_UP, label = table.game.report(&current.round).label);
        self.next_round(None, context);
        Ok(Reply::Dealt { farewell: Some(farewell) })
    }

    /// Deals under the options as they are now, which the config or the menu may have changed.
    fn next_round(&mut self, choice: Option<Choice<G>>, context: &mut Context) -> Reply<G> {
        self.table.leave(&self.current, context);
        let configured = self.view(context).configured.clone();
        let flags = &mut self.table.request.flags;
        flags.carry_from(&self.current.dealt_under);
        flags.carry_mode(&self.table.mode);
        let options = options::resolve(&configured, flags, &context.store);
        self.table.renew(*options);
        self.current = self.table.deal(choice, context);
        Reply::Dealt { farewell: None }
    }

    fn start(&mut self, options: G::Options, context: &mut Context) -> Reply<G> {
        self.table.leave(&self.current, context);
        self.adopt(options, context);
        self.current = self.table.deal(None, context);
        Reply::Dealt { farewell: None }
    }

    /// Plays under other options from now on, and remembers them.
    fn adopt(&mut self, options: G::Options, context: &mut Context) {
        let configured = self.view(context).configured.clone();
        // The remembered choices, without the flags, are what the new options are compared with.
        let mut flags = Flags::default();
        flags.carry_mode(&self.table.mode);
        options::remember(&options, &configured, &mut flags, &mut context.store);
        self.table.request.flags = flags;
        self.table.renew(options);
    }
}

type Choice<G> = <<G as Game>::Series as Series<<G as Game>::Rules>>::Choice;

fn is_under_way<R: Rules, S>(found: &Resumed<Round<R>, S>) -> bool {
    let round = &found.saved.round;
    !found.is_filed && !round.is_over() && !round.moves().is_empty()
}

fn enter_in_log<S: Serialize + DeserializeOwned>(logged: Logged<S>, store: &mut Store) {
    let name = logged.log;
    let mut log: Vec<Logged<S>> = store.read_shared(name).unwrap_or_default();
    log.retain(|earlier| earlier.id != logged.id);
    log.insert(0, logged);
    log.truncate(LOG_LENGTH);
    store.set_note(name, &log);
}

fn usual_options<G: Game>(mode: &str) -> G::Options {
    let mut flags = Flags::default();
    flags.carry_mode(mode);
    *options::resolve(&G::Options::default(), &flags, &Store::default())
}

impl<G: Game> Table<G> {
    /// Returns a saved round if play goes on with it. Any other is filed, unless the history has it.
    fn take_up(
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
            filed: None,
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
                context.store.file(
                    found.id,
                    self.summary(&found.round, found.edition.clone(), context),
                    &found.round,
                );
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

    fn fresh_series(&self) -> G::Series {
        if self.request.stands_alone() { G::Series::default() } else { self.game.series() }
    }

    fn renew(&mut self, options: G::Options) {
        if self.game.renew(&options).is_ok() {
            self.options = options;
        }
        let fresh = self.game.series();
        if fresh.shared_as() != self.series.shared_as() {
            self.series = fresh;
        }
    }

    fn deal(&mut self, choice: Option<Choice<G>>, context: &mut Context) -> InPlay<G> {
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
            InPlay { id, round, dealt_under, edition, has_begun: false, is_prepared: false, filed: None };
        self.keep(&mut dealt, context);
        dealt
    }

    /// Brings the store up to date with a round: saves it, files it when it ends, and withdraws it if that is undone.
    fn keep(&mut self, current: &mut InPlay<G>, context: &mut Context) {
        if !current.round.take_change() {
            return;
        }
        let round = &current.round;
        let mut ended_at = context.clock;
        if let Some(Filed { summary, series_before }) = current.filed.take() {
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
            current.filed = Some(Filed { summary, series_before: self.series.clone() });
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
    fn leave(&mut self, left: &InPlay<G>, context: &mut Context) {
        if !left.round.is_over() && !left.round.moves().is_empty() {
            context.store.file(
                left.id,
                self.summary(&left.round, left.edition.clone(), context),
                &left.round,
            );
            self.hand_to_series(left.id, &left.round, context);
        }
        context.store.discard(left.id);
    }

    fn summary(&self, round: &Round<G::Rules>, edition: Option<String>, context: &Context) -> Summary {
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

    fn change_high_scores(&self, context: &mut Context, change: impl FnOnce(&mut HighScores)) {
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
