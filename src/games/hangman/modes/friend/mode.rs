//! Waits for a friend's word, deals it, and keeps the tally.

use serde::{Deserialize, Serialize};

use crate::engine::{Deal, Failure, Mode, ModeInfo, Moment, Report, Round, Stage};
use crate::games::hangman::options::Options;
use crate::games::hangman::rules::alphabet::Alphabet;
use crate::games::hangman::rules::dealing::round_of;
use crate::games::hangman::rules::details::Details;
use crate::games::hangman::rules::guessing::{self, Guess, Played, Refusal};
use crate::games::hangman::rules::{Board, Outcome};
use crate::text::locale::{hangman as t, tr};
use crate::words::Word;

pub struct Friend {
    options: Options,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Tally {
    score: [u16; 2],
    second_sets: bool,
}

impl Tally {
    /// The number of the player who hides the word.
    pub fn setter(self) -> usize {
        if self.second_sets { 2 } else { 1 }
    }

    pub fn guesser(self) -> usize {
        3 - self.setter()
    }

    pub fn in_words(self) -> String {
        tr!(t::SCORE, first = self.score[0], second = self.score[1])
    }
}

/// The interlude in which a word is hidden.
pub struct Hiding;

pub enum Choice {
    Hide(Word),
    NewTally,
}

impl Mode for Friend {
    const INFO: ModeInfo = ModeInfo {
        options: &["strict_accents", "figure", "misses"],
        is_ranked: false,
        saves_unplayed: true,
        gave_up: t::FRIEND_GAVE_UP,
        ..ModeInfo::new("friend", t::modes::FRIEND, t::explanations::FRIEND)
    };

    type Options = Options;
    type Rules = Board;
    type Series = Tally;
    type Interlude = Hiding;
    type Choice = Choice;
    type Action = Guess;
    type Event = Played;
    type Refusal = Refusal;

    fn new(options: &Options) -> Result<Self, Failure> {
        Ok(Self { options: options.clone() })
    }

    fn deal(&mut self, tally: &mut Tally, choice: Option<Choice>, _: Deal) -> Stage<Self> {
        match choice {
            Some(Choice::Hide(word)) => {
                let alphabet = Alphabet::used_in([], self.options.strict_accents);
                return Stage::Round(round_of(
                    &word,
                    self.options.setup(),
                    Details { alphabet, ..Details::default() },
                ));
            }
            Some(Choice::NewTally) => *tally = Tally::default(),
            None => {}
        }
        Stage::Interlude(Hiding)
    }

    fn act(&mut self, round: &mut Round<Board>, guess: Guess, _: Moment) -> Result<Vec<Played>, Refusal> {
        guessing::answer(round, guess)
    }

    fn report(round: &Round<Board>) -> Report {
        guessing::report(round)
    }

    fn describe_paused(_: Option<&Round<Board>>, tally: &Tally) -> String {
        tally.in_words()
    }

    /// Giving up gives the other player the point.
    fn is_at_stake(_: &Round<Board>) -> bool {
        true
    }

    fn on_round_filed(&self, tally: &mut Tally, round: &Round<Board>) {
        if round.is_over() {
            let winner =
                if round.outcome() == Some(Outcome::Solved) { tally.guesser() } else { tally.setter() };
            tally.score[winner - 1] = tally.score[winner - 1].saturating_add(1);
            tally.second_sets = !tally.second_sets;
        }
    }

    fn is_series_under_way(tally: &Tally) -> bool {
        tally.score != [0, 0]
    }
}

pub fn opening(tally: Tally) -> String {
    tr!(t::FRIEND_GUESSES, player = tally.guesser())
}

pub fn help() -> String {
    format!("{}\n{}", t::HELP, t::HELP_FRIEND)
}
