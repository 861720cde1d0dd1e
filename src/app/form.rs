//! The new-game form.

use std::time::Duration;

use clap::ValueEnum;

use super::{
    App, Command, Dialog, Draft, Effect, Input, NAME_LENGTH, Notice, Opponent, Preset, Setup, Side,
    Start, TextField, commands,
};
use crate::coach;
use crate::engine::Level;
use crate::game::{Contest, Game, Opening, Rule, Rules, Seat, Terms, TimeControl};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Field {
    #[default]
    Mode,
    /// Folds and unfolds the rows that few people change.
    More,
    Size,
    Win,
    Rule,
    Opening,
    Clock,
    Opponent,
    Level,
    Side,
    Seed,
    /// Whether a host can be reached from its own network, or from anywhere.
    Reach,
    Relay,
    Address,
    Code,
    Name,
    /// The name of one of two people at this keyboard.
    Player(Seat),
}

/// What the form offers in place of the game that the program happened to open on.
#[derive(Clone, Debug, Default)]
pub(crate) struct Suggestion {
    pub board: Option<Draft>,
    /// Its opponent, level and side count.
    pub players: Option<Setup>,
    /// Whether nobody has chosen an opponent or a level yet, now or in an earlier run.
    pub is_newcomer: bool,
}

const NEWCOMERS_LEVEL: u8 = 2;

commands! {
    /// They open the form with their choice made, and are found by typing in the menu.
    pub(super) enum Shortcut {
        PlayComputer, PlayHere, PlayGomoku, PlayTicTacToe, PlayRenju, Host, Join,
    }
}

/// Minutes and increments.
const CLOCKS: [(u64, u64); 7] = [(1, 0), (1, 2), (3, 2), (5, 3), (10, 5), (15, 10), (30, 30)];

#[derive(Default)]
pub(crate) struct Form {
    pub selected: Field,
    pub setup: Setup,
    /// The game to play on from. It fixes the board.
    pub from: Option<Game>,
    pub draft: Draft,
    pub is_unfolded: bool,
    /// The selected row, if it is typed into.
    pub typing: Option<TextField>,
    /// Whether a digit continues the number in the selected field.
    is_mid_number: bool,
}

impl Form {
    pub(super) fn new(draft: Draft, setup: Setup, from: Option<Game>) -> Self {
        let selected = if from.is_some() { Field::Opponent } else { Field::Mode };
        let mut form = Self { selected, setup, from, draft, ..Self::default() };
        if !form.opponents().contains(&form.setup.opponent) {
            form.setup.opponent = Opponent::Person;
        }
        form
    }

    /// The rows that apply to the chosen opponent.
    pub fn fields(&self) -> Vec<Field> {
        use Field::{
            Address, Clock, Code, Level, Mode, More, Name, Opening, Reach, Relay, Rule, Seed, Side,
            Size, Win,
        };
        let (players, rare): (&[_], &[_]) = match self.setup.opponent {
            Opponent::Person => (&Seat::BOTH.map(Field::Player), &[]),
            Opponent::Computer | Opponent::Guided => (&[Level, Side], &[Seed]),
            Opponent::Demo => (&[Level], &[Seed]),
            Opponent::Adaptive | Opponent::Engine => (&[Side], &[]),
            Opponent::Host if self.setup.is_online => (&[Reach, Side, Name], &[Relay]),
            Opponent::Host => (&[Reach, Side, Name], &[Address, Code]),
            Opponent::Join | Opponent::Watch if self.setup.uses_relay() => {
                return vec![Field::Opponent, Address, Relay, Name];
            }
            Opponent::Join | Opponent::Watch => return vec![Field::Opponent, Address, Code, Name],
        };
        let (mode, board): (&[_], &[_]) = match self.from {
            Some(_) if self.openings().len() > 1 => (&[Opening], &[Clock]),
            Some(_) => (&[], &[Clock]),
            None => (&[Mode], &[Size, Win, Rule, Opening, Clock]),
        };
        let folded = if self.is_unfolded { [board, rare].concat() } else { Vec::new() };
        [mode, &[Field::Opponent], players, &[More], &folded].concat()
    }

    /// What a row that is typed into holds, and how many characters it takes.
    fn text_mut(&mut self, field: Field) -> Option<(&mut Option<String>, usize)> {
        match field {
            Field::Address => Some((&mut self.setup.address, 260)),
            Field::Relay => Some((&mut self.setup.relay, 300)),
            Field::Code => Some((&mut self.setup.code, 64)),
            Field::Name => Some((&mut self.setup.name, NAME_LENGTH)),
            Field::Player(seat) => Some((&mut self.setup.names[seat.index()], NAME_LENGTH)),
            _ => None,
        }
    }

    fn select(&mut self, field: Field) {
        self.selected = field;
        let typed = self.text_mut(field);
        self.typing =
            typed.map(|(text, limit)| TextField::new(text.as_deref().unwrap_or(""), limit));
    }

    fn opponents(&self) -> Vec<Opponent> {
        let mut opponents = Opponent::value_variants().to_vec();
        opponents.extend(self.setup.engine.is_some().then_some(Opponent::Engine));
        if self.from.is_none() {
            opponents.extend([Opponent::Host, Opponent::Join, Opponent::Watch]);
        }
        opponents
    }

    /// A game that is played on can take up any opening that its moves have not yet left behind.
    fn openings(&self) -> Vec<Opening> {
        let is_due = |game: &Game, opening| {
            let contest =
                Contest::from_line(game, Terms { opening, ..Terms::casual(game.rules()) });
            contest.is_some_and(|contest| !contest.is_past_opening())
        };
        let is_open = |&opening: &Opening| {
            opening == Opening::Free || self.from.as_ref().is_none_or(|game| is_due(game, opening))
        };
        Opening::ALL.into_iter().filter(is_open).collect()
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
            Input::Command(Command::Up) => self.select(cycled(&fields, &self.selected, -1)),
            Input::Command(Command::Down) => self.select(cycled(&fields, &self.selected, 1)),
            Input::Command(Command::Left) => self.adjust(-1),
            Input::Command(Command::Right) => self.adjust(1),
            Input::Digit(digit) => self.type_digit(digit, is_mid_number),
            Input::Pick(at) if row(at) != Field::More => self.select(row(at)),
            Input::Pick(at) => self.input(&Input::Adjust(at, 1)),
            Input::Adjust(at, by) => {
                self.select(row(at));
                self.adjust(by);
            }
            Input::Edit(_) if self.selected == Field::Seed => {
                self.setup.seed = self.setup.seed.filter(|&seed| seed > 9).map(|seed| seed / 10);
            }
            _ => self.edit_text(input),
        }
        // Renju's openings do not go along to another board or rule.
        if self.draft.opening().is_renju() && self.draft.rules() != Ok(Rules::RENJU) {
            self.draft.opening = Some(Opening::Free);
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
            Field::More => self.is_unfolded = !self.is_unfolded,
            Field::Size => {
                let size = nudged(draft.size(), Rules::MAX_SIZE);
                (self.draft.size, self.draft.win) = (Some(size), Some(draft.win().min(size)));
            }
            Field::Win => self.draft.win = Some(nudged(draft.win(), draft.size())),
            Field::Rule => self.draft.rule = Some(cycled(&Rule::ALL, &draft.rule(), by)),
            Field::Opening => {
                self.draft = draft.with_opening(cycled(&self.openings(), &draft.opening(), by));
            }
            Field::Clock => self.draft.clock = cycled(&Self::clocks(), &draft.clock, by),
            Field::Opponent => {
                self.set_opponent(cycled(&self.opponents(), &self.setup.opponent, by));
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
            Field::Reach => self.setup.is_online = !self.setup.is_online,
            Field::Relay | Field::Address | Field::Code | Field::Name | Field::Player(_) => {}
        }
    }

    fn set_opponent(&mut self, opponent: Opponent) {
        // An address to listen on is none to connect to.
        if (opponent == Opponent::Host) != (self.setup.opponent == Opponent::Host) {
            (self.setup.address, self.setup.code) = (None, None);
        }
        self.setup.opponent = opponent;
    }

    /// Makes the shortcut's choice, and selects what is left to choose.
    pub(super) fn take_shortcut(&mut self, shortcut: Shortcut) {
        let mut play = |preset| {
            self.draft = self.draft.with_preset(preset).fixed();
            (self.setup.opponent, Field::Opponent)
        };
        let (opponent, field) = match shortcut {
            Shortcut::PlayGomoku => play(Preset::GOMOKU),
            Shortcut::PlayTicTacToe => play(Preset::TIC_TAC_TOE),
            Shortcut::PlayRenju => play(Preset::RENJU),
            Shortcut::PlayComputer => (Opponent::Computer, Field::Level),
            Shortcut::PlayHere => (Opponent::Person, Field::Player(Seat::First)),
            Shortcut::Host => (Opponent::Host, Field::Reach),
            Shortcut::Join => (Opponent::Join, Field::Address),
        };
        self.set_opponent(opponent);
        self.select(field);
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
        let Some(typing) = &mut self.typing else { return };
        typing.input(input);
        let typed = Some(typing.text().trim().to_owned()).filter(|text| !text.is_empty());
        if let Some((text, _)) = self.text_mut(self.selected) {
            *text = typed;
        }
    }

    fn start(&self) -> Result<Start, Notice> {
        let contest = match (&self.from, self.setup.opponent) {
            (Some(game), _) => {
                let (opening, clock) = (self.draft.opening(), self.draft.clock);
                Contest::from_line(game, Terms { rules: game.rules(), opening, clock })
                    .unwrap_or_else(|| Contest::from_game(game, clock))
            }
            (None, Opponent::Join | Opponent::Watch) => Contest::casual(Rules::GOMOKU),
            (None, _) => self.draft.contest().map_err(Notice::Draft)?,
        };
        Ok(Start { contest, setup: self.setup.clone() })
    }
}

/// The option `by` places after `current`, wrapping around.
pub(super) fn cycled<T: Copy + PartialEq>(options: &[T], current: &T, by: isize) -> T {
    let at = options.iter().position(|option| option == current);
    options[at.map_or(0, |at| (at as isize + by).rem_euclid(options.len() as isize) as usize)]
}

impl App {
    pub(super) fn suggested_form(&self) -> Form {
        let Suggestion { board, players, is_newcomer } = self.suggestion.clone();
        let mut setup = self.setup.clone();
        if let Some(Setup { opponent, level, side, .. }) = players {
            setup = Setup { opponent, level, side, ..setup };
        } else if is_newcomer {
            setup.level = Level::new(NEWCOMERS_LEVEL).unwrap_or(setup.level);
            // Two people who have begun to play each other want another such game.
            if self.play.contest.entries().is_empty() {
                let (context, subject) = (&self.context, self.play.subject());
                let needs_guide =
                    context.knows_player && coach::guided_level(&context.career, subject).is_some();
                setup.opponent = if needs_guide { Opponent::Guided } else { Opponent::Computer };
            }
        }
        Form::new(board.unwrap_or(self.play.contest.terms().into()), setup, None)
    }

    /// Starts a game that the form offers again, also in the next run.
    pub(super) fn start_chosen(&mut self, start: Start) -> Result<(), Notice> {
        let terms = start.contest.terms();
        self.start(start)?;
        self.suggestion = Suggestion::default();
        if Opponent::value_variants().contains(&self.setup.opponent) {
            self.context.emit(Effect::KeepChoice(terms, Box::new(self.setup.clone())));
        }
        Ok(())
    }

    pub(super) fn form_input(&mut self, mut form: Box<Form>, input: &Input) {
        match input {
            Input::Command(Command::Back | Command::Quit) => return self.cancel_connecting(),
            _ if self.is_connecting() => {}
            Input::Command(Command::Accept) if form.selected == Field::More => form.adjust(1),
            Input::Command(Command::Accept) => {
                let begin = if form.from.is_some() { Self::start } else { Self::start_chosen };
                match form.start().and_then(|start| begin(self, start)) {
                    // The form stays until the connection is made, so that a mistake can be mended.
                    Ok(()) if self.is_connecting() => {}
                    Ok(()) => return,
                    Err(reason) => self.context.show_error(reason),
                }
            }
            _ => form.input(input),
        }
        self.context.dialog = Some(Dialog::Form(form));
    }
}
