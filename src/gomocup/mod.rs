//! The Gomocup protocol, at both ends: [`serve`] is an engine, [`Client`] plays against one, and
//! [`Adviser`] has one analyse.

mod adviser;
mod client;
mod inbox;
mod manager;
mod message;
mod process;
mod server;
mod settings;
#[cfg(all(test, unix))]
mod tests;
mod thoughts;

pub(crate) use adviser::{Adviser, Request};
pub(crate) use client::Client;
pub(crate) use manager::{ClientError, Fault};
#[cfg(feature = "lab")]
pub(crate) use manager::{Manager, MoveBudget};
pub(crate) use message::PointError;
pub(crate) use process::Killer;
pub(crate) use server::serve;

/// The protocol has no word for any other win length.
const WIN: usize = 5;
