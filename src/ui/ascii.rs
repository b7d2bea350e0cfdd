//! The stand-in for every block, box and sign that the screens use, for `ascii = true`.

use ratatui::buffer::Buffer;

/// Changes a finished frame. Letters stay as they are: they belong to someone's words.
pub fn convert(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if let Some(plain) = cell.symbol().chars().next().and_then(stand_in) {
            cell.set_char(plain);
        }
    }
}

fn stand_in(sign: char) -> Option<char> {
    Some(match sign {
        '▀' => '"',
        '▄' | '▅' => 'm',
        '▁' | '▂' | '▃' => '_',
        '░' | '┊' => ':',
        '▀'..='▟' | '■' => '#',
        '─' | '━' | '═' | '┄' | '–' | '—' => '-',
        '│' | '┃' | '║' => '|',
        '─'..='╿' => '+',
        '●' | '◉' => '@',
        '○' | '◌' | '□' => 'o',
        '•' | '★' | '◆' => '*',
        '·' | '∙' => '.',
        '…' => '~',
        '×' => 'x',
        '▸' | '›' | '→' | '▶' => '>',
        '‹' | '←' | '◀' => '<',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ => return None,
    })
}
