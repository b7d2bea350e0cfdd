//! What the other threads tell the loop.

use std::sync::mpsc;
use std::time::Instant;

use crate::app::{Effect, Event};

pub enum Message {
    Event(Event),
    Effect(Effect),
    /// The process was stopped, and goes on.
    Continued,
    /// Something has changed that calls for a frame.
    Wake,
}

pub struct Arrival {
    pub at: Instant,
    pub message: Message,
}

/// Stamps each message with the time that it arrived.
#[derive(Clone)]
pub struct Sender(pub mpsc::Sender<Arrival>);

impl Sender {
    pub fn send(&self, message: Message) {
        // It fails only when the loop has ended, and then nothing more is wanted.
        let _ = self.0.send(Arrival { at: Instant::now(), message });
    }
}
