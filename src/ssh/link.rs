//! What passes between the server's thread and the room's.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock, mpsc};
use std::time::Instant;

use ratatui::layout::Size;
use tokio::sync::mpsc::UnboundedSender;

use super::gate::Pass;
use crate::store::Waker;

/// Tells a connection from every other.
pub type LinkId = u64;

pub enum News {
    Arrived(Arrival),
    Typed { bytes: Vec<u8>, at: Instant },
    Resized(Size),
    Left,
}

/// Someone who has given a right code and asked to play.
pub struct Arrival {
    pub name: String,
    pub pass: Pass,
    /// `None` without a terminal.
    pub size: Option<Size>,
    /// What their client has said of their terminal and their language.
    pub variables: HashMap<&'static str, String>,
    pub link: Link,
}

/// The way to a guest. Sending never waits, and dropping it ends the connection once all has been sent.
pub struct Link {
    pub pieces: UnboundedSender<Vec<u8>>,
    pub unsent: Arc<AtomicUsize>,
}

impl Link {
    pub fn send(&self, bytes: impl Into<Vec<u8>>) {
        let bytes = bytes.into();
        self.unsent.fetch_add(bytes.len(), Ordering::SeqCst);
        // A connection that has ended says so itself.
        let _ = self.pieces.send(bytes);
    }

    pub fn unsent_bytes(&self) -> usize {
        self.unsent.load(Ordering::SeqCst)
    }
}

/// Wakes a front end's loop. A room may open before there is a loop, which then looks for news as it starts.
#[derive(Clone, Default)]
pub struct Doorbell(Arc<OnceLock<Waker>>);

impl Doorbell {
    pub fn rings(&self, waker: Waker) {
        self.0.get_or_init(|| waker)();
    }
}

#[derive(Clone)]
pub struct Post {
    pub news: mpsc::Sender<(LinkId, News)>,
    pub doorbell: Doorbell,
}

impl Post {
    pub fn send(&self, from: LinkId, news: News) {
        if self.news.send((from, news)).is_ok()
            && let Some(wake) = self.doorbell.0.get()
        {
            wake();
        }
    }
}
