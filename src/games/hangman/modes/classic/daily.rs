//! The word of the day. Each date has its own line of the daily's list, so words added at its end move none.

use crate::engine::Edition;
use crate::words::{Word, builtin};

/// Days before the first go round this many of the first lines, which every language has.
const FEWEST_WORDS: i64 = 400;

pub fn word_of_the_day(edition: Edition) -> Word {
    let mut words = builtin::daily(edition.language);
    words.swap_remove(line_of(edition, words.len()))
}

/// After the last line the list begins again.
fn line_of(edition: Edition, lines: usize) -> usize {
    let day = edition.number() - 1;
    let day = if day < 0 { day.rem_euclid(FEWEST_WORDS) } else { day };
    day as usize % lines
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::text::locale::Language;

    #[test]
    fn the_schedule_is_pinned() {
        let word = |date, language| word_of_the_day(Edition { date, language }).text;
        let days = [date(2026, 12, 1), date(2026, 12, 25), date(2028, 1, 14)];
        assert_eq!(days.map(|day| word(day, Language::En)), ["seesaw", "buffet", "cuckoo"]);
        assert_eq!(word(days[1], Language::Ko), "발자국");
    }

    #[test]
    fn more_words_move_no_date_up_to_the_last_line() {
        for day in
            date(2020, 1, 1).series(jiff::Span::new().days(1)).take_while(|&day| day <= date(2028, 1, 14))
        {
            let edition = Edition { date: day, language: Language::En };
            assert_eq!(line_of(edition, 410), line_of(edition, 777), "{day}");
        }
    }
}
