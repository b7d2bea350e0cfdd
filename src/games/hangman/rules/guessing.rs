//! Answering a person's guesses, which every mode but reverse does in the same way.

use super::board::{self, Board, Move};
use super::family::Family;
use super::judgement::{self, Judgement, Marking, Reason};
use crate::engine::{Report, Round};
use crate::text::hangul;
use crate::text::script::with_plain_letters;

pub enum Guess {
    /// A character as it was typed, which may stand for several letters.
    Key(char),
    Word(String),
    Hint,
}

impl Guess {
    /// A line is a letter, or the whole word.
    pub fn typed(line: &str, round: &Round<Board>) -> Option<Self> {
        match round.details().alphabet.convert(&with_plain_letters(line)).chars().collect::<Vec<_>>()[..] {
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
    NoAttempt(Reason),
}

/// Answers a guess at a word that stays the same.
pub fn answer(round: &mut Round<Board>, guess: Guess) -> Result<Vec<Played>, Refusal> {
    Referee::honest(round).answer(round, guess, Marking::Game)
}

/// Knows the word, or in evil mode the words that it may still be.
pub struct Referee {
    pub family: Family,
}

impl Referee {
    pub fn honest(round: &Round<Board>) -> Self {
        Self { family: Family::of_one(round.details().puzzle()) }
    }

    pub fn answer(
        &mut self,
        round: &mut Round<Board>,
        guess: Guess,
        marking: Marking,
    ) -> Result<Vec<Played>, Refusal> {
        match guess {
            Guess::Key(typed) => self.letters(round, typed, |_| true),
            Guess::Word(typed) => Ok(vec![self.word(round, &typed, marking)?]),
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
        let mut refusal = Refusal::NoAttempt(Reason::NotALetter(typed));
        let alphabet = &round.details().alphabet;
        let key = hangul::on_key(typed).filter(|_| alphabet.is_korean()).unwrap_or(typed);
        // ㅐ and ㅔ are two jamo each, and sound alike. Between them they cost one heart at most.
        let is_missed =
            |vowel: char, board: &Board| hangul::jamo(vowel).any(|jamo| board.was_there(jamo) == Some(false));
        let twin = hangul::sound_alike(key);
        let was_twin_tried =
            twin.is_some_and(|twin| hangul::jamo(twin).all(|jamo| round.state().was_there(jamo).is_some()));
        let mut is_free = was_twin_tried && twin.is_some_and(|twin| is_missed(twin, round.state()));
        for letter in round.details().alphabet.read(typed) {
            let places = self.family.answer(letter);
            let made = if is_free && places.is_empty() {
                Move::Gift { letter, places }
            } else {
                Move::Letter { letter, places }
            };
            match self.play(round, made) {
                Ok(next) => {
                    is_free |= twin.is_some() && next.cost > 0;
                    played.push(next);
                }
                Err(refused) => refusal = refused,
            }
            if !played.last().is_none_or(goes_on) {
                break;
            }
        }
        if played.is_empty() { Err(refusal) } else { Ok(played) }
    }

    fn word(&mut self, round: &mut Round<Board>, typed: &str, marking: Marking) -> Result<Played, Refusal> {
        let details = round.details();
        let meant = judgement::as_meant(typed, &details.alphabet);
        let (guess, is_flawless) = match judgement::judge(typed, details, marking) {
            Judgement::Right => (details.puzzle().spelling(), true),
            Judgement::Slip(_) => (details.puzzle().spelling(), false),
            Judgement::Wrong => {
                (judgement::spell(&meant, &details.alphabet).unwrap_or_else(|_| meant.clone()), false)
            }
            Judgement::NoAttempt(reason) => return Err(Refusal::NoAttempt(reason)),
        };
        let right = self.family.must_admit(&guess);
        self.play(round, Move::Word { guess, right, typed: Some(meant).filter(|_| !right || !is_flawless) })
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
