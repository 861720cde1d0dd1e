//! The handle on a game over the network.

use std::thread::{self, JoinHandle};

use super::guest::{Guest, JoinOptions};
use super::host::{Host, HostOptions};
use super::mailbox::{Mailbox, Sender, SessionMessage};
use super::report::Reporter;
use super::{Event, Invitation, LinkFault, NetError, Request};

/// A hosted, joined or watched game. Dropping it says goodbye and closes every socket.
///
/// Events come from the session's own thread, which their handler must not hold up.
///
/// ```
/// # use gomoku_game::{Contest, Rules};
/// # use gomoku_net::*;
/// # let options = HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU));
/// # let (code, watch_code) = (options.code.clone(), options.watch_code.clone());
/// # let host = Session::host(options, drop)?;
/// # let address = host.invitation().unwrap().reach.address().unwrap().to_string();
/// # let (sender, events) = std::sync::mpsc::channel();
/// # let report = move |event| drop(sender.send(event));
/// let guest = Session::join(JoinOptions::new(&address, code), report)?;
/// assert!(matches!(events.recv()?, Event::Snapshot(now) if now.link == Link::Connected));
/// drop(host);
/// assert!(events.iter().any(|it| matches!(it, Event::Snapshot(now) if now.link == Link::Left)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Session {
    sender: Sender,
    thread: Option<JoinHandle<()>>,
    invitation: Option<Invitation>,
}

impl Session {
    /// Listens at once. Online, the first event says whether the relay was reached.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Rules};
    /// # use gomoku_net::*;
    /// let options = HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU));
    /// let host = Session::host(options, |event| println!("{event:?}"))?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the address cannot be listened on, the two codes are the same, or the game cannot travel.
    pub fn host(
        options: HostOptions,
        on_event: impl Fn(Event) + Send + 'static,
    ) -> Result<Self, NetError> {
        Self::host_explaining(options, |fault| format!("{fault:?}"), on_event)
    }

    /// As [`Self::host`], with the words that a peer is told when it is dropped.
    #[doc(hidden)]
    pub fn host_explaining(
        options: HostOptions,
        explain: fn(&LinkFault) -> String,
        on_event: impl Fn(Event) + Send + 'static,
    ) -> Result<Self, NetError> {
        if options.code == options.watch_code {
            return Err(NetError::SameCodes);
        }
        let mailbox = Mailbox::new()?;
        let sender = mailbox.sender();
        let (host, invitation) = Host::open(options, mailbox, Reporter::new(on_event), explain)?;
        Self::start(sender, Some(invitation), move || host.run())
    }

    /// Connects in the background. A failure to get in arrives as [`Event::Failed`]; once in,
    /// the session reconnects for as long as it lives.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Rules};
    /// # use gomoku_net::*;
    /// # let options = HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU));
    /// # let (code, watch_code) = (options.code.clone(), options.watch_code.clone());
    /// # let host = Session::host(options, drop)?;
    /// # let address = host.invitation().unwrap().reach.address().unwrap().to_string();
    /// # let (sender, events) = std::sync::mpsc::channel();
    /// # let report = move |event| drop(sender.send(event));
    /// let guest = Session::join(JoinOptions::new(&address, "a guess".parse()?), report)?;
    /// assert_eq!(events.recv()?, Event::Failed(NetError::WrongCode));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the address is not `HOST[:PORT]`, or the system refuses a thread.
    pub fn join(
        options: JoinOptions,
        on_event: impl Fn(Event) + Send + 'static,
    ) -> Result<Self, NetError> {
        let mailbox = Mailbox::new()?;
        let sender = mailbox.sender();
        let guest = Guest::new(options, mailbox, Reporter::new(on_event))?;
        Self::start(sender, None, move || guest.run())
    }

    /// How to get into this game, if it is hosted here.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Rules};
    /// # use gomoku_net::*;
    /// let host = Session::host(HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU)), drop)?;
    /// assert_ne!(host.invitation().unwrap().reach.address().unwrap().port(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn invitation(&self) -> Option<&Invitation> {
        self.invitation.as_ref()
    }

    /// Never blocks. A request that is refused is answered with an [`Event::Notice`].
    ///
    /// ```
    /// # use gomoku_game::{Contest, Rules, Step};
    /// # use gomoku_net::*;
    /// # let (sender, events) = std::sync::mpsc::channel();
    /// # let report = move |event| drop(sender.send(event));
    /// let host = Session::host(HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU)), report)?;
    /// host.send(Request::Step(Step::Place("j10".parse()?)));
    /// assert!(events.iter().any(|it| matches!(it, Event::Snapshot(now) if now.contest.entries().len() == 1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn send(&self, request: Request) {
        self.sender.send(SessionMessage::Request(request));
    }

    fn start(
        sender: Sender,
        invitation: Option<Invitation>,
        run: impl FnOnce() + Send + 'static,
    ) -> Result<Self, NetError> {
        let thread = thread::Builder::new().name("net".into()).spawn(run)?;
        Ok(Self { sender, thread: Some(thread), invitation })
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.sender.send(SessionMessage::Stop);
        // Nothing on that thread blocks, so this is quick. Online, a goodbye gets a moment.
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
