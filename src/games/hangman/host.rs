//! Runs the modes in which a person guesses: deals, answers, gives hints and keeps the score.

use super::alphabet::Alphabet;
use super::dealer::Dealer;
use super::family::Family;
use super::notes::Notes;
use super::puzzle::{self, Puzzle};
use super::rules::{self, Board, Move, Outcome, Setup};
use super::{Choices, Figure, Hangman, ID, Mode};
use crate::engine::round::Round;
use crate::games::{Cabinet, Keeper, Request, Unopened, options};
use crate::store::{Daily, Summary, Verdict};
use crate::text::locale::Language;
use crate::words::{self, Reason, Word, builtin};

pub enum Action {
    /// A character as it was typed, which may stand for several letters.
    Key(char),
    Word(String),
    Hint,
    /// Gives up if need be, and deals again.
    New,
    Practise,
    /// A friend's word and clue.
    Set(String, String),
}

#[derive(Debug, PartialEq)]
pub enum Event {
    /// A move, and the misses that it cost.
    Played(Move, u8),
    /// The word of a round that was given up.
    Shown(String),
    Dealt,
}

#[derive(Debug, PartialEq)]
pub enum Refusal {
    Rules(rules::Refusal),
    NotALetter(char),
    NoLetters,
    BadWord(Reason),
    NotNow,
}

pub struct Host {
    pub mode: Mode,
    pub figure: Figure,
    pub round: Round<Board>,
    pub resumed: bool,
    /// `None` between friends, who bring their own words.
    pub dealer: Option<Dealer>,
    family: Family,
    request: Request,
    keeper: Keeper,
}

impl Host {
    pub fn open(request: &Request, cabinet: &mut Cabinet) -> Result<Self, Unopened> {
        let choices: Choices = request.choices()?;
        let mut keeper = Keeper::new(request.lane(choices.mode));
        let dealer = match (request.daily, choices.mode) {
            (Some(edition), _) => Some(Dealer::daily(edition, cabinet)),
            (None, Mode::Friend) => None,
            (None, _) => Some(match Dealer::open(&choices.list, cabinet) {
                // A round in play needs no list, so it goes on even if its file has gone.
                Err(_) if !request.afresh && keeper.resume::<Board>(&mut cabinet.store).is_some() => {
                    Dealer::open(builtin::everyday(Language::current()).name, cabinet)?
                }
                opened => opened?,
            }),
        };
        let saved = request.resume::<Board>(&mut keeper, &mut cabinet.store).filter(|round| {
            let Notes { word, daily, .. } = &round.notes;
            *daily == request.daily.map(|edition| edition.to_string())
                && Puzzle::new(word, false).slots() == round.state().slots.len()
        });
        let mut host = Self {
            mode: choices.mode,
            figure: choices.figure(cabinet),
            resumed: saved.is_some(),
            round: saved.unwrap_or_else(|| {
                Round::new(Setup { slots: 0, max_misses: 1, wrong_word_costs: 0 }, Notes::default())
            }),
            dealer,
            family: Family::of_one(Puzzle::default()),
            request: request.clone(),
            keeper,
        };
        if host.resumed {
            host.gather_family()
        } else {
            host.deal(&choices, cabinet)
        }
        Ok(host)
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.family.word()
    }

    /// How many words the evil host could still claim.
    pub fn hiding_places(&self) -> usize {
        self.family.size()
    }

    pub fn is_daily(&self) -> bool {
        self.request.daily.is_some()
    }

    pub fn awaits_word(&self) -> bool {
        self.round.setup().slots == 0
    }

    /// The words that could be practised now.
    pub fn missed(&self) -> &[String] {
        let dealer = self
            .dealer
            .as_ref()
            .filter(|_| self.mode == Mode::Classic && !self.is_daily() && self.round.is_over());
        dealer.map_or(&[], |dealer| &dealer.missed)
    }

    /// How many were found, and of how many, if the round that has ended was the list's last.
    pub fn list_result(&self) -> Option<(usize, usize)> {
        let place = self
            .round
            .notes
            .place
            .filter(|place| self.round.is_over() && !place.practice && place.number == place.of)?;
        Some((
            self.dealer.as_ref().filter(|dealer| dealer.identity.0 == self.round.notes.list.0)?.deck.found,
            place.of,
        ))
    }

    /// A list of one word has no result besides its round's.
    pub fn has_list_result_to_show(&self) -> bool {
        self.list_result().is_some_and(|(_, of)| of > 1)
    }

    pub fn act(&mut self, action: Action, cabinet: &mut Cabinet) -> Result<Vec<Event>, Refusal> {
        match action {
            Action::Set(word, clue) if self.awaits_word() => {
                let word = words::clean_entry(&word, &clue).map_err(Refusal::BadWord)?;
                let alphabet = Alphabet::used_in([], cabinet.settings.hangman.strict_accents);
                self.start(word, Notes { alphabet, ..self.round.notes.clone() }, *self.round.setup());
                Ok(vec![Event::Dealt])
            }
            Action::Set(..) => Err(Refusal::NotNow),
            _ if self.awaits_word() => Err(Refusal::NotNow),
            Action::Key(typed) => self.guess_letters(typed, cabinet),
            Action::Word(typed) => {
                let guess = puzzle::spell(&typed, &self.round.notes.alphabet).map_err(Refusal::NotALetter)?;
                if guess.is_empty() {
                    return Err(Refusal::NoLetters);
                }
                Ok(vec![self.play(Move::Word { right: self.family.must_admit(&guess), guess }, cabinet)?])
            }
            Action::Hint => {
                Ok(vec![self.play(self.hint().ok_or(Refusal::Rules(rules::Refusal::Over))?, cabinet)?])
            }
            Action::New => {
                let shown =
                    self.play(Move::GiveUp, cabinet).ok().map(|_| Event::Shown(self.puzzle().text.clone()));
                // The end of a list is not passed over.
                if self.is_daily() || (shown.is_some() && self.has_list_result_to_show()) {
                    return Ok(Vec::new());
                }
                Ok(shown.into_iter().chain([self.next_round(cabinet)]).collect())
            }
            Action::Practise if self.missed().is_empty() => Err(Refusal::NotNow),
            Action::Practise => {
                self.dealer.iter_mut().for_each(|dealer| dealer.deck.practise(&dealer.missed));
                Ok(vec![self.next_round(cabinet)])
            }
        }
    }

    /// A syllable guesses its jamo in order, passing over those already tried.
    fn guess_letters(&mut self, typed: char, cabinet: &mut Cabinet) -> Result<Vec<Event>, Refusal> {
        let (mut events, mut refusal) = (Vec::new(), Refusal::NotALetter(typed));
        for letter in self.round.notes.alphabet.read(typed) {
            match self.play(Move::Letter { letter, places: self.family.answer(letter) }, cabinet) {
                Ok(event) => events.push(event),
                Err(refused) => refusal = refused,
            }
        }
        if events.is_empty() { Err(refusal) } else { Ok(events) }
    }

    /// Gives the letter that fills fewest slots, which leaves most for the player to do.
    fn hint(&self) -> Option<Move> {
        let empty = self.round.state().slots.iter().enumerate().filter(|(_, filled)| filled.is_none());
        let letter = empty
            .map(|(slot, _)| self.puzzle().key(slot))
            .min_by_key(|&letter| self.puzzle().places(letter).len())?;
        Some(Move::Hint { letter, places: self.puzzle().places(letter) })
    }

    fn play(&mut self, next: Move, cabinet: &mut Cabinet) -> Result<Event, Refusal> {
        let cost = self.round.play(next.clone()).map_err(Refusal::Rules)?;
        self.family.narrow(&next);
        let found = self.round.outcome().map(|outcome| outcome == Outcome::Solved);
        let notes = &mut self.round.notes;
        notes.word.clone_from(&self.family.word().text);
        if let Some(found) = found.filter(|_| self.mode == Mode::Friend) {
            let winner = &mut notes.friends.score[usize::from(found != notes.friends.second_sets)];
            *winner = winner.saturating_add(1);
        }
        // A round that was resumed may be from another list, or from before this one was edited.
        if let Some((dealer, place)) = self.dealer.as_mut().zip(notes.place)
            && dealer.identity.0 == notes.list.0
            && dealer.list.words.iter().any(|word| word.text == notes.word)
        {
            dealer.note(&notes.word, place, found, cabinet);
        }
        self.keeper.save(&self.round, found.map(|found| self.summary(found, cabinet)), &mut cabinet.store);
        Ok(Event::Played(next, cost))
    }

    fn summary(&self, found: bool, cabinet: &Cabinet) -> Summary {
        let result = match (self.mode, found) {
            (Mode::Friend, _) => Verdict::Unranked,
            (_, true) => Verdict::Won,
            (_, false) => Verdict::Lost,
        };
        let trail = self.round.moves().iter().map(|made| match made {
            Move::Letter { places, .. } if !places.is_empty() => '●',
            Move::Word { right: true, .. } => '★',
            Move::Hint { .. } => '?',
            _ => '○',
        });
        let (board, notes) = (self.round.state(), &self.round.notes);
        Summary {
            count: board.misses.into(),
            label: notes.word.clone(),
            hinted: board.hinted,
            daily: notes.daily.clone().map(|edition| Daily { edition, trail: trail.collect() }),
            ..cabinet.summary(ID, &options::name(self.mode), result)
        }
    }

    /// Deals under the settings as they are now. A list that can no longer be read goes on as it was.
    fn next_round(&mut self, cabinet: &mut Cabinet) -> Event {
        let choices: Choices = self.request.renewed(&Hangman, cabinet);
        if let Some(dealer) = self.dealer.as_mut().filter(|dealer| !dealer.is_current(&choices.list, cabinet))
            && let Ok(fresh) = Dealer::open(&choices.list, cabinet)
        {
            *dealer = fresh;
        }
        self.round.notes.friends.second_sets ^= true;
        (self.resumed, self.figure) = (false, choices.figure(cabinet));
        self.keeper.turn_page(&mut cabinet.store);
        self.deal(&choices, cabinet);
        Event::Dealt
    }

    fn deal(&mut self, choices: &Choices, cabinet: &mut Cabinet) {
        let wrong_word_costs = if self.is_daily() { 1 } else { cabinet.settings.hangman.wrong_word_costs };
        let setup = Setup { slots: 0, max_misses: choices.misses, wrong_word_costs };
        let mut notes = Notes { friends: self.round.notes.friends, ..Notes::default() };
        let Some(dealer) = &mut self.dealer else { return self.start(Word::default(), notes, setup) };
        (notes.alphabet, notes.list) =
            (dealer.alphabet.clone(), (dealer.identity.0.clone(), dealer.title.clone()));
        let last = &self.round.notes.word;
        let word = match self.request.daily {
            Some(edition) => {
                notes.daily = Some(edition.to_string());
                dealer.of_the_day(edition)
            }
            None if self.mode == Mode::Evil => dealer.any(last, cabinet),
            None => {
                let (word, place) = dealer.next(last, cabinet);
                notes.place = Some(place);
                word
            }
        };
        self.start(word, notes, setup);
    }

    /// `notes.alphabet` is still the whole list's.
    fn start(&mut self, word: Word, notes: Notes, setup: Setup) {
        let slots = Puzzle::new(&word.text, false).slots() as u16;
        let (clue, alphabet) =
            (puzzle::without_answer(&word.clue, &word.text), notes.alphabet.for_word(&word.text));
        self.round = Round::new(Setup { slots, ..setup }, Notes { word: word.text, clue, alphabet, ..notes });
        self.gather_family();
    }

    fn gather_family(&mut self) {
        let notes = &self.round.notes;
        let word = Puzzle::new(&notes.word, notes.alphabet.strict);
        self.family = match self.dealer.as_ref().filter(|_| self.mode == Mode::Evil) {
            Some(dealer) => dealer.family(word, &notes.alphabet, self.round.moves()),
            None => Family::of_one(word),
        };
    }
}
