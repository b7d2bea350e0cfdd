//! Anything that fills the window: the menu, the daily, the stats or a game.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::arcade::{Arcade, EntryId, Launch};
use super::share;
use crate::engine::{Challenge, OnScreen, Stay};
use crate::ui::{Heading, Hint, Input, Ui};

/// Where an input leads.
pub enum Flow {
    Stay,
    Back,
    Play(Box<Launch>),
    Daily,
    Stats,
    Challenge,
}

pub trait Page {
    fn heading(&self, arcade: &Arcade) -> Heading;

    /// How to use it, for someone who never has: a paragraph on each line.
    fn help(&self, arcade: &Arcade) -> String;

    /// The keys that work now. Unless they include `Esc`, that leaves the page.
    fn hints(&self, arcade: &Arcade) -> Vec<Hint>;

    fn input(&mut self, input: &Input, arcade: &mut Arcade) -> Flow;

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, arcade: &Arcade);

    /// What it has for sending to someone. One key copies it, and it is printed when the program ends.
    fn keepsake(&self, _arcade: &Arcade) -> Vec<String> {
        Vec::new()
    }

    /// Whether a text box has the keys, so that `?` is a character.
    fn is_typing(&self) -> bool {
        false
    }
}

pub struct GamePage {
    pub game: Box<dyn OnScreen>,
    pub entry: EntryId,
    pub challenge: Option<Challenge>,
}

impl Page for GamePage {
    fn keepsake(&self, arcade: &Arcade) -> Vec<String> {
        match (&self.challenge, self.game.ending()) {
            (Some(challenge), Some(ending)) => share::challenge(arcade.entry(self.entry), challenge, &ending),
            _ => Vec::new(),
        }
    }
    fn heading(&self, arcade: &Arcade) -> Heading {
        self.game.heading(&arcade.context)
    }

    fn help(&self, arcade: &Arcade) -> String {
        self.game.help(&arcade.context)
    }

    fn hints(&self, arcade: &Arcade) -> Vec<Hint> {
        self.game.hints(&arcade.context)
    }

    fn input(&mut self, input: &Input, arcade: &mut Arcade) -> Flow {
        match self.game.input(input, &mut arcade.context) {
            Stay::Yes => Flow::Stay,
            Stay::No => Flow::Back,
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, arcade: &Arcade) {
        self.game.draw(area, buffer, ui, &arcade.context);
    }

    fn is_typing(&self) -> bool {
        self.game.is_typing()
    }
}
