//! A learner's screen. Each word opens with the box for the whole of it, and falls back on hangman.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::course::Progress;
use super::mode::{self, Learn, More};
use super::progress_page::ProgressPage;
use super::{answers, wording};
use crate::calendar::Day;
use crate::engine::{CardState, Command, PageInfo, Response, Round, Screen, View};
use crate::games::hangman::rules::guessing::{Guess, Played};
use crate::games::hangman::rules::{Board, Move};
use crate::games::hangman::view::guesser::{Guesser, Shown};
use crate::text::locale::{games, hangman, learn as t, tr};
use crate::ui::{Heading, Ink, Input, Key, Keys, Notice, TextBox, Themed, Ui};

pub struct LearnScreen {
    /// `None` once the day is done.
    guesser: Option<Guesser>,
    /// The box for the whole word, until the player turns to letters.
    answer: Option<TextBox>,
    /// Worked out once a round, since a list may be long.
    progress: Progress,
    shows_progress: bool,
    is_new_word: bool,
    /// When this round or the day's end came, unless it was there at the start.
    dealt_at: Option<Duration>,
}

#[derive(Clone, Copy)]
enum Press {
    Answer,
    Hint,
    ShowMe,
    Progress,
    More,
}

impl LearnScreen {
    fn keys(&self, view: &View<Learn>) -> Keys<Press> {
        let mut keys = Keys::new();
        if view.stage.round().is_none() {
            // Not Enter, which has just been pressed once for every word.
            keys.bind(Key::Char('m'), t::MORE, Press::More).or([Key::Ctrl('n')]);
            return keys;
        } else if self.shows_progress {
            keys.bind(Key::Enter, games::GO_ON, Press::Progress).or([Key::Down, Key::Esc, Key::Ctrl('n')]);
            return keys;
        }
        if self.answer.is_some() {
            keys.bind(Key::Enter, t::ANSWER, Press::Answer).bind(Key::Tab, games::HINT, Press::Hint);
        }
        if !view.stage.is_over() {
            keys.bind(Key::Ctrl('n'), t::SHOW_ME, Press::ShowMe);
        }
        keys.bind(Key::Down, t::PROGRESS, Press::Progress);
        keys
    }
}

impl Screen<Learn> for LearnScreen {
    fn new(view: &View<Learn>) -> Self {
        let round = view.stage.round();
        let has_no_letters =
            |round: &&Round<Board>| !round.moves().iter().any(|made| matches!(made, Move::Letter { .. }));
        let card = round.and_then(|round| view.mode.card_of(round, view.saved));
        Self {
            guesser: round.map(Guesser::new),
            answer: round.filter(has_no_letters).map(|_| TextBox::default()),
            progress: view.mode.progress(view.series, view.saved),
            shows_progress: false,
            is_new_word: !matches!(card, Some((_, CardState::Met(_)))),
            dealt_at: None,
        }
    }

    fn reset(&mut self, view: &View<Learn>) {
        *self = Self { dealt_at: Some(view.now), ..Self::new(view) };
    }

    fn preamble(view: &View<Learn>) -> Option<Notice> {
        mode::lacks_clues(view).map(Notice::refusal)
    }

    fn info(&self, view: &View<Learn>) -> PageInfo {
        let list = view.stage.round().map_or(&view.mode.deck.name, |round| &round.details().list);
        let heading = Heading {
            status: wording::status(&self.progress),
            ..Heading::new(hangman::modes::LEARN, &list.title)
        };
        let mut info = match self.guesser.as_ref().zip(view.stage.round()) {
            Some((guesser, round)) if self.answer.is_none() && !self.shows_progress => {
                guesser.info(round, heading, mode::help())
            }
            _ => PageInfo { heading, help: mode::help(), ..PageInfo::default() },
        };
        if !info.is_typing {
            info.hints.extend(self.keys(view).hints());
        }
        info.is_typing |= self.answer.is_some() && !self.shows_progress;
        info
    }

    fn input(&mut self, input: &Input, view: &View<Learn>) -> Response<Learn> {
        let press = self.keys(view).action(input);
        let Some((guesser, round)) = self.guesser.as_mut().zip(view.stage.round()) else {
            return press.map_or(Response::Nothing, |_| Response::choose(More));
        };
        match (press, &mut self.answer) {
            _ if guesser.is_typing() => return guesser.input(input, round),
            (Some(Press::ShowMe), _) => return Response::Send(Command::GiveUp),
            (Some(Press::Hint), _) => return Response::act(Guess::Hint),
            (Some(Press::Progress), _) => self.shows_progress = !self.shows_progress,
            _ if self.shows_progress => {}
            (Some(Press::Answer), Some(answer)) => {
                if let Some(guess) = answers::read(&std::mem::take(answer).value(), round) {
                    return Response::act(guess);
                }
                self.answer = None;
                return Response::Say(self.prompt(view));
            }
            (_, Some(answer)) => answer.edit(input),
            (_, None) => return guesser.input(input, round),
        }
        Response::Nothing
    }

    fn show(&mut self, played: &[Played], view: &View<Learn>) -> Option<Notice> {
        let (guesser, round) = self.guesser.as_mut().zip(view.stage.round())?;
        if round.is_over() || played.iter().any(|played| matches!(played.made, Move::Letter { .. })) {
            self.answer = None;
        }
        let notice = guesser.show(played, round, view.options.look, view.now);
        let Some(verdict) = mode::verdict(view) else { return notice };
        self.progress = view.mode.progress(view.series, view.saved);
        Some(notice.unwrap_or_else(|| self.prompt(view)).followed_by(&Notice::new(verdict, Ink::Text)))
    }

    fn prompt(&self, view: &View<Learn>) -> Notice {
        match self.guesser.as_ref().zip(view.stage.round()) {
            Some((_, round)) if round.is_given_up() => {
                Notice::new(tr!(t::SHOWN, word = round.details().word), Ink::Gold)
            }
            Some((guesser, round)) if self.answer.is_none() => guesser.prompt(round),
            Some(_) if self.is_new_word => Notice::new(t::NEW_WORD, Ink::Accent),
            Some(_) => Notice::new(t::OLD_WORD, Ink::Text),
            None => Notice::default(),
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Learn>, notice: &Notice) {
        let Some((guesser, round)) =
            self.guesser.as_ref().zip(view.stage.round()).filter(|_| !self.shows_progress)
        else {
            let finished = self.dealt_at.filter(|_| !self.shows_progress);
            let page = ProgressPage { progress: &self.progress, today: Day::of(view.clock), finished };
            return Themed(&page, ui).render(area, buffer);
        };
        let shown = Shown::of(round);
        let mut scene = guesser.scene(&shown, view.options.look, notice);
        scene.typing = scene.typing.or(self.answer.as_ref());
        Themed(&scene, ui).render(area, buffer);
    }
}
