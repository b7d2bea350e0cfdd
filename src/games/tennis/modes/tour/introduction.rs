//! What is shown before a match on the tour: who is next.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::opponents::{self, Standing};
use crate::games::tennis::view::pictures;
use crate::text::locale::{Named, court as t, tr};
use crate::ui;
use crate::ui::{Headline, Ink, Prose, Themed, Ui};

/// The next opponent.
pub struct Introduction(pub Standing);

impl Widget for Themed<'_, Introduction> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(&Introduction(standing), ui) = self;
        let opponent = standing.next();
        let count = opponents::all().len();
        let title = tr!(t::MATCH_OF, number = standing.place() + 1, count, surface = opponent.surface.name());
        let size = Size::new((area.width * 2 / 3).clamp(68, 120), (area.height * 2 / 3).clamp(17, 30));
        let inside = ui::popup(&title, size, Rect { height: area.height - 1, ..area }, buffer, ui);
        let [above, steps] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)])
            .spacing(u16::from(inside.height > 12))
            .areas(inside);
        let portrait_width = if above.width >= 60 { (above.height * 8 / 5).max(26) } else { 0 };
        let [portrait, words] = Layout::horizontal([Constraint::Length(portrait_width), Constraint::Fill(1)])
            .spacing(portrait_width.min(2))
            .areas(above);
        pictures::portrait(&opponent.face, opponent.surface, portrait, buffer, ui);

        let heights =
            [Constraint::Fill(1), Constraint::Length(2), Constraint::Length(3), Constraint::Length(4)];
        let [name, line, introduction, advice] = Layout::vertical(heights).areas(words);
        Prose(&format!("“{}”", opponent.says.before), ui.bold(Ink::Gold)).render(line, buffer);
        Headline::new(&opponent.name.get().to_uppercase(), ui.palette.gold).render(name, buffer);
        Prose(opponent.introduction.get(), ui.style(Ink::Text)).render(introduction, buffer);
        let tip = if standing.losses > 0 {
            opponent.weakness.get()
        } else if standing.place() == 0 {
            t::FIRST_TIP.get()
        } else {
            t::FIND_THE_WEAKNESS.get()
        };
        Prose(tip, ui.bold(Ink::Accent)).render(advice, buffer);
        ladder(standing, steps.width, ui).centered().render(steps, buffer);
    }
}

/// The opponents in their order, by name if there is room.
fn ladder(standing: Standing, width: u16, ui: &Ui) -> Line<'static> {
    let line = |has_names: bool| {
        let steps = opponents::all().iter().enumerate().map(|(place, opponent)| {
            let name = if has_names { opponent.name.get().into() } else { (place + 1).to_string() };
            if place < standing.place() {
                Span::styled(format!(" ✓{name} "), ui.style(Ink::Good))
            } else if place == standing.place() {
                Span::styled(format!(" {name} "), ui.filled(Ink::Gold))
            } else {
                Span::styled(format!(" {name} "), ui.style(Ink::Quiet))
            }
        });
        Line::from_iter(steps)
    };
    let named = line(true);
    if named.width() <= width.into() { named } else { line(false) }
}
