//! Deals a run's words, with a choice of charms after every third.

use std::sync::Arc;

use super::charm::Charm;
use super::ladder::Ladder;
use super::progress::Progress;
use crate::engine::{
    Deal, Failure, MenuSummary, Mode, ModeInfo, Moment, Report, Round, Saved, Score, Stage, View,
};
use crate::games::hangman::lists::deck::Deck;
use crate::games::hangman::options::Options;
use crate::games::hangman::rules::guessing::{self, Guess, Played, Refusal};
use crate::games::hangman::rules::{Board, Outcome};
use crate::text::locale::{hangman, paused, run as t, scores, tr};
use crate::text::thousands;
use crate::words::{List, builtin};

pub struct Run {
    pub deck: Deck,
    pub ladder: Ladder,
    /// Whether it draws on all of a language's built-in lists. Only such a run counts for the high scores.
    pub is_on_whole_language: bool,
}

/// The interlude in which one of the charms on offer is chosen.
pub struct Choosing;

/// `None` keeps the charms that the player has.
pub struct Take(pub Option<Charm>);

impl Mode for Run {
    const INFO: ModeInfo = ModeInfo {
        options: &["list", "strict_accents", "figure"],
        waits: true,
        give_up_question: Some(scores::ASK_GIVE_UP),
        ..ModeInfo::new("run", hangman::modes::RUN, hangman::explanations::RUN)
    };

    type Options = Options;
    type Rules = Board;
    type Series = Progress;
    type Interlude = Choosing;
    type Choice = Take;
    type Action = Guess;
    type Event = Played;
    type Refusal = Refusal;

    fn new(options: &Options) -> Result<Self, Failure> {
        let language = builtin::language_of(&options.list.name).filter(|_| options.list.is_everyday());
        let deck = match language {
            Some(language) => Deck::new(
                Arc::new(List::of_words(builtin::whole_language(language))),
                &options.list,
                options.strict_accents,
            ),
            None => options.open_deck()?,
        };
        Ok(Self { ladder: Ladder::of(&deck), deck, is_on_whole_language: language.is_some() })
    }

    fn set_options(&mut self, options: &Options) -> Result<(), Failure> {
        if !self.deck.is_current(&options.list, options.strict_accents) {
            *self = Self::new(options)?;
        }
        Ok(())
    }

    fn deal(&mut self, progress: &mut Progress, choice: Option<Take>, deal: Deal) -> Stage<Self> {
        if let Some(Take(charm)) = choice {
            progress.choose(charm);
        }
        progress.go_on(&self.deck, &self.ladder, self.is_on_whole_language, deal.dice);
        progress.deal(&self.deck, &self.ladder).map_or(Stage::Interlude(Choosing), Stage::Round)
    }

    fn act(&mut self, round: &mut Round<Board>, guess: Guess, _: Moment) -> Result<Vec<Played>, Refusal> {
        guessing::answer(round, guess)
    }

    fn report(round: &Round<Board>) -> Report {
        guessing::report(round)
    }

    fn describe_paused(round: Option<&Round<Board>>, progress: &Progress) -> String {
        let state = tr!(
            paused::HANGMAN_RUN,
            number = progress.solved.len() + 1,
            score = thousands(progress.score as usize)
        );
        match round.map_or(&progress.list_title, |round| &round.details().list.title).as_str() {
            "" => state,
            title => format!("{title} · {state}"),
        }
    }

    fn on_menu(options: &Options, _: Saved) -> MenuSummary {
        let is_ranked = options.list.is_everyday();
        let explanation =
            if is_ranked { Self::INFO.explanation } else { hangman::explanations::RUN_ON_A_LIST };
        MenuSummary { explanation, progress: None, shows_high_scores: is_ranked }
    }

    fn on_round_filed(&self, progress: &mut Progress, round: &Round<Board>) {
        progress.take(round);
    }

    fn is_series_under_way(progress: &Progress) -> bool {
        progress.is_under_way()
    }

    fn final_score(progress: &Progress) -> Option<Score> {
        progress.final_score()
    }
}

pub fn whereabouts(view: &View<Run>) -> String {
    let is_solved = view.stage.round().is_some_and(|round| round.outcome() == Some(Outcome::Solved));
    let place = tr!(t::PLACE, number = view.series.solved.len() + usize::from(!is_solved));
    if view.mode.is_on_whole_language {
        format!("{} · {place}", Run::INFO.name)
    } else {
        format!("{} · {} · {place}", Run::INFO.name, view.mode.deck.name.title)
    }
}

pub fn help() -> String {
    format!("{}\n{}", t::HELP, hangman::HELP)
}
