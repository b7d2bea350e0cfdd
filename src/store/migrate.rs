//! Brings files of save format 1 up to date as they are read. Its history lines have no id.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::summary::RoundId;

/// Format 1 saved the round alone. Its options are in its setup, and its daily and tally among its notes.
pub fn round(file: Value, id: RoundId) -> Option<Value> {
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
        json!({"format": setup["name"], "players": setup["teams"], "level": notes["level"]})
    };
    let is_between_friends =
        notes["list"][0] == "" && notes["word"].as_str().is_some_and(|word| !is_blanks(word));
    let series = if is_between_friends { json!({"friends": notes["friends"]}) } else { Value::Null };
    Some(json!({"id": id, "options": options, "daily": notes["daily"], "series": series, "round": round}))
}

/// Reverse hangman has no list either, and blanks for a word.
fn is_blanks(word: &str) -> bool {
    !word.contains(char::is_alphanumeric)
}

/// Format 1 named a round's list only among its notes.
pub fn list_title(line: &[u8]) -> Option<String> {
    #[derive(Deserialize)]
    struct Line {
        round: Round,
    }
    #[derive(Deserialize)]
    struct Round {
        notes: Notes,
    }
    #[derive(Deserialize)]
    struct Notes {
        /// Its lasting name, and its title.
        list: [String; 2],
    }

    let [_, title] = serde_json::from_slice::<Line>(line).ok()?.round.notes.list;
    Some(title)
}

/// Format 1 had a note for each missed word, beside the place in its list.
pub fn notes(file: Value) -> Option<Value> {
    let old = file.get("notes")?.as_object()?;
    let mut notes = Map::new();
    let mut walks = Map::new();
    for (key, value) in old {
        if let Some(list) = key.strip_prefix("hangman.deck.") {
            let Some(deck) = value.as_object() else { continue };
            walks.entry(list).or_insert(json!({})).as_object_mut()?.extend(deck.clone());
        } else if let Some((list, word)) =
            key.strip_prefix("hangman.missed.").and_then(|rest| rest.split_once('\t'))
        {
            let walk = walks.entry(list).or_insert(json!({})).as_object_mut()?;
            walk.entry("missed").or_insert(json!([])).as_array_mut()?.push(word.into());
        } else if key == "scoreboard.teams" {
            notes.insert("scoreboard.choice.players".into(), value.clone());
        } else {
            notes.insert(key.clone(), value.clone());
        }
    }
    for (list, mut walk) in walks {
        walk["list"] = json!(list);
        notes.insert(format!("hangman.walk.{list}"), json!({"walk": walk}));
    }
    Some(json!({"notes": notes}))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_missed_words_join_their_list_and_the_names_their_option() {
        let old = json!({"notes": {
            "hangman.missed.week 3\tknee": true,
            "hangman.deck.week 3": {"salt": 7, "practice": [["knee"], 2]},
            "hangman.missed.week 3\tlamb": true,
            "scoreboard.teams": [[["Ann"], ["Bob"]], null],
            "tennis.taught": true,
        }});
        let walk =
            json!({"list": "week 3", "salt": 7, "practice": [["knee"], 2], "missed": ["knee", "lamb"]});
        let new = json!({"notes": {
            "hangman.walk.week 3": {"walk": walk},
            "scoreboard.choice.players": [[["Ann"], ["Bob"]], null],
            "tennis.taught": true,
        }});
        assert_eq!(notes(old), Some(new));
    }

    #[test]
    fn only_a_round_between_friends_brings_its_tally() {
        let series = |list: &str, word: &str| {
            let notes = json!({"list": [list, list], "word": word, "friends": {"score": [2, 1]}});
            round(json!({"round": {"setup": {"slots": 3}, "notes": notes}}), RoundId::random()).unwrap()["series"].clone()
        };
        assert_eq!(series("", "cat"), json!({"friends": {"score": [2, 1]}}));
        assert_eq!([series("pets", "cat"), series("", "___")], [Value::Null, Value::Null]);
    }
}
