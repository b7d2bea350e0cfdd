//! Putting the history right, and following what other windows have put right in it.

use serde_json::json;

use super::{Current, Host};
use crate::engine::command::{Refusal, Reply};
use crate::engine::context::Context;
use crate::engine::mode::{Mode, Stage};
use crate::engine::options;
use crate::engine::past::{Correction, Filing, Past, Status};
use crate::engine::round::Round;
use crate::store::{Change, Filed, FiledState, Paused, RoundId, SavedOptions, Summary, Verdict};
use crate::text::locale::games as t;

/// A round as the history has it. Only those that count for no wins can be entered or corrected.
pub fn unranked<M: Mode>(id: RoundId, game: &str, round: &Round<M::Rules>, at: i64) -> Filed {
    let report = M::report(round);
    let summary = Summary {
        game: game.into(),
        mode: M::INFO.id.into(),
        result: if round.is_over() { Verdict::Unranked } else { Verdict::Unfinished },
        count: report.count,
        label: report.label,
        at,
        ..Summary::default()
    };
    Filed::new(id, summary, round)
}

/// Whether another window has taken a round up, or has ended it, since it was listed.
fn is_taken(filing: &Filing, context: &Context) -> bool {
    match context.store.paused_with_id(filing.id) {
        Some(row) => context.store.is_elsewhere(row) || filing.status != Status::Waiting,
        None => matches!(filing.status, Status::Waiting | Status::InPlay),
    }
}

impl<M: Mode> Host<M> {
    pub(super) fn correct(
        &mut self,
        correction: Correction<M::Rules>,
        context: &mut Context,
    ) -> Result<Reply<M>, Refusal<M>> {
        let touched = match &correction {
            Correction::Replace(all) => &all[..],
            Correction::Supersede { mended: past, .. }
            | Correction::Withdraw(past)
            | Correction::Resume(past) => std::slice::from_ref(past),
            Correction::Enter(..) | Correction::Restore(_) => &[],
        };
        if touched.iter().any(|past| is_taken(&past.filing, context)) {
            return Err(Refusal::ByHost(t::TAKEN));
        }
        let game = self.request.group;
        let mut reply = Reply::Changed(Vec::new());
        match correction {
            Correction::Enter(round, at) => {
                context.store.change(Change::File(unranked::<M>(RoundId::random(), game, &round, at)));
            }
            Correction::Replace(all) => {
                for past in &all {
                    self.replace(past, context);
                    self.follow_corrections(context);
                }
            }
            Correction::Supersede { earlier, mended } => {
                let id = RoundId::random();
                context.store.change(Change::File(unranked::<M>(id, game, &earlier, mended.filing.at)));
                context.store.change(Change::Withdraw { id, game: game.into() });
                self.replace(&mended, context);
                self.follow_corrections(context);
            }
            Correction::Withdraw(past) => {
                let id = past.filing.id;
                if past.filing.status == Status::Waiting {
                    self.file_waiting(&past, context);
                }
                context.store.change(Change::Withdraw { id, game: game.into() });
                if id == self.current.id {
                    self.next_round(None, context);
                }
            }
            Correction::Restore(filing) => context.store.change(Change::Restore(filing.id)),
            Correction::Resume(past) => reply = self.resume(past, context),
        }
        self.save_if_changed(context);
        // The command is whole by now, and the screen reads the history next.
        context.store.commit();
        Ok(reply)
    }

    fn replace(&self, past: &Past<M::Rules>, context: &mut Context) {
        let Past { filing, round } = past;
        match context.store.paused_with_id(filing.id).cloned() {
            Some(_) if round.is_over() => self.file_waiting(past, context),
            Some(row) => {
                let options = self.options_of(round);
                context.store.change(Change::Pause(Paused {
                    round: json!(round).to_string(),
                    options,
                    ..row
                }));
            }
            None => context.store.change(Change::Correct(unranked::<M>(
                filing.id,
                self.request.group,
                round,
                filing.at,
            ))),
        }
    }

    fn file_waiting(&self, Past { filing, round }: &Past<M::Rules>, context: &mut Context) {
        context.store.change(Change::Unpause(filing.id));
        context.store.change(Change::File(unranked::<M>(filing.id, self.request.group, round, filing.at)));
    }

    fn options_of(&self, round: &Round<M::Rules>) -> SavedOptions {
        let mut options = self.options.clone();
        self.mode.copy_to_options(round, &mut options);
        options::saved(&options)
    }

    fn resume(&mut self, Past { filing, round }: Past<M::Rules>, context: &mut Context) -> Reply<M> {
        let farewell = self.set_aside(context);
        if filing.status != Status::Waiting {
            context.store.change(Change::Reopen { id: filing.id, game: self.request.group.into() });
        }
        self.current = Current {
            id: filing.id,
            dealt_under: self.options_of(&round),
            stage: Stage::Round(round),
            edition: None,
            has_begun: true,
            is_prepared: true,
            ended: None,
        };
        self.adopt(self.described_options(), context);
        self.save(context);
        Reply::Dealt(farewell)
    }

    /// Takes on what has been done to the finished round in the history, so that a later undo does not reverse that.
    pub(super) fn follow_corrections(&mut self, context: &mut Context) {
        let (Some(ended), Stage::Round(round)) = (&mut self.current.ended, &mut self.current.stage) else {
            return;
        };
        match context.store.take_watched(self.current.id) {
            Some(FiledState::Withdrawn) => ended.is_withdrawn = true,
            Some(FiledState::Stands(saved)) => {
                let in_view = json!(round).to_string();
                if saved != in_view
                    && let Ok(corrected) = serde_json::from_str(&saved)
                {
                    *round = corrected;
                    round.take_change();
                    self.current.dealt_under = options::saved(&self.described_options());
                }
            }
            None => {}
        }
    }
}
