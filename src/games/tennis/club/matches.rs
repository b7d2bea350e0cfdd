//! The matches that were umpired or typed in, and who played in them.

use std::collections::HashSet;

use jiff::civil::Date;

use crate::calendar::local_date;
use crate::engine::{Past, Round, SavedReader};
use crate::games::tennis::options::{GAME, UMPIRE};
use crate::games::tennis::rules::details::Details;
use crate::games::tennis::rules::joining::Position;
use crate::games::tennis::rules::moves::{Move, Setup};
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::state::Match;
use crate::games::tennis::rules::team::Team;
use crate::games::tennis::rules::wording;
use crate::text::locale::{club as t, tennis, tr};

pub type PastMatch = Past<Match>;

/// An evening that runs past midnight is still the same one, for so many seconds.
const SMALL_HOURS: i64 = 5 * 3600;

/// Oldest first.
pub fn read(reader: &SavedReader) -> Vec<PastMatch> {
    reader.past(GAME, UMPIRE)
}

/// The same for names that differ only in case or spacing.
pub fn identity(name: &str) -> String {
    name.to_lowercase().split_whitespace().collect()
}

pub fn side_of(player: &str, past: &PastMatch) -> Option<Side> {
    let player = identity(player);
    let teams = &past.round.setup().teams;
    Side::BOTH.into_iter().find(|&side| teams[side].names.iter().any(|name| identity(name) == player))
}

/// Each once, spelled as first seen.
pub fn players(matches: &[PastMatch]) -> Vec<String> {
    let mut seen = HashSet::new();
    let names = matches.iter().flat_map(|past| &past.round.setup().teams).flat_map(|team| &team.names);
    names.filter(|name| seen.insert(identity(name))).cloned().collect()
}

/// The player of that name, or the only one whose name has it as a part.
fn whole_name(typed: &str, matches: &[PastMatch]) -> Result<String, String> {
    let mut players = players(matches);
    let wanted = identity(typed);
    if let Some(player) = players.iter().find(|player| identity(player) == wanted) {
        return Ok(player.clone());
    }
    players.retain(|player| identity(player).contains(&wanted));
    match &players[..] {
        [] => Err(tr!(t::NO_SUCH_PLAYER, name = typed)),
        [player] => Ok(player.clone()),
        _ => Err(tr!(t::WHICH_PLAYER, names = players[..players.len().min(6)].join(", "))),
    }
}

fn evening_of(clock: i64) -> Date {
    local_date(clock - SMALL_HOURS)
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Period {
    #[default]
    Ever,
    Evening(Date),
    Since(Date),
}

impl Period {
    pub fn tonight(clock: i64) -> Self {
        Self::Evening(evening_of(clock))
    }

    pub fn since(date: Option<Date>) -> Self {
        date.map_or(Self::Ever, Self::Since)
    }

    pub fn holds(self, clock: i64) -> bool {
        match self {
            Self::Ever => true,
            Self::Evening(date) => evening_of(clock) == date,
            Self::Since(date) => local_date(clock) >= date,
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Filter {
    pub period: Period,
    pub player: Option<String>,
    /// On the other side of the net from that player.
    pub against: Option<String>,
}

impl Filter {
    pub fn with_whole_names(mut self, matches: &[PastMatch]) -> Result<Self, String> {
        for name in [&mut self.player, &mut self.against].into_iter().flatten() {
            *name = whole_name(name, matches)?;
        }
        Ok(self)
    }

    pub fn admits(&self, past: &PastMatch) -> bool {
        let side = self.player.as_ref().map(|player| side_of(player, past));
        let other = self.against.as_ref().map(|player| side_of(player, past));
        self.period.holds(past.filing.at())
            && side != Some(None)
            && other != Some(None)
            && (other.is_none() || side != other)
    }

    /// `Kim 3, Lee 1`, if it names two players.
    pub fn head_to_head(&self, matches: &[PastMatch]) -> Option<String> {
        let first = self.player.as_ref()?;
        let second = self.against.as_ref()?;
        let wins = |player| {
            let is_won =
                |past: &&PastMatch| self.admits(past) && past.round.outcome() == side_of(player, past);
            matches.iter().filter(is_won).count()
        };
        Some(tr!(t::HEAD_TO_HEAD, first, second, first_wins = wins(first), second_wins = wins(second)))
    }
}

/// This evening's results under its date, for a newsletter. Nothing if there are none.
pub fn tonight(matches: &[PastMatch], clock: i64) -> Vec<String> {
    let period = Period::tonight(clock);
    let finished = matches.iter().filter(|past| period.holds(past.filing.at()) && past.round.is_over());
    let mut lines: Vec<_> = finished.map(|past| wording::result(&past.round)).collect();
    if !lines.is_empty() {
        lines.insert(0, tr!(t::RESULTS_OF, date = evening_of(clock)));
    }
    lines
}

pub fn renamed(round: &Round<Match>, teams: [Team; 2]) -> Result<Round<Match>, String> {
    let setup = Setup { teams, ..round.setup().clone() };
    Round::<Match>::with_moves(setup, round.details().clone(), round.moves().into())
        .map_err(|refusal| refusal.to_string())
}

/// A match that was played elsewhere, from its sets, or the reason why it cannot have gone so.
pub fn typed_in(setup: Setup, sets: &str, retired: Option<Side>) -> Result<Round<Match>, String> {
    let [first, second] = &setup.teams;
    if first.names.iter().any(|name| second.names.iter().any(|other| identity(name) == identity(other))) {
        return Err(tr!(t::ON_BOTH_SIDES));
    }
    let position = Position::read(sets, "", Side::One).ok_or_else(|| tr!(t::UNREADABLE_RESULT))?;
    let moves = match retired {
        Some(side) => vec![Move::Join(position), Move::Retire(side)],
        None => vec![Move::Result(position)],
    };
    let format = wording::describe(setup.format);
    Round::<Match>::with_moves(setup, Details::default(), moves)
        .map_err(|refusal| format!("{refusal} {}: {format}.", tennis::FORMAT))
}
