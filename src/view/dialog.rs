//! Help, the new-game form and questions, in a window over the screen.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, take_bottom, take_row};
use super::footer;
use super::key_bar::Legend;
use super::theme::{FAINT, PLAIN, SELECTED, STRONG};
use crate::app::{App, Command, Dialog, Form, Input, Question};
use crate::input::{BINDINGS, Group};

pub(super) fn draw(canvas: &mut Canvas, app: &App, dialog: &Dialog) {
    canvas.targets.clear();
    match dialog {
        Dialog::Help(top) => help(canvas, *top),
        Dialog::Form(fields) => form(canvas, app, fields),
        Dialog::Question(asked) => question(canvas, asked),
        // It is part of the footer.
        Dialog::Prompt(_) => {}
    }
}

fn question(canvas: &mut Canvas, question: &Question) {
    let (title, text) = match question {
        Question::Quit => ("Quit?", "This game is not saved."),
        Question::Continue(..) => ("Change games?", "The one on the board is not saved."),
        Question::Discard(_) => ("Leave?", "Your variations are not kept."),
        Question::Resign => ("Resign?", "The game will be lost."),
        Question::Delete(_) => ("Delete?", "This game will be gone for good."),
    };
    let mut area = canvas.window(title, 34, 3);
    canvas.key_bar(take_bottom(&mut area, 1), Legend::answers("yes", "no"), 0);
    canvas.paragraph(&mut area, text, PLAIN);
}

fn help(canvas: &mut Canvas, top: usize) {
    const GAP: u16 = 2;
    const COLUMNS: [&[Group]; 3] =
        [&[Group::Cursor, Group::Screens], &[Group::Playing, Group::Replay], &[Group::Coach]];
    let width = |lines: &Vec<Line>| lines.iter().map(Line::width).max().unwrap_or(0) as u16;
    let total =
        |columns: &[Vec<Line>]| columns.iter().map(|lines| width(lines) + GAP).sum::<u16>() - GAP;
    let mut columns = COLUMNS
        .map(|groups| {
            groups.iter().flat_map(|&group| help_lines(canvas, group)).collect::<Vec<_>>()
        })
        .to_vec();
    if canvas.buffer.area.width < total(&columns) + 4 {
        columns = vec![columns.concat()];
    }
    let rows = columns.iter().map(Vec::len).max().unwrap_or(0);
    let mut area = canvas.window("Keys", total(&columns), rows as u16 + 1);
    let last_row = take_bottom(&mut area, 1);
    let hidden = rows.saturating_sub(area.height.into());
    let mut x = area.x;
    for lines in columns {
        let mut area = Rect { x, width: width(&lines), ..area }.intersection(area);
        x += width(&lines) + GAP;
        for line in lines.into_iter().skip(top.min(hidden)) {
            canvas.line(take_row(&mut area), line);
        }
    }
    let mut legends = vec![canvas.legend(Command::Back, "close")];
    legends
        .extend((hidden > 0).then(|| canvas.joint_legend(&[Command::Up, Command::Down], "scroll")));
    legends.extend(
        [("1-9", "place on 3x3"), ("Mouse", "points and clicks"), ("Ctrl-C", "quits")]
            .map(|(key, label)| Legend::new(key, label, None)),
    );
    canvas.key_bar(last_row, legends, 0);
}

fn help_lines(canvas: &Canvas, group: Group) -> Vec<Line<'static>> {
    let entries = BINDINGS.iter().filter(|binding| binding.group == group).map(|binding| {
        let keys: Vec<_> = canvas.keymap.keys(binding.command).map(|key| key.to_string()).collect();
        (keys.join(" "), binding.help)
    });
    let mut lines = vec![Line::styled(format!("{group:?}"), FAINT)];
    let indent = entries.clone().map(|(keys, _)| keys.chars().count()).max().unwrap_or(0);
    lines.extend(entries.map(|(keys, help)| {
        Line::from(vec![Span::styled(format!("{keys:<indent$} "), STRONG), Span::raw(help)])
    }));
    lines.push(Line::default());
    lines
}

fn form(canvas: &mut Canvas, app: &App, form: &Form) {
    const LABEL: u16 = 13;
    let title = if form.from.is_some() { "Play on from here" } else { "New game" };
    // The height does not follow the rows, so that they stay in place as they come and go.
    let mut area = canvas.window(title, 48, 16);
    let is_low = area.height < 8;
    let keys = take_bottom(&mut area, 1);
    let mut note = take_bottom(&mut area, if is_low { 1 } else { 3 });
    let fields = form.fields();
    let selected = fields.iter().position(|&field| field == form.selected).unwrap_or(0);
    let hidden = (selected + 1).saturating_sub(area.height.into());
    for (index, &field) in fields.iter().enumerate().skip(hidden) {
        let (row, (label, value)) = (take_row(&mut area), form.row(field));
        let style = if index == selected { STRONG } else { PLAIN };
        let room = canvas.line(row, Span::styled(format!("{label:<0$}", LABEL.into()), style));
        canvas.target(row, Input::Pick(index));
        if index == selected && field.is_text() {
            let room = canvas.line(room, "  ");
            footer::typed(canvas, room, &value);
        } else if field.is_text() {
            canvas.line(room, format!("  {value}"));
        } else {
            let style = if index == selected { SELECTED } else { PLAIN };
            let rest = canvas.line(
                room,
                vec![Span::styled("‹", FAINT), Span::styled(format!(" {value:<14}"), style)],
            );
            canvas.line(rest, Span::styled("›", FAINT));
            canvas.target(Rect { width: room.width.min(2), ..room }, Input::Adjust(index, -1));
            canvas.target(Rect { width: rest.width.min(2), ..rest }, Input::Adjust(index, 1));
        }
    }
    match &app.context.notice {
        _ if app.is_connecting() => canvas.paragraph(&mut note, "Connecting...", STRONG),
        Some(notice) => canvas.paragraph(&mut note, &notice.sentence(), canvas.theme.error),
        None => {
            canvas.paragraph(&mut note, form.explanation(), FAINT);
            if app.would_lose_game() {
                canvas.paragraph(
                    &mut note,
                    "The game on the board is not saved.",
                    canvas.theme.error,
                );
            }
        }
    }
    let legends = vec![
        Legend::new("Enter", "start", Some(Input::Command(Command::Place))),
        Legend::new("Esc", "cancel", Some(Input::Command(Command::Back))),
        Legend::new("Arrows", "change", None),
    ];
    canvas.key_bar(keys, legends, 0);
}
