//! Takes the player's answers, checks them against the earlier ones, and has the solver guess.

use std::fmt;

use super::rules::{Blanks, Shape};
use super::solver;
use crate::engine::{Deal, Failure, Game, Moment, Report, Round, Verdict};
use crate::games::hangman::alphabet::{Alphabet, upper};
use crate::games::hangman::options::Options;
use crate::games::hangman::puzzle::Puzzle;
use crate::games::hangman::rules::{Board, Move, Outcome, Setup};
use crate::text::locale::{games, hangman as t, tr};
use crate::words::MAX_WORD_CHARS;

pub enum Action {
    /// The blanks, as they were typed.
    Shape(String),
    /// Takes the blanks back, before any answer.
    ForgetShape,
    /// Where the guessed letter is; nowhere for a miss.
    Places(Vec<usize>),
    /// The whole word so far, with the guessed letter filled in.
    Pattern(String),
}

#[derive(PartialEq)]
pub enum Event {
    Reshaped,
    Answered,
}

#[derive(Debug, PartialEq)]
pub enum Refusal {
    BadShape,
    Length(usize),
    /// A place, and the letter that was said to be there.
    Taken(usize, char),
    /// A letter that has been answered already turns up in a new place.
    Answered(char),
    NotAsked(char),
    /// The last letter of the alphabet would leave blanks.
    NoLetterLeft,
    NotNow,
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match *self {
            Self::BadShape => tr!(t::BAD_SHAPE, limit = MAX_WORD_CHARS),
            Self::Length(count) => tr!(t::BAD_LENGTH, count),
            Self::Taken(place, letter) => tr!(t::TAKEN, place = place + 1, letter = upper(letter)),
            Self::Answered(letter) => tr!(t::ANSWERED, letter = upper(letter)),
            Self::NotAsked(letter) => tr!(t::NOT_ASKED, letter = upper(letter)),
            Self::NoLetterLeft => tr!(t::NO_LETTER_LEFT),
            Self::NotNow => tr!(games::NOT_NOW),
        })
    }
}

pub struct Reverse {
    misses: u8,
    pub alphabet: Alphabet,
    /// The letter that waits for an answer.
    pub guess: Option<solver::Guess>,
}

impl Game for Reverse {
    type Options = Options;
    type Rules = Blanks;
    type Series = ();
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn can_undo(&self) -> bool {
        true
    }

    fn new(options: &Options) -> Result<Self, Failure> {
        Ok(Self { misses: options.misses, alphabet: Alphabet::default().for_word("a"), guess: None })
    }

    fn deal(&mut self, (): &mut (), _: Deal) -> Round<Blanks> {
        round_of(Shape::default(), self.misses)
    }

    fn follow(&mut self, round: &Round<Blanks>, _: Moment) {
        let board = &round.state().board;
        self.guess = None;
        if !awaits_shape(round) && !round.is_over() {
            let tried = board.tried.iter().map(|tried| tried.letter);
            self.guess = solver::guess(&known(round, '_'), tried, board.misses_left());
        }
    }

    fn act(
        &mut self,
        round: &mut Round<Blanks>,
        action: Action,
        moment: Moment,
    ) -> Result<Vec<Event>, Refusal> {
        let misses = round.setup().max_misses;
        match action {
            Action::Shape(_) | Action::ForgetShape if !round.moves().is_empty() => {
                return Err(Refusal::NotNow);
            }
            Action::Shape(typed) => *round = round_of(Shape::read(&typed).ok_or(Refusal::BadShape)?, misses),
            Action::ForgetShape => *round = round_of(Shape::default(), misses),
            Action::Places(places) => self.answer(round, places)?,
            Action::Pattern(typed) => self.answer(round, self.places_in(&typed, &round.state().board)?)?,
        }
        self.follow(round, moment);
        Ok(vec![if round.moves().is_empty() { Event::Reshaped } else { Event::Answered }])
    }

    fn report(&self, round: &Round<Blanks>) -> Report {
        Report { count: round.state().board.misses.into(), label: known(round, '_'), ..Report::default() }
    }

    fn verdict(&self, _: Outcome) -> Verdict {
        Verdict::Unranked
    }

    fn is_ranked(&self) -> bool {
        false
    }
}

impl Reverse {
    fn answer(&self, round: &mut Round<Blanks>, places: Vec<usize>) -> Result<(), Refusal> {
        let letter = self.guess.ok_or(Refusal::NotNow)?.letter;
        let board = &round.state().board;
        for &place in &places {
            check_free(board, place)?;
        }
        let empty = board.slots.iter().filter(|slot| slot.is_none()).count();
        if board.tried.len() == 25 && places.len() < empty {
            return Err(Refusal::NoLetterLeft);
        }
        round.play(Move::Letter { letter, places }).map_err(|_| Refusal::NotNow)?;
        Ok(())
    }

    fn places_in(&self, typed: &str, board: &Board) -> Result<Vec<usize>, Refusal> {
        let asked = self.guess.ok_or(Refusal::NotNow)?.letter;
        let letters: Vec<_> =
            typed.chars().flat_map(|c| if c == '_' { vec![c] } else { self.alphabet.read(c) }).collect();
        if letters.len() != board.slots.len() {
            return Err(Refusal::Length(board.slots.len()));
        }
        for (place, (&letter, &known)) in letters.iter().zip(&board.slots).enumerate() {
            match known {
                Some(known) if known != letter => return Err(Refusal::Taken(place, known)),
                None if board.was_there(letter).is_some() => return Err(Refusal::Answered(letter)),
                None if letter != '_' && letter != asked => return Err(Refusal::NotAsked(letter)),
                _ => {}
            }
        }
        Ok((0..letters.len()).filter(|&place| letters[place] == asked).collect())
    }
}

fn round_of(shape: Shape, max_misses: u8) -> Round<Blanks> {
    Round::new(Setup::new(shape.slots(), max_misses, 0), shape)
}

pub fn awaits_shape(round: &Round<Blanks>) -> bool {
    round.setup().slots == 0
}

/// Whether the last thing that the player said was the word's shape, which is no move for the host to undo.
pub fn has_only_shape(round: &Round<Blanks>) -> bool {
    !awaits_shape(round) && round.moves().is_empty()
}

/// Refuses a place that an earlier answer has filled.
pub fn check_free(board: &Board, place: usize) -> Result<(), Refusal> {
    match board.slots.get(place) {
        None => Err(Refusal::Length(board.slots.len())),
        Some(&Some(letter)) => Err(Refusal::Taken(place, letter)),
        Some(None) => Ok(()),
    }
}

/// The word as far as it is known, with `blank` for the rest.
fn known(round: &Round<Blanks>, blank: char) -> String {
    let mut slots = round.state().board.slots.iter();
    let fill = |c| if c == '_' { slots.next().copied().flatten().unwrap_or(blank) } else { c };
    round.aside().blanks.chars().map(fill).collect()
}

/// Stands in for the word where only its filled slots are shown.
pub fn puzzle(round: &Round<Blanks>) -> Puzzle {
    Puzzle::new(&known(round, 'x'), false)
}

pub fn ending(round: &Round<Blanks>) -> Option<String> {
    Some(match round.outcome()? {
        Outcome::Solved => tr!(t::I_WON, word = known(round, '_')),
        Outcome::Hanged => tr!(t::I_LOST),
    })
}
