//! Anything that fills the window: the menu, the daily, the stats or a game.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::arcade::{Arcade, EntryId, Launch};
use super::share;
use crate::engine::{Challenge, Dialog, Flags, Job, OnScreen, Stay, Step};
use crate::text::locale::app as t;
use crate::ui::scenery::Landscape;
use crate::ui::{Heading, Hint, Ink, Input, Notice, Themed, Ui};

/// Where an input leads.
pub enum Flow {
    Stay,
    Back,
    Play(Box<Launch>),
    Daily,
    Stats,
    Challenge,
    Paused,
    Open(Box<dyn Page>),
    /// The page closes, and a game whose options it has chosen is played afresh.
    Chosen(EntryId),
    /// The page closes, and a game is opened in its place.
    Instead(Box<Launch>),
    /// The page closes, and the game that it has waited for is opened.
    Ready(Box<Launch>),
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
            _ => self.game.keepsake(&arcade.context),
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

pub struct DialogPage {
    pub dialog: Box<dyn Dialog>,
    pub entry: EntryId,
}

impl Page for DialogPage {
    fn heading(&self, _: &Arcade) -> Heading {
        self.dialog.heading()
    }

    fn help(&self, _: &Arcade) -> String {
        self.dialog.help()
    }

    fn hints(&self, _: &Arcade) -> Vec<Hint> {
        self.dialog.hints()
    }

    fn input(&mut self, input: &Input, arcade: &mut Arcade) -> Flow {
        match self.dialog.input(input) {
            Step::Stay => Flow::Stay,
            Step::Cancel => Flow::Back,
            Step::Play(choose) => {
                arcade.change_options(self.entry, &mut Flags::default(), |options, _| choose(options));
                Flow::Chosen(self.entry)
            }
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, _: &Arcade) {
        self.dialog.draw(area, buffer, ui);
    }

    fn is_typing(&self) -> bool {
        self.dialog.is_typing()
    }
}

/// Stands in for a game that is slow to open.
pub struct LoadingPage {
    pub job: Job<()>,
    pub launch: Option<Box<Launch>>,
}

impl Page for LoadingPage {
    fn heading(&self, _: &Arcade) -> Heading {
        Heading::default()
    }

    fn help(&self, _: &Arcade) -> String {
        t::LOADING.to_string()
    }

    fn hints(&self, _: &Arcade) -> Vec<Hint> {
        Vec::new()
    }

    fn input(&mut self, input: &Input, _: &mut Arcade) -> Flow {
        let is_done = *input == Input::Frame && self.job.take().is_some();
        self.launch.take_if(|_| is_done).map_or(Flow::Stay, Flow::Ready)
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, _: &Arcade) {
        draw_waiting(t::LOADING.get(), area, buffer, ui);
    }
}

/// Says what is being waited for, and asks for the frame in which to look again.
pub fn draw_waiting(words: &str, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    ui.backdrop("loading", area, buffer, |pen| Landscape::usual(ui.palette).paint(pen, area.into(), 0.7));
    Themed(&Notice::new(words, Ink::Text), ui).render(area, buffer);
    ui.clock.wake_at(ui.clock.now + Duration::from_millis(50));
}
