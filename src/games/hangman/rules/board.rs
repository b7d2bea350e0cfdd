//! The rules, which know the blanks and the limits and never the word.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::alphabet::is_vowel;
use super::details::Details;
use super::puzzle::Puzzle;
use crate::engine::{Round, Rules, Verdict};
use crate::text;
use crate::text::locale::Named;
use crate::text::locale::hangman::clues;
use crate::words::MAX_WORD_CHARS;

pub const MOST_MISSES: u8 = 26;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub slots: u16,
    pub max_misses: u8,
    pub wrong_word_costs: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub terms: Terms,
}

/// What a run or a harder setting changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    pub clues: Clues,
    /// The misses that the round begins with.
    pub carried: u8,
    /// So many first letters cost nothing if they are wrong, and so many first guesses at the word.
    pub free_letters: u8,
    pub free_words: u8,
    /// A vowel costs a miss even if it is there. So does every letter after the cheap ones. Neither costs the last.
    #[serde(skip_serializing_if = "is_default")]
    pub vowels_cost: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub cheap_letters: Option<u8>,
    /// So many first wrong letters cost two.
    #[serde(skip_serializing_if = "is_default")]
    pub heavy_misses: u8,
    /// Wrong letters are not shown, and cost again if they are repeated.
    #[serde(skip_serializing_if = "is_default")]
    pub hides_misses: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub no_hints: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Clues {
    #[default]
    Shown,
    /// The first hint shows it.
    Asked,
    Hidden,
}

impl Named for Clues {
    fn name(self) -> &'static str {
        let name = match self {
            Self::Shown => clues::SHOWN,
            Self::Asked => clues::ASKED,
            Self::Hidden => clues::HIDDEN,
        };
        name.get()
    }
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Solved => Self::Won,
            Outcome::Hanged => Self::Lost,
        }
    }
}

impl Setup {
    pub fn new(slots: u16, max_misses: u8, wrong_word_costs: u8) -> Self {
        Self { slots, max_misses, wrong_word_costs, terms: Terms::default() }
    }
    pub fn has_sound_limits(self) -> bool {
        (1..=MOST_MISSES).contains(&self.max_misses)
            && self.wrong_word_costs <= MOST_MISSES
            && self.terms.carried < self.max_misses
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Letter {
        letter: char,
        places: Vec<usize>,
    },
    Hint {
        letter: char,
        places: Vec<usize>,
    },
    Word {
        /// As bare keys.
        guess: String,
        right: bool,
        /// As it was typed, unless it was simply right. Rounds from before save format 3 do not have it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        typed: Option<String>,
    },
    /// A hint that shows the clue.
    Clue,
    /// In a class, the turn goes to the next team.
    Pass,
    /// A letter that is shown, or ruled out, for nothing.
    Gift {
        letter: char,
        places: Vec<usize>,
    },
}

impl Move {
    /// What was typed, if this is a wrong word or a slip.
    pub fn misspelling(&self) -> Option<&str> {
        match self {
            Self::Word { typed: Some(typed), .. } | Self::Word { guess: typed, right: false, .. } => {
                Some(typed)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Over,
    Tried(char),
    WordTried,
    NoSuchPlace,
    /// A hint costs a miss, and never the last.
    NoHintLeft,
    NoHints,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Solved,
    Hanged,
}

#[derive(Clone, Copy, Debug)]
pub struct Tried {
    pub letter: char,
    pub was_there: bool,
}

#[derive(Clone, Debug)]
pub struct Board {
    pub setup: Setup,
    /// For each slot, the guess that filled it.
    pub slots: Vec<Option<char>>,
    pub tried: Vec<Tried>,
    pub misses: u8,
    pub hinted: bool,
    pub clue: Clues,
    /// How many letters the player has guessed.
    pub guesses: u8,
    /// How many of them were wrong, and not forgiven.
    paid_misses: u8,
    wrong_words: Vec<String>,
    ended: Option<Outcome>,
}

impl Board {
    /// A round's board as it is shown. One that was given up is lost.
    pub fn of(round: &Round<Self>) -> Self {
        let mut board = round.state().clone();
        if round.is_given_up() {
            board.ended = Some(Outcome::Hanged);
        }
        board
    }

    /// Of no word at all, for a picture of a win.
    pub fn solved() -> Self {
        Self { ended: Some(Outcome::Solved), ..Self::start(&Setup::new(1, 8, 1)) }
    }

    /// As the figure stands between the words of a run: with some misses taken back, and no ending.
    pub fn relieved(&self, misses: u8) -> Self {
        Self { misses: misses.min(self.misses), ended: None, ..self.clone() }
    }

    /// Once the round is over there is nothing left to hide.
    pub fn shows_clue(&self) -> bool {
        self.clue == Clues::Shown || self.ended.is_some()
    }

    /// Whether the next hint is the clue.
    pub fn offers_clue(&self) -> bool {
        self.clue == Clues::Asked
    }

    /// Those of this round, without the ones that it began with.
    pub fn own_misses(&self) -> u8 {
        self.misses - self.setup.terms.carried
    }

    /// Whether it took half the misses, or four.
    pub fn was_close(&self) -> bool {
        self.misses >= self.setup.max_misses.div_ceil(2).min(4)
    }

    pub fn blanks(&self) -> usize {
        self.slots.iter().filter(|slot| slot.is_none()).count()
    }

    pub fn was_there(&self, letter: char) -> Option<bool> {
        Some(self.tried.iter().find(|tried| tried.letter == letter)?.was_there)
    }

    /// The same, as far as the player is shown it.
    pub fn is_seen_there(&self, letter: char) -> Option<bool> {
        self.was_there(letter)
            .filter(|&is_there| is_there || !self.setup.terms.hides_misses || self.ended.is_some())
    }

    /// Those that the player is shown.
    pub fn wrong_letters(&self) -> impl Iterator<Item = char> {
        self.tried
            .iter()
            .map(|tried| tried.letter)
            .filter(|&letter| self.is_seen_there(letter) == Some(false))
    }

    pub fn misses_left(&self) -> u8 {
        self.setup.max_misses - self.misses
    }

    /// What a letter that has just been counted among the guesses costs.
    fn charge_for(&mut self, letter: char, is_there: bool) -> u8 {
        let terms = self.setup.terms;
        if is_there {
            let has_a_price = (terms.vowels_cost && is_vowel(letter))
                || terms.cheap_letters.is_some_and(|cheap| self.guesses > cheap);
            return u8::from(has_a_price && self.misses_left() > 1);
        } else if self.guesses <= terms.free_letters {
            return 0;
        }
        self.paid_misses += 1;
        if self.paid_misses <= terms.heavy_misses { 2 } else { 1 }
    }

    fn fill(&mut self, letter: char, places: &[usize]) -> Result<(), Refusal> {
        if self.was_there(letter).is_some() {
            return Err(Refusal::Tried(letter));
        } else if places.iter().any(|&place| place >= self.slots.len()) {
            return Err(Refusal::NoSuchPlace);
        }
        self.tried.push(Tried { letter, was_there: !places.is_empty() });
        for &place in places {
            self.slots[place].get_or_insert(letter);
        }
        Ok(())
    }
}

impl Rules for Board {
    type Setup = Setup;
    type Move = Move;
    type Details = Details;
    /// The misses that the move cost.
    type Event = u8;
    type Refusal = Refusal;
    type Outcome = Outcome;

    fn start(&setup: &Setup) -> Self {
        let slots = vec![None; setup.slots.into()];
        Self {
            setup,
            slots,
            tried: Vec::new(),
            misses: setup.terms.carried,
            hinted: false,
            clue: setup.terms.clues,
            guesses: 0,
            paid_misses: 0,
            wrong_words: Vec::new(),
            ended: None,
        }
    }

    fn play(&mut self, next: &Move) -> Result<u8, Refusal> {
        if self.ended.is_some() || self.slots.is_empty() {
            return Err(Refusal::Over);
        }
        let cost = match next {
            Move::Letter { letter, places } => {
                let is_forgotten =
                    self.was_there(*letter) != self.is_seen_there(*letter) && places.is_empty();
                if !is_forgotten {
                    self.fill(*letter, places)?;
                }
                self.guesses = self.guesses.saturating_add(1);
                self.charge_for(*letter, !places.is_empty())
            }
            Move::Gift { letter, places } => {
                self.fill(*letter, places)?;
                0
            }
            Move::Hint { .. } | Move::Clue if self.setup.terms.no_hints => return Err(Refusal::NoHints),
            Move::Hint { .. } | Move::Clue if self.misses_left() <= 1 => return Err(Refusal::NoHintLeft),
            Move::Hint { letter, places } => {
                self.fill(*letter, places)?;
                self.hinted = true;
                1
            }
            Move::Clue => {
                self.clue = Clues::Shown;
                self.hinted = true;
                1
            }
            Move::Word { guess, .. } if self.wrong_words.contains(guess) => return Err(Refusal::WordTried),
            Move::Word { guess, right: false, .. } => {
                self.wrong_words.push(guess.clone());
                let is_free = self.wrong_words.len() <= self.setup.terms.free_words.into();
                if is_free { 0 } else { self.setup.wrong_word_costs }
            }
            Move::Word { right: true, .. } | Move::Pass => 0,
        };
        let cost = cost.min(self.misses_left());
        self.misses += cost;
        if matches!(next, Move::Word { right: true, .. }) || self.slots.iter().all(Option::is_some) {
            self.ended = Some(Outcome::Solved);
        } else if self.misses_left() == 0 {
            self.ended = Some(Outcome::Hanged);
        }
        Ok(cost)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.ended
    }

    fn is_sound(setup: &Setup, details: &Details) -> bool {
        let Details { word, clue, list, disguises, .. } = details;
        setup.has_sound_limits()
            && word.chars().count() <= MAX_WORD_CHARS
            && Puzzle::new(word, false).slots() == usize::from(setup.slots)
            && [word, clue, &list.title]
                .into_iter()
                .chain(disguises)
                .all(|shown| !shown.contains(text::is_unsafe))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(max_misses: u8) -> Board {
        Board::start(&Setup::new(2, max_misses, 2))
    }

    fn letter(letter: char, places: &[usize]) -> Move {
        Move::Letter { letter, places: places.into() }
    }

    #[test]
    fn the_last_miss_loses_and_a_repeat_is_free() {
        let mut board = board(2);
        let moves = [
            letter('x', &[]),
            letter('x', &[]),
            letter('a', &[0]),
            letter('b', &[7]),
            letter('y', &[]),
            letter('b', &[1]),
        ];
        let expected =
            [Ok(1), Err(Refusal::Tried('x')), Ok(0), Err(Refusal::NoSuchPlace), Ok(1), Err(Refusal::Over)];
        assert_eq!(moves.map(|next| board.play(&next)), expected);
        assert_eq!(board.outcome(), Some(Outcome::Hanged));
    }

    #[test]
    fn a_hint_never_costs_the_last_miss() {
        let mut board = board(2);
        let hints = [('a', 0), ('b', 1)]
            .map(|(letter, place)| board.play(&Move::Hint { letter, places: vec![place] }));
        assert_eq!(hints, [Ok(1), Err(Refusal::NoHintLeft)]);
        assert_eq!(board.play(&letter('b', &[1])), Ok(0));
        assert!(board.hinted && board.outcome() == Some(Outcome::Solved));
    }

    #[test]
    fn a_wrong_word_costs_once_and_no_more_than_is_left() {
        let mut board = board(3);
        let costs = ["no", "no", "on"]
            .map(|guess| board.play(&Move::Word { guess: guess.into(), right: false, typed: None }));
        assert_eq!(costs, [Ok(2), Err(Refusal::WordTried), Ok(1)]);
    }
}
