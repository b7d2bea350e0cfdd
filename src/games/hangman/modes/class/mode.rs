//! Deals a lesson's words, and takes the teams' guesses and the teacher's orders.

use super::lesson::{Lesson, Order};
use crate::engine::{
    Command, Deal, Failure, Logged, Mode, ModeInfo, Moment, Report, Round, Saved, Stage, View,
};
use crate::games::hangman::lists::deck::Deck;
use crate::games::hangman::options::Options;
use crate::games::hangman::rules::guessing::{self, Guess, Played, Referee, Refusal};
use crate::games::hangman::rules::judgement::Marking;
use crate::games::hangman::rules::{Board, Move, Outcome, teams};
use crate::text;
use crate::text::locale::{class as t, hangman, paused, tr};

const LOG: &str = "hangman.lessons";

pub struct Class {
    options: Options,
    pub deck: Deck,
}

/// The interlude after a lesson, with its winners and its report.
pub struct Finished;

pub enum Action {
    Guess(Guess),
    /// Gives the turn to the next team.
    Pass,
}

impl From<Guess> for Action {
    fn from(guess: Guess) -> Self {
        Self::Guess(guess)
    }
}

/// The latest first.
pub fn past_lessons(saved: Saved) -> Vec<Lesson> {
    saved.log(LOG)
}

impl Mode for Class {
    const INFO: ModeInfo = ModeInfo {
        options: &["list", "clues", "teams", "strict_accents", "class_figure", "misses"],
        is_ranked: false,
        can_undo: true,
        waits: true,
        ..ModeInfo::new("class", hangman::modes::CLASS, hangman::explanations::CLASS)
    };

    type Options = Options;
    type Rules = Board;
    type Series = Lesson;
    type Interlude = Finished;
    type Choice = Order;
    type Action = Action;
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

    fn deal(&mut self, lesson: &mut Lesson, order: Option<Order>, deal: Deal) -> Stage<Self> {
        let mut setup = self.options.setup();
        setup.terms.clues = self.options.clues;
        let mut earlier = past_lessons(deal.saved);
        let remembered = || earlier.first().map_or_else(teams::usual, Lesson::names);
        let names = self.options.teams.clone().unwrap_or_else(remembered);
        earlier.retain(|_| !deal.saved.is_seeded);
        lesson
            .deal(order, &self.deck, setup, names, &earlier, deal)
            .map_or(Stage::Interlude(Finished), Stage::Round)
    }

    fn act(&mut self, round: &mut Round<Board>, action: Action, _: Moment) -> Result<Vec<Played>, Refusal> {
        let mut referee = Referee::honest(round);
        match action {
            // After a miss, the rest of a syllable would be guessed for the next team.
            Action::Guess(Guess::Key(typed)) => referee.letters(round, typed, |played| played.cost == 0),
            Action::Guess(guess) => referee.answer(round, guess, Marking::Class),
            Action::Pass => Ok(vec![referee.play(round, Move::Pass)?]),
        }
    }

    fn report(round: &Round<Board>) -> Report {
        Report {
            missed: round.is_over() && round.outcome() != Some(Outcome::Solved),
            ..guessing::report(round)
        }
    }

    fn describe_paused(_: Option<&Round<Board>>, lesson: &Lesson) -> String {
        let of = lesson.played.len() + lesson.to_come.len();
        let place = tr!(
            paused::LESSON,
            teams = lesson.names().join(", "),
            number = of.min(lesson.played.len() + 1),
            of
        );
        format!("{} · {place}", text::clean(&lesson.list.title))
    }

    fn copy_to_options(&self, round: &Round<Board>, options: &mut Options) {
        options.teams = Some(round.details().teams.clone());
    }

    /// Giving up shows the word, which is then missed.
    fn is_at_stake(_: &Round<Board>) -> bool {
        true
    }

    fn on_first_move(&self, lesson: &mut Lesson, _: &Round<Board>) {
        lesson.begin();
    }

    fn on_round_filed(&self, lesson: &mut Lesson, round: &Round<Board>) {
        lesson.take(round);
    }

    fn is_series_under_way(lesson: &Lesson) -> bool {
        lesson.is_under_way()
    }

    fn stays_in_view(&self, _: &Lesson, _: &Round<Board>) -> bool {
        true
    }

    fn log_entry(lesson: &Lesson) -> Option<Logged<Lesson>> {
        Some(Logged { log: LOG, id: lesson.id, series: lesson.record()? })
    }
}

/// Whether undoing takes back a skip or an early end, and no guess.
pub fn undo_goes_back(view: &View<Class>) -> bool {
    let is_untouched = view.stage.round().is_none_or(|round| round.moves().is_empty() && !round.is_over());
    is_untouched && view.series.can_go_back()
}

/// Sets scores as the teacher has typed them, each with its team's place: `150`, `+50` or `-20`.
pub fn correct_scores(typed: &[(usize, &str)], view: &View<Class>) -> Result<Command<Class>, String> {
    const MOST: i32 = 99_999;
    let scores = view.series.scores(view.stage.round());
    let mut changes = vec![0; scores.len()];
    for &(team, typed) in typed {
        let now = scores[team].min(MOST as u32) as i32;
        let number: Option<i32> = typed.parse().ok();
        let score = number
            .map(|number| if typed.starts_with(['+', '-']) { now.saturating_add(number) } else { number });
        changes[team] =
            score.filter(|score| (0..=MOST).contains(score)).ok_or_else(|| tr!(t::BAD_SCORE))? - now;
    }
    Ok(Command::EditSeries(Box::new(move |lesson: &mut Lesson| lesson.correct(&changes))))
}

pub fn help() -> String {
    format!("{}\n{}", t::HELP, hangman::HELP)
}
