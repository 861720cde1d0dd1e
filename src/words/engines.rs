//! What goes wrong with an outside engine.

use super::{Say, Words, say, wording};
use crate::gomocup::{ClientError, Fault, PointError};

impl Say for ClientError {
    fn say(&self, words: Words) -> String {
        match self {
            Self::NoEngine => say!(words, "engine-none"),
            Self::BadCommand => say!(words, "engine-bad-command"),
            Self::Engine { name, fault } => blame(words, name, fault),
        }
    }
}

wording!(PointError {
    Self::Malformed(text) => "engine-not-a-point", text;
    Self::Outside(point) => "bad-move-outside", point;
});

fn blame(words: Words, name: &str, fault: &Fault) -> String {
    match fault {
        Fault::Spawn(cause) => say!(words, "engine-spawn", name, cause),
        Fault::WinLength(win) => say!(words, "engine-win-length", name, win),
        Fault::Crashed(None) => say!(words, "engine-crashed", name),
        Fault::Crashed(Some(status)) => {
            say!(words, "engine-crashed-with", name, status = status.to_string())
        }
        Fault::Hung(time) => {
            say!(words, "engine-hung", name, seconds = format!("{:.1}", time.as_secs_f64()))
        }
        Fault::Flooded => say!(words, "engine-flooded", name),
        Fault::Refused(cause) => say!(words, "engine-refused", name, cause),
        Fault::BadPoint(cause) => say!(words, "engine-illegal", name, cause),
        Fault::BadMove(cause) => say!(words, "engine-illegal", name, cause),
        Fault::Stopped => say!(words, "engine-stopped", name),
    }
}
