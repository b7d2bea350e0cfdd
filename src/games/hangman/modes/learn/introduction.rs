//! The page that shows words before they are asked: some new ones with their meanings, or one to spell.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::widgets::Widget;

use crate::paint::Lettering;
use crate::text;
use crate::text::locale::learn as t;
use crate::ui::scenery::Landscape;
use crate::ui::{self, Headline, Ink, Notice, Panel, Prose, Themed, Ui};
use crate::words::Word;

/// From this size on, the letters are painted.
const LARGE: Size = Size::new(100, 27);

pub struct Introduction<'a> {
    pub words: &'a [Word],
    pub notice: &'a Notice,
}

impl Widget for Themed<'_, Introduction<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(&Introduction { words, notice }, ui) = self;
        ui.backdrop("progress", area, buffer, |pen| {
            Landscape::usual(ui.palette).paint(pen, area.into(), 0.45)
        });
        let [above, foot] = Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).areas(area);
        Themed(notice, ui).render(foot, buffer);
        let is_to_spell = words.iter().all(|word| word.clue.is_empty());
        let is_large = area.width >= LARGE.width && area.height >= LARGE.height;
        let most_rows = match (is_to_spell, is_large) {
            (true, true) => area.height / 2,
            (true, false) => 7,
            (false, _) => 2 + words.len() as u16 * if is_large { 8 } else { 3 },
        };
        let panel = ui::middle(above, (area.width * 9 / 10).max(50), most_rows);
        let title = if is_to_spell { t::LOOK } else { t::NEW_WORDS };
        Panel { title: title.get(), ink: Ink::Accent, ui }.render(panel, buffer);
        let inside = Panel::inner(panel);
        match words {
            [word] if is_to_spell => {
                let size = Lettering::fitting(&word.text, inside.inner(Margin::new(1, 1)).as_size());
                Headline::new(&word.text, ui.palette.gold)
                    .sized(size.filter(|_| is_large))
                    .render(inside, buffer);
            }
            _ => draw_entries(words, is_large, inside, buffer, ui),
        }
    }
}

/// The words are all of one size, and so are the meanings.
fn draw_entries(words: &[Word], is_large: bool, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let height = (area.height / words.len() as u16).max(1);
    let room = Size::new(area.width * 2 / 5, height.saturating_sub(1));
    let word_size =
        Lettering::fitting_all(words.iter().map(|word| word.text.as_str()), room).filter(|_| is_large);
    let clue_size = word_size.and_then(|size| {
        Lettering::fitting_all(
            words.iter().map(|word| word.clue.as_str()),
            Size::new(area.width.saturating_sub(room.width + 2), size.line_rows()),
        )
    });
    let widest = words.iter().map(|word| text::width(&word.text)).max().unwrap_or(0);
    let left_width =
        if word_size.is_some() { room.width } else { (widest + 2).max(area.width / 3).min(area.width / 2) };
    let columns = Layout::horizontal([Constraint::Length(left_width), Constraint::Fill(1)]).spacing(2);
    let rows = ui::middle(area, area.width, height * words.len() as u16);
    for (word, row) in words.iter().zip(rows.rows().step_by(height.into())) {
        let [left, right] = columns.areas(Rect { height, ..row });
        Headline::new(&word.text, ui.palette.gold).sized(word_size).render(left, buffer);
        match clue_size {
            Some(_) => Headline::new(&word.clue, ui.palette.text).sized(clue_size).render(right, buffer),
            None => Prose(&word.clue, ui.style(Ink::Text)).render(right, buffer),
        }
    }
}
