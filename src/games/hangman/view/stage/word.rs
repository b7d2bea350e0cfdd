//! The word: a place for each letter, and tiles that fly in to fill them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::scene::Scene;
use super::word_layout::WordLayout;
use crate::engine::Rules;
use crate::games::hangman::rules::Outcome;
use crate::games::hangman::rules::puzzle::Glyph;
use crate::games::hangman::view::timeline::is_shown;
use crate::paint::motion::{arch, ease_out};
use crate::paint::{Bounds, Edge, Lettering, Sliding};
use crate::sound::Sound;
use crate::text::hangul;
use crate::ui;
use crate::ui::{Fill, Glaze, Headline, Ink, Notice, Prose, Target, Themed, Tile, Ui};

const FLIGHT_MS: u32 = 440;

pub struct Word<'a> {
    pub scene: &'a Scene<'a>,
    pub word_layout: WordLayout<'a>,
}

struct Slot {
    number: usize,
    letter: String,
    place: Rect,
}

impl Widget for Themed<'_, Word<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(word, ui) = self;
        let Word { scene, word_layout } = word;
        let cut = word_layout.cut;
        let mut slots = Vec::new();
        for (line, row) in word_layout.lines.iter().zip(area.rows().step_by(word_layout.line_height().into()))
        {
            let mut x = ui::middle(row, word_layout.line_width(line), 1).x;
            let mut line: Vec<_> = line.iter().collect();
            if scene.is_right_to_left() {
                line.reverse();
            }
            for glyph in line {
                let above = Rect::new(x, row.y, cut.columns(glyph), cut.syllable_rows);
                let below = Rect { y: above.bottom(), height: cut.height, ..above };
                if glyph.slots.is_empty() {
                    let place = Rect { height: (cut.height - 1).max(1), ..below }.intersection(area);
                    Headline::new(glyph.text, ui.palette.text).sized(cut.lettering).render(place, buffer);
                } else if glyph.is_hangul() {
                    let width = glyph.slots.len() as u16 * cut.pitch() - cut.gap;
                    word.syllable(glyph, Rect { width, ..above }.intersection(area), buffer, ui);
                }
                for (number, left) in glyph.slots.clone().zip((x..).step_by(cut.pitch().into())) {
                    let place = Rect { x: left, width: cut.width, ..below }.intersection(area);
                    slots.push(Slot { number, letter: glyph.letter(number, scene.letters), place });
                }
                x = above.right();
            }
        }
        for slot in &slots {
            word.blank(slot, buffer, ui);
        }
        for slot in &slots {
            word.letter(slot, buffer, ui);
        }
    }
}

impl Word<'_> {
    fn progress(&self, slot: usize, ui: &Ui) -> f32 {
        self.scene.timeline.slots[slot].progress(&ui.clock, 0, FLIGHT_MS)
    }

    pub fn has_letter_in_flight(&self, ui: &Ui) -> bool {
        (0..self.scene.timeline.slots.len()).any(|slot| self.progress(slot, ui) < 1.0)
    }

    fn glaze(&self, slot: usize) -> Glaze {
        match self.scene.board.outcome() {
            Some(Outcome::Solved) => Glaze::GREEN,
            Some(Outcome::Hanged) if self.scene.board.slots[slot].is_none() => Glaze::RED,
            _ => Glaze::CREAM,
        }
    }

    /// As much of a syllable as has landed, in order.
    fn syllable(&self, glyph: &Glyph, place: Rect, buffer: &mut Buffer, ui: &Ui) {
        let has_landed = |&slot: &usize| is_shown(self.scene.board, slot) && self.progress(slot, ui) >= 1.0;
        let known = glyph.slots.clone().take_while(has_landed).count();
        let sign = hangul::beginning(glyph.first(), known).map(String::from).unwrap_or_default();
        let glaze = if known == glyph.slots.len() { Glaze::GOLD } else { Glaze::empty(ui) };
        let cut = self.word_layout.cut;
        // Every syllable is as large as the narrowest can be, and the fullest stands for them all.
        let room = (2 * cut.width + cut.gap, place.height.saturating_sub(2));
        let lettering = cut.lettering.and_then(|_| Lettering::fitting("뷁", room.into()));
        Themed(&Tile { sign: &sign, glaze, lettering }, ui).render(place, buffer);
    }

    fn blank(&self, slot: &Slot, buffer: &mut Buffer, ui: &Ui) {
        let mut tile = Tile { sign: "", glaze: Glaze::empty(ui), lettering: self.word_layout.cut.lettering };
        let Some(picking) = &self.scene.picking else { return Themed(&tile, ui).render(slot.place, buffer) };
        let is_under_cursor = picking.cursor == slot.number;
        let asked = self.scene.letters.of(picking.letter).to_string();
        if picking.marked.contains(&slot.number) {
            tile = Tile { sign: &asked, glaze: Glaze::GOLD, ..tile };
        } else if is_under_cursor {
            tile.glaze = Glaze { face: ui.palette.raised, lip: ui.palette.gold, ..tile.glaze };
            tile.sign = if slot.place.height == 1 { "?" } else { "" };
        }
        Themed(&tile, ui).render(slot.place, buffer);
        ui.on_click(slot.place, Target::Item(slot.number));
        if slot.place.height > 1 {
            let under = Rect { y: slot.place.bottom(), height: 1, ..slot.place };
            let number = if is_under_cursor { "▲".into() } else { (slot.number + 1).to_string() };
            Themed(&Notice::new(number, Ink::Text), ui).render(under, buffer);
        }
    }

    fn letter(&self, slot: &Slot, buffer: &mut Buffer, ui: &Ui) {
        let glaze = self.glaze(slot.number);
        let was_missed = glaze == Glaze::RED;
        let progress = self.progress(slot.number, ui);
        if !is_shown(self.scene.board, slot.number)
            || (was_missed && !self.scene.knows_word)
            || progress <= 0.0
        {
            return;
        }
        if !was_missed {
            self.scene.timeline.slots[slot.number].sound(ui, Sound::Letter, FLIGHT_MS);
        }
        let home = Bounds::from(slot.place);
        let edge = if was_missed { Edge::Above } else { Edge::Right };
        let (across, down) =
            edge.way_out(home.middle(), home.width.max(home.height) / 2.0, buffer.area.into());
        let away = 1.0 - ease_out(progress);
        let lob = if was_missed { 0.0 } else { home.height * 0.6 * arch(away) };
        let tile = Tile { sign: &slot.letter, glaze, lettering: self.word_layout.cut.lettering };
        Sliding { widget: Themed(&tile, ui), by: (across * away, down * away - lob) }
            .render(slot.place, buffer);
        // A missed letter is marked by more than its colour.
        if was_missed && progress >= 1.0 && slot.place.height > 1 {
            let lip = Rect { y: slot.place.bottom() - 1, height: 1, ..slot.place };
            Fill(glaze.face).render(lip, buffer);
            Prose("×", Style::new().fg(glaze.letter.into()).bold()).render(lip, buffer);
        }
    }
}
