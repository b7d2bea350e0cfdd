//! CSV that Excel opens as it was meant.

use serde_json::Value;

/// Without it Excel reads a file in the system's old encoding.
const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy)]
pub struct Csv {
    pub separator: char,
}

impl Csv {
    /// The start of a file.
    pub fn header<'a>(self, names: impl IntoIterator<Item = &'a str>) -> String {
        format!("{BYTE_ORDER_MARK}{}", self.row(names.into_iter().map(Value::from)))
    }

    /// With its line's end.
    pub fn row(self, values: impl IntoIterator<Item = Value>) -> String {
        let cells: Vec<_> = values.into_iter().map(|value| self.cell(value)).collect();
        format!("{}\r\n", cells.join(&self.separator.to_string()))
    }

    fn cell(self, value: Value) -> String {
        let words = match value {
            Value::Null => String::new(),
            Value::String(words) if would_be_changed(&words) => format!("'{words}"),
            Value::String(words) => words,
            other => other.to_string(),
        };
        // Whichever separator was written, Excel parts cells at that of its own country.
        if words.contains([',', ';', '"', self.separator]) {
            format!("\"{}\"", words.replace('"', "\"\""))
        } else {
            words
        }
    }
}

/// The letters that a spreadsheet still reads as part of a number, a time or a date, as in `1E5`, `5 pm` and `May-5`.
const IN_FIGURES: &str = "e a p am pm 년 월 일 jan january feb february mar march apr april may jun june jul july aug \
    august sep sept september oct october nov november dec december mai mär mrz okt dez ene abr ago dic";

/// Whether a spreadsheet would take a text for a formula, or turn it into a date or a number, as it does `6-4` and `012`.
fn would_be_changed(words: &str) -> bool {
    let small = words.to_lowercase();
    let mut letters = small.split(|c: char| !c.is_alphabetic()).filter(|run| !run.is_empty());
    let is_figures = words.contains(|c: char| c.is_ascii_digit())
        && letters.all(|run| IN_FIGURES.split(' ').any(|known| known == run));
    words.starts_with(['=', '+', '-', '@'])
        || matches!(small.as_str(), "true" | "false")
        || (is_figures && words.parse::<jiff::civil::Date>().is_err())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn text_stays_text() {
        let csv = Csv { separator: ',' };
        assert_eq!(Csv { separator: '|' }.row([json!("a|b"), json!(1)]), "\"a|b\"|1\r\n");
        for changed in ["1E5", "2e-3", "May-5", "5 May", "Dec 2026", "5 PM", "5월 5일", "TRUE"] {
            assert_eq!(csv.cell(changed.into()), format!("'{changed}"));
        }
        for kept in ["May", "Court 2", "R2-D2", "2026-09-01T12:00:00+00:00"] {
            assert_eq!(csv.cell(kept.into()), kept);
        }
        let values = json!(["=1+1", "@sum up", "6-4", "012", "2026-09-01", "a, \"b\"", 7, true, null, "닭"]);
        assert_eq!(
            csv.row(values.as_array().unwrap().clone()),
            "'=1+1,'@sum up,'6-4,'012,2026-09-01,\"a, \"\"b\"\"\",7,true,,닭\r\n"
        );
    }
}
