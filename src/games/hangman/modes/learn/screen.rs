//! A learner's screen. Each word opens with the box for the whole of it, and falls back on hangman.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::course::Progress;
use super::introduction::Introduction;
use super::mode::{self, Choice, Learn, Mark};
use super::progress_page::ProgressPage;
use super::{answers, grade, wording};
use crate::calendar::Day;
use crate::engine::{Command, PageInfo, Response, Round, Screen, Speech, View};
use crate::games::hangman::rules::guessing::{Guess, Played};
use crate::games::hangman::rules::{Board, Move};
use crate::games::hangman::view::guesser::{Guesser, Shown};
use crate::text::locale::{games, hangman, learn as t, tr};
use crate::ui::{Heading, Ink, Input, Key, Keys, Notice, TextBox, Themed, Ui};
use crate::words::Word;

/// How often "Done for today" looks at the clock. A timer for the day's end would stop while a laptop sleeps.
const LOOK_AT_CLOCK: Duration = Duration::from_secs(60);

pub struct LearnScreen {
    /// `None` once the day is done.
    guesser: Option<Guesser>,
    /// The box for the whole word, until the player turns to letters.
    answer: Option<TextBox>,
    /// Words that are in view until the player covers them.
    introduction: Vec<Word>,
    /// Worked out once a round, since a list may be long.
    progress: Progress,
    /// The day for which it was.
    today: Day,
    shows_progress: bool,
    is_new_word: bool,
    /// When this round or the day's end came, unless it was there at the start.
    dealt_at: Option<Duration>,
}

#[derive(Clone, Copy)]
enum Press {
    Cover,
    Answer,
    Hint,
    ShowMe,
    TakeBack,
    Typo,
    Mark(Mark),
    Progress,
    More,
    Unsuspend,
}

impl LearnScreen {
    fn keys(&self, view: &View<Learn>) -> Keys<Press> {
        let mut keys = Keys::new();
        // With something in the box, these keys edit that.
        let is_editing = self.answer.as_ref().is_some_and(|answer| !answer.exact().is_empty());
        match view.stage.round() {
            // Not Enter, which has just been pressed once for every word.
            None => {
                keys.bind(Key::Char('m'), t::MORE, Press::More).or([Key::Ctrl('n')]);
            }
            Some(_) if self.shows_progress => {
                keys.bind(Key::Enter, games::GO_ON, Press::Progress).or([
                    Key::Down,
                    Key::Esc,
                    Key::Ctrl('n'),
                ]);
            }
            Some(_) if !self.introduction.is_empty() => {
                keys.bind(Key::Enter, t::COVER, Press::Cover).or([Key::Char(' '), Key::Ctrl('n')]);
                if mode::word_to_spell(view).is_some() {
                    Self::bind_marks(&mut keys);
                }
                keys.bind(Key::Down, t::PROGRESS, Press::Progress);
            }
            Some(round) => {
                if self.answer.is_some() {
                    keys.bind(Key::Enter, t::ANSWER, Press::Answer).bind(Key::Tab, games::HINT, Press::Hint);
                }
                if !round.is_over() {
                    keys.bind(Key::Ctrl('n'), t::SHOW_ME, Press::ShowMe);
                } else if grade::may_be_typo(round) {
                    keys.bind(Key::Ctrl('t'), t::TYPO, Press::Typo);
                }
                if !is_editing {
                    Self::bind_marks(&mut keys);
                }
                keys.bind(Key::Down, t::PROGRESS, Press::Progress).if_room();
            }
        }
        if (self.shows_progress || view.stage.round().is_none()) && self.progress.suspended > 0 {
            keys.bind(Key::Char('s'), t::UNSUSPEND, Press::Unsuspend);
        }
        if answers::can_take_back(view) && !is_editing && !self.shows_progress {
            keys.bind(Key::Ctrl('u'), games::TAKE_BACK, Press::TakeBack);
        }
        keys
    }

    fn bind_marks(keys: &mut Keys<Press>) {
        keys.bind(Key::Ctrl('k'), t::KNOW_IT, Press::Mark(Mark::Known)).if_room();
        keys.bind(Key::Ctrl('s'), t::SUSPEND, Press::Mark(Mark::Suspended)).if_room();
    }

    /// Gives a key to the box for the whole word, or to the letters once that is closed.
    fn answer_with(&mut self, input: &Input, is_enter: bool, view: &View<Learn>) -> Response<Learn> {
        let Some((guesser, round)) = self.guesser.as_mut().zip(view.stage.round()) else {
            return Response::Nothing;
        };
        let Some(answer) = &mut self.answer else { return guesser.input(input, round).into() };
        if !is_enter {
            answer.edit(input);
            return Response::Nothing;
        } else if let Some(guess) = answers::read(&std::mem::take(answer).value(), round) {
            return Response::act(guess.into());
        }
        self.answer = None;
        Response::Say(self.prompt(view))
    }

    /// New words are said as they are shown, and a word with no clue as it is asked. One with a clue is said only after
    /// its answer, since hearing it first would leave nothing to recall.
    fn speech(&self, view: &View<Learn>) -> Option<Speech> {
        let round = view.stage.round().filter(|_| !self.shows_progress)?;
        let deck = &view.mode.deck;
        if !self.introduction.is_empty() {
            let words: Vec<_> = self.introduction.iter().map(|word| word.text.as_str()).collect();
            return Some(deck.speech(&format!("{}.", words.join(". ")), true));
        }
        let details = round.details();
        Some(
            deck.speech(
                &details.word,
                if details.clue.is_empty() { !round.is_over() } else { round.is_over() },
            ),
        )
    }

    fn is_round_in_view(&self) -> bool {
        self.introduction.is_empty() && !self.shows_progress
    }
}

impl Screen<Learn> for LearnScreen {
    fn new(view: &View<Learn>) -> Self {
        let round = view.stage.round();
        let has_no_letters =
            |round: &&Round<Board>| !round.moves().iter().any(|made| matches!(made, Move::Letter { .. }));
        // A word that is dictated is not shown first.
        let to_spell = mode::word_to_spell(view)
            .map(|word| if view.speaks { Vec::new() } else { vec![Word::new(word, "")] });
        Self {
            guesser: round.map(Guesser::new),
            answer: round.filter(has_no_letters).map(|_| TextBox::default()),
            introduction: to_spell.unwrap_or_else(|| view.mode.to_introduce.clone()),
            progress: view.mode.progress(view.series, view.saved),
            today: Day::of(view.clock),
            shows_progress: false,
            is_new_word: mode::is_new_word(view),
            dealt_at: None,
        }
    }

    fn reset(&mut self, view: &View<Learn>) {
        *self = Self { dealt_at: Some(view.now), ..Self::new(view) };
    }

    fn preamble(view: &View<Learn>) -> Option<Notice> {
        view.mode.deck.warning().map(Notice::refusal)
    }

    fn info(&self, view: &View<Learn>) -> PageInfo {
        let list = view.stage.round().map_or(&view.mode.deck.name, |round| &round.details().list);
        let heading = Heading {
            status: wording::status(&self.progress),
            ..Heading::new(hangman::modes::LEARN, &list.title)
        };
        let mut info = match self.guesser.as_ref().zip(view.stage.round()) {
            Some((guesser, round)) if self.answer.is_none() && self.is_round_in_view() => {
                guesser.info(round, heading, mode::help())
            }
            _ => PageInfo { heading, help: mode::help(), ..PageInfo::default() },
        };
        if !info.is_typing {
            info.hints.extend(self.keys(view).hints());
        }
        info.is_typing |= self.answer.is_some() && self.is_round_in_view();
        info.covers_round = !self.is_round_in_view();
        info.speech = self.speech(view);
        info
    }

    fn input(&mut self, input: &Input, view: &View<Learn>) -> Response<Learn> {
        let press =
            self.keys(view).action(input).filter(|_| !self.guesser.as_ref().is_some_and(Guesser::is_typing));
        match press {
            Some(Press::Cover) => {
                self.introduction.clear();
                return Response::Say(self.prompt(view));
            }
            Some(Press::ShowMe) => return Response::Send(Command::GiveUp),
            Some(Press::Hint) => return Response::act(Guess::Hint.into()),
            Some(Press::TakeBack) => return answers::take_back(view),
            Some(Press::Typo) => return answers::typo(view),
            Some(Press::Mark(mark)) => return answers::mark(mark, view),
            Some(Press::More) => return Response::choose(Choice::More),
            Some(Press::Unsuspend) => return Response::choose(Choice::Unsuspend),
            Some(Press::Progress) => self.shows_progress = !self.shows_progress,
            None if view.stage.round().is_none() && Day::of(view.clock) != self.today => {
                return Response::Send(Command::Next);
            }
            None if !self.is_round_in_view() => {}
            Some(Press::Answer) | None => return self.answer_with(input, press.is_some(), view),
        }
        Response::Nothing
    }

    fn show(&mut self, played: &[Played], view: &View<Learn>) -> Option<Notice> {
        if played.is_empty() && !view.stage.is_over() {
            // An answer has been taken back.
            *self = Self { introduction: Vec::new(), ..Self::new(view) };
            return None;
        }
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
            Some(_) if !self.introduction.is_empty() => {
                let words = if mode::word_to_spell(view).is_some() { t::LOOK_ADVICE } else { t::NEW_ADVICE };
                Notice::new(words, Ink::Text)
            }
            Some((_, round)) if round.is_given_up() => {
                Notice::new(tr!(t::SHOWN, word = round.details().word), Ink::Gold)
            }
            Some((guesser, round)) if self.answer.is_none() => guesser.prompt(round),
            Some(_) if view.speaks && mode::word_to_spell(view).is_some() => {
                Notice::new(t::DICTATED, Ink::Text)
            }
            Some(_) if self.is_new_word => Notice::new(t::NEW_WORD, Ink::Accent),
            Some(_) => Notice::new(t::OLD_WORD, Ink::Text),
            None => Notice::default(),
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Learn>, notice: &Notice) {
        let Some((guesser, round)) =
            self.guesser.as_ref().zip(view.stage.round()).filter(|_| !self.shows_progress)
        else {
            if view.stage.round().is_none() {
                ui.clock.wake_at(ui.clock.now + LOOK_AT_CLOCK);
            }
            let finished = self.dealt_at.filter(|_| !self.shows_progress);
            let page = ProgressPage { progress: &self.progress, today: self.today, finished };
            return Themed(&page, ui).render(area, buffer);
        };
        if !self.introduction.is_empty() {
            return Themed(&Introduction { words: &self.introduction, notice }, ui).render(area, buffer);
        }
        let shown = Shown::of(round);
        let mut scene = guesser.scene(&shown, view.options.look, notice);
        scene.typing = scene.typing.or(self.answer.as_ref());
        Themed(&scene, ui).render(area, buffer);
    }
}
