//! Frames over a TCP connection that never blocks.

use std::io::{self, ErrorKind, Read, Write};

use mio::{Interest, Registry, Token, net::TcpStream};

use super::{LARGE_FRAME, frame};
use crate::error::LinkFault;

/// How much may wait for a peer that does not read, beyond what the system holds.
const MAX_UNSENT: usize = 4 * LARGE_FRAME;
const CHUNK: usize = 4096;
const READ_AND_WRITE: Interest = Interest::READABLE.add(Interest::WRITABLE);

pub(crate) struct Socket {
    stream: TcpStream,
    received: Vec<u8>,
    unsent: Vec<u8>,
    overflowed: bool,
    #[cfg(windows)]
    registration: (Registry, Token, Interest),
}

impl Socket {
    pub fn new(mut stream: TcpStream, registry: &Registry, token: Token) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        registry.register(&mut stream, token, READ_AND_WRITE)?;
        Ok(Self {
            stream,
            received: Vec::new(),
            unsent: Vec::new(),
            overflowed: false,
            #[cfg(windows)]
            registration: (registry.try_clone()?, token, READ_AND_WRITE),
        })
    }

    /// Sends what the system takes now, and keeps the rest. Failures show in [`Self::receive`],
    /// after the last frames that the peer sent.
    pub fn send(&mut self, body: &[u8]) {
        self.overflowed |= self.unsent.len() > MAX_UNSENT;
        if !self.overflowed {
            frame::write(&mut self.unsent, body);
            self.flush();
        }
    }

    /// The next frame. Call it until it returns `None`: the poll reports a socket only once.
    pub fn receive(&mut self, limit: usize) -> Result<Option<Vec<u8>>, LinkFault> {
        if self.overflowed {
            return Err(LinkFault::Stalled);
        }
        self.flush();
        let mut chunk = [0; CHUNK];
        loop {
            if let Some(body) = frame::take(&mut self.received, limit)? {
                return Ok(Some(body));
            }
            match self.stream.read(&mut chunk) {
                Ok(count @ 1..) => self.received.extend(&chunk[..count]),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(None),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => return Err(LinkFault::Closed),
            }
        }
    }

    fn flush(&mut self) {
        while !self.unsent.is_empty() {
            match self.stream.write(&self.unsent) {
                Ok(count @ 1..) => drop(self.unsent.drain(..count)),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => break,
            }
        }
        #[cfg(windows)]
        self.renew_interest();
    }

    /// Windows reports room to write anew after every read that finds nothing, so the thread
    /// sleeps only if it asks for room just while it needs some.
    #[cfg(windows)]
    fn renew_interest(&mut self) {
        let (registry, token, interest) = &mut self.registration;
        let wanted = if self.unsent.is_empty() { Interest::READABLE } else { READ_AND_WRITE };
        if *interest != wanted && registry.reregister(&mut self.stream, *token, wanted).is_ok() {
            *interest = wanted;
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        // Closing with unread data resets the connection, which can cost the peer our goodbye.
        let _ = self.stream.read(&mut [0; CHUNK]);
    }
}
