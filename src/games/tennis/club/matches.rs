//! The matches that were umpired or typed in, and who played in them.

use std::collections::HashSet;

use crate::calendar::{TypedDay, waking_date};
use crate::engine::{Past, Saved, Status};
use crate::games::tennis::options::{BOARD, GAME, UMPIRE};
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::state::Match;
use crate::games::tennis::rules::team::{identity, is_stand_in};
use crate::games::tennis::rules::wording;
use crate::text::locale::{club as t, tr};

pub type PastMatch = Past<Match>;

/// The matches that other windows have in play, and those that wait, each dated by its last point.
pub fn unfinished(saved: Saved) -> Vec<PastMatch> {
    let mut all: Vec<PastMatch> = saved.unfinished(BOARD, UMPIRE);
    all.retain(|past| past.filing.status == Status::InPlay || !past.round.moves().is_empty());
    for past in &mut all {
        past.filing.at = past.round.details().clock.map_or(saved.clock, |clock| clock.last_point);
    }
    all
}

/// The work of reading every match that is not in play, oldest first. Any thread can do it.
pub fn loader(saved: Saved) -> impl FnOnce() -> Vec<PastMatch> + Send + use<> {
    let (reader, mut waiting) = (saved.reader(), unfinished(saved));
    waiting.retain(|past| past.filing.status == Status::Waiting);
    move || {
        let mut all = reader.past(GAME, UMPIRE);
        all.extend(waiting);
        all.sort_by_key(|past| past.filing.at);
        all
    }
}

pub fn side_of(player: &str, past: &PastMatch) -> Option<Side> {
    let player = identity(player);
    let teams = &past.round.setup().teams;
    Side::BOTH.into_iter().find(|&side| teams[side].names.iter().any(|name| identity(name) == player))
}

/// Each once, spelled as first seen. `Player 1` is nobody.
pub fn players(matches: &[PastMatch]) -> Vec<String> {
    let mut seen = HashSet::new();
    let standing = matches.iter().filter(|past| past.filing.status != Status::Withdrawn);
    let names = standing.flat_map(|past| &past.round.setup().teams).flat_map(|team| &team.names);
    names.filter(|name| seen.insert(identity(name)) && !is_stand_in(name)).cloned().collect()
}

/// The player of that name, or the only one whose name has it as a part.
pub fn whole_name(typed: &str, matches: &[PastMatch]) -> Result<String, String> {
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

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Any,
    Singles,
    Doubles,
}

#[derive(Clone, Default, PartialEq)]
pub struct Filter {
    pub since: Option<TypedDay>,
    pub kind: Kind,
    /// Whether it is the withdrawn matches that are wanted, and not the others.
    pub are_withdrawn: bool,
    pub player: Option<String>,
    /// On the other side of the net from that player.
    pub against: Option<String>,
}

impl Filter {
    pub fn tonight() -> Self {
        Self { since: Some(TypedDay::Today), ..Self::default() }
    }

    pub fn with_whole_names(mut self, matches: &[PastMatch]) -> Result<Self, String> {
        for name in [&mut self.player, &mut self.against].into_iter().flatten() {
            *name = whole_name(name, matches)?;
        }
        Ok(self)
    }

    /// `now` is in Unix seconds.
    pub fn admits(&self, past: &PastMatch, now: i64) -> bool {
        let is_singles = past.round.setup().teams.iter().all(|team| team.names.len() == 1);
        let side = self.player.as_ref().map(|player| side_of(player, past));
        let other = self.against.as_ref().map(|player| side_of(player, past));
        self.since.is_none_or(|since| since.has_begun_by(past.filing.at, now, waking_date))
            && self.are_withdrawn == (past.filing.status == Status::Withdrawn)
            && self.kind != if is_singles { Kind::Doubles } else { Kind::Singles }
            && side != Some(None)
            && other != Some(None)
            && (other.is_none() || side != other)
    }

    /// `Kim 3, Lee 1`, if it names two players.
    pub fn head_to_head(&self, matches: &[PastMatch], now: i64) -> Option<String> {
        let first = self.player.as_ref()?;
        let second = self.against.as_ref()?;
        let wins = |player| {
            let is_won = |past: &&PastMatch| {
                self.admits(past, now) && past.round.state().winner() == side_of(player, past)
            };
            matches.iter().filter(is_won).count()
        };
        Some(tr!(t::HEAD_TO_HEAD, first, second, first_wins = wins(first), second_wins = wins(second)))
    }
}

/// This evening's results, oldest first.
pub fn tonight(matches: &[PastMatch], now: i64) -> impl DoubleEndedIterator<Item = &PastMatch> {
    matches.iter().filter(move |past| past.round.is_over() && Filter::tonight().admits(past, now))
}

/// The same under its date, for a newsletter. Nothing if there are none.
pub fn newsletter(matches: &[PastMatch], now: i64) -> Vec<String> {
    let mut lines: Vec<_> = tonight(matches, now).map(|past| wording::result(&past.round)).collect();
    if !lines.is_empty() {
        lines.insert(0, tr!(t::RESULTS_OF, date = waking_date(now)));
    }
    lines
}
