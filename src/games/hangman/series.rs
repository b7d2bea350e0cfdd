//! What joins hangman's rounds: the walk through a list, a run, a learner's cards, a lesson, or two friends' tally.

use serde::{Deserialize, Serialize};

use super::class::lesson::{self, Lesson, Order};
use super::learn::series::{self as learning, Learning};
use super::rules::{Board, Outcome};
use super::run::charm::Charm;
use super::run::series::Run;
use super::walk::Walk;
use crate::engine::{self, Kept, Logged, Round, Score};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Series {
    /// Evil rounds and the daily stand alone.
    #[default]
    Single,
    Walk(Walk),
    Friends(Friends),
    Run(Run),
    Learn(Learning),
    Class(Lesson),
}

pub enum Choice {
    Practise,
    NewTally,
    /// More to learn, when the day is done.
    More,
    Class(Order),
    /// `None` keeps those that the player has.
    Charm(Option<Charm>),
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Friends {
    pub score: [u16; 2],
    second_sets: bool,
}

impl Friends {
    /// The number of the player who hides the word.
    pub fn setter(self) -> usize {
        if self.second_sets { 2 } else { 1 }
    }

    pub fn guesser(self) -> usize {
        3 - self.setter()
    }

    fn finish(&mut self, was_found: bool) {
        let winner = if was_found { self.guesser() } else { self.setter() };
        self.score[winner - 1] = self.score[winner - 1].saturating_add(1);
        self.second_sets = !self.second_sets;
    }
}

/// How a pass through a list went.
#[derive(Clone, Copy)]
pub struct ListResult {
    pub found: usize,
    pub of: usize,
}

/// The latest first.
pub fn past_lessons(kept: Kept) -> Vec<Lesson> {
    kept.log::<Series>(lesson::LOG).iter().filter_map(Series::lesson).cloned().collect()
}

impl Series {
    pub fn lesson(&self) -> Option<&Lesson> {
        if let Self::Class(lesson) = self { Some(lesson) } else { None }
    }
    pub fn friends(&self) -> Option<Friends> {
        if let Self::Friends(friends) = self { Some(*friends) } else { None }
    }

    pub fn run(&self) -> Option<&Run> {
        if let Self::Run(run) = self { Some(run) } else { None }
    }

    pub fn learning(&self) -> Option<&Learning> {
        if let Self::Learn(learning) = self { Some(learning) } else { None }
    }

    /// How many words could be practised.
    pub fn missed(&self) -> usize {
        if let Self::Walk(walk) = self { walk.missed.len() } else { 0 }
    }

    /// `Some` once the list's last round has ended.
    pub fn list_result(&self, round: &Round<Board>) -> Option<ListResult> {
        let Self::Walk(walk) = self else { return None };
        let place = walk.place_of(round.aside())?;
        if round.is_over() && !place.practice && place.number == place.of {
            Some(ListResult { found: walk.found, of: place.of })
        } else {
            None
        }
    }
}

impl engine::Series<Board> for Series {
    type Choice = Choice;

    fn begin(&mut self, round: &Round<Board>) {
        match self {
            Self::Walk(walk) => walk.begin(round.aside()),
            Self::Class(lesson) => lesson.begin(),
            _ => {}
        }
    }

    fn logged(&self) -> Option<Logged<Self>> {
        let record = self.lesson()?.record()?;
        Some(Logged { log: lesson::LOG, id: record.id, series: Self::Class(record) })
    }

    fn take(&mut self, round: &Round<Board>) {
        let was_found = round.outcome() == Some(Outcome::Solved);
        match self {
            Self::Run(run) => run.take(round),
            Self::Class(lesson) => lesson.take(round),
            _ if !round.is_over() => {}
            Self::Single => {}
            Self::Learn(learning) => learning.take(round),
            Self::Walk(walk) => walk.finish(round),
            Self::Friends(friends) => friends.finish(was_found),
        }
    }

    fn choose(&mut self, choice: Choice) {
        match (self, choice) {
            (Self::Walk(walk), Choice::Practise) => walk.practise(),
            (Self::Friends(friends), Choice::NewTally) => *friends = Friends::default(),
            (Self::Learn(learning), Choice::More) => learning.ask_for_more(),
            (Self::Class(lesson), Choice::Class(order)) => lesson.obey(order),
            (Self::Run(run), Choice::Charm(charm)) => run.choose(charm),
            _ => {}
        }
    }

    fn final_score(&self) -> Option<Score> {
        self.run()?.final_score()
    }

    fn shared_as(&self) -> Option<String> {
        match self {
            Self::Walk(walk) => Some(format!("hangman.walk.{}", walk.list)),
            Self::Learn(_) => Some(learning::SHARED_AS.into()),
            _ => None,
        }
    }

    fn is_under_way(&self) -> bool {
        self.friends().is_some_and(|friends| friends.score != [0, 0])
            || self.run().is_some_and(Run::is_under_way)
            || self.lesson().is_some_and(Lesson::is_under_way)
    }

    fn ends_with(&self, round: &Round<Board>) -> bool {
        match self {
            // A list of one word has no result besides its round's.
            Self::Walk(_) => self.list_result(round).is_some_and(|result| result.of > 1),
            // Whoever is learning has to see the word beside its clue.
            Self::Learn(_) | Self::Class(_) => true,
            _ => self.final_score().is_some(),
        }
    }
}
