//! In place of the bridge, in a build without the `online` feature.

use crate::mailbox::Sender;
use crate::{NetError, Room};

pub(crate) enum Bridge {}

impl Bridge {
    pub fn host(_: &Room, _: Sender) -> Result<Self, NetError> {
        Err(NetError::NotBuiltIn)
    }

    pub fn guest(_: &Room, _: Sender) -> Result<Self, NetError> {
        Err(NetError::NotBuiltIn)
    }

    pub fn dial(&self) {
        match *self {}
    }
}
