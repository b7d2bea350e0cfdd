//! What a round holds besides its moves, such as the secret word. The rules never see it.

use serde::{Deserialize, Serialize};

use super::alphabet::Alphabet;
use super::puzzle::Puzzle;
use crate::calendar::Day;

/// Everything besides the moves that it takes to show a round and go on with it.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    /// In evil mode, one of the words that still fit.
    pub word: String,
    pub clue: String,
    pub alphabet: Alphabet,
    pub list: ListName,
    pub place: Option<Place>,
    /// What is right besides the word.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub other_answers: Vec<String>,
    /// The words that a run's boss may turn it into, with the one that was dealt.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub disguises: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub study: Option<Study>,
    /// In a race.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// In a class.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<String>,
    /// In a class, except one from save format 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub starter: Option<Starter>,
}

impl Details {
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(&self.word, self.alphabet.strict)
    }
}

/// What it takes to enter a learner's round on its card.
#[derive(Clone, Serialize, Deserialize)]
pub struct Study {
    /// Of its last move.
    pub day: Day,
    pub is_flipped: bool,
    /// The clue with nothing blanked out of it. Save format 2 did not keep it, and graded by other rules.
    #[serde(default)]
    pub meaning: Option<String>,
    /// The learner has said that what was wrong was only mistyped.
    #[serde(default)]
    pub is_typo: bool,
}

/// Who has the first turn at a word in a class.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Starter {
    /// It is a warm-up, for no points.
    Everyone,
    Team(usize),
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ListName {
    pub lasting: String,
    pub title: String,
}

/// Where a word stands: "word 3 of 12".
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub number: usize,
    pub of: usize,
    pub practice: bool,
    /// Which pass through the list it is in. Save format 1 did not say.
    #[serde(default)]
    pub pass: Option<u64>,
}
