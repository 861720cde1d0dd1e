//! Fitting a drawn frame to the characters that the terminal can show.

use ratatui::buffer::Buffer;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Charset {
    #[default]
    Unicode,
    /// Unicode, where ● and box lines may take two cells. They are kept only before a blank
    /// that they can spill into, so the frame is aligned at either width.
    Wide,
    Ascii,
}

impl Charset {
    /// Whether the symbol may take the cell to its right as well.
    pub fn spills(self, symbol: &str) -> bool {
        self == Self::Wide && !symbol.is_ascii() && symbol.width_cjk() > symbol.width()
    }

    /// Replaces the symbols that would not show, or would push their line aside.
    pub(super) fn adapt(self, buffer: &mut Buffer) {
        for row in buffer.content.chunks_mut(usize::from(buffer.area.width).max(1)) {
            for x in 0..row.len() {
                let symbol = row[x].symbol();
                if symbol.len() == 1 {
                    continue;
                }
                let has_room = row.get(x + 1).is_some_and(|next| next.symbol() == " ");
                if !has_room && symbol.width() > 1 {
                    // Something was drawn over its right half.
                    row[x].set_char(' ');
                } else if self == Self::Ascii || (self.spills(symbol) && !has_room) {
                    let stand_in = ascii(symbol);
                    row[x].set_char(stand_in);
                }
            }
        }
    }
}

fn ascii(symbol: &str) -> char {
    match symbol {
        "●" => 'X',
        "○" => 'O',
        "✓" => 'x',
        "•" => '*',
        "×" => '!',
        "─" | "━" | "–" | "—" => '-',
        "│" | "┃" => '|',
        "┌" | "┬" | "┐" | "├" | "┼" | "┤" | "└" | "┴" | "┘" | "╋" | "╭" | "╮" | "╰" | "╯" => {
            '+'
        }
        "┏" | "┓" | "┗" | "┛" | "█" | "▀" | "▄" | "■" => '#',
        "◎" => '@',
        "✕" => '%',
        "·" | "…" => '.',
        "“" | "”" | "„" => '"',
        "‘" | "’" => '\'',
        "‹" | "◂" => '<',
        "›" | "▸" => '>',
        "▴" | "▲" => '^',
        "▾" => 'v',
        _ => '?',
    }
}
