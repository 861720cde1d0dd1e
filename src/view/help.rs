//! The rules of the game in front, the keys of its screen, and those that work everywhere.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, take_bottom, take_row, take_top};
use super::theme::{FAINT, PLAIN, STRONG};
use crate::app::{App, Command, keypad};
use crate::text;
use crate::words::{Message, Words, message, say};

const GAP: u16 = 3;

pub(super) fn draw(canvas: &mut Canvas, app: &App, top: usize) {
    let rows = |commands: &[Command]| -> Vec<_> {
        let keys = |command| canvas.keys(command).collect::<Vec<_>>().join(" ");
        commands.iter().map(|&command| (keys(command), canvas.words.of(command))).collect()
    };
    let fixed = |keys: &str, label| (canvas.words.key(keys), canvas.words.of(label));
    let mut global = app.global_commands();
    global.retain(|&command| command != Command::Help);
    let (mut here, mut everywhere) = (rows(&app.front().listed()), rows(&global));
    let has_cells = app.front().position().is_some_and(|it| keypad::is_tic_tac_toe(it.rules()));
    if has_cells && canvas.working.contains(&Command::Place) {
        here.insert(0, fixed("1-9", message!("help-digits")));
    }
    everywhere.push(fixed("Ctrl-C", message!("help-interrupt")));
    let first_keys = |commands: &[Command], label| {
        let keys: Vec<_> = commands.iter().map(|&command| canvas.key(command)).collect();
        (keys.join(" "), canvas.words.of(label))
    };
    let (mut motions, label) = first_keys(&Command::MOTIONS[..4], message!("help-move"));
    if canvas.keymap.keys(Command::Left, canvas.offered).iter().skip(1).any(|key| key == "Left") {
        motions = canvas.words.list([motions, say!(canvas.words, "arrow-keys")]);
    }
    let cursor = vec![
        (motions, label),
        first_keys(&[Command::LeftEdge, Command::RightEdge], message!("help-sides")),
        first_keys(&[Command::TopEdge, Command::BottomEdge], message!("help-ends")),
    ];
    let mut right = section(canvas.words, message!("help-cursor"), cursor);
    right.extend(section(canvas.words, message!("help-everywhere"), everywhere));
    let mut columns = vec![section(canvas.words, message!("help-here"), here), right];
    let width = |lines: &Vec<Line>| lines.iter().map(Line::width).max().unwrap_or(0) as u16;
    let total =
        |columns: &[Vec<Line>]| columns.iter().map(|lines| width(lines) + GAP).sum::<u16>() - GAP;
    if canvas.buffer.area.width < total(&columns) + 4 {
        columns = vec![columns.concat()];
    }
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let rules = app.front().position().map(|_| canvas.words.how_to_play()).unwrap_or_default();
    let rule_rows = text::wrapped(&rules, total(&columns).into(), 4).len() as u16;
    let gap = rule_rows.min(1);
    let rows = rule_rows + gap + height as u16 + 1;
    let mut area = canvas.window(message!("help-title"), total(&columns), rows);
    let last_row = take_bottom(&mut area, 1);
    // A low window scrolls the rules away first.
    if top == 0 || area.height + 2 >= rows {
        canvas.paragraph(&mut area, rules, PLAIN);
        take_top(&mut area, gap);
    }
    let hidden = (height - 1).saturating_sub(area.height.into());
    let mut x = area.x;
    for lines in columns {
        let mut area = Rect { x, width: width(&lines), ..area }.intersection(area);
        x += width(&lines) + GAP;
        for line in lines.into_iter().skip(top.min(hidden)) {
            canvas.line(take_row(&mut area), line);
        }
    }
    let mut hints = vec![canvas.hint(Command::Back, message!("key-close"))];
    hints.extend((hidden > 0).then(|| canvas.list_hint(message!("key-scroll"))));
    hints.push(canvas.hint(Command::Menu, message!("key-all-commands")));
    canvas.key_bar(last_row, hints, 0);
}

/// Commands without a key are left to the menu.
fn section(words: Words, heading: Message, mut rows: Vec<(String, String)>) -> Vec<Line<'static>> {
    rows.retain(|(keys, _)| !keys.is_empty());
    let indent = rows.iter().map(|(keys, _)| keys.width()).max().unwrap_or(0);
    let row = |(keys, label): (String, String)| {
        Line::from(vec![Span::styled(text::padded(&keys, indent + 2), STRONG), Span::raw(label)])
    };
    let heading = Line::styled(words.of(heading), FAINT);
    [heading].into_iter().chain(rows.into_iter().map(row)).chain([Line::default()]).collect()
}
