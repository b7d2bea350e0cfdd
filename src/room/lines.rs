//! A seat in plain mode.

use super::state::{Phase, Room, SeatId};
use crate::engine::Moment;
use crate::text::locale::{Language, room as t, tr};

/// Takes a line that any seat may type. It is called in that seat's language.
pub fn read(room: &mut Room, id: SeatId, typed: &str, moment: Moment) -> Vec<String> {
    let lower = typed.to_lowercase();
    let active = room.active_player(id);
    match (lower.split_once(' ').unwrap_or((&lower, "")), active) {
        (("/help" | "?", _), _) => {
            let own = active.map(|player| room.contest.info(player).help);
            [room.info.about.to_string()].into_iter().chain(own).chain([tr!(t::COMMANDS)]).collect()
        }
        (("/who", _), _) if room.phase == Phase::Lobby => {
            room.seats.iter().map(|seat| format!("- {}", seat.name)).collect()
        }
        (("/who", _), _) => room.result_lines(),
        (("/lang", code), _)
            if let Some((language, seat)) = Language::of_locale(code).zip(room.seat_mut(id)) =>
        {
            seat.language = language;
            language.speaking(|| room.greeting(id))
        }
        ((wish @ ("/watch" | "/play"), _), None) if let Some(seat) = room.seat_mut(id) => {
            seat.only_watches = wish == "/watch";
            room.version += 1;
            vec![tr!(if wish == "/watch" { t::WILL_WATCH } else { t::WILL_PLAY })]
        }
        _ if lower.starts_with('/') && lower != "/hint" => vec![tr!(t::COMMANDS)],
        (_, Some(player)) => room.contest.read(player, typed, moment),
        (_, None) => room.greeting(id),
    }
}
