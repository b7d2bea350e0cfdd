//! Reverse hangman in plain mode.

use super::host::{Action, Host, Refusal};
use crate::games::hangman::alphabet::upper;
use crate::games::hangman::{Mode, wording};
use crate::games::{Cabinet, Line, Lines};
use crate::text::locale::{Named, hangman as t, tr};

pub struct ReverseLines(pub Host);

impl Lines for ReverseLines {
    fn greet(&self) -> Vec<String> {
        vec![format!("{}: {}.", t::TITLE, Mode::Reverse.name())]
    }

    fn state(&self) -> Vec<String> {
        let host = &self.0;
        if host.awaits_shape() {
            return vec![tr!(t::ASK_SHAPE_LINE)];
        }
        let mut lines = Vec::from(wording::board(&host.puzzle(), host.round.state()));
        lines.extend(host.round.moves().is_empty().then(|| tr!(t::HOW_TO_ANSWER_LINE)));
        lines.extend(host.guess.map(|guess| tr!(t::MY_GUESS, letter = upper(guess.letter))));
        lines.extend(host.ending());
        lines
    }

    fn reply(&mut self, line: Line, cabinet: &mut Cabinet) -> Vec<String> {
        let action = match line {
            Line::Text("") => return Vec::new(),
            Line::Text(typed) if self.0.awaits_shape() => Ok(Action::Shape(typed)),
            Line::Text(typed) => Ok(
                match typed
                    .split([' ', ','])
                    .filter(|part| !part.is_empty())
                    .map(str::parse)
                    .collect::<Result<Vec<usize>, _>>()
                {
                    Ok(places) if !places.is_empty() => {
                        Action::Places(places.into_iter().filter_map(|place| place.checked_sub(1)).collect())
                    }
                    _ => Action::Pattern(typed),
                },
            ),
            Line::Undo => Ok(Action::Undo),
            Line::New | Line::Again => Ok(Action::New),
            Line::Hint | Line::Redo | Line::Offer => Err(Refusal::NotNow),
        };
        let refusal = action.and_then(|action| self.0.act(action, cabinet)).err();
        let way_out =
            matches!(refusal, Some(Refusal::Taken(..) | Refusal::Answered(_))).then(|| tr!(t::UNDO_LINE));
        refusal.iter().map(Refusal::to_string).chain(way_out).collect()
    }

    fn is_over(&self) -> bool {
        self.0.round.is_over()
    }

    fn help(&self) -> String {
        wording::help(Mode::Reverse)
    }
}
