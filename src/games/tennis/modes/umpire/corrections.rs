//! Each way to put the club's record right, as a command with what is said of it. The screen and plain mode share them.

use super::mode::Umpire;
use crate::calendar::waking_date;
use crate::engine::{Command, Correction, Response, Round, Status, View};
use crate::games::tennis::club::matches::{self, PastMatch};
use crate::games::tennis::club::mending;
use crate::games::tennis::club::results::Written;
use crate::games::tennis::rules::details::Details;
use crate::games::tennis::rules::moves::{Move, Setup};
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::state::Match;
use crate::games::tennis::rules::team::{Team, identity};
use crate::games::tennis::rules::wording;
use crate::text::locale::{club as t, tr};
use crate::ui::{Ink, Notice};

/// The command, or why there is none.
pub type Attempt = Result<Response<Umpire>, String>;

fn announce(correction: Correction<Match>, said: String) -> Attempt {
    Ok(Response::Announce(Command::correct(correction), Notice::new(said, Ink::Good)))
}

fn filed(round: &Round<Match>, at: i64, view: &View<Umpire>) -> String {
    let mut result = wording::result(round);
    if waking_date(at) != waking_date(view.clock) {
        result += &format!(", {}", waking_date(at));
    }
    tr!(if view.saved.is_on_disk() { t::FILED } else { t::NOT_SAVED }, result)
}

/// It is in the board's format, unless it names another.
pub fn enter(teams: [Team; 2], written: &Written, view: &View<Umpire>) -> Attempt {
    let setup = Setup { teams, first_server: Side::One, ..view.round().setup().clone() };
    let round = written.played(setup, Details::default())?;
    let at = written.time(view.clock)?.unwrap_or(view.clock);
    let said = filed(&round, at, view);
    announce(Correction::Enter(round, at), said)
}

/// A match that was umpired point by point is not thrown away for a score that is typed.
pub fn replace(past: &PastMatch, mended: PastMatch, view: &View<Umpire>) -> Attempt {
    let said = filed(&mended.round, mended.filing.at, view);
    let log = past.round.moves();
    if log == mended.round.moves() || !log.iter().any(|made| matches!(made, Move::Point(_))) {
        return announce(Correction::Replace(vec![mended]), said);
    }
    let earlier = Box::new(past.round.clone());
    announce(Correction::Supersede { earlier, mended }, format!("{said} {}", t::LOG_IS_KEPT))
}

pub fn withdraw(past: &PastMatch) -> Attempt {
    announce(Correction::Withdraw(past.clone()), tr!(t::WITHDRAWN, result = wording::result(&past.round)))
}

pub fn restore(past: &PastMatch) -> Attempt {
    if past.filing.status != Status::Withdrawn {
        return Err(tr!(t::NOT_WITHDRAWN));
    }
    announce(
        Correction::Restore(past.filing.clone()),
        tr!(t::RESTORED, result = wording::result(&past.round)),
    )
}

pub fn can_resume(past: &PastMatch) -> bool {
    !past.round.is_over() && past.filing.status != Status::Withdrawn
}

pub fn resume(past: &PastMatch) -> Attempt {
    if !can_resume(past) {
        return Err(tr!(t::NOT_UNFINISHED));
    }
    Ok(Response::Send(Command::correct(Correction::Resume(past.clone()))))
}

/// `into` may be a new spelling.
pub fn merge(all: &[PastMatch], from: &str, into: &str) -> Attempt {
    let from = matches::whole_name(from, all)?;
    let [typed] = &Team::read(into)?.names[..] else { return Err(tr!(t::TWO_PLAYERS)) };
    let is_another = |player: &String| identity(player) == identity(typed) && *player != from;
    let into = matches::players(all).into_iter().find(is_another).unwrap_or(typed.clone());
    let changed = mending::merged(all, &from, &into)?;
    let said = tr!(t::MERGED, from, into, count = changed.len());
    announce(Correction::Replace(changed), said)
}

pub fn unmerge(all: &[PastMatch]) -> Attempt {
    let changed = mending::unmerged(all);
    if changed.is_empty() {
        return Err(tr!(t::NO_MERGE));
    }
    let said = tr!(t::UNMERGED, count = changed.len());
    announce(Correction::Replace(changed), said)
}
