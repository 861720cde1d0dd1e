//! Real processes through a relay of the test's own. Each is given that relay, so that none
//! addresses the public ones.

use rustix::process::Signal;

use super::relay::LocalRelay;
use super::{alternate, wait_for_saves};
use crate::support::{Terminal, home, piped};

#[test]
fn a_friend_joins_by_the_digits_and_stays_through_the_hosts_restart() {
    let (server, homes) = (LocalRelay::start(), [home(), home()]);
    let setting = format!("relay = '{}'", server.url);
    std::fs::write(homes[0].path().join("config.toml"), setting).unwrap();
    // Were the setting not read, the host would turn to the public relays.
    let (_, output, errors) = piped(homes[0].path(), "config", "");
    assert!((output + &errors).contains(&*homes[0].path().join("config.toml").to_string_lossy()));

    let mut host = Terminal::start(homes[0].path(), "host --online");
    let digits = host.wait_for("from anywhere").word_after("gomoku join ").replace('-', " ");
    let mut guest =
        Terminal::start(homes[1].path(), &format!("join {digits} --relay {}", server.url));
    guest.wait_for("Connected").wait_for("Online, through");
    alternate([&mut host, &mut guest], "a1 a2 b1 b2");
    wait_for_saves(homes[0].path(), &["a1 a2 b1 b2"]);

    host.signal(Signal::KILL).exit();
    let mut host = Terminal::start(homes[0].path(), "host --resume");
    host.wait_for("Connected");
    alternate([&mut host, &mut guest], "c1 c2 d1 d2 e1");
    for home in &homes {
        wait_for_saves(home.path(), &["a1 a2 b1 b2 c1 c2 d1 d2 e1"]);
    }
}

#[test]
fn a_code_or_a_relay_that_cannot_be_right_is_refused_before_any_connection() {
    for (flags, cause) in [
        ("join 482-913-657 --relay http://127.0.0.1:1", "has 15 digits, and this has 9"),
        ("host --relay relay.example", "is no relay"),
        ("join 127.0.0.1 --relay http://127.0.0.1:1", "not for an address"),
        ("host --relay http://127.0.0.1:1 --listen 127.0.0.1:0", "cannot be used with"),
    ] {
        let (is_success, _, errors) = piped(home().path(), flags, "");
        assert!(!is_success && errors.contains(cause), "{flags}: {errors}");
    }
}
