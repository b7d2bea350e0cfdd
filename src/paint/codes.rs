//! From cells to the codes that put them on a terminal.

use ratatui::buffer::Cell;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

/// Sends only what differs from the cell before: crossterm sends both colours whenever either changes.
pub fn write_cells<'a>(out: &mut Vec<u8>, cells: impl Iterator<Item = (u16, u16, &'a Cell)>) {
    let mut cursor: Option<Position> = None;
    let mut front = Color::Reset;
    let mut back = Color::Reset;
    let mut modifier = Modifier::empty();
    for (x, y, cell) in cells {
        match cursor {
            Some(at) if at.y == y && at.x == x => {}
            Some(at) if at.y == y && at.x < x => write_code(out, &[x - at.x], b'C'),
            _ => write_code(out, &[y + 1, x + 1], b'H'),
        }
        if cell.modifier != modifier {
            write_modifier(out, cell.modifier);
            modifier = cell.modifier;
            front = Color::Reset;
            back = Color::Reset;
        }
        if cell.fg != front && (cell.symbol() != " " || !cell.modifier.is_empty()) {
            front = cell.fg;
            write_colour(out, front, 30);
        }
        if cell.bg != back {
            back = cell.bg;
            write_colour(out, back, 40);
        }
        out.extend(cell.symbol().as_bytes());
        // Terminals disagree about the width of people's letters, so after one the place is given anew.
        let is_narrow = cell.symbol().chars().all(|c| c.is_ascii() || ('─'..='▟').contains(&c));
        cursor = if is_narrow { Some(Position::new(x + 1, y)) } else { None };
    }
    write_code(out, &[], b'm');
}

fn write_code(out: &mut Vec<u8>, numbers: &[u16], command: u8) {
    out.extend(b"\x1b[");
    for (place, &number) in numbers.iter().enumerate() {
        if place > 0 {
            out.push(b';');
        }
        out.extend(number.to_string().bytes());
    }
    out.push(command);
}

/// Also sets the colours back to the terminal's own.
fn write_modifier(out: &mut Vec<u8>, modifier: Modifier) {
    let mut codes = vec![0];
    for (one, code) in
        [(Modifier::BOLD, 1), (Modifier::DIM, 2), (Modifier::UNDERLINED, 4), (Modifier::REVERSED, 7)]
    {
        if modifier.contains(one) {
            codes.push(code);
        }
    }
    write_code(out, &codes, b'm');
}

/// `base` is 30 for the foreground and 40 for the background.
fn write_colour(out: &mut Vec<u8>, colour: Color, base: u16) {
    let offset = match colour {
        Color::Rgb(red, green, blue) => {
            return write_code(out, &[base + 8, 2, red.into(), green.into(), blue.into()], b'm');
        }
        Color::Indexed(index) => return write_code(out, &[base + 8, 5, index.into()], b'm'),
        Color::Reset => 9,
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::DarkGray => 60,
        Color::LightRed => 61,
        Color::LightGreen => 62,
        Color::LightYellow => 63,
        Color::LightBlue => 64,
        Color::LightMagenta => 65,
        Color::LightCyan => 66,
        Color::White => 67,
    };
    write_code(out, &[base + offset], b'm');
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_changes_is_sent_and_sixteen_colours_use_the_basic_codes() {
        let cell = |symbol, front, back| Cell::new(symbol).set_fg(front).set_bg(back).clone();
        let cells = [
            cell("a", Color::Red, Color::Blue),
            cell("b", Color::Red, Color::Indexed(17)),
            cell("c", Color::White, Color::Indexed(17)),
        ];
        let mut out = Vec::new();
        write_cells(&mut out, [0, 1, 5].into_iter().zip(&cells).map(|(x, cell)| (x, 2, cell)));
        assert_eq!(
            String::from_utf8(out).unwrap(),
            "\x1b[3;1H\x1b[31m\x1b[44ma\x1b[48;5;17mb\x1b[3C\x1b[97mc\x1b[m"
        );
    }
}
