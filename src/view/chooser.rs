//! The screen of a file's games.

use super::canvas::Canvas;
use super::footer::Footer;
use super::list;
use crate::app::{App, CollectionList, Command};

pub(super) fn draw(canvas: &mut Canvas, app: &App, chooser: &CollectionList) {
    let panes = list::panes(canvas);
    let row = |index: usize| format!("{} {}", index + 1, chooser.games.title(index));
    list::rows(
        canvas,
        panes.list,
        "Games in this file",
        (chooser.selected, chooser.games.len()),
        row,
    );
    list::preview(
        canvas,
        panes.preview,
        chooser.preview.as_ref().map_err(ToString::to_string).as_ref().copied(),
    );
    let status = chooser.games.title(chooser.selected).into();
    let mut legends = vec![canvas.joint_legend(&[Command::Up, Command::Down], "choose")];
    legends.extend(canvas.legends(&[
        (Command::Place, "open"),
        (Command::TypePoint, "go to a number"),
        (Command::Back, "leave"),
    ]));
    Footer { status, legends, ..Footer::default() }.draw(canvas, app, panes.footer);
}
