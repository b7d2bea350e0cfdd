//! What every screen on which a person guesses has: the keys for letters, the box for the whole word, and the film.

use std::time::Duration;

use super::film::Film;
use super::game::{Action, Event, Hangman};
use super::rules::Board;
use super::stage::{self, Scene};
use super::wording;
use crate::engine::{Response, Round, View};
use crate::text::locale::{games, hangman as t, tr};
use crate::text::script::is_kana;
use crate::text::{dropped, hangul};
use crate::ui::{BoxAction, Hint, Ink, Input, Key, Keys, Notice, TextBox};

/// An input method sends a syllable and the `Enter` that finished it within this of each other.
const TOGETHER: Duration = Duration::from_millis(60);

#[derive(Clone, Copy)]
enum Press {
    Guess(char),
    WholeWord,
    Hint,
}

pub struct Guesser {
    pub film: Film,
    whole_word: Option<TextBox>,
    last_hangul: Option<Duration>,
    /// The Latin letters of a kana that is not yet whole.
    romaji: String,
}

fn takes_guesses(round: &Round<Board>) -> bool {
    !round.is_over() && round.setup().slots > 0
}

fn keys(round: &Round<Board>) -> Keys<Press> {
    let mut keys = Keys::new();
    if takes_guesses(round) {
        keys.typed(stage::key_class(&round.aside().alphabet), t::GUESS, Press::Guess);
        keys.bind(Key::Enter, t::WHOLE_WORD, Press::WholeWord);
        keys.bind(
            Key::Tab,
            if round.state().offers_clue() { t::ASK_FOR_CLUE } else { games::HINT },
            Press::Hint,
        );
    }
    keys
}

impl Guesser {
    pub fn new(round: &Round<Board>) -> Self {
        Self { film: Film::still(round.state()), whole_word: None, last_hangul: None, romaji: String::new() }
    }

    pub fn is_typing(&self) -> bool {
        self.whole_word.is_some()
    }

    pub fn hints(&self, round: &Round<Board>) -> Vec<Hint> {
        if self.is_typing() { BoxAction::keys(t::GUESS).hints() } else { keys(round).hints() }
    }

    pub fn swallows(&mut self, input: &Input, now: Duration) -> bool {
        *input == Input::Key(Key::Enter) && self.last_hangul.take().is_some_and(|at| now <= at + TOGETHER)
    }

    pub fn input(&mut self, input: &Input, view: &View<Hangman>) -> Response<Hangman> {
        if let Input::Paste(pasted) = input
            && takes_guesses(view.round)
        {
            if dropped::looks_like_path(pasted) || dropped::looks_like_list(pasted) {
                return Response::refuse(t::NOT_A_GUESS);
            }
            self.whole_word.get_or_insert_default();
        }
        if let Some(line) = &mut self.whole_word {
            let Some(action) = BoxAction::keys(t::GUESS).action(input) else {
                line.edit(input);
                return Response::Nothing;
            };
            let guess = line.value();
            self.whole_word = None;
            if action == BoxAction::Cancel || guess.is_empty() {
                return Response::Say(Notice::new(wording::opening(view), Ink::Quiet));
            }
            let is_spelled_out = view.round.aside().alphabet.takes_romaji();
            return match guess.as_bytes() {
                // Whoever has opened the box by mistake means the letter.
                &[letter] if !is_spelled_out => Response::act(Action::Key(letter.into())),
                _ => Response::act(Action::Word(guess)),
            };
        }
        match keys(view.round).action(input) {
            Some(Press::Guess(typed)) if typed.is_ascii() && view.round.aside().alphabet.takes_romaji() => {
                return self.type_romaji(typed, view.round);
            }
            // A space is a harmless way to make an input method send its letter.
            None | Some(Press::Guess(' ')) => {}
            Some(Press::Guess(typed)) => {
                self.last_hangul = if hangul::is_hangul(typed) { Some(view.now) } else { None };
                return Response::act(Action::Key(typed));
            }
            Some(Press::Hint) => return Response::act(Action::Hint),
            Some(Press::WholeWord) => {
                self.whole_word = Some(TextBox::default());
                return Response::Say(Notice::new(t::TYPE_THE_WORD, Ink::Quiet));
            }
        }
        Response::Nothing
    }

    /// `n` is a kana by itself only after another `n` or a space. A letter that leads nowhere starts again.
    fn type_romaji(&mut self, typed: char, round: &Round<Board>) -> Response<Hangman> {
        let ends_an_n = self.romaji == "n" && matches!(typed, 'n' | 'N' | ' ');
        if !ends_an_n {
            self.romaji.push(typed.to_ascii_lowercase());
        }
        let is_open = !ends_an_n && (self.romaji == "n" || self.romaji == "ny");
        if let Some(kana) =
            round.aside().alphabet.convert(&self.romaji).chars().find(|&c| is_kana(c) && !is_open)
        {
            self.romaji.clear();
            return Response::act(Action::Key(kana));
        } else if self.romaji.len() > 2 || !typed.is_ascii_alphabetic() {
            self.romaji.clear();
        }
        Response::Say(Notice::new(tr!(t::ROMAJI, typed = self.romaji), Ink::Text))
    }

    pub fn show(&mut self, events: &[Event], view: &View<Hangman>) -> Option<Notice> {
        self.film.follow(&Board::of(view.round), view.now);
        if view.round.is_over() {
            let slips = Notice::new(wording::slips(view)?, Ink::Gold);
            return Some(slips.followed_by(&wording::ending(view)?));
        }
        // Of a syllable's several guesses, a miss is the one to hear about.
        events
            .iter()
            .filter_map(|event| wording::event(event, view))
            .max_by_key(|notice| notice.ink == Ink::Bad)
    }

    pub fn scene<'a>(&'a self, view: &View<'a, Hangman>, board: &'a Board, notice: &'a Notice) -> Scene<'a> {
        let aside = view.round.aside();
        Scene {
            figure: view.options.figure,
            letters: view.options.letters,
            board,
            shown_on_figure: board,
            puzzle: view.game.family.word(),
            knows_word: true,
            alphabet: &aside.alphabet,
            film: &self.film,
            caption: if board.shows_clue() { &aside.clue } else { "" },
            notice,
            picking: None,
            typing: self.whole_word.as_ref(),
        }
    }
}
