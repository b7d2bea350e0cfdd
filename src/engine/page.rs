//! A page is whatever a game puts in the window: a mode that is being played, or a screen of its own.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::context::Context;
use super::mode::Ending;
use super::options::Options;
use crate::sound::Utterance;
use crate::ui::{Heading, Hint, Input, Ui};

pub trait Page {
    fn info(&self, context: &Context) -> PageInfo;

    fn input(&mut self, input: &Input, context: &mut Context) -> PageFlow;

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, context: &Context);
}

/// What the app needs to know of a page, to draw around it and to share out the keys.
#[derive(Default)]
pub struct PageInfo {
    pub heading: Heading,
    /// How to use it, for someone who never has: a paragraph on each line.
    pub help: String,
    /// The keys that work now. Unless they include `Esc`, that leaves the page.
    pub hints: Vec<Hint>,
    /// Whether a text box has the keys, so that `?` is a character.
    pub is_typing: bool,
    /// Whether each letter is a guess, so that a word pasted as keys would be several.
    pub takes_letters: bool,
    /// Whether something covers a mode's round, so that the host's keys do nothing.
    pub covers_round: bool,
    /// Whether it shows what other windows save, and so is to be drawn again when they do.
    pub follows_other_windows: bool,
    /// Lines to send to someone. One key copies them, and they are printed when the program ends.
    pub shareable: Vec<String>,
    /// How a challenge went, once it is over.
    pub ending: Option<Ending>,
    /// What a key says aloud, while sound is on.
    pub speech: Option<Speech>,
}

#[derive(PartialEq)]
pub struct Speech {
    pub utterance: Utterance,
    /// Whether it is also said unasked. That happens once, when this comes true or the words change.
    pub is_due: bool,
}

/// A change to the game's options as they are when it is made, since another window may have added to them.
pub type OptionsChange = Box<dyn FnOnce(&mut dyn Options)>;

/// Where an input leads.
pub enum PageFlow {
    Stay,
    Back,
    /// To another mode of the game, by its id.
    Visit(&'static str),
    /// The page stays, and the change is remembered.
    Remember(OptionsChange),
    /// The change chooses a word list, which is remembered and played.
    PlayList(OptionsChange),
}
