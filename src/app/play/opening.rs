//! The person's decisions in an opening.

use super::Play;
use crate::app::form::cycled;
use crate::app::{Command, Context, Input, Notice};
use crate::game::{Choice, Required, Step, StepError, Stone, Turn, fifth_letter};

impl Play {
    pub fn persons_turn(&self) -> Option<Turn> {
        self.contest.turn().filter(|turn| self.is_person(turn.seat))
    }

    /// What is asked of the person, if it is their turn.
    pub fn required(&self) -> Option<Required> {
        self.persons_turn().map(|turn| turn.required)
    }

    /// The choices that are open to the person, in the order of the digits that make them.
    /// A swap comes first, so that its digit is the same with either colour.
    pub fn choices(&self) -> Vec<Choice> {
        let mut choices = self.required().map(Required::choices).unwrap_or_default();
        choices.sort_by_key(|&choice| self.command_for(choice) != Command::Swap);
        choices
    }

    /// Renju players speak of swapping, and swap2 players of taking a colour.
    fn command_for(&self, choice: Choice) -> Command {
        let is_renju = self.contest.terms().opening.is_renju();
        match (choice, self.required()) {
            (Choice::Take(stone), Some(Required::Choose { held, .. })) if is_renju => {
                if stone == held { Command::KeepColour } else { Command::Swap }
            }
            (Choice::Take(Stone::Black), _) => Command::TakeBlack,
            (Choice::Take(Stone::White), _) => Command::TakeWhite,
            (Choice::AddTwo, _) => Command::AddTwo,
            (Choice::OfferTen, _) => Command::OfferTen,
        }
    }

    pub(super) fn opening_commands(&self) -> Vec<Command> {
        match self.required() {
            Some(Required::Declare { .. }) => vec![Command::Declare],
            Some(Required::Select) => {
                vec![Command::TypeFifth, Command::NextFifth, Command::PreviousFifth]
            }
            _ => self.choices().into_iter().map(|choice| self.command_for(choice)).collect(),
        }
    }

    /// Makes the choice that a command names, if it is open.
    pub(super) fn choose(&mut self, command: Command, context: &mut Context) {
        if let Some(choice) = self.choices().into_iter().find(|&it| self.command_for(it) == command)
        {
            self.attempt(Step::Choose(choice), context);
        }
    }

    /// Takes an input that only an opening gives a meaning to, and says whether it was one.
    pub(super) fn opening_input(&mut self, input: &Input, context: &mut Context) -> bool {
        let Some(required) = self.required() else {
            let is_decision = matches!(input, Input::GoTo(_) | Input::Pick(_));
            if is_decision {
                context.show_error(Notice::NotYourTurn);
            }
            return is_decision;
        };
        let choices = self.choices();
        let choice = match *input {
            Input::Digit(number @ 1..) => choices.get(usize::from(number) - 1),
            _ => None,
        };
        match (required, input) {
            _ if let Some(&choice) = choice => self.attempt(Step::Choose(choice), context),
            (Required::Declare { .. }, &Input::Digit(count)) => {
                self.attempt(Step::Declare(count), context);
            }
            (Required::Declare { .. }, &Input::GoTo(count)) => {
                self.attempt(Step::Declare(count.try_into().unwrap_or(u8::MAX)), context);
            }
            (Required::Select, &Input::Pick(index)) => self.select(index, context),
            (_, Input::GoTo(_) | Input::Pick(_)) => {
                context.show_error(Notice::Step(StepError::NoSuchChoice));
            }
            _ => return false,
        }
        true
    }

    fn select(&mut self, index: usize, context: &mut Context) {
        let offers = self.contest.offers();
        let Some(&point) = offers.get(index) else {
            let last = fifth_letter(offers.len() - 1);
            return context.show_error(Notice::Step(StepError::NoSuchFifth(last)));
        };
        self.cursor = point;
        self.attempt(Step::Place(point), context);
    }

    /// Moves the cursor on by so many fifths, or to the first if it is on none.
    pub(super) fn go_to_fifth(&mut self, by: isize) {
        self.cursor = cycled(&self.contest.offers(), &self.cursor, by);
    }

    /// A selection begins with the cursor on a fifth.
    pub(super) fn lead_cursor(&mut self) {
        if self.required() == Some(Required::Select) {
            self.go_to_fifth(0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Action, App, Draft, Form, Setup};
    use crate::game::{Contest, Opening, Seat, Terms};
    use crate::words::Words;

    fn give(app: &mut App, input: Input) {
        app.act(Action::Input(input));
    }

    fn enter(app: &mut App, command: Command, line: &str) {
        app.press(command);
        give(app, Input::Text(line.into()));
        app.press(Command::Accept);
    }

    fn posted(app: &App) -> String {
        Words::english().of(app.context.posted.as_ref().unwrap())
    }

    #[test]
    fn keys_and_prompts_take_each_decision() {
        let terms = Terms::renju(Opening::Yamaguchi);
        let mut app = App::for_test(terms, Setup::default(), "h8 h9 h6");
        enter(&mut app, Command::Declare, "300");
        assert!(posted(&app).ends_with("from 1 to 26"));
        enter(&mut app, Command::Declare, "12");
        assert_eq!(app.play.contest.fifths_due(), Some(12));
        app.press(Command::Undo);
        give(&mut app, Input::Digit(3));
        app.press(Command::Swap);
        for point in ["h7", "g9", "i9"] {
            app.place(point);
        }
        assert!(posted(&app).contains("is symmetric to g9, which is offered as A"));
        for point in ["a1", "j5"] {
            app.place(point);
        }
        assert_eq!(app.play.cursor.to_string(), "j5");
        app.press(Command::NextFifth);
        assert_eq!(app.play.cursor.to_string(), "g9");
        enter(&mut app, Command::TypeFifth, "d");
        assert!(posted(&app).ends_with("lettered A to C"));
        enter(&mut app, Command::TypeFifth, "b");
        app.place("g8");
        app.press(Command::Pass);
        let expected = Contest::scripted(terms, "h8 h9 h6 3 swap h7 g9 a1 j5 a1 g8 pass");
        assert_eq!(app.play.contest, expected);
        assert_eq!(expected.seat_of(Stone::Black), Seat::Second);
    }

    #[test]
    fn one_swaps_and_two_keeps_with_either_colour() {
        let terms = Terms::renju(Opening::Taraguchi10);
        for before in ["h8", "h8 keep h9"] {
            for (digit, choice) in [(1, "swap"), (2, "keep")] {
                let mut app = App::for_test(terms, Setup::default(), "");
                app.play.contest = Contest::scripted(terms, before);
                give(&mut app, Input::Digit(digit));
                let expected = Contest::scripted(terms, &format!("{before} {choice}"));
                assert_eq!(app.play.contest, expected);
            }
        }
    }

    #[test]
    fn a_line_is_played_on_under_an_opening() {
        let line = Contest::scripted(Terms::renju(Opening::Free), "h8 i9 i7 j8");
        let terms = Terms::renju(Opening::Taraguchi10);
        let mut app = App::for_test(line.terms(), Setup::default(), "");
        let form = Form::new(Draft::from(terms), Setup::default(), Some(line.game().clone()));
        app.form_input(Box::new(form), &Input::Command(Command::Accept));
        assert_eq!(app.play.contest.position(), line.position());
        assert!(app.play.choices().contains(&Choice::OfferTen));
    }
}
