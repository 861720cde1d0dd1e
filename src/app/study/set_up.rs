//! Putting any position on the board: by hand, or by moving the whole study.

use super::{Ask, Change, Mode, Request, SET_UP_CHOICES, Study, StudyNotice};
use crate::app::{Command, Context, Input, Notice, Topic, cursor};
use crate::game::{Point, Position, Stone};
use crate::record::{Edit, Format, Record, Transform};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Stones(Stone),
    /// The cursor's keys move the stones.
    Shift,
}

#[derive(Clone, Copy)]
pub(crate) struct SetUp {
    pub tool: Tool,
    /// Until the person chooses the side to move, the counts of the stones do.
    has_chosen_side: bool,
}

impl Study {
    pub(super) fn copy_moves(&self, context: &mut Context) -> Result<(), Notice> {
        let list = Record::from_game(&self.game).write(Format::Moves).into_text().trim().to_owned();
        if list.is_empty() {
            return Err(StudyNotice::NoMoves.into());
        }
        context.copy(list);
        Ok(())
    }

    pub(super) fn set_up_input(
        &mut self,
        set_up: SetUp,
        input: &Input,
        context: &mut Context,
    ) -> Result<(), Notice> {
        let (rules, position) = (self.record.rules(), self.game.position());
        let stones = position.stones().collect();
        match (input, set_up.tool) {
            (&Input::Digit(digit @ 1..), _) => {
                let choice = Input::Command(SET_UP_CHOICES[usize::from(digit) - 1]);
                self.set_up_input(set_up, &choice, context)?;
            }
            (&Input::Command(command), Tool::Shift)
                if let Some(index) = Command::MOTIONS[..4].iter().position(|&it| it == command) =>
            {
                self.transform(
                    Transform::Shift([(1, 0), (0, -1), (-1, 0), (0, 1)][index]),
                    context,
                )?;
            }
            _ if let Some(point) = cursor::moved(self.cursor, rules, input) => self.cursor = point,
            (_, Tool::Stones(stone))
                if let Some(point) = cursor::target(&mut self.cursor, rules, input) =>
            {
                let is_there = position.stone_at(point) == Some(stone);
                self.put(point, (!is_there).then_some(stone), set_up, context)?;
            }
            (Input::Command(Command::Place), Tool::Shift) | (Input::Command(Command::SetUp), _) => {
                _ = self.close_mode()
            }
            (Input::Command(Command::RemoveStone) | Input::Edit(_), _)
                if position.stone_at(self.cursor).is_some() =>
            {
                self.put(self.cursor, None, set_up, context)?;
            }
            (Input::Command(Command::TypePoint), _) => {
                context.dialog = Some(Topic::Point.prompt());
            }
            (Input::Command(Command::BlackStones), _) => {
                self.take_tool(Tool::Stones(Stone::Black));
            }
            (Input::Command(Command::WhiteStones), _) => {
                self.take_tool(Tool::Stones(Stone::White));
            }
            (Input::Command(Command::OtherToMove), _) => {
                self.mode = Mode::SetUp(SetUp { has_chosen_side: true, ..set_up });
                self.arrange(stones, position.next().opponent(), context)?;
            }
            (Input::Command(Command::Clear), _) => {
                self.arrange(Vec::new(), Stone::Black, context)?;
            }
            (
                Input::Command(
                    Command::UndoEdit
                    | Command::RedoEdit
                    | Command::Shift
                    | Command::Rotate
                    | Command::Mirror
                    | Command::Paste
                    | Command::Copy,
                )
                | Input::Text(_)
                | Input::Study(Request::Typed(Ask::Moves, _)),
                _,
            ) => _ = self.carry_out(input, context)?,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn take_tool(&mut self, tool: Tool) {
        let has_chosen_side = matches!(self.mode, Mode::SetUp(SetUp { has_chosen_side: true, .. }));
        self.mode = Mode::SetUp(SetUp { tool, has_chosen_side });
    }

    fn put(
        &mut self,
        point: Point,
        stone: Option<Stone>,
        set_up: SetUp,
        context: &mut Context,
    ) -> Result<(), Notice> {
        let position = self.game.position();
        let mut stones: Vec<_> = position.stones().filter(|&(at, _)| at != point).collect();
        stones.extend(stone.map(|stone| (point, stone)));
        let black = stones.iter().filter(|&&(_, stone)| stone == Stone::Black).count();
        let next = match set_up.has_chosen_side {
            true => position.next(),
            false if black * 2 > stones.len() => Stone::White,
            false => Stone::Black,
        };
        self.arrange(stones, next, context)
    }

    fn arrange(
        &mut self,
        stones: Vec<(Point, Stone)>,
        next: Stone,
        context: &mut Context,
    ) -> Result<(), Notice> {
        let position =
            Position::from_stones(self.record.rules(), stones, next).map_err(Notice::Move)?;
        if position != *self.game.position() {
            self.change(
                Change::SetUp,
                context,
                |record, node| Ok(record.set_up(node, &position)?),
            )?;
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
