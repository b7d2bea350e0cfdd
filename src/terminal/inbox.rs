//! The one channel that the loop sleeps on, and the thread that feeds it keys.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::message::{Arrival, Message, Sender};
use super::{keyboard, system};
use crate::app::Effect;
use crate::store::Waker;

/// How the reader is kept off the keyboard: it passes `gate` before each read, and holds `reading` during it.
#[derive(Default)]
struct Turnstile {
    gate: Mutex<()>,
    reading: Mutex<()>,
}

pub struct Inbox {
    sender: Sender,
    receiver: Receiver<Arrival>,
    signals: Option<system::Signals>,
    turnstile: Arc<Turnstile>,
}

impl Inbox {
    pub fn new() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        Ok(Self {
            sender: Sender(sender),
            receiver,
            signals: Some(system::Signals::catch()?),
            turnstile: Arc::default(),
        })
    }

    pub fn sender(&self) -> Sender {
        self.sender.clone()
    }

    pub fn waker(&self) -> Waker {
        let sender = self.sender();
        Arc::new(move || sender.send(Message::Wake))
    }

    pub fn listen(&mut self) {
        if let Some(signals) = self.signals.take() {
            signals.forward(self.sender());
        }
        let sender = self.sender();
        let turnstile = self.turnstile.clone();
        thread::spawn(move || {
            // Sets up crossterm's reader, so that a resize interrupts it. Like any of its reads this never
            // returns if the window has closed, so the main thread must not be the one to do it.
            let gate = turnstile.gate.lock();
            let _ = crossterm::event::poll(Duration::ZERO);
            drop(gate);
            // A resize before now has gone unheard.
            sender.send(Message::Wake);
            loop {
                let gate = turnstile.gate.lock();
                let _reading = turnstile.reading.lock();
                drop(gate);
                match crossterm::event::read() {
                    Ok(crossterm::event::Event::Resize(..)) => sender.send(Message::Wake),
                    Ok(event) => {
                        if let Some(event) = keyboard::translate(event) {
                            sender.send(Message::Event(event));
                        }
                    }
                    Err(_) => return sender.send(Message::Effect(Effect::Quit)),
                }
            }
        });
    }

    /// Sleeps until there are messages or `due` has come, and returns all that there are.
    pub fn wait(&self, due: Option<Instant>) -> Vec<Arrival> {
        let first = match due {
            Some(due) => self.receiver.recv_timeout(due.saturating_duration_since(Instant::now())).ok(),
            None => self.receiver.recv().ok(),
        };
        first.into_iter().chain(self.receiver.try_iter()).collect()
    }

    /// Runs something that reads the keyboard itself, such as an editor.
    pub fn without_keyboard<T>(&self, run: impl FnOnce() -> T) -> T {
        let _gate = self.turnstile.gate.lock();
        let _reading = system::interrupt_reader().then(|| self.turnstile.reading.lock());
        run()
    }
}
