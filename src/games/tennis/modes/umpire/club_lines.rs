//! The club's records in plain mode.

use super::mode::Umpire;
use crate::calendar::{local_date, read_date};
use crate::engine::{Command, Correction, Filing, Response, Round, View};
use crate::games::tennis::club::matches::{self, Filter, PastMatch, Period};
use crate::games::tennis::club::{standings, tool};
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::state::Match;
use crate::games::tennis::rules::story::{Row, Story};
use crate::games::tennis::rules::team::Team;
use crate::games::tennis::rules::{log, wording};
use crate::text;
use crate::text::locale::{club as t, tr};
use crate::ui::{Ink, Notice};

pub const COMMANDS: [&str; 9] =
    ["result", "matches", "match", "rename", "withdraw", "standings", "versus", "tonight", "players"];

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

/// `A,B 6-4 7-6(5)`, perhaps with `ret` for the second side's retirement, and a format.
fn read_result(typed: &str, view: &View<Umpire>) -> Result<Round<Match>, String> {
    let (typed, format) = split_format(typed, view);
    let bare = typed.strip_suffix(" ret").or(typed.strip_suffix(" ret."));
    let retired = bare.map(|_| Side::Two);
    let words: Vec<_> = bare.unwrap_or(typed).split(' ').collect();
    let is_set = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_digit() || c == '[') && word.contains(['-', ':', '–'])
    };
    let first_set = words.iter().position(|word| is_set(word)).ok_or_else(|| tr!(t::HOW_TO_RESULT))?;
    let teams = Team::both(&words[..first_set].join(" "))?;
    let setup = view.configured.formats.setup(&format, Some(teams)).map_err(|failure| failure.to_string())?;
    matches::typed_in(setup, &words[first_set..].join(" "), retired)
}

/// The matches in the order in which they were last listed. A number keeps its meaning, whatever has happened since.
pub type Numbering = Vec<Filing>;

fn numbered<'a>(all: &'a [PastMatch], numbering: &Numbering, number: &str) -> Result<&'a PastMatch, String> {
    let filing = text::numbered(number, numbering);
    let past = filing.and_then(|filing| all.iter().find(|past| past.filing.is_of_the_same_round(filing)));
    past.ok_or_else(|| tr!(t::NO_SUCH_MATCH))
}

fn list(all: &[PastMatch], player: &str) -> Result<Vec<String>, String> {
    let player = Some(player.to_owned()).filter(|name| !name.is_empty());
    let filter = Filter { player, ..Filter::default() }.with_whole_names(all)?;
    let mut lines = Vec::new();
    for (number, past) in (1..).zip(all).filter(|(_, past)| filter.admits(past)) {
        lines.push(format!("{number}. {}, {}", wording::result(&past.round), local_date(past.filing.at())));
    }
    Ok(lines)
}

fn table(all: &[PastMatch], since: &str, clock: i64) -> Result<Vec<String>, String> {
    let period = match since {
        "" => Period::Ever,
        "tonight" => Period::tonight(clock),
        date => Period::Since(read_date(date)?),
    };
    let mut lines = Vec::new();
    for (place, line) in (1..).zip(standings::table(all, period)) {
        let [player, played, won, _, sets, games] = tool::cells(&line);
        lines.push(tr!(t::STANDING_LINE, place, player, won, played, sets, games));
    }
    Ok(lines)
}

fn correct(correction: Correction<Match>, said: String) -> Response<Umpire> {
    Response::Announce(Command::correct(correction), Notice::new(said, Ink::Text))
}

/// `word` is one of `COMMANDS`.
pub fn obey(
    word: &str,
    rest: &str,
    numbering: &mut Numbering,
    view: &View<Umpire>,
) -> Result<Response<Umpire>, String> {
    if word == "result" {
        let round = read_result(rest, view)?;
        let said = tr!(t::FILED, result = wording::result(&round));
        return Ok(correct(Correction::Enter(round), said));
    }
    let all = matches::read(&view.saved.reader());
    if word == "matches" || numbering.is_empty() {
        *numbering = all.iter().map(|past| past.filing.clone()).collect();
    }
    let lines = match word {
        "withdraw" => {
            let past = numbered(&all, numbering, rest)?;
            let said = tr!(t::WITHDRAWN, result = wording::result(&past.round));
            return Ok(correct(Correction::Withdraw(past.filing.clone()), said));
        }
        "rename" => {
            let (number, names) = rest.split_once(' ').unwrap_or((rest, ""));
            let past = numbered(&all, numbering, number)?;
            let round = matches::renamed(&past.round, Team::both(names)?)?;
            let said = tr!(t::FILED, result = wording::result(&round));
            return Ok(correct(Correction::Replace(past.filing.clone(), round), said));
        }
        "match" => {
            let round = &numbered(&all, numbering, rest)?.round;
            [story(round), log::in_lines(round)].concat()
        }
        "versus" => {
            let [player, against] = tool::two_players(rest)?;
            let filter = Filter { period: Period::Ever, player: Some(player), against: Some(against) };
            tool::meetings(&all, &filter.with_whole_names(&all)?)
        }
        "standings" => table(&all, rest, view.clock)?,
        "tonight" => matches::tonight(&all, view.clock),
        "players" => matches::players(&all),
        _ => list(&all, rest)?,
    };
    let said = if lines.is_empty() { tr!(t::NO_RESULTS) } else { lines.join("\n") };
    Ok(Response::Say(Notice::new(said, Ink::Text)))
}
