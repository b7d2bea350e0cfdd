//! The scoreboard in plain mode. Whoever only hears it must never wonder whose score came first.

use super::club_lines;
use super::mode::{self, Action, Umpire};
use crate::engine::{Command, Lines, Response, View};
use crate::games::tennis::options::BoardOptions;
use crate::games::tennis::rules::details::court_name;
use crate::games::tennis::rules::joining::Position;
use crate::games::tennis::rules::log::{self, Mend};
use crate::games::tennis::rules::moves::Move;
use crate::games::tennis::rules::score::{Side, Won};
use crate::games::tennis::rules::state::Match;
use crate::games::tennis::rules::story::Story;
use crate::games::tennis::rules::team::Team;
use crate::games::tennis::rules::wording;
use crate::text::locale::{club, tennis as t, tr};
use crate::ui::{Ink, Notice};

#[derive(Default)]
pub struct ScoreboardLines {
    /// Whether the last line was a point, after which the call is enough.
    was_point: bool,
    /// Whether it only asked something, so that a finished match's figures need not be said again.
    was_question: bool,
    /// Whether it merged two players, so that `undo` means that and no point.
    was_merge: bool,
    numbering: club_lines::Numbering,
}

fn side(typed: &str) -> Result<Side, String> {
    typed
        .parse::<u8>()
        .ok()
        .and_then(|number| Side::try_from(number).ok())
        .ok_or_else(|| tr!(t::HOW_TO_SCORE_LINE))
}

fn read_move(word: &str, rest: &str, game: &Match) -> Result<Move, String> {
    let server = game.score.server();
    match (word, rest) {
        ("partner", "") => Ok(Move::OtherPartner(server)),
        ("retire", who) => Ok(Move::Retire(side(who)?)),
        ("timed", "") => Ok(Move::Time),
        ("ace" | "a", "") => Ok(Move::Ace(server)),
        ("fault" | "f", "") => Ok(Move::fault(game)),
        ("double" | "d", "" | "fault") => Ok(Move::DoubleFault(server.other())),
        ("set", score) => {
            let mut parts = score.split('/').map(str::trim);
            let games = parts.next().unwrap_or_default();
            let points = parts.next().unwrap_or_default();
            let server = parts.next().map_or(Ok(server), side)?;
            Ok(Move::Join(Position::read(games, points, server).ok_or_else(|| tr!(t::UNREADABLE_SCORE))?))
        }
        (point, "") => Ok(Move::Point(side(point)?)),
        _ => Err(tr!(t::HOW_TO_SCORE_LINE)),
    }
}

fn mend(word: &str, rest: &str, view: &View<Umpire>) -> Result<Response<Umpire>, String> {
    let (number, who) = rest.split_once(' ').unwrap_or((rest, ""));
    let mend = match (word, number.parse(), side(who)) {
        ("fix", Ok(number), _) if who.is_empty() => Mend::Fix(number),
        ("drop", Ok(number), _) if who.is_empty() => Mend::Drop(number),
        ("add", Ok(number), Ok(side)) => Mend::Add(number, side),
        _ => return Err(tr!(club::HOW_TO_MEND)),
    };
    let mended = mend.tried_on(view.round())?;
    let mut said = vec![mend.describe(view.round())];
    said.extend(mended.warning(view.round()));
    said.push(tr!(club::UNDO_LINE));
    Ok(Response::Announce(
        Command::Amend(Action::Rewrite(mended.moves)),
        Notice::new(said.join(" "), Ink::Text),
    ))
}

fn new_match(typed: &str, view: &View<Umpire>) -> Result<Response<Umpire>, String> {
    if typed.is_empty() {
        return Ok(Response::Send(Command::Next));
    }
    let (names, format) = club_lines::split_format(typed, view);
    let players = Some(Team::both(names)?);
    Ok(Response::Send(Command::DealWith(BoardOptions {
        format,
        players,
        changeover_clock: view.options.changeover_clock,
        court: view.options.court.clone(),
        ..view.configured.clone()
    })))
}

fn time_left(view: &View<Umpire>) -> String {
    let rested = view.round().details().clock.map(|clock| clock.since_last_point(view.clock));
    match (mode::rest(view.round().state()), rested) {
        (Some(rest), Some(rested)) if rested < rest.into() => {
            tr!(club::REST_LINE, count = i64::from(rest) - rested)
        }
        (Some(_), Some(_)) => tr!(club::TIME),
        _ => tr!(club::NO_REST),
    }
}

fn chances(view: &View<Umpire>) -> Response<Umpire> {
    let [first, second] = Story::of(view.round()).percents();
    let teams = &view.round().setup().teams;
    Response::refuse(format!("{}: {} {first}%, {} {second}%", t::CHANCE, teams[0], teams[1]))
}

fn first_word(typed: &str) -> (String, &str) {
    let (word, rest) = typed.split_once(' ').unwrap_or((typed, ""));
    (word.to_lowercase(), rest)
}

impl ScoreboardLines {
    fn obey(&mut self, typed: &str, view: &View<Umpire>) -> Result<Response<Umpire>, String> {
        let say = |lines: Vec<String>| Response::Say(Notice::new(lines.join("\n"), Ink::Text));
        let (word, rest) = first_word(typed);
        let was_merge = std::mem::take(&mut self.was_merge);
        Ok(match (word.as_str(), rest) {
            ("" | "score", _) => Response::Nothing,
            ("undo" | "u", "") if was_merge => club_lines::obey("unmerge", "", &mut self.numbering, view)?,
            ("undo" | "u", "") => Response::Send(Command::Undo),
            ("redo" | "r", "") => Response::Send(Command::Redo),
            ("chance" | "w", "") => chances(view),
            ("time", "") => say(vec![time_left(view)]),
            ("log", "") => say(log::in_lines(view.round())),
            ("story", "") => say(club_lines::story(view.round())),
            ("fix" | "drop" | "add", _) => mend(&word, rest, view)?,
            ("names", names) => {
                let court = view.round().details().court.clone();
                Response::Send(Command::Amend(Action::Rename(Team::both(names)?, court)))
            }
            ("court", name) => {
                let teams = view.round().setup().teams.clone();
                Response::Send(Command::Amend(Action::Rename(teams, court_name(name))))
            }

            ("new", _) => new_match(rest, view)?,
            (word, _) if club_lines::COMMANDS.contains(&word) => {
                let response = club_lines::obey(word, rest, &mut self.numbering, view)?;
                self.was_merge = word == "merge";
                response
            }
            (word, _) => {
                let next = read_move(word, &rest.to_lowercase(), view.round().state())?;
                self.was_point = next.winner().is_some() || next == Move::Fault;
                Response::act(Action::Play(next))
            }
        })
    }
}

impl Lines<Umpire> for ScoreboardLines {
    const SAYS_UNDONE: bool = false;

    fn greet(&self, view: &View<Umpire>) -> Vec<String> {
        let setup = view.round().setup();
        let [first, second] = &setup.teams;
        vec![tr!(t::OPENING_LINE, first, second, format = wording::describe(setup.format))]
    }

    /// The score, as `arcade score` prints it, and then what an umpire would add.
    fn state(&self, view: &View<Umpire>) -> Vec<String> {
        let game = view.round().state();
        let teams = &view.round().setup().teams;
        let call = wording::call(game, teams);
        let mut lines = vec![format!("{game}\t{call}")];
        let announcement = wording::announcement(game, teams);
        if announcement != call {
            lines.push(announcement);
        }
        let is_mid_game = self.was_point && game.score.points != [0; 2];
        if view.round().is_under_way() {
            if !is_mid_game {
                lines.push(wording::games_by_name(game, teams));
            }
            lines.extend(wording::points_by_name(game, teams));
        }
        if game.change_ends {
            lines.push(tr!(t::CHANGE_ENDS));
        }
        if let Some(count) = mode::rest(game)
            .filter(|_| view.options.changeover_clock && self.was_point && !game.is_second_serve)
        {
            lines.push(tr!(club::REST_LINE, count));
        }
        lines.extend(wording::stakes(game, teams));
        let is_deciding = Side::BOTH.iter().all(|&side| game.score.at_stake(side) > Won::Point);
        if !is_mid_game || game.score.stage.is_tiebreak() || is_deciding {
            lines.extend(wording::serving(game, teams));
        }
        if view.round().is_over() && !self.was_question {
            lines.extend(club_lines::story(view.round()));
            lines.push(tr!(club::WHAT_NEXT));
        }
        lines
    }

    fn help(&self, _: &View<Umpire>) -> String {
        [t::HELP_SCORING, t::HOW_TO_SCORE_LINE, club::HOW_TO_MEND, club::HOW_TO_KEEP]
            .map(|line| line.get())
            .join("\n")
    }

    fn read(&mut self, typed: &str, view: &View<Umpire>) -> Response<Umpire> {
        self.was_point = false;
        let response = self.obey(typed, view).unwrap_or_else(Response::refuse);
        self.was_question = matches!(response, Response::Say(_) | Response::Announce(Command::Correct(_), _));
        response
    }

    fn reads_afterwards(typed: &str) -> bool {
        let (word, _) = first_word(typed);
        ["u", "score", "log", "story", "fix", "drop", "add", "names", "court", "new"].contains(&word.as_str())
            || club_lines::COMMANDS.contains(&word.as_str())
    }

    fn tell(&self, _: &Won, _: &View<Umpire>) -> Vec<String> {
        Vec::new()
    }

    fn command(&mut self, typed: &str, view: &View<Umpire>) -> Option<Response<Umpire>> {
        if typed == "/hint" {
            return Some(chances(view));
        }
        if typed == "/undo" && self.was_merge {
            return Some(self.read("undo", view));
        }
        (self.was_point, self.was_question, self.was_merge) = (false, false, false);
        None
    }
}
