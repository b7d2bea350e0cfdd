//! Takes the player's answers, checks them against the earlier ones, and has the solver guess.

use std::fmt;

use super::solver;
use crate::engine::round::Round;
use crate::games::hangman::alphabet::{Alphabet, upper};
use crate::games::hangman::notes::Notes;
use crate::games::hangman::puzzle::Puzzle;
use crate::games::hangman::rules::{Board, Move, Outcome, Setup};
use crate::games::hangman::{Choices, Figure, Hangman, ID, Mode};
use crate::games::{Cabinet, Keeper, Request, Unopened, options};
use crate::store::{Summary, Verdict};
use crate::text::locale::{games, hangman as t, tr};
use crate::words::MAX_WORD_CHARS;

pub enum Action<'a> {
    /// The blanks, as `_____`, `___ ____` or `3 4`.
    Shape(&'a str),
    /// Where the guessed letter is; nowhere for a miss.
    Places(Vec<usize>),
    /// The whole word so far, with the guessed letter filled in.
    Pattern(&'a str),
    Undo,
    New,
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
    NothingToUndo,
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
            Self::NothingToUndo => tr!(games::NOTHING_TO_UNDO),
            Self::NotNow => tr!(games::NOT_NOW),
        })
    }
}

pub struct Host {
    pub figure: Figure,
    pub round: Round<Board>,
    /// The letter that waits for an answer.
    pub guess: Option<solver::Guess>,
    request: Request,
    keeper: Keeper,
}

impl Host {
    pub fn open(request: &Request, cabinet: &mut Cabinet) -> Result<Self, Unopened> {
        let choices: Choices = request.choices()?;
        let mut keeper = Keeper::new(request.lane(Mode::Reverse));
        let saved = request.resume::<Board>(&mut keeper, &mut cabinet.store);
        let saved = saved.filter(|round| round.notes.word.matches('_').count() == round.state().slots.len());
        let round = saved.unwrap_or_else(|| round_of("", choices.misses));
        let mut host =
            Self { figure: choices.figure(cabinet), round, guess: None, request: request.clone(), keeper };
        host.think();
        Ok(host)
    }

    pub fn awaits_shape(&self) -> bool {
        self.round.setup().slots == 0
    }

    /// The word as far as it is known, with `blank` for the rest.
    pub fn known(&self, blank: char) -> String {
        let mut slots = self.round.state().slots.iter();
        let fill = |c| if c == '_' { slots.next().copied().flatten().unwrap_or(blank) } else { c };
        self.round.notes.word.chars().map(fill).collect()
    }

    /// Stands in for the word on the stage, which shows only the slots that are filled.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(&self.known('x'), false)
    }

    pub fn ending(&self) -> Option<String> {
        Some(match self.round.outcome()? {
            Outcome::Solved => tr!(t::I_WON, word = self.known('_')),
            Outcome::Hanged => tr!(t::I_LOST),
        })
    }

    pub fn act(&mut self, action: Action, cabinet: &mut Cabinet) -> Result<(), Refusal> {
        match action {
            Action::Shape(typed) => {
                self.round = round_of(&shape(typed).ok_or(Refusal::BadShape)?, self.round.setup().max_misses)
            }
            Action::Pattern(typed) => self.answer(self.places_in(typed)?)?,
            Action::Places(places) => self.answer(places)?,
            Action::Undo if self.round.moves().is_empty() && !self.awaits_shape() => {
                self.round = round_of("", self.round.setup().max_misses)
            }
            Action::Undo => _ = self.round.undo().ok_or(Refusal::NothingToUndo)?,
            Action::New => {
                let choices: Choices = self.request.renewed(&Hangman, cabinet);
                (self.figure, self.round) = (choices.figure(cabinet), round_of("", choices.misses));
                self.keeper.turn_page(&mut cabinet.store);
            }
        }
        let summary = self.round.is_over().then(|| Summary {
            count: self.round.state().misses.into(),
            label: self.known('_'),
            ..cabinet.summary(ID, &options::name(Mode::Reverse), Verdict::Unranked)
        });
        self.keeper.save(&self.round, summary, &mut cabinet.store);
        self.think();
        Ok(())
    }

    /// Refuses a place that an earlier answer has filled.
    pub fn check_free(&self, place: usize) -> Result<(), Refusal> {
        let slots = &self.round.state().slots;
        slots
            .get(place)
            .ok_or(Refusal::Length(slots.len()))?
            .map_or(Ok(()), |letter| Err(Refusal::Taken(place, letter)))
    }

    fn answer(&mut self, places: Vec<usize>) -> Result<(), Refusal> {
        let letter = self.guess.ok_or(Refusal::NotNow)?.letter;
        places.iter().try_for_each(|&place| self.check_free(place))?;
        let board = self.round.state();
        if board.tried.len() == 25 && places.len() < board.slots.iter().filter(|slot| slot.is_none()).count()
        {
            return Err(Refusal::NoLetterLeft);
        }
        self.round.play(Move::Letter { letter, places }).map(drop).map_err(|_| Refusal::NotNow)
    }

    fn places_in(&self, typed: &str) -> Result<Vec<usize>, Refusal> {
        let (board, asked) = (self.round.state(), self.guess.ok_or(Refusal::NotNow)?.letter);
        let letters =
            typed.chars().flat_map(|c| if c == '_' { vec![c] } else { self.round.notes.alphabet.read(c) });
        let letters: Vec<_> = letters.collect();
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

    fn think(&mut self) {
        let board = self.round.state();
        let tried = board.tried.iter().map(|&(letter, _)| letter);
        let playing = !self.awaits_shape() && !self.round.is_over();
        self.guess = playing.then(|| solver::guess(&self.known('_'), tried, board.misses_left())).flatten();
    }
}

fn round_of(shape: &str, max_misses: u8) -> Round<Board> {
    let setup = Setup { slots: shape.matches('_').count() as u16, max_misses, wrong_word_costs: 0 };
    Round::new(
        setup,
        Notes { word: shape.into(), alphabet: Alphabet::default().for_word("a"), ..Notes::default() },
    )
}

/// Blanks with single spaces between words, from any of the ways to write them.
fn shape(typed: &str) -> Option<String> {
    let parts: Vec<_> = typed.split([' ', ',']).filter(|part| !part.is_empty()).collect();
    let shape = match parts
        .iter()
        .map(|part| part.parse::<u8>().ok().filter(|&count| count > 0))
        .collect::<Option<Vec<_>>>()
    {
        Some(counts) => counts.iter().map(|&count| "_".repeat(count.into())).collect::<Vec<_>>().join(" "),
        // `_ _ _ / _ _`, as the game itself writes it.
        None if parts.iter().all(|part| part.len() == 1) => parts.concat().replace('/', " "),
        None => parts.join(" ").replace(" / ", " "),
    };
    let is_sound =
        shape.contains('_') && shape.len() <= MAX_WORD_CHARS && shape.chars().all(|c| "_ -'".contains(c));
    is_sound.then_some(shape)
}

#[cfg(test)]
mod tests {
    #[test]
    fn reads_a_shape() {
        for typed in ["3 2", "___ __", "_ _ _ / _ _", "___ / __"] {
            assert_eq!(super::shape(typed).as_deref(), Some("___ __"), "{typed}");
        }
        assert_eq!(["", "0", "apple", "61", "-"].map(super::shape), [None, None, None, None, None]);
    }
}
