//! Move lists as people paste them: `h8i9`, `1. H8 2. I9`, or one a line, under a title.

mod turns;
mod words;

use self::turns::Turns;
use self::words::{Word, board_size, narrowed, words};
use super::error::malformed;
use super::source::Source;
use super::{Hints, ReadError, ReadErrorKind, Record, RecordedResult};
use crate::game::{Ply, Point, Rule, Rules, Stone};
use crate::text;

pub(super) fn has_moves(text: &str) -> bool {
    text.lines().any(|line| moves_in(&narrowed(line)).is_some())
}

pub(super) fn read(source: Source<'_>, hints: Hints) -> Result<Record, ReadError> {
    let mut turns = Turns::default();
    let (mut above, mut below) = (Vec::new(), Vec::new());
    let mut notes = Vec::new();
    for (line, number) in source.lines() {
        let plain = narrowed(line);
        let is_remark = plain.starts_with('#') || plain.starts_with("//");
        if let Some(moves) = moves_in(&plain).filter(|_| !is_remark) {
            if let Some(&(line, number)) = below.first() {
                let why = format!("\"{}\" stands between moves", text::excerpt(line));
                return Err(malformed(why).at(number));
            }
            turns.read_line(moves, number).map_err(|kind| kind.at(number))?;
        } else if turns.played.is_empty() {
            above.push(line);
            if notes.is_empty() && words(&plain).any(Word::is_turn) {
                notes.push(format!("line {number} is read as a title, not as moves"));
            }
        } else if !is_remark && words(&plain).next().is_some() {
            below.push((line, number));
        }
    }
    if turns.played.is_empty() {
        return Err(ReadErrorKind::NoGame.into());
    }

    let titled = Hints { size: above.iter().find_map(|line| size_in(line)), ..Hints::default() };
    let known = hints.or(titled);
    let points: Vec<_> = turns.played.iter().filter_map(|&(point, _)| point).collect();
    let rules = known.rules(likely_size(&points, known.rule)).map_err(ReadErrorKind::from)?;
    let mut record = Record::new(rules);
    let root = record.root();
    let mut last = root;
    for (&(point, line), stone) in turns.played.iter().zip(Stone::BOTH.into_iter().cycle()) {
        last = record.add_node(last, Some(Ply { stone, point }), line);
    }
    if let Some((title, rest)) = above.split_first() {
        record.properties_mut(root).add("GN", title);
        record.set_comment(root, &rest.join("\n"));
    }
    let stated = below.iter().find_map(|(line, _)| RecordedResult::parse(line));
    if let Some(result) = turns.result.or(stated) {
        record.properties_mut(root).add("RE", result.to_sgf());
    }
    if let Some((_, line)) = below.iter().find(|(line, _)| RecordedResult::parse(line).is_none()) {
        notes.push(format!("line {line} is read as a comment, not as moves"));
        let lines: Vec<_> = below.iter().map(|&(line, _)| line).collect();
        record.set_comment(last, &lines.join("\n"));
    }
    record.notes = notes;
    record.checked(Hints::default(), hints)
}

/// The part of a line that is meant as moves, even if one of them is mistyped.
fn moves_in(line: &str) -> Option<&str> {
    let (mut turns, mut slips, mut others) = (0, 0, 0);
    for word in words(line) {
        match word {
            _ if word.is_turn() => turns += 1,
            _ if word.is_near_point() => slips += 1,
            Word::Other(_) => others += 1,
            _ => {}
        }
    }
    if others == 0 {
        return (turns + slips > 0).then_some(line);
    }
    // One point after a label is more likely the name of a renju opening than a game.
    let labelled = line.rsplit_once(':').filter(|(label, moves)| {
        let is_label = words(label).all(|word| !word.is_turn());
        let least = if label.trim().eq_ignore_ascii_case("moves") { 1 } else { 2 };
        let is_clean = words(moves).all(|word| !matches!(word, Word::Other(_)));
        is_label && is_clean && turns >= least
    });
    let first = words(line).find(|word| !matches!(word, Word::Number(_) | Word::Colour(_)));
    let is_spoilt = first.is_some_and(Word::is_turn) || (turns >= 2 && turns > others);
    labelled.map(|(_, moves)| moves).or(is_spoilt.then_some(line))
}

/// The size in a title such as `Final, 15x15`.
fn size_in(title: &str) -> Option<usize> {
    title.split(|c: char| !c.is_alphanumeric() && c != '×').find_map(board_size)
}

/// 15 for renju and for a game that opens at that board's centre, else our usual 19, or the
/// next usual size that holds the points. Rows count from the bottom, so no stone moves.
pub(super) fn likely_size(points: &[Point], rule: Option<Rule>) -> usize {
    let is_fifteen = rule == Some(Rule::Renju) || points.first() == Some(&Point::new(7, 7));
    let reach = points.iter().map(|point| usize::from(point.row().max(point.col())) + 1).max();
    let mut sizes = [15, 19, 20].into_iter().skip(usize::from(!is_fifteen));
    sizes.find(|&size| Some(size) >= reach).unwrap_or(Rules::MAX_SIZE)
}

pub(super) fn write(plies: &[Ply]) -> String {
    crate::game::join_points(plies) + "\n"
}
