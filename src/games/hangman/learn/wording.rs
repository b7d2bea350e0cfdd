//! What the screen, plain mode and the menu say of a learner's progress.

use super::card::Grade;
use super::series::{Course, Progress};
use crate::engine::{Card, CardKey, CardState, View};
use crate::games::hangman::game::Hangman;
use crate::games::hangman::rules::Outcome;
use crate::text::locale::{learn as t, tr};
use crate::text::thousands;

pub fn progress(view: &View<Hangman>) -> Progress {
    match (view.series.learning(), &view.game.deck) {
        (Some(learning), Some(deck)) => {
            let cards = view.options.cards_loader(view.kept)(&deck.list);
            learning.progress(&Course::new(&cards, view.options.new_per_day, view.kept))
        }
        _ => Progress::default(),
    }
}

/// The card of the word in view, if it has one.
pub fn card(view: &View<Hangman>) -> Option<Card> {
    let aside = view.round.aside();
    let key = CardKey::new(&aside.word, aside.study.filter(|_| !aside.word.is_empty())?.is_flipped);
    let cards = view.options.cards_loader(view.kept)(&view.game.deck.as_ref()?.list);
    match cards.look_up(&key, view.kept) {
        CardState::Met(card) => Some(card),
        CardState::New | CardState::Unreadable => None,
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
    if !view.round.is_over() {
        return None;
    }
    let card = card(view)?;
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
