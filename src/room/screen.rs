//! A seat's screen: its own game while it plays, and otherwise the lobby, the leaderboard or the podium.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use super::state::{HOST, Phase, Room, SeatId};
use super::view::{Leaderboard, Lobby, Podium, Ticker};
use crate::engine::{Moment, PageInfo};
use crate::text::locale::{Language, app, room as t, tr};
use crate::ui::{Heading, Input, Key, Keys, Themed, Ui};

/// How long a player's last move stays in view.
const LAST_LOOK: Duration = Duration::from_millis(2500);

#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    Lobby,
    /// With the seat's place among the players. It has none if it watches.
    Game(Option<usize>),
    Leaderboard,
    Podium {
        since: Duration,
    },
}

/// What a seat is shown, and when that changes by itself.
fn showing_until(room: &Room, id: SeatId, now: Duration) -> (Showing, Option<Duration>) {
    let ended = if let Phase::Results { since } = room.phase { Some(since) } else { None };
    let done_at = room.seat(id).and_then(|seat| seat.done_at).or(ended);
    let until = done_at.map(|at| at + LAST_LOOK);
    let player = room.player(id);
    match (room.phase, ended) {
        (Phase::Lobby, _) => (Showing::Lobby, None),
        _ if (player.is_some() || room.info.is_live) && until.is_none_or(|until| now < until) => {
            (Showing::Game(player), until)
        }
        (_, Some(since)) => (
            Showing::Podium {
                since: until.filter(|_| player.is_some()).map_or(since, |until| until.max(since)),
            },
            None,
        ),
        (_, None) => (Showing::Leaderboard, None),
    }
}

pub fn showing(room: &Room, id: SeatId, now: Duration) -> Showing {
    showing_until(room, id, now).0
}

#[derive(Clone, Copy)]
enum Press {
    Watch,
    Language,
}

/// Of a seat that has no move to make.
fn keys(room: &Room, id: SeatId, now: Duration) -> Keys<Press> {
    let mut keys = Keys::new();
    // Letters that were meant for the last word must change nothing.
    if let Some(seat) = room.seat(id).filter(|_| !matches!(showing(room, id, now), Showing::Game(Some(_)))) {
        keys.bind(Key::Char('w'), if seat.only_watches { t::PLAY } else { t::ONLY_WATCH }, Press::Watch)
            .if_room();
        if id != HOST {
            keys.bind(Key::Char('l'), app::OWN_NAME.always_in(Language::current().next()), Press::Language);
        }
    }
    keys
}

pub fn info(room: &Room, id: SeatId, now: Duration) -> PageInfo {
    let mut info = match room.active_player(id) {
        Some(player) => room.contest.info(player),
        None => {
            let state = match room.phase {
                Phase::Lobby => t::LOBBY,
                Phase::Playing if room.player(id).is_some() => t::OTHERS_PLAY,
                Phase::Playing if room.seat(id).is_some_and(|seat| seat.only_watches) => t::WATCHES,
                Phase::Playing => t::NEXT_GAME,
                Phase::Results { .. } => t::RESULTS,
            };
            PageInfo {
                heading: Heading::new(room.info.title, state),
                hints: keys(room, id, now).hints(),
                ..PageInfo::default()
            }
        }
    };
    info.help = format!("{}\n{}", room.info.about, info.help).trim_end().into();
    info
}

/// It is called in the seat's language.
pub fn input(room: &mut Room, id: SeatId, input: &Input, moment: Moment) {
    if let Some(player) = room.active_player(id) {
        room.version += u64::from(room.info.is_live && *input != Input::Frame);
        return room.contest.input(player, input, moment);
    }
    let Some((press, seat)) = keys(room, id, moment.now).action(input).zip(room.seat_mut(id)) else { return };
    match press {
        Press::Watch => seat.only_watches ^= true,
        Press::Language => seat.language = seat.language.next(),
    }
    room.version += 1;
}

pub fn draw(room: &Room, id: SeatId, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let (showing, until) = showing_until(room, id, ui.clock.now);
    if let Some(until) = until {
        ui.clock.wake_at(until);
    }
    match showing {
        Showing::Lobby => Themed(&Lobby { room, own: id, door: None, cursor: None }, ui).render(area, buffer),
        Showing::Game(player) if room.info.is_live => room.contest.draw(player, area, buffer, ui),
        Showing::Game(player) => {
            let [top, rest] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
            room.contest.draw(player, rest, buffer, ui);
            Themed(&Ticker { room, own: id }, ui).render(top, buffer);
        }
        Showing::Leaderboard => Themed(&Leaderboard { room, own: id }, ui).render(area, buffer),
        Showing::Podium { since } => {
            let foot = if id == HOST { tr!(t::ENTER_FOR_REMATCH) } else { tr!(t::WAITING) };
            Themed(&Podium { room, own: id, since, foot: &foot }, ui).render(area, buffer);
        }
    }
}
