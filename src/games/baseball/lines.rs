//! Number baseball in plain mode.

use super::game::{self, Action, Baseball, Event};
use super::review::{Review, Reviewed};
use super::series::NewTally;
use super::{commentary, wording};
use crate::engine::{Command, Lines, Response, View};
use crate::text::locale::{Text, baseball as t, scores, tr};

#[derive(Default)]
pub struct BaseballLines;

impl Lines<Baseball> for BaseballLines {
    fn greet(&self, view: &View<Baseball>) -> Vec<String> {
        if game::is_between_friends(view.round) {
            return vec![format!("{}: {}.", t::TITLE, commentary::whereabouts(view))];
        }
        let mut lines = vec![format!(
            "{}: {}. {}",
            t::TITLE,
            commentary::whereabouts(view),
            commentary::opening(view.round)
        )];
        lines.extend(wording::innings(&view.round.state().first));
        lines
    }

    fn state(&self, view: &View<Baseball>) -> Vec<String> {
        let round = view.round;
        let mut lines = Vec::new();
        let ending = commentary::ending(view);
        if let Some(run) = view.series.run() {
            lines.push(tr!(t::run::PITCHES_LINE, count = run.pitches(round)));
            lines.push(commentary::standing(view));
            lines.extend(ending.map(|ending| ending.text));
        } else if game::is_between_friends(round) {
            lines.push(ending.map_or_else(|| commentary::opening(round), |ending| ending.text));
            if round.is_over() {
                lines.push(commentary::standing(view));
            }
        } else if let Some(ending) = ending {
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
            lines.push(wording::par(round.setup().variant));
        } else if round.aside().assist {
            lines.push(wording::still_possible(&round.state().first));
        }
        lines
    }

    fn help(&self, view: &View<Baseball>) -> String {
        commentary::help(view)
    }

    fn give_up(&mut self, view: &View<Baseball>) -> Response<Baseball> {
        let is_fresh = game::is_between_friends(view.round) && view.round.aside().players.is_none();
        Response::Send(if is_fresh { Command::Choose(NewTally) } else { Command::GiveUp })
    }

    fn question(_: &View<Baseball>) -> Option<Text> {
        Some(scores::ASK_GIVE_UP)
    }

    fn goes_on(&self, view: &View<Baseball>) -> bool {
        view.series.run().is_some_and(|run| run.is_under_way())
    }

    fn wants_secret(&self, view: &View<Baseball>) -> bool {
        game::is_between_friends(view.round) && game::awaits_number(view.round)
    }

    fn read(&mut self, typed: &str, _: &View<Baseball>) -> Response<Baseball> {
        Response::act(Action::Number(typed.into()))
    }

    fn hint(&mut self, _: &View<Baseball>) -> Response<Baseball> {
        Response::act(Action::Hint)
    }

    fn tell(&self, &event: &Event, _: &View<Baseball>) -> Vec<String> {
        let mut lines = Vec::new();
        if let Event::Called { pitch, .. } = event {
            lines.push(pitch.call.to_string());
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
}
