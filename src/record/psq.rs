//! Piskvork's and Gomocup's `.psq`, and the older `.rec`.

use std::collections::HashMap;
use std::ops::Range;

use super::hints::rule_named;
use super::limits::Limit;
use super::source::{self, Source};
use super::{Hints, Note, ReadError, ReadErrorKind, Record, RecordedResult, sgf};
use gomoku_game::{Ply, Point, Rule, Status, Stone};
use gomoku_text as text;

/// Our own SGF property for the milliseconds that a move took.
pub(super) const MOVE_TIME: &str = "MT";

/// Piskvork takes any name without this prefix for a program to run.
const PERSON: &str = "homo-";
/// Piskvork reads the rest of a longer line as the next name.
const NAME_BYTES: usize = 250;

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
    line: usize,
}

/// What follows the header.
#[derive(Default)]
struct Body<'a> {
    moves: Vec<MoveLine>,
    names: Vec<&'a str>,
    tournament: Option<Tournament<'a>>,
    /// Whether anything follows the moves.
    is_closed: bool,
}

/// `2,Renju`, the last line in Gomocup's archives. The digit is the winner's place in the
/// pairing, which does not tell the colour, or 0 for a draw.
#[derive(Clone, Copy)]
struct Tournament<'a> {
    is_draw: bool,
    name: &'a str,
}

impl Tournament<'_> {
    fn rule(self) -> Option<Rule> {
        match rule_named(self.name) {
            Some(Rule::Caro) => Some(Rule::CaroExact),
            None if self.name.to_lowercase().starts_with("fastgame") => Some(Rule::Freestyle),
            rule => rule,
        }
    }
}

/// Where each game lies: from a header to the next.
pub(super) fn games(text: &str) -> impl Iterator<Item = Range<usize>> {
    let line_starts =
        [0].into_iter().chain(memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at + 1));
    let lines = source::between(line_starts, text.len());
    let headers = lines.filter(|line| parse_header(&text[line.clone()]).is_some());
    source::between(headers.map(|line| line.start), text.len())
}

/// What follows the last field of a game's header.
pub(super) fn after_header(game: &str) -> &str {
    let header = game.lines().next().unwrap_or_default();
    let last_field = header.match_indices(SEPARATORS).nth(1).map_or(header.len(), |(at, _)| at + 1);
    &game[last_field..]
}

pub(super) fn is_rec(text: &str) -> bool {
    text.lines().any(|line| parse_move(line, 0).is_some())
}

/// The result in the name of a file of Gomocup's archives, such as `0_3_11_2`.
pub(super) fn result_in_name(stem: &str) -> Option<RecordedResult> {
    let numbers = stem.split('_').map(|field| field.parse().ok()).collect::<Option<Vec<u32>>>()?;
    let winner = match numbers[..] {
        [_, _, _, 0] => None,
        [_, _, _, 1] => Some(Stone::Black),
        [_, _, _, 2] => Some(Stone::White),
        _ => return None,
    };
    Some(RecordedResult { winner, reason: None })
}

pub(super) fn read(
    source: Source<'_>,
    hints: Hints,
    named_result: Option<RecordedResult>,
) -> Result<Record, ReadError> {
    let mut lines = source.lines();
    let header = lines.next().and_then(|(line, _)| parse_header(line));
    let Header { width, height, second_seat_began } =
        header.ok_or_else(|| ReadErrorKind::MissingHeader.at(source.line))?;
    if width != height {
        return Err(ReadErrorKind::Rectangular { width, height }.at(source.line));
    }
    let mut body = read_body(lines)?;
    let rule = body.tournament.and_then(Tournament::rule);
    let stated = Hints { size: Some(width), win: None, rule };
    let rules =
        stated.or(hints).rules(width).map_err(|why| ReadErrorKind::from(why).at(source.line))?;
    let mut record = Record::new(rules, source.line);
    let root = record.properties_mut(record.root());
    sgf::state_rule(root, stated);
    if let Some(tournament) = body.tournament {
        root.add("EV", tournament.name);
    }
    let offender = add_moves(&mut record, &body, 1)?;
    if second_seat_began {
        body.names.reverse();
    }
    set_players(&mut record, &body.names);
    let mut record = record.checked(stated, hints)?;
    state_result(&mut record, body.tournament, offender, named_result);
    Ok(record)
}

/// A game lost on time or by a crash shows its winner only in the file's name.
fn state_result(
    record: &mut Record,
    tournament: Option<Tournament<'_>>,
    offender: Option<Stone>,
    named: Option<RecordedResult>,
) {
    let is_draw = tournament.map(|tournament| tournament.is_draw);
    let named = named.filter(|named| {
        let shown = match record.game().status() {
            Status::Won(stone) => Some(stone),
            _ => offender.map(Stone::opponent),
        };
        let fits = is_draw.is_none_or(|is_draw| is_draw == named.winner.is_none())
            && (shown.is_none() || shown == named.winner);
        if !fits {
            record.note(Note::MisnamedFile);
        }
        fits
    });
    let unnamed = RecordedResult { winner: offender.map(Stone::opponent), reason: None };
    if let Some(result) = named.or((offender.is_some() || is_draw == Some(true)).then_some(unnamed))
    {
        record.properties_mut(record.root()).add("RE", result.to_sgf());
    }
}

pub(super) fn read_rec(source: Source<'_>, hints: Hints) -> Result<Record, ReadError> {
    let is_name = |(line, _): &(&str, usize)| !looks_like_move(line);
    let mut moves = source.lines().skip_while(is_name).peekable();
    let first_move = moves.peek().map_or(source.line, |&(_, line)| line);
    let above = source.lines().take_while(is_name);
    let names = above.fold([None; 2], |[_, last], (name, _)| [last, Some(name)]);
    let [Some(black), Some(white)] = names else {
        return Err(ReadErrorKind::NumbersWithoutHeader.at(first_move));
    };
    let is_header = |name: &str| name.to_lowercase().starts_with("piskvork") && name.contains(',');
    if is_header(black) || is_header(white) {
        return Err(ReadErrorKind::DamagedHeader.at(first_move));
    }
    let mut record = Record::new(hints.rules(REC_SIZE).map_err(ReadErrorKind::from)?, source.line);
    let offender = add_moves(&mut record, &read_body(moves)?, 0)?;
    set_players(&mut record, &[black, white].map(unquoted));
    state_result(&mut record, None, offender, None);
    record.checked(Hints::default(), hints)
}

fn read_body<'a>(lines: impl Iterator<Item = (&'a str, usize)>) -> Result<Body<'a>, ReadError> {
    let mut body = Body::default();
    let mut end = None;
    for (line, number) in lines.filter(|(line, _)| !unquoted(line).is_empty()) {
        let not_a_move = |line, number| ReadErrorKind::NotAPsqMove(text::excerpt(line)).at(number);
        match (parse_move(line, number), end) {
            (Some(_), Some((line, number))) => return Err(not_a_move(line, number)),
            (Some(played), None) => body.moves.push(played),
            (None, None) if looks_like_move(line) => return Err(not_a_move(line, number)),
            (None, _) => {
                end.get_or_insert((line, number));
                let mut fields = fields(line);
                // A number alone is an error code.
                match (fields.next().map(str::parse::<i64>), fields.next()) {
                    (Some(Ok(winner)), Some(name)) => {
                        body.tournament = Some(Tournament { is_draw: winner == 0, name });
                    }
                    (Some(Err(_)), _) if body.names.len() < 2 => body.names.push(unquoted(line)),
                    _ => {}
                }
            }
        }
        Limit::Depth.check(body.moves.len())?;
    }
    Ok(Body { is_closed: end.is_some(), ..body })
}

/// Adds the moves, whose numbers count from `origin`. A referee records an illegal move that
/// ends a game: it is left out, and its side returned.
fn add_moves(
    record: &mut Record,
    body: &Body<'_>,
    origin: usize,
) -> Result<Option<Stone>, ReadError> {
    let rules = record.rules();
    let mut last = record.root();
    for (played, &MoveLine { x, y, milliseconds, line }) in body.moves.iter().enumerate() {
        let from_top = || rules.point_from_top(x.checked_sub(origin)?, y.checked_sub(origin)?);
        let (stone, point) = (Stone::BOTH[played % 2], from_top());
        let ends_illegally = played + 1 == body.moves.len()
            && match point {
                Some(_) => {
                    body.is_closed && body.moves[..played].iter().any(|it| (it.x, it.y) == (x, y))
                }
                None => body.tournament.is_some(),
            };
        if ends_illegally && !matches!(record.game().status(), Status::Won(_)) {
            record.note(Note::IllegalLastMove { line, number: played + 1, x, y, mover: stone });
            return Ok(Some(stone));
        } else if point.is_none() {
            return Err(ReadErrorKind::OutsideBoard { x, y, size: rules.size() }.at(line));
        }
        last = record.nodes.add(last, Some(Ply { stone, point }), line);
        if let Some(milliseconds) = milliseconds.filter(|&time| time > 0) {
            record.properties_mut(last).add(MOVE_TIME, milliseconds.to_string());
        }
    }
    Ok(None)
}

fn set_players(record: &mut Record, names: &[&str]) {
    for (stone, &name) in Stone::BOTH.into_iter().zip(names).filter(|_| names.len() == 2) {
        match name.split_at_checked(PERSON.len()) {
            // Piskvork's own names for people that it does not know.
            Some((start, "1" | "2")) if start.eq_ignore_ascii_case(PERSON) => {}
            Some((start, own)) if start.eq_ignore_ascii_case(PERSON) => {
                record.set_player(stone, own);
            }
            _ => record.set_player(stone, name),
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
    // A table's export may write 8 as 8.0.
    let whole = |field| without_zero_fraction(unquoted(field));
    unquoted(line).split(SEPARATORS).map(whole)
}

fn without_zero_fraction(field: &str) -> &str {
    field.strip_suffix(".0").filter(|whole| whole.parse::<i64>().is_ok()).unwrap_or(field)
}

fn parse_header(line: &str) -> Option<Header> {
    let (word, rest) = unquoted(line.trim()).split_at_checked("piskvorky".len())?;
    let mut fields = word.eq_ignore_ascii_case("piskvorky").then(|| fields(rest))?;
    let (width, height) = fields.next()?.split_once(['x', 'X', '×'])?;
    Some(Header {
        width: width.trim().parse().ok()?,
        height: height.trim().parse().ok()?,
        second_seat_began: fields.nth(1) == Some("1"),
    })
}

fn parse_move(line: &str, number: usize) -> Option<MoveLine> {
    let mut fields = fields(line);
    let (x, y) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let milliseconds = fields.next().map(str::parse).transpose().ok()?;
    fields.next().is_none().then_some(MoveLine { x, y, milliseconds, line: number })
}

/// Whether a line was meant as a move, which `-1` and `1,Freestyle15_1` are not.
fn looks_like_move(line: &str) -> bool {
    let is_number = |field: &str| field.parse::<f64>().is_ok_and(f64::is_finite);
    let fields: Vec<_> = fields(line).take(4).collect();
    match fields[..] {
        [x] if line.ends_with(',') => x.len() <= 2 && x.parse::<u8>().is_ok_and(|x| x > 1),
        [spaced] => spaced.contains(' ') && spaced.split_whitespace().all(is_number),
        [x, y] => is_number(x) && (y.len() <= 2 || is_number(y)),
        [name, ..] if name.starts_with(PERSON) => false,
        _ => fields.into_iter().filter(|field| is_number(field)).count() >= 2,
    }
}

/// The points, black's first, under a header.
pub(super) fn write(record: &Record, points: &[Point]) -> String {
    let rules = record.rules();
    let timed = |node| {
        let time = record.properties(node).get(MOVE_TIME)?.parse::<u32>().ok()?;
        Some((record.ply_at(node)?.point?, time))
    };
    let times: HashMap<_, _> = record.main_line().filter_map(timed).collect();
    let mut lines = vec![format!("Piskvorky {0}x{0}, 0:0, 0", rules.size())];
    lines.extend(points.iter().map(|point| {
        let (x, y) = rules.xy_from_top(*point);
        format!("{},{},{}", x + 1, y + 1, times.get(point).unwrap_or(&0))
    }));
    let names = Stone::BOTH.map(|stone| record.player(stone));
    if names != [None, None] {
        lines.extend(names.into_iter().zip(["1", "2"]).map(|(name, seat)| {
            let name = name.as_deref().unwrap_or(seat);
            format!("{PERSON}{}", &name[..name.floor_char_boundary(NAME_BYTES)])
        }));
    }
    lines.push("-1\n".to_owned());
    lines.join("\n")
}
