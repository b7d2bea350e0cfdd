//! A match on the court, as any mode's screen sees it.

use std::convert::Infallible;
use std::time::Duration;

use crate::engine::{Mode, Round, View};
use crate::games::tennis::rules::court::Court;
use crate::games::tennis::rules::state::Match;

#[derive(Clone, Copy)]
pub struct CourtView<'a> {
    pub court: &'a Court,
    pub round: &'a Round<Match>,
    pub now: Duration,
}

impl<'a> CourtView<'a> {
    pub fn of<M: Mode<Rules = Match, Interlude = Infallible>>(court: &'a Court, view: &View<'a, M>) -> Self {
        Self { court, round: view.round(), now: view.now }
    }
}
