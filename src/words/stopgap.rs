//! Reasons whose English is still their `Display`.

use super::{Say, Words};
use crate::{game, gomocup, net, record, store};

macro_rules! displayed {
    ($($kind:ty),*) => {$(
        impl Say for $kind {
            fn say(&self, _: Words) -> String {
                self.to_string()
            }
        }
    )*};
}
displayed!(
    game::MoveError,
    game::StepError,
    game::RulesError,
    game::OpeningError,
    game::ParsePointError,
    record::ReadError,
    record::IllegalMove,
    record::Note,
    store::StoreError,
    store::LoadError,
    store::UnreadLines,
    net::NetError,
    net::Notice,
    net::ParseCodeError,
    gomocup::ClientError
);
