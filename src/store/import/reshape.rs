//! Gives the JSON of save formats 1 and 2 the shape that it has today. It touches no file and no database.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::store::filed::RoundId;
use crate::store::paused::{Paused, Slot};
use crate::store::window::Window;

pub fn read_paused(file: Value, slot: Slot) -> Option<Paused> {
    let mut file = match file["version"].as_u64()? {
        1 => paused_as_format_2(&file)?,
        2 => file,
        _ => return None,
    };
    let round = file.get("round").filter(|round| round.is_object())?.clone();
    let options = file.get_mut("options")?.as_object_mut()?;
    if let Some(surface) = round["notes"]["played"].get("surface") {
        options.insert("surface".into(), surface.clone());
    }
    if let Some(lasting) = round["notes"]["list"]["lasting"].as_str()
        && let Some(reading) =
            options.get("list").and_then(Value::as_str).and_then(|list| lasting.strip_prefix(list))
    {
        add_reading(reading, options);
    }
    let is_match = ["tennis", "scoreboard"].contains(&slot.game.as_str()) && round["moves"] != json!([]);
    Some(Paused {
        id: RoundId::deserialize(&file["id"]).unwrap_or_else(|_| RoundId::random()),
        daily: file["daily"].as_str().map(String::from),
        waits: is_match || ["run", "class"].contains(&slot.mode.as_str()),
        window: Some(Window::default()),
        options: Deserialize::deserialize(&file["options"]).ok()?,
        series: file["series"].is_object().then(|| series(&file["series"]).to_string()),
        // A screen between two rounds was saved as a word with no letters.
        round: if round["setup"]["slots"] == 0 { Value::Null } else { round }.to_string(),
        slot,
    })
}

/// A run had no acts. It joins them at the round that it has come to, with its score and its charms.
fn series(tagged: &Value) -> Value {
    let Some(Value::Object(mut run)) = tagged.get("run").cloned() else { return untagged(tagged).clone() };
    let done: Vec<_> = match run.remove("solved") {
        Some(Value::Array(words)) => words.iter().map(|word| json!({"answer": word})).collect(),
        // Baseball only counted its numbers. No bag lasted for a hundred.
        _ => vec![json!({}); run.get("played").and_then(Value::as_u64).unwrap_or(0).min(100) as usize],
    };
    let offer = run.remove("offer").and_then(|offer| Vec::<Value>::deserialize(offer).ok());
    let offers: Vec<_> = offer.into_iter().flatten().map(|charm| json!({"charm": charm})).collect();
    let mut journey = json!({"done": done, "offers": offers});
    for name in ["luck", "score", "charms"] {
        if let Some(value) = run.remove(name) {
            journey[name] = value;
        }
    }
    run.insert("journey".into(), journey);
    run.into()
}

/// Hangman's and baseball's series were saved under the name of their kind, as in `{"run": …}`.
pub fn untagged(series: &Value) -> &Value {
    series.as_object().and_then(|tagged| tagged.values().next()).unwrap_or(series)
}

/// Format 2 saved only what flags had said of how a list is read. What the menu or the config said is at the end of
/// the list's lasting name, as in ` --part week 2 --flip`.
fn add_reading(reading: &str, options: &mut Map<String, Value>) {
    for flag in reading.split(" --").skip(1) {
        let (name, value) =
            flag.split_once(' ').map_or((flag, json!(true)), |(name, value)| (name, json!(value)));
        if options.get(name).is_none_or(|flagged| flagged.is_null() || flagged == false) {
            options.insert(name.into(), value);
        }
    }
}

/// Format 1 saved the round alone. Its options are in its setup, and its daily and tally among its notes.
fn paused_as_format_2(file: &Value) -> Option<Value> {
    let round = file.get("round")?;
    let setup = round.get("setup")?;
    let notes = round.get("notes")?;
    let options = if setup.get("slots").is_some() {
        json!({"list": notes["list"][0], "misses": setup["max_misses"]})
    } else if let Some(variant) = setup.get("variant") {
        json!({
            "digits": if variant["four_digits"] == true { 4 } else { 3 },
            "zero": variant["zero"],
            "guesses": setup["max_guesses"],
            "level": notes["level"],
            "assist": notes["assist"],
        })
    } else {
        json!({"format": setup["name"], "players": setup["teams"], "level": notes["level"], "surface": "hard"})
    };
    // Reverse hangman has no list either, but has blanks for a word.
    let has_word = notes["word"].as_str().is_some_and(|word| word.contains(char::is_alphanumeric));
    let series =
        if notes["list"][0] == "" && has_word { json!({"friends": notes["friends"]}) } else { Value::Null };
    Some(json!({"options": options, "daily": notes["daily"], "series": series, "round": round}))
}

/// Format 1 had a note for each missed word, beside the place in its list.
pub fn notes_as_format_2(old: Map<String, Value>) -> Map<String, Value> {
    let mut notes = Map::new();
    let mut walks: HashMap<String, Map<String, Value>> = HashMap::new();
    let mut missed: HashMap<String, Vec<String>> = HashMap::new();
    for (key, value) in old {
        if let (Some(list), Value::Object(deck)) = (key.strip_prefix("hangman.deck."), &value) {
            walks.insert(list.into(), deck.clone());
        } else if let Some((list, word)) =
            key.strip_prefix("hangman.missed.").and_then(|rest| rest.split_once('\t'))
        {
            missed.entry(list.into()).or_default().push(word.into());
        } else if key == "scoreboard.teams" {
            notes.insert("scoreboard.choice.players".into(), value);
        } else {
            notes.insert(key, value);
        }
    }
    for (list, words) in missed {
        walks.entry(list).or_default().insert("missed".into(), json!(words));
    }
    for (list, mut walk) in walks {
        walk.insert("list".into(), json!(list));
        notes.insert(format!("hangman.walk.{list}"), json!({"walk": walk}));
    }
    notes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_missed_words_join_their_list_and_the_names_their_option() {
        let old = json!({
            "hangman.missed.week 3\tknee": true,
            "hangman.deck.week 3": {"salt": 7, "practice": [["knee"], 2]},
            "hangman.missed.week 3\tlamb": true,
            "scoreboard.teams": [[["Ann"], ["Bob"]], null],
            "tennis.taught": true,
        });
        let walk =
            json!({"list": "week 3", "salt": 7, "practice": [["knee"], 2], "missed": ["knee", "lamb"]});
        let new = json!({
            "hangman.walk.week 3": {"walk": walk},
            "scoreboard.choice.players": [[["Ann"], ["Bob"]], null],
            "tennis.taught": true,
        });
        assert_eq!(Value::from(notes_as_format_2(old.as_object().unwrap().clone())), new);
    }

    #[test]
    fn only_a_round_between_friends_brings_its_tally() {
        let series = |list: &str, word: &str| {
            let notes = json!({"list": [list, list], "word": word, "friends": {"score": [2, 1]}});
            paused_as_format_2(&json!({"round": {"setup": {"slots": 3}, "notes": notes}})).unwrap()["series"]
                .clone()
        };
        assert_eq!(series("", "cat"), json!({"friends": {"score": [2, 1]}}));
        assert_eq!([series("pets", "cat"), series("", "___")], [Value::Null, Value::Null]);
    }
}
