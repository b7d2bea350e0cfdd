//! Anything that fills the window: the menu, the daily, the stats or a game.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::arcade::{Arcade, Launch};
use crate::engine::{OnScreen, Stay};
use crate::ui::{Heading, Hint, Input, Ui};

/// Where an input leads.
pub enum Flow {
    Stay,
    Back,
    Play(Box<Launch>),
    Daily,
    Stats,
}

pub trait Page {
    fn heading(&self, arcade: &Arcade) -> Heading;

    /// How to use it, for someone who never has: a paragraph on each line.
    fn help(&self, arcade: &Arcade) -> String;

    /// The keys that work now. Unless they include `Esc`, that leaves the page.
    fn hints(&self, arcade: &Arcade) -> Vec<Hint>;

    fn input(&mut self, input: &Input, arcade: &mut Arcade) -> Flow;

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, arcade: &Arcade);

    /// Whether a text box has the keys, so that `?` is a character.
    fn is_typing(&self) -> bool {
        false
    }
}

pub struct GamePage(pub Box<dyn OnScreen>);

impl Page for GamePage {
    fn heading(&self, arcade: &Arcade) -> Heading {
        self.0.heading(&arcade.context)
    }

    fn help(&self, arcade: &Arcade) -> String {
        self.0.help(&arcade.context)
    }

    fn hints(&self, arcade: &Arcade) -> Vec<Hint> {
        self.0.hints(&arcade.context)
    }

    fn input(&mut self, input: &Input, arcade: &mut Arcade) -> Flow {
        match self.0.input(input, &mut arcade.context) {
            Stay::Yes => Flow::Stay,
            Stay::No => Flow::Back,
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, arcade: &Arcade) {
        self.0.draw(area, buffer, ui, &arcade.context);
    }

    fn is_typing(&self) -> bool {
        self.0.is_typing()
    }
}
