//! A message over the screen. It takes no keys.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Span, Text};
use ratatui::widgets::Widget;

use crate::text;
use crate::text::locale::app as t;
use crate::ui::{self, Fill, Ink, Panel, Ui};

pub struct Banner {
    text: String,
    kind: Kind,
    since: Duration,
}

#[derive(PartialEq)]
enum Kind {
    News,
    /// One line, which stays long enough to be read.
    Remark,
    Warning,
    /// About a list, which the next reload may mend.
    Doubt,
    /// In the config. It stays on the menu until it is mended.
    Mistake,
}

impl Banner {
    /// Long enough that someone in the middle of typing does not wipe a warning unseen.
    const READING_TIME: Duration = Duration::from_secs(2);

    pub fn news(text: String) -> Self {
        Self { text, kind: Kind::News, since: Duration::ZERO }
    }

    pub fn remark(text: String, since: Duration) -> Self {
        Self { text, kind: Kind::Remark, since }
    }

    pub fn warning(text: String, since: Duration) -> Self {
        Self { text, kind: Kind::Warning, since }
    }

    pub fn doubt(text: String, since: Duration) -> Self {
        Self { text, kind: Kind::Doubt, since }
    }

    pub fn outlasts_a_reload(&self, now: Duration) -> bool {
        self.kind == Kind::Warning && now < self.since + Self::READING_TIME
    }

    pub fn mistake(text: String, since: Duration) -> Self {
        Self { text, kind: Kind::Mistake, since }
    }

    /// Whether a key at `now` puts it away.
    pub fn has_been_read(&self, now: Duration, on_menu: bool) -> bool {
        match self.kind {
            Kind::News => true,
            Kind::Mistake if on_menu => false,
            Kind::Remark | Kind::Warning | Kind::Doubt | Kind::Mistake => {
                now >= self.since + Self::READING_TIME
            }
        }
    }
}

/// A few words in the top right corner.
pub fn corner(words: &str, ink: Ink, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let words = Span::styled(format!(" {words} "), ui.filled(ink));
    let width = (words.width() as u16).min(area.width);
    let corner = Rect::new(area.right() - width, area.y, width, area.height.min(1));
    Fill(ui.palette.colour(ink)).render(corner, buffer);
    words.render(corner, buffer);
}

impl Banner {
    /// A game has what must be read at the top, so over one it stands at the foot.
    pub fn draw(&self, is_over_a_game: bool, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        if self.kind == Kind::News {
            return corner(&self.text, Ink::Good, area, buffer, ui);
        } else if self.kind == Kind::Remark {
            return corner(&self.text, Ink::Gold, area, buffer, ui);
        }
        let width = area.width.saturating_sub(4).min(100);
        // The line that only points at a column is left out: the banner has little room.
        let message = self.text.lines().filter(|line| !line.ends_with('^'));
        let lines: Text = message.flat_map(|line| text::wrap(line, width)).take(7).collect();
        let mut place = ui::middle(area, width + 4, lines.height() as u16 + 2);
        place.y = if is_over_a_game { area.bottom().saturating_sub(place.height + 1) } else { area.y };
        Panel { title: t::WARNING.get(), ink: Ink::Gold, ui }.render(place, buffer);
        lines.style(ui.style(Ink::Text)).render(Panel::inner(place), buffer);
    }
}
