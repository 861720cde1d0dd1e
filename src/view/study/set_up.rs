//! Setting up a position.

use super::panes::{self, Pane, heading};
use super::{frame, tree};
use crate::app::study::{SetUp, SetUpScreen, Tool};
use crate::app::{App, Command, Input, Show};
use crate::view::canvas::{Canvas, take_row};
use crate::view::footer::Footer;
use crate::view::theme::{PLAIN, STRONG};
use crate::words::{message, say};

impl Show<SetUpScreen> for Canvas<'_> {
    fn show(&mut self, app: &App, SetUpScreen { study, activity: set_up }: &SetUpScreen) {
        let frame = frame::draw(self, study, frame::annotations(study).collect());
        panes::draw(self, frame.panel, vec![pane(*set_up), tree::pane(study)]);
        let mut hints = vec![
            self.hint(Command::Back, message!("key-done")),
            match set_up.tool {
                Tool::Stones(_) => self.hint(Command::Place, message!("key-add-or-remove")),
                Tool::Shift => self.joint_hint(&Command::MOTIONS[..4], message!("key-shift")),
            },
            self.fixed_hint("1-9", message!("key-choose"), None),
        ];
        hints.extend(self.hints(&[(Command::UndoEdit, message!("key-undo"))]));
        let standing = (!frame.has_panel).then(|| say!(self.words, "study-set-up-brief"));
        let footer = Footer { standing, hints, ..frame.footer(self, study, true) };
        footer.draw(self, app, frame.footer);
    }
}

fn pane<'a>(set_up: SetUp) -> Pane<'a> {
    let rows = SetUp::CHOICES.len() as u16 + 1;
    Pane::new(rows + 1, rows + 1, move |canvas, mut area| {
        heading(canvas, &mut area, &say!(canvas.words, "study-set-up"));
        for (command, digit) in SetUp::CHOICES.into_iter().zip(1..) {
            let row = take_row(&mut area);
            let room = canvas.text(row, format!(" {digit}  "), STRONG);
            canvas.text(room, command, PLAIN);
            canvas.choice(row, command == set_up.tool.command(), Input::Digit(digit));
        }
    })
}
