//! Piskvork's and Gomocup's `.psq`, and the older `.rec`.

use std::collections::HashMap;
use std::ops::Range;

use super::error::{malformed, rectangular};
use super::source::{self, Source};
use super::{Hints, ReadError, ReadErrorKind, Record, limits};
use crate::game::{Ply, Point, Stone};
use crate::text;

/// Our own SGF property for the milliseconds that a move took.
pub(super) const MOVE_TIME: &str = "MT";

const REC_SIZE: usize = 20;
/// A spreadsheet may have changed the commas.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// `Piskvorky 15x15, 11:11, 0`
struct Header {
    width: usize,
    height: usize,
    second_seat_began: bool,
}

/// `8,8,120`
struct MoveLine {
    x: usize,
    y: usize,
    milliseconds: Option<i64>,
}

/// Where each game lies: from a header to the next.
pub(super) fn games(text: &str) -> impl Iterator<Item = Range<usize>> {
    let line_starts =
        [0].into_iter().chain(memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at + 1));
    let lines = source::between(line_starts, text.len());
    let headers = lines.filter(|line| parse_header(&text[line.clone()]).is_some());
    source::between(headers.map(|line| line.start), text.len())
}

pub(super) fn is_rec(text: &str) -> bool {
    text.lines().any(|line| parse_move(line).is_some())
}

pub(super) fn read(source: Source<'_>, hints: Hints) -> Result<Record, ReadError> {
    let mut lines = source.lines();
    let header = lines.next().and_then(|(line, _)| parse_header(line));
    let header = header.ok_or_else(|| malformed("the psq header is missing").at(source.line))?;
    if header.width != header.height {
        return Err(rectangular(header.width, header.height).at(source.line));
    }
    let stated = Hints { size: Some(header.width), ..Hints::default() };
    let rules = stated.or(hints).rules(header.width);
    let mut record = Record::new(rules.map_err(|why| ReadErrorKind::from(why).at(source.line))?);
    let mut names = read_moves(&mut record, lines, 1)?;
    if header.second_seat_began {
        names.reverse();
    }
    set_players(&mut record, &names);
    record.checked(stated, hints)
}

pub(super) fn read_rec(source: Source<'_>, hints: Hints) -> Result<Record, ReadError> {
    let is_name = |(line, _): &(&str, usize)| !looks_like_move(line);
    let mut moves = source.lines().skip_while(is_name).peekable();
    let first_move = moves.peek().map_or(source.line, |&(_, line)| line);
    let above = source.lines().take_while(is_name);
    let names = above.fold([None; 2], |[_, last], (name, _)| [last, Some(name)]);
    let [Some(black), Some(white)] = names else {
        let why = "points as numbers need a psq header above them (they count from 1) \
                   or the two names of a rec file (from 0)";
        return Err(malformed(why).at(first_move));
    };
    if [black, white]
        .iter()
        .any(|name| name.to_lowercase().starts_with("piskvork") && name.contains(','))
    {
        let why =
            "the psq header above is damaged; it should be like \"Piskvorky 15x15, 11:11, 0\"";
        return Err(malformed(why).at(first_move));
    }
    let mut record = Record::new(hints.rules(REC_SIZE).map_err(ReadErrorKind::from)?);
    read_moves(&mut record, moves, 0)?;
    set_players(&mut record, &[black, white].map(unquoted));
    record.checked(Hints::default(), hints)
}

/// Adds the moves, whose numbers count from `origin`, and returns the names after them.
fn read_moves<'a>(
    record: &mut Record,
    lines: impl Iterator<Item = (&'a str, usize)>,
    origin: usize,
) -> Result<Vec<&'a str>, ReadError> {
    let rules = record.rules();
    let (mut last, mut played) = (record.root(), 0);
    let mut end = None;
    let mut names = Vec::new();
    for (line, number) in lines.filter(|(line, _)| !unquoted(line).is_empty()) {
        let not_a_move = |line, number| {
            let why =
                format!("\"{}\" is not a move (x,y or x,y,milliseconds)", text::excerpt(line));
            malformed(why).at(number)
        };
        let MoveLine { x, y, milliseconds } = match (parse_move(line), end) {
            (Some(_), Some((line, number))) => return Err(not_a_move(line, number)),
            (Some(played), None) => played,
            (None, None) if looks_like_move(line) => return Err(not_a_move(line, number)),
            (None, _) => {
                end.get_or_insert((line, number));
                let name = unquoted(line);
                // An error code, and in recent archives a round and its tournament.
                let is_code = fields(name).next().is_some_and(|code| code.parse::<i64>().is_ok());
                if !is_code && names.len() < 2 {
                    names.push(name);
                }
                continue;
            }
        };
        let from_top = || rules.point_from_top(x.checked_sub(origin)?, y.checked_sub(origin)?);
        let point = from_top().ok_or_else(|| {
            let size = rules.size();
            malformed(format!("{x},{y} is outside the {size}x{size} board")).at(number)
        })?;
        let ply = Ply { stone: Stone::BOTH[played % 2], point: Some(point) };
        last = record.add_node(last, Some(ply), number);
        if let Some(milliseconds) = milliseconds.filter(|&time| time > 0) {
            record.properties_mut(last).add(MOVE_TIME, milliseconds.to_string());
        }
        played += 1;
        limits::DEPTH.check(played)?;
    }
    Ok(names)
}

fn set_players(record: &mut Record, names: &[&str]) {
    if names.len() == 2 {
        for (stone, name) in Stone::BOTH.into_iter().zip(names) {
            record.set_player(stone, name);
        }
    }
}

/// Without the quotes and the empty cells at the end that a spreadsheet adds.
fn unquoted(field: &str) -> &str {
    let is_padding = |c: char| c.is_whitespace() || c == '"';
    field
        .trim_end_matches(|c| is_padding(c) || SEPARATORS.contains(&c))
        .trim_start_matches(is_padding)
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    unquoted(line).split(SEPARATORS).map(unquoted)
}

fn parse_header(line: &str) -> Option<Header> {
    let (word, rest) = unquoted(source::trim(line)).split_at_checked("piskvorky".len())?;
    let mut fields = word.eq_ignore_ascii_case("piskvorky").then(|| fields(rest))?;
    let (width, height) = fields.next()?.split_once(['x', 'X', '×'])?;
    Some(Header {
        width: width.trim().parse().ok()?,
        height: height.trim().parse().ok()?,
        second_seat_began: fields.nth(1) == Some("1"),
    })
}

fn parse_move(line: &str) -> Option<MoveLine> {
    let mut fields = fields(line);
    let (x, y) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let milliseconds = fields.next().map(str::parse).transpose().ok()?;
    fields.next().is_none().then_some(MoveLine { x, y, milliseconds })
}

/// Whether a line was meant as a move, which `-1` and `1,Freestyle15_1` are not.
fn looks_like_move(line: &str) -> bool {
    let is_number = |field: &str| field.parse::<i64>().is_ok();
    let fields: Vec<_> = fields(line).take(4).collect();
    match fields[..] {
        [x] if line.ends_with(',') => x.len() <= 2 && x.parse::<u8>().is_ok_and(|x| x > 1),
        [spaced] => spaced.contains(' ') && spaced.split_whitespace().all(is_number),
        [x, y] => is_number(x) && y.len() <= 2,
        _ => fields.into_iter().filter(|field| is_number(field)).count() >= 2,
    }
}

/// The points, black's first, under a header.
pub(super) fn write(record: &Record, points: &[Point]) -> String {
    let rules = record.rules();
    let times: HashMap<_, _> = record
        .main_line()
        .filter_map(|node| {
            let time = record.properties(node).get(MOVE_TIME)?.parse::<u32>().ok()?;
            Some((record.move_at(node)?.point, time))
        })
        .collect();
    let mut lines = vec![format!("Piskvorky {0}x{0}, 0:0, 0", rules.size())];
    lines.extend(points.iter().map(|point| {
        let (x, y) = rules.xy_from_top(*point);
        format!("{},{},{}", x + 1, y + 1, times.get(point).unwrap_or(&0))
    }));
    lines.extend(writable_names(record).into_iter().flatten());
    lines.push("-1\n".to_owned());
    lines.join("\n")
}

/// Both names, if a reader would take them for nothing else.
pub(super) fn writable_names(record: &Record) -> Option<[String; 2]> {
    let name = |stone| {
        let name = record.player(stone)?;
        let is_plain = name.starts_with(char::is_alphabetic) && unquoted(&name) == name;
        (is_plain && !looks_like_move(&name) && parse_header(&name).is_none()).then_some(name)
    };
    Some([name(Stone::Black)?, name(Stone::White)?])
}
