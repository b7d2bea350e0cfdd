//! The one channel that the loop sleeps on, and the thread that feeds it keys.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event;

use super::keyboard::Keyboard;
use super::message::{Burst, Message, Sender};
use super::system;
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
    receiver: Receiver<Burst>,
    signals: Option<system::Signals>,
    turnstile: Arc<Turnstile>,
}

/// Waits for an event, and takes all that come with it.
fn read_burst(keyboard: &mut Keyboard) -> io::Result<Burst> {
    let mut burst = Burst::default();
    let mut has_more = system::wait_for_input()?;
    while has_more {
        match event::read()? {
            event::Event::Resize(..) => burst.push(Message::Wake),
            other => {
                if let Some(event) = keyboard.translate(other) {
                    burst.push(Message::Event(event));
                }
            }
        }
        has_more = comes_within(burst.patience())?;
    }
    Ok(burst)
}

/// If this thread is held up for as long as the wait, crossterm says no without looking, even at keys that it has
/// read. That would cut about one paste in a thousand in two, so it is asked twice.
fn comes_within(wait: Duration) -> io::Result<bool> {
    Ok(event::poll(wait / 2)? || event::poll(wait / 2)?)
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
            let _ = event::poll(Duration::ZERO);
            drop(gate);
            // A resize before now has gone unheard.
            sender.send(Message::Wake);
            let mut keyboard = Keyboard::default();
            loop {
                let gate = turnstile.gate.lock();
                let _reading = turnstile.reading.lock();
                drop(gate);
                match read_burst(&mut keyboard) {
                    Ok(burst) if burst.arrivals.is_empty() => {}
                    Ok(burst) => sender.send_all(burst),
                    Err(_) => return sender.send(Message::Effect(Effect::Quit)),
                }
            }
        });
    }

    /// Sleeps until there are messages or `due` has come, and returns all that there are.
    pub fn wait(&self, due: Option<Instant>) -> Vec<Burst> {
        let first = match due {
            Some(due) => self.receiver.recv_timeout(due.saturating_duration_since(Instant::now())).ok(),
            None => self.receiver.recv().ok(),
        };
        first.into_iter().chain(self.receiver.try_iter()).collect()
    }

    /// Runs something that reads the keyboard itself, such as an editor.
    pub fn without_keyboard<T>(&self, run: impl FnOnce() -> T) -> T {
        let _gate = self.turnstile.gate.lock();
        system::interrupt_reader();
        let _reading = self.turnstile.reading.lock();
        run()
    }
}
