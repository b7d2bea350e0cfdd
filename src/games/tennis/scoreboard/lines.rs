//! The scoreboard in plain mode.

use super::game::{Action, Umpire};
use crate::engine::{Command, Lines, Response, View};
use crate::games::tennis::joining::Position;
use crate::games::tennis::rules::Move;
use crate::games::tennis::score::{Side, Won};
use crate::games::tennis::story::{Row, Story};
use crate::games::tennis::wording;
use crate::text::locale::{Text, tennis as t, tr};

#[derive(Default)]
pub struct ScoreboardLines;

fn side(typed: &str) -> Result<Side, Text> {
    typed.parse::<u8>().ok().and_then(|number| Side::try_from(number).ok()).ok_or(t::HOW_TO_SCORE_LINE)
}

fn read_move(word: &str, rest: &str, server: Side) -> Result<Move, Text> {
    match (word, rest) {
        ("partner", "") => Ok(Move::OtherPartner(server)),
        ("retire", who) => Ok(Move::Retire(side(who)?)),
        ("set", score) => {
            let mut parts = score.split('/').map(str::trim);
            let games = parts.next().unwrap_or_default();
            let points = parts.next().unwrap_or_default();
            let server = parts.next().map_or(Ok(server), side)?;
            Ok(Move::Join(Position::read(games, points, server).ok_or(t::UNREADABLE_SCORE)?))
        }
        (point, "") => Ok(Move::Point(side(point)?)),
        _ => Err(t::HOW_TO_SCORE_LINE),
    }
}

impl Lines<Umpire> for ScoreboardLines {
    const SAYS_UNDONE: bool = false;

    fn greet(&self, view: &View<Umpire>) -> Vec<String> {
        let setup = view.round.setup();
        let [first, second] = &setup.teams;
        vec![tr!(t::OPENING_LINE, first, second, format = wording::describe(setup.format))]
    }

    /// The score, as `arcade score` prints it, and then what an umpire would add.
    fn state(&self, view: &View<Umpire>) -> Vec<String> {
        let game = view.round.state();
        let teams = &view.round.setup().teams;
        let mut lines = vec![format!("{game}\t{}", wording::call(game, teams))];
        if game.change_ends {
            lines.push(tr!(t::CHANGE_ENDS));
        }
        if let Some(stakes) = wording::stakes(game, teams) {
            lines.push(stakes);
        }
        if let Some(serving) = wording::serving(game, teams)
            && (game.score.points == [0; 2] || game.score.stage.is_tiebreak())
        {
            lines.push(serving);
        }
        if view.round.is_over() {
            let story = Story::of(view.round);
            for Row { label, values: [first, second] } in story.rows() {
                lines.push(format!("{label}: {} {first}, {} {second}", teams[0], teams[1]));
            }
            if let Some(turning_point) = story.turning_point(view.round) {
                lines.push(turning_point);
            }
        }
        lines
    }

    fn help(&self, _: &View<Umpire>) -> String {
        format!("{}\n{}", t::HELP_SCORING, t::HOW_TO_SCORE_LINE)
    }

    fn read(&mut self, typed: &str, view: &View<Umpire>) -> Response<Umpire> {
        let typed = typed.to_lowercase();
        match typed.split_once(' ').unwrap_or((&typed, "")) {
            ("", _) => Response::Nothing,
            ("undo" | "u", "") => Response::Send(Command::Undo),
            ("redo" | "r", "") => Response::Send(Command::Redo),
            ("chance" | "w", "") => self.hint(view),
            (word, rest) => match read_move(word, rest, view.round.state().score.server()) {
                Ok(next) => Response::act(Action::Play(next)),
                Err(reason) => Response::refuse(reason),
            },
        }
    }

    fn tell(&self, _: &Won, _: &View<Umpire>) -> Vec<String> {
        Vec::new()
    }

    fn hint(&mut self, view: &View<Umpire>) -> Response<Umpire> {
        let [first, second] = Story::of(view.round).percents();
        let teams = &view.round.setup().teams;
        Response::refuse(format!("{}: {} {first}%, {} {second}%", t::CHANCE, teams[0], teams[1]))
    }
}
