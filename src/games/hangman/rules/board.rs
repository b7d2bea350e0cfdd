//! The rules, which know the blanks and the limits and never the word.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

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
    #[serde(default, skip_serializing_if = "Terms::are_usual")]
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
}

impl Terms {
    fn are_usual(&self) -> bool {
        *self == Self::default()
    }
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

    pub fn wrong_letters(&self) -> impl Iterator<Item = char> {
        self.tried.iter().filter(|tried| !tried.was_there).map(|tried| tried.letter)
    }

    pub fn misses_left(&self) -> u8 {
        self.setup.max_misses - self.misses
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
                self.fill(*letter, places)?;
                self.guesses = self.guesses.saturating_add(1);
                u8::from(places.is_empty() && self.guesses > self.setup.terms.free_letters)
            }
            Move::Gift { letter, places } => {
                self.fill(*letter, places)?;
                0
            }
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
        let Details { word, clue, list, .. } = details;
        setup.has_sound_limits()
            && word.chars().count() <= MAX_WORD_CHARS
            && Puzzle::new(word, false).slots() == usize::from(setup.slots)
            && [word, clue, &list.title].iter().all(|shown| !shown.contains(text::is_unsafe))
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
