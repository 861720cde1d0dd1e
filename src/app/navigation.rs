//! Going from one screen or game to another.

use std::path::PathBuf;

use super::browser::Wish;
use super::{
    App, Command, Dialog, Drill, Effect, Form, Input, Opponent, Play, Question, Replay, Screen,
    Setup, Side, Start, own_sides,
};
use crate::game::{Contest, Game, Stone, Terms};
use crate::store::{Player, SaveTo, SavedGame};

impl App {
    /// Begins a game, or the connection that will bring one.
    pub fn start(&mut self, Start { contest, setup }: Start) -> Result<(), String> {
        let seed = setup.seed.unwrap_or_else(|| self.rng.u64(..));
        if matches!(setup.opponent, Opponent::Host | Opponent::Join | Opponent::Watch) {
            self.connect(contest, &setup, seed)?;
        } else {
            self.replace_play(contest, setup.players(seed), seed, SaveTo::NewFile);
        }
        self.setup = setup;
        Ok(())
    }

    /// Continues a saved game on this machine.
    pub fn resume(&mut self, path: PathBuf, saved: SavedGame) -> Result<(), String> {
        let (mut players, mut to) = (saved.players, SaveTo::File(path));
        for player in &mut players {
            match player {
                Player::Engine { name } => match &self.setup.engine {
                    Some(given) => name.clone_from(given),
                    None => {
                        return Err(format!(
                            "this game is against {name}: give --vs-engine again to resume it"
                        ));
                    }
                },
                Player::Remote { name } => {
                    // The network game's own file stays as it is, for `host --resume`.
                    (*player, to) = (
                        Player::Person { name: Some(name.clone()).filter(|name| !name.is_empty()) },
                        SaveTo::NewFile,
                    );
                    self.context
                        .inform("This is a copy of a network game, for two at this keyboard");
                }
                Player::Person { .. } | Player::Computer { .. } => {}
            }
        }
        self.setup.follow(&players);
        let seed = saved.seed.unwrap_or_else(|| self.rng.u64(..));
        self.replace_play(saved.contest, players, seed, to);
        self.context.saving.is_due = false;
        Ok(())
    }

    pub fn open(&mut self, screen: Screen) {
        if let Screen::Replay(replay) = &screen
            && !replay.record.notes().is_empty()
        {
            self.context.inform(super::words::sentence(replay.record.notes().join("; ")));
        }
        if let Screen::Drill(drill) = &screen
            && let Some(warning) = &drill.warning
        {
            self.context.refuse(warning);
        }
        self.save_clocks();
        self.screens.push(screen);
    }

    pub(super) fn replace_play(
        &mut self,
        contest: Contest,
        players: [Player; 2],
        seed: u64,
        to: SaveTo,
    ) {
        self.save_clocks();
        if self.play.remote.is_some() {
            self.context.ask(Effect::Disconnect);
        }
        self.context.ask(Effect::StopThinking);
        self.context.begin_save(to);
        self.play = Play::new(contest, players, seed, self.context.now);
        self.screens.clear();
    }

    /// Gives an input to the screen in front, unless it leads away from that screen.
    pub(super) fn screen_input(&mut self, input: &Input) {
        if let Input::Command(command) = *input
            && self.navigate(command)
        {
            return;
        }
        let context = &mut self.context;
        match self.screens.last_mut() {
            None => self.play.input(input, context),
            Some(Screen::Replay(replay)) => replay.input(input, context),
            Some(Screen::Drill(drill)) => drill.input(input, context),
            Some(Screen::Browser(browser)) => browser.input(input, context),
            Some(Screen::CollectionList(chooser)) => {
                if let Some(replay) = chooser.input(input, context) {
                    self.open(Screen::Replay(Box::new(replay)));
                }
            }
        }
    }

    fn navigate(&mut self, command: Command) -> bool {
        use Command::{Back, Games, Lesson, NewGame, PlayOn, Puzzles, Quit, Retry, Review};
        let leaves = matches!(command, Quit | Back | NewGame | Games | Puzzles | Lesson | Retry);
        if let Some(Screen::Replay(replay)) = self.screens.last_mut().filter(|_| leaves) {
            if replay.cancel_review(&mut self.context) && command == Back {
                return true;
            }
            if replay.is_edited {
                self.context.dialog = Some(Dialog::Question(Question::Discard(command)));
                return true;
            }
        }
        match (command, self.screens.last()) {
            (Command::Help, _) => self.context.dialog = Some(Dialog::Help(0)),
            (Command::Hint | Command::Threats | Command::Analysis, _) => {
                self.coach_command(command);
            }
            (Quit, _) if self.would_lose_game() => {
                self.context.dialog = Some(Dialog::Question(Question::Quit));
            }
            (Quit, _) => self.quit(),
            (Back, _) | (Games, Some(Screen::Browser(_))) => _ = self.screens.pop(),
            (NewGame, _) => {
                self.show_form(Form::new(self.play.contest.terms(), self.setup.clone(), None));
            }
            (Games | Review | Puzzles | Lesson, _) if self.play.is_online() => {
                self.context.refuse("that waits until this network game is over");
            }
            (Games, _) => {
                self.screens.retain(|screen| !matches!(screen, Screen::Browser(_)));
                self.open(Screen::Browser(Box::default()));
                self.context.ask(Effect::ListGames);
            }
            (Puzzles, _) => self.context.ask(Effect::LoadProgress),
            (Command::Place, Some(Screen::Drill(drill))) if drill.has_finished_lesson() => {
                self.context.ask(Effect::LoadProgress);
            }
            (Lesson, _) => self.open_drill(Drill::lessons()),
            (Review, None) if self.play.contest.game().moves().is_empty() => {
                self.context.refuse("there is no move to review");
            }
            (Review, None) => self.review(&self.play.as_saved()),
            (PlayOn | Retry, Some(Screen::Replay(replay))) => {
                self.play_on(&replay.game.clone(), command == Retry);
            }
            _ => return false,
        }
        true
    }

    fn show_form(&mut self, form: Form) {
        self.context.dialog = Some(Dialog::Form(Box::new(form)));
    }

    pub(super) fn open_drill(&mut self, drill: Drill) {
        self.screens.retain(|screen| !matches!(screen, Screen::Drill(_)));
        self.open(Screen::Drill(Box::new(drill)));
    }

    /// Plays on from a replay as the side to move: against the computer at once, or by the form.
    fn play_on(&mut self, game: &Game, is_retry: bool) {
        let Some(stone) = game.to_move() else {
            return self.context.refuse("the game is over here: step back first");
        };
        let side = if stone == Stone::Black { Side::Black } else { Side::White };
        let mut setup = Setup { side, ..self.setup.clone() };
        if is_retry {
            setup.opponent = Opponent::Computer;
        }
        if is_retry && !self.would_lose_game() {
            let start = Start { contest: Contest::from_game(game, None), setup };
            self.start(start).unwrap_or_else(|reason| self.context.refuse(reason));
        } else {
            self.show_form(Form::new(Terms::casual(game.rules()), setup, Some(game.clone())));
        }
    }

    pub(super) fn grant(&mut self, wish: Wish, path: PathBuf, saved: SavedGame) {
        if wish == Wish::Replay || saved.contest.outcome().is_some() {
            self.review(&saved);
        } else if self.would_lose_game() {
            self.context.dialog = Some(Dialog::Question(Question::Continue(path, Box::new(saved))));
        } else if let Err(reason) = self.resume(path, saved) {
            self.context.refuse(reason);
        }
    }

    fn review(&mut self, saved: &SavedGame) {
        match Replay::new(saved.to_record()) {
            Ok(mut replay) => {
                replay.own_sides = own_sides(saved);
                replay.input(&Input::Command(Command::LastMove), &mut self.context);
                replay.start_review(&mut self.context);
                self.open(Screen::Replay(Box::new(replay)));
            }
            Err(reason) => self.context.refuse(reason),
        }
    }
}
