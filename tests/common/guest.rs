//! A room that a test has opened on the loopback address, and its guests, who come over real SSH connections.

use std::num::NonZero;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use russh::client::{self, Config, Handler};
use russh::keys::PublicKeyOrCertificate;
use russh::{ChannelMsg, Error};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::Home;
use super::window::Window;

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Room {
    pub host: Window,
    port: u16,
    pub code: String,
}

/// The first code in a text.
pub fn code_in(text: &str) -> Option<String> {
    let is_code =
        |word: &&str| word.len() == 9 && word.as_bytes()[4] == b'-' && **word == word.to_uppercase();
    text.split([' ', '\n', ',']).find(is_code).map(String::from)
}

/// What a guest asks for once they are logged in.
#[derive(Clone, Copy, PartialEq)]
pub enum Wish {
    Lines,
    /// With a locale.
    Screen(&'static str),
    Command,
}

impl Room {
    pub fn open(home: &Home, call: &str) -> Self {
        let mut host = Window::open(home, &format!("host {call} --listen 127.0.0.1 --port 0 --seed 1"));
        host.sees("SHA256:");
        // In a large window the line is in painted letters, but this one is small.
        let text = host.text();
        let port = text.split("-p ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
        Self { host, port, code: code_in(&text).unwrap() }
    }

    pub fn join(&self, name: &str, wish: Wish) -> Guest {
        self.join_with(&self.code, name, wish)
    }

    pub fn join_with(&self, code: &str, name: &str, wish: Wish) -> Guest {
        let ((keys, typed), (heard, output)) = (unbounded_channel(), mpsc::channel());
        let visit = visit(self.port, name.into(), code.into(), wish, typed, heard);
        thread::spawn(|| {
            tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(visit)
        });
        let [rows, columns] = [24, 80].map(|side| NonZero::new(side).unwrap());
        Guest {
            keys,
            output,
            screen: (wish != Wish::Lines).then(|| vt100::Parser::new(rows, columns, 0)),
            all: Vec::new(),
            seen: 0,
        }
    }
}

struct Trusting;

impl Handler for Trusting {
    type Error = Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Error> {
        Ok(true)
    }
}

async fn visit(
    port: u16,
    name: String,
    code: String,
    wish: Wish,
    mut typed: UnboundedReceiver<String>,
    heard: mpsc::Sender<(Instant, Vec<u8>)>,
) -> Result<(), Error> {
    let mut config = Config::default();
    config.nodelay = true;
    let mut session = client::connect(Arc::new(config), ("127.0.0.1", port), Trusting).await?;
    if !session.authenticate_password(name, code).await?.success() {
        return Ok(());
    }
    let (mut reading, channel) = session.channel_open_session().await?.split();
    if let Wish::Screen(locale) = wish {
        channel.set_env(false, "LANG", locale).await?;
        channel.request_pty(false, "xterm-256color", 80, 24, 0, 0, &[]).await?;
    }
    if wish == Wish::Command {
        channel.exec(true, "true").await?
    } else {
        channel.request_shell(true).await?
    }
    tokio::spawn(async move {
        while let Some(message) = reading.wait().await {
            if let ChannelMsg::Data { data } = message {
                let _ = heard.send((Instant::now(), data.to_vec()));
            }
        }
    });
    while let Some(keys) = typed.recv().await {
        channel.data_bytes(keys.into_bytes()).await?;
    }
    Ok(())
}

/// Dropping it drops the line.
pub struct Guest {
    keys: UnboundedSender<String>,
    output: mpsc::Receiver<(Instant, Vec<u8>)>,
    screen: Option<vt100::Parser>,
    pub all: Vec<u8>,
    /// Without a screen, how much has been looked at.
    seen: usize,
}

impl Guest {
    pub fn press(&mut self, keys: &str) -> &mut Self {
        let _ = self.keys.send(keys.into());
        self
    }

    /// Takes in one piece of output, and says when it came.
    pub fn read(&mut self, within: Duration) -> Option<Instant> {
        let (at, bytes) = self.output.recv_timeout(within).ok()?;
        self.screen.iter_mut().for_each(|screen| screen.process(&bytes));
        self.all.extend(bytes);
        Some(at)
    }

    /// The screen, or the lines since the last that were looked for.
    pub fn text(&self) -> String {
        self.screen.as_ref().map_or_else(
            || String::from_utf8_lossy(&self.all[self.seen..]).into(),
            |screen| screen.screen().contents(),
        )
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        while !self.text().contains(words) {
            assert!(self.read(PATIENCE).is_some(), "no {words:?} in\n{}", self.text());
        }
        self.seen += self.text().find(words).unwrap_or(0) * usize::from(self.screen.is_none());
        self
    }

    /// All that was sent before the connection ended.
    pub fn ends(mut self) -> String {
        let began = Instant::now();
        while self.read(PATIENCE).is_some() {}
        assert!(began.elapsed() < PATIENCE, "it was never closed");
        String::from_utf8_lossy(&self.all).into()
    }
}
