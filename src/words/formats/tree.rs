//! JSON and YAML: whatever is a collection of entries becomes a table, named by what it stands under.

use serde_json::{Map, Value};

use crate::words::document::{MOST_COLUMNS, Table, Trust};
use crate::words::entry::Refusal;
use crate::words::labels::{Label, label};

/// Keys that only hold the entries, and so name no part.
const HOLDERS: [&str; 10] =
    ["words", "items", "entries", "cards", "vocabulary", "vocab", "terms", "data", "list", "wordlist"];
const NAMES: [&str; 5] = ["label", "title", "name", "category", "id"];

/// `None` if the text only begins as JSON does, as `[Animals]` would.
pub fn json(text: &str) -> Result<Option<Vec<Table>>, Refusal> {
    let Some(inside) = text.trim_start().strip_prefix(['[', '{']) else { return Ok(None) };
    let is_meant = inside.trim_start().starts_with(['"', '\'', '{']) && !text.starts_with("{{");
    match serde_json::from_str(text) {
        Ok(value) => Ok(Some(tables(&value))),
        // YAML takes what people do to JSON by hand: single quotes, and a comma at the end.
        Err(error) if is_meant => yaml(text).map(Some).ok_or(Refusal::broken(error)),
        Err(_) => Ok(None),
    }
}

pub fn yaml(text: &str) -> Option<Vec<Table>> {
    // `no` and `on` are words, and a list may have one twice.
    let options = serde_saphyr::options! { strict_booleans: true, duplicate_keys: serde_saphyr::DuplicateKeyPolicy::FirstWins };
    let value: Value = serde_saphyr::from_str_with_options(text, options).ok()?;
    if is_nested(&value) { Some(tables(&value)) } else { None }
}

fn tables(value: &Value) -> Vec<Table> {
    let mut tables = Vec::new();
    collect(value, "", &mut tables);
    tables
}

fn is_nested(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

/// All the text in a value, a line for each piece.
fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join("\n"),
        Value::Object(fields) => {
            match fields.iter().find(|(key, _)| matches!(label(key), Some(Label::Clue | Label::English))) {
                Some((_, meaning)) => cell(meaning),
                None => fields.values().next().map(cell).unwrap_or_default(),
            }
        }
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

/// Whether an object is one entry, and no group of them.
fn is_entry(fields: &Map<String, Value>) -> bool {
    let holds_entries =
        |(key, value): (&String, &Value)| is_nested(value) && HOLDERS.contains(&&*key.to_lowercase());
    let names_a_side = fields.iter().any(|(key, value)| match label(key) {
        Some(Label::Word | Label::Language | Label::English) => !is_nested(value),
        kind => kind == Some(Label::Clue) && key != "description",
    });
    let has_objects = fields.values().filter_map(Value::as_array).flatten().any(is_nested);
    let is_named_list =
        fields.values().any(Value::is_array) && fields.values().filter(|value| value.is_string()).count() < 2;
    !fields.iter().any(holds_entries) && (names_a_side || !(has_objects || is_named_list))
}

fn collect(value: &Value, name: &str, tables: &mut Vec<Table>) {
    let mut table = Table::trusted(Trust::Rows);
    table.name = name.into();
    let first = tables.len();
    match value {
        Value::Array(items) => {
            for item in items {
                match item {
                    Value::Object(fields)
                        if fields.len() == 1
                            && fields
                                .iter()
                                .all(|(key, value)| label(key).is_none() && !is_nested(value)) =>
                    {
                        table.push(0, fields.iter().flat_map(|(word, clue)| [word.clone(), cell(clue)]));
                    }
                    Value::Object(fields) if is_entry(fields) => push_entry(&mut table, None, fields),
                    Value::Array(cells) if cells.len() <= 3 && !cells.iter().any(is_nested) => {
                        table.push(0, cells.iter().map(cell))
                    }
                    nested if is_nested(nested) => collect(nested, name, tables),
                    single => table.push(0, [cell(single)]),
                }
            }
        }
        Value::Object(fields) if !fields.values().any(is_nested) => {
            for (word, clue) in fields {
                table.push(0, [word.clone(), cell(clue)]);
            }
        }
        Value::Object(fields) => {
            let own_name =
                NAMES.iter().find_map(|key| fields.get(*key).filter(|value| !is_nested(value))).map(cell);
            let holders = fields
                .keys()
                .filter(|key| HOLDERS.contains(&&*key.to_lowercase()) && is_nested(&fields[*key]))
                .count();
            for (key, inner) in fields.iter().filter(|(_, inner)| is_nested(inner)) {
                let is_holder = HOLDERS.contains(&&*key.to_lowercase());
                match inner {
                    // Beside the entries stand tags and settings.
                    _ if holders > 0 && !is_holder => {}
                    _ if is_holder => collect(inner, own_name.as_deref().unwrap_or(name), tables),
                    Value::Object(entry)
                        if entry.len() < 20
                            && entry.keys().filter(|key| label(key).is_some()).count() * 2 >= entry.len()
                            && is_entry(entry) =>
                    {
                        push_entry(&mut table, Some(key), entry);
                    }
                    _ => collect(inner, key, tables),
                }
            }
        }
        _ => {}
    }
    tables.insert(first, table);
}

/// Each key is a column. An entry that stands under a key of its own has that as its first.
fn push_entry(table: &mut Table, key: Option<&String>, fields: &Map<String, Value>) {
    let mut cells = Vec::from_iter(key.cloned());
    table.header.resize(table.header.len().max(cells.len()), String::new());
    for (name, value) in fields.iter().take(MOST_COLUMNS) {
        let name = crate::text::clean(name);
        let known = table.header.iter().position(|known| *known == name);
        if known.is_none() && table.header.len() < MOST_COLUMNS {
            table.header.push(name);
        }
        let column = known.unwrap_or(table.header.len() - 1);
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = cell(value);
    }
    table.push(0, cells);
}
