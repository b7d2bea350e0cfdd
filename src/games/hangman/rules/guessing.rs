//! Answering a person's guesses, which every mode but reverse does in the same way.

use super::board::{self, Board, Move};
use super::details::Details;
use super::family::Family;
use super::puzzle::{self, Puzzle};
use crate::engine::{Report, Round};
use crate::words;

pub enum Guess {
    /// A character as it was typed, which may stand for several letters.
    Key(char),
    Word(String),
    Hint,
}

impl Guess {
    /// A line is a letter, or the whole word.
    pub fn typed(line: &str, round: &Round<Board>) -> Option<Self> {
        match round.details().alphabet.convert(line).chars().collect::<Vec<_>>()[..] {
            [] => None,
            [key] => Some(Self::Key(key)),
            // `sha` is one sound, and no word unless it would fill this one.
            [key, 'ゃ' | 'ゅ' | 'ょ'] if round.setup().slots != 2 => Some(Self::Key(key)),
            _ => Some(Self::Word(line.into())),
        }
    }
}

/// A move that has been made.
pub struct Played {
    pub made: Move,
    /// In misses.
    pub cost: u8,
}

#[derive(Debug, PartialEq)]
pub enum Refusal {
    Rules(board::Refusal),
    NotALetter(char),
    NoLetters,
    /// A whole word that is right but for its missing article.
    WantsArticle,
    /// An article alone, typed in answer to that.
    OnlyArticle,
}

/// Answers a guess at a word that stays the same.
pub fn answer(round: &mut Round<Board>, guess: Guess) -> Result<Vec<Played>, Refusal> {
    Referee::honest(round).answer(round, guess)
}

/// Knows the word, or in evil mode the words that it may still be.
pub struct Referee {
    pub family: Family,
}

impl Referee {
    pub fn honest(round: &Round<Board>) -> Self {
        Self { family: Family::of_one(round.details().puzzle()) }
    }

    pub fn answer(&mut self, round: &mut Round<Board>, guess: Guess) -> Result<Vec<Played>, Refusal> {
        match guess {
            Guess::Key(typed) => self.letters(round, typed, |_| true),
            Guess::Word(typed) => Ok(vec![self.word(round, &typed)?]),
            Guess::Hint => {
                let hint = self.hint(round.state()).ok_or(Refusal::Rules(board::Refusal::NoHintLeft))?;
                Ok(vec![self.play(round, hint)?])
            }
        }
    }

    /// A syllable guesses its letters in order, passing over those already tried, for as long as `goes_on` says so.
    pub fn letters(
        &mut self,
        round: &mut Round<Board>,
        typed: char,
        goes_on: fn(&Played) -> bool,
    ) -> Result<Vec<Played>, Refusal> {
        let mut played = Vec::new();
        let mut refusal = Refusal::NotALetter(typed);
        for letter in round.details().alphabet.read(typed) {
            match self.play(round, Move::Letter { letter, places: self.family.answer(letter) }) {
                Ok(next) => played.push(next),
                Err(refused) => refusal = refused,
            }
            if !played.last().is_none_or(goes_on) {
                break;
            }
        }
        if played.is_empty() { Err(refusal) } else { Ok(played) }
    }

    fn word(&mut self, round: &mut Round<Board>, typed: &str) -> Result<Played, Refusal> {
        let guess = spell(typed, round.details())?;
        let right = self.family.must_admit(&guess);
        let played = self.play(round, Move::Word { guess, right })?;
        if right {
            let details = round.details_mut();
            details.slips = puzzle::slips(&details.word, &details.alphabet.convert(typed));
        }
        Ok(played)
    }

    /// Gives the clue, or else the letter that fills fewest slots, which leaves most for the player to do.
    fn hint(&self, board: &Board) -> Option<Move> {
        if board.offers_clue() {
            return Some(Move::Clue);
        }
        let puzzle = self.family.word();
        let empty = (0..board.slots.len()).filter(|&slot| board.slots[slot].is_none());
        let letter = empty.map(|slot| puzzle.key(slot)).min_by_key(|&letter| puzzle.places(letter).len())?;
        Some(Move::Hint { letter, places: puzzle.places(letter) })
    }

    pub fn play(&mut self, round: &mut Round<Board>, made: Move) -> Result<Played, Refusal> {
        let cost = round.play(made.clone()).map_err(Refusal::Rules)?;
        self.family.narrow(&made);
        round.details_mut().word.clone_from(&self.family.word().text);
        Ok(Played { made, cost })
    }
}

/// The letters of a guess at the whole word, or why it does not count as one.
pub fn spell(typed: &str, details: &Details) -> Result<String, Refusal> {
    let Details { word, alphabet, .. } = details;
    let guess = puzzle::spell(&alphabet.convert(typed), alphabet).map_err(Refusal::NotALetter)?;
    if guess.is_empty() {
        return Err(Refusal::NoLetters);
    }
    if let Some(bare) = words::without_article(word) {
        if Puzzle::new(bare, alphabet.strict).is_spelled(&guess) {
            return Err(Refusal::WantsArticle);
        } else if words::is_article(&guess) {
            return Err(Refusal::OnlyArticle);
        }
    }
    Ok(guess)
}

pub fn report(round: &Round<Board>) -> Report {
    let mut trail = String::new();
    for made in round.moves() {
        match made {
            Move::Letter { places, .. } if !places.is_empty() => trail.push('●'),
            Move::Word { right: true, .. } => trail.push('★'),
            Move::Hint { .. } | Move::Clue => trail.push('?'),
            Move::Letter { .. } | Move::Word { .. } => trail.push('○'),
            Move::Gift { .. } | Move::Pass => {}
        }
    }
    if round.is_given_up() {
        trail.push('○');
    }
    let board = round.state();
    Report {
        count: board.own_misses().into(),
        label: round.details().word.clone(),
        hinted: board.hinted,
        list: round.details().list.title.clone(),
        trail,
        missed: false,
    }
}
