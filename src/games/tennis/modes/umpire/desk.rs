//! The club's desk: what its page asks for, and what its forms come to.

use super::club_page::{ClubPage, Opened, Wish};
use super::corrections::{self, Attempt};
use super::dialog::{Dialog, Filled};
use super::mode::Umpire;
use crate::engine::{Response, Round, View};
use crate::games::tennis::club::matches::{Filter, PastMatch};
use crate::games::tennis::club::mending;
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::state::Match;
use crate::games::tennis::rules::team::Team;
use crate::ui::Notice;

/// The form that a wish needs, if it needs one.
pub fn form_for(wish: Wish, page: &ClubPage, all: &[PastMatch], view: &View<Umpire>) -> Option<Dialog> {
    Some(match wish {
        Wish::Find => Dialog::find(&page.filter),
        Wish::TypeResult => Dialog::result(view),
        Wish::Merge => Dialog::merge(page.table(all).get(page.cursor).map_or("", |line| &line.player)),
        Wish::Rename => Dialog::names(&page.chosen(all)?.round),
        Wish::Correct => Dialog::correct(page.chosen(all)?, view),
        _ => return None,
    })
}

/// For a wish that needs no form.
pub fn grant(wish: Wish, page: &mut ClubPage, all: &[PastMatch]) -> Attempt {
    let attempt = match (wish, page.chosen(all)) {
        (Wish::Unmerge, _) => corrections::unmerge(all),
        (Wish::Withdraw, Some(past)) => corrections::withdraw(past),
        (Wish::Restore, Some(past)) => corrections::restore(past),
        (Wish::Resume, Some(past)) => corrections::resume(past),
        _ => return Ok(Response::Say(Notice::default())),
    };
    page.opened = Opened::Nothing;
    attempt
}

/// A side that a form has left alone stays as the match has it now.
pub fn with_changed(changed: &[Option<Team>; 2], round: &Round<Match>) -> Result<[Team; 2], String> {
    Team::checked(Side::BOTH.map(|side| changed[side].as_ref().unwrap_or(&round.setup().teams[side]).clone()))
}

/// `None` if the form has nothing to send.
pub fn submit(
    filled: Filled,
    page: &mut ClubPage,
    all: &[PastMatch],
    view: &View<Umpire>,
) -> Result<Option<Response<Umpire>>, String> {
    let response = match (filled, page.chosen(all)) {
        (Filled::Result(teams, written), _) => {
            let response = corrections::enter(teams, &written, view)?;
            page.await_result(all);
            response
        }
        (Filled::Names { changed, court }, Some(past)) => corrections::replace(
            past,
            mending::renamed(past, with_changed(&changed, &past.round)?, court),
            view,
        )?,
        (Filled::Correct(written), Some(past)) => {
            corrections::replace(past, mending::corrected(past, &written, view.clock)?, view)?
        }
        (Filled::Merge { from, into }, _) => corrections::merge(all, &from, &into)?,
        (Filled::Find(filter), _) => {
            page.narrow(Filter { kind: page.filter.kind, ..filter }.with_whole_names(all)?);
            return Ok(None);
        }
        _ => return Ok(None),
    };
    page.opened = Opened::Nothing;
    Ok(Some(response))
}
