//! The umpire's screen: keys in, actions to the host. `board` draws it, and `dialog` holds its two forms.

mod board;
mod dialog;

use std::time::Duration;

use self::dialog::Dialog;
use super::host::{Action, Host};
use super::rules::Move;
use super::score::{Side, Won};
use super::story::Story;
use super::wording;
use crate::games::{Cabinet, Flow, Heading, Screen};
use crate::text::locale::{games, tennis as t};
use crate::ui::widgets::Notice;
use crate::ui::{Area, BoxAction, Canvas, Hint, Ink, Input, Key, Keys};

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

/// The last change, for the digits to roll from.
struct Change {
    at: Duration,
    /// The points that were shown, from left to right.
    from: [String; 2],
    won: Option<Won>,
}

pub struct ScoreboardScreen {
    host: Host,
    notice: Notice,
    dialog: Option<Dialog>,
    change: Option<Change>,
    /// Players can see the board, so the chances show only on request and after the match.
    wants_chances: bool,
    story: Option<Story>,
}

impl ScoreboardScreen {
    pub fn new(host: Host) -> Self {
        let notice = Notice::new(if host.resumed { games::RESUMED } else { t::READY }, Ink::Quiet);
        Self { host, notice, dialog: None, change: None, wants_chances: false, story: None }
    }

    fn keys(&self) -> Keys<Press> {
        let (mut keys, host) = (Keys::new(), &self.host);
        let over = host.round.is_over();
        if over {
            keys.bind(Key::Enter, t::PLAY_AGAIN, Press::Again);
        } else {
            let [left, right] = host.ends().map(Press::Point);
            keys.group([(Key::Left, left), (Key::Right, right)], t::POINT).or([Key::PageUp, Key::PageDown]);
            keys.group(
                [(Key::Char('1'), Press::Point(Side::One)), (Key::Char('2'), Press::Point(Side::Two))],
                t::POINT_TO_PLAYER,
            )
            .help_only();
        }
        keys.bind(Key::Char('u'), t::UNDO, Press::Undo).or([Key::Backspace, Key::Ctrl('u')]);
        keys.bind(Key::Char('r'), t::REDO, Press::Redo);
        if !host.round.can_redo() {
            keys.help_only();
        }
        let server = host.state().score.server();
        if !over && host.teams()[server].0.len() > 1 && host.state().may_change_order(server) {
            keys.bind(Key::Char('o'), t::OTHER_PARTNER, Press::OtherPartner);
        }
        keys.bind(Key::Char('n'), t::NEW_MATCH, Press::NewMatch).or([Key::Ctrl('n')]);
        if !over {
            keys.bind(Key::Char('s'), t::SET_SCORE, Press::SetScore).bind(
                Key::Char('w'),
                t::CHANCES,
                Press::Chances,
            );
            keys.bind(Key::Char('x'), t::MIRROR, Press::Mirror).help_only();
        }
        keys
    }

    fn press(&mut self, press: Press, cabinet: &mut Cabinet) {
        self.notice = Notice::default();
        match press {
            Press::Point(side) => self.act(Action::Play(Move::Point(side)), cabinet),
            Press::Undo => self.act(Action::Undo, cabinet),
            Press::Redo => self.act(Action::Redo, cabinet),
            Press::OtherPartner => {
                self.act(Action::Play(Move::OtherPartner(self.host.state().score.server())), cabinet)
            }
            Press::Mirror => self.act(Action::Mirror, cabinet),
            Press::Again => self.act(Action::Again, cabinet),
            Press::NewMatch => self.dialog = Some(Dialog::new_match(&self.host, &cabinet.settings.tennis)),
            Press::SetScore => self.dialog = Some(Dialog::set_score(&self.host)),
            Press::Chances => self.wants_chances ^= true,
        }
        self.tell_story();
    }

    fn shown(&self) -> [String; 2] {
        let points = self.host.state().score.points_shown();
        self.host.ends().map(|side| points[side].clone())
    }

    fn act(&mut self, action: Action, cabinet: &mut Cabinet) {
        let from = self.shown();
        match self.host.act(action, cabinet) {
            Ok(won) => {
                (self.change, self.dialog, self.notice) =
                    (Some(Change { at: cabinet.now, from, won }), None, Notice::default())
            }
            Err(refusal) => self.notice = Notice::refusal(refusal),
        }
    }

    fn tell_story(&mut self) {
        self.story = (self.wants_chances || self.host.round.is_over()).then(|| Story::of(&self.host.round));
    }
}

impl Screen for ScoreboardScreen {
    fn heading(&self, cabinet: &Cabinet) -> Heading {
        let clock = self
            .host
            .time(cabinet.clock)
            .map(|(seconds, _)| format!("{}:{:02}", seconds / 3600, seconds / 60 % 60));
        let detail = wording::format_name(&self.host.round.setup().name).into();
        Heading { title: t::SCOREBOARD.to_string(), detail, status: clock.unwrap_or_default() }
    }

    fn hints(&self) -> Vec<Hint> {
        self.dialog.as_ref().map_or_else(|| self.keys().hints(), Dialog::hints)
    }

    fn help(&self) -> String {
        format!("{}\n{}", t::HELP_BOARD, t::HELP_SCORING)
    }

    fn input(&mut self, input: &Input, cabinet: &mut Cabinet) -> Flow {
        match &mut self.dialog {
            Some(dialog) => match dialog.form.input(input) {
                Some(BoxAction::Submit) => {
                    match dialog.action(&cabinet.settings.tennis) {
                        Ok(action) => self.act(action, cabinet),
                        Err(reason) => self.notice = Notice::refusal(reason),
                    }
                    self.tell_story();
                }
                Some(BoxAction::Cancel) => (self.dialog, self.notice) = (None, Notice::default()),
                None => {}
            },
            None => self.keys().action(input).into_iter().for_each(|press| self.press(press, cabinet)),
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, cabinet: &Cabinet) {
        board::draw(self, canvas, area);
        if let Some(dialog) = &self.dialog {
            dialog.draw(canvas, area, &self.notice, &cabinet.settings.tennis);
        }
        if let Some((seconds, true)) = self.host.time(cabinet.clock) {
            canvas.wake_at(canvas.now + Duration::from_secs(60 - seconds.rem_euclid(60) as u64));
        }
    }

    fn is_typing(&self) -> bool {
        self.dialog.is_some()
    }
}
