//! Deals the next word of the walk through a list, or the word of the day, or a friend's.

use std::convert::Infallible;

use super::daily;
use super::walk::Walk;
use crate::engine::{Challenge, Deal, Failure, Mode, ModeInfo, Moment, Report, Round, Stage, View};
use crate::games::hangman::lists::deck::Deck;
use crate::games::hangman::options::Options;
use crate::games::hangman::rules::Board;
use crate::games::hangman::rules::Clues;
use crate::games::hangman::rules::alphabet::Alphabet;
use crate::games::hangman::rules::dealing::round_of;
use crate::games::hangman::rules::details::{Details, ListName, Place};
use crate::games::hangman::rules::guessing::{self, Guess, Played, Refusal};
use crate::games::hangman::view::wording;
use crate::text::locale::hangman as t;
use crate::words::Word;

pub struct Classic {
    options: Options,
    pub deck: Deck,
    /// The word that this window had last.
    last_word: String,
}

/// The missed words are played again.
pub struct Practise;

impl Classic {
    /// A round's place in this list, if it is from this one.
    fn place_of(&self, round: &Round<Board>) -> Option<Place> {
        round.details().place.filter(|_| self.deck.has_dealt(round.details()))
    }

    /// The length of the list, if this round has ended the walk through it.
    pub fn has_ended_list(&self, round: &Round<Board>) -> Option<usize> {
        let place = self.place_of(round).filter(|place| !place.practice && place.number == place.of)?;
        if round.is_over() { Some(place.of) } else { None }
    }
}

impl Mode for Classic {
    const INFO: ModeInfo = ModeInfo {
        options: &["list", "clues", "strict_accents", "figure", "misses"],
        gave_up: t::GAVE_UP,
        ..ModeInfo::new("classic", t::modes::CLASSIC, t::explanations::CLASSIC)
    };

    type Options = Options;
    type Rules = Board;
    type Series = Walk;
    type Interlude = Infallible;
    type Choice = Practise;
    type Action = Guess;
    type Event = Played;
    type Refusal = Refusal;

    fn new(options: &Options) -> Result<Self, Failure> {
        Ok(Self { options: options.clone(), deck: options.open_deck()?, last_word: String::new() })
    }

    fn set_options(&mut self, options: &Options) -> Result<(), Failure> {
        self.options = options.clone();
        options.refresh_deck(&mut self.deck);
        Ok(())
    }

    fn deal(&mut self, walk: &mut Walk, choice: Option<Practise>, deal: Deal) -> Stage<Self> {
        let mut setup = self.options.setup();
        if let Some(edition) = deal.daily {
            setup.terms.clues = Clues::Asked;
            let details = Details { list: ListName::default(), ..self.deck.details() };
            return Stage::Round(round_of(&daily::word_of_the_day(edition), setup, details));
        } else if let Some(Challenge { secret, clue, .. }) = deal.challenge {
            let details =
                Details { alphabet: Alphabet::used_in([secret.as_str()], false), ..Details::default() };
            return Stage::Round(round_of(&Word::new(secret, clue), setup, details));
        }
        if choice.is_some() {
            walk.practise();
        }
        setup.terms.clues = self.options.clues;
        let dealt = walk.deal(&self.deck, &self.last_word, deal.window, deal.dice);
        Stage::Round(round_of(dealt.word, setup, Details { place: Some(dealt.place), ..self.deck.details() }))
    }

    fn on_round_loaded(&mut self, round: &Round<Board>, _: Moment) {
        self.last_word.clone_from(&round.details().word);
    }

    fn act(&mut self, round: &mut Round<Board>, guess: Guess, _: Moment) -> Result<Vec<Played>, Refusal> {
        guessing::answer(round, guess)
    }

    fn report(round: &Round<Board>) -> Report {
        guessing::report(round)
    }

    fn describe_paused(round: Option<&Round<Board>>, _: &Walk) -> String {
        round.map(wording::guesses_so_far).unwrap_or_default()
    }

    fn shared_series_name(&self) -> Option<String> {
        Some(format!("hangman.walk.{}", self.deck.name.lasting))
    }

    fn on_first_move(&self, walk: &mut Walk, round: &Round<Board>) {
        if let Some(place) = self.place_of(round) {
            walk.begin(&round.details().word, place);
        }
    }

    fn on_round_filed(&self, walk: &mut Walk, round: &Round<Board>) {
        if let Some(place) = self.place_of(round).filter(|_| round.is_over()) {
            walk.finish(round, place);
        }
    }

    /// A list of one word has no result besides its round's.
    fn stays_in_view(&self, _: &Walk, round: &Round<Board>) -> bool {
        self.has_ended_list(round).is_some_and(|length| length > 1)
    }
}

pub fn whereabouts(view: &View<Classic>) -> String {
    view.occasion.map_or_else(|| wording::whereabouts(view.round()), |occasion| occasion.to_string())
}

pub fn help() -> String {
    format!("{}\n{}", t::HELP, t::HELP_CLASSIC)
}
