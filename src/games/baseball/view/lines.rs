//! What the modes share in plain mode.

use super::commentary;
use crate::engine::{Mode, Response, Round};
use crate::games::baseball::batting::{Action, Event};
use crate::games::baseball::rules::{Innings, wording};
use crate::games::baseball::solver::review::{Review, Reviewed};
use crate::text::locale::{baseball as t, tr};

/// The first lines of a round, with any innings that it has had.
pub fn greet(whereabouts: &str, round: &Round<Innings>) -> Vec<String> {
    let mut lines = vec![format!("{}: {whereabouts}. {}", t::TITLE, commentary::opening(round))];
    lines.extend(wording::innings(&round.state().first));
    lines
}

/// How a round against the computer ended, and its review. Before that, with assist on, how many numbers are left.
pub fn state(round: &Round<Innings>) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(ending) = commentary::ending(round) {
        lines.push(ending.text);
        for (inning, Reviewed { pitch, left, instead }) in (1..).zip(Review::of(round)) {
            let guess = pitch.guess;
            lines.push(match instead {
                Some(coach) => {
                    tr!(t::REVIEW_LINE, inning, guess, left, coach = coach.guess, fewer = coach.left)
                }
                None => tr!(t::REVIEW_LINE_SAME, inning, guess, left, coach = guess),
            });
        }
        lines.push(commentary::par(round.setup().variant));
    } else if round.details().assist {
        lines.push(wording::still_possible(&round.state().first));
    }
    lines
}

pub fn hint<M: Mode<Action = Action>>(typed: &str) -> Option<Response<M>> {
    if typed == "/hint" { Some(Response::act(Action::Hint)) } else { None }
}

pub fn tell(event: Event, round: &Round<Innings>) -> Vec<String> {
    let mut lines = Vec::new();
    if let Event::Called { pitch, .. } = event {
        lines.push(wording::call(pitch.call, &round.state().first));
        // Every Korean version of the game ends with this line; English has none.
        if pitch.is_strike_out() && !t::ALL_FOUND.get().is_empty() {
            lines.push(tr!(t::ALL_FOUND, count = pitch.call.strikes));
        }
    }
    if let Some(remark) = commentary::remark(event) {
        lines.push(remark.text);
    }
    lines
}
