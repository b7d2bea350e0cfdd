//! The way to the terminal. A thread does the writing, so a terminal that has stopped reading holds up nothing else.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

/// How long a terminal gets to take what is left, when it is being given back.
const PATIENCE: Duration = Duration::from_millis(700);

/// All that is written up to a `flush` goes out in one piece, so a frame never tears.
#[derive(Clone)]
pub struct Output {
    piece: Vec<u8>,
    pieces: Sender<Vec<u8>>,
    unwritten: Arc<AtomicUsize>,
}

impl Output {
    pub fn start() -> Self {
        let (pieces, queue) = channel::<Vec<u8>>();
        let unwritten = Arc::new(AtomicUsize::new(0));
        let output = Self { piece: Vec::new(), pieces, unwritten: unwritten.clone() };
        thread::spawn(move || {
            for piece in queue {
                // A terminal that has gone is noticed by its hang-up.
                let _ = io::stdout().write_all(&piece).and_then(|()| io::stdout().flush());
                unwritten.fetch_sub(1, Ordering::SeqCst);
            }
        });
        output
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
        self.piece.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.piece.is_empty() {
            return Ok(());
        }
        self.unwritten.fetch_add(1, Ordering::SeqCst);
        self.pieces.send(std::mem::take(&mut self.piece)).map_err(io::Error::other)
    }
}
