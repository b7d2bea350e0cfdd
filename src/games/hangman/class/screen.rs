//! A class's screen: the stage under the teams' banner, with the form before it and the ending after.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use super::banner::Banner;
use super::ending::{Report, Winners};
use super::lesson::{Lesson, Order, Stage};
use super::setup::SetUp;
use super::turns::Turns;
use super::wording;
use crate::engine::{Command, Response, Round, Screen, View};
use crate::games::hangman::game::{Action, Event, Hangman, awaits_word};
use crate::games::hangman::guesser::Guesser;
use crate::games::hangman::rules::Board;
use crate::games::hangman::series::{self, Choice};
use crate::games::hangman::wording as common;
use crate::text::locale::{app, class as t, games, hangman, tr};
use crate::ui::scenery::Landscape;
use crate::ui::{Footer, Heading, Hint, Ink, Input, Key, Keys, Notice, Themed, Ui};

pub struct ClassScreen {
    guesser: Guesser,
    page: Page,
}

enum Page {
    SetUp(SetUp),
    Word,
    Winners { since: Duration },
    Report { scroll: usize },
}

#[derive(Clone, Copy)]
enum Press {
    TakeBack,
    Pass,
    Skip,
    End,
    Finish,
    ShowWinners,
    ShowReport,
    Scroll(isize),
    Replay,
    NewLesson,
}

impl ClassScreen {
    fn keys(&self, lesson: &Lesson, round: &Round<Board>) -> Keys<Press> {
        let mut keys = Keys::new();
        let back = [Key::Backspace, Key::Ctrl('u')];
        match self.page {
            Page::SetUp(_) => return keys,
            Page::Word if self.guesser.is_typing() => return keys,
            Page::Word => {
                if lesson.is_over() {
                    keys.bind(Key::Enter, t::SEE_WINNERS, Press::Finish).or([Key::Ctrl('n')]);
                }
                keys.bind(Key::Left, games::TAKE_BACK, Press::TakeBack).or(back);
                if !round.is_over() {
                    keys.bind(Key::Right, t::PASS, Press::Pass);
                    keys.bind(Key::Down, t::SKIP, Press::Skip).if_room();
                }
                if !lesson.is_over() {
                    keys.bind(Key::Ctrl('e'), t::END, Press::End);
                }
                return keys;
            }
            Page::Winners { .. } => {
                keys.bind(Key::Enter, t::SEE_REPORT, Press::ShowReport).or([Key::Ctrl('n')]);
            }
            Page::Report { .. } => {
                if !lesson.troubles().is_empty() {
                    keys.bind(Key::Tab, t::REPLAY, Press::Replay);
                }
                keys.bind(Key::Char('n'), t::NEW_LESSON, Press::NewLesson).or([Key::Ctrl('n')]);
                // The host would deal again on an Enter, which has just been pressed twice.
                keys.bind(Key::Enter, t::SEE_WINNERS, Press::ShowWinners).help_only();
                keys.group([(Key::Up, Press::Scroll(-1)), (Key::Down, Press::Scroll(1))], app::SCROLL)
                    .if_room();
            }
        }
        if lesson.can_go_back() {
            keys.bind(Key::Left, t::GO_ON, Press::TakeBack).or(back);
        }
        keys
    }

    fn draw_word(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Hangman>, notice: &Notice) {
        let Some(lesson) = view.series.lesson() else { return };
        let banner_rows = match area.height {
            40.. => 11,
            26.. => 6,
            20.. => 2,
            _ => 1,
        };
        let [top, stage] =
            Layout::vertical([Constraint::Length(banner_rows), Constraint::Fill(1)]).areas(area);
        let board = Board::of(view.round);
        Themed(&self.guesser.scene(view, &board, notice), ui).render(stage, buffer);
        let turns = Turns::of(view.round);
        let lit = if view.round.is_over() && turns.latest == 0 { &[][..] } else { &[turns.turn] };
        Themed(&Banner { names: &lesson.names(), scores: &lesson.scores(view.round), lit }, ui)
            .render(top, buffer);
    }
}

impl Screen<Hangman> for ClassScreen {
    fn new(view: &View<Hangman>) -> Self {
        let mut page = if awaits_word(view.round) { Page::Winners { since: view.now } } else { Page::Word };
        if let Some(lesson) = view.series.lesson().filter(|lesson| lesson.stage == Stage::Fresh) {
            let set_up = SetUp::new(&lesson.names(), series::past_lessons(view.kept));
            if view.options.teams.is_none() || set_up.has_words_to_offer() {
                page = Page::SetUp(set_up);
            }
        }
        Self { guesser: Guesser::new(view.round), page }
    }

    fn preamble(view: &View<Hangman>) -> Option<Notice> {
        common::preamble(view)
    }

    fn heading(&self, view: &View<Hangman>) -> Heading {
        let detail = match self.page {
            Page::Word => common::whereabouts(view),
            _ => view.round.aside().list.title.clone(),
        };
        Heading { title: hangman::modes::CLASS.to_string(), detail, ..Heading::default() }
    }

    fn help(&self, view: &View<Hangman>) -> String {
        common::help(view.options.mode)
    }

    fn hints(&self, view: &View<Hangman>) -> Vec<Hint> {
        let own =
            view.series.lesson().map(|lesson| self.keys(lesson, view.round).hints()).unwrap_or_default();
        match &self.page {
            Page::SetUp(set_up) => set_up.hints(),
            Page::Word => {
                let (mut hint, guesses): (Vec<_>, Vec<_>) =
                    self.guesser.hints(view.round).into_iter().partition(|hint| hint.has(Key::Tab));
                for hint in &mut hint {
                    hint.footer = Footer::IfRoom;
                }
                [guesses, own, hint].concat()
            }
            Page::Winners { .. } | Page::Report { .. } => own,
        }
    }

    fn swallows(&mut self, input: &Input, view: &View<Hangman>) -> bool {
        self.guesser.swallows(input, view.now)
    }

    fn is_typing(&self) -> bool {
        self.guesser.is_typing() || matches!(self.page, Page::SetUp(_))
    }

    fn input(&mut self, input: &Input, view: &View<Hangman>) -> Response<Hangman> {
        let Some(lesson) = view.series.lesson() else { return Response::Nothing };
        let is_untouched = view.round.moves().is_empty() && !view.round.is_over();
        let give = |order| Response::Send(Command::Choose(Choice::Class(order)));
        match (self.keys(lesson, view.round).action(input), &mut self.page) {
            (Some(Press::TakeBack), _) if is_untouched && lesson.can_go_back() => return give(Order::Back),
            (Some(Press::TakeBack), _) => return Response::Send(Command::Undo),
            (Some(Press::Pass), _) => return Response::act(Action::Pass),
            (Some(Press::Skip), _) => return give(Order::Skip(Lesson::number(view.round))),
            (Some(Press::End), _) => return give(Order::End(Lesson::number(view.round))),
            (Some(Press::Replay), _) => return give(Order::Replay),
            (Some(Press::Finish | Press::NewLesson), _) => return Response::Send(Command::Next),
            (Some(Press::ShowWinners), page) => *page = Page::Winners { since: view.now },
            (Some(Press::ShowReport), page) => *page = Page::Report { scroll: 0 },
            (Some(Press::Scroll(by)), Page::Report { scroll }) => {
                *scroll = scroll.saturating_add_signed(by).min(lesson.troubles().len().saturating_sub(1));
            }
            (_, Page::SetUp(set_up)) => return set_up.input(input).map_or(Response::Nothing, give),
            (_, Page::Word) => return self.guesser.input(input, view),
            (_, Page::Winners { .. } | Page::Report { .. }) => {}
        }
        Response::Nothing
    }

    fn show(&mut self, events: &[Event], view: &View<Hangman>) -> Option<Notice> {
        let notice = self.guesser.show(events, view).or_else(|| common::ending(view)).unwrap_or_default();
        Some(notice.followed_by(&Notice::new(wording::after_move(view.series.lesson()?, view), Ink::Text)))
    }

    fn prompt(&self, view: &View<Hangman>) -> Notice {
        let Some(lesson) = view.series.lesson() else { return Notice::default() };
        let mut words = tr!(t::TURN, name = wording::turn(lesson, view));
        if view.round.moves().is_empty() && lesson.can_go_back() {
            words = format!("{} {words}", t::JUST_SKIPPED);
        }
        common::ending(view).unwrap_or_else(|| Notice::new(words, Ink::Text))
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Hangman>, notice: &Notice) {
        let Some(lesson) = view.series.lesson() else { return };
        if !matches!(self.page, Page::Word) {
            ui.backdrop("class", area, buffer, |pen| {
                Landscape::usual(ui.palette).paint(pen, area.into(), 0.62)
            });
        }
        match self.page {
            Page::SetUp(ref set_up) => Themed(set_up, ui).render(area, buffer),
            Page::Word => self.draw_word(area, buffer, ui, view, notice),
            Page::Winners { since } => Themed(&Winners { lesson, since }, ui).render(area, buffer),
            Page::Report { scroll } => {
                Themed(&Report { lesson, letters: view.options.letters, scroll }, ui).render(area, buffer);
            }
        }
    }
}
