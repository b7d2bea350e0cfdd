//! A frame being drawn: text and pixels at signed positions, clipped to the window.

use std::time::Duration;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_segmentation::UnicodeSegmentation;

use super::{Animation, Area, Ink, Key, Look, ascii};
use crate::text;

/// What a click stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Key(Key),
    /// A place with no key of its own, numbered as the screen likes.
    Spot(usize),
}

/// What a frame leaves for the event loop.
#[derive(Default)]
pub struct Drawn {
    /// When the picture next changes by itself. `None` is a screen at rest.
    pub wake: Option<Duration>,
    pub cursor: Option<(i32, i32)>,
    /// How far the help can be scrolled.
    pub lines_out_of_view: i32,
    hotspots: Vec<(Area, Target)>,
}

impl Drawn {
    pub fn target_at(&self, x: i32, y: i32) -> Option<Target> {
        self.hotspots.iter().rev().find(|(area, _)| area.contains(x, y)).map(|&(_, target)| target)
    }
}

#[derive(Clone, Copy)]
pub struct Pen {
    ink: Ink,
    modifier: Modifier,
}

impl From<Ink> for Pen {
    fn from(ink: Ink) -> Self {
        Self { ink, modifier: Modifier::empty() }
    }
}

impl Ink {
    pub fn bold(self) -> Pen {
        Pen { ink: self, modifier: Modifier::BOLD }
    }

    /// The ink as a background, which shows even without colour.
    pub fn filled(self) -> Pen {
        Pen { ink: self, modifier: Modifier::BOLD | Modifier::REVERSED }
    }
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub look: Look,
    pub now: Duration,
    drawn: Drawn,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, look: Look, now: Duration) -> Self {
        if look.paper() != Color::Reset {
            buffer.set_style(buffer.area, Style::new().fg(look.colour(Ink::Text)).bg(look.paper()));
        }
        Self { buffer, look, now, drawn: Drawn::default() }
    }

    pub fn finish(self) -> Drawn {
        if self.look.ascii {
            ascii::convert(self.buffer);
        }
        self.drawn
    }

    pub fn window(&self) -> Area {
        self.buffer.area.into()
    }

    pub fn style(&self, pen: impl Into<Pen>) -> Style {
        let Pen { ink, modifier } = pen.into();
        let dim = if self.look.is_mono() && ink == Ink::Quiet { Modifier::DIM } else { Modifier::empty() };
        Style::new().fg(self.look.colour(ink)).add_modifier(modifier | dim)
    }

    /// How far a motion has come: below 0 before `start`, then from 0 to 1. Asks for frames until it ends.
    ///
    /// `delay` and `length` are in milliseconds at full animation.
    pub fn progress(&mut self, start: Duration, delay: u32, length: u32) -> f32 {
        let pace = match self.look.animation {
            Animation::Full => 1,
            Animation::Fast => 2,
            Animation::Off => return 1.0,
        };
        let start = start + Duration::from_millis((delay / pace).into());
        let length = Duration::from_millis((length / pace).max(1).into());
        if self.now >= start + length {
            return 1.0;
        }
        self.wake_at(start.max(self.now));
        self.now.checked_sub(start).map_or(-1.0, |passed| passed.div_duration_f32(length))
    }

    /// Asks for a frame at `time`, or as soon after it as the frame rate allows.
    pub fn wake_at(&mut self, time: Duration) {
        self.drawn.wake = Some(self.drawn.wake.map_or(time, |earlier| earlier.min(time)));
    }

    pub fn can_scroll(&mut self, lines: i32) {
        self.drawn.lines_out_of_view = lines;
    }

    pub fn place_cursor(&mut self, x: i32, y: i32) {
        self.drawn.cursor = Some((x, y));
    }

    pub fn on_click(&mut self, area: Area, target: Target) {
        self.drawn.hotspots.push((area, target));
    }

    /// Makes everything drawn so far deaf to clicks, as under a popup.
    pub fn cover(&mut self) {
        self.drawn.hotspots.clear();
        self.drawn.cursor = None;
    }

    /// A cell that is about to be drawn over. Half a wide glyph is never left beside it.
    fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        let x = u16::try_from(x).ok()?;
        let y = u16::try_from(y).ok()?;
        if let Some(left) = x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)))
            && left.symbol().len() > 2
            && text::width(left.symbol()) > 1
        {
            left.set_char(' ');
        }
        self.buffer.cell_mut((x, y))
    }

    /// Writes a line over whatever background is there, and returns the column after it.
    pub fn text(&mut self, mut x: i32, y: i32, line: &str, pen: impl Into<Pen>) -> i32 {
        let style = self.style(pen);
        let right = self.window().right();
        for glyph in line.graphemes(true).filter(|glyph| !glyph.contains(text::is_unsafe)) {
            let width = text::width(glyph);
            if x >= 0 && x + width <= right {
                // Backwards, so that blanking the second half does not wipe the first.
                for column in (0..width).rev() {
                    if let Some(cell) = self.cell(x + column, y) {
                        // A covered cell differs from a blank one, so that it is written again when it is uncovered.
                        cell.modifier = if column == 0 { Modifier::empty() } else { Modifier::HIDDEN };
                        cell.set_symbol(if column == 0 { glyph } else { " " }).set_style(style);
                    }
                }
            }
            x += width;
        }
        x
    }

    /// Writes from the left of `area`, shortened to fit.
    pub fn left(&mut self, area: Area, line: &str, pen: impl Into<Pen>) -> i32 {
        self.text(area.x, area.y, &text::fit(line, area.w), pen)
    }

    /// Writes in the middle of the first row of `area`, and returns the place that it took.
    pub fn centered(&mut self, area: Area, line: &str, pen: impl Into<Pen>) -> Area {
        let line = text::fit(line, area.w);
        let place = area.row(0).centered(text::width(&line), 1);
        self.text(place.x, place.y, &line, pen);
        place
    }

    /// Writes up to the right of `area`, and returns the column where it begins.
    pub fn right(&mut self, area: Area, line: &str, pen: impl Into<Pen>) -> i32 {
        let line = text::fit(line, area.w);
        let x = area.right() - text::width(&line);
        self.text(x, area.y, &line, pen);
        x
    }

    /// Writes wrapped and centred lines, as many as fit, and returns how many those were.
    pub fn paragraph(&mut self, area: Area, paragraph: &str, pen: impl Into<Pen>) -> i32 {
        let pen = pen.into();
        let lines = text::wrap(paragraph, area.w);
        let rows = area.h.min(lines.len() as i32);
        for (row, line) in (0..rows).zip(&lines) {
            let cut_short = row + 1 == rows && lines.len() as i32 > rows;
            self.centered(area.row(row), &format!("{line}{}", if cut_short { "…" } else { "" }), pen);
        }
        rows
    }

    /// Blanks an area, to the paper or to a colour.
    pub fn fill(&mut self, area: Area, ink: Option<Ink>) {
        let colour = ink.map_or(self.look.paper(), |ink| self.look.colour(ink));
        for place in area.within(self.buffer.area).positions() {
            if let Some(cell) = self.cell(place.x.into(), place.y.into()) {
                cell.reset();
                cell.set_bg(colour);
            }
        }
    }

    /// Colours half a cell: `y` counts half rows.
    pub fn pixel(&mut self, x: i32, y: i32, ink: Option<Ink>) {
        let paper = self.look.paper();
        let colour = ink.map(|ink| self.look.colour(ink));
        let ascii = self.look.ascii;
        let Some(cell) = self.cell(x, y.div_euclid(2)) else { return };
        let front = Some(cell.fg);
        let back = (cell.bg != paper).then_some(cell.bg);
        let mut halves = match cell.symbol() {
            "█" => [front, front],
            "▀" => [front, back],
            "▄" => [back, front],
            _ => [back, back],
        };
        halves[y.rem_euclid(2) as usize] = colour;
        let (sign, front, back) = match halves {
            [None, None] => (' ', cell.fg, None),
            [Some(top), Some(low)] if top == low => ('█', top, back),
            // A stand-in for a half block cannot show two colours.
            [Some(top), Some(_)] if ascii && !halves.contains(&back) => ('█', top, back),
            // The terminal's own text colour can only be drawn in front.
            [top, Some(low)] if top.is_none() || low == Color::Reset => ('▄', low, top),
            [top, low] => ('▀', top.unwrap_or(paper), low),
        };
        cell.modifier = Modifier::empty();
        cell.set_char(sign).set_fg(front).set_bg(back.unwrap_or(paper));
    }

    pub fn widget(&mut self, area: Area, widget: impl Widget) {
        widget.render(area.within(self.buffer.area), self.buffer);
    }

    /// Blanks an area and draws a titled box around it. Returns the room inside.
    pub fn panel(&mut self, area: Area, title: &str, ink: Ink) -> Area {
        self.fill(area, None);
        self.widget(area, Block::bordered().border_type(BorderType::Rounded).border_style(self.style(ink)));
        if !title.is_empty() {
            let title = format!(" {} ", text::fit(title, area.w - 6));
            self.text(area.x + 2, area.y, &title, if ink == Ink::Quiet { Ink::Text } else { ink }.bold());
        }
        area.inset(2, 1)
    }

    /// A panel over the middle of `over`, with `w` by `h` of room inside if the window allows.
    pub fn popup(&mut self, over: Area, title: &str, w: i32, h: i32) -> Area {
        self.cover();
        self.panel(over.centered(w + 4, h + 2), title, Ink::Accent)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ratatui::layout::Rect;

    fn drawn(draw: impl FnOnce(&mut Canvas)) -> String {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 6, 1));
        draw(&mut Canvas::new(&mut buffer, Look::default(), Duration::ZERO));
        crate::testing::text_of(&buffer)
    }

    #[test]
    fn text_is_clipped_on_both_sides() {
        assert_eq!(drawn(|canvas| _ = canvas.text(-1, 0, "한글abc글", Ink::Text)), " 글abc");
    }

    #[test]
    fn nothing_leaves_half_a_wide_glyph() {
        let cut = drawn(|canvas| {
            canvas.text(0, 0, "가나다", Ink::Text);
            canvas.text(1, 0, "||", Ink::Text);
        });
        assert_eq!(cut, " || 다");
    }

    #[test]
    fn pixels_join_into_blocks() {
        let pixels = [(0, 0), (1, 1), (2, 0), (2, 1), (-1, 0), (3, -1), (9, 0)];
        assert_eq!(
            drawn(|canvas| pixels.iter().for_each(|&(x, y)| canvas.pixel(x, y, Some(Ink::Text)))),
            "▀▄█"
        );
    }

    #[test]
    fn escape_codes_are_never_drawn() {
        assert_eq!(drawn(|canvas| _ = canvas.text(0, 0, "a\x1b\u{202e}b", Ink::Text)), "ab");
    }
}
