//! The stand-in for every block, box and sign that the screens use, for `ascii = true`.

/// For each of `quadrant::BLOCKS`.
pub const BLOCKS: [&str; 16] =
    [" ", "'", "'", "\"", ".", "|", "/", "#", ".", "\\", "|", "#", "m", "#", "#", "#"];

/// Letters have none: they belong to someone's words.
pub fn stand_in(sign: char) -> Option<char> {
    Some(match sign {
        '▅' => 'm',
        '▁' | '▂' | '▃' => '_',
        '▀'..='▟' | '■' => '#',
        '─' | '━' | '═' | '–' | '—' => '-',
        '│' | '┃' | '║' => '|',
        '─'..='╿' => '+',
        '●' | '♥' => '@',
        '○' | '☆' => 'o',
        '•' | '★' => '*',
        '✓' => '+',
        '·' => '.',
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
