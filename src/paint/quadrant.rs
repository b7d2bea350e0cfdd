//! A cell as four pixels: a quadrant block and two colours.

use ratatui::buffer::Cell;

use super::colour::Rgb;

/// By their bits: upper left 1, upper right 2, lower left 4, lower right 8.
pub const BLOCKS: [&str; 16] =
    [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"];

/// A cell's pixels in the order of the bits; `None` if it holds text.
pub fn pixels(cell: &Cell) -> Option<[Rgb; 4]> {
    let bits = match *cell.symbol().as_bytes() {
        [b' '] => return Some([Rgb::of(cell.bg); 4]),
        // In UTF-8 the blocks differ only in their last byte.
        [0xe2, 0x96, last] => BLOCKS.iter().position(|block| block.as_bytes().last() == Some(&last))?,
        _ => return None,
    };
    Some([1, 2, 4, 8].map(|bit| Rgb::of(if bits & bit == 0 { cell.bg } else { cell.fg })))
}

/// Keeps the two of the pixels' own colours that fit them best. An average would be a muddy third.
pub fn set(cell: &mut Cell, pixels: [Rgb; 4]) {
    cell.reset();
    let Some(&other) = pixels.iter().find(|&&pixel| pixel != pixels[0]) else {
        cell.set_bg(pixels[0].into());
        return;
    };
    let has_two_colours = pixels.iter().all(|&pixel| pixel == pixels[0] || pixel == other);
    let [back, front] = if has_two_colours { [pixels[0], other] } else { best_pair(pixels) };
    let mut bits = 0;
    for (place, pixel) in pixels.into_iter().enumerate() {
        if pixel == front || (pixel != back && pixel.distance(front) < pixel.distance(back)) {
            bits |= 1 << place;
        }
    }
    cell.set_symbol(BLOCKS[bits]).set_fg(front.into()).set_bg(back.into());
}

fn best_pair(pixels: [Rgb; 4]) -> [Rgb; 2] {
    let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]
        .map(|(first, second)| [pixels[first], pixels[second]]);
    let error = |pair: &[Rgb; 2]| -> i32 {
        pixels.iter().map(|pixel| pixel.distance(pair[0]).min(pixel.distance(pair[1]))).sum()
    };
    pairs.into_iter().min_by_key(error).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_two_colours_come_back_as_they_were() {
        for bits in 0..16 {
            let drawn =
                [1, 2, 4, 8].map(|bit| if bits & bit == 0 { Rgb(9, 9, 90) } else { Rgb(250, 200, 0) });
            let mut cell = Cell::default();
            set(&mut cell, drawn);
            assert_eq!(pixels(&cell), Some(drawn));
        }
    }

    #[test]
    fn of_three_colours_the_two_alike_become_one() {
        let mut cell = Cell::default();
        set(&mut cell, [Rgb(0, 0, 80), Rgb(0, 0, 80), Rgb(0, 0, 90), Rgb::WHITE]);
        assert_eq!(pixels(&cell), Some([Rgb(0, 0, 80), Rgb(0, 0, 80), Rgb(0, 0, 80), Rgb::WHITE]));
    }
}
