//! The one host for every game. It alone resumes, saves, files, undoes, gives up, abandons and renews options,
//! and holds the daily to one try.

use super::command::{Command, Refusal, Reply, View};
use super::context::Context;
use super::edition::Edition;
use super::failure::Failure;
use super::game::{Ending, Game};
use super::options::{self, Flags, Options};
use super::past::{Correction, Filing};
use super::round::{Round, Rules};
use super::scores::HighScores;
use super::series::Series;
use super::table::{CHALLENGE, Choice, InPlay, Request, Resume, Table};
use crate::store::{Resumed, RoundId, SavedOptions, Slot, Store, Summary, Verdict};
use crate::text::locale::{Text, games as t, tr};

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
            Command::Next => return Ok(self.next_round(None, context)),
            Command::Choose(choice) => return Ok(self.next_round(Some(choice), context)),
            Command::Start(options) => return Ok(self.start(options, context)),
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
        if current.ended.is_some() {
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

fn is_under_way<R: Rules, S>(found: &Resumed<Round<R>, S>) -> bool {
    let round = &found.saved.round;
    !found.is_filed && !round.is_over() && !round.moves().is_empty()
}

fn usual_options<G: Game>(mode: &str) -> G::Options {
    let mut flags = Flags::default();
    flags.carry_mode(mode);
    *options::resolve(&G::Options::default(), &flags, &Store::default())
}
