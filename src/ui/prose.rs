//! Words on the screen: a wrapped paragraph, a headline as large as there is room for, and the answer to a key.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::frame::Themed;
use super::panel::Fill;
use super::theme::Ink;
use crate::paint::{Lettering, Picture, Rgb};
use crate::text;

/// Wrapped and centred both ways. What does not fit ends in `…`.
pub struct Prose<'a>(pub &'a str, pub Style);

impl Prose<'_> {
    fn lines(&self, area: Rect) -> Vec<String> {
        let mut lines: Vec<String> = text::wrap(self.0, area.width).into_iter().map(String::from).collect();
        let is_cut_short = lines.len() > area.height.into();
        lines.truncate(area.height.into());
        if is_cut_short && let Some(last) = lines.last_mut() {
            *last = text::fit(&format!("{last}…"), area.width).into();
        }
        lines
    }

    /// The part of `area` that the words take.
    fn extent(&self, area: Rect) -> Rect {
        let lines = self.lines(area);
        let width = lines.iter().map(|line| text::width(line)).max().unwrap_or(0);
        middle(area, width, lines.len() as u16)
    }
}

impl Widget for Prose<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let lines = self.lines(area);
        for (line, row) in lines.iter().zip(middle(area, area.width, lines.len() as u16).rows()) {
            Line::styled(line, self.1).render(middle(row, text::width(line), 1), buffer);
        }
    }
}

/// As much of a size as there is room for, in the middle of an area. What is left over goes below and to the right.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Places things of known widths in the middle of an area. `Layout` would take a tenth of a start to solve the same.
pub fn side_by_side(area: Rect, widths: &[u16], gap: u16) -> Vec<Rect> {
    let whole = widths.iter().map(|width| width + gap).sum::<u16>().saturating_sub(gap);
    let mut x = area.x + area.width.saturating_sub(whole).div_ceil(2);
    let mut places = Vec::new();
    for &width in widths {
        places.push(Rect { x, width, ..area }.intersection(area));
        x += width + gap;
    }
    places
}

/// One line in large letters, or in the terminal's own where those do not fit or the font lacks them.
pub struct Headline<'a> {
    words: &'a str,
    colour: Rgb,
    size: Size,
}

enum Size {
    Largest,
    /// As its neighbours are. `None` is the terminal's own letters.
    Given(Option<Lettering>),
}

impl<'a> Headline<'a> {
    pub fn new(words: &'a str, colour: Rgb) -> Self {
        Self { words, colour, size: Size::Largest }
    }

    pub fn sized(self, lettering: Option<Lettering>) -> Self {
        Self { size: Size::Given(lettering), ..self }
    }
}

impl Widget for Headline<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let lettering = match self.size {
            Size::Largest => Lettering::fitting(self.words, area.as_size()),
            Size::Given(lettering) => lettering,
        };
        match lettering {
            Some(size) => {
                Picture::new(|pen| size.write(pen, self.words, area, self.colour)).render(area, buffer)
            }
            None => Prose(self.words, Style::new().fg(self.colour.into()).bold()).render(area, buffer),
        }
    }
}

/// The screen's answer to the last key.
#[derive(Clone)]
pub struct Notice {
    pub text: String,
    pub ink: Ink,
}

impl Default for Notice {
    fn default() -> Self {
        Self::new("", Ink::Text)
    }
}

impl Notice {
    pub fn new(text: impl ToString, ink: Ink) -> Self {
        Self { text: text.to_string(), ink }
    }

    pub fn refusal(reason: impl ToString) -> Self {
        Self::new(reason, Ink::Gold)
    }

    /// Both on one line, in the first ink that stands out.
    pub fn followed_by(&self, next: &Self) -> Self {
        let ink = if self.ink == Ink::Text { next.ink } else { self.ink };
        Self::new(format!("{} {}", self.text, next.text).trim(), ink)
    }
}

/// It brings its own background, and so can stand anywhere in a picture.
impl Widget for Themed<'_, Notice> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(notice, ui) = self;
        if notice.text.is_empty() {
            return;
        }
        let prose = Prose(&notice.text, ui.bold(notice.ink));
        let extent = prose.extent(area);
        Fill(ui.palette.panel).render(middle(area, extent.width + 2, extent.height), buffer);
        prose.render(area, buffer);
    }
}
