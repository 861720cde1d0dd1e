//! `HOST[:PORT]` as people type it, and the listening socket.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, ToSocketAddrs};
use std::{fmt, io, str::FromStr};

use socket2::{Domain, Socket, Type};

use super::NetError;
use gomoku_text as text;

pub(super) const DEFAULT_PORT: u16 = 19019;
const MAX_HOST_BYTES: usize = 253;
const BACKLOG: i32 = 512;

/// A host name or IP address, and a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Address {
    pub host: String,
    pub port: u16,
}

impl Address {
    /// Blocks while a name is looked up.
    pub fn resolve(&self) -> Result<Vec<SocketAddr>, NetError> {
        let found = (self.host.as_str(), self.port).to_socket_addrs().map(Vec::from_iter);
        let found = found.ok().filter(|found| !found.is_empty());
        found.ok_or_else(|| NetError::NoSuchHost(self.host.clone()))
    }
}

impl FromStr for Address {
    type Err = NetError;

    fn from_str(address: &str) -> Result<Self, Self::Err> {
        split(address.trim()).ok_or_else(|| NetError::BadAddress(text::excerpt(address)))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { host, port } = self;
        if host.contains(':') { write!(f, "[{host}]:{port}") } else { write!(f, "{host}:{port}") }
    }
}

fn split(address: &str) -> Option<Address> {
    let (host, port) = if is_ipv6(address) {
        (address, "")
    } else if let Some(bracketed) = address.strip_prefix('[') {
        bracketed.split_once(']').filter(|(host, _)| is_ipv6(host))?
    } else {
        let parts = address.split_at(address.find(':').unwrap_or(address.len()));
        is_name(parts.0).then_some(parts)?
    };
    let port = match port {
        "" => DEFAULT_PORT,
        port => port.strip_prefix(':')?.parse().ok()?,
    };
    Some(Address { host: host.to_owned(), port })
}

fn is_ipv6(host: &str) -> bool {
    let (ip, zone) = host.split_once('%').map_or((host, None), |(ip, zone)| (ip, Some(zone)));
    ip.parse::<Ipv6Addr>().is_ok() && zone.is_none_or(is_name)
}

fn is_name(host: &str) -> bool {
    (1..=MAX_HOST_BYTES).contains(&host.len())
        && host.chars().all(|c| c.is_alphanumeric() || matches!(c, '.' | '-' | '_'))
}

/// Binds `ADDR[:PORT]`, or the default port on every IPv4 and IPv6 address.
pub(super) fn listen(address: Option<&str>) -> Result<TcpListener, NetError> {
    let candidates = match address {
        Some(address) => address.parse::<Address>()?.resolve()?,
        None => vec![
            (Ipv6Addr::UNSPECIFIED, DEFAULT_PORT).into(),
            (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into(),
        ],
    };
    let mut failure = None;
    for address in candidates {
        match bind(address) {
            Ok(listener) => return Ok(listener),
            // A busy address is an error. Were the next one taken, some guests would still reach this one.
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => {
                return Err(NetError::PortBusy(address.port()));
            }
            Err(error) => failure = Some(NetError::Listen(address, error.kind())),
        }
    }
    Err(failure.expect("there was an address to try"))
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.ip() == Ipv6Addr::UNSPECIFIED {
        socket.set_only_v6(false)?;
    }
    // A resumed host gets its port back at once. On Windows the option would share the port.
    #[cfg(unix)]
    socket.set_reuse_address(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    socket.set_nonblocking(true)?;
    Ok(socket.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_address_is_read() {
        for (typed, read) in [
            ("localhost", "localhost:19019"),
            (" my-box.example:80 ", "my-box.example:80"),
            ("127.0.0.1:0", "127.0.0.1:0"),
            ("::1", "[::1]:19019"),
            ("[::1]", "[::1]:19019"),
            ("[::1]:7", "[::1]:7"),
            ("[fe80::1%eth0]:7", "[fe80::1%eth0]:7"),
        ] {
            assert_eq!(typed.parse::<Address>().unwrap().to_string(), read);
        }
    }

    #[test]
    fn other_text_is_refused() {
        for typed in ["", ":1", "a:", "a:65536", "a:b", "a b", "[a]:1", "[::1", "[::1]7", "a://b"] {
            assert!(matches!(typed.parse::<Address>(), Err(NetError::BadAddress(_))), "{typed}");
        }
    }
}
