//! What the app asks of the outside world.

use super::{Job, JobId, Setup};
use crate::coach::Entry;
use crate::game::Terms;
use crate::net;
use crate::store::config::Value;

pub(crate) enum Effect {
    Start(JobId, Job),
    /// What the job has reported already may still be heard.
    Cancel(JobId),
    /// Adds to the progress file.
    Note(Vec<Entry>),
    Host(JobId, Box<net::HostOptions>),
    Join(JobId, net::JoinOptions),
    Send(net::Request),
    Disconnect,
    /// Puts text on the clipboard.
    Copy(String),
    /// Writes one entry of the settings file.
    KeepSetting(&'static str, Value),
    /// What the form starts from in the next run.
    KeepChoice(Terms, Box<Setup>),
}
