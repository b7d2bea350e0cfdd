//! Deals the words that are due, takes the answers, and grades them.

use std::fmt;
use std::sync::Arc;

use foldhash::HashSet;

use super::card;
use super::course::{Course, Learning, Progress};
use super::grade::{self, Grade};
use super::wording;
use crate::calendar::Day;
use crate::engine::{
    Card, CardChange, CardKey, Deal, Failure, Grading, Job, MenuSummary, Mode, ModeInfo, Moment, Report,
    Round, Saved, Stage, View,
};
use crate::games::hangman::lists::cards::DeckCards;
use crate::games::hangman::lists::deck::Deck;
use crate::games::hangman::options::Options;
use crate::games::hangman::rules::Board;
use crate::games::hangman::rules::dealing::round_of;
use crate::games::hangman::rules::details::{Details, Study};
use crate::games::hangman::rules::guessing::{self, Guess, Played, Referee};
use crate::games::hangman::rules::judgement::Marking;
use crate::games::hangman::view;
use crate::text::locale::{Text, games, hangman, learn as t};
use crate::words::Word;

const SHARED_AS: &str = "hangman.learning";
/// So many new words are shown together. One alone would be copied, and not recalled.
const SHOWN_TOGETHER: usize = 5;

pub struct Learn {
    options: Options,
    pub deck: Deck,
    /// The new words that this window has shown.
    introduced: HashSet<CardKey>,
    /// Those to show before the round that has just been dealt.
    pub to_introduce: Vec<Word>,
    /// The card that was marked just before this round, as it was until then.
    before_mark: Option<CardChange>,
}

/// The interlude when nothing is left for today.
pub struct DayDone;

#[derive(Clone, Copy)]
pub enum Mark {
    Known,
    Suspended,
}

pub enum Choice {
    /// More words on top of the day's work.
    More,
    Mark(CardKey, Mark),
    Unmark,
    /// Brings back all of the list's suspended words.
    Unsuspend,
}

pub enum Action {
    Guess(Guess),
    /// Takes back the last move. Once the round is over the word has been seen, so it takes back all of them.
    TakeBack,
    /// Makes a round that has ended Good.
    Typo,
}

impl From<Guess> for Action {
    fn from(guess: Guess) -> Self {
        Self::Guess(guess)
    }
}

pub enum Refusal {
    Guess(guessing::Refusal),
    Other(Text),
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Guess(refusal) => refusal.fmt(formatter),
            Self::Other(reason) => reason.fmt(formatter),
        }
    }
}

pub fn key_of(round: &Round<Board>) -> Option<CardKey> {
    let Details { word, clue, study, .. } = round.details();
    let study = study.as_ref()?;
    Some(CardKey::new(word, study.meaning.as_ref().unwrap_or(clue), study.is_flipped))
}

impl Learn {
    fn cards(&self, saved: Saved) -> Arc<DeckCards> {
        self.options.list.cards_loader(saved)(&self.deck.list)
    }

    pub fn progress(&self, learning: &Learning, saved: Saved) -> Progress {
        learning.progress(&Course::new(&self.cards(saved), self.options.new_per_day, saved))
    }

    pub fn can_unmark(&self) -> bool {
        self.before_mark.is_some()
    }

    /// A word's card as it is now. `None` if it cannot be read.
    pub fn card(&self, key: &CardKey, saved: Saved) -> Option<Card> {
        if let Some(&card) = saved.recent_cards().get(key) {
            return Some(card);
        }
        let cards = self.cards(saved);
        if let Some(place) = cards.place_of(key) {
            return Course::new(&cards, 0, saved).card(place);
        }
        // The round was resumed from another list.
        let mut found = None;
        saved.reader().each_card([(0, key.word.clone())].into_iter(), key.is_flipped, |_, other, card| {
            if other == *key || (other.meaning == CardKey::ANY_MEANING && found.is_none()) {
                found = Some(card);
            }
        })?;
        found.unwrap_or(Some(Card::default()))
    }

    /// The cards that a choice changes.
    fn obey(
        &mut self,
        choice: Choice,
        learning: &mut Learning,
        course: &Course,
        saved: Saved,
    ) -> Vec<CardChange> {
        let before_mark = self.before_mark.take();
        match choice {
            Choice::More => learning.add_extra(course),
            Choice::Mark(key, mark) if let Some(before) = self.card(&key, saved) => {
                let after = match mark {
                    Mark::Known => {
                        Card { memory: Some(card::known(&key, before.memory, course.today)), ..before }
                    }
                    Mark::Suspended => Card { is_suspended: true, ..before },
                };
                learning.take(&key);
                self.before_mark = Some(course.deck.change(key.clone(), before));
                return vec![course.deck.change(key, after)];
            }
            Choice::Mark(..) => {}
            Choice::Unmark => return Vec::from_iter(before_mark),
            Choice::Unsuspend => {
                let suspended = course.cards().filter(|(_, card)| card.is_suspended);
                let freed = |(place, card)| {
                    course.deck.change(course.deck.key(place), Card { is_suspended: false, ..card })
                };
                return suspended.map(freed).collect();
            }
        }
        Vec::new()
    }

    /// A new word comes with the next few. One with no clue is shown by itself, each time that it is asked.
    fn introduce(&mut self, place: usize, new: &[usize], cards: &DeckCards) {
        if new.first() != Some(&place)
            || cards.word(place).clue.is_empty()
            || self.introduced.contains(&cards.key(place))
        {
            return;
        }
        for &place in new.iter().filter(|&&place| !cards.word(place).clue.is_empty()).take(SHOWN_TOGETHER) {
            self.introduced.insert(cards.key(place));
            self.to_introduce.push(cards.word(place).clone());
        }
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
    type Choice = Choice;
    type Action = Action;
    type Event = Played;
    type Refusal = Refusal;

    fn new(options: &Options) -> Result<Self, Failure> {
        Ok(Self {
            options: options.clone(),
            deck: options.open_deck()?,
            introduced: HashSet::default(),
            to_introduce: Vec::new(),
            before_mark: None,
        })
    }

    fn set_options(&mut self, options: &Options) -> Result<(), Failure> {
        self.options = options.clone();
        options.refresh_deck(&mut self.deck);
        Ok(())
    }

    fn deal(&mut self, learning: &mut Learning, choice: Option<Choice>, deal: Deal) -> Stage<Self> {
        let cards = self.cards(deal.saved);
        let mut course = Course::new(&cards, self.options.new_per_day, deal.saved);
        match choice {
            Some(choice) => deal.changes.cards = self.obey(choice, learning, &course, deal.saved),
            None => self.before_mark = None,
        }
        deal.changes.cards.iter().for_each(|change| course.follow(change));
        self.to_introduce.clear();
        let Some((place, new)) = learning.next_word(&course) else { return Stage::Interlude(DayDone) };
        self.introduce(place, &new, &cards);
        let word = cards.word(place);
        let study = Study {
            day: course.today,
            is_flipped: cards.is_flipped,
            meaning: Some(word.clue.clone()),
            is_typo: false,
        };
        Stage::Round(round_of(
            word,
            self.options.setup(),
            Details { study: Some(study), ..self.deck.details() },
        ))
    }

    fn act(
        &mut self,
        round: &mut Round<Board>,
        action: Action,
        moment: Moment,
    ) -> Result<Vec<Played>, Refusal> {
        let is_typo = matches!(action, Action::Typo);
        let mut played = Vec::new();
        match action {
            Action::Guess(guess) => {
                let marking = Marking::Learn(&self.deck.list.words);
                played = Referee::honest(round).answer(round, guess, marking).map_err(Refusal::Guess)?;
            }
            Action::TakeBack if round.is_over() => {
                *round = Round::new(*round.setup(), round.details().clone())
            }
            Action::TakeBack if round.undo() => {}
            Action::TakeBack => return Err(Refusal::Other(games::NOTHING_TO_UNDO)),
            Action::Typo if round.is_over() && grade::may_be_typo(round) => {}
            Action::Typo => return Err(Refusal::Other(t::NO_TYPO)),
        }
        if let Some(study) = &mut round.details_mut().study {
            study.day = Day::of(moment.clock);
            study.is_typo = is_typo;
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
        if let Some(key) = key_of(round).filter(|_| round.is_over()) {
            learning.take(&key);
        }
    }

    fn grade(&self, round: &Round<Board>, saved: Saved) -> Option<Grading> {
        let (key, day) = (key_of(round)?, round.details().study.as_ref()?.day);
        let before = self.card(&key, saved)?;
        let after =
            Card { memory: Some(card::after(&key, before.memory, Grade::of(round)?, day)?), ..before };
        let cards = self.cards(saved);
        Some(Grading { before: cards.change(key.clone(), before), after: cards.change(key, after) })
    }

    /// Whoever is learning has to see the word beside its clue.
    fn stays_in_view(&self, _: &Learning, _: &Round<Board>) -> bool {
        true
    }
}

/// The grade of a round that has ended, and when its word comes again.
pub fn verdict(view: &View<Learn>) -> Option<String> {
    let round = view.stage.round()?;
    let grade = Grade::of(round)?;
    let memory = view.mode.card(&key_of(round)?, view.saved)?.memory?;
    Some(wording::verdict(grade, memory.due.since(memory.seen)))
}

/// Whether the word in view has never been graded.
pub fn is_new_word(view: &View<Learn>) -> bool {
    let card = view.stage.round().and_then(key_of).and_then(|key| view.mode.card(&key, view.saved));
    card.is_none_or(|card| card.memory.is_none())
}

/// The word in view, if it has no clue to be recalled by. It is then shown, covered and typed.
pub fn word_to_spell<'a>(view: &View<'a, Learn>) -> Option<&'a str> {
    let round = view.stage.round().filter(|round| round.details().clue.is_empty() && !round.is_over())?;
    Some(&round.details().word)
}

pub fn help() -> String {
    format!("{}\n{}", t::HELP, hangman::HELP)
}
