//! Text that was sent to the clipboard, shown so that it can be selected as well.

use ratatui::layout::Rect;

use super::canvas::{Canvas, centred, take_bottom, take_row, take_top};
use super::theme::{FAINT, STRONG};
use crate::app::{Command, Input};
use crate::text;
use crate::words::message;

pub(super) fn draw(canvas: &mut Canvas, copied: &str) {
    /// The frame, the advice, the keys and a gap.
    const OTHER_ROWS: u16 = 5;
    let (title, advice) = if canvas.has_clipboard {
        (message!("copy-title-copied"), message!("copy-also-select"))
    } else {
        (message!("copy-title"), message!("copy-select"))
    };
    let screen = canvas.buffer.area;
    let most = screen.height.saturating_sub(OTHER_ROWS).max(1);
    let lines = text::wrapped(copied, screen.width.into(), most.into());
    let frame = centred(screen, screen.width, lines.len() as u16 + OTHER_ROWS);
    let mut area = canvas.window_at(frame, title);
    // The frame has no sides, which a selection of several rows would take along.
    canvas.clear(Rect { x: frame.x, width: frame.width, ..area });
    for line in lines {
        let row = Rect { x: frame.x, width: frame.width, ..take_row(&mut area) };
        canvas.text(row, line, STRONG);
    }
    let close = Some(Input::Command(Command::Back));
    let hints = vec![canvas.fixed_hint("Esc", message!("key-close"), close)];
    canvas.key_bar(take_bottom(&mut area, 1), hints, 0);
    take_top(&mut area, 1);
    canvas.paragraph(&mut area, advice, FAINT);
}
