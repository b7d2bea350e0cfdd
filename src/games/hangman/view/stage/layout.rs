//! Where everything on the stage goes. There is one arrangement for every window.
//!
//! The word, the clue and the keyboard each have a room that depends on the window and never on what the others took,
//! so none of them shrinks as the window grows.

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};

use super::keyboard::Keyboard;
use super::scene::Scene;
use super::word_layout::WordLayout;
use crate::paint::Lettering;
use crate::text;

/// In fewer rows only the shortest clues could be painted, and a list's clues would change size from word to word.
const LEAST_FOR_LARGE_CLUE: u16 = 9;

pub struct StageLayout<'a> {
    pub portrait: Rect,
    pub lives: Rect,
    pub clue: Rect,
    /// With its lines. `None` is the terminal's own letters.
    pub clue_lettering: Option<(Lettering, Vec<String>)>,
    pub word: Rect,
    pub word_layout: WordLayout<'a>,
    pub stake: Rect,
    pub notice: Rect,
    pub keys: Rect,
    pub keyboard: Keyboard<'a>,
}

impl<'a> StageLayout<'a> {
    /// Without `may_paint` all letters are the terminal's own. Painted ones cannot be read in ASCII.
    pub fn new(scene: &'a Scene<'a>, area: Rect, may_paint: bool) -> Self {
        let widths = [Constraint::Length(area.width / 3 + 2), Constraint::Fill(1), Constraint::Length(0)];
        let [left, right, _] = Layout::horizontal(widths).spacing(1).areas(area);
        let lives_rows = match area.height {
            40.. => 4,
            28.. => 3,
            _ => 1,
        };
        let [portrait, lives] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(lives_rows)]).areas(left);

        let notice_rows = if right.width < 40 || (right.width < 70 && right.height >= 19) { 3 } else { 2 };
        let heights = [
            Constraint::Fill(1),
            Constraint::Length(notice_rows),
            Constraint::Length(keyboard_rows(right.height, scene.alphabet.rows().len() as u16)),
        ];
        let [sky, notice, keys] = Layout::vertical(heights).areas(right);

        let plain_rows = match scene.caption {
            "" => 0,
            caption => (text::wrap(caption, sky.width).len() as u16).min(sky.height / 2),
        };
        // The word comes first. It has the rows for two lines of small tiles, and in a larger window a share of the sky.
        // A Korean word needs more, since its syllables stand over its jamo.
        let is_korean = scene.puzzle.glyphs().any(|glyph| glyph.is_hangul());
        let (wanted, share) = if is_korean { (14, sky.height * 2 / 3) } else { (11, sky.height * 5 / 9) };
        let word_rows = sky.height.saturating_sub(plain_rows + 1).min(wanted.max(share));
        let word_layout = WordLayout::fitting(scene, Size::new(sky.width, word_rows), may_paint);
        let clue_room = Size::new(sky.width, sky.height.saturating_sub(word_rows + 2));
        let clue_lettering = word_layout
            .cut
            .lettering
            .filter(|_| clue_room.height >= LEAST_FOR_LARGE_CLUE)
            .and_then(|of_word| Lettering::wrapping(scene.caption, clue_room, of_word));
        let clue_rows = clue_lettering
            .as_ref()
            .map_or(plain_rows, |(size, lines)| size.line_rows() * lines.len() as u16 + 1);

        let stake_rows = u16::from(sky.height > clue_rows + word_layout.height());
        let [clue, below] = Layout::vertical([clue_rows, word_layout.height() + stake_rows])
            .flex(Flex::SpaceEvenly)
            .areas(sky);
        let [word, stake] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(stake_rows)]).areas(below);
        let keyboard = Keyboard::fitting(scene, keys.as_size(), may_paint);
        Self { portrait, lives, clue, clue_lettering, word, word_layout, stake, notice, keys, keyboard }
    }
}

/// Two sevenths of the height. In a tall window each of the keyboard's `lines` has an eighth, for large letters.
fn keyboard_rows(height: u16, lines: u16) -> u16 {
    let for_large = height.saturating_sub(28).min(height * lines.clamp(3, 4) / 8);
    (height * 2 / 7).max(for_large).max(3)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rules;
    use crate::games::hangman::rules::alphabet::{Alphabet, Letters};
    use crate::games::hangman::rules::details::Details;
    use crate::games::hangman::rules::{Board, Setup};
    use crate::games::hangman::view::figure::Figure;
    use crate::games::hangman::view::timeline::Timeline;
    use crate::testing::assert_never_shrinks;
    use crate::ui::Notice;

    /// Calls `look` with a scene of that word.
    fn with_scene(word: &str, caption: &str, look: impl FnOnce(&Scene)) {
        let alphabet = Alphabet::used_in([word], false);
        let details = Details { word: word.into(), alphabet, ..Details::default() };
        let board = &Board::start(&Setup::new(1, 8, 1));
        look(&Scene {
            figure: Figure::Gallows,
            letters: Letters::Capitals,
            board,
            shown_on_figure: board,
            puzzle: &details.puzzle(),
            knows_word: true,
            alphabet: &details.alphabet,
            timeline: &Timeline::still(board),
            caption,
            stake: "",
            notice: &Notice::default(),
            picking: None,
            typing: None,
            corrections: &[],
        });
    }

    #[test]
    fn at_every_size_nothing_overlaps_the_keys_are_in_order_and_nothing_shrinks() {
        for (word, clue) in [
            ("village", "Too small to be a town"),
            ("rattlesnake", "Shakes its tail, and not from happiness"),
            ("look before you leap", ""),
            ("닭갈비", "춘천에서 먹는 매운 볶음"),
            ("молоко", "milk"),
        ] {
            with_scene(word, clue, |scene| {
                assert_never_shrinks(word, |area| {
                    let layout = StageLayout::new(scene, area, true);
                    let StageLayout { portrait, lives, clue, word, stake, notice, keys, .. } = layout;
                    let places = [portrait, lives, clue, word, stake, notice, keys];
                    for (index, place) in places.iter().enumerate() {
                        assert!(
                            !places[..index].iter().any(|other| other.intersects(*place)
                                && !other.is_empty()
                                && !place.is_empty()),
                            "{area}"
                        );
                    }
                    let tiles = &layout.word_layout;
                    assert!(
                        tiles.height() <= word.height && layout.keyboard.height() <= keys.height,
                        "{area}"
                    );
                    assert!(tiles.lines.iter().all(|line| tiles.line_width(line) <= word.width), "{area}");
                    assert!(area.width < 60 || layout.keyboard.rows == scene.alphabet.rows(), "{area}");
                    let rows = |size: Option<Lettering>| size.map_or(1, Lettering::capital_rows);
                    let of_clue = rows(layout.clue_lettering.map(|(size, _)| size));
                    assert!(
                        of_clue <= rows(tiles.cut.lettering),
                        "{} has {of_clue} rows at {area}",
                        scene.caption
                    );
                    let columns = tiles.cut.lettering.map_or(1, |size| size.columns("W"));
                    [rows(tiles.cut.lettering), columns, of_clue, rows(layout.keyboard.lettering)]
                });
            });
        }
    }

    #[test]
    fn a_word_of_ten_letters_is_painted_at_80_by_24() {
        with_scene("strawberry", "Wears its seeds on the outside", |scene| {
            assert!(
                StageLayout::new(scene, Rect::new(0, 1, 80, 22), true).word_layout.cut.lettering.is_some()
            );
        });
    }
}
