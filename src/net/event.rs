//! What a session takes and what it reports.

use serde::{Deserialize, Serialize};

use super::{NetError, Notice};
use gomoku_game::{Contest, Seat, Step};

/// Something that a player wants to do.
///
/// ```
/// # use gomoku_game::{Contest, Rules};
/// # use gomoku_net::*;
/// # let (sender, events) = std::sync::mpsc::channel();
/// # let report = move |event| drop(sender.send(event));
/// let host = Session::host(HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU)), report)?;
/// host.send(Request::Resign);
/// assert!(events.iter().any(|it| matches!(it, Event::Snapshot(now) if now.contest.turn().is_none())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Places a stone, passes, or makes an opening's choice.
    Step(Step),
    /// Asks for the opponent's consent.
    Offer(Offer),
    /// Accepts or declines the opponent's offer.
    Answer(bool),
    /// Gives the game up.
    Resign,
    /// Sends a line of up to 300 characters to everyone.
    Chat(String),
}

/// Something that takes both players' consent.
///
/// ```
/// # use gomoku_game::{Contest, Rules};
/// # use gomoku_net::*;
/// # let (sender, events) = std::sync::mpsc::channel();
/// # let report = move |event| drop(sender.send(event));
/// let host = Session::host(HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU)), report)?;
/// host.send(Request::Offer(Offer::Draw));
/// assert!(events.iter().any(|it| matches!(it, Event::Snapshot(now) if now.offer.is_some())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    /// Takes back the offerer's last step, and the opponent's since.
    Undo,
    /// Ends the game without a winner.
    Draw,
    /// A new game with the seats swapped.
    Rematch,
}

/// An offer that waits for its answer.
///
/// ```
/// # use gomoku_game::{Contest, Rules, Seat};
/// # use gomoku_net::*;
/// # let (sender, events) = std::sync::mpsc::channel();
/// # let report = move |event| drop(sender.send(event));
/// let host = Session::host(HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU)), report)?;
/// host.send(Request::Offer(Offer::Draw));
/// let open = Some(OpenOffer { by: Seat::First, offer: Offer::Draw });
/// assert!(events.iter().any(|it| matches!(it, Event::Snapshot(now) if now.offer == open)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenOffer {
    /// Who made it.
    pub by: Seat,
    /// What is offered.
    pub offer: Offer,
}

/// What a session reports.
///
/// ```
/// # use gomoku_game::{Contest, Rules};
/// # use gomoku_net::*;
/// # let (sender, events) = std::sync::mpsc::channel();
/// # let report = move |event| drop(sender.send(event));
/// let host = Session::host(HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU)), report)?;
/// host.send(Request::Chat("hello".into()));
/// assert!(events.iter().any(|event| matches!(event, Event::Chat { text, .. } if text == "hello")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Something has changed.
    Snapshot(Box<Snapshot>),
    /// A line from either player, this one included.
    Chat {
        /// The player's name.
        from: String,
        /// The line, without control characters.
        text: String,
    },
    /// Something has happened that no snapshot shows.
    Notice(Notice),
    /// The session has ended.
    Failed(NetError),
}

/// All that there is to show of a game over the network.
///
/// ```
/// # use gomoku_game::{Contest, Rules, Seat};
/// # use gomoku_net::*;
/// # let (sender, events) = std::sync::mpsc::channel();
/// # let report = move |event| drop(sender.send(event));
/// let host = Session::host(HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU)), report)?;
/// let Event::Snapshot(first) = events.recv()? else { panic!("the game comes first") };
/// assert_eq!((first.seat, first.watchers), (Some(Seat::First), 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// The game, with its clocks as of now.
    pub contest: Contest,
    /// Counts from 0, and goes up whenever a new game begins.
    pub round: u32,
    /// This player's seat; `None` for a watcher.
    pub seat: Option<Seat>,
    /// By [`Seat::index`]; `None` for a seat that nobody has taken yet.
    pub names: [Option<String>; 2],
    /// Whether the players can reach each other.
    pub link: Link,
    /// Whether the player on turn is losing time.
    pub clocks_running: bool,
    /// One offer is open at most, and any step voids it.
    pub offer: Option<OpenOffer>,
    /// How many look on.
    pub watchers: usize,
}

/// The state of the link between the players. A watcher who has lost the host sees that instead.
///
/// ```
/// # use gomoku_game::{Contest, Rules};
/// # use gomoku_net::*;
/// # let (sender, events) = std::sync::mpsc::channel();
/// # let report = move |event| drop(sender.send(event));
/// let host = Session::host(HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU)), report)?;
/// assert!(matches!(events.recv()?, Event::Snapshot(first) if first.link == Link::Waiting));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Link {
    /// No guest has come since the host started.
    Waiting,
    /// Both players are there.
    Connected,
    /// The other side quit on purpose, and may still come back.
    Left,
    /// The link broke, and the guest keeps trying.
    #[serde(other)]
    Lost,
}
