//! Listens, and gives each connection its time. It lasts as long as its room.

use std::borrow::Cow;
use std::net::{IpAddr, TcpListener};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;
use std::{io, thread};

use russh::keys::PrivateKey;
use russh::server::Config;
use russh::{MethodKind, MethodSet, SshId};
use tokio::net::TcpStream;
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

use super::connection::{Connection, Outlet};
use super::gate::SharedGate;
use super::link::{LinkId, Post};

const THREAD: &str = "ssh";
/// From connecting to playing, in which a person has to check a fingerprint and type a code.
const TIME_TO_LOG_IN: Duration = Duration::from_secs(90);
/// A guest who takes nothing for this long is taken to have gone.
const TIME_TO_READ: Duration = Duration::from_secs(60);
/// For last words to go out.
const TIME_TO_PART: Duration = Duration::from_millis(700);

/// Whether a panic on this thread ends one connection, and not the program.
pub fn is_panic_caught() -> bool {
    thread::current().name() == Some(THREAD)
}

pub struct Server {
    running: Option<(oneshot::Sender<()>, thread::JoinHandle<()>)>,
}

fn config(key: PrivateKey) -> Config {
    let mut config = Config::default();
    config.server_id = SshId::Standard(Cow::Borrowed("SSH-2.0-arcade"));
    config.keys = vec![key];
    config.methods = MethodSet::from(&[MethodKind::Password][..]);
    config.auth_rejection_time = Duration::from_secs(1);
    // Every client first tries with no password.
    config.auth_rejection_time_initial = Some(Duration::ZERO);
    config.max_auth_attempts = 5;
    config.max_channels = 1;
    config.window_size = 64 * 1024;
    config.inactivity_timeout = None;
    config.keepalive_interval = Some(Duration::from_secs(15));
    config.keepalive_max = 6;
    config
}

impl Server {
    pub fn start(listener: TcpListener, key: PrivateKey, gate: SharedGate, post: Post) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let (stop, stopped) = oneshot::channel();
        let serve = async move {
            let accepting = tokio::spawn(accept(listener, Arc::new(config(key)), gate.clone(), post));
            let _ = stopped.await;
            accepting.abort();
            let parted = async {
                while gate.lock().has_connections() {
                    sleep(Duration::from_millis(10)).await;
                }
            };
            let _ = timeout(TIME_TO_PART, parted).await;
        };
        let thread = thread::Builder::new().name(THREAD.into()).spawn(move || runtime.block_on(serve))?;
        Ok(Self { running: Some((stop, thread)) })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

async fn accept(listener: tokio::net::TcpListener, config: Arc<Config>, gate: SharedGate, post: Post) {
    for id in 0.. {
        match listener.accept().await {
            Ok((stream, from)) if gate.lock().connect(from.ip()) => {
                tokio::spawn(attend(stream, id, from.ip(), config.clone(), gate.clone(), post.clone()));
            }
            Ok(_) => {}
            // It may be out of files for now.
            Err(_) => sleep(Duration::from_millis(100)).await,
        }
    }
}

async fn attend(
    stream: TcpStream,
    id: LinkId,
    address: IpAddr,
    config: Arc<Config>,
    gate: SharedGate,
    post: Post,
) {
    let _ = stream.set_nodelay(true);
    let (begin, begun) = oneshot::channel();
    let connection = Connection::new(id, address, gate.clone(), post, begin);
    let mut session =
        tokio::spawn(async move { russh::server::start_stream(config, stream, connection).await?.1.await });
    if let Ok(Ok(outlet)) = timeout(TIME_TO_LOG_IN, begun).await {
        let _ = pass_on(outlet).await;
    }
    let _ = timeout(TIME_TO_PART, &mut session).await;
    session.abort();
    gate.lock().disconnect(address);
}

/// Sends what the room has for a guest, until it has no more.
async fn pass_on(Outlet { channel, mut pieces, unsent }: Outlet) -> Result<(), russh::Error> {
    while let Some(piece) = pieces.recv().await {
        let length = piece.len();
        timeout(TIME_TO_READ, channel.data_bytes(piece)).await??;
        unsent.fetch_sub(length, Ordering::SeqCst);
    }
    let close = async {
        channel.exit_status(0).await?;
        channel.eof().await?;
        channel.close().await
    };
    timeout(TIME_TO_PART, close).await?
}
