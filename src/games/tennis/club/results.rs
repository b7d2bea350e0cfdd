//! A result as people write it: `Kim,Lee 6-4 7-6(7-5)`, perhaps with how it ended, its format and its date.

use crate::calendar::{TypedDay, local_date, noon_of, waking_date};
use crate::engine::Round;
use crate::games::tennis::rules::details::Details;
use crate::games::tennis::rules::formats::{Formats, NamedFormat};
use crate::games::tennis::rules::joining::Position;
use crate::games::tennis::rules::moves::{Move, Setup};
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::state::{Match, Stop};
use crate::games::tennis::rules::team::Team;
use crate::games::tennis::rules::wording;
use crate::text::locale::{club as t, tennis, tr};

/// What follows the names. Any of it may be left out.
#[derive(Default)]
pub struct Written {
    pub sets: String,
    pub stop: Option<Stop>,
    pub format: Option<NamedFormat>,
    pub day: Option<TypedDay>,
    /// Whether the second side's games come first in the sets.
    pub is_turned: bool,
}

/// It is the second side that retires, and the first that has a walkover.
fn stop_named(word: &str) -> Option<Stop> {
    match word.to_lowercase().trim_matches(['(', ')', '.', ',']) {
        "ret" | "retired" | "rtd" | "기권" => Some(Stop::Retired(Side::Two)),
        "w/o" | "w.o" | "wo" | "walkover" | "부전승" => Some(Stop::Walkover(Side::One)),
        "timed" | "시간제" => Some(Stop::Timed),
        _ => None,
    }
}

/// The names, and what follows them.
pub fn read(typed: &str, formats: &Formats) -> Result<([Team; 2], Written), String> {
    let words: Vec<_> = typed.split(' ').collect();
    let is_set = |at: usize| {
        let is_spaced = words.get(at + 1).is_some_and(|next| ["-", "–", ":"].contains(next));
        words[at].starts_with(|c: char| c.is_ascii_digit() || c == '[')
            && (is_spaced || words[at].contains(['-', ':', '–', '—', '/']))
            && !words[at].contains(char::is_alphabetic)
    };
    // Someone may be called Wo.
    let is_stop = |at: usize| {
        stop_named(words[at]).is_some()
            && !(at + 1..words.len()).any(|later| is_set(later) && TypedDay::read(words[later]).is_err())
    };
    let first =
        (1..words.len()).find(|&at| is_set(at) || is_stop(at)).ok_or_else(|| tr!(t::HOW_TO_RESULT))?;
    Ok((Team::both(&words[..first].join(" "))?, Written::read(&words[first..].join(" "), formats)?))
}

impl Written {
    pub fn read(typed: &str, formats: &Formats) -> Result<Self, String> {
        let mut written = Self::default();
        let mut format = Vec::new();
        for word in typed.split_whitespace() {
            if let Some(stop) = stop_named(word) {
                written.stop = Some(stop);
            } else if let Ok(day) = TypedDay::read(word) {
                written.day = Some(day);
            } else if word.contains(char::is_alphabetic) || !format.is_empty() {
                format.push(word);
            } else {
                written.sets.extend([word, " "]);
            }
        }
        if !format.is_empty() {
            written.format = Some(formats.find(&format.join(" "))?.clone());
        }
        Ok(written)
    }

    /// As it is meant by someone who puts `side` first, as a listed result does with its winner.
    pub fn seen_by(self, side: Side) -> Self {
        let is_turned = side == Side::Two;
        let stop = self.stop.map(|stop| match stop {
            Stop::Retired(side) => Stop::Retired(side.swapped_if(is_turned)),
            Stop::Walkover(side) => Stop::Walkover(side.swapped_if(is_turned)),
            Stop::Timed => Stop::Timed,
        });
        Self { stop, is_turned, ..self }
    }

    pub fn has_score(&self) -> bool {
        !self.sets.is_empty() || self.stop.is_some()
    }

    /// When it was played, in Unix seconds, if it says. An earlier day's match is put at noon.
    pub fn time(&self, now: i64) -> Result<Option<i64>, String> {
        match self.day {
            None => Ok(None),
            Some(TypedDay::On(date)) if date > local_date(now) => Err(tr!(t::DAY_TO_COME, date)),
            Some(TypedDay::On(date)) if date < waking_date(now) => Ok(noon_of(date)),
            Some(_) => Ok(Some(now)),
        }
    }

    /// The match, or the reason why it cannot have gone so. The format of `setup` holds unless this names another.
    pub fn played(&self, mut setup: Setup, details: Details) -> Result<Round<Match>, String> {
        if let Some(NamedFormat { name, format }) = self.format.clone() {
            (setup.name, setup.format) = (name, format);
        }
        let position = Position::read(&self.sets, "", Side::One).ok_or_else(|| tr!(t::UNREADABLE_RESULT))?;
        let position = if self.is_turned { position.turned() } else { position };
        let moves = match self.stop {
            Some(Stop::Walkover(_)) if !self.sets.is_empty() => return Err(tr!(t::WALKOVER_WITH_SCORE)),
            Some(Stop::Walkover(side)) => vec![Move::Walkover(side)],
            Some(Stop::Retired(side)) => vec![Move::Join(position), Move::Retire(side)],
            _ if self.sets.is_empty() => return Err(tr!(t::UNREADABLE_RESULT)),
            Some(Stop::Timed) if position.finish(setup.format).is_err() => {
                vec![Move::Join(position), Move::Time]
            }
            Some(Stop::Timed) | None => vec![Move::Result(position)],
        };
        let format = wording::describe(setup.format);
        Round::<Match>::with_moves(setup, details, moves)
            .map_err(|refusal| format!("{refusal} {}: {format}.", tennis::FORMAT))
    }
}
