//! The new-game form.

use std::time::Duration;

use super::{
    App, Command, Dialog, Draft, Input, Opponent, Preset, Setup, Side, Start, dialog, words,
};
use crate::engine::Level;
use crate::game::{Contest, Game, Opening, Rule, Rules, Terms, TimeControl};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Mode,
    Size,
    Win,
    Rule,
    Opening,
    Clock,
    Opponent,
    Level,
    Side,
    Seed,
    Address,
    Code,
    Name,
}

impl Field {
    /// Whether letters are text here, not commands.
    pub fn is_text(self) -> bool {
        matches!(self, Self::Address | Self::Code | Self::Name)
    }
}

/// Minutes and increments.
const CLOCKS: [(u64, u64); 7] = [(1, 0), (1, 2), (3, 2), (5, 3), (10, 5), (15, 10), (30, 30)];

pub(crate) struct Form {
    pub selected: Field,
    pub setup: Setup,
    /// The game to play on from. It fixes the board.
    pub from: Option<Game>,
    draft: Draft,
    /// Whether a digit continues the number in the selected field.
    is_mid_number: bool,
}

impl Form {
    pub(super) fn new(terms: Terms, setup: Setup, from: Option<Game>) -> Self {
        let mut form = Self {
            selected: if from.is_some() { Field::Opponent } else { Field::Mode },
            setup,
            from,
            draft: terms.into(),
            is_mid_number: false,
        };
        if !form.opponents().contains(&form.setup.opponent) {
            form.setup.opponent = Opponent::Person;
        }
        form
    }

    /// The rows that apply to the chosen opponent.
    pub fn fields(&self) -> Vec<Field> {
        use Field::{
            Address, Clock, Code, Level, Mode, Name, Opening, Rule, Seed, Side, Size, Win,
        };
        let board: &[Field] = match self.setup.opponent {
            Opponent::Join | Opponent::Watch => &[],
            _ if self.from.is_some() => &[Clock],
            _ => &[Mode, Size, Win, Rule, Opening, Clock],
        };
        let players: &[Field] = match self.setup.opponent {
            Opponent::Person => &[],
            Opponent::Computer => &[Level, Side, Seed],
            Opponent::Demo => &[Level, Seed],
            Opponent::Engine => &[Side],
            Opponent::Host => &[Side, Name, Address, Code],
            Opponent::Join | Opponent::Watch => &[Address, Code, Name],
        };
        [board, &[Field::Opponent], players].concat()
    }

    /// A row's label and value.
    pub fn row(&self, field: Field) -> (&'static str, String) {
        let (setup, draft) = (&self.setup, self.draft);
        let hosts = setup.opponent == Opponent::Host;
        match field {
            Field::Mode => ("Mode", draft.matching_preset().map_or("custom", |it| it.name).into()),
            Field::Size => ("Size", draft.size().to_string()),
            Field::Win => ("Win length", draft.win().to_string()),
            Field::Rule => ("Rule", draft.rule().to_string()),
            Field::Opening => ("Opening", draft.opening().to_string()),
            Field::Clock => ("Clock", draft.clock.map_or("none".into(), |clock| clock.to_string())),
            Field::Opponent => ("Opponent", self.opponent_name().into()),
            Field::Level => ("Level", setup.level.get().to_string()),
            Field::Side => ("Your side", setup.side.to_string()),
            Field::Seed => ("Seed", setup.seed.map_or("random".into(), |seed| seed.to_string())),
            Field::Address if hosts => ("Listen on", setup.address.clone().unwrap_or_default()),
            Field::Address => ("Host", setup.address.clone().unwrap_or_default()),
            Field::Code => ("Code", setup.code.clone().unwrap_or_default()),
            Field::Name => ("Your name", setup.name.clone().unwrap_or_default()),
        }
    }

    /// What the selected row means.
    pub fn explanation(&self) -> &'static str {
        let hosts = self.setup.opponent == Opponent::Host;
        match self.selected {
            Field::Mode => "Sets the size, win length and rule",
            Field::Size => "3 to 26",
            Field::Win => "Stones in a row that win, 3 to the size",
            Field::Rule => match self.draft.rule() {
                Rule::Freestyle => "The win length or more wins",
                Rule::Standard => "Only the exact win length wins",
                Rule::Renju => "Black may not make 3-3, 4-4 or six",
                Rule::Caro => "A five closed at both ends does not win",
                Rule::CaroExact => "As caro, and six does not win",
            },
            Field::Opening => match self.draft.opening() {
                Opening::Free => "Anywhere, which favours black",
                Opening::Pro => "Black: the centre, then 3 points from it",
                Opening::LongPro => "Black: the centre, then 4 points from it",
                Opening::Swap => "One places three, the other picks a colour",
                Opening::Swap2 => "As swap, or add two and hand the choice back",
            },
            Field::Clock => "Minutes, and seconds earned with each move",
            Field::Opponent => "Here, the computer, or over the network",
            Field::Level => "0 is a beginner, 10 is full strength",
            Field::Side => "Black moves first",
            Field::Seed => "Type a number to get the same game again",
            Field::Address if hosts => "ADDR:PORT, or empty for every address",
            Field::Address => "HOST or HOST:PORT, as the host shows it",
            Field::Code if hosts => "Empty for a random one",
            Field::Code => "As the host shows it",
            Field::Name => "The other side sees it",
        }
    }

    fn opponent_name(&self) -> &str {
        match self.setup.opponent {
            Opponent::Person => "person",
            Opponent::Computer => "computer",
            Opponent::Demo => "demo",
            Opponent::Engine => self.setup.engine.as_deref().unwrap_or_default(),
            Opponent::Host => "host a friend",
            Opponent::Join => "join a friend",
            Opponent::Watch => "watch a game",
        }
    }

    fn opponents(&self) -> Vec<Opponent> {
        let mut opponents = vec![Opponent::Person, Opponent::Computer, Opponent::Demo];
        opponents.extend(self.setup.engine.is_some().then_some(Opponent::Engine));
        if self.from.is_none() {
            opponents.extend([Opponent::Host, Opponent::Join, Opponent::Watch]);
        }
        opponents
    }

    fn clocks() -> Vec<Option<TimeControl>> {
        let presets = CLOCKS.map(|(minutes, seconds)| {
            let increment = Duration::from_secs(seconds);
            Some(TimeControl { base: Duration::from_mins(minutes), increment })
        });
        [&[None], &presets[..]].concat()
    }

    fn input(&mut self, input: &Input) {
        let fields = self.fields();
        let is_mid_number = std::mem::take(&mut self.is_mid_number);
        let row = |at: usize| fields.get(at).copied().unwrap_or(Field::Opponent);
        match *input {
            Input::Command(Command::Up) => self.selected = cycled(&fields, &self.selected, -1),
            Input::Command(Command::Down) => self.selected = cycled(&fields, &self.selected, 1),
            Input::Command(Command::Left) => self.adjust(-1),
            Input::Command(Command::Right) => self.adjust(1),
            Input::Command(Command::Digit(digit)) => self.type_digit(digit, is_mid_number),
            Input::Pick(at) => self.selected = row(at),
            Input::Adjust(at, by) => {
                self.selected = row(at);
                self.adjust(by);
            }
            Input::Erase if self.selected == Field::Seed => {
                self.setup.seed = self.setup.seed.filter(|&seed| seed > 9).map(|seed| seed / 10);
            }
            _ => self.edit_text(input),
        }
    }

    fn adjust(&mut self, by: isize) {
        let nudged = |n: usize, most| n.saturating_add_signed(by).min(most).max(Rules::MIN_SIZE);
        let draft = self.draft;
        match self.selected {
            Field::Mode => {
                let next = draft.matching_preset().map(|preset| cycled(&Preset::ALL, &preset, by));
                self.draft = draft.with_preset(next.unwrap_or(Preset::GOMOKU)).fixed();
            }
            Field::Size => {
                let size = nudged(draft.size(), Rules::MAX_SIZE);
                (self.draft.size, self.draft.win) = (Some(size), Some(draft.win().min(size)));
            }
            Field::Win => self.draft.win = Some(nudged(draft.win(), draft.size())),
            Field::Rule => self.draft.rule = Some(cycled(&Rule::ALL, &draft.rule(), by)),
            Field::Opening => {
                self.draft.opening = Some(cycled(&Opening::ALL, &draft.opening(), by));
            }
            Field::Clock => self.draft.clock = cycled(&Self::clocks(), &draft.clock, by),
            Field::Opponent => {
                let opponent = cycled(&self.opponents(), &self.setup.opponent, by);
                // An address to listen on is none to connect to.
                if opponent == Opponent::Host || self.setup.opponent == Opponent::Host {
                    (self.setup.address, self.setup.code) = (None, None);
                }
                self.setup.opponent = opponent;
            }
            Field::Level => {
                let level = Level::new(self.setup.level.get().saturating_add_signed(by as i8));
                self.setup.level = level.unwrap_or(self.setup.level);
            }
            Field::Side => self.setup.side = cycled(&Side::ALL, &self.setup.side, by),
            Field::Seed => {
                let seed = self.setup.seed;
                self.setup.seed =
                    seed.map_or((by > 0).then_some(1), |n| n.checked_add_signed(by as i64));
            }
            Field::Address | Field::Code | Field::Name => {}
        }
    }

    fn type_digit(&mut self, digit: u8, is_mid_number: bool) {
        let typed = |old: usize, most: usize| match old * 10 + usize::from(digit) {
            longer if is_mid_number && longer <= most => longer,
            _ => digit.into(),
        };
        match self.selected {
            Field::Size => self.draft.size = Some(typed(self.draft.size(), 99)),
            Field::Win => self.draft.win = Some(typed(self.draft.win(), 99)),
            Field::Level => {
                let level = typed(self.setup.level.get().into(), Level::MAX.get().into());
                self.setup.level = Level::new(level as u8).unwrap_or(self.setup.level);
            }
            Field::Seed => {
                let old = self.setup.seed.filter(|_| is_mid_number).unwrap_or(0);
                let longer = old.checked_mul(10).and_then(|n| n.checked_add(digit.into()));
                self.setup.seed = Some(longer.unwrap_or(old));
            }
            _ => {}
        }
        self.is_mid_number = true;
    }

    fn edit_text(&mut self, input: &Input) {
        let (value, limit) = match self.selected {
            Field::Address => (&mut self.setup.address, 260),
            Field::Code => (&mut self.setup.code, 64),
            Field::Name => (&mut self.setup.name, 24),
            _ => return,
        };
        let mut line = value.take().unwrap_or_default();
        dialog::edit(&mut line, input, limit);
        *value = Some(line).filter(|line| !line.is_empty());
    }

    fn start(&self) -> Result<Start, String> {
        let contest = match (&self.from, self.setup.opponent) {
            (Some(game), _) => Contest::from_game(game, self.draft.clock),
            (None, Opponent::Join | Opponent::Watch) => Contest::casual(Rules::GOMOKU),
            (None, _) => self.draft.contest().map_err(words::sentence)?,
        };
        Ok(Start { contest, setup: self.setup.clone() })
    }
}

/// The option `by` places after `current`, wrapping around.
fn cycled<T: Copy + PartialEq>(options: &[T], current: &T, by: isize) -> T {
    let at = options.iter().position(|option| option == current);
    options[at.map_or(0, |at| (at as isize + by).rem_euclid(options.len() as isize) as usize)]
}

impl App {
    pub(super) fn form_input(&mut self, mut form: Box<Form>, input: &Input) {
        match input {
            Input::Command(Command::Back | Command::Quit) => return self.cancel_connecting(),
            _ if self.is_connecting() => {}
            Input::Command(Command::Place) => {
                match form.start().and_then(|start| self.start(start)) {
                    // The form stays until the connection is made, so that a mistake can be mended.
                    Ok(()) if self.is_connecting() => {}
                    Ok(()) => return,
                    Err(reason) => self.context.refuse(reason),
                }
            }
            _ => form.input(input),
        }
        self.context.dialog = Some(Dialog::Form(form));
    }
}
