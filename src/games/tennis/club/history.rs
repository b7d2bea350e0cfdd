//! A match as `arcade history` prints it.

use serde_json::{Value, json};

use crate::engine::{Filed, HistoryRow, Round};
use crate::games::tennis::rules::state::{Match, Stop};
use crate::games::tennis::rules::wording;
use crate::text;

/// Those of the sets are for a spreadsheet alone.
pub const COLUMNS: &[&str] = &[
    "players",
    "side_1",
    "side_2",
    "winner",
    "score",
    "format",
    "minutes",
    "ending",
    "court",
    "set_1_side_1",
    "set_1_side_2",
    "set_2_side_1",
    "set_2_side_2",
    "set_3_side_1",
    "set_3_side_2",
    "set_4_side_1",
    "set_4_side_2",
    "set_5_side_1",
    "set_5_side_2",
];
const FIRST_SET_COLUMN: usize = 9;

pub fn history_row(filed: &Filed) -> HistoryRow {
    let Some(round) = filed.round::<Round<Match>>() else {
        let label = text::clean(&filed.summary.label);
        let cells = vec![("score", json!(label))];
        return HistoryRow { sentence: label, fields: vec![Value::Null; FIRST_SET_COLUMN], cells };
    };
    let setup = round.setup();
    let [first, second] = setup.teams.each_ref().map(ToString::to_string);
    let sentence = wording::result(&round);
    let ending = match round.state().stop {
        None if round.is_over() => "played",
        None => "unfinished",
        Some(Stop::Retired(_)) => "retired",
        Some(Stop::Walkover(_)) => "walkover",
        Some(Stop::Timed) => "timed",
    };
    let fields = vec![
        json!(setup.teams),
        json!(first),
        json!(second),
        json!(round.state().winner()),
        json!(round.state().to_string()),
        json!(setup.name),
        json!(round.details().clock.map(|clock| clock.played.saturating_add(30) / 60)),
        json!(ending),
        json!(round.details().court),
    ];
    // A spreadsheet would turn a bare `6-4` into a date.
    let mut cells = vec![("players", json!(format!("{first} – {second}"))), ("score", json!(sentence))];
    let games = round.state().all_sets().into_iter().flat_map(|set| set.games).map(|games| json!(games));
    cells.extend(COLUMNS[FIRST_SET_COLUMN..].iter().copied().zip(games));
    HistoryRow { sentence, fields, cells }
}
