//! What can be asked of the game being played.

use std::time::Instant;

use super::{Machine, Play};
use crate::app::{
    Command, Context, Input, Notice, Question, Response, Screen, Study, Topic, Transition,
    commands, cursor, keypad,
};
use crate::game::{Outcome, Position, Reason, Required, Step, Stone};

commands! {
    /// In the menu's order.
    enum PlayCommand {
        TakeBlack, TakeWhite, Swap, KeepColour, AddTwo, OfferTen, Declare, Place, NextRound,
        TypeFifth, NextFifth, PreviousFifth, TypePoint, Pause, GoOn, CopyInvitation, InviteWatcher,
        Rematch, Stronger, Weaker, Undo, Redo, Hint, Threats, Analysis, Review, Numbers, Chat, Pass,
        OfferDraw, Resign, PlaceX, PlaceO, NextStep, StepBack, StepForward, FirstMove, LastMove,
    }
}

impl Play {
    fn offers(&self, command: Command) -> bool {
        let (is_on, plays) = (self.contest.turn().is_some(), !self.is_watching());
        let is_local = self.remote.is_none();
        let is_typed_otherwise =
            matches!(self.required(), Some(Required::Declare { .. } | Required::Select));
        match command {
            Command::TypePoint if is_typed_otherwise => false,
            Command::Pass => self.is_persons_turn() && self.contest.check(Step::Pass).is_ok(),
            Command::Place | Command::TypePoint if !is_local => self.is_persons_turn(),
            Command::Place | Command::TypePoint => is_on && !self.is_demo() && !self.is_halted(),
            Command::PlaceX | Command::PlaceO => {
                is_on && !self.is_demo() && keypad::is_tic_tac_toe(self.contest.rules())
            }
            Command::NextRound => self.next_round().is_some(),
            Command::Pause => is_on && self.is_demo() && !self.is_halted(),
            Command::GoOn => is_on && self.is_halted(),
            Command::CopyInvitation | Command::InviteWatcher => {
                self.remote.as_ref().is_some_and(|remote| remote.invitation.is_some())
            }
            Command::Rematch => !is_on && plays,
            Command::Stronger | Command::Weaker => self.other_level(command).is_some(),
            Command::Undo => self.can_undo(),
            Command::Redo => is_local && !self.contest.undone().is_empty(),
            Command::Hint => is_on && is_local,
            Command::Threats | Command::Analysis => !self.is_online(),
            Command::Review => !self.is_online() && self.contest.game().points().next().is_some(),
            Command::Numbers => true,
            Command::NextStep => self.is_idle() || (!is_on && self.account.is_some()),
            Command::Chat => !is_local && (plays || !is_on),
            Command::StepBack | Command::FirstMove => {
                !plays && !self.shown_game().plies().is_empty()
            }
            Command::StepForward | Command::LastMove => self.past.is_some(),
            Command::OfferDraw => is_on && plays && (!is_local || self.has_two_people()),
            Command::Resign => self.resigner().is_ok(),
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

    fn command(&mut self, command: Command, context: &mut Context) -> Response {
        use PlayCommand as Own;
        let Some(own) = Own::of(command) else { return Ok(None) };
        let is_over = self.contest.turn().is_none();
        match own {
            Own::Place => self.attempt(self.contest.step_at(self.cursor), context),
            Own::PlaceX => self.place_mark(Stone::Black, context),
            Own::PlaceO => self.place_mark(Stone::White, context),
            Own::Pass => self.attempt(Step::Pass, context),
            Own::TypePoint if is_over => return Err(Notice::GAME_OVER),
            Own::TypePoint => context.dialog = Some(Topic::Point.prompt()),
            Own::TakeBlack
            | Own::TakeWhite
            | Own::Swap
            | Own::KeepColour
            | Own::AddTwo
            | Own::OfferTen => self.choose(command, context),
            Own::Declare | Own::TypeFifth | Own::NextFifth | Own::PreviousFifth
                if !self.offers(command) => {}
            Own::Declare => context.dialog = Some(Topic::FifthCount.prompt()),
            Own::TypeFifth => context.dialog = Some(Topic::Fifth.prompt()),
            Own::NextFifth => self.go_to_fifth(1),
            Own::PreviousFifth => self.go_to_fifth(-1),
            Own::NextStep => return Ok(self.offers(command).then_some(Transition::Advised)),
            Own::StepBack => self.look_at(self.shown_game().plies().len().saturating_sub(1)),
            Own::StepForward => self.look_at(self.shown_game().plies().len() + 1),
            Own::FirstMove => self.look_at(0),
            Own::LastMove => self.past = None,
            Own::Numbers => self.shows_numbers = !self.shows_numbers,
            Own::Pause | Own::GoOn => {
                self.machine =
                    if self.is_halted() { Machine::Due(context.now) } else { Machine::Halted };
                self.stop_thinking(context);
            }
            Own::Resign => {
                self.resigner()?;
                context.put(Question::Resign);
            }
            Own::Review if self.is_online() => return Err(Notice::AfterNetworkGame),
            Own::Review if self.contest.game().points().next().is_none() => {
                return Err(Notice::NoMoveToReview);
            }
            Own::Review => {
                return Ok(Study::reviewing(&self.as_saved(), context).map(Transition::open));
            }
            Own::NextRound => {
                let Some(meant) = self.next_round() else { return Ok(None) };
                return self.command(meant, context);
            }
            Own::Stronger | Own::Weaker => {
                let level = self.other_level(command).ok_or(Notice::NoLevel)?;
                return Ok(Some(self.against(level, context)));
            }
            Own::Undo
            | Own::Redo
            | Own::Rematch
            | Own::OfferDraw
            | Own::Chat
            | Own::CopyInvitation
            | Own::InviteWatcher
                if let Some(remote) = &self.remote =>
            {
                remote.input(&Input::Command(command), is_over, context);
            }
            Own::Undo => self.undo(context),
            Own::Redo => self.redo(context),
            Own::Rematch if self.contest.outcome().is_some() => self.rematch(context),
            Own::Rematch => return Err(Notice::RematchComesLater),
            Own::OfferDraw if is_over => return Err(Notice::GAME_OVER),
            Own::OfferDraw if !self.has_two_people() => return Err(Notice::DrawNeedsTwo),
            Own::OfferDraw => context.put(Question::Draw),
            Own::Chat => return Err(Notice::OnlyOverNetwork),
            // A game at this keyboard has no invitation, and the coach takes its own commands.
            Own::CopyInvitation | Own::InviteWatcher | Own::Hint | Own::Threats | Own::Analysis => {
            }
        }
        Ok(None)
    }
}

impl Screen for Play {
    fn commands(&self) -> Vec<Command> {
        let mut commands: Vec<_> =
            PlayCommand::ALL.iter().copied().filter(|&it| self.offers(it)).collect();
        // Where there are marks, they take their keys from resigning and the offer of a draw.
        commands.sort_by_key(|it| [Command::Resign, Command::OfferDraw].contains(it));
        commands
    }

    fn all_commands() -> Vec<Command> {
        PlayCommand::ALL.into()
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Transition> {
        let rules = self.contest.rules();
        match *input {
            _ if let Some(point) = cursor::moved(self.cursor, rules, input) => self.cursor = point,
            _ if self.opening_input(input, context) => {}
            Input::PlaceAt(point) if self.next_round().is_some() => {
                if !self.is_late_click(point, context) {
                    return self.input(&Input::Command(Command::NextRound), context);
                }
            }
            Input::Answer(yes) if self.blunder.is_some() => self.answer_guide(yes, context),
            Input::Choose(choice) => self.attempt(Step::Choose(choice), context),
            Input::Command(command) => {
                let transition = self.command(command, context);
                return context.unless_error(transition)?;
            }
            _ if let Some(point) = cursor::target(&mut self.cursor, rules, input) => {
                self.attempt(self.contest.step_at(point), context);
            }
            Input::Confirmed(Question::Resign) => self.resign(context),
            Input::Confirmed(Question::Draw) if self.contest.turn().is_some() => {
                self.contest.conclude(Outcome::draw(Reason::Agreement));
                self.changed(Machine::Idle, context);
            }
            _ => self.remote.as_ref()?.input(input, self.contest.turn().is_none(), context),
        }
        None
    }

    fn position(&self) -> Option<&Position> {
        Some(self.shown_game().position())
    }

    fn why_no_hint(&self) -> Option<Notice> {
        if self.contest.outcome().is_some() {
            Some(Notice::GAME_OVER)
        } else if !self.is_persons_turn() && !self.is_halted() {
            Some(Notice::NotYourTurn)
        } else {
            (!self.persons_turn()?.is_ordinary()).then_some(Notice::HintsAfterOpening)
        }
    }

    fn wake_at(&self) -> Option<Instant> {
        self.next_tick()
    }
}
