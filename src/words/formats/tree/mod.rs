//! JSON and YAML: whatever is a collection of entries becomes a section, named by what it stands under.

mod node;

use std::io::Read;

use json_comments::StripComments;

use self::node::{Fields, Node};
use crate::words::document::Section;
use crate::words::entry::{MOST_PARTS, Refusal};
use crate::words::labels::{Label, is_form_field, label};
use crate::words::table::{Kind, Table, Trust};

/// Keys that only hold the entries, and so name no part.
const HOLDERS: [&str; 11] = [
    "words",
    "items",
    "entries",
    "cards",
    "vocabulary",
    "vocab",
    "terms",
    "data",
    "list",
    "wordlist",
    "rows",
];
/// Every entry has a cell for each field that any has, so there may not be many.
const MOST_FIELDS: usize = 32;
/// In YAML each entry may be a document of its own.
const MOST_DOCUMENTS: usize = 100_000;
const NAMES: [&str; 5] = ["label", "title", "name", "category", "id"];

/// `None` if the text is no JSON, or only begins as JSON does, as `[Animals]` would.
pub fn json(text: &str) -> Option<Result<Vec<Section>, Refusal>> {
    let bare = || std::io::BufReader::new(StripComments::new(text.as_bytes()));
    let mut start = bare().bytes().map_while(Result::ok).filter(|byte| !byte.is_ascii_whitespace());
    let opening = [start.next()?, start.next()?];
    if !b"[{".contains(&opening[0]) || opening == *b"{{" {
        return None;
    }
    let is_meant = b"\"'{".contains(&opening[1]);
    // There may be a value on each line.
    match serde_json::Deserializer::from_reader(bare()).into_iter().collect::<Result<Vec<Node>, _>>() {
        Ok(values) if values.len() == 1 => Some(sections(&values[0])),
        Ok(values) => Some(sections(&Node::List(values.into()))),
        // YAML takes what people do to JSON by hand: single quotes, and a comma at the end.
        Err(error) if is_meant => {
            let lenient = |text: &str| yaml(text)?.ok();
            let sections = std::io::read_to_string(bare())
                .ok()
                .and_then(|bare| lenient(&bare))
                .or_else(|| lenient(text));
            Some(sections.ok_or(Refusal::broken(error)))
        }
        Err(_) => None,
    }
}

/// `None` for text that is only lines, such as `Warning: wet: paint`, even if YAML would refuse them.
pub fn yaml(text: &str) -> Option<Result<Vec<Section>, Refusal>> {
    // `no` and `on` are words, and a list may have one twice.
    let budget = serde_saphyr::budget! { max_documents: MOST_DOCUMENTS };
    let options = serde_saphyr::options! { budget: budget, strict_booleans: true, duplicate_keys: serde_saphyr::DuplicateKeyPolicy::FirstWins };
    match serde_saphyr::from_str_multiple_with_options::<Node, Vec<_>>(text, options) {
        Ok(documents) if !documents.iter().any(Node::is_nested) => None,
        Ok(documents) if documents.len() == 1 => Some(sections(&documents[0])),
        Ok(documents) => Some(sections(&Node::List(documents.into()))),
        // Read as lines, its nesting would be lost.
        Err(error) if text.contains("\n    ") => Some(Err(Refusal::broken(error))),
        Err(_) => None,
    }
}

fn sections(node: &Node) -> Result<Vec<Section>, Refusal> {
    let mut sections = Vec::new();
    collect(node, "", &mut sections)?;
    Ok(sections)
}

/// All the text in a value, a line for each piece.
fn cell(node: &Node) -> String {
    match node {
        Node::Text(text) => text.to_string(),
        Node::List(items) => items.iter().flat_map(|item| [cell(item), "\n".into()]).collect(),
        Node::Map(fields) => {
            let meaning =
                fields.iter().find(|(key, _)| matches!(label(key), Some(Label::Clue | Label::English)));
            meaning
                .or(fields.iter().find(|(key, _)| key != "id"))
                .map(|(_, value)| cell(value))
                .unwrap_or_default()
        }
    }
}

fn is_holder(key: &str, value: &Node) -> bool {
    value.is_nested() && HOLDERS.iter().any(|holder| holder.eq_ignore_ascii_case(key))
}

/// Whether an object is one entry, and no group of them.
fn is_entry(fields: &Fields) -> bool {
    let names_a_side = fields.iter().any(|(key, value)| match label(key) {
        Some(Label::Word | Label::Language | Label::English) => !value.is_nested(),
        kind => kind == Some(Label::Clue) && key != "description",
    });
    let lists = || fields.iter().filter(|(_, value)| matches!(value, Node::List(_)));
    let has_objects = lists().any(|(_, list)| !list.is_plain_list());
    let is_named_list =
        lists().next().is_some() && fields.iter().filter(|(_, value)| !value.is_nested()).count() < 2;
    !fields.iter().any(|(key, value)| is_holder(key, value))
        && (names_a_side || !(has_objects || is_named_list))
}

fn collect(node: &Node, name: &str, sections: &mut Vec<Section>) -> Result<(), Refusal> {
    let mut table = Table::trusted(Trust::Rows);
    let first = sections.len();
    match node {
        Node::Text(_) => {}
        Node::List(items) => {
            // Rows of like length are a table, which may have a header or be a grid. Otherwise each is a list of its own.
            let is_row = |item: &Node| matches!(item, Node::List(cells) if cells.len() == items[0].len() && cells.iter().all(|cell| cell.first_key().is_none()));
            let are_rows = items.len() > 1 && items.iter().all(is_row);
            if are_rows {
                table.trust = Trust::None;
            }
            // One that lacks a field or two is an entry all the same.
            let entry_key = items
                .iter()
                .find(|item| matches!(item, Node::Map(fields) if is_entry(fields)))
                .and_then(Node::first_key);
            let is_like_an_entry = |item: &Node, fields: &Fields| {
                item.first_key() == entry_key
                    && fields.iter().all(|(_, value)| !value.is_nested() || value.is_plain_list())
                    && !fields.iter().any(|(key, value)| is_holder(key, value))
            };
            // So many short lists, each under a key of its own, are words with their meanings and not topics.
            let are_meanings = |list: &Node| list.is_plain_list() && list.len() <= 3 && items.len() > 3;
            for item in items {
                match item {
                    Node::Text(word) => table.push(0, [word]),
                    Node::Map(fields) => match &fields[..] {
                        [(word, clue)]
                            if label(word).is_none() && (!clue.is_nested() || are_meanings(clue)) =>
                        {
                            table.push(0, [word.to_string(), cell(clue)])
                        }
                        _ if is_entry(fields) || is_like_an_entry(item, fields) => {
                            push_entry(&mut table, None, fields)
                        }
                        _ => collect(item, name, sections)?,
                    },
                    Node::List(cells) if are_rows || (item.is_plain_list() && cells.len() <= 3) => {
                        table.push(0, cells.iter().map(cell))
                    }
                    Node::List(_) => collect(item, name, sections)?,
                }
            }
        }
        Node::Map(fields) if fields.iter().any(|(key, value)| is_holder(key, value)) && fields.len() < 50 => {
            // Beside the entries stand tags and settings.
            let own_name = NAMES
                .iter()
                .find_map(|name| fields.iter().find(|(key, value)| key == name && !value.is_nested()));
            let own_name = own_name.map_or(name.into(), |(_, value)| cell(value));
            for (_, inner) in fields.iter().filter(|(key, value)| is_holder(key, value)) {
                collect(inner, &own_name, sections)?;
            }
        }
        Node::Map(fields) if let Some(columns) = columns(fields) => {
            table.header = columns.iter().map(|column| column.name.clone()).collect();
            for row in 0..columns[0].cells.len() {
                table.push(0, columns.iter().map(|column| cell(column.cells[row])));
            }
        }
        Node::Map(fields) => {
            // A few plain values beside lists are a title and settings. More are words with their clues.
            let plain = fields.iter().filter(|(_, value)| !value.is_nested()).count();
            let defined = fields.iter().filter(|(key, value)| {
                matches!(value, Node::Text(text) if text.split(' ').count() > 3)
                    && label(key).is_none()
                    && !is_form_field(key)
            });
            let has_clues = plain == fields.len() || plain > 3 || defined.count() > 1;
            let first_keys: Vec<_> =
                fields.iter().filter_map(|(_, inner)| inner.first_key()).take(3).collect();
            let are_alike =
                matches!(first_keys[..], [first, second, third] if first == second && second == third);
            // If most are entries, so are those that have more fields.
            let entries =
                fields.iter().filter(|(_, inner)| matches!(inner, Node::Map(entry) if is_keyed_entry(entry)));
            let are_entries = fields.len() > 5 && entries.count() * 2 > fields.len();
            // Beside a list of entries, a few plain facts only tell of it. So does a key such as `_source`.
            let is_entries = |inner: &Node| matches!(inner, Node::List(items) if items.first().and_then(Node::first_key).is_some());
            let has_entries = fields.iter().any(|(_, inner)| is_entries(inner));
            for (key, inner) in fields {
                match inner {
                    _ if has_entries
                        && (key.starts_with(['_', '$']) || matches!(&**key, "meta" | "metadata")) => {}
                    Node::Map(facts)
                        if has_entries
                            && facts.len() < 10
                            && !facts.iter().any(|(_, fact)| fact.is_nested()) => {}
                    Node::Text(_) if !has_clues => {}
                    Node::Map(entry)
                        if are_entries || is_keyed_entry(entry) || (are_alike && is_entry(entry)) =>
                    {
                        push_entry(&mut table, Some(key), entry)
                    }
                    _ if has_clues && (!inner.is_nested() || inner.len() <= 8) => {
                        table.push(0, [key.to_string(), cell(inner)])
                    }
                    // The key may be a topic with its words, or a word with its meanings. The judge tells which.
                    Node::List(items) if inner.is_plain_list() => {
                        table.push_as(Kind::Heading, 0, [key]);
                        items.iter().for_each(|item| table.push(0, [cell(item)]));
                    }
                    _ => collect(inner, key, sections)?,
                }
            }
        }
    }
    if !table.is_empty() {
        sections.insert(first, Section::of_table(name, table));
    }
    if sections.len() > MOST_PARTS { Err(Refusal::TooManyParts) } else { Ok(()) }
}

struct Column<'a> {
    name: String,
    cells: Vec<&'a Node>,
}

/// An object's fields, if they are the columns of one table.
fn columns(fields: &Fields) -> Option<Vec<Column<'_>>> {
    let make_a_table = |columns: &Vec<Column>| {
        (2..=MOST_FIELDS).contains(&columns.len())
            && columns.windows(2).all(|pair| pair[0].cells.len() == pair[1].cells.len())
    };
    numbered_columns(fields).or_else(|| language_columns(fields)).filter(make_a_table)
}

/// pandas writes each column as an object, with the rows' numbers for its keys.
fn numbered_columns(fields: &Fields) -> Option<Vec<Column<'_>>> {
    let columns = fields.iter().map(|(name, column)| match column {
        Node::Map(cells) if column.first_key() == Some("0") => Some(Column {
            name: crate::text::clean(name),
            cells: cells.iter().map(|(_, cell)| cell).collect(),
        }),
        _ => None,
    });
    columns.collect()
}

/// Lists that are named for languages, as `english` or `irishTerms`.
fn language_columns(fields: &Fields) -> Option<Vec<Column<'_>>> {
    let mut columns = Vec::new();
    for (key, value) in fields {
        let Node::List(cells) = value else { continue };
        let end = key.char_indices().skip(1).find(|(_, c)| !c.is_lowercase()).map_or(key.len(), |(at, _)| at);
        matches!(label(&key[..end]), Some(Label::Language | Label::English)).then_some(())?;
        columns.push(Column { name: key[..end].into(), cells: cells.iter().collect() });
    }
    let are_bare = columns.iter().flat_map(|column| &column.cells).all(|cell| match cell {
        Node::Map(fields) => fields.iter().filter(|(key, _)| key != "id").count() == 1,
        _ => true,
    });
    are_bare.then_some(columns)
}

fn is_keyed_entry(fields: &Fields) -> bool {
    fields.len() < 20
        && fields.iter().filter(|(key, _)| label(key).is_some()).count() * 2 >= fields.len()
        && is_entry(fields)
}

/// Each key is a column. An entry that stands under a key of its own has that as its first.
fn push_entry(table: &mut Table, key: Option<&str>, fields: &Fields) {
    let mut cells = Vec::from_iter(key.map(String::from));
    table.header.resize(table.header.len().max(cells.len()), String::new());
    for (name, value) in fields {
        let name = crate::text::clean(name);
        let column = table.header.iter().position(|known| *known == name).unwrap_or(table.header.len());
        if column < MOST_FIELDS {
            table.header.resize(table.header.len().max(column + 1), name);
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = cell(value);
        }
    }
    table.push(0, cells);
}
