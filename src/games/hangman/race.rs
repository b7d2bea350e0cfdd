//! A race in a room: the same words for all, each on their own gallows.

use rand::seq::IndexedRandom;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::lists::deck::Deck;
use super::options::Options;
use super::rules::dealing::round_of;
use super::rules::details::Details;
use super::rules::guessing::{self, Guess, Played, Refusal};
use super::rules::{Board, Move, Outcome};
use super::view::guesser::Guesser;
use super::view::{lines, wording};
use crate::engine::{Moment, PageInfo, Reaction, Round};
use crate::room::{Contest, ContestInfo, Finished, MOST_GUESTS, Mark, Progress};
use crate::text;
use crate::text::locale::room::race as t;
use crate::text::locale::{games, hangman, tr};
use crate::ui::{Heading, Ink, Input, Key, Keys, Notice, Ui};
use crate::words::Word;

const USUAL_LENGTH: usize = 5;

pub static RACE: ContestInfo = ContestInfo {
    game: "hangman",
    mode: "race",
    title: t::TITLE,
    about: t::ABOUT,
    players: 1..=MOST_GUESTS + 1,
    is_live: false,
    open: |options, terms| {
        let options = options.typed::<Options>().clone();
        let (deck, length) = (options.open_deck()?, terms.words.unwrap_or(USUAL_LENGTH));
        Ok(Box::new(Race {
            options,
            deck,
            length,
            words: Vec::new(),
            earlier: Vec::new(),
            racers: Vec::new(),
            finished: Vec::new(),
        }))
    },
};

struct Race {
    options: Options,
    deck: Deck,
    length: usize,
    words: Vec<Word>,
    /// Those of earlier races, which come again only once the list is spent.
    earlier: Vec<Word>,
    racers: Vec<Racer>,
    finished: Vec<Finished>,
}

struct Racer {
    name: String,
    /// The last is the one in view.
    rounds: Vec<Round<Board>>,
    /// It is made when it is first needed, and so in the racer's own language.
    guesser: Option<Guesser>,
    notice: Option<Notice>,
    /// How many had finished before.
    finished_after: Option<usize>,
}

impl Racer {
    fn round(&self) -> &Round<Board> {
        &self.rounds[self.rounds.len() - 1]
    }
}

fn next_word_keys() -> Keys<()> {
    let mut keys = Keys::new();
    keys.bind(Key::Enter, t::NEXT, ());
    keys
}

impl Race {
    fn deal(&mut self, player: usize) {
        let racer = &mut self.racers[player];
        let Some(word) = self.words.get(racer.rounds.len()) else { return };
        let mut setup = self.options.setup();
        setup.terms.clues = self.options.clues;
        racer.rounds.push(round_of(
            word,
            setup,
            Details { player: Some(racer.name.clone()), ..self.deck.details() },
        ));
        (racer.guesser, racer.notice) = (None, None);
    }

    fn answer(&mut self, player: usize, guess: Guess) -> Result<Vec<Played>, Refusal> {
        let home = self.racers.iter().filter(|racer| racer.finished_after.is_some()).count();
        let racer = &mut self.racers[player];
        let count = racer.rounds.len();
        let round = &mut racer.rounds[count - 1];
        let played = guessing::answer(round, guess)?;
        if round.is_over() {
            self.finished.push(Finished::new(round, guessing::report));
            racer.finished_after = (count == self.words.len()).then_some(home);
        }
        Ok(played)
    }

    fn whereabouts(&self, player: usize) -> String {
        tr!(t::PLACE, number = self.racers[player].rounds.len(), of = self.words.len())
    }
}

impl Contest for Race {
    fn begin(&mut self, names: &[String], moment: Moment) {
        let all = &self.deck.list.words;
        self.earlier.append(&mut self.words);
        if self.earlier.len() + self.length > all.len() {
            self.earlier.clear();
        }
        let drawn = all.sample(moment.dice, self.length + self.earlier.len());
        self.words = drawn.filter(|word| !self.earlier.contains(word)).take(self.length).cloned().collect();
        let racer = |name: &String| Racer {
            name: name.clone(),
            rounds: Vec::new(),
            guesser: None,
            notice: None,
            finished_after: None,
        };
        self.racers = names.iter().map(racer).collect();
        (0..names.len()).for_each(|player| self.deal(player));
    }

    fn progress(&self, player: usize) -> Progress {
        let Racer { rounds, finished_after, .. } = &self.racers[player];
        let mark = |round: &Round<Board>| match round.outcome() {
            Some(Outcome::Solved) => Mark::Solved,
            Some(Outcome::Hanged) => Mark::Failed,
            None => {
                Mark::Begun(1.0 - round.state().blanks() as f32 / round.state().slots.len().max(1) as f32)
            }
        };
        let mut marks: Vec<_> = rounds.iter().map(mark).collect();
        marks.resize(self.words.len(), Mark::Begun(0.0));
        let (solved, of) = (marks.iter().filter(|&&mark| mark == Mark::Solved).count(), marks.len());
        let misses: i64 = rounds.iter().map(|round| i64::from(round.state().misses)).sum();
        Progress {
            rank: [-(solved as i64), misses, finished_after.map_or(i64::MAX, |after| after as i64)],
            words: tr!(t::WORDS, solved, of, misses),
            short: format!("{solved}/{of}"),
            marks,
            is_done: finished_after.is_some(),
        }
    }

    fn is_over(&self) -> bool {
        self.racers.iter().all(|racer| racer.finished_after.is_some())
    }

    fn take_finished(&mut self) -> Vec<Finished> {
        std::mem::take(&mut self.finished)
    }

    fn stop(&mut self) {
        let begun = self.racers.iter().map(Racer::round).filter(|round| round.is_under_way());
        self.finished.extend(begun.map(|round| Finished::new(round, guessing::report)));
    }

    fn report(&self) -> Vec<String> {
        let mut said = Vec::new();
        for (place, word) in self.words.iter().enumerate() {
            let rounds = || {
                self.racers.iter().filter_map(|racer| Some((racer.name.as_str(), racer.rounds.get(place)?)))
            };
            for (outcome, words) in [(Some(Outcome::Hanged), t::MISSED_BY), (None, t::UNFINISHED)] {
                let names: Vec<_> =
                    rounds().filter(|(_, round)| round.outcome() == outcome).map(|(name, _)| name).collect();
                said.extend(
                    (!names.is_empty()).then(|| tr!(words, word = word.text, names = names.join(", "))),
                );
            }
            for (name, round) in rounds() {
                let typed: Vec<_> =
                    round.moves().iter().filter_map(Move::misspelling).map(text::clean).collect();
                said.extend(
                    (!typed.is_empty())
                        .then(|| tr!(t::SPELLED, word = word.text, typed = typed.join(", "), name)),
                );
            }
        }
        if said.is_empty() { vec![tr!(t::NONE_MISSED)] } else { said }
    }

    fn info(&self, player: usize) -> PageInfo {
        let (racer, heading) = (&self.racers[player], Heading::new(t::TITLE, self.whereabouts(player)));
        match &racer.guesser {
            Some(guesser) if !racer.round().is_over() => {
                guesser.info(racer.round(), heading, tr!(hangman::HELP))
            }
            _ => PageInfo {
                heading,
                help: tr!(hangman::HELP),
                hints: next_word_keys().hints(),
                ..PageInfo::default()
            },
        }
    }

    fn input(&mut self, player: usize, input: &Input, moment: Moment) {
        if self.racers[player].round().is_over() && next_word_keys().action(input).is_some() {
            self.deal(player);
            return self.input(player, &Input::Frame, moment);
        }
        let racer = &mut self.racers[player];
        let mut guesser = racer.guesser.take().unwrap_or_else(|| Guesser::new(racer.round()));
        match guesser.input(input, racer.round()) {
            Reaction::Nothing => {}
            Reaction::Say(notice) => racer.notice = Some(notice),
            Reaction::Act(guess) => {
                self.racers[player].notice = match self.answer(player, guess) {
                    Ok(played) => {
                        guesser.show(&played, self.racers[player].round(), self.options.look, moment.now)
                    }
                    Err(refusal) => Some(Notice::refusal(refusal)),
                };
            }
        }
        self.racers[player].guesser = Some(guesser);
    }

    fn draw(&self, player: Option<usize>, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let Some(racer @ Racer { guesser: Some(guesser), .. }) = player.map(|player| &self.racers[player])
        else {
            return;
        };
        let mut notice = racer.notice.clone().unwrap_or_else(|| guesser.prompt(racer.round()));
        if racer.round().is_over() && racer.finished_after.is_none() {
            notice = notice.followed_by(&Notice::new(games::PRESS_ENTER, Ink::Text));
        }
        guesser.draw(area, buffer, ui, racer.round(), self.options.look, &notice);
    }

    fn news(&mut self, player: usize, is_new: bool) -> Vec<String> {
        if !is_new {
            return Vec::new();
        } else if self.racers[player].round().is_over() {
            self.deal(player);
        }
        let round = self.racers[player].round();
        [lines::greet(&self.whereabouts(player), &wording::opening(round), round), lines::state(round)]
            .concat()
    }

    fn read(&mut self, player: usize, typed: &str, _: Moment) -> Vec<String> {
        let guess = if typed == "/hint" {
            Some(Guess::Hint)
        } else {
            Guess::typed(typed, self.racers[player].round())
        };
        let answered = guess.map(|guess| self.answer(player, guess));
        let racer = &self.racers[player];
        let mut said = match answered {
            Some(Ok(played)) => played
                .iter()
                .flat_map(|played| lines::tell(played, Some(racer.round()), self.options.look))
                .collect(),
            Some(Err(refusal)) => vec![refusal.to_string()],
            None => Vec::new(),
        };
        said.extend(lines::state(racer.round()));
        if racer.round().is_over() && racer.finished_after.is_none() {
            said.extend(self.news(player, true));
        }
        said
    }
}
