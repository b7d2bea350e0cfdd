//! One client's requests. It may log in, say what its terminal is, and play. russh refuses forwarding and other ways to
//! log in by itself, and all else is refused here.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::time::{Duration, Instant};

use ratatui::layout::Size;
use russh::server::{Auth, ChannelOpenHandle, Handler, Msg, Session};
use russh::{Channel, ChannelId, ChannelWriteHalf, Error, MethodKind, MethodSet, Pty};
use tokio::sync::{mpsc, oneshot};

use super::gate::{Pass, SharedGate};
use super::link::{Arrival, Link, LinkId, News, Post};

/// A larger window is drawn on as far as this.
const LARGEST: Size = Size::new(200, 60);
/// The variables that are kept, and how much of each or of a name.
const VARIABLES: [&str; 6] = ["TERM", "COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE"];
const LONGEST: usize = 64;
/// Input is taken at a thousand bytes a second, after a first few seconds' worth. More only has to wait.
const PER_BYTE: Duration = Duration::from_millis(1);
const BURST: Duration = Duration::from_secs(2);
/// What a request counts as in bytes, on top of any that it has. A new size costs a whole frame.
const PER_REQUEST: usize = 10;
const PER_RESIZE: usize = 100;

/// The server's end of a `Link`.
pub struct Outlet {
    pub channel: ChannelWriteHalf<Msg>,
    pub pieces: mpsc::UnboundedReceiver<Vec<u8>>,
    pub unsent: Arc<AtomicUsize>,
}

pub struct Connection {
    id: LinkId,
    address: IpAddr,
    gate: SharedGate,
    post: Post,
    /// Until play has begun.
    begin: Option<oneshot::Sender<Outlet>>,
    logged_in: Option<(String, Pass)>,
    channel: Option<ChannelWriteHalf<Msg>>,
    size: Option<Size>,
    variables: HashMap<&'static str, String>,
    /// When all the input so far would have been taken at the steady rate.
    paid_until: Instant,
}

fn size(columns: u32, rows: u32) -> Size {
    // A client that does not know says 0.
    let within =
        |given: u32, usual: u16, most: u16| if given == 0 { usual } else { given.min(most.into()) as u16 };
    Size::new(within(columns, 80, LARGEST.width), within(rows, 24, LARGEST.height))
}

fn refuse(channel: ChannelId, session: &mut Session) -> Result<(), Error> {
    session.channel_failure(channel)?;
    session.close(channel)
}

impl Connection {
    pub fn new(
        id: LinkId,
        address: IpAddr,
        gate: SharedGate,
        post: Post,
        begin: oneshot::Sender<Outlet>,
    ) -> Self {
        Self {
            id,
            address,
            gate,
            post,
            begin: Some(begin),
            logged_in: None,
            channel: None,
            size: None,
            variables: HashMap::new(),
            paid_until: Instant::now(),
        }
    }

    fn note(&mut self, name: &str, value: &str) {
        if let Some(name) = VARIABLES.into_iter().find(|&known| known == name && !value.is_empty()) {
            self.variables.insert(name, value.chars().take(LONGEST).collect());
        }
    }

    /// Tells the room, once play has begun and the rate allows.
    async fn tell(&mut self, bytes: usize, news: News) {
        self.paid_until = self.paid_until.max(Instant::now()) + PER_BYTE * (bytes + PER_REQUEST) as u32;
        if let Some(excess) = self.paid_until.checked_duration_since(Instant::now() + BURST) {
            tokio::time::sleep(excess).await;
        }
        if self.begin.is_none() {
            self.post.send(self.id, news);
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if self.begin.is_none() {
            self.post.send(self.id, News::Left);
        }
    }
}

impl Handler for Connection {
    type Error = Error;

    async fn auth_password(&mut self, user: &str, password: &str) -> Result<Auth, Error> {
        let Some(pass) = self.gate.lock().check(password, self.address, Instant::now()) else {
            let again = MethodSet::from(&[MethodKind::Password][..]);
            return Ok(Auth::Reject { proceed_with_methods: Some(again), partial_success: false });
        };
        self.logged_in = Some((user.chars().take(LONGEST).collect(), pass));
        Ok(Auth::Accept)
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        if self.begin.is_some() && self.channel.is_none() {
            self.channel = Some(channel.split().1);
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.size = Some(size(columns, rows));
        self.note("TERM", term);
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.note(name, value);
        session.channel_success(channel)
    }

    /// What a client calls a shell is here the game.
    async fn shell_request(&mut self, id: ChannelId, session: &mut Session) -> Result<(), Error> {
        let (Some((name, pass)), Some(channel), Some(begin)) =
            (self.logged_in.take(), self.channel.take(), self.begin.take())
        else {
            return session.channel_failure(id);
        };
        let (sender, pieces) = mpsc::unbounded_channel();
        let link = Link { pieces: sender, unsent: Arc::default() };
        if begin.send(Outlet { channel, pieces, unsent: link.unsent.clone() }).is_err() {
            return refuse(id, session);
        }
        let variables = std::mem::take(&mut self.variables);
        self.post.send(self.id, News::Arrived(Arrival { name, pass, size: self.size, variables, link }));
        session.channel_success(id)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        refuse(channel, session)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        refuse(channel, session)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn data(&mut self, _: ChannelId, bytes: &[u8], _: &mut Session) -> Result<(), Error> {
        // The room is given little at a time, so that no guest has it for long.
        for piece in bytes.chunks(256) {
            self.tell(piece.len(), News::Typed { bytes: piece.into(), at: Instant::now() }).await;
        }
        Ok(())
    }

    async fn window_change_request(
        &mut self,
        _: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> Result<(), Error> {
        self.tell(PER_RESIZE, News::Resized(size(columns, rows))).await;
        Ok(())
    }

    async fn channel_eof(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.tell(0, News::Left).await;
        Ok(())
    }

    async fn channel_close(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.tell(0, News::Left).await;
        Ok(())
    }
}
