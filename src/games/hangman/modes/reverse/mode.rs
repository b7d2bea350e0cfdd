//! Takes the player's answers, checks them against the earlier ones, and has the solver guess.

use std::convert::Infallible;
use std::fmt;

use super::rules::{Blanks, Shape};
use super::solver;
use crate::engine::{Deal, Failure, Mode, ModeInfo, Moment, Report, Response, Round, Stage, View};
use crate::games::hangman::options::Options;
use crate::games::hangman::rules::alphabet::{Alphabet, upper};
use crate::games::hangman::rules::puzzle::Puzzle;
use crate::games::hangman::rules::{Board, Move, Outcome, Setup};
use crate::text::locale::{games, hangman as t, paused, tr};
use crate::words::MAX_WORD_CHARS;

pub enum Action {
    /// Where the guessed letter is; nowhere for a miss.
    Places(Vec<usize>),
    /// The whole word so far, with the guessed letter filled in.
    Pattern(String),
}

/// The interlude in which the player says how long their word is.
pub struct AskingShape;

#[derive(Debug, PartialEq)]
pub enum Refusal {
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

impl Mode for Reverse {
    const INFO: ModeInfo = ModeInfo {
        options: &["figure", "misses"],
        is_ranked: false,
        can_undo: true,
        saves_unplayed: true,
        ..ModeInfo::new("reverse", t::modes::REVERSE, t::explanations::REVERSE)
    };

    type Options = Options;
    type Rules = Blanks;
    type Series = ();
    type Interlude = AskingShape;
    type Choice = Shape;
    type Action = Action;
    type Event = Infallible;
    type Refusal = Refusal;

    fn new(options: &Options) -> Result<Self, Failure> {
        Ok(Self { misses: options.misses, alphabet: Alphabet::default().for_word("a"), guess: None })
    }

    fn deal(&mut self, (): &mut (), shape: Option<Shape>, _: Deal) -> Stage<Self> {
        match shape {
            Some(shape) => Stage::Round(Round::new(Setup::new(shape.slots(), self.misses, 0), shape)),
            None => Stage::Interlude(AskingShape),
        }
    }

    fn on_round_loaded(&mut self, round: &Round<Blanks>, _: Moment) {
        let board = &round.state().board;
        self.guess = None;
        if !round.is_over() {
            let tried = board.tried.iter().map(|tried| tried.letter);
            self.guess = solver::guess(&known(round, '_'), tried, board.misses_left());
        }
    }

    fn act(
        &mut self,
        round: &mut Round<Blanks>,
        action: Action,
        moment: Moment,
    ) -> Result<Vec<Infallible>, Refusal> {
        let places = match action {
            Action::Places(places) => places,
            Action::Pattern(typed) => self.places_in(&typed, &round.state().board)?,
        };
        self.answer(round, places)?;
        self.on_round_loaded(round, moment);
        Ok(Vec::new())
    }

    fn report(round: &Round<Blanks>) -> Report {
        Report { count: round.state().board.misses.into(), label: known(round, '_'), ..Report::default() }
    }

    fn describe_paused(round: Option<&Round<Blanks>>, (): &()) -> String {
        tr!(paused::GUESSES, count = round.map_or(0, |round| round.moves().len()))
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

/// What a typed shape comes to.
pub fn read_shape(typed: &str) -> Response<Reverse> {
    match Shape::read(typed) {
        Some(shape) => Response::choose(shape),
        None => Response::refuse(tr!(t::BAD_SHAPE, limit = MAX_WORD_CHARS)),
    }
}

/// Whether the last thing that the player said was the word's shape, which is no move for the host to undo.
pub fn has_only_shape(view: &View<Reverse>) -> bool {
    view.stage.round().is_some_and(|round| round.moves().is_empty())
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
    round.details().blanks.chars().map(fill).collect()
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
