//! Going from one screen or game to another.

use std::any::Any;
use std::path::PathBuf;

use super::coaching::CoachCommand;
use super::form::Shortcut;
use super::looks::Looks;
use super::study::{Request, Studies};
use super::{
    App, Chapters, Command, Dialog, Drill, Effect, Form, Input, Menu, Notice, Opponent, Play,
    ProgressScreen, Question, SavedGames, Screen, Setup, Side, Start, TextField, Transition,
    commands, screen,
};
use crate::coach::Subject;
use crate::game::{Contest, Game, Stone, Terms};
use crate::store::{Player, SaveTo, SavedGame};

commands! {
    /// The commands of every screen, besides the entrances and the shortcuts.
    enum AppCommand { NewGame, Study, Settings, Themes, Languages, Menu, Rules, Help, Back, Quit }
}

commands! {
    /// They bring a screen to the front, from everywhere.
    enum Entrance { Studies, Games, Lesson, Puzzles, Progress }
}

/// The commands that work on every screen, with those that begin something first.
fn global_commands() -> Vec<Command> {
    let (beginnings, others) = AppCommand::ALL.split_at(2);
    [beginnings, Entrance::ALL, Shortcut::ALL, others].concat()
}

/// Whether the command brings another screen to the front.
fn leads_aside(command: Command) -> bool {
    command == Command::Study || Entrance::ALL.contains(&command)
}

/// For each screen, every command whose key can be pressed there.
pub(crate) fn commands_by_screen() -> Vec<Vec<Command>> {
    let with_shared = |own: Vec<_>| [&Command::MOTIONS[..], &own, &global_commands()].concat();
    screen::by_screen().into_iter().map(with_shared).collect()
}

impl App {
    /// The commands that work now from everywhere.
    pub fn global_commands(&self) -> Vec<Command> {
        let mut commands = global_commands();
        commands.retain(|&command| command != Command::Back || !self.screens.is_empty());
        commands.retain(|&command| !(self.play.is_online() && leads_aside(command)));
        commands
    }

    /// Every command that works now, the screen's own first.
    pub fn working_commands(&self) -> Vec<Command> {
        let mut commands = [self.front().commands(), self.global_commands()].concat();
        commands.retain(|&command| command != Command::Menu);
        commands
    }

    /// What the menu shows before anything is typed.
    pub fn listed_commands(&self) -> Vec<Command> {
        let mut commands = [self.front().listed(), self.global_commands()].concat();
        commands.retain(|command| ![Command::Menu, Command::Rules].contains(command));
        commands.retain(|command| !Shortcut::ALL.contains(command));
        commands
    }

    /// The commands that a key may mean now. Of two with the same key, the first wins.
    pub fn keyed_commands(&self) -> Vec<Command> {
        let of_window = [&[Command::Accept][..], &Command::MOTIONS, &[Command::Back]].concat();
        let of_window = if self.context.dialog.is_some() { &of_window[..] } else { &[] };
        [of_window, &self.keyed_on_screen()].concat()
    }

    /// The commands by which keys are named. The help and the menu tell of the screen behind them.
    pub fn named_commands(&self) -> Vec<Command> {
        match self.context.dialog {
            Some(Dialog::Help(_) | Dialog::Menu(_)) => self.keyed_on_screen(),
            _ => self.keyed_commands(),
        }
    }

    fn keyed_on_screen(&self) -> Vec<Command> {
        let (working, all) = (self.front().commands(), self.all_commands_in_front());
        [&working, &Command::MOTIONS[..], &all, &global_commands()].concat()
    }

    /// Begins a game, or the connection that will bring one.
    pub fn start(&mut self, Start { contest, setup }: Start) -> Result<(), Notice> {
        let seed = setup.seed.unwrap_or_else(|| self.rng.u64(..));
        if matches!(setup.opponent, Opponent::Host | Opponent::Join | Opponent::Watch) {
            self.connect(contest, &setup, seed)?;
        } else {
            let play = Play::new(contest, setup.players(seed), seed, self.context.now);
            self.replace_play(play, SaveTo::NewFile);
            self.play.open_account(setup.opponent, setup.seed.is_some(), &self.context);
        }
        self.setup = setup;
        Ok(())
    }

    /// Continues a saved game on this machine.
    pub fn resume(&mut self, path: PathBuf, saved: SavedGame) -> Result<(), Notice> {
        let (mut players, mut to) = (saved.players, SaveTo::File(path));
        for player in &mut players {
            match player {
                Player::Engine { name } => match &self.setup.engine {
                    Some(given) => name.clone_from(given),
                    None => return Err(Notice::NeedsEngine(name.clone())),
                },
                Player::Remote { name } => {
                    // The network game's own file stays as it is, for `host --resume`.
                    let name = Some(name.clone()).filter(|name| !name.is_empty());
                    (*player, to) = (Player::Person { name }, SaveTo::NewFile);
                    self.context.inform(Notice::CopyOfNetworkGame);
                }
                Player::Person { .. } | Player::Computer { .. } => {}
            }
        }
        self.setup.follow(&players);
        self.suggestion = super::Suggestion::default();
        let seed = saved.seed.unwrap_or_else(|| self.rng.u64(..));
        self.replace_play(Play::new(saved.contest, players, seed, self.context.now), to);
        self.play.reopen_account(&self.context);
        self.context.saving.is_due = false;
        Ok(())
    }

    pub fn open(&mut self, screen: impl Screen) {
        self.follow(Some(Transition::open(screen)));
    }

    pub(super) fn replace_play(&mut self, play: Play, to: SaveTo) {
        self.save_clocks();
        if self.play.remote.is_some() {
            self.context.emit(Effect::Disconnect);
        }
        self.play.stop_thinking(&mut self.context);
        self.context.begin_save(to);
        self.play = play;
        self.close_screens(|_| true);
    }

    /// Gives an input to the screen in front, unless it is a command that works everywhere.
    pub(super) fn screen_input(&mut self, input: &Input) {
        match *input {
            Input::Restart if self.play.remote.is_some() => {
                self.close_screens(|_| true);
                self.give_to_front(&Input::Command(Command::Rematch));
            }
            Input::Restart => {
                let start =
                    Start { contest: self.play.contest.rematch(), setup: self.setup.clone() };
                self.start(start).unwrap_or_else(|reason| self.context.show_error(reason));
            }
            Input::Study(Request::Reopen(study)) if !self.play.is_online() => self.reopen(study),
            Input::Command(command) if let Some(own) = CoachCommand::of(command) => {
                self.coach_command(own);
            }
            Input::Command(command) if global_commands().contains(&command) => {
                self.global_command(command);
            }
            _ => self.give_to_front(input),
        }
    }

    fn give_to_front(&mut self, input: &Input) {
        let (front, context) = self.front_mut();
        let transition = front.input(input, context);
        self.follow(transition);
    }

    fn global_command(&mut self, command: Command) {
        let Some(own) = AppCommand::of(command) else { return self.ask_to_leave(command) };
        self.context.dialog = Some(match own {
            AppCommand::Help | AppCommand::Rules => Dialog::Help(0),
            AppCommand::Settings => self.preference_list(),
            AppCommand::Themes => Dialog::Themes(Looks::of(self)),
            AppCommand::Languages if self.is_ascii => {
                return self.context.show_error(Notice::OnlyEnglish);
            }
            AppCommand::Languages => Dialog::Languages(Looks::of(self)),
            AppCommand::Menu => Dialog::Menu(Menu { filter: TextField::new("", 40), selected: 0 }),
            // Some screens have their own idea of what is to be studied.
            AppCommand::Study if self.all_commands_in_front().contains(&command) => {
                return self.give_to_front(&Input::Command(command));
            }
            AppCommand::Back if let Some(back) = self.front().back() => {
                return self.follow(Some(back));
            }
            AppCommand::NewGame | AppCommand::Study | AppCommand::Back | AppCommand::Quit => {
                return self.ask_to_leave(command);
            }
        });
    }

    fn ask_to_leave(&mut self, command: Command) {
        let (front, context) = self.front_mut();
        if front.may_leave(command, context) {
            self.leave_by(command);
        }
    }

    /// Carries out a command that the screen in front has let pass.
    pub(super) fn leave_by(&mut self, command: Command) {
        let transition = match command {
            Command::Quit if !self.may_close_studies(command) => return,
            // On an AZERTY keyboard Q lies where A should, so it is pressed by mistake.
            Command::Quit if self.play.is_under_way() && !self.play.is_watching() => {
                return self.context.put(Question::Quit);
            }
            Command::Quit => return self.quit(),
            Command::Back => Some(Transition::Close),
            Command::NewGame => return self.show_form(self.suggested_form()),
            _ if let Some(shortcut) = Shortcut::of(command) => {
                let mut form = self.suggested_form();
                form.take_shortcut(shortcut);
                return self.show_form(form);
            }
            _ if self.play.is_online() => return self.context.show_error(Notice::AfterNetworkGame),
            Command::Study => self.study_front(),
            _ => Entrance::of(command).and_then(|entrance| self.enter(entrance)),
        };
        self.follow(transition);
    }

    fn enter(&self, entrance: Entrance) -> Option<Transition> {
        let rules = self.rules_in_front();
        let (subject, context) = (Subject::of(rules), &self.context);
        Some(match entrance {
            Entrance::Studies => Transition::open(Studies::new(rules)),
            Entrance::Games => Transition::open(SavedGames::default()),
            Entrance::Lesson => Transition::open(Chapters::new(subject, &context.career)),
            Entrance::Puzzles => Transition::open(Drill::for_game(rules, context)?),
            Entrance::Progress => Transition::open(ProgressScreen::new(subject, context)),
        })
    }

    pub(super) fn follow(&mut self, transition: Option<Transition>) {
        let Some(transition) = transition else { return };
        let followed = match transition {
            Transition::Open(screen) if screen.study().is_some() => {
                return self.open_study(screen);
            }
            Transition::Reopen(study) => return self.reopen(study),
            Transition::Hand(next) => return self.hand_over(next),
            Transition::Advised => return self.follow_advice(),
            Transition::Take(step, subject) => self.take_step(step, subject),
            Transition::Leave(command) => return self.leave_by(command),
            Transition::Open(screen) => {
                let kind = |screen: &dyn Screen| (screen as &dyn Any).type_id();
                self.close_screens(|other| kind(other) == kind(&*screen));
                return self.follow(Some(Transition::Cover(screen)));
            }
            Transition::Cover(mut screen) => {
                self.save_clocks();
                screen.opened(&mut self.context);
                return self.screens.push(screen);
            }
            Transition::Close => {
                self.shelf.extend(self.screens.pop());
                let (front, context) = self.front_mut();
                return front.uncovered(context);
            }
            Transition::Start(start) => self.start_chosen(*start),
            Transition::Resume(path, saved) if self.would_lose_game() => {
                return self.context.put(Question::Continue(path, saved));
            }
            Transition::Resume(path, saved) => self.resume(path, *saved),
            Transition::PlayOn { game, is_retry } => self.play_on(*game, is_retry),
        };
        self.context.unless_error(followed);
    }

    pub(super) fn show_form(&mut self, form: Form) {
        self.context.dialog = Some(Dialog::Form(Box::new(form)));
    }

    /// The person takes the side to move.
    fn play_on(&mut self, game: Game, is_retry: bool) -> Result<(), Notice> {
        let stone = game.to_move().ok_or(Notice::GameIsOverHere)?;
        let side = if stone == Stone::Black { Side::Black } else { Side::White };
        let mut setup = Setup { side, ..self.setup.clone() };
        if is_retry || self.front().study().is_some_and(|study| !study.filing.is_replay) {
            setup.opponent = Opponent::Computer;
        }
        if is_retry && !self.would_lose_game() {
            return self.start(Start { contest: Contest::from_game(&game, None), setup });
        }
        self.show_form(Form::new(Terms::casual(game.rules()).into(), setup, Some(game)));
        Ok(())
    }
}
