//! The run's rules: what each word is dealt under, what it scores, and what it leaves for the next.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::charm::Charm;
use super::ladder::Ladder;
use crate::engine::{Dice, Round, Score};
use crate::games::hangman::lists::deck::Deck;
use crate::games::hangman::rules::dealing::round_of;
use crate::games::hangman::rules::details::Details;
use crate::games::hangman::rules::puzzle::Puzzle;
use crate::games::hangman::rules::{Board, Clues, Move, Outcome, Setup, Terms};
use crate::text::locale::{run as t, tr};

const PARTS: u8 = 8;
/// The parts that a solved word takes back.
const RELIEF: u8 = 2;
/// A word is clean if it has cost no more than this.
const CLEAN: u8 = 1;
const MOST_TIMES: u32 = 5;
const WORDS_TO_A_CHARM: usize = 3;
/// One more pushes out the oldest.
const MOST_CHARMS: usize = 3;
/// The letters after this many of the commonest are rare.
const COMMON: usize = 9;
const VOWELS: &str = "aeiouαεηιουωаеиоуыэюяㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣ";

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    list: String,
    /// What the list is called, for a run that is paused between two words.
    pub list_title: String,
    is_ranked: bool,
    /// Decides the words and the charms, so that leaving and coming back changes none.
    luck: u64,
    pub solved: Vec<String>,
    pub score: u32,
    pub misses: u8,
    /// Clean words in a row.
    clean: u32,
    pub charms: Vec<Charm>,
    /// To be chosen from before the next word.
    pub offer: Vec<Charm>,
    word: Option<Dealt>,
    end: Option<End>,
    /// What the last word brought.
    #[serde(skip)]
    pub reward: Option<Reward>,
}

/// What is known of the word in play besides its round.
#[derive(Clone, Serialize, Deserialize)]
struct Dealt {
    hardness: u8,
    rare_letters: Vec<char>,
    is_last: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum End {
    Lost,
    Finished,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reward {
    pub word: u32,
    pub thrift: u32,
    pub daring: u32,
    pub rare_letters: u32,
    pub times: u32,
}

impl Reward {
    pub fn points(self) -> u32 {
        (self.word + self.thrift + self.daring + self.rare_letters) * self.times
    }
}

impl Progress {
    fn has(&self, charm: Charm) -> bool {
        self.charms.contains(&charm)
    }

    pub fn is_under_way(&self) -> bool {
        self.end.is_none() && !self.solved.is_empty()
    }

    fn dice(&self) -> Dice {
        Dice::seed_from_u64(self.luck.wrapping_add(self.solved.len() as u64))
    }

    /// A run that has ended starts anew.
    pub fn go_on(&mut self, deck: &Deck, ladder: &Ladder, is_ranked: bool, dice: &mut Dice) {
        let is_spent = ladder.next(deck, &self.solved, &mut self.dice()).is_none();
        if !self.is_under_way() || is_spent {
            *self =
                Self { list: deck.name.lasting.clone(), is_ranked, luck: dice.random(), ..Self::default() };
        }
        // If its own list has gone, it goes on with another.
        self.is_ranked &= self.list == deck.name.lasting;
        self.list_title.clone_from(&deck.name.title);
        self.word = None;
        self.reward = None;
    }

    /// The limits of the next word, as the charms have them.
    pub fn setup(&self) -> Setup {
        let max_misses = PARTS - u8::from(self.has(Charm::Dice));
        let terms = Terms {
            clues: if self.has(Charm::Owl) { Clues::Shown } else { Clues::Asked },
            carried: self.misses.min(max_misses - 1),
            free_letters: if self.has(Charm::Shield) { 2 } else { 0 },
            free_words: if self.has(Charm::Echo) { 3 } else { 0 },
        };
        Setup { slots: 0, max_misses, wrong_word_costs: 1 + u8::from(self.has(Charm::Cape)), terms }
    }

    /// `None` while there is a charm to choose.
    pub fn deal(&mut self, deck: &Deck, ladder: &Ladder) -> Option<Round<Board>> {
        let (word, hardness) =
            ladder.next(deck, &self.solved, &mut self.dice()).filter(|_| self.offer.is_empty())?;
        let rare_letters = ladder.letters.iter().skip(COMMON).copied().take(40).collect();
        self.word =
            Some(Dealt { hardness, rare_letters, is_last: self.solved.len() + 1 >= deck.list.words.len() });
        let mut round = round_of(word, self.setup(), deck.details());
        let puzzle = Puzzle::new(&word.text, deck.alphabet.strict);
        for letter in self.gifts(&puzzle, ladder, round.details()) {
            // A gift of a letter that has been given already is refused, and no loss.
            let _ = round.play(Move::Gift { letter, places: puzzle.places(letter) });
        }
        Some(round)
    }

    /// The letters that charms show or rule out. They never spell the whole word.
    fn gifts(&self, puzzle: &Puzzle, ladder: &Ladder, details: &Details) -> Vec<char> {
        let mut gifts = Vec::new();
        if self.has(Charm::Lantern) {
            let vowel =
                (0..puzzle.slots()).map(|slot| puzzle.key(slot)).find(|&letter| VOWELS.contains(letter));
            let letter = vowel.unwrap_or(puzzle.key(0));
            if puzzle.places(letter).len() < puzzle.slots() {
                gifts.push(letter);
            }
        }
        if self.has(Charm::Sieve) {
            let is_absent = |&letter: &char| details.alphabet.has(letter) && puzzle.places(letter).is_empty();
            let letters = ladder.letters.iter().copied().skip(5).chain(details.alphabet.rows().concat());
            let mut absent = Vec::new();
            for letter in letters.filter(is_absent) {
                if absent.len() < 3 && !absent.contains(&letter) {
                    absent.push(letter);
                }
            }
            gifts.extend(absent);
        }
        gifts
    }

    /// What clean words in a row, and the dice, multiply the points by.
    pub fn times(&self) -> u32 {
        self.clean.saturating_add(1).min(MOST_TIMES) * if self.has(Charm::Dice) { 2 } else { 1 }
    }

    /// The rare letters that have been found, if the magpie is there to pay for them.
    fn treasures(&self, board: &Board) -> u8 {
        let Some(word) = self.word.as_ref().filter(|_| self.has(Charm::Magpie)) else { return 0 };
        board
            .tried
            .iter()
            .filter(|tried| tried.was_there && word.rare_letters.contains(&tried.letter))
            .count() as u8
    }

    /// What the word would bring if it were named now, or did bring.
    pub fn worth(&self, board: &Board) -> Reward {
        let Some(word) = &self.word else { return Reward::default() };
        let per_blank =
            30 * if self.has(Charm::Cape) { 4 } else { 1 } * if self.has(Charm::Echo) { 2 } else { 1 };
        let mut reward = Reward {
            word: 100 + 40 * u32::from(word.hardness),
            thrift: 10 * 12u32.saturating_sub(board.guesses.into()),
            daring: board.blanks().min(6) as u32 * per_blank,
            rare_letters: 100 * u32::from(self.treasures(board)),
            times: self.times(),
        };
        if self.has(Charm::Owl) {
            reward = Reward { thrift: 0, daring: 0, ..reward };
        }
        if self.has(Charm::Cliff) && board.misses_left() <= 2 {
            reward.times *= 3;
        }
        reward
    }

    /// A run whose round is left unfinished ends there.
    pub fn take(&mut self, round: &Round<Board>) {
        let Some(is_last) = self.word.as_ref().map(|word| word.is_last) else { return };
        let board = round.state();
        if round.outcome() != Some(Outcome::Solved) {
            self.end = Some(End::Lost);
            return;
        }
        let reward = self.worth(board);
        let is_clean = board.own_misses() <= CLEAN && !self.has(Charm::Owl);
        self.reward = Some(reward);
        self.score = self.score.saturating_add(reward.points());
        self.clean = if is_clean { self.clean.saturating_add(1) } else { 0 };
        let needle = if self.has(Charm::Needle) && !board.hinted { 2 } else { 0 };
        let relief = RELIEF + needle + self.treasures(board).min(1);
        self.misses = board.misses.saturating_sub(relief);
        self.solved.push(round.details().word.clone());
        if is_last {
            self.end = Some(End::Finished);
        } else if self.solved.len().is_multiple_of(WORDS_TO_A_CHARM) {
            let others: Vec<_> = Charm::ALL.into_iter().filter(|&charm| !self.has(charm)).collect();
            self.offer = others.sample(&mut self.dice(), 3).copied().collect();
        }
    }

    /// The charm that another would push out.
    pub fn oldest_charm(&self) -> Option<Charm> {
        self.charms.first().copied().filter(|_| self.charms.len() >= MOST_CHARMS)
    }

    pub fn choose(&mut self, charm: Option<Charm>) {
        let offer = std::mem::take(&mut self.offer);
        if let Some(charm) = charm.filter(|charm| offer.contains(charm)) {
            self.charms.push(charm);
            self.charms.drain(..self.charms.len().saturating_sub(MOST_CHARMS));
        }
    }

    pub fn final_score(&self) -> Option<Score> {
        let count = self.solved.len();
        let story = match self.end? {
            End::Lost if count == 0 => tr!(t::NONE_SOLVED),
            End::Lost => tr!(t::LASTED, count),
            End::Finished => tr!(t::FINISHED, count),
        };
        Some(Score { points: self.score, solved: count as u32, story, is_ranked: self.is_ranked })
    }
}

impl std::fmt::Display for Reward {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let parts = [
            (t::rewards::WORD, self.word),
            (t::rewards::THRIFT, self.thrift),
            (t::rewards::DARING, self.daring),
            (t::rewards::RARE, self.rare_letters),
        ];
        let parts: Vec<_> = parts
            .iter()
            .filter(|(_, points)| *points > 0)
            .map(|(name, points)| format!("{name} {points}"))
            .collect();
        write!(formatter, "+{}: {}", self.points(), parts.join(", "))?;
        if self.times > 1 { write!(formatter, ", ×{}.", self.times) } else { write!(formatter, ".") }
    }
}
