//! What can be asked of the game being played.

use std::time::Instant;

use super::{Machine, Play};
use crate::app::{
    Command, Context, Dialog, Effect, Input, Notice, Question, Replay, Screen, Topic, Transition,
    cursor, keypad,
};
use crate::game::{Outcome, Position, Reason, Required, Step, Stone};

impl Command {
    pub const REMATCH: Self = Command::new("command-rematch").own_key("rematch", "m");
    pub const NEXT_ROUND: Self = Command::new("command-next-round").key_of(Self::PLACE);
    pub const PLACE_X: Self = Command::new("command-place-x").key("place_x", "x");
    pub const PLACE_O: Self = Command::new("command-place-o").key("place_o", "o");
    pub const RESIGN: Self = Command::new("command-resign").own_key("resign", "x");
    pub const OFFER_DRAW: Self = Command::new("command-offer-draw").own_key("offer_draw", "o");
    pub const CHAT: Self = Command::new("command-chat").own_key("chat", "c");
    pub const PAUSE: Self = Command::new("command-pause").key_of(Self::PLACE);
    pub const GO_ON: Self = Command::new("command-go-on").key_of(Self::PLACE);
    pub const STRONGER: Self = Command::new("command-stronger").key_of(Self::NEXT_VARIATION);
    pub const WEAKER: Self = Command::new("command-weaker").key_of(Self::PREVIOUS_VARIATION);
    pub const COPY_INVITATION: Self =
        Command::new("command-copy-invitation").key("copy_invitation", "F9");
    pub const INVITE_WATCHER: Self = Command::new("command-invite-watcher");
    pub const PASS: Self = Command::new("command-pass");
}

const ALL: &[Command] = &[
    Command::TAKE_BLACK,
    Command::TAKE_WHITE,
    Command::SWAP,
    Command::KEEP_COLOUR,
    Command::ADD_TWO,
    Command::OFFER_TEN,
    Command::DECLARE,
    Command::PLACE,
    Command::NEXT_ROUND,
    Command::TYPE_FIFTH,
    Command::NEXT_FIFTH,
    Command::PREVIOUS_FIFTH,
    Command::TYPE_POINT,
    Command::PAUSE,
    Command::GO_ON,
    Command::COPY_INVITATION,
    Command::INVITE_WATCHER,
    Command::REMATCH,
    Command::STRONGER,
    Command::WEAKER,
    Command::UNDO,
    Command::REDO,
    Command::HINT,
    Command::THREATS,
    Command::ANALYSIS,
    Command::REVIEW,
    Command::NUMBERS,
    Command::CHAT,
    Command::PASS,
    Command::OFFER_DRAW,
    Command::RESIGN,
    Command::PLACE_X,
    Command::PLACE_O,
];

impl Play {
    fn offers(&self, command: Command) -> bool {
        let (is_on, plays) = (self.contest.turn().is_some(), !self.is_watching());
        let is_local = self.remote.is_none();
        match command {
            Command::TYPE_POINT
                if matches!(self.required(), Some(Required::Declare { .. } | Required::Select)) =>
            {
                false
            }
            Command::PASS => self.is_persons_turn() && self.contest.check(Step::Pass).is_ok(),
            Command::PLACE | Command::TYPE_POINT if !is_local => self.is_persons_turn(),
            Command::PLACE | Command::TYPE_POINT => is_on && !self.is_demo() && !self.is_halted(),
            Command::PLACE_X | Command::PLACE_O => {
                is_on && !self.is_demo() && keypad::is_tic_tac_toe(self.contest.rules())
            }
            Command::NEXT_ROUND => self.next_round().is_some(),
            Command::PAUSE => is_on && self.is_demo() && !self.is_halted(),
            Command::GO_ON => is_on && self.is_halted(),
            Command::COPY_INVITATION | Command::INVITE_WATCHER => {
                self.remote.as_ref().is_some_and(|remote| remote.invitation.is_some())
            }
            Command::REMATCH => !is_on && plays,
            Command::STRONGER | Command::WEAKER => self.other_level(command).is_some(),
            Command::UNDO => self.can_undo(),
            Command::REDO => is_local && !self.contest.undone().is_empty(),
            Command::HINT => is_on && is_local,
            Command::THREATS | Command::ANALYSIS => !self.is_online(),
            Command::REVIEW => !self.is_online() && self.contest.game().points().next().is_some(),
            Command::NUMBERS => true,
            Command::CHAT => !is_local && plays,
            Command::OFFER_DRAW => is_on && plays && (!is_local || self.has_two_people()),
            Command::RESIGN => self.resigner().is_ok(),
            _ => self.opening_commands().contains(&command),
        }
    }

    /// Tic-tac-toe's `X` and `O`.
    fn place_mark(&mut self, mark: Stone, context: &mut Context) {
        match self.contest.position().to_move() {
            Some(due) if due != mark => context.show_error(Notice::TurnOf(due)),
            _ => self.attempt(self.contest.step_at(self.cursor), context),
        }
    }

    fn command(
        &mut self,
        command: Command,
        context: &mut Context,
    ) -> Result<Option<Transition>, Notice> {
        match (command, &self.remote) {
            (Command::NEXT_ROUND, _) if let Some(meant) = self.next_round() => {
                return self.command(meant, context);
            }
            (Command::PLACE_X, _) => self.place_mark(Stone::Black, context),
            (Command::PLACE_O, _) => self.place_mark(Stone::White, context),
            (Command::TYPE_POINT, _) if self.contest.turn().is_none() => {
                return Err(Notice::GAME_OVER);
            }
            (Command::TYPE_POINT, _) => context.dialog = Some(Topic::Point.prompt()),
            (Command::NUMBERS, _) => self.shows_numbers = !self.shows_numbers,
            (Command::PAUSE | Command::GO_ON, _) => {
                self.machine =
                    if self.is_halted() { Machine::Due(context.now) } else { Machine::Halted };
                context.emit(Effect::StopThinking);
            }
            (Command::RESIGN, _) => {
                self.resigner()?;
                context.dialog = Some(Dialog::Question(Question::Resign));
            }
            (Command::REVIEW, _) if self.is_online() => return Err(Notice::AfterNetworkGame),
            (Command::REVIEW, _) if self.contest.game().moves().is_empty() => {
                return Err(Notice::NoMoveToReview);
            }
            (Command::REVIEW, _) => {
                return Ok(Replay::reviewing(&self.as_saved(), context).map(Transition::open));
            }
            (Command::STRONGER | Command::WEAKER, _) => {
                return Ok(Some(self.against(self.other_level(command).ok_or(Notice::NoLevel)?)));
            }
            (Command::PASS, _) => self.attempt(Step::Pass, context),
            (_, Some(remote)) => remote.input(&Input::Command(command), context),
            (Command::UNDO, _) => self.undo(context),
            (Command::REDO, _) => self.redo(context),
            (Command::REMATCH, _) if self.contest.outcome().is_some() => self.rematch(context),
            (Command::REMATCH, _) => return Err(Notice::RematchComesLater),
            (Command::OFFER_DRAW, _) if self.contest.turn().is_none() => {
                return Err(Notice::GAME_OVER);
            }
            (Command::OFFER_DRAW, _) if !self.has_two_people() => return Err(Notice::DrawNeedsTwo),
            (Command::OFFER_DRAW, _) => context.dialog = Some(Dialog::Question(Question::Draw)),
            (Command::CHAT, _) => return Err(Notice::OnlyOverNetwork),
            _ => {}
        }
        Ok(None)
    }
}

impl Screen for Play {
    fn commands(&self) -> Vec<Command> {
        let mut commands: Vec<_> = ALL.iter().copied().filter(|&it| self.offers(it)).collect();
        // Where there are marks, they take their keys from resigning and the offer of a draw.
        commands.sort_by_key(|it| [Command::RESIGN, Command::OFFER_DRAW].contains(it));
        commands
    }

    fn all_commands() -> &'static [Command] {
        ALL
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Transition> {
        let rules = self.contest.rules();
        match *input {
            _ if let Some(point) = cursor::moved(self.cursor, rules, input) => self.cursor = point,
            _ if self.opening_input(input, context) => {}
            Input::PlaceAt(point) if self.next_round().is_some() => {
                if !self.is_late_click(point, context) {
                    return self.input(&Input::Command(Command::NEXT_ROUND), context);
                }
            }
            Input::Choose(choice) => self.attempt(Step::Choose(choice), context),
            _ if let Some(point) = cursor::target(&mut self.cursor, rules, input) => {
                self.attempt(self.contest.step_at(point), context);
            }
            Input::Command(command) => {
                let transition = self.command(command, context);
                return context.unless_error(transition)?;
            }
            Input::Confirmed(Question::Resign) => self.resign(context),
            Input::Confirmed(Question::Draw) if self.contest.turn().is_some() => {
                self.contest.conclude(Outcome::draw(Reason::Agreement));
                self.changed(Machine::Idle, context);
            }
            _ => self.remote.iter().for_each(|remote| remote.input(input, context)),
        }
        None
    }

    fn position(&self) -> Option<&Position> {
        Some(self.contest.position())
    }

    fn why_no_hint(&self) -> Option<Notice> {
        if self.contest.outcome().is_some() {
            Some(Notice::GAME_OVER)
        } else if !self.is_persons_turn() && !self.is_halted() {
            Some(Notice::NotYourTurn)
        } else {
            self.persons_turn()
                .filter(|turn| !turn.is_ordinary())
                .map(|_| Notice::HintsAfterOpening)
        }
    }

    fn wake_at(&self) -> Option<Instant> {
        self.next_tick()
    }
}
