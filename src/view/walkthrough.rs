//! The screen of one of the coach's lines.

use super::canvas::{Canvas, in_sight, take_row};
use super::footer::Footer;
use super::scene::Scene;
use super::theme::{FAINT, PLAIN, STRONG};
use super::{coaching, layout};
use crate::app::{App, Command, Input, Show, Walkthrough};
use crate::words::{message, say};

impl Show<Walkthrough> for Canvas<'_> {
    fn show(&mut self, app: &App, Walkthrough { line, game }: &Walkthrough) {
        let (steps, words, played) = (line.steps(), self.words, game.moves().len().max(1));
        let (step, ahead) = (steps[played - 1], coaching::line_marks(line).skip(played));
        let scene = Scene::of(game).with_numbers(game).with_marks(ahead);
        let layout = layout::board_with_panel(self, &scene, "");

        let mut area = layout.panel;
        self.paragraph(&mut area, words.sentence(line.outlook), STRONG);
        take_row(&mut area);
        for (index, step) in in_sight(steps, played.min(steps.len() - 1), area) {
            let rest = self.row(&mut area, format!("{:>2} ", index + 1), FAINT);
            let rest = self.line(rest, self.chip(game.rules(), step.played.stone));
            let text = format!(" {:<3} {}", words.of(step.played.point), words.gist(step));
            self.text(rest, text, if index < played { PLAIN } else { FAINT });
            self.choice(rest, index + 1 == played, Input::Pick(index));
        }

        let place = say!(words, "line-place", number = played, count = steps.len());
        let footer = Footer {
            status: self.status(game.rules(), Some(step.played.stone), place),
            standing: Some(words.of(step)),
            hints: vec![coaching::step_hint(self), self.hint(Command::Back, message!("key-leave"))],
            ..Footer::default()
        };
        footer.draw(self, app, layout.footer);
    }
}
