//! How well a word was recalled. The round is the grade.

use serde::Serialize;

use crate::engine::Round;
use crate::games::hangman::rules::{Board, Move, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Again,
    /// One slip, or one wrong letter.
    Hard,
    /// Recalled with no help.
    Good,
}

impl Grade {
    /// `None` unless it is a learner's round, and has ended.
    pub fn of(round: &Round<Board>) -> Option<Self> {
        let study = round.details().study.as_ref().filter(|_| round.is_over())?;
        let has_wrong_word = round.moves().iter().any(|made| matches!(made, Move::Word { right: false, .. }));
        let is_recalled =
            round.outcome() == Some(Outcome::Solved) && !round.state().hinted && !has_wrong_word;
        Some(match mistakes(round) {
            _ if study.is_typo => Self::Good,
            0 if is_recalled => Self::Good,
            1 if is_recalled => Self::Hard,
            _ => Self::Again,
        })
    }
}

fn mistakes(round: &Round<Board>) -> usize {
    let is_wrong_letter = |made: &Move| matches!(made, Move::Letter { places, .. } if places.is_empty());
    round.moves().iter().filter(|made| is_wrong_letter(made) || made.misspelling().is_some()).count()
}

/// Whether something was mistyped, and nothing else kept the round from being Good.
pub fn may_be_typo(round: &Round<Board>) -> bool {
    mistakes(round) > 0 && !round.state().hinted && Grade::of(round) != Some(Grade::Good)
}
