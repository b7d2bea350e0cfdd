//! The host's page: a seat like any other, with the door, the list of guests and the report besides.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use crate::app::flow::Flow;
use crate::engine::{Context, PageInfo};
use crate::room::screen::{self, Showing};
use crate::room::{HOST, Lobby, Phase, SeatId};
use crate::ssh::Hosting;
use crate::text::locale::{app, room as t, tr};
use crate::ui::{self, Ink, Input, Key, Keys, Notice, Prose, Themed, Ui};

pub struct HostPage {
    hosting: Hosting,
    /// When the guests are next to be served, if nothing comes from them before.
    pub due: Option<Duration>,
    over: Option<Overlay>,
    /// The guest who has been picked out.
    cursor: Option<SeatId>,
    notice: Notice,
}

/// What covers the seat's own screen.
#[derive(Clone, Copy, PartialEq)]
enum Overlay {
    /// The lobby, once a game has begun.
    Door,
    /// With its first line in view.
    Report(u16),
    Question(Deed),
}

/// What is asked about before it is done.
#[derive(Clone, Copy, PartialEq)]
enum Deed {
    EndGame,
    Remove(SeatId),
    CloseRoom,
}

#[derive(Clone, Copy)]
enum Action {
    Start,
    Pick(isize),
    SwingDoor,
    Show(Option<Overlay>),
    Do(Deed),
}

impl HostPage {
    pub fn new(hosting: Hosting) -> Self {
        Self { hosting, due: None, over: None, cursor: None, notice: Notice::default() }
    }

    /// It goes on whatever the host is looking at.
    pub fn serve(&mut self, context: &mut Context) {
        self.due = self.hosting.serve(context);
        self.cursor = self.cursor.filter(|&seat| self.hosting.room.seat(seat).is_some());
    }

    fn shows_lobby(&self) -> bool {
        self.hosting.room.phase == Phase::Lobby
            || matches!(self.over, Some(Overlay::Door | Overlay::Question(Deed::Remove(_))))
    }

    fn keys(&self, own: &PageInfo, now: Duration) -> Keys<Action> {
        let room = &self.hosting.room;
        let ask = |deed| Action::Show(Some(Overlay::Question(deed)));
        let mut keys = Keys::new();
        match self.over {
            Some(Overlay::Question(deed)) => {
                keys.bind(Key::Char('y'), t::YES, Action::Do(deed));
                keys.bind(Key::Esc, t::NO, Action::Show(None)).or([Key::Char('n')]);
                return keys;
            }
            Some(Overlay::Report(first)) => {
                let last = room.report().len().saturating_sub(1) as u16;
                let from = |line: u16| Action::Show(Some(Overlay::Report(line.min(last))));
                keys.group(
                    [(Key::Up, from(first.saturating_sub(1))), (Key::Down, from(first + 1))],
                    app::SCROLL,
                );
                keys.bind(Key::Esc, app::CLOSE, Action::Show(None));
                return keys;
            }
            None if own.is_typing => return keys,
            Some(Overlay::Door) | None => {}
        }
        match screen::showing(room, HOST, now) {
            Showing::Lobby => {
                keys.bind(Key::Enter, t::START, Action::Start);
            }
            Showing::Podium { .. } => {
                keys.bind(Key::Enter, t::REMATCH, Action::Start);
                if !room.report().is_empty() {
                    keys.bind(Key::Char('r'), t::REPORT_KEY, Action::Show(Some(Overlay::Report(0))));
                }
            }
            _ if room.phase == Phase::Playing => {
                keys.bind(Key::Ctrl('n'), t::END_GAME, ask(Deed::EndGame)).if_room();
            }
            Showing::Game(_) | Showing::Leaderboard => {}
        }
        if self.shows_lobby() {
            keys.group([(Key::Up, Action::Pick(-1)), (Key::Down, Action::Pick(1))], t::PICK_GUEST)
                .or([Key::Left, Key::Right]);
            if let Some(seat) = self.cursor {
                keys.bind(Key::Char('x'), t::REMOVE, ask(Deed::Remove(seat)));
            }
            keys.bind(
                Key::Char('d'),
                if self.hosting.door.is_open { t::CLOSE_DOOR } else { t::OPEN_DOOR },
                Action::SwingDoor,
            );
        } else {
            keys.bind(Key::Ctrl('r'), t::ROOM, Action::Show(Some(Overlay::Door))).if_room();
        }
        match self.over {
            Some(_) => keys.bind(Key::Esc, app::BACK, Action::Show(None)),
            None if room.guests().is_empty() => {
                keys.bind(Key::Esc, t::CLOSE_ROOM, Action::Do(Deed::CloseRoom))
            }
            None => keys.bind(Key::Esc, t::CLOSE_ROOM, ask(Deed::CloseRoom)),
        };
        keys
    }

    pub fn info(&self, context: &Context) -> PageInfo {
        let mut info = screen::info(&self.hosting.room, HOST, context.now);
        let hosts = self.keys(&info, context.now).hints();
        info.hints = match self.over {
            Some(_) => hosts,
            None if self.hosting.room.active_player(HOST).is_some() => [info.hints, hosts].concat(),
            None => [hosts, info.hints].concat(),
        };
        info.help = format!("{}\n{}", info.help, t::HELP);
        if self.shows_lobby() {
            (info.shareable, info.takes_letters) = (self.hosting.invitation(), false);
        }
        info
    }

    pub fn input(&mut self, input: &Input, context: &mut Context) -> Flow {
        let action =
            self.keys(&screen::info(&self.hosting.room, HOST, context.now), context.now).action(input);
        let room = &mut self.hosting.room;
        if matches!(input, Input::Key(_)) {
            self.notice = Notice::default();
        }
        match action {
            Some(Action::Start) => match room.begin(context.moment()) {
                Ok(()) => self.over = None,
                Err(reason) => self.notice = Notice::refusal(reason),
            },
            Some(Action::Pick(by)) => {
                let guests = room.guests();
                let place = guests.iter().position(|seat| Some(seat.id) == self.cursor);
                let picked = guests.get(place.map_or(0, |place| ui::step(place, by, guests.len())));
                self.cursor = picked.map(|seat| seat.id);
                // Their code may have gone with their window.
                if let Some((id, name)) =
                    picked.filter(|seat| !seat.is_here).map(|seat| (seat.id, seat.name.clone()))
                    && let Some(code) = self.hosting.own_code(id)
                {
                    self.notice = Notice::new(tr!(t::THEIR_CODE, name, code), Ink::Gold);
                }
            }
            Some(Action::SwingDoor) => self.hosting.door.is_open ^= true,
            Some(Action::Show(over)) => self.over = over,
            Some(Action::Do(Deed::CloseRoom)) => return Flow::Back,
            Some(Action::Do(Deed::EndGame)) => {
                room.end(context.now);
                self.over = None;
            }
            Some(Action::Do(Deed::Remove(seat))) => {
                self.hosting.remove(seat);
                self.over = (self.hosting.room.phase != Phase::Lobby).then_some(Overlay::Door);
            }
            None if self.over.is_some() && *input != Input::Frame => {}
            None => screen::input(room, HOST, input, context.moment()),
        }
        Flow::Stay
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let room = &self.hosting.room;
        if self.shows_lobby() {
            Themed(&Lobby { room, own: HOST, door: Some(&self.hosting.door), cursor: self.cursor }, ui)
                .render(area, buffer);
        } else {
            screen::draw(room, HOST, area, buffer, ui);
        }
        Themed(&self.notice, ui).render(Rect { y: area.bottom() - 1, height: 1, ..area }, buffer);
        match self.over {
            Some(Overlay::Report(first)) => {
                let inside = ui::popup(
                    t::REPORT.get(),
                    Size::new(area.width * 7 / 8, area.height * 3 / 4),
                    area,
                    buffer,
                    ui,
                );
                let lines = room.report().into_iter().skip(first.into()).map(Line::from);
                Paragraph::new(Text::from_iter(lines))
                    .wrap(Wrap { trim: true })
                    .style(ui.style(Ink::Text))
                    .render(inside, buffer);
            }
            Some(Overlay::Question(deed)) => {
                let question = match deed {
                    Deed::EndGame => tr!(t::ASK_END),
                    Deed::CloseRoom => tr!(t::ASK_CLOSE),
                    Deed::Remove(seat) => {
                        tr!(t::ASK_REMOVE, name = room.seat(seat).map_or("", |seat| &seat.name))
                    }
                };
                let inside = ui::popup("", Size::new(44, 3), area, buffer, ui);
                Prose(&question, ui.bold(Ink::Text)).render(inside, buffer);
            }
            Some(Overlay::Door) | None => {}
        }
    }
}
