//! Number baseball in plain mode.

use super::host::{Action, Event, Host, Refusal};
use super::number::Call;
use super::{Mode, wording};
use crate::games::{Cabinet, Line, Lines};
use crate::text::locale::{baseball as t, tr};

pub struct BaseballLines(pub Host);

impl BaseballLines {
    fn tell(&self, event: Event) -> Vec<String> {
        let mut lines = Vec::new();
        match event {
            Event::Called(pitch, _) if self.0.mode != Mode::Reverse => {
                lines.push(pitch.call.to_string());
                // Every Korean version of the game ends with this line; English has none.
                if pitch.is_home_run() && !t::ALL_FOUND.get().is_empty() {
                    lines.push(tr!(t::ALL_FOUND, count = pitch.call.strikes));
                }
            }
            Event::Dealt => lines = self.greet(),
            _ => {}
        }
        lines.extend(wording::remark(event, &self.0).map(|notice| notice.text));
        lines
    }
}

impl Lines for BaseballLines {
    fn greet(&self) -> Vec<String> {
        let host = &self.0;
        let mut lines =
            vec![format!("{}: {}. {}", t::TITLE, wording::whereabouts(host), wording::opening(host))];
        lines.extend((host.mode == Mode::Reverse).then(|| tr!(t::HOW_TO_CALL_LINE)));
        lines.extend(
            (1..)
                .zip(&host.board().pitches)
                .map(|(inning, pitch)| tr!(t::INNING_LINE, inning, guess = pitch.guess, call = pitch.call)),
        );
        lines
    }

    fn state(&self) -> Vec<String> {
        let host = &self.0;
        let Some(ending) = wording::ending(host) else {
            return host
                .guess
                .map(|guess| tr!(t::MY_GUESS, guess))
                .or_else(|| wording::still_possible(host))
                .into_iter()
                .collect();
        };
        let review = (1..).zip(host.review()).map(|(inning, reviewed)| {
            let (guess, left, coach) = (reviewed.pitch.guess, reviewed.left, reviewed.coach.guess);
            tr!(if guess == coach { t::REVIEW_LINE_SAME } else { t::REVIEW_LINE }, inning, guess, left, coach)
        });
        [ending.text].into_iter().chain(review).chain([wording::par(host.variant())]).collect()
    }

    fn reply(&mut self, line: Line, cabinet: &mut Cabinet) -> Vec<String> {
        let action = match line {
            Line::Text(typed)
                if self.0.mode == Mode::Reverse && (typed.len() < 3 || typed.parse::<u16>().is_err()) =>
            {
                Call::read(typed).map(Action::Answer).ok_or(Refusal::NotACall)
            }
            Line::Text(typed) => Ok(Action::Number(typed)),
            Line::Hint => Ok(Action::Hint),
            Line::Undo => Ok(Action::Undo),
            Line::New | Line::Again => Ok(Action::New),
            Line::Redo | Line::Offer => Err(Refusal::NotNow),
        };
        match action.and_then(|action| self.0.act(action, cabinet)) {
            Ok(events) => events.into_iter().flat_map(|event| self.tell(event)).collect(),
            Err(refusal @ Refusal::Rules(super::rules::Refusal::Impossible)) => {
                vec![format!("{refusal} {}", t::WAY_OUT_LINE)]
            }
            Err(refusal) => vec![refusal.to_string()],
        }
    }

    fn is_over(&self) -> bool {
        self.0.round.is_over()
    }

    fn help(&self) -> String {
        wording::help(&self.0)
    }
}
