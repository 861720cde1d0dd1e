//! The handle on a game over the network.

use std::thread::{self, JoinHandle};

use super::guest::{Guest, JoinOptions};
use super::host::{Host, HostOptions};
use super::mailbox::{Mailbox, Sender, SessionMessage};
use super::report::Reporter;
use super::{Event, Invitation, NetError, Request, address};

/// A hosted, joined or watched game. Dropping it says goodbye and closes every socket.
///
/// Events come from the session's own thread, which their handler must not hold up.
pub struct Session {
    sender: Sender,
    thread: Option<JoinHandle<()>>,
    invitation: Option<Invitation>,
}

impl Session {
    /// Listens at once.
    pub fn host(
        options: HostOptions,
        explain: super::host::Explain,
        on_event: impl Fn(Event) + Send + Sync + 'static,
    ) -> Result<Self, NetError> {
        if options.code == options.watch_code {
            return Err(NetError::SameCodes);
        }
        let listener = address::listen(options.listen.as_deref())?;
        let invitation =
            Invitation::new(listener.local_addr()?, &options.code, &options.watch_code);
        let mailbox = Mailbox::new()?;
        let sender = mailbox.sender();
        let host = Host::new(options, listener, mailbox, Reporter::new(on_event), explain)?;
        Self::start(sender, Some(invitation), move || host.run())
    }

    /// Connects in the background. A failure to get in arrives as [`Event::Failed`]; once in,
    /// the session reconnects for as long as it lives.
    pub fn join(
        options: JoinOptions,
        on_event: impl Fn(Event) + Send + Sync + 'static,
    ) -> Result<Self, NetError> {
        let mailbox = Mailbox::new()?;
        let sender = mailbox.sender();
        let guest = Guest::new(options, mailbox, Reporter::new(on_event))?;
        Self::start(sender, None, move || guest.run())
    }

    /// How to get into this game, if it is hosted here.
    pub fn invitation(&self) -> Option<&Invitation> {
        self.invitation.as_ref()
    }

    /// Never blocks. A request that is refused is answered with an [`Event::Notice`].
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
        // Nothing on that thread blocks, so this is quick.
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
