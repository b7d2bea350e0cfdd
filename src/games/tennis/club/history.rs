//! A match as `arcade history` prints it.

use serde_json::{Value, json};

use crate::engine::{Filed, HistoryRow, Round};
use crate::games::tennis::rules::state::Match;
use crate::games::tennis::rules::wording;
use crate::text;

pub const COLUMNS: &[&str] = &["players", "side_1", "side_2", "winner", "score", "format", "minutes"];

pub fn history_row(filed: &Filed) -> HistoryRow {
    let Some(round) = filed.round::<Round<Match>>() else {
        let label = text::clean(&filed.summary.label);
        let cells = vec![("score", json!(label))];
        return HistoryRow { sentence: label, fields: vec![Value::Null; COLUMNS.len()], cells };
    };
    let setup = round.setup();
    let [first, second] = setup.teams.each_ref().map(ToString::to_string);
    let sentence = wording::result(&round);
    let fields = vec![
        json!(setup.teams),
        json!(first),
        json!(second),
        json!(round.outcome()),
        json!(round.state().to_string()),
        json!(setup.name),
        json!(round.details().clock.map(|clock| clock.played.saturating_add(30) / 60)),
    ];
    // A spreadsheet would turn a bare `6-4` into a date.
    let cells = vec![("players", json!(format!("{first} – {second}"))), ("score", json!(sentence))];
    HistoryRow { sentence, fields, cells }
}
