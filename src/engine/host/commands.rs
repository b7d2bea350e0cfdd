//! What the host does with each command.

use super::Host;
use super::opening::Found;
use crate::engine::command::{Command, Refusal, Reply};
use crate::engine::context::Context;
use crate::engine::mode::{Mode, Stage};
use crate::engine::options::{self, Flags, Options};
use crate::store::Change;
use crate::text::locale::{games as t, tr};
use crate::ui::{Ink, Notice};

type Answer<M> = Result<Reply<M>, Refusal<M>>;

impl<M: Mode> Host<M> {
    /// Catches up with other windows' corrections and, in a mode that goes on by itself, with the time.
    pub fn tick(&mut self, context: &mut Context) {
        self.follow_corrections(context);
        if let Stage::Round(round) = &mut self.current.stage {
            self.mode.tick(round, context.moment());
        }
        self.save_if_changed(context);
    }

    pub fn run(&mut self, command: Command<M>, context: &mut Context) -> Answer<M> {
        if self.request.is_puzzle() && !matches!(command, Command::Act(_) | Command::GiveUp) {
            return Err(Refusal::ByHost(t::NOT_NOW));
        }
        if let Some(reply) = self.yield_to_other_windows(context)? {
            return Ok(reply);
        }
        let is_withdrawn = self.current.ended.as_ref().is_some_and(|ended| ended.is_withdrawn);
        let reply = match command {
            Command::Act(_) if self.current.stage.is_over() => return Err(Refusal::ByHost(t::ROUND_OVER)),
            Command::Amend(_) | Command::Undo | Command::Redo if is_withdrawn => {
                return Err(Refusal::ByHost(t::WITHDRAWN_ELSEWHERE));
            }
            Command::Undo | Command::Redo if !M::INFO.can_undo => return Err(Refusal::ByHost(t::NOT_NOW)),
            Command::GiveUp if !self.can_give_up() => return Err(Refusal::ByHost(t::NOT_NOW)),
            Command::Act(action) => self.act(action, context)?,
            Command::Amend(action) => self.amend(action, context)?,
            Command::Undo => self.undo(context)?,
            Command::Redo => self.redo(context)?,
            Command::GiveUp => self.give_up(context)?,
            Command::Next => self.start(None, context),
            Command::DealWith(options) => self.start(Some(options), context),
            Command::Choose(choice) => {
                self.next_round(Some(choice), context);
                Reply::Dealt(None)
            }
            Command::Correct(correction) => self.correct(*correction, context)?,
            Command::EditSeries(edit) => {
                self.edit_series(&edit, context);
                Reply::Changed(Vec::new())
            }
            Command::SetOptions(options) => {
                self.adopt(options, context);
                Reply::Changed(Vec::new())
            }
        };
        self.save_if_changed(context);
        Ok(reply)
    }

    pub(super) fn save_if_changed(&mut self, context: &mut Context) {
        if let Stage::Round(round) = &mut self.current.stage
            && round.take_change()
        {
            self.save(context);
        }
    }

    fn act(&mut self, action: M::Action, context: &mut Context) -> Answer<M> {
        let Stage::Round(round) = &mut self.current.stage else { return Err(Refusal::ByHost(t::NOT_NOW)) };
        let events = self.mode.act(round, action, context.moment()).map_err(Refusal::ByMode)?;
        // A paused daily is its one try, which only a move begins.
        self.current.is_prepared |= round.moves().is_empty() && self.current.edition.is_none();
        Ok(Reply::Changed(events))
    }

    fn amend(&mut self, action: M::Action, context: &mut Context) -> Answer<M> {
        let reply = self.act(action, context)?;
        // Its undo is worth keeping even if no move is left.
        self.current.is_prepared = true;
        let options = self.described_options();
        if options::saved(&options) != options::saved(&self.options) {
            self.current.dealt_under = options::saved(&options);
            self.adopt(options, context);
        }
        Ok(reply)
    }

    /// The options, made to say what the round is now.
    pub(super) fn described_options(&self) -> M::Options {
        let mut options = self.options.clone();
        if let Stage::Round(round) = &self.current.stage {
            self.mode.copy_to_options(round, &mut options);
        }
        options
    }

    fn undo(&mut self, context: &mut Context) -> Answer<M> {
        let Stage::Round(round) = &mut self.current.stage else {
            return Err(Refusal::ByHost(t::NOTHING_TO_UNDO));
        };
        if round.is_given_up() {
            round.play_on();
        } else if round.undo() {
            self.mode.on_round_loaded(round, context.moment());
        } else {
            return Err(Refusal::ByHost(t::NOTHING_TO_UNDO));
        }
        Ok(Reply::Undone)
    }

    fn redo(&mut self, context: &mut Context) -> Answer<M> {
        if let Stage::Round(round) = &mut self.current.stage
            && round.redo()
        {
            self.mode.on_round_loaded(round, context.moment());
            return Ok(Reply::Changed(Vec::new()));
        }
        Err(Refusal::ByHost(t::NOTHING_TO_REDO))
    }

    fn give_up(&mut self, context: &mut Context) -> Answer<M> {
        let mut farewell = None;
        if let Stage::Round(round) = &mut self.current.stage
            && !round.is_over()
            && M::is_at_stake(round)
        {
            round.give_up();
            farewell = Some(Notice::new(tr!(M::INFO.gave_up, label = M::report(round).label), Ink::Bad));
            self.save(context);
            let stays =
                self.current.stage.round().is_some_and(|round| self.mode.stays_in_view(&self.series, round));
            if stays || self.request.is_puzzle() {
                return Ok(Reply::Changed(Vec::new()));
            }
        } else if self.request.is_puzzle() {
            return Err(Refusal::ByHost(t::NOT_NOW));
        }
        self.next_round(None, context);
        Ok(Reply::Dealt(farewell))
    }

    pub(super) fn next_round(&mut self, choice: Option<M::Choice>, context: &mut Context) {
        self.leave(context);
        self.renew_options(context);
        self.deal(choice, context);
    }

    /// Deals again, perhaps under other options. A match that is in play stays paused.
    fn start(&mut self, options: Option<M::Options>, context: &mut Context) -> Reply<M> {
        let farewell = self.set_aside(context);
        let are_chosen = options.is_some();
        match options {
            Some(options) => self.adopt(options, context),
            None => self.renew_options(context),
        }
        self.deal(None, context);
        if are_chosen && M::INFO.waits {
            // The names that were typed for it are worth keeping.
            self.current.is_prepared = true;
            self.save(context);
        }
        Reply::Dealt(farewell)
    }

    /// Makes way for another round. Returns what to say if this one waits.
    pub(super) fn set_aside(&mut self, context: &mut Context) -> Option<Notice> {
        if self.waits() && !M::is_series_under_way(&self.series) {
            context.store.change(Change::Shelve(self.current.id));
            return Some(Notice::new(t::WAITS, Ink::Text));
        }
        self.leave(context);
        None
    }

    /// Takes the options as they are now, which the config or the menu may have changed.
    fn renew_options(&mut self, context: &Context) {
        self.request.flags.carry_from(&self.current.dealt_under);
        let mut options =
            *options::resolve(self.view(context).configured, &self.request.flags, &context.store);
        if self.waits() || self.request.resumes_by_id() {
            options.keep_to(&self.current.dealt_under);
        }
        self.renew(options);
    }

    /// Plays under other options from now on, and remembers them.
    pub(super) fn adopt(&mut self, options: M::Options, context: &mut Context) {
        let configured = self.view(context).configured.clone();
        // The new options are compared with the remembered choices alone, so the flags are dropped. What carries over
        // from round to round is this window's own, and is not remembered.
        self.request.flags = Flags::default();
        self.request.flags.carry_from(&options::saved(&options));
        options::remember(&options, &configured, &mut self.request.flags, &mut context.store);
        self.renew(options);
    }

    fn renew(&mut self, options: M::Options) {
        let series_name = self.mode.shared_series_name();
        if self.mode.set_options(&options).is_ok() {
            self.options = options;
        }
        if self.mode.shared_series_name() != series_name {
            self.series = M::Series::default();
        }
    }

    /// The first window to move in a daily has it to itself. Any other game is in two windows only if both took it up
    /// at the same moment. `Some` means that the round in view was replaced, and the command is dropped.
    fn yield_to_other_windows(&mut self, context: &mut Context) -> Result<Option<Reply<M>>, Refusal<M>> {
        let store = &context.store;
        if let Some(edition) = &self.current.edition
            && self.current.ended.is_none()
            && store.daily(edition, self.request.group).is_some()
        {
            return Err(Refusal::DailyPlayed);
        }
        let Some(row) =
            store.paused_with_id(self.current.id).filter(|row| row.window != Some(store.window()))
        else {
            return Ok(None);
        };
        let words = if !store.is_elsewhere(row)
            && let Some(found) = Found::read(row, store)
            && self.take_over(found, context)
        {
            t::RESUMED
        } else if self.current.edition.is_some() {
            return Err(Refusal::ByHost(t::DAILY_ELSEWHERE));
        } else {
            self.series = M::Series::default();
            self.deal(None, context);
            t::ELSEWHERE
        };
        Ok(Some(Reply::Dealt(Some(Notice::new(words, Ink::Text)))))
    }
}
