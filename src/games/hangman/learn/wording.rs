//! What the screen, plain mode and the menu say of a learner's progress.

use super::card::Grade;
use super::series::{Course, Progress};
use crate::engine::View;
use crate::games::hangman::game::Hangman;
use crate::games::hangman::rules::Outcome;
use crate::text::locale::{learn as t, tr};
use crate::text::thousands;

pub fn progress(view: &View<Hangman>) -> Progress {
    match (view.series.learning(), &view.game.deck) {
        (Some(learning), Some(deck)) => {
            learning.progress(&Course::new(&deck.list.words, view.options, view.clock))
        }
        _ => Progress::default(),
    }
}

/// `12 due · 10 new`
pub fn left_today(progress: &Progress) -> String {
    if progress.is_done() {
        return tr!(t::DONE);
    }
    tr!(t::LEFT_TODAY, due = thousands(progress.due), new = thousands(progress.new))
}

/// The same, with the direction.
pub fn status(progress: &Progress) -> String {
    let left = left_today(progress);
    if progress.is_flipped { format!("{} · {left}", t::FLIPPED) } else { left }
}

pub fn next_due(progress: &Progress) -> String {
    if !progress.is_done() {
        return tr!(t::LEFT_TO_DO);
    }
    match progress.ahead.range(1..).next() {
        Some((1, &count)) => tr!(t::DUE_TOMORROW, count),
        _ if progress.new_tomorrow => tr!(t::NEW_TOMORROW),
        Some((&days, &count)) => tr!(t::DUE_LATER, count, days),
        None => String::new(),
    }
}

pub fn totals(progress: &Progress) -> String {
    let Progress { unmet, learning, known, .. } = *progress;
    tr!(t::TOTALS, new = thousands(unmet), learning = thousands(learning), known = thousands(known))
}

/// When the word of a round that has ended comes again.
pub fn verdict(view: &View<Hangman>) -> Option<String> {
    let card = view.series.learning()?.card(view.round.aside()).filter(|_| view.round.is_over())?;
    Some(match (Grade::of(view.round), card.due.since(card.seen)) {
        (Grade::Again, _) if view.round.outcome() == Some(Outcome::Solved) => tr!(t::CLOSE),
        (Grade::Again, _) => tr!(t::AGAIN_SOON),
        (_, 1) => tr!(t::BACK_TOMORROW),
        (_, days) => tr!(t::BACK_LATER, days),
    })
}

pub fn preamble(view: &View<Hangman>) -> Option<String> {
    let words = &view.game.deck.as_ref()?.list.words;
    if words.iter().all(|word| word.clue.is_empty()) { Some(tr!(t::NO_CLUES)) } else { None }
}
