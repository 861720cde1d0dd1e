//! The choice of puzzles, with the one that it would start on.

use super::canvas::{Canvas, take_row};
use super::footer::Footer;
use super::list;
use super::theme::{FAINT, STRONG};
use crate::app::{App, Command, Input, picker};
use crate::coach::{Filter, Share, Training};
use crate::game::Game;
use crate::words::{Message, message, say};

pub(super) fn draw(canvas: &mut Canvas, app: &App, training: &Training, choice: Filter) {
    let (panes, words) = (list::panes(canvas), canvas.words);
    let mut area = panes.list;
    canvas.row(&mut area, format!(" {}", say!(words, "picker-title")), STRONG);
    take_row(&mut area);
    for (index, theme) in picker::themes(training, choice).into_iter().enumerate() {
        let (row, is_chosen) = (take_row(&mut area), theme == choice.theme);
        let filter = Filter { theme, moves: choice.moves.filter(|_| is_chosen), ..choice };
        let Share { done, total } = training.share(filter);
        let room = canvas.line_right(row, format!(" {done}/{total} "));
        let name = theme.map_or_else(|| say!(words, "picker-all"), |theme| words.of(theme));
        canvas.line(room, format!(" {name}"));
        canvas.choice(row, is_chosen, Input::Pick(index));
    }
    take_row(&mut area);
    let length = choice.moves.map(|moves| say!(words, "picker-moves", moves));
    let length = length.unwrap_or_else(|| say!(words, "picker-any"));
    let room = canvas.row(&mut area, format!(" {} ", say!(words, "picker-length")), FAINT);
    canvas.spinner(room, length);

    if let Some(next) = training.next(choice, None) {
        let game = Game::from_position(training.puzzles()[next].position.clone());
        list::preview(canvas, panes.preview, Ok::<_, Message>(&game));
    }
    let hints = vec![
        canvas.list_hint(message!("key-theme")),
        canvas.joint_hint(&[Command::Left, Command::Right], message!("key-length")),
        canvas.hint(Command::Accept, message!("key-start")),
        canvas.hint(Command::Back, message!("key-cancel")),
    ];
    let status = say!(words, "puzzle-rating", rating = training.rating()).into();
    Footer { status, hints, ..Footer::default() }.draw(canvas, app, panes.footer);
}
