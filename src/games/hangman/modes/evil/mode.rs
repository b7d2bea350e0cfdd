//! Deals a word for its shape, and answers for all the words of that shape.

use std::collections::HashSet;
use std::convert::Infallible;

use rand::seq::IndexedRandom;

use crate::engine::{Deal, Failure, Mode, ModeInfo, Moment, Report, Round, Stage, View};
use crate::games::hangman::lists::deck::Deck;
use crate::games::hangman::options::Options;
use crate::games::hangman::rules::Board;
use crate::games::hangman::rules::dealing::round_of;
use crate::games::hangman::rules::family::Family;
use crate::games::hangman::rules::guessing::{self, Guess, Played, Referee, Refusal};
use crate::games::hangman::rules::judgement::Marking;
use crate::games::hangman::rules::puzzle::Puzzle;
use crate::games::hangman::view::wording;
use crate::text::locale::{hangman as t, tr};
use crate::text::thousands;
use crate::words::Word;

pub struct Evil {
    options: Options,
    pub deck: Deck,
    referee: Referee,
    /// The words that rounds have ended on. None is used again until all have been.
    spent: HashSet<String>,
}

impl Evil {
    fn unspent(&self) -> impl Iterator<Item = &str> {
        self.deck.list.words.iter().map(|word| word.text.as_str()).filter(|&word| !self.spent.contains(word))
    }
}

impl Mode for Evil {
    const INFO: ModeInfo = ModeInfo {
        options: &["list", "strict_accents", "figure", "misses"],
        gave_up: t::GAVE_UP,
        ..ModeInfo::new("evil", t::modes::EVIL, t::explanations::EVIL)
    };

    type Options = Options;
    type Rules = Board;
    type Series = ();
    type Interlude = Infallible;
    type Choice = Infallible;
    type Action = Guess;
    type Event = Played;
    type Refusal = Refusal;

    fn new(options: &Options) -> Result<Self, Failure> {
        let referee = Referee { family: Family::of_one(Puzzle::default()) };
        Ok(Self { options: options.clone(), deck: options.open_deck()?, referee, spent: HashSet::new() })
    }

    fn set_options(&mut self, options: &Options) -> Result<(), Failure> {
        self.options = options.clone();
        if options.refresh_deck(&mut self.deck) {
            self.spent.clear();
        }
        Ok(())
    }

    fn deal(&mut self, (): &mut (), _: Option<Infallible>, deal: Deal) -> Stage<Self> {
        self.spent.insert(self.referee.family.word().text.clone());
        if self.unspent().next().is_none() {
            self.spent.clear();
        }
        let words: Vec<_> = self.unspent().collect();
        let word = Word::new(words.choose(deal.dice).copied().unwrap_or_default(), "");
        Stage::Round(round_of(&word, self.options.setup(), self.deck.details()))
    }

    fn on_round_loaded(&mut self, round: &Round<Board>, _: Moment) {
        let details = round.details();
        // A round that is resumed under another list must not end on a word of that one.
        let is_own = self.deck.has_dealt(details);
        let others = self.unspent().filter(|_| is_own);
        self.referee.family = Family::gather(details.puzzle(), others, &details.alphabet, round.moves());
    }

    fn act(&mut self, round: &mut Round<Board>, guess: Guess, _: Moment) -> Result<Vec<Played>, Refusal> {
        self.referee.answer(round, guess, Marking::Game)
    }

    fn report(round: &Round<Board>) -> Report {
        guessing::report(round)
    }

    fn describe_paused(round: Option<&Round<Board>>, _: &()) -> String {
        round.map(wording::guesses_so_far).unwrap_or_default()
    }
}

pub fn whereabouts(round: &Round<Board>) -> String {
    format!("{} · {}", round.details().list.title, t::modes::EVIL)
}

/// Once the round is over, the computer says how many words it still had.
pub fn confession(view: &View<Evil>) -> Option<String> {
    if !view.round().is_over() {
        return None;
    }
    Some(match view.mode.referee.family.size() {
        1 => tr!(t::CORNERED),
        count => tr!(t::OWNS_UP, count = thousands(count)),
    })
}

pub fn help() -> String {
    format!("{}\n{}", t::HELP, t::HELP_EVIL)
}
