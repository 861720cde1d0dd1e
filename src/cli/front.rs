//! The flags that say how a game is shown, and running the app on the front that they pick.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::time::Instant;

use anyhow::Result;

use super::language::LanguageArgs;
use crate::app::{App, Autosave, Opponent, Pace, Setup};
use crate::book::Book;
use crate::gomocup::Client;
use crate::runtime::plain::Voice;
use crate::runtime::screen::{Graphics, environment};
use crate::runtime::{Means, Runtime, locale, plain, screen};
use crate::settings::Settings;
use crate::store::paths;
use crate::store::themes::ThemeName;
use crate::view::{Charset, Theme, View};
use crate::words::{Words, say};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Screen")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct FrontArgs {
    #[command(flatten)]
    language: LanguageArgs,
    /// wood, slate, paper or terminal [default: wood]
    #[arg(long, value_name = "NAME")]
    theme: Option<ThemeName>,
    /// How to draw the board: auto, kitty, sixel or text [default: auto]
    #[arg(long, value_name = "HOW")]
    graphics: Option<Graphics>,
    /// Draw in ASCII alone
    #[arg(long)]
    ascii: bool,
    /// Play line by line, without control codes
    #[arg(long)]
    plain: bool,
    /// Play line by line, with each move in words and no board
    #[arg(long)]
    screen_reader: bool,
    /// Do not save games or progress
    #[arg(long)]
    pub no_save: bool,
}

/// An app, and the front that it will run on.
pub(super) struct Front<'a> {
    args: &'a FrontArgs,
    settings: &'a Settings,
    pub app: App,
    pub is_plain: bool,
    is_by_ear: bool,
    pub engine: Option<Client>,
    pub means: Means,
    pub mentions_unfinished: bool,
}

impl FrontArgs {
    /// For what is printed in place of a front, or before it.
    pub fn words(&self) -> Words {
        self.language.for_output(self.ascii)
    }

    pub fn words_in_files(&self) -> Words {
        Words::new(self.language.for_script(self.ascii))
    }

    pub fn front<'a>(&'a self, settings: &'a Settings, setup: Setup) -> Front<'a> {
        self.front_with(settings, setup, io::stdin().is_terminal())
    }

    /// `has_keyboard` may hold without a terminal on standard input, which a file can occupy.
    pub fn front_with<'a>(
        &'a self,
        settings: &'a Settings,
        setup: Setup,
        has_keyboard: bool,
    ) -> Front<'a> {
        let is_piped = !has_keyboard || !io::stdout().is_terminal();
        // The setting leaves scripts as they are.
        let is_by_ear = self.screen_reader || (settings.is_by_ear && !self.plain && !is_piped);
        let is_plain = self.plain || is_piped || is_by_ear || environment::is_dumb();
        // A network game is saved even in a pipe: resuming it is how a link is mended.
        let is_online = matches!(setup.opponent, Opponent::Host | Opponent::Join | Opponent::Watch);
        let autosave =
            if self.no_save || (is_piped && !is_online) { Autosave::Off } else { Autosave::On };
        let mut app = App::new(setup, autosave, fastrand::u64(..), Instant::now());
        app.is_ascii = self.ascii || settings.is_ascii || !locale::is_utf8();
        app.language = if is_piped {
            self.language.for_script(self.ascii)
        } else {
            self.language.for_person(settings, self.ascii)
        };
        let book = paths::data_dir().ok().map(|folder| folder.join(Book::FILE));
        app.context.has_book = book.is_some();
        let means =
            Means { equipment: settings.equipment.clone(), book, adds_to_book: !self.no_save };
        app.coaching.tells_all = is_plain;
        if !is_plain {
            app.pace = Pace::WATCHABLE;
            app.suggestion = settings.suggestion();
            app.preferences = settings.preferences();
            app.theme = self.theme.unwrap_or(settings.theme);
            app.stones = settings.stones;
        }
        Front {
            args: self,
            settings,
            app,
            is_plain,
            is_by_ear,
            engine: None,
            means,
            mentions_unfinished: false,
        }
    }
}

/// With a file on standard input, the keys come from the terminal itself.
pub(super) fn has_keyboard(is_file_piped_in: bool) -> bool {
    let console = if cfg!(windows) { "CONIN$" } else { "/dev/tty" };
    io::stdin().is_terminal() || (is_file_piped_in && File::open(console).is_ok())
}

impl Front<'_> {
    pub fn words(&self) -> Words {
        Words::new(self.app.language)
    }

    fn charset(&self) -> Charset {
        if self.app.is_ascii {
            Charset::Ascii
        } else if locale::is_east_asian() {
            Charset::Wide
        } else {
            Charset::Unicode
        }
    }

    fn graphics(&self) -> Graphics {
        match self.args.graphics {
            _ if self.args.ascii => Graphics::Text,
            Some(chosen) if chosen != Graphics::Auto => chosen,
            _ if self.settings.is_ascii => Graphics::Text,
            auto => environment::graphics(auto.unwrap_or(self.settings.graphics)),
        }
    }

    pub fn run(self) -> Result<()> {
        let (charset, graphics) = (self.charset(), self.graphics());
        if let Some(relay) = self.app.awaited_relay() {
            super::note(&say!(self.words(), "online-connecting", relay));
        }
        let mut runtime = Runtime::new(self.app, self.engine);
        runtime.keeps_progress = !self.args.no_save;
        runtime.equip(self.means);
        runtime.begin()?;
        let played = if self.is_plain {
            let drawn = if charset == Charset::Unicode { Voice::Discs } else { Voice::Letters };
            plain::run(&mut runtime, if self.is_by_ear { Voice::ByEar } else { drawn })
        } else {
            let theme = Theme::new(runtime.app.theme, environment::colour_depth());
            let view = View::new(theme, charset, self.settings.keymap.clone());
            let mentions_unfinished = self.mentions_unfinished;
            screen::run(&mut runtime, screen::Options { view, graphics, mentions_unfinished })
        };
        runtime.finish();
        played
    }
}
