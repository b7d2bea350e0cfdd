//! What every widget is given besides its area: the colours and the time, and somewhere to note what can be clicked.

use std::cell::RefCell;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::keys::Target;
use super::theme::{DAY, EVENING, Ink, Palette, Theme};
use crate::paint::{Backdrops, Clock, Colours, Medium, Pen};
use crate::sound::Sound;

/// A sound that no frame has played by this long after its time is left out.
const STALE: Duration = Duration::from_millis(150);

/// What a frame leaves for the event loop.
#[derive(Default)]
pub struct Drawn {
    /// When the picture next changes by itself. `None` is a screen at rest.
    pub wake: Option<Duration>,
    pub cursor: Option<Position>,
    /// How far the help can be scrolled.
    pub lines_out_of_view: u16,
    /// The sounds whose time has just come, each with that time. Several frames in a row may name the same one.
    pub sounds: Vec<(Sound, Duration)>,
    targets: Vec<(Rect, Target)>,
}

impl Drawn {
    pub fn target_at(&self, place: Position) -> Option<Target> {
        self.targets.iter().rev().find(|(area, _)| area.contains(place)).map(|&(_, target)| target)
    }
}

pub struct Ui<'a> {
    pub palette: &'static Palette,
    pub medium: Medium,
    pub clock: Clock,
    backdrops: &'a Backdrops,
    drawn: RefCell<Drawn>,
}

/// Something with what it takes to draw it. `Widget` is implemented for this, and not for the thing alone.
pub struct Themed<'a, T>(pub &'a T, pub &'a Ui<'a>);

impl<'a> Ui<'a> {
    pub fn new(theme: Theme, mut medium: Medium, clock: Clock, backdrops: &'a Backdrops) -> Self {
        if theme == Theme::Mono {
            medium.colours = Colours::None;
        }
        // A bare frame takes what is light for ink, whatever the terminal's background is.
        let palette = if theme == Theme::Light && !medium.is_bare() { &DAY } else { &EVENING };
        Self { palette, medium, clock, backdrops, drawn: RefCell::default() }
    }

    pub fn finish(self, buffer: &mut Buffer) -> Drawn {
        self.medium.fit(buffer);
        Drawn { wake: self.clock.next_frame(), ..self.drawn.into_inner() }
    }

    pub fn style(&self, ink: Ink) -> Style {
        Style::new().fg(self.palette.colour(ink).into())
    }

    pub fn bold(&self, ink: Ink) -> Style {
        self.style(ink).bold()
    }

    /// The ink as a background, which shows even without colour.
    pub fn filled(&self, ink: Ink) -> Style {
        Style::new().fg(self.palette.panel.into()).bg(self.palette.colour(ink).into()).bold()
    }

    /// Covers an area with what never moves. `name` stands for all that `paint` depends on besides the theme.
    pub fn backdrop(&self, name: &str, area: Rect, buffer: &mut Buffer, paint: impl FnOnce(Pen)) {
        if !self.medium.is_bare() {
            self.backdrops.render(format!("{name} {}", self.palette.is_day), area, buffer, paint);
        }
    }

    /// Asks for a sound at the moment when a motion with that `start` and `delay` begins.
    pub fn sound(&self, sound: Sound, start: Option<Duration>, delay: u32) {
        if let Some(start) = start {
            self.sound_at(sound, start + self.clock.paced(delay), self.clock.now);
        }
    }

    /// The same for something that keeps its own time, as a rally does.
    pub fn sound_at(&self, sound: Sound, time: Duration, now: Duration) {
        let sounds = &mut self.drawn.borrow_mut().sounds;
        if (time..time + STALE).contains(&now) && !sounds.contains(&(sound, time)) {
            sounds.push((sound, time));
        }
    }

    pub fn on_click(&self, area: Rect, target: Target) {
        self.drawn.borrow_mut().targets.push((area, target));
    }

    pub fn place_cursor(&self, place: Position) {
        self.drawn.borrow_mut().cursor = Some(place);
    }

    pub fn can_scroll(&self, lines: u16) {
        self.drawn.borrow_mut().lines_out_of_view = lines;
    }

    /// Makes everything drawn so far deaf to clicks, as under a popup.
    pub fn cover(&self) {
        let sounds = self.drawn.take().sounds;
        self.drawn.borrow_mut().sounds = sounds;
    }
}
