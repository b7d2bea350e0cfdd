//! What every screen on which a person guesses has: the keys for letters, the box for the whole word, and the timeline.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::look::Look;
use super::stage::{self, Scene};
use super::timeline::Timeline;
use super::wording;
use crate::engine::{PageInfo, Reaction, Round};
use crate::games::hangman::rules::Board;
use crate::games::hangman::rules::comparison::Pair;
use crate::games::hangman::rules::details::Details;
use crate::games::hangman::rules::guessing::{Guess, Played};
use crate::games::hangman::rules::puzzle::Puzzle;
use crate::text::dropped;
use crate::text::locale::{games, hangman as t, tr};
use crate::text::script::is_kana;
use crate::ui::{BoxAction, Heading, Hint, Ink, Input, Key, Keys, Notice, TextBox, Themed, Ui};

#[derive(Clone, Copy)]
enum Press {
    Guess(char),
    WholeWord,
    Hint,
}

pub struct Guesser {
    pub timeline: Timeline,
    /// What is said before the first guess.
    pub opening: String,
    whole_word: Option<TextBox>,
    /// The Latin letters of a kana that is not yet whole.
    romaji: String,
}

fn keys(round: &Round<Board>) -> Keys<Press> {
    let mut keys = Keys::new();
    if !round.is_over() {
        keys.typed(stage::key_class(&round.details().alphabet), t::GUESS, Press::Guess);
        keys.bind(Key::Enter, t::WHOLE_WORD, Press::WholeWord);
    }
    if !round.is_over() && !round.setup().terms.no_hints {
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
        Self {
            timeline: Timeline::still(round.state()),
            opening: wording::opening(round),
            whole_word: None,
            romaji: String::new(),
        }
    }

    pub fn is_typing(&self) -> bool {
        self.whole_word.is_some()
    }

    pub fn hints(&self, round: &Round<Board>) -> Vec<Hint> {
        if self.is_typing() { BoxAction::keys(t::GUESS).hints() } else { keys(round).hints() }
    }

    /// For a screen that has no other keys.
    pub fn info(&self, round: &Round<Board>, heading: Heading, help: String) -> PageInfo {
        PageInfo {
            heading,
            help,
            hints: self.hints(round),
            is_typing: self.is_typing(),
            takes_letters: !round.is_over(),
            ..PageInfo::default()
        }
    }

    pub fn prompt(&self, round: &Round<Board>) -> Notice {
        wording::ending(round).unwrap_or_else(|| Notice::new(&self.opening, Ink::Quiet))
    }

    pub fn input(&mut self, input: &Input, round: &Round<Board>) -> Reaction<Guess> {
        if let Input::Paste(pasted) = input
            && !round.is_over()
        {
            if dropped::looks_like_path(pasted) || dropped::looks_like_list(pasted) {
                return Reaction::refuse(t::NOT_A_GUESS);
            }
            self.whole_word.get_or_insert_default().edit(input);
            return Reaction::Say(Notice::new(t::PASTED_GUESS, Ink::Gold));
        }
        if let Some(line) = &mut self.whole_word {
            let Some(action) = BoxAction::keys(t::GUESS).action(input) else {
                line.edit(input);
                return Reaction::Nothing;
            };
            let guess = line.value();
            self.whole_word = None;
            if action == BoxAction::Cancel || guess.is_empty() {
                return Reaction::Say(Notice::new(&self.opening, Ink::Quiet));
            }
            let is_spelled_out = round.details().alphabet.takes_romaji();
            return match guess.as_bytes() {
                // Whoever has opened the box by mistake means the letter.
                &[letter] if !is_spelled_out => Reaction::Act(Guess::Key(letter.into())),
                _ => Reaction::Act(Guess::Word(guess)),
            };
        }
        match keys(round).action(input) {
            Some(Press::Guess(typed)) if typed.is_ascii() && round.details().alphabet.takes_romaji() => {
                return self.type_romaji(typed, round);
            }
            // A space is a harmless way to make an input method send its letter.
            None | Some(Press::Guess(' ')) => {}
            Some(Press::Guess(typed)) => return Reaction::Act(Guess::Key(typed)),
            Some(Press::Hint) => return Reaction::Act(Guess::Hint),
            Some(Press::WholeWord) => {
                self.whole_word = Some(TextBox::default());
                return Reaction::Say(Notice::new(t::TYPE_THE_WORD, Ink::Quiet));
            }
        }
        Reaction::Nothing
    }

    /// `n` is a kana by itself only after another `n` or a space. A letter that leads nowhere starts again.
    fn type_romaji(&mut self, typed: char, round: &Round<Board>) -> Reaction<Guess> {
        let ends_an_n = self.romaji == "n" && matches!(typed, 'n' | 'N' | ' ');
        if !ends_an_n {
            self.romaji.push(typed.to_ascii_lowercase());
        }
        let is_open = !ends_an_n && (self.romaji == "n" || self.romaji == "ny");
        if let Some(kana) =
            round.details().alphabet.convert(&self.romaji).chars().find(|&c| is_kana(c) && !is_open)
        {
            self.romaji.clear();
            return Reaction::Act(Guess::Key(kana));
        } else if self.romaji.len() > 2 || !typed.is_ascii_alphabetic() {
            self.romaji.clear();
        }
        Reaction::Say(Notice::new(tr!(t::ROMAJI, typed = self.romaji), Ink::Text))
    }

    pub fn show(
        &mut self,
        played: &[Played],
        round: &Round<Board>,
        look: Look,
        now: Duration,
    ) -> Option<Notice> {
        self.timeline.follow(&Board::of(round), now);
        if round.is_over() {
            let slips = Notice::new(wording::slips(round)?, Ink::Gold);
            return Some(slips.followed_by(&wording::ending(round)?));
        }
        // Of a syllable's several guesses, a miss is the one to hear about.
        let notices = played.iter().filter_map(|played| wording::played(played, round, look));
        notices.max_by_key(|notice| notice.ink == Ink::Bad)
    }

    pub fn draw(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        ui: &Ui,
        round: &Round<Board>,
        look: Look,
        notice: &Notice,
    ) {
        Themed(&self.scene(&Shown::of(round), look, notice), ui).render(area, buffer);
    }

    /// For a screen that changes something in the picture before it draws it.
    pub fn scene<'a>(&'a self, shown: &'a Shown, look: Look, notice: &'a Notice) -> Scene<'a> {
        let Shown { board, puzzle, details, corrections } = shown;
        Scene {
            figure: look.figure,
            letters: look.letters,
            board,
            shown_on_figure: board,
            puzzle,
            knows_word: true,
            alphabet: &details.alphabet,
            timeline: &self.timeline,
            caption: if board.shows_clue() { &details.clue } else { "" },
            stake: "",
            notice,
            picking: None,
            typing: self.whole_word.as_ref(),
            corrections,
        }
    }
}

/// A round as it is shown, in which one that was given up is lost. A scene borrows from it.
pub struct Shown<'a> {
    pub board: Board,
    puzzle: Puzzle,
    details: &'a Details,
    corrections: Vec<Vec<Pair<'a>>>,
}

impl<'a> Shown<'a> {
    pub fn of(round: &'a Round<Board>) -> Self {
        let corrections = if round.is_over() { wording::corrections(round) } else { Vec::new() };
        Self {
            board: Board::of(round),
            puzzle: round.details().puzzle(),
            details: round.details(),
            corrections,
        }
    }
}
