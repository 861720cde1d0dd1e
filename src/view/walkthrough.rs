//! The screen of one of the coach's lines.

use ratatui::text::Span;

use super::canvas::{Canvas, take_row};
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
        let first = (played + 1).min(steps.len()).saturating_sub(area.height.into());
        for (index, step) in steps.iter().enumerate().skip(first) {
            let row = take_row(&mut area);
            let spans = vec![
                Span::styled(format!("{:>2} ", index + 1), FAINT),
                self.chip(game.rules(), step.played.stone),
            ];
            let rest = self.line(row, spans);
            let text = format!(" {:<3} {}", words.of(step.played.point), words.gist(step));
            self.line(rest, Span::styled(text, if index < played { PLAIN } else { FAINT }));
            self.choice(rest, index + 1 == played, Input::Pick(index));
        }

        let place = say!(words, "line-place", number = played, count = steps.len());
        let footer = Footer {
            status: vec![
                self.chip(game.rules(), step.played.stone),
                Span::styled(format!(" {place}"), STRONG),
            ]
            .into(),
            standing: Some(words.of(step)),
            hints: vec![coaching::step_hint(self), self.hint(Command::Back, message!("key-leave"))],
            ..Footer::default()
        };
        footer.draw(self, app, layout.footer);
    }
}
