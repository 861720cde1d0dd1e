//! Practising a repertoire.

use super::frame;
use super::panes::{self, Pane, heading};
use crate::app::study::{Feedback, Practice, PracticeScreen};
use crate::app::{App, Command, Show, Study};
use crate::view::canvas::{Canvas, take_row};
use crate::view::footer::Footer;
use crate::view::panel;
use crate::view::scene::Mark;
use crate::view::theme::{FAINT, PLAIN};
use crate::words::{message, say};

impl Show<PracticeScreen> for Canvas<'_> {
    fn show(&mut self, app: &App, PracticeScreen { study, activity: practice }: &PracticeScreen) {
        let on_offer = study.record.opening_at(study.node()).map(|it| it.open_offers());
        let fifths = on_offer.into_iter().flatten().chain(practice.offered.iter().copied());
        let mut marks: Vec<_> =
            fifths.zip(0..).map(|(at, rank)| (at, Mark::Candidate(rank))).collect();
        match practice.feedback {
            Feedback::Wrong(point)
            | Feedback::Bad(point)
            | Feedback::Refuted(point)
            | Feedback::EndsRefuted(point) => marks.push((point, Mark::Mistake)),
            Feedback::Revealed => {
                marks.extend(practice.answers(study).into_iter().map(|point| (point, Mark::Hint)));
            }
            _ => {}
        }
        let frame = frame::draw(self, study, marks);
        panes::draw(self, frame.panel, vec![pane(study, practice)]);
        let footer = Footer {
            standing: Some(self.words.practice(study, practice)),
            hints: self.hints(&[
                (Command::Place, message!("key-place")),
                (Command::NextLine, message!("key-next-line")),
                (Command::Reveal, message!("key-reveal")),
                (Command::Back, message!("key-stop")),
                (Command::OtherSide, message!("key-other-side")),
                (Command::PlayOn, message!("key-play-on")),
            ]),
            ..frame.footer(self, study, false)
        };
        footer.draw(self, app, frame.footer);
    }
}

/// It shows nothing of the tree, and a comment only once the line is over.
fn pane<'a>(study: &'a Study, practice: &'a Practice) -> Pane<'a> {
    Pane::new(1, u16::MAX, move |canvas, mut area| {
        let (words, &Practice { learned, found, missed, agenda, .. }) = (canvas.words, practice);
        let side = practice.side(study);
        heading(canvas, &mut area, &say!(words, "practice-title", side));
        canvas.paragraph(&mut area, say!(words, "practice-lines", count = learned), PLAIN);
        canvas.paragraph(
            &mut area,
            say!(words, "practice-moves", found, count = found + missed),
            PLAIN,
        );
        if agenda.due > 0 {
            canvas.paragraph(&mut area, say!(words, "practice-due", count = agenda.due), PLAIN);
        } else if let Some(date) = agenda.next {
            canvas.paragraph(
                &mut area,
                say!(words, "practice-next-due", date = date.to_string()),
                PLAIN,
            );
        }
        take_row(&mut area);
        if let Some(departure) = study.comparing.departures.first() {
            canvas.paragraph(&mut area, departure, FAINT);
            take_row(&mut area);
        }
        if let Some(comment) = study.comment().filter(|_| !practice.is_asking()) {
            canvas.paragraph(&mut area, comment, PLAIN);
            take_row(&mut area);
        }
        panel::moves(canvas, area, &study.game);
    })
}
