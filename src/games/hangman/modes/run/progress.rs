//! A run from word to word: what each scores, and what it leaves for the next.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::charm::Charm;
use super::dealing;
use super::ladder::Ladder;
use crate::engine::{Dice, Round};
use crate::games::hangman::lists::deck::Deck;
use crate::games::hangman::rules::{Board, Move, Outcome};
use crate::run::{Journey, Offer, Pick, Step};
use crate::text::locale::run as t;
use crate::words::Word;

/// The parts that a solved word takes back, and a repair.
const RELIEF: u8 = 2;
const REPAIR: u8 = 4;
/// A word is clean if it has had no hint, and has cost no more than this.
const CLEAN: u8 = 1;
const MOST_TIMES: u32 = 5;
/// The letters after this many of the commonest are rare.
const COMMON: usize = 9;
/// With no more hearts than this, the player is on the cliff.
const EDGE: u8 = 3;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub journey: Journey<Charm>,
    list: String,
    /// What the list is called, for a run that is paused between two words.
    pub list_title: String,
    pub is_ranked: bool,
    pub misses: u8,
    /// Clean words in a row.
    clean: u32,
    word: Option<Dealt>,
    /// What the last word brought, and the charms that had a part in that.
    #[serde(skip)]
    pub reward: Option<Reward>,
    #[serde(skip)]
    helpers: Vec<Charm>,
}

/// What is known of the word in play besides its round.
#[derive(Clone, Serialize, Deserialize)]
struct Dealt {
    hardness: u8,
    rare_letters: Vec<char>,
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
    pub fn new(deck: &Deck, is_ranked: bool, levels_won: u8, dice: &mut Dice) -> Self {
        let journey = Journey::new(dice.random(), levels_won);
        Self { journey, list: deck.name.lasting.clone(), is_ranked, ..Self::default() }
    }

    fn has(&self, charm: Charm) -> bool {
        self.journey.has(charm)
    }

    pub fn hearts_left(&self) -> u8 {
        dealing::hearts(&self.journey).saturating_sub(self.misses).max(1)
    }

    pub fn choose(&mut self, pick: Pick) {
        if self.journey.choose(pick) == Some(Offer::Repair) {
            self.misses = self.misses.saturating_sub(REPAIR);
        }
    }

    /// `None` at a crossroads, and if the list has no word left.
    pub fn deal(&mut self, deck: &Deck, ladder: &Ladder) -> Option<Round<Board>> {
        // If its own list has gone, it goes on with another.
        self.is_ranked &= self.list == deck.name.lasting;
        self.list_title.clone_from(&deck.name.title);
        (self.word, self.reward) = (None, None);
        let is_left = |word: &&Word| !self.journey.has_had(&word.text);
        self.journey.supply = Some(self.journey.done.len() + deck.list.words.iter().filter(is_left).count());
        self.journey.cast_bosses(|twist| dealing::suits(twist, deck));
        if !self.journey.offers.is_empty() {
            return None;
        }
        let (round, hardness) = dealing::next_round(&self.journey, self.misses, deck, ladder)?;
        let rare_letters = ladder.letters.iter().skip(COMMON).copied().take(40).collect();
        self.word = Some(Dealt { hardness, rare_letters });
        Some(round)
    }

    /// Whether the owl has taken the bonuses for its clues.
    fn is_owing(&self) -> bool {
        self.has(Charm::Owl) && !self.journey.has_paired(Charm::Owl)
    }

    /// What the journey, clean words in a row and the dice multiply the points by.
    pub fn times(&self) -> u32 {
        self.journey.times()
            * self.clean.saturating_add(1).min(MOST_TIMES)
            * if self.has(Charm::Dice) { 2 } else { 1 }
    }

    /// Whether the magpie is there to pay for a letter.
    fn is_treasure(&self, letter: char) -> bool {
        self.has(Charm::Magpie) && self.word.as_ref().is_some_and(|word| word.rare_letters.contains(&letter))
    }

    fn is_on_the_cliff(&self, board: &Board) -> bool {
        self.has(Charm::Cliff) && board.misses_left() <= EDGE
    }

    /// What the word would bring if it were named now, or did bring.
    pub fn worth(&self, board: &Board) -> Reward {
        let Some(word) = &self.word else { return Reward::default() };
        let per_blank =
            30 * if self.has(Charm::Cape) { 4 } else { 1 } * if self.has(Charm::Echo) { 2 } else { 1 };
        let treasures =
            board.tried.iter().filter(|tried| tried.was_there && self.is_treasure(tried.letter)).count();
        let reward = Reward {
            word: 100 + 40 * u32::from(word.hardness),
            thrift: 10 * 12u32.saturating_sub(board.guesses.into()),
            daring: board.blanks().min(if board.hinted { 2 } else { 6 }) as u32 * per_blank,
            rare_letters: treasures as u32 * if self.journey.has_paired(Charm::Magpie) { 300 } else { 100 },
            times: self.times() * if self.is_on_the_cliff(board) { 3 } else { 1 },
        };
        if self.is_owing() { Reward { thrift: 0, daring: 0, ..reward } } else { reward }
    }

    /// A run whose round is left unfinished ends there.
    pub fn take(&mut self, round: &Round<Board>) {
        let board = round.state();
        if self.word.is_none() {
            return;
        } else if round.outcome() != Some(Outcome::Solved) {
            return self.journey.lose();
        }
        let reward = self.worth(board);
        let menders = [
            (Charm::Needle, !board.hinted),
            (Charm::Magpie, reward.rare_letters > 0),
            (Charm::Cliff, self.is_on_the_cliff(board)),
        ];
        let payers =
            [(Charm::Dice, true), (Charm::Cape, reward.daring > 0), (Charm::Echo, reward.daring > 0)];
        let relief = RELIEF + self.held(&menders).len() as u8;
        self.helpers = self.held(&[menders, payers].concat());
        self.reward = Some(reward);
        self.clean = if board.own_misses() <= CLEAN && !board.hinted && !self.is_owing() {
            self.clean.saturating_add(1)
        } else {
            0
        };
        self.misses = board.misses.saturating_sub(relief);
        let step = Step {
            answer: round.details().word.clone(),
            points: reward.points(),
            health: board.misses_left(),
        };
        self.journey.advance(step, self.misses > 0);
    }

    /// Of some charms, each with whether it would act, those that are held and would.
    fn held(&self, charms: &[(Charm, bool)]) -> Vec<Charm> {
        charms.iter().filter(|&&(charm, acts)| acts && self.has(charm)).map(|&(charm, _)| charm).collect()
    }

    /// The charms that had a part in the last move, or in the deal.
    pub fn acting(&self, round: &Round<Board>) -> Vec<Charm> {
        let (board, terms) = (round.state(), round.setup().terms);
        let wrong_words = round.moves().iter().filter(|made| matches!(made, Move::Word { .. })).count();
        match round.moves().last() {
            _ if self.reward.is_some() => self.helpers.clone(),
            _ if round.is_over() => Vec::new(),
            None | Some(Move::Gift { .. }) if board.guesses == 0 => {
                let has_clue = board.shows_clue() && !round.details().clue.is_empty();
                self.held(&[(Charm::Lantern, true), (Charm::Sieve, true), (Charm::Owl, has_clue)])
            }
            Some(Move::Letter { letter, places }) => self.held(&[
                (Charm::Shield, places.is_empty() && board.guesses <= terms.free_letters),
                (Charm::Magpie, !places.is_empty() && self.is_treasure(*letter)),
            ]),
            Some(Move::Word { .. }) => self.held(&[(Charm::Echo, wrong_words <= terms.free_words.into())]),
            _ => Vec::new(),
        }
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
