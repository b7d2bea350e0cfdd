//! A program on a pseudo-terminal. Nothing sleeps and hopes: each wait is for something to be seen.

use std::io::{Read, Write};
use std::num::NonZero;
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{self, Command, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

use super::{ARCADE, Home};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// The model of the screen cannot be as small as a window can.
fn side(cells: u16) -> NonZero<u16> {
    NonZero::new(cells.max(2)).unwrap()
}

pub struct Window {
    /// `None` once the window has been closed.
    pty: Option<Pty>,
    pub child: Child,
    pub started: Instant,
    pub terminal: vt100::Parser,
    pub output: Vec<u8>,
}

impl Window {
    pub fn open(home: &Home, call: &str) -> Self {
        Self::running(home, ARCADE, &call.split_whitespace().collect::<Vec<_>>())
    }

    pub fn running(home: &Home, program: &str, args: &[&str]) -> Self {
        let (pty, pts) = blocking::open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let command =
            Command::new(program).args(args).env_clear().envs(home.env.clone()).current_dir(home.path(""));
        let terminal = vt100::Parser::new(side(24), side(80), 0);
        let started = Instant::now();
        Self { pty: Some(pty), child: command.spawn(pts).unwrap(), started, terminal, output: Vec::new() }
    }

    /// Takes in one burst of output, and says when it came. `None` if there is none in time, or never will be.
    pub fn read(&mut self, within: Duration) -> Option<Instant> {
        let pty = self.pty.as_mut()?;
        let mut bytes = [0; 1 << 16];
        let ready = poll(&mut [PollFd::new(pty, PollFlags::IN)], Some(&Timespec::try_from(within).unwrap()));
        let arrived = Instant::now();
        let count = ready
            .ok()
            .filter(|&ready| ready > 0)
            .and_then(|_| pty.read(&mut bytes).ok())
            .filter(|&count| count > 0)?;
        self.terminal.process(&bytes[..count]);
        self.output.extend(&bytes[..count]);
        Some(arrived)
    }

    pub fn text(&self) -> String {
        self.terminal.screen().contents()
    }

    /// A frame can come in several pieces, and until the last the screen is partly the frame before.
    fn is_mid_frame(&self) -> bool {
        let last = |mark: &[u8]| self.output.windows(mark.len()).rposition(|bytes| bytes == mark);
        last(b"\x1b[?2026h") > last(b"\x1b[?2026l")
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&str) -> bool) -> &mut Self {
        let began = Instant::now();
        while self.is_mid_frame() || !holds(&self.text()) {
            assert!(
                self.read(PATIENCE).is_some() && began.elapsed() < PATIENCE,
                "waited in vain on\n{}",
                self.text()
            );
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        self.until(|text| text.contains(words))
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.pty.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.terminal.screen_mut().set_size(side(rows), side(columns));
        self.pty.as_ref().unwrap().resize(Size::new(rows, columns)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub fn close(&mut self) {
        self.pty = None;
    }

    pub fn ends(&mut self) -> ExitStatus {
        while self.read(PATIENCE).is_some() {}
        eventually(|| self.child.try_wait().unwrap())
    }

    pub fn is_as_found(&self) -> bool {
        let screen = self.terminal.screen();
        let modes = tcgetattr(self.pty.as_ref().unwrap()).unwrap().local_modes;
        let reports_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        let changed =
            screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || reports_mouse;
        !changed && modes.contains(LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG)
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.child.kill();
        // On macOS a program cannot end while its terminal holds output that nobody has read.
        self.close();
        let _ = self.child.wait();
    }
}

/// Looks again and again for something that gives no sign when it happens.
#[track_caller]
pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        match look() {
            Some(found) => return found,
            None => assert!(began.elapsed() < PATIENCE, "waited in vain"),
        }
        std::thread::sleep(Duration::from_millis(1));
    }
}
