//! The one host for every game. It alone resumes, saves, files, undoes, gives up, abandons and renews options,
//! and holds the daily to one try.

use serde_json::json;

use super::command::{Command, Refusal, Reply, View};
use super::context::Context;
use super::failure::Failure;
use super::game::{Ending, Game};
use super::options::{self, Flags, Options};
use super::past::Correction;
use super::request::{CHALLENGE, Request};
use super::scores::HighScores;
use super::series::Series;
use super::table::{Choice, Found, InPlay, Table};
use crate::store::{Change, Filed, FiledState, Paused, RoundId, Store, Summary, Verdict};
use crate::text::locale::{Text, games as t, tr};
use crate::ui::{Ink, Notice};

pub struct Host<G: Game> {
    table: Table<G>,
    current: InPlay<G>,
    opening: Option<Text>,
}

impl<G: Game> Host<G> {
    pub fn open(mut options: G::Options, request: Request, context: &mut Context) -> Result<Self, Failure> {
        let mode = if request.challenge.is_some() { CHALLENGE.into() } else { options::mode(&options) };
        let slot = request.slot(&options);
        let store = &context.store;
        let resumed = request.candidates(&options, store).into_iter().find_map(|row| Found::read(row, store));
        let game = match &resumed {
            None => G::new(&options)?,
            Some(Found { row, .. }) => {
                if row.waits || request.is_for_one_game() {
                    options.keep_to(&row.options);
                }
                // A round needs nothing from outside, so it goes on even if its list has gone.
                G::new(&options).or_else(|failure| G::new(&usual_options::<G>(&mode)).map_err(|_| failure))?
            }
        };
        let mut table = Table { series: G::Series::default(), game, options, request, mode, slot };
        table.series = table.fresh_series();
        table.request.flags.carry_mode(&table.mode);

        let resumed_id = resumed.as_ref().map(|found| found.row.id);
        let mut opening = make_room(&mut table, resumed_id, context);
        let resumed = resumed.and_then(|found| table.take_up(found, true, context));
        if resumed.is_some() {
            opening = Some(t::RESUMED);
        }
        let current = resumed.unwrap_or_else(|| table.deal(None, context));
        Ok(Self { table, current, opening })
    }

    /// Whether it is in a run, a lesson or a match that has begun.
    pub fn waits(&self) -> bool {
        self.table.game.waits(&self.current.round, &self.table.series)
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
            streak: context.store.totals(self.table.request.game).streak,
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
        HighScores::sign(self.table.request.game, self.current.id, name, &mut context.store);
    }

    /// Catches up with other windows' corrections and, in a game that goes on by itself, with the time.
    pub fn tick(&mut self, context: &mut Context) {
        self.follow_corrections(context);
        self.table.game.tick(&mut self.current.round, context.moment());
        self.table.keep(&mut self.current, context);
    }

    pub fn run(&mut self, command: Command<G>, context: &mut Context) -> Result<Reply<G>, Refusal<G>> {
        if self.table.request.stands_alone() && !matches!(command, Command::Act(_) | Command::GiveUp) {
            return Err(Refusal::NotNow);
        }
        self.follow_corrections(context);
        if let Some(reply) = self.yield_to_other_windows(context)? {
            return Ok(reply);
        }
        let changes_round = matches!(command, Command::Amend(_) | Command::Undo | Command::Redo);
        if changes_round && self.current.ended.as_ref().is_some_and(|ended| ended.is_withdrawn) {
            return Err(Refusal::Withdrawn);
        }
        self.obey(command, context)
    }

    /// Takes on what has been done to the finished round in the history, so that a later undo does not reverse that.
    fn follow_corrections(&mut self, context: &mut Context) {
        let Self { table, current, .. } = self;
        let Some(ended) = &mut current.ended else { return };
        match context.store.take_watched(current.id) {
            Some(FiledState::Withdrawn) => ended.is_withdrawn = true,
            Some(FiledState::Stands(saved)) => {
                if saved != json!(current.round).to_string()
                    && let Ok(round) = serde_json::from_str(&saved)
                {
                    current.round = round;
                    current.round.take_change();
                    let mut options = table.options.clone();
                    table.game.describe(&current.round, &mut options);
                    current.dealt_under = options::saved(&options);
                }
            }
            None => {}
        }
    }

    /// The first window to move in a daily has it to itself. Any other game is in two windows only if both took it up
    /// at the same moment. A reply stands in for the command.
    fn yield_to_other_windows(&mut self, context: &mut Context) -> Result<Option<Reply<G>>, Refusal<G>> {
        let Self { table, current, .. } = self;
        let store = &context.store;
        if let Some(edition) = &current.edition
            && store.daily(edition, table.request.game).is_some()
        {
            return Err(if current.ended.is_some() { Refusal::Over } else { Refusal::DailyPlayed });
        }
        let Some(row) = store.paused_with_id(current.id).filter(|row| row.window != Some(store.window()))
        else {
            return Ok(None);
        };
        let words = if !store.is_elsewhere(row)
            && let Some(found) = Found::read(row, store)
            && let Some(begun) = table.take_up(found, true, context)
        {
            *current = begun;
            t::RESUMED
        } else if current.edition.is_some() {
            return Err(Refusal::DailyInAnotherWindow);
        } else {
            table.series = table.fresh_series();
            *current = table.deal(None, context);
            t::ELSEWHERE
        };
        Ok(Some(Reply::Dealt { farewell: Some(Notice::new(words, Ink::Text)) }))
    }

    fn obey(&mut self, command: Command<G>, context: &mut Context) -> Result<Reply<G>, Refusal<G>> {
        let Self { table, current, .. } = self;
        let round = &mut current.round;
        let reply = match command {
            Command::Act(_) if round.is_over() => return Err(Refusal::Over),
            Command::Act(action) => {
                let events = table.game.act(round, action, context.moment()).map_err(Refusal::Game)?;
                // A paused daily is its one try, which only a move begins.
                current.is_prepared |= round.moves().is_empty() && current.edition.is_none();
                Reply::Acted(events)
            }
            Command::Amend(action) => return self.amend(action, context),
            Command::Correct(correction) => {
                self.correct(*correction, context);
                return Ok(Reply::Noted);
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
            Command::Next => return Ok(self.start(None, context)),
            Command::Choose(choice) => return Ok(self.next_round(Some(choice), context)),
            Command::Start(options) => return Ok(self.start(Some(options), context)),
            Command::Prefer(options) => {
                self.adopt(options, context);
                return Ok(Reply::Noted);
            }
        };
        table.keep(current, context);
        if current.ended.is_some() {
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
        let summary = |round| self.table.summary(round, None, context);
        let change = match &correction {
            Correction::Enter(round) => Change::File(Filed::new(RoundId::random(), summary(round), round)),
            Correction::Replace(filing, round) => {
                Change::Correct(Filed::new(filing.id, Summary { at: filing.at(), ..summary(round) }, round))
            }
            Correction::Withdraw(filing) => {
                Change::Withdraw { id: filing.id, game: self.table.request.game.into() }
            }
        };
        context.store.change(change);
        self.follow_corrections(context);
        if matches!(correction, Correction::Withdraw(filing) if filing.id == self.current.id) {
            self.next_round(None, context);
        }
        // The screen reads the archive next.
        context.store.commit();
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
        Ok(Reply::Dealt { farewell: Some(Notice::new(farewell, Ink::Bad)) })
    }

    /// Deals under the options as they are now, which the config or the menu may have changed.
    fn next_round(&mut self, choice: Option<Choice<G>>, context: &mut Context) -> Reply<G> {
        self.table.leave(&self.current, context);
        self.renew_options(context);
        self.current = self.table.deal(choice, context);
        Reply::Dealt { farewell: None }
    }

    fn renew_options(&mut self, context: &Context) {
        let configured = self.view(context).configured.clone();
        let flags = &mut self.table.request.flags;
        flags.carry_from(&self.current.dealt_under);
        flags.carry_mode(&self.table.mode);
        let mut options = *options::resolve(&configured, flags, &context.store);
        if self.waits() || self.table.request.is_for_one_game() {
            options.keep_to(&self.current.dealt_under);
        }
        self.table.renew(options);
    }

    /// Deals again, perhaps under other options. A match that is in play stays paused.
    fn start(&mut self, options: Option<G::Options>, context: &mut Context) -> Reply<G> {
        let mut farewell = None;
        if self.waits() && !self.table.series.is_under_way() {
            context.store.change(Change::Shelve(self.current.id));
            farewell = Some(Notice::new(t::WAITS, Ink::Text));
        } else {
            self.table.leave(&self.current, context);
        }
        match options {
            Some(options) => self.adopt(options, context),
            None => self.renew_options(context),
        }
        self.current = self.table.deal(None, context);
        Reply::Dealt { farewell }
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

/// Deals with the paused games that are not gone on with, and says what became of them. Runs, lessons and matches
/// wait. If nothing is resumed, the latest single round goes to the history.
fn make_room<G: Game>(table: &mut Table<G>, resumed: Option<RoundId>, context: &mut Context) -> Option<Text> {
    let store = &context.store;
    let others = store.paused().into_iter().filter(|row| row.slot == table.slot && Some(row.id) != resumed);
    let (waiting, single): (Vec<_>, Vec<_>) = others.partition(|row| row.waits);
    // Another court's match may still be wanted by that court's window, after a power cut.
    let is_displaced =
        |row: &&Paused| row.window.is_some_and(|window| resumed.is_none() || window == store.window());
    let displaced: Vec<_> = waiting.into_iter().filter(is_displaced).map(|row| row.id).collect();
    let left = single.into_iter().filter(|_| resumed.is_none()).find_map(|row| Found::<G>::read(row, store));

    let mut words = None;
    for id in displaced {
        context.store.change(Change::Shelve(id));
        words = Some(t::WAITS);
    }
    if let Some(left) = left {
        if left.is_under_way() {
            words = Some(t::MADE_WAY);
        }
        table.take_up(left, false, context);
    }
    words
}

fn usual_options<G: Game>(mode: &str) -> G::Options {
    let mut flags = Flags::default();
    flags.carry_mode(mode);
    *options::resolve(&G::Options::default(), &flags, &Store::default())
}
