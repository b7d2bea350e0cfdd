//! The numbers and bullets that stand before entries.

use super::table::Lead;

/// How a line begins. A number counts here even with nothing but a space after it.
pub fn lead(line: &str) -> Lead {
    if line.starts_with("**") {
        Lead::Bold
    } else if after_bullet(line, false).is_some() {
        Lead::Bullet
    } else if line.starts_with(is_digit) && after_number(line, true).is_some() {
        Lead::Number
    } else {
        Lead::Plain
    }
}

/// A bullet, a star, an arrow or an emoji.
pub fn is_ornament(c: char) -> bool {
    matches!(c, '·' | '†'..='‣' | '※' | '←'..='⇿' | '■'..='➿' | '⬀'..='⯿' | '\u{f000}'..='\u{f0ff}')
        || matches!(c, '\u{fe0f}' | '\u{1f300}'..='\u{1faff}')
}

/// Whether so many lines begin with a dash, a number or a letter that it is a mark even with no full stop or space
/// after it. If not, `-ing`, `101 Dalmatians` and `J. Smith` keep what is theirs.
pub fn are_loose(lines: &[&str]) -> bool {
    let most = |is_so: fn(&str) -> bool| {
        lines.len() > 1 && lines.iter().filter(|line| is_so(line)).count() * 3 > lines.len() * 2
    };
    // A number before one word may be its meaning.
    let has_rank = |line: &str| {
        let line = line.strip_prefix("- ").unwrap_or(line);
        line.split_once(' ').is_some_and(|(number, rest)| {
            number.parse::<u32>().is_ok()
                && rest.starts_with(|c: char| c.is_alphabetic() || c == '`')
                && rest.contains(' ')
        })
    };
    count_up(lines)
        || most(has_rank)
        || most(|line| line.starts_with(['-', '*', '+']) && unmarked(line, false).is_none())
}

/// Whether numbers are what their words mean. They are then years, or go up by tens and hundreds, as no list is numbered.
pub fn are_numerals(numbers: &[u32]) -> bool {
    let leaps = numbers.windows(2).filter(|pair| pair[1] > pair[0].saturating_add(1));
    let (round, other): (Vec<_>, Vec<_>) = leaps.partition(|pair| pair[1] % 10 == 0);
    let are_years = numbers.iter().all(|number| (1000..2100).contains(number))
        && (round.len() + other.len()) * 2 > numbers.len();
    are_years || (round.len() > 2 && round.len() > other.len())
}

pub fn leading_number(line: &str) -> Option<u32> {
    line.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// Whether the lines begin 1, 2, 3 or a, b, c.
fn count_up(lines: &[&str]) -> bool {
    let ordinal = |line: &&str| match line.split_once([' ', '.', ')', ':', '-', ','])?.0.as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() && line[1..].starts_with(['.', ')']) => {
            Some(u32::from(letter))
        }
        digits => str::from_utf8(digits).ok()?.parse().ok(),
    };
    let ordinals: Vec<u32> = lines.iter().filter_map(ordinal).collect();
    ordinals.windows(2).filter(|pair| pair[1].wrapping_sub(pair[0]) == 1).count() * 2 > ordinals.len()
}

/// A line after its bullet or number or both, if it has any. `loosely` also takes what is a mark only in such company.
pub fn unmarked(line: &str, loosely: bool) -> Option<&str> {
    let rest = after_bullet(line, loosely).or_else(|| after_number(line, loosely))?.trim_start();
    let after_box = || ["[ ] ", "[x] "].iter().find_map(|tick| rest.strip_prefix(tick));
    let second = after_box()
        .or_else(|| after_bullet(rest, false))
        .or_else(|| after_number(rest, loosely).filter(|_| !line.starts_with(is_digit)));
    Some(second.map_or(rest, str::trim_start))
}

fn is_digit(c: char) -> bool {
    matches!(c, '0'..='9' | '０'..='９')
}

fn after_bullet(line: &str, loosely: bool) -> Option<&str> {
    let after_dash = line
        .strip_prefix(['-', '*', '+', '–', '—'])
        .filter(|rest| rest.starts_with(char::is_whitespace) || (loosely && !rest.starts_with(['-', '*'])));
    let after_ornament = line.strip_prefix(is_ornament).map(|rest| rest.trim_start_matches(is_ornament));
    after_dash.or(after_ornament).or_else(|| line.strip_prefix("o\t"))
}

/// `1.`, `(2)`, `[3].`, `4.1`, `#5` and `⑥`.
fn after_number(line: &str, loosely: bool) -> Option<&str> {
    if let Some(rest) = line.strip_prefix(|c| ('①'..='⑳').contains(&c)) {
        return Some(rest);
    }
    let number = line.trim_start_matches(['(', '（', '[', '#', '\\']);
    let mut rest = number.trim_start_matches(is_digit).trim_start_matches('\\');
    if rest.len() == number.len() {
        return line.strip_prefix(|c: char| loosely && c.is_ascii_alphabetic())?.strip_prefix(['.', ')']);
    } else if loosely && let Some(lower) = rest.strip_prefix('.').filter(|lower| lower.starts_with(is_digit))
    {
        rest = lower.trim_start_matches(is_digit);
    }
    let is_mark = |c: char| {
        ".)]．）、".contains(c) || (loosely && ":- ".contains(c)) || (line.starts_with('#') && c == ' ')
    };
    let rest = rest.strip_prefix(is_mark).or_else(|| rest.strip_prefix(", ").filter(|_| loosely))?;
    let rest = rest.strip_prefix(". ").unwrap_or(rest);
    // In `1 = one` the number is one side of the entry.
    (!rest.starts_with(|c: char| is_digit(c) || matches!(c, ',' | ';' | '.' | '='))).then_some(rest)
}
