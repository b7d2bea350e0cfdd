//! The scoreboard in plain mode.

use super::host::{Action, Host, Refusal};
use super::joining::Position;
use super::rules::Move;
use super::score::Side;
use super::story::{Row, Story};
use super::wording;
use crate::games::{Cabinet, Line, Lines};
use crate::text::locale::{games, tennis as t, tr};

pub struct TennisLines(pub Host);

impl TennisLines {
    fn chances(&self) -> String {
        let ([first, second], teams) = (Story::of(&self.0.round).percents(), self.0.teams());
        format!("{}: {} {first}%, {} {second}%", t::CHANCE, teams[0], teams[1])
    }

    /// `Err` is said in reply, and changes nothing.
    fn action(&self, typed: &str) -> Result<Action, String> {
        let side = |word: &str| {
            word.parse::<u8>()
                .ok()
                .and_then(|number| Side::try_from(number).ok())
                .ok_or_else(|| tr!(t::HOW_TO_SCORE_LINE))
        };
        let server = self.0.state().score.server();
        Ok(match typed.split_once(' ').unwrap_or((typed, "")) {
            ("undo" | "u", "") => Action::Undo,
            ("redo" | "r", "") => Action::Redo,
            ("chance" | "w", "") => return Err(self.chances()),
            ("partner", "") => Action::Play(Move::OtherPartner(server)),
            ("retire", who) => Action::Play(Move::Retire(side(who)?)),
            ("set", score) => {
                let mut parts = score.split('/').map(str::trim);
                let (games, points) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
                let position = Position::read(games, points, parts.next().map_or(Ok(server), side)?);
                Action::Play(Move::Join(position.ok_or_else(|| Refusal::Unreadable.to_string())?))
            }
            _ => Action::Play(Move::Point(side(typed)?)),
        })
    }
}

impl Lines for TennisLines {
    fn greet(&self) -> Vec<String> {
        let setup = self.0.round.setup();
        let title = tr!(
            t::OPENING_LINE,
            first = setup.teams[0],
            second = setup.teams[1],
            format = wording::describe(setup.format)
        );
        [title].into_iter().chain(self.0.resumed.then(|| tr!(games::RESUMED))).collect()
    }

    /// The score, as `arcade score` prints it, and then what an umpire would add.
    fn state(&self) -> Vec<String> {
        let (game, teams) = (self.0.state(), self.0.teams());
        let mut lines = vec![format!("{game}\t{}", wording::call(game, teams))];
        lines.extend(game.change_ends.then(|| tr!(t::CHANGE_ENDS)));
        lines.extend(wording::stakes(game, teams));
        lines.extend(
            wording::serving(game, teams)
                .filter(|_| game.score.points == [0; 2] || game.score.stage.is_tiebreak()),
        );
        if self.is_over() {
            let story = Story::of(&self.0.round);
            for Row { label, values: [first, second] } in story.rows() {
                lines.push(format!("{label}: {} {first}, {} {second}", teams[0], teams[1]));
            }
            lines.extend(story.turning_point(&self.0.round));
        }
        lines
    }

    fn reply(&mut self, line: Line, cabinet: &mut Cabinet) -> Vec<String> {
        let action = match line {
            Line::Text("") => return Vec::new(),
            Line::Text(typed) => self.action(&typed.to_lowercase()),
            Line::Undo => Ok(Action::Undo),
            Line::Redo => Ok(Action::Redo),
            Line::New | Line::Again => Ok(Action::Again),
            Line::Hint | Line::Offer => Err(self.chances()),
        };
        let said = action
            .and_then(|action| self.0.act(action, cabinet).map_err(|refusal| refusal.to_string()))
            .err();
        Vec::from_iter(said)
    }

    fn is_over(&self) -> bool {
        self.0.round.is_over()
    }

    fn help(&self) -> String {
        format!("{}\n{}", t::HELP_SCORING, t::HOW_TO_SCORE_LINE)
    }
}
