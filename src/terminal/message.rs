//! What the other threads tell the loop.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use crate::app::{Effect, Event};
use crate::text::MAX_LINE_BYTES;
use crate::ui::{Input, Key};

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix sends signals"))]
pub enum Message {
    Event(Event),
    Effect(Effect),
    /// The config or a list has been saved.
    Saved,
    /// The process was stopped, and goes on.
    Continued,
    /// Ctrl+C or Ctrl+\ as a signal, which is how they come while an editor has the terminal.
    Interrupted,
    /// Something has changed that calls for a frame.
    Wake,
}

pub struct Arrival {
    pub at: Instant,
    pub message: Message,
}

impl Arrival {
    pub fn now(message: Message) -> Self {
        Self { at: Instant::now(), message }
    }
}

/// Fewer keys than this at once are an input method's syllable, or two players' hands.
const LEAST_KEYS: usize = 4;

/// What arrived all at once. Some terminals send a paste or a dropped file as such keys, with nothing to mark it.
#[derive(Default)]
pub struct Burst {
    pub arrivals: Vec<Arrival>,
}

impl Burst {
    /// How long to wait for the next key. A key on its own is not kept waiting; a long text may come in pieces.
    pub fn patience(&self) -> Duration {
        if self.arrivals.len() >= LEAST_KEYS {
            Duration::from_millis(10)
        } else if cfg!(windows) {
            Duration::from_millis(2)
        } else {
            Duration::from_micros(20)
        }
    }

    /// The text of a paste that is over the limit will be refused, so no more of it is kept.
    pub fn push(&mut self, message: Message) {
        let is_text =
            matches!(message, Message::Event(Event::Input(Input::Key(Key::Char(_) | Key::Enter | Key::Tab))));
        if self.arrivals.len() <= MAX_LINE_BYTES || !is_text {
            self.arrivals.push(Arrival::now(message));
        }
    }

    /// What its first keys spell, a character for each, if that could be a paste.
    pub fn text(&self) -> Option<String> {
        let mut text = String::new();
        for arrival in &self.arrivals {
            match arrival.message {
                Message::Event(Event::Input(Input::Key(Key::Char(typed)))) => text.push(typed),
                Message::Event(Event::Input(Input::Key(Key::Enter))) => text.push('\n'),
                Message::Event(Event::Input(Input::Key(Key::Tab))) => text.push('\t'),
                _ => break,
            }
        }
        if text.chars().count() < LEAST_KEYS { None } else { Some(text) }
    }
}

#[derive(Clone)]
pub struct Sender(pub mpsc::Sender<Burst>);

impl Sender {
    pub fn send(&self, message: Message) {
        self.send_all(Burst { arrivals: vec![Arrival::now(message)] });
    }

    pub fn send_all(&self, burst: Burst) {
        // It fails only when the loop has ended, and then nothing more is wanted.
        let _ = self.0.send(burst);
    }
}
