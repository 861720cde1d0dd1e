//! The commands that a host passes on to friends.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use super::{Code, Relay, Room, address::DEFAULT_PORT};

/// How to get into a hosted game.
///
/// ```
/// # use gomoku_game::{Contest, Rules};
/// # use gomoku_net::*;
/// let host = Session::host(HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU)), drop)?;
/// assert!(host.invitation().unwrap().join_command.starts_with("gomoku join 127.0.0.1:"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// From where it works.
    pub reach: Reach,
    /// What a friend types to play.
    pub join_command: String,
    /// What anyone else types to look on.
    pub watch_command: String,
}

/// From where an invitation works. An address is the one that is bound, with the port that was picked.
///
/// ```
/// # use gomoku_game::{Contest, Rules};
/// # use gomoku_net::*;
/// let host = Session::host(HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU)), drop)?;
/// let reach = &host.invitation().unwrap().reach;
/// assert!(matches!(reach, Reach::ThisMachine(_)) && reach.address().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reach {
    /// It has a loopback address.
    ThisMachine(SocketAddr),
    /// From wherever its address can be reached, which is usually the host's own network.
    Network(SocketAddr),
    /// From anywhere.
    Online(Room),
}

impl Reach {
    /// `None` online. [`Reach`] has an example.
    pub fn address(&self) -> Option<SocketAddr> {
        match *self {
            Self::ThisMachine(address) | Self::Network(address) => Some(address),
            Self::Online(_) => None,
        }
    }
}

impl Invitation {
    pub(super) fn online(room: &Room, code: &Code, watch_code: &Code) -> Self {
        let relay = match &room.relay {
            Relay::Public => String::new(),
            Relay::Own(url) => format!(" --relay {}", quoted(url)),
        };
        Self {
            reach: Reach::Online(room.clone()),
            join_command: format!("gomoku join {}{relay}", room.code_with(code)),
            watch_command: format!("gomoku watch {}{relay}", room.code_with(watch_code)),
        }
    }

    pub(super) fn new(listen: SocketAddr, code: &Code, watch_code: &Code) -> Self {
        let ip = if listen.ip().is_unspecified() {
            most_reachable(interfaces(), listen.is_ipv6())
        } else {
            listen.ip()
        };
        let address = match listen.port() {
            DEFAULT_PORT => ip.to_string(),
            port => SocketAddr::new(ip, port).to_string(),
        };
        let command = |verb: &str, code: &Code| {
            format!("gomoku {verb} {} --code {}", quoted(&address), quoted(&code.to_string()))
        };
        let reach = if ip.is_loopback() { Reach::ThisMachine } else { Reach::Network };
        let (join_command, watch_command) = (command("join", code), command("watch", watch_code));
        Self { reach: reach(listen), join_command, watch_command }
    }
}

/// The word as a shell needs it. Double quotes, where they do, also suit Windows.
fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_.:/".contains(c);
    if word.chars().all(is_plain) {
        word.to_owned()
    } else if word.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        format!("\"{word}\"")
    }
}

struct Interface {
    name: String,
    ip: IpAddr,
}

/// Those that another machine could reach.
fn interfaces() -> Vec<Interface> {
    let mut usable = Vec::new();
    for each in if_addrs::get_if_addrs().unwrap_or_default() {
        let is_up = each.is_oper_up() || each.is_p2p();
        if is_up && !each.is_loopback() && !each.is_link_local() {
            usable.push(Interface { ip: each.ip(), name: each.name });
        }
    }
    usable
}

/// The address that a friend on the same network is most likely to reach.
fn most_reachable(interfaces: Vec<Interface>, with_ipv6: bool) -> IpAddr {
    // Bridges to containers and virtual machines, and tunnels.
    const VIRTUAL: [&str; 10] =
        ["docker", "br-", "bridge", "veth", "vir", "vm", "tun", "utun", "tailscale", "wg"];
    let is_virtual = |name: &str| VIRTUAL.iter().any(|kind| name.to_lowercase().starts_with(kind));
    let usable = interfaces.into_iter().filter(|it| with_ipv6 || it.ip.is_ipv4());
    let best = usable.min_by_key(|it| (is_virtual(&it.name), it.ip.is_ipv6()));
    best.map_or(Ipv4Addr::LOCALHOST.into(), |it| it.ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn join_command(listen: &str, code: &str) -> String {
        Invitation::new(listen.parse().unwrap(), &code.parse().unwrap(), &Code::random())
            .join_command
    }

    #[test]
    fn commands_are_ready_to_type() {
        assert_eq!(join_command("127.0.0.1:19019", "1 2"), "gomoku join 127.0.0.1 --code 1-2");
        assert_eq!(join_command("[::1]:7", "x"), "gomoku join \"[::1]:7\" --code x");
        for code in ["it's", "$HOME's", "a;b", "\"", "*"] {
            let words = shlex::split(&join_command("[::1]:7", code)).unwrap();
            assert_eq!(words, ["gomoku", "join", "[::1]:7", "--code", code]);
        }
    }

    #[test]
    fn a_real_interface_is_preferred_and_then_ipv4() {
        let all = [("docker0", "172.17.0.1"), ("eth0", "2001:db8::1"), ("eth0", "192.0.2.9")];
        let best = |count: usize, with_ipv6| {
            let some = all[..count]
                .iter()
                .map(|&(name, ip)| Interface { name: name.into(), ip: ip.parse().unwrap() });
            most_reachable(some.collect(), with_ipv6).to_string()
        };
        assert_eq!(best(3, true), "192.0.2.9");
        assert_eq!(best(2, true), "2001:db8::1");
        assert_eq!(best(2, false), "172.17.0.1");
        assert_eq!(best(0, true), "127.0.0.1");
    }
}
