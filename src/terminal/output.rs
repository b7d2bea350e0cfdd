//! The way to the terminal. A thread does the writing, so a terminal that has stopped reading holds up nothing else.

use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// How long a terminal gets to take what is left, when it is being given back.
const PATIENCE: Duration = Duration::from_millis(700);

/// All that is written to any clone up to a `flush` goes out in one piece, so a frame never tears.
#[derive(Clone)]
pub struct Output {
    piece: Arc<Mutex<Vec<u8>>>,
    pieces: Sender<Vec<u8>>,
    unwritten: Arc<AtomicUsize>,
}

impl Output {
    pub fn start() -> Self {
        let (pieces, queue) = channel::<Vec<u8>>();
        let unwritten = Arc::new(AtomicUsize::new(0));
        let output = Self { piece: Arc::default(), pieces, unwritten: unwritten.clone() };
        thread::spawn(move || {
            for piece in queue {
                // A terminal that has gone is noticed by its hang-up.
                let _ = io::stdout().write_all(&piece).and_then(|()| io::stdout().flush());
                unwritten.fetch_sub(1, Ordering::SeqCst);
            }
        });
        output
    }

    fn piece(&self) -> MutexGuard<'_, Vec<u8>> {
        self.piece.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether the terminal has yet to take something that was sent.
    pub fn is_behind(&self) -> bool {
        self.unwritten.load(Ordering::SeqCst) > 0
    }

    /// Waits for the terminal to take everything, but not for one that has stopped reading.
    pub fn drain(&self) {
        let began = Instant::now();
        while self.is_behind() && began.elapsed() < PATIENCE {
            thread::sleep(Duration::from_micros(200));
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.piece().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let piece = std::mem::take(&mut *self.piece());
        if piece.is_empty() {
            return Ok(());
        }
        self.unwritten.fetch_add(1, Ordering::SeqCst);
        self.pieces.send(piece).map_err(io::Error::other)
    }
}
