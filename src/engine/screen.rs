//! What a mode writes for the full screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::command::{Response, View};
use super::mode::Mode;
use super::page::PageInfo;
use crate::ui::{Input, Notice, Ui};

/// Turns keys into commands, and draws. It reads the mode and never changes it.
pub trait Screen<M: Mode>: Sized + 'static {
    fn new(view: &View<M>) -> Self;

    /// The keys for the next round, giving up, undoing and leaving are added to its hints, unless it takes them.
    fn info(&self, view: &View<M>) -> PageInfo;

    fn input(&mut self, input: &Input, view: &View<M>) -> Response<M>;

    /// The round has changed. Returns what there is to say about that.
    fn show(&mut self, _events: &[M::Event], _view: &View<M>) -> Option<Notice> {
        None
    }

    /// What is said when nothing else is: what to do, or how the round ended.
    fn prompt(&self, view: &View<M>) -> Notice;

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<M>, notice: &Notice);

    /// What is said once, before the first round.
    fn preamble(_view: &View<M>) -> Option<Notice> {
        None
    }

    /// There is another round or an interlude, or a move has been taken back.
    fn reset(&mut self, view: &View<M>) {
        *self = Self::new(view);
    }

    /// The words for a refusal, which may name the key that is the way out.
    fn explain(refusal: &M::Refusal) -> String {
        refusal.to_string()
    }
}
