//! Games between networks. A code is a public room, by which the two sides find each other on a
//! relay, and then the secret [`Code`] of the usual handshake.

#[cfg_attr(not(feature = "online"), path = "absent.rs")]
mod bridge;

use std::{fmt, str::FromStr};

pub(crate) use bridge::Bridge;
use gomoku_text as text;

use super::{Code, NetError};

/// How many wrong codes a host takes in one run, and how many hosts without the code a guest answers.
pub const MOST_GUESSES: u32 = 20;
const ROOM_DIGITS: usize = 6;
const CODE_DIGITS: usize = ROOM_DIGITS + 9;

/// Where a game is to be found online. The relay learns this, and nothing of the secret code.
///
/// ```
/// # use gomoku_net::*;
/// let (room, code) = Room::of_code("482 913 657 204 118", Relay::Public)?;
/// assert_eq!(room.code_with(&code), "482-913-657-204-118");
/// assert_eq!(code.to_string(), "657-204-118");
/// # Ok::<(), NetError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    /// Below a million.
    pub number: u32,
    /// Whose server brings the two sides together.
    pub relay: Relay,
}

/// Whose servers are contacted. No others are.
///
/// ```
/// # use gomoku_net::*;
/// assert_eq!("public".parse(), Ok(Relay::Public));
/// assert_eq!("https://relay.example".parse(), Ok(Relay::Own("https://relay.example".into())));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Relay {
    /// Those that n0, the makers of iroh, run for hobby use.
    #[default]
    Public,
    /// The `iroh-relay` at this URL.
    Own(String),
}

impl Room {
    /// A new room.
    ///
    /// ```
    /// # use gomoku_net::*;
    /// assert!(Room::random(Relay::Public).number < 1_000_000);
    /// ```
    pub fn random(relay: Relay) -> Self {
        Self { number: (super::random() % 10_u64.pow(ROOM_DIGITS as u32)) as u32, relay }
    }

    /// Whether the text is meant as a code of an online game, and not as an address.
    ///
    /// ```
    /// # use gomoku_net::*;
    /// assert!(Room::is_code("482-913-657-204-11") && !Room::is_code("192.168.100.100"));
    /// ```
    pub fn is_code(text: &str) -> bool {
        digits(text).is_some()
    }

    /// The two parts of a code as it is typed. [`Room`] has an example.
    ///
    /// # Errors
    /// If it is not fifteen digits.
    pub fn of_code(text: &str, relay: Relay) -> Result<(Self, Code), NetError> {
        let digits = digits(text).unwrap_or_default();
        let parts = || {
            let (room, secret) = digits.split_at_checked(ROOM_DIGITS)?;
            Some((Self { number: room.parse().ok()?, relay }, in_threes(secret).parse().ok()?))
        };
        let wrong = NetError::BadOnlineCode { digits: digits.len(), due: CODE_DIGITS };
        parts().filter(|_| digits.len() == CODE_DIGITS).ok_or(wrong)
    }

    /// What a friend types, given a code of [`Code::random`]. [`Room`] has an example.
    pub fn code_with(&self, code: &Code) -> String {
        format!("{}-{code}", in_threes(&format!("{:0ROOM_DIGITS$}", self.number)))
    }
}

/// `None` if the text has anything but digits and what stands between them.
fn digits(text: &str) -> Option<String> {
    let narrow: String = text.chars().map(|c| text::narrow(c).unwrap_or(c)).collect();
    let digits = narrow.parse::<Code>().ok()?.password();
    digits.bytes().all(|byte| byte.is_ascii_digit()).then_some(digits)
}

fn in_threes(digits: &str) -> String {
    let groups: Vec<_> = digits.as_bytes().chunks(3).map(String::from_utf8_lossy).collect();
    groups.join("-")
}

impl FromStr for Relay {
    type Err = NetError;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        const LONGEST: usize = 300;
        let url = url.trim();
        let host = url.strip_prefix("https://").or(url.strip_prefix("http://")).unwrap_or_default();
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._:/[]".contains(c);
        if url.eq_ignore_ascii_case("public") {
            Ok(Self::Public)
        } else if (1..LONGEST).contains(&host.len()) && host.chars().all(is_plain) {
            Ok(Self::Own(url.to_owned()))
        } else {
            Err(NetError::BadRelay(text::excerpt(url)))
        }
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Public => "public",
            Self::Own(url) => url,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_typed() {
        let read =
            |text| Room::of_code(text, Relay::Public).map(|(room, code)| room.code_with(&code));
        for typed in ["000913657204118", " 000 913–657-204 118 ", "０００９１３６５７２０４１１８"]
        {
            assert_eq!(read(typed).unwrap(), "000-913-657-204-118");
        }
        for (typed, digits) in [("482-913-657", 9), ("482-913-657-204-1189", 16), ("1", 1)] {
            assert_eq!(read(typed), Err(NetError::BadOnlineCode { digits, due: 15 }));
        }
    }

    #[test]
    fn a_relay_is_a_web_address_that_is_safe_to_show() {
        for url in ["", "relay.example", "https://", "ftp://a", "https://a b", "http://a\x1b[2J"] {
            assert!(matches!(url.parse::<Relay>(), Err(NetError::BadRelay(_))), "{url}");
        }
    }
}
