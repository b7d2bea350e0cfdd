//! CSV that Excel opens as it was meant.

use serde_json::Value;

/// Without it Excel reads a file in the system's old encoding.
pub const BYTE_ORDER_MARK: char = '\u{feff}';

/// With its line's end.
pub fn row(values: impl IntoIterator<Item = Value>) -> String {
    let cells: Vec<_> = values.into_iter().map(cell).collect();
    format!("{}\r\n", cells.join(","))
}

fn cell(value: Value) -> String {
    let mut words = match value {
        Value::Null => String::new(),
        Value::String(words) if would_be_changed(&words) => format!("'{words}"),
        Value::String(words) => words,
        other => other.to_string(),
    };
    // Where the decimal sign is a comma, Excel parts cells at a semicolon.
    if words.contains([',', ';', '"']) {
        words = format!("\"{}\"", words.replace('"', "\"\""));
    }
    words
}

/// Whether a spreadsheet would take a text for a formula, or turn it into a date or a number, as it does `6-4` and `012`.
fn would_be_changed(words: &str) -> bool {
    let is_figures = words.contains(|c: char| c.is_ascii_digit()) && !words.contains(char::is_alphabetic);
    words.starts_with(['=', '+', '-', '@']) || (is_figures && words.parse::<jiff::civil::Date>().is_err())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn text_stays_text() {
        let values = json!(["=1+1", "@sum up", "6-4", "012", "2026-09-01", "a, \"b\"", 7, true, null, "닭"]);
        assert_eq!(
            row(values.as_array().unwrap().clone()),
            "'=1+1,'@sum up,'6-4,'012,2026-09-01,\"a, \"\"b\"\"\",7,true,,닭\r\n"
        );
    }
}
