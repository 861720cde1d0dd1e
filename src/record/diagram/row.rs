//! One line of a diagram: its number, and a sign for each point.

use gomoku_game::Stone;
use gomoku_text as text;

/// The fewest points in a row.
pub(super) const SHORTEST: usize = 3;
/// Lines that join or frame the points, brackets around a stone, and what quotes a line.
const DECORATION: &str = "─━═│┃║|()[]\"'`“”‘’>$;";

/// What a sign stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    Disc(Stone),
    /// `X` or `O`. Beside discs of its colour it is a mark.
    Letter(Stone),
    /// `B` or `W`. Beside other stones it is a label.
    Initial(Stone),
    Empty,
    /// Our own `!` on a forbidden point.
    Foul,
    /// An empty point in some diagrams, and in others what joins or parts the points.
    Dash,
    Decoration,
    Label,
    Unknown,
}

impl Sign {
    pub fn of(sign: char) -> Self {
        match sign {
            _ if DECORATION.contains(sign) => Self::Decoration,
            '●' | '⚫' | '⬤' => Self::Disc(Stone::Black),
            '○' | '◯' | '〇' | '⚪' => Self::Disc(Stone::White),
            // The third of each is Cyrillic.
            'X' | 'x' | 'Х' | 'х' | '×' | '✕' => Self::Letter(Stone::Black),
            'O' | 'o' | 'О' | 'о' => Self::Letter(Stone::White),
            '.' | '+' | '_' | '·' | '・' | '‧' | '∙' | '⋅' | '十' | '➕' | '┌'..='╰' => {
                Self::Empty
            }
            'B' | 'b' => Self::Initial(Stone::Black),
            'W' | 'w' => Self::Initial(Stone::White),
            '!' => Self::Foul,
            '-' | '–' | '—' | '−' | ',' => Self::Dash,
            _ if sign.is_ascii_alphabetic() => Self::Label,
            _ => Self::Unknown,
        }
    }

    pub fn stone(self) -> Option<Stone> {
        if let Self::Disc(stone) | Self::Letter(stone) | Self::Initial(stone) = self {
            Some(stone)
        } else {
            None
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub sign: char,
    /// In round brackets, as the last move is.
    pub is_last: bool,
}

#[derive(Clone)]
pub(super) struct Row {
    /// From 1.
    pub line: usize,
    pub number: Option<usize>,
    /// Without the spaces and the decoration.
    pub cells: Vec<Cell>,
    /// The same, where bars part the points and a blank is one too.
    pub boxes: Option<Vec<Cell>>,
    /// Whether it is a row, or a line that is only decoration, whatever stands around it.
    pub is_drawn: bool,
}

impl Row {
    pub fn read(text: &str, line: usize) -> Self {
        let text = plain(text);
        let (number, rest) = split_numbers(&text);
        let mut cells = Vec::new();
        let mut before = ' ';
        for sign in rest.chars().filter(|sign| !sign.is_whitespace()) {
            if Sign::of(sign) != Sign::Decoration {
                cells.push(Cell { sign, is_last: before == '(' });
            }
            before = sign;
        }
        let is_odd = |cell: &&Cell| matches!(Sign::of(cell.sign), Sign::Label | Sign::Unknown);
        let is_drawn = !rest.trim().is_empty()
            && cells.iter().filter(is_odd).count() * 3 <= cells.len()
            && !names_a_point(rest)
            && !is_word(&cells);
        let boxes = boxes(&text).or_else(|| boxes(rest));
        Self { line, number, is_drawn: is_drawn || boxes.is_some(), cells, boxes }
    }
}

/// The letters of a line such as `a b c d`, in lower case.
pub(super) fn column_letters(text: &str) -> Option<Vec<u8>> {
    let text = plain(text).to_ascii_lowercase();
    let signs = text.chars().filter(|&c| !c.is_whitespace() && Sign::of(c) != Sign::Decoration);
    let letters: Vec<_> = signs.map(|c| u8::try_from(c).unwrap_or(0)).collect();
    // Go boards have no column i.
    let follows = |pair: &[u8]| pair[1] == pair[0] + 1 || pair == b"hj";
    let is_header = letters.len() >= SHORTEST
        && letters.iter().all(u8::is_ascii_lowercase)
        && letters.windows(2).all(follows);
    is_header.then_some(letters)
}

/// Without what keyboards, editors and web pages make of the signs.
fn plain(text: &str) -> String {
    let is_seen =
        |c: &char| !matches!(c, '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}');
    let narrowed = text.chars().filter(is_seen).map(|c| text::narrow(c).unwrap_or(c));
    narrowed.collect::<String>().replace('…', "...")
}

/// The row's number, at its left, its right or both, and what stands between.
fn split_numbers(text: &str) -> (Option<usize>, &str) {
    let is_margin = |c: char| c.is_whitespace() || "\"'`“”>$".contains(c);
    let text = text.trim_matches(is_margin);
    let after = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let between = after.trim_end_matches(|c: char| c.is_ascii_digit());
    let [left, right] = [&text[..text.len() - after.len()], &after[between.len()..]]
        .map(|digits| digits.parse().ok().filter(|_| digits.len() <= 2));
    match (left, right) {
        (Some(left), Some(right)) if left == right => (Some(left), between),
        (Some(left), _) => (Some(left), after.strip_prefix(':').unwrap_or(after)),
        (None, Some(right)) => (Some(right), between),
        (None, None) => (None, text),
    }
}

/// Whether these are the letters of a word such as `Two`, with a full stop at most.
fn is_word(cells: &[Cell]) -> bool {
    let letters = || cells.iter().filter(|cell| cell.sign.is_ascii_alphabetic());
    let kinds = || letters().map(|cell| std::mem::discriminant(&Sign::of(cell.sign)));
    letters().count() + 1 >= cells.len() && kinds().any(|kind| Some(kind) != kinds().next())
}

/// Whether it has the name of a point, as no row does.
fn names_a_point(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
}

/// The points of a line such as ` X | 2 |  `. A digit there is the key of an empty box.
fn boxes(text: &str) -> Option<Vec<Cell>> {
    let fields: Vec<_> = text.split(['|', '│']).map(str::trim).collect();
    let cell = |field: &&str| {
        let mut signs = field.chars();
        let sign = match signs.next() {
            None => '.',
            Some('1'..='9') if fields.len() == SHORTEST => '.',
            Some(sign) => {
                Some(sign).filter(|&sign| !matches!(Sign::of(sign), Sign::Unknown | Sign::Label))?
            }
        };
        signs.next().is_none().then_some(Cell { sign, is_last: false })
    };
    // A frame has a bar at the very start and at the very end.
    let is_framed = text.trim_start().starts_with(['|', '│']) && fields.len() >= SHORTEST + 2;
    let inner = if is_framed { &fields[1..fields.len() - 1] } else { &fields[..] };
    inner.iter().map(cell).collect::<Option<Vec<_>>>().filter(|cells| cells.len() >= SHORTEST)
}
