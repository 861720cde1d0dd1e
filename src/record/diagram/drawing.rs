//! Finding the lines that draw a board, and where their stones stand.

use std::ops::Range;

use super::row::{self, Cell, Row, SHORTEST, Sign};
use crate::{Note, ReadError, ReadErrorKind, move_list};
use gomoku_game::{Move, Point, Rules, Stone};
use gomoku_text as text;

/// A drawing of one of these sizes is a whole board, even without coordinates or a frame.
const USUAL_SIZES: [usize; 4] = [3, 15, 19, 20];

pub(super) struct Found {
    /// From 0, with the lines of letters.
    pub lines: Range<usize>,
    pub drawing: Result<Drawing, ReadError>,
}

#[derive(Default)]
pub(super) struct Drawing {
    /// The board's, which is a guess if only a part of it is drawn.
    pub size: usize,
    pub is_part: bool,
    /// The row and the column of its lower left corner.
    corner: [u8; 2],
    /// The smallest board that holds it.
    pub reach: usize,
    pub stones: Vec<Move>,
    pub labels: Vec<(Point, char)>,
    pub last_mover: Option<Stone>,
    pub has_fouls: bool,
    pub notes: Vec<Note>,
}

/// How the points of a row are told apart.
#[derive(Clone, Copy)]
enum Style {
    /// `| X |   | O |`
    Boxes,
    /// `- - X O -`
    DashesArePoints,
    /// `+-X-O-+`
    DashesJoin,
}

pub(super) fn find(lines: &[&str]) -> Vec<Found> {
    let (mut found, mut at) = (Vec::<Found>::new(), 0);
    while at < lines.len() {
        let rows = rows_from(lines, at);
        let Some(last) = rows.last() else {
            at += 1;
            continue;
        };
        // The letters stand as far from the rows as those do from each other.
        let step = rows.get(1).map_or(1, |second| second.line - rows[0].line);
        let letters_at = |at: usize| Some((at, row::column_letters(lines.get(at)?)?));
        let taken = found.last().map_or(0, |before| before.lines.end);
        let above = at.checked_sub(step).filter(|&at| at >= taken).and_then(letters_at);
        let below = letters_at(last.line - 1 + step);
        let start = above.as_ref().map_or(at, |(at, _)| *at);
        let end = below.as_ref().map_or(last.line, |(at, _)| at + 1);
        let letters = above.or(below).map(|(_, letters)| letters);
        if let Some(drawing) = read(&rows, letters.as_deref()) {
            found.push(Found { lines: start..end, drawing });
        }
        at = end;
    }
    found
}

/// The drawn lines that follow one another from here, with an empty line after each or after none.
fn rows_from(lines: &[&str], start: usize) -> Vec<Row> {
    let is_blank = |at: usize| lines.get(at).is_some_and(|line| line.trim().is_empty());
    let (mut rows, mut at) = (Vec::<Row>::new(), start);
    let step = if is_blank(start + 1) { 2 } else { 1 };
    while let Some(line) = lines.get(at) {
        let row = Row::read(line, at + 1);
        // A row full of odd signs is to be refused, and not to cut the board in two.
        let is_next = row.number.is_some() && row.number == next_number(&rows);
        if !(row.is_drawn || is_next) || (step == 2 && at > start && !is_blank(at - 1)) {
            break;
        }
        rows.push(row);
        at += step;
    }
    rows
}

/// The number that would go on from those of the last two rows.
fn next_number(rows: &[Row]) -> Option<usize> {
    let [.., before, last] = rows else { return None };
    let (before, last) = (before.number?, last.number?);
    (2 * last).checked_sub(before).filter(|_| before.abs_diff(last) == 1)
}

/// The first style in which the rows make a board. `None` if they do not look like one.
fn read(rows: &[Row], letters: Option<&[u8]>) -> Option<Result<Drawing, ReadError>> {
    let mut refusal = None;
    for style in [Style::Boxes, Style::DashesArePoints, Style::DashesJoin] {
        let grid = style.grid(rows);
        let has_stone = grid.iter().any(has_stone);
        // Rules and dots in a title are no board.
        let is_board = has_stone || letters.is_some() || rows.iter().any(|it| it.boxes.is_some());
        if grid.len() < SHORTEST || !(is_board || USUAL_SIZES[1..].contains(&grid.len())) {
            continue;
        }
        // Nor are moves such as `O-8`, one to a line.
        let is_plain =
            |row: &&Row| row.is_drawn && !row.cells.iter().any(|it| it.sign.is_ascii_digit());
        let is_damaged_board = has_stone
            && grid.iter().filter(is_plain).filter(|row| row.cells.len() >= SHORTEST).count()
                >= SHORTEST;
        match draw(&grid, letters) {
            Ok(drawing) => return Some(Ok(drawing)),
            Err(why) if is_damaged_board => refusal = refusal.or(Some(Err(why))),
            Err(_) => {}
        }
    }
    refusal
}

fn has_stone(row: &Row) -> bool {
    row.cells.iter().any(|cell| Sign::of(cell.sign).stone().is_some())
}

impl Style {
    /// The rows with their points, without the lines between them and the frame.
    fn grid(self, rows: &[Row]) -> Vec<Row> {
        let is_point = |cell: &Cell| Sign::of(cell.sign) != Sign::Dash;
        let is_boxed = rows.iter().all(|row| row.boxes.is_some() || !has_stone(row));
        let styled = |row: &Row| {
            let mut row = row.clone();
            match self {
                Self::Boxes => {
                    row.cells = row.boxes.take().filter(|_| is_boxed)?;
                    // The key of the first or last box is not the row's number.
                    row.number = row.number.filter(|_| row.cells.len() > SHORTEST);
                }
                Self::DashesArePoints => {}
                Self::DashesJoin => row.cells.retain(is_point),
            }
            (row.cells.len() >= SHORTEST || has_stone(&row)).then_some(row)
        };
        let mut grid: Vec<_> = rows.iter().filter_map(styled).collect();
        let width = grid.get(grid.len() / 2).map_or(0, |row| row.cells.len());
        let is_frame = |row: &Row| {
            let is_rule = |cell: &Cell| !is_point(cell) || cell.sign == '+' || cell.sign == '_';
            row.number.is_none() && row.cells.len() != width && row.cells.iter().all(is_rule)
        };
        grid.pop_if(|row| is_frame(row));
        grid.drain(..usize::from(grid.first().is_some_and(is_frame)));
        grid
    }
}

/// The empty drawing, placed on its board.
fn place(grid: &[Row], letters: Option<&[u8]>) -> Result<Drawing, ReadError> {
    let (top, bottom) = (&grid[0], &grid[grid.len() - 1]);
    let (width, height) = (grid[grid.len() / 2].cells.len(), grid.len());
    if let Some(odd) = grid.iter().find(|row| row.cells.len() != width) {
        return Err(ReadErrorKind::UnevenRow { points: odd.cells.len(), usual: width }.at(odd.line));
    }
    let counts_up = top.number < bottom.number;
    for pair in grid.windows(2) {
        let (lower, higher) = if counts_up { (&pair[0], &pair[1]) } else { (&pair[1], &pair[0]) };
        if lower.number.map(|number| number + 1) != higher.number {
            return Err(ReadErrorKind::MisnumberedRow.at(pair[1].line));
        }
    }
    let is_ours =
        |letters: &&[u8]| usize::from(letters[letters.len() - 1] - letters[0]) + 1 == width;
    let own_letters = letters.filter(|it| it.len() == width).filter(is_ours);
    let first_row = bottom.number.filter(|_| !counts_up).and_then(|number| number.checked_sub(1));
    if let (Some(letters), Some(row)) = (own_letters, first_row) {
        let corner = [row as u8, letters[0] - b'a'];
        let is_part = width != height || corner != [0, 0];
        return Ok(Drawing { is_part, corner, ..Drawing::default() });
    }
    if width != height {
        return Err(ReadErrorKind::NotSquare { width, height }.at(top.line));
    }
    let has_other_rows = top.number.is_some() && first_row != Some(0);
    let has_other_letters = letters.is_some() && own_letters.is_none_or(|it| it[0] != b'a');
    let has_corner =
        "┌┏╔╭".contains(top.cells[0].sign) && "┘┛╝╯".contains(bottom.cells[width - 1].sign);
    let is_whole = top.number.is_some() || has_corner || USUAL_SIZES.contains(&width);
    let note = if has_other_rows || has_other_letters {
        Some(Note::OtherCoordinates)
    } else {
        (!is_whole).then_some(Note::WholeBoard(width))
    };
    Ok(Drawing { notes: Vec::from_iter(note), ..Drawing::default() })
}

fn draw(grid: &[Row], letters: Option<&[u8]>) -> Result<Drawing, ReadError> {
    let signs = || grid.iter().flat_map(|row| row.cells.iter().map(move |cell| (row, cell.sign)));
    if let Some((row, sign)) = signs().find(|&(_, sign)| Sign::of(sign) == Sign::Unknown) {
        return Err(ReadErrorKind::UnknownSign(text::excerpt(&sign.to_string())).at(row.line));
    }
    let mut drawing = place(grid, letters)?;
    let [bottom, left] = drawing.corner;
    let reach = (usize::from(bottom) + grid.len()).max(usize::from(left) + grid[0].cells.len());
    Rules::new(reach, SHORTEST).map_err(|why| ReadErrorKind::from(why).at(grid[0].line))?;
    let far_corner = Point::new(reach as u8 - 1, 0);
    drawing.size =
        if drawing.is_part { move_list::size_holding(&[far_corner], true) } else { reach };
    drawing.reach = reach;

    let has_discs =
        Stone::BOTH.map(|stone| signs().any(|(_, it)| Sign::of(it) == Sign::Disc(stone)));
    let has_letters = signs().any(|(_, it)| matches!(Sign::of(it), Sign::Letter(_)));
    let is_label = |sign| match sign {
        Sign::Letter(stone) => has_discs[stone.index()],
        Sign::Initial(_) => has_letters || has_discs.contains(&true),
        _ => sign == Sign::Label,
    };
    let mut last_movers = Vec::new();
    for (row, up) in grid.iter().rev().zip(bottom..) {
        for (cell, right) in row.cells.iter().zip(left..) {
            let point = Point::new(up, right);
            match Sign::of(cell.sign) {
                sign if is_label(sign) => drawing.labels.push((point, cell.sign)),
                sign if let Some(stone) = sign.stone() => {
                    drawing.stones.push(Move::new(stone, point));
                    last_movers.extend(cell.is_last.then_some(stone));
                }
                Sign::Foul => drawing.has_fouls = true,
                _ => {}
            }
        }
    }
    drawing.last_mover = <[_; 1]>::try_from(last_movers).ok().map(|[stone]| stone);
    if let ([], [(_, sign), ..]) = (&drawing.stones[..], &drawing.labels[..]) {
        return Err(ReadErrorKind::UnknownSign(sign.to_string()).at(grid[0].line));
    }
    drawing.note_signs(has_letters && has_discs == [false; 2]);
    Ok(drawing)
}

impl Drawing {
    fn note_signs(&mut self, has_letters_for_stones: bool) {
        if !self.labels.is_empty() {
            let labels: Vec<_> = self.labels.iter().map(|(_, label)| label.to_string()).collect();
            self.notes.push(Note::LabelledPoints(text::excerpt(&labels.join(" "))));
        }
        // Some programs draw black, who has the odd stone, as O.
        let white = self.stones.iter().filter(|it| it.stone == Stone::White).count();
        if has_letters_for_stones && white * 2 > self.stones.len() {
            self.notes.push(Note::CrossesAreBlack);
        }
    }
}
