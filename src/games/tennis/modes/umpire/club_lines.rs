//! The club's records in plain mode.

use super::corrections::{self, Attempt};
use super::mode::Umpire;
use super::wall;
use crate::calendar::{TypedDay, waking_date};
use crate::engine::{Filing, Response, Round, Status, View};
use crate::games::tennis::club::matches::{self, Filter, Kind, PastMatch};
use crate::games::tennis::club::results::{self, Written};
use crate::games::tennis::club::{mending, standings, tool};
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::state::Match;
use crate::games::tennis::rules::story::{Row, Story};
use crate::games::tennis::rules::team::Team;
use crate::games::tennis::rules::{log, wording};
use crate::text;
use crate::text::locale::{club as t, tr};
use crate::ui::{Ink, Notice};

pub const COMMANDS: [&str; 15] = [
    "result",
    "matches",
    "match",
    "rename",
    "correct",
    "withdraw",
    "restore",
    "resume",
    "merge",
    "unmerge",
    "standings",
    "versus",
    "tonight",
    "courts",
    "players",
];

/// The result and the figures.
pub fn story(round: &Round<Match>) -> Vec<String> {
    let teams = &round.setup().teams;
    let story = Story::of(round);
    let mut lines =
        vec![if round.is_over() { wording::result(round) } else { wording::standing(round.state(), teams) }];
    for Row { label, values: [first, second] } in story.rows() {
        lines.push(format!("{label}: {} {first}, {} {second}", teams[0], teams[1]));
    }
    lines.extend(story.turning_point(round));
    lines
}

/// What was typed without the format that ends it, and that format. With none it is the board's.
pub fn split_format<'a>(typed: &'a str, view: &View<Umpire>) -> (&'a str, String) {
    for (space, _) in typed.match_indices(' ') {
        if let Ok(known) = view.configured.formats.find(&typed[space..])
            && !typed[..space].ends_with(',')
        {
            return (&typed[..space], known.name.clone());
        }
    }
    (typed, view.round().setup().name.clone())
}

/// The matches in the order in which they were last listed. A number keeps its meaning, whatever has happened since.
pub type Numbering = Vec<Filing>;

fn numbered<'a>(all: &'a [PastMatch], numbering: &Numbering, number: &str) -> Result<&'a PastMatch, String> {
    let filing = text::numbered(number, numbering);
    let past = filing.and_then(|filing| all.iter().find(|past| past.filing.is_of_the_same_round(filing)));
    past.ok_or_else(|| tr!(t::NO_SUCH_MATCH))
}

/// A player's matches keep the numbers that they have among everyone's.
fn list(all: &[PastMatch], asked: &str, numbering: &mut Numbering, now: i64) -> Result<Vec<String>, String> {
    let are_withdrawn = asked.eq_ignore_ascii_case("withdrawn");
    let everyone = Filter { are_withdrawn, ..Filter::default() };
    let player = Some(asked.to_owned()).filter(|name| !name.is_empty() && !are_withdrawn);
    let filter = Filter { player, ..everyone.clone() }.with_whole_names(all)?;
    let listed: Vec<_> = all.iter().filter(|past| everyone.admits(past, now)).collect();
    if listed.iter().any(|past| filter.admits(past, now)) {
        *numbering = listed.iter().map(|past| past.filing.clone()).collect();
    }
    let line = |(number, past): (usize, &PastMatch)| {
        format!("{number}. {}, {}", wording::result(&past.round), waking_date(past.filing.at))
    };
    Ok((1..).zip(listed).filter(|(_, past)| filter.admits(past, now)).map(line).collect())
}

fn table(all: &[PastMatch], asked: &str, now: i64) -> Result<Vec<String>, String> {
    let mut filter = Filter::default();
    for word in asked.to_lowercase().split_whitespace() {
        match word {
            "singles" => filter.kind = Kind::Singles,
            "doubles" => filter.kind = Kind::Doubles,
            "tonight" => filter.since = Some(TypedDay::Today),
            date => filter.since = Some(TypedDay::read(date)?),
        }
    }
    let mut lines = Vec::new();
    for (place, line) in (1..).zip(standings::table(all, &filter, now)) {
        let [player, played, won, _, drawn, sets, games] = tool::cells(&line);
        let drawn = if line.drawn > 0 { tr!(t::STANDING_DRAWN, drawn) } else { String::new() };
        lines.push(tr!(t::STANDING_LINE, place, player, won, played, drawn, sets, games));
    }
    Ok(lines)
}

fn courts(view: &View<Umpire>) -> Vec<String> {
    let line = |round: &Round<Match>| {
        format!("{}: {}", wall::title(round), wording::standing(round.state(), &round.setup().teams))
    };
    let lines: Vec<_> = wall::in_play(view).iter().map(line).collect();
    if lines.is_empty() { vec![tr!(t::NONE_IN_PLAY)] } else { lines }
}

/// `word` is one of `COMMANDS`.
pub fn obey(word: &str, rest: &str, numbering: &mut Numbering, view: &View<Umpire>) -> Attempt {
    let (formats, now) = (&view.configured.formats, view.clock);
    if word == "result" {
        let (teams, written) = results::read(rest, formats)?;
        return corrections::enter(teams, &written, view);
    }
    let all = matches::loader(view.saved)();
    if numbering.is_empty() {
        list(&all, "", numbering, now)?;
    }
    let (number, after_number) = rest.split_once(' ').unwrap_or((rest, ""));
    let chosen = numbered(&all, numbering, number);
    let lines = match word {
        "restore" => return corrections::restore(chosen?),
        "resume" => return corrections::resume(chosen?),
        "withdraw" => return corrections::withdraw(chosen.and_then(standing)?),
        "correct" => {
            let past = chosen.and_then(standing)?;
            let written = Written::read(after_number, formats)?.seen_by(listed_first(past));
            return corrections::replace(past, mending::corrected(past, &written, now)?, view);
        }
        "rename" => {
            let past = chosen.and_then(standing)?;
            let court = past.round.details().court.clone();
            let mut teams = Team::both(after_number)?;
            teams.rotate_left(listed_first(past) as usize);
            return corrections::replace(past, mending::renamed(past, teams, court), view);
        }
        "merge" => {
            let [from, into] = tool::two_players(rest)?;
            return corrections::merge(&all, &from, &into);
        }
        "unmerge" => return corrections::unmerge(&all),
        "match" => {
            let round = &chosen?.round;
            [story(round), log::in_lines(round)].concat()
        }
        "versus" => {
            let [player, against] = tool::two_players(rest)?;
            let filter = Filter { player: Some(player), against: Some(against), ..Filter::default() };
            tool::meetings(&all, &filter.with_whole_names(&all)?, now)
        }
        "standings" => table(&all, rest, now)?,
        "tonight" => matches::newsletter(&all, now),
        "courts" => courts(view),
        "players" => matches::players(&all),
        _ => list(&all, rest, numbering, now)?,
    };
    let said = if lines.is_empty() { tr!(t::NO_RESULTS) } else { lines.join("\n") };
    Ok(Response::Say(Notice::new(said, Ink::Text)))
}

fn listed_first(past: &PastMatch) -> Side {
    past.round.state().winner().unwrap_or(Side::One)
}

fn standing(past: &PastMatch) -> Result<&PastMatch, String> {
    if past.filing.status == Status::Withdrawn { Err(tr!(t::IS_WITHDRAWN)) } else { Ok(past) }
}
