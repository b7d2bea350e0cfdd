//! The umpire's screen: keys in, commands out. `board` draws it, and `dialog` holds its two forms.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::board::Scene;
use super::dialog::Dialog;
use super::game::{self, Action, Umpire};
use super::rows::{Change, Digits};
use crate::engine::{Command, Response, Screen, View};
use crate::games::tennis::rules::Move;
use crate::games::tennis::score::{Side, Won};
use crate::games::tennis::story::Story;
use crate::games::tennis::wording;
use crate::text::locale::tennis as t;
use crate::ui::{BoxAction, Heading, Hint, Ink, Input, Key, Keys, Notice, Themed, Ui};

#[derive(Clone, Copy)]
enum Press {
    Point(Side),
    Undo,
    Redo,
    NewMatch,
    SetScore,
    Chances,
    OtherPartner,
    Mirror,
    Again,
}

pub struct ScoreboardScreen {
    dialog: Option<Dialog>,
    digits: Digits,
    change: Option<Change>,
    /// Players can see the board, so the chances show only on request and after the match.
    wants_chances: bool,
    story: Option<Story>,
}

fn keys(view: &View<Umpire>) -> Keys<Press> {
    let mut keys = Keys::new();
    let round = view.round;
    if round.is_over() {
        keys.bind(Key::Enter, t::PLAY_AGAIN, Press::Again);
    } else {
        let [left, right] = game::ends(round).map(Press::Point);
        keys.group([(Key::Left, left), (Key::Right, right)], t::POINT).or([Key::PageUp, Key::PageDown]);
        let numbers = [(Key::Char('1'), Press::Point(Side::One)), (Key::Char('2'), Press::Point(Side::Two))];
        keys.group(numbers, t::POINT_TO_PLAYER).help_only();
    }
    keys.bind(Key::Char('u'), t::UNDO, Press::Undo).or([Key::Backspace, Key::Ctrl('u')]);
    keys.bind(Key::Char('r'), t::REDO, Press::Redo);
    if !round.can_redo() {
        keys.help_only();
    }
    let server = round.state().score.server();
    if !round.is_over()
        && round.setup().teams[server].names.len() > 1
        && round.state().may_change_order(server)
    {
        keys.bind(Key::Char('o'), t::OTHER_PARTNER, Press::OtherPartner);
    }
    keys.bind(Key::Char('n'), t::NEW_MATCH, Press::NewMatch).or([Key::Ctrl('n')]);
    if !round.is_over() {
        keys.bind(Key::Char('s'), t::SET_SCORE, Press::SetScore);
        keys.bind(Key::Char('w'), t::CHANCES, Press::Chances);
        keys.bind(Key::Char('x'), t::MIRROR, Press::Mirror).help_only();
    }
    keys
}

impl ScoreboardScreen {
    fn press(&mut self, press: Press, view: &View<Umpire>) -> Response<Umpire> {
        let server = view.round.state().score.server();
        match press {
            Press::Point(side) => return Response::act(Action::Play(Move::Point(side))),
            Press::OtherPartner => return Response::act(Action::Play(Move::OtherPartner(server))),
            Press::Mirror => return Response::act(Action::Mirror),
            Press::Undo => return Response::Send(Command::Undo),
            Press::Redo => return Response::Send(Command::Redo),
            Press::Again => return Response::Send(Command::Next),
            Press::NewMatch => self.dialog = Some(Dialog::new_match(view)),
            Press::SetScore => self.dialog = Some(Dialog::set_score(view.round)),
            Press::Chances => {
                self.wants_chances = !self.wants_chances;
                self.tell_story(view);
            }
        }
        Response::Say(Notice::default())
    }

    fn tell_story(&mut self, view: &View<Umpire>) {
        self.story =
            if self.wants_chances || view.round.is_over() { Some(Story::of(view.round)) } else { None };
    }
}

impl Screen<Umpire> for ScoreboardScreen {
    fn new(view: &View<Umpire>) -> Self {
        Self {
            dialog: None,
            digits: Digits::of(view.round.state()),
            change: None,
            wants_chances: false,
            story: None,
        }
    }

    /// The digits roll back too, and the chances stay as they were asked for.
    fn reset(&mut self, view: &View<Umpire>) {
        self.show(&[], view);
    }

    fn heading(&self, view: &View<Umpire>) -> Heading {
        let mut status = String::new();
        if let Some(clock) = view.round.aside().clock {
            let seconds = game::running_time(view.round, view.clock).unwrap_or(clock.played);
            status = format!("{}:{:02}", seconds / 3600, seconds / 60 % 60);
        }
        Heading {
            title: t::SCOREBOARD.to_string(),
            detail: wording::format_name(&view.round.setup().name).into(),
            status,
        }
    }

    fn help(&self, _: &View<Umpire>) -> String {
        format!("{}\n{}", t::HELP_BOARD, t::HELP_SCORING)
    }

    fn hints(&self, view: &View<Umpire>) -> Vec<Hint> {
        match &self.dialog {
            Some(dialog) => dialog.hints(),
            None => keys(view).hints(),
        }
    }

    fn input(&mut self, input: &Input, view: &View<Umpire>) -> Response<Umpire> {
        let Some(dialog) = &mut self.dialog else {
            return keys(view).action(input).map_or(Response::Nothing, |press| self.press(press, view));
        };
        match dialog.form.input(input) {
            Some(BoxAction::Submit) => dialog.command(view).map_or_else(Response::refuse, Response::Send),
            Some(BoxAction::Cancel) => {
                self.dialog = None;
                Response::Say(Notice::default())
            }
            None => Response::Nothing,
        }
    }

    fn show(&mut self, events: &[Won], view: &View<Umpire>) -> Option<Notice> {
        let from = std::mem::replace(&mut self.digits, Digits::of(view.round.state()));
        self.change = Some(Change { at: view.now, from, won: events.first().copied() });
        self.dialog = None;
        self.tell_story(view);
        None
    }

    fn prompt(&self, view: &View<Umpire>) -> Notice {
        let is_untouched = view.round.moves().is_empty() && self.change.is_none();
        if is_untouched { Notice::new(t::READY, Ink::Quiet) } else { Notice::default() }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Umpire>, notice: &Notice) {
        let scene = Scene {
            round: view.round,
            change: self.change.as_ref(),
            story: self.story.as_ref(),
            notice: if self.dialog.is_some() { &Notice::default() } else { notice },
        };
        Themed(&scene, ui).render(area, buffer);
        if let Some(dialog) = &self.dialog {
            dialog.draw(area, buffer, ui, notice, view);
        }
        if let Some(seconds) = game::running_time(view.round, view.clock) {
            ui.clock.wake_at(ui.clock.now + Duration::from_secs(60 - seconds.rem_euclid(60) as u64));
        }
    }

    fn is_typing(&self) -> bool {
        self.dialog.is_some()
    }
}
