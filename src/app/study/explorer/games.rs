//! The list of the games that have the position, with the filters.

use super::{Explorer, ExplorerNotice, Fetching, Purpose};
use crate::app::study::{Ask, Mode, Request, Study};
use crate::app::{Command, Context, DiskJob, Input, Notice, Transition, cursor, typed_path};
use crate::explorer::{Hit, Sources, Years};
use crate::record::{self, Edit, Record, Transform};

#[derive(Clone, Copy, Default)]
pub(crate) struct GameList {
    pub selected: usize,
    /// Whether it lists what could not be read instead.
    pub shows_broken: bool,
}

impl GameList {
    /// The digit after those of the settings.
    pub const BROKEN: u8 = Setting::ALL.len() as u8 + 1;

    pub fn len(self, explorer: &Explorer) -> usize {
        if self.shows_broken { explorer.broken_count() } else { explorer.hits().len() }
    }

    /// The selected game.
    pub fn hit(self, explorer: &Explorer) -> Option<&Hit> {
        explorer.hits().get(self.selected).filter(|_| !self.shows_broken)
    }
}

/// What can be typed to choose the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Player,
    Event,
    Black,
    White,
    Years,
    Rule,
    Path,
}

impl Setting {
    /// In the order of their digits, from 1.
    pub const ALL: [Self; 7] =
        [Self::Player, Self::Event, Self::Black, Self::White, Self::Years, Self::Rule, Self::Path];
}

impl Explorer {
    /// Empty where it is not set.
    pub fn setting(&self, setting: Setting) -> String {
        let filter = &self.filter;
        match setting {
            Setting::Player => filter.player.clone(),
            Setting::Event => filter.event.clone(),
            Setting::Black => filter.black.clone(),
            Setting::White => filter.white.clone(),
            Setting::Years => filter.years.as_ref().map(Years::to_string).unwrap_or_default(),
            Setting::Rule => filter.rule.clone(),
            Setting::Path => {
                let paths = self.database.iter().flat_map(|it| it.paths());
                paths.map(|path| path.to_string_lossy()).collect::<Vec<_>>().join(", ")
            }
        }
    }

    pub fn hits(&self) -> &[Hit] {
        self.report().map_or(&[], |report| &report.hits)
    }

    pub fn broken_count(&self) -> usize {
        self.database.as_ref().map_or(0, |it| it.broken.len())
    }

    fn set(&mut self, setting: Setting, text: &str, context: &mut Context) -> Result<(), Notice> {
        let filter = &mut self.filter;
        match setting {
            Setting::Player => filter.player = text.into(),
            Setting::Event => filter.event = text.into(),
            Setting::Black => filter.black = text.into(),
            Setting::White => filter.white = text.into(),
            Setting::Years if text.is_empty() => filter.years = None,
            Setting::Years => {
                filter.years = Some(Years::parse(text).ok_or(ExplorerNotice::BadYears)?);
            }
            Setting::Rule => filter.rule = text.into(),
            Setting::Path => {
                let mut sources = self.database.as_ref().map(|it| it.sources().clone());
                if text != self.setting(setting) || sources.as_ref().is_some_and(reads_keyboard) {
                    let paths = Vec::from_iter((!text.is_empty()).then(|| typed_path(text)));
                    sources = Some(Sources { paths, ..Sources::default() });
                }
                self.read(sources.unwrap_or_default(), context);
            }
        }
        self.select();
        Ok(())
    }
}

/// Standard input belongs to the screen by now.
fn reads_keyboard(sources: &Sources) -> bool {
    sources.paths.iter().any(|path| record::is_standard_stream(path))
}

impl Study {
    /// Says whether the input was one for the list.
    pub(in crate::app::study) fn games_input(
        &mut self,
        mut list: GameList,
        input: &Input,
        context: &mut Context,
    ) -> Result<bool, Notice> {
        let explorer = &mut self.explorer;
        match *input {
            _ if let Some(row) = cursor::scrolled(list.selected, list.len(explorer), input) => {
                list.selected = row;
            }
            _ if cursor::accepts(input) => {
                if let Some((&hit, database)) = list.hit(explorer).zip(explorer.database.clone()) {
                    let job = context.start(DiskJob::FetchGame(database, hit.game));
                    explorer.fetching = Some(Fetching { job, hit });
                }
            }
            Input::Digit(GameList::BROKEN) if explorer.broken_count() > 0 => {
                list = GameList { selected: 0, shows_broken: !list.shows_broken };
            }
            Input::Digit(digit @ 1..GameList::BROKEN) => {
                let setting = Setting::ALL[usize::from(digit) - 1];
                context.ask(Ask::Explorer(setting), &explorer.setting(setting));
            }
            Input::Study(Request::Typed(Ask::Explorer(setting), ref text)) => {
                explorer.set(setting, text, context)?;
                list = GameList::default();
            }
            Input::Digit(_)
            | Input::PointAt(_)
            | Input::Command(Command::Left | Command::Right) => {}
            Input::Command(Command::ListGames) | Input::PlaceAt(_) => return Ok(self.close_mode()),
            _ => return Ok(false),
        }
        self.mode = Mode::Games(list);
        Ok(true)
    }

    /// Lays a game in front of this board: at the position, and turned as the board has it.
    pub(super) fn open_game(
        &mut self,
        mut record: Record,
        hit: Hit,
        context: &mut Context,
    ) -> Option<Transition> {
        let database = self.explorer.database.clone();
        let database = database.filter(|_| matches!(self.mode, Mode::Games(_)))?;
        record.apply(Edit::Transform(Transform::Turn(hit.symmetry)));
        let mut game = context.unless_error(Study::replay(record).map_err(Notice::from))?;
        let number = game.variation.last_number().saturating_sub(hit.left.into());
        let at = game.variation.numbers.iter().rposition(|&own| own <= number);
        game.go(at.unwrap_or(0), context);
        game.cursor = self.cursor;
        game.explorer = Explorer {
            purpose: Purpose::ListedGame,
            filter: self.explorer.filter.clone(),
            database: Some(database),
            selection: self.explorer.selection.clone(),
            ..Explorer::default()
        };
        Some(Transition::Cover(Box::new(game)))
    }
}
