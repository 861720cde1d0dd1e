//! What cannot be read from the disk, or written to it.

use super::filing::file_name;
use super::{Say, Words, say, wording};
use crate::game::{Rules, Terms};
use crate::store::progress::FILE as PROGRESS_FILE;
use crate::store::saves::Summary;
use crate::store::{LoadError, Player, SAVE_VERSION, StoreError, UnreadLines};
use crate::text;

impl Words {
    pub fn saved_player(self, player: &Player) -> String {
        match player {
            Player::Computer { level } => say!(self, "saves-level", level),
            Player::Person { name: None } => say!(self, "saves-player"),
            Player::Person { name: Some(name) }
            | Player::Engine { name }
            | Player::Remote { name } => self.player(name),
        }
    }
}

impl Say for Summary {
    fn say(&self, words: Words) -> String {
        let terms = Terms { rules: self.rules, opening: self.opening, clock: self.clock };
        let [black, white] = self.players.each_ref().map(|player| words.saved_player(player));
        say!(words, "saves-details", game = self.rules, terms, moves = self.moves, black, white)
    }
}

wording!(StoreError {
    Self::Save { folder, cause } => "store-save", cause, folder = text::one_line(&folder.to_string_lossy());
    Self::NoSaveFolder(cause) => "store-no-save-folder", cause;
    Self::PassedOver { path, cause } => "store-passed-over", file = file_name(path), cause;
    Self::Delete { cause, .. } => "store-delete", cause;
    Self::DeleteStudy(cause) => "store-delete-study", cause;
    Self::KeepSetting(cause) => "store-keep-setting", cause;
    Self::ReadProgress(cause) => "store-read-progress", cause;
    Self::KeepProgress(cause) => "store-keep-progress", cause;
});

wording!(UnreadLines {
    Self::One(line) => "unread-line", line, file = PROGRESS_FILE;
    Self::Several { first, more } => "unread-lines", first, more, file = PROGRESS_FILE;
});

impl Say for LoadError {
    fn say(&self, words: Words) -> String {
        // The file's game need not be the one on the board.
        let words = words.about(Rules::GOMOKU);
        match self {
            Self::Io(cause) => words.of(cause),
            Self::Read(cause) => words.of(cause),
            Self::Setup(cause) => words.of(cause),
            Self::Opening(cause) => words.of(cause),
            Self::TooLarge => say!(words, "load-too-large"),
            Self::NotASave => say!(words, "load-not-a-save"),
            Self::LaterVersion(version) => {
                say!(words, "load-later-version", version, own = SAVE_VERSION)
            }
            Self::NoPlayer(property) => say!(words, "load-no-player", property),
            Self::BadValue { property, value } => say!(words, "load-bad-value", property, value),
            Self::BadTime(value) => say!(words, "load-bad-time", value),
            Self::SetupInOpening(opening) => say!(words, "load-setup-in-opening", opening),
            Self::NotPlayed => say!(words, "load-not-played"),
            Self::Step { number, cause } => say!(words, "load-step", number, cause),
            Self::BadCodes => say!(words, "load-bad-codes"),
            Self::DamagedDraft => say!(words, "load-damaged-draft"),
            Self::LaterDraft(version) => say!(words, "load-later-draft", version),
            Self::DraftInUse => say!(words, "load-draft-in-use"),
        }
    }
}
