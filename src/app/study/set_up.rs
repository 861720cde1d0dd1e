//! Putting any position on the board: by hand, or by moving the whole study.

use super::{Ask, Change, Mode, Request, SET_UP_CHOICES, Study, StudyNotice};
use crate::app::{Command, Context, Input, Notice, Topic, cursor};
use crate::game::{Point, Position, Stone, Symmetry};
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
    /// The commands about the whole position, which work in set-up and outside it.
    pub(super) fn position_input(
        &mut self,
        input: &Input,
        context: &mut Context,
    ) -> Result<(), Notice> {
        match input {
            Input::Command(Command::SET_UP) if matches!(self.mode, Mode::SetUp(_)) => {
                self.close_mode();
            }
            Input::Command(Command::SET_UP) => self.take_tool(Tool::Stones(Stone::Black)),
            Input::Command(Command::SHIFT) => self.take_tool(Tool::Shift),
            Input::Command(Command::ROTATE) => {
                self.transform(Transform::Turn(Symmetry::QUARTER_TURN), context)?;
            }
            Input::Command(Command::MIRROR) => {
                self.transform(Transform::Turn(Symmetry::MIRROR), context)?;
            }
            Input::Command(Command::PASTE) => context.ask(Ask::Moves, ""),
            Input::Text(text) | Input::Study(Request::Typed(Ask::Moves, text)) => {
                self.paste(text, context)?;
            }
            Input::Command(Command::COPY) => {
                let list =
                    Record::from_game(&self.game).write(Format::Moves).text.trim().to_owned();
                if list.is_empty() {
                    return Err(StudyNotice::NoMoves.into());
                }
                context.copy(list);
            }
            _ => {}
        }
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
            (Input::Command(Command::PLACE), Tool::Shift) => _ = self.close_mode(),
            (Input::Command(Command::REMOVE_STONE) | Input::Edit(_), _)
                if position.stone_at(self.cursor).is_some() =>
            {
                self.put(self.cursor, None, set_up, context)?;
            }
            (Input::Command(Command::TYPE_POINT), _) => {
                context.dialog = Some(Topic::Point.prompt());
            }
            (Input::Command(Command::BLACK_STONES), _) => {
                self.take_tool(Tool::Stones(Stone::Black));
            }
            (Input::Command(Command::WHITE_STONES), _) => {
                self.take_tool(Tool::Stones(Stone::White));
            }
            (Input::Command(Command::OTHER_TO_MOVE), _) => {
                self.mode = Mode::SetUp(SetUp { has_chosen_side: true, ..set_up });
                self.arrange(stones, position.next().opponent(), context)?;
            }
            (Input::Command(Command::CLEAR), _) => {
                self.arrange(Vec::new(), Stone::Black, context)?;
            }
            (Input::Command(Command::UNDO_EDIT | Command::REDO_EDIT), _) => {
                self.edit_input(input, context)?;
            }
            _ => self.position_input(input, context)?,
        }
        Ok(())
    }

    fn take_tool(&mut self, tool: Tool) {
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

    fn transform(&mut self, transform: Transform, context: &mut Context) -> Result<(), Notice> {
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
