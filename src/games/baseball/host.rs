//! Runs a round in any mode: hides a number, calls the guesses, coaches, and plays for the computer.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::notepad::{Mark, Notepad, Square};
use super::notes::Notes;
use super::number::{Call, Flaw, Number, Variant};
use super::rules::{self, Board, Innings, Move, Outcome, Pitch, Setup};
use super::solver::{self, Advice};
use super::{Baseball, Choices, ID, Mode, wording};
use crate::engine::round::Round;
use crate::games::{Cabinet, Dice, Keeper, Request, Unopened, options};
use crate::store::{Daily, Summary, Verdict};
use crate::text;

pub enum Action<'a> {
    /// A guess; or the player's own number, to hide it in a duel or to tell it in reverse mode.
    Number(&'a str),
    /// The call for the computer's guess.
    Answer(Call),
    Hint,
    Mark(Square, Mark),
    Undo,
    /// Gives up if need be, and deals again.
    New,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The first board's guess was called. With assist on, also the inning that had ruled it out.
    Called(Pitch, Option<usize>),
    /// The computer's turn in a duel.
    Countered(Pitch),
    Advised(Advice),
    Hidden(Number),
    /// The player told their number: the first inning that they called wrongly, with the right call.
    Checked(Number, Option<(usize, Call)>),
    /// The number of a round that was given up.
    Shown(Number),
    TakenBack,
    Dealt,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Rules(rules::Refusal),
    Flaw(Flaw, Variant),
    NotACall,
    NothingToUndo,
    NotNow,
}

/// A guess, looked back on.
#[derive(Clone, Copy)]
pub struct Reviewed {
    pub pitch: Pitch,
    pub left: usize,
    pub coach: Advice,
}

pub struct Host {
    pub mode: Mode,
    pub round: Round<Innings>,
    pub resumed: bool,
    /// In reverse mode, the guess that waits for its call.
    pub guess: Option<Number>,
    request: Request,
    keeper: Keeper,
}

impl Host {
    pub fn open(request: &Request, cabinet: &mut Cabinet) -> Result<Self, Unopened> {
        let choices: Choices = request.choices()?;
        let mut keeper = Keeper::new(request.lane(choices.mode));
        let saved = request.resume::<Innings>(&mut keeper, &mut cabinet.store);
        let saved =
            saved.filter(|round| round.notes.daily == request.daily.map(|edition| edition.to_string()));
        let (resumed, round) = (saved.is_some(), saved.unwrap_or_else(|| deal(&choices, request, cabinet)));
        let mut host =
            Self { mode: choices.mode, round, resumed, guess: None, request: request.clone(), keeper };
        host.think();
        Ok(host)
    }

    pub fn variant(&self) -> Variant {
        self.round.setup().variant
    }

    /// The board of whoever guesses first: the player, except in reverse mode.
    pub fn board(&self) -> &Board {
        &self.round.state().first
    }

    pub fn is_daily(&self) -> bool {
        self.request.daily.is_some()
    }

    pub fn awaits_number(&self) -> bool {
        self.mode == Mode::Duel && self.round.notes.players.is_none()
    }

    pub fn notepad(&self) -> Notepad {
        let Notes { notepad, assist, .. } = &self.round.notes;
        if *assist || self.mode == Mode::Reverse { notepad.assisted(self.board()) } else { notepad.clone() }
    }

    fn dice(&self, board: &Board) -> Dice {
        dice(self.round.notes.luck, board)
    }

    /// Each of the player's guesses beside the coach's. A step can take as long as a hint does.
    pub fn review(&self) -> impl Iterator<Item = Reviewed> + use<> {
        let pitches = if self.mode == Mode::Reverse { Vec::new() } else { self.board().pitches.clone() };
        let (mut board, mut last, luck) = (Board::new(self.variant()), None::<Advice>, self.round.notes.luck);
        pitches.into_iter().map_while(move |pitch| {
            let unchanged = last.filter(|advice| advice.of == board.possible.len());
            let mut coach = unchanged.unwrap_or_else(|| solver::advise(&board, &mut dice(luck, &board)));
            last = Some(coach);
            // Every opening is as good as any other, and so is either of the last two numbers.
            if board.pitches.is_empty()
                || (board.possible.len() <= 2 && board.possible.contains(&pitch.guess))
            {
                coach.guess = pitch.guess;
            }
            board.add(pitch).ok()?;
            Some(Reviewed { pitch, left: board.possible.len(), coach })
        })
    }

    pub fn act(&mut self, action: Action, cabinet: &mut Cabinet) -> Result<Vec<Event>, Refusal> {
        let events = match (action, self.mode) {
            (Action::New, _) => return Ok(self.next_round(cabinet)),
            (Action::Undo, Mode::Reverse) => {
                self.round.undo().map(|_| vec![Event::TakenBack]).ok_or(Refusal::NothingToUndo)?
            }
            _ if self.round.is_over() => return Err(Refusal::Rules(rules::Refusal::Over)),
            (Action::Number(typed), _) if self.awaits_number() => {
                let chosen = || self.board().possible.choose(&mut cabinet.dice).copied();
                let number = typed.is_empty().then(chosen).flatten().map_or_else(|| self.read(typed), Ok)?;
                vec![Event::Hidden(*self.round.notes.players.insert(number))]
            }
            _ if self.awaits_number() => return Err(Refusal::NotNow),
            (Action::Number(typed), Mode::Reverse) => return Ok(vec![self.check(self.read(typed)?)]),
            (Action::Number(typed), _) => self.pitch(self.read(typed)?)?,
            (Action::Answer(call), Mode::Reverse) => {
                let pitch = Pitch { guess: self.guess.ok_or(Refusal::NotNow)?, call };
                self.play(Move::Pitch(pitch))?;
                vec![Event::Called(pitch, None)]
            }
            (Action::Hint, Mode::Solo | Mode::Duel) => {
                if !self.round.state().hinted {
                    self.play(Move::Hint)?;
                }
                vec![Event::Advised(solver::advise(self.board(), &mut self.dice(self.board())))]
            }
            (Action::Mark(square, mark), Mode::Solo | Mode::Duel) => {
                self.round.notes.notepad.set(square, mark);
                Vec::new()
            }
            _ => return Err(Refusal::NotNow),
        };
        self.save(cabinet);
        self.think();
        Ok(events)
    }

    fn read(&self, typed: &str) -> Result<Number, Refusal> {
        self.variant().read(typed).map_err(|flaw| Refusal::Flaw(flaw, self.variant()))
    }

    fn play(&mut self, next: Move) -> Result<(), Refusal> {
        self.round.play(next).map_err(Refusal::Rules)
    }

    fn pitch(&mut self, guess: Number) -> Result<Vec<Event>, Refusal> {
        let Notes { secret, players, level, assist, .. } = self.round.notes;
        let pitch = Pitch { guess, call: secret.ok_or(Refusal::NotNow)?.call(guess) };
        let ruled_out = self.board().pitches.iter().position(|earlier| assist && !earlier.fits(guess));
        self.play(Move::Pitch(pitch))?;
        let mut events = vec![Event::Called(pitch, ruled_out)];
        if let Some((board, players)) = self.round.state().second_to_play().zip(players) {
            let guess = solver::opponent(board, level, &mut self.dice(board));
            let counter = Pitch { guess, call: players.call(guess) };
            self.play(Move::Pitch(counter))?;
            events.push(Event::Countered(counter));
        }
        Ok(events)
    }

    /// Finds the answer that does not go with the player's number; the one that is still to be given, if none.
    fn check(&self, number: Number) -> Event {
        let wrong = self.board().pitches.iter().enumerate().find(|(_, pitch)| !pitch.fits(number));
        Event::Checked(number, wrong.map(|(inning, pitch)| (inning, number.call(pitch.guess))))
    }

    fn think(&mut self) {
        let playing = self.mode == Mode::Reverse && !self.round.is_over();
        self.guess = playing.then(|| solver::advise(self.board(), &mut self.dice(self.board())).guess);
    }

    fn next_round(&mut self, cabinet: &mut Cabinet) -> Vec<Event> {
        let mut events = Vec::new();
        if let Some(secret) = self.round.notes.secret.filter(|_| !self.awaits_number())
            && self.play(Move::GiveUp).is_ok()
        {
            self.save(cabinet);
            events.push(Event::Shown(secret));
        }
        if !self.is_daily() {
            let choices = self.request.renewed(&Baseball, cabinet);
            (self.round, self.resumed) = (deal(&choices, &self.request, cabinet), false);
            self.keeper.turn_page(&mut cabinet.store);
            self.think();
            events.push(Event::Dealt);
        }
        events
    }

    fn save(&mut self, cabinet: &mut Cabinet) {
        let summary = self.round.outcome().map(|outcome| {
            let result = match outcome {
                _ if self.mode == Mode::Reverse => Verdict::Unranked,
                Outcome::Won => Verdict::Won,
                Outcome::Lost => Verdict::Lost,
                Outcome::Drawn => Verdict::Drawn,
            };
            let (pitches, notes) = (&self.board().pitches, &self.round.notes);
            let trail =
                pitches.iter().map(|pitch| wording::short_call(pitch.call)).collect::<Vec<_>>().join(" ");
            Summary {
                count: pitches.len() as u32,
                label: notes
                    .secret
                    .or(pitches.last().map(|pitch| pitch.guess))
                    .map(String::from)
                    .unwrap_or_default(),
                hinted: self.round.state().hinted,
                daily: notes.daily.clone().map(|edition| Daily { edition, trail }),
                ..cabinet.summary(ID, &options::name(self.mode), result)
            }
        });
        self.keeper.save(&self.round, summary, &mut cabinet.store);
    }
}

/// The same dice for the same inning of a round.
fn dice(luck: u64, board: &Board) -> Dice {
    Dice::seed_from_u64(luck.wrapping_add(board.pitches.len() as u64))
}

fn deal(choices: &Choices, request: &Request, cabinet: &mut Cabinet) -> Round<Innings> {
    let variant = Variant { four_digits: choices.digits == 4, zero: choices.zero };
    let (numbers, daily) = (variant.numbers(), request.daily.map(|edition| edition.to_string()));
    let secret = match &daily {
        Some(edition) => Some(numbers[(text::fingerprint(0, edition) % numbers.len() as u64) as usize]),
        None => numbers.choose(&mut cabinet.dice).copied().filter(|_| choices.mode != Mode::Reverse),
    };
    let luck = cabinet.dice.random();
    let notes =
        Notes { secret, level: choices.level, assist: choices.assist, daily, luck, ..Notes::default() };
    Round::new(Setup { variant, max_guesses: choices.guesses, duel: choices.mode == Mode::Duel }, notes)
}
