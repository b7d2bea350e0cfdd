//! Deals the words that are due, takes the answers, and grades them.

use std::sync::Arc;

use super::card::{self, Grade};
use super::course::{Course, Learning, Progress};
use super::wording;
use crate::calendar::Day;
use crate::engine::{
    Card, CardKey, CardState, Deal, Failure, Job, MenuSummary, Mode, ModeInfo, Moment, Report, Round, Saved,
    Stage, View,
};
use crate::games::hangman::lists::cards::DeckCards;
use crate::games::hangman::lists::deck::Deck;
use crate::games::hangman::options::Options;
use crate::games::hangman::rules::dealing::round_of;
use crate::games::hangman::rules::details::Details;
use crate::games::hangman::rules::guessing::{self, Guess, Played, Referee, Refusal};
use crate::games::hangman::rules::judgement::Marking;
use crate::games::hangman::rules::{Board, Outcome};
use crate::games::hangman::view;
use crate::text::locale::{hangman, learn as t, tr};

const SHARED_AS: &str = "hangman.learning";

pub struct Learn {
    options: Options,
    pub deck: Deck,
}

/// The interlude when nothing is left for today.
pub struct DayDone;

/// More words on top of the day's work.
pub struct More;

impl Learn {
    fn cards(&self, saved: Saved) -> Arc<DeckCards> {
        self.options.list.cards_loader(saved)(&self.deck.list)
    }

    pub fn progress(&self, learning: &Learning, saved: Saved) -> Progress {
        learning.progress(&Course::new(&self.cards(saved), self.options.new_per_day, saved))
    }

    /// The key of a round's word, and its card as it is now.
    pub fn card_of(&self, round: &Round<Board>, saved: Saved) -> Option<(CardKey, CardState)> {
        let key = CardKey::new(&round.details().word, round.details().study?.is_flipped);
        let state = self.cards(saved).look_up(&key, saved);
        Some((key, state))
    }
}

impl Mode for Learn {
    const INFO: ModeInfo = ModeInfo {
        options: &["list", "new_per_day", "strict_accents", "figure", "misses"],
        ..ModeInfo::new("learn", hangman::modes::LEARN, hangman::explanations::LEARN)
    };

    type Options = Options;
    type Rules = Board;
    type Series = Learning;
    type Interlude = DayDone;
    type Choice = More;
    type Action = Guess;
    type Event = Played;
    type Refusal = Refusal;

    fn new(options: &Options) -> Result<Self, Failure> {
        Ok(Self { options: options.clone(), deck: options.open_deck()? })
    }

    fn set_options(&mut self, options: &Options) -> Result<(), Failure> {
        self.options = options.clone();
        options.refresh_deck(&mut self.deck);
        Ok(())
    }

    fn deal(&mut self, learning: &mut Learning, choice: Option<More>, deal: Deal) -> Stage<Self> {
        let cards = self.cards(deal.saved);
        let course = Course::new(&cards, self.options.new_per_day, deal.saved);
        if choice.is_some() {
            learning.add_extra(&course);
        }
        let Some(word) = learning.next_word(&course) else { return Stage::Interlude(DayDone) };
        Stage::Round(round_of(
            word,
            self.options.setup(),
            Details { study: Some(course.study), ..self.deck.details() },
        ))
    }

    fn act(
        &mut self,
        round: &mut Round<Board>,
        guess: Guess,
        moment: Moment,
    ) -> Result<Vec<Played>, Refusal> {
        let played = Referee::honest(round).answer(round, guess, Marking::Learn(&self.deck.list.words))?;
        if let Some(study) = &mut round.details_mut().study {
            study.day = Day::of(moment.clock);
        }
        Ok(played)
    }

    fn report(round: &Round<Board>) -> Report {
        guessing::report(round)
    }

    fn describe_paused(round: Option<&Round<Board>>, _: &Learning) -> String {
        round.map(view::wording::guesses_so_far).unwrap_or_default()
    }

    fn on_menu(options: &Options, saved: Saved) -> MenuSummary {
        let progress = options.list.cards_at_hand().map(|cards| {
            let learning: Learning = saved.series(SHARED_AS);
            wording::status(&learning.progress(&Course::new(&cards, options.new_per_day, saved)))
        });
        MenuSummary { progress, ..MenuSummary::of(&Self::INFO) }
    }

    fn preload(options: &Options, saved: Saved) -> Option<Job<()>> {
        let (load_list, load_cards) = (options.list.loader(), options.list.cards_loader(saved));
        Some(Job::start(move || {
            if let Ok(list) = load_list() {
                load_cards(&list);
            }
        }))
    }

    fn shared_series_name(&self) -> Option<String> {
        Some(SHARED_AS.into())
    }

    fn on_round_filed(&self, learning: &mut Learning, round: &Round<Board>) {
        if round.is_over() {
            learning.take(round);
        }
    }

    fn grade(&self, round: &Round<Board>, saved: Saved) -> Option<(CardKey, Card)> {
        let study = round.details().study.filter(|_| round.is_over())?;
        let (key, before) = match self.card_of(round, saved)? {
            (key, CardState::New) => (key, None),
            (key, CardState::Met(card)) => (key, Some(card)),
            (_, CardState::Unreadable) => return None,
        };
        Some((key, card::after(before, Grade::of(round), study.day)?))
    }

    /// Whoever is learning has to see the word beside its clue.
    fn stays_in_view(&self, _: &Learning, _: &Round<Board>) -> bool {
        true
    }
}

/// When the word of a round that has ended comes again.
pub fn verdict(view: &View<Learn>) -> Option<String> {
    let round = view.stage.round().filter(|round| round.is_over())?;
    let (_, CardState::Met(card)) = view.mode.card_of(round, view.saved)? else { return None };
    Some(match (Grade::of(round), card.due.since(card.seen)) {
        (Grade::Again, _) if round.outcome() == Some(Outcome::Solved) => tr!(t::CLOSE),
        (Grade::Again, _) => tr!(t::AGAIN_SOON),
        (_, 1) => tr!(t::BACK_TOMORROW),
        (_, days) => tr!(t::BACK_LATER, days),
    })
}

pub fn lacks_clues(view: &View<Learn>) -> Option<String> {
    if view.mode.deck.list.words.iter().all(|word| word.clue.is_empty()) {
        Some(tr!(t::NO_CLUES))
    } else {
        None
    }
}

pub fn help() -> String {
    format!("{}\n{}", t::HELP, hangman::HELP)
}
