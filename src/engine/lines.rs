//! What a mode writes for plain mode.

use super::command::{Command, Response, View};
use super::mode::Mode;

/// Turns typed lines into commands, and says what came of them. It reads the mode and never changes it.
pub trait Lines<M: Mode>: Default + 'static {
    /// Whether an undo is confirmed in words, or by the state alone.
    const SAYS_UNDONE: bool = true;

    /// What is said at the start of a round or an interlude.
    fn greet(&self, view: &View<M>) -> Vec<String>;

    /// How things stand, which is said after every line.
    fn state(&self, view: &View<M>) -> Vec<String>;

    fn help(&self, view: &View<M>) -> String;

    fn read(&mut self, typed: &str, view: &View<M>) -> Response<M>;

    fn tell(&self, event: &M::Event, view: &View<M>) -> Vec<String>;

    /// What is said once, before the first round.
    fn preamble(&self, _view: &View<M>) -> Option<String> {
        None
    }

    /// Reads a line that begins with a slash. With `None`, `/undo`, `/redo` and `/new` go to the host.
    fn command(&mut self, _typed: &str, _view: &View<M>) -> Option<Response<M>> {
        None
    }

    /// What the next line is for.
    fn prompt(&self, view: &View<M>) -> Prompt<M> {
        Prompt::usual(view)
    }

    /// Whether a line is read even in answer to "Play again?".
    fn reads_afterwards(_typed: &str) -> bool {
        false
    }

    /// The words for a refusal, which may name the command that is the way out.
    fn explain(refusal: &M::Refusal) -> String {
        refusal.to_string()
    }
}

pub enum Prompt<M: Mode> {
    Move,
    /// A move that must not show as it is typed.
    Secret,
    /// There is none, because the next round follows at once.
    NextRound,
    /// "Play again?" is asked, perhaps with a third answer.
    PlayAgain(Option<Offer<M>>),
}

impl<M: Mode> Prompt<M> {
    pub fn usual(view: &View<M>) -> Self {
        if view.stage.is_over() { Self::PlayAgain(None) } else { Self::Move }
    }
}

/// Something besides a new round that can follow this one.
pub struct Offer<M: Mode> {
    pub label: String,
    pub command: Command<M>,
}
