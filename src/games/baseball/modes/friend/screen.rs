//! Two friends' screen, which always says whose turn it is.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::mode::{self, Friend, NewTally};
use crate::engine::{PageInfo, Response, Round, Screen, View};
use crate::games::baseball::batting::Event;
use crate::games::baseball::rules::Innings;
use crate::games::baseball::view::batter::Batter;
use crate::text::locale::baseball as t;
use crate::ui::{Heading, Input, Key, Keys, Notice, Ui};

fn keys(round: &Round<Innings>) -> Keys<()> {
    let mut keys = Keys::new();
    if mode::is_fresh(round) {
        keys.bind(Key::Ctrl('n'), t::friends::NEW_TALLY, ());
    }
    keys
}

pub struct FriendScreen(Batter);

impl Screen<Friend> for FriendScreen {
    fn new(_: &View<Friend>) -> Self {
        Self(Batter::default())
    }

    fn info(&self, view: &View<Friend>) -> PageInfo {
        let heading =
            Heading { status: mode::tally(view), ..Heading::new(t::TITLE, view.round().setup().variant) };
        let mut info = Batter::info(view.round(), heading, t::friends::HELP);
        info.hints.extend(keys(view.round()).hints());
        info
    }

    fn input(&mut self, input: &Input, view: &View<Friend>) -> Response<Friend> {
        match keys(view.round()).action(input) {
            Some(()) => Response::choose(NewTally),
            None => self.0.input(input, view.round()).into(),
        }
    }

    fn show(&mut self, events: &[Event], view: &View<Friend>) -> Option<Notice> {
        Some(self.0.show(events, view.round(), view.now)?.followed_by(&mode::turn(view.round())))
    }

    fn prompt(&self, view: &View<Friend>) -> Notice {
        mode::turn(view.round())
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Friend>, notice: &Notice) {
        self.0.draw(area, buffer, ui, view.round(), None, notice);
    }
}
