//! Carries a session's connections over iroh.
//!
//! Each connection is one stream, which a pair of loopback sockets hands to the session. So the
//! session serves it as it serves any other, and nothing else knows of iroh or tokio.

use std::io;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use iroh::dns::DnsResolver;
use iroh::endpoint::{Connection, Incoming, RecvStream, SendStream, presets};
use iroh::tls::CaTlsConfig;
use iroh::{Endpoint, EndpointAddr, RelayMode, RelayUrl, SecretKey, TransportAddr};
use tokio::io::AsyncWriteExt;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::{Relay, Room};
use crate::mailbox::{Sender, SessionMessage};
use crate::{NetError, Origin};

/// It names no version, which is for our own handshake to agree on.
const PROTOCOL: &[u8] = b"gomoku";
/// How long a relay, or a host behind it, may take to answer.
const PATIENCE: Duration = Duration::from_secs(10);
/// Between a refused call and the next.
const PAUSE: Duration = Duration::from_millis(200);
/// How long a goodbye may take to be delivered.
const LINGER: Duration = Duration::from_millis(700);
/// More than the watchers and the handshakes that a host takes.
const MOST_LINKS: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Host,
    Guest,
}

/// Dropping it waits a moment for what is still to be sent, so the session's sockets go first.
pub(crate) struct Bridge {
    /// Closing it ends the thread.
    dials: Option<mpsc::UnboundedSender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Bridge {
    /// Sends [`SessionMessage::Reachable`], and then each connection that arrives.
    pub fn host(room: &Room, sender: Sender) -> Result<Self, NetError> {
        Self::start(Part::Host, room, relay_urls(&room.relay)?, sender)
    }

    /// Answers each [`Self::dial`] with [`SessionMessage::Dialled`].
    pub fn guest(room: &Room, sender: Sender) -> Result<Self, NetError> {
        Self::start(Part::Guest, room, relay_urls(&room.relay)?, sender)
    }

    pub fn dial(&self) {
        self.dials.iter().for_each(|dials| _ = dials.send(()));
    }

    fn start(
        part: Part,
        room: &Room,
        relays: Vec<RelayUrl>,
        sender: Sender,
    ) -> Result<Self, NetError> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let key = if part == Part::Host { key_of(room) } else { SecretKey::generate() };
        let endpoint = runtime.block_on(bind(key, part, &relays))?;
        // The host is on whichever relay is nearest to it, so a guest calls on them all.
        let addresses = relays.into_iter().map(TransportAddr::Relay);
        let host = EndpointAddr::from_parts(key_of(room).public(), addresses);
        let relay = room.relay.clone();
        let switchboard = Switchboard { endpoint, host, relay, sender, links: JoinSet::new() };
        let (dials, wishes) = mpsc::unbounded_channel();
        let run = move || {
            runtime.block_on(switchboard.run(part, wishes));
            runtime.shutdown_background();
        };
        let thread = thread::Builder::new().name("online".into()).spawn(run)?;
        Ok(Self { dials: Some(dials), thread: Some(thread) })
    }
}

impl Drop for Bridge {
    fn drop(&mut self) {
        self.dials = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

fn relay_urls(relay: &Relay) -> Result<Vec<RelayUrl>, NetError> {
    match relay {
        Relay::Public => Ok(RelayMode::Default.relay_map().urls()),
        Relay::Own(url) => Ok(vec![url.parse().map_err(|_| NetError::BadRelay(url.clone()))?]),
    }
}

/// Anyone can work this out, so it proves nothing. It must never depend on the secret code, which
/// whoever sees the key could then try out at leisure.
fn key_of(room: &Room) -> SecretKey {
    let mut seed = *b"gomoku, the key of the room ....";
    seed[28..].copy_from_slice(&room.number.to_be_bytes());
    SecretKey::from_bytes(&seed)
}

/// With no look-up service, no port mapping, and none of the public name servers that iroh would
/// ask when the system's fail.
async fn bind(key: SecretKey, part: Part, relays: &[RelayUrl]) -> Result<Endpoint, NetError> {
    let accepted = if part == Part::Host { vec![PROTOCOL.to_vec()] } else { Vec::new() };
    // An old system lacks the public relays' roots, and a club may have one of its own.
    let own_roots = rustls_native_certs::load_native_certs().certs;
    let builder = Endpoint::builder(presets::Minimal)
        .secret_key(key)
        .alpns(accepted)
        .relay_mode(RelayMode::custom(relays.iter().cloned()))
        .ca_tls_config(CaTlsConfig::embedded().with_extra_roots(own_roots))
        .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build());
    builder.bind().await.map_err(|cause| NetError::Offline(cause.to_string()))
}

struct Switchboard {
    endpoint: Endpoint,
    host: EndpointAddr,
    relay: Relay,
    sender: Sender,
    links: JoinSet<Option<()>>,
}

impl Switchboard {
    async fn run(mut self, part: Part, mut wishes: mpsc::UnboundedReceiver<()>) {
        match part {
            Part::Host => tokio::select! { () = self.serve() => {}, _ = wishes.recv() => {} },
            Part::Guest => {
                while wishes.recv().await.is_some() {
                    // A session dials once at a time, so anything more is its end.
                    tokio::select! { () = self.call() => {}, _ = wishes.recv() => break }
                }
            }
        }
        let _ = timeout(LINGER, self.links.join_all()).await;
        let _ = timeout(LINGER, self.endpoint.close()).await;
    }

    async fn serve(&mut self) {
        let reached = timeout(PATIENCE, self.endpoint.online()).await;
        let reached = reached.map_err(|_| NetError::NoRelay(self.relay.clone()));
        self.sender.send(SessionMessage::Reachable(reached));
        while let Some(incoming) = self.endpoint.accept().await {
            while self.links.try_join_next().is_some() {}
            if self.links.len() < MOST_LINKS {
                self.links.spawn(answer(incoming, self.sender.clone()));
            }
        }
    }

    async fn call(&mut self) {
        while self.links.try_join_next().is_some() {}
        // Only silence tells a missing game from a missing relay. A host that is just leaving
        // answers, and refuses.
        let open = async {
            loop {
                if let Ok(connection) = self.endpoint.connect(self.host.clone(), PROTOCOL).await
                    && let Ok(stream) = connection.open_bi().await
                {
                    return (connection, stream);
                }
                sleep(PAUSE).await;
            }
        };
        let dialled = if let Ok((connection, stream)) = timeout(PATIENCE, open).await {
            socket_pair().map_err(NetError::from).map(|(for_session, own)| {
                self.links.spawn(splice(own, connection, stream));
                for_session
            })
        } else if timeout(Duration::ZERO, self.endpoint.online()).await.is_ok() {
            Err(NetError::NoSuchGame(self.relay.clone()))
        } else {
            Err(NetError::NoRelay(self.relay.clone()))
        };
        self.sender.send(SessionMessage::Dialled(dialled));
    }
}

async fn answer(incoming: Incoming, sender: Sender) -> Option<()> {
    let open = async {
        let connection = incoming.await.ok()?;
        let stream = connection.accept_bi().await.ok()?;
        Some((connection, stream))
    };
    let (connection, stream) = timeout(PATIENCE, open).await.ok()??;
    let (for_session, own) = socket_pair().ok()?;
    let origin = Origin::Online(*connection.remote_id().as_bytes());
    sender.send(SessionMessage::Arrived(for_session, origin));
    splice(own, connection, stream).await
}

/// Two ends of one connection. The listener is open to this machine for that moment alone.
fn socket_pair() -> io::Result<(TcpStream, TcpStream)> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    let near = TcpStream::connect(listener.local_addr()?)?;
    loop {
        let (far, from) = listener.accept()?;
        if from == near.local_addr()? {
            far.set_nodelay(true)?;
            far.set_nonblocking(true)?;
            return Ok((near, far));
        }
    }
}

/// Copies both ways until either end closes, and lets its last bytes arrive.
async fn splice(
    socket: TcpStream,
    connection: Connection,
    (mut to_peer, mut from_peer): (SendStream, RecvStream),
) -> Option<()> {
    let (mut from_session, mut to_session) =
        tokio::net::TcpStream::from_std(socket).ok()?.into_split();
    tokio::select! {
        _ = tokio::io::copy(&mut from_session, &mut to_peer) => {
            let _ = to_peer.finish();
            let _ = timeout(LINGER, connection.closed()).await;
        }
        _ = tokio::io::copy(&mut from_peer, &mut to_session) => {
            connection.close(0_u8.into(), &[]);
            let _ = to_session.shutdown().await;
            let _ = timeout(LINGER, tokio::io::copy(&mut from_session, &mut tokio::io::sink())).await;
        }
    }
    Some(())
}

#[cfg(feature = "relay-tests")]
#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;
    use crate::mailbox::Mailbox;
    use crate::tests::relay::LocalRelay;

    fn next(mailbox: &mut Mailbox) -> SessionMessage {
        let deadline = Instant::now() + 2 * PATIENCE;
        loop {
            if let Some(message) = mailbox.next_message() {
                return message;
            }
            assert!(Instant::now() < deadline);
            mailbox.wait(Some(deadline)).unwrap();
        }
    }

    #[test]
    fn a_refused_call_is_made_again_and_not_blamed_on_the_relay() {
        let relay = LocalRelay::start();
        let room = Room::random(Relay::Own(relay.url.clone()));
        let [mut host, mut guest] = [(); 2].map(|()| Mailbox::new().unwrap());
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let calling = Bridge::guest(&room, guest.sender()).unwrap();
        runtime.block_on(async {
            let relays = relay_urls(&room.relay).unwrap();
            let leaving = bind(key_of(&room), Part::Host, &relays).await.unwrap();
            leaving.online().await;
            calling.dial();
            leaving.accept().await.unwrap().refuse();
            sleep(PAUSE / 2).await;
            leaving.close().await;
        });
        let _hosting = Bridge::host(&room, host.sender()).unwrap();
        assert!(matches!(next(&mut host), SessionMessage::Reachable(Ok(()))));
        assert!(matches!(next(&mut guest), SessionMessage::Dialled(Ok(_))));
    }

    /// As the public ones are several, and nothing says which the host has taken.
    #[test]
    fn a_guest_finds_the_host_on_any_of_several_relays() {
        let relays = [(); 2].map(|()| LocalRelay::start());
        let urls: Vec<_> = relays.iter().map(|it| it.url.parse().unwrap()).collect();
        let find_on = |home: &LocalRelay| {
            let (room, [mut host, mut guest]) = (
                Room::random(Relay::Own(home.url.clone())),
                [(); 2].map(|()| Mailbox::new().unwrap()),
            );
            let _hosting = Bridge::host(&room, host.sender()).unwrap();
            assert!(matches!(next(&mut host), SessionMessage::Reachable(Ok(()))));
            let calling = Bridge::start(Part::Guest, &room, urls.clone(), guest.sender()).unwrap();
            calling.dial();
            assert!(matches!(next(&mut guest), SessionMessage::Dialled(Ok(_))));
        };
        // Most of the time goes to waiting, so both are tried at once.
        thread::scope(|scope| {
            scope.spawn(|| find_on(&relays[0]));
            find_on(&relays[1]);
        });
    }
}
