//! Putting any position on the board: by hand, or by moving the whole study.

use super::activity::Activity;
use super::commands::works_everywhere;
use super::{Ask, Change, Handover, Request, Study, StudyNotice};
use crate::app::{Command, Context, Input, Notice, Response, Topic, Transition, commands, cursor};
use crate::game::{Point, Position, Stone};
use crate::record::{Edit, Transform};

commands! {
    /// In the menu's order.
    enum SetUpCommand {
        Place, RemoveStone, TypePoint, BlackStones, WhiteStones, OtherToMove, Rotate, Mirror, Shift,
        Clear, Paste, Copy, UndoEdit, RedoEdit, SetUp,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Stones(Stone),
    /// The cursor's keys move the stones.
    Shift,
}

impl Tool {
    /// The command that takes it.
    pub fn command(self) -> Command {
        match self {
            Self::Stones(Stone::Black) => Command::BlackStones,
            Self::Stones(Stone::White) => Command::WhiteStones,
            Self::Shift => Command::Shift,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct SetUp {
    pub tool: Tool,
    /// Until the person chooses the side to move, the counts of the stones do.
    has_chosen_side: bool,
}

impl Activity for SetUp {
    const COMMANDS: &[Command] = SetUpCommand::ALL;

    fn commands(&self, study: &Study) -> Vec<Command> {
        Self::COMMANDS.iter().copied().filter(|&command| study.offers(command)).collect()
    }

    fn input(&mut self, study: &mut Study, input: &Input, context: &mut Context) -> Response {
        let rules = study.record.rules();
        match *input {
            Input::Digit(digit @ 1..) => {
                return self.command(Self::CHOICES[usize::from(digit) - 1], study, context);
            }
            Input::Command(command)
                if self.tool == Tool::Shift
                    && let Some(shift) = shift(command) =>
            {
                study.transform(shift, context)?;
            }
            _ if let Some(point) = cursor::moved(study.cursor, rules, input) => {
                study.cursor = point;
            }
            _ if works_everywhere(input) => return study.carry_out(input, context),
            Input::Command(command) => return self.command(command, study, context),
            Input::Edit(_) => return self.command(Command::RemoveStone, study, context),
            Input::Text(ref text) | Input::Study(Request::Typed(Ask::Moves, ref text)) => {
                study.paste(text, context)?;
                return Ok(Some(Transition::Hand(Handover::Board)));
            }
            _ if let Tool::Stones(stone) = self.tool
                && let Some(point) = cursor::target(&mut study.cursor, rules, input) =>
            {
                self.toggle(point, stone, study, context)?;
            }
            _ => {}
        }
        Ok(None)
    }
}

fn shift(motion: Command) -> Option<Transform> {
    Some(Transform::Shift(match motion {
        Command::Up => (1, 0),
        Command::Down => (-1, 0),
        Command::Left => (0, -1),
        Command::Right => (0, 1),
        _ => return None,
    }))
}

impl SetUp {
    /// The digits from 1 give these.
    pub const CHOICES: [Command; 9] = [
        Command::BlackStones,
        Command::WhiteStones,
        Command::OtherToMove,
        Command::Rotate,
        Command::Mirror,
        Command::Shift,
        Command::Clear,
        Command::Paste,
        Command::Copy,
    ];

    pub(super) fn open(tool: Tool) -> Transition {
        Transition::Hand(Handover::SetUp(Self { tool, has_chosen_side: false }))
    }

    fn command(&mut self, command: Command, study: &mut Study, context: &mut Context) -> Response {
        use SetUpCommand as Own;
        let Some(own) = Own::of(command) else { return Ok(None) };
        let (position, cursor) = (study.game.position(), study.cursor);
        match own {
            Own::Place if let Tool::Stones(stone) = self.tool => {
                self.toggle(cursor, stone, study, context)?;
            }
            Own::Place | Own::SetUp => return Ok(Some(Transition::Hand(Handover::Board))),
            Own::RemoveStone => {
                if let Some(stone) = position.stone_at(cursor) {
                    self.toggle(cursor, stone, study, context)?;
                }
            }
            Own::TypePoint => context.dialog = Some(Topic::Point.prompt()),
            Own::BlackStones => self.tool = Tool::Stones(Stone::Black),
            Own::WhiteStones => self.tool = Tool::Stones(Stone::White),
            Own::Shift => self.tool = Tool::Shift,
            Own::OtherToMove => {
                self.has_chosen_side = true;
                study.arrange(position.stones().collect(), position.next().opponent(), context)?;
            }
            Own::Clear => study.arrange(Vec::new(), Stone::Black, context)?,
            Own::Rotate | Own::Mirror | Own::Paste | Own::Copy | Own::UndoEdit | Own::RedoEdit => {
                return study.carry_out(&Input::Command(command), context);
            }
        }
        Ok(None)
    }

    /// Puts the stone on a point, or takes it away if it is there.
    fn toggle(
        self,
        point: Point,
        stone: Stone,
        study: &mut Study,
        context: &mut Context,
    ) -> Result<(), Notice> {
        let position = study.game.position();
        let mut stones: Vec<_> = position.stones().filter(|&(at, _)| at != point).collect();
        if position.stone_at(point) != Some(stone) {
            stones.push((point, stone));
        }
        let black = stones.iter().filter(|&&(_, stone)| stone == Stone::Black).count();
        let by_count = if black * 2 > stones.len() { Stone::White } else { Stone::Black };
        let next = if self.has_chosen_side { position.next() } else { by_count };
        study.arrange(stones, next, context)
    }
}

impl Study {
    fn arrange(
        &mut self,
        stones: Vec<(Point, Stone)>,
        next: Stone,
        context: &mut Context,
    ) -> Result<(), Notice> {
        let position =
            Position::from_stones(self.record.rules(), stones, next).map_err(Notice::Move)?;
        if position != *self.game.position() {
            self.change(Change::SetUp, context, |it, node| Ok(it.set_up(node, &position)?))?;
        }
        Ok(())
    }

    pub(super) fn transform(
        &mut self,
        transform: Transform,
        context: &mut Context,
    ) -> Result<(), Notice> {
        self.change(Change::Transform, context, |record, node| {
            if !record.fits(transform) {
                return Err(StudyNotice::OffTheBoard.into());
            }
            record.edit(Edit::Transform(transform));
            Ok(node)
        })?;
        self.cursor = transform.apply(self.cursor, self.record.rules()).unwrap_or(self.cursor);
        Ok(())
    }
}
