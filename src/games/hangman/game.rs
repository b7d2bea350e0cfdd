//! The game in which a person guesses: deals a word, answers and gives hints.

use std::collections::HashSet;

use rand::seq::IndexedRandom;

use super::alphabet::Alphabet;
use super::aside::{Aside, ListName};
use super::class::lesson::Lesson;
use super::daily;
use super::dealing::round_of;
use super::deck::Deck;
use super::family::Family;
use super::learn::answers;
use super::learn::card;
use super::learn::series::{Course, Learning};
use super::options::{Mode, Options};
use super::puzzle::{self, Puzzle};
use super::rules::{self, Board, Move, Outcome, Setup};
use super::run::ladder::Ladder;
use super::run::series::Run;
use super::series::{self, Friends, Series};
use super::teams;
use super::walk::Walk;
use crate::calendar::Day;
use crate::engine::{
    Card, CardKey, CardState, Deal, Dice, Failure, Game, Kept, Moment, Report, Round, Verdict,
};
use crate::text::hangul;
use crate::text::locale::{Text, hangman as t};
use crate::words::{self, Reason, Word};

pub enum Action {
    /// A character as it was typed, which may stand for several letters.
    Key(char),
    Word(String),
    Hint,
    /// Gives the turn to the next team.
    Pass,
    /// A friend's word and clue.
    Hide {
        word: String,
        clue: String,
    },
}

impl Action {
    /// A line is a letter, or the whole word.
    pub fn typed(line: &str, round: &Round<Board>) -> Option<Self> {
        match round.aside().alphabet.convert(line).chars().collect::<Vec<_>>()[..] {
            [] => None,
            [key] => Some(Self::Key(key)),
            // `sha` is one sound, and no word unless it would fill this one.
            [key, 'ゃ' | 'ゅ' | 'ょ'] if round.setup().slots != 2 => Some(Self::Key(key)),
            _ => Some(Self::Word(line.into())),
        }
    }

    /// A learner is asked for the whole word, and in Korean one syllable may be that.
    pub fn answered(line: &str, round: &Round<Board>) -> Option<Self> {
        let is_one_syllable = |text: &str| text.parse().is_ok_and(hangul::is_syllable);
        if is_one_syllable(line) && is_one_syllable(&round.aside().word) {
            return Some(Self::Word(line.into()));
        }
        Self::typed(line, round)
    }
}

#[derive(Debug, PartialEq)]
pub enum Event {
    /// `cost` is in misses.
    Played {
        made: Move,
        cost: u8,
    },
    Hidden,
}

#[derive(Debug, PartialEq)]
pub enum Refusal {
    Rules(rules::Refusal),
    NotALetter(char),
    NoLetters,
    /// A whole word that is right but for that.
    WantsArticle,
    /// The answer to that, with the word left out.
    OnlyArticle,
    /// Another word that a learner's clue would fit.
    Synonym,
    BadWord(Reason),
    NotNow,
}

pub struct Hangman {
    options: Options,
    /// `None` between friends, who bring their own words.
    pub deck: Option<Deck>,
    /// The deck by hardness, once a run has needed that.
    ladder: Option<Ladder>,
    /// The words that the round's may still be.
    pub family: Family,
    /// The words that evil rounds have ended on.
    spent: HashSet<String>,
}

/// Whether a round has no word: a friend has still to hide it, or its series has something else to show.
pub fn awaits_word(round: &Round<Board>) -> bool {
    round.setup().slots == 0
}

impl Game for Hangman {
    type Options = Options;
    type Rules = Board;
    type Series = Series;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    const GAVE_UP: Text = t::GAVE_UP;

    fn new(options: &Options) -> Result<Self, Failure> {
        let deck = if options.mode.plays_a_list() { Some(Deck::open(options)?) } else { None };
        let family = Family::of_one(Puzzle::default());
        Ok(Self { options: options.clone(), deck, ladder: None, family, spent: HashSet::new() })
    }

    /// A list is read again only if it has changed. One that can no longer be read goes on as it was.
    fn renew(&mut self, options: &Options) -> Result<(), Failure> {
        self.options = options.clone();
        if let Some(deck) = &mut self.deck
            && !deck.is_current(options)
            && let Ok(changed) = Deck::open(options)
        {
            *deck = changed;
            self.ladder = None;
            self.spent.clear();
        }
        Ok(())
    }

    fn series(&self) -> Series {
        match (self.options.mode, &self.deck) {
            (Mode::Classic, Some(deck)) => Series::Walk(Walk::through(&deck.name.lasting)),
            (Mode::Friend, _) => Series::Friends(Friends::default()),
            (Mode::Run, _) => Series::Run(Run::default()),
            (Mode::Learn, _) => Series::Learn(Learning::default()),
            (Mode::Class, _) => Series::Class(Lesson::default()),
            _ => Series::Single,
        }
    }

    fn deal(&mut self, series: &mut Series, deal: Deal) -> Round<Board> {
        let Options { misses, wrong_word_costs, strict_accents, .. } = self.options;
        let mut setup = Setup::new(0, misses, wrong_word_costs);
        let Some(deck) = &self.deck else {
            return Round::new(
                setup,
                Aside { alphabet: Alphabet::used_in([], strict_accents), ..Aside::default() },
            );
        };
        if let Series::Run(run) = series {
            let ladder = self.ladder.get_or_insert_with(|| Ladder::of(deck));
            return run.deal(deck, ladder, self.options.runs_whole_language(), deal.dice);
        }
        if let Series::Class(lesson) = series {
            setup.terms.clues = self.options.clues;
            let remembered = series::past_lessons(deal.kept).first().map_or_else(teams::usual, Lesson::names);
            return lesson.deal(deck, setup, self.options.teams.as_ref(), remembered, deal);
        }
        let mut aside =
            Aside { alphabet: deck.alphabet.clone(), list: deck.name.clone(), ..Aside::default() };
        let last = &self.family.word().text;
        let word = if let Some(edition) = deal.daily {
            aside.list = ListName::default();
            daily::word_of_the_day(edition)
        } else if let Some(challenge) = deal.challenge {
            aside = Aside { alphabet: Alphabet::used_in([&*challenge.secret], false), ..Aside::default() };
            Word { text: challenge.secret.as_str().into(), clue: challenge.clue.clone() }
        } else if let Series::Learn(learning) = series {
            let cards = self.options.cards_loader(deal.kept)(&deck.list);
            let course = Course::new(&cards, self.options.new_per_day, deal.kept);
            aside.study = Some(course.study);
            learning.next_word(&course).cloned().unwrap_or_default()
        } else if let Series::Walk(walk) = series {
            setup.terms.clues = self.options.clues;
            let dealt = walk.deal(deck, last, deal.window, deal.dice);
            aside.place = Some(dealt.place);
            dealt.word.clone()
        } else {
            self.spent.insert(last.clone());
            any_unspent(deck, &mut self.spent, deal.dice)
        };
        round_of(&word, setup, aside)
    }

    fn follow(&mut self, round: &Round<Board>, _: Moment) {
        let Aside { word, alphabet, .. } = round.aside();
        let word = Puzzle::new(word, alphabet.strict);
        self.family = match &self.deck {
            Some(deck) if self.options.mode == Mode::Evil => {
                Family::gather(word, unspent(deck, &self.spent), alphabet, round.moves())
            }
            _ => Family::of_one(word),
        };
    }

    fn act(
        &mut self,
        round: &mut Round<Board>,
        action: Action,
        moment: Moment,
    ) -> Result<Vec<Event>, Refusal> {
        let events = match action {
            Action::Hide { word, clue } if awaits_word(round) && self.deck.is_none() => {
                let word = words::clean_entry(&word, &clue).map_err(Refusal::BadWord)?;
                *round = round_of(&word, *round.setup(), round.aside().clone());
                self.follow(round, moment);
                return Ok(vec![Event::Hidden]);
            }
            Action::Hide { .. } => return Err(Refusal::NotNow),
            _ if awaits_word(round) => return Err(Refusal::NotNow),
            Action::Key(typed) => self.guess_letters(round, typed)?,
            Action::Word(typed) => vec![self.guess_word(round, &typed)?],
            Action::Pass => vec![self.play(round, Move::Pass)?],
            Action::Hint => {
                let hint = self.hint(round.state()).ok_or(Refusal::NotNow)?;
                vec![self.play(round, hint)?]
            }
        };
        if let Some(study) = &mut round.aside_mut().study {
            study.day = Day::of(moment.clock);
        }
        Ok(events)
    }

    fn grade(&self, round: &Round<Board>, kept: Kept) -> Option<(CardKey, Card)> {
        let study = round.aside().study.filter(|_| round.is_over())?;
        let key = CardKey::new(&round.aside().word, study.is_flipped);
        let cards = self.options.cards_loader(kept)(&self.deck.as_ref()?.list);
        let before = match cards.look_up(&key, kept) {
            CardState::New => None,
            CardState::Met(card) => Some(card),
            CardState::Unreadable => return None,
        };
        Some((key, card::after(before, card::Grade::of(round), study.day)?))
    }

    fn waits(&self, round: &Round<Board>, series: &Series) -> bool {
        match series {
            Series::Run(run) => run.is_under_way() || (!round.is_over() && !round.moves().is_empty()),
            Series::Class(lesson) => lesson.is_under_way(),
            _ => false,
        }
    }

    fn describe(&self, round: &Round<Board>, options: &mut Options) {
        if !round.aside().teams.is_empty() {
            options.teams = Some(round.aside().teams.clone());
        }
    }

    fn report(&self, round: &Round<Board>) -> Report {
        let mut trail = String::new();
        for made in round.moves() {
            match made {
                Move::Letter { places, .. } if !places.is_empty() => trail.push('●'),
                Move::Word { right: true, .. } => trail.push('★'),
                Move::Hint { .. } | Move::Clue => trail.push('?'),
                Move::Letter { .. } | Move::Word { .. } => trail.push('○'),
                Move::Gift { .. } | Move::Pass => {}
            }
        }
        if round.is_given_up() {
            trail.push('○');
        }
        let board = round.state();
        Report {
            count: board.own_misses().into(),
            label: round.aside().word.clone(),
            hinted: board.hinted,
            missed: self.options.mode == Mode::Class
                && round.is_over()
                && round.outcome() != Some(Outcome::Solved),
            list: round.aside().list.title.clone(),
            trail,
        }
    }

    fn verdict(&self, outcome: Outcome) -> Verdict {
        match outcome {
            Outcome::Solved => Verdict::Won,
            Outcome::Hanged => Verdict::Lost,
        }
    }

    fn can_undo(&self) -> bool {
        self.options.mode == Mode::Class
    }

    fn is_ranked(&self) -> bool {
        !matches!(self.options.mode, Mode::Friend | Mode::Class)
    }

    fn is_at_stake(&self, round: &Round<Board>) -> bool {
        !awaits_word(round)
    }
}

impl Hangman {
    /// A syllable guesses its jamo in order, passing over those already tried.
    fn guess_letters(&mut self, round: &mut Round<Board>, typed: char) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        let mut refusal = Refusal::NotALetter(typed);
        for letter in round.aside().alphabet.read(typed) {
            match self.play(round, Move::Letter { letter, places: self.family.answer(letter) }) {
                Ok(event) => events.push(event),
                Err(refused) => refusal = refused,
            }
            // In a class the rest would be guessed for the next team.
            if self.options.mode == Mode::Class
                && matches!(events.last(), Some(Event::Played { cost: 1.., .. }))
            {
                break;
            }
        }
        if events.is_empty() { Err(refusal) } else { Ok(events) }
    }

    fn guess_word(&mut self, round: &mut Round<Board>, typed: &str) -> Result<Event, Refusal> {
        let Aside { word, alphabet, .. } = round.aside();
        let typed = alphabet.convert(typed);
        let guess = puzzle::spell(&typed, alphabet).map_err(Refusal::NotALetter)?;
        if guess.is_empty() {
            return Err(Refusal::NoLetters);
        }
        if let Some(bare) = words::without_article(word) {
            if Puzzle::new(bare, alphabet.strict).is_spelled(&guess) {
                return Err(Refusal::WantsArticle);
            } else if words::is_article(&guess) {
                return Err(Refusal::OnlyArticle);
            }
        }
        let right = self.family.must_admit(&guess);
        if !right && let (Mode::Learn, Some(deck)) = (self.options.mode, &self.deck) {
            if answers::is_a_form(&guess, round.aside()) {
                let guess =
                    (0..self.family.word().slots()).map(|slot| self.family.word().key(slot)).collect();
                return self.play(round, Move::Word { guess, right: true });
            } else if answers::is_a_synonym(&guess, round.aside(), &deck.list.words) {
                return Err(Refusal::Synonym);
            }
        }
        let event = self.play(round, Move::Word { guess, right })?;
        if right {
            let aside = round.aside_mut();
            aside.slips = puzzle::slips(&aside.word, &typed);
        }
        Ok(event)
    }

    /// Gives the clue, or else the letter that fills fewest slots, which leaves most for the player to do.
    fn hint(&self, board: &Board) -> Option<Move> {
        if board.offers_clue() {
            return Some(Move::Clue);
        }
        let puzzle = self.family.word();
        let empty = (0..board.slots.len()).filter(|&slot| board.slots[slot].is_none());
        let letter = empty.map(|slot| puzzle.key(slot)).min_by_key(|&letter| puzzle.places(letter).len())?;
        Some(Move::Hint { letter, places: puzzle.places(letter) })
    }

    fn play(&mut self, round: &mut Round<Board>, made: Move) -> Result<Event, Refusal> {
        let cost = round.play(made.clone()).map_err(Refusal::Rules)?;
        self.family.narrow(&made);
        round.aside_mut().word.clone_from(&self.family.word().text);
        Ok(Event::Played { made, cost })
    }
}

fn unspent<'a>(deck: &'a Deck, spent: &HashSet<String>) -> impl Iterator<Item = &'a str> {
    deck.list.words.iter().map(|word| word.text.as_str()).filter(|&word| !spent.contains(word))
}

/// A word to give an evil round its shape. None is used again until all have been.
fn any_unspent(deck: &Deck, spent: &mut HashSet<String>, dice: &mut Dice) -> Word {
    if unspent(deck, spent).next().is_none() {
        spent.clear();
    }
    let words: Vec<_> = unspent(deck, spent).collect();
    Word { text: words.choose(dice).copied().unwrap_or_default().into(), clue: String::new() }
}
