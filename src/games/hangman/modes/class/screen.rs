//! A class's screen: the stage under the teams' banner, with the form before it and the ending after.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::banner::Banner;
use super::lesson::{Lesson, Order, Phase};
use super::mode::{self, Action, Class};
use super::report::Report;
use super::scores_form::ScoresForm;
use super::setup::SetUp;
use super::turns::Turns;
use super::winners::Winners;
use super::wording;
use crate::engine::{Command, PageInfo, Response, Screen, View};
use crate::games::hangman::rules::guessing::Played;
use crate::games::hangman::view::guesser::Guesser;
use crate::games::hangman::view::wording as common;
use crate::text;
use crate::text::locale::{app, class as t, games, hangman};
use crate::ui::scenery::Landscape;
use crate::ui::{Fill, Footer, Heading, Headline, Ink, Input, Key, Keys, Notice, Themed, Ui};

pub struct ClassScreen {
    /// `None` once the lesson has ended.
    guesser: Option<Guesser>,
    showing: Showing,
    /// It stands over whatever is showing.
    scores_form: Option<ScoresForm>,
}

enum Showing {
    SetUp(SetUp),
    Word,
    Winners { since: Duration },
    Report { scroll: usize },
}

#[derive(Clone, Copy)]
enum Press {
    TakeBack,
    Scores,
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
    fn keys(&self, view: &View<Class>) -> Keys<Press> {
        let lesson = view.series;
        let mut keys = Keys::new();
        let back = [Key::Backspace, Key::Ctrl('u')];
        match self.showing {
            Showing::SetUp(_) => return keys,
            Showing::Word if self.guesser.as_ref().is_some_and(Guesser::is_typing) => return keys,
            Showing::Word => {
                if lesson.is_over() {
                    keys.bind(Key::Enter, t::SEE_WINNERS, Press::Finish).or([Key::Ctrl('n')]);
                }
                keys.bind(Key::Left, games::TAKE_BACK, Press::TakeBack).or(back);
                if !view.stage.is_over() {
                    keys.bind(Key::Right, t::PASS, Press::Pass);
                    keys.bind(Key::Down, t::SKIP, Press::Skip).if_room();
                }
                if !lesson.is_over() {
                    keys.bind(Key::Ctrl('e'), t::END, Press::End);
                }
                keys.bind(Key::Ctrl('s'), t::SCORES_KEY, Press::Scores).if_room();
                return keys;
            }
            Showing::Winners { .. } => {
                keys.bind(Key::Enter, t::SEE_REPORT, Press::ShowReport).or([Key::Ctrl('n')]);
            }
            Showing::Report { .. } => {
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
        keys.bind(Key::Ctrl('s'), t::SCORES_KEY, Press::Scores).if_room();
        if lesson.can_go_back() {
            keys.bind(Key::Left, t::GO_ON, Press::TakeBack).or(back);
        }
        keys
    }

    fn draw_word(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Class>, notice: &Notice) {
        let Some((guesser, round)) = self.guesser.as_ref().zip(view.stage.round()) else { return };
        let lesson = view.series;
        // It grows by no more than the window does, so that the word never shrinks.
        let beyond = |height: u16, most: u16| area.height.saturating_sub(height).min(most);
        let banner_rows = 1 + beyond(19, 1) + beyond(22, 4) + beyond(38, 3);
        let [top, stage] =
            Layout::vertical([Constraint::Length(banner_rows), Constraint::Fill(1)]).areas(area);
        guesser.draw(stage, buffer, ui, round, view.options.class_look(), notice);
        let turns = Turns::of(round);
        if turns.turn.is_none() {
            Fill(ui.palette.panel).render(top, buffer);
            let words = t::WARM_UP.get().to_uppercase();
            return Headline::new(&words, ui.palette.gold)
                .render(top.inner(Margin::new(2, top.height / 5)), buffer);
        }
        let lit = if round.is_over() && turns.latest == 0 { &[] } else { turns.turn.as_slice() };
        Themed(&Banner { names: &lesson.names(), scores: &lesson.scores(Some(round)), lit }, ui)
            .render(top, buffer);
    }
}

impl Screen<Class> for ClassScreen {
    fn new(view: &View<Class>) -> Self {
        let guesser = view.stage.round().map(Guesser::new);
        let mut showing =
            if guesser.is_some() { Showing::Word } else { Showing::Winners { since: view.now } };
        if view.series.phase == Phase::Fresh {
            let set_up = SetUp::new(&view.series.names(), mode::past_lessons(view.saved));
            if view.options.teams.is_none() || set_up.has_words_to_offer() {
                showing = Showing::SetUp(set_up);
            }
        }
        Self { guesser, showing, scores_form: None }
    }

    fn preamble(view: &View<Class>) -> Option<Notice> {
        Some(Notice::new(view.mode.deck.warning()?, Ink::Quiet))
    }

    fn info(&self, view: &View<Class>) -> PageInfo {
        let own = self.keys(view).hints();
        let heading = Heading::new(hangman::modes::CLASS, text::clean(&view.series.list.title));
        let info = PageInfo { heading, help: mode::help(), ..PageInfo::default() };
        match (&self.showing, self.guesser.as_ref().zip(view.stage.round())) {
            _ if let Some(form) = &self.scores_form => {
                PageInfo { hints: form.hints(), is_typing: true, ..info }
            }
            (Showing::SetUp(set_up), _) => PageInfo { hints: set_up.hints(), is_typing: true, ..info },
            (Showing::Word, Some((guesser, round))) => {
                let (mut hint, guesses): (Vec<_>, Vec<_>) =
                    guesser.hints(round).into_iter().partition(|hint| hint.has(Key::Tab));
                for hint in &mut hint {
                    hint.footer = Footer::IfRoom;
                }
                let heading = Heading::new(hangman::modes::CLASS, common::whereabouts(round));
                PageInfo {
                    heading,
                    hints: [guesses, own, hint].concat(),
                    is_typing: guesser.is_typing(),
                    takes_letters: !round.is_over(),
                    speech: Some(view.mode.deck.speech(&round.details().word, !round.is_over())),
                    ..info
                }
            }
            _ => PageInfo { hints: own, ..info },
        }
    }

    fn input(&mut self, input: &Input, view: &View<Class>) -> Response<Class> {
        if let Some(form) = &mut self.scores_form {
            let Some(response) = form.input(input, view) else { return Response::Nothing };
            self.scores_form = None;
            return response;
        }
        let lesson = view.series;
        let number = Lesson::number(view.stage.round());
        match (self.keys(view).action(input), &mut self.showing) {
            (Some(Press::TakeBack), _) if mode::undo_goes_back(view) => return Response::choose(Order::Back),
            (Some(Press::TakeBack), _) => return Response::Send(Command::Undo),
            (Some(Press::Scores), _) => self.scores_form = Some(ScoresForm::new(view)),
            (Some(Press::Pass), _) => return Response::act(Action::Pass),
            (Some(Press::Skip), _) => return Response::choose(Order::Skip(number)),
            (Some(Press::End), _) => return Response::choose(Order::End(number)),
            (Some(Press::Replay), _) => return Response::choose(Order::Replay),
            (Some(Press::Finish | Press::NewLesson), _) => return Response::Send(Command::Next),
            (Some(Press::ShowWinners), showing) => *showing = Showing::Winners { since: view.now },
            (Some(Press::ShowReport), showing) => *showing = Showing::Report { scroll: 0 },
            (Some(Press::Scroll(by)), Showing::Report { scroll }) => {
                *scroll = scroll.saturating_add_signed(by).min(lesson.troubles().len().saturating_sub(1));
            }
            (_, Showing::SetUp(set_up)) => {
                return set_up.input(input).map_or(Response::Nothing, Response::choose);
            }
            (_, Showing::Word)
                if let Some((guesser, round)) = self.guesser.as_mut().zip(view.stage.round()) =>
            {
                return guesser.input(input, round).into();
            }
            (_, Showing::Word | Showing::Winners { .. } | Showing::Report { .. }) => {}
        }
        Response::Nothing
    }

    fn show(&mut self, played: &[Played], view: &View<Class>) -> Option<Notice> {
        let (guesser, round) = self.guesser.as_mut().zip(view.stage.round())?;
        let notice = guesser
            .show(played, round, view.options.class_look(), view.now)
            .or_else(|| common::ending(round));
        Some(
            notice
                .unwrap_or_default()
                .followed_by(&Notice::new(wording::after_move(view.series, round), Ink::Text)),
        )
    }

    fn prompt(&self, view: &View<Class>) -> Notice {
        let Some(round) = view.stage.round() else { return Notice::default() };
        let mut words = wording::call(view.series, round);
        if mode::undo_goes_back(view) {
            words = format!("{} {words}", t::JUST_SKIPPED);
        }
        common::ending(round).unwrap_or_else(|| Notice::new(words, Ink::Text))
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Class>, notice: &Notice) {
        let lesson = view.series;
        if !matches!(self.showing, Showing::Word) {
            ui.backdrop("class", area, buffer, |pen| {
                Landscape::usual(ui.palette).paint(pen, area.into(), 0.62)
            });
        }
        match self.showing {
            Showing::SetUp(ref set_up) => Themed(set_up, ui).render(area, buffer),
            Showing::Word => self.draw_word(area, buffer, ui, view, notice),
            Showing::Winners { since } => Themed(&Winners { lesson, since }, ui).render(area, buffer),
            Showing::Report { scroll } => {
                Themed(&Report { lesson, letters: view.options.look.letters, scroll }, ui)
                    .render(area, buffer);
            }
        }
        if let Some(form) = &self.scores_form {
            Themed(form, ui).render(area, buffer);
        }
    }
}
