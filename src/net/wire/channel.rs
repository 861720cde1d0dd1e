//! Messages over a socket, encrypted and authenticated.

use serde::{Serialize, de::DeserializeOwned};
use snow::TransportState;

use super::{Socket, message};
use crate::error::LinkFault;

const TAG_BYTES: usize = 16;

pub(crate) struct Channel {
    socket: Socket,
    keys: TransportState,
    /// The longest frame that the peer may send.
    limit: usize,
    /// The version that the handshake picked.
    pub version: u8,
}

impl Channel {
    pub fn new(socket: Socket, keys: TransportState, limit: usize, version: u8) -> Self {
        Self { socket, keys, limit, version }
    }

    pub fn send(&mut self, message: &impl Serialize) {
        let plain = message::encode(message);
        let mut sealed = vec![0; plain.len() + TAG_BYTES];
        self.keys.write_message(&plain, &mut sealed).expect("every message is bounded");
        self.socket.send(&sealed);
    }

    /// See [`Socket::receive`].
    pub fn receive<M: DeserializeOwned>(&mut self) -> Result<Option<M>, LinkFault> {
        let Some(sealed) = self.socket.receive(self.limit)? else { return Ok(None) };
        let mut plain = vec![0; sealed.len()];
        let length =
            self.keys.read_message(&sealed, &mut plain).map_err(|_| LinkFault::Tampered)?;
        message::decode(&plain[..length]).map(Some)
    }
}
