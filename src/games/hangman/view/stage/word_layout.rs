//! Sets the word in tiles: as large as the window allows, and wrapped between its words.

use ratatui::layout::Size;

use super::scene::Scene;
use crate::games::hangman::rules::puzzle::Glyph;
use crate::paint::Lettering;
use crate::text;

/// A size of tile.
#[derive(Clone, Copy)]
pub struct Cut {
    pub lettering: Option<Lettering>,
    pub width: u16,
    pub height: u16,
    pub gap: u16,
    /// The rows above the jamo, in which their syllable is put together.
    pub syllable_rows: u16,
}

impl Cut {
    pub fn pitch(self) -> u16 {
        self.width + self.gap
    }

    /// With the gap after it.
    pub fn columns(self, glyph: &Glyph) -> u16 {
        match glyph.slots.len() as u16 {
            0 => (self.pitch() * 3 / 4).max(text::width(glyph.text) + self.gap),
            slots if glyph.is_hangul() => slots * self.pitch() + (self.pitch() / 4).max(1),
            _ => self.pitch(),
        }
    }

    fn line_width(self, line: &[Glyph]) -> u16 {
        line.iter().map(|glyph| self.columns(glyph)).sum::<u16>().saturating_sub(self.gap)
    }
}

pub struct WordLayout<'a> {
    pub cut: Cut,
    pub lines: Vec<Vec<Glyph<'a>>>,
    /// Whether each slot has its number under it.
    is_numbered: bool,
    has_broken_word: bool,
}

impl<'a> WordLayout<'a> {
    /// The largest that fits with none of its words broken, if any does.
    pub fn fitting(scene: &Scene<'a>, room: Size, may_paint: bool) -> Self {
        let glyphs: Vec<_> = scene.puzzle.glyphs().collect();
        let fits = |word_layout: &Self| word_layout.height() <= room.height;
        let mut others = Vec::new();
        for cut in cuts(scene, &glyphs).into_iter().filter(|cut| may_paint || cut.lettering.is_none()) {
            let word_layout = Self::wrapped(&glyphs, cut, room.width, !scene.knows_word && cut.height > 1);
            if fits(&word_layout) && !word_layout.has_broken_word {
                return word_layout;
            }
            others.push(word_layout);
        }
        // A broken word stays in the terminal's own letters, where least of it is broken.
        let broken = others.iter().position(|word_layout| fits(word_layout) && word_layout.cut.height == 1);
        others.swap_remove(broken.unwrap_or(others.len() - 1))
    }

    /// Breaks at spaces and after hyphens, and elsewhere only if it must.
    fn wrapped(glyphs: &[Glyph<'a>], cut: Cut, width: u16, is_numbered: bool) -> Self {
        let mut lines = Vec::new();
        let mut line = Vec::new();
        let mut has_broken_word = false;
        for word in glyphs.split_inclusive(|glyph| matches!(glyph.text, " " | "-")) {
            let bare = word.split_last().filter(|(last, _)| last.text == " ").map_or(word, |(_, rest)| rest);
            if !line.is_empty() && cut.line_width(&line) + cut.gap + cut.line_width(bare) > width {
                lines.push(std::mem::take(&mut line));
            }
            for glyph in word {
                if glyph.text != " " && cut.line_width(&line) + cut.columns(glyph) > width {
                    has_broken_word = true;
                    lines.push(std::mem::take(&mut line));
                }
                line.push(glyph.clone());
            }
        }
        lines.push(line);
        for line in &mut lines {
            line.pop_if(|last| last.text == " ");
        }
        Self { cut, lines, is_numbered, has_broken_word }
    }

    pub fn line_height(&self) -> u16 {
        self.cut.syllable_rows + self.cut.height + u16::from(self.is_numbered)
    }

    pub fn line_width(&self, line: &[Glyph]) -> u16 {
        self.cut.line_width(line)
    }

    pub fn height(&self) -> u16 {
        self.lines.len() as u16 * self.line_height()
    }
}

/// The largest first. They depend on the alphabet, so that the tiles give nothing of the word away.
fn cuts(scene: &Scene, glyphs: &[Glyph]) -> Vec<Cut> {
    let mut signs = scene.signs();
    for glyph in glyphs {
        signs.extend(glyph.slots.clone().map(|slot| glyph.letter(slot, scene.letters)));
    }
    let is_korean = glyphs.iter().any(Glyph::is_hangul);
    let syllable_rows = |rows| if is_korean { rows } else { 0 };
    let mut cuts = Vec::new();
    for size in Lettering::ladder(&signs.concat()) {
        let widest = signs.iter().map(|sign| size.columns(sign)).max().unwrap_or(0);
        let margin = 1 + size.rows() / 10;
        let height = size.line_rows() + margin + 1;
        let width = widest + 2 * margin;
        let roomy = Cut {
            lettering: Some(size),
            width,
            height,
            gap: margin,
            syllable_rows: syllable_rows(height + 2),
        };
        // Larger letters are worth more than their margins.
        cuts.extend([
            roomy,
            Cut { width: widest + u16::from(widest < 9), height: height - 1, gap: 1, ..roomy },
        ]);
    }
    let letter = signs.iter().map(|sign| text::width(sign)).max().unwrap_or(1).max(1);
    let plain = |margin: u16, height, gap, above| Cut {
        lettering: None,
        width: letter + 2 * margin,
        height,
        gap,
        syllable_rows: syllable_rows(above),
    };
    if !is_korean {
        cuts.extend([plain(2, 4, 1, 0), plain(1, 4, 1, 0)]);
    }
    cuts.extend([plain(1, 2, 1, 4), plain(0, 2, 1, 4), plain(0, 2, 1, 2), plain(0, 1, 1, 1)]);
    // Tiles that touch would be taken for a line of text, and turned round again.
    if !scene.is_right_to_left() {
        cuts.push(plain(0, 1, 0, 0));
    }
    cuts
}
