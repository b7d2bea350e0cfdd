//! The keys of the court, which are shown before a first match.

use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::Widget;

use crate::text::locale::{Text, court as t};
use crate::ui;
use crate::ui::{Ink, Prose, Themed};

pub struct HowToPlay {
    pub keys: Text,
}

impl Widget for Themed<'_, HowToPlay> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(how_to_play, ui) = self;
        let inside = ui::popup(t::lesson::TITLE.get(), Size::new(46, 8), area, buffer, ui);
        let [top, middle, bottom] = Layout::vertical([2, 4, 2]).areas(inside);
        Prose(t::lesson::SWING.get(), ui.style(Ink::Text)).render(top, buffer);
        Prose(how_to_play.keys.get(), ui.bold(Ink::Accent)).render(middle, buffer);
        Prose(t::lesson::SERVE.get(), ui.style(Ink::Text)).render(bottom, buffer);
    }
}
