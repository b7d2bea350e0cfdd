//! Deals a run's words, with a crossroads between them.

use std::sync::Arc;

use super::charm::Charm;
use super::ladder::Ladder;
use super::progress::Progress;
use crate::engine::{
    Deal, Failure, MenuSummary, Mode, ModeInfo, Moment, Report, Round, Saved, Score, Stage, View,
};
use crate::games::hangman::lists::deck::Deck;
use crate::games::hangman::options::Options;
use crate::games::hangman::rules::Board;
use crate::games::hangman::rules::family::Family;
use crate::games::hangman::rules::guessing::{self, Guess, Played, Referee, Refusal};
use crate::games::hangman::rules::judgement::Marking;
use crate::run::{self, Crossroads, Pick, Standing};
use crate::text::locale::{hangman, paused, run as t, scores, tr};
use crate::text::thousands;
use crate::words::{List, builtin};

pub struct Run {
    pub deck: Deck,
    pub ladder: Ladder,
    /// Whether it draws on all of a language's built-in lists. Only such a run counts for the high scores.
    pub is_on_whole_language: bool,
}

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
    type Interlude = Crossroads;
    type Choice = Pick;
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

    fn deal(&mut self, progress: &mut Progress, pick: Option<Pick>, deal: Deal) -> Stage<Self> {
        let is_ranked = self.is_on_whole_language;
        let levels_won =
            if deal.saved.is_seeded || !is_ranked { 0 } else { deal.saved.high_scores("hangman").levels_won };
        let mut begin = || Progress::new(&self.deck, is_ranked, levels_won, deal.dice);
        match pick {
            Some(pick) => progress.choose(pick),
            None if progress.journey.is_under_way() => {}
            None => *progress = begin(),
        }
        let mut round = progress.deal(&self.deck, &self.ladder);
        // A list that has been edited may have no word left.
        if !progress.journey.has_rounds_left() {
            *progress = begin();
            round = progress.deal(&self.deck, &self.ladder);
        }
        round.map_or(Stage::Interlude(Crossroads), Stage::Round)
    }

    fn act(&mut self, round: &mut Round<Board>, guess: Guess, _: Moment) -> Result<Vec<Played>, Refusal> {
        answer(round, guess)
    }

    fn report(round: &Round<Board>) -> Report {
        guessing::report(round)
    }

    fn describe_paused(round: Option<&Round<Board>>, progress: &Progress) -> String {
        let state = tr!(
            paused::HANGMAN_RUN,
            number = progress.journey.done.len() + 1,
            score = thousands(progress.journey.score as usize)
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
        progress.journey.is_under_way()
    }

    fn final_score(progress: &Progress) -> Option<Score> {
        progress.journey.final_score(progress.is_ranked)
    }
}

/// For whichever of its disguises the word may still be, if it has any.
pub fn answer(round: &mut Round<Board>, guess: Guess) -> Result<Vec<Played>, Refusal> {
    let details = round.details();
    let disguises = details.disguises.iter().map(String::as_str);
    let family = Family::gather(details.puzzle(), disguises, &details.alphabet, round.moves());
    Referee { family }.answer(round, guess, Marking::Game)
}

pub fn standing<'a>(view: &View<'a, Run>) -> Standing<'a, Charm> {
    let progress = view.series;
    Standing {
        journey: &progress.journey,
        is_over: view.stage.is_over(),
        health: progress.hearts_left().into(),
        times: progress.times(),
        acting: view.stage.round().map(|round| progress.acting(round)).unwrap_or_default(),
        is_ranked: progress.is_ranked && !view.saved.is_seeded,
    }
}

pub fn whereabouts(view: &View<Run>) -> String {
    let place = run::whereabouts(&view.series.journey, view.stage.is_over());
    if view.mode.is_on_whole_language {
        format!("{} · {place}", Run::INFO.name)
    } else {
        format!("{} · {} · {place}", Run::INFO.name, view.mode.deck.name.title)
    }
}

pub fn help(view: &View<Run>) -> String {
    format!("{}\n{}\n{}", run::help(&view.series.journey), t::hangman::HELP, hangman::HELP)
}
