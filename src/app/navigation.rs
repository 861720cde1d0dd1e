//! Going from one screen or game to another.

use std::path::PathBuf;

use super::browser::Wish;
use super::{
    App, Command, Dialog, Effect, Form, Input, Opponent, Play, Question, Replay, Screen, Side,
    Start,
};
use crate::game::{Contest, Stone, Terms};
use crate::store::{Player, SavedGame};

impl App {
    /// Begins a game, or the connection that will bring one.
    pub fn start(&mut self, Start { contest, setup }: Start) -> Result<(), String> {
        let seed = setup.seed.unwrap_or_else(|| self.dice.u64(..));
        if matches!(setup.opponent, Opponent::Host | Opponent::Join | Opponent::Watch) {
            self.connect(contest, &setup, seed)?;
        } else {
            self.replace_play(contest, setup.players(seed), seed, None);
        }
        self.setup = setup;
        Ok(())
    }

    /// Continues a saved game on this machine.
    pub fn resume(&mut self, path: PathBuf, saved: SavedGame) -> Result<(), String> {
        let (mut players, mut path) = (saved.players, Some(path));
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
                    (*player, path) = (
                        Player::Person { name: Some(name.clone()).filter(|name| !name.is_empty()) },
                        None,
                    );
                    self.context
                        .inform("This is a copy of a network game, for two at this keyboard");
                }
                Player::Person { .. } | Player::Computer { .. } => {}
            }
        }
        self.setup.follow(&players);
        let seed = saved.seed.unwrap_or_else(|| self.dice.u64(..));
        self.replace_play(saved.contest, players, seed, path);
        self.play.is_unsaved = false;
        Ok(())
    }

    pub fn open(&mut self, screen: Screen) {
        if let Screen::Replay(replay) = &screen
            && !replay.record.notes().is_empty()
        {
            self.context.inform(super::words::sentence(replay.record.notes().join("; ")));
        }
        self.save_clocks();
        self.screens.push(screen);
    }

    pub(super) fn replace_play(
        &mut self,
        contest: Contest,
        players: [Player; 2],
        seed: u64,
        file: Option<PathBuf>,
    ) {
        self.save_clocks();
        if self.play.remote.is_some() {
            self.context.ask(Effect::Disconnect);
        }
        self.context.ask(Effect::StopThinking);
        self.context.ask(Effect::BeginSave(file));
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
            Some(Screen::Browser(browser)) => browser.input(input, context),
            Some(Screen::Chooser(chooser)) => {
                if let Some(replay) = chooser.input(input, context) {
                    self.open(Screen::Replay(Box::new(replay)));
                }
            }
        }
    }

    fn navigate(&mut self, command: Command) -> bool {
        let is_online = self.play.remote.is_some() && self.play.contest.outcome().is_none();
        match (command, self.screens.last()) {
            (Command::Help, _) => self.context.dialog = Some(Dialog::Help(0)),
            (
                Command::Quit | Command::Back | Command::NewGame | Command::Games,
                Some(Screen::Replay(replay)),
            ) if replay.is_edited => {
                self.context.dialog = Some(Dialog::Question(Question::Discard(command)));
            }
            (Command::Quit, _) if self.would_lose_game() => {
                self.context.dialog = Some(Dialog::Question(Question::Quit));
            }
            (Command::Quit, _) => self.quit(),
            (Command::Back, _) | (Command::Games, Some(Screen::Browser(_))) => {
                drop(self.screens.pop())
            }
            (Command::NewGame, _) => {
                let form = Form::new(self.play.contest.terms(), self.setup.clone(), None);
                self.context.dialog = Some(Dialog::Form(Box::new(form)));
            }
            (Command::Games | Command::Replay, None) if is_online => {
                self.context.refuse("that waits until this network game is over");
            }
            (Command::Games, _) => {
                self.screens.retain(|screen| !matches!(screen, Screen::Browser(_)));
                self.open(Screen::Browser(Box::default()));
                self.context.ask(Effect::ListGames);
            }
            (Command::Replay, None) => self.replay(&self.play.as_saved()),
            (Command::PlayOn, Some(Screen::Replay(replay))) => match replay.game.to_move() {
                None => self.context.refuse("the game is over here: step back first"),
                Some(stone) => {
                    let mut setup = self.setup.clone();
                    setup.side = if stone == Stone::Black { Side::Black } else { Side::White };
                    let terms = Terms::casual(replay.game.rules());
                    let form = Form::new(terms, setup, Some(replay.game.clone()));
                    self.context.dialog = Some(Dialog::Form(Box::new(form)));
                }
            },
            _ => return false,
        }
        true
    }

    pub(super) fn grant(&mut self, wish: Wish, path: PathBuf, saved: SavedGame) {
        if wish == Wish::Replay || saved.contest.outcome().is_some() {
            self.replay(&saved);
        } else if let Err(reason) = self.resume(path, saved) {
            self.context.refuse(reason);
        }
    }

    fn replay(&mut self, saved: &SavedGame) {
        match Replay::new(saved.to_record()) {
            Ok(replay) => self.open(Screen::Replay(Box::new(replay))),
            Err(reason) => self.context.refuse(reason),
        }
    }
}
